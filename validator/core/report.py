"""The result of judging one context. The verdict is made at once; values and words only when they are asked for."""

from collections.abc import Callable, Mapping
from datetime import date
from functools import cached_property
from typing import Any

from validator.core import decide
from validator.core.assess import Item
from validator.core.conform import assess
from validator.core.findings import Finding, findings
from validator.core.model import FORMAT, Option
from validator.core.operators import State
from validator.core.plan import Plan
from validator.core.values import to_json
from validator.core.words import Words, pick

Json = dict[str, Any]


def share(number: Any) -> int | float:
    """A coverage or a percent in JSON: exact if it is whole, else the nearest float."""
    return int(number) if number.denominator == 1 else float(number)


def finding_json(finding: Finding, words: Words, message: bool = True) -> Json:
    ids = [item.id for item in finding.involves]
    made = {
        "ground": finding.ground,
        "severity": finding.severity,
        "reasonCode": finding.reason_code,
        "question": ids[0] if ids else None,
        "involves": ids,
        "parameter": finding.parameter,
        "stage": finding.stage,
        "source": pick(finding.source, words.locale) if finding.source else None,
    }
    if finding.constraint:
        made["constraint"] = finding.constraint.id
    if message:
        made["message"] = words.finding(finding)
    return made


class Report:
    """What a bank makes of a context. The properties are the parts of `to_dict`, in the shape that JSON has."""

    def __init__(
        self,
        plan: Plan,
        context: Mapping[str, Any],
        today: date,
        choice: str | None,
        locale: str,
        identity: Callable[[], Json],
    ) -> None:
        self.assessment = assess(plan, context, today)
        self.found = findings(self.assessment)
        self.facts = decide.facts_of(self.assessment, self.found, choice)
        self.step = decide.next_step(self.assessment, self.found, self.facts)
        self.can_generate = self.step.can_generate
        self.words = Words(plan, locale)
        self._plan, self.identity = plan, identity

    def __repr__(self) -> str:
        return f"<Report {self.step.kind} {[item.id for item in self.step.items]} can_generate={self.can_generate}>"

    @property
    def completion_state(self) -> Json:
        counts = [f"{level.id}{count}" for level in self._plan.levels for count in ("Total", "Answered")]
        state = {name: self.facts[f"completion.{name}"] for name in (*counts, "mustCompleted")}
        return state | {
            name: share(self.facts[f"completion.{name}"]) for name in ("recommendedCoverage", "overallCoverage")
        }

    @property
    def readiness(self) -> Json:
        percent, band, gaps = (self.facts[f"readiness.{name}"] for name in ("percent", "band", "criticalGaps"))
        return {"percent": share(percent), "band": band, "criticalGaps": list(gaps)}

    @cached_property
    def remaining(self) -> Json:
        least, most = decide.remaining(self.assessment, self.facts["readiness.criticalGaps"], self.step)
        return {"min": least, "max": most}

    @property
    def next_step(self) -> Json:
        return self._step([self.question(item) for item in self.step.items])

    @property
    def questions(self) -> dict[str, str]:
        return {item.id: item.status for item in self.assessment.items}

    @property
    def findings(self) -> list[Json]:
        return [finding_json(finding, self.words) for finding in self.found]

    @property
    def status(self) -> str:
        step = self.step
        if "message" in step.row.then:
            return self.words.text(step.row.then["message"], self.assessment.top)
        grave = [name for name in ("error", "fatal") if step.kind == "stop" and self.facts[f"findings.{name}"]]
        mending = step.mode == "hard" and self.facts["completion.mustCompleted"] and self.facts["findings.blocking"]
        return self.words.say(f"report.status.{grave[0] if grave else 'mend' if mending else step.mode or step.kind}")

    @property
    def button(self) -> Json:
        say, (least, most) = self.words.say, self.remaining.values()
        if self.step.mode == "hard":
            tooltip = say("report.tooltip" if least == most else "report.tooltip-range", min=least, count=most)
        else:
            tooltip = self.status
        return {"id": "generate", "label": say("report.generate"), "enabled": self.can_generate, "tooltip": tooltip}

    @cached_property
    def meta_question(self) -> Json | None:
        if not self.step.offered:
            return None
        say, topics = self.words.say, dict[str, None]()
        for item in self.step.offered:
            if len(topics) < self._plan.model.rules.topics:
                topics[self.words.text(item.question.topic or item.question.text, item.scope)] = None
        return {
            "message": say("report.offer", topics="\n".join(say("report.topic", topic=topic) for topic in topics)),
            "summaryTopics": list(topics),
            "buttons": [
                {"id": "generate", "label": say("report.generate")},
                {"id": "continue", "label": say("report.continue", count=len(self.step.items))},
            ],
        }

    def values(self, reveal: bool = False) -> Json:
        """Each path of an answered question, with its value as read."""
        shown = [
            item
            for item in self.assessment.items
            if item.status == "answered" and (reveal or not item.question.sensitive)
        ]
        return {path: to_json(cell) for item in shown for path, cell in zip(item.paths, item.cells, strict=True)}

    def derived(self, reveal: bool = False) -> Json:
        top, hidden = self.assessment.top, self._plan.model.sensitive
        names = [name for name in self._plan.derived if reveal or name not in hidden]
        return {name: to_json(top[name]) for name in names if top[name].__class__ is not State}

    def question(self, item: Item) -> Json:
        """All that a host needs to ask one question."""
        question, words, scope = item.question, self.words, item.scope
        own = self._involving.get(item, ())
        finding = min(own, key=lambda each: (each.severity == "warning", each.item is not item), default=None)
        made = {
            "id": item.id,
            "documentType": question.document_type or self._plan.model.id,
            "text": words.title(item),
            "uiKind": question.ui_kind,
            "valueType": question.type.id,
            "isRequired": item.standing.level == 0,
            "requiredLevel": self._plan.levels[item.standing.level].id,
            "affects": list(item.paths),
            "dependsOn": [need.id for name in question.depends_on for need in scope.instances(name)],
            "options": [self._option(option, item) for option in question.type.options],
            "allowOther": question.type.allow_other,
            "help": words.optional(question.help, scope),
            "topic": words.optional(question.topic, scope),
            "source": pick(question.source, words.locale) if question.source else None,
            "sensitive": question.sensitive,
            "skippable": not item.standing.may_block and item.status != "skipped",
            "finding": finding_json(finding, words) if finding else None,
        }
        made |= {"order": to_json(question.order)} if question.order is not None else {}
        return made | ({"currency": question.type.currency} if question.type.reader == "money" else {})

    def brief(self) -> Json:
        """The verdict without words: a line of `validate`."""
        return {
            "canGenerate": self.can_generate,
            "completionState": self.completion_state,
            "readiness": self.readiness,
            "nextStep": self._step([item.id for item in self.step.items]),
            "findings": [finding_json(finding, self.words, message=False) for finding in self.found],
        }

    def to_dict(self, reveal: bool = False) -> Json:
        """The whole report, as `askrules next --format json` prints it."""
        return {
            "format": FORMAT,
            "today": self.assessment.today.isoformat(),
            "bank": self.identity(),
            "completionState": self.completion_state,
            "readiness": self.readiness,
            "canGenerate": self.can_generate,
            "remaining": dict(self.remaining),
            "nextStep": self.next_step,
            "status": self.status,
            "button": self.button,
            "metaQuestion": self.meta_question,
            "questions": self.questions,
            "values": self.values(reveal),
            "derived": self.derived(reveal),
            "findings": self.findings,
        }

    @cached_property
    def _involving(self) -> dict[Item, list[Finding]]:
        involving: dict[Item, list[Finding]] = {}
        for finding in self.found:
            for item in finding.involves:
                involving.setdefault(item, []).append(finding)
        return involving

    def _step(self, questions: list[Any]) -> Json:
        step = self.step
        if step.mode is None:
            return {"kind": step.kind, "rule": step.row.id}
        return {"kind": step.kind, "mode": step.mode, "rule": step.row.id, "questions": questions}

    def _option(self, option: Option, item: Item) -> Json:
        label = self.words.optional(option.label, item.scope) or self.words.value(option.value)
        more = {"id": option.id, "description": self.words.optional(option.description, item.scope)}
        return {"value": to_json(option.value), "label": label} | {key: text for key, text in more.items() if text}
