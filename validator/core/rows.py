"""The one pass over a context: it makes the rows of each list, and has every question assessed in each of its rows."""

from datetime import date
from typing import Any

from validator.core.answers import RawValues, find, listed, within_limit
from validator.core.assess import Assessment, Failure, constant_value
from validator.core.model import MAX_INSTANCES, Undecidable
from validator.core.plan import DerivedStep, GroupStep, Plan, QuestionStep
from validator.core.scope import Item, Scope, earlier, in_order
from validator.core.states import UNKNOWN, Fault, State, truth
from validator.core.status import row_count, rows_state


def run_pass(plan: Plan, context: dict[str, Any], today: date, refused: dict[str, Fault] | None) -> Assessment:
    """Assess a whole context. `refused` has the faults that `contextSchema` found, by path."""
    top = Scope(plan, plan.top, find(plan.top.tree, context), None, None, 0)
    assessment = Assessment(plan, context, today, top, listed(context, "$skipped"), refused)
    top.put("today", today)
    for constant in plan.model.constants:
        top.put(constant.id, constant_value(constant, today))
    assessment.read_inputs()
    _run(assessment, plan.steps)
    return assessment


def next_row(assessment: Assessment, step: GroupStep, outer: Scope) -> Scope:
    """The row that a list would have next. It is assessed apart, so that its questions count in no total."""
    plan, scope = assessment.plan, _new_row(assessment, step, outer, len(outer.rows[step.group.id]), False)
    apart = Assessment(plan, assessment.context, assessment.today, assessment.top, [], None)
    apart.rows = {step.group.id: [scope]}
    _run(apart, [inner for inner in plan.steps if isinstance(inner, GroupStep) or inner.group is not None])
    return scope


def _run(assessment: Assessment, steps: list[QuestionStep | DerivedStep | GroupStep]) -> None:
    for step in steps:
        if isinstance(step, QuestionStep) and step.group is None:
            assessment.assess_question(step, assessment.top)
        elif isinstance(step, GroupStep):
            _make_rows(assessment, step)
        elif isinstance(step, DerivedStep):
            for scope in assessment.rows.get(step.group, []):
                assessment.derive(step, scope)
        else:
            for scope in assessment.rows.get(step.group, []):
                assessment.assess_question(step, scope)
            for scope in assessment.surplus_rows.get(step.group, []):
                assessment.read_cells(step, scope, 0)
                assessment.surplus.append(Item(step, scope, "inapplicable", step.standing))
    assessment.left = in_order(assessment.left)


def _make_rows(assessment: Assessment, step: GroupStep) -> None:
    """Make a scope for each row of a list: once at the top, or in every row of the list around it."""
    group = step.group
    rows, surplus = assessment.rows.setdefault(group.id, []), assessment.surplus_rows.setdefault(group.id, [])
    for outer in assessment.rows.get(group.parent, []):
        given = outer.found.lists.get(step.list_path)
        count = _count_rows(assessment, step, outer, given)
        size = row_count(count, group.min_rows)
        outer.rows[group.id] = [_new_row(assessment, step, outer, row, count is UNKNOWN) for row in range(size)]
        rows += outer.rows[group.id]
        for level, in_one_row in enumerate(step.layout.totals):
            assessment.totals[level] += in_one_row * size
        if given and count is not UNKNOWN and step.rows is not None and any(row >= size for row in given):
            surplus += [_new_row(assessment, step, outer, row, False) for row in sorted(given) if row >= size]
    for outer in assessment.surplus_rows.get(group.parent, []):
        numbers = sorted(outer.found.lists.get(step.list_path, {}))
        surplus += [_new_row(assessment, step, outer, row, False) for row in numbers]


def _count_rows(assessment: Assessment, step: GroupStep, outer: Scope, given: dict[int, RawValues] | None) -> Any:
    """How many rows the bank's `rows` asks for, else how many the context has; or a state. Sets the group's name."""
    group = step.group
    applies = True if step.when is None else truth(assessment.value(step.when, outer, group.path))
    if step.rows is None:
        count: Any = 1 if given is None else max(given, default=-1) + 1
    else:
        count = assessment.value(step.rows, outer, group.path)
        if type(count) is not State and (count < 0 or count.denominator != 1):
            assessment.failures.append(Failure("error.rows", group.path, step.rows.condition.place))
            count = UNKNOWN
        elif type(count) is not State:
            within_limit(int(count) - 1, group.path)
    waits: list[Any] = []
    if count is UNKNOWN or applies is UNKNOWN:
        waits = [
            key for test in (step.rows, step.when) if test and test.value(outer) is UNKNOWN for key in test.waits(outer)
        ]
    outer.put(group.id, rows_state(applies, count), earlier(outer.first_blocker(waits), outer.awaited))
    return count


def _new_row(assessment: Assessment, step: GroupStep, outer: Scope, row: int, unsure: bool) -> Scope:
    assessment.in_rows += max(step.layout.questions, 1)
    if assessment.in_rows > MAX_INSTANCES:
        raise Undecidable("limit.instances", {"limit": MAX_INSTANCES})
    found = outer.found.row(step.list_path, row, step.layout.tree.size)
    scope = Scope(assessment.plan, step.layout, found, outer, step.group.id, row)
    scope.put("row", row + 1)
    if unsure or outer.exists is UNKNOWN:
        scope.exists, scope.awaited = UNKNOWN, outer.blocker(step.group.id)
    return scope
