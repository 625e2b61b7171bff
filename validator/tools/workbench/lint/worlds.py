"""Asks whether conditions can hold together, by running the real evaluator on one value of each sort.

`price > 5 and price < 3` needs only the prices below, at, between and above 3 and 5. What is not a
comparison is taken to be free to go either way. So "impossible" is always right, while "possible" may be too kind:
lint stays quiet when in doubt, and `prove` is the tool that decides.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from fractions import Fraction
from functools import cached_property
from itertools import pairwise, product
from math import floor, prod
from typing import Any, NamedTuple

from validator.core.facts import ANSWERS, CHOICES
from validator.core.logic import Compiler, operands
from validator.core.model import Constant, Input, Kind, Model, Node, Question, Table, ValueType
from validator.core.operators import OPERATORS, op_of
from validator.core.states import ABSENT, Instead, State, apply, truth
from validator.core.values import exact
from validator.load.rules.tables import bands

WORKFLOW = "workflow"  # the kind of table whose facts each file declares for itself
MOST_WORLDS = 2000  # past this many combinations, anything is taken to be possible
_CONNECTIVES = ("and", "or", "!", "!!")
_COMPARISONS = ("==", "!=", "<", "<=", ">", ">=", "in")
_ANY_OTHER = "\0"  # a text equal to none that a file can hold


class Domain(NamedTuple):
    """The values that a term can have: `values` if they are few, else those of its type within its bounds."""

    values: tuple[Any, ...] | None = None
    low: Any = None
    high: Any = None
    whole: bool = False
    admits: Callable[[Any], bool] = lambda value: True
    may_be_absent: bool = True
    instead: tuple[Any, ...] = ()


Terms = dict[str, tuple[Domain, list[Any]]]  # each with the fixed values that it is compared with
_COUNT = Domain(low=0, whole=True, may_be_absent=False)
_PERCENT = Domain(low=0, high=100, may_be_absent=False)
_SHARE = Domain(low=0, high=1, may_be_absent=False)
_FLAG = Domain((False, True), may_be_absent=False)
_FACTS = {
    **dict.fromkeys(("percent", "readiness.percent"), _PERCENT),
    **dict.fromkeys(("completion.recommendedCoverage", "completion.overallCoverage"), _SHARE),
    **dict.fromkeys(("completion.mustCompleted", "changed", "refused"), _FLAG),
    **dict.fromkeys(("signal", "readiness.criticalGaps"), Domain()),
    "choice": Domain(CHOICES),
}


def negated(node: Node) -> Node:
    return Node("!", (node,))


def compared(node: Node, op: str, value: Any) -> Node:
    return Node(op, (node, Node("literal", (), value)))


@dataclass(frozen=True)
class Worlds:
    """The contexts of one bank, as far as its conditions can tell them apart."""

    model: Model
    table: str | None = None  # with a kind of table, names are its facts
    gaps: bool = True  # without them no name is absent, as an `assert` sees it

    @cached_property
    def _constants(self) -> dict[str, Constant]:
        return {constant.id: constant for constant in self.model.constants if None not in _values(constant)}

    @cached_property
    def _given(self) -> dict[str, Question | Input]:
        return {given.id: given for given in self.model.inputs} | {each.id: each for each in self.model.questions}

    def of_table(self, table: Table) -> "Worlds":
        return Worlds(self.model, table.kind)

    @cached_property
    def of_asserts(self) -> "Worlds":
        return Worlds(self.model, gaps=False)

    def always(self, node: Node) -> bool | None:
        """What a condition is whatever the answers, or None if it depends on them."""
        terms: Terms = {}
        tree = self._abstract(self.fold(node), terms)
        samples = self._samples_of(terms)
        return False if not _may_hold([tree], samples) else True if not _may_hold([negated(tree)], samples) else None

    def possible(self, nodes: Iterable[Node]) -> bool:
        """Whether some context may make all these true."""
        terms: Terms = {}
        trees = [self._abstract(self.fold(node), terms) for node in nodes]
        return _may_hold(trees, self._samples_of(terms))

    def fold(self, node: Node) -> Node:
        """The tree with a literal in place of each part that reads no answer."""
        if node.op == "var":
            return self._fixed(node)
        if node.op in ("answered", "missing", "missing_some", "previous", "literal"):
            return node
        args = tuple(map(self.fold, node.args))
        if node.op in OPERATORS and OPERATORS[node.op].compute and all(arg.op == "literal" for arg in args):
            value = apply(op_of(node), [arg.value for arg in operands(node._replace(args=args))])
            if value.__class__ is not State:
                return Node("literal", (), value, node.place)
        return Node(node.op, args, node.value, node.place)

    def _fixed(self, node: Node) -> Node:
        """A constant's value. A block's constants are its includer's to choose, so they count as unknown."""
        constant = self._constants.get(self._name(node) or "")
        in_block = node.place is not None and node.place.source.via is not None
        if constant is None or constant.dated or in_block or isinstance(constant.value, dict):
            return node
        return Node("literal", (), constant.value, node.place)

    def _name(self, node: Node) -> str | None:
        """The bank's name that a node reads, if it is just that."""
        if node.op != "var" or node.args:
            return None
        if self.table:
            return node.value.removeprefix(ANSWERS) if node.value.startswith(ANSWERS) else None
        return str(node.value)

    def _abstract(self, node: Node, terms: Terms) -> Node:
        """The tree over `terms`, which gains each of its terms."""

        def term(node: Node, domain: Domain, marks: Sequence[Any] = (), role: str = "") -> Node:
            key = role + _key(node)
            terms.setdefault(key, (domain, []))[1].extend(marks)
            return Node("var", (), key)

        if node.op == "literal":
            return node
        if node.op in _CONNECTIVES:
            return Node(node.op, tuple(self._abstract(arg, terms) for arg in node.args))
        if node.op == "var" and (domain := self._domain(node)).values is not None:
            return term(node, domain)
        free = [arg for arg in node.args if arg.op != "literal"]
        if node.op in _COMPARISONS and len(set(map(_key, free))) == 1:
            fixed = [arg.value for arg in node.args if arg.op == "literal"]
            marks = list(fixed[0]) if node.op == "in" and fixed and isinstance(fixed[0], tuple) else fixed
            domain = self._domain(free[0])
            if _is_plain(node, marks):
                return Node(node.op, tuple(a if a.op == "literal" else term(a, domain, marks) for a in node.args))
        elif node.op in _COMPARISONS and node.op != "in" and len(free) == 2:  # only the sign of the difference counts
            pair = tuple(sorted(free, key=_key))
            sides = term(Node("-", pair), Domain((-1, 0, 1)), role="sign of "), Node("literal", (), 0)
            return Node(node.op, sides if pair[0] is free[0] else sides[::-1])
        return term(node, _FLAG, role="whether ")

    def _domain(self, node: Node) -> Domain:
        name = self._name(node)
        if name is None:
            if node.op == "var" and self.table not in (None, WORKFLOW) and not node.args:
                band = _FLAG._replace(values=bands(self.model.rules.readiness).options)
                return band if node.value == "readiness.band" else _FACTS.get(node.value, _COUNT)
            return _COUNT._replace(may_be_absent=True) if node.op in ("count", "length") else Domain()
        if name == "row" and name not in self.model.kinds:
            return _COUNT._replace(low=1)
        if name in self._constants:
            return Domain(_values(self._constants[name]) if self._constants[name].dated else None)
        kind, given = self.model.kinds.get(name, Kind("any")), self._given.get(name)
        if kind.many or self._is_repeated(name, given):
            return Domain()
        values = kind.options or ((False, True) if kind.base == "boolean" else None)
        if given is None:
            return Domain(values)
        may_be_absent = bool(self.table) or self._may_lapse(given)
        return _of_type(given.type)._replace(values=values, may_be_absent=may_be_absent, instead=kind.instead)

    def _is_repeated(self, name: str, given: Question | Input | None) -> bool:
        """Outside its rows a repeated name is a list, and a node does not say where it stands."""
        if given is None:
            return any(each.id == name and each.group for each in self.model.derived) or name in self.model.owners
        return bool(self.table) and isinstance(given, Question) and given.group is not None

    def _may_lapse(self, given: Question | Input) -> bool:
        if isinstance(given, Input):
            return False
        firm = any(level.id == given.level and "missing" in level.blocks for level in self.model.rules.levels)
        return not firm or bool(given.when or given.depends_on or given.level_rules or given.group)

    def _samples_of(self, terms: Terms) -> dict[str, list[Any]]:
        return {term: self._samples(domain, marks) for term, (domain, marks) in terms.items()}

    def _samples(self, domain: Domain, marks: list[Any]) -> list[Any]:
        gap: list[Any] = [ABSENT] if domain.may_be_absent and self.gaps else []
        gap += map(Instead, domain.instead)
        marks = [mark for mark in marks if mark not in domain.instead]
        if domain.values is not None:
            return [*domain.values, *gap]
        if marks and all(isinstance(mark, date) for mark in marks):
            return [*{day for mark in marks for day in _days_around(mark)}, *gap]
        if all(map(_is_number, marks)):
            return [*_numbers(domain, marks), *gap]
        return [*marks, _ANY_OTHER, *gap]


