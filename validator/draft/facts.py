"""The names of a report, and its rows, as a document sees them."""

from collections.abc import Callable
from functools import cache
from typing import Any

from validator.core.report import Report
from validator.core.scope import Item, Scope, first
from validator.core.states import ABSENT, FAILED, UNKNOWN, State


class DraftFacts:
    """To draft is to skip what may be skipped, so an unknown name is absent, unless an answer behind it is owed."""

    def __init__(self, report: Report) -> None:
        self.assessment, plan = report.assessment, report.assessment.plan
        owed = {
            item.question.id
            for item in ([] if report.can_generate else self.assessment.left)
            if item.standing.may_block or item.status == "invalid"
        }

        self._failed = {failure.name for failure in self.assessment.failures if failure.severity == "warning"}

        def is_owed(name: str) -> bool:
            return bool(owed) and (name in plan.groups or not owed.isdisjoint(plan.questions_behind([name])))

        self._is_owed: Callable[[str], bool] = cache(is_owed)

    def value(self, name: str, scope: Scope, way: str | None = None) -> Any:
        """`way` is `previous` for the row before, `earlier` for the sum of those before, or `column` for all rows."""
        counts = name in self.assessment.plan.groups and not way
        value = self._count(name, scope) if counts else scope[(way, name) if way else name]
        if value is UNKNOWN and self._failed and not self._failed.isdisjoint(self.assessment.plan.names_behind([name])):
            return FAILED
        return ABSENT if value is UNKNOWN and not self._is_owed(name) else value

    def __getitem__(self, name: str) -> Any:
        return self.value(name, self.assessment.top)

    def rows(self, group: str, scope: Scope) -> list[Scope]:
        """A group's rows as they are seen from a scope: those in it, or in the nearest one around it that has any."""
        return _rows_in(*self._holders(group, scope)[-1])

    def awaited(self, name: str, scope: Scope) -> Item | None:
        """The first question to ask about a name that is unknown, or that rests on a skipped question."""
        plan = self.assessment.plan
        if name not in plan.groups:
            behind = (item for question in plan.questions_behind([name]) for item in scope.instances(question))
            return scope.blocker(name) or next((item for item in behind if item.status == "skipped"), None)
        return first([each.blocker(group) for holders, group in self._holders(name, scope) for each in holders])

    def _count(self, group: str, scope: Scope) -> Any:
        """A section's own value is the number of its rows; from further out, of all of them."""
        steps = [[each[inner] for each in holders] for holders, inner in self._holders(group, scope)]
        if any(count is UNKNOWN for counts in steps for count in counts):
            return UNKNOWN
        known = [count for count in steps[-1] if type(count) is not State]
        return sum(known) if known or not steps[-1] else ABSENT

    def _holders(self, group: str, scope: Scope) -> list[tuple[list[Scope], str]]:
        """Each group on the way in from a scope, with the scopes that hold its rows."""
        groups = [each.id for each in self.assessment.plan.around(group)]
        while scope.outer is not None and scope.group not in groups[:-1]:
            scope = scope.outer
        outermost, *inner = groups[groups.index(scope.group) + 1 if scope.group else 0 :]
        steps = [([scope], outermost)]
        for each in inner:
            steps.append((_rows_in(*steps[-1]), each))
        return steps


def _rows_in(holders: list[Scope], group: str) -> list[Scope]:
    return [row for holder in holders if type(holder[group]) is not State for row in holder.rows[group]]
