"""Gives one question its status and its level. `rows.py` calls this for every question, in every row."""

from datetime import date
from typing import Any, Final, NamedTuple, final

from validator.core.answers import SeveralRaws, canonical, raws_of, read_cell
from validator.core.days import on_date
from validator.core.logic import Test
from validator.core.model import Constant, Place
from validator.core.plan import DerivedStep, Lookup, Plan, QuestionStep
from validator.core.scope import Item, Scope, earlier, in_order, names_of
from validator.core.states import ABSENT, EMPTY, FAILED, UNKNOWN, Blank, Fault, State, same, seen, truth
from validator.core.status import filling, is_value, need_of, overgrown, possible_levels, state_of, status_of

Rows = dict[str | None, list[Scope]]  # by group; the top is under None
_INPUT: Final = -1  # an input has no cell


class Failure(NamedTuple):
    """An error of the bank or of the host, not of the person, such as a division by zero. `code` names its message."""

    code: str
    name: str
    place: Place
    parameter: str | None = None
    fault: Fault | None = None
    year: int | None = None  # that no calendar covers
    severity: str = "blocking"


def read_path(field: Lookup, slot: int, scope: Scope, at: int) -> Any:
    """The cell for one path. While the path is empty, the question's id and aliases are tried as keys."""
    raw = scope.found.raws[slot]
    if isinstance(raw, SeveralRaws):
        cell, raw = read_cell(field.reader, raw.raws)
        scope.chosen[at] = raw
    else:
        cell = EMPTY if raw is None else field.reader.read(raw)
    if type(cell) is Blank and any(scope.found.raws[fallback] is not None for fallback in field.fallback_slots):
        others = [other for fallback in field.fallback_slots for other in raws_of(scope.found.raws[fallback])]
        cell, scope.chosen[at] = read_cell(field.reader, [raw, *others])
    return cell


def constant_value(constant: Constant, today: date) -> Any:
    if not constant.dated:
        return constant.value
    return on_date(constant.dated, today) if constant.dated[0][0] <= today else FAILED