def _may_hold(trees: Sequence[Node], samples: dict[str, list[Any]]) -> bool:
    """Whether some choice of a sample for each term leaves none of the trees false."""
    if not 0 < prod(map(len, samples.values())) <= MOST_WORLDS:
        return True
    evaluate, worlds = Compiler().compile(Node("and", tuple(trees))), product(*samples.values())
    return any(truth(evaluate(dict(zip(samples, world, strict=True)))) is not False for world in worlds)


def _values(constant: Constant) -> tuple[Any, ...]:
    return tuple(value for _, value in constant.dated) or (constant.value,)


def _key(node: Node) -> str:
    """The same text for the same expression, wherever it is written."""
    value = node.value if node.op in ("var", "literal") else ""
    return f"{node.op}{value!r}({','.join(map(_key, node.args))})"


def _is_number(value: Any) -> bool:
    return value.__class__ in (int, Fraction)


def _is_plain(node: Node, marks: list[Any]) -> bool:
    """Whether a few samples show all that a comparison can do: not so for a search in a list or in a text."""
    if node.op == "in" and not (node.args[1].op == "literal" and isinstance(node.args[1].value, tuple)):
        return False
    if any(isinstance(mark, tuple | dict) for mark in marks):
        return False
    ordered = node.op not in ("==", "!=", "in")
    return not ordered or all(_is_number(mark) or isinstance(mark, date) for mark in marks)


