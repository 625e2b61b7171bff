"""What the pass keeps for one context: a scope for its top and for each row, and the items in those scopes."""

from itertools import accumulate
from typing import Any, final

from validator.core.answers import RawValues
from validator.core.logic import Slotted
from validator.core.model import Question
from validator.core.plan import Plan, QuestionStep, SlotLayout
from validator.core.states import ABSENT, UNKNOWN, Instead, State
from validator.core.status import LevelRange, gathered


@final
class Scope(Slotted):
    """The values of names, at the top of a context or in one row.

    A name that a row lacks is looked up in the scopes around it. A name from rows further in gives a list of values.
    """

    def __init__(
        self, plan: Plan, layout: SlotLayout, found: RawValues, outer: "Scope | None", group: str | None, row: int
    ):
        super().__init__([UNKNOWN] * layout.size)
        self.plan, self.layout, self.found, self.outer, self.group, self.row = plan, layout, found, outer, group, row
        self.exists: bool | State = True  # UNKNOWN for the row that stands in while their number is unknown
        self.awaited: Item | None = None  # the first question to ask about that
        self.items: list[Item | None] = [None] * layout.size  # made only once they are needed
        self.blockers: dict[int, Item] = {}  # by slot: for an unknown name that is no question, the first to ask
        self.cells: list[Any] = [None] * layout.cells  # for each path of each question: a value, a Blank or a Fault
        self.chosen: dict[int, Any] = {}  # by cell: the raw value that counts, where a path is spelt in other ways
        self.rows: dict[str, list[Scope]] = {}  # of each list that is right here
        self._gathered: dict[Any, tuple[Any, Item | None]] = {}

    def __getitem__(self, key: Any) -> Any:
        slot = self.layout.slots.get(key)
        return self._elsewhere(key)[0] if slot is None else self.values[slot]

    def blocker(self, key: Any) -> "Item | None":
        slot = self.layout.slots.get(key)
        if slot is None:
            return self._elsewhere(key)[1]
        item = self.items[slot]
        return self.blockers.get(slot) if item is None else item.blocker

    def first_blocker(self, keys: list[Any]) -> "Item | None":
        return first([self.blocker(key) for key in keys])

    def put(self, key: Any, value: Any, blocker: "Item | None" = None) -> None:
        slot = self.layout.slots[key]
        self.values[slot] = value
        if blocker is not None:
            self.blockers[slot] = blocker

    def _elsewhere(self, key: Any) -> "tuple[Any, Item | None]":
        group = self.layout.inner.get(key)
        if group is not None:
            if key not in self._gathered:
                rows = self.rows[group]
                value = gathered(self[group], [row[key] for row in rows])
                blockers = [self.blocker(group), *[row.blocker(key) for row in rows]] if value is UNKNOWN else []
                self._gathered[key] = value, first(blockers)
            return self._gathered[key]
        if isinstance(key, tuple) and key[0] == "previous":
            before = self.before(key[1])
            return (ABSENT, None) if before is None else (before[key[1]], before.blocker(key[1]))
        if self.outer is None:
            raise KeyError(key)
        if isinstance(key, tuple) and key[0] == "column" and key[1] in self.layout.slots:
            key = key[1]
        if isinstance(key, tuple) and key[0] == "earlier" and key[1] in self.layout.slots:
            return self.outer._sum_before(key[1], self.row)
        return self.outer[key], self.outer.blocker(key)

    def _sum_before(self, key: Any, row: int) -> "tuple[Any, Item | None]":
        """The sum of a repeated name in the rows before `row`, and its blocker. It is unknown if any row's value is."""
        if self[key] is UNKNOWN:
            return UNKNOWN, self.blocker(key)
        if ("sums", key) not in self._gathered:
            values = [scope[key] for scope in self.rows[self.layout.inner[key]]]
            terms = [0 if type(value) is State or type(value) is Instead else value for value in values]
            self._gathered["sums", key] = list(accumulate(terms, initial=0)), None
        return self._gathered["sums", key][0][row], None

    def before(self, key: Any) -> "Scope | None":
        """The scope in which `previous(name)` reads the name: the row before. None in the first row."""
        if self.outer is None or self.group is None:
            return None
        if key not in self.layout.slots and key not in self.layout.inner:
            return self.outer.before(key)
        return self.outer.rows[self.group][self.row - 1] if self.row else None

    def item(self, step: QuestionStep) -> "Item":
        """The item of one of its own questions. It is made only now if the question is answered or does not apply."""
        item = self.items[step.slot]
        if item is None:
            status = "inapplicable" if self.values[step.slot] is ABSENT else "answered"
            item = self.items[step.slot] = Item(step, self, status, step.standing)
        return item

    def instances(self, name: str) -> "list[Item]":
        """A question's items as seen from this scope: one, or one for each row further in."""
        if name in self.layout.slots:
            return [self.item(self.plan.questions[name])]
        if name in self.layout.inner:
            return [item for row in self.rows[self.layout.inner[name]] for item in row.instances(name)]
        return self.outer.instances(name) if self.outer is not None else []

    def release(self) -> None:
        """Drop its items and rows, which refer back to it, so that no reference cycle is left."""
        self.items, self.rows = [], {}
        self.blockers.clear()
        self._gathered.clear()

    def all_items(self) -> "list[Item]":
        """Its own questions and those in rows further in, in asking order."""
        names = [name for name in (*self.layout.slots, *self.layout.inner) if name in self.plan.questions]
        return sorted([item for name in names for item in self.instances(name)], key=by_rank)

    def id_of(self, step: QuestionStep) -> str:
        """What one of its questions is called here, as in `price[0][1]`."""
        return step.name if self.outer is None else f"{self.outer.id_of(step)}[{self.row}]"

    @property
    def numbers(self) -> list[int]:
        """Its row's index in each list around it, from the outermost in."""
        return [] if self.outer is None else [*self.outer.numbers, self.row]

    @property
    def prefix(self) -> str:
        """What its paths start with, as in `deliveries[0].goods[1].`."""
        if self.outer is None or self.group is None:
            return ""
        return f"{self.outer.prefix}{self.plan.groups[self.group].path}[{self.row}]."


