"""What a client does by a link. Every call runs on the link's portion of the case, and `outward` words the reply."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from validator.api.contract import Json
from validator.api.form import kept_context, read_form
from validator.api.interview import Step
from validator.api.view import view
from validator.core.report import Report
from validator.dialogue.reply import Reply
from validator.dialogue.turns import BACK
from validator.draft.asking import asking_again, is_ending
from validator.load.text.problems import refuse
from validator.serve.cases import outward
from validator.serve.cases.calls import bank_of, checked, form_in, is_edit, step_after
from validator.serve.cases.descriptions import bank_title
from validator.serve.cases.limits import RateLimit
from validator.serve.service import Service
from validator.tools.cases import links, records
from validator.tools.cases.answers import is_talk, typed
from validator.tools.cases.database import CaseDatabase
from validator.tools.cases.links import ClientLink
from validator.tools.cases.portion import Portion, portion_of
from validator.tools.cases.records import StoredCase
from validator.tools.cases.tables import now, time_text
from validator.tools.cases.undo import taken_back, way_back


class Visit(NamedTuple):
    """A link's case as it stands."""

    link: ClientLink
    case: StoredCase
    portion: Portion
    whole: Report  # of the case
    own: Report  # of the portion

    def may_reveal(self, given: Json) -> bool:
        """A sensitive answer is shown only by the link that it was given by."""
        held = [item for item in self.portion.items(self.own) if item.question.sensitive and typed([item])]
        is_own = all(len(item.paths) == 1 and self.case.authors.get(item.id) == self.link.id for item in held)
        return is_own and bool(given.get("reveal"))

    def about(self) -> Json:
        times = {"expires": time_text(self.link.expires), "sent": time_text(self.link.sent)}
        return {"title": bank_title(self.portion.whole), **times}


class ClientDesk(NamedTuple):
    """Each method takes a request's JSON and the link that `admit` gave."""

    service: Service
    database: CaseDatabase
    limit: RateLimit

    def admit(self, token: str) -> ClientLink:
        """Refuse a link that does not open, or that calls too often."""
        with self.database.reading() as connection:
            link = links.open_link(connection, token)
        self.limit.count(link.id)
        return link

    def next(self, request: Any, link: ClientLink) -> Json:
        given = checked("client-next", request)
        visit, step = self._step(link, given)
        return outward.report(visit.portion, step, visit.whole, visit.may_reveal(given)) | {"link": visit.about()}

    def view(self, request: Any, link: ClientLink) -> Json:
        given = checked("client-view", request)
        visit, step = self._step(link, given)
        reveal = visit.may_reveal(given)
        report = outward.report(visit.portion, step, visit.whole, reveal)
        shown = outward.view(visit.portion, step.report, view(visit.portion.bank, step, reveal))
        return shown | {"report": report, "link": visit.about(), "mayReveal": visit.may_reveal({"reveal": True})}

    def form(self, request: Any, link: ClientLink) -> Json:
        """How a form would be read. Nothing is stored."""
        given = checked("client-form", request)
        with self._visiting(link, given, False) as (_, visit):
            visit.portion.check_names(visit.own, [*given.get("answer", ()), *given.get("typed", ())])
        form = form_in(given, given.get("accept", False), visit.portion.only)
        read = read_form(visit.portion.bank, visit.own.assessment.context, form, visit.may_reveal(given), None)
        return outward.form(visit.portion, read)

    def send(self, request: Any, link: ClientLink) -> Json:
        """Tell the firm that the portion is done. Its answers are in the case already."""
        with self._visiting(link, checked("client-send", request), True) as (connection, visit):
            if not visit.own.can_generate:
                raise refuse("cases.not-done")
            if visit.link.sent is None:
                records.note_act(connection, visit.case.id, "sent", visit.link.id)
                visit = visit._replace(link=links.update_link(connection, visit.link, sent=now()))
        return {"link": visit.about()}

    @contextmanager
    def _visiting(self, link: ClientLink, given: Json, writes: bool) -> Iterator[tuple[Any, Visit]]:
        with self.database.writing() if writes else self.database.reading() as connection:
            case = records.find_case(connection, link.case_id, lock=writes)
            if writes:  # another call may have revoked it, or moved its talk on, while this one waited
                link = links.reopened(connection, link)
            whole = bank_of(self.service, case, given.get("locale"))
            portion = portion_of(whole, None if link.sections is None else tuple(link.sections))
            if not portion.own:  # its sections have left the bank
                raise refuse("cases.unavailable")
            report = whole.evaluate(case.context)
            own = portion.bank.evaluate(portion.context(report, link.talk))
            yield connection, Visit(link, case, portion, report, own)

    def _step(self, link: ClientLink, given: Json) -> tuple[Visit, Step]:
        with self._visiting(link, given, is_edit(given)) as (connection, visit):
            link, _, portion, whole, own = visit
            _check_edit(portion, own, given)
            if given.get("undo"):
                report = portion.whole.evaluate(taken_back(whole, link.undo))
                own = portion.bank.evaluate(portion.context(report, {}))
                step = step_after(portion.bank, own, {}, portion.only)
                return _stored(connection, visit, report, own, link.undo and link.undo["authors"]), step
            step = step_after(portion.bank, own, given, portion.only)
            if not is_edit(given):
                return visit, step
            after = step.report
            if step.reply and after.assessment.surplus:
                after = portion.bank.evaluate(kept_context(portion.bank, after))
            report = portion.whole.evaluate(portion.carried_back(whole, own, after))
            if step.reply and (asking := _asking_blank(portion, report, step.reply)):
                step = step._replace(reply=asking)
                after = portion.bank.evaluate({**after.assessment.context, BACK: asking.context[BACK]})
            return _stored(connection, visit, report, after), step


def _asking_blank(portion: Portion, case: Report, reply: Reply) -> Reply | None:
    """A talk that has ended goes on to what a template prints. A client may leave that to the lawyer."""
    blanks = portion.blanks(case, reply.report) if is_ending(reply) else []
    names, heard = [item.id for item in blanks], reply.heard
    if heard.kind in ("later", "refusal") and heard.question in names:
        blanks = blanks[names.index(heard.question) + 1 :]
    return asking_again(reply, blanks, portion.bank.say) if blanks else None


def _stored(connection: Any, visit: Visit, whole: Report, own: Report, restored: Json | None = None) -> Visit:
    """Keep an edit in the case, and in the link where its talk stands and how to take the edit back."""
    link, case = visit.link, visit.case
    stored = records.record_edit(connection, case, visit.whole, whole, link.id, restored=restored)
    kept: Json = {"talk": {key: value for key, value in own.assessment.context.items() if is_talk(key)}}
    if stored.updated != case.updated:
        kept |= {"sent": None, "amended": stored.updated if link.sent or link.amended else None}
        kept |= {"undo": None if restored else way_back(case, visit.whole, whole)}
    return Visit(links.update_link(connection, link, **kept), stored, visit.portion, whole, own)


def _check_edit(portion: Portion, own: Report, given: Json) -> None:
    skip, form = given.get("skip", ()), given.get("form", {})
    names = [*given.get("answer", ()), *([skip] if isinstance(skip, str) else skip)]
    names += [*(form.get("answer") or ()), *(form.get("typed") or ()), *([given["to"]] if "to" in given else ())]
    portion.check_names(own, names)
    for path in filter(None, (given.get("addRow"), given.get("dropRow"))):
        portion.check_list(own, path)
