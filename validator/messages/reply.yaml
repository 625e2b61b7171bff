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
  - {id: reply.fault.offer, ru: "Не получилось понять. Напишите 1 или 2.", en: "That was not understood. Write 1 or 2."}
  - id: reply.fault.no-question
    ru: "Не получилось понять. Чтобы изменить ответ, напишите «назад»."
    en: "That was not understood. To change an answer, write “back”."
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
  - {id: reply.example.boolean, ru: да, en: "yes"}
  - {id: reply.example.number, ru: "12,5", en: "12.5"}
  - {id: reply.example.integer, ru: "12", en: "12"}
  - {id: reply.example.percent, ru: "0,5", en: "0.5"}
  - {id: reply.example.money, ru: 150 000, en: 150 000}
  - {id: reply.example.date, ru: 31.12.2030, en: 31 December 2030}

  # Следующий вопрос
  - {id: reply.instead, ru: "Можно ответить: «{label}».", en: "You may answer “{label}”."}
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
