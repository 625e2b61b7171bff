# yaml-language-server: $schema=../../schemas/messages.schema.json
#
# Сообщения `askrules lint`. Первая строка — причина, остальные — как исправить.
# `lint.<проверка>.about` показывает `--explain`; из английского текста собирается docs/lint.md.
kind: messages
messages:
  - {id: lint.error, ru: ошибка, en: error}
  - {id: lint.warning, ru: предупреждение, en: warning}
  - id: lint.errors
    ru: {one: "{count} ошибка", few: "{count} ошибки", many: "{count} ошибок"}
    en: {one: "{count} error", other: "{count} errors"}
  - id: lint.warnings
    ru: {one: "{count} предупреждение", few: "{count} предупреждения", many: "{count} предупреждений"}
    en: {one: "{count} warning", other: "{count} warnings"}
  - {id: lint.clean, ru: замечаний нет, en: nothing found}
  - id: lint.summary
    ru:
      one: "Проверен {count} файл: {found}."
      few: "Проверено {count} файла: {found}."
      many: "Проверено {count} файлов: {found}."
    en: {one: "Checked {count} file: {found}.", other: "Checked {count} files: {found}."}
  - id: lint.see
    ru: "Что значит предупреждение и как его отключить: askrules lint --explain {name}"
    en: "What a warning means and how to silence it: askrules lint --explain {name}"
  - {id: lint.bad, ru: "Плохо:", en: "Bad:"}
  - {id: lint.good, ru: "Хорошо:", en: "Good:"}
  - id: lint.silence
    ru: "Если так и задумано, добавьте в вопрос, ограничение, раздел, строку или в начало файла:\n    lint: {ignore: [{name}]}"
    en: "If it is meant, add this to the question, constraint, section or row, or to the top of the file:\n    lint: {ignore: [{name}]}"
  - id: lint.nothing
    ru: "нечего проверять: в {paths} нет ни банков, ни правил, ни примеров\nУкажите папку проекта или создайте новый: `askrules init ПАПКА`."
    en: "nothing to check: {paths} holds no bank, rule file or examples\nName a project's folder, or start one with `askrules init DIR`."
  - id: lint.unknown-file
    ru: "это не банк, не правила, не схема и не примеры\nНачните файл с `kind: …`. Контексты проверяет `askrules validate`."
    en: "this is not a bank, a rule file, a schema or examples\nStart the file with `kind: …`. Contexts are checked by `askrules validate`."
  - id: lint.no-template
    ru: "нет файла шаблона {name}\nПуть в `template` пишется от папки банка."
    en: "there is no template at {name}\n`template` is a path from the bank's folder."
  - id: lint.stray-template
    ru: "этот шаблон не назван ни в одном банке\nДобавьте его в `documents` банка."
    en: "no bank names this template\nAdd it to a bank's `documents`."
  - id: lint.no-draft
    ru: "Шаблоны документов не проверены. Для этого установите из папки askrules: pip install \".[draft]\""
    en: "The templates were not checked. For that, install from the askrules folder: pip install \".[draft]\""
  - id: lint.error.about
    ru: "Файл не загружается.\nСообщение называет причину и способ её устранить."
    en: "The file does not load.\nThe message gives the cause and the remedy."

  # Слова, по которым request-offers-options узнаёт подсказку в запросе: через запятую, строчными, без ё.
  - id: lint.cues.advice
    ru: например, к примеру, на выбор, выберите, варианты, один из вариантов, рекомендуем, советуем, предлагаем
    en: for example, for instance, e.g, such as, choose, options, we recommend, we suggest
  - {id: lint.cues.or, ru: или|либо, en: or}

  # Вопросы
  - id: lint.no-must-question
    ru: "в банке нет обязательных вопросов: договор можно сформировать без единого ответа\nПоставьте `requiredLevel: {level}` вопросам, без которых договора нет."
    en: "the bank has no must question: a contract can be drawn from no answers at all\nPut `requiredLevel: {level}` on the questions that a contract cannot do without."
  - id: lint.no-must-question.about
    ru: "Ни один вопрос не может задержать договор.\nВопрос без `requiredLevel` необязателен, и пустой контекст считается достаточным."
    en: "No question can hold a contract back.\nA question with no `requiredLevel` is optional, so an empty context counts as enough."
  - id: lint.missing-level
    ru: "у вопроса `{id}` нет `requiredLevel`, поэтому он `{level}`, и договор составят без ответа\nДобавьте `requiredLevel`: {levels}."
    en: "`{id}` has no `requiredLevel`, so it is `{level}`, and a contract is drawn without it\nAdd `requiredLevel`, one of {levels}."
  - id: lint.missing-level.about
    ru: "У вопроса нет уровня, хотя у других вопросов банка он указан.\nТакой вопрос необязателен: его не зададут. Если так и задумано, напишите `requiredLevel: optional`."
    en: "A question has no level, while others in its bank have one.\nIt is optional then, and is never asked. If that is meant, write `requiredLevel: optional`."
  - id: lint.required-mismatch
    ru: "`isRequired: {stated}` противоречит уровню `{level}`; действует уровень\nУберите `isRequired` или исправьте `requiredLevel`."
    en: "`isRequired: {stated}` contradicts the level `{level}`, and the level wins\nRemove `isRequired`, or mend `requiredLevel`."
  - id: lint.required-mismatch.about
    ru: "`isRequired` и `requiredLevel` говорят разное.\nДействует `requiredLevel`, поэтому вопрос, помеченный обязательным, может остаться без ответа."
    en: "`isRequired` and `requiredLevel` disagree.\nThe level wins, so a question marked as required may go unanswered."
  - id: lint.waits-on-lower
    ru: "обязательный вопрос зависит от `{id}` с уровнем `{level}`\nДоговора не будет, пока на `{id}` не ответят или его не пропустят, а пропуск может снять и обязательный вопрос.\nСделайте `{id}` обязательным или начните условие с `answered({id}) и …`."
    en: "a must question waits on `{id}`, which is `{level}`\nThere is no contract until `{id}` is answered or skipped, and a skip may drop the must question too.\nMake `{id}` a must, or start the condition with `answered({id}) and …`."
  - id: lint.waits-on-lower.about
    ru: "Обязательный вопрос зависит от вопроса, который можно пропустить.\nТакой вопрос начинает задерживать договор, а ответом «не знаю» человек обходит оба. Учитываются `when`, `dependsOn` и вычисляемые значения; имя, проверенное через `answered(…)`, замечаний не вызывает."
    en: "A must question depends on one that may be skipped.\nThe lower one then holds the contract back, while “I don't know” gets a person past both. `when`, `dependsOn` and derived values count; a name that the condition tests with `answered(…)` does not."
  - id: lint.unknown-type
    ru: "типа `{name}` нет, поэтому принимается любой ответ\nИсправьте название или объявите тип в файле `kind: types`."
    en: "there is no type `{name}`, so any answer passes\nMend the name, or declare the type in a `kind: types` file."
  - id: lint.unknown-type.about
    ru: "В простом списке вопросов указан неизвестный тип.\nОн читается как `any`, и ответ не проверяется. В банке с `kind: bank` это ошибка."
    en: "A bare list of questions names a type that is not declared.\nIt is read as `any`, and the answer goes unchecked. In a `kind: bank` file this is an error."
  - id: lint.idle-bound.number
    ru: "`{key}` проверяет только числа, а тип вопроса — `{type}`\nДайте вопросу числовой `valueType`. Для списка пишите рамки внутри `items`, для текста — `minLength` и `maxLength`, для даты — ограничение."
    en: "`{key}` checks only numbers, and the question's type is `{type}`\nGive the question a numeric `valueType`. For a list put the bound under `items`; for a text use `minLength` and `maxLength`; for a date, a constraint."
  - id: lint.idle-bound.string
    ru: "`{key}` проверяет только текст, а тип вопроса — `{type}`\nДля числа есть `minimum` и `maximum`; для списка пишите рамки внутри `items`."
    en: "`{key}` checks only texts, and the question's type is `{type}`\nA number has `minimum` and `maximum`; for a list put the bound under `items`."
  - id: lint.idle-bound.list
    ru: "`{key}` проверяет только списки, а у вопроса типа `{type}` один ответ\nДобавьте `uiKind: multi` или уберите `{key}`."
    en: "`{key}` checks only lists, and this `{type}` question takes one answer\nAdd `uiKind: multi`, or remove `{key}`."
  - id: lint.idle-bound.about
    ru: "Ключ в `schema` относится к другому типу и ничего не проверяет.\nБез `valueType` ответ «12» остаётся текстом, и `maximum: 3` его пропустит."
    en: "A keyword of `schema` is for another type, and checks nothing.\nWith no `valueType` the answer “12” stays a text, which `maximum: 3` lets through."
  - id: lint.shared-path.same
    ru: "в `{path}` уже хранится ответ на вопрос `{other}`: один ответ закроет оба\nДайте каждому вопросу свой путь в `affects`."
    en: "`{path}` already holds the answer to `{other}`: one answer will close both\nGive each question its own path in `affects`."
  - id: lint.shared-path.inside
    ru: "`{path}` лежит внутри `{above}`, где хранится ответ на вопрос `{other}`\nДайте каждому вопросу свой путь в `affects`."
    en: "`{path}` lies inside `{above}`, which holds the answer to `{other}`\nGive each question its own path in `affects`."
  - id: lint.shared-path.about
    ru: "Два вопроса хранят ответ по одному пути, или один внутри другого.\nОтвет на первый засчитывается и второму. Если условия вопросов исключают друг друга, замечания нет."
    en: "Two questions keep their answers at one path, or one inside the other's.\nAnswering the first then answers the second. Questions whose conditions exclude each other may share a path."
  - id: lint.duplicate-option
    ru: "«{text}» уже означает вариант № {number}\nУберите повтор или назовите варианты по-разному."
    en: "“{text}” already means option {number}\nRemove the repeat, or word the options differently."
  - id: lint.duplicate-option.about
    ru: "У двух вариантов совпадает значение, id, подпись или синоним.\nПо такому ответу не понять, какой выбран. Регистр, ё и знаки в конце не учитываются, как и при чтении ответа."
    en: "Two options share a value, an id, a label or an alias.\nSuch an answer cannot say which is meant. Case, ё and final punctuation are ignored, as they are when an answer is read."
  - id: lint.duplicate-text
    ru: "такой же текст у вопроса `{other}`: человек их не различит\nУточните текст или уберите лишний вопрос."
    en: "question `{other}` has the same text: a person cannot tell them apart\nReword one, or remove the spare question."
  - id: lint.duplicate-text.about
    ru: "Два вопроса звучат одинаково.\nТексты сравниваются с подставленными константами. Если условия вопросов исключают друг друга, замечания нет."
    en: "Two questions read the same.\nTexts are compared with constants filled in. Questions whose conditions exclude each other may share a text."

  # Условия и таблицы
  - id: lint.constant-condition.true
    ru: "условие `{condition}` верно при любых ответах\nПроверьте знаки сравнения и выбор между `и` и `или`; лишнее условие уберите."
    en: "`{condition}` is true whatever the answers\nCheck the comparisons and the choice of `and` or `or`; remove a condition that is not needed."
  - id: lint.constant-condition.lone
    ru: "Значение само по себе ни с чем не сравнивается. Одно из нескольких проверяют так: kind в [\"a\", \"b\"]."
    en: "A value by itself is compared with nothing. One of several is tested like this: kind in [\"a\", \"b\"]."
  - id: lint.constant-condition.false
    ru: "условие `{condition}` не выполняется ни при каких ответах\nПроверьте знаки сравнения, границы и выбор между `и` и `или`."
    en: "`{condition}` is false whatever the answers\nCheck the comparisons, the bounds and the choice of `and` or `or`."
  - id: lint.constant-condition.about
    ru: "Условие или его часть не зависит от ответов.\nОбычно перепутаны `и` и `или`. Учитываются варианты ответа и границы из `schema`. `assert: false` вместе с `when` замечаний не вызывает."
    en: "A condition, or a part of one, does not depend on the answers.\nUsually `and` and `or` are mixed up. Options and the bounds in `schema` are taken into account. `assert: false` with a `when` is fine."
  - id: lint.text-as-condition
    ru: "`{name}` — текст, поэтому это условие выполнено и при ответе «нет»\nДайте вопросу `valueType: boolean` или сравните ответ с вариантом. Есть ли ответ вообще, проверяет `answered({name})`."
    en: "`{name}` is a text, so the answer “no” meets this condition too\nGive the question `valueType: boolean`, or compare it with an option. `answered({name})` tells whether there is any answer."
  - id: lint.text-as-condition.constant
    ru: "константа `{name}` — текст «{value}», а любой текст как условие верен\nЗапишите её как `false`."
    en: "the constant `{name}` is the text “{value}”, and any text is true as a condition\nWrite it as `false`."
  - id: lint.text-as-condition.about
    ru: "Условием служит текст, и слово «нет» его тоже выполняет.\nЭто вопрос без `valueType`, вопрос с вариантом «нет» или константа со значением «нет»."
    en: "A text stands alone as a condition, and the word “no” meets it too.\nIt is a question with no `valueType`, one with an option “no”, or a constant whose value is that word."
  - id: lint.absent-exception
    ru: "у `{name}` может не быть значения, и тогда ограничение `{id}` не проверяется вовсе\nЕсли без `{name}` исключения нет, запишите так:\n    when: {when}\n    assert: {test}\nЕсли без него проверять нечего, добавьте в `when` условие `answered({name})`."
    en: "`{name}` may have no value, and the constraint `{id}` is then not checked at all\nIf there is no exception without `{name}`, write:\n    when: {when}\n    assert: {test}\nIf there is nothing to check without it, add `answered({name})` to `when`."
  - id: lint.absent-exception.inside
    ru: "у `{name}` может не быть значения, и тогда ограничение `{id}` не проверяется вовсе\nУкажите, чем считать отсутствующий ответ: вместо `{name}` пишите `default({name}, {default})`. В файле возьмите всё выражение в кавычки: в нём появится запятая.\nЕсли без него проверять нечего, добавьте в `when` условие `answered({name})`."
    en: "`{name}` may have no value, and the constraint `{id}` is then not checked at all\nSay what stands for no answer: write `default({name}, {default})` in place of `{name}`. In a file, put the whole expression in quotes, as it now has a comma.\nIf there is nothing to check without it, add `answered({name})` to `when`."
  - id: lint.absent-exception.about
    ru: "У имени в `или` может не быть значения, и тогда `assert` не проверяется целиком.\nИсключение, которое не действует, ничего не оправдывает, если его имя стоит само по себе, с `==` или с `в`. Остаются сравнения и вычисления, условие в `if(…)` и вопрос, который можно пропустить. В `when` такое имя ложно, поэтому исключению место там."
    en: "A name in an `or` may have no value, and the whole `assert` then goes unchecked.\nAn exception that does not apply excuses nothing if its name stands alone, with `==` or with `in`. That leaves ordering and arithmetic, the test of an `if(…)`, and a question that may be skipped. In a `when` such a name is false, so that is the place for an exception."
  - id: lint.absent-term
    ru: "у `{name}` может не быть значения, и тогда ограничение `{id}` пропустит любые остальные ответы\nУкажите, чем считать отсутствующий ответ: в условии или в его формуле вместо `{name}` пишите `default({name}, {default})`. В файле возьмите всё выражение в кавычки: в нём появится запятая.\nЕсли без него проверять нечего, добавьте в `when` условие `answered({name})`."
    en: "`{name}` may have no value, and the constraint `{id}` then lets any other answers through\nSay what stands for no answer: in the condition or its formula, write `default({name}, {default})` in place of `{name}`. In a file, put the whole expression in quotes, as it now has a comma.\nIf there is nothing to check without it, add `answered({name})` to `when`."
  - id: lint.absent-term.list
    ru: "`{name}` может не быть ни в одной строке, и тогда ограничение `{id}` пропустит любые остальные ответы\nУкажите, чем тогда считать итог по строкам: например, вместо `sum(…)` пишите `if(answered({name}), sum(…), 0)`.\nЕсли без него проверять нечего, добавьте в `when` условие `answered({name})`."
    en: "`{name}` may apply in no row, and the constraint `{id}` then lets any other answers through\nSay what the rows then come to: for example, write `if(answered({name}), sum(…), 0)` in place of `sum(…)`.\nIf there is nothing to check without it, add `answered({name})` to `when`."
  - id: lint.absent-term.row
    ru: "`{name}` можно пропустить в одной из строк, и тогда ограничение `{id}` не проверяется и для остальных\nДобавьте в список формулу `default({name}, {default})` (в файле — в кавычках) и считайте по ней или сделайте вопрос обязательным."
    en: "`{name}` may be skipped in one row, and the constraint `{id}` then goes unchecked for the others too\nGive the rows a derived value `default({name}, {default})` (in a file, in quotes) and compute with that, or make the question a must."
  - id: lint.absent-term.about
    ru: "В `assert` есть вычисление с именем, у которого может не быть значения, и тогда он не проверяется.\nСумма без одного слагаемого неизвестна, даже если остальные уже больше предела. Учитываются только блокирующие ограничения, где имя входит в сумму, разность, `min` или `max` и вычисляется вместе с другим ответом: в `start <= end` или `loan * rate <= cap` без него проверять нечего."
    en: "An `assert` computes with a name that may have no value, and then goes unchecked.\nA sum that lacks one term is unknown, even if the others are over the limit already. Only a blocking constraint counts, and only where the name is in a sum, a difference, `min` or `max`, and is computed with another answer: `start <= end` and `loan * rate <= cap` have nothing to check without it."
  - id: lint.todo
    ru: "осталось `todo`: {text}\nЗапишите это правило средствами банка или решите, что оно не нужно, и удалите ключ `todo`."
    en: "a `todo` is left: {text}\nWrite this rule in the bank's own terms, or decide that it is not needed, and delete the key `todo`."
  - id: lint.todo.about
    ru: "В банке остался ключ `todo`.\nИмпорт пишет его там, где не смог перенести проверку: пока человек не разберётся, банк может принять неверный ответ."
    en: "A `todo` is left in a bank.\nAn import writes one wherever it could not carry a check over: until a person sees to it, the bank may take a wrong answer."
  - id: lint.unknown-message
    ru: "сообщения `{name}` нет, поэтому этот текст нигде не появится"
    en: "there is no message `{name}`, so this wording is never shown"
  - id: lint.unknown-message.name
    ru: "у сообщения `{id}` нет подстановки `{name}`"
    en: "the message `{id}` has no name `{name}` to fill in"
  - id: lint.unknown-message.about
    ru: "Свой текст сообщения не действует: такого id нет, или в тексте чужая подстановка.\nId сообщений перечислены в файлах `validator/messages/`."
    en: "A firm's wording has no effect: no message has its id, or it quotes a name that the message lacks.\nThe ids are in the files of `validator/messages/`."
  - id: lint.rows-as-condition
    ru: "вне своих строк `{name}` — список ответов, и условие выполнено, даже если все они «нет»\nПишите `all({name})`, если нужно «да» в каждой строке, или `any({name})`, если хотя бы в одной."
    en: "outside its rows `{name}` is a list, which meets the condition even if every row says no\nWrite `all({name})` for a yes in every row, or `any({name})` for a yes in at least one."
  - id: lint.rows-as-condition.typed
    ru: "вне своих строк `{name}` — список ответов, и условие выполнено, какими бы они ни были\nЗапишите условие для одной строки в `derived` раздела и проверьте его через `any(…)` или `all(…)`. Есть ли строки, покажет `count({name}) > 0`."
    en: "outside its rows `{name}` is a list, which meets the condition whatever it holds\nName one row's condition in the section's `derived`, and test that with `any(…)` or `all(…)`. `count({name}) > 0` tells whether there are rows."
  - id: lint.rows-as-condition.about
    ru: "Имя из строк списка служит условием вне этих строк.\nТам это список, а непустой список всегда верен. Это ошибка, и отключить её нельзя."
    en: "A row's name stands as a condition outside its rows.\nIt is a list there, and any list that is not empty is true. This is an error, and cannot be silenced."
  - id: lint.unreachable-row.table
    ru: "строка `{id}` никогда не сработает: её случаи забирает стоящая выше `{above}`\nДействует первая подходящая строка. Переставьте строки или сузьте условие верхней."
    en: "row `{id}` can never win: `{above}`, above it, takes its cases\nThe first row that matches wins. Reorder the rows, or narrow the upper one."
  - id: lint.unreachable-row.level
    ru: "это правило уровня никогда не сработает: его случаи забирает стоящее выше `{above}`\nДействует первое подходящее правило. Переставьте правила или сузьте условие верхнего."
    en: "this level rule can never win: `{above}`, above it, takes its cases\nThe first rule that matches wins. Reorder the rules, or narrow the upper one."
  - id: lint.unreachable-row.about
    ru: "Строка таблицы или `levelRules` никогда не сработает.\nВыше стоит строка без условия или строки, которые забирают все её случаи."
    en: "A row of a table or of `levelRules` can never win.\nAbove it is a row that always matches, or rows that take all its cases."
  - id: lint.no-last-row
    ru: "в таблице `{kind}` может не подойти ни одна строка, и тогда решения не будет\nЗакончите таблицу строкой без `when`."
    en: "no row of the `{kind}` table may match, and there is then no verdict\nEnd the table with a row that has no `when`."
  - id: lint.no-last-row.about
    ru: "В таблице может не подойти ни одна строка.\nТакой контекст даёт ошибку. В примере не учтено 69,5."
    en: "A table may run out of rows.\nA context that gets that far is an error. The example forgets 69.5."
  - id: lint.zero-divisor
    ru: "делитель `{name}` может оказаться нулём, и опрос остановится с ошибкой\nЗапретите ноль: `schema: {exclusiveMinimum: 0}`, или сначала проверьте `{name} != 0`."
    en: "the divisor `{name}` may be 0, and the interview then stops with an error\nRule 0 out with `schema: {exclusiveMinimum: 0}`, or test `{name} != 0` first."
  - id: lint.zero-divisor.about
    ru: "При допустимом ответе делитель равен нулю.\nНоль исключают `schema` вопроса, `if(…)`, условие левее в `и` и `when` самого ограничения."
    en: "A valid answer can make a divisor 0.\nThe question's `schema`, an `if(…)`, a test to the left in an `and`, or the constraint's own `when` rules it out."
  - id: lint.path-not-in-schema
    ru: "в `contextSchema` нет пути `{path}`: не описан ключ `{name}`\nИсправьте путь или добавьте ключ в схему."
    en: "`contextSchema` lacks the path `{path}`: it has no key `{name}` there\nMend the path, or add the key to the schema."
  - id: lint.path-not-in-schema.about
    ru: "В `contextSchema` нет пути, по которому хранится ответ.\nПрограмма, которая составляет договор, будет искать ответ в другом месте. Внутри объекта, чьи ключи схема не перечисляет, допустим любой путь."
    en: "`contextSchema` lacks the path where an answer is kept.\nThe program that drafts the contract will look for it elsewhere. Any path is fine inside an object whose keys the schema does not list."

  # Тексты и имена
  - id: lint.request-offers-options
    ru: "запрос подсказывает ответ: «{words}»\nЗапрос уточнения только называет, что нужно. Напишите `request` без вариантов, примеров и советов."
    en: "the request suggests an answer: “{words}”\nA clarification request only names what is needed. Write a `request` with no options, examples or advice."
  - id: lint.request-offers-options.about
    ru: "Запрос уточнения предлагает варианты или даёт совет.\nПроверяется `request`, а в банке со `stages` — и `text`, если `request` нет. Признаки: два варианта ответа, перечисление через «или», слова вроде «например»."
    en: "A request of the gate offers options or advice.\n`request` is checked, and in a bank with `stages` so is the `text` that stands in for it. The signs are two of the question's options, a list with “or”, and words such as “for example”."
  - id: lint.idle-braces
    ru: "человек увидит `{name}` вместо значения\nВ текстах банка имя пишется в одних скобках и без пробелов: {right}."
    en: "a person will see `{name}` in place of the value\nIn a bank's text a name has single braces and no spaces: {right}."
  - id: lint.idle-braces.about
    ru: "Имя в тексте стоит в двойных скобках или с пробелами и не подставляется.\nДвойные скобки — для шаблонов Word."
    en: "A name in a text has double braces or spaces, and is not filled in.\nDouble braces are for Word templates."
  - id: lint.missing-translation.lacks
    ru: "нет перевода: {locales}\nДобавьте его, иначе человек увидит текст на другом языке."
    en: "a translation is missing: {locales}\nAdd it, or a person will be shown another language."
  - id: lint.missing-translation.plain
    ru: "текст не переведён, хотя остальные в файле даны на языках {locales}\nЗапишите его так: `{ru: …, en: …}`."
    en: "this text is not translated, while the file's others are in {locales}\nWrite it as `{ru: …, en: …}`."
  - id: lint.missing-translation.about
    ru: "У текста нет языка, который есть у других текстов файла.\nОбычная строка вызывает замечание, если переведена хотя бы половина текстов. `source` и `description` переводить не нужно."
    en: "A text lacks a language that the file's other texts have.\nA plain string counts once half of the file's texts are translated. `source` and `description` need no translation."
  - id: lint.mixed-alphabets.cyrillic
    ru: "в имени `{name}` среди латинских букв стоят русские: {letters}\nНаберите имя заново в одной раскладке."
    en: "`{name}` has Cyrillic letters among Latin ones: {letters}\nType the name again in one alphabet."
  - id: lint.mixed-alphabets.latin
    ru: "в имени `{name}` среди русских букв стоят латинские: {letters}\nНаберите имя заново в одной раскладке."
    en: "`{name}` has Latin letters among Cyrillic ones: {letters}\nType the name again in one alphabet."
  - id: lint.mixed-alphabets.about
    ru: "В одном слове имени смешаны латинские и русские буквы.\nНа вид имя верное, но ответ, сохранённый под настоящим именем, не найдётся. Проверяются id, пути, значения вариантов и коды."
    en: "A name mixes Latin and Cyrillic letters in one word.\nIt looks right, but an answer stored under the real name is not found. Ids, paths, option values and codes are checked."
  - id: lint.cut-text
    ru: "конец текста потерян: `{lost}` читается как комментарий\nВозьмите текст в кавычки: {whole}. Комментарий начинайте с `# ` и слова."
    en: "the end of this text is lost: `{lost}` is read as a comment\nPut the text in quotes: {whole}. Start a comment with `# ` and a word."
  - id: lint.cut-text.about
    ru: "Знак `#` в тексте без кавычек начинает комментарий, и конец текста теряется.\nКомментарий, в котором после `#` идут пробел и слово, замечаний не вызывает."
    en: "A `#` in a text with no quotes starts a comment, and the end of the text is lost.\nA comment with a space and a word after its `#` is left alone."
  - id: lint.decimal-comma
    ru: "`{name}` здесь — два числа, а не дробь\nДробь пишите с точкой: {right}. Между двумя числами поставьте пробел после запятой."
    en: "`{name}` here is two numbers, not a decimal\nWrite a decimal with a point: {right}. Between two numbers, put a space after the comma."
  - id: lint.decimal-comma.about
    ru: "В скобках запятая делит дробь на два числа.\nЗамечание даётся, если рядом есть запятые с пробелом или перед числом стоит знак действия; `[1,2,3]` его не вызывает."
    en: "Inside brackets a decimal comma parts one number into two.\nIt is reported beside commas that have a space, or after an arithmetic sign; `[1,2,3]` is left alone."

  # Лишнее
  - id: lint.unused-constant
    ru: "константу `{name}` не читает ни одно условие и ни один текст\nИспользуйте её или удалите."
    en: "no condition or text reads the constant `{name}`\nUse it or remove it."
  - id: lint.unused-constant.about
    ru: "Константа нигде не используется.\nЕё правка ничего не изменит: возможно, в условии осталось само число."
    en: "Nothing reads a constant.\nEditing it changes nothing: a condition may still hold the number itself."
  - id: lint.unused-derived
    ru: "вычисляемое значение `{name}` не читает ни одно условие и ни один текст\nИспользуйте его или удалите. Если его берёт из отчёта другая программа, отключите эту проверку."
    en: "no condition or text reads the derived value `{name}`\nUse it or remove it. If another program takes it from the report, silence this check."
  - id: lint.unused-derived.about
    ru: "Вычисляемое значение нигде не используется.\nОно всё равно попадает в `derived` отчёта; если оно только для этого, отключите проверку в начале файла."
    en: "Nothing reads a derived value.\nIt still appears in the report's `derived`; if that is its purpose, silence the check at the top of the file."
  - id: lint.unused-question
    ru: "на вопрос `{name}` обязательно отвечать, но ответ не попадает ни в один документ и ни в одно условие\nДобавьте его в шаблон, понизьте уровень или удалите вопрос."
    en: "`{name}` must be answered, and no document or condition uses the answer\nPut it in a template, lower its level, or remove the question."
  - id: lint.unused-question.about
    ru: "Ответ на обязательный вопрос не нужен ни документам, ни условиям.\nВозможно, в шаблоне вместо тега остался текст. Проверяются только банки с `documents`."
    en: "No document prints the answer to a must question, and no condition reads it.\nThe template may still hold fixed words in place of the tag. Only banks with `documents` are checked."
  - id: lint.blank-tag
    ru: "ответов может хватить и без `{name}`, и тогда метка {tag} не даст составить документ\nДопишите в метку | default(\"…\"), поставьте текст под условие {% if … %} или сделайте вопрос обязательным во всех случаях."
    en: "the answers may be enough without `{name}`, and the tag {tag} then stops the draft\nAdd | default(\"…\") to the tag, put the text under an {% if … %}, or make the question a must in every case."
  - id: lint.blank-tag.about
    ru: "Метка печатает ответ, которого может не быть, когда ответов уже достаточно.\nВопрос можно пропустить или он задаётся не всегда, а условия вокруг метки об этом не говорят. Верны ли сами условия, проверяет `prove`."
    en: "A tag prints an answer that a ready context may lack.\nThe question may be skipped or may not apply, and no condition around the tag bears on that. Whether such a condition is right is for `prove`."
  - id: lint.highlighted-text
    ru: "в шаблоне выделено маркером «{tag}», и так это попадёт в каждый документ\nЕсли текст меняется от договора к договору, поставьте на его место метку с вопросом. Иначе снимите выделение."
    en: "“{tag}” is highlighted in the template, and every document will have it so\nIf the text differs from one contract to the next, put a tag with a question in its place. Otherwise take the highlight off."
  - id: lint.highlighted-text.about
    ru: "Текст самого шаблона выделен маркером или заливкой.\nОбычно так составитель помечает то, что ещё нужно поправить. Выделенная метка не в счёт, а выделение на месте значения, например «ХХ», — ошибка."
    en: "A template's own text is highlighted or shaded.\nThat is nearly always a drafter's mark on something left to change. A highlighted tag does not count, and a highlight that stands in for a value, such as “XX”, is an error."
  - id: lint.unused-reason
    ru: "код причины `{name}` нигде не используется\nУкажите его в `reason` вопроса или ограничения либо удалите."
    en: "nothing gives the reason code `{name}`\nName it in the `reason` of a question or a constraint, or remove it."
  - id: lint.unused-reason.about
    ru: "Код причины объявлен, но нигде не указан.\nКод из общего файла правил проверяется вместе с этим файлом, по всем банкам. Встроенные коды не проверяются."
    en: "A reason code is declared and never given.\nA code in a shared rule file is judged when that file is checked, against all its banks. Built-in codes are never reported."
  - id: lint.unused-file.rules
    ru: "этот файл правил не читает ни один банк\nПоложите его в папку `rules` рядом с папкой банков или укажите его папку в `--rules`."
    en: "no bank reads this rule file\nPut it in a folder `rules` beside the banks' folder, or name its folder in `--rules`."
  - id: lint.unused-file.block
    ru: "этот блок не подключён ни к одному банку, поэтому его условия не проверены\nПодключите его через `include` или удалите."
    en: "no bank includes this block, so its conditions are not checked\nBring it in with `include`, or remove it."
  - id: lint.unused-file.about
    ru: "Файл правил или блок не использует ни один банк.\nЕго правка ничего не изменит. Банк берёт правила из папки `rules` рядом со своей папкой, а не внутри неё."
    en: "No bank uses a rule file or a block.\nEditing it changes nothing. A bank takes its rules from the folder `rules` beside its own folder, not inside it."
  - id: lint.unknown-check
    ru: "проверки `{name}` нет\nНазвание проверки стоит в квадратных скобках в конце предупреждения. Ошибки отключить нельзя."
    en: "there is no check `{name}`\nA check's name is in brackets at the end of its warning. Errors cannot be silenced."
  - id: lint.unknown-check.about
    ru: "В `lint.ignore` названа несуществующая проверка.\nТакая запись ничего не отключает."
    en: "`lint.ignore` names a check that does not exist.\nSuch an entry silences nothing."
