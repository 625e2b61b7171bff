# yaml-language-server: $schema=../../schemas/workflow.schema.json
#
# От короткого описания задачи до бизнес-требований за четыре шага.
kind: workflow
id: requirements
title: {ru: Сбор бизнес-требований, en: Gathering business requirements}

x-text: &text {type: string, pattern: '\S'}
x-texts: &texts {type: array, items: *text}
x-step: &step {type: integer, minimum: 1, maximum: 4}
x-percent: &percent {type: number, minimum: 0, maximum: 100}

steps:
  - title: {ru: Вопросы заказчику, en: Questions for the client}
    skill: questions-for-client
    inputs: [task]
    flag: C1
    labels: {questions: вопросы}
    schema:
      required: [questions]
      properties: {questions: *text}
    builtin: {use: questions, bank: business_requirements, template: questions}

  - title: {ru: Анализ ответов, en: Analysis of the answers}
    skill: answer-analyzer
    inputs: [questions, answers]
    optionalInputs: [task, earlierAnalysis]
    flag: C2
    labels:
      analysis: анализ
      unanswered: вопросы_без_ответа
      readiness: готовность
      criticalGaps: критические_пробелы
    schema:
      required: [analysis, readiness, criticalGaps, unanswered]
      properties: {analysis: *text, readiness: *percent, criticalGaps: *texts, unanswered: *texts}
    builtin: {use: analysis, bank: business_requirements, template: analysis}

  - title: {ru: Задача для аналитика, en: The brief for the analyst}
    skill: task-formulator
    inputs: [questions, analysis]
    optionalInputs: [task, answers, unanswered, prompt, earlierNotes, notes]
    flag: C3
    labels: {prompt: промпт}
    schema: # На красном уровне навык может вернуть только готовность и вопросы без ответа.
      anyOf: [{required: [prompt]}, {required: [readiness]}]
      properties: {prompt: *text, readiness: *percent, unanswered: *texts}
    builtin: {use: document, bank: business_requirements, template: brief, from: analysis}

  - title: {ru: Бизнес-требования, en: Business requirements}
    skill: business-analyst
    inputs: [prompt]
    optionalInputs: [task, questions, answers, unanswered, requirements, earlierNotes, notes]
    flag: C4
    labels: {requirements: требования}
    schema:
      required: [requirements]
      properties: {requirements: *text}
    builtin: {use: document, bank: business_requirements, template: requirements, from: prompt}

# Что процесс помнит помимо флагов.
keeps:
  - {id: task, schema: *text}
  - {id: answers, list: true, schema: *texts}
  - {id: earlierAnalysis, schema: *text, description: "Анализ из флага, если сами ответы не сохранились."}
  - {id: notes, schema: *text}
  - {id: earlierNotes, list: true, schema: *texts}
  - {id: toAsk, schema: *texts, description: "Что дозадать, если шаг 3 вернул красный уровень."}

