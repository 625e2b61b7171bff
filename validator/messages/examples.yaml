# yaml-language-server: $schema=../../schemas/messages.schema.json
#
# Слова команды test и записи примеров.
kind: messages
messages:
  # Ошибки в файле примеров. Первая строка — причина, остальные — как исправить.
  - id: examples.kind
    ru: "это файл вида `{name}`, а нужен файл примеров\nФайл примеров начинается со строки `kind: examples`."
    en: "this is a `{name}` file, where examples are expected\nAn examples file starts with `kind: examples`."
  - id: examples.no-bank
    ru: "нет файла банка {name}\nПуть в `bank` пишется от папки файла примеров, например `../lease.yaml`."
    en: "there is no bank at {name}\n`bank` is a path from the folder of the examples file, such as `../lease.yaml`."
  - id: examples.duplicate
    ru: "название `{name}` уже встречалось выше\nДайте каждому примеру своё название: по нему на пример ссылается `from`."
    en: "the name `{name}` is used above\nGive each example a name of its own: `from` refers to it."
  - id: examples.from
    ru: "выше нет примера `{name}`, и файла с таким именем тоже нет\nВ `from` укажите название одного из примеров выше или путь от папки этого файла."
    en: "no example above is named `{name}`, and there is no such file\n`from` takes the name of an earlier example, or a path from this file's folder."
  - id: examples.from-later
    ru: "пример `{name}` не стоит выше этого\nПродолжить можно только пример, который идёт раньше: переставьте их."
    en: "the example `{name}` does not come before this one\nOnly an earlier example can be continued: move it up."
  - id: examples.none
    ru: "в `{name}` нет ни одного примера\nПримеры пишут в файле с `kind: examples`; заготовку создаёт `askrules init`."
    en: "there is no example in `{name}`\nExamples go in a file with `kind: examples`; `askrules init` makes one to start from."
  - id: examples.other-bank
    ru: "этот файл примеров относится к банку {name}, а не к {bank}\nЗапишите пример в другой файл."
    en: "these examples are for the bank {name}, not {bank}\nSave the example to another file."

  # Запись примера
  - id: examples.recorded
    ru: "записанный пример"
    en: "recorded example"
  - {id: examples.invented-name, ru: Образцова Анна Петровна, en: Jane Sample}
  - id: examples.invented
    ru: "Пример {number}"
    en: "Example {number}"
  - id: examples.disguised
    ru: "Ответы заменены выдуманными: {names}"
    en: "These answers are replaced by made-up ones: {names}"

  # Итоги
  - id: examples.mismatch
    ru: "{key}: ожидалось {expected}, получилось {actual}."
    en: "{key}: expected {expected}, got {actual}."
  - id: examples.nothing
    ru: "ничего"
    en: "nothing"
  - id: examples.says
    ru: "{text} в документе"
    en: "{text} in the document"
  - id: examples.never
    ru: "отсутствие {text} в документе"
    en: "no {text} in the document"
  - id: examples.drafted
    ru: "«документ составлен»"
    en: "a drafted document"
  - {id: examples.not-drafted, ru: «документ не составлен», en: none}
  - {id: examples.no-such-text, ru: «такого текста нет», en: no such text}
  - id: examples.unknown
    ru: "Имени `{name}` здесь нет."
    en: "There is no `{name}` here."
  - id: examples.because
    ru: "Почему. {headline}"
    en: "Why. {headline}"
  - id: examples.file
    ru: "прошло {passed} из {count}"
    en: "{passed} of {count} passed"
  - id: examples.file-broken
    ru: "есть ошибки в нём или в его банке"
    en: "it or its bank has errors"
  - id: examples.file-empty
    ru: "примеров нет"
    en: "no examples"
  - id: examples.passed
    ru:
      one: "Прошёл {count} пример."
      few: "Прошли {count} примера."
      many: "Прошло {count} примеров."
    en:
      one: "{count} example passed."
      other: "{count} examples passed."
  - id: examples.failed
    ru: "Не прошло примеров: {failed} из {count}."
    en: "Examples failed: {failed} of {count}."
  - id: examples.broken
    ru: "Файлов с ошибками: {count}."
    en: "Files with errors: {count}."

  # Покрытие
  - id: examples.coverage
    ru: "Покрытие {bank}: в обе стороны проверено условий — {covered} из {count}"
    en: "Coverage of {bank}: conditions seen both ways: {covered} of {count}"
  - id: examples.thin
    ru: "Покрытие {bank} меньше {percent} %."
    en: "The coverage of {bank} is under {percent}%."
  - id: examples.point.when
    ru: "условие вопроса {name}"
    en: "the condition of {name}"
  - id: examples.point.level
    ru: "условие уровня вопроса {name}"
    en: "a level rule of {name}"
  - id: examples.point.option
    ru: "условие варианта {name}"
    en: "the condition of the option {name}"
  - id: examples.point.document
    ru: "условие документа {name}"
    en: "the condition of the document {name}"
  - id: examples.point.applies
    ru: "условие ограничения {name}"
    en: "the condition of the constraint {name}"
  - id: examples.point.assert
    ru: "требование ограничения {name}"
    en: "the requirement of the constraint {name}"
  - id: examples.point.row
    ru: "условие строки {name} таблицы {table}"
    en: "the row {name} of the {table} table"
  - id: examples.never.true
    ru: "{what} ни разу не было верным: {condition}"
    en: "{what} was never true: {condition}"
  - id: examples.never.false
    ru: "{what} ни разу не было ложным: {condition}"
    en: "{what} was never false: {condition}"
  - id: examples.never.either
    ru: "{what} не было ни верным, ни ложным: {condition}"
    en: "{what} was never true or false: {condition}"
  - id: examples.built-in-rows
    ru: "Строки встроенных таблиц, не проверенные в обе стороны (в счёт не идут): {names}"
    en: "Built-in table rows not seen both ways (not counted): {names}"
