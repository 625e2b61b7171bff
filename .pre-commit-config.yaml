# The hooks of .pre-commit-hooks.yaml, run with this checkout's askrules so that they judge the code being committed.
repos:
  - repo: local
    hooks:
      - id: askrules-lint
        name: askrules lint
        entry: askrules lint
        args: [--strict, question_banks, rules, schemas, validator/messages]
        language: system
        pass_filenames: false
        always_run: true
        stages: [pre-commit]
      - id: askrules-test
        name: askrules test
        entry: askrules test
        args: [question_banks]
        language: system
        pass_filenames: false
        always_run: true
        stages: [pre-commit]
      - id: askrules-validate
        name: askrules validate
        entry: askrules validate
        args: [question_banks/services_contract.yaml, question_banks/samples/services_contract/full.json]
        language: system
        pass_filenames: false
        always_run: true
        stages: [pre-commit]
