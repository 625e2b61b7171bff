"""What is missing, wrong or contradictory in an assessed context."""

from typing import Any

from validator.core.assess import Assessment, Failure
from validator.core.involved import involved, reads_of
from validator.core.model import Constraint, Text
from validator.core.plan import ConstraintStep, GroupStep
from validator.core.scope import Item, Scope
from validator.core.states import Blank, Fault, truth
from validator.core.status import finding_of, holds_back


class Finding:
    """One thing that is wrong. `cause` is what its message is made from, once someone asks for it."""

    def __init__(self, ground: str, severity: str, involves: list[Item], parameter: str | None, cause: Any) -> None:
        self.ground, self.severity, self.involves, self.parameter = ground, severity, involves, parameter
        self.cause: Fault | Failure | Constraint | None = cause
        self.reason_code: str | None = None
        self.stage: str | None = None
        self.source: Text | None = None
        self.raw: Any = None  # the value as it was given
        self.scope: Scope | None = None  # where a constraint is broken

    @property
    def item(self) -> Item | None:
        return self.involves[0] if self.involves else None

    @property
    def constraint(self) -> Constraint | None:
        return self.cause if isinstance(self.cause, Constraint) else None


def findings(assessment: Assessment) -> list[Finding]:
    """All findings: errors first, then the others in the asking order of their questions."""
    found = _of_questions(assessment)
    faulty = {finding.involves[0] for finding in found} if assessment.plan.constraints else set()
    for group in assessment.plan.lists.values():
        found += _of_rows(assessment, group)
    if assessment.ignored or assessment.surplus:
        found += _stale(assessment)
    for step in assessment.plan.constraints:
        for scope in assessment.rows[step.constraint.group]:
            if _is_broken(assessment, step, scope, faulty):
                found += _of_constraint(assessment, step, scope)
    found += [Finding("error", failure.severity, [], failure.parameter, failure) for failure in assessment.failures]
    is_in_order = all(_place(found[at - 1]) <= _place(found[at]) for at in range(1, len(found)))
    return found if is_in_order else sorted(found, key=_place)


def _place(finding: Finding) -> int:
    return finding.involves[0].rank if finding.involves else -1


def _about(item: Item, ground: str, severity: str, path: str, fault: Fault | None = None, raw: Any = None) -> Finding:
    question, made = item.question, Finding(ground, severity, [item], path, fault)
    made.reason_code, made.stage, made.source = question.reasons.get(ground), question.stage, question.source
    made.raw = raw
    return made


def _of_questions(assessment: Assessment) -> list[Finding]:
    for item in assessment.left:
        if item.standing.may_block:
            (item.stand_in or item).wanted = True
    found = []
    for item in assessment.left:
        for at in range(item.step.size):
            cell = item.scope.cells[item.step.cell + at]
            made = finding_of(item.status, item.standing, item.wanted, cell)
            if made is not None:
                fault = cell if type(cell) is Fault else None
                found.append(_about(item, made[0], made[1], item.path(at), fault, item.raws[at] if fault else None))
    return found


def _of_rows(assessment: Assessment, step: GroupStep) -> list[Finding]:
    """A finding for each list that is longer than `maxRows`. It is about the first question of the extra rows."""
    most, found = step.group.max_rows, []
    for outer in assessment.rows[step.group.parent] if most is not None else []:
        if most is not None and len(outer.rows[step.group.id]) > most:
            rows = outer.rows[step.group.id]
            items = [item for row in rows[most:] + rows[:most] for item in row.all_items()]
            item = next((item for item in items if item.status != "inapplicable"), None)
            if item is not None:
                found.append(_about(item, "invalid", "blocking", item.paths[0], Fault("rows", (most,))))
    return found


def _stale(assessment: Assessment) -> list[Finding]:
    """A warning for each answer to a question that does not apply, unless one that does apply reads the same path."""
    sharing = assessment.items if any(item.step.shares_path for item in assessment.ignored) else []
    read = {path for item in sharing if item.status != "inapplicable" for path in item.paths}
    found = []
    for item in assessment.ignored + assessment.surplus:
        held = [path for path, cell in zip(item.paths, item.cells, strict=True) if type(cell) is not Blank]
        found += [_about(item, "stale", "warning", path) for path in held if path not in read][:1]
    return found


def _is_broken(assessment: Assessment, step: ConstraintStep, scope: Scope, faulty: set[Item]) -> bool:
    constraint = step.constraint
    if scope.exists is not True:
        return False
    if step.when is not None and truth(assessment.value(step.when, scope, constraint.id)) is not True:
        return False
    if truth(assessment.value(step.test, scope, constraint.id)) is not False:
        return False
    return not any(
        holds_back(item.status, item.standing, item in faulty, name in step.defaulted)
        for name in assessment.plan.questions_behind(reads_of(constraint.test, constraint.when))
        for item in scope.instances(name)
    )


def _of_constraint(assessment: Assessment, step: ConstraintStep, scope: Scope) -> list[Finding]:
    constraint, involves = step.constraint, involved(assessment, step, scope)
    if not involves and constraint.severity == "blocking":
        assessment.failures.append(Failure("error.constraint", constraint.id, constraint.place))
        return []
    path = involves[0].paths[0] if involves else None
    made = Finding("contradiction", constraint.severity, involves, path, constraint)
    made.reason_code, made.stage, made.source = constraint.reason, constraint.stage, constraint.source
    made.scope = scope
    return [made]
