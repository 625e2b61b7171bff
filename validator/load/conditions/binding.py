"""Resolves the names of a condition, and has its types checked."""

from collections.abc import Mapping
from typing import Any

from validator.core.logic import walk
from validator.core.model import Condition, Kind, Node
from validator.core.operators import OPERATORS
from validator.load.conditions.syntax import YES_OR_NO, parse
from validator.load.conditions.types import BROKEN, Checker, Names
from validator.load.text.parts import Part
from validator.load.text.problems import Problems, Refused

_OF_NAMES = [name for name, row in OPERATORS.items() if "name" in row.takes]


class DeclaredFacts:
    """The declared facts of a table. Those that start with `prefix` are looked up among `rest`."""

    def __init__(self, kinds: Mapping[str, Kind], prefix: str = "", rest: Names | None = None) -> None:
        self._kinds, self._prefix, self._rest = kinds, prefix, rest

    def resolve(self, node: Node, problems: Problems) -> str | None:
        if node.value in self._kinds:
            return str(node.value)
        if self._rest and node.value.startswith(self._prefix):
            name = self._rest.resolve(node._replace(value=node.value.removeprefix(self._prefix)), problems)
            return name and self._prefix + name
        problems.add("condition.fact", node.place, name=node.value, among=list(self._kinds))
        return None

    def kind(self, name: str) -> Kind:
        is_own = name in self._kinds
        return self._kinds[name] if is_own or not self._rest else self._rest.kind(name.removeprefix(self._prefix))

    def values(self, name: str) -> tuple[Any, ...]:
        return () if name in self._kinds or not self._rest else self._rest.values(name.removeprefix(self._prefix))

    def table(self, node: Node) -> Any:
        args = tuple(arg._replace(value=str(arg.value).removeprefix(self._prefix)) for arg in node.args)
        return self._rest.table(node._replace(args=args)) if self._rest else None


def reads(node: Node) -> tuple[str, ...]:
    return tuple(dict.fromkeys(inner.value for inner in walk(node) if inner.op == "var"))


def resolve(part: Part, names: Names, problems: Problems) -> Node | None:
    """A condition's tree with full names; None if it has a fault."""
    unknown: list[Node] = []

    def renamed(node: Node, is_value: bool = True) -> Node:
        if node.op == "literal":
            return node
        may_be_word = is_value and node.op == "var" and not node.args and node.value.lower() in YES_OR_NO
        if may_be_word and names.resolve(node, Problems()) is None:
            return node._replace(op="word")
        value = names.resolve(node, problems) if node.op == "var" else node.value
        if node.op == "var" and value is None:
            unknown.append(node)
        return Node(node.op, tuple([renamed(arg, node.op not in _OF_NAMES) for arg in node.args]), value, node.place)

    try:
        node = renamed(parse(part.data, part.place))
    except Refused as error:
        problems += error.problems
        return None
    return None if unknown else node


def check(node: Node | None, part: Part, names: Names, problems: Problems) -> tuple[Condition, Kind]:
    """A resolved tree as a condition, with its type. What stands in for a faulty one is never evaluated."""
    if node is None:
        return Condition(Node("broken"), (), part.place), BROKEN
    node, kind = Checker(names, problems).check(node)
    return Condition(node, reads(node), part.place), kind._replace(instead=()) if kind.instead else kind


def bind(part: Part, names: Names, problems: Problems) -> Condition:
    return check(resolve(part, names, problems), part, names, problems)[0]
