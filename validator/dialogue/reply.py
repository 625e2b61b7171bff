"""The message to send back: what was understood, or why it was not, and then the next question."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from validator.core.brief import Json
from validator.core.report import Report
from validator.core.scope import Item
from validator.core.states import Fault
from validator.core.values import pick
from validator.core.worded import finding_json
from validator.dialogue.heard import Heard
from validator.dialogue.reading.parties import kind_of_detail
from validator.dialogue.reading.subject import is_free_text
from validator.dialogue.rows import finished_lists, list_title
from validator.dialogue.shown import as_read, example, help_lines, label_of, messages_of, option_lines, with_full_stop
from validator.dialogue.turns import ASKED, BACK, LISTED, REPEAT, Situation, Target, first_gap, target_named
from validator.load.text.messages import built_in

_MOST_LEFT = 5  # questions named when the contract is asked for too early
_MOST_LISTED = 60  # key answers listed with the offer


def understood(heard: Heard, report: Report) -> str:
    """What was read, or why not and what is expected. `report` judges the new context.

    It offers no option, example or help, so the gate may send it too.
    """
    say, target = messages_of(report), target_named(report, heard.parameter)
    target = Target(item, target.at) if target and (item := _item(report, heard.question)) else target
    if heard.fault:
        return _why(heard.fault, target, report)
    if heard.kind == "proposal":
        return "\n".join(_proposal_lines(heard, report))
    if heard.choice in ("accept", "decline"):
        return say("reply.as-typed" if REPEAT in heard.context else f"reply.{heard.choice}")
    if heard.kind == "answer" and target:
        others = [as_read(report, item) for name in heard.answered[1:] if (item := _item(report, name))]
        values = ", ".join([as_read(report, *target), *others])
        return with_full_stop(say("reply.noted" if heard.answered else "reply.kept", values=values))
    if heard.row:
        rows, row = heard.row
        number = len(rows.rows) if row is None else row
        return say(f"reply.row.{heard.choice}", row=number + 1, list=list_title(rows, report.locale))
    if heard.kind in ("later", "refusal") and target and target.item.status in ("skipped", "answered"):
        kept = target.item.status == "answered"
        return with_full_stop(say("reply.kept", values=as_read(report, *target))) if kept else say("reply.skipped")
    return ""


def _proposal_lines(heard: Heard, report: Report) -> Iterator[str]:
    say, erased = messages_of(report), [item for name in heard.clears if (item := _item(report, name))]
    if heard.row and heard.row.row is not None:
        yield say("reply.propose-removal", row=heard.row.row + 1, list=list_title(heard.row.where, report.locale))
        yield from (say("report.topic", topic=_line(label_of(report, item), as_read(report, item))) for item in erased)
        return
    yield say("reply.propose-hidden" if heard.hidden else "reply.propose")
    for line in heard.lines:
        old = f" {say('reply.was', value=line['old'])}" if "old" in line else ""
        yield f"{line['number']}. {_line(line['label'], line['text'])}{old}"
    yield from (with_full_stop(say("reply.breaks", message=message)) for message in dict.fromkeys(heard.breaks))
    if erased:
        yield with_full_stop(say("reply.clears", questions=", ".join(label_of(report, item) for item in erased)))
    if quoted := [say("reply.quoted", text=text) for text in heard.left_out if text]:
        yield say("reply.left-out", parts=", ".join(quoted))
    if "" in heard.left_out:
        yield say("reply.left-out-unquoted")


def _line(label: str, text: str) -> str:
    return f"{label} {text}" if label.endswith(("?", ":")) else f"{label}: {text}"


def _item(report: Report, name: str | None) -> Item | None:
    return next((item for item in report.assessment.items if item.id == name), None)


def _why(fault: Fault, target: Target | None, report: Report) -> str:
    say = messages_of(report)
    if fault.why == "unsure" and target and (kind := target.item.question.type).unit and kind.title:
        expected = say("reply.expected", type=pick(kind.title, report.locale))
        return f"{say('reply.fault.unsure')} {with_full_stop(expected)}"
    if f"reply.fault.{fault.why}" in built_in("reply") or target is None:
        return say(f"reply.fault.{fault.why}")
    kind = target.item.question.type
    if fault.waives:
        return say("reply.no-waiver")
    if is_free_text(target.item) and (fault.why == "hedge" or (fault.why == "type" and kind.id == kind.reader)):
        return say("reply.no-text")
    why = report.words.fault(fault, kind, target.item.question.id)
    return with_full_stop(say("reply.unread", why=why))


def _next_turn(heard: Heard, situation: Situation) -> Target | None:
    """The target to ask now. If the person keeps one answer of a contradiction, the next one in it is asked."""
    items = situation.to_ask
    ids = [item.id for item in items]
    moves_on = not heard.answered and ASKED not in heard.context and BACK not in heard.context
    if moves_on and heard.question in ids and not items[at := ids.index(heard.question)].left:
        return first_gap(items[(at + 1) % len(items)])
    return situation.turn


class WordFormTurn(NamedTuple):
    """A turn about what a document lacks, such as a name's genitive. Its `question` ends the reply."""

    understood: str
    question: str = ""
    needs: Sequence[Json] = ()
    blanks: Sequence[str] = ()  # the questions that a template prints, and that have no answer


