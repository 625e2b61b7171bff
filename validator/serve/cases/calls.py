"""What the firm's calls and a client's have in common: their arguments, and the step that an edit makes."""

from collections.abc import Collection
from typing import Any

from validator.api.contract import Json, arguments
from validator.api.form import Form, read_form
from validator.api.interview import Step, edits_in, next_step
from validator.api.operations import Settings, in_locale, on_bank
from validator.bank import Bank
from validator.core.report import Report
from validator.dialogue.edit import FORMS
from validator.dialogue.turns import CHOICE
from validator.serve.service import Service
from validator.tools.cases.records import StoredCase

SCHEMA = "cases"
_EDITS = ("answer", "skip", "addRow", "dropRow", "form", "dropForms", "reopen", "undo")


def checked(name: str, request: Any) -> Json:
    """The arguments of a call, if they fit `cases.schema.json#/$defs/<name>`."""
    return arguments(name, request, SCHEMA)


def bank_of(service: Service, case: StoredCase, locale: str | None) -> Bank:
    """The case's bank as its files are now."""
    return in_locale(service.catalog.entry(case.bank).bank(case.document_type), locale or service.settings.locale)


def is_edit(given: Json) -> bool:
    return any(map(given.get, _EDITS)) or "say" in given or given.get("choice") == "continue"


def on_context(operation: str, bank: Bank, context: Json, given: Json, settings: Settings) -> Json:
    """Run one of the server's operations on a stored context."""
    rest = {key: value for key, value in given.items() if key != "version"}
    return on_bank(operation, bank, rest | {"bank": bank.id, "context": context, "locale": bank.locale}, settings)


def form_in(given: Json, accept: bool, only: Collection[str] | None) -> Form:
    return Form(given.get("answer") or {}, given.get("typed") or {}, accept, only)


def step_after(bank: Bank, before: Report, given: Json, only: Collection[str] | None = None) -> Step:
    """The step of `next` or `view`, after the edits that a page with the context in hand would make to it itself."""
    context, today = before.assessment.context, before.assessment.today
    if form := given.get("form"):
        context = read_form(bank, context, form_in(form, True, only), False, today)["context"]
    if "dropForms" in given and isinstance(forms := context.get(FORMS), dict):
        context = context | {FORMS: {text: known for text, known in forms.items() if text != given["dropForms"]}}
    if given.get("reopen"):
        context = {key: value for key, value in context.items() if key != CHOICE}
    if given.get("say") == "" and given.get("choice") == "generate":  # the chat opens after the button was pressed
        context, given = context | {CHOICE: "generate"}, given | {"choice": None}
    judged = before if context is before.assessment.context else None
    step = next_step(bank, context, edits_in(given)._replace(only=only), today, judged)
    return step._replace(edited=step.edited or is_edit(given))
