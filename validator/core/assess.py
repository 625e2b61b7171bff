"""Gives every question its status and its level, in one pass, each after all that it reads."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from fractions import Fraction
from operator import attrgetter
from typing import Any, NamedTuple

from validator.core.answers import Found, canonical, find, read_cell
from validator.core.logic import Test
from validator.core.model import EMPTY, MAX_DIGITS, MAX_INSTANCES, MAX_ROWS, Blank, Constant, Fault, Place, Undecidable
from validator.core.operators import ABSENT, FAILED, SKIPPED, UNKNOWN, Partial, State, truth
from validator.core.plan import DerivedStep, Field, GroupStep, Plan, QuestionStep

by_rank = attrgetter("rank")
STATES = {"open": UNKNOWN, "invalid": UNKNOWN, "undecided": UNKNOWN, "skipped": SKIPPED, "inapplicable": ABSENT}
_NOTHING = Found()


class Scope(dict[Any, Any]):
    """The values of names, at the top or in one row. A row sees the top behind its own names."""

    def __init__(self, found: Found, top: "Scope | None" = None, row: int = 0, prefix: str = "") -> None:
        self.found, self.top, self.row, self.prefix = found, top, row, prefix
        self.items_by_id: dict[str, list[Item]] = {}  # at the top, a repeated question has an item for each row
        self.blockers: dict[Any, Item | None] = {}  # for an unknown name, the first question to ask about it
        self.exists: bool | State = True  # UNKNOWN for the row that stands in while their number is unknown

    def __missing__(self, key: Any) -> Any:
        if self.top is None:
            raise KeyError(key)
        return self.top[key]

    def instances(self, name: str) -> "list[Item]":
        return self.items_by_id[name] if name in self.items_by_id or self.top is None else self.top.instances(name)

    def first_blocker(self, keys: Iterable[Any]) -> "Item | None":
        top = self if self.top is None else self.top
        return _first((self if key in self else top).blockers.get(key) for key in keys)


class Item:
    """A question in one context; a repeated question, in one row."""

    __slots__ = ("cells", "id", "question", "rank", "raws", "scope", "stand_in", "standing", "status", "step")

    def __init__(self, step: QuestionStep, scope: Scope) -> None:
        self.step, self.question, self.scope = step, step.question, scope
        self.id = step.question.id if scope.top is None else f"{step.question.id}[{scope.row}]"
        self.rank = step.rank + scope.row * step.stride
        self.standing = step.standing
        self.status = "open"
        self.stand_in: Item | None = None  # asked in its place, while its `when` or its level is unknown
        self.cells, self.raws = read_field(step.field, scope.found)  # for each path: a value, a Blank or a Fault

    @property
    def paths(self) -> Sequence[str]:
        prefix = self.scope.prefix
        return [prefix + path for path in self.question.paths] if prefix else self.question.paths

    @property
    def left(self) -> bool:
        return self.status in ("open", "invalid", "undecided")


class Failure(NamedTuple):
    """What went wrong through no fault of the person. `code` names its message."""

    code: str
    name: str
    place: Place
    parameter: str | None = None
    fault: Fault | None = None


def _first(items: Iterable[Item | None]) -> Item | None:
    return min((item for item in items if item), key=by_rank, default=None)


def read_field(field: Field, found: Found) -> tuple[list[Any], list[Any]]:
    values = found.values
    cells, raws = [], []
    for path in field.paths:
        given = values.get(path)
        if given is None:
            cell, raw = EMPTY, None
        elif len(given) == 1:
            cell = field.reader.read(raw := given[0])
        else:
            cell, raw = read_cell(field.reader, given)
        if cell.__class__ is Blank and not values.keys().isdisjoint(field.fallbacks):
            others = [other for name in field.fallbacks for other in values.get(name, ())]
            cell, raw = read_cell(field.reader, [raw, *others])
        cells.append(cell)
        raws.append(raw)
    return cells, raws


def constant_value(constant: Constant, today: date) -> Any:
    if not constant.dated:
        return constant.value
    return next((value for start, value in reversed(constant.dated) if start <= today), FAILED)


def listed(context: Mapping[str, Any], key: str) -> list[str]:
    """The ids under a reserved key such as `$skipped`."""
    value = context.get(key)
    return [each for each in (value if isinstance(value, list | tuple) else [value]) if isinstance(each, str)]


def overgrown(value: Any) -> bool:
    """Derived values can square or double one another, so their size has a bound."""
    if value.__class__ in (int, Fraction):
        return bool(max(value.numerator.bit_length(), value.denominator.bit_length()) > 10 * MAX_DIGITS)
    return value.__class__ is str and len(value) > MAX_DIGITS * MAX_INSTANCES


class Assessment:
    """The state of every name and question in one context. `refused` holds what `contextSchema` found, by path."""

    def __init__(
        self, plan: Plan, context: Mapping[str, Any], today: date, refused: Mapping[str, Fault] | None = None
    ) -> None:
        self.plan, self.context, self.today = plan, context, today
        self.top = top = Scope(find(plan.tree, context))
        self.items: list[Item] = []  # in asking order, once the pass is over
        self.surplus: list[Item] = []  # answers in rows past the number of rows
        self.failures: list[Failure] = []
        self.input_cells: dict[str, tuple[Any, Any]] = {}  # by path: as read, and raw
        self.rows: dict[str | None, list[Scope]] = {None: [top]}
        self._surplus_rows: dict[str, list[Scope]] = {}
        self._skipped = set(listed(context, "$skipped"))
        self._refused = refused or {}
        top["today"] = today
        for constant in plan.model.constants:
            top[constant.id] = constant_value(constant, today)
        self._read_inputs()
        for step in plan.steps:
            if isinstance(step, QuestionStep):
                self._question(step)
            elif isinstance(step, DerivedStep):
                self._derived(step)
            else:
                self._group(step)
        self.items.sort(key=by_rank)

    def value(self, test: Test, scope: Scope, name: str) -> Any:
        """A condition's value. One that fails is unknown, and is noted under `name`."""
        value = test.value(scope)
        if value is FAILED:
            self.failures.append(Failure("error.condition", name, test.condition.place))
            return UNKNOWN
        return value

    def _read_inputs(self) -> None:
        for given, field in self.plan.inputs:
            (cell,), (raw,) = read_field(field, self.top.found)
            self.input_cells[given.paths[0]] = cell, raw
            if cell.__class__ is Blank and given.default is not None:
                cell = given.default
            if cell.__class__ in (Blank, Fault):
                fault = cell if cell.__class__ is Fault else None
                code = "error.input-invalid" if fault else "error.input-missing"
                self.failures.append(Failure(code, given.id, given.place, given.paths[0], fault))
                cell = UNKNOWN
            self.top[given.id] = cell

    def _question(self, step: QuestionStep) -> None:
        question = step.question
        if question.group is None:
            self.items.append(self._item(step, self.top))
            return
        items = self.top.items_by_id[question.id] = [self._item(step, scope) for scope in self.rows[question.group]]
        self.items += items
        self.surplus += [Item(step, scope) for scope in self._surplus_rows[question.group]]
        if len(self.items) + len(self.surplus) > MAX_INSTANCES:
            raise Undecidable("limit.instances", {"limit": MAX_INSTANCES})
        for name in (question.id, *(path for _, path in step.named_paths)):
            self._gather(name, question.group)

    def _item(self, step: QuestionStep, scope: Scope) -> Item:
        item, name = Item(step, scope), step.question.id
        if self._refused:
            refusals = (self._refused.get(canonical(path)) for path in item.paths)
            item.cells = [
                fault._replace(value=cell) if fault else cell for fault, cell in zip(refusals, item.cells, strict=True)
            ]
        cells, blocker = item.cells, self._settle(item, scope)
        scope.items_by_id[name] = [item]
        if item.status == "answered":
            scope[name] = cells[0] if len(cells) == 1 else tuple(cells)
        else:
            scope[name], scope.blockers[name] = STATES[item.status], blocker
        for number, path in step.named_paths:
            scope[path], scope.blockers[path] = cells[number] if item.status == "answered" else scope[name], blocker
        return item

    def _settle(self, item: Item, scope: Scope) -> Item | None:
        """Set an item's level and status, and give the first question to ask while its value is unknown."""
        step, question = item.step, item.question
        applies = truth(self.value(step.when, scope, item.id)) if step.when else True
        unsure, unmet = applies is UNKNOWN or scope.exists is UNKNOWN, []
        for name in question.depends_on:
            if scope[name] is UNKNOWN:
                unmet.append(name)
                unsure = unsure or any(need.status == "undecided" for need in scope.instances(name))
            elif scope[name].__class__ is State:
                applies = False
        if applies is False:
            item.status = "inapplicable"
            return None
        level_waits = self._level(item, scope) if step.level_rules else []
        filled = filling(item.cells)
        skips = filled == "open" and not item.standing.may_block and self._passed_over(item)
        item.status = status = status_of(filled, skips, unsure, bool(unmet))
        if status == "undecided":
            waits = unmet + (step.when.waits(scope) if step.when and applies is UNKNOWN else [])
            waits += [question.group] if question.group and scope.exists is UNKNOWN else []
            item.stand_in = scope.first_blocker(waits + level_waits)
            return scope.first_blocker(waits) if level_waits else item.stand_in
        if status in ("answered", "skipped"):
            return None
        item.stand_in = scope.first_blocker(level_waits) if level_waits else None
        return item

    def _passed_over(self, item: Item) -> bool:
        if Blank.NON_ANSWER in item.cells or Blank.REFUSAL in item.cells:
            return True
        return bool(self._skipped) and not self._skipped.isdisjoint(names_of(item))

    def _level(self, item: Item, scope: Scope) -> list[Any]:
        """Set the levels that an item may have, and give the names that keep the choice open."""
        seen: list[Any] = []
        waits: list[Any] = []
        for test, _ in item.step.level_rules:
            seen.append(holds := truth(self.value(test, scope, item.id)))
            if holds is True:
                break
            waits += test.waits(scope) if holds is UNKNOWN else ()
        item.standing = standing = self.plan.standing(self.plan.possible_levels(item.step, seen))
        return [] if standing.certain else waits

    def _derived(self, step: DerivedStep) -> None:
        name, group = step.derived.id, step.derived.group
        for key, test in step.tests:
            for scope in self.rows[group]:
                value = test.value(scope)
                if value is FAILED or overgrown(value):
                    self.failures += [Failure("error.condition", name, test.condition.place)] * (key == name)
                    scope[key] = UNKNOWN
                else:
                    scope[key] = value
                    scope.blockers[key] = scope.first_blocker(test.waits(scope)) if value is UNKNOWN else None
            if group:
                self._gather(key, group)

    def _group(self, step: GroupStep) -> None:
        """Make a scope for each row."""
        group, top = step.group, self.top
        given = _given_rows(step, top.found)
        applies = truth(self.value(step.when, top, group.path)) if step.when else True
        count: Any = 1 if given is None else max(given, default=-1) + 1
        if step.rows:
            count = self.value(step.rows, top, group.path)
            if count.__class__ is not State and (count < 0 or count.denominator != 1):
                self.failures.append(Failure("error.rows", group.path, step.rows.condition.place))
                count = UNKNOWN
            elif count.__class__ is not State and count > MAX_ROWS:
                raise Undecidable("limit.rows", {"name": group.path, "limit": MAX_ROWS})
        unknown = [(step.rows, count), (step.when, applies)]
        waits = [
            key
            for test, value in unknown
            if test and value is UNKNOWN and test.value(top) is UNKNOWN
            for key in test.waits(top)
        ]
        top.blockers[group.id] = top.first_blocker(waits)
        top[group.id] = rows_state(applies, count)

        def scope(row: int) -> Scope:
            made = Scope((given or {}).get(row, _NOTHING), top, row, f"{group.path}[{row}].")
            made["row"], made.exists = row + 1, UNKNOWN if count is UNKNOWN else True
            return made

        size = 1 if count is UNKNOWN else 0 if count is ABSENT else count
        self.rows[group.id] = [scope(row) for row in range(size)]
        self._surplus_rows[group.id] = [
            scope(row) for row in sorted(given or ()) if row >= size and count is not UNKNOWN
        ]

    def _gather(self, key: Any, group: str) -> None:
        top, rows = self.top, self.rows[group]
        top[key] = gathered(top[group], [scope[key] for scope in rows])
        top.blockers[key] = _first([top.blockers[group], *(scope.blockers.get(key) for scope in rows)])


