"""Turns the bits of a context into its JSON line, from pieces that were encoded once."""

from collections import Counter
from collections.abc import Iterator
from datetime import date
from fractions import Fraction
from functools import lru_cache
from typing import Any

from validator.api import Bank
from validator.core.assess import listed, names_of
from validator.core.decide import level_names
from validator.core.findings import about
from validator.core.model import Row
from validator.core.report import finding_json, share
from validator.core.values import TOO_LARGE
from validator.core.words import Words
from validator.load.contexts import day_of
from validator.load.json_engine import fast
from validator.tools.fast.intake import Intake
from validator.tools.fast.program import Program
from validator.tools.fast.source import Memo, Unusual
from validator.tools.fast.tally import Layout, Tally

_, encode = fast()


class FastJudge:
    """Its `judge` is called like the plain one, and gives the same bytes, or raises `Unusual`."""

    def __init__(self, bank: Bank, today: date | None) -> None:
        plan = bank.plan
        if plan.model.context_check:
            raise Unusual
        self._layout = layout = Layout(plan)
        program = Program(plan, layout)
        self._run, self._today, self._reads_today = program.run, today, program.reads_today
        self._intake = Intake(plan, layout)
        self._words = Words(plan, bank.locale)
        self._items = {slot.bit: slot.item for slot in layout.slots}
        self._ids = {bit: item.id for bit, item in self._items.items()}
        self._bits = {name: bit for bit, name in self._ids.items()}
        self._encoded = {bit: encode(name) for bit, name in self._ids.items()}
        self._called: dict[str, int] = {}
        for bit, item in self._items.items():
            self._called |= {name: self._called.get(name, 0) | bit for name in names_of(item)}
        self._by_length = {
            bit.bit_length(): (bit, name, self._finding(bit, "missing", "blocking")) for bit, name in self._ids.items()
        }
        self._blocking = Memo(lambda bit: self._finding(bit, "invalid", "blocking"))
        self._warning = Memo(lambda bit: self._finding(bit, "invalid", "warning"))
        self._stale = Memo(lambda bit: self._finding(bit, "stale", "warning"))
        self._steps = [self._step(row, level_names(plan.levels)) for row in plan.model.rules.stop.rows]
        self._bands = [encode(row.then["band"]) for row in plan.model.rules.readiness.rows]
        self._names = [encode(level.id + count) for level in plan.levels for count in ("Total", "Answered")]
        self._template = lru_cache(maxsize=4096)(self._make_template)

    def judge(self, given: bytes | dict[str, Any]) -> tuple[bytes, bool, tuple[str, ...]]:
        intake = self._intake
        cells, none, odd, lists = intake.of_context(given) if isinstance(given, dict) else intake.of_line(given)
        skipped, agreed, today, name = cells[-4:]
        if self._today is None and (self._reads_today or today is not None):
            today = day_of({"$today": today}, None)
        passed = 0
        if skipped is not None or agreed is not None or name is not None:
            if any(type(each) is int and not -TOO_LARGE < each < TOO_LARGE for each in (skipped, agreed, name)):
                raise Unusual
            for each in listed({"": skipped}, ""):
                passed |= self._called.get(each, 0)
        tally, row, band, totals, answered, overall, of_all, percent, of_present, left, opened, missing, blocking = (
            self._run(cells, none, odd, lists, passed, self._today or today)
        )
        findings, gaps, names = self._findings(missing, blocking, tally.invalid, tally.stale)
        step, can_generate, level, count, order = self._steps[row]
        if level is not None:
            asked = self._ask(tally, order, left & tally.levels[level], count) if level >= 0 else gaps[:count]
            if not asked or (level < 0 and count != 1 and any(len(self._items[bit].paths) > 1 for bit in asked)):
                raise Unusual
            if agreed and can_generate:
                asked = list(self._round(agreed, opened)) or asked
            step %= b",".join(map(self._encoded.__getitem__, asked))
        line = self._template(totals) % (
            b"null" if name is None else encode(name),
            b"true" if can_generate else b"false",
            *answered,
            b"true" if totals[0] == answered[0] else b"false",
            _short_share(answered[1], totals[1]) if len(totals) > 1 and totals[1] else b"1",
            encode(overall / of_all if overall % of_all else overall // of_all),
            encode(percent / of_present if percent % of_present else percent // of_present),
            self._bands[band],
            encode(names),
            step,
            findings,
        )
        return line, can_generate, names

    def _findings(
        self, missing: int, blocking: int, invalid: int, stale: int
    ) -> tuple[bytes, list[int], tuple[str, ...]]:
        """The findings as JSON, in asking order, and the bits and ids of the critical gaps."""
        found = missing | invalid | stale
        if not found:
            return b"", [], ()
        findings, gaps, names = [], [], []
        others = invalid | stale
        while found:
            bit, name, piece = self._by_length[found.bit_length()]
            found ^= bit
            if others and bit & others:
                piece = (self._blocking if bit & blocking else self._warning if bit & invalid else self._stale)[bit]
                if not bit & blocking:
                    findings.append(piece)
                    continue
            findings.append(piece)
            gaps.append(bit)
            names.append(name)
        return b",".join(findings[::-1]), gaps[::-1], tuple(names[::-1])

    def _ask(self, tally: Tally, order: list[int], left: int, count: int | None) -> list[int]:
        """The first `count` that are left, each or its stand-in. Each item of `order` holds equally important ones."""
        asked: list[int] = []
        for equals in order:
            equals &= left
            while equals:
                bit = equals & -equals
                equals ^= bit
                if (instead := tally.stand_in(bit) if tally.waiting else bit) not in asked:
                    asked.append(instead)
                    if len(asked) == count:
                        return asked
        return asked

    def _make_template(self, totals: tuple[int, ...]) -> bytes:
        values = [each for total in totals for each in (b"%d" % total, b"%d")]
        counts = (name.replace(b"%", b"%%") + b":" + value for name, value in zip(self._names, values, strict=True))
        return _LINE.replace(b"COUNTS", b",".join(counts))

    def _round(self, agreed: Any, still_open: int) -> Iterator[int]:
        bits = (self._bits.get(name, 0) for name in listed({"": agreed}, ""))
        return iter(dict.fromkeys(bit for bit in bits if bit & still_open))

    def _finding(self, bit: int, ground: str, severity: str) -> bytes:
        item = self._items[bit]
        paths = item.paths if ground == "missing" else item.paths[:1]
        made = (about(item, ground, severity, path) for path in paths)
        return b",".join(encode(finding_json(each, self._words, message=False)) for each in made)

    def _step(self, row: Row, levels: dict[str, int]) -> tuple[bytes, bool, int | None, int | None, list[int]]:
        """A stop row: its JSON, whether it can generate, and the level (-1: findings), count and order of its ask."""
        kind, mode = row.then["kind"], row.then.get("mode")
        if kind != "askMore":
            return encode({"kind": kind, "rule": row.id}), kind == "generateContract", None, None, []
        opening = encode({"kind": kind, "mode": mode, "rule": row.id})[:-1].replace(b"%", b"%%")
        level = -1 if row.then["level"] == "findings" else levels[row.then["level"]]
        if level >= len(self._layout.levels):
            raise Unusual
        equals: Counter[Any] = Counter()
        for bit, item in self._items.items():
            equals[item.question.importance if mode == "soft" else 0] += bit
        order = [equals[importance] for importance in sorted(equals, reverse=True)]
        return opening + b',"questions":[%b]}', mode == "soft", level, row.then.get("count"), order


_LINE = (
    b',"id":%b,"canGenerate":%b,"completionState":{COUNTS,"mustCompleted":%b,"recommendedCoverage":%b,'
    b'"overallCoverage":%b},"readiness":{"percent":%b,"band":%b,"criticalGaps":%b},"nextStep":%b,"findings":[%b]}\n'
)


@lru_cache(maxsize=4096)
def _short_share(numerator: int, denominator: int) -> bytes:
    return encode(share(Fraction(numerator, denominator)))
