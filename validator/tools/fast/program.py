"""Writes the function that assesses a context: a few lines for each question, then the tables."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from fractions import Fraction
from functools import lru_cache, partial
from typing import Any

from validator.core.assess import constant_value, gathered, overgrown, rows_state
from validator.core.decide import ANSWERS, level_names, scales
from validator.core.logic import Compiler, Decider
from validator.core.operators import ABSENT, UNKNOWN
from validator.core.plan import DerivedStep, GroupStep, Plan, QuestionStep
from validator.tools.fast.conditions import Conditions, Term, either
from validator.tools.fast.source import Source, Unusual
from validator.tools.fast.tally import ROWS, Layout, Slot, Tally, mask

Where = tuple[str | None, int]  # a group and a row
TOP: Where = (None, 0)


class Program:
    """`run` takes what the intake gives, the bits listed in `$skipped`, the day and the choice.

    It returns the tally; the indexes of the stop row and the band; the totals and the answered by level; the overall
    coverage and the percent, each as a numerator and a denominator; the bits that are left, missing, blocking for
    being invalid, and applicable; and, with `all_values`, the derived values.
    """

    def __init__(self, plan: Plan, layout: Layout, all_values: bool) -> None:
        self.plan, self.layout, self._all_values = plan, layout, all_values
        self.source = source = Source("cells", "none", "odd", "lists", "passed", "today", "choice")
        source.namespace["Fraction"] = Fraction
        self.reads_today = False
        self._terms: dict[tuple[Where, Any], Term] = {}
        self._conditions: dict[Where, Conditions] = {}
        self._rows: dict[str, tuple[str, str]] = {}  # a group's number of rows, and whether that is unknown
        self._leaves: dict[Term, int] = {}  # the bits of the leaves that apply by each condition
        source.add(f"tally = {source.value(Tally)}({source.value(layout)}, cells, none, odd, passed)")
        source.add("off = opened = doubted = wanted = 0", "doubts = []", f"present = {layout.always}")
        self._given()
        for step in plan.steps:
            if isinstance(step, QuestionStep):
                self._question(step)
            elif isinstance(step, DerivedStep):
                self._derived(step)
            else:
                self._group(step)
        self._settle_leaves()
        self._constraints()
        self._decide()
        self.run = source.function()

    def _lookup(self, where: Where, key: Any) -> Term:
        if key == "row" and where[0]:
            return Term(str(where[1] + 1), scalar=False)
        self.reads_today |= key == "today"
        return self._terms.get((where, key)) or self._terms[TOP, key]

    def _at(self, where: Where) -> Conditions:
        """The writer of a scope's conditions. What a row makes lives in that row's block only, so it is not kept."""
        made = self._conditions.get(where) or Conditions(self.source, lambda key: self._lookup(where, key))
        return self._conditions.setdefault(where, made) if where == TOP else made

    def _scopes(self, group: str | None) -> Iterator[Where]:
        """Each scope of a group, with the source standing inside the block for that row."""
        for row in range(ROWS if group else 1):
            with self.source.block(f"if {self._rows[group][0]} > {row}") if group else nullcontext():
                yield group, row

    def _scalar(self, name: str) -> bool:
        kind = self.plan.model.kinds[name]
        return not kind.many and kind.base != "any"

    def _given(self) -> None:
        source = self.source
        self._terms[TOP, "today"] = Term("today", scalar=True)
        for constant in self.plan.model.constants:
            value = source.value(constant.value)
            if constant.dated and constant.id in self.layout.read:
                self.reads_today = True
                value = source.assign(f"{source.value(constant_value)}({source.value(constant)}, today)")
                source.give_up(f"{value} is FAILED")
            self._terms[TOP, constant.id] = Term(value, scalar=self._scalar(constant.id))
        for at, (given, _) in enumerate(self.plan.inputs, len(self.layout.slots)):
            cell = source.assign(f"{source.value(given.default)} if cells[{at}] is None else cells[{at}]")
            source.give_up(f"{cell} is None")
            self._terms[TOP, given.id] = Term(cell, scalar=self._scalar(given.id))

    def _question(self, step: QuestionStep) -> None:
        name, group = step.question.id, step.question.group
        if step.named_paths:
            raise Unusual
        if self.layout.by_row[name, 0].bit & self.layout.leaves:
            when = Term(*self._applies(self.layout.by_row[name, 0], TOP)[:2])
            self._leaves[when] = self._leaves.get(when, 0) | self.layout.by_row[name, 0].bit
            return
        for where in self._scopes(group):
            term = Term(self.source.variable("v"), self.source.variable("w"), self._scalar(name))
            self._terms[where, name] = term = term._replace(is_state=self.source.variable("s"))
            self._slot(self.layout.by_row[name, where[1]], where, term)
        if group:
            self._gather(name, group)

    def _slot(self, slot: Slot, where: Where, term: Term) -> None:
        """The commonest cases stand here: answered, and empty and inapplicable."""
        source, step, (value, blocked_by, *_) = self.source, slot.item.step, term
        applies, waits, unmet = self._applies(slot, where)
        arguments = [source.value(slot), applies, waits, unmet]
        if step.level_rules:
            conditions, compiler = self._at(where), self.plan.compilers["level"]
            rules = [conditions.truth(test.condition.node, compiler) for test, _ in step.level_rules]
            arguments += [_tuple([each.value for each in rules]), _tuple([each.waits for each in rules])]
        sure = "False" if step.level_rules else "True" if applies == "True" else f"{applies} is True"
        simple = unmet == "False" and not step.level_rules
        source.add(
            f"{value} = cells[{slot.index}]; {blocked_by} = 0; {term.is_state} = True",
            f"if {value} is not None and {sure}: {term.is_state} = False",
            f"elif {applies} is False and {value} is None and not odd: off |= {slot.bit}; {value} = ABSENT",
            f"elif {value} is None and {applies} is True and {simple} and not (odd or passed):",
            f"    opened |= {slot.bit}; {value}, {blocked_by} = UNKNOWN, {slot.bit}",
            "else:",
            f"    {value}, {blocked_by} = tally.settle({', '.join(arguments)})",
            f"    {term.is_state} = type({value}) is State",
            *[f"present |= {slot.bit}"] * bool(where[0]),
        )

    def _settle_leaves(self) -> None:
        source = self.source
        for when, bits in self._leaves.items():
            if when.value != "True":
                wanted = "; wanted |= waits & -waits" * bool(bits & self.layout.may_block)
                source.add(
                    f"if {when.value} is True: pass",
                    f"elif {when.value} is False: off |= {bits}",
                    f"else: waits = {when.waits}; doubted |= {bits}; doubts.append(({bits}, waits)){wanted}",
                )
        source.add("tally.settle_leaves(opened, off, doubted, doubts, wanted)")

    def _applies(self, slot: Slot, where: Where) -> tuple[str, str, str]:
        """Source for whether a question applies, for the bits that it waits on, and for an unmet `dependsOn`."""
        source, step = self.source, slot.item.step
        when = (
            self._at(where).truth(step.when.condition.node, self.plan.compilers["when"]) if step.when else Term("True")
        )
        needs = [self._lookup(where, name) for name in step.question.depends_on]
        if not needs and not where[0]:
            return when.value, when.waits, "False"
        unsure, waits = [], [when.waits, *(need.waits for need in needs)]
        if where[0]:
            unsure.append(self._rows[where[0]][1])
            waits.append(f"({self._terms[TOP, where[0]].waits} if {unsure[0]} else 0)")
        if needs:
            ids = step.question.depends_on
            seen = [each for each in self.layout.slots if each.item.question.id in ids]
            seen = [each for each in seen if each.item.question.group != where[0] or each.item.scope.row == where[1]]
            unsure.append(f"tally.undecided & {mask(seen)}")
        never = [f"{when.value} is False"] * bool(step.when)
        never += [f"{need.value} is ABSENT or {need.value} is SKIPPED" for need in needs]
        applies = f"UNKNOWN if {' or '.join(unsure)} else {when.value}"
        applies = source.assign(f"False if {' or '.join(never)} else {applies}" if never else applies)
        return applies, either(waits), " or ".join(f"{need.value} is UNKNOWN" for need in needs) or "False"

    def _derived(self, step: DerivedStep) -> None:
        source, (name, _, group) = self.source, step.derived
        for key, test in step.tests:
            compiler = self.plan.compilers["when" if key == name else key[0]]
            for where in self._scopes(group):
                term = self._at(where).value(test.condition.node, compiler)
                source.give_up(f"{source.value(overgrown)}({term.value})")
                self._terms[where, key] = Term(term.value, source.assign(term.waits), self._scalar(name))
            if group:
                self._gather(key, group)

    def _group(self, step: GroupStep) -> None:
        source, conditions, compiler = self.source, self._at(TOP), self.plan.compilers["when"]
        when = conditions.truth(step.when.condition.node, compiler) if step.when else Term("True")
        given = source.assign(f"lists.get({source.value(step.lists[0])})")
        count = conditions.value(step.rows.condition.node, compiler) if step.rows else None
        count = count or Term(source.assign(f"1 if {given} is None else {given}"))
        size = source.assign(f"{source.value(_size)}({count.value}, {given})")
        state = source.assign(f"{source.value(rows_state)}({when.value}, {count.value})")
        self._rows[step.group.id] = size, f"{count.value} is UNKNOWN"
        self._terms[TOP, step.group.id] = Term(state, source.assign(either([when.waits, count.waits])))

    def _gather(self, key: Any, group: str) -> None:
        if (key if isinstance(key, str) else key[1]) not in self.layout.read and not self._all_values:
            return
        source, rows = self.source, self._terms[TOP, group]
        values, waits = source.assign("[]"), source.assign(rows.waits)
        for where in self._scopes(group):
            term = self._terms[where, key]
            source.add(f"{values}.append({term.value}); {waits} |= {term.waits}")
        value = source.assign(f"{source.value(gathered)}({rows.value}, {values})")
        source.add(f"if {value} is not UNKNOWN: {waits} = 0")
        self._terms[TOP, key] = Term(value, waits)

    def _constraints(self) -> None:
        """A constraint that may be broken is unusual."""
        for constraint, test, when in self.plan.constraints:
            for where in self._scopes(constraint.group):
                conditions = self._at(where)
                applies = conditions.truth(when.condition.node, self.plan.compilers["when"]) if when else Term("True")
                holds = conditions.truth(test.condition.node, self.plan.compilers["assert"])
                self.source.give_up(f"{holds.value} is False" + f" and {applies.value} is True" * bool(when))

    def _decide(self) -> None:
        source, plan = self.source, self.plan
        size, scaled = len(plan.levels), source.value(lru_cache(maxsize=4096)(partial(scales, plan.weights)))
        source.add(
            "left, invalid, stale, wanted = tally.open, tally.invalid, tally.stale, tally.wanted",
            "missing = left & (tally.must_block | wanted if wanted else tally.must_block)",
            "blocking = invalid and invalid & (tally.blocks_invalid | wanted)",
            "if invalid or tally.undecided: left |= invalid | tally.undecided",
            "present ^= tally.inapplicable",
            "done = present ^ (left | tally.skipped if tally.skipped else left)",
            f"{_tuple([f'level{at}' for at in range(size)])} = tally.levels",
            *(
                f"total{at} = (present & level{at}).bit_count(); done{at} = (done & level{at}).bit_count()"
                for at in range(size)
            ),
            f"totals = {_tuple([f'total{at}' for at in range(size)])}",
            f"answered = {_tuple([f'done{at}' for at in range(size)])}",
            f"{_tuple([f'worth{at}' for at in range(size)])}, free, of_present, of_all = {scaled}(totals)",
            f"earned = {' + '.join(f'worth{at} * done{at}' for at in range(size))}",
            "overall, percent = earned + free, 100 * earned",
            "if not of_present: percent, of_present = 100, 1",
        )
        percent = Term("percent", scalar=True, denominator="of_present")
        band = self._table(plan.readiness, {"percent": percent}.__getitem__)
        bands = source.value([row.then["band"] for row, _ in plan.readiness.rows])
        facts = self._facts() | {"readiness.percent": percent, "readiness.band": Term(f"{bands}[{band}]", scalar=True)}

        def fact(name: str) -> Term:
            if name not in facts and not name.startswith(ANSWERS):
                raise Unusual
            return facts.get(name) or self._lookup(TOP, name.removeprefix(ANSWERS))

        row = self._table(plan.stop, fact)
        derived = _tuple([self._terms[TOP, name].value for name in plan.derived] if self._all_values else [])
        shares = "overall, of_all, percent, of_present"
        source.add(
            f"return tally, {row}, {band}, totals, answered, {shares}, left, missing, blocking, present, {derived}"
        )

    def _facts(self) -> dict[str, Term]:
        several = [slot for slot in self.layout.slots if len(slot.item.paths) > 1]
        missing = " + ".join(
            ["missing.bit_count()", *(f"{len(slot.item.paths) - 1} * bool(missing & {slot.bit})" for slot in several)]
        )
        sources = {
            "choice": "choice",
            "completion.mustCompleted": "done0 == total0",
            "findings.missing": missing,
            "findings.invalid": "invalid.bit_count()",
            "findings.stale": "stale.bit_count()",
            "findings.blocking": f"{missing} + blocking.bit_count()",
            "findings.warning": "(invalid & ~blocking | stale).bit_count()",
            **dict.fromkeys(("findings.fatal", "findings.contradiction", "findings.error"), "0"),
        }
        for name, at in level_names(self.plan.levels).items():
            counts = (f"total{at}", f"done{at}", f"(left & level{at}).bit_count()")
            names = (f"completion.{name}Total", f"completion.{name}Answered", f"left.{name}")
            sources |= zip(names, counts if at < len(self.plan.levels) else "000", strict=True)
        second = ("(done1 if total1 else 1)", "(total1 or 1)") if len(self.plan.levels) > 1 else ("1", "1")
        return {
            name: Term(f"({text})", scalar=True, is_state=str(name == "choice")) for name, text in sources.items()
        } | {
            "completion.overallCoverage": Term("overall", scalar=True, denominator="of_all"),
            "completion.recommendedCoverage": Term(second[0], scalar=True, denominator=second[1]),
        }

    def _table(self, table: Decider, lookup: Callable[[str], Term]) -> str:
        """The index of the first true row. An unknown row, or none, is unusual."""
        source = self.source
        index, conditions = source.variable(), Conditions(source, lookup)
        with source.block("while True"):
            for at, (_, test) in enumerate(table.rows):
                seen = conditions.truth(test.condition.node, Compiler()).value if test else "True"
                source.add(f"if {seen} is not False: {index} = {at}; seen = {seen}; break")
            source.add("raise Unusual")
        source.give_up("seen is not True")
        return index


def _tuple(items: Sequence[str]) -> str:
    return f"({''.join(item + ', ' for item in items)})"


def _size(count: Any, given: int | None) -> int:
    size = 1 if count is UNKNOWN else 0 if count is ABSENT else count
    if type(size) is not int or not 0 <= size <= ROWS or (count is not UNKNOWN and (given or 0) > size):
        raise Unusual
    return size
