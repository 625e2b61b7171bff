"""Sure, or confirmed: what waits for a yes, what a yes stores, and what no message may do without one."""

import functools
import json
import random

import pytest
from support import bank_of, check, must, recommended, schema_validator

import validator

TODAY = "2026-12-25"
VAT = [{"value": "in", "label": "НДС включён", "aliases": ["в т. ч. НДС"]}, {"value": "no", "label": "Без НДС"}]
DEAL = [
    must("price", text="Какова цена работ?", label="Цена", valueType="money", usual={"minimum": 1000}),
    must("vat", text="Как учтён НДС?", label="НДС", options=VAT),
    must("rate", text="Какова ставка НДС?", label="Ставка НДС", valueType="percent", when='vat == "in"'),
    must("work", text="Какие работы?", label="Работы", valueType="string"),
    must("start", text="С какого дня?", label="Начало", valueType="date"),
    must("end", text="До какого дня?", label="Окончание", valueType="date"),
]
PARTY = [
    must("type", label="Статус", options=["Гражданин", "Организация"]),
    must("name", label="Наименование", valueType="party_name", resetOn=["type"]),
]
FIRM = {"type": "Организация", "name": "ООО «Дуб»"}
CARD = {
    "type": "company",
    "name": "ООО «Пример»",
    "inn": "7700000016",
    "kpp": "770001001",
    "address": "101000, г. Москва, ул. Примерная, д. 1, оф. 2",
    "signatory": "Директор Образцова Анна Петровна",
    "bik": "049999001",
    "account": "40702810800000000001",
    "bank_name": "АО «Речной банк»",
    "email": "a@example.com",
}
LAYOUTS = [
    "{name}\nИНН {inn} КПП {kpp}\n{address}\nр/с {account} в {bank_name}, БИК {bik}\n{signatory}\n{email}",
    "Вот реквизиты: {name}, ИНН/КПП {inn}/{kpp}, адрес {address}, р/сч {account}, {bank_name}, бик {bik}, "
    "e-mail {email}, {signatory}",
    "Наименование\t{name}\r\nПочтовый адрес\tг. Тверь, а/я 5\r\nЮр. адрес\t{address}\r\nИНН\t{inn}\r\nКПП\t{kpp}\r\n"
    "ОКПО\t123456789\r\nБанк\t{bank_name}\r\nСчёт\t{account}\r\nБИК\t{bik}\r\nПодписант\t{signatory}\r\nПочта\t{email}",
    "Название:\n{name}\n\nИНН:\n{inn}\nКПП:\n{kpp}\nАдрес:\n{address}\nБанк:\n{bank_name}\nБИК:\n{bik}\n"
    "Расчётный счёт:\n{account}\n{signatory}\n{email}",
    "| Организация | {name} |\n| ИНН / КПП | {inn} / {kpp} |\n| Адрес | {address} |\n| Р/с | {account} |\n"
    "| Банк | {bank_name} |\n| БИК | {bik} |\n| Подписант | {signatory} |\n| E-mail | {email} |",
    "{name}; {inn}; {kpp}; {address}; {account}; {bik}; {bank_name}; {signatory}; {email}",
]
built_in = functools.cache(validator.load_bank)


def said(bank, context, *texts, to=None, **keys):
    """The reply to the last of some messages, with the context kept as JSON between them."""
    for text in texts:
        reply = bank.hear(context, text, to, TODAY, **keys)
        schema_validator("report").validate(result := reply.to_dict())
        context, to = json.loads(json.dumps(result["context"], sort_keys=True)), None
    return reply


@pytest.fixture(scope="module")
def deal():
    return bank_of(*DEAL)


def test_a_proposal_shows_each_value_as_a_document_prints_it(deal):
    reply = said(deal, {}, "240000 в т.ч. НДС 22%")
    assert reply.reply.splitlines()[:4] == [
        "Записать так?",
        "1. Цена: 240 000 ₽",
        "2. НДС: НДС включён",
        "3. Ставка НДС: 22 %",
    ]
    assert reply.to_dict()["heard"]["proposed"] == {"price": 240000, "vat": "in", "rate": 22}
    assert said(deal, reply.context, "").reply == reply.reply and reply.report.values() == {}


