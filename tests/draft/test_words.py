"""Sums in words, and the cases of names and posts."""

import random
import re
from decimal import Decimal

import pytest

UNITS = "один два три четыре пять шесть семь восемь девять десять одиннадцать двенадцать тринадцать четырнадцать"
UNITS += " пятнадцать шестнадцать семнадцать восемнадцать девятнадцать"
TENS = "двадцать тридцать сорок пятьдесят шестьдесят семьдесят восемьдесят девяносто"
HUNDREDS = "сто двести триста четыреста пятьсот шестьсот семьсот восемьсот девятьсот"
WORTH = {"ноль": 0, "одна": 1, "две": 2} | dict(zip(UNITS.split(), range(1, 20), strict=True))
WORTH |= dict(zip(TENS.split(), range(20, 100, 10), strict=True))
WORTH |= dict(zip(HUNDREDS.split(), range(100, 1000, 100), strict=True))
SCALES = {"тысяч": 10**3, "миллион": 10**6, "миллиард": 10**9, "триллион": 10**12, "квадриллион": 10**15}


def read_back(text):
    *words, _, cents, _ = text.split()
    total = group = 0
    for word in words:
        if word in WORTH:
            group += WORTH[word]
        else:
            total, group = total + group * SCALES[re.sub("(а|и|ов)$", "", word)], 0
    return total + group + Decimal(cents) / 100


def test_a_sum_in_words_reads_back_as_the_sum_in_digits(draft):
    rng = random.Random(17)
    sums = [Decimal(rng.randrange(10 ** rng.randint(1, 19))) / rng.choice([1, 100]) for _ in range(400)]
    sums = [each for each in sums if each < 10**18] + [Decimal(150000), Decimal("0.01"), Decimal(1001000)]
    goods = [{"name": "x", "quantity": 1, "unit_price": each} for each in sums]
    tags = ["{%p for g in goods %}", "{{ unit_price }}={{ unit_price | words }}", "{%p endfor %}"]
    printed = draft(*tags, deliveries=[{"due": "2027-01-01", "goods": goods}]).text.split("\n")
    for expected, line in zip(sums, printed, strict=True):
        digits, words = line.split("=")
        assert Decimal(digits.replace(" ", "").replace(",", ".")) == read_back(words) == expected


@pytest.mark.parametrize(
    ("tag", "answers", "text"),
    [
        ("price | words", {"price": "21,01"}, "двадцать один рубль 01 копейка"),
        ("price | words", {"price": "2002,22"}, "две тысячи два рубля 22 копейки"),
        ("(price / 200) | words", {"price": 199}, "один рубль 00 копеек"),
        ("price | words", {"price": -11}, "минус одиннадцать рублей 00 копеек"),
        ("price | words('родительный')", {"price": "21,02"}, "двадцати одного рубля 02 копеек"),
        ("price | words('дательный')", {"price": 5000}, "пяти тысячам рублей 00 копеек"),
        ("fee | words | capitalize", {"fee": 2}, "Два доллара 00 центов"),
        ("count | words", {"count": 150000}, "сто пятьдесят тысяч"),
        ("count | words", {"count": "0,05"}, "ноль целых пять сотых"),
        ("count | words('род')", {"count": 45}, "сорока пяти"),
        ("count | words('винительный', 'женский')", {"count": 21}, "двадцать одну"),
        ("count | plural('день', 'дня', 'дней')", {"count": 111}, "дней"),
        ("count | plural('день', 'дня', 'дней')", {"count": 101}, "день"),
        ("count | plural('день', 'дня', 'дней')", {"count": "1,5"}, "дня"),
    ],
)
def test_a_number_in_words(draft, tag, answers, text):
    made = draft(f"{{{{ {tag} }}}}", **answers)
    assert (made.text, made.warnings) == (text, [])


@pytest.mark.parametrize(
    ("given", "case", "text"),
    [
        ("Орлова Ольга Петровна", "родительный", "Орловой Ольги Петровны"),
        ("Иван Петрович Рабинович", "дательный", "Ивану Петровичу Рабиновичу"),
        ("Толстой Лев Николаевич", "творительный", "Толстым Львом Николаевичем"),
        ("Кравец Анна Ивановна", "родительный", "Кравец Анны Ивановны"),
        ("Мамедов Али Гасан оглы", "родительный", "Мамедова Али Гасан оглы"),
        ("САЛТЫКОВ-ЩЕДРИН МИХАИЛ ЕВГРАФОВИЧ", "genitive", "САЛТЫКОВА-ЩЕДРИНА МИХАИЛА ЕВГРАФОВИЧА"),
        ("Анна Орлова", "винительный", "Анну Орлову"),
        ("Шевченко А.П.", "родительный", "Шевченко А.П."),
        ("ИП Иванов И. И.", "родительный", "ИП Иванова И. И."),
        ("Генеральный директор Орлова Анна Петровна", "винительный", "Генерального директора Орлову Анну Петровну"),
        ("Орлова Анна Петровна, главный бухгалтер", "родительный", "Орловой Анны Петровны, главного бухгалтера"),
        (
            "заместитель генерального директора по финансам",
            "дательный",
            "заместителю генерального директора по финансам",
        ),
        ("временно исполняющий обязанности директора", "родительный", "временно исполняющего обязанности директора"),
        ("директор и главный бухгалтер", "родительный", "директора и главного бухгалтера"),
        ("бизнес-аналитик", "родительный", "бизнес-аналитика"),
        ("Президент Российской Федерации", "предложный", "Президенте Российской Федерации"),
        ("Доверенность № 5 от 01.02.2026", "родительный", "Доверенности № 5 от 01.02.2026"),
        ("Устава", "родительный", "Устава"),
        ("Акционерное общество «Белая берёза»", "творительный", "Акционерным обществом «Белая берёза»"),
        ("ООО «Дуб, клён и К»", "родительный", "ООО «Дуб, клён и К»"),
    ],
)
def test_a_case(draft, given, case, text):
    made = draft(f"{{{{ name | case('{case}') }}}}", name=given)
    assert (made.text, made.warnings) == (text, [])


def test_a_tariff_says_in_words_what_it_says_in_digits(draft):
    assert draft("{{ price }} ({{ price | words }})", price="5,4321").text == "5,4321 (пять рублей 43,21 копейки)"
    assert draft("{{ price | words }}", price="0,005").text == "ноль рублей 0,5 копейки"
