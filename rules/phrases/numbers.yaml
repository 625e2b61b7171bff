# yaml-language-server: $schema=../../schemas/phrases.schema.json
#
# Числа словами, множители, валюты и единицы. Число после точки в id — значение слова.
kind: phrases
phrases:
  - {id: number.0, ru: "н(о|у)л(ь|я)", en: "zero"}
  - {id: number.1, ru: "од(ин|на|ну|но|ного|ной|ному|ним)", en: "one"}
  - {id: number.2, ru: "дв(а|е|ух|ум|умя|ое|оих)", en: "two"}
  - {id: number.3, ru: "тр(и|ех|ем|емя|ое|оих)", en: "three"}
  - {id: number.4, ru: "четыр(е|ех|ем|ьмя), четверо", en: "four"}
  - {id: number.5, ru: "пят(ь|и|ью|еро)", en: "five"}
  - {id: number.6, ru: "шест(ь|и|ью)", en: "six"}
  - {id: number.7, ru: "сем(ь|и|ью)", en: "seven"}
  - {id: number.8, ru: "вос(емь|ьми|емью)", en: "eight"}
  - {id: number.9, ru: "девят(ь|и|ью)", en: "nine"}
  - {id: number.10, ru: "десят(ь|и|ью)", en: "ten"}
  - {id: number.11, ru: "одиннадцат(ь|и|ью)", en: "eleven"}
  - {id: number.12, ru: "двенадцат(ь|и|ью)", en: "twelve"}
  - {id: number.13, ru: "тринадцат(ь|и|ью)", en: "thirteen"}
  - {id: number.14, ru: "четырнадцат(ь|и|ью)", en: "fourteen"}
  - {id: number.15, ru: "пятнадцат(ь|и|ью)", en: "fifteen"}
  - {id: number.16, ru: "шестнадцат(ь|и|ью)", en: "sixteen"}
  - {id: number.17, ru: "семнадцат(ь|и|ью)", en: "seventeen"}
  - {id: number.18, ru: "восемнадцат(ь|и|ью)", en: "eighteen"}
  - {id: number.19, ru: "девятнадцат(ь|и|ью)", en: "nineteen"}
  - {id: number.20, ru: "двадцат(ь|и|ью)", en: "twenty"}
  - {id: number.30, ru: "тридцат(ь|и|ью)", en: "thirty"}
  - {id: number.40, ru: "сорок(|а)", en: "forty"}
  - {id: number.50, ru: "пят(ьдесят|идесяти|ьюдесятью)", en: "fifty"}
  - {id: number.60, ru: "шест(ьдесят|идесяти|ьюдесятью)", en: "sixty"}
  - {id: number.70, ru: "сем(ьдесят|идесяти|ьюдесятью)", en: "seventy"}
  - {id: number.80, ru: "вос(емьдесят|ьмидесяти|емьюдесятью)", en: "eighty"}
  - {id: number.90, ru: "девяност(о|а)", en: "ninety"}
  - {id: number.100, ru: "ст(о|а)"}
  - {id: number.200, ru: "двести, двухсот"}
  - {id: number.300, ru: "триста, трехсот"}
  - {id: number.400, ru: "четыреста, четырехсот"}
  - {id: number.500, ru: "пят(ь|и)сот"}
  - {id: number.600, ru: "шест(ь|и)сот"}
  - {id: number.700, ru: "сем(ь|и)сот"}
  - {id: number.800, ru: "вос(емь|ьми)сот"}
  - {id: number.900, ru: "девят(ь|и)сот"}
  - {id: hundred, en: "hundred"}
  - id: scale.1000
    ru: "тыс, тысяч(|а|и|у|е|ей|ь|ам|ами|ах), тыщ(|а|и|у), к, косар(ь|я|ей)"
    en: "thousand(|s), k, grand"
  - {id: scale.1000000, ru: "млн, миллион(|а|ов|у|ом|ам|ами|ах), лям(|а|ов), кк", en: "million(|s), mln, mn"}
  - {id: scale.1000000000, ru: "млрд, миллиард(|а|ов|у|ом|ам|ами|ах)", en: "billion(|s), bn"}
  - {id: scale.1000000000000, ru: "трлн, триллион(|а|ов)", en: "trillion(|s)"}
  - {id: short.1000, description: Множитель только в сумме или заглавной буквой вплотную к числу., ru: "т"}
  - {id: short.1000000, ru: "м", en: "m"}
  - id: lone
    description: Без числа значит «один».
    ru: >-
      четверть, тысяч(а|у), тыщ(а|у), миллион, лям, миллиард, минут(а|у), час, часик, часочек, день, сутки, недел(я|ю|ька|ьку),
      месяц, квартал, год, годик, полугодие, (рабочий|календарный) день, календарный (месяц|год), года, месяца, недели,
      суток
    en: "thousand, million, billion, hour, day, week, month, quarter, year"
  - {id: half, ru: "пол, полу, половин(а|у)", en: "half (|a|an)"}
  - {id: one-and-half, ru: "полтора, полторы, полутора"}
  - {id: and-half, ru: "с половиной", en: "and a half"}
  - {id: point, ru: "точка, запятая", en: "point"}
  - {id: wholes, ru: "цел(ая|ых|ой|ую)"}
  - {id: parts.4, ru: "четверт(ь|и)"}
  - {id: parts.10, ru: "десят(ая|ых|ой|ую)", en: "tenth(|s)"}
  - {id: parts.100, ru: "сот(ая|ых|ой|ую)", en: "hundredth(|s)"}
  - {id: parts.1000, ru: "тысячн(ая|ых|ой|ую)", en: "thousandth(|s)"}
  - {id: minus, ru: "минус", en: "minus"}
  - {id: percent, ru: "%, проц, процент(|а|ов|ы|ам|ами|ах)", en: "percent, per cent, pct"}
  - id: lead
    description: Может стоять перед числом.
    ru: "ровно, в размере, в течение, в течении, сроком (|на), на срок, ="
    en: "exactly, within, for"
  - id: ending
    description: Окончание после цифр.
    ru: "го, ого, его, е, ое, ье, й, ти, ми, х, ух, ех, числ(а|о)"
    en: "st, nd, rd, th, of, the"
  - id: hedge
    description: Делает значение неточным.
    ru: >-
      около, примерно, приблизительно, ориентировочно, порядка, где то, почти, в районе, в пределах, от, до, или, либо,
      (|не) (более|менее|больше|меньше), свыше, максимум, минимум, наверно(|е), может, возможно, вроде, кажется, думаю,
      скорее, плюс минус, с (чем то|лишним|небольшим|копейками), пар(а|у), несколько, между, в (начале|середине|конце),
      ~, ≈, ±, <, >
    en: >-
      about, around, approx, approximately, roughly, nearly, almost, up to, to, or, over, under, at (least|most),
      between, maybe, probably, perhaps, ish, or so, a few

  # Валюты: по коду ISO
  - id: currency.RUB
    ru: "₽, р, руб (|рф), рубл(ь|я|ей|и|ю|ем|ям|ями|ях) (|рф), российск(ий|их) руб(|ль|ля|лей|лях), рублик(а|ов)"
    en: "rub, rur, r(|o)uble(|s)"
    title: ₽
  - {id: cents.RUB, ru: "коп, копе(йка|йки|йку|ек|йками)", en: "kope(k|ck)(|s)"}
  - id: currency.USD
    ru: "$, долл (|сша), доллар(|а|ов|ы|ами|ах) (|сша), бакс(|а|ов)"
    en: "usd, us $, (|us) dollar(|s), bucks"
  - {id: cents.USD, ru: "ц, цент(|а|ов|ами)", en: "cent(|s), ¢"}
  - {id: currency.EUR, ru: "€, евро", en: "eur, euro(|s)"}
  - {id: cents.EUR, ru: "ц, (|евро)цент(|а|ов|ами)", en: "cent(|s)"}
  - {id: currency.GBP, ru: "£, фунт(|а|ов|ы|ами|ах) (|стерлингов)", en: "gbp, pound(|s) (|sterling)"}
  - {id: cents.GBP, ru: "пенс(|а|ов), пенни", en: "penny, pence"}
  - {id: currency.CNY, ru: "юан(ь|я|ей|и|ях|ями)", en: "cny, rmb, yuan"}
  - {id: currency.KZT, ru: "₸, тенге, тг", en: "kzt, tenge"}
  - {id: currency.BYN, ru: "бел(|орусский|орусских) руб(|ль|ля|лей|лях), белруб", en: "byn"}
  - {id: cents.BYN, ru: "коп, копе(йка|йки|ек)"}
  - {id: currency.UAH, ru: "₴, грн, грив(на|ны|ну|ен|ень|нами|нах)", en: "uah, hryvnia(|s)"}
  - {id: cents.UAH, ru: "коп, копе(йка|йки|ек)"}

  # Единицы. «Дней», «метров» и «г» без уточнения — те, о которых спрашивают.
  - {id: unit.second, ru: "сек, секунд(|а|ы|у)", en: "sec, seconds", title: {ru: с, en: s}}
  - {id: unit.minute, equals: 60 second, ru: "мин, минут(|а|ы|у|ку|ки|ок)", en: "min, minute(|s)", title: {ru: мин, en: min}}
  - id: unit.hour
    equals: 60 minute
    ru: "ч, час(|а|ов|ы|ам|ами|ах), часик(|а|ов), часоч(ек|ка|ков)"
    en: "h, hr(|s), hour(|s)"
    title: {ru: ч, en: h}
  - id: unit.day
    equals: 24 hour
    ru: >-
      д, дн, день, дн(я|ей|и|ям|ями|ях), ден(ек|ька|ьков), сут, сутки, суток,
      календарн(ый|ых|ого|ые) (|день|дня|дней|дни|дн), (к|кал|календ) (д|дн|дня|дней), кд
    en: "d, (|calendar) day(|s)"
    title: {ru: дн., en: days}
  - id: unit.workday
    ru: >-
      д, дн, день, дн(я|ей|и|ям|ями|ях), ден(ек|ька|ьков), рабоч(ий|их|его|ие) (|день|дня|дней|дни|дн),
      раб (д|дн|день|дня|дней), рд, р д, (дня|дней) рабочих
    en: "(|working|business|work) day(|s), workday(|s)"
    title: {ru: раб. дн., en: working days}
  - id: unit.week
    equals: 7 day
    ru: "нед, недел(я|и|ь|ю|ям|ями|ях|ька|ьку|ьки)"
    en: "wk(|s), week(|s)"
    title: {ru: нед., en: weeks}
  - id: unit.month
    ru: "мес, (|календарный|календарных) месяц(|а|ев|ы|ам|ами|ах)"
    en: "mo, (|calendar) month(|s)"
    title: {ru: мес., en: months}
  - {id: unit.quarter, equals: 3 month, ru: "квартал(|а|ов|ы)", en: "quarter(|s)", title: {ru: кварт., en: quarters}}
  - {id: unit.half-year, equals: 6 month, ru: "полугоди(е|я|й)", title: {ru: полугод., en: half-years}}
  - id: unit.year
    equals: 12 month
    ru: "г, (|календарный|календарных) (год|года|лет), год(ы|ам|ами|ах|ик|ика)"
    en: "y, yr(|s), (|calendar) year(|s)"
    title: {ru: г., en: years}
  - {id: unit.mg, ru: "мг, миллиграмм(|а|ов|ах)", en: "mg, milligram(|s)", title: {ru: мг, en: mg}}
  - {id: unit.gram, equals: 1000 mg, ru: "г, гр, грамм(|а|ов|ы|ах)", en: "g, gram(|s)", title: {ru: г, en: g}}
  - id: unit.kg
    equals: 1000 gram
    ru: "кг, кило, килограмм(|а|ов|ы|ах)"
    en: "kg, kilo(|s), kilogram(|s)"
    title: {ru: кг, en: kg}
  - {id: unit.centner, equals: 100 kg, ru: "ц, центнер(|а|ов|ы|ах)", title: {ru: ц, en: centners}}
  - {id: unit.tonne, equals: 1000 kg, ru: "т, тн, тонн(|а|ы|у|ах)", en: "t, tonne(|s)", title: {ru: т, en: t}}
  - {id: unit.ml, ru: "мл, миллилитр(|а|ов|ах)", en: "ml, millilit(re|er)(|s)", title: {ru: мл, en: ml}}
  - {id: unit.litre, equals: 1000 ml, ru: "л, литр(|а|ов|ы|ах)", en: "l, (litre|liter)(|s)", title: {ru: л, en: l}}
  - id: unit.m3
    equals: 1000 litre
    ru: "м³, м куб, куб(|а|ов), кубометр(|а|ов|ах), (куб|кубический|кубических) (м|метр|метра|метров)"
    en: "m³, cubic met(re|er)(|s)"
    title: {ru: м³, en: m³}
  - {id: unit.mm, ru: "мм, миллиметр(|а|ов|ах)", en: "mm, millimet(re|er)(|s)", title: {ru: мм, en: mm}}
  - {id: unit.cm, equals: 10 mm, ru: "см, сантиметр(|а|ов|ах)", en: "cm, centimet(re|er)(|s)", title: {ru: см, en: cm}}
  - id: unit.metre
    equals: 100 cm
    ru: "м, метр(|а|ов|ы|ах), (п|пог|погонный|погонных) (м|метр|метра|метров)"
    en: "m, (metre|meter)(|s)"
    title: {ru: м, en: m}
  - id: unit.km
    equals: 1000 metre
    ru: "км, километр(|а|ов|ы|ах)"
    en: "km, (kilometre|kilometer)(|s)"
    title: {ru: км, en: km}
  - id: unit.m2
    ru: >-
      м², метр(|а|ов), кв (м|метр|метра|метров), квм, м кв, квадрат(|а|ов), квадратн(ый|ых|ого) метр(|а|ов),
      метр(|а|ов) квадратн(ый|ых)
    en: "m², sq m, sqm, square (metre|meter)(|s)"
    title: {ru: м², en: m²}
  - {id: unit.sotka, equals: 100 m2, ru: "сот(|ка|ки|ку|ок|ках)", title: {ru: сот., en: ares}}
  - {id: unit.hectare, equals: 100 sotka, ru: "га, гектар(|а|ов|ах)", en: "ha, hectare(|s)", title: {ru: га, en: ha}}
  - id: unit.piece
    ru: "шт, штук(|а|и|у), ед, единиц(|а|ы|у)"
    en: "pc(|s), piece(|s), item(|s), unit(|s)"
    title: {ru: шт., en: pcs}
  - id: per
    description: "Перед единицей: «в месяц»."
    ru: "/, в, за, на, (за|в) кажд(ый|ую|ые), кажд(ый|ую|ые)"
    en: "per, a, an, each, every, for (each|every)"
  - {id: span, description: Перед единицей без числа., ru: "за, на", en: "a, an"}
  - {id: every.hour, ru: "почасово", en: "hourly"}
  - {id: every.day, ru: "ежедневно, посуточно", en: "daily"}
  - {id: every.week, ru: "еженедельно", en: "weekly"}
  - {id: every.month, ru: "ежемесячно, помесячно", en: "monthly"}
  - {id: every.quarter, ru: "ежеквартально", en: "quarterly"}
  - {id: every.year, ru: "ежегодно, годовых", en: "yearly, annually, per annum"}
