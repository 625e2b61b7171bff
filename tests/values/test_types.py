"""Values as people type them: what is read, what is refused, and what is never guessed."""

import functools
import json
import random

import pytest
from stdnum.ru import inn, ogrn
from support import bank_of, findings, load, must, recommended, report_of

OPTIONS = [
    {"value": "act", "id": "a1", "label": {"ru": "Приёмка по акту", "en": "By deed"}, "aliases": ["Акт"]},
    {"value": "silent", "label": "Без акта"},
]
PLAIN = "any string boolean number integer percent money date email phone inn kpp ogrn bik".split()  # noqa: SIM905
PLAIN += ["account", "snils", "passport", "cadastral_number", "full_name"]
QUESTIONS = {
    **{kind: {"valueType": kind} for kind in PLAIN},
    "dollars": {"valueType": "money", "currency": "USD"},
    "enum": {"options": OPTIONS},
    "enum[]": {"valueType": "enum[]", "options": OPTIONS},
    "other": {"options": OPTIONS, "allowOther": True},
    "free": {"valueType": "enum"},
    "digits": {"options": [1, 2, 10]},
    "yes-no": {"options": [{"value": True, "label": "Согласен"}, {"value": False, "label": "Против"}]},
    "numbers": {"valueType": "number", "uiKind": "multi"},
    "kopecks": {"valueType": "money", "schema": {"multipleOf": 0.01}},
    "vat": {"options": ["0 %", "22 %"]},
    "alone": {"uiKind": "multi", "options": ["a", "b", "a b", "c", {"value": "none", "exclusive": True}]},
    "unsure": {"options": ["да", "не знаю"]},
}


@functools.cache
def typed(kind):
    return bank_of(must("x", **QUESTIONS[kind]))


def read(kind, value):
    """The value as read, or the question's status when it is not answered."""
    report = report_of(typed(kind), {"x": value})
    return report["values"].get("x", report["questions"]["x"])


