"""Checks the types of a condition, so that nothing is left to go wrong in a context."""

from collections.abc import Iterable
from datetime import date
from typing import Any, Protocol

from validator.core.logic import walk
from validator.core.model import Kind, Node
from validator.core.operators import OPERATORS
from validator.core.partial import ColumnName, EarlierSum
from validator.core.states import same
from validator.load.conditions.syntax import YES_OR_NO, to_short
from validator.load.schemas import Pattern
from validator.load.slips import rewritten
from validator.load.text.problems import Problems

ANY, BOOLEAN, NUMBER, STRING, DATE = map(Kind, ("any", "boolean", "number", "string", "date"))
BROKEN = Kind("broken")  # of what was refused already: it goes with everything, so that one fault is one problem
_LACKS = {"calendar": "no-calendar", "dated": "undated", "row": "not-row"}  # the message, by what an operator needs


class Names(Protocol):
    """What a condition may read."""

    def resolve(self, node: Node, problems: Problems) -> str | None:
        """The full name that a `var` means; None, with a problem added, if there is none."""

    def kind(self, name: str) -> Kind: ...

    def values(self, name: str) -> tuple[Any, ...]:
        """The values of a constant; nothing for any other name."""

    def table(self, node: Node) -> Any:
        """What an operator works on: the calendar, a constant's dated values, or for `previous` a name's group."""


def kind_of(value: Any) -> Kind:
    if isinstance(value, tuple):
        kinds_of_items = {kind_of(item) for item in value}
        first = kinds_of_items.pop() if len(kinds_of_items) == 1 else ANY
        return Kind("any" if first.many else first.base, True)
    kinds = ((bool, BOOLEAN), (str, STRING), (date, DATE), (dict, ANY))
    return next((kind for of_type, kind in kinds if isinstance(value, of_type)), NUMBER)


Typed = tuple[Node, Kind]


