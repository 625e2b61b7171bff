# `pre-commit install` runs these before each commit, with the askrules that is on PATH.
# They always check the whole project: a change to a rule file or a block can break any bank.
repos:
  - repo: local
    hooks:
      - id: askrules-lint
        name: askrules lint
        entry: askrules lint --strict
        language: system
        pass_filenames: false
        always_run: true
      - id: askrules-test
        name: askrules test
        entry: askrules test
        language: system
        pass_filenames: false
        always_run: true
