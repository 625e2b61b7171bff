"""The names of a report, and its rows, as a document sees them."""

from collections.abc import Callable
from functools import cache
from typing import Any

from validator.core.operators import ABSENT, UNKNOWN, State
from validator.core.report import Report
from validator.core.scope import Scope


class Facts:
    """To draft is to skip what may be skipped, so an unknown name is absent, unless an answer behind it is owed."""

    def __init__(self, report: Report) -> None:
        self.assessment, plan = report.assessment, report.assessment.plan
        owed = {
            item.question.id
            for item in ([] if report.can_generate else self.assessment.left)
            if item.standing.may_block or item.status == "invalid"
        }

        def is_owed(name: str) -> bool:
            return bool(owed) and (name in plan.groups or not owed.isdisjoint(plan.questions_behind([name])))

        self._is_owed: Callable[[str], bool] = cache(is_owed)

    def value(self, name: str, scope: Scope, previous: bool = False) -> Any:
        value = scope[("previous", name) if previous else name]
        return ABSENT if value is UNKNOWN and not self._is_owed(name) else value

    def __getitem__(self, name: str) -> Any:
        return self.value(name, self.assessment.top)

    def rows(self, group: str, scope: Scope) -> list[Scope]:
        """A group's rows as they are seen from a scope: those in it, or in the nearest one around it that has any."""
        groups = [each.id for each in self.assessment.plan.around(group)]
        while scope.outer is not None and scope.group not in groups[:-1]:
            scope = scope.outer
        found = [scope]
        for each in groups[groups.index(scope.group) + 1 if scope.group else 0 :]:
            found = [row for outer in found if type(outer[each]) is not State for row in outer.rows[each]]
        return found
