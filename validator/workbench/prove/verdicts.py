"""The facts and the tables' decisions in every context. It follows `core/decide.py`."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import product
from typing import Any, NamedTuple

from validator.bank import Bank
from validator.core.decide import ANSWERS, level_names
from validator.core.logic import Compiler
from validator.core.model import Row, Table
from validator.core.operators import ABSENT, FAILED, UNKNOWN
from validator.workbench.prove import terms
from validator.workbench.prove.conditions import Reading, Scope, Waits
from validator.workbench.prove.contexts import Contexts
from validator.workbench.prove.findings import Findings
from validator.workbench.prove.operators import Operators
from validator.workbench.prove.shares import Count, share
from validator.workbench.prove.statuses import Event, Statuses
from validator.workbench.prove.terms import Term, any_of, both, choose, divided, either, lifted, no, total
from validator.workbench.prove.values import Items, Opaque, Quantity, Value, within

CAN_GENERATE = "canGenerate"


class Turn(NamedTuple):
    """One row of a table."""

    row: Row
    reached: Term
    truth: Value
    decides: Term
    waits: Waits


def turns(operators: Operators, table: Table, facts: Scope, passed: Mapping[str, Term] | None = None) -> list[Turn]:
    """With `passed` this is the stop table: a row that is unknown decides, and a true one may be passed over."""
    reading, found, reached = Reading(operators, Compiler(), facts), [], True
    for row in table.rows:
        truth = reading.truth(row.when)
        decides = truth.at(True)
        if passed is not None:
            decides = either(both(decides, no(passed.get(row.id, False))), truth.at(UNKNOWN))
        waits = reading.waits(row.when.node) if row.when else {}
        found.append(Turn(row, reached, truth, both(reached, decides), waits))
        reached = both(reached, no(decides), no(truth.at(FAILED)))
    return found


def no_row(listed: Sequence[Turn]) -> Term:
    """That a table runs out of rows."""
    if not listed:
        return True
    last = listed[-1]
    return False if last.decides is last.reached else both(last.reached, no(last.decides), no(last.truth.at(FAILED)))


def undecided(listed: Sequence[Turn]) -> Term:
    return either(no_row(listed), *(both(turn.reached, turn.truth.at(FAILED)) for turn in listed))


def readiness_turns(operators: Operators, table: Table, percent: Value) -> list[Turn]:
    facts = Scope()
    facts["percent"] = percent
    return turns(operators, table, facts)


class Verdicts(Scope):
    """One bank in every context. As a scope it holds the facts, each worked out when a condition first reads it."""

    def __init__(self, bank: Bank, contexts: Contexts, switches: Mapping[str, Term] | None = None) -> None:
        super().__init__()
        self.bank, self.plan, self.rules = bank, bank.plan, bank.model.rules
        self.contexts, self.operators, self.world = contexts, contexts.operators, contexts.world
        self.statuses = Statuses(self.plan, contexts)
        self.findings = Findings(self.statuses, switches or {})
        self._levels = level_names(self.plan.levels)
        self._counts: dict[Any, Count] = {}
        self.readiness = readiness_turns(self.operators, self.rules.readiness, self["readiness.percent"])
        soft = {row.id: no(self._to_ask(row)) for row in self.rules.stop.rows if row.then.get("mode") == "soft"}
        self.stop = turns(self.operators, self.rules.stop, self, soft)
        self.has_band = no(undecided(self.readiness))
        self.judged = both(self.has_band, no(undecided(self.stop)))  # otherwise the evaluator refuses the context
        self.can_generate = any_of(map(self.generates, self.stop))

    def generates(self, turn: Turn) -> Term:
        lets_out = turn.row.then["kind"] == "generateContract" or turn.row.then.get("mode") == "soft"
        return lets_out and both(self.has_band, turn.decides, turn.truth.at(True))

    @cached_property
    def step(self) -> Value:
        """The next step's mode, or its kind where it has none; None if the context is refused."""
        cases: list[tuple[Term, Any]] = []
        for turn in self.stop:
            then, true = turn.row.then, turn.truth.at(True)
            hard = then["kind"] == "askMore" and then["mode"] == "hard"
            demands = either(no(true), hard)
            asks = either(
                self._to_mend, both(no(true), any_of(turn.waits.values())), hard and both(true, self._to_ask(turn.row))
            )
            taken = [(no(demands), then.get("mode") or then["kind"]), (both(demands, asks), "hard")]
            cases += within(both(self.has_band, turn.decides), [*taken, (both(demands, no(asks)), "stop")])
        return Value([*cases, (no(self.judged), None)])

    @property
    def no_choice(self) -> Term:
        """The gate is never given one."""
        return self.contexts.choice.at(ABSENT)

    @cached_property
    def gate(self) -> list[Turn]:
        return turns(self.operators, self.rules.gate, self)

    @cached_property
    def gate_is_asked(self) -> Term:
        return both(self.judged, no(self.found("error").some))

    @cached_property
    def decision(self) -> Value:
        """The gate's, without a session; None if it refuses the context."""
        cases = within(self.gate_is_asked, [(turn.decides, turn.row.then["decision"]) for turn in self.gate])
        return Value([*cases, (either(no(self.gate_is_asked), undecided(self.gate)), None)])

    def at_level(self, level: int, *statuses: str) -> Count:
        """How many questions of a level have one of these statuses."""
        if (level, statuses) not in self._counts:
            items = self.findings.items if level < len(self.plan.levels) else []
            events = (item.event(getattr(item, status), item.level[level]) for item in items for status in statuses)
            self._counts[level, statuses] = self._count(events)
        return self._counts[level, statuses]

    def found(self, name: str) -> Count:
        """How many findings have this severity or ground."""
        if name not in self._counts:
            events = [each.event for each in self.findings.found if name in (each.ground, each.severity)]
            more = []
            if name in ("stale", "warning"):
                events, more = [*events, *self.findings.stale()], self._surplus
            elif name in ("error", "blocking") and self.plan.model.context_check:
                more = [self._refused_by_schema]
            self._counts[name] = count = self._count(events, more)
            if name == "blocking" and not more and self.findings.more_rows is False:
                self._counts[name] = count._replace(some=self.findings.any_blocking())
        return self._counts[name]

    def has(self, ground: str) -> Term:
        """That a row which is spelt out, or the top, has a finding on this ground."""
        return any_of(each.event.happens for each in self.findings.found if each.ground == ground)

    def waits(self, key: Any) -> Waits:
        return self.statuses.top.waits(key.removeprefix(ANSWERS))

    def __missing__(self, key: Any) -> Value:
        self[key] = self._fact(key)
        return self[key]

    def _fact(self, key: str) -> Value:
        if key.startswith(ANSWERS):
            return self.statuses.top[key.removeprefix(ANSWERS)]
        match key.split(".", 1):
            case ["choice"]:
                return self.contexts.choice
            case ["findings", name]:
                return self.found(name).value
            case ["left", level]:
                return self.at_level(self._levels[level], "left").value
            case ["readiness", "percent"]:
                return Value.of(Quantity(self._percent()))
            case ["readiness", "band"]:
                *others, last = self.readiness  # with no band the context is refused, so any will do
                bands = [(turn.decides, turn.row.then["band"]) for turn in others]
                return Value([*bands, (no(any_of(guard for guard, _ in bands)), last.row.then["band"])])
            case ["readiness", "criticalGaps"]:
                return self._gaps()
            case ["completion", "mustCompleted"]:
                return Value.flag(no(self.at_level(0, "left", "skipped").some))
            case ["completion", "recommendedCoverage"]:
                return Value.of(Quantity(self._share(1)))
            case ["completion", "overallCoverage"]:
                shares = (weight * self._share(level) for level, weight in enumerate(self.plan.weights))
                return Value.of(Quantity(divided(total(shares), sum(self.plan.weights))))
            case ["completion", name] if name.endswith("Total"):
                return self._total(self._levels[name.removesuffix("Total")]).value
            case ["completion", name]:
                return self.at_level(self._levels[name.removesuffix("Answered")], "answered").value
        assert key == CAN_GENERATE
        return Value.flag(self.can_generate)

    def _count(self, events: Iterable[Event], more: Sequence[Term] = ()) -> Count:
        listed = [event for event in events if event.guard is not False]
        hidden = [
            self.statuses.rows[each.group].hidden(each.guard) for each in listed if each.group and not each.scope.row
        ]
        guards, others = [event.happens for event in listed], [*hidden, *more]
        some = either(*guards, *(each > 0 for each in others))
        return Count(total([terms.how_many(guards), *others]), some, None if others else guards)

    def _total(self, level: int) -> Count:
        parts = [self.at_level(level, "answered"), self.at_level(level, "left", "skipped")]
        return Count(total(each.number for each in parts), any_of(each.some for each in parts))

    def _share(self, level: int) -> Term:
        return share(self.world, self.at_level(level, "answered"), self.at_level(level, "left", "skipped"))

    @cached_property
    def finished(self) -> Term:
        """That every question which applies is answered."""
        return no(any_of(self.at_level(level, "left", "skipped").some for level in range(len(self.plan.levels))))

    def _percent(self) -> Term:
        present = {level: self._total(level).some for level, weight in enumerate(self.plan.weights) if weight}
        weights, percent = self.plan.weights, lifted(100)
        done = total(choose(some, weights[level] * self._share(level), 0) for level, some in present.items())
        weight = total(choose(some, weights[level], 0) for level, some in present.items())
        sums = {0}
        for level in present:
            sums = {a + b for a, b in product(sums, (0, weights[level]))}
            self.world.seconds_left()
        for each in sorted(sums - {0}):
            percent = choose(weight == each, divided(100 * done, each), percent)
        return percent

    def _gaps(self) -> Value:
        named = [
            (
                both(each.event.happens, guard),
                f"{item.step.question.id}[{item.scope.row}]" if item.step.question.group else item.step.question.id,
            )
            for each in self.findings.found
            if each.severity != "warning"
            for guard, item in each.first
        ]
        unknown = Items(((True, Opaque(("gaps", id(self)), run=True)),))
        more = self.findings.more_rows
        return Value([(no(more), Items(tuple(Value(named).cases))), (more, unknown)])

    def _to_ask(self, row: Row) -> Term:
        """That a row's own ask is not empty."""
        level = row.then["level"]
        return self._to_mend if level == "findings" else self.at_level(self._levels[level], "left").some

    @cached_property
    def _to_mend(self) -> Term:
        found = self.findings.found
        return self._count(each.event for each in found if each.severity == "blocking" and each.first).some

    @cached_property
    def _surplus(self) -> list[Term]:
        return list(self.findings.surplus())

    @cached_property
    def _refused_by_schema(self) -> Term:
        """How many violations of `contextSchema` lie outside the questions. One at a question is an invalid answer."""
        count = terms.new_number(integer=True)
        self.world.assume(count >= 0)
        self.world.allow("context-schema", count > 0)
        return count
