# yaml-language-server: $schema=../../schemas/messages.schema.json
#
# Слова интервью в терминале. Команды понимаются на обоих языках.
kind: messages
messages:
  - id: ask.command.help
    ru: "/помощь"
    en: "/help"
  - id: ask.command.skip
    ru: "/пропустить"
    en: "/skip"
  - id: ask.command.back
    ru: "/назад"
    en: "/back"
  - id: ask.command.change
    ru: "/изменить"
    en: "/change"
  - id: ask.command.list
    ru: "/ответы"
    en: "/list"
  - id: ask.command.remove
    ru: "/удалить"
    en: "/remove"
  - id: ask.command.done
    ru: "/готово"
    en: "/done"
  - id: ask.command.quit
    ru: "/выход"
    en: "/quit"
  - id: ask.intro
    ru: "Каждый ответ сразу сохраняется. Список команд: /помощь"
    en: "Each answer is saved at once. For the commands, type /help"
  - id: ask.commands
    ru: "/пропустить — пропустить вопрос\n/назад — вернуться к предыдущему\n/ответы — показать ответы\n/изменить [номер или id] — изменить ответ\n/удалить — убрать строку списка, на любом её вопросе\n/готово — перейти к договору\n/выход — прерваться и продолжить позже"
    en: "/skip: skip this question\n/back: return to the last one\n/list: show the answers\n/change [number or id]: change an answer\n/remove: take a row out, at any of its questions\n/done: go on to the contract\n/quit: stop now and resume later"
  - id: ask.gate-intro
    ru: "Пустая строка оставляет запрос открытым. Другой ответ меняет /изменить ID ЗНАЧЕНИЕ, список id даёт /ответы."
    en: "An empty line leaves a request waiting. /change ID VALUE mends another answer, and /list gives the ids."
  - id: ask.gate-final
    ru: "В этом диалоге решение уже не изменится. Чтобы начать новый, удалите {file}."
    en: "In this dialogue the decision is final. To start another, delete {file}."
  - id: ask.unknown
    ru: "Такой команды нет, и ответом это не записано. Есть такие:"
    en: "There is no such command, and it is not kept as an answer. There are these:"
  - id: ask.not-here
    ru: "Здесь эта команда не действует."
    en: "That command does nothing here."
  - id: ask.no-number
    ru: "Ответа с номером {name} нет."
    en: "No answer has the number {name}."
  - id: ask.may-remove
    ru: "лишняя строка: /удалить"
    en: "a row too many: /remove"
  - id: ask.several
    ru: "можно несколько, через запятую"
    en: "several may be given, with commas"
  - id: ask.may-skip
    ru: "/пропустить"
    en: "/skip"
  - id: ask.has-help
    ru: "пояснение: /помощь"
    en: "for a hint: /help"
  - id: ask.now
    ru: "сейчас: {value} (Enter — оставить)"
    en: "now: {value} (Enter keeps it)"
  - id: ask.required
    ru: "Без этого ответа договор составить нельзя. Если ответа пока нет, напишите «потом»."
    en: "No contract can be drawn without this answer. If you do not have it yet, write “later”."
  - id: ask.empty
    ru: "Введите ответ. Список команд: /помощь"
    en: "Type an answer, or /help for the commands."
  - id: ask.pick
    ru: "Введите номер от 1 до {count}."
    en: "Type a number from 1 to {count}."
  - id: ask.another-row
    ru:
      one: "Заполнена {count} строка. Добавить ещё одну?"
      few: "Заполнены {count} строки. Добавить ещё одну?"
      many: "Заполнено {count} строк. Добавить ещё одну?"
    en:
      one: "{count} row is filled in. Add another?"
      other: "{count} rows are filled in. Add another?"
  - id: ask.which
    ru: "Номер ответа"
    en: "Which number"
  - id: ask.nothing-yet
    ru: "Ответов пока нет."
    en: "There are no answers yet."
  - id: ask.last-look
    ru: "Enter — закончить, /изменить — поправить ответ"
    en: "Enter to finish, /change to mend an answer"
  - id: ask.draft
    ru: "Сохранить документ в формате Word?"
    en: "Save the document as a Word file?"
  - id: ask.saved
    ru: "Ответы сохранены в {file}"
    en: "The answers are in {file}"
  - id: ask.paused
    ru: "Ответы сохранены в {file}. Чтобы продолжить, запустите ту же команду."
    en: "The answers are in {file}. Run the same command to go on."
  - id: ask.recorded
    ru: "Пример «{name}» добавлен в {file}"
    en: "The example “{name}” is added to {file}"
