"""Which questions a broken constraint involves: those whose answers can mend it."""

from collections.abc import Iterable
from typing import Any

from validator.core.assess import Assessment
from validator.core.logic import Test, compile_test, walk
from validator.core.model import MAX_ROWS, Condition, Constraint, Node, Question
from validator.core.operators import COMPARISONS, OPERATORS
from validator.core.plan import ConstraintStep, Plan
from validator.core.rows import next_row
from validator.core.scope import Item, Scope, by_rank
from validator.core.states import State, apply, truth
from validator.core.values import once


def reads_of(*conditions: Condition | None) -> list[str]:
    return [name for condition in conditions if condition for name in condition.reads]


def involved(assessment: Assessment, step: ConstraintStep, scope: Scope) -> list[Item]:
    """The items to ask again: the constraint's `ask`, those it reads (latest first), then those that make them apply.

    If a list is too short, its next row comes first, in place of the rows that it has.
    """
    plan, constraint = assessment.plan, step.constraint
    short = plan.questions_behind(_too_short(plan, step.test, scope, True)) if constraint.severity != "fatal" else []
    further = [item for name in short for item in _in_next_row(assessment, scope, name)][:1]
    assessment.next_rows += further
    asked = [item for name in constraint.ask for item in scope.instances(name)]
    read = _instances(plan, scope, constraint.test.reads) + _in_rows_before(plan, scope, constraint.test.node)
    todo, causes = asked + _instances(plan, scope, causes_of(plan, constraint)), set[Item]()
    while todo:
        item = todo.pop()
        if item not in causes:
            causes.add(item)
            todo += _instances(plan, item.scope, causes_of(plan, item.question))
    ordered = asked + sorted(read, key=by_rank, reverse=True) + sorted(causes, key=by_rank, reverse=True)
    kept = [item for item in once(ordered) if item.status != "inapplicable"]
    return further + [item for item in kept if not further or item.step.group != further[0].step.group]


def _instances(plan: Plan, scope: Scope, names: Iterable[str]) -> list[Item]:
    return [item for name in plan.questions_behind(names) for item in scope.instances(name)]


def _in_rows_before(plan: Plan, scope: Scope, node: Node) -> list[Item]:
    names = [inner.args[0].value for inner in walk(node) if inner.op == "previous"]
    rows = [(name, scope.before(name)) for name in names]
    return [item for name, row in rows if row is not None for item in _instances(plan, row, [name])]


def _rows_of(plan: Plan, group: str | None) -> list[str]:
    """The names that say whether there are such rows, and how many."""
    return [name for outer in plan.around(group) for name in reads_of(outer.rows, outer.when)]


def causes_of(plan: Plan, owner: Question | Constraint) -> list[str]:
    """The names that decide whether a question or a constraint applies or holds, and how many rows those names have."""
    names = reads_of(owner.when) + _rows_of(plan, owner.group)
    names += owner.depends_on if isinstance(owner, Question) else owner.test.reads
    groups = {plan.questions[name].group for name in plan.questions_behind(names)}
    return names + [name for group in groups for name in _rows_of(plan, group)]


def _too_short(plan: Plan, test: Test, scope: Scope, wanted: bool) -> list[str]:
    """The names in lists whose being too short keeps a condition from being as `wanted`, as `x` in `count(x) > 2`."""
    node = test.condition.node
    if not plan.lists or truth(test.value(scope)) is wanted:
        return []
    parts = [_unfolded(plan, part, scope) for part in test.parts()]
    if node.op == "var" and _unfolded(plan, test, scope) is not test:
        return _too_short(plan, _unfolded(plan, test, scope), scope, wanted)
    if node.op in ("and", "or", "!", "!!"):
        return [name for part in parts for name in _too_short(plan, part, scope, wanted != (node.op == "!"))]
    values = [part.value(scope) for part in parts]
    if node.op == "any":
        return _names(node) if wanted and values == [()] else []
    for at, part in enumerate(parts if node.op in COMPARISONS and not any(type(v) is State for v in values) else []):
        for more in (values[1 - at], values[1 - at] + 1) if part.condition.node.op in ("count", "length") else ():
            longer: list[Any] = [more, values[1]] if at == 0 else [values[0], more]
            if more > values[at] and apply(OPERATORS[node.op].op, longer) is wanted:
                return _names(part.condition.node)
    return []


def _unfolded(plan: Plan, test: Test, scope: Scope) -> Test:
    """If the test is only the name of a derived value of this scope, that value's formula; else the test itself."""
    node = test.condition.node
    if node.op != "var" or node.value not in plan.derived or node.value not in scope.layout.slots:
        return test
    return _unfolded(plan, compile_test(plan.derived[node.value].formula, test.compiler), scope)


def _names(node: Node) -> list[str]:
    return [inner.value for inner in walk(node) if inner.op == "var"]


def _in_next_row(assessment: Assessment, scope: Scope, name: str) -> list[Item]:
    """The first item to ask in a new row of this name's list; none if `rows` fixes its length or it is full."""
    if name not in scope.layout.inner:
        outside = name not in scope.layout.slots and scope.outer is not None
        return _in_next_row(assessment, scope.outer, name) if outside and scope.outer is not None else []
    step = assessment.plan.lists[scope.layout.inner[name]]
    rows = scope.rows[step.group.id]
    for row in reversed(rows):
        if further := _in_next_row(assessment, row, name):
            return further
    if step.rows is not None or len(rows) >= (step.group.max_rows or MAX_ROWS):
        return []
    row = next_row(assessment, step, scope)
    return [item.stand_in or item for item in row.instances(name) + row.all_items() if item.left][:1]