events:
  - id: start
    title: {ru: Описать задачу, en: Describe the task}
    schema: {required: [task], properties: {task: *text}, additionalProperties: false}
  - id: result
  - id: confirm
    title: {ru: Продолжить, en: Go on}
  - id: answers
    title: {ru: Добавить ответы заказчика, en: Add the client's answers}
    schema: {required: [text], properties: {text: *text}, additionalProperties: false}
  - id: revise
    title: {ru: Внести уточнения, en: Revise with notes}
    schema: {required: [notes], properties: {notes: *text}, additionalProperties: false}
  - id: resume
    schema: {properties: {step: *step}, additionalProperties: false}
  - id: regenerate
    title: {ru: Выполнить шаг заново, en: Redo a step}
    warning:
      ru: Результаты этого шага и следующих будут удалены, а для шага 1 — и ответы.
      en: The results of this step and the later ones will be dropped, and for step 1 the answers too.
    schema: {required: [step], properties: {step: *step}, additionalProperties: false}
  - id: restart
    title: {ru: Начать сначала, en: Start over}
    warning: {ru: Все результаты и ответы будут удалены., en: Every result and answer will be dropped.}

x-revision: &revision [notes, earlierNotes, toAsk]
x-everything: &everything [task, answers, earlierAnalysis, notes, earlierNotes, toAsk]

table:
  # Состояние, в котором есть только флаги.
  - id: found-nothing
    when: pending == "none" and saved == 0
    then: {step: 1, action: wait, say: describe}
  - id: found-questions
    when: pending == "none" and saved == 1
    then: {step: 2, action: wait, say: bring-answers}
  - id: found-gaps
    when: pending == "none" and (C2.band == "red" or count(C2.criticalGaps) > 0 or C3.band == "red")
    then: {step: 2, action: wait, say: ask-more}
  - id: found-analysis
    when: pending == "none" and saved == 2
    then: {step: 3, action: offer, say: offer-brief}
  - id: found-brief
    when: pending == "none" and saved == 3
    then: {step: 4, action: offer, say: offer-requirements}
  - id: found-requirements
    when: pending == "none"
    then: {step: 4, action: done, say: done}

  # В любой момент.
  - id: resume-elsewhere
    when: event == "resume" and given.step and data.step != step and not (pending in ["confirm", "offer"] and data.step == saved + 1)
    then: {action: refuse, say: other-step}
  - id: resume
    description: Просьба продолжить с того шага, который ждёт согласия, — это согласие.
    when: event == "resume" and not (pending in ["confirm", "offer"] and data.step == saved + 1)
    then: {action: repeat}
  - id: restart
    when: event == "restart"
    then: {drop: 1, forget: *everything, step: 1, action: wait, say: describe}
  - id: redo-questions
    when: event == "regenerate" and data.step == 1 and has.task
    then: {drop: 1, forget: [answers, earlierAnalysis, notes, earlierNotes, toAsk], step: 1, action: delegate}
  - id: redo-analysis
    when: event == "regenerate" and data.step == 2 and step >= 2 and has.answers
    then: {drop: 2, forget: *revision, step: 2, action: delegate}
  - id: redo-brief
    when: event == "regenerate" and data.step == 3 and step >= 3
    then: {drop: 3, forget: *revision, step: 3, action: delegate}
  - id: redo-requirements
    when: event == "regenerate" and data.step == 4 and step >= 4
    then: {drop: 4, forget: *revision, step: 4, action: delegate}
  - id: cannot-redo
    when: event == "regenerate"
    then: {action: refuse, say: cannot-redo}

  # Навык вернул результат.
  - id: questions
    when: event == "result" and step == 1
    then: {save: true, step: 2, action: wait, say: send-questions}
  - id: red-or-gaps
    when: event == "result" and step == 2 and (data.band == "red" or count(data.criticalGaps) > 0)
    then: {save: true, step: 2, action: wait, say: ask-more}
  - id: green
    description: "Чтобы спрашивать согласие и на зелёном уровне: {save: true, step: 2, action: confirm, say: consent}."
    when: event == "result" and step == 2 and data.band == "green"
    then: {save: true, step: 3, action: delegate}
  - id: yellow
    when: event == "result" and step == 2
    then: {save: true, step: 2, action: confirm, say: consent}
  - id: red-brief
    when: event == "result" and step == 3 and data.band == "red"
    then: {drop: 3, forget: *revision, keep: {toAsk: [data.unanswered, C2.unanswered]}, step: 2, action: wait, say: too-thin}
  - id: brief
    when: event == "result" and step == 3 and given.prompt
    then: {save: true, step: 3, action: confirm, say: check-brief}
  - id: no-brief
    when: event == "result" and step == 3
    then: {action: refuse, say: no-brief}
  - id: requirements
    when: event == "result" and step == 4
    then: {save: true, step: 4, action: done, say: done}
  - id: busy
    when: pending == "delegate"
    then: {action: refuse}

  # Ход пользователя.
  - id: start
    when: event == "start" and saved == 0
    then: {forget: *everything, keep: {task: data.task}, step: 1, action: delegate}
  - id: answers-after-flags
    when: event == "answers" and saved >= 2 and not has.answers
    then: {drop: 2, forget: *revision, keep: {answers: data.text, earlierAnalysis: C2.analysis}, step: 2, action: delegate}
  - id: answers
    when: event == "answers" and saved >= 1
    then: {drop: 2, forget: *revision, keep: {answers: data.text}, step: 2, action: delegate}
  - id: turned-red
    description: Пока ждали согласия, пороги изменились.
    when: event in ["confirm", "resume"] and pending in ["confirm", "offer"] and (C2.band == "red" or count(C2.criticalGaps) > 0)
    then: {drop: 3, forget: *revision, step: 2, action: wait, say: ask-more}
  - id: to-brief
    when: event in ["confirm", "resume"] and pending in ["confirm", "offer"] and saved == 2
    then: {step: 3, action: delegate}
  - id: to-requirements
    when: event in ["confirm", "resume"] and pending in ["confirm", "offer"] and saved == 3
    then: {forget: *revision, step: 4, action: delegate}
  - id: revise-brief
    when: event == "revise" and step >= 3 and saved == 3
    then: {keep: {earlierNotes: notes, notes: data.notes}, step: 3, action: delegate}
  - id: revise-requirements
    when: event == "revise" and step >= 3 and saved == 4
    then: {keep: {earlierNotes: notes, notes: data.notes}, step: 4, action: delegate}
  - id: not-now
    then: {action: refuse}

# Строка, в которой нечего подставить, пропускается. Длинный список стоит первым, чтобы главное осталось на экране.
messages:
  - id: describe
    ru: Коротко опишите задачу.
    en: Describe the task in a few words.
  - id: send-questions
    ru: Вопросы готовы. Отправьте их заказчику и возвращайтесь с ответами.
    en: The questions are ready. Send them to the client and come back with the answers.
  - id: bring-answers
    ru: Вопросы уже составлены. Добавьте ответы заказчика.
    en: The questions are already written. Add the client's answers.
  - id: ask-more
    ru: |-
      Без ответа: {unanswered}
      Критические пробелы: {criticalGaps}
      Готовность: {readiness} %.
      Ответов пока недостаточно. Дозадайте вопросы, сохранив их номера, и добавьте ответы.
    en: |-
      Unanswered: {unanswered}
      Critical gaps: {criticalGaps}
      Readiness: {readiness}%.
      The answers are not enough yet. Ask what is missing, keeping the numbers, and add the answers.
  - id: consent
    ru: |-
      Без ответа: {unanswered}
      Готовность {readiness} %, критических пробелов нет. Подтвердите, что продолжаем, или добавьте ответы.
    en: |-
      Unanswered: {unanswered}
      Readiness is {readiness}%, with no critical gaps. Confirm to go on, or add answers.
  - id: too-thin
    ru: |-
      Данных слишком мало, чтобы поставить задачу аналитику. Дозадайте вопросы и добавьте ответы.
      Без ответа: {toAsk}
    en: |-
      There is too little to brief an analyst. Ask what is missing and add the answers.
      Unanswered: {toAsk}
  - id: offer-brief
    ru: Анализ ответов готов. Подтвердите, чтобы сформулировать задачу для аналитика, или добавьте ответы.
    en: The analysis is ready. Confirm to write the brief for the analyst, or add answers.
  - id: check-brief
    ru: Проверьте постановку задачи. Подтвердите её или внесите уточнения.
    en: Check the brief. Confirm it, or revise it with notes.
  - id: offer-requirements
    ru: Постановка задачи готова. Подтвердите, чтобы составить бизнес-требования, или внесите уточнения.
    en: The brief is ready. Confirm to write the business requirements, or revise it with notes.
  - id: done
    ru: Бизнес-требования готовы. Откройте документ и передайте его команде, внесите уточнения или начните новую задачу.
    en: The business requirements are ready. Open the document and hand it to the team, revise it, or start a new task.
  - id: cannot-redo
    ru: Заново можно выполнить только текущий или пройденный шаг, и только если сохранились его исходные данные.
    en: Only the present step or an earlier one can be redone, and only if its inputs are still kept.
  - id: other-step
    ru: Продолжить можно только с текущего шага. Пройденный шаг выполняет заново событие regenerate.
    en: Only the present step can be resumed. The event regenerate redoes an earlier one.
  - id: no-brief
    ru: В результате нет поля prompt. Без него принимается только результат с красной готовностью.
    en: The result has no prompt. Only a result with a red readiness may lack one.

# «*» заменяет окончание слова; точка в конце значит, что фраза на этом кончается.
activation:
  - event: start
    phrases:
      - прораб* задач*
      - прораб* требовани*
      - прораб* иде*
      - собери* требовани*
      - соберем требовани*
      - собрать требовани*
      - сдела* полный цикл
      - пройти полный цикл
      - полный цикл требовани*
      - полный цикл сбора
      - требовани* под ключ
      - весь процесс сбора
      - от идеи до требовани*
      - gather requirements
      - collect requirements
      - work through task
      - requirements end to end
  - event: resume
    data: {step: 1}
    phrases: [продолж* с шага 1, продолж* с 1 шага, продолж* с первого шага, перейд* к шагу 1, continue from step 1]
  - event: resume
    data: {step: 2}
    phrases: [продолж* с шага 2, продолж* с 2 шага, продолж* со второго шага, перейд* к шагу 2, continue from step 2]
  - event: resume
    data: {step: 3}
    phrases: [продолж* с шага 3, продолж* с 3 шага, продолж* с третьего шага, перейд* к шагу 3, continue from step 3]
  - event: resume
    data: {step: 4}
    phrases: [продолж* с шага 4, продолж* с 4 шага, продолж* с четвертого шага, перейд* к шагу 4, continue from step 4]
  - event: resume
    phrases:
      - продолжим
      - продолжаем
      - продолжи.
      - продолжай*.
      - продолж* с шага
      - продолж* с места
      - продолж* сбор требовани*
      - продолж* проработку
      - хочу продолжить
      - возобнов* процесс*
      - вернемся к задаче
      - вернуться к задаче
      - вернемся к требованиям
      - принес* ответы
      - вот ответы
      - получил* ответы
      - ответы получены
      - где остановились
      - на чем остановились
      - let's continue
      - back to the task
      - here are the answers
      - brought answers
  - {event: confirm, consent: true}  # «да», «всё верно», «да, продолжаем»
  - event: revise
    phrases: [внес* правк*, внес* уточнени*, есть правки, есть уточнени*, исправ* постановку, исправ* требовани*, revise requirements]
  - event: restart
    phrases: [давай* сначала., давай* заново., начн* сначала., начн* заново., начать сначала., начать заново., start over]
  - event: regenerate
    data: {step: 1}
    phrases: [перегенерир* вопросы, передела* вопросы, вопросы заново, regenerate questions]
  - event: regenerate
    data: {step: 2}
    phrases: [перегенерир* анализ, передела* анализ, regenerate analysis]
  - event: regenerate
    data: {step: 3}
    phrases: [перегенерир* промпт, передела* промпт, передела* постановку, regenerate prompt, regenerate brief]
  - event: regenerate
    data: {step: 4}
    phrases: [перегенерир* требования, передела* требования, regenerate requirements]
  - skill: questions-for-client
    phrases:
      - сгенерир* вопрос*
      - состав* вопрос*
      - подготов* вопрос*
      - придума* вопрос*
      - напиши* вопрос*
      - generate questions
      - write questions
  - skill: answer-analyzer
    phrases: [проанализир* ответ*, разбер* ответ*, оцени* ответ*, сдела* анализ ответов, analy* answers]
  - skill: task-formulator
    phrases: [сформулир* задач*, постав* задачу аналитику, состав* промпт, напиши* промпт, подготов* промпт, write brief]
  - skill: business-analyst
    phrases: [сформир* требовани*, напиши* требовани*, оформ* требовани*, состав* бизнес-требовани*, write requirements]
