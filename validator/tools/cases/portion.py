"""The portion of a case that a link opens.

A client's calls never run on the case itself. They run on a bank of their own, in which the other questions have no
words and are never asked, and on a context that is built from the client's answers. So what is said to a client
cannot hold another's answer: it was not there to be read. Only the client's own answers are carried back.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from validator.bank import Bank
from validator.core.answers import canonical, listed
from validator.core.brief import Json
from validator.core.facts import ANSWERS
from validator.core.involved import causes_of, reads_of
from validator.core.model import Constraint, Level, Model, Question, Row, Rules
from validator.core.plan import Plan
from validator.core.report import Report
from validator.core.scope import Item, names_of
from validator.dialogue.edit import LAST_VALID, answer, reserve, with_value
from validator.dialogue.rows import add_row, drop_row, row_lists
from validator.load.text.json_text import encode
from validator.load.text.messages import built_in
from validator.load.text.problems import refuse
from validator.tools.cases.answers import all_items, is_talk, typed

OUTSIDE = "$outside"  # the level of the questions that are not the client's
_INSTEAD_OF = "cases.instead."  # the messages that speak to a client in place of those about a contract
_MOST_ITEMS = 2000  # questions, each row's counted, that a client's edit may bring a portion to


class Portion(NamedTuple):
    """`bank` is the client's own, made from `whole`."""

    whole: Bank
    bank: Bank
    own: frozenset[str]  # the ids of the client's questions
    deciding: frozenset[str]  # of the others' questions that decide whether those are asked, or at what level
    lists: frozenset[str]  # of the groups whose rows the client may add and remove
    resets_others: bool  # another's question has one of the client's in its `resetOn`

    def owns(self, name: str | None) -> bool:
        """Whether the id of a question, in any row, is the client's."""
        return name is not None and (name in self.own or re.sub(r"(\[\d+\])+$", "", name) in self.own)

    @property
    def only(self) -> frozenset[str] | None:
        """What to confine a message to, unless every question is the client's."""
        return self.own if len(self.own) < len(self.whole.model.questions) else None

    def items(self, report: Report) -> list[Item]:
        return [item for item in all_items(report) if item.question.id in self.own]

    def blanks(self, case: Report, own: Report) -> list[Item]:
        """Once the portion is done, its questions that a template prints and that have no answer."""
        empty = {item.id: item for item in self.items(own) if item.status != "answered" and own.can_generate}
        printed = self.whole.drafter.shortfall(case, early=True).blanks if empty else []
        return [empty[item.id] for item in printed if item.id in empty]

    def context(self, case: Report, talk: Json) -> Json:
        """The client's context: the own answers, those that decide what is asked, and where the link's talk stands."""
        stored, made = case.assessment.context, dict(talk)
        for rows in row_lists(case.assessment):
            if not rows.group.rows and self._is_read(case, rows.group.id):
                last = f"{rows.path}[{len(rows.rows) - 1}]"
                made = with_value(made, last, {}) if rows.rows else with_value(made, rows.path, [])
        others = [item for item in case.assessment.items if item.question.id not in self.own]
        deciding = [item for item in others if item.question.id in self.deciding and item.status == "answered"]
        inputs = {given.paths[0]: case.assessment.input_cells[given.paths[0]][1] for given in self.whole.model.inputs}
        for path, raw in (inputs | typed(deciding) | typed(self.items(case))).items():
            made = made if raw is None else with_value(made, path, raw)
        unknown = [item.id for item in others if item not in deciding]
        made = reserve(made, "$skipped", [*self._skipped(case), *unknown])
        shared = {"$today": stored.get("$today"), LAST_VALID: self._last_valid(stored, True)}
        return made | {key: value for key, value in shared.items() if value}

    def check_names(self, report: Report, names: Iterable[str]) -> None:
        """Refuse a name that is not the client's, in the same words whether it is another's or nobody's."""
        items = [*self.items(report), *(item for item in report.assessment.next_rows if self.owns(item.id))]
        known = {canonical(name) for item in items for name in names_of(item)}
        for name in names:
            if canonical(name) not in known and not self._is_in_own_list(name):
                raise refuse("cases.not-yours", None, name=name[:100])

    def shown_lists(self, report: Report) -> dict[str, bool]:
        """The paths of the lists that hold the client's questions, and whether the client may add and remove rows."""
        groups = {group for name in self.own for group in _groups_around(self.bank.plan, name)}
        lists = [rows for rows in row_lists(report.assessment) if rows.group.id in groups]
        return {rows.path: rows.group.id in self.lists for rows in lists}

    def check_list(self, report: Report, path: str) -> None:
        """`path` is a list's, or a row's."""
        paths = {canonical(known) for known, may_change in self.shown_lists(report).items() if may_change}
        if paths.isdisjoint({canonical(path), canonical(path).rpartition(".")[0]}):
            raise refuse("cases.not-your-rows")

    def carried_back(self, case: Report, before: Report, after: Report) -> Json:
        """The case's context with what the client changed between `before` and `after`, and nothing else."""
        if len(after.assessment.items) > max(_MOST_ITEMS, len(before.assessment.items)):
            raise refuse("cases.too-many-rows")
        old, new = typed(self.items(before)), typed(self.items(after))
        edits = {path: new.get(path) for path in old | new if encode(old.get(path)) != encode(new.get(path))}
        was, is_now = (typed(all_items(report)) for report in (before, after))
        if any(path not in edits and was.get(path, value) != value for path, value in is_now.items()):
            raise refuse("cases.not-your-rows")  # as by a message that adds a row which another's answer counts
        today, context = case.assessment.today, case.assessment.context
        if edits and self.resets_others:
            context = self.whole.apply(context, edits, today=today)
            context = {key: value for key, value in context.items() if not is_talk(key)} | _talk(case)
            edits |= new  # `resetOn` has also erased those that the client gave again unchanged
        for path, raw in edits.items():
            context = answer(self.whole.plan, context, path, raw)
        context = self._with_rows(context, case, before, after)
        replaced = self._last_valid(context, False) | self._last_valid(after.assessment.context, True)
        context = context | {LAST_VALID: replaced} if replaced else reserve(context, LAST_VALID, [])
        stale = set(self._skipped(case))
        kept = [name for name in listed(case.assessment.context, "$skipped") if name not in stale]
        return reserve(context, "$skipped", [*kept, *self._skipped(after)])

    def _last_valid(self, context: Json, are_own: bool) -> Json:
        """The values that invalid answers replaced. They are the case's, as anyone may give the next valid one."""
        kept = context.get(LAST_VALID)
        return {name: raw for name, raw in kept.items() if self.owns(name) == are_own} if isinstance(kept, dict) else {}

    def _skipped(self, report: Report) -> list[str]:
        own = {name for item in self.items(report) for name in names_of(item)}
        return [name for name in listed(report.assessment.context, "$skipped") if name in own]

    def _is_read(self, case: Report, group: str) -> bool:
        """Whether the rows of a list hold a question that the client's bank reads."""
        plan = case.assessment.plan
        return any(group in _groups_around(plan, name) for name in self.own | self.deciding)

    def _is_in_own_list(self, name: str) -> bool:
        """Whether it is the id of a question in a row that the client may add."""
        step = self.bank.plan.questions.get(name.partition("[")[0])
        return bool(step and "[" in name and self.lists.issuperset(_groups_around(self.bank.plan, step.name) or [""]))

    def _with_rows(self, context: Json, case: Report, before: Report, after: Report) -> Json:
        """Give each list the number of rows that the client left it with. Their answers are in place already."""
        old, new, today = _row_counts(before), _row_counts(after), case.assessment.today
        for (group, path), count in new.items():
            if old.get((group, path)) == count:
                continue
            if group not in self.lists and (group, path) in old:
                raise refuse("cases.not-your-rows")
            held = _row_counts(self.whole.evaluate(context, None, today)).get((group, path), count)
            for row in reversed(range(count, held)):
                context = drop_row(self.whole.plan, context, path, row, today)
            for _ in range(held, count):
                context = add_row(self.whole.plan, context, path, today)
        return context


