"""The server's operations on a stored context, for the firm."""

import os
from collections.abc import Callable
from typing import Any, NamedTuple

from validator.api.contract import Json
from validator.api.form import kept_context
from validator.api.interview import Step
from validator.api.view import view
from validator.bank import Bank
from validator.core.answers import listed
from validator.core.report import Report
from validator.dialogue.edit import reserve
from validator.dialogue.turns import LATER
from validator.load.text.problems import refuse
from validator.serve.cases.calls import bank_of, checked, is_edit, on_context, step_after
from validator.serve.cases.descriptions import template_hash
from validator.serve.cases.firm import check_version, vacate
from validator.serve.service import Service
from validator.tools.cases import drafts, links, parties, records
from validator.tools.cases.answers import party_names
from validator.tools.cases.database import CaseDatabase
from validator.tools.cases.portion import questions_in
from validator.tools.cases.records import StoredCase

Take = Callable[[Any, StoredCase, Bank, Report, Json], tuple[Step, Report]]  # gives the step, and what to store


class CaseInterview(NamedTuple):
    """Each method takes a request's JSON and the case's id. An edit holds the case from reading it to storing it."""

    service: Service
    database: CaseDatabase

    def next(self, request: Any, case_id: str) -> Json:
        given = checked("next", request)
        case, _, step = self._step(case_id, given, _plain_step)
        return step.to_dict(given.get("reveal", False)) | {"version": case.version}

    def view(self, request: Any, case_id: str) -> Json:
        given = checked("view", request)
        case, bank, step = self._step(case_id, given, _lawyers_step)
        return view(bank, step, given.get("reveal", False)) | {"version": case.version}

    def consult(self, operation: str, request: Any, case_id: str) -> Json:
        """An operation that stores nothing."""
        given = checked(operation, request)
        case, bank = self._opened(case_id, given)
        return on_context(operation, bank, case.context, given, self.service.settings) | {"version": case.version}

    def gate(self, request: Any, case_id: str) -> Json:
        given = checked("gate", request)
        with self.database.writing() as connection:
            check_version(case := records.find_case(connection, case_id, lock=True), given)
            bank, today = bank_of(self.service, case, given.get("locale")), given.get("today")
            verdict = on_context("gate", bank, case.context, given | {"session": case.session}, self.service.settings)
            before, after = (
                bank.evaluate(held, None, today) for held in (case.context, verdict.get("context", case.context))
            )
            stored = records.record_edit(connection, case, before, after, None, verdict["session"])
            if stored.session != case.session:
                records.log(connection, case.id, "gated", name=verdict["decision"])
        return verdict | {"version": stored.version}

    def draft(self, request: Any, case_id: str) -> Json:
        """A document is kept before it is given out. A preview is not kept."""
        given = checked("draft", request)
        case, bank = self._opened(case_id, given)
        made = on_context("draft", bank, case.context, given, self.service.settings)
        if given.get("preview"):
            return made | {"version": case.version}
        if name := case.title or party_names(bank.evaluate(case.context)):
            from validator.draft.saving import safe_name

            stem, suffix = os.path.splitext(made["fileName"])
            made["fileName"] = safe_name(f"{stem} - {name.replace(' — ', ', ')}") + suffix
        about = {"document": made["document"], "title": made["title"], "file_name": made["fileName"]}
        origin = {"rules_hash": bank.rules_hash, "template_hash": template_hash(bank, made["document"])}
        with self.database.writing() as connection:
            records.find_case(connection, case_id, lock=True)  # it may have been deleted meanwhile
            draft_id = drafts.add_draft(connection, case, content=made["content"], **about, **origin)
        return made | {"id": draft_id, "version": case.version}

    def stored_draft(self, request: Any, case_id: str, draft_id: str) -> Json:
        checked("download", request)
        with self.database.reading() as connection:
            found = drafts.find_draft(connection, case_id, draft_id)
        return {"fileName": found.file_name, "content": found.content}

    def take_party(self, request: Any, case_id: str) -> Json:
        """Put a party of another case into a section. The links that were sent to the party that it replaces are
        revoked first, or they would show one party's details to another."""
        given = checked("party", request)
        case, bank = self._opened(case_id, given)
        other, other_bank = self._opened(given["from"]["case"], {})
        target, source = bank.evaluate(case.context), other_bank.evaluate(other.context)
        answers = parties.details_for(target, given["section"], source, given["from"]["section"])
        if not any(value is not None for value in answers.values()):
            raise refuse("cases.no-party", None, name=given["from"]["section"][:100])
        if parties.is_another(target, given["section"], source, given["from"]["section"]):
            items = list(parties.party_in(target, given["section"]).items.values())
            with self.database.writing() as connection:
                check_version(case := records.find_case(connection, case_id, lock=True), given)
                vacate(connection, case, bank, items, answers)
            return self.next({"locale": given.get("locale")}, case_id)
        return self.next({"answer": answers, "version": given.get("version"), "locale": given.get("locale")}, case_id)

    def _opened(self, case_id: str, given: Json) -> tuple[StoredCase, Bank]:
        with self.database.reading() as connection:
            check_version(case := records.find_case(connection, case_id), given)
        return case, bank_of(self.service, case, given.get("locale"))

    def _step(self, case_id: str, given: Json, take: Take) -> tuple[StoredCase, Bank, Step]:
        writes = is_edit(given)
        with self.database.writing() if writes else self.database.reading() as connection:
            check_version(case := records.find_case(connection, case_id, lock=writes), given)
            bank = bank_of(self.service, case, given.get("locale"))
            before = bank.evaluate(case.context, None, given.get("today"))
            step, after = take(connection, case, bank, before, given)
            case = records.record_edit(connection, case, before, after) if writes else case
        if model := self.service.settings.model:  # it may take seconds, so the case is not held
            from validator.dialogue.wording import reword

            reword(step.report, model)
        return case, bank, step


def _plain_step(connection: Any, case: StoredCase, bank: Bank, before: Report, given: Json) -> tuple[Step, Report]:
    return (step := step_after(bank, before, given)), step.report


def _lawyers_step(connection: Any, case: StoredCase, bank: Bank, before: Report, given: Json) -> tuple[Step, Report]:
    """The questions that a client has been sent are asked last, as if she had put them off. That is not stored."""
    waiting = [link for link in links.links_of(connection, [case.id]) if link.is_open and not link.sent]
    sent = questions_in(bank.model, [name for link in waiting for name in link.sections or ()])
    put_off = listed(case.context, LATER)
    added = [item.id for item in before.assessment.items if item.question.id in sent and item.id not in put_off]
    if added:
        before = bank.evaluate(reserve(case.context, LATER, [*put_off, *added]), None, given.get("today"))
    step = step_after(bank, before, given)
    if not (added or step.reply or given.get("choice")):
        return step, step.report
    context = dict(kept_context(bank, step.report) if step.reply else step.report.assessment.context)
    context = reserve(context, LATER, [name for name in listed(context, LATER) if name not in added])
    return step, bank.evaluate(context, None, given.get("today"))
