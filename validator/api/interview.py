"""One turn of an interview: change the context as the person asked, then judge it."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from validator.bank import Bank, Day
from validator.core.brief import Json
from validator.core.model import Undecidable
from validator.core.report import Report
from validator.load.contexts import day_of
from validator.load.text.problems import refusal, refuse

if TYPE_CHECKING:
    from validator.dialogue.reply import Reply


class Edits(NamedTuple):
    """What the person did. They take effect in this order."""

    answer: Mapping[str, Any] | Sequence[tuple[str, Any]] = ()
    skip: Sequence[str] = ()
    choice: str | None = None
    drop_row: str | None = None  # a row's path
    add_row: str | None = None  # a list's path
    say: str | None = None
    to: str | None = None
    only: Collection[str] | None = None  # the questions that a message may reach


def edits_in(given: Json) -> Edits:
    """Those among a request's arguments."""
    rest = (given.get(name) for name in ("choice", "dropRow", "addRow", "say", "to"))
    return Edits(given.get("answer", ()), given.get("skip", ()), *rest)


class Step(NamedTuple):
    report: Report
    edited: bool
    reply: "Reply | None" = None  # to a message
    cleared: Sequence[str] = ()  # the answers that `resetOn` erased

    def to_dict(self, reveal: bool = False) -> Json:
        if self.reply:
            made = self.reply.to_dict(reveal)
            return made | {"cleared": [*self.cleared, *made["cleared"]]}
        made = self.report.to_dict(reveal)
        return (
            made | {"context": self.report.assessment.context, "cleared": list(self.cleared)} if self.edited else made
        )


def next_step(
    bank: Bank, context: Mapping[str, Any], edits: Edits, today: Day = None, judged: Report | None = None
) -> Step:
    """`judged` is the report on `context`, if the caller has it."""
    if edits.to is not None and edits.say is None:
        raise refuse("call.needs", None, flag="to", other="say")
    if edits.say is not None and edits.choice:
        raise refuse("call.clash", None, flag="say", other="choice")
    if edits.say is None and not (edits.answer or edits.skip or edits.choice or edits.drop_row or edits.add_row):
        return Step(judged or bank.evaluate(context, None, today), False)
    changed, cleared = bank.edit(context, edits.answer, edits.skip, edits.choice, today, judged=judged)
    if edits.drop_row or edits.add_row:
        changed = _with_rows(bank, changed, edits, today)
    if edits.say is None:
        return Step(bank.evaluate(changed, edits.choice, today), True, None, cleared)
    reply = bank.hear(changed, edits.say, edits.to, today, only=edits.only)
    return Step(reply.report, True, reply, cleared)


def _with_rows(bank: Bank, context: Json, edits: Edits, today: Day) -> Json:
    from validator.dialogue.rows import add_row, drop_row

    day = day_of(context, today)
    try:
        if edits.drop_row:
            if not (row := re.fullmatch(r"(.+)\[([0-9]{1,9})\]", edits.drop_row)):
                raise refuse("serve.row-path", None, name=edits.drop_row[:100])
            context = drop_row(bank.plan, context, row[1], int(row[2]), day)
        return add_row(bank.plan, context, edits.add_row, day) if edits.add_row else context
    except Undecidable as error:
        raise refusal(error, bank.locale) from None