def _talk(report: Report) -> Json:
    return {key: value for key, value in report.assessment.context.items() if is_talk(key)}


def _row_counts(report: Report) -> dict[tuple[str, str], int]:
    """Of the lists whose rows are added by hand."""
    return {(rows.group.id, rows.path): len(rows.rows) for rows in row_lists(report.assessment) if not rows.group.rows}


def _groups_around(plan: Plan, question: str) -> list[str]:
    return [group.id for group in plan.around(plan.questions[question].group)]


def questions_in(model: Model, sections: Sequence[str] | None) -> frozenset[str]:
    """A section that has left the bank has none."""
    if sections is None:
        return frozenset(question.id for question in model.questions)
    return frozenset(name for section in model.sections if section.id in sections for name in section.questions)


@lru_cache(maxsize=128)
def portion_of(whole: Bank, sections: tuple[str, ...] | None) -> Portion:
    model, plan = whole.model, whole.plan
    own = questions_in(model, sections)
    mine = [question for question in model.questions if question.id in own]
    deciding = frozenset(plan.questions_behind(name for question in mine for name in _read_by(plan, question))) - own
    others = {group for name in plan.questions.keys() - own for group in _groups_around(plan, name)}
    shared = {(group.parent, group.path) for group in model.groups if group.id in others}
    lists = frozenset(
        group.id
        for group in model.groups
        if (group.parent, group.path) not in shared and own.issuperset(plan.questions_behind(reads_of(group.rows)))
    )
    named = [*plan.questions, *plan.derived, *model.owners]
    veiled = {name for name in named if not own.issuperset(_sources(plan, name))}
    own_model = model._replace(
        questions=tuple(question if question.id in own else _wordless(question) for question in model.questions),
        constraints=tuple(check for check in model.constraints if _is_own(plan, check, own, deciding)),
        groups=tuple(group if group.id in lists else group._replace(max_rows=None) for group in model.groups),
        sensitive=model.sensitive | veiled | {given.id for given in model.inputs},
        rules=_own_rules(plan, own),
        documents=(),
        context_check=None if sections else model.context_check,
    )
    bank = Bank(own_model)
    bank.rules_hash = whole.rules_hash
    resets = [name for question in model.questions if question.id not in own for name in question.reset_on]
    return Portion(whole, bank, own, deciding, lists, not own.isdisjoint(resets))


