# yaml-language-server: $schema=../../schemas/messages.schema.json
#
# Сообщения об импорте из Word.
kind: messages
messages:
  - id: word.nothing
    ru: "здесь нет ни меток в фигурных скобках, ни пропусков вроде «_____» или «[Наименование]»\nОтметьте места, которые меняются от договора к договору."
    en: "there are no tags in braces here, and no blanks such as “_____” or “[Name]”\nMark the places that change from one contract to the next."
  - id: word.exists
    ru: "такой файл уже есть, а из Word получается только первый набросок\nУкажите другое имя банка или замените файл: --overwrite."
    en: "this file exists, and a Word file gives only a first sketch\nGive the bank another name, or replace the file with --overwrite."
  - {id: word.lost.tag, ru: "исправьте в шаблоне {name}: {detail}", en: "mend {name} in the template: {detail}"}
  - id: word.texts
    ru: Тексты вопросов взяты из меток и слов вокруг пропусков. Перепишите их так, как спросили бы клиента.
    en: The questions' texts come from the tags and the words around the blanks. Reword them as you would ask a client.
  - id: word.types
    ru: Виды ответов угаданы по шаблону. Проверьте каждый.
    en: The answers' types are guessed from the template. Check each one.
  - id: word.levels
    ru: Обязательно всё, без чего остался бы пропуск. Решите, что можно не спрашивать, и добавьте проверки.
    en: Whatever would leave a blank is a must. Decide what need not be asked, and add constraints.
  - id: word.options
    ru: "У `{name}` есть только варианты, названные в условиях. Добавьте остальные, дайте им подписи и уберите `allowOther`."
    en: "`{name}` has only the options that conditions name. Add the rest, give them labels and remove `allowOther`."
  - id: word.merged
    ru: "{name} встречается не раз и стало одним вопросом. Если это разные сведения, разделите их."
    en: "{name} stands more than once, and became one question. Split it if those are different things."
  - id: word.signature
    ru: Линии для подписей и линии без пояснения оставлены как есть.
    en: Lines for signatures, and lines with no words beside them, are left as they are.
  - id: word.brackets
    ru: "Текст в скобках похож на необязательное условие и оставлен как есть: {name}"
    en: "This text in brackets looks like an optional clause, and is left as it is: {name}"
  - {id: word.date, ru: дата, en: date}
  - {id: word.city, ru: город, en: city}
  - {id: word.number, ru: номер, en: number}
  - {id: word.blank, ru: пропуск, en: blank}
  # По этим словам (регулярным выражениям) узнают, что стоит на месте пропуска.
  - {id: word.cue.inn, ru: инн, en: inn}
  - {id: word.cue.kpp, ru: кпп, en: kpp}
  - {id: word.cue.ogrn, ru: огрн|огрнип, en: ogrn|ogrnip}
  - {id: word.cue.bik, ru: бик, en: bik}
  - {id: word.cue.email, ru: имейл, en: email}
  - {id: word.cue.phone, ru: телефон|тел, en: phone}
  - {id: word.cue.date, ru: дата, en: date}
  - {id: word.cue.money, ru: цена|сумма|стоимость, en: price|amount|cost}
  - {id: word.cue.currency, ru: 'руб(?:л\w+|\b\.?)|₽', en: 'ro?ubles?\b'}
  - {id: word.cue.cents, ru: 'коп(?:е\w+|\b\.?)', en: 'kopec?ks?\b'}
  - {id: word.cue.percent, ru: '%|процент', en: 'per ?cent'}
  - id: word.cue.period
    ru: '(?:(?:рабоч|календарн|банковск)\w+\s+)?(?:дн[еяи]|день|месяц|лет\b|экземпляр)'
    en: '(?:(?:working|business|calendar)\s+)?(?:days?|months?|years?|copies)\b'
  - {id: word.cue.signature, ru: 'подпис[ьи]|м\.\s?п\b', en: 'signature|signed'}
  - id: word.cue.caption
    ru: 'указ|наименован|полное|должност|фамилия|ф\.?\s?и\.?\s?о|адрес|номер|дата|подпись'
    en: 'insert|specify|name|full|position|address|number|date|signature'
  - id: word.cue.vague
    ru: '(?:полное )?наименование(?: организации)?|ф\.?\s?и\.?\s?о\.?|должность|адрес|дата|сумма|номер|срок|инн|кпп|огрн|бик|телефон|указать'
    en: '(?:full |company )?name|position|address|date|amount|number|phone|email|insert'
  - {id: word.cue.genitive, ru: 'в течение|по истечении|позднее|более|менее', en: within}
  - {id: word.cue.city, ru: 'г\.|город', en: city of}
  - {id: word.cue.number, ru: '№', en: 'No\.'}