@pytest.mark.parametrize(
    ("texts", "values"),
    [
        (["да, всё верно"], {"price": 240000, "vat": "in", "rate": 22}),
        (["нет"], {}),
        (["да нет"], {}),
        (["да?"], {}),
        (["кроме 3"], {}),
        (["кроме 3", "да"], {"price": 240000, "vat": "in"}),
        (["да, кроме 2 и 3"], {"price": 240000}),
        (["да, кроме 7"], {}),
        (["нет, 200 тысяч", "yes"], {"price": 200000, "vat": "in", "rate": 22}),
        (["да, но без НДС", "ок"], {"price": 240000, "vat": "no"}),
        (["5000"], {"price": 5000}),
        (["а что это значит?", "да"], {}),
    ],
)
def test_a_yes_stores_a_no_drops_and_an_amendment_is_proposed_again(deal, texts, values):
    assert said(deal, {}, "240000 в т.ч. НДС 22%", *texts).report.values() == values


def test_a_yes_confirms_only_what_was_shown_to_that_question(deal):
    waiting = said(deal, {}, "180").context
    assert said(deal, waiting, "да", to="work").report.values() == {}
    assert said(deal, deal.apply(waiting, {"work": "Уборка"}), "да").report.values() == {"work": "Уборка"}
    reply = said(deal, waiting | {"price": 7000}, "да")
    assert (reply.heard.kind, reply.heard.lines[0]["old"]) == ("proposal", "7 000 ₽")


@pytest.mark.parametrize("waiting", [5, {}, {"answers": [["nobody", 1]]}, {"answers": [[1]]}, {"row": ["x", -1]}])
def test_a_damaged_proposal_is_passed_over(deal, waiting):
    assert deal.hear({"$proposal": waiting}, "да").report.values() == {}


@pytest.mark.parametrize(
    ("text", "proposed"),
    [
        ("цена вообще-то 200 тысяч", {"price": 200000}),
        ("стоп, цена не та, 200к", {"price": 200000}),
        ("с 11 января по 31 марта", {"start": "2027-01-11", "end": "2027-03-31"}),
        (
            "уборка офиса с 1 февраля на три месяца",
            {"work": "уборка офиса", "start": "2027-02-01", "end": "2027-04-30"},
        ),
        ("уборка 2 раза в неделю", {"work": "уборка 2 раза в неделю"}),
        ("Работы: уборка\nНачало: 1.02.2027", {"work": "уборка", "start": "2027-02-01"}),
    ],
)
def test_facts_reach_the_questions_that_they_fit(deal, text, proposed):
    assert said(deal, {"price": 150000, "vat": "no"}, text).heard.proposed == proposed


@pytest.mark.parametrize(("text", "is_yes"), [("нам нужна уборка офиса", False), ("она нам нужна", True)])
def test_a_verb_that_is_said_of_something_else_is_no_yes(text, is_yes):
    bank = bank_of(must("insured", text="Оформить страховку?", valueType="boolean"))
    assert said(bank, {}, text).heard.proposed == ({"insured": True} if is_yes else {})


def test_a_text_that_was_cut_wrongly_is_taken_as_typed_the_second_time(deal):
    text, context = "доставка по 500 рублей", {"vat": "no"}
    assert said(deal, context, text, to="work").heard.proposed == {"price": 500, "work": "доставка"}
    assert said(deal, context, text, "нет", text, "да", to="work").report.values()["work"] == text


def test_the_end_of_a_term_is_counted_from_its_start(deal):
    ends = [
        said(deal, {"start": "2027-03-01"}, text, to="end").heard.proposed["end"]
        for text in ("через полгода", "1 февраля")
    ]
    assert ends == ["2027-09-01", "2028-02-01"]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_card_fills_the_section_of_the_question_asked(layout):
    reply = said(built_in("services_contract"), {}, layout.format(**CARD), to="provider_type")
    assert reply.heard.proposed == {f"provider_{name}": value for name, value in CARD.items()}