@final
class Item:
    """A question in one context; a repeated question, in one row."""

    def __init__(self, step: QuestionStep, scope: Scope, status: str, standing: LevelRange) -> None:
        self.step, self.scope, self.status, self.standing = step, scope, status, standing
        self.rank = _rank(step, scope)
        self.stand_in: Item | None = None  # asked in its place, while its `when` or its level is unknown
        self.awaited: Item | None = None  # the first question to ask while it is undecided
        self.waived = False
        self.wanted = False  # a question that may block is waiting for it

    @property
    def question(self) -> Question:
        return self.step.question

    @property
    def id(self) -> str:
        return self.scope.id_of(self.step)

    @property
    def paths(self) -> list[str]:
        return [self.path(at) for at in range(self.step.size)]

    def path(self, at: int) -> str:
        return self.scope.prefix + self.step.question.paths[at]

    @property
    def cells(self) -> list[Any]:
        return self.scope.cells[self.step.cell : self.step.cell + self.step.size]

    @property
    def raws(self) -> list[Any]:
        scope, start = self.scope, self.step.cell
        return [scope.chosen.get(start + at, scope.found.raws[slot]) for at, slot in enumerate(self.step.field.slots)]

    @property
    def left(self) -> bool:
        return self.status == "open" or self.status == "invalid" or self.status == "undecided"

    @property
    def blocker(self) -> "Item | None":
        """The question to ask first to make its value known: itself, or the one that it awaits. None if it is known."""
        return self.awaited if self.status == "undecided" else self if self.left else None

    def answers(self) -> list[tuple[str, Any]]:
        """Each path with its value as read, if the question is answered with values."""
        if self.status != "answered" or self.waived:
            return []
        answers = []
        for at in range(self.step.size):
            cell = self.scope.cells[self.step.cell + at]
            answers.append((self.path(at), cell.value if isinstance(cell, Instead) else cell))
        return answers


def _rank(step: QuestionStep, scope: Scope) -> int:
    """A question's place in the asking order."""
    rank, depth = step.rank, len(step.strides)
    while scope.outer is not None:
        depth -= 1
        rank, scope = rank + scope.row * step.strides[depth], scope.outer
    return rank


def by_rank(item: Item) -> int:
    return item.rank


def in_order(items: list[Item]) -> list[Item]:
    """The items in asking order. They mostly are already, and always sorting makes a batch 1% slower."""
    for at in range(1, len(items)):
        if items[at].rank < items[at - 1].rank:
            return sorted(items, key=by_rank)
    return items


def first(items: list[Item | None]) -> Item | None:
    found: Item | None = None
    for item in items:
        found = earlier(found, item)
    return found


def earlier(one: Item | None, other: Item | None) -> Item | None:
    """The one that is asked first, of those that there are."""
    return other if one is None or (other is not None and other.rank < one.rank) else one


def names_of(item: Item) -> list[str]:
    """Every name by which a context may refer to an item: its id, its paths and its aliases."""
    rows, prefix, aliases = item.id.removeprefix(item.step.name), item.scope.prefix, item.question.aliases
    return [item.id, *item.paths, *[prefix + alias for alias in aliases], *[alias + rows for alias in aliases]]
