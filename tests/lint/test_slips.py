"""Slips that load, and would give a wrong verdict in silence."""

import itertools
import re

import pytest
from support import check, load, must, optional, recommended, report_of

QUESTIONS = [
    must("manager", valueType="boolean"),
    must("chief", valueType="boolean", when="manager"),
    must("deputy", valueType="boolean", dependsOn=["chief"]),
    must("months", valueType="integer"),
    recommended("bonus", valueType="money"),
    recommended("stake", valueType="money", levelRules=[{"when": "manager", "level": "must"}]),
    must("term", valueType="integer", instead=["open_ended"]),
]
DERIVED = {"senior": "manager and chief", "boss": "chief", "allowed": "months <= 3 or chief"}
QUIET = {"ignore": ["unused-derived"]}


@pytest.mark.parametrize(
    ("test", "when", "warns"),
    [
        ("months <= 3 or chief", None, False),
        ("months <= 3 or deputy", None, False),
        ("months <= 3 or boss", None, False),
        ("allowed", None, False),
        ("months > 0 and (months <= 3 or chief)", None, False),
        ("not (months > 3 and not chief)", None, True),
        ("months <= if(chief, 6, 3)", None, True),
        ("months <= 3 or bonus > 0", None, True),
        ("months <= 3 or stake > 0", None, True),
        ("term <= 11 or manager", None, True),
        ("months <= 3 or bonus == 5", None, True),
        ("months <= 3 or (months < 9 and chief)", None, True),
        ("months <= 3 or stake > 0", "manager", False),
        ("months <= 3 or chief", "manager", False),
        ("months <= 3 or chief", "answered(chief)", False),
        ("months <= 3 or senior", None, False),
        ("months <= 3 or manager", None, False),
        ("months <= 3 or default(chief, false)", None, False),
        ("months <= 3 or (answered(chief) and chief)", None, False),
        ("months <= 6 or not chief", None, False),
        ("not manager or chief", None, False),
        ("months <= if(senior, 6, 3)", None, False),
        ("bonus < 5 or bonus > 9", None, False),
        ("months <= 3 and chief", None, False),
        ('term == "open_ended" or term > 1 or manager', None, False),
    ],
)
def test_an_exception_that_may_have_no_value(checks_of, test, when, warns):
    constraint = check(test, **({"when": when} if when else {}))
    assert checks_of(*QUESTIONS, derived=DERIVED, constraints=[constraint], lint=QUIET) == ["absent-exception"] * warns


@pytest.mark.parametrize("test", ["months <= 3 или (chief и months < 9)", "months <= if(chief, 6, 3)"])
def test_the_line_to_write_instead_is_clean_and_checks_everyone(linted, test):
    def bank(constraint):
        return {
            "questions": QUESTIONS[:2] + QUESTIONS[3:4],
            "derived": DERIVED,
            "constraints": [constraint],
            "lint": QUIET,
        }

    (found,) = linted({"b.yaml": bank(check(test))})
    assert ("when: не (chief и" in found.message) == ("или" in test)
    lines = dict(re.findall(r"(?m)^    (when|assert): (.*)$", found.message))
    mended = check("") | (lines or {"assert": test.replace("chief", re.search(r"`(default.*?)`", found.message)[1])})
    assert linted({"b.yaml": bank(mended)}) == []
    loaded = load(bank(mended))
    for manager, chief in itertools.product((True, False), repeat=2):
        context = {"manager": manager, "chief": chief, "months": 5}
        assert report_of(loaded, context)["canGenerate"] == (manager and chief)


TERMS = [
    must("agent", valueType="boolean"),
    *(must(name, valueType="money") for name in ("advance", "price")),
    *(must(name, valueType="money", when="agent") for name in ("fee", "costs", "cap")),
    *(optional(name, valueType="money") for name in ("tip", "discount")),
    optional("end", valueType="date"),
    must("term", valueType="integer", instead=["open_ended"]),
]
STAGES = {"id": "stages", "forEach": "stages", "when": "agent"}
STAGES["questions"] = [must("part", valueType="money"), must("times", valueType="integer")]
STAGES["derived"] = {"amount": "part * times"}
EXTRAS = {"id": "extras", "forEach": "extras", "questions": [optional("extra", valueType="money")]}
EXTRAS["derived"] = {"counted": "default(extra, 0)"}


