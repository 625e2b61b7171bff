"""Standard JSON Logic over plain data, for `askrules logic`: other rows than a bank's, on the same compiler.

Here values are coerced as the community's tests describe, and nothing is unknown. Numbers stay exact.
"""

import operator
import re
from collections.abc import Callable, Iterator
from datetime import date
from decimal import Decimal
from fractions import Fraction
from functools import reduce
from itertools import pairwise
from typing import Any, NamedTuple

from validator.core.logic import Evaluate, compile_tree
from validator.core.model import MAX_DEPTH, MAX_DIGITS, Node
from validator.core.operators import OPERATORS, State, apply
from validator.core.values import Number, digits, exact, to_json, whole
from validator.load.schemas import Pattern

_LARGEST = 5_000_000  # characters or items of one result
_NOTHING = object()


class LogicError(Exception):
    """A rule failed, or threw. `value` is what `try` hands on: `{"type": …}`."""

    def __init__(self, value: Any) -> None:
        self.value = value if isinstance(value, dict) else {"type": value}
        super().__init__(self.value)


class Scope(NamedTuple):
    """The data that `var` reads, and the scopes that `val` can climb to."""

    data: Any
    above: "Scope | None" = None

    def inner(self, data: Any, index: int | None = None) -> "Scope":
        return Scope(data, Scope({"index": index}, self))


def evaluate(rule: Any, data: Any = None) -> Any:
    """The rule's result as JSON data, or a `LogicError`."""
    try:
        return to_json(compile_tree(_tree(_exactly(rule)), _build)(Scope(_exactly(data))))
    except (RecursionError, OverflowError):
        raise LogicError("Too Large") from None


def _exactly(value: Any) -> Any:
    if isinstance(value, float | Decimal):
        return _finite(exact(value))
    if isinstance(value, dict):
        return {key: _exactly(item) for key, item in value.items()}
    return [_exactly(item) for item in value] if isinstance(value, list) else value


def _tree(rule: Any, depth: int = 0) -> Node:
    """An operator's node has the value True if its arguments were written as a list."""
    if depth > MAX_DEPTH:
        raise LogicError("Too Large")
    if isinstance(rule, list):
        return Node("[]", tuple(_tree(item, depth + 1) for item in rule))
    if not isinstance(rule, dict) or len(rule) != 1:
        return Node("", (), rule)
    ((op, given),) = rule.items()
    if op == "preserve":
        return Node("", (), given)
    if op not in _LAZY and op not in _READING and op not in _EAGER:
        raise LogicError({"type": "Unknown Operator", "operator": op})
    listed = isinstance(given, list)
    return Node(op, tuple(_tree(item, depth + 1) for item in (given if listed else [given])), listed)


def _build(node: Node, args: list[Evaluate]) -> Evaluate:
    if node.op == "":
        return lambda scope: node.value
    if node.op == "[]":
        return lambda scope: _bounded([arg(scope) for arg in args])
    if node.op in _LAZY:
        row, least = _LAZY[node.op]
        nulls = node.op in ("map", "filter") and any(arg == Node("") for arg in node.args)
        sound = (node.value or node.op in ("try", "??")) and len(args) >= least and not nulls
        return lambda scope: row(scope, *args) if sound else _invalid()
    spreads = not node.value and node.op not in ("!", "!!", "count", "length", "log")

    def call(scope: Scope) -> Any:
        values = [arg(scope) for arg in args]
        values = values[0] if spreads and isinstance(values[0], list) else values
        try:
            return _bounded(_READING[node.op](scope, *values) if node.op in _READING else _EAGER[node.op](*values))
        except ZeroDivisionError:
            raise LogicError("NaN") from None
        except (TypeError, ValueError, AttributeError):
            return _invalid()

    return call


def _invalid() -> Any:
    raise LogicError("Invalid Arguments")


def _bounded(value: Any) -> Any:
    """`reduce` can double a result at every step, so each has a size limit."""
    if isinstance(value, int | Fraction):
        if max(value.numerator.bit_length(), value.denominator.bit_length()) > 10 * MAX_DIGITS:
            raise OverflowError
    elif isinstance(value, str | list):
        size, todo = 0, [value]
        while todo:
            size += len(each := todo.pop())
            if size > _LARGEST:
                raise OverflowError
            todo += [item for item in each if isinstance(item, list)] if isinstance(each, list) else ()
    return value


def _finite(number: Number | None) -> Number:
    if number is None:
        raise LogicError("NaN")
    return number


