"""Finds the rules with an exception that go unchecked when the exception has no value."""

from collections.abc import Iterator, Mapping

from validator.core.logic import walk
from validator.core.model import Constraint, Node
from validator.load.text.problems import Problem
from validator.tools.workbench.lint.gaps import NameGap, WrittenOut, constraints_of, gaps_of, needed, written_out
from validator.tools.workbench.lint.subject import LintedBank
from validator.tools.workbench.lint.worlds import negated
from validator.tools.workbench.spelling import as_written

_MOST_CHOICES = 6


def absent_exception(bank: LintedBank) -> Iterator[Problem]:
    """A name in an `or` may have no value, and the whole `assert` then goes unchecked.

    Bad:
        kind: bank
        questions:
          - {id: manager, text: "A manager?", requiredLevel: must, valueType: boolean}
          - {id: staff, text: How many report to them, requiredLevel: must, valueType: integer, when: manager}
          - {id: probation, text: Months of probation, requiredLevel: must, valueType: integer}
        constraints:
          - {id: short, assert: probation <= 3 or staff > 10, message: Three months at most}
    Good:
        kind: bank
        questions:
          - {id: manager, text: "A manager?", requiredLevel: must, valueType: boolean}
          - {id: staff, text: How many report to them, requiredLevel: must, valueType: integer, when: manager}
          - {id: probation, text: Months of probation, requiredLevel: must, valueType: integer}
        constraints:
          - {id: short, when: not staff > 10, assert: probation <= 3, message: Three months at most}
    """
    for rule in constraints_of(bank):
        if gap := lost_exception(rule, bank):
            yield _advice(rule.constraint, gap, rule.formulas, bank)


def lost_exception(rule: WrittenOut, bank: LintedBank) -> NameGap | None:
    """The first gap that lets through what the rule forbids where the exception is false."""
    _, test, when, formulas = rule
    for name in _exceptions(test):
        for gap, lapse in gaps_of(name, bank):
            unchecked = [gap.value(when), gap.bound(test, True), negated(gap.value(test))]
            if bank.worlds.possible([written_out(lapse, formulas), *unchecked]):
                return gap
    return None


def _exceptions(test: Node) -> list[str]:
    """The names that only some sides of an `or` need, and those that an `if` chooses by; the last written first."""

    def found(node: Node, positive: bool) -> Iterator[str]:
        if node.op == ("or" if positive else "and"):
            sides = list(map(needed, node.args))
            yield from (name for side in sides for name in side if any(name not in other for other in sides))
        elif node.op == "if":
            yield from (name for arg in node.args[:-1:2] for name in needed(arg))
        for arg in node.args:
            yield from found(arg, positive != (node.op == "!"))

    if sum(node.op == "if" for node in walk(test)) > _MOST_CHOICES:
        return []
    return list(dict.fromkeys(reversed(list(found(test, True)))))


def _advice(constraint: Constraint, gap: NameGap, formulas: Mapping[str, Node], bank: LintedBank) -> Problem:
    """An exception at the top moves into `when`. One that lies deeper gets a default."""
    test = constraint.test.node
    prefix = bank.prefix_of(constraint)

    def own(node: Node) -> Node:
        name = node.value.removeprefix(prefix) if node.op == "var" else node.value
        return node._replace(value=name, args=tuple(map(own, node.args)))

    def joined(op: str, nodes: list[Node]) -> str:
        return as_written(own(nodes[0] if len(nodes) == 1 else Node(op, tuple(nodes))), like=test)

    name = gap.name.removeprefix(prefix)
    params = {"name": name, "id": constraint.id}
    moved = [side for side in test.args if test.op == "or" and gap.name in needed(written_out(side, formulas))]
    kept = [side for side in test.args if side not in moved]
    if moved and kept:
        when = [constraint.when.node] if constraint.when else []
        when += [side.args[0] if side.op == "!" else negated(side) for side in moved]
        return Problem("", params | {"when": joined("and", when), "test": joined("or", kept)}, constraint.test.place)
    default = {"boolean": "false", "number": "0"}.get(bank.model.kinds[gap.name].base, "…")
    return Problem("inside", params | {"default": default}, constraint.test.place)
