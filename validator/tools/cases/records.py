"""Cases and their logs. Each function works in the transaction that it is given."""

import secrets
from collections.abc import Iterator
from datetime import datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from validator.core.brief import Json
from validator.core.report import Report
from validator.load.contexts import MAX_CONTEXT
from validator.load.text.files import MEGABYTE
from validator.load.text.json_text import encode
from validator.load.text.problems import refuse
from validator.tools.cases.answers import changes, search_text, search_words
from validator.tools.cases.database import JointWrite
from validator.tools.cases.parties import keep_parties
from validator.tools.cases.tables import ANSWERS, CASES, EVENTS, now

_LONGEST_LOGGED = 1000  # bytes of one value
_AT_ONCE = 500  # cases, when all are read


class StoredCase(NamedTuple):
    """A row of `cases` with its row of `case_answers`."""

    id: str
    bank: str
    document_type: str | None
    title: str | None
    search: str
    version: int
    created: datetime
    updated: datetime
    link_id: str | None
    context: Json
    session: Json | None
    authors: dict[str, str]
    can_generate: bool
    rules_hash: str
    flipped: bool

    def has_flipped(self, report: Report) -> bool:
        """Whether an edit of the bank has changed its verdict since the firm last acted. `report` judges it today."""
        is_other = report.identity()["rulesHash"] != self.rules_hash
        return self.flipped or (is_other and report.can_generate != self.can_generate)


class CaseQuery(NamedTuple):
    """Which cases to list."""

    words: str = ""
    bank: str | None = None
    after: tuple[datetime, str] | None = None  # the time and the id of the last one of the page before


_WHOLE = sa.select(*((CASES if name in CASES.c else ANSWERS).c[name] for name in StoredCase._fields)).join_from(
    CASES, ANSWERS
)
_ONE = _WHOLE.where(CASES.c.id == sa.bindparam("case"))
_ONE_LOCKED = _ONE.with_for_update()
_UPDATE_CASE = CASES.update().where(CASES.c.id == sa.bindparam("case"))
_LOG = EVENTS.insert().inline()


def _new(*columns: str) -> dict[str, sa.BindParameter[Any]]:
    """SQLAlchemy keeps a column's own name for itself, so its value is given as `new_<column>`."""
    return {column: sa.bindparam(f"new_{column}") for column in columns}


_EDIT = (
    _UPDATE_CASE.values(_new("search", "version", "updated", "link_id")),
    ANSWERS.update()
    .where(ANSWERS.c.case_id == sa.bindparam("case"))
    .values(_new("context", "session", "authors", "can_generate", "rules_hash", "flipped")),
)
_LOG_EDIT = _LOG.values(
    case_id=sa.bindparam("case"), at=sa.bindparam("new_updated"), **_new("link_id", "kind", "details")
)
_STORE, _STORE_AND_LOG = JointWrite(*_EDIT), JointWrite(*_EDIT, _LOG_EDIT)


def new_id() -> str:
    return secrets.token_hex(8)


def find_case(connection: sa.Connection, case_id: str, lock: bool = False) -> StoredCase:
    """With `lock`, nobody else can change it until the transaction ends."""
    row = case_id.isalnum() and connection.execute(_ONE_LOCKED if lock else _ONE, {"case": case_id}).first()
    if not row:
        raise refuse("cases.no-case")
    return StoredCase._make(row)


def add_case(connection: sa.Connection, report: Report, document_type: str | None, title: str | None) -> StoredCase:
    """A new case with the context that `report` judged."""
    case_id, moment = new_id(), now()
    about = {"bank": report.assessment.plan.model.id, "document_type": document_type, "title": title}
    state = {"search": search_text(title, report), "version": 1, "created": moment, "updated": moment}
    connection.execute(CASES.insert(), {"id": case_id, **about, **state})
    connection.execute(ANSWERS.insert(), {"case_id": case_id, "authors": {}, "flipped": False, **_judged(report)})
    keep_parties(connection, case_id, report)
    log(connection, case_id, "created")
    return find_case(connection, case_id)


