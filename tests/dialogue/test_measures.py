"""A number keeps its unit and its question, and a change is never taken for the new value."""

import functools

import pytest
from support import bank_of, must

from validator.load.rules.phrases import built_in_phrases

TODAY = "2027-01-01"
READY = {"length": 42, "height": 2, "weight": 900, "price": 350000, "advance": 100000, "start": "01.02.2027"}
READY |= {"width": 3, "fee": 30000}
MEASURES = ("unit.", "scale.", "short.", "currency.", "cents.", "percent")


@functools.cache
def fence():
    def size(name, label, unit="metre"):
        return must(name, text=f"{label}?", label=label, valueType="number", unit=unit)

    return bank_of(
        size("length", "Длина"),
        size("height", "Высота"),
        size("width", "Ширина ворот"),
        size("weight", "Вес", "kg"),
        must("price", text="Какова цена?", label="Цена", valueType="money", schema={"exclusiveMinimum": 0}),
        must("advance", text="Каков аванс?", label="Аванс", valueType="money"),
        must("start", text="Когда начать?", label="Начало", valueType="date"),
        {"id": "fee", "text": "Сколько стоит монтаж?", "label": "Монтаж", "valueType": "money"},
        {"id": "colour", "text": "Цвет покраски", "label": "Цвет", "valueType": "string"},
        constraints=[{"id": "within", "assert": "advance <= price + default(fee, 0)", "message": "Аванс велик"}],
    )


def said(text, to=None, without=()):
    context = {name: value for name, value in READY.items() if name not in (to, *without)}
    return fence().hear(context, text, to, TODAY)


def offered(reply):
    """What a message stored or proposed."""
    stored = {name: reply.report.values()[name] for name in reply.heard.answered}
    return {name: float(value) for name, value in stored.items()} or dict(reply.heard.proposed or {})


def test_no_word_that_may_measure_a_number_is_dropped_as_another_list_s_phrase():
    phrases = built_in_phrases()
    measures = phrases.index(*MEASURES).ids
    others = [name for name in phrases.entries if not name.startswith(MEASURES)]
    shared = sorted(set(phrases.index(*others).ids) & set(measures))
    assert {"мм", "секунду", "д"} <= set(shared)
    for word in shared:
        for to in ("height", "weight", "price"):
            read = fence().evaluate({to: f"7 {word}"}, today=TODAY).values().get(to)
            for text in (f"7 {word}", f"7, {word}", f"ну 7 {word}, спасибо"):
                reply = said(text, to)
                assert reply.heard.kind != "answer" or reply.report.values()[to] == read, text


@pytest.mark.parametrize(
    ("to", "text", "values"),
    [
        *(
            ("height", text, {"height": 1.8})
            for text in ("1800 мм", "180 см", "1м80", "метр 80 см", "метр восемьдесят")
        ),
        ("height", "мм, 2", {"height": 2}),
        ("height", "2, см. чертёж", {"height": 2}),
        ("weight", "тонна двести", {"weight": 1200}),
        ("price", "150000 см. смету", {"price": 150000}),
        ("price", "400 тыс с монтажом", {"price": 400000}),
        ("advance", "нет", {"advance": 0}),
        ("start", "в следующий понедельник", {"start": "2027-01-04"}),
        ("fee", "высота 180 см", {"height": 1.8}),
        ("fee", "нет, ширина 4", {"width": 4}),
        (None, "цену подняли до 400 тысяч", {"price": 400000}),
        (None, "измените цену на 400 тысяч", {"price": 400000}),
        (None, "аванс не 100, а 120 тысяч", {"advance": 120000}),
        (None, "аванс не 100 тысяч, а 120", {"advance": 120000}),
        (None, "высота не 200 см, а 190", {"height": 1.9}),
        (None, "монтаж не нужен", {"fee": None}),
        (None, "без монтажа", {"fee": None}),
        (None, "цвет зелёный", {"colour": "зелёный"}),
    ],
)
def test_a_value_is_read_with_its_measure_for_the_question_named(to, text, values):
    found = offered(said(text, to))
    assert {name: value if isinstance(value, str | None) else float(value) for name, value in found.items()} == values


@pytest.mark.parametrize(
    "text", ["1800, мм", "в мм 1800", "2 см. чертёж", "6 ft", "1 фут", '70"', "180 сант", "2 метра 5", "метр двести"]
)
def test_a_doubtful_measure_is_asked_again_with_the_unit(text):
    reply = said(text, "height")
    assert reply.heard.kind == "unread" and "ожидается число (м)" in reply.understood


@pytest.mark.parametrize(
    ("to", "text"),
    [
        *(("price", text) for text in ("5 мм", "три пятьсот рублей", "с монтажом 350 тыс", "нет")),
        ("weight", "два двести"),
        *(("length", text) for text in ("20 + 22 метра", "2 секции по 20 метров", "метр и восемьдесят")),
        (None, "цвет тот же"),
        ("length", "длина 32 мм, 50 метров"),
        ("fee", "цвет 6005"),
        (None, "цвет не знаю"),
    ],
)
def test_nothing_is_proposed_in_doubt(to, text):
    assert said(text, to).heard.kind == "unread"


@pytest.mark.parametrize("to", [None, "fee"])
@pytest.mark.parametrize(
    "text",
    [
        *("длину увеличьте на 5 метров", "цену подняли на 20 тысяч", "скиньте 10 %", "скиньте с цены 10 тысяч"),
        *("длина на 5 больше", "длина +5 м", "добавьте 5 метров к длине", "на 5 метров короче"),
        *("аванс похудел на 2000", "цену поднимите, на 20 тысяч", "длина -5 м"),
    ],
)
def test_a_change_is_not_the_new_value(to, text):
    reply = said(text, to)
    assert reply.heard.kind == "unread" and "само новое значение" in reply.understood


def test_a_question_may_ask_for_the_change_itself():
    bank = bank_of(must("rise", text="На сколько повышается плата каждый год?", valueType="percent"))
    assert bank.hear({}, "повысим на 5 %").heard.proposed == {"rise": 5}


def test_an_hour_takes_its_minutes():
    bank = bank_of(must("time", valueType="integer", unit="minute"))
    assert bank.hear({}, "час двадцать").heard.proposed == {"time": 80}


def test_see_in_a_question_is_no_unit():
    bank = bank_of(must("count", text="Количество (см. спецификацию)", valueType="integer"))
    assert bank.hear({}, "20 мешков").heard.proposed == {"count": 20}
    assert bank.hear({}, "20 см").heard.kind == "unread"


def test_a_contradiction_asks_its_answers_before_an_optional_question():
    assert said("500 тысяч", "advance", without=["fee"]).asked == "advance"
