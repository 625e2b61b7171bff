# yaml-language-server: $schema=../schemas/types.schema.json
#
# Типы значений. `base` — как значение читается, `schema` — что проверяется после чтения,
# `title` — как тип назван в сообщении «ожидается …».
# `usual` — какие значения из сообщения записываются сразу; остальные сначала показывают человеку. Без `usual` тип
# берёт его у `base`, а встроенный принимает сразу всё. Вариант из списка вопроса обычен всегда.
# Свои типы добавляйте в своём файле `kind: types`.
kind: types
types:
  - id: any
    base: any
    title: {ru: любое значение, en: any value}
    schema: {$ref: ../schemas/types/any.schema.json}
    usual: false
  - id: string
    base: string
    title: {ru: текст, en: text}
    schema: {$ref: ../schemas/types/string.schema.json}
    usual: false
  - id: boolean
    base: boolean
    title: {ru: «да» или «нет», en: yes or no}
    schema: {$ref: ../schemas/types/boolean.schema.json}
  - id: number
    base: number
    title: {ru: число, en: a number}
    schema: {$ref: ../schemas/types/number.schema.json}
  - id: integer
    base: integer
    title: {ru: целое число, en: a whole number}
    schema: {$ref: ../schemas/types/integer.schema.json}
  - id: percent
    base: percent
    title: {ru: число процентов, en: a percentage}
    schema: {$ref: ../schemas/types/percent.schema.json}
    usual: {minimum: 0, maximum: 100}
  - id: money
    base: money
    title: {ru: денежная сумма, en: a sum of money}
    schema: {$ref: ../schemas/types/money.schema.json}
    usual: {minimum: 0, multipleOf: 0.01}
  - id: date
    base: date
    title: {ru: дата с годом из четырёх цифр, en: a date with a four-digit year}
    schema: {$ref: ../schemas/types/date.schema.json}
  - id: enum
    base: enum
    title: {ru: вариант ответа, en: an option}
    schema: {$ref: ../schemas/types/enum.schema.json}
    usual: false
  - id: email
    base: email
    title: {ru: адрес электронной почты, en: an email address}
    schema: {$ref: ../schemas/types/email.schema.json}
  - id: phone
    base: phone
    title: {ru: номер телефона, en: a phone number}
    schema: {$ref: ../schemas/types/phone.schema.json}
  - id: inn
    base: inn
    title: {ru: ИНН из 10 или 12 цифр, en: an INN of 10 or 12 digits}
    schema: {$ref: ../schemas/types/inn.schema.json}
  - id: kpp
    base: kpp
    title: {ru: КПП из 9 знаков, en: a KPP of 9 characters}
    schema: {$ref: ../schemas/types/kpp.schema.json}
  - id: ogrn
    base: ogrn
    title: {ru: ОГРН из 13 или ОГРНИП из 15 цифр, en: an OGRN of 13 or 15 digits}
    schema: {$ref: ../schemas/types/ogrn.schema.json}
  - id: bik
    base: bik
    title: {ru: "БИК из 9 цифр, первая из которых 0, 1 или 2", en: "a BIK of 9 digits that starts with 0, 1 or 2"}
    schema: {$ref: ../schemas/types/bik.schema.json}
  - id: account
    base: account
    title: {ru: "номер счёта из 20 цифр, но не корреспондентского", en: "an account number of 20 digits, not a correspondent one"}
    schema: {$ref: ../schemas/types/account.schema.json}
  - id: corr_account
    base: account
    title:
      ru: корреспондентский счёт из 20 цифр, который начинается с 301 или 40102
      en: a correspondent account of 20 digits that starts with 301 or 40102
    schema: {$ref: ../schemas/types/corr_account.schema.json}
  - id: any_account
    base: account
    title: {ru: номер счёта из 20 цифр, en: an account number of 20 digits}
    schema: {$ref: ../schemas/types/any_account.schema.json}
  - id: snils
    base: snils
    title: {ru: СНИЛС из 11 цифр, en: a SNILS of 11 digits}
    schema: {$ref: ../schemas/types/snils.schema.json}
  - id: passport
    base: passport
    title: {ru: серия и номер паспорта из 10 цифр, en: "a passport's series and number of 10 digits"}
    schema: {$ref: ../schemas/types/passport.schema.json}
  - id: cadastral_number
    base: cadastral_number
    title:
      ru: кадастровый номер из четырёх чисел через двоеточие
      en: "a cadastral number: four numbers with colons between them"
    schema: {$ref: ../schemas/types/cadastral_number.schema.json}
  - id: full_name
    base: full_name
    title: {ru: "фамилия и имя полностью, без инициалов", en: "a full name, with no initials"}
    schema: {$ref: ../schemas/types/full_name.schema.json}
    usual: &person
      pattern: |-
        (?x) ^ ((ИП|Индивидуальный\sпредприниматель)\s)? ([А-ЯЁ][а-яё]+-)?
        [А-ЯЁ][а-яё]*([оеё]ва?|[иы]на?|[сц]к(ий|ая|ой)|[еч]нко|[ую]к|ян|дзе|швили|[иы]х|[вн]ич)
        \s [А-ЯЁ][а-яё]+ \s [А-ЯЁ][а-яё]+(вич|ьич|вна|ична) $
      not: &no_surname {pattern: '(^|\s)(Господин|Гражданин|Хозяин|Один|Блин|Снова|Мужчина|Женщина|Внук)\s'}
  - id: prose
    base: prose
    title: {ru: описание словами, en: a description in words}
    schema: {$ref: ../schemas/types/prose.schema.json}
    usual: false

  # Тексты со своей формой. В их `usual` пробелы и переносы строк ничего не значат (?x), а пробел ответа — это \s.
  - id: party_name
    base: string
    title:
      ru: наименование или Ф. И. О., без адреса, ИНН и других реквизитов
      en: the name of a company or a person, with no address, INN or other details
    schema: {$ref: ../schemas/types/party_name.schema.json}
    usual:
      anyOf:
        - *person
        - pattern: |-
            (?x) ^ ( ООО | [ПЗОН]?АО | АНО | ТСЖ | ТСН | СНТ | Ф?ГУП | МУП | Ф?Г[БАК]У | М[БАК]У
              | Общество\sс\sограниченной\sответственностью
              | (Акционерное | (Публичное|Непубличное|Закрытое|Открытое)\sакционерное)\sобщество
              | Автономная\sнекоммерческая\sорганизация )
            \s ( «[А-ЯЁA-Z0-9][^«»"?\n]*(«[^«»"?\n]+»?)?» | "[А-ЯЁA-Z0-9][^«»"?\n]*" ) $
          maxLength: 120
  - id: address
    base: string
    title:
      ru: "адрес: населённый пункт, улица и дом, без других реквизитов"
      en: "an address: the town, street and house, with no other details"
    schema: {$ref: ../schemas/types/address.schema.json}
    usual:  # индекс, страна, регион и район; населённый пункт; улица; дом; корпус и помещение
      pattern: |-
        (?x) ^ ([0-9]{6},\s)? ((Россия|РФ|Российская\sФедерация),\s)?
        (( [А-ЯЁ][а-яё]+(-[А-ЯЁ][а-яё]+)?\s(обл\.?|область|край|р-н|район) | (Республика|Респ\.)\s[А-ЯЁ][а-яё]+ ),\s)*
        ( Москва | Санкт-Петербург
          | ((г|с|д|п|пос|дер)\.\s?|(город|село|деревня|пос[её]лок|пгт\.?)\s) [А-ЯЁ][а-яё]+((\s|-|-на-)[А-ЯЁ][а-яё]+)? ),\s
        ( ((ул|пр|просп|пер|наб|пл|ш|мкр)\.\s?|(улица|проспект|пр-к?т|переулок|набережная|площадь|шоссе|б-р|бульвар|проезд)\s)
            ([0-9]+(-[яйе])?\s)? [А-ЯЁ][а-яё]+([\s-][А-ЯЁ][а-яё]+)?
          | ([0-9]+-[яйе]\s)? [А-ЯЁ][а-яё]+([\s-][А-ЯЁ][а-яё]+)?
            \s((ул|пр|просп|пер|наб|пл|ш)\.|улица|проспект|пр-к?т|переулок|набережная|площадь|шоссе|б-р|бульвар|проезд) ),\s
        ((д|вл|зд)\.\s?|дом\s)? [0-9]{1,4}[А-Яа-я]?(/[0-9]+)?
        (,\s ((к|корп|стр|лит|кв|оф|пом|помещ|комн?|эт|каб)\.\s?|(корпус|строение|литера|квартира|офис|помещение|комната|этаж|склад)\s)
          ([0-9]+(-?[А-Яа-я])?(/[0-9]+)?|[А-Я]|[IVX]+))* $
  - id: signatory
    base: string
    title: {ru: "должность, фамилия, имя и отчество", en: a post and a full name}
    schema: {$ref: ../schemas/types/signatory.schema.json}
    usual:
      pattern: |-
        (?x) ^ ( ([Гг]енеральный|[Ии]сполнительный|[Кк]оммерческий|[Фф]инансовый)\s[Дд]иректор | [Дд]иректор | [Пп]резидент
          | [Уу]правляющий | [Пп]редседатель(\s[Пп]равления)? | [Зз]аместитель\s(генерального\s)?директора | [Пп]редставитель )
        \s ([А-ЯЁ][а-яё]+-)? [А-ЯЁ][а-яё]*([оеё]ва?|[иы]на?|[сц]к(ий|ая|ой)|[еч]нко|[ую]к|ян|дзе|швили|[иы]х|[вн]ич)
        \s ( [А-ЯЁ][а-яё]+ \s [А-ЯЁ][а-яё]+(вич|ьич|вна|ична) | [А-ЯЁ]\.\s?[А-ЯЁ]\. ) $
      not: *no_surname
  - id: authority
    base: string
    title:
      ru: название документа, например «Устав» или «Доверенность № 5 от 01.02.2026»
      en: the name of a document, such as the charter or a power of attorney with its number and date
    schema: {$ref: ../schemas/types/authority.schema.json}
    usual:
      pattern: |-
        (?x) ^ ( [Уу]става?
          | [Дд]оверенност[ьи] (\s№\s?[0-9][-0-9/А-Я]*)?
            \sот\s (0[1-9]|1[0-9]|2[0-8])\.(0[1-9]|1[0-2])\.20[0-9]{2}(\s?г\.)? (\s№\s?[0-9][-0-9/А-Я]*)? ) $
  - id: passport_details
    base: string
    title:
      ru: серия и номер паспорта, кем и когда он выдан
      en: the passport's number, and who issued it and when
    schema: {$ref: ../schemas/types/passport_details.schema.json}
    usual:  # серия и номер; когда и кем выдан; код подразделения
      pattern: |-
        (?x) ^ ([Сс]ерия\s)? [0-9]{2}\s?[0-9]{2},?\s (№\s?|номер\s)? [0-9]{6}
        (,?\sвыдан (\s[0-9]{2}\.[0-9]{2}\.[0-9]{4}(\s?г\.)?)?
          \s(ГУ|У?МВД|[ОР]*[ОУ]ВД|О?У?ФМС|О?У?ВМ|ТП|[Оо]тделом|[Оо]тделением)
          (\s( [А-Я]{2,5} | России | по | в | г\.\s?[А-ЯЁ][а-яё]+(-[А-ЯЁ][а-яё]+)? | (район[ау]|Республике)\s[А-ЯЁ][а-яё]+
            | [А-ЯЁ][а-яё]+\s(области|обл\.|кра[юя]|район[аеу]) ))*
          (,?\s[0-9]{2}\.[0-9]{2}\.[0-9]{4}(\s?г\.)?)? )?
        (,?\sкод\sподразделения:?\s[0-9]{3}-[0-9]{3})? $
