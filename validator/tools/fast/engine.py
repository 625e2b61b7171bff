"""Runs a bank's generated function on a context, and picks the questions to ask."""

from collections import Counter
from datetime import date
from typing import Any, NamedTuple

from validator.core.assess import listed, names_of
from validator.core.decide import level_names
from validator.core.model import Row
from validator.core.operators import ABSENT
from validator.core.plan import Plan
from validator.core.values import TOO_LARGE
from validator.load.contexts import day_of
from validator.tools.fast.intake import Intake, Taken
from validator.tools.fast.program import Program
from validator.tools.fast.source import Unusual
from validator.tools.fast.tally import Layout, Tally


class Ask(NamedTuple):
    """What a stop row asks."""

    level: int | None  # None for the blocking findings
    count_: int | None
    soft: bool
    order: list[int]  # the bits of equally important questions, the most important first


def ratio(numerator: int, denominator: int) -> int | float:
    """What `report.share` makes of this fraction."""
    return numerator / denominator if numerator % denominator else numerator // denominator


class Engine:
    """With `all_values` it keeps every value as read, not only those that conditions use."""

    def __init__(self, plan: Plan, today: date | None = None, all_values: bool = False) -> None:
        if plan.model.context_check:
            raise Unusual
        self._today = today
        self.layout = layout = Layout(plan)
        program = Program(plan, layout, all_values)
        self._run, self._reads_today = program.run, program.reads_today
        self.intake = Intake(plan, layout, all_values)
        self.asks = [self._ask_of(row, level_names(plan.levels)) for row in plan.model.rules.stop.rows]
        self._bits = {slot.item.id: slot.bit for slot in layout.slots}
        self._called: dict[str, int] = {}
        for slot in layout.slots:
            self._called |= {name: self._called.get(name, 0) | slot.bit for name in names_of(slot.item)}

    def run(self, taken: Taken, today: date | None = None, choice: Any = ABSENT) -> Any:
        """What the generated function returns: see `Program`."""
        cells, none, odd, lists = taken
        skipped, agreed, day, name = cells[-4:]
        today = today or self._today
        if today is None and (self._reads_today or day is not None):
            today = day_of({"$today": day}, None)
        passed = 0
        if skipped is not None or agreed is not None or name is not None:
            if any(type(each) is int and not -TOO_LARGE < each < TOO_LARGE for each in (skipped, agreed, name)):
                raise Unusual
            for each in listed({"": skipped}, ""):
                passed |= self._called.get(each, 0)
        return self._run(cells, none, odd, lists, passed, today, choice)

    def asked(self, ask: Ask, tally: Tally, left: int, gaps: int) -> list[int]:
        """The first `count` that are left, each or its stand-in; or the first with a blocking finding."""
        level, count, _, order = ask
        if level is None and count != 1 and gaps & self.layout.several:
            raise Unusual
        left, waiting = (gaps, False) if level is None else (left & tally.levels[level], tally.waiting)
        asked: list[int] = []
        for equals in order:
            equals &= left
            while equals:
                bit = equals & -equals
                equals ^= bit
                if (instead := tally.stand_in(bit) if waiting else bit) not in asked:
                    asked.append(instead)
                    if len(asked) == count:
                        return asked
        if not asked:
            raise Unusual
        return asked

    def in_round(self, tally: Tally) -> list[int]:
        """The questions of `$round` that are still open."""
        bits = (self._bits.get(name, 0) for name in listed({"": tally.cells[-3]}, ""))
        return list(dict.fromkeys(bit for bit in bits if bit & tally.open))

    def _ask_of(self, row: Row, levels: dict[str, int]) -> Ask | None:
        if row.then["kind"] != "askMore":
            return None
        level, soft = levels.get(row.then["level"]), row.then["mode"] == "soft"
        if level is not None and level >= len(self.layout.levels):
            raise Unusual
        equals: Counter[Any] = Counter()
        for slot in self.layout.slots:
            equals[slot.item.question.importance if soft and level is not None else 0] += slot.bit
        return Ask(level, row.then.get("count"), soft, [equals[each] for each in sorted(equals, reverse=True)])
