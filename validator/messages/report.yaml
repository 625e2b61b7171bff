# yaml-language-server: $schema=../../schemas/messages.schema.json
#
# Слова отчёта. Любое сообщение можно изменить по id: в своём файле `kind: messages` или в `override.messages`.
# one, few, many — формы для 1, 2 и 5; их выбирает {count}.
kind: messages
messages:
  # Состояние, кнопка и предложение уточнить
  - id: report.status.hard
    ru: "Для договора не хватает данных"
    en: "More answers are needed for the contract"
  - id: report.status.mend
    ru: "Ответы нужно исправить"
    en: "Some answers need mending"
  - id: report.status.soft
    ru: "Ключевые параметры собраны"
    en: "The key terms are collected"
  - id: report.status.generateContract
    ru: "Можно формировать договор"
    en: "The contract can be generated"
  - id: report.status.stop
    ru: "Договор сформировать нельзя"
    en: "The contract cannot be generated"
  - id: report.status.fatal
    ru: "С такими условиями договор сформировать нельзя"
    en: "No contract can be generated on these terms"
  - id: report.status.error
    ru: "Проверка остановлена: ошибка в правилах или входных данных"
    en: "Stopped: the rules or the host's inputs are at fault"
  - id: report.generate
    ru: "Сформировать договор"
    en: "Generate the contract"
  - id: report.tooltip
    ru:
      one: "Нужно ответить ещё на {count} ключевой вопрос"
      few: "Нужно ответить ещё на {count} ключевых вопроса"
      many: "Нужно ответить ещё на {count} ключевых вопросов"
    en:
      one: "{count} more key question to answer"
      other: "{count} more key questions to answer"
  - id: report.tooltip-range
    ru:
      one: "Нужно ответить ещё на {min}–{count} ключевой вопрос"
      few: "Нужно ответить ещё на {min}–{count} ключевых вопроса"
      many: "Нужно ответить ещё на {min}–{count} ключевых вопросов"
    en: "{min}–{count} more key questions to answer"
  - id: report.continue
    ru:
      one: "Продолжить уточнение (ещё {count} вопрос)"
      few: "Продолжить уточнение (ещё {count} вопроса)"
      many: "Продолжить уточнение (ещё {count} вопросов)"
    en:
      one: "Keep going ({count} more question)"
      other: "Keep going ({count} more questions)"
  - id: report.tooltip-mend
    ru:
      one: "Нужно исправить {count} ответ"
      few: "Нужно исправить {count} ответа"
      many: "Нужно исправить {count} ответов"
    en:
      one: "{count} answer needs mending"
      other: "{count} answers need mending"
  - id: report.offer
    ru: "Ключевые данные собраны, и договор уже можно составить. Чтобы он был надёжнее, можно уточнить:\n{topics}\nЧто делаем дальше?"
    en: "The key terms are collected, and the contract can be drawn now. To make it sounder, we could also settle:\n{topics}\nWhat shall we do?"
  - id: report.topic
    ru: "– {topic}"
    en: "– {topic}"

  # Значения в текстах
  - id: report.yes
    ru: "да"
    en: "yes"
  - id: report.no
    ru: "нет"
    en: "no"
  - id: report.no-value
    ru: "…"
    en: "…"
  - id: report.hidden
    ru: "•••"
    en: "•••"
  - id: report.thousands
    ru: " "
    en: ","
  - id: report.decimal-point
    ru: ","
    en: "."
  - id: report.date
    ru: "{day}.{month}.{year}"
    en: "{year}-{month}-{day}"

  # Замечания
  - id: report.missing
    ru: "Нет ответа на вопрос «{question}»"
    en: "No answer to “{question}”"
  - id: report.invalid
    ru: "Ответ «{value}» на вопрос «{question}» не принят: {why}"
    en: "The answer “{value}” to “{question}” is not accepted: {why}"
  - id: report.unusable
    ru: "Ответ на вопрос «{question}» не принят: {why}"
    en: "The answer to “{question}” is not accepted: {why}"
  - id: report.too-many-rows
    ru:
      one: "В списке может быть не больше {count} строки: удалите лишние, начиная с той, где спрашивается «{question}»"
      few: "В списке может быть не больше {count} строк: удалите лишние, начиная с той, где спрашивается «{question}»"
      many: "В списке может быть не больше {count} строк: удалите лишние, начиная с той, где спрашивается «{question}»"
    en:
      one: "The list may have only {count} row: remove the others, from the one that asks “{question}”"
      other: "The list may have at most {count} rows: remove the others, from the one that asks “{question}”"
  - id: report.stale
    ru: "Ответ на вопрос «{question}» не учтён: этот вопрос сейчас не задаётся"
    en: "The answer to “{question}” is ignored: the question does not apply"
  - id: report.error.condition
    ru: "Условие «{name}» нельзя вычислить: деление на ноль, недопустимое число или дата, или у константы нет значения на этот день"
    en: "The condition of “{name}” cannot be evaluated: a division by zero, a number or date out of range, or a constant with no value on this day"
  - id: report.error.calendar
    ru: "Условие «{name}» нельзя вычислить: в производственном календаре нет {year} года. Добавьте этот год в файл правил `kind: calendar`"
    en: "The condition of “{name}” cannot be evaluated: the calendar does not cover {year}. Add that year in a rule file of `kind: calendar`"
  - id: report.error.rows
    ru: "Число строк списка «{name}» должно быть целым и не меньше нуля"
    en: "The number of rows of “{name}” must be whole and not negative"
  - id: report.error.input-missing
    ru: "Не передан входной параметр «{name}»"
    en: "The input “{name}” is not given"
  - id: report.error.input-invalid
    ru: "Входной параметр «{name}» не принят: {why}"
    en: "The input “{name}” is not accepted: {why}"
  - id: report.error.schema
    ru: "Значение «{name}» не соответствует схеме контекста: {why}"
    en: "The value at “{name}” breaks the context schema: {why}"
  - id: report.error.constraint
    ru: "Ограничение «{name}» нарушено, но ни один ответ не может это исправить"
    en: "The constraint “{name}” is broken, and no answer can mend it"

  # Почему значение не принято
  - id: report.fault.type
    ru: "ожидается {type}"
    en: "expected {type}"
  - id: report.fault.unavailable
    ru: "при других ваших ответах этот вариант недоступен"
    en: "this option is not available with your other answers"
  - id: report.fault.option
    ru: "такого варианта нет"
    en: "it is not one of the options"
  - id: report.fault.ambiguous
    ru: "это можно прочитать и как {first}, и как {second}"
    en: "it can be read as {first} or as {second}"
  - id: report.fault.currency
    ru: "сумма нужна в валюте {currency}"
    en: "the sum must be in {currency}"
  - id: report.fault.checksum
    ru: "контрольные цифры не сходятся"
    en: "the check digits do not match"
  - id: report.fault.hedge
    ru: "нужно одно точное значение, без оговорок и диапазонов"
    en: "one exact value is needed, with no hedge or range"
  - id: report.fault.unit
    ru: "эти единицы не удалось точно пересчитать: ожидается {type}"
    en: "these units could not be converted exactly: expected {type}"
  - id: report.fault.blank
    ru: "в нём осталось незаполненное место"
    en: "it still has a blank to fill in"
  - id: report.fault.exclusive
    ru: "один из выбранных вариантов исключает остальные"
    en: "one of the chosen options excludes the others"
  - id: report.fault.no-such-day
    ru: "такого дня нет в календаре"
    en: "the calendar has no such day"
  - id: report.fault.weekday
    ru: "эта дата приходится на другой день недели"
    en: "that date falls on another day of the week"
  - id: report.fault.zeros
    ru: "номер не может состоять из одних нулей"
    en: "the number cannot be all zeros"
  - id: report.fault.serial
    ru: "это похоже на число, которым Excel хранит дату, а нужна сама дата"
    en: "this looks like the number that Excel keeps for a date, and the date itself is needed"
  - id: report.fault.limit
    ru: "число слишком длинное или значение слишком глубоко вложено"
    en: "the number is too long, or the value is nested too deeply"
  - id: report.fault.misspelt
    ru: "в данных есть ключ «{key}», которого анкета не знает. Может быть, «{name}»?"
    en: "the data has the key “{key}”, which the bank does not know. Did you mean “{name}”?"
  - id: report.fault.clash
    ru: "он записан дважды и по-разному: «{first}» и «{second}»"
    en: "it is given twice, as “{first}” and as “{second}”"
  - id: report.schema.minimum
    ru: "значение должно быть не меньше {bound}"
    en: "it must be at least {bound}"
  - id: report.schema.maximum
    ru: "значение должно быть не больше {bound}"
    en: "it must be at most {bound}"
  - id: report.schema.exclusiveMinimum
    ru: "значение должно быть больше {bound}"
    en: "it must be above {bound}"
  - id: report.schema.exclusiveMaximum
    ru: "значение должно быть меньше {bound}"
    en: "it must be below {bound}"
  - id: report.schema.multipleOf
    ru: "значение должно быть кратно {bound}"
    en: "it must be a multiple of {bound}"
  - id: report.schema.minLength
    ru:
      one: "нужно не меньше {count} знака"
      few: "нужно не меньше {count} знаков"
      many: "нужно не меньше {count} знаков"
    en:
      one: "it needs at least {count} character"
      other: "it needs at least {count} characters"
  - id: report.schema.maxLength
    ru:
      one: "нужно не больше {count} знака"
      few: "нужно не больше {count} знаков"
      many: "нужно не больше {count} знаков"
    en:
      one: "it may have at most {count} character"
      other: "it may have at most {count} characters"
  - id: report.schema.minItems
    ru: "пунктов должно быть не меньше {bound}"
    en:
      one: "it needs at least {count} item"
      other: "it needs at least {count} items"
  - id: report.schema.maxItems
    ru: "пунктов должно быть не больше {bound}"
    en:
      one: "it may have at most {count} item"
      other: "it may have at most {count} items"
  - id: report.schema.pattern
    ru: "значение записано не в нужном формате"
    en: "it is not in the required format"
  - id: report.schema.additionalProperties
    ru: "лишние ключи: {bound}"
    en: "unexpected keys: {bound}"
  - id: report.schema.other
    ru: "значение не подходит под заданные рамки"
    en: "it is outside what is allowed"

  # Запросы уточнения: один параметр, без вариантов, советов и предположений
  - id: report.request.missing
    ru: "Укажите недостающие данные: «{question}»"
    en: "Give the missing data: “{question}”"
  - id: report.request.invalid
    ru: "Данные некорректны. Укажите заново: «{question}»"
    en: "The data is not valid. Give it again: “{question}”"
  - id: report.request.contradiction
    ru: "Данные противоречивы. Укажите заново: «{question}»"
    en: "The data is contradictory. Give it again: “{question}”"
