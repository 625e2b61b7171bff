"""Every question's status and level in every context: the plan's steps, with the rules of `core/status.py`."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial, reduce
from typing import Any, NamedTuple

from validator.core.assess import constant_value
from validator.core.logic import Test
from validator.core.model import MAX_ROWS, Place
from validator.core.plan import DerivedStep, GroupStep, Plan, QuestionStep
from validator.core.states import ABSENT, EMPTY, FAILED, UNKNOWN, Blank, Fault, Instead, State
from validator.core.status import (
    filling,
    need_of,
    overgrown,
    possible_levels,
    row_count,
    rows_state,
    state_of,
    status_of,
)
from validator.tools.workbench.prove import lists
from validator.tools.workbench.prove.arithmetic import term_of
from validator.tools.workbench.prove.conditions import ConditionReader
from validator.tools.workbench.prove.contexts import Contexts
from validator.tools.workbench.prove.operators import in_force, truth
from validator.tools.workbench.prove.rows import RowTerms
from validator.tools.workbench.prove.scope import SOMEONE, CountedEvent, ItemTerms, ScopeTerms, Waits, joined
from validator.tools.workbench.prove.terms import Term, any_of, both, choose, either, implies, is_whole, no
from validator.tools.workbench.prove.values import (
    Case,
    Items,
    Quantity,
    Value,
    fixed,
    flag,
    is_plain,
    tabulate,
    value_of,
    within,
)
from validator.tools.workbench.prove.world import World

Asked = tuple[Value, Waits]  # a condition's value, and the questions that it waits on where it is unknown
_NOT_OFFERED = Fault("unavailable")


class FailureTerms(NamedTuple):
    """Something that may go wrong through no fault of the person: once at the top, or in each row."""

    code: str
    name: str
    place: Place
    event: CountedEvent
    severity: str


def blank(cell: Value) -> Term:
    return cell.where(lambda value: value.__class__ is Blank)


def faulty(cell: Value) -> Term:
    return cell.where(lambda value: value.__class__ is Fault)


def sort_of(cell: Value) -> Value:
    """A cell with all its valid values as one, which is all that a status needs."""
    return cell.map(lambda value: value if value.__class__ in (Blank, Fault) else True)


def valid(cell: Value) -> list[Case]:
    return [case for case in cell.cases if case[1].__class__ not in (Blank, Fault)]


def has_chosen(world: World, cases: list[Case], option: Any) -> Term:
    for _ in range(2):  # a list, and a list at each of several paths
        cases = [case for guard, each in cases for case in within(guard, lists.spread(each))]
    return lists.holds(
        world, [(guard, each.value if each.__class__ is Instead else each) for guard, each in cases], option
    )


def statuses_of(plan: Plan, contexts: Contexts) -> "Statuses":
    top = ScopeTerms(plan)
    statuses = Statuses(plan, contexts, contexts.world, top, {None: [top]})
    top.names["today"] = fixed(contexts.today), {}
    for constant in plan.model.constants:
        cases = in_force(constant.dated, contexts.today.term, partial(constant_value, constant))
        top.names[constant.id] = value_of(cases), {}
    statuses.read_inputs()
    for step in plan.steps:
        contexts.world.seconds_left()
        if isinstance(step, GroupStep):
            outers = statuses.scopes[step.group.parent]
            statuses.scopes[step.group.id] = [row for outer in outers for row in statuses.rows(step, outer)]
        else:
            for scope in statuses.scopes[step.group]:
                statuses.question(step, scope) if isinstance(step, QuestionStep) else statuses.derived(step, scope)
    return statuses


@dataclass
class Statuses:
    plan: Plan
    contexts: Contexts
    world: World
    top: ScopeTerms
    scopes: dict[str | None, list[ScopeTerms]]  # by group
    failures: list[FailureTerms] = field(default_factory=list)

    def items(self, name: str) -> list[ItemTerms]:
        return self.top.instances(name)

    def fail(self, code: str, name: str, place: Place, guard: Term, scope: ScopeTerms, advisory: bool = False) -> None:
        if guard is not False:
            self.failures.append(
                FailureTerms(code, name, place, CountedEvent(guard, scope), "warning" if advisory else "blocking")
            )

    def value(self, test: Test, scope: ScopeTerms, name: str, read: Term = True) -> Asked:
        """A condition that fails is unknown, and is noted where it is `read`."""
        reading, node = ConditionReader(self.world, scope, test.compiler), test.condition.node
        value = reading.value(node)
        fails = both(read, value.at(FAILED))
        self.fail("error.condition", name, test.condition.place, fails, scope, test.condition.advisory)
        return _failed_as_unknown(value), joined([(value.at(UNKNOWN), reading.waits(node))])

    def truth(self, test: Test | None, scope: ScopeTerms, name: str, read: Term = True) -> Asked:
        value, waits = self.value(test, scope, name, read) if test else (fixed(True), {})
        return truth(self.world, value), waits

    def read_inputs(self) -> None:
        for given, where in self.plan.inputs:
            (cell,) = self.contexts.read(where, ())
            default = [] if given.default is None else [(blank(cell), given.default)]
            unusable = either(faulty(cell), False if default else blank(cell))
            self.fail("error.input", given.id, given.place, unusable, self.top)
            self.top.names[given.id] = value_of([*valid(cell), *default, (unusable, UNKNOWN)]), {}

    def question(self, step: QuestionStep, scope: ScopeTerms) -> None:
        question = step.question
        when, when_waits = self.truth(step.when, scope, question.id)
        needs = [_need(scope, name) for name in question.depends_on]
        never, undecided, met = ([need.where(each.__eq__) for need in needs] for each in ("never", "undecided", "met"))
        live = no(either(when.at(False), *never))
        rules, standing, level_waits = self._level(step, scope, live)
        offers = [self.truth(test, scope, question.id, live) for _, test in step.option_whens]
        cells, unoffered, option_waits = self._options(step, scope, offers)
        may_block, sorts = standing.map(lambda each: each.may_block), list(map(sort_of, cells))
        filled = reduce(lambda so_far, cell: tabulate(filling, so_far, cell, may_block), sorts, fixed("answered"))
        declined = (cell.where(lambda each: each.__class__ is Blank and each is not EMPTY) for cell in sorts)
        passed_over = either(self.contexts.skipped(question, scope.trail), *declined)
        unsure, unmet = either(when.at(UNKNOWN), no(scope.sure), unoffered, *undecided), any_of(map(no, met))
        status = tabulate(status_of, filled, may_block, flag(passed_over), flag(unsure), flag(unmet))
        status = value_of([(no(live), "inapplicable"), *status.under(live)])
        causes = [(no(guard), scope.waits(name)) for name, guard in zip(question.depends_on, met, strict=True)]
        causes += [(True, each) for each in (when_waits, option_waits, scope.awaited)]
        waits = joined([(status.where("undecided".__eq__), joined(causes))])
        stand_ins = joined([(True, waits), (True, level_waits)])
        item = ItemTerms(step, scope, when, rules, [holds for holds, _ in offers], standing, cells, status, stand_ins)
        scope.items[question.id], askable = item, item.has("open", "invalid")
        self._name(item, waits | {item.rank: askable, SOMEONE: either(askable, waits.get(SOMEONE, False))})

    def _name(self, item: ItemTerms, waits: Waits) -> None:
        """Give a question's value to its id and its paths. One that is answered with a fault is waived."""
        step, answered, waived = item.step, item.has("answered"), any_of(map(faulty, item.cells))
        states = [(guard, state_of(status)) for guard, status in item.status.cases if status != "answered"]
        if any(getattr(each, "waives", False) for cell in item.cells for _, each in cell.cases):
            states, answered = [*states, (both(answered, waived), ABSENT)], both(answered, no(waived))
        cells = [valid(cell) for cell in item.cells]
        whole = cells[0] if len(cells) == 1 else [(True, Items(tuple(case for cell in cells for case in cell)))]
        for key, cases in ((step.question.id, whole), *((path, cells[number]) for number, path in step.named_paths)):
            item.scope.names[key] = value_of(states + within(answered, cases)), waits

    def _level(
        self, step: QuestionStep, scope: ScopeTerms, live: Term
    ) -> tuple[list[tuple[Term, Value]], Value, Waits]:
        """Each rule's truth, the levels that a question may have, and the questions that keep the choice open."""
        rules, waits, read = [], [], live
        for test, _ in step.level_rules:
            holds, awaited = self.truth(test, scope, step.question.id, read)
            rules.append((read, holds))
            waits.append((read, awaited))
            read = both(read, no(holds.at(True)))
        possible = fixed(frozenset([step.level]))
        for (_, level), (_, holds) in zip(step.level_rules[::-1], rules[::-1], strict=True):
            possible = tabulate(partial(_before_others, level), holds, possible)
        standing = possible.map(self.plan.standing)
        return rules, standing, joined([(standing.where(lambda each: not each.certain), joined(waits))])

    def _options(self, step: QuestionStep, scope: ScopeTerms, offers: list[Asked]) -> tuple[list[Value], Term, Waits]:
        """The cells, with an option that is not on offer as a fault; that one may not be; what that waits on."""
        cells, unsure, waits = self.contexts.read(step.field, scope.trail), False, []
        for (option, _), (holds, awaited) in zip(step.option_whens, offers, strict=True):
            for at, cell in enumerate(cells):
                chosen = has_chosen(self.world, valid(cell), option)
                refused = both(chosen, holds.at(False))
                cells[at] = value_of([(refused, _NOT_OFFERED), *cell.under(no(refused))])
                unsure = either(unsure, both(chosen, holds.at(UNKNOWN)))
                waits.append((chosen, awaited))
        return cells, unsure, joined(waits)

    def derived(self, step: DerivedStep, scope: ScopeTerms) -> None:
        name, place = step.derived.id, step.derived.formula.place
        for key, test in step.tests:
            value, waits = self.value(test, scope, name, key == name)
            too_large = key == name and value.where(overgrown)
            self.fail("error.condition", name, place, too_large, scope, test.condition.advisory)
            scope.names[key] = value.map(lambda each: UNKNOWN if overgrown(each) else each), waits

    def rows(self, step: GroupStep, outer: ScopeTerms) -> Iterator[ScopeTerms]:
        """A scope for each row of a list that is spelt out."""
        group, world = step.group, self.world
        applies, waits = self.truth(step.when, outer, group.path)
        count, count_waits = fixed(Quantity(self.contexts.length(outer.trail, step.list_path))), Waits()
        if step.rows:
            count, count_waits = self.value(step.rows, outer, group.path)
            count = count.then(partial(_as_count, world))
            self.fail("error.rows", group.path, step.rows.condition.place, count.at(FAILED), outer)
            count = _failed_as_unknown(count)
        waits = joined((True, each) for each in (waits, count_waits, outer.awaited))
        outer.names[group.id] = tabulate(rows_state, applies, count), waits
        rows = RowTerms(world, outer.trail, outer.present, step.list_path, _size(count, group.min_rows))
        world.assume(implies(outer.present, rows.size <= MAX_ROWS))
        world.allow("rows", both(outer.present, rows.more))
        for other, _ in outer.lists.values():  # the rows spelt out cannot stand for any rows of both
            if other.path == rows.path and other.key != rows.key:
                world.blind_spots.append(both(either(rows.more, other.more), rows.size != other.size))
        self.contexts.sizes.setdefault((outer.trail, rows.path), []).append(rows.size)
        outer.lists[group.id] = rows, []
        sure = both(outer.sure, no(count.at(UNKNOWN)))
        for row in range(world.rows):
            trail, there = (*outer.trail, (rows.path, row)), rows.size > row
            surplus = either(outer.surplus, both(outer.present, no(count.at(UNKNOWN)), no(there)))
            scope = ScopeTerms(self.plan, group.id, outer, trail, both(outer.present, there), sure, surplus)
            scope.awaited = joined([(no(sure), waits)])
            scope.names["row"] = scope.names[f"{group.section}.row"] = rows.number(row), {}
            outer.lists[group.id][1].append(scope)
            yield scope


def _failed_as_unknown(value: Value) -> Value:
    return value.map(lambda each: UNKNOWN if each is FAILED else each)


def _need(scope: ScopeTerms, name: str) -> Value:
    state = scope[name].map(lambda value: value if value.__class__ is State else True)
    return tabulate(need_of, state, flag(scope.some(name, lambda item: item.has("undecided"))))


def _before_others(level: int, holds: Any, later: frozenset[int]) -> frozenset[int]:
    """The levels that are possible from one rule on, given those that are from the next on."""
    return frozenset(each for own in later for each in possible_levels(own, [level], [holds]))


def _as_count(world: World, value: Any) -> list[Case]:
    if value.__class__ is State:
        return [(True, value)]
    number = value if is_plain(value) else term_of(world, value)
    sound = both(number >= 0, is_whole(number))
    return [(sound, value if is_plain(value) else Quantity(number)), (no(sound), FAILED)]


def _size(count: Value, least: int) -> Term:
    size: Term = 0
    for guard, value in count.cases:
        told = choose(value.term < least, least, value.term) if isinstance(value, Quantity) else row_count(value, least)
        size = choose(guard, told, size)
    return size
