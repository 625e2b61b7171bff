"""An expression tree becomes a closure, once; a table gives its first true row."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, Protocol

from validator.core.days import Uncovered
from validator.core.model import Condition, Node, Row, State, Table, Undecidable
from validator.core.operators import ABSENT, FAILED, OPERATORS, UNKNOWN, apply, junction, op_of, seen, truth


class Names(Protocol):
    """What a condition reads its names from."""

    def __getitem__(self, key: Any, /) -> Any: ...


Evaluate = Callable[[Any], Any]
Wrap = Callable[[Node, Evaluate], Evaluate]  # sees every node as it is compiled; how `why` and coverage listen in


def walk(node: Node) -> Iterator[Node]:
    yield node
    for arg in node.args:
        yield from walk(arg)


def operands(node: Node) -> tuple[Node, ...]:
    """The arguments that an operator's row is applied to. `on_date` has its constant as its table."""
    return node.args[1:] if node.op == "on_date" else node.args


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

    def key_of(self, node: Node) -> Any:
        """Where the value of a `var` or a `previous` is kept."""
        return self.key(node.value) if node.op == "var" else ("previous", self.key(node.args[0].value))

    def compile(self, node: Node) -> Evaluate:
        return _compile(self, node, False)


def _compile(compiler: Compiler, node: Node, compared: bool) -> Evaluate:
    evaluate = _build(compiler, node, compared)
    return compiler.wrap(node, evaluate) if compiler.wrap else evaluate


def _build(compiler: Compiler, node: Node, compared: bool) -> Evaluate:
    if node.op == "literal":
        return _constant(node.value)
    if node.op in ("var", "previous"):
        name = _name(compiler.key_of(node), compiler.mode, compared)
        return _or_default(name, compiler.compile(node.args[0])) if node.op == "var" and node.args else name
    if node.op == "answered":
        return _answered(node.args[0].value)
    if node.op in ("missing", "missing_some"):
        return _missing(node)
    if node.op in ("and", "or", "if"):
        args = [compiler.compile(arg) for arg in node.args]
        return _choice(args) if node.op == "if" else _junction(node.op == "or", args)
    return _applied(node, [_compile(compiler, arg, OPERATORS[node.op].compares) for arg in operands(node)])


def _constant(value: Any) -> Evaluate:
    return lambda names: value


def _name(key: Any, mode: str, compared: bool) -> Evaluate:
    return lambda names: seen(mode, names[key], compared)


def _or_default(name: Evaluate, default: Evaluate) -> Evaluate:
    def evaluate(names: Any) -> Any:
        value = name(names)
        return default(names) if type(value) is State else value

    return evaluate


def _answered(name: str) -> Evaluate:
    return lambda names: type(names[name]) is not State


def _missing(node: Node) -> Evaluate:
    """`missing` holds its names; `missing_some` first holds how many of them are enough."""
    wanted = [arg.value for arg in node.args if arg.op == "var"]
    enough = node.args[0].value if node.op == "missing_some" else len(wanted)

    def evaluate(names: Any) -> Any:
        lacking = [name for name in wanted if type(names[name]) is State]
        return () if len(wanted) - len(lacking) >= enough else tuple(lacking)

    return evaluate


def _junction(decisive: bool, args: list[Evaluate]) -> Evaluate:
    def evaluate(names: Any) -> Any:
        result: Any = not decisive
        for arg in args:
            result = junction(decisive, (result, arg(names)))
            if result is decisive or result is FAILED:
                break
        return result

    return evaluate


def _choice(args: list[Evaluate]) -> Evaluate:
    def evaluate(names: Any) -> Any:
        for at in range(0, len(args) - 1, 2):
            holds = truth(args[at](names))
            if holds is not False:
                return args[at + 1](names) if holds is True else holds
        return args[-1](names) if len(args) % 2 else ABSENT

    return evaluate


def _applied(node: Node, args: list[Evaluate]) -> Evaluate:
    op = op_of(node)
    if all(arg.op == "literal" for arg in node.args):
        return _constant(apply(op, [arg.value for arg in node.args]))
    return lambda names: apply(op, [arg(names) for arg in args])


class Test:
    """A condition, with `value` as its compiled form."""

    def __init__(self, condition: Condition, compiler: Compiler, value: Evaluate) -> None:
        self.condition, self.compiler, self.value = condition, compiler, value
        self._parts: list[Test] | None = None

    def parts(self) -> "list[Test]":
        """Its operands, each compiled by itself and unheard."""
        if self._parts is None:
            quiet, whole = Compiler(self.compiler.mode, self.compiler.derived), self.condition
            self._parts = [compile_test(Condition(arg, (), whole.place), quiet) for arg in operands(whole.node)]
        return self._parts

    def waits(self, names: Any) -> list[Any]:
        """If it is unknown: the keys of the unknown names that keep it so."""
        node = self.condition.node
        if node.op == "previous" or (node.op == "var" and not node.args):
            return [self.compiler.key_of(node)]
        parts = self.parts()
        if node.op != "if":
            return [key for part in parts if part.value(names) is UNKNOWN for key in part.waits(names)]
        for at in range(0, len(parts) - 1, 2):
            holds = truth(parts[at].value(names))
            if holds is not False:
                return parts[at + 1 if holds is True else at].waits(names)
        return parts[-1].waits(names)

    def uncovered_year(self, names: Any) -> int | None:
        """If it has failed for want of a calendar: for which year."""
        values = [part.value(names) for part in self.parts()]
        if FAILED in values:
            return self.parts()[values.index(FAILED)].uncovered_year(names)
        try:
            if self.condition.node.op in ("workdays", "add_workdays"):
                op_of(self.condition.node).compute(*values)
        except (ArithmeticError, ValueError) as error:
            return int(error.args[0]) if isinstance(error, Uncovered) else None
        return None


def compile_test(condition: Condition, compiler: Compiler) -> Test:
    return Test(condition, compiler, compiler.compile(condition.node))


class Decider:
    """A table, with a compiled test for each row that has one."""

    def __init__(self, table: Table, tests: list[Test | None]) -> None:
        self.table, self.tests = table, tests

    def candidate(self, facts: Any, start: int = 0) -> tuple[int, Test | None]:
        """The first row from `start` on that is not false, and its test if that is unknown. To run out is an error."""
        for at in range(start, len(self.tests)):
            test = self.tests[at]
            holds = True if test is None else truth(test.value(facts))
            if holds is FAILED:
                row = self.table.rows[at]
                raise Undecidable("table.failed", {"kind": self.table.kind, "id": row.id}, row.place)
            if holds is not False:
                return at, None if holds is True else test
        raise Undecidable("table.no-row", {"kind": self.table.kind}, self.table.place)

    def candidates(self, facts: Any) -> Iterator[tuple[Row, Test | None]]:
        at = -1
        while True:
            at, unknown = self.candidate(facts, at + 1)
            yield self.table.rows[at], unknown

    def first_row(self, facts: Any) -> Row:
        """The first row that is true."""
        at, unknown = self.candidate(facts)
        while unknown is not None:
            at, unknown = self.candidate(facts, at + 1)
        return self.table.rows[at]


def compile_table(table: Table, wrap: Wrap | None = None) -> Decider:
    compiler = Compiler(wrap=wrap)
    return Decider(table, [compile_test(row.when, compiler) if row.when else None for row in table.rows])
