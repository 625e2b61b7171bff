"""The rules for a question, a list and a constraint, each a function of a few states.

The evaluator applies them to one context, and the prover tabulates them.
"""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Any, final

from validator.core.model import MAX_DIGITS, MAX_INSTANCES, Level
from validator.core.partial import PartialList
from validator.core.states import ABSENT, SKIPPED, UNKNOWN, Blank, Fault, State


@final
class LevelRange:
    """The levels that a question may yet have, and whether they block a contract."""

    def __init__(self, level: int, certain: bool, may_block: bool, must_block: bool, blocks_invalid: bool) -> None:
        self.level, self.certain = level, certain  # the highest of them, as an index; whether it is the only one
        self.may_block = may_block  # on `missing`; such a question cannot be skipped
        self.must_block, self.blocks_invalid = must_block, blocks_invalid

    def __eq__(self, other: object) -> bool:
        return isinstance(other, LevelRange) and hash(self) == hash(other)

    def __hash__(self) -> int:
        return hash((self.level, self.certain, self.may_block, self.must_block, self.blocks_invalid))


def possible_levels(own: int, levels: Iterable[int], truths: Iterable[Any]) -> frozenset[int]:
    """The levels that a question may have, given those of its `levelRules` and the truth of each in turn."""
    possible = set()
    for level, holds in zip(levels, truths, strict=False):
        if holds is not False:
            possible.add(level)
        if holds is True:
            return frozenset(possible)
    return frozenset({*possible, own})


def standing_of(levels: Sequence[Level], possible: frozenset[int]) -> LevelRange:
    missing = ["missing" in levels[level].blocks for level in possible]
    invalid = any("invalid" in levels[level].blocks for level in possible)
    return LevelRange(min(possible), len(possible) == 1, any(missing), all(missing), invalid)


def need_of(value: Any, undecided: bool) -> str:
    """What a name in `dependsOn` comes to: `met`, `unmet`, `undecided` or `never`."""
    if value is UNKNOWN:
        return "undecided" if undecided else "unmet"
    return "never" if type(value) is State else "met"


def is_value(cell: Any) -> bool:
    return type(cell) is not Blank and type(cell) is not Fault


def filling(so_far: str, cell: Any, may_block: bool) -> str:
    """Folds a question's cells into `answered`, `open` or `invalid`, one cell a call. Start from `answered`."""
    if is_value(cell) or so_far == "invalid":
        return so_far
    return "open" if type(cell) is Blank else so_far if cell.waives and not may_block else "invalid"


def status_of(filled: str, may_block: bool, passed_over: bool, unsure: bool, unmet: bool) -> str:
    """The status of a question that may apply. `filled` is from `filling`; `passed_over` is a skip or a non-answer.

    It is `unsure` whether it applies, or whether the option that it holds is on offer. `unmet` is about `dependsOn`.
    """
    if passed_over and not may_block and filled == "open":
        return "skipped"
    return "undecided" if unsure or (unmet and filled != "answered") else filled


def state_of(status: str) -> State:
    """What a question's name holds while the question is not answered."""
    return ABSENT if status == "inapplicable" else SKIPPED if status == "skipped" else UNKNOWN


def finding_of(status: str, standing: LevelRange, wanted: bool, cell: Any) -> tuple[str, str] | None:
    """The ground and severity of the finding about one cell, or None. `wanted`: a blocking question waits for it."""
    if status == "open" and type(cell) is Blank and (standing.must_block or wanted):
        return "missing", "blocking"
    if status == "invalid" and type(cell) is Fault:
        ground = "contradiction" if cell.why == "clash" else "invalid"
        return ground, "blocking" if standing.blocks_invalid or wanted else "warning"
    return None


def holds_back(status: str, standing: LevelRange, faulty: bool, defaulted: bool) -> bool:
    """Whether a false constraint is not reported yet, because of this question that it reads.

    It is `defaulted` if a fatal constraint reads it with a default, which may not stand for an answer not given.
    """
    if defaulted and status not in ("answered", "inapplicable"):
        return True
    return faulty or (status == "undecided" and standing.may_block)


def rows_state(applies: Any, count: Any) -> Any:
    """The value of a group's own name: the number of its rows, or a state."""
    return ABSENT if applies is False or count is ABSENT else UNKNOWN if applies is UNKNOWN else count


def row_count(count: Any, min_rows: int) -> int:
    """How many rows to make for this count. While the count is unknown there is one, so that its questions count."""
    return 1 if count is UNKNOWN else 0 if count is ABSENT else max(count, min_rows)


def gathered(rows: Any, values: Sequence[Any]) -> Any:
    """Outside its rows a name is the list of their values: unknown while one is, and absent if all are."""
    if type(rows) is State:
        return rows
    flat: list[Any] = []
    known = skipped = False
    for value in values:
        if value is UNKNOWN:
            return UNKNOWN
        known, skipped = known or type(value) is not State, skipped or value is SKIPPED
        if isinstance(value, tuple):
            skipped = skipped or type(value) is PartialList
            flat.extend(value)
        elif type(value) is not State:
            flat.append(value)
    if values and not known:
        return SKIPPED if skipped else ABSENT
    return PartialList(flat) if skipped else tuple(flat)


def overgrown(value: Any) -> bool:
    """Whether a derived value is too large to keep. Formulas that square one another would else fill the memory."""
    if type(value) is int or type(value) is Fraction:
        return max(value.numerator.bit_length(), value.denominator.bit_length()) > 10 * MAX_DIGITS
    return type(value) is str and len(value) > MAX_DIGITS * MAX_INSTANCES
