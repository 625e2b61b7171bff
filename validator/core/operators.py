"""The table of operators. The parser, the type checker, the evaluator, `askrules logic`, lint and the prover read it.

A function's words for the editor are the messages `editor.function.<name>` and `editor.call.<name>`.
"""

import operator
from collections.abc import Sequence
from datetime import date
from fractions import Fraction
from functools import partial
from typing import Any, Final

from validator.core import days
from validator.core.model import MAX_DIGITS, Node
from validator.core.states import ABSENT, Op, same
from validator.core.values import Number, digits, product, total, whole

MANY: Final = 10**6


class Operator:
    """One row. `signature` is such as `date number? -> date`: `?` marks an optional argument, `...` one or more.

    One with no `compute` does not evaluate all its operands, and `logic.py` has a class for it.
    """

    def __init__(
        self,
        signature: str,
        compute: Any = None,  # a function of known values
        if_absent: Any = ABSENT,  # the result when an operand does not apply
        compares: bool = False,  # it sees the value of an answer given `instead`
        check: str = "signature",  # the type checker's method, where the signature does not say all
        needs: str | None = None,  # what only a bank has: a "calendar", a "dated" constant, or a "row"
    ) -> None:
        *takes, _, self.gives = signature.split()
        self.takes = [name.rstrip("?.") for name in takes]
        self.least, self.most = len(takes) - signature.count("?"), MANY if "..." in signature else len(takes)
        self.compute, self.compares, self.check, self.needs = compute, compares, check, needs
        self.op = Op(compute, if_absent, compares)

    def type_at(self, position: int) -> str:
        return self.takes[min(position, len(self.takes) - 1)]


def op_of(node: Node) -> Op:
    """What computes a node, given the calendar or the dated values that the node holds."""
    op = OPERATORS[node.op].op
    return op if node.value is None else Op(partial(op.compute, node.value), op.if_absent, op.compares)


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


def _split(amount: Any, share: Any, earlier: Any) -> Number:
    """The running sum is rounded to kopecks, not each part, so the parts add up."""
    return whole(_round(Fraction(amount * (earlier + share), 100), 2) - _round(Fraction(amount * earlier, 100), 2))


def _account_fits(account: str, bik: str) -> bool:
    """An account's key digit is made from its bank's BIK. A treasury account, which starts with 0, has no key."""
    if not (len(account) == 20 and (account + bik).isascii() and (account + bik).isdigit()):
        return False
    own, central = bik[-3:], "0" + bik[4:6]
    if account.startswith(("30101", "40102")):  # a correspondent account, or the treasury's own, at the central bank
        prefixes = [central]
    else:
        prefixes = [own, central] if own in ("000", "001", "002") else [own]
    sums = [sum(int(digit) * (7, 1, 3)[at % 3] for at, digit in enumerate(start + account)) for start in prefixes]
    return account.startswith("0") or any(weighed % 10 == 0 for weighed in sums)


def _differ(a: Any, b: Any) -> bool:
    return not same(a, b)


def _cat(*parts: Any) -> str:
    texts = [digits(part) if isinstance(part, Fraction) else part for part in parts]
    return "".join([str(text).lower() if isinstance(text, bool) else str(text) for text in texts])


def _add_months(day: date, count: Number) -> date:
    return days.add_months(day, _integer(count, date.max.toordinal()))


def _add_workdays(calendar: days.Calendar, day: date, count: Number) -> date:
    return days.add_workdays(calendar, day, _integer(count, date.max.toordinal()))


def _unique(items: Sequence[Any]) -> bool:
    return len(set(map(repr, items))) == len(items)


def _length(value: Any) -> int:
    return len(value if isinstance(value, str | tuple) else _cat(value))


COMPARISONS: Final = ("==", "!=", "<", "<=", ">", ">=")
# Beside the types of values: a `name` is written bare, a `pattern` is a literal, and `rows` is a value in each row.
OPERATORS: Final[dict[str, Operator]] = {
    "and": Operator("any... -> boolean", check="anything"),
    "or": Operator("any... -> boolean", check="anything"),
    "if": Operator("any any... -> any", check="choice"),
    "!": Operator("any -> boolean", operator.not_, if_absent=True, check="anything"),
    "!!": Operator("any -> boolean", bool, if_absent=False, check="anything"),
    "==": Operator("any any -> boolean", same, if_absent=False, compares=True, check="equality"),
    "!=": Operator("any any -> boolean", _differ, if_absent=True, compares=True, check="equality"),
    "<": Operator("any any -> boolean", operator.lt, if_absent=False, check="ordering"),
    "<=": Operator("any any -> boolean", operator.le, if_absent=False, check="ordering"),
    ">": Operator("any any -> boolean", operator.gt, if_absent=False, check="ordering"),
    ">=": Operator("any any -> boolean", operator.ge, if_absent=False, check="ordering"),
    "in": Operator("any any -> boolean", _within, if_absent=False, compares=True, check="membership"),
    "+": Operator("number... -> number", total),
    "-": Operator("number number? -> number", lambda a, b=None: -a if b is None else whole(a - b)),
    "*": Operator("number... -> number", product),
    "/": Operator("number number -> number", lambda a, b: whole(Fraction(a, b))),
    "%": Operator("number number -> number", _remainder),
    "round": Operator("number number? -> number", _round),
    "split": Operator("number number -> number", _split, check="split", needs="row"),
    "sum": Operator("rows... -> number", total, check="total"),
    "min": Operator("rows... -> any", lambda *args: min(_spread(args), default=ABSENT), check="ordering"),
    "max": Operator("rows... -> any", lambda *args: max(_spread(args), default=ABSENT), check="ordering"),
    "count": Operator("rows... -> number", lambda *args: len(_spread(args)), check="anything"),
    "any": Operator("rows -> boolean", any, if_absent=False, check="of_list"),
    "all": Operator("rows -> boolean", all, if_absent=False, check="of_list"),
    "unique": Operator("rows -> boolean", _unique, if_absent=False, check="of_list"),
    "previous": Operator("name -> any", check="of_name", needs="row"),
    "answered": Operator("name -> boolean", check="anything"),
    "missing": Operator("name... -> string[]", check="anything"),
    "missing_some": Operator("number name... -> string[]", check="anything"),
    "length": Operator("any -> number", _length, check="length"),
    "lower": Operator("string -> string", lambda text: text.lower()),
    "cat": Operator("any... -> string", _cat, check="anything"),
    "matches": Operator("string pattern -> boolean", lambda text, regex: regex.search(text), False, check="matches"),
    "account_fits": Operator("string string -> boolean", _account_fits, if_absent=False),
    "date": Operator("date -> date", lambda value: value if isinstance(value, date) else date.fromisoformat(value)),
    "days": Operator("date date -> number", lambda start, end: (end - start).days),
    "years": Operator("date date -> number", days.years),
    "add_months": Operator("date number -> date", _add_months),
    "workdays": Operator("date date -> number", days.workdays, needs="calendar"),
    "add_workdays": Operator("date number -> date", _add_workdays, needs="calendar"),
    "on_date": Operator("name date -> any", days.on_date, check="of_name", needs="dated"),
    "list": Operator("any?... -> any", lambda *items: items, check="items"),  # it is written as brackets
}
FUNCTIONS: Final = [name for name in OPERATORS if name[0].isalpha() and name not in ("and", "or", "in", "list")]
