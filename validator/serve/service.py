"""The operations, written once for every door. Each takes a command's arguments by name and returns its JSON."""

import os
import re
from collections.abc import Callable
from typing import Any

import validator
from validator.bank import Bank
from validator.batch.jobs import error_text
from validator.batch.sources import Source
from validator.core.model import FORMAT, MAX_INSTANCES
from validator.core.report import Report
from validator.core.words import pick
from validator.dialogue.llm import ModelSettings
from validator.dialogue.wording import reword
from validator.load.contexts import as_context
from validator.load.text.messages import Messages
from validator.load.text.problems import Refused, refuse
from validator.serve import view
from validator.serve.catalog import Catalog, Entry
from validator.serve.contract import Json, arguments
from validator.serve.errors import problems_json
from validator.workbench.examples.record import example_of, new_file
from validator.workbench.lint import lint_bank
from validator.workbench.why import explain_report

# Each operation, with the schema of what it returns. Its arguments are `request.schema.json#/$defs/<name>`.
OPERATIONS = {
    "banks": "response.schema.json#/$defs/banks",
    "next": "report.schema.json",
    "gate": "verdict.schema.json",
    "flow": "turn.schema.json",
    "validate": "response.schema.json#/$defs/validate",
    "why": "why.schema.json",
    "lint": "lint.schema.json",
    "example": "response.schema.json#/$defs/example",
    "view": "response.schema.json#/$defs/view",
}


class Service:
    """It keeps nothing from a call, so threads may share it.

    `locale` is for calls that give none. With a `model`, that words the meta-question.
    """

    def __init__(
        self,
        catalog: Catalog,
        locale: str | None = None,
        session_key: str | None = None,
        model: ModelSettings | None = None,
    ) -> None:
        self.catalog, self.locale, self.model, self._session_key = catalog, locale, model, session_key

    def call(self, operation: str, request: Any) -> Json:
        """Run one of `OPERATIONS`. Whatever cannot be done raises `Refused`."""
        run: Callable[[Json], Json] = getattr(self, f"_{operation}")
        return run({"locale": self.locale} | arguments(operation, request))

    def health(self) -> Json:
        broken = len(self.catalog.broken()) + len(self.catalog.clashes)
        return {"status": "degraded" if broken else "ok", "version": validator.__version__, "broken": broken}

    def _banks(self, given: Json) -> Json:
        locale, entries, workflows = given["locale"], self.catalog.entries(), self.catalog.workflows
        workflows.refresh()
        flows = [next(iter(each.values())) for each in (workflows.good or {}).values()]
        return {
            "format": FORMAT,
            "banks": [_listed(entry, locale) for entry in entries],
            "workflows": [{"id": each.id, "title": pick(each.flow.title, locale or each.locale)} for each in flows],
            "problems": problems_json([*self.catalog.clashes, *workflows.problems], locale),
        }

    def _next(self, given: Json) -> Json:
        report = self._report(given)
        made = report.to_dict(given.get("reveal", False))
        edited = any(given.get(key) for key in ("answer", "skip", "choice"))
        return made | {"context": report.assessment.context} if edited else made

    def _gate(self, given: Json) -> Json:
        bank = self._bank(given)
        context, session, signal = given.get("context", {}), given.get("session") or None, given.get("signal")
        return bank.gate(
            context, session, signal, given.get("today"), key=self._session_key, locale=given["locale"]
        ).to_dict()

    def _flow(self, given: Json) -> Json:
        workflow = self.catalog.workflow(given["workflow"], given["locale"])
        return workflow.send(given.get("state"), given["event"], given.get("data")).to_dict()

    def _validate(self, given: Json) -> Json:
        bank, results, size = self._bank(given), [], 0
        for at, context in enumerate(given["contexts"], 1):
            results.append(line := _line(bank, Source("contexts", item=at), context, given))
            size += len(line.get("findings", ())) + len(line.get("questions", ()))
            if size > MAX_INSTANCES:  # a context of a few bytes can ask for thousands of rows
                raise refuse("serve.too-much", None, count=at)
        return {"format": FORMAT, "results": results}

    def _why(self, given: Json) -> Json:
        return explain_report(_judged(self._bank(given), given), given.get("id")).to_dict()

    def _lint(self, given: Json) -> Json:
        entry = self.catalog.entry(given["bank"])
        return lint_bank(entry.path, entry.rules, locale=given["locale"]).to_dict()

    def _example(self, given: Json) -> Json:
        bank, name = self._bank(given), " ".join(given["name"].split())
        file = "-".join(re.findall(r"\w+", f"{bank.id} {name}".lower()))[:80] + ".yaml"
        path = os.path.join(os.path.dirname(bank.model.place.source.file), "examples", file)
        example = example_of(bank, given.get("context", {}), _judged(bank, given), name)
        return {"file": file, "text": new_file(path, bank, example, self.catalog.rules)}

    def _view(self, given: Json) -> Json:
        report = self._report(given)
        finished = given.get("choice") == "generate" and report.can_generate
        return view.view(report) | {
            "report": report.to_dict(given.get("reveal", False)) | {"context": report.assessment.context},
            "download": view.answers_text(report, given.get("reveal", False)) if finished else None,
        }

    def _bank(self, given: Json) -> Bank:
        return self.catalog.entry(given["bank"]).bank(given.get("documentType"), given.get("extra"))

    def _report(self, given: Json) -> Report:
        bank, edits = self._bank(given), (given.get("answer", ()), given.get("skip", ()), given.get("choice"))
        report = _judged(bank, given | {"context": bank.apply(given.get("context", {}), *edits, given.get("today"))})
        if self.model:
            reword(report, self.model)
        return report


def _judged(bank: Bank, given: Json) -> Report:
    return bank.evaluate(given.get("context", {}), given.get("choice"), given.get("today"), locale=given["locale"])


def _listed(entry: Entry, locale: str | None) -> Json:
    listed: Json = {"id": entry.id, "title": entry.id, "version": None, "documentTypes": [], "available": False}
    if good := entry.good:
        model, mixed = good.first.model, None not in good.banks
        locale = locale or model.locale
        listed |= {"version": model.version, "documentTypes": list(good.banks) if mixed else [], "available": True}
        listed |= {"title": pick(model.title, locale)} if model.title else {}
    return listed | {"revision": entry.revision, "problems": problems_json(entry.problems, locale)}


def _line(bank: Bank, source: Source, context: Any, given: Json) -> Json:
    """One context of a batch. One that cannot be judged does not stop the others."""
    locale = given["locale"] or bank.locale
    try:
        report = bank.evaluate(as_context(context), None, given.get("today"), locale=locale)
    except Refused as error:
        return {
            **source.to_json(),
            "error": error_text(source, error.problems[0], Messages(locale)),
            "code": error.code,
        }
    judged = report.to_dict(given.get("reveal", False)) if given.get("full") else report.brief()
    return {**source.to_json(), "id": context.get("$id"), **judged}