def _days_around(day: date) -> list[date]:
    step = timedelta(days=1)
    return [day, *([day - step] if day > date.min else []), *([day + step] if day < date.max else [])]


def _numbers(domain: Domain, marks: list[Any]) -> list[Any]:
    """Each mark and bound, and a number from every stretch that they cut the line into."""
    points = sorted({*marks, *(bound for bound in (domain.low, domain.high) if bound is not None)} or {0})
    if domain.whole:
        numbers = {floor(point) + step for point in points for step in (-1, 0, 1)}
    else:
        numbers = {*points, points[0] - 1, points[-1] + 1, *(Fraction(a + b, 2) for a, b in pairwise(points))}
    return [
        number
        for number in numbers
        if (domain.low is None or number >= domain.low)
        and (domain.high is None or number <= domain.high)
        and (number not in points or domain.admits(number))
    ]


def _of_type(kind: ValueType) -> Domain:
    """What the schemas of a number say about it."""
    if kind.reader not in ("number", "integer", "percent", "money"):
        return Domain()
    checks = [*kind.item_checks, *filter(None, [kind.check])]
    schemas = [schema for check in checks if isinstance(schema := getattr(check, "schema", None), dict)]

    def bounds(*keywords: str) -> list[Any]:
        given = [schema[key] for schema in schemas for key in keywords if key in schema]
        numbers = [exact(each) for each in given if not isinstance(each, bool | str | list | dict | None)]
        return [number for number in numbers if number is not None]

    return Domain(
        low=max(bounds("minimum", "exclusiveMinimum"), default=None),
        high=min(bounds("maximum", "exclusiveMaximum"), default=None),
        whole=kind.reader == "integer",
        admits=lambda value: not any(check(value) for check in checks),
    )
