"""Compiles an expression tree into objects that evaluate it, and a table into one that finds its first true row."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, Protocol, cast, final

from validator.core.days import Uncovered
from validator.core.model import Condition, Node, Row, Table, Undecidable
from validator.core.operators import OPERATORS, op_of
from validator.core.partial import ColumnName, EarlierSum
from validator.core.states import ABSENT, FAILED, UNKNOWN, Op, State, apply, apply_to_two, joined, seen, truth


class NameValues(Protocol):
    """What a condition reads its names from."""

    def __getitem__(self, key: Any, /) -> Any: ...


# The questions that a part of an `or` tests, each with whether it is compared. If each branch has one that does not
# apply, the part is an exception that excuses nothing. The loader works these out.
Branches = tuple[tuple[tuple[str, bool], ...], ...]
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
    """Compiles conditions in one mode.

    A derived value is computed once for each mode that reads it, so naming part of a condition never changes it.
    """

    mode: str = "when"
    derived: frozenset[str] = frozenset()
    wrap: Wrap | None = None
    slots: dict[Any, int] | None = None  # of the scope that it will be evaluated in, if known; they save a batch 1%

    def key(self, name: str) -> Any:
        """The key under which a scope keeps a name's value. A derived value has one for each mode."""
        return (self.mode, name) if self.mode != "when" and name in self.derived else name

    def key_of(self, node: Node) -> Any:
        """The key under which a scope gives the value of a `var` or a `previous`."""
        if node.op == "previous":
            return "previous", self.key(node.args[0].value)
        if type(node.value) is EarlierSum:
            return "earlier", self.key(node.value)
        return ("column", self.key(node.value)) if type(node.value) is ColumnName else self.key(node.value)

    def exceptions(self, node: Node) -> list[Branches]:
        """For an `or` in an `assert`, the `Branches` of each operand. For any other node, nothing."""
        return list(node.value) if node.op == "or" and node.value and self.mode == "assert" else []

    def compile(self, node: Node) -> Evaluate:
        return _compile(self, node, False).value


class Slotted:
    """A scope as compiled conditions see it: a list of values, by slot."""

    def __init__(self, values: list[Any]) -> None:
        self.values = values


class _Part:
    """A compiled node."""

    def value(self, names: Any) -> Any:
        raise NotImplementedError

    def add_waits(self, names: Any, keys: list[Any]) -> None:
        """If it is unknown: add the keys of the unknown names that keep it so."""


def _add_waits(parts: list[_Part], names: Any, keys: list[Any]) -> None:
    for part in parts:
        if part.value(names) is UNKNOWN:
            part.add_waits(names, keys)


@final
class _Traced(_Part):
    def __init__(self, evaluate: Evaluate) -> None:
        self.evaluate = evaluate

    def value(self, names: Any) -> Any:
        return self.evaluate(names)


@final
class _Constant(_Part):
    def __init__(self, constant: Any) -> None:
        self.constant = constant

    def value(self, names: Any) -> Any:
        return self.constant


@final
class _Name(_Part):
    def __init__(self, key: Any, mode: str, slot: int, compared: bool, default: _Part | None) -> None:
        self.key, self.mode, self.slot, self.compared, self.default = key, mode, slot, compared, default

    def value(self, names: Any) -> Any:
        held = names[self.key] if self.slot < 0 else cast(Slotted, names).values[self.slot]
        value = seen(self.mode, held, self.compared)
        return self.default.value(names) if self.default is not None and type(value) is State else value

    def add_waits(self, names: Any, keys: list[Any]) -> None:
        if self.default is None:
            keys.append(self.key)
        else:
            _add_waits([self.default], names, keys)


@final
class _GapTest(_Part):
    """`answered`, `missing` and `missing_some`: they look at names, and are never unknown."""

    def __init__(self, op: str, wanted: list[str], enough: int) -> None:
        self.op, self.wanted, self.enough = op, wanted, enough

    def value(self, names: Any) -> Any:
        lacking = [name for name in self.wanted if type(names[name]) is State]
        if self.op == "answered":
            return not lacking
        return () if len(self.wanted) - len(lacking) >= self.enough else tuple(lacking)


def has_lapsed(branches: Branches, names: Any) -> bool:
    """Whether every branch tests a question that does not apply. A skipped question does not count as such."""
    gone = [any(seen("level", names[name], compared) is ABSENT for name, compared in branch) for branch in branches]
    return bool(gone) and all(gone)


@final
class _Junction(_Part):
    def __init__(self, decisive: bool, args: list[_Part], exceptions: list[Branches]) -> None:
        self.decisive, self.args, self.exceptions = decisive, args, exceptions

    def value(self, names: Any) -> Any:
        result: Any = not self.decisive
        lapsed = refuted = False
        for at, arg in enumerate(self.args):
            value = arg.value(names)
            if value is UNKNOWN and self.exceptions and has_lapsed(self.exceptions[at], names):
                lapsed = True
                continue
            refuted, result = refuted or truth(value) is False, joined(self.decisive, result, value)
            if result is self.decisive or result is FAILED:
                return result
        return UNKNOWN if lapsed and not refuted else result

    def add_waits(self, names: Any, keys: list[Any]) -> None:
        _add_waits(self.args, names, keys)


