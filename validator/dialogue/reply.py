"""The message to send back: what was understood, or why it was not, and then the next question."""

from collections.abc import Iterator
from datetime import date
from fractions import Fraction
from functools import cached_property
from typing import Any

from validator.core.brief import Json
from validator.core.report import Report
from validator.core.scope import Item
from validator.core.states import Fault, Instead
from validator.core.values import digits
from validator.dialogue.hear_options import is_numbered
from validator.dialogue.hear_rows import finished_lists, list_title
from validator.dialogue.hear_words import is_free_text, reader_of
from validator.dialogue.hearing import ASKED, BACK, Heard, Target, first_gap, target_named, whose_turn
from validator.load.text.messages import Messages, built_in
from validator.values.amounts import measure

_LONGEST_ECHO = 200
_MOST_LEFT = 5  # questions named when the contract is asked for too early


def _say(report: Report) -> Messages:
    return Messages(report.locale, report.assessment.plan.model.rules.messages)


def _sentence(text: str) -> str:
    return text if not text or text.endswith((".", "!", "?", "…")) else text + "."


def as_read(report: Report, item: Item, at: int = 0) -> str:
    """The answer at one of a question's paths, in the words of a reply. A sensitive one is masked."""
    cell, words = item.cells[at], report.words
    if item.waived or item.status == "skipped":
        return _say(report)("reply.waived" if item.waived else "reply.no-answer")
    if item.question.id in report.assessment.plan.model.sensitive:
        return words.named(item.question.id, cell)
    if isinstance(cell, Fault):
        return words.named(item.question.id, item.raws[at])[:_LONGEST_ECHO]
    text = " ".join(in_words(report, item, cell).splitlines())
    return text if len(text) <= _LONGEST_ECHO else text[:_LONGEST_ECHO] + "…"


def in_words(report: Report, item: Item, value: Any) -> str:
    """A value of a question's type, whole and unmasked."""
    if type(value) is tuple:
        return ", ".join(in_words(report, item, each) for each in value)
    kind, say = item.question.type, _say(report)
    chosen = value.value if isinstance(value, Instead) else value
    for option in kind.options + kind.instead:
        if option.label and option.value == chosen and isinstance(option.value, bool) == isinstance(chosen, bool):
            return report.words.text(option.label, item.scope)
    if isinstance(value, date):
        return say("reply.date", day=value.day, month=say("reply.months").split()[value.month - 1], year=value.year)
    text = report.words.amount(value, kind)
    if type(value) not in (int, Fraction):
        return text
    if kind.reader == "money":
        wholes, point, cents = digits(abs(value)).partition(".")
        text = "-" * (value < 0) + f"{int(wholes):,}".replace(",", say("report.thousands"))
        text += say("report.decimal-point") + cents.ljust(2, "0") if point else ""
    return " ".join(f"{text} {measure(kind, reader_of(item).phrases, report.locale)}".split())


def understood(heard: Heard, report: Report) -> str:
    """What was read, or why not and what is expected. `report` judges the new context.

    It offers no option, example or help, so the gate may send it too.
    """
    say, target = _say(report), target_named(report, heard.parameter)
    target = Target(item, target.at) if target and (item := _item(report, heard.question)) else target
    if heard.fault:
        return _why(heard.fault, target, report)
    if heard.kind == "answer" and target:
        others = [as_read(report, item) for name in heard.answered[1:] if (item := _item(report, name))]
        values = ", ".join([as_read(report, *target), *others])
        return _sentence(say("reply.noted" if heard.answered else "reply.kept", values=values))
    if heard.row:
        rows, row = heard.row
        number = len(rows.rows) if row is None else row
        return say(f"reply.row.{heard.choice}", row=number + 1, list=list_title(rows, report.locale))
    if heard.kind in ("later", "refusal") and target and target.item.status in ("skipped", "answered"):
        kept = target.item.status == "answered"
        return _sentence(say("reply.kept", values=as_read(report, *target))) if kept else say("reply.skipped")
    return ""


def _item(report: Report, name: str | None) -> Item | None:
    return next((item for item in report.assessment.items if item.id == name), None)


def _why(fault: Fault, target: Target | None, report: Report) -> str:
    say = _say(report)
    if f"reply.fault.{fault.why}" in built_in("reply") or target is None:
        return say(f"reply.fault.{fault.why}")
    kind = target.item.question.type
    if fault.waives:
        return say("reply.no-waiver")
    if is_free_text(target.item) and fault.why in ("type", "hedge"):
        return say("reply.no-text")
    why = report.words.fault(fault, kind, target.item.question.id)
    return _sentence(say("reply.unread", why=why))


def example(report: Report, item: Item) -> str:
    """A sentence with an example of the form, if one helps."""
    kind, say = item.question.type, _say(report)
    schemas = [kind.schema, *(getattr(check, "schema", None) for check in kind.item_checks)]
    given = next((each["examples"][0] for each in schemas if isinstance(each, dict) and each.get("examples")), None)
    if kind.options:
        return say("reply.by-number" if is_numbered(item) else "reply.by-name")
    if given is None and f"reply.example.{kind.reader}" not in built_in("reply"):
        return say("reply.in-own-words") if is_free_text(item) else ""
    shown = say(f"reply.example.{kind.reader}") if given is None else report.words.value(given)
    return _sentence(
        say("reply.example", value=f"{shown} {measure(kind, reader_of(item).phrases, report.locale)}".strip())
    )


