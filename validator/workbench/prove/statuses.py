"""Every question's status and level in every context. It follows `core/assess.py`, step for step."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from validator.core.answers import canonical
from validator.core.assess import overgrown
from validator.core.logic import Compiler
from validator.core.model import EMPTY, MAX_ROWS, Blank, Condition, Constant, Fault, Place
from validator.core.operators import ABSENT, FAILED, SKIPPED, UNKNOWN, State
from validator.core.plan import DerivedStep, GroupStep, Plan, QuestionStep
from validator.workbench.prove.conditions import SOMEONE, Reading, Scope, Waits, joined
from validator.workbench.prove.contexts import Contexts
from validator.workbench.prove.rows import Rows
from validator.workbench.prove.terms import Term, all_of, any_of, both, either, firsts, implies, is_whole, no, total
from validator.workbench.prove.values import Case, Items, Quantity, Value, within


class Event(NamedTuple):
    """Something that is counted, at the top or in a row. The formula takes it that the row is there."""

    guard: Term
    scope: Scope
    group: str | None

    @property
    def happens(self) -> Term:
        return both(self.scope.present, self.guard)


class Failure(NamedTuple):
    """Something that may go wrong through no fault of the person: once at the top, or in each row."""

    code: str
    name: str
    place: Place
    event: Event


@dataclass(eq=False)
class Item:
    """A question; a repeated question, in one row. Each formula takes it that the row is there."""

    step: QuestionStep
    scope: Scope
    cells: list[Value]
    when: Value
    inapplicable: Term = False
    skipped: Term = False
    undecided: Term = False
    invalid: Term = False
    open: Term = False
    answered: Term = False
    left: Term = False
    rules: list[tuple[Term, Value]] = field(default_factory=list)  # each level rule: that it is read, and its truth
    possible: list[Term] = field(default_factory=list)  # for each level
    level: list[Term] = field(default_factory=list)
    may_block: Term = False
    must_block: Term = False
    blocks_invalid: Term = False
    stand_ins: Waits = field(default_factory=dict)  # the first of them is asked in its place

    @property
    def rank(self) -> int:
        return self.step.rank + self.scope.row * self.step.stride

    @property
    def applies(self) -> Term:
        return either(self.open, self.invalid, self.answered)

    def event(self, *guards: Term) -> Event:
        return Event(both(*guards), self.scope, self.step.question.group)


def blank(cell: Value) -> Term:
    return cell.where(lambda value: value.__class__ is Blank)


def faulty(cell: Value) -> Term:
    return cell.where(lambda value: value.__class__ is Fault)


def _valid(cell: Value) -> list[Case]:
    return [case for case in cell.cases if case[1].__class__ not in (Blank, Fault)]


def _failed_as_unknown(value: Value) -> Value:
    return value.map(lambda each: UNKNOWN if each is FAILED else each)


class Statuses:
    def __init__(self, plan: Plan, contexts: Contexts) -> None:
        self.plan, self.contexts, self.operators, self.world = plan, contexts, contexts.operators, contexts.world
        self.top = top = Scope()
        self.rows: dict[str | None, Rows] = {None: Rows(self.world, [top])}
        self.items: dict[str, list[Item]] = {}
        self.failures: list[Failure] = []
        self._derived_names = frozenset(plan.derived)
        top["today"] = Value.of(contexts.today)
        for constant in plan.model.constants:
            top[constant.id] = self._constant(constant)
        self._read_inputs()
        for step in plan.steps:
            self.world.seconds_left()
            if isinstance(step, QuestionStep):
                self._question(step)
            elif isinstance(step, DerivedStep):
                self._derived(step)
            else:
                self._group(step)

    def reading(self, scope: Scope, mode: str = "when") -> Reading:
        return Reading(self.operators, Compiler(mode, self._derived_names), scope)

    def instances(self, name: str, scope: Scope) -> list[Item]:
        """In a row, a sibling is that row's; any other name is all of its rows."""
        return [item for item in self.items[name] if item.scope is scope] or self.items[name]

    def some(self, items: list[Item], guards: list[Term], scope: Scope) -> Term:
        """That one of a name's instances meets a formula."""
        return guards[0] if items[0].scope is scope else self.rows[items[0].step.question.group].any(guards)

    def fail(self, code: str, name: str, place: Place, guard: Term, scope: Scope, group: str | None) -> None:
        if guard is not False:
            self.failures.append(Failure(code, name, place, Event(guard, scope, group)))

    def noted(
        self, value: Value, condition: Condition | None, name: str, at: tuple[Scope, str | None], read: Term = True
    ) -> Value:
        """A condition that fails is unknown, and is noted where it is `read`."""
        if condition:
            self.fail("error.condition", name, condition.place, both(read, value.at(FAILED)), *at)
        return _failed_as_unknown(value)

    def _constant(self, constant: Constant) -> Value:
        if not constant.dated:
            return Value.of(constant.value)
        latest_first = constant.dated[::-1]
        in_force = firsts([*(self.contexts.today.term >= start.toordinal() for start, _ in latest_first), True])
        return Value(zip(in_force, [*(value for _, value in latest_first), FAILED], strict=True))

    def _read_inputs(self) -> None:
        for given, where in self.plan.inputs:
            (cell,) = self.contexts.read(where)
            default = [] if given.default is None else [(blank(cell), given.default)]
            unusable = either(faulty(cell), False if default else blank(cell))
            self.fail("error.input", given.id, given.place, unusable, self.top, None)
            self.top[given.id] = Value([*_valid(cell), *default, (unusable, UNKNOWN)])

    def _question(self, step: QuestionStep) -> None:
        question, rows = step.question, self.rows[step.question.group]
        self.items[question.id] = items = [self._item(step, scope, rows.path) for scope in rows.scopes]
        if question.group:
            self._tie_hidden(rows, items[0])
            for name in (question.id, *(path for _, path in step.named_paths)):
                self._gather(name, question.group)

    def _tie_hidden(self, rows: Rows, first: Item) -> None:
        """In the rows that are not spelt out too, a question has one status and one level."""
        value = first.scope[first.step.question.id]
        kinds = ((first.left, value.at(UNKNOWN)), (first.skipped, value.at(SKIPPED)), (first.answered, value.known))
        counts = [total(rows.hidden(both(status, level)) for level in first.level) for status, _ in kinds]
        self.world.assume(all_of(count == rows.hidden(seen) for count, (_, seen) in zip(counts, kinds, strict=True)))
        self.world.assume(total([*counts, rows.hidden(first.inapplicable)]) == rows.rest)

    def _item(self, step: QuestionStep, scope: Scope, inside: str) -> Item:
        name, reading = step.question.id, self.reading(scope)
        when = self.noted(reading.truth(step.question.when), step.question.when, name, (scope, step.question.group))
        item = Item(step, scope, self.contexts.read(step.field, inside, scope.row), when)
        blockers = self._settle(item, reading, self.contexts.skipped(step.question, inside, scope.row))
        states = [(item.left, UNKNOWN), (item.skipped, SKIPPED), (item.inapplicable, ABSENT)]
        cells = [_valid(cell) for cell in item.cells]
        whole = cells[0] if len(cells) == 1 else [(True, Items(tuple(case for cell in cells for case in cell)))]
        for key, cases in ((name, whole), *((path, cells[number]) for number, path in step.named_paths)):
            scope[key], scope.blockers[key] = Value(states + within(item.answered, cases)), blockers
        return item

    def _settle(self, item: Item, reading: Reading, listed: Term) -> Waits:
        """Set an item's level and status, and give the questions to ask while its value is unknown."""
        question, scope = item.step.question, item.scope
        unmet = {name: no(scope[name].known) for name in question.depends_on}
        item.inapplicable = either(item.when.at(False), *(scope[name].at(ABSENT, SKIPPED) for name in unmet))
        live = no(item.inapplicable)
        level_waits = self._level(item, live)
        invalid = any_of(map(faulty, item.cells))
        empty = both(no(invalid), any_of(map(blank, item.cells)))
        declined = (cell.where(lambda each: each.__class__ is Blank and each is not EMPTY) for cell in item.cells)
        item.skipped = both(live, empty, no(item.may_block), either(listed, *declined))
        live = both(live, no(item.skipped))
        needs = [self.instances(name, scope) for name in unmet]
        stand_in = both(scope.present, no(scope.certain))
        unsure = [self.some(items, [each.undecided for each in items], scope) for items in needs]
        unsure += [item.when.at(UNKNOWN), stand_in, both(any_of(unmet.values()), either(invalid, empty))]
        item.undecided = both(live, any_of(unsure))
        decided = both(live, no(any_of(unsure)))
        item.invalid, item.open = both(decided, invalid), both(decided, empty)
        item.answered = both(decided, no(invalid), no(empty))
        item.left = both(live, no(item.answered))
        causes = [(guard, scope.waits(name)) for name, guard in unmet.items()]
        causes += [(stand_in, scope.waits(question.group))]
        causes += [(item.when.at(UNKNOWN), reading.waits(question.when.node))] if question.when else []
        waits = joined((both(item.undecided, guard), each) for guard, each in causes)
        item.stand_ins = joined([(True, waits), (True, level_waits)])
        askable = either(item.invalid, item.open)
        return waits | {item.rank: askable, SOMEONE: either(askable, waits.get(SOMEONE, False))}

    def _level(self, item: Item, live: Term) -> Waits:
        """Set the levels that an item may have, and give the questions that keep the choice open."""
        step, levels, reading = item.step, self.plan.levels, self.reading(item.scope, "level")
        item.possible, waits, reached = [False] * len(levels), [], True
        for test, level in step.level_rules:
            at, read = (item.scope, step.question.group), both(live, reached)
            seen = self.noted(reading.truth(test.condition), test.condition, step.question.id, at, read)
            item.rules.append((read, seen))
            item.possible[level] = either(item.possible[level], both(reached, no(seen.at(False))))
            waits.append((both(reached, seen.at(UNKNOWN)), reading.waits(test.condition.node)))
            reached = both(reached, no(seen.at(True)))
        item.possible[step.level] = either(item.possible[step.level], reached)
        item.level = firsts(item.possible)

        def may_be(ground: str, blocks: bool) -> Term:
            pairs = zip(item.possible, levels, strict=True)
            return any_of(guard for guard, level in pairs if (ground in level.blocks) is blocks)

        item.may_block, item.must_block = may_be("missing", True), no(may_be("missing", False))
        item.blocks_invalid = may_be("invalid", True)
        unsure = any_of(both(may, no(first)) for may, first in zip(item.possible, item.level, strict=True))
        return joined((both(unsure, guard), each) for guard, each in waits)

    def _derived(self, step: DerivedStep) -> None:
        name, formula, group = step.derived
        for key, _ in step.tests:
            for scope in self.rows[group].scopes:
                reading = self.reading(scope, "when" if key == name else key[0])
                value = reading.value(formula.node).map(lambda each: FAILED if overgrown(each) else each)
                scope[key] = self.noted(value, formula, name, (scope, group), key == name)
                scope.blockers[key] = joined([(value.at(UNKNOWN), reading.waits(formula.node))])
            if group:
                self._gather(key, group)

    def _group(self, step: GroupStep) -> None:
        group, top, reading = step.group, self.top, self.reading(self.top)
        path = canonical(group.path)
        applies = self.noted(reading.truth(group.when), group.when, group.path, (top, None))
        count = Value.of(Quantity(self.contexts.length(path)))
        waits = [(reading.truth(group.when).at(UNKNOWN), reading.waits(group.when.node))] if group.when else []
        if group.rows:
            given = reading.value(group.rows.node)
            count = self.noted(given, group.rows, group.path, (top, None)).then(_as_count)
            self.fail("error.rows", group.path, group.rows.place, count.at(FAILED), top, None)
            count = _failed_as_unknown(count)
            waits.append((given.at(UNKNOWN), reading.waits(group.rows.node)))
        rows = Rows.of_list(self.world, top, path, count)
        for other in self.rows.values():  # the rows spelt out cannot stand for any rows of both
            if other.path == path and self.world.key(other.size) != self.world.key(rows.size):
                self.world.blind_spots.append(both(either(rows.more, other.more), rows.size != other.size))
        self.rows[group.id] = rows
        self.world.assume(implies(count.known, rows.size <= MAX_ROWS))
        self.contexts.sizes.append((path, rows.size))
        absent = either(applies.at(False), count.at(ABSENT))
        cases = [(applies.at(UNKNOWN), UNKNOWN), *count.under(applies.at(True))]
        top[group.id], top.blockers[group.id] = Value([(absent, ABSENT), *within(no(absent), cases)]), joined(waits)

    def _gather(self, key: Any, group: str) -> None:
        rows, top = self.rows[group], self.top
        top[key] = rows.gather(key, top[group], self.plan.model.kinds[key if isinstance(key, str) else key[1]].base)
        top.blockers[key] = joined([(True, top.waits(group)), *((row.present, row.waits(key)) for row in rows.scopes)])


def _as_count(value: Any) -> Iterator[Case]:
    if value.__class__ is State:
        yield True, value
    else:
        number = value.term if isinstance(value, Quantity) else value
        sound = both(number >= 0, is_whole(number))
        yield from ((sound, value), (no(sound), FAILED))
