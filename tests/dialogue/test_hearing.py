"""One message to one question: what is read, and what never is."""

import functools

import pytest
from support import bank_of, must

TODAY = "2026-12-25"  # a Friday
QUESTIONS = {
    "work": {"text": "Какие работы выполнит Подрядчик?", "valueType": "string"},
    "goal": {"text": "Какова цель исследования?", "valueType": "string"},
    "price": {"text": "Какова цена работ без НДС?", "valueType": "money"},
    "rate": {"text": "Плата за месяц", "valueType": "money"},
    "fine": {"text": "Неустойка за день просрочки", "valueType": "percent", "per": "day"},
    "term": {"text": "Срок гарантии в месяцах", "valueType": "integer"},
    "start": {"text": "Когда начать работы?", "valueType": "date"},
    "end": {"text": "До какого дня?", "valueType": "date", "instead": [{"value": "open", "label": "Бессрочно"}]},
    "subs": {"text": "Привлекаются ли субподрядчики?", "valueType": "boolean"},
    "inn": {"text": "ИНН Подрядчика", "valueType": "inn"},
    "name": {"text": "ФИО директора", "valueType": "full_name"},
    "mail": {"text": "Электронная почта", "valueType": "email"},
    "who": {
        "text": "Кто подрядчик?",
        "options": [
            {"value": "person", "label": "Физическое лицо"},
            {"value": "trader", "label": "Индивидуальный предприниматель", "aliases": ["ИП"]},
            {"value": "firm", "label": "Юридическое лицо"},
        ],
    },
    "act": {"text": "Как принять работы?", "options": ["Без акта", "После осмотра"]},
    "vat": {"text": "Ставка", "options": ["0 %", "5 %", "7 %", "10 %", "22 %"]},
    "warranty": {"text": "Гарантия", "options": ["1 месяц", "3 месяца", "6 месяцев"]},
    "agrees": {"text": "Согласие", "options": ["Да", "Нет", "Не знаю"]},
    "court": {"text": "Какой суд?", "allowOther": True, "options": [{"value": "msk", "label": "Суд Москвы"}]},
    "risks": {
        "text": "Что страхуется?",
        "uiKind": "multi",
        "options": ["Пожар", "Кража", "Залив", {"value": "Ничего", "exclusive": True}],
    },
}
READS = {
    "work": {"Укладка плитки": ["Укладка плитки", "Добрый день! Укладка плитки, спасибо"]},
    "price": {
        150000: ["150к", "ну, сто пятьдесят тысяч)", "стоимость работ — 150 000", "150 000 без НДС", "за 150 т.р."]
    },
    "rate": {50000: ["50 тыс в месяц", "50к ежемесячно"]},
    "fine": {0.1: ["пеня 0,1 % за каждый день просрочки", "одна десятая процента"]},
    "term": {12: ["12 месяцев", "гарантия 12 мес."]},
    "start": {
        "2027-02-01": ["с 1 февраля", "01.02.27", "с начала февраля", "1 февраля следующего года"],
        "2026-12-28": ["с понедельника", "через три дня"],
        "2027-01-25": ["через месяц"],
    },
    "end": {"2026-12-31": ["до конца года", "по 31.12.2026 включительно"], "open": ["бессрочно", "давайте бессрочно"]},
    "subs": {True: ["да, конечно", "+", "привлекаются", "да, будут"], False: ["неа", "нет, не привлекаются", "Нет)"]},
    "inn": {"1234567894": ["наш ИНН: 1234 567 894"]},
    "name": {"Образцова Анна Петровна": ["меня зовут Образцова Анна Петровна"]},
    "mail": {"a@example.com": ["почта: a@example.com"]},
    "who": {
        "firm": [
            "3",
            "третий",
            "the third one",
            "вариант № 3",
            "последний",
            "юр. лицо",
            "юридичское лицо",
            "3. Юридическое лицо",
        ],
        "trader": ["я ИП", "предпринимателем", "подрядчик — ИП"],
    },
    "vat": {"5 %": ["5", "пять процентов"], "22 %": ["22"]},
    "warranty": {"3 месяца": ["3 месяца", "второй"], "1 месяц": ["1"]},
    "agrees": {"Да": ["ага"], "Не знаю": ["не знаю"]},
    "court": {"msk": ["в суде Москвы", "1"], "Суд Твери": ["Суд Твери"]},
    "risks": {("Пожар", "Залив"): ["1 3", "пожар и залив", "пожара, залива", "всё, кроме кражи", "1, залив"]},
}
UNREAD = {
    "work": [
        "привет",
        "да",
        "+++",
        "ООО «____»",
        "плитка, остальное не помню",
        "вроде укладка плитки",
        "я тут не главный",
        "делайте как знаете",
    ],
    "price": ["около 150к", "100–150 тыс.", "1,500", "150 000 с НДС", "150 000 в месяц", "не 150 000", "150 $"],
    "rate": ["50 тыс в год", "всего 50 тыс", "5 месяцев"],
    "fine": ["0,1 % в месяц", "1/300 ставки"],
    "term": ["2 года", "12 дней"],
    "start": ["до 1 февраля", "в феврале", "1 или 2 февраля", "в пятницу", "01/02/27", "01.01.50", "1.5", "март 27"],
    "end": ["с 31 декабря"],
    "subs": ["да нет наверное", "да, но не всегда", "нет, привлекаются", "да, не будут", "можно", "не только"],
    "name": ["Образцова А. П."],
    "who": ["лицо", "4", "не ИП", "1, 2", "2 - юридическое лицо", "бывший ИП"],
    "act": ["акт", "осмотр"],
    "vat": ["2"],
    "warranty": ["3"],
    "court": ["2", "наверное в Твери"],
    "risks": ["пожар или кража", "1, 5", "1, 4", "пожар, но не кража"],
}
OTHERS = {
    "later": ["не знаю пока", "уточню у коллег", "[ФИО]", "как обычно", "давайте пропустим"],
    "refusal": ["не скажу", "это не ваше дело"],
    "question": ["а что тут писать?", "зачем вам это?", "подробно расписывать?", "не понял"],
    "back": ["назад", "ой, ошибся"],
    "choice": ["всё, давай уже договор", "продолжим"],
}


