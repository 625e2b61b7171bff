"""What a path or a name can hold besides a value, and how an operator is applied to values in any state."""

from collections.abc import Callable
from enum import Enum
from typing import Any, Final, NoReturn, final

from validator.core.partial import PartialList


class Blank(Enum):
    """The ways in which a cell can be empty. Where a path is empty in two ways, the later member wins."""

    EMPTY = 0
    NON_ANSWER = 1
    REFUSAL = 2
    WAIVED = 3  # never read: what a waiver leaves where it is accepted


class State(Enum):
    """What stands in for a value that is not known. Test it with `is`."""

    UNKNOWN = "unknown"  # not answered yet
    ABSENT = "absent"  # does not apply
    SKIPPED = "skipped"  # only a name is; `SEEN_AS` says how a condition sees it
    FAILED = "failed"  # cannot be evaluated: unknown, and an `error` finding

    __hash__ = object.__hash__

    def __bool__(self) -> NoReturn:
        raise TypeError("a state is neither true nor false; test it with `is`")


EMPTY: Final = Blank.EMPTY
UNKNOWN: Final = State.UNKNOWN
ABSENT: Final = State.ABSENT
SKIPPED: Final = State.SKIPPED
FAILED: Final = State.FAILED

# How each kind of condition sees an absent or a skipped name. The last two keep a gap from passing as a fact.
SEEN_AS: Final[dict[str, dict[State, State]]] = {
    "when": {ABSENT: ABSENT, SKIPPED: ABSENT},
    "level": {ABSENT: ABSENT, SKIPPED: UNKNOWN},
    "assert": {ABSENT: UNKNOWN, SKIPPED: UNKNOWN},
}


@final
class Fault:
    """Why a value is not valid. `why` names its message, `report.fault.<why>`."""

    def __init__(self, why: str, details: tuple[Any, ...] = (), value: Any = None, waives: bool = False) -> None:
        self.why = why
        self.details = details  # the readings; for `schema`, the keyword and its bound
        self.value = value  # as far as it was read
        self.waives = waives  # it is a waiver, which answers a question that need not be answered

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Fault) and repr(self) == repr(other)

    def __hash__(self) -> int:
        return hash(self.why)

    def __repr__(self) -> str:
        return f"Fault{(self.why, self.details, self.value, self.waives)!r}"


@final
class Instead:
    """An answer that stands in place of a typed value, such as "open-ended" for a date."""

    def __init__(self, value: Any) -> None:
        self.value = value

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Instead) and repr(self) == repr(other)

    def __hash__(self) -> int:
        return hash(self.value)

    def __repr__(self) -> str:
        return f"Instead({self.value!r})"


class Reader:
    """Reads the values of one question. The core is handed these."""

    def read(self, raw: Any) -> Any:
        """A raw value as a value of the type, an `Instead`, a `Blank` or a `Fault`. It never raises."""
        raise NotImplementedError

    def blank(self, raw: Any) -> Blank | None:
        """The way in which a raw value is empty, if it is."""
        raise NotImplementedError


@final
class Op:
    """An operator over known values, and what it gives if one is absent.

    One that `compares` sees the value of an answer given `instead`; to any other such a name is absent.
    """

    def __init__(self, compute: Callable[..., Any], if_absent: Any = ABSENT, compares: bool = False) -> None:
        self.compute, self.if_absent, self.compares = compute, if_absent, compares


def seen(mode: str, value: Any, compared: bool = False) -> Any:
    """A name's value as one kind of condition sees it."""
    if type(value) is State:
        return value if value is UNKNOWN or value is FAILED else SEEN_AS[mode][value]
    if type(value) is Instead:
        return value.value if compared else SEEN_AS[mode][ABSENT]
    if not isinstance(value, tuple):
        return value
    if type(value) is PartialList and SEEN_AS[mode][SKIPPED] is UNKNOWN:
        return UNKNOWN
    if not any(type(item) is Instead for item in value):
        return value
    kept = [item.value if type(item) is Instead else item for item in value if compared or type(item) is not Instead]
    return (PartialList(kept) if type(value) is PartialList else tuple(kept)) if kept else SEEN_AS[mode][ABSENT]


def _prevailing(one: Any, other: Any) -> Any:
    """The state that decides a result, if either is one. Failed beats absent, and absent beats unknown."""
    return other if type(other) is State and (type(one) is not State or one is UNKNOWN or other is FAILED) else one


def apply(op: Op, args: list[Any]) -> Any:
    """Apply a row to values in any state."""
    state: Any = None
    for arg in args:
        state = _prevailing(state, arg)
    if type(state) is State:
        return op.if_absent if state is ABSENT else state
    try:
        return op.compute(*args)
    except (ArithmeticError, ValueError):
        return FAILED


def apply_to_two(op: Op, left: Any, right: Any) -> Any:
    """`apply`, without making a list."""
    if type(state := _prevailing(left, right)) is State:
        return op.if_absent if state is ABSENT else state
    try:
        return op.compute(left, right)
    except (ArithmeticError, ValueError):
        return FAILED


def truth(value: Any) -> bool | State:
    """A value as a condition: true, false, UNKNOWN or FAILED."""
    if type(value) is State:
        return False if value is ABSENT else value
    return value is True or (value is not False and bool(value))


def joined(decisive: bool, so_far: Any, value: Any) -> Any:
    """`and` (settled by false) or `or` (by true) after one more value, while those so far have not settled it."""
    holds = truth(value)
    return holds if holds is decisive or type(holds) is State else so_far


def same(a: Any, b: Any) -> bool:
    """Equality with nothing coerced: true is not 1. The order of a list does not matter."""
    if isinstance(a, tuple) and isinstance(b, tuple):
        return len(a) == len(b) and sorted(map(repr, a)) == sorted(map(repr, b))
    return bool(a == b) and (type(a) is bool) == (type(b) is bool)
