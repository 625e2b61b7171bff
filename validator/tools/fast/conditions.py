"""Conditions as straight-line source. What is not spelt out here is a call of the evaluator's own closure."""

import operator
from collections.abc import Callable, Mapping
from functools import reduce
from typing import Any, NamedTuple

from validator.core.logic import Compiler, walk
from validator.core.model import Node
from validator.core.operators import OPERATORS, UNKNOWN, State, apply, junction, truth
from validator.tools.fast.source import Source

_SMALL = 24  # nodes, for one expression
_ORDERINGS = ("<", "<=", ">", ">=")
_TESTS = (*_ORDERINGS, "==", "!=", "in", "matches")
_ON_SAME_TYPES = {"==": operator.eq, "!=": operator.ne}  # what the rows come to where both sides are of one type
_INFIX: dict[Any, str] = {operator.eq: " == ", operator.ne: " != ", operator.lt: " < ", operator.le: " <= "}
_INFIX |= {operator.gt: " > ", operator.ge: " >= "}  # where a row is one of Python's own operators


class Term(NamedTuple):
    """Source for a value, and for the bits of the questions that it waits on while it is unknown."""

    value: str
    waits: str = "0"
    scalar: bool = False  # of one known type, and never a list
    denominator: str | None = None  # `value` is then a numerator
    is_state: str | None = None  # where it is at hand

    def exact(self) -> str:
        return f"Fraction({self.value}, {self.denominator})" if self.denominator else self.value


class Spelt(NamedTuple):
    """A condition as one expression: in any states, and where every one of `states` is false."""

    value: str
    known: str
    waits: str  # if it is unknown
    states: list[str]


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
        if sum(1 for _ in walk(node)) <= _SMALL and (spelt := self._spelt(node, compiler)):
            unsure = " or ".join(dict.fromkeys(spelt.states)) or "False"
            value = source.assign(f"{spelt.value} if {unsure} else {spelt.known}")
            return Term(value, f"({spelt.waits} if {value} is UNKNOWN else 0)")
        if node.op not in _JOINS:
            term = self.value(node, compiler)
            return term._replace(value=source.assign(f"{source.value(truth)}({term.value})"))
        parts = [self.truth(arg, compiler) for arg in node.args]
        table, value = source.value(_JOINS[node.op]), parts[0].value
        for step in [f"[{part.value}]" for part in parts[1:]] if node.op in ("and", "or") else [""]:
            value = source.assign(f"{table}[{value}]{step}")
        return Term(value, f"({either([part.waits for part in parts])} if {value} is UNKNOWN else 0)")

    def _spelt(self, node: Node, compiler: Compiler) -> Spelt | None:
        """Simple tests, joined. The evaluator's own tables join them where a name has no value."""
        if node.op not in _JOINS:
            return self._simple(node, compiler)
        parts = [part for arg in node.args if (part := self._spelt(arg, compiler))]
        if len(parts) < len(node.args):
            return None
        table, states = self.source.value(_JOINS[node.op]), [state for part in parts for state in part.states]
        if node.op in ("!", "!!"):
            return Spelt(
                f"{table}[{parts[0].value}]", f"({'not ' * len(node.op)}{parts[0].known})", parts[0].waits, states
            )
        value = reduce(lambda left, right: f"{table}[{left}][{right}]", [part.value for part in parts])
        waits = [
            f"({part.waits} if {part.value} is UNKNOWN else 0)" if arg.op in _JOINS else part.waits
            for arg, part in zip(node.args, parts, strict=True)
        ]
        return Spelt(value, "(" + f" {node.op} ".join(part.known for part in parts) + ")", either(waits), states)

    def _simple(self, node: Node, compiler: Compiler) -> Spelt | None:
        """A name alone, or tested against a fixed value. Its states are tabulated by the evaluator's closure."""
        name, *rest = node.args if node.op in _TESTS else (node,)
        if name.op != "var" or name.args or any(each.op == "var" for other in rest for each in walk(other)):
            return None
        source, key = self.source, compiler.key(name.value)
        term, evaluate = self.lookup(key), compiler.compile(node)
        fixed = [compiler.compile(other)({}) for other in rest]
        if not term.scalar or State in map(type, fixed) or (term.denominator and node.op not in _ORDERINGS):
            return None
        compute = (_ON_SAME_TYPES.get(node.op) or OPERATORS[node.op].compute) if rest else bool
        operands = [term.value, *map(source.value, fixed)]
        if term.denominator:
            numerator, denominator = source.value(fixed[0].numerator), source.value(fixed[0].denominator)
            operands = [f"{term.value} * {denominator}", f"{numerator} * {term.denominator}"]
        known = (
            _INFIX[compute].join(operands) if compute in _INFIX else f"{source.value(compute)}({', '.join(operands)})"
        )
        if term.denominator or term.is_state == "False":
            return Spelt(f"({known})", f"({known})", "0", [])
        states = source.value({state: truth(evaluate({key: state})) for state in State})
        is_state = term.is_state or f"type({term.value}) is State"
        return Spelt(f"({states}[{term.value}] if {is_state} else {known})", f"({known})", term.waits, [is_state])


_TRUTHS = (True, False, UNKNOWN)
_JOINS: dict[str, dict[Any, Any]] = {op: {a: apply(OPERATORS[op], [a]) for a in _TRUTHS} for op in ("!", "!!")}
_JOINS |= {op: {a: {b: junction(op == "or", (a, b)) for b in _TRUTHS} for a in _TRUTHS} for op in ("and", "or")}


def _waiting(waits: Callable[[Mapping[Any, Any]], list[Any]]) -> Callable[..., int]:
    return lambda names, masks: reduce(operator.or_, map(masks.__getitem__, waits(names)), 0)


def _shape(node: Node) -> Any:
    return node.op, repr(node.value), tuple(map(_shape, node.args))
