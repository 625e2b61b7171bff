"""One attempt at a bank's claims: the encoding, the search over it, and the wording of what it finds."""

import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple

from validator.bank import Bank
from validator.core.model import Condition, Place
from validator.load.text.problems import Refused
from validator.workbench.prove import terms
from validator.workbench.prove.contexts import Contexts
from validator.workbench.prove.operators import Operators
from validator.workbench.prove.replay import Trial
from validator.workbench.prove.results import PROVED, REFUTED, UNPROVED, Counterexample, Result
from validator.workbench.prove.search import Goal, Search
from validator.workbench.prove.terms import GaveUp, Term, no
from validator.workbench.prove.verdicts import Verdicts
from validator.workbench.prove.world import World
from validator.workbench.why import explain_report

ROWS = (3, 12, 40)  # how many rows of a list are spelt out, in one attempt after another
SECONDS = 60


class Settings(NamedTuple):
    """With `today`, only that day and later ones count."""

    today: date | None
    seconds: float
    deadline: float

    @classmethod
    def of(cls, today: date | None, seconds: float) -> "Settings":
        return cls(today, seconds, time.monotonic() + seconds)


class Claim(NamedTuple):
    """`params` fill the messages `prove.claim.<kind>` and `prove.refuted.<kind>`."""

    kind: str
    subject: str | None = None
    detail: Any = None
    place: Place | None = None
    params: Mapping[str, Any] = {}
    explained: tuple[str, ...] = ()  # the names that `why` speaks of beside the verdict


Task = tuple[Claim, Callable[[Claim], Result]]


class Attempt:
    def __init__(self, banks: Sequence[Bank], settings: Settings, rows: int, more: Iterable[Condition] = ()) -> None:
        self.banks, self.bank, self.say = banks, banks[-1], banks[-1].say
        self.world = World(rows, settings.deadline)
        self.operators = Operators(self.world)
        self.contexts = Contexts(self.operators, [bank.plan for bank in banks], more)
        self.now = settings.today or date.today()
        self.since = settings.today or _first_day(banks, self.now)
        self.world.assume(self.contexts.today.term >= self.since.toordinal())
        if not self.contexts.reads_day:
            self.world.assume(self.contexts.today.term == self.now.toordinal())
        switched = self.bank.model.constraints if len(banks) == 1 else ()
        self.switches = {each.id: terms.new_flag() for each in switched}  # so that a trap can be traced to some
        self.all_verdicts = [Verdicts(bank, self.contexts, self.switches) for bank in banks]
        self.verdicts = self.all_verdicts[-1]
        self.search = Search(self.contexts, self.now, settings.seconds, list(self.switches.values()))
        self.search.finished = self.verdicts.finished
        self.search.wishes += [no(self.verdicts.has(ground)) for ground in ("error", "invalid", "contradiction")]

    def result(self, claim: Claim, result: str, reason: str | None = None, **params: Any) -> Result:
        params = {"name": claim.subject, **claim.params, **params}
        code = {REFUTED: f"prove.refuted.{claim.kind}", UNPROVED: f"prove.doubt.{reason}"}.get(result)
        sentence, message = self.say(f"prove.claim.{claim.kind}", **params), code and self.say(code, **params)
        return Result(claim.kind, sentence, result, claim.subject, claim.detail, claim.place, message, reason)

    def sometimes(self, claim: Claim, goal: Goal) -> Task:
        """The claim is that some context meets the goal."""

        def settle(claim: Claim) -> Result:
            answer = self.search.find(goal)
            return self.result(claim, PROVED if answer.trial else UNPROVED if answer.doubt else REFUTED, answer.doubt)

        return claim, settle

    def never(self, claim: Claim, goal: Goal, about: Callable[[Trial], dict[str, Any]] | None = None) -> Task:
        """The claim is that no context does. `about` gives more parameters for the message on one that does."""

        def settle(claim: Claim) -> Result:
            answer = self.search.find(goal)
            if answer.trial is None:
                return self.result(claim, UNPROVED if answer.doubt else PROVED, answer.doubt)
            trial = self.search.small(goal, answer.trial)
            refuted = self.result(claim, REFUTED, **(about(trial) if about else {}))
            return refuted._replace(counterexample=self.shown(trial, claim.explained))

        return claim, settle

    def shown(self, trial: Trial, names: Sequence[str] = ()) -> Counterexample:
        """A context as `askrules next` takes it, with each bank's own account of it."""
        context, today, choice = trial.situation
        explained = []
        for report in filter(None, (trial.on(bank).report for bank in self.banks)):
            for name in (*names, None):
                with suppress(Refused):
                    explained.append(explain_report(report, name))
        dated = {"$today": today.isoformat()} if self.contexts.reads_day else {}
        return Counterexample(context | dated, choice, tuple(explained))

    @property
    def from_now_on(self) -> Term:
        return self.contexts.today.term >= self.now.toordinal()


def _first_day(banks: Sequence[Bank], now: date) -> date:
    """The day from which every dated constant has a value. If that is yet to come, today shows the gap."""
    starts = [each.dated[0][0] for bank in banks for each in bank.model.constants if each.dated]
    return min(now, max(starts, default=date.min))


def settle_all(
    banks: Sequence[Bank],
    settings: Settings,
    tasks: Callable[[Attempt], Iterable[Task]],
    more: Sequence[Condition] = (),
) -> list[Result]:
    """Settle each claim. One that needs more rows than were spelt out is tried again with more."""
    results: dict[Any, Result] = {}
    for rows in ROWS:
        try:
            listed = list(tasks(Attempt(banks, settings, rows, more)))
        except GaveUp:
            break
        for claim, settle in listed:
            key = claim.kind, claim.subject, repr(claim.detail), claim.place
            if key not in results:
                results[key] = settle(claim)
            elif results[key].reason == "rows" and (again := settle(claim)).reason != "time":
                results[key] = again
        if all(each.reason != "rows" for each in results.values()):
            break
    say = banks[-1].say
    late = Result("all", say("prove.claim.all"), UNPROVED, message=say("prove.doubt.time"), reason="time")
    return list(results.values()) or [late]