def _read_by(plan: Plan, question: Question) -> list[str]:
    conditions = [when for when, _ in question.level_rules] + [when for _, when in question.option_whens]
    return [*causes_of(plan, question), *reads_of(*conditions)]


def _sources(plan: Plan, name: str) -> list[str]:
    """The questions and inputs that a name's value comes from."""
    inputs = {given.id for given in plan.model.inputs}
    return [source for source in plan.names_behind([name]) if source in plan.questions or source in inputs]


def _wordless(question: Question) -> Question:
    """Another's question: it only holds a value, for the conditions of the client's."""
    kept = question.id, {"": ""}, OUTSIDE, question.paths, question.type, question.ui_kind, question.stage
    return Question(*kept, question.reasons, question.place, sensitive=True, group=question.group)


def _is_own(plan: Plan, check: Constraint, own: frozenset[str], deciding: frozenset[str]) -> bool:
    """A check against another's answer is the lawyer's to see: by trying values, a client could find that answer."""
    tested = plan.questions_behind(check.test.reads)
    applied = plan.questions_behind(reads_of(check.when))
    return bool(tested) and own.issuperset([*tested, *check.ask]) and (own | deciding).issuperset(applied)


def _own_rules(plan: Plan, own: frozenset[str]) -> Rules:
    rules = plan.model.rules

    def is_own(row: Row) -> bool:
        names = [name.removeprefix(ANSWERS) for name in reads_of(row.when) if name.startswith(ANSWERS)]
        return own.issuperset(plan.questions_behind(names))

    messages: dict[str, Any] = {
        code.removeprefix(_INSTEAD_OF): text for code, text in built_in("cases").items() if code.startswith(_INSTEAD_OF)
    }
    at = max(len(rules.levels) - 1, 2)  # the first two levels and the last have meanings of their own
    return rules._replace(
        levels=(*rules.levels[:at], Level(OUTSIDE, 0, frozenset()), *rules.levels[at:]),
        stop=rules.stop._replace(rows=tuple(filter(is_own, rules.stop.rows))),
        messages={**rules.messages, **messages},
    )