def test_a_first_message_tells_the_parties_apart():
    reply = said(built_in("services_contract"), {}, "Добрый день, я ИП, делаю сайт для ООО «Дуб» за 200 тысяч без НДС")
    parties = {"customer_type": "company", "customer_name": "ООО «Дуб»", "provider_type": "entrepreneur"}
    assert reply.heard.proposed == parties | {"price": 200000, "vat_mode": "exempt"}


def test_a_sensitive_value_is_masked_in_a_proposal():
    reply = said(bank_of(must("code", valueType="string", sensitive=True)), {}, "4510 123456")
    assert "123456" not in json.dumps(reply.to_dict() | {"context": None}) and "как вы его набрали" in reply.reply
    assert reply.to_dict(reveal=True)["heard"]["proposed"] == {"code": "4510 123456"}


def test_nothing_is_erased_unseen():
    bank = bank_of(*PARTY)
    reply = said(bank, FIRM, "гражданин", to="type")
    assert reply.heard.clears == ("name",) and "стёрты ответы: Наименование" in reply.reply
    assert said(bank, reply.context, "да").to_dict()["cleared"] == ["name"]
    mistyped, cleared = bank.edit(FIRM, {"type": "Грждн"})
    assert (mistyped["name"], cleared) == ("ООО «Дуб»", [])
    assert bank.edit(mistyped, {"type": "Организация"}) == (FIRM, [])
    assert bank.edit(mistyped, {"type": "Гражданин"}) == ({"type": "Гражданин"}, ["name"])


@pytest.mark.parametrize("text", ["не знаю", "не скажу", "не требуется", "удалить"])
def test_no_word_alone_lifts_a_constraint_by_erasing_an_answer(text):
    bank = bank_of(
        must("end", valueType="date"), recommended("head", valueType="date"), constraints=[check("end <= head")]
    )
    reply = said(bank, {"end": "2028-01-01", "head": "2027-01-01"}, text, to="head")
    assert not reply.report.can_generate and reply.context["head"] == "2027-01-01"


def test_words_about_the_interview_find_their_question():
    bank = built_in("services_contract")
    context = {"customer_type": "person", "customer_name": "Образцова Анна Петровна", "customer_inn": "500100732259"}
    context |= {"price": 5000, "payment_mode": "instalments", "payments_count": 2, "payment_share": [40, 60]}
    assert [said(bank, context, text).asked for text in ("ой, цена не та", "поменяйте фамилию")] == [
        "price",
        "customer_name",
    ]
    assert "customer_address" not in said(bank, context, "оставить", "да", to="customer_address").context
    reply = said(bank, context, "г. Тверь, ул. Новая, д. 1", "удалить", "да", to="customer_address")
    assert reply.report.questions["payment_share[1]"] == "answered"
    assert "Например: 30 %" in said(bank, context, "что писать?", to="payment_share[0]").reply


def test_a_quantity_is_changed_with_its_unit():
    bank = bank_of(must("count", text="Количество", valueType="number"), must("unit", options=["кг", "л"]))
    assert said(bank, {}, "200 кг", "назад").asked == "count"
    assert said(bank, {}, "200 кг", "назад", "300 л", "да").report.values() == {"count": 300, "unit": "л"}


def test_the_first_offer_lists_the_key_answers():
    bank = bank_of(DEAL[0], recommended("fine"))
    assert "– Цена: 5 000 ₽" in said(bank, {}, "5000").reply and "Цена" not in said(bank, {}, "5000", "ну").reply


def test_a_day_that_does_not_exist_is_called_so(deal):
    assert "такого дня нет" in said(deal, {}, "31.02.2027", to="start").reply