def _number(value: Any) -> Any:
    if isinstance(value, str):
        text = value.strip() or "0"
        spelt = re.fullmatch(r"[-+]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]{1,4})?", text)
        return _finite(exact(Decimal(text)) if spelt else None)
    return _finite(None if isinstance(value, list | dict | date) else value + 0 if value else 0)


def _truthy(value: Any) -> bool:
    return isinstance(value, dict) or bool(value)


def _text(value: Any) -> str:
    if isinstance(value, list):
        return ",".join(map(_text, value))
    if isinstance(value, bool) or value is None:
        return "" if value is None else str(value).lower()
    return (
        digits(value) if isinstance(value, Fraction) else "[object Object]" if isinstance(value, dict) else str(value)
    )


def _strictly_equal(a: Any, b: Any) -> bool:
    return bool(a == b) and isinstance(a, bool) == isinstance(b, bool)


def _loosely(compare: Callable[[Any, Any], bool]) -> Callable[[Any, Any], bool]:
    """Two texts compare as texts, and anything else as numbers. Null equals no text."""

    def loose(a: Any, b: Any) -> bool:
        if isinstance(a, str | date) and isinstance(b, str | date):
            return compare(str(a), str(b))
        if compare in (operator.eq, operator.ne) and {type(a), type(b)} == {str, type(None)}:
            return compare(a, b)
        return compare(_number(a), _number(b))

    return loose


def _chain(compare: Callable[[Any, Any], bool]) -> Callable[..., bool]:
    return lambda scope, *args: all(compare(a, b) for a, b in pairwise(arg(scope) for arg in args))


def _first(stops: Callable[[Any], bool], of_none: Any) -> Callable[..., Any]:
    """The first value that `stops` is true of, else the last."""

    def first(scope: Scope, *args: Evaluate) -> Any:
        value = of_none
        for arg in args:
            if stops(value := arg(scope)):
                break
        return value

    return first


def _if(scope: Scope, *args: Evaluate) -> Any:
    for test, then in zip(args[::2], args[1::2], strict=False):
        if _truthy(test(scope)):
            return then(scope)
    return args[-1](scope) if len(args) % 2 else None


def _try(scope: Scope, *args: Evaluate) -> Any:
    within = scope
    for arg in args[:-1]:
        try:
            return arg(within)
        except LogicError as error:
            within = scope.inner(error.value)
    return args[-1](within)


def _each(scope: Scope, items: Evaluate, body: Evaluate, needed: bool = False) -> Iterator[tuple[Any, Any]]:
    """Each item with the body's value for it. Nothing at all is an empty list, unless one is `needed`."""
    given = items(scope)
    if not isinstance(given, list) and (needed or given is not None):
        _invalid()
    return ((item, body(scope.inner(item, index))) for index, item in enumerate(given or ()))


def _all(scope: Scope, items: Evaluate, body: Evaluate, *_: Evaluate) -> bool:
    held = False
    for _item, value in _each(scope, items, body, needed=True):
        if not (held := _truthy(value)):
            break
    return held


def _some(scope: Scope, items: Evaluate, body: Evaluate, *_: Evaluate) -> bool:
    return any(_truthy(value) for _item, value in _each(scope, items, body, needed=True))


def _reduce(scope: Scope, items: Evaluate, body: Evaluate, *start: Evaluate) -> Any:
    given = [item for item, _ in _each(scope, items, lambda within: None)]
    total = start[0](scope) if start else given.pop(0) if given else None
    for index, item in enumerate(given):
        total = body(scope.inner({"accumulator": total, "current": item}, index))
    return total


def _find(data: Any, keys: Any) -> Any:
    for key in map(_text, keys):
        if isinstance(data, list) and key.isascii() and key.isdigit() and int(key) < len(data):
            data = data[int(key)]
        elif isinstance(data, dict) and key in data:
            data = data[key]
        else:
            return _NOTHING
    return data


def _var(scope: Scope, path: Any = None, default: Any = None, *_: Any) -> Any:
    found = _find(scope.data, _text(path).split(".") if _text(path) else ())
    return default if found is _NOTHING else found


def _val(scope: Scope, *keys: Any) -> Any:
    """A first key such as `[2]` climbs that many scopes."""
    if keys and isinstance(keys[0], list) and len(keys[0]) == 1:
        for _ in range(min(abs(keys[0][0]), 2 * MAX_DEPTH)):
            scope = scope.above or scope
        keys = keys[1:]
    return None if (found := _find(scope.data, keys)) is _NOTHING else found


def _missing(scope: Scope, *paths: Any) -> list[Any]:
    listed = paths[0] if paths and isinstance(paths[0], list) else paths
    return [path for path in listed if _var(scope, path) in (None, "")]


