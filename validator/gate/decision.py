"""The gate: it decides, records the reason codes, and is the only one to call the clarification layer."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from validator.core.answers import listed
from validator.core.assess import Assessment, Failure
from validator.core.findings import Finding
from validator.core.model import FORMAT, Blank, Fault, Undecidable
from validator.core.report import Json, Report, finding_json
from validator.core.scope import Item
from validator.gate import clarify
from validator.gate.clarify import Datum, Reply, Request
from validator.gate.session import Hasher, Outcome, Print, Session

_DECIDED_BY = {"HARD_FAIL": "fatal", "RETURN_WITH_CONDITIONS": "blocking"}  # where a row names no severity


class Verdict:
    """What the gate makes of a context. Store `session`, and pass it to the next call."""

    def __init__(
        self,
        report: Report,
        outcome: Outcome,
        session: Session,
        requests: Sequence[Request] = (),
        pending: Sequence[Request] = (),
    ) -> None:
        self.report, self._session, self._requests, self._pending = report, session, requests, pending
        self.decision, self.stage, self.reason_codes = outcome.decision, outcome.stage, list(outcome.reason_codes)

    def __repr__(self) -> str:
        return f"<Verdict {self.decision} {self.reason_codes}>"

    @property
    def session(self) -> Json:
        return self._session.to_json()

    @property
    def clarification(self) -> Json | None:
        if self.decision != "RETURN_WITH_CONDITIONS":
            return None
        items = {item.id: item for item in (*self.report.assessment.items, *self.report.assessment.next_rows)}
        pending = {each.parameter: self._worded(each, items[each.question]) for each in self._pending}
        return {"requests": [pending[each.parameter] for each in self._requests], "pending": list(pending.values())}

    def to_dict(self) -> Json:
        """The whole verdict, as `askrules gate --format json` prints it."""
        return {
            "format": FORMAT,
            "bank": self.report.identity(),
            "decision": self.decision,
            "stage": self.stage,
            "reasonCodes": list(self.reason_codes),
            "findings": [finding_json(finding, self.report.words) for finding in self.report.found],
            "clarification": self.clarification,
            "session": self.session,
        }

    def _worded(self, request: Request, item: Item) -> Json:
        words = self.report.words
        text = words.optional(item.question.request, item.scope)
        return {
            "parameter": request.parameter,
            "question": request.question,
            "ground": request.ground,
            "reasonCode": request.reason_code,
            "text": text
            or words.say(f"report.request.{request.ground}", question=words.parameter(item, request.parameter)),
        }


def gate(report: Report, old: Session | None, signal: str | None, hasher: Hasher) -> Verdict:
    plan, rules_hash = report.assessment.plan, report.identity()["rulesHash"]
    session = old or Session(plan.model.id, rules_hash, hasher(""))
    if session.final:
        return Verdict(report, session.final, session)
    outcome, deciding = _judge(report)
    prints, data = _compare(report, session, hasher, first=old is None, edited=rules_hash != session.rules_hash)
    blocking = frozenset(_key(each) for each in report.found if each.severity == "blocking")
    replied = signal is not None or any(datum.changed for datum in data.values())
    memory = session.memory
    if replied and outcome.decision != "HARD_FAIL":
        reply = Reply(signal, session.findings - blocking, settles=outcome.decision == "ADMITTED")
        escalation, memory = clarify.hear(plan.escalation, data, reply, memory)
        outcome = Outcome("HARD_FAIL", memory.stage, (escalation,)) if escalation else outcome
    session = session._replace(rules_hash=rules_hash, prints=prints, findings=blocking)
    if outcome.decision != "RETURN_WITH_CONDITIONS":
        final = outcome if outcome.decision == "HARD_FAIL" else None
        return Verdict(report, outcome, session._replace(memory=memory._replace(waiting={}, stage=None), final=final))
    requests, pending, memory = clarify.ask(data, outcome.stage, _gaps(deciding), replied, memory)
    return Verdict(report, outcome, session._replace(memory=memory), requests, pending)


def _judge(report: Report) -> tuple[Outcome, list[Finding]]:
    """The gate table's decision, and the findings of the earliest stage that it rests on."""
    plan = report.assessment.plan
    for finding in report.found:
        if isinstance(finding.cause, Failure):
            raise Undecidable("gate.error", {"message": report.words.finding(finding)}, finding.cause.place)
    row = plan.gate.first_row(report.facts)
    decision = row.then["decision"]
    severity = None if decision == "ADMITTED" else row.then.get("severity", _DECIDED_BY[decision])
    deciding = [each for each in report.found if each.severity == severity]
    stage = min((each.stage for each in deciding if each.stage), key=plan.model.stages.index, default=None)
    deciding = [each for each in deciding if each.stage == stage]
    codes = dict.fromkeys(each.reason_code for each in deciding if each.reason_code)
    return Outcome(decision, stage, tuple(codes)), deciding


def _key(finding: Finding) -> str:
    return f"{finding.ground} {finding.parameter} {finding.constraint.id if finding.constraint else ''}".rstrip()


def _gaps(findings: Sequence[Finding]) -> Iterator[Request]:
    for each in findings:
        if each.item and each.parameter and each.reason_code:
            involves = tuple(path for item in each.involves for path in item.paths)
            yield Request(each.parameter, each.item.id, each.ground, each.reason_code, involves)


def _cells(assessment: Assessment) -> dict[str, tuple[Any, Any, Item | None]]:
    """What each path holds, as read and raw. Of two questions on one path, one that applies speaks for it."""
    cells: dict[str, tuple[Any, Any, Item | None]] = {
        path: (*pair, None) for path, pair in assessment.input_cells.items()
    }
    for item in (*assessment.items, *assessment.next_rows):
        for path, cell, raw in zip(item.paths, item.cells, item.raws, strict=True):
            if item.status != "inapplicable" or path not in cells:
                cells[path] = cell, raw, item
    return cells


def _compare(
    report: Report, session: Session, hasher: Hasher, first: bool, edited: bool
) -> tuple[dict[str, Print], Mapping[str, Datum]]:
    """New fingerprints, and what the layer is told of each path. A path that an edit added or dropped is no change."""
    skipped = set(listed(report.assessment.context, "$skipped"))
    contested = {each.parameter for each in report.found if each.severity == "blocking"}
    prints, data = {}, {}
    for path, (cell, raw, item) in _cells(report.assessment).items():
        status = item.status if item else "input"
        now = prints[path] = hasher.of(
            cell, raw, "listed" if status == "skipped" and item and item.id in skipped else status
        )
        before = session.prints.get(path, now if first or edited else Print())
        changed = now.read != before.read and now.raw != before.raw
        asked = status in ("open", "invalid")
        unsure = cell.__class__ is Fault and cell.why in ("ambiguous", "clash")
        failing = asked and (cell is Blank.NON_ANSWER or (cell.__class__ is Fault and not unsure))
        refusing = cell is Blank.REFUSAL and (asked or (changed and status == "skipped" and path in contested))
        locked = item and before.accepted and status != "inapplicable" and not (edited and not now.read)
        data[path] = Datum(changed, failing, refusing, item.question.locked_as if item and locked else None)
    for path, before in session.prints.items():
        if path not in prints and before.read and not edited:
            data[path] = Datum(changed=True)
    return prints, data
