# yaml-language-server: $schema=../../schemas/messages.schema.json
#
# Слова страницы askrules serve.
kind: messages
messages:
  # Шапка и сообщения о сбоях
  - {id: page.bank, ru: "Банк вопросов", en: "Question bank"}
  - {id: page.language, ru: "Язык", en: "Language"}
  - {id: page.restart, ru: "Начать заново", en: "Start over"}
  - {id: page.restart-sure, ru: "Удалить все ответы по этому банку?", en: "Delete every answer for this bank?"}
  - {id: page.mode.interview, ru: "Интервью", en: "Interview"}
  - {id: page.mode.chat, ru: "Чат", en: "Chat"}
  - {id: page.mode.gate, ru: "Допуск", en: "Gate"}
  - id: page.offline
    ru: "Сервер не отвечает. Ответы сохранены, а страница продолжит работу, когда он вернётся."
    en: "The server does not answer. Your answers are kept, and the page will go on once it is back."
  - {id: page.refused, ru: "Сервер не принял запрос", en: "The server refused the request"}
  - id: page.gone
    ru: "Такого банка больше нет. Выберите другой или верните файл: ответы сохранены."
    en: "This bank is gone. Pick another, or put its file back: your answers are kept."
  - id: page.broken-edit
    ru: "В последней правке ошибка. Пока действует прежняя версия правил."
    en: "The latest edit has a fault. The earlier rules are still in force."
  - id: page.broken
    ru: "Банк не загружается. Исправьте файл и сохраните его."
    en: "The bank cannot be loaded. Mend the file and save it."
  - {id: page.outdated, ru: "Это решение по прежней версии правил", en: "This is the verdict of the earlier rules"}
  - id: page.built-in
    ru: "Это встроенный банк, а не ваш {file}. Чтобы открыть свой, запустите: askrules serve question_banks"
    en: "This is the built-in bank, not your {file}. To open yours, run: askrules serve question_banks"
  - {id: page.broken-others, ru: "Ошибки в других файлах", en: "Faults in other files"}
  - {id: page.token, ru: "Токен доступа", en: "Access token"}
  - {id: page.token-wrong, ru: "Токен не подошёл.", en: "That is not the token."}
  - {id: page.token-send, ru: "Войти", en: "Sign in"}

  # Интервью
  - {id: page.of, ru: "{done} из {total}", en: "{done} of {total}"}
  - {id: page.readiness, ru: "Готовность {percent} %", en: "Readiness {percent}%"}
  - {id: page.yes, ru: "Да", en: "Yes"}
  - {id: page.no, ru: "Нет", en: "No"}
  - {id: page.other, ru: "Свой вариант", en: "An answer of your own"}
  - {id: page.add-value, ru: "Добавить ещё", en: "Add another"}
  - {id: page.answer, ru: "Ответить", en: "Answer"}
  - {id: page.skip, ru: "Пропустить", en: "Skip"}
  - {id: page.change, ru: "Изменить", en: "Change"}
  - {id: page.clear, ru: "Стереть ответ", en: "Clear the answer"}
  - {id: page.cancel, ru: "Отмена", en: "Cancel"}
  - {id: page.empty, ru: "Сначала укажите ответ.", en: "Give an answer first."}
  - {id: page.unchanged, ru: "Измените хотя бы один ответ.", en: "Change at least one answer."}
  - {id: page.no-answer, ru: "Это не похоже на ответ.", en: "That does not look like an answer."}
  - {id: page.causes, ru: "Или измените прежние ответы", en: "Or change an earlier answer"}
  - {id: page.as-is, ru: "Это и есть ответ: записать как есть", en: "That is my answer: save it as typed"}
  - {id: page.card, ru: "Вставить реквизиты целиком", en: "Paste all the details at once"}
  - {id: page.card.hint, ru: "Карточка: название, ИНН, адрес, счёт…", en: "The party's card: name, INN, address, account…"}
  - {id: page.card.nothing, ru: "Реквизитов в этом тексте не нашлось.", en: "No details were found in this text."}
  - {id: page.or, ru: "или", en: "or"}
  - {id: page.calendar, ru: "Выбрать в календаре", en: "Pick from a calendar"}
  - {id: page.date-form, ru: "ДД.ММ.ГГГГ или словами", en: "DD.MM.YYYY, or in words"}
  - {id: page.reading, ru: "Будет записано: {value}", en: "Will be saved as: {value}"}
  - {id: page.total, ru: "В сумме: {value}", en: "In all: {value}"}
  - {id: page.offer, ru: "Закончить или уточнить?", en: "Finish now, or settle more?"}
  - id: page.round
    ru:
      one: "До следующего выбора остался {count} вопрос"
      few: "До следующего выбора осталось {count} вопроса"
      many: "До следующего выбора осталось {count} вопросов"
    en: {one: "{count} question left in this round", other: "{count} questions left in this round"}
  - id: page.nothing-left
    ru: "Вопросов больше нет. Проверьте ответы и нажмите кнопку ниже."
    en: "There is nothing more to ask. Check the answers, then press the button below."
  - id: page.stopped
    ru: "Новые вопросы тут не помогут. Причина названа выше или на вкладке «Вопросы»."
    en: "More questions would not help. The cause is given above, or under “Questions”."
  - {id: page.end, ru: "Данные собраны", en: "The answers are ready"}
  - {id: page.blanks, ru: "Без этих ответов документ не составить", en: "The document cannot be drafted without these answers"}
  - {id: page.stops, ru: "Ответы собраны, но документ не составить", en: "The answers are in, but the document cannot be drafted"}
  - {id: page.stops-text, ru: "Юристу нужно поправить шаблон.", en: "A lawyer must mend the template."}
  - id: page.end-text
    ru: "Ниже ответы в том виде, в каком их прочитали правила. Сверьте суммы и даты."
    en: "Below are the answers as the rules read them. Check the sums and the dates."
  - {id: page.reveal, ru: "Включить в файл ответов конфиденциальные", en: "Put the sensitive ones in the file of answers"}
  - id: page.omitted
    ru: "В файл ответов не войдут конфиденциальные: {names}"
    en: "The file of answers leaves out the sensitive ones: {names}"
  - {id: page.show-sensitive, ru: "Показать скрытые", en: "Show the hidden ones"}
  - {id: page.hide-sensitive, ru: "Снова скрыть", en: "Hide them again"}
  - {id: page.download-word, ru: "Скачать Word", en: "Download Word"}
  - {id: page.download, ru: "Скачать ответы", en: "Download the answers"}
  - {id: page.back, ru: "Вернуться к вопросам", en: "Back to the questions"}
  - {id: page.answers, ru: "Ответы", en: "Answers"}
  - {id: page.row, ru: "{list}, № {row}", en: "{list}, no. {row}"}
  - {id: page.add-row, ru: "+ {list}: добавить", en: "+ {list}: add one"}
  - {id: page.remove-row, ru: "Удалить", en: "Remove"}
  - {id: page.row-removed, ru: "Строка удалена.", en: "The row is removed."}
  - {id: page.restore, ru: "Вернуть", en: "Undo"}
  - {id: page.erased, ru: "Стёрто ответов: {count}.", en: "Answers erased: {count}."}
  - {id: page.taken, ru: "Записано ответов: {count}. Они в списке ниже.", en: "Answers saved: {count}. They are listed below."}
  - {id: page.unsent, ru: "Набрано, но не записано: {question}", en: "Typed, but not saved: {question}"}
  - id: page.lost
    ru: "Конфиденциальные ответы не хранятся в браузере. После обновления страницы введите заново: {question}"
    en: "Sensitive answers are not kept in the browser. After the reload, give this one again: {question}"
  - {id: page.open, ru: "Открыть вопрос", en: "Open the question"}
  - {id: page.dismiss, ru: "Не нужно", en: "Leave it out"}
  - {id: page.close, ru: "Закрыть", en: "Close"}
  - id: page.enough
    ru: "Главное собрано. Можно ответить на оставшиеся вопросы или сразу нажать кнопку ниже."
    en: "The main facts are in. Answer the remaining questions, or press the button below now."
  - id: page.optional
    ru:
      one: "Остался {count} необязательный вопрос"
      few: "Осталось {count} необязательных вопроса"
      many: "Осталось {count} необязательных вопросов"
    en: {one: "{count} optional question is left", other: "{count} optional questions are left"}
  - {id: page.optional-ask, ru: "Ответить по порядку", en: "Go through them"}

  # Формы слов для документа
  - {id: page.need.about, ru: "Чтобы в документе не было ошибки", en: "So that the document reads correctly"}
  - {id: page.need.check, ru: "Это наша догадка. Проверьте её и поправьте, если нужно.", en: "This is our guess. Check it, and mend it if need be."}
  - {id: page.need.given, ru: "Формы слов", en: "Word forms"}

  # Взгляд перед записью
  - {id: page.review.proposal, ru: "Записать так?", en: "Save it like this?"}
  - {id: page.review.erasing, ru: "Это изменение сотрёт другие ответы", en: "This change erases other answers"}
  - {id: page.review.faulty, ru: "Похоже, в ответе ошибка", en: "This answer looks wrong"}
  - {id: page.review.mend, ru: "Исправить", en: "Correct it"}
  - {id: page.review.cleared, ru: "Будут стёрты", en: "To be erased"}
  - {id: page.review.old, ru: "было: {old}", en: "was: {old}"}
  - {id: page.review.yes, ru: "Да, записать", en: "Yes, save"}
  - {id: page.review.erase, ru: "Изменить и стереть", en: "Change and erase"}
  - {id: page.review.as-typed, ru: "Записать как набрано", en: "Save it as typed"}

  # Чат и документ
  - id: page.chat.waiting
    ru: "В чате остался незаписанный ответ. Сначала подтвердите его или откажитесь от него."
    en: "An answer in the chat is not saved yet. Confirm it or drop it first."
  - {id: page.chat.hint, ru: "Напишите ответ своими словами", en: "Answer in your own words"}
  - {id: page.chat.amend, ru: "Или напишите, что поправить", en: "Or say what to change"}
  - {id: page.chat.send, ru: "Отправить", en: "Send"}
  - id: page.draft.gaps
    ru: {one: "{count} пропуск", few: "{count} пропуска", many: "{count} пропусков"}
    en: {one: "{count} gap", other: "{count} gaps"}
  - {id: page.draft.whole, ru: "Пропусков нет", en: "No gaps"}
  - {id: page.draft.by-hand, ru: "Есть строки от руки", en: "Lines to fill by hand"}
  - {id: page.draft.none, ru: "У этого банка нет шаблона документа.", en: "This bank has no document template."}

  # Состояния вопроса
  - {id: page.status.answered, ru: "отвечен", en: "answered"}
  - {id: page.status.open, ru: "ждёт ответа", en: "open"}
  - {id: page.status.undecided, ru: "пока неясно", en: "undecided"}
  - {id: page.status.invalid, ru: "не принят", en: "not accepted"}
  - {id: page.status.skipped, ru: "пропущен", en: "skipped"}
  - {id: page.status.inapplicable, ru: "не нужен", en: "does not apply"}
  - {id: page.status.computed, ru: "не спрашивается", en: "never asked"}

  # Допуск
  - id: page.gate.about
    ru: "Ответы интервью можно подать на проверку. Их допустят, вернут с запросами или отклонят окончательно."
    en: "Submit the interview's answers to the gate. It admits them, returns them with requests, or fails them for good."
  - {id: page.gate.submit, ru: "Подать на проверку", en: "Submit"}
  - {id: page.gate.reply, ru: "Отправить уточнения", en: "Send the reply"}
  - {id: page.gate.afresh, ru: "Новая сессия", en: "New session"}
  - {id: page.gate.submitted, ru: "Данные поданы на проверку", en: "The answers are submitted"}
  - id: page.gate.unchanged
    ru: "Данные не изменились: прежние запросы ждут ответа."
    en: "Nothing has changed: the earlier requests are still waiting."
  - id: page.gate.changed
    ru: "После проверки изменились ответы или правила. Подайте их заново."
    en: "The answers or the rules have changed since the check. Submit them again."
  - {id: page.gate.outdated, ru: "Это решение больше не действует.", en: "This decision no longer holds."}
  - {id: page.gate.host, ru: "Для разработчика", en: "For the developer"}
  - {id: page.gate.final, ru: "В этой сессии решение уже не изменится.", en: "The decision is final for this session."}
  - {id: page.gate.see, ru: "Посмотреть решение", en: "See the decision"}
  - id: page.gate.locked
    ru: "Пока идёт уточнение, этот ответ менять нельзя: можно исправить лишь опечатки. Иначе проверка закончится окончательным отказом."
    en: "While requests are waiting, this answer may not change but for typos. Otherwise the check ends in a final refusal."
  - id: page.gate.locked-changed
    ru: "Изменён ответ, который во время уточнения менять нельзя: {question}"
    en: "An answer was changed that may not be during clarification: {question}"
  - {id: page.gate.would-fail, ru: "С такими ответами будет окончательный отказ", en: "These answers would be refused for good"}
  - {id: page.gate.mend, ru: "Исправить ответы", en: "Change the answers"}
  - {id: page.gate.restore, ru: "Вернуть прежний ответ", en: "Put the earlier answer back"}
  - {id: page.gate.anyway, ru: "Всё равно подать", en: "Submit anyway"}
  - {id: page.gate.signal, ru: "Сигнал от приложения", en: "Signal from the host"}
  - {id: page.gate.no-signal, ru: "нет", en: "none"}
  - {id: page.gate.ADMITTED, ru: "Допущено", en: "Admitted"}
  - {id: page.gate.RETURN_WITH_CONDITIONS, ru: "Возвращено на уточнение", en: "Returned with conditions"}
  - {id: page.gate.HARD_FAIL, ru: "Окончательный отказ", en: "Failed for good"}

  # Панель юриста
  - {id: page.workbench, ru: "Документ и правила", en: "The document and the rules"}
  - {id: page.tool.draft, ru: "Документ", en: "Document"}
  - {id: page.tool.questions, ru: "Вопросы", en: "Questions"}
  - {id: page.tool.graph, ru: "Связи", en: "Dependencies"}
  - {id: page.tool.lint, ru: "Замечания", en: "Lint"}
  - {id: page.tool.example, ru: "Пример", en: "Example"}
  - {id: page.why-verdict, ru: "Почему сейчас такой шаг?", en: "Why this step?"}
  - {id: page.inputs, ru: "Значения от приложения", en: "Values from the host"}
  - {id: page.set, ru: "Задать", en: "Set"}
  - id: page.graph.about
    ru: "Стрелка ведёт к тому, что зависит от ответа. Нажмите на вопрос, чтобы узнать причину его состояния."
    en: "An arrow leads to what depends on an answer. Press a question to see why it stands as it does."
  - id: page.graph.none
    ru: "В этом банке вопросы не зависят друг от друга."
    en: "No question of this bank depends on another."
  - {id: page.graph.search, ru: "Найти вопрос", en: "Find a question"}
  - {id: page.graph.zoom, ru: "Масштаб", en: "Zoom"}
  - {id: page.graph.wide, ru: "Во всю ширину", en: "Full width"}
  - {id: page.graph.nothing, ru: "Ничего не найдено.", en: "Nothing is found."}
  - {id: page.graph.needs, ru: "Зависит от: {names}", en: "Depends on: {names}"}
  - {id: page.lint.clean, ru: "Ошибок и предупреждений нет.", en: "No errors and no warnings."}
  - id: page.example.about
    ru: "Пример запоминает нынешние ответы и решение. Если правка правил изменит это решение, askrules test сообщит об этом."
    en: "An example records the present answers and the decision. If an edit to the rules changes that decision, askrules test says so."
  - {id: page.example.name, ru: "Название примера", en: "The example's name"}
  - {id: page.example.save, ru: "Сохранить как пример", en: "Save as an example"}
  - id: page.example.where
    ru: "Файл {file} скачан. Положите его в папку examples рядом с банком."
    en: "{file} is downloaded. Put it in the folder examples beside the bank."
