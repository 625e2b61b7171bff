# yaml-language-server: $schema=../../schemas/messages.schema.json
#
# Слова ответа на сообщение (`--say`). Любое можно изменить по id в своём файле `kind: messages`.
kind: messages
messages:
  # Что понято
  - {id: reply.noted, ru: "Записано: {values}", en: "Noted: {values}"}
  - {id: reply.kept, ru: "Оставляем как есть: {values}", en: "It stays as it is: {values}"}
  - {id: reply.waived, ru: без этого условия, en: no such term}
  - {id: reply.no-answer, ru: пропущено, en: skipped}
  - {id: reply.date, ru: "{day} {month} {year} г.", en: "{day} {month} {year}"}
  - id: reply.months
    ru: января февраля марта апреля мая июня июля августа сентября октября ноября декабря
    en: January February March April May June July August September October November December
  - {id: reply.skipped, ru: "Хорошо, пропускаем.", en: "Very well, we skip it."}
  - {id: reply.later, ru: "Хорошо, вернёмся к этому позже.", en: "Very well, we will come back to it."}
  - id: reply.refusal
    ru: "Без этого ответа закончить не получится, поэтому вернёмся к нему позже."
    en: "We cannot finish without this answer, so we will come back to it."
  - id: reply.needed
    ru: "Без этого ответа закончить не получится. Напишите, когда он будет."
    en: "We cannot finish without this answer. Send it when you have it."
  - {id: reply.too-early, ru: "Пока рано. {left}", en: "Not yet. {left}"}
  - {id: reply.row.add, ru: "Добавлена строка {row} ({list}).", en: "Row {row} is added ({list})."}
  - {id: reply.row.remove, ru: "Строка {row} удалена ({list}).", en: "Row {row} is removed ({list})."}

  - {id: reply.accept, ru: "Записано.", en: "Noted."}
  - {id: reply.decline, ru: "Хорошо, не записываем.", en: "Very well, that is not noted."}
  - id: reply.as-typed
    ru: "Хорошо, не записываем. Если то сообщение нужно записать дословно, пришлите его ещё раз."
    en: "Very well, that is not noted. To have that message noted word for word, send it again."
  - {id: reply.cleared, ru: "Стёрты прежние ответы: {questions}", en: "Earlier answers are erased: {questions}"}

  # Что нужно подтвердить
  - {id: reply.propose, ru: "Записать так?", en: "Shall I note this?"}
  - id: reply.propose-hidden
    ru: "Записать так? Скрытое будет записано так, как вы его набрали."
    en: "Shall I note this? What is hidden will be noted as you typed it."
  - {id: reply.propose-removal, ru: "Удалить строку {row} ({list})?", en: "Shall I remove row {row} ({list})?"}
  - {id: reply.was, ru: "(было: {value})", en: "(it was: {value})"}
  - {id: reply.breaks, ru: "Это не пройдёт проверку. {message}", en: "That will fail a check. {message}"}
  - {id: reply.clears, ru: "При этом будут стёрты ответы: {questions}", en: "That will erase these answers: {questions}"}
  - {id: reply.quoted, ru: "«{text}»", en: "“{text}”"}
  - id: reply.left-out
    ru: "Не вошло: {parts}. Если это условие договора, напишите его потом отдельно."
    en: "Left out: {parts}. If that is a term of the contract, send it by itself afterwards."
  - id: reply.left-out-unquoted
    ru: "Часть сообщения сюда не вошла. Если в ней условие договора, напишите его потом отдельно."
    en: "Part of the message is left out. If it has a term of the contract, send that by itself afterwards."
  - {id: reply.confirm, ru: "Ответьте «да» или «нет».", en: "Answer “yes” or “no”."}
  - id: reply.confirm-some
    ru: "Ответьте «да», «нет» или, например, «кроме {count}»."
    en: "Answer “yes”, “no” or, for example, “all but {count}”."

  # Почему не понято
  - {id: reply.unread, ru: "Не получилось записать: {why}", en: "That could not be noted: {why}"}
  - id: reply.no-text
    ru: "Это не похоже на окончательный ответ. Напишите его так, как он должен стоять в документе."
    en: "That does not look like a final answer. Write it as it should stand in the document."
  - id: reply.no-waiver
    ru: "Без этого условия обойтись нельзя."
    en: "This term cannot be left out."
  - {id: reply.fault.inapplicable, ru: "Этот вопрос сейчас не задаётся.", en: "That question does not apply."}
  - {id: reply.fault.nothing-yet, ru: "Более ранних ответов нет.", en: "There is no earlier answer."}
  - id: reply.fault.offer
    ru: "Не получилось понять, ничего не изменено. Чтобы исправить или добавить ответ, напишите «название: значение». Иначе выберите 1 или 2."
    en: "That was not understood, and nothing is changed. To mend or add an answer, write “its name: the value”. Else pick 1 or 2."
  - id: reply.fault.no-question
    ru: "Не получилось понять, ничего не изменено. Чтобы исправить или добавить ответ, напишите «название: значение» или «назад»."
    en: "That was not understood, and nothing is changed. To mend or add an answer, write “its name: the value”, or “back”."
  - {id: reply.fault.known, ru: "Это уже записано.", en: "That is noted already."}
  - {id: reply.fault.nothing-to-keep, ru: "Ответа на этот вопрос пока нет.", en: "This question has no answer yet."}
  - id: reply.fault.which-answer
    ru: "Не получилось понять, какой ответ изменить. Назовите его иначе или напишите «назад»."
    en: "It is not clear which answer to change. Name it another way, or write “back”."
  - id: reply.fault.which-row
    ru: "Напишите, что удалить: название списка и номер строки."
    en: "Say what to remove: the name of the list and the number of the row."
  - id: reply.fault.not-theirs
    ru: "Это затронет ответы, которые вы не можете менять."
    en: "That would touch answers that you may not change."
  - id: reply.fault.unsure
    ru: "Напишите только само значение, полностью и без других слов."
    en: "Write only the value itself, in full and with no other words."
  - id: reply.fault.relative
    ru: "Ничего не изменено. Напишите само новое значение, а не на сколько оно меняется."
    en: "Nothing is changed. Write the new value itself, not by how much it changes."
  - {id: reply.expected, ru: "Ожидается {type}", en: "Expected: {type}"}
  - id: reply.fault.unusual
    ru: "Это значение нужно подтвердить. Если ошибки нет, пришлите его ещё раз."
    en: "This value needs confirming. If it is no mistake, send it again."
  - {id: reply.fault.no-more-rows, ru: "Добавить строку здесь нельзя.", en: "No row can be added here."}
  - {id: reply.fault.no-such-row, ru: "Такую строку удалить нельзя.", en: "That row cannot be removed."}
  - id: reply.too-long
    ru: "сообщение длиннее {limit} знаков\nДлинный текст передайте как ответ: --answer ID=ТЕКСТ."
    en: "the message is longer than {limit} characters\nGive a long text as an answer: --answer ID=TEXT."

  # Пояснения
  - {id: reply.source, ru: "Основание: {source}", en: "Ground: {source}"}
  - id: reply.about
    ru: "Ответы нужны, чтобы составить документ. Чтобы изменить один из них, напишите «назад»."
    en: "The answers go into the document. To change one of them, write “back”."
  - {id: reply.by-number, ru: "Напишите номер или название варианта.", en: "Write an option's number or its name."}
  - {id: reply.by-name, ru: "Напишите один из вариантов.", en: "Write one of the options."}
  - {id: reply.in-own-words, ru: "Ответьте своими словами.", en: "Answer in your own words."}
  - {id: reply.example, ru: "Например: {value}", en: "For example: {value}"}
  # Из нескольких примеров, записанных через «|», показывается тот, который подходит вопросу.
  - {id: reply.example.boolean, ru: да, en: "yes"}
  - {id: reply.example.number, ru: "12,5", en: "12.5"}
  - {id: reply.example.integer, ru: "12|5|2", en: "12|5|2"}
  - {id: reply.example.percent, ru: "30|20|5|0,1", en: "30|20|5|0.1"}
  - {id: reply.example.money, ru: 150 000, en: 150 000}
  - {id: reply.example.date, ru: 31.12.2030, en: 31 December 2030}

  # Следующий вопрос
  - {id: reply.instead, ru: "Можно ответить: «{label}».", en: "You may answer “{label}”."}
  - {id: reply.more-options, ru: "… и ещё {count}. Напишите название нужного.", en: "… and {count} more. Write the name of yours."}
  - {id: reply.key-answers, ru: "Проверьте главное. Чтобы исправить, напишите, что не так.", en: "Check the key answers. To mend one, say what is wrong."}
  - {id: reply.more-answers, ru: "… и ещё {count}.", en: "… and {count} more."}
  - {id: reply.all-given, ru: "Спасибо, все ответы получены.", en: "Thank you, that is all we need from you."}
  - {id: reply.several, ru: "Можно выбрать несколько.", en: "You may pick several."}
  - {id: reply.other, ru: "Можно написать свой вариант.", en: "You may write an answer of your own."}
  - {id: reply.now, ru: "Сейчас: {value}", en: "Now: {value}"}
  - {id: reply.may-keep, ru: "Напишите новый ответ или «оставить».", en: "Write a new answer, or “keep”."}
  - {id: reply.may-skip, ru: "Можно написать «пропустить».", en: "You may write “skip”."}
  - id: reply.may-add
    ru: "Если нужна ещё одна строка ({list}), напишите «добавить»."
    en: "For another row ({list}), write “add”."
  - id: reply.may-add-to
    ru: "Если нужна ещё одна строка, напишите «добавить: {list}»."
    en: "For another row, write “add: {list}”."
