"""The operators over values that are not settled.

States and plain values go through the evaluator's own `apply`, `truth` and `junction`. What is written here is only
the arithmetic of numbers, dates and lists; about free text the solver is left to guess.
"""

import operator
from collections.abc import Iterator, Sequence
from datetime import date
from fractions import Fraction
from functools import partial, reduce
from itertools import combinations, product
from math import prod
from typing import Any

from validator.core import operators as core
from validator.core.operators import ABSENT, FAILED, OPERATORS, State, apply, same
from validator.workbench.prove import terms
from validator.workbench.prove.months import add_months
from validator.workbench.prove.terms import (
    Term,
    all_of,
    any_of,
    both,
    choose,
    divided,
    floor,
    is_whole,
    lifted,
    no,
    total,
)
from validator.workbench.prove.values import (
    Case,
    Items,
    Opaque,
    Quantity,
    Value,
    is_plain,
    label,
    members,
    merged,
    quantity,
    within,
)
from validator.workbench.prove.world import World

_MOST_PLAIN = 64  # combinations of plain numbers; past that they become one quantity
_MOST_TEXTS = 1000  # that `cat` may give, past which the solver is left to guess
_FOLDED = ("+", "*", "sum", "min", "max")  # of many arguments, the same as of two at a time


def _flag(term: Term) -> list[Case]:
    return [(term, True), (no(term), False)]


def _real(name: str) -> Any:
    """The evaluator's operator, as a function of plain values."""
    return lambda *args: apply(OPERATORS[name], args)


def _term(value: Any) -> Term:
    found = quantity(value)
    assert found, "the loader lets only numbers and dates into arithmetic"
    return found.term


def _size(number: Term) -> Term:
    return choose(number < 0, -number, number)


def _collapsed(cases: list[Case]) -> list[Case]:
    numbers = [(guard, found) for guard, value in cases if (found := quantity(value))]
    alike = len(numbers) == len(cases) and len({each.is_date for _, each in numbers}) == 1
    return [merged(numbers)] if alike else cases


def spread(value: Any) -> tuple[Case, ...]:
    """The members of a list, or a lone value as its only member. A value of any type may be either."""
    if isinstance(value, Opaque) and value.base == "any":
        return ((True, Opaque(("spread", value.key), "any", run=True)),)
    listed = members(value)
    return ((True, value),) if listed is None else listed


