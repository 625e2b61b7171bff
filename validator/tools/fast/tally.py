"""A bank's questions as bits, and what one context makes of them."""

from collections.abc import Sequence
from typing import Any

from validator.core.answers import Found
from validator.core.assess import STATES, Item, Scope, by_rank, filling, status_of
from validator.core.operators import UNKNOWN
from validator.core.plan import Plan
from validator.core.readers import EMPTY, Blank, Fault
from validator.tools.fast.source import Memo, Unusual

ROWS = 12  # of one list; a context with more is unusual
MOST_BITS = 3000


class Slot:
    """One question, in one row. Lower bits come earlier in the asking order."""

    __slots__ = ("bit", "item", "standings")

    def __init__(self, plan: Plan, item: Item, bit: int) -> None:
        self.item, self.bit = item, bit
        self.standings = Memo(lambda seen: plan.standing(plan.possible_levels(item.step, seen)))


class Layout:
    """Every question that an ordinary context can have, and what is true of each whatever it holds."""

    def __init__(self, plan: Plan) -> None:
        top = Scope(Found())
        rows = {None: [top]} | {
            name: [Scope(Found(), top, row, f"{group.path}[{row}].") for row in range(ROWS)]
            for name, group in plan.groups.items()
        }
        items = [Item(step, scope) for step in plan.questions.values() for scope in rows[step.question.group]]
        if len(items) > MOST_BITS:
            raise Unusual
        self.slots = [Slot(plan, item, 1 << at) for at, item in enumerate(sorted(items, key=by_rank))]
        self.by_row = {(slot.item.question.id, slot.item.scope.row): slot for slot in self.slots}
        fixed = [slot for slot in self.slots if not slot.item.step.level_rules]
        self.levels = [
            mask([slot for slot in fixed if slot.item.standing.level == at]) for at in range(len(plan.levels))
        ]
        self.must_block = mask([slot for slot in fixed if slot.item.standing.must_block])
        self.blocks_invalid = mask([slot for slot in fixed if slot.item.standing.blocks_invalid])
        self.always = mask([slot for slot in self.slots if not slot.item.question.group])


def mask(slots: Sequence[Slot]) -> int:
    return sum(slot.bit for slot in slots)


class Tally:
    """The bits of one context. The generated source settles the commonest cases itself, and leaves the rest to this."""

    __slots__ = (
        "blocks_invalid",
        "inapplicable",
        "invalid",
        "levels",
        "must_block",
        "open",
        "passed",
        "skipped",
        "stale",
        "stand_ins",
        "undecided",
        "wanted",
    )

    def __init__(self, layout: Layout, passed: int) -> None:
        self.levels, self.must_block, self.blocks_invalid = layout.levels, layout.must_block, layout.blocks_invalid
        self.passed = passed  # listed in `$skipped`
        self.open = self.invalid = self.undecided = self.skipped = self.inapplicable = self.stale = self.wanted = 0
        self.stand_ins: dict[int, int] = {}

    def settle(
        self,
        slot: Slot,
        cell: Any,
        applies: Any = True,
        waits: int = 0,
        unmet: bool = False,
        levels: tuple[Any, ...] = (),
        level_waits: tuple[int, ...] = (),
    ) -> tuple[Any, int]:
        """Note a question's status. Gives its value in conditions, and the bits to ask while that is unknown."""
        bit, standing, stand_in = slot.bit, slot.item.standing, 0
        if type(cell) is Fault and cell.why == "limit":
            raise Unusual
        if applies is False:
            self.inapplicable |= bit
            if type(cell) is not Blank:
                if slot.item.step.shares_path:
                    raise Unusual
                self.stale |= bit
            return STATES["inapplicable"], 0
        if levels:
            standing = slot.standings[levels]
            self.levels = [bits | bit if at == standing.level else bits for at, bits in enumerate(self.levels)]
            self.must_block |= bit * standing.must_block
            self.blocks_invalid |= bit * standing.blocks_invalid
            for seen, bits in zip(levels, level_waits, strict=True):
                if seen is True or standing.certain:
                    break
                stand_in |= bits
        filled = filling((cell,))
        skips = filled == "open" and not standing.may_block and (cell is not EMPTY or bool(self.passed & bit))
        status = status_of(filled, skips, applies is UNKNOWN, unmet)
        if status == "answered":
            return cell, 0
        if status == "skipped":
            self.skipped |= bit
            return STATES[status], 0
        if status == "undecided":
            self.wait(bit, waits | stand_in, standing.may_block)
            return STATES[status], waits
        if status == "open":
            self.open |= bit
        else:
            self.invalid |= bit
        if standing.may_block:
            self.wanted |= stand_in & -stand_in or bit
        if stand_in:
            self.stand_ins[bit] = stand_in & -stand_in
        return STATES[status], bit

    def wait(self, bit: int, waits: int, may_block: bool) -> None:
        """Note an undecided question. The first that it waits on stands in for it."""
        self.undecided |= bit
        self.stand_ins[bit] = stand_in = waits & -waits or bit
        if may_block:
            self.wanted |= stand_in
