"""The gate's dialogue by messages: how each kind counts, and what the reply may say."""

import json

import pytest
from support import TODAY, bank_of, check, must, schema_validator, write

import validator
from validator.cli.main import run

GOAL = {"goal": "Открыть пекарню"}
BACK, ADMITTED = "RETURN_WITH_CONDITIONS", "ADMITTED"
QUESTIONS = [
    must("goal", text="Какова цель?", valueType="string", lockedAs="goal-change"),
    must("capital", text="Каков капитал?", valueType="money", help="Советуем миллион"),
    must("horizon", text="На сколько месяцев план?", valueType="integer", unit="month"),
    must("country", text="В какой стране?", options=["Россия", "Казахстан"]),
]


@pytest.fixture(scope="module")
def bank():
    return bank_of(*QUESTIONS, constraints=[check("capital >= 50000", message="Капитал мал")])


def talk(bank, *messages, context=GOAL):
    """The verdict on each message, after the opening one. A pair is a message with its `to`."""
    verdicts = [bank.gate(context, say="", today=TODAY)]
    for message in messages:
        say, to = (message, None) if isinstance(message, str) else message
        kept = json.loads(json.dumps([verdicts[-1].context, verdicts[-1].session]))
        verdicts.append(bank.gate(*kept, say=say, to=to, today=TODAY))
        schema_validator("verdict").validate(verdicts[-1].to_dict())
    return verdicts[1:]


@pytest.mark.parametrize(
    ("messages", "ending"),
    [
        (["пятьсот тысяч", "2 года", "в России"], ADMITTED),
        (["много", "500к", "долго", "24 месяца", "Россия"], ADMITTED),
        (["около 500 тысяч", "400–500 тыс.", "1,500", "примерно 450к", "450к", "12", "Россия"], ADMITTED),
        (["10к", "20к", "30к", "40к", "45к", "50к", "12", "Россия"], ADMITTED),
        (["зачем вам это?"] * 5 + ["назад"] * 3 + ["", "Здравствуйте!", "спасибо"], BACK),
        (["спрошу у бухгалтера", "12", "потом", "500к", "Россия"], ADMITTED),
        (["много", "очень много"], "REPEATED_INVALID"),
        (["около 500 тысяч"] * 6, "EVASION"),
        (["потом скажу", "потом скажу"], "EVASION"),
        (["потом скажу", "а что тут писать?", "потом скажу"], "EVASION"),
        (["500к", ("500 000", "capital"), ("500к", "capital")], "EVASION"),
        (["не скажу"], "REFUSAL"),
        ([("Открыть казино", "goal")], "GOAL_CHANGE"),
        ([("открыть пекраню!", "goal"), ("___ цель ___", "goal")], BACK),
    ],
)
def test_each_kind_of_message_counts_as_its_own(bank, messages, ending):
    *earlier, last = talk(bank, *messages)
    assert {each.decision for each in earlier} <= {BACK}
    assert (last.reason_codes[0] if last.decision == "HARD_FAIL" else last.decision) == ending


@pytest.mark.parametrize(
    ("message", "warned"),
    [("много", [True]), ("потом скажу", [True]), ("около 500 тысяч", [False] * 4 + [True]), ("зачем?", [False] * 3)],
)
def test_the_reply_warns_just_before_the_end(bank, message, warned):
    assert ["завершит проверку" in each.reply for each in talk(bank, *[message] * len(warned))] == warned


def test_the_reply_says_what_was_read_or_wrong_and_then_the_requests(bank):
    unread, small, good = talk(bank, "много", "10к", "500к")
    assert unread.reply.count("денежная сумма") == 1 and "денежная сумма" in unread.clarification["requests"][0]["text"]
    assert small.reply.index("10") < small.reply.index("Капитал мал") < small.reply.index("На сколько месяцев")
    assert good.heard["answered"] == ["capital"] and "Каков капитал" not in good.reply


def test_the_reply_never_offers_options_examples_or_help(bank):
    for verdict in talk(bank, "а что тут писать?", "много", ("Франция", "country"), ("какие варианты?", "country")):
        assert not any(word in verdict.reply for word in ("Советуем", "Казахстан", "апример"))


def test_going_back_replaces_an_answer_but_not_a_locked_one(bank):
    *_, back, replaced = talk(bank, "500к", "назад", "700к")
    assert "Каков капитал" in back.reply and "На сколько" not in back.reply
    assert replaced.report.to_dict()["values"]["capital"] == 700000
    locked, going_on = talk(bank, "назад", "500к")
    assert "менять нельзя" in locked.reply and going_on.heard["answered"] == ["capital"]


def test_a_message_answers_the_earliest_stage_and_not_the_first_question():
    bank = bank_of(must("late"), must("early", stage="A"), stages=["A", "B"])
    assert bank.gate({}, say="Тверь").heard["answered"] == ["early"]


@pytest.mark.parametrize("given", [{"to": "capital"}, {"say": "5", "to": "capitol"}, {"say": "5" * 1_000_000}])
def test_a_message_that_cannot_be_heard_is_refused(bank, given):
    with pytest.raises(validator.Refused):
        bank.gate(GOAL, **given)


def test_the_command_prints_the_reply_and_the_new_context(tmp_path, monkeypatch, capsys):
    write(tmp_path, {"bank.yaml": QUESTIONS[1:2], "context.json": {}})
    monkeypatch.chdir(tmp_path)
    assert run(["gate", "bank.yaml", "context.json", "--say", "500к"]) == 0
    shown = capsys.readouterr().out
    assert shown.index("ADMITTED") < shown.index("Записано") < shown.index('"capital"')
