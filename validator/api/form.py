"""A form's fields: each text is heard as a message to its own question, and each answer is shown as it was read."""

from collections.abc import Collection, Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from validator.api.contract import portable
from validator.bank import Bank, Day
from validator.core.brief import Json
from validator.core.model import FORMAT
from validator.core.report import Report
from validator.core.scope import Item, Scope
from validator.core.states import ABSENT
from validator.dialogue import proposal
from validator.dialogue.heard import moved_on
from validator.dialogue.hearing import MAX_MESSAGE
from validator.dialogue.reading.subject import is_free_text
from validator.dialogue.reply import Reply
from validator.dialogue.shown import as_read, in_words
from validator.dialogue.turns import Situation, target_named


class Form(NamedTuple):
    """What a person put into the fields of a form, by question id or path."""

    answer: Mapping[str, Any]  # values, as they were picked
    typed: Mapping[str, str]  # texts, for the rules to read
    accept: bool = False  # the person has seen what the texts propose, and agrees
    only: Collection[str] | None = None  # the questions that the texts may reach


def read_form(bank: Bank, context: Json, form: Form, reveal: bool, today: Day) -> Json:
    """A text whose question an earlier field has made needless is left out. One too long to hear is an answer."""
    answer, typed, accept, only = form
    before = bank.evaluate(context, None, today)
    fields: dict[str, Json] = {}
    long = {name: text for name, text in typed.items() if len(text) > MAX_MESSAGE}
    report = bank.evaluate(bank.apply(context, {**answer, **long}, today=today), None, today)
    for name, text in typed.items():
        if name in long or (_applies(before, name) and not _applies(report, name)):
            continue
        reply = bank.hear(report.assessment.context, text, name, today, only=only, form=True)
        after, answered = _outcome(reply, only)
        items = [item for item in after.assessment.items if item.id in answered]
        values = [_value(after, item, reveal) | _replaced(before, after, item, reveal) for item in items]
        fields[name] = {"kind": reply.heard.kind, "message": reply.understood, "values": values}
        if reply.heard.kind == "proposal":
            fields[name]["mayBeLiteral"] = _takes_as_typed(bank, report, name, text)
        report = after if accept or reply.heard.kind != "proposal" else report
    changed = moved_on("", kept_context(bank, report)).context
    named = {target.item.id for name in (*answer, *typed) if (target := target_named(before, name))}
    left = bank.evaluate(changed, None, today)
    return {
        "format": FORMAT,
        "context": portable(changed),
        "fields": fields,
        "cleared": [_value(before, item, reveal) for item in _erased(before, left) if item.id not in named],
        "faults": Situation(left).broken_by(named),
        "totals": totals(report),
    }


def _outcome(reply: Reply, only: Collection[str] | None) -> tuple[Report, tuple[str, ...]]:
    """The report after a text and a yes to what it proposes, and the questions that it then answers."""
    situation = Situation(reply.report, only)
    pending = proposal.pending_in(situation)
    change = pending and proposal.tried(situation, pending.target, pending.candidates)
    if not pending or not isinstance(change, proposal.TrialEdit):
        return reply.report, reply.heard.answered
    heard = proposal.stored(change, pending.target)
    return situation.after(heard.context).report, heard.answered


def _takes_as_typed(bank: Bank, report: Report, name: str, text: str) -> bool:
    """Whether the whole of a text, such as a description with a sum in it, can be its own question's answer."""
    today = report.assessment.today
    typed = bank.evaluate(bank.apply(report.assessment.context, {name: text}, today=today), None, today)
    target = target_named(typed, name)
    return target is not None and target.is_filled and is_free_text(target.item)


def _replaced(before: Report, after: Report, item: Item, reveal: bool) -> Json:
    target = target_named(before, item.id)
    old = target and shown(before, target.item, reveal)
    return {"old": old} if old and old != shown(after, item, reveal) else {}


def _value(report: Report, item: Item, reveal: bool) -> Json:
    label = report.words.optional(item.question.label, item.scope)
    return {"id": item.id, "text": report.words.title(item), "label": label, "shown": shown(report, item, reveal)}


def _erased(before: Report, after: Report) -> list[Item]:
    """The answers that are gone from the context. One that only does not apply is still there."""
    items = (*after.assessment.items, *after.assessment.surplus)
    kept = {item.id for item in items if any(raw is not None for raw in item.raws)}
    return [item for item in before.assessment.items if item.status == "answered" and item.id not in kept]


def kept_context(bank: Bank, report: Report) -> Mapping[str, Any]:
    """The context without the rows past a lowered count, whose answers would come back unasked if it were raised."""
    context, today = report.assessment.context, report.assessment.today
    removed = [item.id for item in report.assessment.surplus if not _is_hidden(item.scope)]
    return bank.apply(context, dict.fromkeys(removed), today=today) if removed else context


def _applies(report: Report, name: str) -> bool:
    target = target_named(report, name)
    return target is not None and target.item.status != "inapplicable"


def _is_hidden(row: Scope) -> bool:
    """Whether a row's whole list does not apply. Its answers are kept then, as those of any hidden question are."""
    return row.outer is not None and (row.outer[row.group] is ABSENT or _is_hidden(row.outer))


def shown(report: Report, item: Item, reveal: bool) -> str | None:
    if item.status != "answered":
        return None
    if item.waived or (item.question.sensitive and not reveal):
        return as_read(report, item)
    return "; ".join(in_words(report, item, cell) for cell in item.cells)


def list_of(item: Item) -> str | None:
    """The path of the list whose row a question is in."""
    return item.scope.prefix.rpartition("[")[0] or None


def totals(report: Report) -> list[Json]:
    columns: dict[tuple[str | None, str], list[Item]] = {}
    for item in report.assessment.items:
        is_summed = item.question.group and not item.question.sensitive and not item.question.type.options
        if is_summed and item.status == "answered" and len(item.cells) == 1 and type(item.cells[0]) in (int, Fraction):
            columns.setdefault((list_of(item), item.question.id), []).append(item)
    return [
        {"list": path, "name": name, "shown": in_words(report, items[0], sum(item.cells[0] for item in items))}
        for (path, name), items in columns.items()
    ]
