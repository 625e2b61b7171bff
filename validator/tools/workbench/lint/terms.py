"""Finds the computed rules that go unchecked when one of their terms has no value."""

from collections.abc import Iterator

from validator.core.model import Node
from validator.core.operators import COMPARISONS
from validator.core.states import ABSENT, SKIPPED, State
from validator.load.conditions.binding import reads
from validator.load.text.problems import Problem
from validator.tools.workbench.lint.exceptions import lost_exception
from validator.tools.workbench.lint.gaps import TRUE, NameGap, WrittenOut, constraints_of, gaps_of, needed, written_out
from validator.tools.workbench.lint.subject import LintedBank
from validator.tools.workbench.lint.worlds import negated

_ADDING = ("+", "-", "sum")
_GATHERING = (*_ADDING, "min", "max")  # these leave something to check without one operand, as a product does not
_ARITHMETIC = (*_GATHERING, "*", "/", "%")


def absent_term(bank: LintedBank) -> Iterator[Problem]:
    """An `assert` computes with a name that may have no value, and then goes unchecked.

    Bad:
        kind: bank
        questions:
          - {id: price, text: Price, requiredLevel: must, valueType: money}
          - {id: advance, text: The advance, requiredLevel: must, valueType: money}
          - {id: fee, text: The agent's fee, requiredLevel: optional, valueType: money}
        constraints:
          - {id: within, assert: advance + fee <= price, message: More than the price}
    Good:
        kind: bank
        questions:
          - {id: price, text: Price, requiredLevel: must, valueType: money}
          - {id: advance, text: The advance, requiredLevel: must, valueType: money}
          - {id: fee, text: The agent's fee, requiredLevel: optional, valueType: money}
        constraints:
          - {id: within, assert: "advance + default(fee, 0) <= price", message: More than the price}
    """
    for rule in constraints_of(bank):
        if rule.constraint.severity == "blocking":
            problem = next(_lost_terms(rule, bank), None)
            if problem and not lost_exception(rule, bank):
                yield problem


def _lost_terms(rule: WrittenOut, bank: LintedBank) -> Iterator[Problem]:
    for name, above in _terms(rule.test, ()):
        for gap, lapse in gaps_of(name, bank):
            if rest := _rest(gap, above, bank):
                test, when = _probed(rule.test, rule, bank), _probed(rule.when, rule, bank)
                given = [gap.value(written_out(node, rule.formulas)) for node in (lapse, rest, when)]
                if bank.worlds.possible([*given, gap.bound(test, True), negated(gap.bound(test, False))]):
                    yield _advice(gap, above, rule, bank)


def _terms(node: Node, above: tuple[Node, ...]) -> Iterator[tuple[str, tuple[Node, ...]]]:
    """Each name in a sum or the like that has no default, with what lies around it, from its comparison inwards."""
    if node.op == "var" and not node.args and any(outer.op in _GATHERING for outer in above):
        yield node.value, above
    for arg in node.args if needed(node) else ():
        yield from _terms(arg, (node,) if node.op in COMPARISONS else (*above, node))


def _rest(gap: NameGap, above: tuple[Node, ...], bank: LintedBank) -> Node | None:
    """When there is still something to check: another answer in the same computation, and all that it is compared with.

    None if the name is computed with no other answer, as in `deposit * 2 <= price`.
    """
    whole = next(outer for outer in above if outer.op in _ARITHMETIC)
    inside = reads(whole)
    inputs = [given.id for given in bank.model.inputs]
    others = [name for name in inside if name != gap.name and (name in bank.by_id or name in inputs)]
    others += [gap.name] * (gap.holds is SKIPPED and _is_of_rows(gap.name, above, bank))
    terms = tuple(_applies(name, bank) for name in others)
    sides = (_applies(name, bank) for name in needed(above[0]) if name not in inside)
    return Node("and", (Node("or", terms), *sides)) if terms else None


def _is_of_rows(name: str, above: tuple[Node, ...], bank: LintedBank) -> bool:
    """Whether the name stands for its values in all the rows of a list."""
    is_gathered = any(outer.op in ("sum", "min", "max") and len(outer.args) == 1 for outer in above)
    return is_gathered and bool(bank.names.groups.get(name))


def _applies(name: str, bank: LintedBank) -> Node:
    return next((negated(lapse) for gap, lapse in gaps_of(name, bank) if gap.holds is ABSENT), TRUE)


def _probed(node: Node, rule: WrittenOut, bank: LintedBank) -> Node:
    """With what each `answered` implies: the questions that its name rests on apply, and have answers."""
    if node.op != "answered":
        return node._replace(args=tuple(_probed(arg, rule, bank) for arg in node.args))
    names = needed(written_out(node.args[0], rule.formulas))
    answered = (Node("answered", (Node("var", (), name),)) for name in names)
    return Node("and", (node, *answered, *(written_out(_applies(name, bank), rule.formulas) for name in names)))


def _advice(gap: NameGap, above: tuple[Node, ...], rule: WrittenOut, bank: LintedBank) -> Problem:
    """0 is offered only for a number that is added or taken away, and is missing rather than answered `instead`."""
    is_term = any(outer.op in _ADDING for outer in above) and bank.model.kinds[gap.name].base == "number"
    name = gap.name.removeprefix(bank.prefix_of(rule.constraint))
    params = {"name": name, "id": rule.constraint.id, "default": "0" if is_term and type(gap.holds) is State else "…"}
    code = ("row" if gap.holds is SKIPPED else "list") if _is_of_rows(gap.name, above, bank) else ""
    return Problem(code, params, rule.constraint.test.place)
