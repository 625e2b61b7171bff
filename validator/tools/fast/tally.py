"""A bank's questions as bits, and what one context makes of them."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import compress
from typing import Any, TypeVar

from validator.core.answers import Found
from validator.core.assess import STATES, Item, Scope, by_rank, filling, status_of
from validator.core.decide import ANSWERS
from validator.core.operators import UNKNOWN
from validator.core.plan import Plan, Standing
from validator.core.readers import EMPTY, Blank
from validator.tools.fast.source import Memo, Unusual

T = TypeVar("T")
_SELECTORS = bytes.maketrans(b"01", b"\0\1")
ROWS = 12  # of one list; a context with more is unusual
MOST_BITS = 3000


class Slot:
    """One question, in one row. Lower bits come earlier in the asking order."""

    __slots__ = ("bit", "index", "item", "standings")

    def __init__(self, plan: Plan, item: Item, index: int) -> None:
        self.item, self.index, self.bit = item, index, 1 << index
        self.standings = Memo(lambda seen: plan.standing(plan.possible_levels(item.step, seen)))


class Layout:
    """Every question that an ordinary context can have, and what is true of each whatever it holds."""

    def __init__(self, plan: Plan) -> None:
        self.top = top = Scope(Found())
        top.update({each.id: each.value for each in plan.model.constants if not each.dated})
        rows = {None: [top]} | {
            name: [Scope(Found(), top, row, f"{group.path}[{row}].") for row in range(ROWS)]
            for name, group in plan.groups.items()
        }
        items = [Item(step, scope) for step in plan.questions.values() for scope in rows[step.question.group]]
        if len(items) > MOST_BITS:
            raise Unusual
        for item in items:
            item.scope.items_by_id[item.question.id] = [item]
            item.scope.update({"row": item.scope.row + 1} if item.question.group else {})
        self.slots = [Slot(plan, item, at) for at, item in enumerate(sorted(items, key=by_rank))]
        self.by_row = {(slot.item.question.id, slot.item.scope.row): slot for slot in self.slots}
        fixed = [slot for slot in self.slots if not slot.item.step.level_rules]
        self.levels = [
            mask([slot for slot in fixed if slot.item.standing.level == at]) for at in range(len(plan.levels))
        ]
        self.must_block = mask([slot for slot in fixed if slot.item.standing.must_block])
        self.blocks_invalid = mask([slot for slot in fixed if slot.item.standing.blocks_invalid])
        self.always = mask([slot for slot in self.slots if not slot.item.question.group])
        self.may_block = mask([slot for slot in fixed if slot.item.standing.may_block])
        self.shared = mask([slot for slot in self.slots if slot.item.step.shares_path])
        self.several = mask([slot for slot in self.slots if len(slot.item.paths) > 1])
        self.sensitive = mask([slot for slot in self.slots if slot.item.question.sensitive])
        self.ids = [slot.item.id for slot in self.slots]
        self.paths = [slot.item.paths[0] for slot in self.slots]
        self.read = _names_read(plan)
        # A leaf has at most a `when`, and nothing reads it. All the leaves of a context are settled together.
        free = [slot for slot in fixed if not (slot.item.question.group or slot.item.question.depends_on)]
        self.leaves = mask([slot for slot in free if slot.item.question.id not in self.read])

    def slots_of(self, bits: int) -> Iterator[Slot]:
        """In asking order."""
        return chosen(self.slots, bits)


def chosen(items: Iterable[T], bits: int) -> Iterator[T]:
    """The items whose bits are set."""
    return compress(items, bin(bits)[:1:-1].encode().translate(_SELECTORS) if bits else ())


def _names_read(plan: Plan) -> set[str]:
    model = plan.model
    conditions = [when for each in model.questions for when in (each.when, *(rule for rule, _ in each.level_rules))]
    conditions += [each.formula for each in model.derived] + [row.when for row in model.rules.stop.rows]
    conditions += [when for each in model.groups for when in (each.rows, each.when)]
    conditions += [when for each in model.constraints for when in (each.test, each.when)]
    names = {name for each in conditions if each for name in each.reads}
    return (
        names
        | {name.removeprefix(ANSWERS) for name in names}
        | {name for each in model.questions for name in each.depends_on}
    )


def mask(slots: Sequence[Slot]) -> int:
    return sum(slot.bit for slot in slots)


class Tally:
    """The bits of one context. The generated source settles the commonest cases itself, and leaves the rest to this."""

    __slots__ = (
        *("blocks_invalid", "cells", "inapplicable", "invalid", "layout", "levels", "must_block", "none", "odd"),
        *("open", "passed", "skipped", "stale", "standings", "undecided", "waiting", "wanted"),
    )

    def __init__(self, layout: Layout, cells: Sequence[Any], none: int, odd: dict[int, Any], passed: int) -> None:
        self.layout, self.cells, self.none = layout, cells, none
        self.odd, self.passed = odd, passed
        self.levels, self.must_block, self.blocks_invalid = layout.levels, layout.must_block, layout.blocks_invalid
        self.open = self.invalid = self.undecided = self.skipped = self.inapplicable = self.stale = self.wanted = 0
        self.standings: dict[int, Standing] = {}  # of those with `levelRules`
        self.waiting: list[tuple[int, int]] = []  # questions, and those that they wait on

    def stand_in(self, bit: int) -> int:
        """The question that is asked for this one: the first that it waits on, else itself."""
        for bits, waits in self.waiting:
            if bits & bit:
                return waits & -waits or bit
        return bit

    def settle_leaves(self, opened: int, off: int, doubted: int, doubts: list[tuple[int, int]], wanted: int) -> None:
        """Settle all the leaves, and take over what the source found `opened`, or `off`: not to apply.

        The `when` of those in `doubted` is unknown: `doubts` says what they wait on, and `wanted` is asked for them.
        """
        layout = self.layout
        rest = layout.leaves
        if self.odd or self.passed:
            for slot in layout.slots_of(singly := rest & (sum(self.odd) | self.passed)):
                waits = next((waits for bits, waits in doubts if bits & slot.bit), 0)
                self.settle(slot, UNKNOWN if slot.bit & doubted else not slot.bit & off, waits)
            rest, doubted = rest & ~singly, doubted & ~singly
        if doubted:
            rest ^= doubted
            self.undecided |= doubted
            self.wanted |= wanted
            self.waiting += [(bits & doubted, waits) for bits, waits in doubts] if self.odd or self.passed else doubts
        empty = rest & self.none
        ignored = rest & off
        self.inapplicable = self.inapplicable | off if self.inapplicable else off
        self.open = empty ^ (empty_off := empty & off) | (self.open | opened)
        if ignored != empty_off:
            stale = ignored ^ empty_off
            if stale & layout.shared:
                raise Unusual
            self.stale |= stale

    def settle(
        self,
        slot: Slot,
        applies: Any = True,
        waits: int = 0,
        unmet: bool = False,
        levels: tuple[Any, ...] = (),
        level_waits: tuple[int, ...] = (),
    ) -> tuple[Any, int]:
        """Note a question's status. Gives its value in conditions, and the bits to ask while that is unknown."""
        bit, standing, stand_in = slot.bit, slot.item.standing, 0
        cell = self.cells[slot.index]
        if cell is None:
            cell = self.odd[bit][0] if bit in self.odd else EMPTY
        if applies is False:
            self.inapplicable |= bit
            if type(cell) is not Blank:
                if slot.item.step.shares_path:
                    raise Unusual
                self.stale |= bit
            return STATES["inapplicable"], 0
        if levels:
            standing = self.standings[bit] = slot.standings[levels]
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
            self.undecided |= bit
            stand_in |= waits
        elif status == "open":
            self.open |= bit
        else:
            self.invalid |= bit
        if stand_in:
            self.waiting.append((bit, stand_in))
        if standing.may_block:
            self.wanted |= stand_in & -stand_in or bit
        return STATES[status], waits if status == "undecided" else bit
