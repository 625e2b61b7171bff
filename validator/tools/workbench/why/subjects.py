"""What can be explained: the verdict, a question, a constraint, or any other name of a bank."""

from collections.abc import Iterator, Sequence
from typing import Any

from validator.core.answers import canonical
from validator.core.assess import Failure
from validator.core.facts import Facts, level_names
from validator.core.findings import Finding
from validator.core.logic import walk
from validator.core.model import Condition, Constraint, Document, Row, Undecidable
from validator.core.report import Report
from validator.core.scope import Item, names_of
from validator.core.states import EMPTY, FAILED, Blank
from validator.core.values import pick
from validator.draft.drafter import Drafter
from validator.load.text.problems import Problem, Refused, refusal
from validator.tools.workbench.why.constraints import Constraints
from validator.tools.workbench.why.explanation import Explanation, Reason


def _is_worth_quoting(when: Condition) -> bool:
    """Whether a row's condition is in its author's own words, and has a threshold or an answer in it."""
    nodes = list(walk(when.node))
    has_own = any(
        str(node.value).startswith("answers.") or (type(node.value) is not str and node.value) for node in nodes
    )
    return has_own and any(node.place and node.place.span for node in nodes)


def explain_report(report: Report, name: str | None = None) -> Explanation:
    """Explain the verdict, or what `name` means: a question by id or path, a constraint or a derived value."""
    explainer = _Explainer(report)
    try:
        return explainer.verdict() if name is None else explainer.named(name)
    except Undecidable as error:
        raise refusal(error, report.words.locale) from None


