"""Conditions in their two spellings, the short form and JSON Logic, to and from the tree that both mean."""

import re
from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction
from typing import Any, NamedTuple

from validator.core.model import MAX_DEPTH, MAX_DIGITS, Node, Place
from validator.core.operators import COMPARISONS, FUNCTIONS, MANY, OPERATORS
from validator.core.values import digits, exact, to_json
from validator.load.rules.reading import sums
from validator.load.slips import rewritten
from validator.load.text.problems import Refused, refuse

_SYNONYMS = {"===": "==", "!==": "!=", "not": "!", "?:": "if"}
_FUNCTIONS = (*FUNCTIONS, "default")
KEYWORDS = {"and": "and", "or": "or", "not": "not", "in": "in", "contains": "contains", "true": "true"}
KEYWORDS |= {"false": "false", "null": "null", "и": "and", "или": "or", "не": "not", "в": "in"}
YES_OR_NO = {"да": True, "нет": False, "yes": True, "no": False}  # unless something has such a name
_SIGNS = {"≠": "!=", "≤": "<=", "≥": ">=", "−": "-", "===": "==", "!==": "!="}
_DAY = r"(?:19|20)\d\d-\d\d-\d\d(?![\w.])|\d\d?\.\d\d?\.\d+"
_NAME = r"[^\W\d][\w]*(?:\.\w+)*"
_TOKEN = (
    rf"\s*+(?:(?P<day>{_DAY})|(?P<number>[0-9]+(?:\.[0-9]+)?(?![\w.]))|(?P<word>{_NAME})|`(?P<name>[^`]+)`"
    r"""|(?P<text>"(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'|«[^»]*»|“[^”]*”)"""
    r"|(?P<sign>[=!]==?|<(?!>)=?|>=?|[-+*/%()\[\],≠≤≥−])|(?P<other>=[<>]|<>|&&|\|\||\w+|\S))"
)
_COMPARISONS = (*COMPARISONS, "in", "contains")
_BINDING = {"or": 1, "and": 2, "!": 3, "!!": 3, **dict.fromkeys(_COMPARISONS, 4), "+": 5, "-": 5}
_BINDING |= {"*": 6, "/": 6, "%": 6}
_TIGHTEST = 7
_LONGEST_NUMBER = 5  # in tokens, as in `1 500 000,50 руб.`
_INSTEAD = {"=": "==", "&&": "and", "||": "or", "!": "not", "=>": ">=", "=<": "<=", "<>": "!="}
_INSTEAD |= {"×": "*", "·": "*", ":": "/", "÷": "/", "–": "-", "—": "-", ";": ","}


def parse(written: Any, place: Place | None = None) -> Node:
    """A condition as a file holds it: a text is the short form, and anything else is JSON Logic."""
    return from_short(written, place) if isinstance(written, str) else from_logic(written, place)


def _node(op: str, args: list[Node], place: Place | None) -> Node:
    """An operator on its arguments. `missing` and its kin hold names, however they were written."""
    if op in ("missing", "missing_some", "answered"):
        args = [item for arg in args for item in (arg.args if arg.op == "list" else (arg,))]
    least, most = OPERATORS[op].least, OPERATORS[op].most
    if not least <= len(args) <= most:
        wanted = f"{least}+" if most == MANY else least if least == most else f"{least}–{most}"
        raise refuse("condition.arity", place, name=op, wanted=wanted, given=len(args))
    if op in ("missing", "missing_some", "answered"):
        first = int(op == "missing_some")
        args[first:] = [arg._replace(op="var") if isinstance(arg.value, str) else arg for arg in args[first:]]
        counted = not first or (args[0].op == "literal" and args[0].value.__class__ is int)
        if not counted or any(arg.op != "var" or arg.args for arg in args[first:]):
            raise refuse("condition.names-only", place, name=op)
    if op in ("previous", "on_date") and (args[0].op != "var" or args[0].args):
        raise refuse("condition.names-only", place, name=op)
    return Node(op, tuple(args), None, place)


def _literal(value: Any, place: Place | None) -> Node:
    if value.__class__ in (int, float, Decimal, Fraction) and (value := exact(value)) is None:
        raise refuse("limit.digits", place, limit=MAX_DIGITS)
    return Node("literal", (), value, place)


def from_logic(rule: Any, place: Place | None = None, depth: int = 0) -> Node:
    def inner(value: Any, *keys: str | int) -> Node:
        return from_logic(value, place and place._replace(path=(*place.path, *keys)), depth + 1)

    if depth > MAX_DEPTH:
        raise refuse("limit.depth", place, limit=MAX_DEPTH)
    if isinstance(rule, list | tuple):
        return Node("list", tuple(inner(item, at) for at, item in enumerate(rule)), None, place)
    if not isinstance(rule, dict):
        return _literal(rule, place)
    if len(rule) != 1:
        raise refuse("condition.one-operator", place)
    ((key, given),) = rule.items()
    op = _SYNONYMS.get(key, key)
    if op == "list" or (op not in OPERATORS and op not in ("var", "today", "contains")):
        at = place and place._replace(path=(*place.path, key), on_key=True)
        raise refuse("condition.operator", at, name=key, among=[name for name in (*OPERATORS, "var") if name != "list"])
    args = [inner(item, key, at) for at, item in enumerate(given)] if isinstance(given, list) else [inner(given, key)]
    if op == "today":
        return Node("var", (), op, place)
    if op == "var":
        if not 1 <= len(args) <= 2 or args[0].op != "literal" or not isinstance(args[0].value, str):
            raise refuse("condition.names-only", place, name=op)
        return Node("var", tuple(args[1:]), args[0].value, args[0].place)
    if op in ("<", "<=") and len(args) == 3:
        return Node("and", (_node(op, args[:2], place), _node(op, args[1:], place)), None, place)
    return _node("in", args[::-1], place) if op == "contains" else _node(op, args, place)