def _missing_some(scope: Scope, enough: Any, paths: list[Any]) -> list[Any]:
    lacking = _missing(scope, *paths)
    return [] if len(paths) - len(lacking) >= _number(enough) else lacking


def _fold(step: Callable[[Any, Any], Any], least: int, start: int | None = None) -> Callable[..., Any]:
    """Arithmetic from left to right. `start` goes before a lone operand: `-` negates it and `/` inverts it."""

    def fold(*values: Any) -> Any:
        if len(values) < least:
            _invalid()
        numbers: list[Any] = [start] * (len(values) < 2 and start is not None) + [*map(_number, values)]
        return whole(reduce(lambda a, b: _bounded(step(a, b)), numbers))

    return fold


def _substr(value: Any, start: Any = 0, length: Any = None) -> str:
    rest = _text(value)[int(_number(start)) :]
    return rest if length is None else rest[: int(_number(length))]


def _in(item: Any, holder: Any) -> bool:
    if isinstance(holder, str):
        return item is not None and _text(item) in holder
    return isinstance(holder, list) and any(_strictly_equal(item, each) for each in holder)


def _throw(value: Any = None) -> Any:
    raise LogicError(value)


def _ours(name: str, *casts: Callable[[Any], Any]) -> Callable[..., Any]:
    """One of a bank's functions, which standard JSON Logic lacks."""

    def call(*values: Any) -> Any:
        cast = [casts[min(at, len(casts) - 1)](value) for at, value in enumerate(values)]
        result = apply(OPERATORS[name], cast)
        return _invalid() if result.__class__ is State else result

    return call


def _pattern(value: Any) -> Pattern:
    pattern = Pattern(value)
    return pattern if pattern.is_sound() else _invalid()


def _items(value: Any) -> Any:
    return tuple(value) if isinstance(value, list) else value


_day = OPERATORS["date"].compute
_COMPARISONS = {"==": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le}
_COMPARISONS |= {">": operator.gt, ">=": operator.ge}

# Rows that evaluate their own arguments, each with the fewest that it takes.
_LAZY: dict[str, tuple[Callable[..., Any], int]] = {
    **{name: (_chain(_loosely(compare)), 2) for name, compare in _COMPARISONS.items()},
    "===": (_chain(_strictly_equal), 2),
    "!==": (_chain(lambda a, b: not _strictly_equal(a, b)), 2),
    "and": (_first(lambda value: not _truthy(value), False), 0),
    "or": (_first(_truthy, False), 0),
    "??": (_first(lambda value: value is not None, None), 0),
    "if": (_if, 0),
    "?:": (_if, 0),
    "try": (_try, 1),
    "map": (lambda scope, items, body, *_: [value for _, value in _each(scope, items, body)], 2),
    "filter": (lambda scope, items, body, *_: [item for item, kept in _each(scope, items, body) if _truthy(kept)], 2),
    "reduce": (_reduce, 2),
    "all": (_all, 2),
    "some": (_some, 2),
    "none": (lambda *args: not _some(*args), 2),
}
_READING: dict[str, Callable[..., Any]] = {
    "var": _var,
    "val": _val,
    "exists": lambda scope, *keys: _find(scope.data, keys) is not _NOTHING,
    "missing": _missing,
    "missing_some": _missing_some,
}
_EAGER: dict[str, Callable[..., Any]] = {
    "!": lambda value=None, *_: not _truthy(value),
    "!!": lambda value=None, *_: _truthy(value),
    "+": _fold(operator.add, 0, start=0),
    "*": _fold(operator.mul, 0, start=1),
    "-": _fold(operator.sub, 1, start=0),
    "/": _fold(Fraction, 1, start=1),
    "%": _fold(OPERATORS["%"].compute, 2),
    "min": _fold(min, 1),
    "max": _fold(max, 1),
    "cat": lambda *parts: "".join(map(_text, parts)),
    "substr": _substr,
    "in": _in,
    "merge": lambda *lists: [item for each in lists for item in (each if isinstance(each, list) else [each])],
    "log": lambda value: value,
    "throw": _throw,
    "answered": lambda value: value not in (None, "", [], {}),
    "sum": _ours("sum", _items),
    "count": _ours("count", _items),
    "length": _ours("length", _items),
    "round": _ours("round", _number),
    "date": _ours("date", _day),
    "days": _ours("days", _day),
    "add_months": _ours("add_months", _day, _number),
    "matches": _ours("matches", _text, _pattern),
}