READS = {
    "any": [(0, 0), (False, False), ("нет", "нет"), ({"a": [1]}, {"a": [1]})],
    "string": [
        ("  Ёлка ", "Ёлка"),
        (12, "12"),
        (1.5, "1.5"),
        ("Е\u0308лка", "Ёлка"),
        ("Не знаю, как назвать: разработка сайта",) * 2,
    ],
    "boolean": [(False, False), ("ДА", True), (" нет ", False), ("Yes", True), ("false", False), ("Да.", True)],
    "number": [
        *[(text, 1500.5) for text in ("1 500,5", "1\u00a0500,5", "1\u202f500.5", "1,500.50", "1.500,50", "1500,5")],
        *[(text, 150000) for text in ("150 тыс.", "150тыс", "150 тысяч", "0,15 млн", "150 ТЫС.")],
        *[(text, 1500000) for text in ("1,5 млн", "1 500 000", "1,500,000", "1.500.000", "1,5 миллиона")],
        *[("0,500", 0.5), ("1500,000", 1500), ("\u22125", -5), ("+5", 5), ("2 млрд", 2 * 10**9), (0.1, 0.1)],
    ],
    "integer": [("12", 12), (12.0, 12), ("1,5 тыс.", 1500), (10**30, 10**30)],
    "percent": [("10 %", 10), ("0,1%", 0.1), (10, 10), ("10 процентов", 10)],
    "money": [
        *[(text, 1500) for text in ("1 500 руб.", "1500₽", "1500 RUB", "1 500 рублей", "1,5 тыс. руб.", "1500 р.")],
        *[({"amount": "1,5 млн", "currency": "RUB"}, 1500000), ({"amount": 5}, 5), ("RUB 5", 5), ("1 рубль", 1)],
    ],
    "dollars": [("5 USD", 5), ("$5", 5), (5, 5), ({"amount": 5, "currency": "usd"}, 5)],
    "kopecks": [(0.07, 0.07), ("19,99", 19.99), (4.35, 4.35), ("1 000 000,01", 1000000.01)],
    "date": [
        (text, "2026-12-31")
        for text in (
            *("2026-12-31", "31.12.2026", "31.12.2026 г.", "31 декабря 2026 г.", "31 Декабря 2026 года"),
            *("«31» декабря 2026 г.", "31/12/2026", "12/31/2026", "2026-12-31T23:30:00-05:00", "2026-12-31T00:00Z"),
        )
    ]
    + [("3.4.2026", "2026-04-03"), ("04/04/2026", "2026-04-04"), ("29.02.2028", "2028-02-29")],
    "enum": [
        (text, "act")
        for text in ("act", "ACT", "a1", "приемка по акту", "By deed", " акт ", {"option": "акт"}, "по акту")
    ],
    "enum[]": [("Акт", ["act"]), (["Без акта", "act"], ["silent", "act"]), (["act", ""], ["act"])],
    "other": [("Акт", "act"), ("По накладной", "По накладной")],
    "free": [("Физическое лицо", "Физическое лицо")],
    "digits": [(10, 10), ("10", 10), (2.0, 2)],
    "yes-no": [(False, False), ("согласен", True)],
    "numbers": [(["1,5", 2], [1.5, 2]), (3, [3])],
    "alone": [("none", ["none"]), ("a c", ["a", "c"]), ("a b", ["a b"])],
    "unsure": [("Не знаю", "не знаю")],
    "email": [(" name@example.com ", "name@example.com"), ("почта@пример.рф", "почта@пример.рф")],
    "phone": [("+7 (495) 123-45-67", "+7 (495) 123-45-67"), (84951234567, "84951234567")],
    "inn": [("1234567894", "1234567894"), (123456789047, "123456789047"), (" 1234567894 ", "1234567894")],
    "kpp": [("7701AB001", "7701AB001"), (770101001, "770101001")],
    "ogrn": [("304500116000180", "304500116000180")],
    "bik": [("044525000", "044525000"), (4525988, "004525988"), (44525000, "044525000")],
    "account": [("р/с 40702 810 8 0000 0000001", "40702810800000000001")],
    "snils": [("112-233-445 95", "11223344595"), ("СНИЛС 11223344595", "11223344595")],
    "passport": [("0001 000001", "0001000001"), ("серия 00 01 № 000001", "0001000001")],
    "cadastral_number": [("77 : 01 : 0001001 : 15", "77:01:0001001:15")],
    "full_name": [("Образцова  Анна-Мария", "Образцова Анна-Мария"), ("John O'Sample", "John O'Sample")],
    "vat": [("22", "22 %"), (0, "0 %")],
}
REFUSES = {
    "string": [{"a": 1}, ["a", "b"]],
    "boolean": ["возможно", 2, "да нет", "+-", "да, но позже", [True, False]],
    "number": [
        *(True, "много", "1,500", "1.500", "1 50", "15 00", "1,50,0", "1.2.3", "10-20", "5 или 6", "около 5", "до 5"),
        *("NaN", "Infinity", "1_000", "0x10", "10²", "--5", "5 тыс. тыс.", "1,500 тыс.", [1, 2], "тыс."),
    ],
    "integer": [1.5, "1,5", True],
    "percent": ["10 руб.", "10 % годовых или 5"],
    "money": ["100 USD", "$100", "100 €", {"amount": 5, "currency": "USD"}, {"currency": "RUB"}, "10 %", "150,000"],
    "dollars": ["5 руб.", {"amount": "5 руб.", "currency": "USD"}],
    "kopecks": [0.001, "19,9999"],
    "date": ["31.02.2026", "29.02.2026", "03/04/2026", "13/13/2026", "завтра", "декабрь 2026", 20261231, "12.31.2026"],
    "enum": ["по накладной", "акт и без акта", ["act", "silent"], {"details": "текст"}, True],
    "enum[]": [["act", "нет такого"]],
    "alone": [["a", "none"], "a b c"],
    "digits": [True, 3],
    "numbers": [[1, "много"]],
    "email": ["name", "a@b", "a b@example.com", "a@example.com, b@example.com"],
    "phone": ["12", "позвоните мне"],
    "inn": ["1234567895", "0000000000", "000000000000", "123456789", "12345678947", True, "１２３４５６７８９４"],
    "kpp": ["77010100", "7701АБ001"],
    "ogrn": ["304500116000181", "0" * 13, "0" * 15, "0000000000011", "100000000000000"],
    "bik": ["04452500", "04452500x", 525988],
    "account": ["4070281080000000000", "0" * 20, "карта 40702810800000000001"],
    "snils": ["112-233-445 96", "112-233-445"],
    "passport": ["0001 00001", "0001 000001 выдан в Твери"],
    "cadastral_number": ["77:01:15", "00:00:0000000:0"],
    "full_name": ["Образцова", "Образцова А. П.", "Анна 2"],
}
EMPTY = [None, "", " \t\n", "\u00a0\u200b\ufeff", "\u00ad\u2060", [], {}, [None, ""], {"a": {"b": []}}]
DECLINED = [
    "не знаю",
    "Не знаю.",
    "НЕ ЗНАЮ!",
    "не  знаю",
    "—",
    "–",
    "-",
    "?",
    "?\ufe0f",
    "не знаю\u3164",
    "Не скажу",
    ["не знаю"],
]


