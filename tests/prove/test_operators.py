"""Every operator row, on every mix of states and values, gives in the solver what it gives in the evaluator."""

import itertools
import time
from datetime import date
from fractions import Fraction

import pytest

from validator.core.operators import ABSENT, FAILED, OPERATORS, UNKNOWN, apply, junction, same
from validator.load.schemas import Pattern
from validator.workbench.prove import months, terms
from validator.workbench.prove.operators import Operators
from validator.workbench.prove.values import Items, Quantity, Value, is_plain, quantity
from validator.workbench.prove.world import World

STATES = [UNKNOWN, ABSENT, FAILED]
NUMBERS = [0, 2, -7, Fraction(5, 2), Fraction(-1, 8)]
DAYS = [date(2024, 1, 31), date(2024, 2, 29), date(1900, 3, 31), date(9999, 12, 1)]
LISTS = [(), (2,), (2, -7), (-7, 2), (2, 2)]
ANY = [0, 2, True, "a", DAYS[0], (), (2, -7), (-7, 2)]
ARGUMENTS = {
    **{name: [(NUMBERS, NUMBERS), (DAYS, DAYS)] for name in ("<", "<=", ">", ">=")},
    **{name: [(NUMBERS, NUMBERS)] for name in ("+", "*", "/", "%")},
    **{name: [(ANY, ANY)] for name in ("==", "!=", "list")},
    **{name: [(ANY,)] for name in ("!", "!!")},
    **{name: [(LISTS,), (LISTS, NUMBERS[:3])] for name in ("sum", "min", "max", "count")},
    "-": [(NUMBERS,), (NUMBERS, NUMBERS)],
    "in": [(NUMBERS, LISTS), (["a"], ["ab", "b"])],
    "length": [([*LISTS, "abc"],)],
    "round": [(NUMBERS,), (NUMBERS, [-1, 2, Fraction(1, 2)])],
    "date": [([*DAYS, "2026-01-31", "no"],)],
    "days": [(DAYS, DAYS)],
    "add_months": [(DAYS, [0, 1, -1, 12, -25, Fraction(1, 2)])],
    "matches": [(["ab", "b"], [Pattern("^a")])],
    "cat": [(["a", True], ["b"])],
}


def unsettled(world, value):
    """The value as the solver has it when it comes from a context."""
    if isinstance(value, tuple):
        there, missing = terms.new_flag(), terms.new_flag()
        world.assume(terms.both(there, terms.no(missing)))
        return Items(((missing, 100), *((there, unsettled(world, each)) for each in value)))
    if (known := quantity(value)) is None:
        return value
    number = terms.new_number(integer=known.is_date)
    world.assume(number == known.term)
    return Quantity(number, known.is_date)


def chosen(value, assignment):
    if isinstance(value, Items):
        return tuple(chosen(item, assignment) for guard, item in value.members if assignment.holds(guard))
    if is_plain(value):
        return value
    number = assignment.number(value.term)
    return date.fromordinal(number) if value.is_date else number


def test_every_operator_is_tried():
    assert ARGUMENTS.keys() == OPERATORS.keys()


@pytest.mark.parametrize("name", ARGUMENTS)
def test_an_operator_agrees_with_the_evaluator(name):
    for columns in ARGUMENTS[name]:
        for args in itertools.product(*(column + STATES for column in columns)):
            world = World(1, time.monotonic() + 600)
            given = [each if name == "round" and at else unsettled(world, each) for at, each in enumerate(args)]
            result = Operators(world).apply(name, list(map(Value.of, given)))
            assignment = world.solver.check([], 600)
            (found,) = [chosen(value, assignment) for guard, value in result.cases if assignment.holds(guard)]
            assert same(found, apply(OPERATORS[name], args)), args


@pytest.mark.parametrize("decisive", [True, False])
def test_and_and_or_agree_with_the_evaluator(decisive):
    operators = Operators(World(1, time.monotonic() + 600))
    for args in itertools.product([True, False, *STATES], repeat=3):
        assert operators.junction(decisive, list(map(Value.of, args))).cases == [(True, junction(decisive, args))]


def test_the_bounds_that_help_with_months_hold_for_every_month_of_the_calendar():
    for count in (*range(-13, 14), 59, 1199, -2401):
        for span in months._span(count):
            assert terms.simplified(months._bounds(terms.lifted(span), terms.lifted(count))) is True
