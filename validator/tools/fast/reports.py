"""Whole reports from the bits of a context. The words are `Report`'s own, remembered where no answer is in them."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from copy import copy
from datetime import date
from functools import cached_property, lru_cache
from itertools import chain
from types import SimpleNamespace
from typing import Any, TypeVar, cast

from validator.api import Bank, Day
from validator.core.assess import Item, Scope
from validator.core.decide import CHOICES, Facts, Step
from validator.core.findings import Finding, about
from validator.core.model import Text, Undecidable
from validator.core.operators import ABSENT, State
from validator.core.plan import Plan
from validator.core.report import Json, Report, finding_json
from validator.core.values import to_json
from validator.core.words import LOCALES, Words, pick
from validator.load.contexts import day_of
from validator.tools.fast.engine import Engine, ratio
from validator.tools.fast.source import Unusual
from validator.tools.fast.tally import Slot, chosen

T = TypeVar("T")
_PLAIN = frozenset({str, int, bool})
_FROM_THE_BANK = {"min", "count", "topic", "topics"}
_MOST_REMEMBERED = 20_000


class _RememberingWords(Words):
    """Remembers the sentences that can hold no answer."""

    def __init__(self, plan: Plan, locale: str) -> None:
        super().__init__(plan, locale)
        self._texts: dict[int, str] = {}  # by identity: the model, which holds them, outlives this
        self._say = lru_cache(maxsize=2048)(super().say)

    def text(self, text: Text, scope: Scope) -> str:
        """A text with no braces is the same in every scope."""
        known = self._texts.get(id(text))
        if known is None:
            known = super().text(text, scope)
            self._texts |= {} if "{" in pick(text, self.locale) else {id(text): known}
        return known

    def say(self, code: str, /, **params: Any) -> str:
        return (self._say if params.keys() <= _FROM_THE_BANK else super().say)(code, **params)


class Reporter:
    """Gives `bank.evaluate(…).to_dict(…)` sooner. Its results share parts, so never change one."""

    def __init__(self, bank: Bank) -> None:
        self.bank = bank
        self.words = {locale: _RememberingWords(bank.plan, locale) for locale in LOCALES}
        self.count_names = [level.id + count for level in bank.plan.levels for count in ("Total", "Answered")]
        self._remembered: dict[Hashable, Any] = {}

    @cached_property
    def engine(self) -> Engine | None:
        try:
            return Engine(self.bank.plan, all_values=True)
        except Unusual:
            return None

    def to_dict(
        self,
        context: Json,
        choice: str | None = None,
        today: Day = None,
        locale: str | None = None,
        reveal: bool = False,
    ) -> Json:
        if self.engine and choice in (None, *CHOICES) and locale in (None, *LOCALES):
            try:
                return FastReport(self, self.engine, context, choice, day_of(context, today), locale).to_dict(reveal)
            except (Unusual, Undecidable, KeyError):  # the last: a text that holds an answer
                pass
        return self.bank.evaluate(context, choice, today, locale=locale).to_dict(reveal)

    def remembered(self, key: Hashable, make: Callable[[], T]) -> T:
        if key not in self._remembered:
            if len(self._remembered) >= _MOST_REMEMBERED:
                return make()
            self._remembered[key] = make()
        return cast(T, self._remembered[key])


class FastReport(Report):
    """Its items are the layout's, which know the constants but no answer."""

    def __init__(
        self, reporter: Reporter, engine: Engine, context: Json, choice: str | None, today: date, locale: str | None
    ) -> None:
        bank, self._layout, self._remembered = reporter.bank, engine.layout, reporter.remembered
        outcome = engine.run(engine.intake.of_context(context), today, choice or ABSENT)
        tally, row, band, totals, answered, overall, of_all, percent, of_present, left, missing, blocking, *rest = (
            outcome
        )
        self._tally, self._left, self._missing, self._blocking, (self._present, self._derived) = (
            tally,
            left,
            missing,
            blocking,
            rest,
        )
        self._plan, self.identity, self.words = bank.plan, bank.identity, reporter.words[locale or bank.locale]
        self.assessment: Any = SimpleNamespace(today=today, top=engine.layout.top)
        self.facts = Facts(
            {"completion.mustCompleted": totals[0] == answered[0], "findings.blocking": missing | blocking}
        )
        self.facts["findings.error"] = self.facts["findings.fatal"] = 0
        self._completion: Json = dict(
            zip(reporter.count_names, chain(*zip(totals, answered, strict=True)), strict=True)
        )
        self._completion["mustCompleted"] = totals[0] == answered[0]
        self._completion["recommendedCoverage"] = ratio(answered[1], totals[1]) if any(totals[1:2]) else 1
        self._completion["overallCoverage"] = ratio(overall, of_all)
        self._readiness = {
            "percent": ratio(percent, of_present),
            "band": bank.model.rules.readiness.rows[band].then["band"],
            "criticalGaps": list(chosen(self._layout.ids, missing | blocking)),
        }
        self.step = self._decided(engine, row)
        self.can_generate = self.step.can_generate

    def _decided(self, engine: Engine, at: int) -> Step:
        row, ask, tally = self._plan.model.rules.stop.rows[at], engine.asks[at], self._tally
        if ask is None:
            return Step(row.then["kind"], row)
        gaps = self._missing | self._blocking
        asked, waiting = engine.asked(ask, tally, self._left, gaps), ask.soft and engine.in_round(tally)
        self._asked = [self._layout.slots[bit.bit_length() - 1] for bit in waiting or asked]
        offered: list[Item] = []
        if ask.soft and not waiting:
            if ask.level is None:
                raise Unusual
            left = self._left & tally.levels[ask.level]
            offered = list(self._topics(chain.from_iterable(self._layout.slots_of(each & left) for each in ask.order)))
        return Step("askMore", row, row.then["mode"], tuple(slot.item for slot in self._asked), tuple(offered))

    def _topics(self, slots: Iterable[Slot]) -> Iterator[Item]:
        """As many of these as the meta-question needs to fill its topics."""
        seen, most = set(), self._plan.model.rules.topics
        for slot in slots:
            yield slot.item
            seen.add(self.words.text(slot.item.question.topic or slot.item.question.text, slot.item.scope))
            if len(seen) >= most:
                return

    @property
    def completion_state(self) -> Json:
        return self._completion

    @property
    def readiness(self) -> Json:
        return self._readiness

    @cached_property
    def remaining(self) -> Json:
        tally = self._tally
        possible = self._left & tally.levels[0]
        unsure = sum(bit for bit, standing in tally.standings.items() if not standing.certain)
        least = max((possible & ~(tally.undecided | unsure)).bit_count(), int(self.step.mode == "hard"))
        return {"min": least, "max": max(least, (possible | self._missing | self._blocking).bit_count())}

    @property
    def next_step(self) -> Json:
        return self._step([self._question(slot) for slot in self._asked] if self.step.items else [])

    @property
    def questions(self) -> dict[str, str]:
        tally, layout = self._tally, self._layout
        there = self._present | tally.inapplicable
        statuses = self._remembered(there, lambda: {slot.item.id: "answered" for slot in layout.slots_of(there)}).copy()
        for status in ("inapplicable", "open", "undecided", "skipped", "invalid"):
            for name in chosen(layout.ids, getattr(tally, status)):
                statuses[name] = status
        return statuses

    @property
    def findings(self) -> list[Json]:
        slots = self._layout.slots_of(self._missing | self._tally.invalid | self._tally.stale)
        return [each for slot in slots for each in self._findings(slot)]

    def values(self, reveal: bool = False) -> Json:
        done = self._present & ~(self._left | self._tally.skipped | (0 if reveal else self._layout.sensitive))
        if done & self._layout.several:
            cells = ((slot, self._tally.cells[slot.index]) for slot in self._layout.slots_of(done))
            pairs = (
                zip(slot.item.paths, cell if slot.bit & self._layout.several else [cell], strict=True)
                for slot, cell in cells
            )
            return {path: to_json(cell) for each in pairs for path, cell in each}
        every = zip(self._layout.paths, self._tally.cells, strict=False)
        values = dict(chosen(every, done))
        return values if _PLAIN.issuperset(map(type, values.values())) else to_json(values)

    def derived(self, reveal: bool = False) -> Json:
        hidden, pairs = self._plan.model.sensitive, zip(self._plan.derived, self._derived, strict=True)
        return {
            name: to_json(value) for name, value in pairs if type(value) is not State and (reveal or name not in hidden)
        }

    def _found(self, slot: Slot) -> list[Finding]:
        item, bit = slot.item, slot.bit
        if bit & self._tally.invalid:
            return [
                about(
                    item,
                    "invalid",
                    "blocking" if bit & self._blocking else "warning",
                    item.paths[0],
                    *self._tally.odd[bit],
                )
            ]
        if bit & self._missing:
            return [about(item, "missing", "blocking", path) for path in item.paths]
        return [about(item, "stale", "warning", item.paths[0])] if bit & self._tally.stale else []

    def _findings(self, slot: Slot) -> list[Json]:
        def make() -> list[Json]:
            return [finding_json(each, self.words) for each in self._found(slot)]

        key = self.words.locale, slot, bool(slot.bit & self._missing)
        return make() if slot.bit & self._tally.invalid else self._remembered(key, make)

    def _question(self, slot: Slot) -> Json:
        standing = self._tally.standings.get(slot.bit, slot.item.standing)

        def make() -> Json:
            item = copy(slot.item)
            item.standing, self.found = standing, []
            return self.question(item)

        made = self._remembered((self.words.locale, slot, standing), make)
        has_finding = slot.bit & (self._missing | self._tally.invalid)
        return made | {"finding": self._findings(slot)[0]} if has_finding else made
