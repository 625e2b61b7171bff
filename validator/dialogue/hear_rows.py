"""The lists that a question lies in, as a talk names them and extends them."""

from validator.core.report import Report
from validator.core.scope import Item, Scope
from validator.core.values import pick
from validator.core.words import fill
from validator.dialogue.rows import RowList


def list_title(rows: RowList, locale: str) -> str:
    """What a list is called: by its section's title, else by its path."""
    questions = rows.outer.plan.model.questions
    title = next((each.section for each in questions if each.group == rows.group.id and each.section), None)
    return fill(pick(title, locale), lambda _: "").strip(" №#") if title else rows.group.path


def lists_around(item: Item) -> list[tuple[RowList, Scope]]:
    """The lists that a question lies in, from the innermost out, each with its row."""
    scope, found = item.scope, []
    while scope.outer is not None and scope.group is not None:
        group = scope.plan.groups[scope.group]
        found.append((RowList(scope.outer.prefix + group.path, group, scope.outer), scope))
        scope = scope.outer
    return found


def finished_lists(report: Report, item: Item) -> list[RowList]:
    """The lists that the person extends, whose last row an answer to this question has just completed."""
    finished = []
    for rows, row in lists_around(item):
        pending = [each for each in row.all_items() if each.left and each.standing.may_block]
        pending += [each for each in report.step.items if each.scope is row and not report.meta_question]
        if pending or row is not rows.rows[-1]:
            break
        finished += [rows] if rows.can_grow and rows.group.rows is None else []
    return finished