@pytest.mark.parametrize(("kind", "given", "value"), [(kind, *pair) for kind in READS for pair in READS[kind]])
def test_reads(kind, given, value):
    result = read(kind, given)
    assert (result, isinstance(result, bool)) == (value, isinstance(value, bool))


@pytest.mark.parametrize(("kind", "given"), [(kind, given) for kind in REFUSES for given in REFUSES[kind]])
def test_refuses(kind, given):
    assert read(kind, given) == "invalid"


@pytest.mark.parametrize("value", EMPTY + DECLINED)
def test_empty_values_answer_no_type(value):
    assert {read(kind, value) for kind in QUESTIONS if kind != "unsure"} == {"open"}


@pytest.mark.parametrize(
    ("kind", "given", "readings"),
    [
        ("money", "1 млн 500", ["1000500", "1500000"]),
        ("money", "— 70 руб.", ["-70", "как70"]),
        ("number", "1,500", ["1500", "1.5"]),
        ("money", "2.250 руб.", ["2250", "2.25"]),
    ],
)
def test_an_ambiguous_number_is_told_with_both_readings(kind, given, readings):
    (finding,) = findings(report_of(typed(kind), {"x": given}), "invalid")
    plain = "".join(finding["message"].replace(given, "").replace(",", ".").split())
    assert all(reading in plain for reading in readings), finding["message"]


@pytest.mark.parametrize(("kind", "length", "judge"), [("inn", 10, inn), ("inn", 12, inn), ("ogrn", 13, ogrn)])
def test_check_digits_agree_with_stdnum(kind, length, judge):
    rng, accepted = random.Random(length), 0
    for _ in range(60):
        stem = "1027700" + "".join(rng.choices("0123456789", k=length - 8))
        for number in (stem + digit for digit in "0123456789"):
            assert (read(kind, number) == number) == judge.is_valid(number), number
            accepted += judge.is_valid(number)
    assert accepted > 5


def test_an_entrepreneurs_ogrn_takes_the_last_digit_of_the_remainder():
    """python-stdnum 2.2 refuses the numbers whose remainder is 10 to 12, so the formula itself is the judge."""
    for stem in range(30450011600010, 30450011600023):
        assert [digit for digit in range(10) if read("ogrn", f"{stem}{digit}") != "invalid"] == [stem % 13 % 10]


ODD = [
    *(None, True, 0, -1, 1.5, 1e99, 1e-99, 10**60, "", "x", "1e9", "٣", "²", "\x00", "9" * 200, "0000-00-00", "{x}"),
    *("9999-12-31", "0001-01-01", "1/0", "-", "-0", ",", "руб.", "%", "не знаю", "act", "a" * 3000, "2026-12-31T25:61"),
]
KEYS = ["amount", "currency", "option", "details", "x", "a", "a.x", "a.b.x", "b", "rows", "", "$skipped", "$round"]


