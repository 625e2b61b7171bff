"""Every context at once: a cell for each path, the skips, the rows, the day and the choice."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date
from itertools import cycle
from random import Random
from typing import Any, NamedTuple, cast
from unicodedata import normalize

from validator.core.answers import canonical
from validator.core.decide import CHOICES
from validator.core.model import MAX_ROWS, Blank, Condition, Input, Question
from validator.core.operators import ABSENT
from validator.core.plan import Field, Plan
from validator.values.readers import Reader
from validator.workbench.prove import terms
from validator.workbench.prove.cells import REFUSED, TWICE, Cell, Menu, Use
from validator.workbench.prove.context_schema import plain_schema, schemas_at
from validator.workbench.prove.operators import Operators
from validator.workbench.prove.samples import mentions
from validator.workbench.prove.terms import Assignment, Term, any_of, both, implies, no
from validator.workbench.prove.values import Case, Value, within

Address = tuple[str, str]  # the path of a list, or ""; and a path inside its row
_CLASHING = "1?", "2?"


class Situation(NamedTuple):
    """All that the evaluator is given."""

    context: dict[str, Any]
    today: date
    choice: str | None = None


def _list_of(plan: Plan, owner: Question | Input) -> str:
    group = getattr(owner, "group", None)
    return canonical(plan.groups[group].path) if group else ""


def _fields(plan: Plan) -> list[tuple[Question | Input, Field]]:
    return [*plan.inputs, *((step.question, step.field) for step in plan.questions.values())]


def _has_two_spellings(path: str, field: Field) -> bool:
    """Nested and flat, composed and not, or under two of its other names."""
    names = "".join((path, *field.fallbacks))
    return "." in names or normalize("NFD", names) != names or len(field.fallbacks) > 1


def _called(question: Question) -> list[str]:
    return list(dict.fromkeys([question.id, *question.paths, *question.aliases]))


class Contexts:
    """With two plans, these are the contexts as the first stores them, with answers to the second's new questions."""

    def __init__(self, operators: Operators, plans: Sequence[Plan], more: Iterable[Condition] = ()) -> None:
        self.operators, self.world = operators, operators.world
        said = mentions([plan.model for plan in plans], more)
        self.reads_day = "today" in said or any(each.dated for plan in plans for each in plan.model.constants)
        self.today = self.world.new_day()
        self._selector, guards = terms.new_choice(len(CHOICES) + 1)
        self.choice = Value(zip(guards, (ABSENT, *CHOICES), strict=True))
        self._addresses, self._skippable = _addresses(plans), _skippable(plans)
        uses: dict[Address, list[Use]] = {}
        self._may_clash: set[Address] = set()
        self._has_schema = any(plan.model.context_check for plan in plans)
        for plan in plans:
            blanks, schema = plan.model.rules.non_answers + plan.model.rules.refusals, plain_schema(plan.model)
            for owner, field in _fields(plan):
                hints = [schemas_at(schema, plan.model, owner, path) for path in owner.paths]
                inside = _list_of(plan, owner)
                for path, hinted in zip((*field.paths, *field.fallbacks), cycle(hints)):
                    if (inside, path) in self._addresses:
                        use = Use(cast(Reader, field.reader), blanks, said.get(owner.id), hinted)
                        uses.setdefault((inside, path), []).append(use)
                        self._may_clash |= {(inside, path)} if inside or _has_two_spellings(path, field) else set()
        self._menus = {address: Menu(each) for address, each in uses.items()}
        self._places = {inside or path: at for at, (inside, path) in enumerate(uses)}  # as the bank has them
        self._cells: dict[tuple[Address, int], Cell] = {}
        self._skips: dict[tuple[Address, int], Term] = {}
        self._lengths: dict[str, Term] = {}
        self.sizes: list[tuple[str, Term]] = []  # a list, and the number of rows that a bank expects in it

    def read(self, field: Field, inside: str = "", row: int = 0) -> list[Value]:
        """For each path of a question: a value, a `Blank` or a `Fault`."""

        def at(path: str) -> Value:
            return self._cell((inside, path), row).read(cast(Reader, field.reader))

        if not field.fallbacks:
            return [at(path) for path in field.paths]
        first, *others = (at(path) for path in (*field.paths, *field.fallbacks) if (inside, path) in self._addresses)
        for other in others:
            first = first.then(lambda read, other=other: _or_else(read, other))  # type: ignore[misc]
        return [first]

    def skipped(self, question: Question, inside: str, row: int) -> Term:
        """That `$skipped` lists it."""
        names = [((inside, name), row) for name in _called(question) if (inside, name) in self._skippable]
        return any_of(self._skips.setdefault(name, terms.new_flag()) for name in names)

    def length(self, inside: str) -> Term:
        """How many rows a context gives. A list that is absent is judged like one with an empty row."""
        if inside not in self._lengths:
            self._lengths[inside] = length = terms.new_number(integer=True)
            self.world.assume(both(length >= 0, length <= MAX_ROWS))
            self.world.allow("rows", length > self.world.rows)
        return self._lengths[inside]

    def wishes(self, turn: Random) -> list[Term]:
        return [wish for ((inside, _), _), cell in self._cells.items() if not inside for wish in cell.wishes(turn)]

    def situation(self, assignment: Assignment) -> Situation:
        context: dict[str, Any] = {}
        lists: dict[str, list[dict[str, Any]]] = {
            inside: [{} for _ in range(int(assignment.number(length)))] for inside, length in self._lengths.items()
        }
        for ((inside, path), row), cell in self._cells.items():
            if (value := cell.chosen(assignment)) is TWICE:
                value = _clashing(context, f"{inside}[{row}].{path}" if inside else path, nested=not inside)
            if value is not None:
                (lists[inside][row] if inside else context)[path] = value
        for inside, rows in lists.items():
            sizes = [int(assignment.number(size)) for path, size in self.sizes if path == inside]
            if max(sizes, default=0) > self.world.rows:
                lists[inside] = self._lengthened(inside, rows, max(sizes), assignment)
        context = dict(sorted((context | lists).items(), key=lambda pair: self._places.get(pair[0], 0)))
        if skipped := [self._skip_name(*key) for key, flag in self._skips.items() if assignment.holds(flag)]:
            context["$skipped"] = skipped
        today = date.fromordinal(int(assignment.number(self.today.term)))
        choice = dict(enumerate(CHOICES, 1)).get(assignment.index(self._selector))
        return Situation(context, today, choice)

    def _lengthened(self, inside: str, rows: list[Any], size: int, assignment: Assignment) -> list[Any]:
        """Each row that is spelt out goes where it stands, and the last of them fills the rest."""
        spelt: list[Any] = [*rows, *[{}] * self.world.rows][: self.world.rows]
        placed = {assignment.number(self.world.row_number(inside, at)): row for at, row in enumerate(spelt)}
        return [placed.get(at + 1, spelt[min(at, len(spelt) - 1)]) for at in range(size)]

    def _skip_name(self, address: Address, row: int) -> str:
        inside, name = address
        return name if not inside else f"{name}[{row}]" if self._skippable[address] else f"{inside}[{row}].{name}"

    def _cell(self, address: Address, row: int) -> Cell:
        if (address, row) not in self._cells:
            faults = [TWICE] * (address in self._may_clash) + [REFUSED] * self._has_schema
            self._cells[address, row] = cell = Cell(self.operators, self._menus[address], (address, row), faults)
            if address[0]:
                self.world.assume(implies(cell.filled, self.length(address[0]) > row))
        return self._cells[address, row]


