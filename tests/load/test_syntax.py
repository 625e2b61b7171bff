"""The short form and JSON Logic are two spellings of one tree."""

import json
import random

import pytest
from generators import VALID, random_condition
from jsonlogic import Variable
from support import load, must, report_of

from validator.cli.main import run

NAMES = ["a", "deal.sum", "цена", "two words", "a-b", "and", "не", "sum", "1st", "today"]
LITERALS = [0, 7, -3, 2.5, -0.001, True, False, "", "x", 'a "b"', "\\", "\\n", "a\nb", "it's", "«ё»", "\\d+\\"]
ARITIES = {
    **dict.fromkeys(["==", "!=", "<", "<=", ">", ">=", "in", "/", "%", "days", "add_months", "matches"], (2,)),
    **dict.fromkeys(["and", "or", "+", "*", "min", "max", "cat", "if"], (2, 3)),
    **dict.fromkeys(["!", "!!", "length", "date", "sum", "count"], (1,)),
    **dict.fromkeys(["-", "round"], (1, 2)),
}


def random_tree(rng, depth):
    """Any tree, whether or not its types agree."""
    name = rng.choice(NAMES)
    if not depth or rng.random() < 0.15:
        probes = [{"answered": [{"var": name}]}, {"missing": [name]}, {"missing_some": [1, [name, "a"]]}]
        return rng.choice(
            [{"var": name}, rng.choice(LITERALS), rng.choice([*probes, {"var": [name, 0]}, [], [1, "x"]])]
        )
    op = rng.choice(list(ARITIES))
    return {op: [random_tree(rng, depth - 1) for _ in range(rng.choice(ARITIES[op]))]}


@pytest.fixture
def convert(capsys):
    def convert(rule, form):
        status, printed = run(["logic", "--to", form, "--", rule]), capsys.readouterr()
        assert status == 0, printed.err
        return json.loads(printed.out) if form == "json" else printed.out.removesuffix("\n")

    return convert


def test_the_short_form_round_trips(convert):
    rng = random.Random(0)
    typed = {f"q{number}": kind for number, kind in enumerate(VALID) if kind != "any"}
    for _ in range(100):
        trees = [each for _ in range(25) for each in (random_tree(rng, 4), random_condition(rng, typed, probes=True))]
        short = convert(json.dumps({"cat": trees}), "short")
        assert convert(short, "json") == {"cat": trees}, short


def test_a_long_run_of_minus_signs_prints_no_deeper_than_it_was_written(convert):
    signs = "-" * 40 + "a"
    assert convert(signs, "short") == signs


A, B, C = ({"var": name} for name in "abc")


@pytest.mark.parametrize(
    ("short", "logic"),
    [
        ("a or b and not c", {"or": [A, {"and": [B, {"!": [C]}]}]}),
        ("a ИЛИ b и НЕ c", {"or": [A, {"and": [B, {"!": [C]}]}]}),
        ("a - b - c", {"-": [{"-": [A, B]}, C]}),
        ("a + b * c", {"+": [A, {"*": [B, C]}]}),
        ("a / b * c", {"*": [{"/": [A, B]}, C]}),
        ("-a * b", {"*": [{"-": [A]}, B]}),
        ("a -1", {"-": [A, 1]}),
        ("not a == b", {"!": [{"==": [A, B]}]}),
        ("a не в b", {"!": [{"in": [A, B]}]}),
        ("a contains b", {"in": [B, A]}),
        ("a ≥\u00a0«да»", {">=": [A, "да"]}),
        ("a\n  == 'x'\n", {"==": [A, "x"]}),
        ('matches(a, "\\d+")', {"matches": [A, "\\d+"]}),
    ],
)
def test_what_a_short_form_means(convert, short, logic):
    assert convert(short, "json") == logic


def test_conditions_built_with_jsonlogic_py_are_accepted():
    bank = load([must("price", valueType="number")], extra=[must("surety", when=Variable("price") > 100)])
    statuses = [report_of(bank, {"price": price})["questions"]["surety"] for price in (50, 500)]
    assert statuses == ["inapplicable", "open"]


def test_the_not_that_jsonlogic_py_writes_is_a_negation():
    bank = load([must("a", valueType="boolean"), must("b", when={"not": [A]})])
    assert report_of(bank, {"a": True})["questions"]["b"] == "inapplicable"