def random_json(rng, depth=3):
    shape = rng.random() if depth else 1
    if shape < 0.2:
        return [random_json(rng, depth - 1) for _ in range(rng.randint(0, 3))]
    if shape < 0.45:
        return {rng.choice(KEYS): random_json(rng, depth - 1) for _ in range(rng.randint(0, 3))}
    return rng.choice(ODD)


@pytest.mark.parametrize("kind", QUESTIONS)
def test_no_json_value_at_any_path_raises(kind):
    bank = bank_of(
        must("x", affects=["a.b.x"], aliases=["b"], **QUESTIONS[kind]),
        recommended("echo", text="{x}"),
        sections=[{"id": "s", "forEach": "rows", "questions": [must("cell", affects=["x"], **QUESTIONS[kind])]}],
    )
    rng = random.Random(kind)
    samples = [{"a.b.x": value, "rows": [{"x": value}]} for value in ODD]
    for context in samples + [{key: random_json(rng) for key in rng.sample(KEYS, 4)} for _ in range(120)]:
        report = report_of(bank, context)
        assert json.loads(json.dumps(report, allow_nan=False)) == report
        assert report["canGenerate"] <= (report["questions"]["x"] == "answered")


def test_a_lawyers_type_reads_by_its_base_then_meets_its_schema():
    types = {"kind": "types", "types": [{"id": "share", "base": "percent", "schema": {"maximum": 100}}]}
    bank = load([must("x", valueType="share", schema={"minimum": 1})], {"rules/types.yaml": types})
    statuses = [report_of(bank, {"x": given})["questions"]["x"] for given in ("50 %", "150 %", "0 %")]
    assert statuses == ["answered", "invalid", "invalid"]


@pytest.mark.parametrize(
    ("given", "value"),
    [
        ("1 млн 500 тыс.", 1500000),
        ("1 млн 500 000", 1500000),
        ("2 тыс. 500", 2500),
        ("5 руб. 5 коп.", 5.05),
        ("- 0", 0),
    ],
)
def test_a_sum_may_come_in_parts(given, value):
    assert read("money", given) == value


@pytest.mark.parametrize(("kind", "given"), [("kpp", "0" * 9), ("bik", "0" * 9), ("numbers", [30, "не знаю"])])
def test_a_placeholder_is_not_an_answer(kind, given):
    assert read(kind, given) == "invalid"


def test_a_bound_on_a_list_holds_for_each_item():
    bank = bank_of(must("x", valueType="number", uiKind="multi", schema={"minimum": 0, "maxItems": 2}))
    statuses = [report_of(bank, {"x": given})["questions"]["x"] for given in ([1, 2], [1, -1], -1, [1, 2, 3])]
    assert statuses == ["answered", "invalid", "invalid", "invalid"]


@pytest.mark.parametrize("kind", ["any", "number", "enum[]"])
def test_a_value_nested_too_deeply_in_python_is_invalid(kind):
    deep = functools.reduce(lambda inner, _: [{"ru": inner}], range(3000), 1)
    assert read(kind, deep) == "invalid"


def test_a_key_with_decomposed_letters_is_the_same_key():
    bank = bank_of(must("x", affects=["адрес.район"]))
    for context in ({"адрес.раи\u0306он": 1}, {"адрес": {"раи\u0306он": 1}}):
        assert report_of(bank, context)["values"] == {"адрес.район": 1}


def test_a_date_that_excel_made_a_number_is_told_so():
    for given in (46082, "46082"):
        assert "Excel" in findings(report_of(typed("date"), {"x": given}), "invalid")[0]["message"]


def test_a_firms_type_keeps_its_meaning_under_a_name_that_is_built_in():
    types = {"kind": "types", "types": [{"id": "passport", "base": "string"}]}
    bank = load([must("x", valueType="passport")], {"rules/types.yaml": types})
    assert report_of(bank, {"x": "AB 123"})["values"] == {"x": "AB 123"}
