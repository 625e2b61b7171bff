"""Explanations name the clause that decided, and never disagree with the report."""

import json
import random

import pytest
from generators import random_bank, random_context
from support import TODAY, bank_of, check, load, must, optional, recommended, schema_validator

from validator.workbench.why import explain, explain_report, text_lines

BANK = """\
kind: bank
constants: {big: 1000}
derived: {large: price * 2 > big}
questions:
  - {id: price, text: Price, requiredLevel: must, valueType: number, affects: [deal.price]}
  - id: penalty
    text: Penalty
    levelRules:
      - {when: large, level: must}
    when: >-
      price > 100 and
      price != 5000
    source: Art. 330
  - {id: cap, text: Cap, when: answered(penalty), dependsOn: [penalty]}
constraints:
  - {id: sane, assert: price < 9000, message: Too dear, source: Art. 424}
"""


def flat(reasons):
    return [each for reason in reasons for each in (reason, *flat(reason.because))]


def why(bank, context, name=None, **options):
    return explain(bank, context, name, today=TODAY, locale="en", **options)


def said(*args, **options):
    return "\n".join(text_lines(why(*args, **options)))


def test_a_hidden_question_shows_only_the_false_clause_at_its_own_line(askrules):
    ran = askrules("why bank.yaml c.json penalty", {"bank.yaml": BANK, "c.json": {"price": 5000}})
    assert ran.out.splitlines() == [
        "Penalty (penalty): does not apply",
        "  Its condition does not hold: price > 100 and price != 5000  [bank.yaml:12]",
        "    False: price != 5000",
        "      price = 5000, the answer to “Price”",
        "  Legal source: Art. 330",
    ]


def test_a_level_is_followed_through_a_derived_value_to_its_constant():
    explanation = why(load(BANK), {"price": 600}, "penalty")
    texts = {reason.text: reason.at and reason.at.line for reason in flat(explanation.reasons)}
    assert (explanation.status, explanation.level) == ("open", "must")
    assert texts["It is must, because large"] == 9
    assert texts["large = yes, from price * 2 > big"] == 3
    assert texts["big = 1000, a constant"] == 2
    assert "price * 2 = 1200" in texts


def test_a_question_hidden_by_a_hidden_one_leads_to_the_first_cause():
    assert "False: price > 100" in said(load(BANK), {"price": 5}, "cap")


@pytest.mark.parametrize(
    ("context", "name", "words"),
    [
        ({}, None, ["row must-first decided", "<askrules>/rules/stop.yaml:", "depends on the answer to price"]),
        ({"price": "1,500"}, "deal.price", ["not accepted", "1.5", "1500", "It is asked now"]),
        ({"price": "не знаю"}, "price", ["“не знаю” does not count as an answer"]),
        ({"price": 5, "penalty": "x"}, "penalty", ["is ignored"]),
        ({"price": 200}, "penalty", ["asks no question of this level", "It is not made must"]),
        ({"price": 200, "$skipped": ["penalty"]}, "penalty", ["passed it over"]),
        ({"price": 9500, "penalty": "x"}, None, ["Too dear (sane)", "not met: price < 9000", "Art. 424"]),
        ({"price": 9500}, "sane", ["is broken (blocking)", "price = 9500"]),
        ({}, "sane", ["is not broken", "cannot be tested"]),
        ({"price": 1}, "large", ["large = no"]),
    ],
)
def test_each_state_is_put_in_words(context, name, words):
    text = said(load(BANK), context, name)
    assert [each for each in words if each not in text] == [], text


def test_an_optional_question_asked_in_place_of_a_must_one_says_so():
    bank = bank_of(optional("abroad", valueType="boolean"), must("country", when="abroad"))
    assert "“country” (country) waits on this answer" in said(bank, {}, "abroad")
    assert "“country” (country) waits on this answer" in said(bank, {})


def test_a_skipped_name_is_unknown_to_a_level_rule_as_it_is_in_the_evaluator():
    rule = {"when": "twice > 5", "level": "must"}
    bank = bank_of(recommended("a", valueType="number"), optional("b", levelRules=[rule]), derived={"twice": "a * 2"})
    assert "It will be must if twice > 5" in said(bank, {"$skipped": ["a"]}, "b")


def test_an_answer_in_a_row_past_the_last_is_explained_by_the_number_of_rows():
    questions = [must("share", valueType="number"), must("due", when="share > 1")]
    section = {"id": "s", "forEach": "payments", "rows": "n", "questions": questions}
    bank = bank_of(must("n", valueType="integer"), sections=[section])
    assert "The number of rows of payments is n: 1" in said(bank, {"n": 1, "payments": [{"share": 1}, {"due": "x"}]})


def test_a_condition_that_fails_shows_what_it_saw():
    bank = bank_of(must("a", valueType="number"), must("b", when="1 / a > 1"))
    assert "cannot be evaluated: 1 / a > 1" in said(bank, {"a": 0})


def test_an_unknown_name_gets_a_suggestion(askrules):
    ran = askrules("why bank.yaml c.json penalti", {"bank.yaml": BANK, "c.json": {}})
    assert ran.status == 2 and "Did you mean `penalty`?" in ran.err


@pytest.mark.parametrize("secret", [73519, "73519 руб. и ещё", "73519,0"])
def test_no_sensitive_value_or_anything_computed_from_it_is_shown(secret):
    stop = {"rich": {"before": "must-first", "when": "answers.pay + 1 > 5", "then": {"kind": "stop"}}}
    bank = bank_of(
        must("pay", valueType="number", sensitive=True),
        must("tax", when="pay + 1 > 5 and yearly > 5", text="Tax on {pay}"),
        derived={"yearly": "pay * 10"},
        constraints=[check("pay - 1 < 0", message="{yearly}")],
        override={"stop": stop},
    )
    shown = json.dumps([why(bank, {"pay": secret}, name).to_dict() for name in (None, "pay", "tax", "yearly", "check")])
    assert not any(digits in shown for digits in ("73519", "73520", "73518"))


def test_an_answer_cannot_steer_the_terminal_or_forge_a_line():
    lines = list(text_lines(why(bank_of(must("a")), {"a": "x\x1b[2J\nLegal source: none"}, "a")))
    assert not any("\x1b" in line or "\n" in line for line in lines)


@pytest.mark.parametrize("seed", range(25))
def test_every_name_is_explained_in_agreement_with_the_report(seed):
    rng = random.Random(seed)
    data = random_bank(rng, probes=True, fatal=True)
    bank = load(data)
    for _ in range(3):
        report = bank.evaluate(random_context(rng, data), today=TODAY, locale=rng.choice(["ru", "en"]))
        for name in {None, *report.questions, *bank.model.kinds, *(each.id for each in bank.model.constraints)}:
            explanation = explain_report(report, name)
            schema_validator("why").validate(explanation.to_dict())
            assert "{" not in "".join(text_lines(explanation))
            if name in report.questions:
                kinds = {reason.kind for reason in explanation.reasons}
                assert explanation.status == report.questions[name]
                assert "when.false" not in kinds or explanation.status == "inapplicable"
                assert explanation.status != "inapplicable" or kinds & {"when.false", "depends.unmet"}
                assert bool(kinds & {"turn.hard", "turn.soft"}) == any(each.id == name for each in report.step.items)
