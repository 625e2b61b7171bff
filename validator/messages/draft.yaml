# yaml-language-server: $schema=../../schemas/messages.schema.json
#
# Сообщения о шаблонах Word и о составлении документов.
kind: messages
messages:
  # Что печатается в самом документе
  - {id: draft.stamp, ru: "ЧЕРНОВИК — не для подписания", en: "DRAFT: not for signing"}
  - {id: draft.gap, ru: "[{title}]", en: "[{title}]"}
  - {id: draft.waits, ru: "[зависит от ответа: {title}]", en: "[depends on the answer: {title}]"}
  - {id: draft.no-clause, ru: "[нет пункта]", en: "[no such clause]"}
  - {id: draft.date, ru: "{day}\u00a0{month} {year}\u00a0г.", en: "{day}\u00a0{month} {year}"}
  - id: draft.months
    ru: января февраля марта апреля мая июня июля августа сентября октября ноября декабря
    en: January February March April May June July August September October November December
  - {id: draft.minus, ru: минус, en: minus}

  # Команда
  - {id: draft.written, ru: "Готово: {title} — {file}", en: "Drafted: {title}, in {file}"}
  - {id: draft.previewed, ru: "Черновик: {title} — {file}", en: "Preview: {title}, in {file}"}
  - {id: draft.gaps, ru: "Отмечено пропусков: {count}", en: "Gaps marked: {count}"}
  - id: draft.none
    ru: "у банка нет документов\nДобавьте `documents: [{id: contract, template: contract.docx}]` или укажите шаблон в --template."
    en: "the bank has no documents\nAdd `documents: [{id: contract, template: contract.docx}]`, or name a template with --template."
  - {id: draft.unknown, ru: "у банка нет документа `{name}`", en: "the bank has no document `{name}`"}
  - id: draft.own-template
    ru: "это шаблон, и документ затёр бы его\nУкажите другое имя файла."
    en: "this is a template, and the document would replace it\nGive another file name."
  - id: draft.suffix
    ru: "документ записывается только как Word или PDF\nДайте файлу имя на .docx или .pdf, а имя папки закончите косой чертой."
    en: "a document is written only for Word or as a PDF\nEnd a file's name with .docx or .pdf, and a folder's with a slash."

  # Почему документ не составлен
  - id: draft.not-ready
    ru: "Документ не составлен. {status}{reasons}\nЧерновик с отмеченными пропусками даст параметр preview (у команды — --preview)."
    en: "The document was not drafted. {status}{reasons}\nThe option preview (--preview for the command) gives a draft with its gaps marked."
  - id: draft.blank
    ru: "на месте {tag} остался бы пропуск: «{paragraph}»\nОтветьте на вопрос. Если ответа может не быть, поставьте текст под условие {% if … %} или допишите в метку | default(\"…\")."
    en: "{tag} would leave a blank: “{paragraph}”\nAnswer the question. If there may be no answer, put the text under an {% if … %}, or add | default(\"…\") to the tag."
  - id: draft.dropped
    ru: "ссылка «{tag}» ведёт на пункт, которого при этих ответах нет: «{paragraph}»\nПоставьте ссылку под то же условие, что и пункт."
    en: "the reference “{tag}” is to a clause that these answers drop: “{paragraph}”\nPut the reference under the same condition as the clause."
  - id: draft.typed-reference
    ru: "номер пункта {tag} набран вручную, а при этих ответах у пункта другой номер или его нет: «{paragraph}»\nПоставьте ссылку под то же условие, что и пункт, или замените номер перекрёстной ссылкой Word (Ссылки → Перекрёстная ссылка → Абзац). Если это пункт другого документа, напишите номер в метке, в кавычках."
    en: "the clause number {tag} is typed by hand, and with these answers that clause has another number or is gone: “{paragraph}”\nPut the reference under the clause's condition, or replace it with a cross-reference (References → Cross-reference → Numbered item). If it is a clause of another document, write the number in quotes inside a tag."
  - id: draft.total
    ru: "суммы {tag} печатаются округлёнными до копеек и не сходятся со своим итогом: «{paragraph}»\nОкруглите сумму строки в банке вопросов, например round(количество * цена, 2), и складывайте округлённые."
    en: "the sums {tag} are printed rounded to kopecks, and do not add up to their total: “{paragraph}”\nRound a row's sum in the bank, as in round(quantity * price, 2), and add up the rounded ones."
  - id: draft.undecidable
    ru: "условие {tag} не вычисляется при этих ответах\nПроверьте, нет ли в нём деления на ноль или даты вне календаря."
    en: "the condition {tag} cannot be evaluated for these answers\nLook for a division by zero, or a date outside the calendar."
  - id: draft.undecidable-when
    ru: "условие документа `{name}` не вычисляется при этих ответах\nПроверьте, нет ли в нём деления на ноль или даты вне календаря."
    en: "the condition of the document `{name}` cannot be evaluated for these answers\nLook for a division by zero, or a date outside the calendar."
  - id: draft.no-document
    ru: "документ `{name}` при этих ответах не нужен: его условие не выполнено"
    en: "these answers do not call for the document `{name}`: its condition does not hold"

  # Файл шаблона
  - id: draft.not-word
    ru: "это не документ Word\nОткройте файл в Word или LibreOffice и сохраните как «Документ Word (.docx)»."
    en: "this is not a Word document\nOpen it in Word or LibreOffice, and save it as “Word Document (.docx)”."
  - id: draft.old-format
    ru: "это файл старого формата Word (.doc)\nОткройте его и сохраните как «Документ Word (.docx)»; переименовать недостаточно."
    en: "this is Word's old format (.doc)\nOpen it and save it as “Word Document (.docx)”; a new name is not enough."
  - id: draft.protected
    ru: "файл защищён паролем\nСнимите пароль (Файл → Сведения → Защита документа) и сохраните его снова."
    en: "the file is protected by a password\nRemove it (File, Info, Protect Document) and save the file again."
  - id: draft.damaged
    ru: "файл Word повреждён или обрезан\nСкопируйте его заново или откройте в Word и сохраните ещё раз."
    en: "the Word file is damaged or cut short\nCopy it again, or open it in Word and save it once more."
  - id: draft.macros
    ru: "это документ с макросами\nСохраните его как обычный «Документ Word (.docx)»."
    en: "this is a document with macros\nSave it as a plain “Word Document (.docx)”."
  - id: draft.strict
    ru: "файл записан в необычной разновидности формата, например «Строгий Open XML»\nСохраните его как обычный «Документ Word (.docx)»."
    en: "the file is in an unusual kind of the format, such as Strict Open XML\nSave it as a plain “Word Document (.docx)”."
  - id: draft.too-big
    ru: "в распакованном виде файл больше предела {limit} MB\nУменьшите рисунки или разделите документ."
    en: "the file unpacks to more than the limit of {limit} MB\nMake its pictures smaller, or split the document."
  - id: draft.overgrown
    ru: "документ вырос бы больше предела {limit} MB\nСократите то, что повторяется в {% for %}."
    en: "the document would grow past the limit of {limit} MB\nShorten what a {% for %} repeats."
  - id: draft.endless
    ru: "повторов в документе больше предела {limit}\nПроверьте вложенные {% for %}."
    en: "the document repeats more than the limit of {limit} times\nCheck the {% for %} loops that lie inside one another."
  - id: draft.tracked
    ru: "в шаблоне остались непринятые исправления, первое в абзаце «{paragraph}»\nПримите или отклоните их все в Word: Рецензирование → Принять."
    en: "the template has tracked changes, the first in the paragraph “{paragraph}”\nAccept or reject them all in Word: Review, Accept."

  # Метки
  - id: draft.unclosed
    ru: "у скобки {tag} нет пары в абзаце «{paragraph}»\nМетка начинается и кончается в одном абзаце. Сами скобки пишутся так: {_{ и }_}."
    en: "the bracket {tag} has no partner in the paragraph “{paragraph}”\nA tag starts and ends in one paragraph. The brackets themselves are written {_{ and }_}."
  - id: draft.statement
    ru: "в метке {tag} не может быть слова `{name}`\nЗначение печатают в двойных фигурных скобках, а вычисляют в разделе `derived` банка."
    en: "the tag {tag} cannot have the word `{name}`\nPrint a value in double braces, and compute one under `derived` in the bank."
  - id: draft.look-alike
    ru: "в метке {tag} русская буква «{letters}» стоит вместо такой же на вид латинской\nНаберите её в английской раскладке или скопируйте в шаблон эту метку: {right}"
    en: "the tag {tag} has the Cyrillic letter “{letters}” in place of the Latin one that looks the same\nType it with the English keyboard layout, or copy this tag into the template: {right}"
  - id: draft.bare
    ru: "в метке {tag} после `{name}` ничего не пишется\nЕщё одно условие задаёт `elif`."
    en: "nothing may follow `{name}` in the tag {tag}\nA further condition is given by `elif`."
  - id: draft.unended
    ru: "метка {tag} не закрыта\nПоставьте `{name}` там, где кончается её текст."
    en: "the tag {tag} is never closed\nPut `{name}` where its text ends."
  - id: draft.unopened
    ru: "метке {tag} нечего продолжать или закрывать\nУдалите её или поставьте выше `if` или `for`."
    en: "the tag {tag} has nothing to continue or close\nDelete it, or put an `if` or a `for` above it."
  - id: draft.crossed
    ru: "метка {tag} не подходит к открытой выше {first}\nСначала закройте ту; `else` у неё может быть один, и последним."
    en: "the tag {tag} does not go with {first}, which is open above it\nClose that one first; it may have one `else`, as its last branch."
  - id: draft.astride
    ru: "метки {first} и {tag} стоят в разных ячейках, надписях или ссылках\nПоставьте их рядом. Для строк таблицы пишите {%tr … %}, для ячеек — {%tc … %}."
    en: "the tags {first} and {tag} are in different cells, text boxes or links\nPut them side by side. Write {%tr … %} for a table's rows, and {%tc … %} for its cells."
  - id: draft.amid-p
    ru: "метка {tag} управляет целыми абзацами, а стоит посреди текста: «{paragraph}»\nВынесите её в отдельный абзац или уберите букву p у неё и у парной метки."
    en: "the tag {tag} governs whole paragraphs, but stands amid text: “{paragraph}”\nGive it a paragraph of its own, or take the p out of it and its partner."
  - id: draft.amid-tr
    ru: "метка {tag} управляет строками таблицы, а стоит посреди строки\nВынесите её в отдельную строку."
    en: "the tag {tag} governs a table's rows, but stands amid one\nGive it a row of its own."
  - id: draft.amid-tc
    ru: "метка {tag} управляет ячейками, а стоит посреди ячейки\nВынесите её в отдельную ячейку."
    en: "the tag {tag} governs cells, but stands amid one\nGive it a cell of its own."
  - id: draft.no-table
    ru: "метка {tag} работает только в таблице\nДля абзацев пишите {%p … %}."
    en: "the tag {tag} works only in a table\nWrite {%p … %} for paragraphs."
  - id: draft.no-loop
    ru: "метка {tag} объединяет повторы ячейки, а повтора вокруг нет\nПоставьте её внутрь `for`."
    en: "the tag {tag} merges the repeats of a cell, and nothing repeats here\nPut it inside a `for`."
  - id: draft.whole-cell
    ru: "метка {tag} действует на всю ячейку\nОна ставится один раз, вне условий и повторов этой ячейки, и не в ячейке с вложенной таблицей."
    en: "the tag {tag} is for its whole cell\nIt stands once, outside the cell's own conditions and loops, and not in a cell that holds a table."
  - id: draft.loop
    ru: "не удалось прочитать повтор {tag}\nОн пишется так: for p in schedule."
    en: "the loop {tag} cannot be read\nIt is written like this: for p in schedule."
  - id: draft.not-list
    ru: "`{name}` — не список\nПовторять можно по разделу с `forEach` или по ответу с несколькими вариантами."
    en: "`{name}` is not a list\nA loop goes over a section with `forEach`, or over an answer with several choices."
  - id: draft.loop-twice
    ru: "повтор по `{name}` стоит внутри повтора по тем же строкам\nЗакройте внешний меткой `endfor`."
    en: "the loop over `{name}` lies inside a loop over the same rows\nClose the outer one with `endfor`."
  - id: draft.loop-else
    ru: "у повтора с условием не может быть {tag}\nПеренесите условие внутрь повтора."
    en: "a loop with a condition cannot have {tag}\nMove the condition inside the loop."
  - id: draft.whole-row
    ru: "`{name}` — целая строка, а не значение\nДопишите после точки имя вопроса."
    en: "`{name}` is a whole row, not a value\nAdd a dot and a question's id."
  - {id: draft.filter, ru: "нет фильтра `{name}`", en: "there is no filter `{name}`"}
  - id: draft.arguments
    ru: "фильтру `{name}` передано не то\nНапример: {example}"
    en: "the filter `{name}` cannot take these arguments\nFor example: {example}"
  - id: draft.needs-number
    ru: "фильтру `{name}` в {tag} нужно одно число\nЗадайте вопросу `valueType`: money, number, integer или percent."
    en: "the filter `{name}` in {tag} needs one number\nGive the question a `valueType`: money, number, integer or percent."
  - id: draft.needs-date
    ru: "фильтру `{name}` в {tag} нужна одна дата\nЗадайте вопросу `valueType: date`."
    en: "the filter `{name}` in {tag} needs one date\nGive the question `valueType: date`."
  - id: draft.no-bookmark
    ru: "ссылка «{tag}» ведёт на пункт, которого в шаблоне нет: «{paragraph}»\nУдалите её и вставьте заново: Ссылки → Перекрёстная ссылка."
    en: "the reference “{tag}” is to a clause that the template does not have: “{paragraph}”\nDelete it and insert it again: References, Cross-reference."
