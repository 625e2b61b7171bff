# yaml-language-server: $schema=../../schemas/messages.schema.json
#
# Слова команды prove. claim — что утверждается, refuted — что с этим не так, doubt — почему не доказано.
kind: messages
messages:
  - id: prove.claim.all
    ru: "Утверждения о банке верны."
    en: "The claims about the bank hold."
  - id: prove.claim.unfound
    ru: "Утверждения always из всех файлов примеров верны."
    en: "The `always` claims of all examples files hold."
  - id: prove.doubt.unfound
    ru: "Рабочая папка слишком велика, и не все файлы в ней просмотрены. Назовите файл примеров в --claims."
    en: "The working folder is too large, and not all of it was searched. Name the examples file with --claims."
  - id: prove.claim.question
    ru: "Вопрос {name} может быть задан."
    en: "Question {name} can apply."
  - id: prove.refuted.question
    ru: |-
      Вопрос {name} не будет задан никогда.
      Ни при каких допустимых ответах не выполняется: {condition}
      Сверьте это с условиями и границами вопросов, от которых он зависит, или удалите вопрос.
    en: |-
      Question {name} can never apply.
      No valid answers meet: {condition}
      Compare that with the conditions and bounds of the questions that it reads, or remove the question.
  - id: prove.claim.level-rule
    ru: "Правило уровня № {number} вопроса {name} может сработать."
    en: "Level rule {number} of question {name} can apply."
  - id: prove.refuted.level-rule
    ru: |-
      Правило уровня № {number} вопроса {name} не сработает никогда.
      Когда вопрос задаётся, либо неверно условие {condition}, либо раньше срабатывает правило выше.
    en: |-
      Level rule {number} of question {name} can never apply.
      Whenever the question applies, either {condition} is not true or an earlier rule wins.
  - id: prove.claim.constraint
    ru: "Проверка {name} может понадобиться."
    en: "Constraint {name} can apply."
  - id: prove.refuted.constraint
    ru: |-
      Проверка {name} не выполняется никогда.
      Ни при каких допустимых ответах не верно её условие: {condition}
    en: |-
      Constraint {name} can never apply.
      No valid answers meet its condition: {condition}
  - id: prove.claim.kept
    ru: "Проверку {name} можно пройти."
    en: "Constraint {name} can be kept."
  - id: prove.refuted.kept
    ru: |-
      Проверку {name} пройти нельзя.
      Когда она действует, ни при каких ответах не верно: {condition}
    en: |-
      Constraint {name} can never be kept.
      Where it applies, no answers meet: {condition}
  - id: prove.claim.broken
    ru: "Проверку {name} можно нарушить."
    en: "Constraint {name} can be broken."
  - id: prove.refuted.broken
    ru: |-
      Проверка {name} ничего не проверяет: нарушить её нельзя.
      Когда она действует, ни при каких ответах не ложно: {condition}
      Возможно, то же требует schema вопроса или один из вопросов в этом случае не задаётся.
    en: |-
      Constraint {name} checks nothing: it can never be broken.
      Where it applies, no answers make this false: {condition}
      A question's schema may ask for the same, or one of the questions may not apply there.
  - id: prove.claim.generates
    ru: "Есть ответы, по которым можно составить договор."
    en: "Some answers give a contract."
  - id: prove.refuted.generates
    ru: |-
      Договор нельзя составить ни при каких ответах.
      {cause}
    en: |-
      No answers give a contract.
      {cause}
  - id: prove.claim.option
    ru: "Ответ «{option}» на {name} не ведёт в ловушку."
    en: "The answer “{option}” to {name} is no trap."
  - id: prove.refuted.option
    ru: |-
      Ловушка: после ответа «{option}» на {name} договор составить нельзя.
      {cause}
      Если так и задумано, запретите этот ответ проверкой с severity: fatal — человек получит отказ, а не вопросы без конца.
    en: |-
      A trap: with the answer “{option}” to {name} no contract can be drawn.
      {cause}
      If that is meant, rule the answer out by a constraint with severity: fatal, so that the person is refused and not asked for ever.
  - id: prove.closed.constraints
    ru:
      one: "Путь закрывает проверка {names}."
      few: "Путь закрывают проверки, которые нельзя пройти вместе: {names}."
      many: "Путь закрывают проверки, которые нельзя пройти вместе: {names}."
    en:
      one: "The way is closed by constraint {names}."
      other: "The way is closed by constraints that cannot be kept together: {names}."
  - id: prove.closed.invalid
    ru: "Этот вариант не принимает schema самого вопроса."
    en: "The question's own schema refuses this option."
  - id: prove.closed.rules
    ru: "Проверки ни при чём: у ключевого вопроса нет допустимого ответа, условие не вычисляется или договор не выпускает правило остановки."
    en: "No constraint is to blame: a key question has no valid answer, a condition fails, or the stop table lets no contract out."
  - id: prove.on-purpose
    ru: "Его намеренно исключает проверка {name}."
    en: "Constraint {name} rules it out on purpose."
  - id: prove.claim.not-early
    ru: "Строка {name} правила остановки не выпускает договор раньше времени."
    en: "Stop row {name} never lets a contract out early."
  - id: prove.refuted.not-early
    ru: |-
      Строка {name} правила остановки выпускает договор раньше времени.
      Остаётся без ответа или с замечанием: {gaps}
      Поставьте её ниже строк, которые требуют ключевых ответов и исправлений.
    en: |-
      Stop row {name} lets a contract out too early.
      Still unanswered or faulty: {gaps}
      Put it below the rows that ask for key answers and for mending.
  - id: prove.claim.complete
    ru: "В таблице {table} всегда находится подходящая строка."
    en: "The {table} table always has a matching row."
  - id: prove.refuted.complete
    ru: |-
      В таблице {table} может не найтись подходящей строки.
      Добавьте в конец строку без when.
    en: |-
      The {table} table may have no matching row.
      End it with a row that has no when.
  - id: prove.claim.row
    ru: "Строка {name} таблицы {table} может сработать."
    en: "Row {name} of the {table} table can be reached."
  - id: prove.refuted.row
    ru: |-
      Строка {name} таблицы {table} не сработает никогда.
      Либо неверно её условие {condition}, либо раньше срабатывает строка выше, либо ей нечего предложить.
    en: |-
      Row {name} of the {table} table is never reached.
      Either its condition {condition} is not true, or an earlier row wins, or it has nothing to offer.
  - id: prove.claim.bands
    ru: "Таблица readiness покрывает всё от 0 до 100."
    en: "The readiness table covers 0 to 100."
  - id: prove.refuted.bands
    ru: |-
      Таблица readiness не даёт ответа для {percent} %.
      Закройте промежуток или добавьте в конец строку без when.
    en: |-
      The readiness table has no answer for {percent}%.
      Close the gap, or end it with a row that has no when.
  - id: prove.claim.all-sound
    ru: "Условия вопросов, проверок и вычисляемых значений всегда вычисляются."
    en: "No condition of a question, a constraint or a derived value can fail."
  - id: prove.claim.sound
    ru: "Условие в {name} всегда вычисляется{dates}."
    en: "The condition in {name} cannot fail{dates}."
  - id: prove.usual-days
    ru: " (для дат с {first} по {last} год)"
    en: " (for dates from {first} to {last})"
  - id: prove.covered-days
    ru: " (для дат, которые есть в производственном календаре)"
    en: " (for dates that the production calendar covers)"
  - id: prove.past-calendar
    ru: "Для дат после {year} года оно не вычисляется: добавляйте годы в календарь заранее."
    en: "It does fail for a date after {year}: add years to the calendar in good time."
  - id: prove.refuted.sound
    ru: |-
      Условие в {name} может не вычислиться, и опрос остановится (а предупреждение останется непроверенным).
      Обычно это деление на ноль или дата за пределами календаря. Ограничьте ответ в schema или проверьте его через if.
    en: |-
      The condition in {name} can fail, which stops the interview or leaves a warning unchecked.
      That is mostly a division by zero, or a date past the calendar. Bound the answer in its schema, or guard it with if.
  - id: prove.claim.rows
    ru: "Число строк в {name} всегда целое и не меньше нуля."
    en: "The number of rows of {name} is always whole and not negative."
  - id: prove.refuted.rows
    ru: |-
      Число строк в {name} может оказаться дробным или отрицательным.
      Ограничьте ответы, из которых оно получается.
    en: |-
      The number of rows of {name} can be a fraction or negative.
      Bound the answers that it comes from.
  - id: prove.claim.someone-to-ask
    ru: "Когда нарушена проверка {name}, есть что переспросить."
    en: "When constraint {name} is broken, there is a question to ask."
  - id: prove.refuted.someone-to-ask
    ru: |-
      Проверка {name} может быть нарушена, когда переспросить нечего.
      Назовите вопрос в ask или добавьте ей when.
    en: |-
      Constraint {name} can be broken with no question to ask.
      Name one in ask, or give it a when.
  - id: prove.claim.row-sound
    ru: "Условие строки {name} таблицы {table} всегда вычисляется."
    en: "The condition of row {name} of the {table} table cannot fail."
  - id: prove.refuted.row-sound
    ru: |-
      Условие строки {name} таблицы {table} может не вычислиться.
      Обычно это деление на ноль: {condition}
    en: |-
      The condition of row {name} of the {table} table can fail.
      That is mostly a division by zero: {condition}
  - id: prove.claim.document
    ru: "В документе {name} не бывает пропусков."
    en: "Document {name} never has a blank."
  - id: prove.claim.blank
    ru: "В документе {name} всегда есть чем заполнить {tag}."
    en: "Document {name} always has something to print for {tag}."
  - id: prove.refuted.blank
    ru: |-
      Документ {name} может не сформироваться: ответов достаточно, а для {tag} нет значения.
      {file}, абзац: «{paragraph}»
      Поставьте это место под условие if, добавьте фильтр default или сделайте вопрос ключевым.
    en: |-
      Document {name} can stop on a blank: the answers are enough, yet {tag} has no value.
      {file}, the paragraph: “{paragraph}”
      Put the place under an if, add the default filter, or make the question a must.
  - id: prove.claim.tag-sound
    ru: "В документе {name} условие {tag} всегда вычисляется."
    en: "In document {name}, the condition {tag} cannot fail."
  - id: prove.refuted.tag-sound
    ru: |-
      Документ {name} может не сформироваться: условие {tag} не вычисляется.
      {file}, абзац: «{paragraph}»
      Обычно это деление на ноль. Ограничьте ответ в schema или проверьте его раньше.
    en: |-
      Document {name} can stop: the condition {tag} can fail.
      {file}, the paragraph: “{paragraph}”
      That is mostly a division by zero. Bound the answer in its schema, or test it first.
  - id: prove.claim.reference
    ru: "В документе {name} ссылка {tag} всегда ведёт на пункт, который в нём есть."
    en: "In document {name}, the reference {tag} always names a clause that is there."
  - id: prove.refuted.reference
    ru: |-
      Документ {name} может не сформироваться: ссылка {tag} остаётся, а её пункт выпадает.
      {file}, абзац: «{paragraph}»
      Поставьте ссылку под то же условие, что и пункт.
    en: |-
      Document {name} can stop: the reference {tag} stays while its clause is dropped.
      {file}, the paragraph: “{paragraph}”
      Put the reference under the same condition as the clause.
  - id: prove.claim.always
    ru: "{name}"
    en: "{name}"
  - id: prove.refuted.always
    ru: |-
      Утверждение неверно: {name}
      Бывает, что верно {when}, но ложно или ещё не известно {then}
    en: |-
      A claim does not hold: {name}
      It can be that {when} is true while {then} is false or not yet known.
  - id: prove.claim.premise
    ru: "Условие утверждения «{name}» бывает верным."
    en: "The premise of “{name}” can be true."
  - id: prove.refuted.premise
    ru: |-
      Утверждение «{name}» ничего не гарантирует.
      Его условие не верно ни при каких ответах: {when}
    en: |-
      The claim “{name}” assures nothing.
      No answers meet its premise: {when}
  - id: prove.claim.same-verdict
    ru: "При любых ответах обе редакции одинаково решают: договор, ещё вопросы или остановка."
    en: "On any answers both versions give the same verdict: a contract, more questions or a stop."
  - id: prove.refuted.same-verdict
    ru: |-
      Правка меняет вердикт.
      Было: {old}. Стало: {new}.
    en: |-
      The rewrite flips a verdict.
      Before: {old}. After: {new}.
  - id: prove.claim.same-question
    ru: "У вопроса {name} в обеих редакциях те же состояние и уровень."
    en: "Question {name} has the same status and level in both versions."
  - id: prove.refuted.same-question
    ru: |-
      Правка меняет состояние или уровень вопроса {name}.
      Было: {old}. Стало: {new}.
    en: |-
      The rewrite changes the status or the level of question {name}.
      Before: {old}. After: {new}.
  - id: prove.claim.same-decision
    ru: "Решение о допуске в обеих редакциях одно и то же."
    en: "The gate decides the same in both versions."
  - id: prove.refuted.same-decision
    ru: |-
      Правка меняет решение о допуске.
      Было: {old}. Стало: {new}.
    en: |-
      The rewrite changes the gate's decision.
      Before: {old}. After: {new}.
  - id: prove.verdict.ready
    ru: "договор составить можно"
    en: "a contract can be drawn"
  - id: prove.verdict.ask
    ru: "нужны ещё ответы"
    en: "more answers are needed"
  - id: prove.verdict.stop
    ru: "остановка"
    en: "a stop"
  - id: prove.verdict.error
    ru: "ошибка вместо решения"
    en: "an error and no verdict"
  - id: prove.status.inapplicable
    ru: "не задаётся"
    en: "it does not apply"
  - id: prove.status.skipped
    ru: "пропущен ({level})"
    en: "skipped ({level})"
  - id: prove.status.undecided
    ru: "ждёт других ответов ({level})"
    en: "waiting for other answers ({level})"
  - id: prove.status.invalid
    ru: "ответ неверен ({level})"
    en: "invalid ({level})"
  - id: prove.status.open
    ru: "без ответа ({level})"
    en: "open ({level})"
  - id: prove.status.answered
    ru: "отвечен ({level})"
    en: "answered ({level})"
  - id: prove.group.same-question
    ru: "Состояние и уровень вопросов не изменились"
    en: "Questions keep their status and level"
  - id: prove.written
    ru: "Записано в {file}."
    en: "Written to {file}."
  - id: prove.nothing-to-cover
    ru: "Новые примеры не нужны."
    en: "No new example is needed."
  - id: prove.verdict.ADMITTED
    ru: "допуск (ADMITTED)"
    en: "ADMITTED"
  - id: prove.verdict.RETURN_WITH_CONDITIONS
    ru: "возврат на уточнение (RETURN_WITH_CONDITIONS)"
    en: "RETURN_WITH_CONDITIONS"
  - id: prove.verdict.HARD_FAIL
    ru: "отказ (HARD_FAIL)"
    en: "HARD_FAIL"
  - id: prove.doubt.time
    ru: "Не хватило времени. Дайте больше через --timeout. Труднее всего даются произведения и частные двух ответов."
    en: "The time limit was reached. Give more with --timeout. Products and quotients of two answers are the hardest."
  - id: prove.doubt.rows
    ru: "Ответ зависит от списков, в которых больше строк, чем разобрано. Ограничьте их число: `maxRows` у списка или `schema: {maximum: …}` у вопроса, который назван в `rows`."
    en: "It depends on lists with more rows than were spelt out. Bound their number: `maxRows` on the list, or `schema: {maximum: …}` on the question that `rows` names."
  - id: prove.doubt.text
    ru: "Ответ зависит от свободного текста или шаблона (pattern), а среди опробованных текстов подходящего нет."
    en: "It depends on free text or a pattern, and none of the texts that were tried settles it."
  - id: prove.doubt.list
    ru: "Ответ зависит от списка произвольной длины или от порядка в нём."
    en: "It depends on a list of any length, or on its order."
  - id: prove.doubt.types
    ru: "Один путь читают вопросы разных типов, а среди опробованных значений подходящего нет."
    en: "Questions of different types read one path, and none of the values that were tried settles it."
  - id: prove.doubt.spelling
    ru: "Так бывает, только если один ответ записан дважды и по-разному; такие записи не строятся."
    en: "It needs an answer that is stored twice with different values, and no such context is built."
  - id: prove.doubt.number
    ru: "Нашлось только число, которое не записать десятичной дробью, например треть."
    en: "Only a number that has no decimal form, such as a third, was found."
  - id: prove.doubt.context-schema
    ru: "Ответ зависит от contextSchema, которая разбирается не полностью."
    en: "It depends on contextSchema, which is encoded only in part."
  - id: prove.doubt.guess
    ru: "Ответ зависит от шаблона (pattern), ключа schema или функции, которые разбираются не полностью."
    en: "It depends on a pattern, a schema keyword or a function that is encoded only in part."
  - id: prove.doubt.calendar
    ru: "Ответ зависит от рабочих дней в году, которого нет в производственном календаре. Добавьте этот год в rules/."
    en: "It depends on working days in a year that the production calendar lacks. Add that year in rules/."
  - id: prove.doubt.extra
    ru: "Шаблон не прочитан: {cause}"
    en: "The template was not read: {cause}"
  - id: prove.group.documents
    ru: "В документах не бывает пропусков"
    en: "Documents have no blank"
  - id: prove.group.question
    ru: "Вопросы могут быть заданы"
    en: "Questions can apply"
  - id: prove.group.level-rule
    ru: "Правила уровня могут сработать"
    en: "Level rules can apply"
  - id: prove.group.constraints
    ru: "Проверки действуют, их можно и пройти, и нарушить"
    en: "Constraints can apply, be kept and be broken"
  - id: prove.group.option
    ru: "Варианты ответа не ведут в ловушку"
    en: "Options are no traps"
  - id: prove.group.not-early
    ru: "Строки правила остановки не выпускают договор раньше времени"
    en: "Stop rows let no contract out early"
  - id: prove.group.complete
    ru: "В таблицах всегда находится строка"
    en: "Tables always have a matching row"
  - id: prove.group.row
    ru: "Ваши строки таблиц могут сработать"
    en: "Your table rows can be reached"
  - id: prove.group.sound
    ru: "Условия всегда вычисляются"
    en: "Conditions cannot fail"
  - id: prove.share
    ru: "{count} из {total}"
    en: "{count} of {total}"
  - id: prove.not-proved
    ru: "Не доказано: {claim}"
    en: "Not proved: {claim}"
  - id: prove.summary
    ru: "Доказано: {proved}. Опровергнуто: {refuted}. Не доказано: {unproved}."
    en: "Proved: {proved}. Refuted: {refuted}. Not proved: {unproved}."
  - id: prove.example
    ru: "Например, при таких ответах:"
    en: "For example, with these answers:"
  - id: prove.example-with-choice
    ru: "Например, при таких ответах и --choice {choice}:"
    en: "For example, with these answers and --choice {choice}:"
  - id: prove.why
    ru: "Разбор: {headline}"
    en: "Why: {headline}"
  - id: prove.why-old
    ru: "До правки: {headline}"
    en: "Before: {headline}"
  - id: prove.why-new
    ru: "После правки: {headline}"
    en: "After: {headline}"
  - id: prove.example-name
    ru: "случай {number}"
    en: "case {number}"
  - id: prove.example-description
    ru: "Подобран командой prove; ожидания записаны по нынешнему банку. Впервые проверяет: {points}"
    en: "Made by prove; it expects what the bank gives today. It is the first to cover: {points}"
  - id: prove.covered
    ru: "Примеров: {count}. Условий проверено в обе стороны: {covered} из {total}."
    en: "Examples: {count}. Conditions covered both ways: {covered} of {total}."
  - id: prove.uncovered.true
    ru: "{name}: нет примера, где верно {condition}."
    en: "{name}: no example makes {condition} true."
  - id: prove.uncovered.false
    ru: "{name}: нет примера, где ложно {condition}."
    en: "{name}: no example makes {condition} false."
  - id: prove.uncovered.impossible
    ru: "Таких ответов не существует."
    en: "No answers can."
  - id: prove.doubt.escalation
    ru: "Эскалация зависит от хода диалога; такие примеры пишутся вручную."
    en: "Escalation depends on the course of a dialogue; such examples are written by hand."