class Checker:
    def __init__(self, names: Names, problems: Problems) -> None:
        self.names, self.problems = names, problems

    def check(self, node: Node) -> Typed:
        if node.op == "literal":
            if node.value is None:
                return self.fail("condition.null", node)
            return node, kind_of(node.value)
        if node.op == "word":
            return Node("literal", (), YES_OR_NO[node.value.lower()], node.place), BOOLEAN
        if node.op in ("==", "!=", "in") and any(arg.op == "word" for arg in node.args):
            first, second = node.args
            node = node._replace(args=(self.as_option(first, second), self.as_option(second, first)))
        if node.op == "in" and node.args[1].op == "list" and self.is_mixed(node.args[0], node.args[1]):
            either = tuple(Node("==", (node.args[0], item), None, node.place) for item in node.args[1].args)
            return self.check(either[0] if len(either) == 1 else Node("or", either, None, node.place))
        args = [self.check(arg) for arg in node.args]
        if any(kind.base == BROKEN.base for _, kind in args):
            return node, BROKEN
        if node.op == "var":
            kind = self.var(node, args)
            return node._replace(args=tuple(arg for arg, _ in args)) if args else node, kind
        row = OPERATORS[node.op]
        if row.takes == ["rows"] and len(args) == 1 and not args[0][1].many:
            args[0] = self.whole_list(node, args[0])
            if args[0][1] == BROKEN:
                return node, BROKEN
        kind, table = getattr(self, row.check)(node, args), node.value
        if row.needs and node.op != "split" and (table := self.names.table(node)) is None:
            return self.fail(f"condition.{_LACKS[row.needs]}", node.args[0], name=to_short(node.args[0]))
        return Node(node.op, tuple(arg for arg, _ in args), None if node.op == "previous" else table, node.place), kind

    def whole_list(self, function: Node, typed: Typed) -> Typed:
        """Inside its own rows, a name given alone to a function of one list means all the rows."""
        arg, kind = typed
        names = [node for node in walk(arg) if node.op == "var" and type(node.value) is not ColumnName]
        if not any(name.value == "row" or self.names.table(Node("previous", (name,))) for name in names):
            return typed
        if arg.op == "var" and not arg.args and arg.value != "row":
            return arg._replace(value=ColumnName(arg.value)), kind._replace(many=True)
        return self.fail("condition.one-row", arg, name=to_short(arg), operator=function.op)

    def as_option(self, word: Node, other: Node) -> Node:
        """Beside a choice or a text, a bare yes or no is that option, or that text."""
        kind = self.names.kind(other.value) if other.op == "var" else BOOLEAN
        if word.op != "word":
            return word
        if kind[:2] == ANY[:2]:
            self.fail("condition.untyped", other, name=to_short(other), operator="==", wanted="boolean")
        listed = [each for each in (*(kind.options or ()), *kind.instead) if str(each).lower() == word.value.lower()]
        return Node("literal", (), (*listed, word.value)[0], word.place) if listed or kind.base == "string" else word

    def is_slip(self, node: Node, wanted: str) -> bool:
        """Report a constant or a literal that was meant to be of this type, with the way to write it."""
        for value, blamed in self.known(node):
            is_constant = blamed.op == "var"
            if (meant := rewritten(value, wanted)) and (is_constant or wanted != "number"):
                code = f"{'constant' if is_constant else 'literal'}.{meant[0]}"
                self.fail(code, blamed, name=blamed.value, value=value, right=meant[1])
                return True
        return False

    def is_mixed(self, item: Node, holder: Node) -> bool:
        """Whether a list has to be compared item by item: it holds names, or may hold an answer given `instead`."""
        instead = item.op == "var" and holder.args and self.names.kind(item.value).instead
        return bool(instead) or any(arg.op != "literal" for arg in holder.args)

    def names_instead(self, args: list[Typed]) -> bool:
        """Whether one side is an answer that the other may have in place of a value."""
        return any(
            other.op == "literal" and any(same(other.value, option) for option in kind.instead)
            for (_, kind), (other, _) in (args, args[::-1])
        )

    def fail(self, code: str, node: Node, **params: Any) -> Typed:
        self.problems.add(code, node.place, **params)
        return node, BROKEN

    def mismatch(self, left: Typed, right: Typed, node: Node) -> Kind:
        if self.is_slip(left[0], right[1].base) or self.is_slip(right[0], left[1].base):
            return BROKEN
        sides = {"left": to_short(left[0]), "right": to_short(right[0])}
        return self.fail("condition.mismatch", node, **sides, left_type=_named(left[1]), right_type=_named(right[1]))[1]

    def expect(self, typed: Typed, wanted: Kind, node: Node, many: bool = False) -> Typed:
        arg, kind = self.as_date(typed) if wanted == DATE else typed
        if kind.base in (wanted.base, BROKEN.base) and (many or not kind.many):
            return arg, kind
        if self.is_slip(arg, wanted.base):
            return arg, BROKEN
        if kind.base == wanted.base != "string" and arg.op == "var" and not arg.args:
            return self.fail("condition.of-rows", arg, name=to_short(arg))
        code = "condition.untyped" if kind[:2] == ANY[:2] and not self.known(arg) else "condition.type"
        params = {"name": to_short(arg), "operator": node.op, "found": _named(kind), "wanted": wanted.base}
        return self.fail(code, arg, **params, advice="condition.days" * (kind == DATE and node.op in "+-"))

    def known(self, node: Node) -> list[tuple[Any, Node]]:
        """The values that a node is known at load to be or to hold, each with the node to blame."""
        if node.op == "list" or (node.op == "var" and node.args):
            return [pair for arg in node.args for pair in self.known(arg)]
        values = (node.value,) if node.op == "literal" else self.names.values(node.value) if node.op == "var" else ()
        return [(item, node) for value in values for item in (value if isinstance(value, tuple) else (value,))]

    def as_date(self, typed: Typed) -> Typed:
        """A date compares with ISO text, so such a text is read as a date."""
        node, kind = typed
        if node.op == "list" and kind.base == "string":
            return node._replace(args=tuple(self.as_date((arg, STRING))[0] for arg in node.args)), Kind("date", True)
        if kind.base != "string" or kind.many:
            return typed
        for value, _ in self.known(node):
            try:
                date.fromisoformat(value)
            except ValueError:
                if node.op == "var" and self.is_slip(node, "date"):
                    return node, BROKEN
                right = rewritten(value, "date") or ("", "2026-12-31")
                return self.fail("condition.date", node, name=value, right=right[1])
        return Node("date", (node,), None, node.place), DATE

    def agree(self, args: list[Typed], node: Node, items: bool = False) -> Kind:
        """The one type of several values, or of their items; text beside a date is read as a date."""
        if any(kind.base == "date" for _, kind in args):
            args[:] = map(self.as_date, args)
        if any(kind.base == BROKEN.base for _, kind in args):
            return BROKEN
        typed = [arg for arg in args if arg[1].base != "any"]
        for other in typed[1:]:
            if other[1].base != typed[0][1].base or (other[1].many != typed[0][1].many and not items):
                return self.mismatch(typed[0], other, node)
        many = not items and all(kind.many for _, kind in args)
        return Kind(typed[0][1].base if typed and len(typed) == len(args) else "any", many)

    def among_options(self, args: Iterable[Typed]) -> None:
        first, second = args
        for (_, kind), (other, _) in ((first, second), (second, first)):
            for value, blamed in self.known(other) if kind.options is not None else ():
                if not any(same(value, option) for option in kind.options or ()):
                    self.fail("condition.option", blamed, name=value, among=kind.options)

    def var(self, node: Node, args: list[Typed]) -> Kind:
        kind = self.names.kind(node.value)
        if not args:
            return kind
        both = [(node._replace(args=()), kind), args[0]]
        agreed, args[0] = self.agree(both, node), both[1]
        return agreed

    def items(self, node: Node, args: list[Typed]) -> Kind:
        return Kind("any" if any(kind.many for _, kind in args) else self.agree(args, node).base, True)

    def anything(self, node: Node, args: list[Typed]) -> Kind:
        return _result(node)

    def choice(self, node: Node, args: list[Typed]) -> Kind:
        slots = [*range(1, len(args), 2), *([len(args) - 1] if len(args) % 2 else [])]
        branches = [args[at] for at in slots]
        kind = self.agree(branches, node)
        for at, branch in zip(slots, branches, strict=True):
            args[at] = branch
        return kind

    def equality(self, node: Node, args: list[Typed]) -> Kind:
        if not self.names_instead(args) and self.agree(args, node) != BROKEN:
            self.among_options(args)
        return BOOLEAN

    def ordering(self, node: Node, args: list[Typed]) -> Kind:
        spread = node.op in ("min", "max")
        kind = self.agree(args, node, items=spread)
        if kind != BROKEN:
            wanted = Kind(kind.base) if kind.base in ("date", "string") else NUMBER
            args[:] = [self.expect(arg, wanted, node, spread) for arg in args]
        return BOOLEAN if not spread else BROKEN if any(each == BROKEN for _, each in args) else kind

    def membership(self, node: Node, args: list[Typed]) -> Kind:
        (_, item), (_, holder) = args
        if item.many or not (holder.many or holder.base in ("string", "any")):
            return self.mismatch(args[0], args[1], node)
        if not self.names_instead(args) and self.agree(args, node, items=True) != BROKEN and holder.many:
            self.among_options(args)
        return BOOLEAN

    def total(self, node: Node, args: list[Typed]) -> Kind:
        args[:] = [self.expect(arg, NUMBER, node, many=True) for arg in args]
        return NUMBER

    def length(self, node: Node, args: list[Typed]) -> Kind:
        if not args[0][1].many and args[0][1] != ANY:
            self.expect(args[0], STRING, node)
        return NUMBER

    def of_list(self, node: Node, args: list[Typed]) -> Kind:
        arg, kind = args[0]
        if not kind.many:
            return self.fail("condition.not-list", arg, name=to_short(arg), operator=node.op)[1]
        if node.op != "unique":
            self.expect(args[0], BOOLEAN, node, many=True)
        return BOOLEAN

    def of_name(self, node: Node, args: list[Typed]) -> Kind:
        args[1:] = [self.expect(arg, DATE, node) for arg in args[1:]]
        return args[0][1]

    def split(self, node: Node, args: list[Typed]) -> Kind:
        share, kind = args[1]
        if share.op != "var" or share.args or kind.many or not self.names.table(Node("previous", (share,))):
            return self.fail("split.not-row", share, name=to_short(share))[1]
        args[:] = [self.expect(arg, NUMBER, node) for arg in args[:2]]
        args.append((share._replace(value=EarlierSum(share.value)), NUMBER))
        return BROKEN if any(kind == BROKEN for _, kind in args) else NUMBER

    def matches(self, node: Node, args: list[Typed]) -> Kind:
        self.expect(args[0], STRING, node)
        written = args[1][0]
        if written.op != "literal" or not isinstance(written.value, str):
            return self.fail("condition.pattern-literal", written)[1]
        pattern = Pattern(written.value)
        if not pattern.is_sound():
            return self.fail("schema.pattern", written, name=written.value)[1]
        args[1] = written._replace(value=pattern), STRING
        return BOOLEAN

    def signature(self, node: Node, args: list[Typed]) -> Kind:
        args[:] = [self.expect(arg, Kind(OPERATORS[node.op].type_at(at)), node) for at, arg in enumerate(args)]
        if node.op == "date" and args[0][0].op == "date":
            args[0] = args[0][0].args[0], STRING
        return BROKEN if any(kind == BROKEN for _, kind in args) else _result(node)


def _result(node: Node) -> Kind:
    gives = OPERATORS[node.op].gives
    return Kind(gives.removesuffix("[]"), gives.endswith("[]"))


def _named(kind: Kind) -> str:
    return kind.base + "[]" * kind.many
