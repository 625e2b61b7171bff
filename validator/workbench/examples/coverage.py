"""Counts which conditions, constraints and table rows the examples have seen true, and which false."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from validator.bank import Bank
from validator.core.logic import Evaluate
from validator.core.model import Condition, Model, Node
from validator.core.operators import truth
from validator.core.report import Report
from validator.load.conditions.syntax import to_short
from validator.load.text.files import data_path
from validator.workbench.why.explanation import cite, cited


class Point(NamedTuple):
    """A condition that can go both ways. `seen` fills up as the examples run."""

    kind: str  # `when`, `level`, `applies`, `assert`, or the kind of a table
    name: str
    condition: Condition
    seen: set[bool]

    @property
    def built_in(self) -> bool:
        """A row of the default policy is not the bank's author's to cover."""
        return self.condition.place.source.file.startswith(data_path("rules", ""))

    @property
    def covered(self) -> bool:
        return len(self.seen) == 2

    def to_dict(self) -> dict[str, Any]:
        return {
            "kind": self.kind,
            "name": self.name,
            "condition": to_short(self.condition.node),
            **cited(cite(self.condition.place)),
            "builtIn": self.built_in,
            "seenTrue": True in self.seen,
            "seenFalse": False in self.seen,
        }


def _conditions(model: Model) -> Iterator[tuple[str, str, Condition | None]]:
    for question in model.questions:
        yield "when", question.id, question.when
        yield from (("level", question.id, when) for when, _ in question.level_rules)
    for constraint in model.constraints:
        yield "applies", constraint.id, constraint.when
        yield "assert", constraint.id, constraint.test
    rules = model.rules
    for table in (rules.readiness, rules.stop, rules.gate, rules.escalation):
        yield from ((table.kind, row.id, row.when) for row in table.rows)


class Coverage:
    """`bank` is the same bank with a listener in it: whatever it evaluates is counted."""

    def __init__(self, model: Model) -> None:
        self._points: dict[int, Point] = {}  # by its node: a section's `when` is one condition for all its questions
        for kind, name, condition in _conditions(model):
            if condition:
                self._points.setdefault(id(condition.node), Point(kind, name, condition, set()))
        self.bank = Bank(model, self._listen)

    def _listen(self, node: Node, evaluate: Evaluate) -> Evaluate:
        if (point := self._points.get(id(node))) is None:
            return evaluate
        counted = (True,) if point.kind == "assert" else (True, False)

        def counting(names: Any) -> Any:
            value = evaluate(names)
            if (seen := truth(value)) in counted:
                point.seen.add(bool(seen))
            return value

        return counting

    def note(self, report: Report) -> None:
        """An `assert` counts as false only when its constraint is reported broken, not while it waits."""
        for finding in report.found:
            if finding.constraint:
                self._points[id(finding.constraint.test.node)].seen.add(False)

    @property
    def points(self) -> list[Point]:
        return list(self._points.values())

    @property
    def counts(self) -> tuple[int, int]:
        """How many of the author's own conditions are covered, and how many there are."""
        own = [point for point in self._points.values() if not point.built_in]
        return sum(point.covered for point in own), len(own)

    def to_dict(self) -> dict[str, Any]:
        covered, total = self.counts
        conditions = [point.to_dict() for point in self._points.values()]
        return {"bank": self.bank.id, "covered": covered, "total": total, "conditions": conditions}
