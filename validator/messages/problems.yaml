# yaml-language-server: $schema=../../schemas/messages.schema.json
#
# Ошибки в файлах и вызовах. Первая строка сообщения — причина, остальные — как исправить.
kind: messages
messages:
  # Подсказки
  - id: hint.nearest
    ru: "Возможно, имелось в виду `{name}`?"
    en: "Did you mean `{name}`?"
  - id: hint.alphabets
    ru: "Возможно, имелось в виду `{name}`? Здесь перепутаны похожие латинские и русские буквы."
    en: "Did you mean `{name}`? Latin and Cyrillic look-alikes are mixed up here."
  - id: hint.among
    ru: "Допустимо: {names}."
    en: "Allowed: {names}."
  - id: hint.included
    ru: "Файл подключён здесь: {place}"
    en: "The file is included at {place}"
  - id: hint.more
    ru:
      one: "…и ещё {count} ошибка. Все покажет `askrules lint`."
      few: "…и ещё {count} ошибки. Все покажет `askrules lint`."
      many: "…и ещё {count} ошибок. Все покажет `askrules lint`."
    en: "…and {count} more. `askrules lint` shows them all."

  # Файлы
  - id: file.missing
    ru: "такого файла нет\nПроверьте путь."
    en: "no such file\nCheck the path."
  - id: file.folder
    ru: "это папка, а нужен файл\nУкажите файл в ней."
    en: "this is a folder, not a file\nName a file in it."
  - id: file.denied
    ru: "нет прав на чтение\nПроверьте права доступа к файлу."
    en: "permission to read it is denied\nCheck the file's permissions."
  - id: file.unreadable
    ru: "файл не читается: {why}"
    en: "the file cannot be read: {why}"
  - id: file.system
    ru: "система не дала выполнить операцию: {why}"
    en: "the system refused the operation: {why}"
  - id: file.unwritable
    ru: "файл не записывается: {why}\nПрежнее содержимое сохранено. Проверьте путь, права и место на диске."
    en: "the file cannot be written: {why}\nWhat it held is kept. Check the path, the permissions and the free space."
  - id: file.no-folder
    ru: "папки для этого файла нет\nСоздайте её или укажите другой путь."
    en: "the folder for this file does not exist\nMake it, or give another path."
  - id: file.locked
    ru: "файл занят другим вызовом дольше {seconds} с\nПовторите, когда тот завершится."
    en: "another call has held the file for over {seconds} s\nTry again when it has ended."
  - id: file.gzip
    ru: "архив gzip повреждён или оборван\nСоздайте его заново."
    en: "the gzip archive is damaged or cut short\nMake it again."
  - id: file.encoding
    ru: "текст повреждён, или его кодировка не распознана\nСохраните файл в UTF-8 или назовите его кодировку, например --encoding cp866."
    en: "the text is damaged, or its encoding is not recognised\nSave the file as UTF-8, or name its encoding, such as --encoding cp866."
  - id: file.not-unicode
    ru: "файл не в Юникоде и прочитан как {encoding}\nЕсли кодировка другая, назовите её, например --encoding koi8-r, или сохраните файл в UTF-8."
    en: "the file is not Unicode, and was read as {encoding}\nIf it has another encoding, name it, such as --encoding koi8-r, or save the file as UTF-8."
  - id: file.unknown-encoding
    ru: "кодировки `{name}` нет\nНапример: cp1251, cp866, cp1252, koi8-r."
    en: "there is no encoding `{name}`\nFor example: cp1251, cp866, cp1252, koi8-r."
  - id: file.empty
    ru: "файл пуст\nПустой контекст записывается как {}."
    en: "the file is empty\nAn empty context is written {}."
  - id: file.start
    ru: "Банк начинается так:\n    kind: bank\n    questions:\n      - {id: price, text: Цена, requiredLevel: must}\nДругой файл — со своего `kind: …`. Образец создаёт `askrules init`."
    en: "A bank starts like this:\n    kind: bank\n    questions:\n      - {id: price, text: Price, requiredLevel: must}\nAny other file starts with its own `kind: …`. `askrules init` makes a sample."
  - id: file.several
    ru: "в файле несколько документов, а нужен один\nУберите строку `---` или разделите файл."
    en: "the file holds several documents, and one is needed\nRemove the `---` line, or split the file."
  - id: file.format
    ru: "format {format} новее, чем понимает эта версия askrules (format {known})\nОбновите askrules."
    en: "format {format} is newer than this askrules reads (format {known})\nUpgrade askrules."
  - id: file.duplicate-key
    ru: "ключ `{name}` указан дважды\nОставьте один."
    en: "the key `{name}` is given twice\nKeep one."
  - id: json.syntax
    ru: "здесь нарушена запись JSON\nПроверьте запятые и скобки. Текст пишется в прямых двойных кавычках; комментариев и запятой перед скобкой не бывает."
    en: "this is not valid JSON\nCheck commas and brackets. Text goes in straight double quotes; there are no comments, and no comma before a closing bracket."
  - id: json.cut
    ru: "JSON оборван\nПроверьте, закрыты ли все скобки и кавычки."
    en: "the JSON is cut short\nCheck that every bracket and quote is closed."
  - id: yaml.syntax
    ru: "здесь нарушена запись YAML\nПроверьте отступы, скобки и кавычки. Если значение начинается с кавычки, скобки или знака, возьмите его целиком в одинарные кавычки."
    en: "this is not valid YAML\nCheck the indentation, brackets and quotes. If a value starts with a quote, a bracket or a sign, put all of it in single quotes."
  - id: yaml.colon
    ru: "лишнее двоеточие или сбит отступ\nТекст с двоеточием возьмите в прямые кавычки: \"Срок: год\"."
    en: "a stray colon, or the indentation is off\nPut a text that holds a colon in straight quotes: \"Term: a year\"."
  - id: yaml.curly
    ru: "текст с двоеточием взят в типографские кавычки, а для YAML это обычные буквы\nЗамените их прямыми: \"Срок: год\". Word ставит типографские сам; правьте файл в текстовом редакторе."
    en: "a text with a colon is in curly quotes, which YAML takes for ordinary letters\nReplace them with straight ones: \"Term: a year\". Word curls quotes by itself; use a text editor."
  - id: yaml.indent
    ru: "сбит отступ\nКлючи одного вопроса стоят ровно друг под другом, как и дефисы одного списка. Продолжение текста сдвиньте правее его ключа."
    en: "the indentation is off\nThe keys of one question line up exactly, and so do the hyphens of one list. A text's next line starts to the right of its key."
  - id: yaml.no-break-space
    ru: "здесь неразрывный пробел, а нужен обычный\nТакие пробелы приходят из Word, почты и веб-страниц. Замените их в отступах и после `-` и `:` обычными."
    en: "a no-break space stands where an ordinary one is needed\nThey come from Word, mail and web pages. Replace them with ordinary spaces in the indentation and after `-` and `:`."
  - id: yaml.decimal-comma
    ru: "в фигурных скобках запятая обрывает число\nПишите дробь с точкой: 0.5, а не 0,5. Если это текст, возьмите его в кавычки."
    en: "inside braces the comma cuts this number short\nWrite a decimal with a point: 0.5, not 0,5. If it is a text, put it in quotes."
  - id: yaml.new-item
    ru: "Если здесь начинается новый вопрос или раздел, поставьте перед `id` дефис с пробелом: `- id: …`."
    en: "If a new question or section starts here, put a hyphen and a space before `id`: `- id: …`."
  - id: yaml.dash
    ru: "пункт списка начинается с дефиса и пробела\nПишите `- id: …`: с дефисом, а не с тире."
    en: "a list's item starts with a hyphen and a space\nWrite `- id: …`, with a plain hyphen and not a dash."
  - id: yaml.space
    ru: "после двоеточия нет пробела\nПишите `ключ: значение`."
    en: "there is no space after the colon\nWrite `key: value`."
  - id: yaml.fence
    ru: "строка с ``` — разметка чата или страницы, а не часть файла\nУдалите её в начале и в конце."
    en: "a line of ``` is a chat's or a page's markup, and no part of the file\nDelete it, at the start and at the end."
  - id: yaml.tab
    ru: "в отступе табуляция\nЗамените её пробелами."
    en: "a tab in the indentation\nReplace it with spaces."
  - id: yaml.control
    ru: "в тексте управляющий символ\nУдалите его или сохраните файл как обычный текст в UTF-8."
    en: "a control character in the text\nDelete it, or save the file as plain UTF-8 text."
  - id: yaml.alias
    ru: "ссылка `*{name}` не объявлена выше или указывает на саму себя\nЕсли это текст, возьмите его в кавычки."
    en: "the alias `*{name}` is not defined above, or refers to itself\nIf it is text, put it in quotes."
  - id: yaml.tag
    ru: "теги YAML (`{name}`) не поддерживаются\nЕсли значение начинается с `!`, возьмите его в кавычки."
    en: "YAML tags (`{name}`) are not supported\nIf a value starts with `!`, put it in quotes."
  - id: yaml.key
    ru: "здесь нужен простой ключ\nЕсли это текст с фигурными скобками, возьмите его в кавычки."
    en: "a plain key is needed here\nIf this is a text with braces, put it in quotes."

  # Пределы
  - id: limit.size
    ru: "размер больше предела {limit} MB\nРазделите файл или сократите его."
    en: "larger than the limit of {limit} MB\nSplit it or make it smaller."
  - id: limit.depth
    ru: "вложенность глубже предела {limit}\nУпростите запись."
    en: "nested deeper than the limit of {limit}\nMake it flatter."
  - id: limit.nodes
    ru: "в файле, с раскрытыми ссылками YAML, больше узлов, чем предел {limit}\nУберите повторяющиеся ссылки или разделите файл."
    en: "with YAML aliases expanded, the file has more nodes than the limit of {limit}\nUse fewer aliases, or split the file."
  - id: limit.digits
    ru: "в числе больше цифр, чем предел {limit}\nЕсли это не число, а код, возьмите его в кавычки."
    en: "the number has more digits than the limit of {limit}\nIf it is a code and not a number, put it in quotes."
  - id: limit.questions
    ru: "в банке больше вопросов, ограничений или разделов, чем предел {limit}\nРазделите банк."
    en: "the bank has more questions, constraints or sections than the limit of {limit}\nSplit the bank."
  - id: limit.rows
    ru: "в списке `{name}` больше строк, чем предел {limit}\nУменьшите число строк."
    en: "the list `{name}` has more rows than the limit of {limit}\nGive fewer rows."
  - id: limit.instances
    ru: "с учётом строк вопросов больше, чем предел {limit}\nУменьшите число строк."
    en: "with rows counted there are more questions than the limit of {limit}\nGive fewer rows."

  # Ключи и значения
  - id: shape.unknown-key
    ru: "неизвестный ключ `{name}`\nПроверьте написание и отступ. Свои пометки начинайте с `x-`."
    en: "unknown key `{name}`\nCheck its spelling and indentation. Start a key of your own with `x-`."
  - id: shape.stray
    ru: "неизвестный ключ `{name}` без значения\nЕсли это часть текста с запятой или фигурными скобками, возьмите весь текст в прямые кавычки: \"…\"."
    en: "unknown key `{name}` with no value\nIf it is part of a text with a comma or braces, put the whole text in straight quotes: \"…\"."
  - id: shape.in-schema
    ru: "Рамки значения пишутся внутри `schema`:\n    schema:\n      {name}: …"
    en: "A value's bounds go inside `schema`:\n    schema:\n      {name}: …"
  - id: shape.required
    ru: "не хватает ключа `{name}`\nДобавьте его."
    en: "the key `{name}` is missing\nAdd it."
  - {id: shape.add, ru: "Добавьте его. {about}", en: "Add it. {about}"}
  - {id: shape.about, ru: "{about}", en: "{about}"}
  - id: shape.blank
    ru: "у `{name}` нет значения\nЗаполните его или удалите. Текст, который начинается с `#`, возьмите в кавычки."
    en: "`{name}` is empty\nFill it in, or remove it. Put a text that starts with `#` in quotes."
  - id: shape.value
    ru: "`{key}` не может быть `{name}`"
    en: "`{key}` cannot be `{name}`"
  - id: shape.type.string
    ru: "в `{name}` нужен текст\nВозьмите значение в кавычки."
    en: "`{name}` must be text\nPut the value in quotes."
  - id: shape.type.number
    ru: "в `{name}` нужно число\nПишите его без кавычек и пробелов, с точкой: 0.5."
    en: "`{name}` must be a number\nWrite it with no quotes or spaces, and with a point: 0.5."
  - id: shape.type.integer
    ru: "в `{name}` нужно целое число\nПишите его без кавычек и пробелов."
    en: "`{name}` must be a whole number\nWrite it with no quotes or spaces."
  - id: shape.type.boolean
    ru: "в `{name}` нужно true или false\nПишите true для «да» и false для «нет», без кавычек."
    en: "`{name}` must be true or false\nWrite true for yes and false for no, with no quotes."
  - id: shape.type.array
    ru: "в `{name}` нужен список\nЗапишите его в квадратных скобках или начните каждую строку с `- `."
    en: "`{name}` must be a list\nWrite it in square brackets, or start each line with `- `."
  - id: shape.type.object
    ru: "в `{name}` нужны пары `ключ: значение`\nПроверьте отступы и пробел после двоеточия."
    en: "`{name}` must hold `key: value` pairs\nCheck the indentation, and the space after each colon."
  - id: shape.type.null
    ru: "`{name}` должно быть пустым\nУдалите значение."
    en: "`{name}` must be null\nRemove the value."
  - id: shape.minimum
    ru: "`{name}` должно быть не меньше {bound}\nУвеличьте число."
    en: "`{name}` must be at least {bound}\nRaise the number."
  - id: shape.maximum
    ru: "`{name}` должно быть не больше {bound}\nУменьшите число."
    en: "`{name}` must be at most {bound}\nLower the number."
  - id: shape.exclusiveMinimum
    ru: "`{name}` должно быть больше {bound}\nУвеличьте число."
    en: "`{name}` must be above {bound}\nRaise the number."
  - id: shape.exclusiveMaximum
    ru: "`{name}` должно быть меньше {bound}\nУменьшите число."
    en: "`{name}` must be below {bound}\nLower the number."
  - id: shape.uniqueItems
    ru: "в `{name}` есть повторы\nУберите их."
    en: "`{name}` repeats an item\nRemove the repeat."
  - id: shape.other
    ru: "значение не подходит под формат файла\nСверьте его со схемой в папке schemas."
    en: "the value does not fit the file's format\nCompare it with the schema in the schemas folder."

  # Условия
  - id: condition.syntax
    ru: "в условии не ожидалось `{name}`\nУсловие пишется знаками: `имя > 1000 и не другое_имя`. Текст берётся в кавычки, имя с пробелом или дефисом — в обратные кавычки."
    en: "`{name}` is not expected in this condition\nA condition is written with signs: `name > 1000 and not other_name`. Text goes in quotes, and a name with a space or hyphen in backticks."
  - id: condition.number
    ru: "Число пишется без пробелов и слов, с точкой: вместо `{written}` — {right}."
    en: "A number has no spaces or words, and a point: write {right} for `{written}`."
  - id: condition.currency
    ru: "Число в условии считается в валюте самого вопроса. Если `{written}` в другой валюте, сначала пересчитайте; если в той же — пишите {right}."
    en: "A number in a condition is in its question's currency. If `{written}` is in another, convert it first; if in the same, write {right}."
  - id: condition.comma
    ru: "Условия соединяют через `и` или `или`, а список пишут в квадратных скобках: имя в [\"a\", \"b\"]."
    en: "Conditions are joined by `and` or `or`, and a list goes in square brackets: name in [\"a\", \"b\"]."
  - id: condition.formula
    ru: "Формула пишется без `=` в начале."
    en: "A formula has no `=` at its start."
  - id: condition.bare-date
    ru: "дата `{name}` записана без кавычек\nВ условиях дата пишется в кавычках, начиная с года: \"{right}\"."
    en: "the date `{name}` has no quotes\nIn a condition a date is in quotes, with the year first: \"{right}\"."
  - id: condition.days
    ru: "Дни между датами считает days(start, end), например days(today, end) >= 30. Сдвигают дату add_months и add_workdays."
    en: "days(start, end) counts the days between dates, as in days(today, end) >= 30. add_months and add_workdays move a date."
  - id: condition.cut
    ru: "условие оборвано\nДопишите его и закройте скобки."
    en: "the condition is cut short\nFinish it, and close its brackets."
  - id: condition.percent
    ru: "в условиях `%` — остаток от деления, а не проценты\nОтвет в процентах сравнивайте с числом: имя > 30. Долю суммы пишите как имя * 0.3."
    en: "in a condition `%` is a remainder, not a percentage\nCompare a percent answer with a number: name > 30. Write a share of a sum as name * 0.3."
  - id: condition.quote
    ru: "кавычка {name} не закрыта\nЗакройте её."
    en: "the quote {name} is not closed\nClose it."
  - id: condition.instead
    ru: "в условиях нет знака `{name}`\nПишите `{right}`."
    en: "conditions have no `{name}`\nWrite `{right}`."
  - id: condition.chain
    ru: "два сравнения подряд\nСоедините их через `and`: a < b and b < c."
    en: "two comparisons in a row\nJoin them with `and`: a < b and b < c."
  - id: condition.function
    ru: "нет функции `{name}`\nСписок функций есть в docs/guide.ru.md, в разделе «Условия в файле»."
    en: "there is no function `{name}`\nThe functions are listed in docs/conditions.md."
  - id: condition.operator
    ru: "нет оператора `{name}`\nСписок операторов есть в docs/guide.ru.md, в разделе «Условия в файле»."
    en: "there is no operator `{name}`\nThe operators are listed in docs/conditions.md."
  - id: condition.one-operator
    ru: "в объекте JSON Logic должен быть ровно один оператор\nНесколько условий соедините через `and` или `or`."
    en: "a JSON Logic object holds exactly one operator\nJoin several conditions with `and` or `or`."
  - id: condition.arity
    ru: "число аргументов `{name}`: нужно {wanted}, указано {given}\nПроверьте запятые и скобки. Дробное число пишется через точку."
    en: "`{name}` takes {wanted} argument(s), not {given}\nCheck the commas and brackets. A decimal is written with a point."
  - id: condition.not-list
    ru: "`{operator}` проверяет список, а `{name}` — одно значение\nСписок дают вопрос с несколькими ответами и вопрос из раздела с `forEach`."
    en: "`{operator}` takes a list, and `{name}` is one value\nA question with several answers is a list, and so is one in a `forEach` section."
  - id: condition.one-row
    ru: "`{operator}` считает по всем строкам, а `{name}` — значение одной строки\nДайте этому выражению имя в `derived` раздела и пишите `{operator}(имя)`."
    en: "`{operator}` works over all the rows, and `{name}` is the value of one\nGive this expression a name in the section's `derived`, and write `{operator}(name)`."
  - id: bank.thousands
    ru: "{value} стоит рядом с денежной суммой и читается как дробь, а не как {right}\nЕсли точка отделяет тысячи, пишите {right}. Если это дробь, допишите ноль: {exact}."
    en: "{value} stands beside a sum of money, and reads as a fraction, not as {right}\nIf the point parts the thousands, write {right}. If it is a fraction, add a zero: {exact}."
  - id: condition.not-row
    ru: "у `{name}` здесь нет предыдущей строки\n`previous` пишется внутри раздела с `forEach` и называет его вопрос или вычисляемое значение."
    en: "`{name}` has no row before it here\nWrite `previous` inside a `forEach` section, on one of its questions or derived values."
  - id: condition.undated
    ru: "`{name}` — не константа\nПервым в `on_date` идёт имя константы со списком `{{from, value}}`, вторым — день."
    en: "`{name}` is not a constant\n`on_date` takes the name of a constant with a list of `{{from, value}}`, and then a day."
  - id: condition.no-calendar
    ru: "в этой таблице нельзя считать рабочие дни\nПеренесите расчёт в `derived` банка."
    en: "working days cannot be counted in this table\nCount them in the bank's `derived`."
  - id: condition.names-only
    ru: "`{name}` принимает имена, а не выражения\nНапример: answered(deposit), default(fee, 0), missing_some(1, email, phone)."
    en: "`{name}` takes names, not expressions\nFor example: answered(deposit), default(fee, 0), missing_some(1, email, phone)."
  - id: condition.name
    ru: "нет имени `{name}`\nИмя — это id вопроса, путь, константа, входной параметр, вычисляемое значение или today (сегодня). Текст и значение варианта возьмите в кавычки."
    en: "nothing is named `{name}`\nA name is a question's id, a path, a constant, an input, a derived value or today. Put a text or an option's value in quotes."
  - id: condition.fact
    ru: "у этой таблицы нет факта `{name}`"
    en: "this table has no fact `{name}`"
  - id: condition.shared-path
    ru: "по пути `{name}` отвечают несколько вопросов: {ids}\nНазовите нужный по id."
    en: "several questions share the path `{name}`: {ids}\nName the one you mean by its id."
  - id: condition.null
    ru: "null в условиях не используется\nЕсть ли ответ, проверяет answered(имя)."
    en: "conditions do not use null\nanswered(name) tells whether there is an answer."
  - id: condition.mismatch
    ru: "`{left}` ({left_type}) и `{right}` ({right_type}) — значения разных типов\nПроверьте valueType и кавычки: \"5\" и 1 000 — текст, 5 и 1000 — числа. Выбор из списка проверяет `in`."
    en: "`{left}` ({left_type}) and `{right}` ({right_type}) do not go together\nCheck the valueType and the quotes: \"5\" and 1 000 are text, 5 and 1000 numbers. Use `in` for a list."
  - id: condition.type
    ru: "для `{operator}` нужен тип {wanted}, а у `{name}` тип {found}\nПроверьте valueType и кавычки. Для дат есть days и add_months, для списков — sum, min, max и count."
    en: "`{operator}` needs a {wanted}, and `{name}` is {found}\nCheck the valueType and the quotes. Dates have days and add_months; lists have sum, min, max and count."
  - id: condition.of-rows
    ru: "`{name}` — не одно значение: оно своё в каждой строке списка\nФормулу для одной строки добавьте в сам список: откройте его среди вопросов и найдите «Формулы» (в файле это derived раздела). Вне списка можно взять итог по всем строкам, например sum({name})."
    en: "`{name}` is not one value: each row of a list has its own\nPut a row's formula in the list itself: open it among the questions and find “Formulas” (the section's derived, in a file). Outside the list, take a total of all rows, as in sum({name})."
  - id: condition.untyped
    ru: "для `{operator}` нужен тип {wanted}, а у `{name}` тип не задан\nДобавьте вопросу `valueType: {wanted}`."
    en: "`{operator}` needs a {wanted}, and `{name}` has no type\nGive the question `valueType: {wanted}`."
  - id: condition.date
    ru: "`{name}` — не дата\nВ условиях дата пишется начиная с года: \"{right}\"."
    en: "`{name}` is not a date\nIn a condition a date has the year first: \"{right}\"."
  - id: condition.option
    ru: "среди вариантов нет `{name}`\nСравнивайте со значением (value) варианта, а не с его подписью."
    en: "`{name}` is not one of the options\nCompare with an option's value, not its label."
  - id: condition.pattern-literal
    ru: "шаблон для matches должен быть текстом в кавычках"
    en: "the pattern of matches must be a text in quotes"
  - id: condition.failed
    ru: "выражение не вычисляется: {why}\nПроверьте операторы и типы значений."
    en: "the expression cannot be evaluated: {why}\nCheck its operators and the types of its values."
  - id: condition.not-number
    ru: "выражение не даёт числа\nПроверьте, нет ли деления на ноль или текста на месте числа."
    en: "the expression gives no number\nLook for a division by zero, or a text in place of a number."
  - id: condition.arguments
    ru: "оператору даны не те значения\nПроверьте их число и типы."
    en: "an operator is given the wrong values\nCheck their number and their types."
  - id: condition.too-large
    ru: "выражение или его значение слишком велико\nУпростите его."
    en: "the expression or its value is too large\nMake it simpler."
  - id: condition.needs-bank
    ru: "`{name}` работает только в банке\nЗапишите выражение в `derived` банка и выполните `askrules next`."
    en: "`{name}` works only in a bank\nPut the expression in a bank's `derived`, and run `askrules next`."
  - id: literal.boolean
    ru: "«{value}» в кавычках — текст, а ответ здесь «да» или «нет»\nУберите кавычки или напишите {right}."
    en: "“{value}” in quotes is a text, and the answer here is a yes or a no\nWrite {right}, with no quotes."
  - id: literal.date
    ru: "`{value}` — не дата\nВ условиях дата пишется начиная с года: \"{right}\"."
    en: "`{value}` is not a date\nIn a condition a date has the year first: \"{right}\"."
  - id: literal.serial
    ru: "{value} — число, а нужна дата\nТак даты хранит Excel. Запишите её как \"{right}\"."
    en: "{value} is a number, and a date is needed\nThat is how Excel stores a date. Write it as \"{right}\"."
  - id: constant.number
    ru: "константа `{name}` записана как текст «{value}», а читается как число\nПишите её без пробелов и слов, с точкой: {right}."
    en: "the constant `{name}` is the text “{value}”, and is read as a number\nWrite it with no spaces or words, and with a point: {right}."
  - id: constant.percent
    ru: "константа `{name}` записана как текст «{value}», а читается как число\nПишите {right} без знака `%`. Долю суммы считайте как price * {name} / 100."
    en: "the constant `{name}` is the text “{value}”, and is read as a number\nWrite {right}, with no `%`. A share of a sum is then price * {name} / 100."
  - id: constant.was-number
    ru: "в константе `{name}` стоит дата {value}, а читается она как число\nExcel сам превращает в дату число вроде {right}. Впишите число заново; в Excel — с запятой или в текстовой ячейке."
    en: "the constant `{name}` holds the date {value}, and is read as a number\nExcel turns a number such as {right} into a date by itself. Type the number again; in Excel, into a cell formatted as text."
  - id: constant.serial
    ru: "в константе `{name}` стоит число {value}, а читается она как дата\nТак даты хранит Excel. Запишите её как {right}."
    en: "the constant `{name}` holds the number {value}, and is read as a date\nThat is how Excel stores a date. Write it as {right}."
  - id: constant.date
    ru: "константа `{name}` записана как текст «{value}», а читается как дата\nПишите её начиная с года: {right}."
    en: "the constant `{name}` is the text “{value}”, and is read as a date\nWrite it with the year first: {right}."
  - id: constant.boolean
    ru: "константа `{name}` записана как текст «{value}», а сравнивается с «да» или «нет»\nЗапишите её как {right}."
    en: "the constant `{name}` is the text “{value}”, and is compared with a yes or a no\nWrite it as {right}."
  - id: schema.pattern
    ru: "шаблон `{name}` записан неверно\nПроверьте скобки. Просмотр вперёд и назад и обратные ссылки не поддерживаются."
    en: "the pattern `{name}` is not valid\nCheck its brackets. Look-around and back-references are not supported."
  - id: schema.ref
    ru: "ссылка $ref на `{name}` не открывается\nСсылаться можно только на локальный файл, по относительному пути; в добавочных вопросах — ни на какой."
    en: "the $ref to `{name}` cannot be followed\nOnly a local file can be referred to, by a relative path; in extra questions, none."
  - id: schema.invalid
    ru: "это не JSON Schema: {why}\nИсправьте значение; числа пишутся без кавычек."
    en: "this is not a JSON Schema: {why}\nMend the value; numbers take no quotes."
  - id: schema.number
    ru: "Число пишется без кавычек и пробелов, с точкой: {right}."
    en: "A number has no quotes or spaces, and a point: {right}."
  - id: schema.day
    ru: "Рамки в `schema` — только для чисел. Дату ограничивают в `constraints`: assert: start >= \"2026-01-01\"."
    en: "Bounds in `schema` are for numbers only. A date is bounded under `constraints`: assert: start >= \"2026-01-01\"."
  - id: schema.keyword
    ru: "в JSON Schema нет ключа `{name}`, и он ничего не проверял бы\nЧаще всего нужны minimum, maximum, minLength, maxLength и pattern. Свои пометки начинайте с `x-`."
    en: "JSON Schema has no keyword `{name}`, so it would check nothing\nThe usual ones are minimum, maximum, minLength, maxLength and pattern. Start a key of your own with `x-`."

  # Банк
  - id: bank.unknown
    ru: "нет ни файла, ни встроенного банка `{name}`"
    en: "no file or built-in bank is named `{name}`"
  - id: bank.kind
    ru: "это не банк вопросов, а `kind: {name}`\nУкажите файл с `kind: bank`."
    en: "this is `kind: {name}`, not a bank\nName a file with `kind: bank`."
  - id: bank.empty
    ru: "в банке нет вопросов\nДобавьте их в `questions`."
    en: "the bank has no questions\nAdd some under `questions`."
  - id: bank.duplicate
    ru: "имя `{name}` уже занято\nВыберите другое; подключаемому блоку задайте `prefix`."
    en: "the name `{name}` is taken\nChoose another; give an included block a `prefix`."
  - id: bank.bad-name
    ru: "`{name}` не может быть именем\nИмена today и row заняты; квадратные скобки и обратные кавычки недопустимы."
    en: "`{name}` cannot be a name\nThe names today and row are taken; square brackets and backticks are not allowed."
  - id: bank.path
    ru: "`{name}` не может быть путём\nПуть — имена через точку, например contract.price; ключи $skipped, $round, $today и $id заняты."
    en: "`{name}` cannot be a path\nA path is names joined by dots, such as contract.price; the keys $skipped, $round, $today and $id are reserved."
  - id: bank.level
    ru: "нет уровня `{name}`"
    en: "there is no level `{name}`"
  - id: bank.type
    ru: "нет типа `{name}`\nСвой тип объявите в файле `kind: types`."
    en: "there is no type `{name}`\nDeclare a type of your own in a `kind: types` file."
  - id: bank.option-type
    ru: "вариант `{name}` не читается как {type}\nИсправьте его или уберите valueType."
    en: "the option `{name}` cannot be read as {type}\nMend it, or remove the valueType."
  - id: bank.stage
    ru: "нет этапа `{name}`\nЭтапы перечисляются в `stages`."
    en: "there is no stage `{name}`\nStages are listed in `stages`."
  - id: bank.reason
    ru: "код причины `{name}` не объявлен\nДобавьте его в файл `kind: reasons` или в `override.reasons`."
    en: "the reason code `{name}` is not declared\nAdd it to a `kind: reasons` file or to `override.reasons`."
  - id: bank.no-question
    ru: "нет вопроса `{name}`\nНазовите вопрос по id или по пути."
    en: "there is no question `{name}`\nName a question by its id or path."
  - id: bank.placeholder
    ru: "в тексте подставляется неизвестное имя `{name}`\nЧтобы фигурные скобки остались в тексте, удвойте их."
    en: "the text holds the unknown name `{name}`\nTo keep braces as text, double them."
  - id: bank.cycle
    ru: "зависимость по кругу: {names}\nУберите одну из связей в when, dependsOn, levelRules или derived."
    en: "these depend on one another in a circle: {names}\nRemove one link from when, dependsOn, levelRules or derived."
  - id: bank.dated
    ru: "в каждой строке такой константы нужны своя дата и значение\nНапример: {from: 2026-01-01, value: 22}."
    en: "each row of a dated constant needs a date of its own and a value\nFor example: {from: 2026-01-01, value: 22}."
  - id: bank.dated-list
    ru: "Даже одну такую строку возьмите в квадратные скобки: [{from: 2026-01-01, value: 22}]."
    en: "Even one such row goes in square brackets: [{from: 2026-01-01, value: 22}]."
  - id: bank.dated-keys
    ru: "Значение действует с даты `from` до начала следующего. Свои пометки начинайте с `x-`."
    en: "A value holds from its `from` until the next one starts. Start a key of your own with `x-`."
  - id: bank.default
    ru: "`{name}` не подходит как значение по умолчанию\nУкажите значение нужного типа."
    en: "`{name}` is not a valid default\nGive a value of the input's type."
  - id: bank.input-path
    ru: "у входного параметра `{name}` должен быть один путь, вне forEach\nОбъявите его в основном банке."
    en: "the input `{name}` must have one path, outside any forEach\nDeclare it in the main bank."
  - id: bank.no-one-to-ask
    ru: "ограничение `{name}` не читает ни одного вопроса, и человек не сможет его исправить\nСошлитесь на вопрос или задайте `severity: fatal` либо `warning`."
    en: "the constraint `{name}` reads no question, so nobody could mend it\nHave it read one, or give it `severity: fatal` or `warning`."
  - id: bank.fatal-gap
    ru: "ограничение `{name}` с severity fatal проверяет, есть ли ответ, а пробел в данных — не повод для отказа\nУберите answered и missing или сделайте ограничение blocking."
    en: "the fatal constraint `{name}` tests whether there is an answer, and a gap is no ground for refusal\nRemove answered and missing, or make it blocking."
  - id: bank.document-types
    ru: "в банке несколько типов документов: {types}\nВыберите один через --document-type."
    en: "the bank mixes document types: {types}\nPick one with --document-type."
  - id: bank.document-type
    ru: "в банке нет типа документа `{name}`"
    en: "the bank has no document type `{name}`"
  - id: bank.needs
    ru: "`{name}` действует только вместе с `{needed}`\nДобавьте `{needed}` или уберите `{name}`."
    en: "`{name}` works only with `{needed}`\nAdd `{needed}`, or remove `{name}`."
  - id: bank.min-rows
    ru: "`minRows` ({least}) больше, чем `maxRows` ({most})\nТакой список заполнить нельзя: исправьте одно из чисел."
    en: "`minRows` ({least}) is more than `maxRows` ({most})\nNo list can meet both: change one of the numbers."
  - id: calendar.day
    ru: "«{name}» — не день {year} года\nНапишите дату полностью, например {year}-01-09."
    en: "“{name}” is not a day of {year}\nWrite the whole date, such as {year}-01-09."
  - id: calendar.both
    ru: "{name} указан и как выходной, и как рабочий день\nОставьте его в одном из списков."
    en: "{name} is listed both as a day off and as a working day\nKeep it in one of the lists."
  - id: context.no-more-rows
    ru: "в список `{name}` нельзя добавить строку\nВ нём уже наибольшее число строк, или оно зависит от других ответов."
    en: "no row can be added to `{name}`\nIt has the most rows that it may, or their number follows from other answers."
  - id: context.no-such-row
    ru: "из списка `{name}` нельзя удалить строку {row}\nТакой строки нет, меньше строк быть не может, или их число зависит от других ответов."
    en: "row {row} cannot be removed from `{name}`\nThere is no such row, the list may not be shorter, or the number of rows follows from other answers."
  - id: bank.rows
    ru: "в `rows` нужно число\nНазовите вопрос с `valueType: integer`."
    en: "`rows` must be a number\nName a question with `valueType: integer`."
  - id: bank.include-loop
    ru: "`{name}` подключает сам себя\nУберите этот include."
    en: "`{name}` includes itself\nRemove this include."
  - id: bank.include-missing
    ru: "нет подключаемого файла `{name}`\nПуть отсчитывается от папки этого файла."
    en: "the included file `{name}` does not exist\nThe path starts from this file's folder."
  - id: bank.with
    ru: "в блоке нет константы `{name}`\nУберите её из `with`."
    en: "the block has no constant `{name}`\nRemove it from `with`."
  - id: bank.extra-list
    ru: "добавочные вопросы должны быть простым списком\nЗапишите их как [{id: …, text: …}]."
    en: "extra questions must be a bare list\nWrite them as [{id: …, text: …}]."
  - id: bank.extra-replaces
    ru: "`{name}` уже есть в банке, а добавочный вопрос ничего не заменяет\nДайте ему свой id и путь."
    en: "the bank has `{name}` already, and an extra question replaces nothing\nGive it an id and a path of its own."

  # Правила
  - id: rules.no-folder
    ru: "нет папки с правилами `{name}`\nПроверьте путь в --rules."
    en: "the rules folder `{name}` does not exist\nCheck the path given to --rules."
  - id: rules.no-kind
    ru: "не сказано, что это за файл\nДобавьте `kind:` — одно из: {kinds}."
    en: "the file does not say what it is\nAdd `kind:`, one of {kinds}."
  - id: rules.kind
    ru: "нет вида правил `{name}`"
    en: "there is no kind of rules `{name}`"
  - id: rules.twice
    ru: "правила `{name}` уже заданы в {other}\nОставьте один файл."
    en: "the `{name}` rules are given already in {other}\nKeep one file."
  - id: rules.no-entry
    ru: "в `{kind}` нет строки `{name}`\nНовой строке укажите место: `before` или `after`."
    en: "`{kind}` has no row `{name}`\nA new row names its place with `before` or `after`."
  - id: rules.no-anchor
    ru: "в `{kind}` нет строки `{name}`"
    en: "`{kind}` has no row `{name}`"
  - id: rules.no-message
    ru: "нет сообщения `{name}`"
    en: "there is no message `{name}`"
  - id: rules.no-default
    ru: "для основания `{name}` нет кода причины\nДобавьте одному из кодов `defaultFor: {name}`."
    en: "no reason code is the default for `{name}`\nGive one of the codes `defaultFor: {name}`."
  - id: rules.weights
    ru: "ни у одного уровня нет веса\nХотя бы один `weight` должен быть больше нуля."
    en: "no level has any weight\nAt least one `weight` must be above zero."
  - id: table.no-row
    ru: "в таблице `{kind}` не подошла ни одна строка\nДобавьте в конец строку без `when`."
    en: "no row of the `{kind}` table matches\nAdd a last row with no `when`."
  - id: table.failed
    ru: "условие строки `{id}` таблицы `{kind}` нельзя вычислить\nПроверьте, не делит ли оно на ноль."
    en: "the condition of row `{id}` in the `{kind}` table cannot be evaluated\nCheck whether it divides by zero."

  # Контекст и допуск
  - id: context.not-object
    ru: "контекст должен быть объектом JSON\nЗапишите его как {\"вопрос\": \"ответ\"}."
    en: "a context must be a JSON object\nWrite it as {\"question\": \"answer\"}."
  - id: context.many
    ru: "Здесь нужен один контекст. Список контекстов проверяет `askrules validate`."
    en: "One context is needed here. `askrules validate` checks a list of them."
  - id: context.today
    ru: "`{name}` не читается как сегодняшняя дата\nЗапишите её как 2026-12-31."
    en: "`{name}` cannot be read as today's date\nWrite it as 2026-12-31."
  - id: context.unknown-name
    ru: "в банке нет вопроса `{name}`"
    en: "the bank has no question `{name}`"
  - id: context.answer
    ru: "в `--answer {name}` нет знака `=`\nПишите --answer ID=ЗНАЧЕНИЕ."
    en: "`--answer {name}` has no `=`\nWrite --answer ID=VALUE."
  - id: gate.signal
    ru: "нет сигнала `{name}`\nСигналы задаёт таблица `kind: escalation`."
    en: "there is no signal `{name}`\nThe `kind: escalation` table names the signals."
  - id: gate.error
    ru: "{message}\nРешение не принято: исправьте банк или входные данные."
    en: "{message}\nNothing is decided: mend the bank or the inputs."
  - id: gate.damaged
    ru: "сессия повреждена\nПередайте её такой, какой она была получена, или начните новую."
    en: "the session is damaged\nSend it back exactly as it was given, or start a new one."
  - id: gate.other-bank
    ru: "это сессия банка `{name}`, а не `{bank}`\nДля каждого банка нужна своя."
    en: "this is a session of the bank `{name}`, not of `{bank}`\nEach bank needs its own."
  - id: gate.other-key
    ru: "сессия создана с другим ключом\nЗадайте тот же ASKRULES_SESSION_KEY."
    en: "the session was made with another key\nSet the same ASKRULES_SESSION_KEY."

  # Установка
  - id: call.needs
    ru: "{flag} действует только вместе с {other}"
    en: "{flag} works only with {other}"
  - id: call.clash
    ru: "{flag} и {other} — разные задачи\nЗапустите команду для каждой отдельно."
    en: "{flag} and {other} are different jobs\nRun the command once for each."
  - id: extra.missing
    ru: "для этого нужен пакет {package}\nУстановите его из папки askrules: pip install \".[{extra}]\""
    en: "this needs the package {package}\nInstall it from the askrules folder: pip install \".[{extra}]\""
  - id: internal.error
    ru: "внутренняя ошибка askrules: {why}\nСообщите о ней разработчикам; подробности покажет запуск с ASKRULES_DEBUG=1."
    en: "an internal error in askrules: {why}\nPlease report it; ASKRULES_DEBUG=1 shows the details."
