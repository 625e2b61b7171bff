# yaml-language-server: $schema=../../schemas/messages.schema.json
#
# Сообщения `askrules init`.
kind: messages
messages:
  - {id: init.created, ru: "Создано в папке {folder}:", en: "Created in {folder}:"}
  - {id: init.kept, ru: "Уже было и осталось как есть:", en: "Already there, and left as it is:"}
  - id: init.no-sample
    ru: Здесь уже есть банки или правила, поэтому образец не добавлен.
    en: There are banks or rules here already, so the sample was not added.
  - {id: init.next, ru: "Что дальше:", en: "Next:"}
  - id: init.not-folder
    ru: "это файл, а нужна папка\nУкажите другое имя."
    en: "this is a file, not a folder\nGive another name."
