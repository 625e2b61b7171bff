"""Conditions as straight-line source. What is not spelt out here is a call of the evaluator's own closure."""

import operator
from collections.abc import Callable, Mapping
from functools import reduce
from typing import Any, NamedTuple

from validator.core.logic import Compiler, walk
from validator.core.model import Node
from validator.core.operators import FAILED, OPERATORS, apply, junction, truth
from validator.tools.fast.source import Memo, Source

_ORDERINGS = ("<", "<=", ">", ">=")
_TESTS = (*_ORDERINGS, "==", "!=", "in", "matches")
_ON_SAME_TYPES = {"==": operator.eq, "!=": operator.ne}  # what the rows come to where both sides are of one type


class Term(NamedTuple):
    """Source for a value, and for the bits of the questions that it waits on while it is unknown."""

    value: str
    waits: str = "0"
    scalar: bool = False  # of one known type, and never a list
    denominator: str | None = None  # `value` is then a numerator

    def exact(self) -> str:
        return f"Fraction({self.value}, {self.denominator})" if self.denominator else self.value


Lookup = Callable[[Any], Term]


def either(masks: list[str]) -> str:
    return " | ".join(mask for mask in dict.fromkeys(masks) if mask != "0") or "0"


class Conditions:
    """Writes the conditions of one scope. A test that several of them share is made once."""

    def __init__(self, source: Source, lookup: Lookup) -> None:
        self.source, self.lookup = source, lookup
        self._made: dict[Any, Term] = {}

    def truth(self, node: Node, compiler: Compiler) -> Term:
        """A condition as true, false or UNKNOWN. One that fails gives up."""
        key = compiler.mode, _shape(node)
        if key not in self._made:
            self._made[key] = self._truth(node, compiler)
        return self._made[key]

    def value(self, node: Node, compiler: Compiler) -> Term:
        """Any expression, through its closure."""
        source = self.source
        terms = {key: self.lookup(key) for key in (compiler.key(each.value) for each in walk(node) if each.op == "var")}
        keys = {key: source.value(key) for key in terms}
        names = source.assign("{" + ", ".join(f"{keys[key]}: {term.exact()}" for key, term in terms.items()) + "}")
        value = source.assign(f"{source.value(compiler.compile(node))}({names})")
        source.give_up(f"{value} is FAILED")
        masks = "{" + ", ".join(f"{keys[key]}: {term.waits}" for key, term in terms.items()) + "}"
        waits = source.value(_waiting(compiler.waits(node)))
        return Term(value, f"({waits}({names}, {masks}) if {value} is UNKNOWN else 0)")

    def _truth(self, node: Node, compiler: Compiler) -> Term:
        source = self.source
        if node.op in ("and", "or", "!", "!!"):
            parts = [self.truth(arg, compiler) for arg in node.args]
            table = source.value(Memo(_JOINS[node.op]))
            value = source.assign(f"{table}[{''.join(part.value + ', ' for part in parts)}]")
            return Term(value, f"({either([part.waits for part in parts])} if {value} is UNKNOWN else 0)")
        if simple := self._simple(node, compiler):
            return simple
        term = self.value(node, compiler)
        return term._replace(value=source.assign(f"{source.value(truth)}({term.value})"))

    def _simple(self, node: Node, compiler: Compiler) -> Term | None:
        """A name alone, or tested against a fixed value. Its states are tabulated by the evaluator's closure."""
        name, *rest = node.args if node.op in _TESTS else (node,)
        if name.op != "var" or name.args or any(each.op == "var" for other in rest for each in walk(other)):
            return None
        source, key = self.source, compiler.key(name.value)
        term, evaluate = self.lookup(key), compiler.compile(node)
        fixed = [compiler.compile(other)({}) for other in rest]
        if not term.scalar or FAILED in fixed or (term.denominator and node.op not in _ORDERINGS):
            return None
        compute = source.value((_ON_SAME_TYPES.get(node.op) or OPERATORS[node.op].compute) if rest else bool)
        if term.denominator:
            scaled = f"{term.value} * {source.value(fixed[0].denominator)}"
            return Term(source.assign(f"{compute}({scaled}, {source.value(fixed[0].numerator)} * {term.denominator})"))
        states = source.value(Memo(lambda state: truth(evaluate({key: state}))))
        known = f"{compute}({', '.join([term.value, *map(source.value, fixed)])})"
        value = source.assign(f"{states}[{term.value}] if type({term.value}) is State else {known}")
        return Term(value, term.waits)


def _row(op: str) -> Callable[[tuple[Any, ...]], Any]:
    return lambda values: apply(OPERATORS[op], values)


_JOINS: dict[str, Callable[[tuple[Any, ...]], Any]] = {
    "and": lambda values: junction(False, values),
    "or": lambda values: junction(True, values),
    "!": _row("!"),
    "!!": _row("!!"),
}


def _waiting(waits: Callable[[Mapping[Any, Any]], list[Any]]) -> Callable[..., int]:
    return lambda names, masks: reduce(operator.or_, map(masks.__getitem__, waits(names)), 0)


def _shape(node: Node) -> Any:
    return node.op, repr(node.value), tuple(map(_shape, node.args))
