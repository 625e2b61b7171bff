# What is said about any workflow. A workflow's own messages are in its file.
kind: messages
messages:
  # A turn
  - {id: flow.step, ru: "Шаг {step} из {steps}: {title}", en: "Step {step} of {steps}: {title}"}
  - {id: flow.next.delegate, ru: "Нужно выполнить навык {skill} и передать результат.", en: "Run the skill {skill} and send its result."}
  - {id: flow.next.wait, ru: "Нужны ваши данные.", en: "Your input is needed."}
  - {id: flow.next.confirm, ru: "Подтвердите, чтобы продолжить.", en: "Confirm to go on."}
  - {id: flow.next.offer, ru: "Можно продолжить с этого шага.", en: "You can go on from this step."}
  - {id: flow.next.done, ru: "Процесс завершён.", en: "The process is complete."}
  - {id: flow.allowed, ru: "Можно отправить: {events}", en: "You may send: {events}"}
  - {id: flow.delegated, ru: "Входные данные (id действия: {id}):", en: "Its inputs (the action's id is {id}):"}
  - {id: flow.diagram.from, ru: "из шагов {steps}", en: "from steps {steps}"}

  # An event or a state that is refused
  - id: flow.not-allowed
    ru: "событие `{event}` сейчас недопустимо (шаг {step})\nМожно отправить: {allowed}."
    en: "the event `{event}` is not allowed now (step {step})\nAllowed: {allowed}."
  - id: flow.bad-data
    ru: "событие `{event}` с такими данными не принято: {why}\nИсправьте данные. Можно отправить: {allowed}."
    en: "the event `{event}` is refused with this data: {why}\nMend the data. Allowed: {allowed}."
  - {id: flow.row-refuses, ru: "его отклоняет строка `{id}` таблицы", en: "the table's row `{id}` turns it down"}
  - id: flow.stale
    ru: "результат устарел: сейчас ожидается результат действия с id {id}\nОтправьте resume, чтобы получить это действие. Можно отправить: {allowed}."
    en: "the result is stale: the action that is waited for has the id {id}\nSend resume to get that action. Allowed: {allowed}."
  - id: flow.damaged
    ru: "состояние процесса повреждено ({where})\nВосстановите его из копии или начните с новым файлом. Флаги из переписки читает `askrules flow flags --read`."
    en: "the workflow's state is damaged ({where})\nRestore it from a copy, or start with a new file. `askrules flow flags --read` takes flags from a chat."
  - id: flow.other-workflow
    ru: "это состояние процесса `{name}`, а не `{workflow}`\nУкажите тот процесс или другой файл."
    en: "this state belongs to the workflow `{name}`, not to `{workflow}`\nName that workflow, or another file."
  - id: flow.not-json
    ru: "это не данные JSON\nПередайте объект из текстов, чисел, списков и объектов."
    en: "this is not JSON data\nPass an object made of texts, numbers, lists and objects."
  - {id: flow.schema.required, ru: "нет поля {bound}", en: "the field {bound} is missing"}
  - {id: flow.schema.type, ru: "нужен тип {bound}", en: "it must be of type {bound}"}
  - {id: flow.schema.blank, ru: текст пуст, en: the text is empty}
  - {id: flow.schema.enum, ru: "нужно одно из: {bound}", en: "it must be one of: {bound}"}
  - {id: flow.schema.minimum, ru: "нужно не меньше {bound}", en: "it must be at least {bound}"}
  - {id: flow.schema.maximum, ru: "нужно не больше {bound}", en: "it must be at most {bound}"}
  - {id: flow.schema.additionalProperties, ru: "лишние поля: {bound}", en: "unexpected fields: {bound}"}
  - {id: flow.schema.anyOf, ru: нет ни одного из нужных полей, en: none of the needed fields is there}
  - {id: flow.schema.other, ru: значение не отвечает схеме, en: the value does not meet the schema}

  # A workflow's file
  - id: flow.no-fields
    ru: "у результата шага нет ни одного поля\nНазовите их, например: schema: {required: [вывод], properties: {вывод: {type: string}}}"
    en: "the step's result has no field\nName them, as in schema: {required: [opinion], properties: {opinion: {type: string}}}"
  - id: flow.needs-step
    ru: "Укажите номер шага, на котором окажется процесс, даже если он прежний: `step: 1`."
    en: "Give the number of the step that the workflow is then at, even if it is the same one: `step: 1`."
  - id: flow.needs-then
    ru: "Укажите, что происходит, например: `then: {step: 1, action: delegate}`."
    en: "Say what happens, as in `then: {step: 1, action: delegate}`."
  - id: flow.unknown
    ru: "нет процесса `{name}`\nСвой процесс укажите путём к файлу или положите в папку --rules."
    en: "no workflow is named `{name}`\nName your own by its path, or put it in the --rules folder."
  - {id: flow.no-name, ru: "имя `{name}` в процессе не объявлено", en: "the workflow declares no `{name}`"}
  - {id: flow.duplicate, ru: "имя `{name}` уже занято\nВыберите другое.", en: "the name `{name}` is taken\nChoose another."}
  - id: flow.needs-event
    ru: "в процессе нет события `{name}`\nДобавьте в `events` запись с этим id."
    en: "the workflow has no event `{name}`\nAdd an entry with that id to `events`."
  - id: flow.nowhere
    ru: "новому состоянию досталась строка `{id}`, а она не называет шаг\nПоставьте выше строку с условием pending == \"none\"."
    en: "a new state meets the row `{id}`, which names no step\nPut a row with the condition pending == \"none\" above it."
  - id: flow.no-inputs
    ru: "строка `{id}` вызывает навык, которому не хватает данных: {names}\nУточните её условие или сохраните эти данные раньше."
    en: "the row `{id}` delegates to a skill that lacks its inputs: {names}\nNarrow its condition, or keep those values earlier."
  - id: flow.no-file
    ru: "нет файла {name}\nПоложите его в папку правил."
    en: "there is no file {name}\nPut it in the rules folder."
  - id: flow.sensitive
    ru: "встроенные навыки переносят ответы в документ, а в банке есть закрытые: {names}\nУберите эти вопросы из банка процесса."
    en: "the built-in skills copy answers into a document, and this bank has sensitive ones: {names}\nLeave those questions out of the workflow's bank."

  # Flags as text
  - {id: flow.flags.none, ru: "в тексте нет флагов\nФлаг выглядит так: {example}", en: "the text holds no flags\nA flag looks like this: {example}"}
  - id: flow.flags.label
    ru: "флаг {flag} начинается не с подписи\nПосле двоеточия нужна одна из подписей и знак «=»: {labels}."
    en: "the flag {flag} does not start with a label\nAfter the colon comes one of these, then \"=\": {labels}."
  - {id: flow.flags.unclosed, ru: "флаг {flag} не закрыт\nПоставьте «]» в его конце.", en: "the flag {flag} is not closed\nPut \"]\" at its end."}
  - id: flow.flags.ambiguous
    ru: "неясно, какая из скобок закрывает флаг {flag}\nУберите лишнюю «]» или запишите значение строкой JSON в кавычках."
    en: "it is not clear which bracket closes the flag {flag}\nRemove the stray \"]\", or write the value as a JSON string in quotes."
  - {id: flow.flags.value, ru: "флаг {flag} не принят: {cause}\nИсправьте его в тексте.", en: "the flag {flag} is refused: {cause}\nMend it in the text."}
  - {id: flow.flags.empty, ru: Флагов пока нет., en: There are no flags yet.}
  - {id: flow.flags.read, ru: "Прочитаны флаги: {flags}.", en: "Flags read: {flags}."}
  - {id: flow.backup, ru: "Прежний файл сохранён как {file}.", en: "The earlier file is kept as {file}."}

  # Routing
  - {id: flow.route.event, ru: "Процесс {workflow}, событие {event}", en: "Workflow {workflow}, event {event}"}
  - {id: flow.route.skill, ru: "Навык {skill}, без процесса", en: "The skill {skill}, with no workflow"}
  - {id: flow.route.none, ru: "Ни процесс, ни навык не нужны.", en: Neither a workflow nor a skill is asked for.}

  # Runners
  - id: flow.runner.form
    ru: "не удалось прочитать --runner `{name}`\nПишите НАВЫК=builtin, НАВЫК=person, НАВЫК=model или НАВЫК=\"command:программа аргументы\"."
    en: "cannot read --runner `{name}`\nWrite SKILL=builtin, SKILL=person, SKILL=model or SKILL=\"command:program arguments\"."
  - id: flow.runner.no-builtin
    ru: "у навыка `{skill}` нет встроенного исполнителя\nУкажите команду или модель в --runner."
    en: "the skill `{skill}` has no built-in runner\nName a command or a model with --runner."
  - {id: flow.command.start, ru: "не удалось запустить `{program}`: {why}\nПроверьте путь и права.", en: "cannot start `{program}`: {why}\nCheck its path and permissions."}
  - {id: flow.command.exit, ru: "команда `{program}` завершилась с кодом {status}\n{tail}", en: "the command `{program}` ended with status {status}\n{tail}"}
  - id: flow.command.slow
    ru: "команда `{program}` не ответила за {seconds} с и остановлена\nЕсли ей нужно больше времени, увеличьте --timeout."
    en: "the command `{program}` gave no answer in {seconds} s and was stopped\nIf it needs longer, raise --timeout."
  - {id: flow.command.long, ru: "команда `{program}` вывела больше {limit} МБ и остановлена", en: "the command `{program}` wrote over {limit} MB and was stopped"}
  - id: flow.command.not-json
    ru: "команда `{program}` вывела не JSON\nВ стандартный вывод она должна писать один объект JSON, а всё прочее — в поток ошибок."
    en: "the command `{program}` did not write JSON\nIt must write one JSON object to standard output, and all else to standard error."
  - id: flow.bad-inputs
    ru: "навыку `{skill}` не подходят эти данные: {why}\nОн принимает: {names}."
    en: "the skill `{skill}` cannot take this data: {why}\nIt takes: {names}."
  - {id: flow.bad-result, ru: "навык `{skill}` вернул негодный результат: {why}", en: "the skill `{skill}` gave an unusable result: {why}"}

  # flow run
  - {id: flow.run.working, ru: "Работает {skill}…", en: "Running {skill}…"}
  - {id: flow.run.choose, ru: "Номер: ", en: "Number: "}
  - {id: flow.run.show, ru: Показать последний результат, en: Show the latest result}
  - {id: flow.run.quit, ru: Выйти, en: Quit}
  - {id: flow.run.again, ru: Введите номер из списка., en: Type a number from the list.}
  - id: flow.run.text
    ru: "Введите или вставьте текст и закончите строкой из одной точки. Или укажите файл: @имя."
    en: "Type or paste the text, and end with a line that has only a full stop. Or name a file: @name."
  - {id: flow.run.no-text, ru: "Текст пуст, ничего не изменилось.", en: "The text is empty, so nothing has changed."}
  - id: flow.run.empty-file
    ru: "Файл {file} пуст. Сохраните его и укажите снова или введите текст."
    en: "The file {file} is empty. Save it and name it again, or type the text."
  - {id: flow.run.list, ru: По одному пункту в строке., en: One item on each line.}
  - {id: flow.run.sure, ru: "Продолжить? (да/нет): ", en: "Go on? (yes/no): "}
  - {id: flow.run.by-hand, ru: Этот шаг выполняете вы. Исходные данные, en: This step is yours to do. Its inputs}
  - {id: flow.run.not-number, ru: "Нужно одно точное число, например 150 000 или 12,5.", en: "One exact number is needed, such as 150 000 or 12.5."}
  - {id: flow.run.not-integer, ru: "Нужно целое число, например 150 000.", en: "A whole number is needed, such as 150 000."}
  - {id: flow.run.not-boolean, ru: Ответьте «да» или «нет»., en: Answer yes or no.}
  - {id: flow.run.written, ru: "Документ: {file}", en: "The document: {file}"}
  - id: flow.run.saved
    ru: "Всё сохранено в {file}. Чтобы продолжить, запустите ту же команду."
    en: "Everything is saved in {file}. To go on, run the same command."
  - id: flow.run.pending
    ru: "Шаг {step} не выполнен; всё прежнее сохранено. Запустите команду снова, при необходимости с другим --runner."
    en: "Step {step} is still pending, and all before it is kept. Run the command again, with another --runner if need be."
  - id: flow.run.same-file
    ru: "документ и состояние не могут быть одним файлом\nУкажите другой --output."
    en: "the document and the state cannot be one file\nName another --output."

  # The built-in skills
  - {id: flow.sheet.task, ru: Задача, en: Task}
  - {id: flow.sheet.section, ru: "Раздел {number}. {title}", en: "Part {number}. {title}"}
  - {id: flow.sheet.required, ru: (обязательный), en: (required)}
  - {id: flow.sheet.hint, ru: "Подсказка: {text}", en: "Hint: {text}"}
  - {id: flow.sheet.options, ru: "Варианты: {text}", en: "Options: {text}"}
  - {id: flow.sheet.added, ru: "Позже добавлено:", en: "Added later:"}
  - {id: flow.sheet.remark, ru: Замечание, en: Note}
  - {id: flow.sheet.source, ru: Исходный текст, en: Source text}
  - {id: flow.sheet.other, ru: Другие вопросы, en: Other questions}
  - {id: flow.band.green, ru: зелёный уровень, en: green}
  - {id: flow.band.yellow, ru: жёлтый уровень, en: yellow}
  - {id: flow.band.red, ru: красный уровень, en: red}

  # Phrases that are recognised, with commas between them. Those of both languages always count.
  # Non-answers, a yes and greetings are in rules/phrases/; `later`, `yes` and `please` add to them.
  - {id: flow.cue.not, description: Denies the request after it., ru: "не, без", en: "not, don't, never"}
  - {id: flow.cue.only, description: Asks for one skill alone., ru: "только, лишь, просто", en: "only, just"}
  - {id: flow.cue.please, description: Is passed over in a request., ru: пожалуйста, en: please}
  - id: flow.cue.question
    description: Starts a plain question, which asks for no work.
    ru: что такое, что значит, что означает, как, зачем, почему, чем отличается
    en: what is, what does, how, why
  - {id: flow.cue.yes, description: Consents., ru: "да, д", en: "yes, y"}
  - {id: flow.cue.onward, description: May stand beside a yes., ru: "продолжаем, продолжим, продолжай, продолжайте, идём дальше, поехали", en: "go on, go ahead, continue"}
  - {id: flow.cue.none, description: Stands for an empty list in a flag., ru: "нет, -, отсутствуют", en: "none, no"}
  - {id: flow.cue.number, description: Stands before a question's number., ru: "вопрос, ответ, п.", en: "question, answer, q, a"}
  - {id: flow.cue.label, description: "With a colon, starts a question or an answer.", ru: "вопрос, ответ, в, о", en: "question, answer, q, a"}
  - {id: flow.cue.and, description: Joins the numbers of several questions., ru: и, en: and}
  - id: flow.cue.counting
    description: After it a number counts something, and starts no answer.
    ru: >-
      до, от, около, примерно, порядка, всего, более, менее, больше, меньше, максимум, минимум, на, в, к, с, за, по, из, и, или, их,
      через, номер, версия, версии, п., пп., ст., ч., д., см., стр., рис.
    en: to, from, about, around, over, under, of, by, in, on, at, and, or, than, number, version, no., p., see
  - id: flow.cue.replace
    description: Changes words in an answer, or the whole answer if the old words are its question's topic.
    ru: >-
      замени {old} на {new}, замените {old} на {new}, заменить {old} на {new}, поменяй {old} на {new}, поменяйте {old} на {new},
      измени {old} на {new}, измените {old} на {new}, изменить {old} на {new}, исправь {old} на {new}, исправьте {old} на {new},
      не {old} а {new}, {new} а не {old}, {new} вместо {old}
    en: replace {old} with {new}, change {old} to {new}, not {old} but {new}, {new} instead of {old}
  - id: flow.cue.set
    description: Gives a question, named by its topic, a new answer that has a figure in it.
    ru: >-
      {old} теперь {new}, увеличь {old} до {new}, увеличьте {old} до {new}, увеличить {old} до {new}, {old} увеличили до {new},
      уменьши {old} до {new}, уменьшите {old} до {new}, сократи {old} до {new}, сократите {old} до {new}, {old} сократили до {new},
      перенеси {old} на {new}, перенесите {old} на {new}
    en: "{old} is now {new}, raise {old} to {new}, cut {old} to {new}, move {old} to {new}"
  - id: flow.cue.add
    description: Starts a note that adds to an answer.
    ru: ещё, а ещё, также, а также, и, плюс, +, добавь, добавьте, добавить, дополнение
    en: also, and, plus, add
  - id: flow.cue.correct
    description: Starts a text that replaces an earlier answer.
    ru: исправление, поправка, точнее, вернее, ошиблись, на самом деле
    en: correction, actually, rather
  - id: flow.cue.remove
    description: Takes an answer out.
    ru: убери, уберите, убрать, удали, удалите, удалить
    en: remove, delete
  - id: flow.cue.later
    description: Answers nothing in a list of answers.
    ru: без ответа
    en: no answer
  - id: flow.cue.closing
    description: Starts a signature or, with a colon, a mail header.
    ru: >-
      с уважением, с наилучшими, спасибо, благодарю, всего доброго, хорошего дня, отправлено с, отправлено из,
      остальное позже, остальное потом, на остальные, по остальным, остальные ответы, остальные вопросы,
      от:, кому:, копия:, тема:, отправлено:
    en: >-
      best regards, kind regards, regards, sincerely, thanks, thank you, sent from, the rest later,
      from:, to:, cc:, subject:, sent:
