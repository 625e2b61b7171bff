"""What is missing, wrong or contradictory in an assessed context."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from validator.core.assess import Assessment, Failure, Item, Scope, by_rank
from validator.core.model import Blank, Condition, Constraint, Fault, Text
from validator.core.operators import truth


class Finding(NamedTuple):
    """One thing that is wrong. `cause` is what its message is made from, once someone asks for it."""

    ground: str
    severity: str
    reason_code: str | None
    involves: tuple[Item, ...]
    parameter: str | None
    stage: str | None
    source: Text | None = None
    cause: Fault | Failure | Constraint | None = None
    raw: Any = None  # the value as it was given
    scope: Scope | None = None  # where a constraint is broken

    @property
    def item(self) -> Item | None:
        return self.involves[0] if self.involves else None

    @property
    def constraint(self) -> Constraint | None:
        return self.cause if isinstance(self.cause, Constraint) else None


def findings(assessment: Assessment) -> list[Finding]:
    """Errors first, then in asking order."""
    found = list(_of_questions(assessment))
    found += _of_constraints(assessment, {each.item for each in found if each.ground != "stale"})
    found += [Finding("error", "blocking", None, (), each.parameter, None, cause=each) for each in assessment.failures]
    return sorted(found, key=lambda finding: finding.involves[0].rank if finding.involves else -1)


def about(item: Item, ground: str, severity: str, path: str, fault: Fault | None = None, raw: Any = None) -> Finding:
    question = item.question
    code = question.reasons.get(ground)
    return Finding(ground, severity, code, (item,), path, question.stage, question.source, fault, raw)


def _of_questions(assessment: Assessment) -> Iterator[Finding]:
    items = assessment.items
    wanted = {item.stand_in or item for item in items if item.standing.may_block and item.left}
    for item in items:
        if item.status == "inapplicable":
            yield from _stale(item, items)
        elif item.status == "open" and (item.standing.must_block or item in wanted):
            empty = [path for path, cell in zip(item.paths, item.cells, strict=True) if cell.__class__ is Blank]
            yield from (about(item, "missing", "blocking", path) for path in empty)
        elif item.status == "invalid":
            severity = "blocking" if item.standing.blocks_invalid or item in wanted else "warning"
            for path, cell, raw in zip(item.paths, item.cells, item.raws, strict=True):
                if cell.__class__ is Fault:
                    yield about(item, "contradiction" if cell.why == "clash" else "invalid", severity, path, cell, raw)
    for item in assessment.surplus:
        yield from _stale(item, [])


def _stale(item: Item, items: list[Item]) -> Iterator[Finding]:
    """An ignored answer, unless its path is shared with a question that does read it."""
    for path, cell in zip(item.paths, item.cells, strict=True):
        if cell.__class__ is not Blank:
            readers = item.step.shares_path and [each for each in items if path in each.paths]
            if not readers or all(each.status == "inapplicable" for each in readers):
                yield about(item, "stale", "warning", path)
                return


def _of_constraints(assessment: Assessment, faulty: set[Item | None]) -> Iterator[Finding]:
    for step in assessment.plan.constraints:
        constraint = step.constraint
        for scope in assessment.rows[constraint.group]:
            if scope.exists is not True or (
                step.when and truth(assessment.value(step.when, scope, constraint.id)) is not True
            ):
                continue
            if truth(assessment.value(step.test, scope, constraint.id)) is not False:
                continue
            read = _instances(assessment, scope, _reads(constraint.test, constraint.when))
            if any(item in faulty or (item.status == "undecided" and item.standing.may_block) for item in read):
                continue
            involves = _involved(assessment, constraint, scope)
            if not involves and constraint.severity == "blocking":
                assessment.failures.append(Failure("error.constraint", constraint.id, constraint.place))
                continue
            path = involves[0].paths[0] if involves else None
            details = (constraint.stage, constraint.source, constraint)
            yield Finding(
                "contradiction", constraint.severity, constraint.reason, involves, path, *details, scope=scope
            )


def _reads(*conditions: Condition | None) -> list[str]:
    return [name for condition in conditions if condition for name in condition.reads]


def _instances(assessment: Assessment, scope: Scope, names: Iterable[str]) -> list[Item]:
    return [item for name in assessment.plan.questions_behind(names) for item in scope.instances(name)]


def _involved(assessment: Assessment, constraint: Constraint, scope: Scope) -> tuple[Item, ...]:
    """Its `ask`; the questions that it reads, latest first; then those that made it or them apply."""
    plan = assessment.plan

    def rows_of(groups: Iterable[str | None]) -> list[str]:
        return [name for each in groups if each for name in _reads(plan.groups[each].rows, plan.groups[each].when)]

    def causes_of(names: Iterable[str], within: Scope) -> list[Item]:
        """The questions behind these names, and those behind the number of their rows, even if there are none."""
        names = list(names)
        groups = {plan.questions[name].question.group for name in plan.questions_behind(names)}
        return _instances(assessment, within, names + rows_of(groups))

    asked = [item for name in constraint.ask for item in scope.instances(name)]
    read = _instances(assessment, scope, constraint.test.reads)
    todo = asked + causes_of(_reads(constraint.test, constraint.when) + rows_of([constraint.group]), scope)
    causes: set[Item] = set()
    while todo:
        if (item := todo.pop()) not in causes:
            causes.add(item)
            question = item.question
            todo += causes_of([*_reads(question.when), *question.depends_on, *rows_of([question.group])], item.scope)
    ordered = [*asked, *sorted(read, key=by_rank, reverse=True), *sorted(causes, key=by_rank, reverse=True)]
    return tuple(item for item in dict.fromkeys(ordered) if item.status != "inapplicable")