def help_lines(report: Report, item: Item) -> list[str]:
    question = report.question(item)
    options = question["options"] + question.get("instead", [])
    described = [f"{each['label']}: {each['description']}" for each in options if each.get("description")]
    source = question["source"] and _say(report)("reply.source", source=question["source"])
    return list(filter(None, [question["help"], *described, source, example(report, item)]))


def option_lines(report: Report, item: Item) -> list[str]:
    question = report.question(item)
    options, numbered = question["options"] + question.get("instead", []), is_numbered(item)
    if not question["options"]:
        return [_say(report)("reply.instead", label=option["label"]) for option in options]
    return [f"{f'{number}.' if numbered else '–'} {option['label']}" for number, option in enumerate(options, 1)]


def next_turn(heard: Heard, report: Report) -> Target | None:
    """What to ask now. A contradiction asks all that it involves, so one that is kept leads to the next."""
    items = report.step.items
    ids = [item.id for item in items]
    moves_on = not heard.answered and ASKED not in heard.context and BACK not in heard.context
    if moves_on and heard.question in ids and not items[at := ids.index(heard.question)].left:
        return first_gap(items[(at + 1) % len(items)])
    return whose_turn(report)


class Reply:
    """What a bank makes of a message. Send `reply`, and store `context` for the next one."""

    def __init__(self, heard: Heard, report: Report, turn: Target | None) -> None:
        self.heard, self.report, self.turn, self.context = heard, report, turn, heard.context

    def __repr__(self) -> str:
        return f"<Reply {self.heard.kind} {self.heard.question} then {self.asked}>"

    @property
    def asked(self) -> str | None:
        """The id of the question that the reply asks."""
        return self.turn.item.id if self.turn else None

    @cached_property
    def understood(self) -> str:
        """The reply without the next question."""
        return "\n".join(filter(None, [understood(self.heard, self.report), *self._remarks()]))

    @cached_property
    def reply(self) -> str:
        ahead = self._question(self.turn) if self.turn else self._ending()
        return "\n".join(filter(None, [self.understood, *self._row_hints(), *ahead]))

    def to_dict(self, reveal: bool = False) -> Json:
        """The whole report, as `askrules next --say TEXT --format json` prints it."""
        return self.report.to_dict(reveal) | {
            "context": self.context,
            "heard": self.heard.to_json(),
            "reply": self.reply,
        }

    def _remarks(self) -> Iterator[str]:
        heard, report, say = self.heard, self.report, _say(self.report)
        item = _item(report, heard.question) or (self.turn.item if self.turn and heard.question else None)
        if heard.kind == "question":
            yield from help_lines(report, item) if item else [say("reply.about")]
        elif heard.kind == "unread" and heard.fault and item and heard.fault.why in ("type", "option", "ambiguous"):
            yield "" if is_free_text(item) and not item.question.type.options else example(report, item)
        elif heard.kind in ("later", "refusal") and item and item.left:
            yield say("reply.needed" if self.asked == item.id else f"reply.{heard.kind}")
        elif heard.choice == "generate" and report.step.mode == "hard":
            gaps = [
                report.words.title(each) for name in report.facts.gaps()[:_MOST_LEFT] if (each := _item(report, name))
            ]
            yield _sentence(say("reply.too-early", left=report.button["tooltip"]))
            yield from (say("report.topic", topic=title) for title in gaps if len(gaps) > 1)

    def _row_hints(self) -> Iterator[str]:
        item = _item(self.report, self.heard.question) if self.heard.kind in ("answer", "later", "refusal") else None
        for rows in finished_lists(self.report, item) if item else ():
            is_only = len(self.report.assessment.plan.groups) == 1
            title = list_title(rows, self.report.locale)
            yield _say(self.report)("reply.may-add" if is_only else "reply.may-add-to", list=title)

    def _question(self, turn: Target) -> Iterator[str]:
        report, say, item = self.report, _say(self.report), turn.item
        question, kind = report.question(item), item.question.type
        finding = question["finding"]
        if finding and finding["ground"] != "missing" and not self.heard.fault:
            yield finding["message"]
        yield report.words.parameter(item, turn.path)
        yield from option_lines(report, item)
        hints = [say("reply.several")] * bool(kind.many and kind.options)
        hints += [say("reply.other")] * bool(kind.allow_other and kind.options)
        if turn.is_filled:
            hints += [_sentence(say("reply.now", value=as_read(report, *turn))), say("reply.may-keep")]
        elif question["skippable"]:
            hints.append(say("reply.may-skip"))
        yield " ".join(hints)

    def _ending(self) -> Iterator[str]:
        report = self.report
        if offer := report.meta_question:
            yield offer["message"]
            yield from (f"{number}. {button['label']}" for number, button in enumerate(offer["buttons"], 1))
            return
        told = ("warning",) if report.can_generate else ("fatal", "blocking")
        yield from (
            each["message"] for each in report.findings if each["severity"] in told and each["ground"] != "stale"
        )
        yield _sentence(report.status)


def reply_to(heard: Heard, report: Report) -> Reply:
    """`report` judges the new context, which then notes what the reply asks."""
    turn = next_turn(heard, report)
    if turn and heard.context.get(BACK) != turn.name:
        heard.context[ASKED] = turn.name
    return Reply(heard, report, turn)
