"""All that is ever sent to a client. Each reply is built from the keys named here, and from the client's questions
alone, so a field that the server's own replies gain does not reach a client until it is added."""

from collections.abc import Iterable
from typing import Any

from validator.api.contract import Json, portable
from validator.api.interview import Step
from validator.core.report import Report
from validator.load.text.problems import Refused, refuse
from validator.serve.errors import log
from validator.tools.cases.answers import typed
from validator.tools.cases.portion import OUTSIDE, Portion

_REPORT = ("format", "today", "bank", "remaining", "status", "button", "metaQuestion", "reply")
_FINDING = ("ground", "severity", "reasonCode", "stage", "source", "message", "constraint")
_QUESTION = (
    *("id", "documentType", "text", "label", "uiKind", "valueType", "isRequired", "requiredLevel", "affects"),
    *("options", "allowOther", "instead", "unit", "per", "currency", "help", "topic", "source", "sensitive"),
    *("skippable", "order"),
)
_CONTROL = ("base", "many", "given", "name", "status", "section", "shown", "counts", "locked", "list", "row")
_VALUE = ("id", "text", "label", "shown", "old")
_LINE = ("number", "question", "label", "text", "old")
# A refusal with another code may quote the bank's files, or name the server's.
_ERRORS = (
    *("json.", "shape.", "call.", "limit.", "reply.", "file.empty", "file.encoding", "file.duplicate-key"),
    *("serve.not-object", "serve.too-many", "serve.row-path", "context.no-more-rows", "context.no-such-row"),
    *("cases.no-link", "cases.no-undo", "cases.not-", "cases.too-"),
)


def _some(made: Json, keys: Iterable[str]) -> Json:
    return {key: made[key] for key in keys if key in made}


def _own(portion: Portion, names: Iterable[str]) -> list[str]:
    return list(filter(portion.owns, names))


def _finding(portion: Portion, finding: Json | None) -> Json | None:
    if finding is None or not portion.owns(finding["question"]):
        return None
    return _some(finding, ("question", "parameter", *_FINDING)) | {"involves": _own(portion, finding["involves"])}


def _question(portion: Portion, question: Json) -> Json:
    linked = {"dependsOn": _own(portion, question["dependsOn"]), "finding": _finding(portion, question["finding"])}
    return _some(question, _QUESTION) | linked


def _heard(portion: Portion, heard: Json, paths: set[str]) -> Json:
    made = _some(heard, ("kind", "choice")) | {"answered": _own(portion, heard["answered"])}
    made["question"] = heard["question"] if portion.owns(heard["question"]) else None
    if "proposed" in heard:
        names = [name for name in heard["proposed"] if portion.owns(name) or name in paths]
        made["proposed"], made["clears"] = _some(heard["proposed"], names), _own(portion, heard["clears"])
        made["lines"] = [_some(line, _LINE) for line in heard["lines"] if line["question"] in names]
    return made


def report(portion: Portion, step: Step, case: Report, reveal: bool) -> Json:
    """The report of `next` on the portion. `canGenerate` is the case's; `canSend` says that the portion is done."""
    made, items = step.to_dict(reveal), portion.items(step.report)
    paths = {path for item in items for path in item.paths}
    ask = _some(made["nextStep"], ("kind", "mode", "rule"))
    if "questions" in made["nextStep"]:
        asked = made["nextStep"]["questions"]
        ask["questions"] = [_question(portion, question) for question in asked if portion.owns(question["id"])]
    if ask["kind"] == "generateContract" and not case.can_generate:
        ask["kind"] = "stop"
    shown = _some(made, _REPORT) | {
        "canGenerate": case.can_generate,
        "canSend": made["canGenerate"],
        "completionState": {key: count for key, count in made["completionState"].items() if OUTSIDE not in key},
        "readiness": _some(made["readiness"], ("percent", "band"))
        | {"criticalGaps": _own(portion, made["readiness"]["criticalGaps"])},
        "nextStep": ask,
        "questions": {name: status for name, status in made["questions"].items() if portion.owns(name)},
        "waived": _own(portion, made["waived"]),
        "values": {path: value for path, value in made["values"].items() if path in paths},
        "derived": {},
        "blanks": [item.id for item in portion.blanks(case, step.report)],
        "findings": list(filter(None, (_finding(portion, finding) for finding in made["findings"]))),
        "context": portable(typed(item for item in items if reveal or not item.question.sensitive)),
    }
    shown |= {"heard": _heard(portion, made["heard"], paths)} if "heard" in made else {}
    return shown | ({"cleared": _own(portion, made["cleared"])} if "cleared" in made else {})


def view(portion: Portion, own: Report, made: Json) -> Json:
    """What the page draws beside the report. `download` only says whether the client has chosen to finish."""

    def lists(key: str) -> list[Json]:
        return [
            _some(rows, ("path", "title", "rows", "within"))
            | {"questions": _own(portion, rows["questions"])}
            | {name: rows[name] and may_change[rows["path"]] for name in ("canAdd", "canDrop")}
            for rows in made[key]
            if rows["path"] in may_change
        ]

    may_change = portion.shown_lists(own)
    return {
        "levels": [level for level in made["levels"] if level["id"] != OUTSIDE],
        "items": [
            _question(portion, item) | _some(item, _CONTROL) | {"resetOn": _own(portion, item["resetOn"])}
            for item in made["items"]
            if portion.owns(item["id"])
        ],
        "lists": lists("lists"),
        "countedLists": lists("countedLists"),
        "totals": _totals(portion, made),
        "download": made["download"] is not None,
    }


def form(portion: Portion, made: Json) -> Json:
    def values(listed: list[Json]) -> list[Json]:
        return [_some(value, _VALUE) for value in listed if portion.owns(value["id"])]

    fields = {
        name: _some(field, ("kind", "message", "mayBeLiteral", "harmless")) | {"values": values(field["values"])}
        for name, field in made["fields"].items()
    }
    effects = {"cleared": values(made["cleared"]), "faults": made["faults"]}  # its bank has only its own constraints
    return {"fields": fields, **effects, "totals": _totals(portion, made)}


def _totals(portion: Portion, made: Json) -> list[Any]:
    return [_some(total, ("list", "name", "shown")) for total in made["totals"] if portion.owns(total["name"])]


def refusal(error: Refused) -> Refused:
    """The refusal itself if it is about the client's own call. Any other is for the server's log."""
    if error.code.startswith(_ERRORS):
        return error
    if error.code == "cases.no-case":
        return refuse("cases.no-link")
    if error.code == "context.unknown-name":  # it lists the names that there are
        return refuse("cases.not-yours", None, name=str(error.problems[0].params["name"])[:100])
    log.error("%s", error if error.code in ("cases.full", "cases.database") else error.code)
    return refuse("cases.no-room" if error.code == "cases.full" else "cases.unavailable")