@pytest.mark.parametrize(
    ("test", "keys", "advice"),
    [
        ("advance + fee <= price", {}, "default(fee, 0)"),
        ("advance <= price - tip", {}, "default(tip, 0)"),
        ("total <= price", {}, "default(fee, 0)"),
        ("advance + fee + costs <= price", {}, "default(fee, 0)"),
        ("default(fee, 0) + tip <= price", {}, "default(tip, 0)"),
        ("price * (1 - discount / 100) >= 5", {}, "default(discount, 0)"),
        ("price > 0 and max(advance, tip) <= price", {}, "default(tip, …)"),
        ("term + advance <= 60", {}, "default(term, …)"),
        ("advance + sum(part) <= price", {}, "if(answered(part), sum(…), 0)"),
        ("sum(extra) <= price", {}, "derived value `default(extra, 0)`"),
        ("advance + default(fee, 0) <= price", {}, None),
        ("advance + if(answered(tip), tip, 0) <= price", {}, None),
        ("advance + if(agent, fee, 0) <= price", {}, None),
        ("not agent or advance + fee <= price", {}, None),
        ("advance + fee <= price", {"when": "agent"}, None),
        ("advance + fee + costs <= price", {"when": "answered(fee)"}, None),
        ("total <= price", {"when": "answered(total)"}, None),
        ("advance + fee <= price", {"severity": "warning"}, None),
        ("fee + costs <= price", {}, None),
        ("advance * discount / 100 <= price", {}, None),
        ("advance + fee <= cap", {}, None),
        ("tip <= price - advance and tip * 2 + 1 <= price", {}, None),
        ("days(today, end) / 7 <= price", {}, None),
        ("sum(amount) <= price and sum(counted) <= price", {}, None),
        ("advance + if(answered(amount), sum(amount), 0) <= price", {}, None),
    ],
)
def test_a_term_that_may_have_no_value(linted, test, keys, advice):
    bank = {"questions": TERMS, "sections": [STAGES, EXTRAS], "derived": {"total": "advance + fee"}, "lint": QUIET}
    found = linted({"b.yaml": bank | {"constraints": [check(test, **keys)]}})
    assert [(one.check, advice in one.message) for one in found] == [("absent-term", True)] * bool(advice)


@pytest.mark.parametrize(("term", "is_ready"), [("fee", True), ("default(fee, 0)", False)])
def test_the_advised_term_holds_back_what_is_over_the_limit_without_it(term, is_ready):
    bank = load({"questions": TERMS[:4], "constraints": [check(f"advance + {term} <= price")]})
    assert report_of(bank, {"agent": False, "advance": 200, "price": 100})["canGenerate"] == is_ready


def test_a_level_is_forgotten_only_where_others_state_one(checks_of):
    bare = {"id": "b", "text": "b"}
    assert checks_of(must("a"), bare) == ["missing-level"]
    assert checks_of({"id": "a", "text": "a", "isRequired": True}, bare) == []
    assert checks_of(must("a"), bare | {"isRequired": False}) == []
    assert checks_of(must("a"), bare | {"levelRules": [{"when": "answered(a)", "level": "must"}]}) == []


@pytest.mark.parametrize(
    ("lines", "found"),
    [
        ("help: По приказу #5", "cut-text"),
        ("help: По приказу # 5 от мая", "cut-text"),
        ("help: По длинному\n    приказу #5", "cut-text"),
        ("source: Приказ  #12-к", "cut-text"),
        ("options:\n    - Форма #1\n    - Иная", "cut-text"),
        ('help: "По приказу #5"', None),
        ("help: По приказу  # уточнить", None),
        ("help: Приказ#5", None),
        ("valueType: money #рубли", None),
        ("options: [0,5, 1]", "decimal-comma"),
        ("options: [1,2,3]", None),
        ('options: ["0,5", "1,5"]', None),
        ("when: max(n, 0,5) > 9", "decimal-comma"),
        ("when: round(n * 1,2) > 9", "decimal-comma"),
        ("when: n in [1,2]", None),
        ("help: От 0,5, но не больше", None),
    ],
)
def test_what_yaml_reads_otherwise(linted, lines, found):
    text = "- {id: n, text: n, requiredLevel: must, valueType: number}\n"
    text += f"- id: a\n  text: a\n  requiredLevel: must\n  {lines}\n"
    assert [each.check for each in linted({"b.yaml": text})] == [found] * bool(found)


def test_a_text_that_says_no_is_no_condition(checks_of):
    asked = must("b", when="a")
    assert checks_of(must("z"), optional("a", options=["да", "нет"]), asked | {"requiredLevel": "optional"}) == [
        "text-as-condition"
    ]
    assert checks_of(must("a", valueType="boolean"), asked) == []
    flagged = must("b", when="strict and a")
    assert checks_of(must("a", valueType="boolean"), flagged, constants={"strict": "нет"}) == ["text-as-condition"]