def _as_written(node: Node) -> tuple[Node, ...]:
    """Its arguments, without the one that the type checker adds to `split`."""
    return node.args[:2] if node.op == "split" else node.args


def to_logic(node: Node) -> Any:
    args = [to_logic(arg) for arg in _as_written(node)]
    match node.op:
        case "literal":
            return to_json(node.value)
        case "list":
            return args
        case "var":
            return {"var": [node.value, *args] if args else node.value}
        case "missing":
            return {"missing": [arg.value for arg in node.args]}
        case "missing_some":
            return {"missing_some": [args[0], [arg.value for arg in node.args[1:]]]}
    return {node.op: args}


class _Token(NamedTuple):
    kind: str  # `number`, `name`, `text`, `end`, `other`, or the sign or keyword itself
    value: str
    start: int
    end: int


class _Tokens(dict[int, _Token]):
    """Tokens by number, each read when it is first needed, so that a text nested too deeply is refused at once."""

    def __init__(self, tokens: Iterator[_Token], end: _Token) -> None:
        self._tokens, self._end = tokens, end

    def __missing__(self, at: int) -> _Token:
        while len(self) <= at:
            self[len(self)] = next(self._tokens, self._end)
        return self[at]


class _Parser:
    """Precedence climbing. A run of `and`, `or`, `+` or `*` is one node; brackets keep theirs apart."""

    def __init__(self, text: str, place: Place | None) -> None:
        self.text, self.place, self.at, self.depth = text, place, 0, 0
        found = re.finditer(_TOKEN, text.rstrip(), re.DOTALL)
        self.tokens = _Tokens(map(self._token, found), _Token("end", "", len(text), len(text)))

    @staticmethod
    def _token(found: re.Match[str]) -> _Token:
        kind = found.lastgroup or "other"
        value, (start, end) = found[kind], found.span(kind)
        if kind == "word":
            kind = KEYWORDS.get(value.lower(), "name")
        elif kind == "sign":
            kind = _SIGNS.get(value, value)
        elif kind == "name":
            start, end = start - 1, end + 1
        elif kind == "text":
            escaped = value[0] in "\"'"
            value = re.sub(r"""\\(["'\\n])""", _unescape, value[1:-1]) if escaped else value[1:-1]
        return _Token(kind, value, start, end)

    def span(self, first: int) -> Place | None:
        span = self.tokens[first].start, self.tokens[max(first, self.at - 1)].end
        return self.place and Place(self.place.source, self.place.path, self.place.on_key, span)

    def take(self, *kinds: str) -> _Token | None:
        token = self.tokens[self.at]
        if token.kind not in kinds:
            return None
        self.at += 1
        return token

    def unexpected(self) -> Refused:
        token = self.tokens[self.at]
        if self.at > 1 and (self.tokens[self.at - 2].kind, self.tokens[self.at - 1].kind) == ("number", "%"):
            return refuse("condition.percent", self.span(self.at - 1))
        if token.kind == "end":
            return refuse("condition.cut", self.place)
        if token.kind == "day":
            right = rewritten(token.value, "date") or ("", token.value if "-" in token.value else "2026-12-31")
            return refuse("condition.bare-date", self.span(self.at), name=token.value, right=right[1])
        if number := self.cut_number():
            return number
        if token.kind == "," or (token.value, self.at) == ("=", 0):
            hint = "condition.comma" if token.kind == "," else "condition.formula"
            return refuse("condition.syntax", self.span(self.at), name=token.value, advice=hint)
        if token.kind == "other" and token.value in _INSTEAD:
            return refuse("condition.instead", self.span(self.at), name=token.value, right=_INSTEAD[token.value])
        unclosed = token.kind == "other" and token.value in "\"'«“`"
        return refuse("condition.quote" if unclosed else "condition.syntax", self.span(self.at), name=token.value)

    def cut_number(self) -> Refused | None:
        """A number with a space, a comma, a multiplier or a currency in it ends too early."""
        if not self.at or (start := self.tokens[self.at - 1]).kind != "number":
            return None
        for last in range(self.at + _LONGEST_NUMBER, self.at - 1, -1):
            written = self.text[start.start : self.tokens[last].end]
            if (meant := rewritten(written, "number")) and meant[0] == "number":
                span = {"name": self.tokens[self.at].value, "written": written, "right": meant[1]}
                advice = "condition.currency" if sums(written)[1] else "condition.number"
                return refuse("condition.syntax", self.span(self.at), advice=advice, **span)
        return None

    def expression(self, tighter_than: int = 0) -> Node:
        first, depth = self.at, self.depth
        self.deeper()
        node = self.operand(tighter_than)
        while True:
            negated = self.tokens[self.at].kind == "not" and self.tokens[self.at + 1].kind in ("in", "contains")
            op = self.tokens[self.at + negated].kind
            if _BINDING.get(op, 0) <= tighter_than:
                self.depth = depth
                return node
            self.at += 1 + negated
            self.deeper()
            args = [node, self.expression(_BINDING[op])]
            while op in ("and", "or", "+", "*") and self.take(op):
                args.append(self.expression(_BINDING[op]))
            if op in _COMPARISONS and self.tokens[self.at].kind in _COMPARISONS:
                raise refuse("condition.chain", self.span(first))
            op, args = ("in", args[::-1]) if op == "contains" else (op, args)
            node = Node(op, tuple(args), None, self.span(first))
            node = Node("!", (node,), None, node.place) if negated else node

    def deeper(self) -> None:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise refuse("limit.depth", self.place, limit=MAX_DEPTH)

    def operand(self, tighter_than: int) -> Node:
        first = self.at
        if token := self.take("name"):
            return self.named(token.value, first)
        if tighter_than <= _BINDING["!"] and self.take("not"):
            twice = self.take("not")
            return Node("!!" if twice else "!", (self.expression(_BINDING["!"]),), None, self.span(first))
        minus = self.take("-")
        if token := self.take("number"):
            return _literal(Decimal("-" * bool(minus) + token.value), self.span(first))
        if minus:
            return Node("-", (self.expression(_TIGHTEST),), None, self.span(first))
        if token := self.take("text", "true", "false", "null"):
            value = {"text": token.value, "true": True, "false": False}.get(token.kind)
            return Node("literal", (), value, self.span(first))
        if self.take("["):
            return Node("list", tuple(self.arguments("]")), None, self.span(first))
        if self.take("("):
            node = self.expression()
            if self.take(")"):
                return node
        raise self.unexpected()

    def named(self, name: str, first: int) -> Node:
        """A name that was just read, or the call that it begins."""
        place = self.span(first)
        if not self.take("("):
            return Node("var", (), name, place)
        if name not in _FUNCTIONS:
            raise refuse("condition.function", place, name=name, among=_FUNCTIONS)
        args = self.arguments(")")
        if name != "default":
            return _node(name, args, self.span(first))
        if len(args) != 2 or args[0].op != "var" or args[0].args:
            raise refuse("condition.names-only", place, name=name)
        return args[0]._replace(args=(args[1],))

    def arguments(self, closing: str) -> list[Node]:
        args: list[Node] = []
        while not self.take(closing):
            if args and not self.take(","):
                raise self.unexpected()
            args.append(self.expression())
        return args