def filling(cells: Sequence[Any]) -> str:
    """The status that a question's paths alone would give it."""
    filled = "answered"
    for cell in cells:
        if cell.__class__ is Fault:
            return "invalid"
        if cell.__class__ is Blank:
            filled = "open"
    return filled


def status_of(filled: str, skips: bool, unsure: bool, unmet: bool) -> str:
    """The status of a question that may apply. It is `unsure` whether it does; `unmet` is about `dependsOn`."""
    return "skipped" if skips else "undecided" if unsure or (unmet and filled != "answered") else filled


def rows_state(applies: Any, count: Any) -> Any:
    """The value of a group's own name: the number of its rows, or a state."""
    return ABSENT if applies is False or count is ABSENT else UNKNOWN if applies is UNKNOWN else count


def gathered(rows: Any, values: Sequence[Any]) -> Any:
    """Outside its rows a name is the list of their values: unknown while one is, and absent if all are."""
    known = [value for value in values if value.__class__ is not State]
    if rows.__class__ is State or UNKNOWN in values:
        return rows if rows.__class__ is State else UNKNOWN
    if values and not known:
        return SKIPPED if SKIPPED in values else ABSENT
    flat = [item for value in known for item in (value if isinstance(value, tuple) else (value,))]
    return Partial(flat) if SKIPPED in values else tuple(flat)


def names_of(item: Item) -> list[str]:
    """All that an item may be called by."""
    return [item.id, *item.paths, *(item.scope.prefix + alias for alias in item.question.aliases)]


def _given_rows(step: GroupStep, found: Found) -> dict[int, Found] | None:
    """The rows that a context gives, under the list's path or as `id[0]`; None if it gives no list."""
    path, *ids = step.lists
    rows = found.lists.get(path)
    for name in ids:
        for row, cell in found.lists.get(name, {}).items():
            rows = {} if rows is None else rows
            rows.setdefault(row, Found()).values.setdefault(name, []).extend(cell.values.get("", ()))
    return rows
