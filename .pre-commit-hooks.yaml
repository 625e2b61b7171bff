# Each hook takes no file names and always runs: editing or deleting a rule file or a block can break any bank.
- id: askrules-lint
  name: askrules lint
  description: Checks every bank, rule file, schema and examples file. Give `args` such as [--strict] or folders.
  entry: askrules lint
  language: python
  pass_filenames: false
  always_run: true
- id: askrules-test
  name: askrules test
  description: Runs every examples file.
  entry: askrules test
  language: python
  pass_filenames: false
  always_run: true
- id: askrules-validate
  name: askrules validate
  description: Checks that a contract can be drawn from each stored context. Needs `args` such as [BANK, FOLDER].
  entry: askrules validate
  language: python
  pass_filenames: false
  always_run: true