def _clashing(context: dict[str, Any], path: str, nested: bool) -> str:
    """Put one value under a path's other spelling, and give another for its usual one."""
    head, _, rest = path.partition(".")
    if not nested:
        context[path] = _CLASHING[0]
    elif rest and isinstance(context.get(head, {}), dict):
        context[head] = context.get(head, {}) | {rest: _CLASHING[0]}
    return _CLASHING[1]


def _or_else(read: Any, other: Value) -> list[Case]:
    """What a path holds, else what an earlier spelling does. Of two ways to be empty, the more telling."""
    if read.__class__ is not Blank:
        return [(True, read)]
    weaker = other.where(lambda each: each.__class__ is Blank and each.value <= read.value)
    return [(weaker, read), *within(no(weaker), other.cases)]


def _addresses(plans: Sequence[Plan]) -> set[Address]:
    """Where answers are put. An id or an alias adds nothing, unless a path is shared or a bank is being replaced."""
    found: set[Address] = set()
    for plan in plans:
        fields = [(owner, field, _list_of(plan, owner)) for owner, field in _fields(plan)]
        readers = Counter((inside, path) for _, field, inside in fields for path in field.paths)
        stored = set(found)
        for owner, field, inside in fields:
            if stored.isdisjoint((inside, path) for path in field.fallbacks):
                found |= {(inside, path) for path in field.paths}
            if len(plans) > 1 and plan is plans[0]:
                found |= {(inside, path) for path in map(canonical, owner.aliases) if path in field.fallbacks}
            if readers[inside, field.paths[0]] > 1:
                found |= {(inside, path) for path in field.fallbacks}
    return found


def _skippable(plans: Sequence[Plan]) -> dict[Address, bool]:
    """The names that `$skipped` may list, each with whether it is an id."""
    found: dict[Address, bool] = {}
    for plan in plans:
        questions = [(each, _list_of(plan, each)) for each in plan.model.questions]
        callers = Counter((inside, name) for each, inside in questions for name in _called(each))
        stored = set(found)
        for question, inside in questions:
            if stored.isdisjoint((inside, name) for name in _called(question)):
                names = _called(question) if callers[inside, question.id] > 1 else [question.id]
                found |= {(inside, name): name == question.id for name in names}
    return found