def test_a_form_stores_its_own_field_at_once_and_proposes_a_card(deal):
    assert said(deal, {}, "180", to="price", form=True).report.values() == {"price": 180}
    assert said(deal, {}, "мы моем окна", to="work", form=True).report.values() == {"work": "мы моем окна"}
    card = LAYOUTS[0].format(**CARD)
    assert said(built_in("services_contract"), {}, card, to="customer_name", form=True).heard.kind == "proposal"


def test_a_person_with_some_questions_is_asked_told_and_proposed_no_other(deal):
    context, only = {"price": 777000}, {"work", "start"}
    assert said(deal, context, "", only=only).asked == "work"
    replies = [
        said(deal, context, "Уборка", "да", text, only=only)
        for text in ("цена 5000", "ой, цена не та", "с 1 февраля по 3 марта")
    ]
    assert [reply.heard.proposed for reply in replies] == [{}, {}, {"start": "2027-02-01"}]
    assert all("777" not in reply.reply for reply in replies)
    assert said(deal, context, "Уборка", "да", "завтра", only=only).reply.endswith("Спасибо, все ответы получены.")
    assert said(bank_of(*PARTY), FIRM, "гражданин", "да", to="type", only={"type"}).context["name"] == "ООО «Дуб»"
    with pytest.raises(validator.Refused):
        deal.hear(context, "5000", "price", only=only)


def test_the_gate_fails_nobody_for_a_sentence_and_takes_an_unusual_value_given_twice():
    bank, context, session = bank_of(DEAL[0]), {}, None
    for text in ("", "на счёте лежит 800 тысяч", "я же пишу: лежит 800 тысяч", "500"):
        verdict = bank.gate(context, session, say=text)
        context, session = verdict.context, verdict.session
        assert verdict.decision == "RETURN_WITH_CONDITIONS" and "800" not in verdict.reply
    assert bank.gate(context, session, say="500").decision == "ADMITTED"


@pytest.mark.parametrize(
    "text", ["9" * 4301, "удалить " + "9" * 4301, "9" * 3000 + " руб", f"[{'9' * 4301}]", "1 " * 1900]
)
def test_thousands_of_digits_are_no_error(text):
    bank = built_in("supply_contract")
    for to in ("supplier_type", "supplier_inn", "supplier_name", "contract_date", "deliveries_count", "security"):
        assert bank.hear({}, text, to, TODAY).heard.kind == "unread" or to == "supplier_name"


def test_of_thousands_of_options_a_reply_lists_a_few():
    bank = bank_of(must("town", options=[f"Город {number}" for number in range(10001, 15001)]))
    assert len(said(bank, {}, "").reply.splitlines()) < 40
    assert said(bank, {}, "мы из города 14999").heard.proposed == {"town": "Город 14999"}


def test_no_message_stores_a_text_or_touches_another_answer_without_a_yes():
    """With the lists of non-answers emptied, so that no phrase is what keeps a value out."""
    emptied = dict.fromkeys(("later", "refusal", "question", "blank", "aside"))
    rows = {"id": "pay", "title": "Платежи", "forEach": "payments", "questions": [must("due", valueType="string")]}
    other = must("law", options=["Россия"], allowOther=True)
    bank = bank_of(*PARTY, *DEAL, other, recommended("note"), sections=[rows], override={"phrases": emptied})
    pieces = [
        "да",
        "да",
        "нет",
        "не",
        "ой",
        "назад",
        "удалить",
        "добавить",
        "оставить",
        "кроме 1",
        "1",
        "2",
        "цена",
        "180",
        "150 тысяч",
        "без НДС",
        "в т. ч. НДС",
        "22%",
        "с 1 февраля",
        "по 3 марта",
        "через полгода",
        "гражданин",
        "организация",
        "ООО «Дуб»",
        "ИНН 7700000016",
        "Россия",
        "спрошу у бухгалтера",
        "очки найду",
        "не знаю",
        "не требуется",
        "платёж",
        ",",
        "?",
        "«",
        "\n",
        "lf",
    ]
    rng, confirmed = random.Random(6), 0
    for _ in range(12):
        context = {}
        for _ in range(50):
            before = bank.evaluate(context, today=TODAY)
            text = " ".join(rng.choices(pieces, k=rng.choice([1, 1, 1, 2, 4])))
            text = "да" if "$proposal" in context and rng.random() < 0.5 else text
            to = rng.choice(list(before.questions)) if rng.random() < 0.3 else None
            reply = bank.hear(context, text, to, TODAY)
            old, new = before.values(), reply.report.values()
            if ("$proposal" in context and "да" in text.split()) or "lf" in text:
                confirmed += old != new
            else:
                held = {name: value for name, value in context.items() if name[0] != "$" and name != "payments"}
                assert all(
                    reply.context.get(name) == value for name, value in held.items() if name != reply.heard.question
                ), text
                texts = [name for name in old | new if name in ("work", "note") or name.endswith("due")]
                assert sorted(map(str, filter(None, map(old.get, texts)))) == sorted(
                    map(str, filter(None, map(new.get, texts)))
                ), text
                assert new.get("law") in (old.get("law"), "Россия") and new.get("name") in (
                    old.get("name"),
                    "ООО «Дуб»",
                ), text
            context = reply.context
    assert confirmed > 30


