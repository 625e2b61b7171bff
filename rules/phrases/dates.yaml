# yaml-language-server: $schema=../../schemas/phrases.schema.json
#
# Месяцы, дни недели, порядковые числа и слова для дат. Число после точки в id — значение слова.
kind: phrases
phrases:
  - {id: month.1, ru: "янв(|арь|аря)", en: "jan(|uary)"}
  - {id: month.2, ru: "фев(|р|раль|раля)", en: "feb(|ruary)"}
  - {id: month.3, ru: "мар(|т|та)", en: "mar(|ch)"}
  - {id: month.4, ru: "апр(|ель|еля)", en: "apr(|il)"}
  - {id: month.5, ru: "ма(й|я)", en: "may"}
  - {id: month.6, ru: "июн(|ь|я)", en: "jun(|e)"}
  - {id: month.7, ru: "июл(|ь|я)", en: "jul(|y)"}
  - {id: month.8, ru: "авг(|уст|уста)", en: "aug(|ust)"}
  - {id: month.9, ru: "сен(|т|тябрь|тября)", en: "sep(|t|tember)"}
  - {id: month.10, ru: "окт(|ябрь|ября)", en: "oct(|ober)"}
  - {id: month.11, ru: "ноя(|б|брь|бря)", en: "nov(|ember)"}
  - {id: month.12, ru: "дек(|абрь|абря)", en: "dec(|ember)"}
  - {id: weekday.1, ru: "пн, пнд, понедельник(|а|у)", en: "mon(|day)"}
  - {id: weekday.2, ru: "вт, втр, вторник(|а|у)", en: "tue(|s|sday)"}
  - {id: weekday.3, ru: "ср, срд, сред(а|ы|у|е)", en: "wed(|nesday)"}
  - {id: weekday.4, ru: "чт, чтв, четверг(|а|у)", en: "thu(|r|rs|rsday)"}
  - {id: weekday.5, ru: "пт, птн, пятниц(а|ы|у|е)", en: "fri(|day)"}
  - {id: weekday.6, ru: "сб, сбт, суббот(а|ы|у|е)", en: "sat(|urday)"}
  - {id: weekday.7, ru: "вс, вск, воскресень(е|я|ю)", en: "sun(|day)"}
  - {id: ordinal.1, ru: "перв(ый|ое|ого|ому|ая|ую)", en: "first"}
  - {id: ordinal.2, ru: "втор(ой|ое|ого|ому|ая|ую)", en: "second"}
  - {id: ordinal.3, ru: "трет(ий|ье|ьего|ьему|ья|ью)", en: "third"}
  - {id: ordinal.4, ru: "четверт(ый|ое|ого|ому|ая|ую)", en: "fourth"}
  - {id: ordinal.5, ru: "пят(ый|ое|ого|ому|ая|ую)", en: "fifth"}
  - {id: ordinal.6, ru: "шест(ой|ое|ого|ому|ая|ую)", en: "sixth"}
  - {id: ordinal.7, ru: "седьм(ой|ое|ого|ому|ая|ую)", en: "seventh"}
  - {id: ordinal.8, ru: "восьм(ой|ое|ого|ому|ая|ую)", en: "eighth"}
  - {id: ordinal.9, ru: "девят(ый|ое|ого|ому|ая|ую)", en: "ninth"}
  - {id: ordinal.10, ru: "десят(ый|ое|ого|ому|ая|ую)", en: "tenth"}
  - {id: ordinal.11, ru: "одиннадцат(ый|ое|ого|ому)", en: "eleventh"}
  - {id: ordinal.12, ru: "двенадцат(ый|ое|ого|ому)", en: "twelfth"}
  - {id: ordinal.13, ru: "тринадцат(ый|ое|ого|ому)", en: "thirteenth"}
  - {id: ordinal.14, ru: "четырнадцат(ый|ое|ого|ому)", en: "fourteenth"}
  - {id: ordinal.15, ru: "пятнадцат(ый|ое|ого|ому)", en: "fifteenth"}
  - {id: ordinal.16, ru: "шестнадцат(ый|ое|ого|ому)", en: "sixteenth"}
  - {id: ordinal.17, ru: "семнадцат(ый|ое|ого|ому)", en: "seventeenth"}
  - {id: ordinal.18, ru: "восемнадцат(ый|ое|ого|ому)", en: "eighteenth"}
  - {id: ordinal.19, ru: "девятнадцат(ый|ое|ого|ому)", en: "nineteenth"}
  - {id: ordinal.20, ru: "двадцат(ый|ое|ого|ому)", en: "twentieth"}
  - {id: ordinal.30, ru: "тридцат(ый|ое|ого|ому)", en: "thirtieth"}
  - {id: date.year, ru: "г, год(|а|у)"}
  - {id: date.at, description: Перед временем или днём недели., ru: "в, во", en: "at, on"}
  - {id: date.first, description: Первый день месяца или года., ru: "начал(а|у)", en: "start, beginning"}
  - {id: date.last, ru: "кон(ца|цу|ец), последн(ий день|его дня|ее число|его числа)", en: "end, last day"}

  # Только в сообщении, когда известен сегодняшний день
  - {id: date.this-year, ru: "(этого|текущего) года", en: "this year"}
  - {id: date.next-year, ru: "(следующего|будущего) года", en: "next year"}
  - {id: date.this-month, ru: "(этого|текущего) месяца", en: "this month"}
  - {id: date.next-month, ru: "(следующего|будущего) месяца", en: "next month"}
  - {id: days.-3, ru: "позапозавчера"}
  - {id: days.-2, ru: "позавчера", en: "(|the) day before yesterday"}
  - {id: days.-1, ru: "вчера, вчерашнего дня", en: "yesterday"}
  - {id: days.0, ru: "сегодня, сегодняшн(его дня|ий день|его числа|им числом|яя дата|ей даты)", en: "today"}
  - {id: days.1, ru: "завтра, завтрашн(его дня|ий день|его числа)", en: "tomorrow"}
  - {id: days.2, ru: "послезавтра, после завтра", en: "(|the) day after tomorrow"}
  - {id: days.3, ru: "послепослезавтра"}
  - {id: end-of.month, ru: "кон(ца|цу|ец) месяца", en: "(|the) end of (|the) month"}
  - {id: end-of.year, ru: "кон(ца|цу|ец) года", en: "(|the) end of (|the) year"}
  - {id: from-now, ru: "(|ровно) через, спустя", en: "in"}
  - {id: ago, ru: "тому назад, назад", en: "ago"}