class _Explainer(Constraints):
    def _explanation(self, headline: str, reasons: Sequence[Reason], *subject: str | None) -> Explanation:
        report = self.report
        head = report.identity(), report.assessment.today.isoformat(), report.can_generate
        return Explanation(*head, headline, tuple(reasons), *subject)

    def verdict(self) -> Explanation:
        report, found = self.report, self.report.found
        blocking = sorted((each for each in found if each.severity != "warning"), key=lambda f: f.ground == "missing")
        waiting = [item for item in report.assessment.items if item.standing.may_block and item.stand_in and item.left]
        lists = {
            "blocks": [self._finding(each) for each in blocking],
            "may-block": [self.reason("waits", **self._waits(item)) for item in waiting],
            "warnings": [self._finding(each) for each in found if each.severity == "warning"],
            "unchecked": list(self.unchecked()),
            "next": [self.reason("question", **self.about(item)) for item in report.step.items],
        }
        reasons = [self._row("stop", report.step.row, report.facts)]
        reasons += [self.reason(kind, None, listed) for kind, listed in lists.items() if listed]
        return self._explanation(report.status, [*reasons, self._readiness()])

    def _row(self, kind: str, row: Row, facts: Facts, **params: Any) -> Reason:
        """The row of a table that decided."""
        because = [self.condition("row", row.when, facts)._replace(at=None)] if row.when else []
        if row.when and row.description and not _is_worth_quoting(row.when):
            because = [
                each._replace(text=self.say("why.row.plain")) if each.kind == "row.true" else each for each in because
            ]
        description = pick(row.description, self.words.locale) if row.description else ""
        return self.reason(kind, row.place, because, name=row.id, description=description, **params)

    def _readiness(self) -> Reason:
        percent = self.report.facts["readiness.percent"]
        row = self.plan.readiness.first_row({"percent": percent})
        return self.reason(
            "readiness", row.place, name=row.id, percent=int(percent), band=self.word("band", row.then["band"])
        )

    def _waits(self, item: Item) -> dict[str, str]:
        other = item.stand_in or item
        return self.about(item) | {"other": other.id, "other_question": self.words.title(other)}

    def _finding(self, finding: Finding, brief: bool = False) -> Reason:
        """A finding's message, over its grounds. With `brief`, those of its question are left out."""
        cause, item = finding.cause, finding.item
        because: list[Reason] = []
        if isinstance(cause, Constraint) and finding.scope is not None:
            name, place, because = cause.id, cause.place, self.tested(cause, finding.scope)
        elif isinstance(cause, Failure):
            name, place, because = cause.name, cause.place, list(self._failed(cause))
        else:
            assert item
            name, place = item.id, item.question.place
            if not brief and finding.ground in ("missing", "stale"):
                because += self.applicability(item)
            if not brief and finding.ground == "missing":
                because += [self.level(item)] if item.question.level_rules else []
                because += self._stands_for(item) if not item.standing.must_block else []
        because += self.source(None if brief and not finding.constraint else finding.source)
        message = self.words.finding(finding)
        return self.reason("finding", place, because, name=name, message=message)._replace(kind=finding.ground)

    def _failed(self, failure: Failure) -> Iterator[Reason]:
        """The values that a condition could not be worked out from."""
        if failure.code != "error.condition":
            return
        if derived := self.plan.derived.get(failure.name):
            for scope in self.report.assessment.rows[derived.group]:
                if self.traced(derived.formula, scope).value is FAILED:
                    yield from self.value(failure.name, scope).because
        for item in self.report.assessment.items:
            if item.id == failure.name:
                tried = [*self.applicability(item), *self.level(item).because, *self._options(item)]
                yield from (each for each in tried if each.kind.endswith(".failed"))
        for constraint in self.plan.model.constraints:
            for scope in self.report.assessment.rows[constraint.group] if constraint.id == failure.name else ():
                yield from (each for each in self.tested(constraint, scope) if each.kind.endswith(".failed"))

    def _options(self, item: Item) -> list[Reason]:
        """Whether each option that has a condition is on offer."""
        kind = item.question.type
        return [
            self.condition("option", when, item.scope, option=self.words.value(value, kind))
            for value, when in (item.question.option_whens if item.status != "inapplicable" else ())
        ]

    def _stands_for(self, item: Item) -> list[Reason]:
        """The questions that wait on this one, and so have it asked in their place."""
        waiting = [each for each in self.report.assessment.items if each.stand_in is item and each.left]
        return [self.reason("needed-for", **self.about(each)) for each in waiting if each is not item]

    def named(self, name: str) -> Explanation:
        model, items = self.plan.model, self.report.assessment.items + self.report.assessment.next_rows
        constraints = {constraint.id: constraint for constraint in model.constraints}
        wanted = canonical(name)
        item = next((item for item in items if item.id == name), None)
        if not item and name not in self.plan.questions and name not in constraints:
            item = next((item for item in items if wanted in map(canonical, names_of(item))), None)
        if item:
            level = None if item.status == "inapplicable" else self.plan.levels[item.standing.level].id
            headline = self.say("why.head.question", **self.about(item))
            return self._explanation(headline, list(self._question(item)), item.id, item.status, level)
        if name in self.plan.questions:
            return self._repeated(name)
        if name in constraints:
            return self._constraint(constraints[name])
        if name in model.kinds:
            value = self.value(name, self.top)
            return self._explanation(self.say("why.head.name", name=name), [value], name)
        if document := next((each for each in model.documents if each.id == name), None):
            return self._document(document)
        names = [*(item.id for item in items), *constraints, *(each.id for each in model.documents)]
        among = list(dict.fromkeys([*names, *model.kinds]))
        raise Refused(Problem("context.unknown-name", {"name": name, "among": among}), self.words.locale)

    def _question(self, item: Item) -> Iterator[Reason]:
        question = item.question
        yield from self._answer(item)
        yield from (self._finding(each, brief=True) for each in self.report.found if self._is_news(each, item))
        if item.status != "inapplicable":
            yield from self._turn(item)
        yield from list(self.applicability(item)) or [self.reason("always", question.place)]
        if item.status != "inapplicable":
            yield self.level(item)
        yield from self._options(item)
        if question.reset_on:
            place = question.place._replace(path=(*question.place.path, "resetOn"))
            yield self.reason("reset", place, names=", ".join(question.reset_on))
        yield from self.source(question.source)

    @staticmethod
    def _is_news(finding: Finding, item: Item) -> bool:
        """That an answer is missing is said by `_answer`."""
        return finding.ground != "missing" and item in finding.involves

    def _answer(self, item: Item) -> Iterator[Reason]:
        for path, cell, raw in zip(item.paths, item.cells, item.raws, strict=True):
            if item.waived:
                yield self.reason("answer.waived", path=path, value=self.shown(item.question.id, raw))
            elif item.status == "answered":
                yield self.reason("answer.read", path=path, value=self.shown(item.question.id, cell))
            elif cell.__class__ is Blank and cell is not EMPTY:
                yield self.reason("answer.blank", path=path, value=self.shown(item.question.id, raw))
            elif cell is EMPTY and item.status in ("open", "invalid"):
                yield self.reason("answer.empty", path=path)
        if item.status == "skipped":
            yield self.reason("answer.skipped")

    def _turn(self, item: Item) -> Iterator[Reason]:
        """Why a question is asked now, or is not."""
        step = self.report.step
        row = [self._row("stop", step.row, self.report.facts)]
        if item in step.items:
            needed = [] if item.standing.must_block else self._stands_for(item)
            yield self.reason(f"turn.{step.mode}", None, row + needed)
        elif item.left and item.stand_in:
            yield self.reason("turn.waits", **self._waits(item))
        elif item.left:
            levels = level_names(self.plan.levels)
            asked = {levels.get(row.then.get("level", "")) for row in self.plan.stop.table.rows}
            if item.standing.level not in asked and item.status == "open" and not self._stands_for(item):
                yield self.reason("turn.never", self.plan.stop.table.place)
            elif step.items:
                yield self.reason("turn.later", None, row, names=", ".join(each.id for each in step.items))
            else:
                yield self.reason("turn.over", None, row)

    def _repeated(self, name: str) -> Explanation:
        question, items = self.plan.questions[name].question, self.top.instances(name)
        reasons = list(self.rows(question.group, self.top))
        reasons += [self.reason("head.question", None, self._question(item), **self.about(item)) for item in items]
        return self._explanation(self.say("why.head.repeated", name=name, count=len(items)), reasons, name)

    def _constraint(self, constraint: Constraint) -> Explanation:
        broken = [each for each in self.report.found if each.constraint is constraint]
        if broken:
            headline = self.say(
                "why.head.broken", name=constraint.id, severity=self.word("severity", constraint.severity)
            )
            return self._explanation(headline, [self._finding(each) for each in broken], constraint.id)
        reasons, kinds = list(self.rows(constraint.group, self.top)), set()
        for scope in self.report.assessment.rows[constraint.group]:
            tested = self.tested(constraint, scope)
            kinds.add(kind := tested[0].kind)
            reasons += tested + [self.reason("assert.waits")] * (kind == "assert.false")
            reasons += self.switched_off(constraint, scope) if kind == "assert.unknown" else []
        head = (
            "unchecked"
            if kinds - {"assert.true", "applies.false"}
            else "unbroken"
            if "assert.true" in kinds
            else "idle"
        )
        headline = self.say(f"why.head.{head}", name=constraint.id)
        return self._explanation(headline, reasons + self.source(constraint.source), constraint.id)

    def _document(self, document: Document) -> Explanation:
        called_for = document in Drafter(self.plan.model).documents(self.report)
        head = "not-called-for" if not called_for else "called-for" if self.report.can_generate else "too-early"
        reasons = [self.condition("document", document.when, self.top)] if document.when else []
        return self._explanation(self.say(f"why.head.{head}", name=document.id), reasons, document.id)
