"""The states of a value and the operator rows: the only definition of what a condition means."""

import operator
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from fractions import Fraction
from functools import partial, reduce
from typing import Any, Final

from validator.core import days
from validator.core.model import MAX_DIGITS, Instead, Node
from validator.core.model import Partial as Partial
from validator.core.model import State as State
from validator.core.values import Number, digits, whole

UNKNOWN: Final = State.UNKNOWN
ABSENT: Final = State.ABSENT
SKIPPED: Final = State.SKIPPED
FAILED: Final = State.FAILED

# How each kind of condition sees a name that has no value. The last two keep a gap from passing as a fact.
SEEN_AS: Final[dict[str, dict[State, State]]] = {
    "when": {UNKNOWN: UNKNOWN, FAILED: FAILED, ABSENT: ABSENT, SKIPPED: ABSENT},
    "level": {UNKNOWN: UNKNOWN, FAILED: FAILED, ABSENT: ABSENT, SKIPPED: UNKNOWN},
    "assert": {UNKNOWN: UNKNOWN, FAILED: FAILED, ABSENT: UNKNOWN, SKIPPED: UNKNOWN},
}


class Op:
    """An operator over known values, and what it gives if one is absent.

    One that `compares` sees the value of an answer given `instead`; to any other such a name is absent.
    """

    def __init__(self, compute: Callable[..., Any], if_absent: Any = ABSENT, compares: bool = False) -> None:
        self.compute, self.if_absent, self.compares = compute, if_absent, compares


def op_of(node: Node) -> Op:
    """A node's row, with the table that it works on."""
    op = OPERATORS[node.op]
    return op if node.value is None else Op(partial(op.compute, node.value), op.if_absent, op.compares)


def seen(mode: str, value: Any, compared: bool = False) -> Any:
    """A name's value as one kind of condition sees it."""
    if type(value) is State:
        return SEEN_AS[mode][value]
    if type(value) is Instead:
        return value.value if compared else SEEN_AS[mode][ABSENT]
    if not isinstance(value, tuple):
        return value
    if type(value) is Partial and SEEN_AS[mode][SKIPPED] is UNKNOWN:
        return UNKNOWN
    if not any(type(item) is Instead for item in value):
        return value
    kept = [item.value if type(item) is Instead else item for item in value if compared or type(item) is not Instead]
    return (Partial(kept) if type(value) is Partial else tuple(kept)) if kept else SEEN_AS[mode][ABSENT]


def apply(op: Op, args: Sequence[Any]) -> Any:
    """Apply a row to values in any state. Failed beats absent, and absent beats unknown."""
    for arg in args:
        if type(arg) is State:
            return FAILED if FAILED in args else op.if_absent if ABSENT in args else UNKNOWN
    try:
        return op.compute(*args)
    except (ArithmeticError, ValueError):
        return FAILED


def truth(value: Any) -> bool | State:
    """A value as a condition: true, false, UNKNOWN or FAILED."""
    if type(value) is State:
        return False if value is ABSENT else value
    return bool(value)


def junction(decisive: bool, values: Iterable[Any]) -> bool | State:
    """`and` (settled by false) or `or` (by true), from left to right, taking no more values than it needs."""
    result: bool | State = not decisive
    for value in values:
        holds = truth(value)
        if holds is decisive or holds is FAILED:
            return holds
        if holds is UNKNOWN:
            result = UNKNOWN
    return result


def same(a: Any, b: Any) -> bool:
    """Equality with nothing coerced: true is not 1. The order of a list does not matter."""
    if isinstance(a, tuple) and isinstance(b, tuple):
        return len(a) == len(b) and sorted(map(repr, a)) == sorted(map(repr, b))
    return bool(a == b) and (type(a) is bool) == (type(b) is bool)


def _within(item: Any, holder: Any) -> bool:
    if isinstance(holder, tuple):
        return item in holder if type(item) is str else any(same(item, other) for other in holder)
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


def _account_fits(account: str, bik: str) -> bool:
    """An account's key digit is made from its bank's BIK. A treasury account, which starts with 0, has no key."""
    own, central = bik[-3:], "0" + bik[4:6]
    if account.startswith(("30101", "40102")):  # a correspondent account, or the treasury's own, at the central bank
        prefixes = [central]
    else:
        prefixes = [own, central] if own in ("000", "001", "002") else [own]
    sums = [sum(int(digit) * (7, 1, 3)[at % 3] for at, digit in enumerate(each + account)) for each in prefixes]
    return len(account) == 20 and (account.startswith("0") or any(each % 10 == 0 for each in sums))


def _differ(a: Any, b: Any) -> bool:
    return not same(a, b)


def _cat(*parts: Any) -> str:
    def written(part: Any) -> str:
        return (
            str(part).lower() if isinstance(part, bool) else digits(part) if isinstance(part, Fraction) else str(part)
        )

    return "".join(map(written, parts))


_MOST_DAYS: Final = date.max.toordinal()
OPERATORS: Final[dict[str, Op]] = {
    "==": Op(same, if_absent=False, compares=True),
    "!=": Op(_differ, if_absent=True, compares=True),
    "<": Op(operator.lt, if_absent=False),
    "<=": Op(operator.le, if_absent=False),
    ">": Op(operator.gt, if_absent=False),
    ">=": Op(operator.ge, if_absent=False),
    "in": Op(_within, if_absent=False, compares=True),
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
    "any": Op(any, if_absent=False),
    "all": Op(all, if_absent=False),
    "unique": Op(lambda items: len(set(map(repr, items))) == len(items), if_absent=False),
    "length": Op(lambda value: len(value if isinstance(value, str | tuple) else _cat(value))),
    "round": Op(_round),
    "date": Op(lambda value: value if isinstance(value, date) else date.fromisoformat(value)),
    "days": Op(lambda start, end: (end - start).days),
    "years": Op(days.years),
    "add_months": Op(lambda day, count: days.add_months(day, _integer(count, _MOST_DAYS))),
    "workdays": Op(days.workdays),
    "add_workdays": Op(lambda calendar, day, count: days.add_workdays(calendar, day, _integer(count, _MOST_DAYS))),
    "on_date": Op(days.on_date),
    "account_fits": Op(_account_fits, if_absent=False),
    "cat": Op(_cat),
    "list": Op(lambda *items: items),
}
