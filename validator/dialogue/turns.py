"""The situation in which a message arrives: whose turn it is, and which questions the message may answer."""

from collections.abc import Collection
from datetime import date
from functools import cached_property
from typing import Any, NamedTuple

from validator.core.answers import canonical, listed
from validator.core.assess import Assessment
from validator.core.conform import assess
from validator.core.decide import step_after
from validator.core.findings import Finding
from validator.core.model import Constraint
from validator.core.report import Report
from validator.core.scope import Item, Scope, names_of
from validator.core.states import Blank, Fault
from validator.dialogue.edit import PROPOSAL, Context
from validator.dialogue.reading.subject import Subject
from validator.dialogue.rows import lists_around
from validator.values.phrases import phrases_of

# The keys under which a context keeps the state of its talk.
ASKED = "$asked"  # what the last reply asked
BACK = "$back"  # the same, if that has an answer already
ANSWERED = "$answered"  # the answers in their order, for going back
LATER = "$later"  # the questions that were put off
CHOICE = "$choice"
REPEAT = "$repeat"  # a message that is taken as it stands if it comes again
LISTED = "$listed"  # the key answers were listed with the offer
NEEDED = "$needed"  # the word form that the last reply asked for
TALK_KEYS = (NEEDED, ASKED, BACK, ANSWERED, LATER, CHOICE, REPEAT, LISTED, PROPOSAL)


class Target(NamedTuple):
    """One path of a question."""

    item: Item
    at: int = 0

    @property
    def path(self) -> str:
        return self.item.paths[self.at]

    @property
    def name(self) -> str:
        return self.path if len(self.item.paths) > 1 else self.item.id

    @property
    def cell(self) -> Any:
        """Its value as read, a `Blank` or a `Fault`."""
        return self.item.cells[self.at]

    @property
    def is_filled(self) -> bool:
        return self.item.waived or type(self.cell) not in (Blank, Fault)


def first_gap(item: Item) -> Target:
    targets = [Target(item, at) for at in range(len(item.paths))]
    return next((target for target in targets if not target.is_filled), targets[0])


def target_named(report: Report, name: Any) -> Target | None:
    """The target that a question's id or one of its paths names, or None."""
    if not isinstance(name, str):
        return None
    items = [*report.step.items, *report.assessment.items]
    found = next((item for item in items if item.id == name), None)
    found = found or next((item for item in items if canonical(name) in map(canonical, names_of(item))), None)
    paths = list(map(canonical, found.paths)) if found else []
    return found and (Target(found, paths.index(canonical(name))) if canonical(name) in paths else first_gap(found))


class Situation:
    """A judged context, as one person may see it. `only` has the ids of their questions, if not all are theirs."""

    def __init__(self, report: Report, only: Collection[str] | None = None) -> None:
        self.report, self.only = report, only
        self.plan, self.context = report.assessment.plan, report.assessment.context
        self.today: date = report.assessment.today
        self.phrases = phrases_of(self.plan.model.rules)
        self._subjects: dict[Item, Subject] = {}

    def after(self, context: Context) -> "Situation":
        """The same person's view of another context."""
        return self.judged(assess(self.plan, context, self.today))

    def judged(self, assessment: Assessment) -> "Situation":
        return Situation(Report(step_after(assessment, None), self.report.locale, self.report.identity), self.only)

    def allows(self, item: Item) -> bool:
        return self.only is None or item.question.id in self.only

    @cached_property
    def items(self) -> list[Item]:
        return list(filter(self.allows, self.report.assessment.items))

    def named(self, name: Any) -> Target | None:
        target = target_named(self.report, name)
        return target if target and self.allows(target.item) else None

    def subject(self, item: Item) -> Subject:
        if item not in self._subjects:
            self._subjects[item] = Subject(item, self.report.locale)
        return self._subjects[item]

    def within_reach(self, target: Target | None, named: Collection[Scope] = ()) -> list[Subject]:
        """The questions that a message may answer beside the one asked: those in no row, or in the same rows.

        A row that the message has `named` takes the place of the row of its list that is being asked about.
        """
        own = [row for _, row in (lists_around(target.item) if target else ())]
        scopes = [self.report.assessment.top, *{row.group: row for row in (*own, *named)}.values()]
        items = [item for item in self.items if item.scope in scopes and len(item.paths) == 1]
        return list(map(self.subject, items))

    @cached_property
    def given(self) -> list[Item]:
        """The questions that have been dealt with, the latest last."""
        order = {name: at for at, name in enumerate(listed(self.context, ANSWERED))}
        items = [item for item in self.items if item.status in ("answered", "skipped", "invalid")]
        return sorted(items, key=lambda item: order.get(item.id, -1))

    @cached_property
    def warnings(self) -> list[Finding]:
        """The warnings about answers that this person may see."""
        found = [found for found in self.report.found if found.severity == "warning" and found.ground != "stale"]
        return [warning for warning in found if all(map(self.allows, warning.involves))]

    def broken_by(self, ids: Collection[str]) -> list[str]:
        """The messages of the blocking constraints that these questions help to break, if this person may see them."""
        return [
            self.report.words.finding(found)
            for found in self.report.found
            if type(found.cause) is Constraint and found.severity != "warning"
            if any(item.id in ids for item in found.involves) and all(map(self.allows, found.involves))
        ]

    def is_wanted(self, item: Item) -> bool:
        """Whether a question lacks a valid answer, or a contradiction disputes the one that it has."""
        return item.left or self._is_disputed(item)

    def _is_disputed(self, item: Item) -> bool:
        return any(item in found.involves for found in self.report.found if found.severity == "blocking")

    def _is_a_way_out(self, item: Item) -> bool:
        """Whether a question may stay open, and is asked only since an answer to it might end a contradiction."""
        return item.status == "open" and not item.standing.may_block and self._is_disputed(item)

    @cached_property
    def to_ask(self) -> list[Item]:
        """The questions of the next step; none at the offer. With `only`, all of that person's that are wanted."""
        step = self.report.step
        if self.only is None:
            return [] if step.offered else sorted(step.items, key=self._is_a_way_out)
        later = listed(self.context, LATER)
        own = [item for item in self.items if item.status != "undecided" and self.is_wanted(item)]
        own = [item for item in own if item.standing.level < max(len(self.plan.levels) - 1, 1) or item.status != "open"]
        return sorted(own, key=lambda item: (later.index(item.id) if item.id in later else -1, item.standing.level))

    @cached_property
    def turn(self) -> Target | None:
        """What the last reply asked, while that still stands; else the first question to ask."""
        if (back := self.named(self.context.get(BACK))) and back.item.status != "inapplicable":
            return back
        if (asked := self.named(self.context.get(ASKED))) and self.is_wanted(asked.item):
            return asked
        return first_gap(self.to_ask[0]) if self.to_ask else None