WEIGHT, IN_KG = {"text": "Вес одной штуки, кг"}, {"text": "Вес", "unit": "kg"}


@pytest.mark.parametrize(
    ("question", "message", "value"),
    [
        *((WEIGHT, message, None) for message in ("2 тонны", "2 т", "500 грамм", "3 пуда", "1 т 200 кг")),
        (WEIGHT, "5 килограммов", 5),
        (WEIGHT, "12 хватит", 12),
        (IN_KG, "1 т 200 кг", 1200),
        (IN_KG, "500 г", 0.5),
        (IN_KG, "5Т", 5000),
        ({"text": "Вес", "unit": "tonne"}, "5Т", 5),
        ({"text": "Длина", "unit": "metre"}, "5М", 5),
        ({"text": "Длина, м"}, "5М", 5),
        ({"text": "Длина, м"}, "ну пусть 5М", 5),
        ({"text": "Длина, км"}, "5М", None),
        ({"text": "Сколько пользователей?"}, "5М", 5_000_000),
        (IN_KG, "2 больших мешка", None),
        ({"text": "Площадь", "unit": "m2"}, "54 метра", 54),
        ({"text": "Площадь", "unit": "m2"}, "6 соток", 600),
        ({"text": "Срок", "unit": "month"}, "3 полных года", None),
        ({"text": "Срок", "unit": "workday"}, "5 банковских дней", 5),
        ({"text": "Сколько гостей?"}, "5 взрослых", 5),
        ({"text": "Плата", "valueType": "money"}, "5 мешков", None),
    ],
)
def test_a_number_is_never_parted_from_what_it_counts(question, message, value):
    bank = bank_of(must("x", **{"valueType": "number", **question}), must("cost", text="Цена", valueType="money"))
    assert said(bank, {}, message, "да").report.values() == ({} if value is None else {"x": value})


@pytest.mark.parametrize(("message", "kind"), [("-500", "proposal"), ("0,005", "proposal"), ("19,99", "answer")])
def test_a_sum_below_zero_or_with_part_of_a_kopeck_is_asked_back(message, kind):
    assert said(bank_of(must("x", valueType="money")), {}, message).heard.kind == kind


@pytest.mark.parametrize(("message", "kind"), [("50000", "proposal"), ("-5", "proposal"), ("100", "answer")])
def test_a_percentage_outside_a_hundred_is_asked_back(message, kind):
    assert said(bank_of(must("x", valueType="percent")), {}, message).heard.kind == kind


@pytest.mark.parametrize(
    ("kind", "message", "why"), [("date", "вторник, 01.02.2027", "день недели"), ("inn", "0000000000", "одних нулей")]
)
def test_a_refusal_gives_the_real_cause(kind, message, why):
    assert why in said(bank_of(must("x", valueType=kind)), {}, message).reply