class Reply:
    """What a bank makes of a message. Send `reply`, and store `context` for the next one."""

    def __init__(self, heard: Heard, situation: Situation, turn: Target | None, lists_answers: bool) -> None:
        self.heard, self.report, self.turn, self.context = heard, situation.report, turn, heard.context
        self._situation, self._lists_answers = situation, lists_answers
        self.aside: WordFormTurn | None = None

    def with_aside(self, heard: Heard, aside: WordFormTurn) -> "Reply":
        reply = Reply(heard, self._situation, self.turn, self._lists_answers)
        reply.aside = aside
        return reply

    @property
    def needs(self) -> Sequence[Json]:
        """The word forms that the documents lack. The reply asks for the first."""
        return self.aside.needs if self.aside else ()

    def __repr__(self) -> str:
        return f"<Reply {self.heard.kind} {self.heard.question} then {self.asked}>"

    @property
    def asked(self) -> str | None:
        """The id of the question that the reply asks."""
        return self.turn.item.id if self.turn else None

    @cached_property
    def understood(self) -> str:
        """The reply without the next question."""
        if self.aside:
            return self.aside.understood
        return "\n".join(filter(None, [understood(self.heard, self.report), *self._remarks()]))

    @cached_property
    def reply(self) -> str:
        if self.aside and self.aside.question:
            return "\n".join(filter(None, [self.understood, *self._key_answers(), self.aside.question]))
        if self.heard.kind == "proposal":
            hint = "reply.confirm-some" if len(self.heard.lines) > 1 else "reply.confirm"
            return f"{self.understood}\n{messages_of(self.report)(hint, count=len(self.heard.lines))}"
        ahead = list(self._question(self.turn) if self.turn else self._ending())
        warnings = [warning for warning in self._warnings() if warning not in ahead]
        lines = [self.understood, *self._row_hints(), *self._key_answers(), *warnings, *ahead]
        return "\n".join(filter(None, lines))

    def to_dict(self, reveal: bool = False) -> Json:
        """The whole report, as `askrules next --say TEXT --format json` prints it."""
        return self.report.to_dict(reveal) | {
            "context": self.context,
            "heard": self.heard.to_json(reveal),
            "reply": self.reply,
            **({"needs": list(self.needs)} if self.needs else {}),
            **({"blanks": list(self.aside.blanks)} if self.aside and self.aside.blanks else {}),
            "cleared": list(self.heard.clears) if self.heard.kind == "answer" else [],
        }

    def _remarks(self) -> Iterator[str]:
        heard, report, say = self.heard, self.report, messages_of(self.report)
        item = _item(report, heard.question) or (self.turn.item if self.turn and heard.question else None)
        if heard.kind == "question":
            yield from help_lines(report, item) if item else [say("reply.about")]
        elif heard.kind == "unread" and heard.fault and item and heard.fault.why in ("type", "option", "ambiguous"):
            yield "" if is_free_text(item) and not item.question.type.options else example(report, item)
        elif heard.kind in ("later", "refusal") and item and item.left:
            yield say("reply.needed" if self.asked == item.id else f"reply.{heard.kind}")
        elif heard.choice == "generate" and report.step.mode == "hard":
            gaps = [
                report.words.title(gap) for name in report.facts.gaps()[:_MOST_LEFT] if (gap := _item(report, name))
            ]
            yield with_full_stop(say("reply.too-early", left=report.button["tooltip"]))
            yield from (say("report.topic", topic=title) for title in gaps if len(gaps) > 1)

    def _warnings(self) -> Iterator[str]:
        """The warnings about what was just stored; with the key answers, all of them."""
        for warning in self._situation.warnings:
            if self._lists_answers or any(item.id in self.heard.answered for item in warning.involves):
                yield finding_json(warning, self.report.words)["message"]

    def _row_hints(self) -> Iterator[str]:
        item = _item(self.report, self.heard.question) if self.heard.kind in ("answer", "later", "refusal") else None
        for rows in finished_lists(self.report, item) if item else ():
            is_only = len(self.report.assessment.plan.groups) == 1
            title = list_title(rows, self.report.locale)
            yield messages_of(self.report)("reply.may-add" if is_only else "reply.may-add-to", list=title)

    def _key_answers(self) -> Iterator[str]:
        """What the document will say, for a last look before it is drafted: all but a party's lesser details."""
        report, say = self.report, messages_of(self.report)
        answered = [item for item in self._situation.items if item.status == "answered" and self._lists_answers]
        items = [
            item for item in answered if item.standing.level == 0 or not kind_of_detail(self._situation.subject(item))
        ]
        if items:
            yield say("reply.key-answers")
            for item in items[:_MOST_LISTED]:
                for at in range(len(item.paths)):
                    yield say("report.topic", topic=_line(label_of(report, item, at), as_read(report, item, at)))
            yield say("reply.more-answers", count=len(items) - _MOST_LISTED) if len(items) > _MOST_LISTED else ""

    def _question(self, turn: Target) -> Iterator[str]:
        report, say, item = self.report, messages_of(self.report), turn.item
        question, kind = report.question(item), item.question.type
        finding = question["finding"]
        involved = [other for found in report.found if item in found.involves for other in found.involves]
        is_theirs = all(map(self._situation.allows, involved))
        if finding and finding["ground"] != "missing" and not self.heard.fault and is_theirs:
            yield finding["message"]
        yield report.words.parameter(item, turn.path)
        yield from option_lines(report, item)
        hints = [say("reply.several")] * bool(kind.many and kind.options)
        hints += [say("reply.other")] * bool(kind.allow_other and kind.options)
        if turn.is_filled:
            hints += [with_full_stop(say("reply.now", value=as_read(report, *turn))), say("reply.may-keep")]
        elif question["skippable"]:
            hints.append(say("reply.may-skip"))
        yield " ".join(hints)

    def _ending(self) -> Iterator[str]:
        report = self.report
        if self._situation.only is not None:
            yield messages_of(report)("reply.all-given")
            return
        if offer := report.meta_question:
            yield offer["message"]
            yield from (f"{number}. {button['label']}" for number, button in enumerate(offer["buttons"], 1))
            return
        told = ("warning",) if report.can_generate else ("fatal", "blocking")
        found = [finding for finding in report.findings if finding["severity"] in told]
        yield from (finding["message"] for finding in found if finding["ground"] != "stale")
        yield with_full_stop(report.status)


def reply_to(heard: Heard, before: Situation) -> Reply:
    """Judge the context that a message left, and note in it what the reply asks and whether it lists the answers."""
    situation = before.after(heard.context)
    turn = _next_turn(heard, situation)
    if turn and heard.context.get(BACK) != turn.name:
        heard.context[ASKED] = turn.name
    is_ready = situation.report.can_generate and situation.only is None
    lists_answers = is_ready and LISTED not in heard.context and heard.kind != "proposal" and BACK not in heard.context
    if lists_answers:
        heard.context[LISTED] = True
    elif not is_ready:
        heard.context.pop(LISTED, None)
    return Reply(heard, situation, turn, lists_answers)
