"""Standard JSON Logic on plain data."""

import io
import json
import random

import datalogic_py
import pytest

from validator.cli.main import run

DATA = {"a": 3, "b": {"c": "4", "list": [1, 2, 3]}, "none": None, "text": "askrules"}


@pytest.fixture
def logic(monkeypatch, capsys):
    def call(*args, stdin=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        return run(["logic", *args]), *capsys.readouterr()

    return call


def outcomes(logic, *rules):
    _, out, _ = logic("--lines", stdin="\n".join(json.dumps({"rule": rule, "data": DATA}) for rule in rules))
    return [json.loads(line) for line in out.splitlines()]


@pytest.mark.parametrize(
    ("rule", "result"),
    [
        ({"+": [{"var": "a"}, {"var": "b.c"}, True]}, 8),
        ({"==": [{"+": [0.1, 0.2]}, 0.3]}, True),
        ({"===": [1, True]}, False),
        ({"var": ["b.list.5", "default"]}, "default"),
        ({"var": ["none", "default"]}, None),
        ({"or": [0, "", [], "last"]}, "last"),
        ({"<": [1, {"var": "a"}, 3]}, False),
        ({"%": [-8, 3]}, -2),
        ({"substr": [{"var": "text"}, -5, -1]}, "rule"),
        ({"missing_some": [2, ["a", "none", "z"]]}, ["none", "z"]),
        ({"map": [{"var": "b.list"}, {"*": [{"val": []}, {"val": [[2], "a"]}]}]}, [3, 6, 9]),
        ({"reduce": [{"var": "b.list"}, {"+": [{"var": "current"}, {"var": "accumulator"}]}]}, 6),
        ({"all": [[], True]}, False),
        ({"try": [{"/": [1, 0]}, {"val": "type"}]}, "NaN"),
        ({"years": ["2008-02-29", "2026-02-28"]}, 18),
        ({"unique": [{"var": "b.list"}]}, True),
        ({"days": ["2026-01-31", {"add_months": ["2026-01-31", 1]}]}, 28),
    ],
)
def test_results(logic, rule, result):
    assert outcomes(logic, rule) == [{"result": result}]


@pytest.mark.parametrize(
    ("rule", "error"),
    [
        ({"nothing": []}, "Unknown Operator"),
        ({"+": ["x", 1]}, "NaN"),
        ({"if": 5}, "Invalid Arguments"),
        ({"matches": ["a", "("]}, "Invalid Arguments"),
        ({"reduce": [[0] * 99, {"cat": [{"var": "accumulator"}] * 2}, "x"]}, "Too Large"),
        ({"reduce": [[0] * 99, {"*": [{"var": "accumulator"}] * 2}, 3]}, "Too Large"),
    ],
)
def test_errors(logic, rule, error):
    assert outcomes(logic, rule)[0]["error"]["type"] == error


def random_rule(rng, depth=3):
    if not depth:
        return rng.choice([rng.randint(-3, 3), {"var": "a"}, {"var": "b.list.1"}])
    op = rng.choice(["+", "-", "*", "min", "max", "and", "or", "if"])
    args = [random_rule(rng, depth - 1) for _ in range(2)]
    return {op: [{rng.choice(["<", ">=", "==", "!=="]): args}, *args] if op == "if" else args}


def test_random_rules_agree_with_another_engine(logic):
    rng = random.Random(1)
    rules = [random_rule(rng) for _ in range(300)]
    assert outcomes(logic, *rules) == [{"result": datalogic_py.apply(rule, DATA)} for rule in rules]


def test_lines_go_on_past_a_bad_one(logic):
    lines = '{"rule": {"var": "a"}, "data": {"a": 1}}\n{"rule": \n\n{"rule": {"throw": "x"}}\n'
    first, broken, thrown = map(json.loads, logic("--lines", stdin=lines)[1].splitlines())
    assert (first, list(broken), thrown) == ({"result": 1}, ["error"], {"error": {"type": "x"}})


def test_a_rule_converts_there_and_back(logic):
    short = 'a + 1 > 2 and b not in ["x"]'
    assert logic(logic(short)[1])[1].strip() == short


def test_a_fault_is_shown_at_its_place(logic):
    status, _, err = logic("a = 1", "--locale", "en")
    assert status == 2 and "RULE:1:3" in err and "Write `==`" in err


@pytest.mark.parametrize(("rule", "why"), [("1 / 0", "division by zero"), ("workdays(a, b)", "only in a bank")])
def test_a_failure_is_told_in_our_words(logic, rule, why):
    assert why in logic(rule, "{}", "--locale", "en")[2]
