"""The order in which a bank is evaluated: each question, derived value and list after all that it reads."""

from validator.core.logic import walk
from validator.core.model import Condition, Derived, Group, Place, Question
from validator.load.bank.names import Registry, in_order


def evaluation_order(
    questions: tuple[Question, ...],
    derived: tuple[Derived, ...],
    groups: tuple[Group, ...],
    names: Registry,
    place: Place,
) -> tuple[str, ...]:
    conditions: dict[str, list[Condition | None]] = {
        each.id: [each.when, *(when for when, _ in each.level_rules), *(when for _, when in each.option_whens)]
        for each in questions
    }
    conditions |= {each.id: [each.formula] for each in derived}
    conditions |= {group.id: [group.rows, group.when] for group in groups}
    within = names.groups | {group.id: group.parent for group in groups}
    needs = {
        name: [names.owners.get(read, read) for each in listed if each for read in _needs(each, name)]
        + [within.get(name) or ""]
        for name, listed in conditions.items()
    }
    places = {name: next((each.place for each in listed if each), place) for name, listed in conditions.items()}
    for question in questions:
        needs[question.id] += question.depends_on
        if question.depends_on and not any(conditions[question.id]):
            places[question.id] = question.place._replace(path=(*question.place.path, "dependsOn"))
    if any(problem.code == "bank.cycle" for problem in names.problems):
        return ()
    return _as_written(in_order(needs, places, names.problems), needs, questions)


def _as_written(order: list[str], needs: dict[str, list[str]], questions: tuple[Question, ...]) -> tuple[str, ...]:
    """Each question in its place in the bank, unless it needs a later one. Results then seldom have to be sorted."""
    latest = {question.id: at for at, question in enumerate(questions)}
    for name in order:
        latest[name] = max(latest.get(other, 0) for other in (name, *needs[name]))
    return tuple(sorted(order, key=latest.__getitem__))


def _needs(condition: Condition, name: str) -> list[str]:
    """What has to be worked out before `name`. Rows are taken in order, so it may read itself in the row before."""
    nodes = list(walk(condition.node)) if name in condition.reads else []
    mentions = sum(node.op == "var" and node.value == name for node in nodes)
    before = sum(node.op == "previous" and node.args[0].value == name for node in nodes)
    return [read for read in condition.reads if read != name or mentions > before]