class Operators:
    def __init__(self, world: World) -> None:
        self.world = world

    def apply(self, name: str, args: Sequence[Value]) -> Value:
        """An operator's row on values in any state."""
        op, known = OPERATORS[name], all_of(arg.known for arg in args)
        some = {state: seen for state in State if (seen := any_of(arg.at(state) for arg in args)) is not False}
        cases = [
            (all_of(seen if state in mix else no(seen) for state, seen in some.items()), apply(op, mix))
            for size in range(1, len(some) + 1)
            for mix in combinations(some, size)
        ]
        if known is False:
            return Value(cases)
        return Value(cases + self._known(name, [arg.known_cases for arg in args], known))

    def truth(self, value: Value) -> Value:
        return value.then(lambda each: [(True, core.truth(each))] if is_plain(each) else _flag(self._truthy(each)))

    def junction(self, decisive: bool, args: Sequence[Value]) -> Value:
        def join(left: Value, right: Value) -> Value:
            return left.then(lambda seen: right.map(lambda other: core.junction(decisive, (seen, other))).cases)

        return reduce(join, map(self.truth, args), Value.of(not decisive))

    def equal(self, one: Any, other: Any) -> Term:
        if is_plain(one) and is_plain(other):
            return same(one, other)
        if isinstance(one, Opaque) or isinstance(other, Opaque):
            return self._opaque_equal(*((one, other) if isinstance(one, Opaque) else (other, one)))
        if (left := quantity(one)) and (right := quantity(other)):
            return left.is_date == right.is_date and left.term == right.term
        ours, theirs = members(one), members(other)
        if ours is None or theirs is None:
            return False
        if any(isinstance(item, Opaque) for _, item in ours + theirs):
            return self.world.guess("==", same, one, other)
        return all_of(self._times(item, ours) == self._times(item, theirs) for _, item in ours + theirs)

    def count(self, listed: Sequence[Case]) -> Term:
        runs = [(guard, item) for guard, item in listed if isinstance(item, Opaque) and item.run]
        single = terms.how_many(guard for guard, item in listed if not (isinstance(item, Opaque) and item.run))
        sizes = (choose(guard, self.world.guess_count("count", len, run, run.least), 0) for guard, run in runs)
        return lifted(total([single, *sizes]))

    def length(self, text: Any) -> Term:
        return self.world.guess_count("length", _real("length"), text, getattr(text, "least", 0) or 0)

    def _known(self, name: str, args: list[list[Case]], known: Term) -> list[Case]:
        many = prod(map(len, args)) > (_MOST_TEXTS if name == "cat" else _MOST_PLAIN)
        if many and name == "cat":
            return [(known, Opaque((name, *(self.world.key(Items(tuple(cases))) for cases in args))))]
        if many and name in ("list", "count"):
            listed = [case for cases in args for case in cases]
            flat = [case for guard, value in listed for case in within(guard, spread(value))]
            return [(known, Items(tuple(listed)) if name == "list" else Quantity(self.count(flat)))]
        if many and name in _FOLDED and len(args) > 2:
            so_far = args[0]
            for cases in args[1:]:  # the least of nothing is absent, but takes no part in the least of more
                so_far = Value(self._known(name, [so_far, cases], True)).map(lambda v: () if v is ABSENT else v).cases
            return [(guard, ABSENT if value == () else value) for guard, value in so_far]
        found = []
        for mix in product(*(map(_collapsed, args) if many else args)):
            self.world.seconds_left()
            values = [value for _, value in mix]
            plain = all(map(is_plain, values))
            results = [(True, apply(OPERATORS[name], values))] if plain else self._compute(name, values)
            found += within(all_of(guard for guard, _ in mix), results)
        return found

    def _compute(self, name: str, args: list[Any]) -> list[Case]:
        match name:
            case "==" | "!=":
                equal = self.equal(*args)
                return _flag(equal if name == "==" else no(equal))
            case "<" | "<=" | ">" | ">=":
                return _flag(self._ordered(name, *args))
            case "!" | "!!":
                truthy = self._truthy(args[0])
                return _flag(truthy if name == "!!" else no(truthy))
            case "in" if (listed := members(args[1])) is not None:
                return _flag(any_of(both(guard, self.equal(args[0], item)) for guard, item in listed))
            case "in" | "matches":
                return _flag(self.world.guess(name, _real(name), *args))
            case "list":
                return [(True, Items(tuple((True, arg) for arg in args)))]
            case "cat":
                return [(True, self._text(name, args))]
            case "length" if members(args[0]) is None:
                return [(True, Quantity(self.length(args[0])))]
            case "count" | "length" | "sum" | "min" | "max":
                return self._over_list(name, [case for arg in args for case in spread(arg)], args)
            case "date" if isinstance(args[0], Quantity):
                return [(True, args[0])]
            case "+" | "-" | "*" | "/" | "%" | "days" | "add_months":
                return list(self._arithmetic(name, *map(_term, args)))
            case "round" if len(args) == 1 or is_plain(args[1]):
                return [(True, self._rounded(*args))]
        return self._guessed(name, args)

    def _arithmetic(self, name: str, first: Term, *rest: Term) -> Iterator[Case]:
        if name == "add_months":
            later, exists = add_months(self.world, first, terms.as_int(floor(rest[0])))
            sound = both(is_whole(rest[0]), exists)
            yield from ((sound, Quantity(later, True)), (no(sound), FAILED))
        elif name in ("/", "%"):
            (divisor,), sound = rest, terms.simplified(rest[0] != 0)
            left_over = _size(first) - (size := terms.simplified(_size(divisor))) * floor(divided(_size(first), size))
            result = divided(first, divisor) if name == "/" else choose(first < 0, -left_over, left_over)
            yield from ((sound, Quantity(result)), (no(sound), FAILED))
        elif name == "days":
            yield True, Quantity(rest[0] - first)
        elif name == "-":
            yield True, Quantity(first - rest[0] if rest else -first)
        else:
            yield True, Quantity(reduce(operator.add if name == "+" else operator.mul, rest, first))

    def _rounded(self, number: Quantity, places: Any = 0) -> Any:
        if apply(OPERATORS["round"], (0, places)) is FAILED:
            return FAILED
        scale = lifted(Fraction(10) ** places)
        size = divided(floor(_size(number.term) * scale + lifted(Fraction(1, 2))), scale)
        return Quantity(choose(number.term < 0, -size, size))

    def _guessed(self, name: str, args: list[Any]) -> list[Case]:
        """A number or a date that is not worked out here, and that may fail."""
        compute, is_date = _real(name), name == "date"
        fails = self.world.guess((name, "fails"), lambda *plain: compute(*plain) is FAILED, *args)
        result = self.world.guess(name, compute, *args, make=partial(terms.new_number, integer=is_date))
        return [(no(fails), Quantity(result, is_date)), (fails, FAILED)]

    def _text(self, name: str, args: list[Any]) -> Opaque:
        return Opaque((name, *map(self.world.key, args)), made=(OPERATORS[name], tuple(args)))

    def _over_list(self, name: str, listed: list[Case], args: list[Any]) -> list[Case]:
        if name in ("count", "length"):
            return [(True, Quantity(self.count(listed), least=0))]
        values = [(guard, self._of_run(name, item) if isinstance(item, Opaque) else item) for guard, item in listed]
        if name == "sum":
            return [(True, Quantity(lifted(total(choose(guard, _term(item), 0) for guard, item in values))))]
        some = self._truthy(Items(tuple(listed)))
        numbers = [(guard, found) for guard, item in values if (found := quantity(item))]
        if len(numbers) < len(values) or not numbers:
            return [(some, self._text(name, args)), (no(some), ABSENT)]
        seen, best = numbers[0][0], numbers[0][1].term
        for guard, other in numbers[1:]:
            beaten = other.term < best if name == "min" else other.term > best
            seen, best = terms.either(seen, guard), choose(both(guard, terms.implies(seen, beaten)), other.term, best)
        return [(some, Quantity(best, numbers[0][1].is_date)), (no(some), ABSENT)]

    def _of_run(self, name: str, run: Opaque) -> Any:
        """The sum, the least or the greatest of members that are not spelt out."""
        if run.base == "string":
            return run
        is_date = run.base == "date"
        return Quantity(self.world.guess(name, _real(name), run, make=partial(terms.new_number, is_date)), is_date)

    def _ordered(self, name: str, one: Any, other: Any) -> Term:
        compare, left, right = OPERATORS[name].compute, quantity(one), quantity(other)
        if not (left and right):
            return self.world.guess(name, compare, one, other)
        if left.least is not None and is_plain(other) and not isinstance(other, date) and other < left.least:
            return compare(left.least, other)
        return compare(left.term, right.term)

    def _truthy(self, value: Any) -> Term:
        if isinstance(value, Quantity):
            return value.is_date or (value.least or 0) > 0 or value.term != 0
        if isinstance(value, Items):
            unsure = [case for case in value.members if isinstance(case[1], Opaque) and case[1].run]
            sure = any_of(guard for guard, item in value.members if not (isinstance(item, Opaque) and item.run))
            return terms.either(sure, self.count(unsure) > 0) if unsure else sure
        return value.least > 0 or self.world.guess("!!", bool, value)

    def _opaque_equal(self, one: Opaque, other: Any) -> Term:
        if isinstance(other, Opaque):
            if one.key == other.key and not one.run:
                return True
            return self.world.guess("==", same, *sorted((one, other), key=lambda each: repr(each.key)))
        if is_plain(other) and label(other) in one.unlike:
            return False
        return (one.base != "string" or isinstance(other, str)) and self.world.guess("==", same, one, other)

    def _times(self, item: Any, listed: Sequence[Case]) -> Term:
        return terms.how_many(both(guard, self.equal(item, other)) for guard, other in listed)