@final
class _Choice(_Part):
    """`if`: pairs of a test and a value, and then the value for when none holds."""

    def __init__(self, args: list[_Part]) -> None:
        self.args = args

    def value(self, names: Any) -> Any:
        part, holds = self._taken(names)
        return part.value(names) if holds is True else holds

    def add_waits(self, names: Any, keys: list[Any]) -> None:
        self._taken(names)[0].add_waits(names, keys)

    def _taken(self, names: Any) -> tuple[_Part, Any]:
        """The branch that is taken, and True; or the first test that is unknown or failed, and that state."""
        for at in range(0, len(self.args) - 1, 2):
            holds = truth(self.args[at].value(names))
            if holds is not False:
                return self.args[at + 1 if holds is True else at], holds
        return self.args[-1], True


@final
class _Applied(_Part):
    def __init__(self, op: Op, args: list[_Part]) -> None:
        self.op, self.args = op, args

    def value(self, names: Any) -> Any:
        return apply(self.op, [arg.value(names) for arg in self.args])

    def add_waits(self, names: Any, keys: list[Any]) -> None:
        _add_waits(self.args, names, keys)


@final
class _AppliedToTwo(_Part):
    """As `_Applied`, but it makes no list of values. A batch takes 5% longer without it."""

    def __init__(self, op: Op, args: list[_Part]) -> None:
        self.op, self.args, self.left, self.right = op, args, args[0], args[1]

    def value(self, names: Any) -> Any:
        return apply_to_two(self.op, self.left.value(names), self.right.value(names))

    def add_waits(self, names: Any, keys: list[Any]) -> None:
        _add_waits(self.args, names, keys)


def _compile(compiler: Compiler, node: Node, compared: bool) -> _Part:
    part = _build(compiler, node, compared)
    return _Traced(compiler.wrap(node, part.value)) if compiler.wrap else part


def _build(compiler: Compiler, node: Node, compared: bool) -> _Part:
    op = node.op
    if op == "literal":
        return _Constant(node.value)
    if op in ("var", "previous"):
        default = _compile(compiler, node.args[0], False) if op == "var" and node.args else None
        key = compiler.key_of(node)
        return _Name(key, compiler.mode, (compiler.slots or {}).get(key, -1), compared, default)
    if op in ("answered", "missing", "missing_some"):
        wanted = [arg.value for arg in node.args if arg.op == "var"]
        return _GapTest(op, wanted, node.args[0].value if op == "missing_some" else len(wanted))
    args = [_compile(compiler, arg, OPERATORS[op].compares) for arg in operands(node)]
    if op == "if":
        return _Choice(args if len(args) % 2 else [*args, _Constant(ABSENT)])
    if op in ("and", "or"):
        return _Junction(op == "or", args, compiler.exceptions(node))
    if all(arg.op == "literal" for arg in node.args):
        return _Constant(apply(op_of(node), [arg.value for arg in node.args]))
    return _AppliedToTwo(op_of(node), args) if len(args) == 2 else _Applied(op_of(node), args)


@final
class Test:
    """A compiled condition or formula."""

    def __init__(self, condition: Condition, compiler: Compiler, whole: _Part, parts: "list[Test] | None") -> None:
        self.condition, self.compiler, self._whole, self._parts = condition, compiler, whole, parts

    def value(self, names: Any) -> Any:
        return self._whole.value(names)

    def parts(self) -> "list[Test]":
        """Each operand, compiled without the tracing wrapper."""
        return _compile_parts(self.condition, self.compiler, False) if self._parts is None else self._parts

    def waits(self, names: Any) -> list[Any]:
        """If it is unknown: the keys of the unknown names that keep it so."""
        if isinstance(self._whole, _Traced):
            return compile_test(self.condition, self.compiler._replace(wrap=None)).waits(names)
        keys: list[Any] = []
        self._whole.add_waits(names, keys)
        return keys

    def uncovered_year(self, names: Any) -> int | None:
        """If it failed because the calendar lacks a year, that year; else None."""
        parts = self.parts()
        values = [part.value(names) for part in parts]
        if FAILED in values:
            return parts[values.index(FAILED)].uncovered_year(names)
        try:
            if self.condition.node.op in OPERATORS and OPERATORS[self.condition.node.op].needs == "calendar":
                op_of(self.condition.node).compute(*values)
        except (ArithmeticError, ValueError) as error:
            return int(error.args[0]) if isinstance(error, Uncovered) else None
        return None


def compile_test(condition: Condition, compiler: Compiler, with_parts: bool = False) -> Test:
    """`with_parts` compiles the operands now, for a condition that many contexts will look into."""
    parts = _compile_parts(condition, compiler, True) if with_parts else None
    return Test(condition, compiler, _compile(compiler, condition.node, False), parts)


def _compile_parts(whole: Condition, compiler: Compiler, with_parts: bool) -> list[Test]:
    untraced = compiler._replace(wrap=None)
    return [compile_test(Condition(arg, (), whole.place), untraced, with_parts) for arg in operands(whole.node)]


class CompiledTable:
    """A table, with a compiled test for each row that has one."""

    def __init__(self, table: Table, tests: list[Test | None]) -> None:
        self.table, self.tests = table, tests

    def candidate(self, facts: Any, start: int = 0) -> tuple[int, Test | None]:
        """The index of the first row from `start` on that is not false, and its test if that is unknown."""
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


def compile_table(table: Table, wrap: Wrap | None = None) -> CompiledTable:
    compiler = Compiler(wrap=wrap)
    return CompiledTable(table, [compile_test(row.when, compiler) if row.when else None for row in table.rows])
