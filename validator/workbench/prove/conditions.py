"""A condition's value in every context, and the questions that it waits on. It follows `core/logic.py`."""

from collections.abc import Iterable
from typing import Any

from validator.core.logic import Compiler
from validator.core.model import Condition, Node
from validator.core.operators import ABSENT, SEEN_AS, SKIPPED, UNKNOWN, State
from validator.workbench.prove.operators import Operators
from validator.workbench.prove.terms import Term, any_of, both, how_many, no
from validator.workbench.prove.values import Case, Items, Value

Waits = dict[int, Term]  # by a question's rank: that it is among those waited on
SOMEONE = -1  # in place of a rank: that any question is


def joined(parts: Iterable[tuple[Term, Waits]]) -> Waits:
    """Each part counts where its formula holds."""
    found: dict[int, list[Term]] = {}
    for condition, waits in parts:
        for rank, guard in waits.items() if condition is not False else ():
            found.setdefault(rank, []).append(both(condition, guard))
    return {rank: any_of(guards) for rank, guards in found.items()}


class Scope(dict[Any, Value]):
    """The values of names, at the top or in one row. A row sees the top behind its own names."""

    def __init__(self, top: "Scope | None" = None, row: int = 0, present: Term = True, certain: Term = True) -> None:
        self.top, self.row = top, row
        self.present = present  # that the context has this row
        self.certain = certain  # and that it does not merely stand in while the number of rows is unknown
        self.blockers: dict[Any, Waits] = {}

    def __missing__(self, key: Any) -> Value:
        if self.top is None:
            raise KeyError(key)
        return self.top[key]

    def waits(self, key: Any) -> Waits:
        return (self if key in self or self.top is None else self.top).blockers.get(key, {})


class Reading:
    """Reads conditions of one kind in one scope. `compiler` says which kind, and where derived values are kept."""

    def __init__(self, operators: Operators, compiler: Compiler, scope: Scope) -> None:
        self.operators, self.compiler, self.scope = operators, compiler, scope
        self._values: dict[int, Value] = {}

    def truth(self, condition: Condition | None) -> Value:
        return self.operators.truth(self.value(condition.node)) if condition else Value.of(True)

    def value(self, node: Node) -> Value:
        if id(node) not in self._values:
            self._values[id(node)] = self._value(node)
        return self._values[id(node)]

    def waits(self, node: Node) -> Waits:
        """What keeps it unknown, where it is."""
        if node.op == "var" and not node.args:
            return self.scope.waits(self.compiler.key(node.value))
        if node.op in ("answered", "missing", "missing_some"):
            return {}
        if node.op == "if":
            return joined((guard, self.waits(arg)) for guard, arg, _ in self._branches(node))
        return joined((self.value(arg).at(UNKNOWN), self.waits(arg)) for arg in node.args)

    def _value(self, node: Node) -> Value:
        match node.op:
            case "literal":
                return Value.of(node.value)
            case "var":
                return self._name(node)
            case "answered":
                return Value.flag(self.scope[node.args[0].value].known)
            case "missing" | "missing_some":
                return self._missing(node)
            case "if":
                branches = self._branches(node)
                taken = [case for guard, _, value in branches for case in value.under(guard)]
                none = False if len(node.args) % 2 else no(any_of(guard for guard, _, _ in branches))
                return Value([*taken, (none, ABSENT)])
        args = [self.value(arg) for arg in node.args]
        if node.op in ("and", "or"):
            return self.operators.junction(node.op == "or", args)
        return self.operators.apply(node.op, args)

    def _name(self, node: Node) -> Value:
        seen_as = SEEN_AS[self.compiler.mode]

        def seen(value: Any) -> Any:
            if value.__class__ is State:
                return seen_as[value]
            return UNKNOWN if seen_as[SKIPPED] is UNKNOWN and isinstance(value, Items) and value.partial else value

        plain = self.scope[self.compiler.key(node.value)].map(seen)
        if not node.args:
            return plain
        return Value(plain.known_cases + self.value(node.args[0]).under(no(plain.known)))

    def _missing(self, node: Node) -> Value:
        known = [(self.scope[arg.value].known, arg.value) for arg in node.args if arg.op == "var"]
        lacking: list[Case] = [(no(guard), name) for guard, name in known]
        if node.op == "missing_some":
            too_few = how_many(guard for guard, _ in known) < node.args[0].value
            lacking = [(both(too_few, guard), name) for guard, name in lacking]
        return Value.of(Items(tuple(lacking)))

    def _branches(self, node: Node) -> list[tuple[Term, Node, Value]]:
        """Each way out of an `if`: when it is taken, the argument that decides it, and its value."""
        found, reached = [], True
        for test, then in zip(node.args[::2], node.args[1::2], strict=False):
            seen = self.operators.truth(self.value(test))
            unsettled = Value(case for case in seen.cases if case[1].__class__ is State)
            found += [(both(reached, seen.at(True)), then, self.value(then))]
            found += [(both(reached, no(seen.known)), test, unsettled)]
            reached = both(reached, seen.at(False))
        return [*found, (reached, node.args[-1], self.value(node.args[-1]))] if len(node.args) % 2 else found