@pytest.mark.parametrize(
    ("top", "delivery", "good", "flagged"),
    [
        ("sound", None, None, True),
        ("not sound", None, None, True),
        ("if(sound, 1, 2) > 1", None, None, True),
        ("price", None, None, True),
        ("cheap", None, None, True),
        ("alias", None, None, True),
        (None, "sound", None, True),
        ("all(sound) and any(cheap) and unique(price) and answered(sound)", None, None, False),
        (None, "any(sound)", "sound and cheap and not previous(sound)", False),
    ],
)
def test_a_rows_name_is_a_condition_only_in_its_rows(checks_of, top, delivery, good, flagged):
    def rules(name, test):
        return [check(test, id=name)] if test else []

    goods = {"id": "goods", "forEach": "goods", "derived": {"cheap": "price < 5"}, "constraints": rules("c", good)}
    goods["questions"] = [must("sound", valueType="boolean"), must("price", valueType="money")]
    sections = [{"id": "deliveries", "forEach": "deliveries", "sections": [goods], "constraints": rules("b", delivery)}]
    found = checks_of(sections=sections, constraints=rules("a", top), derived={"alias": "sound"}, lint=QUIET)
    assert found == ["rows-as-condition"] * flagged


def test_the_conditions_of_a_richer_bank_are_checked_like_any(checks_of):
    day = must("day", valueType="date", instead=["open_ended"])
    assert checks_of(day, must("q", options=["a", {"value": "b", "when": "1 > 2"}])) == ["constant-condition"]
    assert checks_of(day, must("q", when='day == "open_ended" and day > "2026-01-01"')) == ["constant-condition"]
    assert checks_of(day, must("q", when='day > "2026-01-01" or day <= "2026-01-01"')) == []
    assert checks_of(day, must("q", when='workdays("2026-01-01", "2026-01-09") > 5')) == ["constant-condition"]
    assert checks_of(day, must("q", when="on_date(k, day) > 5 or years(day, today) > 1"), constants={"k": 1}) == []
    assert checks_of(must("q", options=["нет"], instead=[{"value": "none", "label": "Нет"}])) == ["duplicate-option"]


def test_lists_of_one_name_in_different_rows_share_no_path(checks_of):
    def section(name):
        inner = {"id": f"{name}_goods", "forEach": "goods", "questions": [must(f"{name}_price", affects=["price"])]}
        return {"id": name, "forEach": name, "sections": [inner]}

    assert checks_of(sections=[section("bought"), section("sold")]) == []


@pytest.mark.parametrize(
    ("keys", "idle"),
    [
        ({"valueType": "string", "schema": {"maximum": 3}}, True),
        ({"valueType": "money", "schema": {"maxLength": 3}}, True),
        ({"valueType": "number", "uiKind": "multi", "schema": {"minimum": 0}}, True),
        ({"options": ["a", "b"], "schema": {"minItems": 1}}, True),
        ({"options": ["a", "b"], "uiKind": "multi", "schema": {"minItems": 1}}, False),
        ({"valueType": "number", "affects": ["x", "y"], "schema": {"minimum": 0}}, False),
        ({"schema": {"type": "number", "minimum": 0}}, False),
        ({"schema": {"minLength": 5}}, False),
    ],
)
def test_a_bound_that_checks_nothing(checks_of, keys, idle):
    assert checks_of(must("a", **keys)) == ["idle-bound"] * idle


def test_double_braces_round_no_name_are_text(checks_of):
    assert checks_of(must("a", text="Впишите {{имя}}"), must("b", help="Для { a }")) == ["idle-braces"]


def test_a_firm_rewords_lint_and_is_told_of_wording_that_has_no_effect(linted):
    messages = [
        {"id": "lint.no-must-question", "en": "Ours", "ru": "Ours"},
        {"id": "screen.warning", "en": "Note", "ru": "Note"},
        {"id": "screen.stage", "en": "At {stag}", "ru": "At {stag}"},
    ]
    found = linted(
        {"question_banks/b.yaml": [optional("a")], "rules/m.yaml": {"kind": "messages", "messages": messages}}
    )
    assert [each.check for each in found] == ["no-must-question", "unknown-message", "unknown-message"]
    assert (found[0].message, "screen.warnings" in found[1].message, "stag" in found[2].message) == ("Ours", True, True)