@functools.cache
def asking(name):
    return bank_of(must("q", **QUESTIONS[name]))


def hear(name, text):
    return asking(name).hear({}, text, today=TODAY)


@pytest.mark.parametrize("name", READS)
def test_an_honest_answer_is_read_and_reads_the_same_once_stored(name):
    for value, texts in READS[name].items():
        for text in texts:
            reply = hear(name, text)
            later = asking(name).evaluate(reply.context, today="2030-01-01").values()
            assert (reply.heard.kind, later) == ("answer", {"q": list(value) if type(value) is tuple else value}), text


@pytest.mark.parametrize("name", UNREAD)
def test_what_could_be_misread_is_unread_and_the_reply_says_so(name):
    for text in UNREAD[name]:
        reply = hear(name, text)
        assert (reply.heard.kind, reply.context) == ("unread", {"$asked": "q"}), text
        assert reply.understood and QUESTIONS[name]["text"] in reply.reply, text


@pytest.mark.parametrize("kind", OTHERS)
def test_talk_is_never_stored(kind):
    for name in ("work", "price", "who"):
        for text in OTHERS[kind]:
            reply = hear(name, text)
            assert (reply.heard.kind, "q" in reply.context) == (kind, False), (name, text)


@pytest.mark.parametrize("text", ["Окупится ли кофейня?", "Почему падают продажи?", "Исправить ошибки в отчёте"])
def test_a_text_that_resembles_talk_is_stored_as_it_is(text):
    assert hear("goal", text).context["q"] == text


def test_a_hedge_or_a_range_is_told_from_other_unread_messages():
    texts = ("около 500 тысяч", "100-150к", "1,500", "150 наверное", "дорого", "5 $")
    assert [hear("price", text).heard.unsure for text in texts] == [True] * 4 + [False] * 2
