"""An expression tree becomes a closure, once; a table gives its first true row."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from validator.core.model import Condition, Node, Row, Table, Undecidable
from validator.core.operators import (
    ABSENT,
    FAILED,
    OPERATORS,
    SEEN_AS,
    SKIPPED,
    UNKNOWN,
    Partial,
    State,
    apply,
    junction,
    truth,
)

Names = Mapping[Any, Any]
Evaluate = Callable[[Any], Any]
Wrap = Callable[[Node, Evaluate], Evaluate]  # sees every node as it is compiled; how `why` and coverage listen in
Build = Callable[[Node, list[Evaluate]], Evaluate]


def compile_tree(node: Node, build: Build, wrap: Wrap | None = None) -> Evaluate:
    """Compile the arguments, then let `build` join them as the node's operator says."""
    evaluate = build(node, [compile_tree(arg, build, wrap) for arg in node.args])
    return wrap(node, evaluate) if wrap else evaluate


def walk(node: Node) -> Iterator[Node]:
    yield node
    for arg in node.args:
        yield from walk(arg)


class Compiler(NamedTuple):
    """Compiles one kind of condition: `mode` is a key of `SEEN_AS`.

    A derived value is computed once for each mode that reads it, so naming part of a condition never changes it.
    """

    mode: str = "when"
    derived: frozenset[str] = frozenset()
    wrap: Wrap | None = None

    def key(self, name: str) -> Any:
        """Where a name's value is kept."""
        return (self.mode, name) if self.mode != "when" and name in self.derived else name

    def compile(self, node: Node) -> Evaluate:
        return compile_tree(node, self._build, self.wrap)

    def waits(self, node: Node) -> Callable[[Names], list[Any]]:
        """For an expression that is unknown: the keys of the unknown names that keep it so."""
        if node.op == "var" and not node.args:
            keys = [self.key(node.value)]
            return lambda names: keys
        quiet = self._replace(wrap=None)
        parts = [(quiet.compile(arg), self.waits(arg)) for arg in node.args]

        def of_all(names: Names) -> list[Any]:
            return [key for part, waits in parts if part(names) is UNKNOWN for key in waits(names)]

        def of_branch(names: Names) -> list[Any]:
            for (test, waits), (_, then) in zip(parts[::2], parts[1::2], strict=False):
                if (seen := truth(test(names))) is not False:
                    return then(names) if seen is True else waits(names)
            return parts[-1][1](names)

        return of_branch if node.op == "if" else of_all

    def _build(self, node: Node, args: list[Evaluate]) -> Evaluate:
        match node.op:
            case "literal":
                value = node.value
                return lambda names: value
            case "var":
                return self._name(node.value, *args)
            case "answered":
                name = node.args[0].value
                return lambda names: names[name].__class__ is not State
            case "missing" | "missing_some":
                return _missing(node)
            case "and" | "or":
                decisive = node.op == "or"
                return lambda names: junction(decisive, (arg(names) for arg in args))
            case "if":
                return _choice(args)
        op = OPERATORS[node.op]
        if all(arg.op == "literal" for arg in node.args):
            constant = apply(op, [arg.value for arg in node.args])
            return lambda names: constant
        if len(args) == 2 and node.args[1].op == "literal" and not self.wrap:
            left, value = args[0], node.args[1].value
            return lambda names: apply(op, (left(names), value))
        if len(args) == 2:
            left, right = args
            return lambda names: apply(op, (left(names), right(names)))
        return lambda names: apply(op, [arg(names) for arg in args])

    def _name(self, name: str, default: Evaluate | None = None) -> Evaluate:
        key, seen_as = self.key(name), SEEN_AS[self.mode]
        strict = seen_as[SKIPPED] is UNKNOWN

        def plain(names: Names) -> Any:
            value = names[key]
            if value.__class__ is State:
                return seen_as[value]
            return UNKNOWN if strict and value.__class__ is Partial else value

        if default is None:
            return plain
        return lambda names: default(names) if (value := plain(names)).__class__ is State else value


def _missing(node: Node) -> Evaluate:
    """`missing` holds its names; `missing_some` first holds how many of them are enough."""
    wanted = [arg.value for arg in node.args if arg.op == "var"]
    enough = node.args[0].value if node.op == "missing_some" else len(wanted)

    def missing(names: Names) -> tuple[str, ...]:
        lacking = tuple(name for name in wanted if names[name].__class__ is State)
        return () if len(wanted) - len(lacking) >= enough else lacking

    return missing


def _choice(args: list[Evaluate]) -> Evaluate:
    branches = list(zip(args[::2], args[1::2], strict=False))
    otherwise = args[-1] if len(args) % 2 else lambda names: ABSENT

    def choose(names: Names) -> Any:
        for test, then in branches:
            if (seen := truth(test(names))) is not False:
                return then(names) if seen is True else seen
        return otherwise(names)

    return choose


class Test:
    """A compiled condition."""

    __slots__ = ("_compiler", "_waits", "condition", "value")

    def __init__(self, condition: Condition, compiler: Compiler) -> None:
        self.condition, self._compiler = condition, compiler
        self.value = compiler.compile(condition.node)
        self._waits: Callable[[Names], list[Any]] | None = None

    def waits(self, names: Names) -> list[Any]:
        if self._waits is None:
            self._waits = self._compiler.waits(self.condition.node)
        return self._waits(names)


class Decider:
    """A compiled table."""

    def __init__(self, table: Table, wrap: Wrap | None = None) -> None:
        compiler = Compiler(wrap=wrap)
        self.table = table
        self.rows = [(row, Test(row.when, compiler) if row.when else None) for row in table.rows]

    def candidates(self, facts: Names) -> Iterator[tuple[Row, Test | None]]:
        """Each row that is not false, with its test if that is unknown. To run out of rows is an error."""
        for row, test in self.rows:
            seen = truth(test.value(facts)) if test else True
            if seen is FAILED:
                raise Undecidable("table.failed", {"kind": self.table.kind, "id": row.id}, row.place)
            if seen is not False:
                yield row, None if seen is True else test
        raise Undecidable("table.no-row", {"kind": self.table.kind}, self.table.place)

    def first_row(self, facts: Names) -> Row:
        """The first row that is true."""
        return next(row for row, unknown in self.candidates(facts) if unknown is None)
