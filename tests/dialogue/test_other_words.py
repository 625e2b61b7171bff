"""The words around a value may undo it, or be about something else. What a proposal drops is named."""

import functools

import pytest
from support import bank_of, must

READY = {"day": "2027-06-05", "guests": 50, "style": "Банкет", "hours": 7, "cake": 5, "price": 300000, "fee": 200}
READY |= {"term": 4, "pay": "Наличными", "waiters": True}


@functools.cache
def banquet():
    return bank_of(
        must("day", text="Когда праздник?", label="Дата праздника", valueType="date"),
        must("guests", text="Сколько будет гостей?", label="Гости", valueType="integer"),
        must("style", text="Какой формат?", label="Формат", options=["Банкет", "Фуршет"]),
        must("hours", text="Сколько он длится?", label="Длительность", valueType="number", unit="hour"),
        must("cake", text="Каков вес торта?", label="Торт", valueType="number", unit="kg"),
        must("price", text="Какова общая стоимость?", label="Стоимость", valueType="money"),
        must("fee", text="Каков сбор с одного гостя?", label="Сбор", valueType="money"),
        must("term", text="В какой срок после праздника платить?", label="Срок", valueType="integer", unit="day"),
        must("pay", text="Как платите?", label="Способ", options=["Наличными", "Картой", "Переводом на счёт"]),
        must("waiters", text="Нужны ли официанты?", label="Официанты", valueType="boolean"),
    )


def said(to, text):
    return banquet().hear({name: value for name, value in READY.items() if name != to}, text, to, "2027-01-01")


@pytest.mark.parametrize(
    ("to", "text"),
    [
        ("waiters", "торт давайте на 1 кг больше"),
        ("waiters", "торт не нужен"),
        ("day", "15 мая, ой нет 22"),
        ("day", "15 февраля, ой нет 30-го"),
        ("price", "5000 с человека"),
        ("price", "по 4500"),
        ("cake", "по 150 г на человека"),
        ("fee", "500 за бутылку"),
        ("fee", "10000 за всех"),
        ("fee", "10000 за всё"),
        ("guests", "20 пар"),
        ("hours", "с 18 часов"),
        ("term", "за 3 дня до праздника"),
        ("style", "банкет дорого"),
        ("pay", "часть налом часть картой"),
        ("pay", "переводом на карту"),
    ],
)
def test_a_value_that_other_words_undo_is_asked_again(to, text):
    assert said(to, text).heard.kind == "unread"


@pytest.mark.parametrize(
    ("to", "text", "proposed", "dropped"),
    [
        ("hours", "4.30", {"hours": 4.3}, None),
        ("hours", "в 18 часов", {"hours": 18}, None),
        ("waiters", "гостей будет не 50 а 55", {"guests": 55}, None),
        ("waiters", "да, гостей будет не 50 а 55", {"guests": 55, "waiters": True}, None),
        ("day", "15 мая, ой нет 22-го", {"day": "2027-05-22"}, None),
        ("day", "20 феваля", {"day": "2027-02-20"}, None),
        ("cake", "7 килограм", {"cake": 7}, None),
        ("cake", "килограммов пять", {"cake": 5}, None),
        ("fee", "500 с человека", {"fee": 500}, None),
        ("term", "через 3 дня после праздника", {"term": 3}, None),
        ("guests", "45 человек", {"guests": 45}, None),
        ("price", "сошлись на 300 тысячах", {"price": 300000}, None),
        ("cake", "5 кг с клубникой", {"cake": 5}, "с клубникой"),
        ("pay", "картой при получении", {"pay": "Картой"}, "при получении"),
    ],
)
def test_a_proposal_holds_only_what_was_said_and_names_the_rest(to, text, proposed, dropped):
    reply = said(to, text)
    assert reply.heard.proposed == proposed
    assert f"Не вошло: «{dropped}»" in reply.reply if dropped else "вошл" not in reply.reply


@pytest.mark.parametrize("text", ["5.5", "5 с половиной часов", "5 ч 30 мин"])
def test_a_length_that_is_no_time_of_day_is_stored_at_once(text):
    assert said("hours", text).report.values()["hours"] == 5.5