def _unescape(found: re.Match[str]) -> str:
    return "\n" if found[1] == "n" else found[1]


def from_short(text: str, place: Place | None = None) -> Node:
    parser = _Parser(text, place)
    node = parser.expression()
    if not parser.take("end"):
        raise parser.unexpected()
    return node


def quote_name(name: str) -> str:
    return name if re.fullmatch(_NAME, name) and name.lower() not in KEYWORDS else f"`{name}`"


def _written(value: Any) -> str:
    if isinstance(value, str):
        return '"' + re.sub(r"""\\(?=["'\\n\n]|$)|\"""", r"\\\g<0>", value).replace("\n", "\\n") + '"'
    return "null" if value is None else str(value).lower() if isinstance(value, bool) else digits(value)


def to_short(node: Node, tighter_than: int = 0) -> str:
    """The short form, with only the brackets that it needs to be read back as the same tree."""
    op, args = node.op, _as_written(node)
    if op == "literal":
        return _written(node.value)
    if op == "var":
        return f"default({quote_name(node.value)}, {to_short(args[0])})" if args else quote_name(node.value)
    if op not in _BINDING:
        listed = ", ".join(map(to_short, args))
        return f"[{listed}]" if op == "list" else f"{op}({listed})"
    binding = _BINDING[op]
    if op == "!" and args[0].op == "in":
        op, args, binding = "not in", args[0].args, _BINDING["in"]
    if op in ("!", "!!"):
        text = "not " * len(op) + to_short(args[0], binding)
    elif op == "-" and len(args) == 1:
        return f"-({to_short(args[0])})" if args[0].op == "literal" else f"-{to_short(args[0], _TIGHTEST)}"
    elif len(args) == 1:
        return to_short(Node("!!", args) if op in ("and", "or") else args[0], tighter_than)
    else:
        chains = binding > _BINDING["in"] and not (args[0].op == op and op in "+*")
        text = f" {op} ".join([to_short(args[0], binding - chains), *(to_short(arg, binding) for arg in args[1:])])
    return f"({text})" if binding <= tighter_than else text
