"""Gives every question its status and its level, in one pass, each after all that it reads."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from fractions import Fraction
from operator import attrgetter
from typing import Any, NamedTuple

from validator.core.answers import Found, canonical, find, read_cell
from validator.core.logic import Test
from validator.core.model import MAX_DIGITS, MAX_INSTANCES, MAX_ROWS, Constant, Place, Undecidable
from validator.core.operators import ABSENT, FAILED, SKIPPED, UNKNOWN, Partial, State, truth
from validator.core.plan import DerivedStep, Field, GroupStep, Plan, QuestionStep
from validator.core.readers import EMPTY, Blank, Fault

by_rank = attrgetter("rank")
_STATES = {"open": UNKNOWN, "invalid": UNKNOWN, "undecided": UNKNOWN, "skipped": SKIPPED, "inapplicable": ABSENT}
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
        cell, raw = read_cell(field.reader, values[path]) if path in values else (EMPTY, None)
        if cell.__class__ is Blank and field.fallbacks:
            others = [other for name in field.fallbacks for other in values.get(name, ())]
            cell, raw = read_cell(field.reader, [raw, *others]) if others else (cell, raw)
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


def _overgrown(value: Any) -> bool:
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
        items = [self._item(step, scope) for scope in self.rows[question.group]]
        self.items += items
        if question.group:
            if len(self.items) > MAX_INSTANCES:
                raise Undecidable("limit.instances", {"limit": MAX_INSTANCES})
            self.top.items_by_id[question.id] = items
            self.surplus += [Item(step, scope) for scope in self._surplus_rows[question.group]]
            for name in (question.id, *(path for _, path in step.named_paths)):
                self._gather(name, question.group)

    def _item(self, step: QuestionStep, scope: Scope) -> Item:
        item, name = Item(step, scope), step.question.id
        if self._refused:
            refusals = (self._refused.get(canonical(path)) for path in item.paths)
            item.cells = [
                fault._replace(value=cell) if fault else cell for fault, cell in zip(refusals, item.cells, strict=True)
            ]
        blocker = self._settle(item, scope)
        scope.items_by_id[name] = [item]
        answered = item.status == "answered"
        whole = item.cells[0] if len(item.cells) == 1 else tuple(item.cells)
        scope[name] = whole if answered else _STATES[item.status]
        scope.blockers[name] = blocker
        for number, path in step.named_paths:
            scope[path], scope.blockers[path] = item.cells[number] if answered else scope[name], blocker
        return item

    def _settle(self, item: Item, scope: Scope) -> Item | None:
        """Set an item's level and status, and give the first question to ask while its value is unknown."""
        step, question = item.step, item.question
        applies = truth(self.value(step.when, scope, item.id)) if step.when else True
        needs = [need for name in question.depends_on for need in scope.instances(name)]
        unmet = [name for name in question.depends_on if scope[name].__class__ is State]
        if applies is False or any(scope[name] is not UNKNOWN for name in unmet):
            item.status = "inapplicable"
            return None
        level_waits = self._level(item, scope) if step.level_rules else []
        kinds = [cell.__class__ for cell in item.cells]
        filled = "invalid" if Fault in kinds else "open" if Blank in kinds else "answered"
        if filled == "open" and not item.standing.may_block and self._passed_over(item):
            item.status = "skipped"
            return None
        unsure = applies is UNKNOWN or scope.exists is UNKNOWN or any(need.status == "undecided" for need in needs)
        if unsure or (unmet and filled != "answered"):
            waits = unmet + (step.when.waits(scope) if step.when and applies is UNKNOWN else [])
            waits += [question.group] if question.group and scope.exists is UNKNOWN else []
            item.status, item.stand_in = "undecided", scope.first_blocker(waits + level_waits)
            return scope.first_blocker(waits)
        item.status = filled
        if filled == "answered":
            return None
        item.stand_in = scope.first_blocker(level_waits) if level_waits else None
        return item

    def _passed_over(self, item: Item) -> bool:
        if any(cell.__class__ is Blank and cell is not EMPTY for cell in item.cells):
            return True
        return bool(self._skipped) and not self._skipped.isdisjoint(names_of(item))

    def _level(self, item: Item, scope: Scope) -> list[Any]:
        """Set the levels that an item may have, and give the names that keep the choice open."""
        possible, waits = set(), []
        for test, level in item.step.level_rules:
            seen = truth(self.value(test, scope, item.id))
            if seen is not False:
                possible.add(level)
                if seen is True:
                    break
                waits += test.waits(scope)
        else:
            possible.add(item.step.level)
        item.standing = standing = self.plan.standing(frozenset(possible))
        return [] if standing.certain else waits

    def _derived(self, step: DerivedStep) -> None:
        name, group = step.derived.id, step.derived.group
        for key, test in step.tests:
            for scope in self.rows[group]:
                value = test.value(scope)
                if value is FAILED or _overgrown(value):
                    self.failures += [Failure("error.condition", name, test.condition.place)] * (key == name)
                    scope[key] = UNKNOWN
                else:
                    scope[key] = value
                    scope.blockers[key] = scope.first_blocker(test.waits(scope)) if value is UNKNOWN else None
            if group:
                self._gather(key, group)

    def _group(self, step: GroupStep) -> None:
        """Make a scope for each row. The group's own name is then the number of rows, or a state."""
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
        top[group.id] = ABSENT if applies is False or count is ABSENT else UNKNOWN if applies is UNKNOWN else count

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
        """Outside its rows a name is the list of their values: unknown while one is, and absent if all are."""
        top, rows = self.top, self.rows[group]
        values = [scope[key] for scope in rows]
        known = [value for value in values if value.__class__ is not State]
        skipped = any(value is SKIPPED for value in values)
        top.blockers[key] = _first([top.blockers[group], *(scope.blockers.get(key) for scope in rows)])
        if top[group].__class__ is State:
            top[key] = top[group]
        elif any(value is UNKNOWN for value in values):
            top[key] = UNKNOWN
        elif values and not known:
            top[key] = SKIPPED if skipped else ABSENT
        else:
            flat = [item for value in known for item in (value if isinstance(value, tuple) else (value,))]
            top[key] = Partial(flat) if skipped else tuple(flat)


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
