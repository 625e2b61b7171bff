"""What is missing, wrong or contradictory in every context. It follows `core/findings.py`."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from validator.core.answers import canonical
from validator.core.model import Condition, Constraint
from validator.workbench.prove import terms
from validator.workbench.prove.cells import CLASH
from validator.workbench.prove.conditions import SOMEONE, Scope
from validator.workbench.prove.statuses import Event, Item, Statuses, blank, faulty
from validator.workbench.prove.terms import Term, all_of, any_of, both, either, firsts, no
from validator.workbench.prove.values import Value


class Finding(NamedTuple):
    """`first` are the questions that it may name first, each with when it does."""

    ground: str
    severity: str
    event: Event
    first: tuple[tuple[Term, Item], ...] = ()


class Check(NamedTuple):
    """A constraint, at the top or in one row."""

    scope: Scope
    when: Value
    test: Value
    broken: Term


def _reads(*conditions: Condition | None) -> list[str]:
    return [name for condition in conditions if condition for name in condition.reads]


class Findings:
    """A constraint is left out where its formula in `switches` is false."""

    def __init__(self, statuses: Statuses, switches: Mapping[str, Term]) -> None:
        self.statuses, self.plan, self.world = statuses, statuses.plan, statuses.world
        self.items = [item for items in statuses.items.values() for item in items]
        self.more_rows = any_of(rows.more for rows in statuses.rows.values())
        self.checks: dict[str, list[Check]] = {}
        self._faulty: dict[Item, Term] = {}
        self.found = [finding for item in self.items for finding in self._of_question(item)]
        self._others: list[Finding] = []
        for constraint in self.plan.model.constraints:
            for scope in statuses.rows[constraint.group].scopes:
                self.world.seconds_left()
                self._others += self._of_constraint(constraint, scope, switches.get(constraint.id, True))
        self._others += [Finding("error", "blocking", failure.event) for failure in statuses.failures]
        self.found += self._others

    @cached_property
    def _wanted(self) -> dict[int, list[Term]]:
        """By rank: the ways in which a question is asked because it, or one that waits on it, may block."""
        asked = {item.rank for item in self.items if both(item.must_block, item.blocks_invalid) is not True}
        found: dict[int, list[Term]] = {rank: [] for rank in asked}
        for item in self.items:
            self.world.seconds_left()
            if item.may_block is not False and not asked.isdisjoint([*item.stand_ins, item.rank]):
                ranks, blocks = (
                    sorted(item.stand_ins.keys() - {SOMEONE}),
                    both(item.scope.present, item.may_block, item.left),
                )
                for rank, guard in zip(
                    [*ranks, item.rank], firsts([*map(item.stand_ins.get, ranks), True]), strict=True
                ):
                    found.get(rank, []).append(both(blocks, guard))
        return found

    def _is_wanted(self, item: Item) -> Term:
        wanted = any_of(self._wanted.get(item.rank, ()))
        if wanted is False or self.more_rows is False:
            return wanted
        unknown = self.world.once(("wanted", self.world.key(wanted)), terms.new_flag)  # a hidden row may come first
        return either(both(self.more_rows, unknown), both(no(self.more_rows), wanted))

    def _of_question(self, item: Item) -> Iterator[Finding]:
        wanted, first = self._is_wanted(item), ((True, item),)
        missing, blocks = both(item.open, either(item.must_block, wanted)), either(item.blocks_invalid, wanted)
        self._faulty[item] = either(missing, item.invalid)
        for cell in item.cells:
            yield Finding("missing", "blocking", item.event(missing, blank(cell)), first)
            clash = cell.at(CLASH)
            for ground, fault in (("contradiction", clash), ("invalid", both(faulty(cell), no(clash)))):
                for severity, guard in (("blocking", blocks), ("warning", no(blocks))):
                    yield Finding(ground, severity, item.event(item.invalid, fault, guard), first)

    def any_blocking(self) -> Term:
        """That some finding blocks, said without which question stands in for which, as that is slow to solve.

        It holds for a bank with no rows but those spelt out.
        """
        ways = [each.event.happens for each in self._others if each.severity == "blocking"]
        for item in self.items:
            asked = either(item.open, item.invalid, item.stand_ins.get(SOMEONE, False))
            own = either(both(item.open, item.must_block), both(item.invalid, item.blocks_invalid))
            ways.append(item.event(either(own, both(item.may_block, item.left, asked))).happens)
        return any_of(ways)

    def stale(self) -> Iterator[Event]:
        """Ignored answers: to a question that does not apply, or in a row past the last."""
        top = self.statuses.top
        for item in self.items:
            question, filled = item.step.question, [no(blank(cell)) for cell in item.cells]
            sharing = [each for each in self.items if each.scope is item.scope] if item.step.shares_path else []
            unread = [
                all_of(each.inapplicable for each in sharing if path in each.step.question.paths)
                for path in question.paths
            ]
            yield item.event(item.inapplicable, any_of(map(both, filled, unread)))
            if question.group:
                first = self.statuses.rows[question.group].scopes[0]
                counted = either(first.certain, no(first.present))
                yield Event(both(counted, no(item.scope.present), any_of(filled)), top, None)

    def surplus(self) -> Iterator[Term]:
        """For each list, how many ignored answers there are in rows that are not spelt out."""
        for group in self.plan.model.groups:
            if group.rows:
                count, given = terms.new_number(integer=True), self.statuses.contexts.length(canonical(group.path))
                self.world.assume(both(count >= 0, either(count == 0, given > self.world.rows)))
                yield count

    def _of_constraint(self, constraint: Constraint, scope: Scope, switched_on: Term) -> Iterator[Finding]:
        statuses, at = self.statuses, (scope, constraint.group)
        read = both(switched_on, scope.certain)
        when = statuses.noted(statuses.reading(scope).truth(constraint.when), constraint.when, constraint.id, at, read)
        read = both(read, when.at(True))
        test = statuses.reading(scope, "assert").truth(constraint.test)
        test = statuses.noted(test, constraint.test, constraint.id, at, read)
        waits = False
        for name in self.plan.questions_behind(_reads(constraint.test, constraint.when)):
            items = statuses.instances(name, scope)
            unsettled = [either(self._faulty[item], both(item.undecided, item.may_block)) for item in items]
            waits = either(waits, statuses.some(items, unsettled, scope))
        broken = both(read, test.at(False), no(waits))
        self.checks.setdefault(constraint.id, []).append(Check(scope, when, test, broken))
        involved = self._involved(constraint, scope)
        if constraint.severity == "blocking":
            someone = any_of(guard for guard, _ in involved)
            statuses.fail("error.constraint", constraint.id, constraint.place, both(broken, no(someone)), *at)
            broken = both(broken, someone)
        first = tuple(zip(firsts(guard for guard, _ in involved), (item for _, item in involved), strict=True))
        yield Finding("contradiction", constraint.severity, Event(broken, *at), first)

    def _involved(self, constraint: Constraint, scope: Scope) -> list[tuple[Term, Item]]:
        """The questions that a constraint may involve, in order, each with when it does."""
        plan, statuses = self.plan, self.statuses

        def rows_of(groups: Iterable[str | None]) -> list[str]:
            return [name for each in groups if each for name in _reads(plan.groups[each].rows, plan.groups[each].when)]

        def behind(names: Iterable[str], within: Scope) -> list[Item]:
            return [item for name in plan.questions_behind(names) for item in statuses.instances(name, within)]

        def causes_of(names: list[str], within: Scope) -> list[Item]:
            groups = {plan.questions[name].question.group for name in plan.questions_behind(names)}
            return behind(names + rows_of(sorted(groups, key=str)), within)

        asked = [item for name in constraint.ask for item in statuses.instances(name, scope)]
        roots = asked + causes_of(_reads(constraint.test, constraint.when) + rows_of([constraint.group]), scope)
        todo = [(item, frozenset[str]()) for item in roots]
        ways: dict[Item, list[frozenset[str]]] = {}  # each by the lists that must have a row for it to be reached
        while todo:
            item, through = todo.pop()
            if not any(way <= through for way in ways.setdefault(item, [])):
                ways[item].append(through)
                question = item.step.question
                names = [*_reads(question.when), *question.depends_on, *rows_of([question.group])]
                onward = through | {question.group} if question.group else through
                todo += [(cause, onward) for cause in causes_of(names, item.scope)]

        def involved(item: Item) -> Term:
            reached = any_of(
                all_of(statuses.rows[group].scopes[0].present for group in sorted(way)) for way in ways[item]
            )
            live, rows = no(item.inapplicable), statuses.rows[item.step.question.group]
            hidden = rows.hidden(live) > 0 if item.scope.row == 0 and item.scope is not scope else False
            return both(reached, either(both(item.scope.present, live), hidden))

        def latest_first(items: Iterable[Item]) -> list[Item]:
            return sorted(items, key=lambda item: -item.rank)

        ordered = [*asked, *latest_first(behind(constraint.test.reads, scope)), *latest_first(ways)]
        return [(involved(item), item) for item in dict.fromkeys(ordered)]