def record_edit(
    connection: sa.Connection,
    case: StoredCase,
    before: Report,
    after: Report,
    link_id: str | None = None,
    session: Json | None = None,
    restored: Json | None = None,
) -> StoredCase:
    """Store the context that `after` judged, as the act of a link or else of the firm, and log what changed.

    `restored` has the authors of the answers that are only being put back.
    """
    session = session or case.session
    if encode(after.assessment.context) == encode(case.context) and session == case.session:
        return case
    changed = changes(before, after)
    names = {change["question"] for change in changed}
    authors = {name: author for name, author in case.authors.items() if name not in names}
    for change in changed:
        author = case.authors.get(change["from"]) if "from" in change else link_id
        author = (restored or {}).get(change["question"], author)
        authors |= {change["question"]: author} if author and change["action"] != "clear" else {}
    is_act = bool(changed) or session != case.session  # else only a chat has moved on
    flipped = case.has_flipped(before) and (link_id is not None or not is_act)
    answers = {"session": session, "authors": authors, "flipped": flipped, **_judged(after)}
    state: Json = {"search": search_text(case.title, after), "version": case.version + 1}
    state |= {"updated": now(), "link_id": link_id} if is_act else {}
    stored = case._replace(**answers, **state)
    values = stored._asdict() | {"kind": "edited", "details": {"changes": list(map(_short, changed))}}
    values = {"case": case.id} | {f"new_{column}": value for column, value in values.items()}
    (_STORE_AND_LOG if changed else _STORE).run(connection, values)
    keep_parties(connection, case.id, after, names)
    return stored


def _judged(report: Report) -> Json:
    context = report.assessment.context
    if len(encode(context)) > MAX_CONTEXT:
        raise refuse("limit.size", "context", limit=MAX_CONTEXT // MEGABYTE)
    return {"context": context, "can_generate": report.can_generate, "rules_hash": report.identity()["rulesHash"]}


def _short(change: Json) -> Json:
    return {key: value for key, value in change.items() if len(encode(value)) <= _LONGEST_LOGGED}


def rename_case(connection: sa.Connection, case: StoredCase, title: str | None, report: Report) -> StoredCase:
    connection.execute(_UPDATE_CASE, {"case": case.id, "title": title, "search": search_text(title, report)})
    return find_case(connection, case.id)


def delete_case(connection: sa.Connection, case_id: str) -> None:
    """Its answers, log, links, drafts and parties go with it."""
    connection.execute(CASES.delete().where(CASES.c.id == find_case(connection, case_id, lock=True).id))


def log(connection: sa.Connection, case_id: str, kind: str, link_id: str | None = None, **details: Any) -> None:
    connection.execute(_LOG, {"case_id": case_id, "at": now(), "link_id": link_id, "kind": kind, "details": details})


def note_act(connection: sa.Connection, case_id: str, kind: str, link_id: str | None = None, **details: Any) -> None:
    """Log an act that changes no answer, and bring its case to the top of the list."""
    connection.execute(_UPDATE_CASE, {"case": case_id, "updated": now(), "link_id": link_id})
    log(connection, case_id, kind, link_id, **details)


def events_of(connection: sa.Connection, case_id: str, before: int | None, limit: int) -> list[sa.Row[Any]]:
    """The latest first."""
    query = EVENTS.select().where(EVENTS.c.case_id == case_id).order_by(EVENTS.c.number.desc()).limit(limit)
    return list(connection.execute(query if before is None else query.where(EVENTS.c.number < before)))


def _matching(query: CaseQuery) -> list[sa.ColumnElement[bool]]:
    """Each word of the search must be in what a case is found by, unless the search is the case's id."""
    tests = [] if query.bank is None else [CASES.c.bank == query.bank]
    if words := search_words(query.words):
        holds = sa.and_(*(CASES.c.search.contains(word, autoescape=True) for word in words))
        tests.append(holds | (CASES.c.id == words[0]))
    return tests


def list_cases(connection: sa.Connection, query: CaseQuery, limit: int) -> list[StoredCase]:
    """The latest first."""
    found, order = sa.select(CASES.c.id).where(*_matching(query)), (CASES.c.updated.desc(), CASES.c.id.desc())
    if query.after:
        found = found.where(sa.tuple_(CASES.c.updated, CASES.c.id) < query.after)
    ids = connection.execute(found.order_by(*order).limit(limit)).scalars().all()
    return list(map(StoredCase._make, connection.execute(_WHOLE.where(CASES.c.id.in_(ids)).order_by(*order))))


def every_case(connection: sa.Connection, query: CaseQuery) -> Iterator[StoredCase]:
    """By id, a few at a time, so that no long read holds up a deletion, and an edit meanwhile moves none."""
    found, last = _WHOLE.where(*_matching(query)).order_by(CASES.c.id).limit(_AT_ONCE), ""
    while rows := connection.execute(found.where(CASES.c.id > last)).all():
        yield from map(StoredCase._make, rows)
        last = rows[-1].id
