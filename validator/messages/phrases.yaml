# yaml-language-server: $schema=../../schemas/messages.schema.json
#
# Ошибки в файлах `kind: phrases` и в ключах `unit` и `per`.
kind: messages
messages:
  - id: phrases.id
    ru: "списка фраз `{name}` нет\nСвою единицу назовите `unit.имя`, валюту — `currency.КОД`."
    en: "there is no list of phrases `{name}`\nName a unit of your own `unit.name`, and a currency `currency.CODE`."
  - id: phrases.brackets
    ru: "скобки во фразе не парные, вложены или дают больше {limit} фраз\nПишите так: `не (знаю|помню)`, без запятых внутри скобок."
    en: "a phrase's brackets are unmatched or nested, or make over {limit} phrases\nWrite `do not (know|recall)`, with no comma inside the brackets."
  - id: phrases.equals
    ru: "единицы `{name}` нет, или она сама выражена через эту\nВыражайте крупную единицу через мелкую: `12 month`."
    en: "there is no unit `{name}`, or it rests on this one\nGive the larger unit in the smaller: `12 month`."
  - id: phrases.unit
    ru: "единицы `{name}` нет\nСвою единицу добавьте в файл `kind: phrases` под id `unit.{name}`."
    en: "there is no unit `{name}`\nAdd one of your own to a `kind: phrases` file, under the id `unit.{name}`."
  - id: phrases.unit-type
    ru: "ключ `{name}` не подходит к типу {type}\n`unit` бывает у number и integer, `per` — также у money и percent."
    en: "`{name}` does not go with the type {type}\n`unit` is for number and integer; `per` is also for money and percent."
