# yaml-language-server: $schema=../../schemas/messages.schema.json
#
# Пропуски в тексте самого шаблона Word и слова, по которым их отличают от линий для подписи.
kind: messages
messages:
  - id: blank.line
    ru: "в тексте шаблона остался пропуск: «{paragraph}»\nПоставьте на его место метку с вопросом. Если его заполняют от руки, напишите {% byhand %}."
    en: "the template's own text has a blank: “{paragraph}”\nPut a tag with a question in its place. If it is filled in by hand, write {% byhand %}."
  - id: blank.dots
    ru: "в тексте шаблона остался пропуск из точек: «{paragraph}»\nПоставьте на его место метку с вопросом. Если его заполняют от руки, напишите {% byhand %}."
    en: "the template's own text has a blank of dots: “{paragraph}”\nPut a tag with a question in its place. If it is filled in by hand, write {% byhand %}."
  - id: blank.underlined
    ru: "в тексте шаблона остался пропуск из подчёркнутых пробелов или табуляции: «{paragraph}»\nПоставьте на его место метку с вопросом. Если его заполняют от руки, напишите {% byhand %}."
    en: "the template's own text has a blank of underlined spaces or a ruled tab: “{paragraph}”\nPut a tag with a question in its place. If it is filled in by hand, write {% byhand %}."
  - id: blank.label
    ru: "в тексте шаблона остался пропуск {tag}: «{paragraph}»\nПоставьте на его место метку с вопросом, в двойных фигурных скобках. Если так и должно быть напечатано, напишите в такой метке сам этот текст в кавычках."
    en: "the template's own text has the blank {tag}: “{paragraph}”\nPut a tag with a question in its place, in double braces. If it is meant to be printed so, write that very text in quotes inside such a tag."
  - id: blank.damaged
    ru: "{tag} похоже на повреждённую метку и попало бы в документ: «{paragraph}»\nУберите лишние скобки и пробелы между скобками. Сами скобки пишутся так: {_{ и }_}."
    en: "{tag} looks like a damaged tag, and would be printed: “{paragraph}”\nTake out the extra braces, and any space between braces. The braces themselves are written {_{ and }_}."
  - id: blank.field
    ru: "в шаблоне осталось незаполненное поле Word {tag}: «{paragraph}»\nУдалите поле и поставьте метку с вопросом. Поля видны по Alt+F9."
    en: "the template has the unfilled Word field {tag}: “{paragraph}”\nDelete the field, and put a tag with a question there. Alt+F9 shows the fields."
  - id: blank.control
    ru: "в шаблоне осталась подсказка «{tag}» вместо текста: «{paragraph}»\nЩёлкните по ней и впишите текст или метку с вопросом."
    en: "the template shows the prompt “{tag}” in place of a text: “{paragraph}”\nClick it, and type the text or a tag with a question."
  - id: blank.byhand
    ru: "в метке {tag} после `byhand` может стоять только длина линии, от 1 до {limit}\nНапример: {% byhand 20 %}."
    en: "in the tag {tag}, only the line's length may follow `byhand`, from 1 to {limit}\nFor example: {% byhand 20 %}."

  # Слова (регулярные выражения). Рядом с этими линия — место для подписи:
  - id: blank.cue.signature
    ru: '(?:личная\s+)?подпис(?:ь|и|ью)(?:\s+[\w/]+){0,3}?|м\.\s?п\.?|мп|расшифровка|печать|место\s+печати'
    en: 'signatures?(?:\s+of(?:\s+\w+){1,3})?|signed(?:\s+by)?|sign\s+here|seal|(?-i:By)(?=:)'
  - id: blank.cue.post
    ru: 'директор|гендиректор|руководитель|начальник|президент|председатель|управляющ(?:ий|ая)|заведующ(?:ий|ая)|заместитель|бухгалтер|менеджер|инженер|ректор|проректор|декан|секретарь|нотариус|представитель|глава|врач|специалист|кассир|юрисконсульт|предприниматель'
    en: 'director|manager|president|chair(?:man|woman)?|officer|secretary|accountant|notary|attorney|witness|signatory|ceo|cfo'
  # Сторона договора.
  - id: blank.cue.role
    ru: '(?:(?:от|за)\s+(?:имени\s+)?\W?)?(?:заказчик|исполнител|подрядчик|субподрядчик|поставщик|покупател|продав[ец]|аренда?тор|арендодател|наймодател|нанимател|за[её]мщик|за[ий]мода(?:в[ец]|тел)|экспедитор|оператор|абонент|пациент|хранител|поручител|комитент|комиссионер|цедент|цессионари|кредитор|должник|агент|принципал|лицензиа[рт]|работник|работодател|клиент|перевозчик|дарител|одаряем|сторон|сдал|принял|утверждаю|согласовано)\w*(?:[\s-]\d)?'
    en: '(?:for\s+)?(?:the\s+)?(?:customer|client|contractor|provider|supplier|buyer|seller|landlord|tenant|lessor|lessee|lender|borrower|employer|employee|licensor|licensee|party(?:\s\w)?)'
  - {id: blank.cue.behalf, ru: '(?:от|за)\s', en: 'for\s'}
  # Так подписывают линию для имени рядом с подписью.
  - id: blank.cue.caption
    ru: 'ф\.?\s?и\.?\s?о\.?|и\.\s?о\.\s?фамилия|фамилия(?:,?\s+(?:и\.\s?о\.|инициалы))?|расшифровка(?:\s+подписи)?'
    en: 'print(?:ed)?\s+name'
  # Рядом с этими словами линия ждёт сведений, а не подписи.
  - id: blank.cue.detail
    ru: 'инн|кпп|огрн(?:ип)?|окпо|оквэд|бик|снилс|[ркл]/сч?|сч[её]т\w*|банк|адрес\w*|индекс|тел|телефон\w*|факс|почта|паспорт\w*|серия|номер|выдан\w*|дата|срок\w*|цена|сумма|стоимость|итого|размер\w*|количество|кол-во|наименование|название|должность|ф\.?\s?и\.?\s?о|фамилия|имя|отчество|реквизиты|город|(?-i:г)|ул|руб\w*|коп\w*|основани\w+|договор\w*|доверенност\w+'
    en: 'name|title|address|date|dated|day|phone|telephone|fax|e-?mail|number|account|bank|iban|amount|price|sum|total|city|state|zip|passport|agreement'
  - id: blank.cue.firm
    ru: '(?-i:ООО|АО|ПАО|ЗАО|ОАО|АНО)|общество'
    en: '(?-i:LLC|Ltd|Inc)'
  # Эти слова бывают только в связном тексте.
  - id: blank.cue.sentence
    ru: 'в\s+лице|действующ\w*|именуем\w*|в\s+дальнейшем|обязуется|составляет|является|назнач\w+'
    en: 'represented\s+by|hereinafter|shall|hereby|agrees?'
  # Такие слова в квадратных скобках — не пропуск.
  - id: blank.cue.remark
    ru: '[хv✓✔]|\d[\d\s,;–-]*с\.\s?[\d–-]+|электронный\s+ресурс|исключ[её]н\w*|утратил\w*\s+силу|подпись|м\.\s?п\.'
    en: '[x]|[ivx]+|sic|\d[\d\s,;–-]*pp?\.\s?[\d–-]+|reserved|[\w ]{0,60}intentionally[\w ,.;]{0,60}|signature(?:s|\s+pages?)?(?:\s+follows?)?\.?|emphasis\s+added|seal'
  # Перед этими словами многоточие или «ХХХ» стоит на месте числа.
  - id: blank.cue.unit
    ru: 'руб\w*|коп\w*|процент\w*|%|(?:календарн|рабоч|банковск)\w+|дн(?:я|ей)|месяц\w*|лет|штук\w*|шт'
    en: 'dollars?|euros?|percent|(?:business|calendar|working)\s+days?|days|months|years'
  # С этих слов начинается указание составителю, оставленное в скобках или выделенное курсивом либо цветом.
  - id: blank.cue.instruction
    ru: 'указать|укажите|вписать|впишите|введите|заполнить|заполните'
    en: 'insert|specify|fill\s+in'
  # После этих слов «указать» — обязанность стороны, а не указание составителю.
  - id: blank.cue.duty
    ru: 'обязан[аы]?|обязу[ею]тся|долж(?:ен|н[аоы])|вправе|может|могут|право|необходимо|следует|не'
    en: 'shall|must|may|will|should|not|(?:agrees?|undertakes?|right|required|obliged)\s+to'

  # Выделенное маркером поручение составителю и вопрос на месте значения.
  - id: blank.cue.order
    ru: '(?:(?:нужно|надо)\s+)?(?:уточн(?:ить|ите|им|яется)|выясни(?:ть|те)|узна(?:ть|йте)|спроси(?:ть|те)|(?:до|про)писать|(?:в|под|про)став(?:ить|ьте)|(?:проверить|согласовать|обсудить|выбрать|заменить|добавить|удалить)(?=\W*$|\s+(?:у|с|со)\s))'
    en: 'tb[acd]|to-?do|to\s+be\s+(?:agreed|confirmed|determined|completed)(?=\W*$)|(?:check|confirm|clarify|ask)(?=\W*$|\s+(?:with|the\s+client))'
  - id: blank.cue.question
    ru: 'с(?:к|т)олько(?:-то)?|когда|где|куда|кто|кому|кем|как(?:ой|ая|ое|ие|ого|ую|ом)|так\w{2,3}-то|чей'
    en: 'how\s+(?:many|much|long)|when|where|who'
  # После первых слов и перед вторыми «XX» — римское число.
  - {id: blank.cue.numbered, ru: 'глав\w+|раздел\w*|част\w+|том\w?', en: 'chapter|article|section|part'}
  - {id: blank.cue.century, ru: 'век|вв?\.', en: 'century'}
  # Выделенные маркером слова, которые называют значение вместо него самого: реквизит и условие договора.
  - id: blank.cue.particular
    ru: 'ф\.?\s?и\.?\s?о\.?|фамилия|имя|отчество|дд\.мм\.(?:гг){1,2}|адрес|дата|город|наименование|название|должность|номер|серия|паспорт|паспортные\s+данные|телефон|почта|инн|кпп|огрн(?:ип)?|снилс|бик|сч[её]т|индекс|число,?\s+месяц(?:,?\s+год)?'
    en: 'name|dd[./]mm[./](?:yy){1,2}|mm/dd/(?:yy){1,2}|address|date|city|title|number|phone|e-?mail'
  - id: blank.cue.term
    ru: 'сумма|цена|стоимость|размер|срок|количество|процент|ставка|место|реквизиты|основание|число|кол-во|период|перечень|описание|вид|марка|модель|цвет|вес|объ[её]м|площадь'
    en: 'amount|price|sum|term|rate|quantity'
  # Слова, которые стоят перед таким словом и после него: «полное наименование организации».
  - id: blank.cue.qualifier
    ru: 'полн\w+|сокращ[её]нное|фирменное|юридический|почтовый|фактический|электронн\w+|контактный|расч[её]тный|кадастровый|банковские'
    en: 'full|legal|postal|company|client|customer|street|phone|start|end|effective'
  - id: blank.cue.complement
    ru: '(?!\w+(?:ся|ая|[ае]н[аы])\b)\w{2,}(?:[аяиы]|ов|ей|ого|ой|их|ых)|прописью|полностью'
    en: 'of(?:\s+the)?\s+[a-z]+'
  # После этих слов и перед следующими ждут значения.
  - id: blank.cue.before-value
    ru: '№|(?<!\d\s)г\.|с|по|до|от|в\s+лице|на\s+основании|в\s+(?:размере|течение)|по\s+адресу:?|составляет|не\s+позднее|ооо|ао|ип|инн|кпп|огрн(?:ип)?|бик|[рк]/с|паспорт|серия|выдан|тел\.'
    en: 'no\.|dated|as\s+of|represented\s+by|located\s+at|in\s+the\s+amount\s+of'
  - id: blank.cue.after-value
    ru: '[\s,(]*(?:именуем|действующ\w+\s+на\s+основании|в\s+лице|зарегистрированн?[ыа]|проживающ|обязуется|руб(?:\.|л))'
    en: '[\s,(]*(?:hereinafter|represented\s+by|residing)'
  # После этих слов название значения — обычное слово в предложении: «свой адрес», «далее — Цена».
  - id: blank.cue.before-word
    ru: 'далее|дальнейшем|сво[йюеёи]|эт(?:от|а|о|и)|его|е[её]|их|\w+нн?(?:ый|ая|ое|ые)|нов\w\w|люб\w\w|граф[аеу]|поле|в|на|за|и|или|(?:сообщ|указыв|указа|измен|определ|согласов|согласу|предостав|вн[ое]с|уплач|оплач|возвращ)\w+'
    en: 'hereinafter|the|an?|its|their|this|such|any|and|or'
  # Любое другое слово после названия продолжает его («адрес склада»), а с этих начинается новая часть предложения.
  - id: blank.cue.new-part
    ru: 'в(?!\s+(?:размере|сумме))|за|на|с|со|по|от|до|для|при|к|без|после|и|или'
    en: 'for|per|in|on|at|by|from|within|and|or'
  # Так после запятой описывают само слово: «Адрес, указанный выше».
  - {id: blank.cue.described, ru: '\w+(?:нн|ем|ющ)(?:ый|ая|ое|ые|ий)|(?:по\s+)?котор\w+|\w+(?:,|\s+и\b)', en: 'which|\w+ed\b|\w+(?:,|\s+and\b)'}

  # Ссылка на пункт, набранная вручную: слово перед номером, союз между номерами и другой документ после них.
  - id: blank.cue.clause
    ru: 'п\.\s?п\.|пп\.|п\.|(?:под)?пункт\w*|раздел\w*'
    en: '(?:sub-?)?clauses?|sections?|paragraphs?'
  - {id: blank.cue.joining, ru: 'и|или', en: 'and|or|to'}
  - id: blank.cue.other-paper
    ru: 'ст|ч|стать\w+|част\w+|приложени\w+|правил|положени\w+|(?:федерального\s+)?закона|постановлени\w+|приказа|устава|\w+\s+кодекса|[гнжт]к|спецификаци\w+|задани\w+'
    en: 'of\s+(?!this|the\s+agreement|the\s+contract)\w+'
