"""The states of a value and the operator rows: the only definition of what a condition means."""

import operator
from collections.abc import Callable, Iterable, Sequence
from datetime import date, timedelta
from enum import Enum
from fractions import Fraction
from functools import reduce
from typing import Any, NamedTuple, NoReturn

from validator.core.model import MAX_DIGITS
from validator.core.values import Number, digits, whole


class State(Enum):
    """What stands in for a value that is not known. Test it with `is`."""

    UNKNOWN = "unknown"  # not answered yet
    ABSENT = "absent"  # does not apply
    SKIPPED = "skipped"  # only a name is; `SEEN_AS` says how a condition sees it
    FAILED = "failed"  # cannot be evaluated: unknown, and an `error` finding

    __hash__ = object.__hash__

    def __bool__(self) -> NoReturn:
        raise TypeError("a state is neither true nor false; test it with `is`")


UNKNOWN, ABSENT, SKIPPED, FAILED = State.UNKNOWN, State.ABSENT, State.SKIPPED, State.FAILED

# How each kind of condition sees a name that has no value. The last two keep a gap from passing as a fact.
SEEN_AS: dict[str, dict[State, State]] = {
    "when": {UNKNOWN: UNKNOWN, FAILED: FAILED, ABSENT: ABSENT, SKIPPED: ABSENT},
    "level": {UNKNOWN: UNKNOWN, FAILED: FAILED, ABSENT: ABSENT, SKIPPED: UNKNOWN},
    "assert": {UNKNOWN: UNKNOWN, FAILED: FAILED, ABSENT: UNKNOWN, SKIPPED: UNKNOWN},
}


class Partial(tuple[Any, ...]):
    """The values of a question over its rows, where it was skipped in some. It is unknown where a skipped name is."""


class Op(NamedTuple):
    """An operator over known values, and what it gives if one is absent."""

    compute: Callable[..., Any]
    if_absent: Any = ABSENT


def apply(op: Op, args: Sequence[Any]) -> Any:
    """Apply a row to values in any state. Failed beats absent, and absent beats unknown."""
    for arg in args:
        if arg.__class__ is State:
            return FAILED if FAILED in args else op.if_absent if ABSENT in args else UNKNOWN
    try:
        return op.compute(*args)
    except (ArithmeticError, ValueError):
        return FAILED


def truth(value: Any) -> bool | State:
    """A value as a condition: true, false, UNKNOWN or FAILED."""
    if value.__class__ is State:
        return False if value is ABSENT else value
    return bool(value)


def junction(decisive: bool, values: Iterable[Any]) -> bool | State:
    """`and` (settled by false) or `or` (by true), from left to right, taking no more values than it needs."""
    result: bool | State = not decisive
    for value in values:
        seen = truth(value)
        if seen is decisive or seen is FAILED:
            return seen
        if seen is UNKNOWN:
            result = UNKNOWN
    return result


def same(a: Any, b: Any) -> bool:
    """Equality with nothing coerced: true is not 1. The order of a list does not matter."""
    if isinstance(a, tuple) and isinstance(b, tuple):
        return len(a) == len(b) and sorted(map(repr, a)) == sorted(map(repr, b))
    return bool(a == b) and (a.__class__ is bool) == (b.__class__ is bool)


def _within(item: Any, holder: Any) -> bool:
    if isinstance(holder, tuple):
        return item in holder if item.__class__ is str else any(same(item, other) for other in holder)
    return isinstance(holder, str) and isinstance(item, str) and item in holder


def _spread(args: Sequence[Any]) -> list[Any]:
    return [item for arg in args for item in (arg if isinstance(arg, tuple) else (arg,))]


def _remainder(a: Any, b: Any) -> Number:
    rest = abs(a) % abs(b)
    return whole(-rest if a < 0 else rest)


def _integer(number: Number, limit: int) -> int:
    if number.denominator != 1 or abs(number.numerator) > limit:
        raise ValueError(number)
    return number.numerator


def _round(number: Any, places: Number = 0) -> Number:
    scale = Fraction(10) ** _integer(places, MAX_DIGITS)
    size = (abs(number) * scale + Fraction(1, 2)) // 1 / scale
    return whole(-size if number < 0 else size)


def _add_months(day: date, months: Number) -> date:
    year, month = divmod(day.year * 12 + day.month - 1 + _integer(months, 12 * date.max.year), 12)
    last = 31 if month == 11 else (date(year, month + 2, 1) - timedelta(days=1)).day
    return date(year, month + 1, min(day.day, last))


def _cat(*parts: Any) -> str:
    def written(part: Any) -> str:
        return (
            str(part).lower() if isinstance(part, bool) else digits(part) if isinstance(part, Fraction) else str(part)
        )

    return "".join(map(written, parts))


OPERATORS: dict[str, Op] = {
    "==": Op(same, if_absent=False),
    "!=": Op(lambda a, b: not same(a, b), if_absent=True),
    "<": Op(operator.lt, if_absent=False),
    "<=": Op(operator.le, if_absent=False),
    ">": Op(operator.gt, if_absent=False),
    ">=": Op(operator.ge, if_absent=False),
    "in": Op(_within, if_absent=False),
    "matches": Op(lambda text, pattern: pattern.search(text), if_absent=False),
    "!": Op(operator.not_, if_absent=True),
    "!!": Op(bool, if_absent=False),
    "+": Op(lambda *terms: whole(sum(terms))),
    "-": Op(lambda a, b=None: -a if b is None else whole(a - b)),
    "*": Op(lambda *factors: whole(reduce(operator.mul, factors))),
    "/": Op(lambda a, b: whole(Fraction(a, b))),
    "%": Op(_remainder),
    "sum": Op(lambda *args: whole(sum(_spread(args)))),
    "min": Op(lambda *args: min(_spread(args), default=ABSENT)),
    "max": Op(lambda *args: max(_spread(args), default=ABSENT)),
    "count": Op(lambda *args: len(_spread(args))),
    "length": Op(lambda value: len(value if isinstance(value, str | tuple) else _cat(value))),
    "round": Op(_round),
    "date": Op(lambda value: value if isinstance(value, date) else date.fromisoformat(value)),
    "days": Op(lambda start, end: (end - start).days),
    "add_months": Op(_add_months),
    "cat": Op(_cat),
    "list": Op(lambda *items: items),
}
