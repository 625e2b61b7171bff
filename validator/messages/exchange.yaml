# yaml-language-server: $schema=../../schemas/messages.schema.json
#
# What `import` and `export` say, and the words of a workbook.
kind: messages
messages:
  # The outcome
  - id: exchange.written
    ru: "Записано: {name}"
    en: "Written: {name}"
  - id: exchange.would_write
    ru: "Было бы записано: {name}"
    en: "Would write: {name}"
  - id: exchange.unchanged
    ru: В {name} менять нечего.
    en: Nothing to change in {name}.
  - id: exchange.summary
    ru: "Вопросов: {count}. rulesHash: {hash}"
    en: "Questions: {count}. rulesHash: {hash}"
  - id: exchange.losses
    ru: Не перенесено
    en: Not carried over
  - id: exchange.notes
    ru: Обратите внимание
    en: Please note

  # Refusals
  - id: exchange.not_written
    ru: Ничего не записано.
    en: Nothing was written.
  - id: exchange.target_suffix
    ru: "банк хранится в файле .yaml или .json\nДайте файлу после -o такое окончание."
    en: "a bank is a .yaml or a .json file\nGive the name after -o one of these endings."
  - id: exchange.export_suffix
    ru: "по имени файла не понять, какой нужен формат\nЗакончите имя на .xlsx, .md или .schema.json."
    en: "the file's name does not say which format is wanted\nEnd it in .xlsx, .md or .schema.json."
  - id: exchange.same_file
    ru: "этот файл — исходный, и запись уничтожила бы его\nВыберите другое имя."
    en: "this file is a source, and writing would destroy it\nChoose another name."
  - id: exchange.save_as_xlsx
    ru: "из таблиц читаются только книги .xlsx\nСохраните файл как «Книга Excel (.xlsx)»."
    en: "of spreadsheets, only .xlsx workbooks are read\nSave the file as \"Excel Workbook (.xlsx)\"."
  - id: exchange.unknown_source
    ru: "это не опрос SurveyJS (`pages`, `elements`) и не JSON Schema (`properties`)\nЕсли это уже банк, импорт не нужен."
    en: "this is neither a SurveyJS survey (`pages`, `elements`) nor a JSON Schema (`properties`)\nIf it is a bank already, it needs no import."
  - id: exchange.no_questions
    ru: здесь нет ничего, что могло бы стать вопросом
    en: there is nothing here that could become a question
  - id: exchange.no_questions_sheet
    ru: "в книге не нашлось вопросов\nДостаточно одного столбца с их текстами. Если книга была выгружена из банка, верните в неё лист «Вопросы»."
    en: "no questions were found in the workbook\nOne column with their texts is enough. If the workbook was exported from a bank, put its sheet \"Questions\" back."
  - id: exchange.list_exists
    ru: "такой файл уже есть, а из простого списка вопросов получается только новый банк\nУкажите другое имя банка или замените файл: --overwrite."
    en: "this file exists, and a plain list of questions makes only a new bank\nGive the bank another name, or replace the file with --overwrite."
  - id: exchange.list_read
    ru: "Лист «{name}» прочитан как простой список вопросов. Где вид ответа не указан, он подобран по тексту. Проверьте виды и уровни."
    en: "The sheet “{name}” was read as a plain list of questions. A type that it does not give is guessed from the text. Check the types and levels."
  - id: exchange.list_cell
    ru: "Непонятно, что значит «{detail}» у вопроса `{name}`. Проверьте его вид и уровень."
    en: "“{detail}” of the question `{name}` was not understood. Check its type and level."
  - id: exchange.list_struck
    ru: "Зачёркнутый вопрос пропущен: {name}"
    en: "A question that is struck out was left out: {name}"
  - id: exchange.schema_too_large
    ru: "после подстановки `$ref` схема слишком велика или глубока\nИмпортируйте ту её часть, которая описывает ответы."
    en: "with its `$ref`s filled in, the schema is too large or too deep\nImport the part of it that describes the answers."
  - id: exchange.schema_invalid
    ru: "по адресу {name} стоит не то, чего требует JSON Schema\nИсправьте схему. Например, `required` — это список имён, а `properties` — объект."
    en: "what stands at {name} is not what JSON Schema requires\nMend the schema. For instance, `required` is a list of names and `properties` is an object."
  - id: exchange.broken_target
    ru: "Банк {name} не загружается, поэтому обновить его нельзя. Исправьте его или замените целиком: --overwrite."
    en: The bank {name} does not load, so it cannot be updated. Mend it, or replace it whole with --overwrite.
  - id: exchange.other_bank
    ru: "в этом файле другой банк, не тот, что в {name}\nУкажите после -o файл того банка или новый файл."
    en: "this file holds another bank than {name} does\nAfter -o, give that bank's own file, or a new one."
  - id: exchange.other_workbook
    ru: "в этом файле другой банк: книга {name} выгружена из {own}\nУкажите после -o тот файл или новый."
    en: "this file holds another bank: the workbook {name} was exported from {own}\nAfter -o, give that file, or a new one."
  - id: exchange.needs_rules
    ru: "Выгруженный банк на новом месте не загружается. Если у него свои правила, укажите их папку: --rules."
    en: The exported bank does not load in its new place. If it has rules of its own, name their folder with --rules.
  - id: exchange.in_the_way
    ru: "сюда нужно записать файл, который подключает банк, но место занято или недопустимо\nИмпортируйте в другую папку или под другим именем."
    en: "a file that the bank includes must go here, but the place is taken or not allowed\nImport into another folder or under another name."
  - id: exchange.same_id
    ru: "код `{name}` встречается дважды, а в книге строки различаются по кодам\nПереименуйте один из них."
    en: "the id `{name}` stands twice, and a workbook tells rows apart by their ids\nRename one of them."
  - id: exchange.cannot_update
    ru: "эту запись YAML не удалось надёжно изменить; файл не тронут\nИмпортируйте в новый файл .json или внесите правку вручную."
    en: "this YAML could not be edited reliably; the file is untouched\nImport into a new .json file, or make the edit by hand."

  # Faults in a cell
  - id: exchange.cell.formula
    ru: "в ячейке формула\nЗамените её текстом. Если текст начинается со знака =, поставьте перед ним апостроф."
    en: "the cell holds a formula\nReplace it with text. If the text starts with =, put an apostrophe before it."
  - id: exchange.cell.error
    ru: "в ячейке ошибка Excel\nВведите значение заново."
    en: "the cell holds an Excel error\nType the value again."
  - id: exchange.cell.struck
    ru: "текст зачёркнут, и неясно, удалён ли он\nУдалите его или снимите зачёркивание."
    en: "the text is struck through, and it is not clear whether it is deleted\nDelete it, or remove the line through it."
  - id: exchange.cell.percentage
    ru: "в ячейке процентный формат: 20 % хранится в ней как 0,2\nВыберите текстовый формат и введите число без знака %."
    en: "the cell is formatted as a percentage, so 20% is stored as 0.2\nFormat it as text, and type the number without the % sign."
  - id: exchange.cell.date_for_text
    ru: "Excel принял содержимое за дату или время\nВыберите текстовый формат ячейки и введите значение заново."
    en: "Excel has taken this for a date or a time\nFormat the cell as text, and type the value again."
  - id: exchange.cell.long_number
    ru: "в числе больше 15 цифр, и Excel его округлил\nВыберите текстовый формат ячейки и введите число заново."
    en: "the number has over 15 digits, and Excel has rounded it\nFormat the cell as text, and type the number again."
  - id: exchange.cell.two_readings
    ru: "это можно прочитать и как {first}, и как {second}\nЗапишите значение однозначно."
    en: "this can be read as {first} or as {second}\nWrite it so that it reads one way."
  - id: exchange.cell.not_a_number
    ru: здесь нужно число
    en: a number is needed here
  - id: exchange.cell.not_a_date
    ru: здесь нужна дата, например 2026-01-31
    en: a date is needed here, such as 2026-01-31
  - id: exchange.cell.serial_date
    ru: "здесь нужна дата, а стоит число, каким Excel хранит даты\nВведите саму дату."
    en: "a date is needed here, and this is a number, as Excel stores a date\nType the date itself."
  - id: exchange.cell.date_constant
    ru: "в константе `{name}` дата, а в условиях она нужна не как дата: возможно, Excel принял за дату число\nВыберите текстовый формат ячейки и введите значение заново."
    en: "the constant `{name}` holds a date, and conditions use it as something else: Excel may have taken a number for a date\nFormat the cell as text, and type the value again."
  - id: exchange.cell.not_json
    ru: "здесь нужна запись JSON, например {\"ключ\": \"значение\"}\nПроверьте скобки и кавычки. Обычный текст, который начинается со скобки, возьмите в кавычки."
    en: "JSON is needed here, such as {\"key\": \"value\"}\nCheck the brackets and quotes. Put quotes around plain text that starts with a bracket."
  - id: exchange.cell.own_place
    ru: "для `{name}` есть свой столбец или лист\nУберите этот ключ из ячейки."
    en: "`{name}` has a column or a sheet of its own\nRemove that key from the cell."
  - id: exchange.cell.not_in_list
    ru: "такого значения нет\nВыберите значение из выпадающего списка."
    en: "there is no such value\nPick one from the drop-down list."
  - id: exchange.cell.level_rule
    ru: "правило уровня не прочитано\nПишите по одному в строке: обязательный, если price > 1000000"
    en: "the level rule cannot be read\nWrite one on a line: must, if price > 1000000"
  - id: exchange.cell.limits
    ru: "границы не прочитаны\nПишите так: >= 1; <= 31"
    en: "the limits cannot be read\nWrite them like this: >= 1; <= 31"
  - id: exchange.cell.empty
    ru: "не заполнен столбец «{name}»\nЗаполните его или удалите всю строку."
    en: "the column \"{name}\" is empty\nFill it in, or delete the whole row."
  - id: exchange.cell.which_section
    ru: "не указан раздел\nВыберите его из списка. Для строки вне разделов поставьте прочерк."
    en: "the section is not given\nPick it from the list. For a row outside all sections, put a dash."
  - id: exchange.cell.row_twice
    ru: "`{name}` уже есть в строке {row}\nИзмените код или удалите одну из строк."
    en: "`{name}` is already in row {row}\nChange it, or delete one of the rows."
  - id: exchange.cell.no_header
    ru: "не найдена строка заголовков со столбцами: {names}\nВерните заголовки, какими они были при выгрузке."
    en: "there is no header row with the columns: {names}\nPut back the headers as they were exported."
  - id: exchange.cell.above_header
    ru: "эта строка стоит выше заголовков\nПеренесите её под заголовки или удалите."
    en: "this row stands above the headers\nMove it below them, or delete it."
  - id: exchange.cell.column_twice
    ru: "столбец «{name}» встречается дважды\nУдалите или переименуйте один из них."
    en: "the column \"{name}\" stands twice\nDelete or rename one of them."
  - id: exchange.cell.column_misspelt
    ru: "столбца «{name}» не бывает\nВозможно, имелся в виду «{hint}»? Столбец для своих заметок назовите иначе."
    en: "there is no column \"{name}\"\nDid you mean \"{hint}\"? Give a column of your own notes another name."
  - id: exchange.cell.column_gone
    ru: "пропал столбец «{name}»\nВерните его. Если значения не нужны, очистите ячейки, а заголовок оставьте."
    en: "the column \"{name}\" is gone\nPut it back. If its values are not wanted, clear the cells and keep the header."
  - id: exchange.cell.sheet_gone
    ru: "пропал лист «{name}»\nВерните его. Если строки не нужны, удалите их, а заголовки оставьте."
    en: "the sheet \"{name}\" is gone\nPut it back. If its rows are not wanted, delete them and keep the headers."
  - id: exchange.cell.too_many
    ru: на листе больше {limit} строк
    en: the sheet has over {limit} rows
  - id: exchange.cell.one_row
    ru: на этом листе может быть только одна строка
    en: this sheet may have only one row
  - id: exchange.cell.no_section
    ru: "раздела `{name}` нет\nВыберите другой или добавьте этот на лист «Разделы»."
    en: "there is no section `{name}`\nPick another, or add this one to the sheet \"Sections\"."
  - id: exchange.cell.no_question
    ru: "вопроса `{name}` нет\nЕсли вопрос переименован, исправьте код и здесь. Если удалён, удалите и его варианты."
    en: "there is no question `{name}`\nIf it was renamed, mend the id here too. If it was deleted, delete its options."
  - id: exchange.cell.value_or_words
    ru: "у константы должно быть либо значение, либо текст\nЗаполните ровно одно из двух."
    en: "a constant has either a value or a text\nFill in exactly one of the two."
  - id: exchange.cell.undated
    ru: "у константы `{name}` несколько строк\nУкажите в каждой, с какого дня она действует."
    en: "the constant `{name}` has several rows\nSay in each from which day it applies."
  - id: exchange.cell.loop
    ru: "раздел входит сам в себя\nОчистите ячейку или выберите другой раздел."
    en: "the section is inside itself\nClear the cell, or pick another section."

  # What was not carried over
  - id: exchange.lost.property
    ru: "свойство `{detail}`: {name}"
    en: "the property `{detail}`: {name}"
  - id: exchange.lost.element
    ru: "элементы типа `{detail}`: {name}"
    en: "elements of the type `{detail}`: {name}"
  - id: exchange.lost.type
    ru: "{name}: тип `{detail}`. Вопрос примет любой ответ."
    en: "{name}: the type `{detail}`. The question takes any answer."
  - id: exchange.lost.choice
    ru: "{name}: вариант пуст, повторяется или не является простым значением."
    en: "{name}: the choice is empty, repeated or not a plain value."
  - id: exchange.lost.choices
    ru: "{name}: вариантов в файле нет. Вопрос примет любой текст."
    en: "{name}: the file does not hold its choices. The question takes any text."
  - id: exchange.lost.visible_if
    ru: "{name}: условие показа `{detail}` ({why}). Задаётся без этого условия."
    en: "{name}: the condition `{detail}` ({why}). It is asked without that condition."
  - id: exchange.lost.required_if
    ru: "{name}: условие обязательности `{detail}` ({why}). Ответ обязателен всегда."
    en: "{name}: the condition for being required, `{detail}` ({why}). It is always required."
  - id: exchange.lost.validator
    ru: "{name}: проверка `{detail}` ({why})."
    en: "{name}: the check `{detail}` ({why})."
  - id: exchange.lost.expression_validator
    ru: "{name}: проверка `{detail}` ({why}). Ответ обязателен всегда."
    en: "{name}: the check `{detail}` ({why}). An answer is always required."
  - id: exchange.lost.expression
    ru: "{name}: вычисление `{detail}` ({why})."
    en: "{name}: the calculation `{detail}` ({why})."
  - id: exchange.lost.trigger
    ru: "триггер `{name}`: {detail}"
    en: "the trigger `{name}`: {detail}"
  - id: exchange.lost.placeholder
    ru: "{name}: подстановка {detail} осталась простым текстом."
    en: "{name}: the placeholder {detail} stays as plain text."
  - id: exchange.lost.reference
    ru: "{name}: ссылка `{detail}` ведёт в сеть, в никуда или на саму себя."
    en: "{name}: the reference `{detail}` is remote, missing or recursive."
  - id: exchange.lost.sheet
    ru: лист «{name}»
    en: the sheet "{name}"
  - id: exchange.lost.column
    ru: столбец {name}
    en: the column {name}
  - id: exchange.lost.block_order
    ru: "порядок строк в разделе {name}: вопросы блока идут первыми и в своём порядке. Используйте столбец «Порядок»."
    en: "the order of rows in the section {name}: a block's questions come first, in their own order. Use the column \"Order\"."
  - id: exchange.why.syntax
    ru: выражение не прочитано
    en: it cannot be parsed
  - id: exchange.why.types
    ru: такие значения здесь не сравниваются
    en: such values cannot be compared here
  - id: exchange.why.name
    ru: вопроса `{name}` нет
    en: there is no question `{name}`
  - id: exchange.why.function
    ru: функции `{name}` в таком виде нет
    en: there is no such use of `{name}` here
  - id: exchange.why.keyword
    ru: "`{name}` нельзя выразить условием"
    en: "`{name}` cannot be said in a condition"
  - id: exchange.why.constant
    ru: результат не зависит от ответов
    en: its result does not depend on the answers
  - id: exchange.why.cycle
    ru: условия зависят друг от друга по кругу
    en: the conditions depend on each other in a circle
  - id: exchange.why.validator
    ru: такой проверки здесь нет
    en: there is no such check here

  # What an import decided
  - id: exchange.never_shown
    ru: "{name} не задаётся никогда: `{detail}` не может быть истинным."
    en: "{name} is never asked: `{detail}` cannot be true."
  - id: exchange.empty_list
    ru: список {name} необязателен. Если строк нет, передайте в контексте пустой список [], иначе будет задана первая строка.
    en: the list {name} is optional. When it has no rows, put [] in the context, or its first row is asked for.
  - id: exchange.as_number
    ru: "{name} сравнивается с числами, поэтому ответ должен быть числом."
    en: "{name} is compared with numbers, so its answer must be a number."
  - id: exchange.nullable
    ru: "{name} обязателен, но допускает null. Здесь null — не ответ."
    en: "{name} is required but may be null. Here null is no answer."
  - id: exchange.kept
    ru: "после выгрузки изменено в банке и оставлено как в банке: {name}. Чтобы взять всё из книги, добавьте --overwrite."
    en: "changed in the bank since the export, and left as the bank has it: {name}. To take everything from the workbook, add --overwrite."
  - id: exchange.replaced
    ru: "изменено и в банке, и в книге; взято из книги: {name}."
    en: "changed both in the bank and in the workbook; taken from the workbook: {name}."
  - id: exchange.only_spaces
    ru: "отличается только неразрывными пробелами и оставлено как было: {name}."
    en: "differs only in no-break spaces, and is left as it was: {name}."
  - id: exchange.other_rules
    ru: "у {name} другой rulesHash, чем при выгрузке, даже без ваших правок: отличаются правила (папка rules/, --rules) или пути к схемам."
    en: "{name} has another rulesHash than at the export, even without your edits: its rules (rules/, --rules) or its schemas' paths differ."
  - id: exchange.no_template
    ru: "шаблона {name} нет на месте. Скопируйте его туда."
    en: "the template {name} is not there. Copy it there."
  - id: exchange.no_origin
    ru: скрытый лист {name} повреждён, поэтому книга сравнивается прямо с банком.
    en: the hidden sheet {name} is damaged, so the workbook is compared directly with the bank.

  # Texts that go into an imported bank
  - id: exchange.made.needed
    ru: "Нужен ответ: {text}"
    en: "An answer is needed: {text}"
  - id: exchange.made.check
    ru: "Проверьте ответ: {text}"
    en: "Check the answer: {text}"
  - id: exchange.made.anyof
    ru: "Укажите хотя бы одно: {text}"
    en: "Give at least one of these: {text}"
  - id: exchange.made.oneof
    ru: "Укажите только одно: {text}"
    en: "Give exactly one of these: {text}"
  - id: exchange.made.together
    ru: "Эти ответы не сходятся: {text}"
    en: "These answers do not go together: {text}"
  - id: exchange.made.todo
    ru: "Не перенесено при импорте: {text}"
    en: "Lost in the import: {text}"
  - id: exchange.made.unique
    ru: "Ответы не должны повторяться: {text}"
    en: "The answers must not repeat: {text}"
  - id: exchange.made.other
    ru: другое
    en: other

  # The checklist
  - id: exchange.page.summary
    ru: "Вопросов: {count} ({levels})."
    en: "Questions: {count} ({levels})."
  - id: exchange.page.graph
    ru: Что от чего зависит
    en: What depends on what
  - id: exchange.page.legend
    ru: Сплошная стрелка решает, задаётся ли вопрос, пунктирная — обязателен ли он и какие у него варианты.
    en: A solid arrow decides whether a question is asked, a dotted one whether it is required and which options it has.

  # The words of a workbook. An import knows them in both languages, so changing one breaks workbooks already sent out.
  - {id: exchange.sheet.questions, ru: Вопросы, en: Questions}
  - {id: exchange.sheet.options, ru: Варианты, en: Options}
  - {id: exchange.sheet.instead, ru: Вместо значения, en: Instead}
  - {id: exchange.sheet.documents, ru: Документы, en: Documents}
  - {id: exchange.sheet.constraints, ru: Проверки, en: Constraints}
  - {id: exchange.sheet.constants, ru: Константы, en: Constants}
  - {id: exchange.sheet.derived, ru: Вычисления, en: Derived}
  - {id: exchange.sheet.sections, ru: Разделы, en: Sections}
  - {id: exchange.sheet.inputs, ru: Входные данные, en: Inputs}
  - {id: exchange.sheet.overrides, ru: Правила, en: Rules}
  - {id: exchange.sheet.bank, ru: Банк, en: Bank}
  - {id: exchange.sheet.guide, ru: Памятка, en: Guide}
  - {id: exchange.column.id, ru: Код, en: Id}
  - {id: exchange.column.section, ru: Раздел, en: Section}
  - {id: exchange.column.text, ru: Вопрос, en: Question}
  - {id: exchange.column.requiredLevel, ru: Уровень, en: Level}
  - {id: exchange.column.valueType, ru: Тип ответа, en: Type}
  - {id: exchange.column.when, ru: Условие, en: Condition}
  - {id: exchange.column.levelRules, ru: Уровень по условию, en: Level rules}
  - {id: exchange.column.help, ru: Подсказка, en: Help}
  - {id: exchange.column.source, ru: Основание, en: Source}
  - {id: exchange.column.schema, ru: Границы ответа, en: Limits}
  - {id: exchange.column.usual, ru: Обычные значения, en: Usual values}
  - {id: exchange.column.shortName, ru: Краткое название, en: Short name}
  - {id: exchange.column.importanceScore, ru: Важность, en: Importance}
  - {id: exchange.column.topic, ru: Тема, en: Topic}
  - {id: exchange.column.allowOther, ru: Свой вариант, en: Own answer}
  - {id: exchange.column.sensitive, ru: Скрывать ответ, en: Sensitive}
  - {id: exchange.column.request, ru: Запрос уточнения, en: Request}
  - {id: exchange.column.dependsOn, ru: После вопросов, en: Depends on}
  - {id: exchange.column.order, ru: Порядок, en: Order}
  - {id: exchange.column.stage, ru: Этап, en: Stage}
  - {id: exchange.column.reason, ru: Код причины, en: Reason code}
  - {id: exchange.column.affects, ru: Путь в данных, en: Path in the data}
  - {id: exchange.column.documentType, ru: Тип документа, en: Document type}
  - {id: exchange.column.other, ru: Прочее, en: Other keys}
  - {id: exchange.column.question, ru: Вопрос, en: Question}
  - {id: exchange.column.value, ru: Значение, en: Value}
  - {id: exchange.column.label, ru: Название варианта, en: Label}
  - {id: exchange.column.aliases, ru: Синонимы, en: Aliases}
  - {id: exchange.column.description, ru: Описание, en: Description}
  - {id: exchange.column.assert, ru: Должно выполняться, en: Must hold}
  - {id: exchange.column.message, ru: Сообщение, en: Message}
  - {id: exchange.column.severity, ru: При нарушении, en: If broken}
  - {id: exchange.column.ask, ru: Переспросить, en: Ask again}
  - {id: exchange.column.from, ru: Действует с, en: In force from}
  - {id: exchange.column.words, ru: Текст, en: Text}
  - {id: exchange.column.formula, ru: Выражение, en: Expression}
  - {id: exchange.column.title, ru: Название, en: Title}
  - {id: exchange.column.parent, ru: Входит в раздел, en: Inside section}
  - {id: exchange.column.forEach, ru: Повторять для списка, en: Repeat for list}
  - {id: exchange.column.rows, ru: Число повторов, en: Number of rows}
  - {id: exchange.column.include, ru: Блок, en: Block}
  - {id: exchange.column.prefix, ru: Приставка кодов, en: Id prefix}
  - {id: exchange.column.pathPrefix, ru: Приставка путей, en: Path prefix}
  - {id: exchange.column.options, ru: Варианты, en: Options}
  - {id: exchange.column.default, ru: По умолчанию, en: Default}
  - {id: exchange.column.kind, ru: Вид правила, en: Kind}
  - {id: exchange.column.version, ru: Версия, en: Version}
  - {id: exchange.column.locale, ru: Язык, en: Language}
  - {id: exchange.column.stages, ru: Этапы, en: Stages}
  - {id: exchange.column.instead, ru: Вместо значения, en: Instead}
  - {id: exchange.column.unit, ru: Единица, en: Unit}
  - {id: exchange.column.per, ru: За что, en: Per}
  - {id: exchange.column.literal, ru: Понимать буквально, en: Literal}
  - {id: exchange.column.resetOn, ru: Стереть при смене, en: Reset on}
  - {id: exchange.column.exclusive, ru: Исключает другие, en: Exclusive}
  - {id: exchange.column.minRows, ru: Повторов не меньше, en: Fewest rows}
  - {id: exchange.column.maxRows, ru: Повторов не больше, en: Most rows}
  - {id: exchange.column.template, ru: Шаблон Word, en: Word template}
  - {id: exchange.level.must, ru: обязательный, en: must}
  - {id: exchange.level.recommended, ru: желательный, en: recommended}
  - {id: exchange.level.optional, ru: необязательный, en: optional}
  - {id: exchange.type.string, ru: текст, en: text}
  - {id: exchange.type.boolean, ru: да или нет, en: yes or no}
  - {id: exchange.type.enum, ru: один вариант, en: one option}
  - {id: "exchange.type.enum[]", ru: несколько вариантов, en: several options}
  - {id: exchange.type.money, ru: сумма, en: money}
  - {id: exchange.type.number, ru: число, en: number}
  - {id: exchange.type.integer, ru: целое число, en: whole number}
  - {id: exchange.type.percent, ru: процент, en: percent}
  - {id: exchange.type.date, ru: дата, en: date}
  - {id: exchange.type.email, ru: эл. почта, en: email}
  - {id: exchange.type.phone, ru: телефон, en: phone}
  - {id: exchange.type.inn, ru: ИНН, en: INN}
  - {id: exchange.type.kpp, ru: КПП, en: KPP}
  - {id: exchange.type.ogrn, ru: ОГРН, en: OGRN}
  - {id: exchange.type.bik, ru: БИК, en: BIK}
  - {id: exchange.type.account, ru: номер счёта, en: bank account}
  - {id: exchange.type.snils, ru: СНИЛС, en: SNILS}
  - {id: exchange.type.passport, ru: паспорт, en: passport}
  - {id: exchange.type.cadastral_number, ru: кадастровый номер, en: cadastral number}
  - {id: exchange.type.full_name, ru: ФИО, en: full name}
  - {id: exchange.type.corr_account, ru: корреспондентский счёт, en: correspondent account}
  - {id: exchange.type.any_account, ru: любой счёт, en: any account}
  - {id: exchange.type.party_name, ru: наименование стороны, en: name of a party}
  - {id: exchange.type.address, ru: адрес, en: address}
  - {id: exchange.type.signatory, ru: подписант, en: signatory}
  - {id: exchange.type.authority, ru: основание полномочий, en: authority to sign}
  - {id: exchange.type.passport_details, ru: паспортные данные, en: passport details}
  - {id: exchange.type.any, ru: любой, en: any}
  - {id: exchange.severity.blocking, ru: не пропускать, en: block}
  - {id: exchange.severity.warning, ru: предупредить, en: warn}
  - {id: exchange.severity.fatal, ru: отказать, en: refuse}
  - {id: exchange.flag.yes, ru: да, en: "yes"}
  - {id: exchange.flag.no, ru: нет, en: "no"}
  - {id: exchange.word.if, ru: если, en: if}
  - id: exchange.pick_from_list
    ru: Выберите значение из списка.
    en: Pick a value from the list.

  # The guide sheet. The words before the first colon go in its left column.
  - id: exchange.guide_title
    ru: Как править эту книгу
    en: How to edit this workbook
  - id: exchange.guide.change
    ru: "Изменить: Правьте ячейки как обычно. Уровень, тип и раздел выбирайте из списка. Формулы Excel не нужны и не принимаются."
    en: "To change: Edit cells as usual. Pick the level, the type and the section from their lists. Excel formulas are not needed, and are refused."
  - id: exchange.guide.add
    ru: "Добавить вопрос: Вставьте строку на листе «Вопросы» и заполните код, раздел, вопрос и уровень. Вопросы задаются сверху вниз. Варианты ответа впишите на лист «Варианты», по одному в строке."
    en: "To add a question: Insert a row on the sheet \"Questions\" and fill in its id, section, question and level. Questions are asked from top to bottom. Put its options on the sheet \"Options\", one a row."
  - id: exchange.guide.delete
    ru: "Удалить: Удалите строку целиком, а у вопроса — и его варианты. Зачёркивать не нужно. Столбцы и листы не удаляйте, лишние можно скрыть."
    en: "To delete: Delete the whole row and, for a question, its options. Do not strike text through. Keep the columns and sheets; you may hide those that you do not need."
  - id: exchange.guide.conditions
    ru: "Условия: Пишите коды вопросов и значения вариантов, например: tenant_type == \"company\" и rent > 100000. Знаки: == (равно), != (не равно), <, <=, >, >=, и, или, не. Одно из списка: type в [\"person\", \"company\"]. Есть ответ: answered(deposit)."
    en: "Conditions: Use questions' ids and options' values, for example: tenant_type == \"company\" and rent > 100000. The signs are == (equal), != (not equal), <, <=, >, >=, and, or, not. One of a list: type in [\"person\", \"company\"]. Has an answer: answered(deposit)."
  - id: exchange.guide.instead
    ru: "Вместо значения: На этом листе ответы, которые принимаются вместо даты, суммы или числа, например «Бессрочно»."
    en: "Instead: That sheet has the answers that are taken in place of a date, a sum or a number, such as \"Open-ended\"."
  - id: exchange.guide.blocks
    ru: "Серые строки: Это вопросы общего блока, например реквизиты стороны. Правка действует только в этом разделе, сам блок не меняется. В их условиях коды пишутся без приставки раздела: type, а не tenant_type."
    en: "Grey rows: These come from a shared block, such as a party's details. An edit applies to this section alone, and the block stays as it is. Their conditions use ids without the section's prefix: type, not tenant_type."
  - id: exchange.guide.braces
    ru: "Фигурные скобки: На место кода в фигурных скобках подставляется ответ или константа."
    en: "Braces: An id in braces is replaced by that answer or constant."
  - id: exchange.guide.notes
    ru: "Заметки: Оставляйте примечания к ячейкам или добавьте свой столбец. В банк они не попадут."
    en: "Notes: Comment on cells, or add a column of your own. Neither goes into the bank."
  - id: exchange.guide.back
    ru: "Вернуть в банк: Сохраните книгу как .xlsx и выполните: askrules import книга.xlsx -o банк.yaml. Команда покажет, что изменилось, а при ошибке назовёт лист и ячейку и ничего не запишет."
    en: "To take it back: Save the workbook as .xlsx and run: askrules import book.xlsx -o bank.yaml. It shows what has changed; on an error it names the sheet and cell, and writes nothing."
  - id: exchange.guide.columns
    ru: "Нужного столбца нет: Допишите его заголовок из списка ниже. Для другого языка добавьте его код, например «Вопрос (en)»."
    en: "A column is not there: Add its header from the list below. For another language add its code, as in \"Question (fr)\"."
  - id: exchange.columns_title
    ru: Что значат столбцы
    en: What the columns mean
  - id: exchange.hint.id
    ru: Короткое имя без пробелов, по которому на строку ссылаются условия и программы. Не меняйте без нужды.
    en: A short name with no spaces, by which conditions and programs refer to the row. Do not change it lightly.
  - id: exchange.hint.requiredLevel
    ru: Без ответа на обязательный вопрос документ не составляется. Желательный предложат, но его можно пропустить. Необязательный не задаётся.
    en: No document is drawn without the answer to a must question. A recommended one is offered and may be skipped. An optional one is not asked.
  - id: exchange.hint.when
    ru: Вопрос, вариант, проверка, раздел или документ действует, только когда это верно. Пусто — действует всегда.
    en: The question, constraint or section applies only while this is true. Empty means always.
  - id: exchange.hint.levelRules
    ru: "По одному правилу в строке, первое подходящее меняет уровень. Например: обязательный, если price > 1000000"
    en: "One rule on a line; the first that fits changes the level. For example: must, if price > 1000000"
  - id: exchange.hint.help
    ru: Пояснение, которое показывают рядом с вопросом.
    en: An explanation shown beside the question.
  - id: exchange.hint.source
    ru: Норма закона или иное обоснование.
    en: The legal ground.
  - id: exchange.hint.schema
    ru: "Для чисел, например: >= 1; <= 31. Запись в фигурных скобках — JSON Schema, её правит разработчик."
    en: "For numbers, for example: >= 1; <= 31. What stands in braces is JSON Schema, for a developer to edit."
  - id: exchange.hint.importanceScore
    ru: Из желательных вопросов первыми предлагаются те, у кого это число больше.
    en: Of the recommended questions, those with the higher number are offered first.
  - id: exchange.hint.usual
    ru: "Что записывать из сообщения без подтверждения, например: >= 1000. true — всё, false — ничего."
    en: "What a message may store with no confirmation, for example: >= 1000. true is all, false is nothing."
  - id: exchange.hint.shortName
    ru: Как назвать ответ, когда человека просят его подтвердить.
    en: What to call the answer when the person is asked to confirm it.
  - id: exchange.hint.topic
    ru: Как назвать вопрос в предложении уточнить детали.
    en: What to call the question in the offer to go on.
  - id: exchange.hint.allowOther
    ru: "«да», если кроме вариантов можно ответить своими словами."
    en: "\"yes\" if an answer in one's own words is allowed beside the options."
  - id: exchange.hint.sensitive
    ru: "«да», если ответ не должен попадать в сообщения и отчёты."
    en: "\"yes\" if the answer must stay out of messages and reports."
  - id: exchange.hint.request
    ru: Какими словами запросить этот ответ повторно.
    en: The words in which to request this answer again.
  - id: exchange.hint.dependsOn
    ru: Коды вопросов, на которые нужно ответить раньше, через точку с запятой.
    en: The ids of questions that must be answered first, with semicolons between.
  - id: exchange.hint.order
    ru: Вопросы с номером задаются раньше прочих, по возрастанию.
    en: Questions with a number are asked before the rest, lowest first.
  - id: exchange.hint.stage
    ru: Этап допуска, один из перечисленных на листе «Банк».
    en: The gate's stage, one of those on the sheet "Bank".
  - id: exchange.hint.reason
    ru: Код причины возврата или отказа, объявленный в правилах.
    en: The code for a return or a refusal, as declared in the rules.
  - id: exchange.hint.affects
    ru: Где программа хранит ответ. Пусто — под кодом вопроса.
    en: Where a program keeps the answer. Empty means under the question's id.
  - id: exchange.hint.other
    ru: Редкие настройки в записи JSON. Их правит разработчик.
    en: Rare settings, as JSON, for a developer to edit.
  - id: exchange.hint.value
    ru: Значение варианта или константы, как его пишут в условиях. Цифры в кавычках — текст, а не число.
    en: An option's or a constant's value, as conditions use it. Digits in quotes are text, not a number.
  - id: exchange.hint.aliases
    ru: Другие слова, которые засчитываются как этот вариант, через точку с запятой.
    en: Other words that count as this option, with semicolons between.
  - id: exchange.hint.assert
    ru: "Что должно быть верно, например: start_date <= end_date. Иначе человек увидит сообщение."
    en: "What must be true, for example: start_date <= end_date. Otherwise the person sees the message."
  - id: exchange.hint.severity
    ru: "«не пропускать» (и пустая ячейка) — просить исправить; «предупредить» — только сообщить; «отказать» — прекратить опрос."
    en: "\"block\" (and an empty cell) asks for a correction, \"warn\" only tells, and \"refuse\" ends the interview."
  - id: exchange.hint.ask
    ru: Коды вопросов, которые задать заново первыми.
    en: The ids of the questions to ask again first.
  - id: exchange.hint.from
    ru: Если константа меняется со временем, заведите по строке на каждую дату.
    en: If a constant changes over time, give it a row for each date.
  - id: exchange.hint.unit
    ru: "Что считает число: hour, day, workday, week, month, year или m2. «2 года» тогда читается как 24 месяца."
    en: "What a number counts: hour, day, workday, week, month, year or m2. \"2 years\" is then read as 24 months."
  - id: exchange.hint.per
    ru: За какую единицу названа сумма, например month.
    en: The unit that a sum is given for, such as month.
  - id: exchange.hint.literal
    ru: "«да», если слова вроде «потом» здесь настоящий ответ."
    en: "\"yes\" if words such as \"later\" are a real answer here."
  - id: exchange.hint.resetOn
    ru: Коды вопросов. Когда ответ на один из них меняется, этот ответ стирается.
    en: Ids of questions. When the answer to one of them changes, this answer is cleared.
  - id: exchange.hint.exclusive
    ru: "«да», если вариант нельзя выбрать вместе с другими."
    en: "\"yes\" if the option cannot be chosen beside another."
  - id: exchange.hint.minRows
    ru: Сколько раз повторяющийся раздел нужно заполнить обязательно.
    en: How many times a repeating section has to be filled in.
  - id: exchange.hint.maxRows
    ru: Сколько раз его можно заполнить.
    en: How many times it may be filled in.
  - id: exchange.hint.template
    ru: Путь к файлу .docx от папки банка.
    en: The path of a .docx file, from the bank's folder.
