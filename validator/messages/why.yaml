# yaml-language-server: $schema=../../schemas/messages.schema.json
#
# Слова команды why.
kind: messages
messages:
  # Заголовки
  - id: why.head.question
    ru: "{question} ({name}): {status}"
    en: "{question} ({name}): {status}"
  - id: why.head.repeated
    ru: "Вопрос {name} повторяется по строкам; строк: {count}"
    en: "The question {name} is repeated for each row; rows: {count}"
  - id: why.head.broken
    ru: "Ограничение {name} нарушено ({severity})"
    en: "The constraint {name} is broken ({severity})"
  - id: why.head.unbroken
    ru: "Ограничение {name} не нарушено"
    en: "The constraint {name} is not broken"
  - id: why.head.name
    ru: "Значение {name}"
    en: "The value of {name}"
  - id: why.status.answered
    ru: "ответ принят"
    en: "answered"
  - id: why.status.open
    ru: "ответа нет"
    en: "not answered"
  - id: why.status.invalid
    ru: "ответ не принят"
    en: "the answer is not accepted"
  - id: why.status.undecided
    ru: "пока неясно, нужен ли вопрос"
    en: "it is not yet known whether it applies"
  - id: why.status.inapplicable
    ru: "вопрос не задаётся"
    en: "does not apply"
  - id: why.status.skipped
    ru: "вопрос пропущен"
    en: "skipped"

  # Решение
  - id: why.stop
    ru: "Решила строка {name} правила остановки. {description}"
    en: "The stop rule's row {name} decided. {description}"
  - id: why.row.true
    ru: "Её условие выполнено: {condition}"
    en: "Its condition holds: {condition}"
  - id: why.row.unknown
    ru: "Её условие пока нельзя проверить: {condition}"
    en: "Its condition cannot be settled yet: {condition}"
  - id: why.blocks
    ru: "Что мешает:"
    en: "What blocks:"
  - id: why.may-block
    ru: "Что ещё может понадобиться:"
    en: "What may yet be needed:"
  - id: why.warnings
    ru: "Предупреждения:"
    en: "Warnings:"
  - id: why.next
    ru: "Сейчас спрашиваем:"
    en: "Asked now:"
  - id: why.finding
    ru: "{message} ({name})"
    en: "{message} ({name})"
  - id: why.question
    ru: "{question} ({name})"
    en: "{question} ({name})"
  - id: why.waits
    ru: "{question} ({name}): зависит от ответа на {other}"
    en: "{question} ({name}): depends on the answer to {other}"
  - id: why.needed-for
    ru: "От ответа зависит вопрос «{question}» ({name})"
    en: "“{question}” ({name}) waits on this answer"
  - id: why.readiness
    ru: "Готовность {percent} %, зона {band}"
    en: "Readiness is {percent}%, in the band {band}"
  - id: why.source
    ru: "Основание: {source}"
    en: "Legal source: {source}"

  # Один вопрос
  - id: why.answer.read
    ru: "Ответ прочитан как {value}; путь {path}"
    en: "The answer is read as {value}, at {path}"
  - id: why.answer.blank
    ru: "«{value}» ответом не считается; путь {path}"
    en: "“{value}” does not count as an answer, at {path}"
  - id: why.answer.empty
    ru: "По пути {path} ничего нет"
    en: "Nothing is at {path}"
  - id: why.answer.skipped
    ru: "Человек его пропустил, и уровень вопроса это позволяет"
    en: "The person passed it over, as its level allows"
  - id: why.turn.hard
    ru: "Его задают сейчас: без ответа договор не составить"
    en: "It is asked now: no contract is drawn until it is answered"
  - id: why.turn.soft
    ru: "Его предлагают сейчас, но договор можно составить и так"
    en: "It is offered now, though a contract can be drawn without it"
  - id: why.turn.waits
    ru: "Сначала нужен ответ на «{other_question}» ({other})"
    en: "It waits on “{other_question}” ({other})"
  - id: why.turn.later
    ru: "Его очередь не пришла; сейчас спрашиваем: {names}"
    en: "Its turn has not come; asked now: {names}"
  - id: why.turn.over
    ru: "Его не задают: опрос окончен"
    en: "It is not asked: the interview is over"
  - id: why.turn.never
    ru: "Вопросы этого уровня правило остановки не задаёт, но ответ будет учтён"
    en: "The stop rule asks no question of this level, but an answer would count"
  - id: why.always
    ru: "Вопрос действует всегда: условия у него нет"
    en: "It always applies: it has no condition"
  - id: why.when.true
    ru: "Условие вопроса выполнено: {condition}"
    en: "Its condition holds: {condition}"
  - id: why.when.false
    ru: "Условие вопроса не выполнено: {condition}"
    en: "Its condition does not hold: {condition}"
  - id: why.when.unknown
    ru: "Условие вопроса пока нельзя проверить: {condition}"
    en: "Its condition cannot be settled yet: {condition}"
  - id: why.when.failed
    ru: "Условие вопроса нельзя вычислить: {condition}"
    en: "Its condition cannot be evaluated: {condition}"
  - id: why.depends.met
    ru: "На вопросы из dependsOn ответы есть"
    en: "The questions in dependsOn are answered"
  - id: why.depends.unmet
    ru: "Не на все вопросы из dependsOn есть ответ"
    en: "Not every question in dependsOn is answered"
  - id: why.rows.given
    ru: "Строки списка {name} передаёт программа"
    en: "The host gives the rows of {name}"
  - id: why.rows.counted
    ru: "Число строк списка {name} задаёт {condition}: {value}"
    en: "The number of rows of {name} is {condition}: {value}"
  - id: why.level.blocks
    ru: "Уровень {level}: без ответа договор не составить"
    en: "Level {level}: no contract is drawn without an answer"
  - id: why.level.free
    ru: "Уровень {level}: можно не отвечать"
    en: "Level {level}: it may go unanswered"
  - id: why.level.unsure
    ru: "Уровень пока неясен; до тех пор он считается {level}"
    en: "Its level is not settled; until it is, it counts as {level}"
  - id: why.level-rule.true
    ru: "Уровень {level} назначен, так как {condition}"
    en: "It is {level}, because {condition}"
  - id: why.level-rule.false
    ru: "Уровень {level} не назначен; для этого нужно {condition}"
    en: "It is not made {level}; that needs {condition}"
  - id: why.level-rule.unknown
    ru: "Уровень станет {level}, если {condition}"
    en: "It will be {level} if {condition}"
  - id: why.level-rule.failed
    ru: "Условие уровня {level} нельзя вычислить: {condition}"
    en: "The condition for {level} cannot be evaluated: {condition}"

  # Ограничения
  - id: why.applies.true
    ru: "Ограничение действует, так как {condition}"
    en: "The constraint applies, because {condition}"
  - id: why.applies.false
    ru: "Ограничение не действует; для этого нужно {condition}"
    en: "The constraint does not apply; that needs {condition}"
  - id: why.applies.unknown
    ru: "Ограничение будет действовать, если {condition}"
    en: "The constraint will apply if {condition}"
  - id: why.applies.failed
    ru: "Условие ограничения нельзя вычислить: {condition}"
    en: "The constraint's condition cannot be evaluated: {condition}"
  - id: why.assert.true
    ru: "Требование выполнено: {condition}"
    en: "The requirement is met: {condition}"
  - id: why.assert.false
    ru: "Требование не выполнено: {condition}"
    en: "The requirement is not met: {condition}"
  - id: why.assert.unknown
    ru: "Требование нельзя проверить без ответов: {condition}"
    en: "The requirement cannot be tested without answers: {condition}"
  - id: why.assert.failed
    ru: "Требование нельзя вычислить: {condition}"
    en: "The requirement cannot be evaluated: {condition}"
  - id: why.assert.waits
    ru: "Нарушением это пока не считается: сначала нужны верные ответы на вопросы, которые оно читает"
    en: "That does not count yet: the questions that it reads must first be validly answered"

  # Части условия и значения
  - id: why.clause.true
    ru: "Верно: {clause}"
    en: "True: {clause}"
  - id: why.clause.false
    ru: "Неверно: {clause}"
    en: "False: {clause}"
  - id: why.clause.unknown
    ru: "Неизвестно: {clause}"
    en: "Unknown: {clause}"
  - id: why.clause.failed
    ru: "Не вычисляется: {clause}"
    en: "Cannot be evaluated: {clause}"
  - id: why.value.answer
    ru: "{name} = {value} — ответ на «{question}»"
    en: "{name} = {value}, the answer to “{question}”"
  - id: why.value.none
    ru: "{name} («{question}»): {status}"
    en: "{name} (“{question}”): {status}"
  - id: why.value.rows
    ru: "{name} по всем строкам: {value}"
    en: "{name} over all rows: {value}"
  - id: why.value.derived
    ru: "{name} = {value} — по формуле {condition}"
    en: "{name} = {value}, from {condition}"
  - id: why.value.constant
    ru: "{name} = {value} — константа"
    en: "{name} = {value}, a constant"
  - id: why.value.undated
    ru: "У константы {name} нет значения на этот день"
    en: "The constant {name} has no value on this day"
  - id: why.value.input
    ru: "{name} = {value} — входной параметр"
    en: "{name} = {value}, an input"
  - id: why.value.computed
    ru: "{expression} = {value}"
    en: "{expression} = {value}"
  - id: why.value.plain
    ru: "{name} = {value}"
    en: "{name} = {value}"
  - id: why.state.unknown
    ru: "(пока неизвестно)"
    en: "(not known yet)"
  - id: why.state.absent
    ru: "(значения нет)"
    en: "(no value)"
  - id: why.state.skipped
    ru: "(пропущено)"
    en: "(skipped)"
  - id: why.state.failed
    ru: "(не вычисляется)"
    en: "(cannot be evaluated)"