@final
class Assessment:
    """The result of the pass over one context: every name's value, and every question's status and level."""

    def __init__(
        self,
        plan: Plan,
        context: dict[str, Any],
        today: date,
        top: Scope,
        skipped: list[str],
        refused: dict[str, Fault] | None,
    ) -> None:
        self.plan, self.context, self.today, self.top = plan, context, today, top
        self.rows: Rows = {None: [top]}
        self.left: list[Item] = []  # neither answered nor skipped; in asking order, once the pass is over
        self.ignored: list[Item] = []  # they hold an answer and do not apply
        self.surplus: list[Item] = []  # in rows past the number of rows
        self.next_rows: list[Item] = []  # in rows that are not there yet, and that a broken constraint asks for
        self.failures: list[Failure] = []
        self.input_cells: dict[str, tuple[Any, Any]] = {}  # by path: as read, and raw
        self.totals = plan.top.totals.copy()  # each question is counted at its own level until it is found otherwise
        self.unanswered = [0] * len(plan.levels)
        self._skipped, self._refused = set(skipped) if skipped else None, refused
        self.surplus_rows: Rows = {}  # given in the context, past the number that `rows` asks for
        self.in_rows = 0  # how many questions the rows have
        self._items: list[Item] | None = None

    @property
    def items(self) -> list[Item]:
        """Every question, in asking order."""
        if self._items is None:
            steps = self.plan.questions.values()
            self._items = in_order([scope.item(step) for step in steps for scope in self.rows[step.group]])
        return self._items

    @property
    def size(self) -> int:
        return self.plan.top.questions + self.in_rows

    def release(self) -> None:
        """Free it now, when it is no longer needed. Left to the cycle collector, a batch takes 12% longer."""
        for rows in self.rows.values():
            for scope in rows:
                scope.release()

    def value(self, test: Test, scope: Scope, name: str) -> Any:
        """A condition's value. If it cannot be evaluated it is unknown, and a failure is noted under `name`."""
        value = test.value(scope)
        if value is FAILED:
            self._fail(test, scope, name)
            return UNKNOWN
        return value

    def _fail(self, test: Test, scope: Scope, name: str) -> None:
        place, severity = test.condition.place, "warning" if test.condition.advisory else "blocking"
        self.failures.append(Failure("error.condition", name, place, None, None, test.uncovered_year(scope), severity))

    def read_inputs(self) -> None:
        for given, field in self.plan.inputs:
            cell = read_path(field, field.slots[0], self.top, _INPUT)
            if self.top.found.slips is not None and type(cell) is Blank:
                cell = self.top.found.misspelt(field.reader, field.slots + field.fallback_slots) or cell
            self.input_cells[given.paths[0]] = cell, self.top.chosen.pop(_INPUT, self.top.found.raws[field.slots[0]])
            if type(cell) is Blank and given.default is not None:
                cell = given.default
            if not is_value(cell):
                fault = cell if type(cell) is Fault else None
                code = "error.input-invalid" if fault else "error.input-missing"
                self.failures.append(Failure(code, given.id, given.place, given.paths[0], fault))
                cell = UNKNOWN
            self.top.put(given.id, cell)

    def read_cells(self, step: QuestionStep, scope: Scope, start: int) -> None:
        """Read a question's paths from `start` on."""
        for number in range(start, step.size):
            self._cell(step, scope, number, step.field.slots[number])

    def _cell(self, step: QuestionStep, scope: Scope, number: int, slot: int) -> Any:
        cell = read_path(step.field, slot, scope, step.cell + number)
        if scope.found.slips is not None and type(cell) is Blank and scope.id_of(step) not in (self._skipped or ()):
            cell = scope.found.misspelt(step.field.reader, [slot, *step.field.fallback_slots]) or cell
        if self._refused is not None:
            fault = self._refused.get(canonical(scope.prefix + step.question.paths[number]))
            cell = cell if fault is None else Fault(fault.why, fault.details, cell)
        scope.cells[step.cell + number] = cell
        return cell

    def assess_question(self, step: QuestionStep, scope: Scope) -> None:
        applies = True if step.when is None else truth(self.value(step.when, scope, scope.id_of(step)))
        cell = self._cell(step, scope, 0, step.found_at)
        if step.is_simple and applies is True and scope.exists is True and is_value(cell):
            scope.values[step.slot] = cell  # what `_settle` would come to; a batch takes 4% longer without this
        else:
            self._settle(step, scope, applies)

    def _settle(self, step: QuestionStep, scope: Scope, applies: Any) -> None:
        """Give a status to a question that needs more than one valid value to have it. Its first cell is read."""
        self.read_cells(step, scope, 1)
        unsure, unmet = applies is UNKNOWN or scope.exists is UNKNOWN, False
        for name in step.depends_on:
            need = need_of(scope[name], any(needed.status == "undecided" for needed in scope.instances(name)))
            applies = False if need == "never" else applies
            unsure, unmet = unsure or need == "undecided", unmet or need != "met"
        if applies is False:
            self._name_it(step, scope, ABSENT, None)
            self.totals[step.level] -= 1
            if any(type(scope.cells[at]) is not Blank for at in range(step.cell, step.cell + step.size)):
                self.ignored.append(scope.item(step))
            return
        level_waits = self._level(step, scope) if step.level_rules else None
        withheld = self._withheld(step, scope) if step.option_whens else None
        standing = step.standing if level_waits is None else scope.item(step).standing
        filled, waived, declined = "answered", False, False
        option_waits: list[Any] | None = None
        for number in range(step.size):
            cell = scope.cells[step.cell + number]
            if withheld is not None:
                cell, option_waits = _unless_withheld(cell, withheld, scope, option_waits)
                scope.cells[step.cell + number] = cell
            filled = filling(filled, cell, standing.may_block)
            waived = waived or type(cell) is Fault
            declined = declined or (type(cell) is Blank and cell is not EMPTY)
        if self._skipped is not None and filled == "open" and not declined:
            declined = not self._skipped.isdisjoint(names_of(scope.item(step)))
        status = status_of(filled, standing.may_block, declined, unsure or option_waits is not None, unmet)
        if standing.level != step.level:
            self.totals[step.level] -= 1
            self.totals[standing.level] += 1
        if status == "answered":
            self._answer(step, scope, waived)
            return
        self.unanswered[standing.level] += 1
        item = scope.item(step)
        item.status = status
        if status == "undecided":
            waits = step.when.waits(scope) if step.when is not None and applies is UNKNOWN else []
            if step.depends_on or option_waits:
                waits += [name for name in step.depends_on if scope[name] is UNKNOWN] + (option_waits or [])
            item.stand_in = item.awaited = earlier(scope.first_blocker(waits), scope.awaited)
        self._name_it(step, scope, state_of(status), item.blocker)
        if status != "skipped":
            self.left.append(item)
            if level_waits:
                item.stand_in = earlier(item.stand_in, scope.first_blocker(level_waits))

    def _answer(self, step: QuestionStep, scope: Scope, waived: bool) -> None:
        start, end = step.cell, step.cell + step.size
        if waived:
            scope.item(step).waived = True
            scope.cells[start:end] = [Blank.WAIVED] * (end - start)
            self._name_it(step, scope, ABSENT, None)
            return
        scope.values[step.slot] = scope.cells[start] if end - start == 1 else tuple(scope.cells[start:end])
        for number, path in step.named_paths:
            scope.put(path, scope.cells[start + number])

    def _name_it(self, step: QuestionStep, scope: Scope, state: State, blocker: Item | None) -> None:
        scope.values[step.slot] = state
        for _, path in step.named_paths:
            scope.put(path, state, blocker)

    def _level(self, step: QuestionStep, scope: Scope) -> list[Any]:
        """Set the item's level range by its `levelRules`. Returns the unknown names that keep the level uncertain."""
        item = scope.item(step)
        truths: list[Any] = []
        waits: list[Any] = []
        for test, _ in step.level_rules:
            truths.append(truth(self.value(test, scope, item.id)))
            if truths[-1] is True:
                break
            waits += test.waits(scope) if truths[-1] is UNKNOWN else []
        if UNKNOWN not in truths:
            item.standing = step.rule_standings[len(truths) - 1] if truths[-1] is True else step.standing
            return []
        item.standing = self.plan.standing(possible_levels(step.level, [then for _, then in step.level_rules], truths))
        return [] if item.standing.certain else waits

    def _withheld(self, step: QuestionStep, scope: Scope) -> list[tuple[Any, Test | None]]:
        """The value of each option whose `when` is not true; with that `when` if it is unknown, else with None."""
        truths = [(value, test, truth(self.value(test, scope, scope.id_of(step)))) for value, test in step.option_whens]
        return [(value, None if holds is False else test) for value, test, holds in truths if holds is not True]

    def derive(self, step: DerivedStep, scope: Scope) -> None:
        for key, test in step.tests:
            value = test.value(scope)
            if value is FAILED or overgrown(value):
                if key == step.derived.id:
                    self._fail(test, scope, step.derived.id)
                scope.put(key, UNKNOWN)
            else:
                scope.put(key, value, scope.first_blocker(test.waits(scope)) if value is UNKNOWN else None)


def _unless_withheld(
    cell: Any, withheld: list[tuple[Any, Test | None]], scope: Scope, waits: list[Any] | None
) -> tuple[Any, list[Any] | None]:
    """The cell, or a fault if its option is not on offer; and `waits`, with the names that leave that unknown."""
    if not is_value(cell):
        return cell, waits
    value = seen("when", cell, True)
    for option, unknown in withheld:
        if any(same(chosen, option) for chosen in (value if isinstance(value, tuple) else (value,))):
            if unknown is None:
                return Fault("unavailable", (option,), cell), waits
            waits = (waits or []) + unknown.waits(scope)
    return cell, waits
