"""Which stored contexts get another verdict from a new bank, and why."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from datetime import date
from typing import Any, NamedTuple

from validator.bank import Bank
from validator.batch.inputs import Inputs
from validator.batch.run import map_contexts
from validator.batch.sources import Source
from validator.core.model import Blank, Undecidable
from validator.core.report import Report
from validator.load.bank.digest import meaning
from validator.load.contexts import day_of
from validator.load.text.problems import Problem, Refused
from validator.workbench.diff.changes import Change, Difference
from validator.workbench.diff.renames import slots

_VERDICTS = ("ready", "ask", "stop")  # each worse than the last
_POLICY = ("level", "stop", "readiness", "gate", "bank")  # the kinds of change that may touch any question


class Cause(NamedTuple):
    """A blocking finding that `appeared` or `vanished`; failing that, the `row` that now decides or an `error`.

    The verdicts are `ready`, `ask`, `stop` and `error`, or the gate's decisions where only those differ.
    """

    before: str
    after: str
    event: str
    ground: str  # of the finding, or `constraint`; for a row, its table
    name: str


class Effect(NamedTuple):
    """What a change does to one context. `orphaned` are the questions whose stored answers are no longer found."""

    causes: tuple[Cause, ...]
    orphaned: tuple[str, ...]


class Listing:
    """Counts contexts, and keeps the sources of the first `limit`."""

    def __init__(self, limit: int | None) -> None:
        self.count, self.sources, self._limit = 0, list[Source](), limit

    def add(self, source: Source) -> None:
        self.count += 1
        if self._limit is None or len(self.sources) < self._limit:
            self.sources.append(source)

    def to_dict(self) -> dict[str, Any]:
        return {"count": self.count, "contexts": [source.to_json() for source in self.sources]}


class Impact:
    """The sum of the effects. A context with several causes is listed under each, and counted once in `flipped`."""

    def __init__(self, limit: int | None = None) -> None:
        self.compared = self.flipped = 0
        self.groups: dict[Cause, Listing] = {}
        self.orphaned: dict[str, Listing] = {}
        self.unreadable, self.problems = Listing(limit), list[Problem]()
        self.changes: dict[Cause, list[Change]] = {}  # those that may lie behind each cause
        self._limit = limit

    def add(self, source: Source, effect: Effect | Problem | None) -> None:
        if isinstance(effect, Problem):
            self.unreadable.add(source)
            self.problems += [effect] * (len(self.unreadable.sources) - len(self.problems))
            return
        self.compared += 1
        if effect:
            self.flipped += bool(effect.causes)
            for cause in effect.causes:
                self.groups.setdefault(cause, Listing(self._limit)).add(source)
            for name in effect.orphaned:
                self.orphaned.setdefault(name, Listing(self._limit)).add(source)

    def ranked(self) -> list[tuple[Cause, Listing]]:
        """Contexts that are newly let through come first, as the gravest; then the largest groups."""
        return sorted(self.groups.items(), key=lambda pair: (pair[0].after != "ready", -pair[1].count, pair[0]))


class Judge:
    """Judges a context by both banks. It can be pickled, so workers can run it."""

    def __init__(self, old: Bank, new: Bank, renames: Mapping[str, str], today: date | None = None) -> None:
        self.old, self.new, self.renames, self.today = old, new, dict(renames), today
        self.gates_differ = meaning(old.model.rules.gate) != meaning(new.model.rules.gate)
        after = slots(new)
        self.moved = {
            name
            for name, slot in slots(old).items()
            if (twin := after.get(renames.get(name, name))) and not slot.spellings <= twin.spellings
        }

    def __reduce__(self) -> tuple[Any, ...]:
        return Judge, (self.old, self.new, self.renames, self.today)

    def __call__(self, context: dict[str, Any]) -> Effect | None:
        today = day_of(context, self.today)
        old, new = (_evaluated(bank, context, today) for bank in (self.old, self.new))
        if isinstance(old, Report) and isinstance(new, Report):
            causes, orphaned = tuple(self._causes(old, new)), self._orphaned(old, new) if self.moved else ()
            return Effect(causes, orphaned) if causes or orphaned else None
        if isinstance(old, Refused) and isinstance(new, Refused):
            raise new
        error = next(each for each in (old, new) if isinstance(each, Refused))
        return Effect((Cause(_verdict(old), _verdict(new), "error", "error", error.code),), ())

    def _causes(self, old: Report, new: Report) -> Iterator[Cause]:
        before, after = _verdict(old), _verdict(new)
        if before != after:
            was, now = _blockers(old, self.renames), _blockers(new, {})
            worse = _VERDICTS.index(after) > _VERDICTS.index(before)
            event, keys = ("appeared", now - was) if worse else ("vanished", was - now)
            fatal = {key for key in keys if key[0]} if "stop" in (before, after) else set()
            causes = sorted({Cause(before, after, event, *key[1:]) for key in fatal or keys})
            yield from causes or [Cause(before, after, "row", "stop", new.step.row.id)]
        elif self.gates_differ and not (old.facts["findings.error"] or new.facts["findings.error"]):
            (before, _), (after, row) = _decision(old), _decision(new)
            yield from [Cause(before, after, "row", "gate", row)] * (before != after)

    def _orphaned(self, old: Report, new: Report) -> tuple[str, ...]:
        held = {each.question.id for each in old.assessment.items if each.status == "answered"} & self.moved
        found = {each.question.id for each in new.assessment.items if any(type(c) is not Blank for c in each.cells)}
        return tuple(sorted({self.renames.get(name, name) for name in held} - found))


def _evaluated(bank: Bank, context: dict[str, Any], today: date) -> Report | Refused:
    try:
        return bank.evaluate(context, today=today)
    except Refused as error:
        return error


def _verdict(report: Report | Refused) -> str:
    if isinstance(report, Refused):
        return "error"
    return "ready" if report.can_generate else "stop" if report.step.kind == "stop" else "ask"


def _decision(report: Report) -> tuple[str, str]:
    try:
        row = report.assessment.plan.gate.first_row(report.facts)
    except Undecidable as error:
        return "error", error.code
    return row.then["decision"], row.id


def _blockers(report: Report, renames: Mapping[str, str]) -> set[tuple[bool, str, str]]:
    """Each finding that blocks, whatever its row: whether it stops the interview, its ground, and what it is about."""
    found = set()
    for each in report.found:
        if each.severity != "warning":
            name = each.item.question.id if each.item else getattr(each.cause, "name", "")
            about = ("constraint", each.constraint.id) if each.constraint else (each.ground, renames.get(name, name))
            found.add((each.severity == "fatal" or each.ground == "error", *about))
    return found


def find_flips(
    old: Bank,
    new: Bank,
    difference: Difference,
    inputs: Inputs,
    *,
    today: date | None = None,
    workers: int | None = None,
    limit: int | None = None,
) -> Impact:
    """Judge every context by both banks. With a `limit` on the sources kept for each cause, memory stays flat."""
    impact = Impact(limit)
    with closing(map_contexts(Judge(old, new, difference.renames, today), inputs, workers)) as effects:
        for source, effect in effects:
            impact.add(source, effect)
    impact.changes = {cause: _behind(cause, (old, new), difference) for cause in impact.groups}
    return impact


def _behind(cause: Cause, banks: Iterable[Bank], difference: Difference) -> list[Change]:
    """The changes to what a cause is about or reads, through any number of steps; else those to the policy."""
    changes = [change for change in difference.changes if not change.wording]
    is_constraint = cause.ground == "constraint"
    names = set[str]().union(*(_read_by(bank, cause) for bank in banks))
    own = [
        change
        for change in changes
        if (is_constraint and (change.kind, change.id) == ("constraint", cause.name))
        or (change.kind in ("question", "input", "constant", "derived") and change.id in names)
    ]
    return own or [change for change in changes if change.kind in _POLICY]


def _read_by(bank: Bank, cause: Cause) -> set[str]:
    plan, model = bank.plan, bank.model
    todo = [] if cause.event == "row" or cause.ground == "constraint" else [cause.name]
    for each in model.constraints:
        if each.id == cause.name and cause.ground in ("constraint", "error"):
            todo += [*each.test.reads, *(each.when.reads if each.when else ())]
    seen: set[str] = set()
    while todo:
        name = todo.pop()
        if (name := model.owners.get(name, name)) in seen:
            continue
        seen.add(name)
        conditions = [plan.derived[name].formula] if name in plan.derived else []
        if step := plan.questions.get(name):
            question, group = step.question, plan.groups.get(step.question.group or "")
            todo += question.depends_on
            conditions += filter(None, (question.when, group and group.rows, *(c for c, _ in question.level_rules)))
        todo += [read for condition in conditions for read in condition.reads]
    return seen
