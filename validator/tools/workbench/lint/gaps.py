"""What becomes of an `assert` when one of its names has no value, and when that can happen."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

from validator.core.logic import has_lapsed, walk
from validator.core.model import Constraint, Node
from validator.core.operators import OPERATORS
from validator.core.states import ABSENT, SKIPPED, Instead, State, seen
from validator.tools.workbench.lint.questions import firm_levels
from validator.tools.workbench.lint.subject import LintedBank
from validator.tools.workbench.lint.worlds import negated

_MOST_NODES = 300  # of a condition, with its derived values written out
_PROBES = ("answered", "missing", "missing_some", "previous")
TRUE, _FALSE = Node("literal", (), True), Node("literal", (), False)


class WrittenOut(NamedTuple):
    """A constraint with the `formulas` of derived values in place of their names."""

    constraint: Constraint
    test: Node
    when: Node
    formulas: Mapping[str, Node]


def formulas_of(bank: LintedBank) -> dict[str, Node]:
    """Each derived value that loaded well, written out."""
    formulas: dict[str, Node] = {}
    derived = {derived.id: derived.formula for derived in bank.model.derived if bank.is_sound(derived.formula)}
    for name in filter(derived.__contains__, bank.model.order):
        formulas[name] = written_out(derived[name].node, formulas)
    return formulas


def constraints_of(bank: LintedBank) -> Iterator[WrittenOut]:
    """Those that loaded well."""
    formulas = formulas_of(bank)
    for constraint in bank.model.constraints:
        if all(map(bank.is_sound, filter(None, (constraint.test, constraint.when)))):
            when = written_out(constraint.when.node, formulas) if constraint.when else TRUE
            yield WrittenOut(constraint, written_out(constraint.test.node, formulas), when, formulas)


@dataclass(frozen=True)
class NameGap:
    """A name that is absent, skipped, or answered `instead`. Each method gives a condition on the rest."""

    name: str
    holds: Any

    def __getitem__(self, name: Any) -> Any:
        """Every other name is taken to be known."""
        return self.holds if name == self.name else True

    def value(self, node: Node, compared: bool = False) -> Node:
        """What an expression is where absent means false, as in a `when` and in its author's mind."""
        if node.op == "var" and node.value == self.name:
            value = seen("when", self.holds, compared)
            return node.args[0] if node.args and value is ABSENT else Node("literal", (), value)
        if node.op in _PROBES:
            is_own = node.op != "previous" and [arg.value for arg in node.args] == [self.name]
            return Node("literal", (), (type(self.holds) is State) == (node.op == "missing")) if is_own else node
        compares = node.op in OPERATORS and OPERATORS[node.op].compares
        return node._replace(args=tuple(self.value(arg, compares) for arg in node.args))

    def bound(self, node: Node, upper: bool) -> Node:
        """Whether an `assert` is not false (the upper bound), or is true (the lower)."""
        if node.op in ("and", "or", "!", "!!"):
            exceptions = zip(node.args, node.value or [()] * len(node.args), strict=True)
            parts = [arg for arg, branches in exceptions if not has_lapsed(branches, self)] or node.args
            return Node(node.op, tuple(self.bound(arg, upper != (node.op == "!")) for arg in parts))
        if (unknown := self.unknown(node)) is _FALSE:
            return self.value(node)
        return Node("or", (unknown, self.value(node))) if upper else Node("and", (negated(unknown), self.value(node)))

    def unknown(self, node: Node, compared: bool = False) -> Node:
        """Whether an `assert` sees a part as unknown."""
        if node.op == "var":
            lacks = node.value == self.name and not node.args and seen("when", self.holds, compared) is ABSENT
            return TRUE if lacks else _FALSE
        if self.name not in needed(node):
            return _FALSE
        if node.op in ("and", "or"):
            return Node("and", (self.bound(node, True), negated(self.bound(node, False))))
        if node.op == "if" and len(node.args) > 1:
            test, then, *rest = node.args
            other = self.unknown(rest[0] if len(rest) == 1 else Node("if", tuple(rest)))
            taken = Node("and", (self.value(test), self.unknown(then))), Node("and", (negated(self.value(test)), other))
            return Node("or", (self.unknown(test), *taken))
        compares = node.op in OPERATORS and OPERATORS[node.op].compares
        return Node("or", tuple(self.unknown(arg, compares) for arg in node.args))


def written_out(node: Node, formulas: Mapping[str, Node]) -> Node:
    """With each derived value as its formula, while that keeps the tree small."""

    def inlined(node: Node) -> Node:
        if node.op == "var" and not node.args:
            return formulas.get(node.value, node)
        return node if node.op in _PROBES else node._replace(args=tuple(map(inlined, node.args)))

    whole = inlined(node)
    return node if next(islice(walk(whole), _MOST_NODES, None), None) else whole


def needed(node: Node) -> list[str]:
    """The names without which a part is unknown. `answered` and a default say that the author thought of a gap."""
    if node.op == "var":
        return [] if node.args else [node.value]
    return [] if node.op in _PROBES else [name for arg in node.args for name in needed(arg)]


def gaps_of(name: str, bank: LintedBank) -> list[tuple[NameGap, Node]]:
    """Each way in which a name may end up with no value, and when."""
    questions = bank.by_id
    if (question := questions.get(bank.model.owners.get(name, name))) is None:
        return []
    firm, todo = firm_levels(bank), [question.id]
    lapses: dict[State, list[Node]] = {ABSENT: [], SKIPPED: []}
    for each in (questions[name] for name in todo if name in questions):
        todo += [name for name in each.depends_on if name not in todo]
        lapses[ABSENT] += [negated(each.when.node)] if each.when and bank.is_sound(each.when) else []
        passed: list[Node] = []
        for when, level in (*((when.node, level) for when, level in each.level_rules), (TRUE, each.level)):
            lapses[SKIPPED if each is question else ABSENT] += [Node("and", (*passed, when))] * (level not in firm)
            passed.append(negated(when))
    absent = [(NameGap(name, state), Node("or", tuple(whens))) for state, whens in lapses.items() if whens]
    return absent + [(NameGap(name, Instead(option.value)), TRUE) for option in question.type.instead]
