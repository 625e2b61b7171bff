"""One message makes a new context from an old one. The interview and the gate both hear through this."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from validator.core.answers import canonical, listed
from validator.core.conform import assess
from validator.core.model import Blank, Fault, Undecidable
from validator.core.report import Json, Report, on_offer
from validator.core.scope import Item, names_of
from validator.core.values import to_json, trim
from validator.dialogue import edit
from validator.dialogue import hear_intent as intent
from validator.dialogue.edit import Context, reserve
from validator.dialogue.hear_answer import answer_in
from validator.dialogue.hear_words import Message, Subject, content, is_free_text, reader_of
from validator.dialogue.rows import add_row, drop_row
from validator.values.amounts import WRONG_TYPE
from validator.values.options import Options
from validator.values.phrases import phrases_of
from validator.values.talk import talk_of

MAX_MESSAGE = 10_000  # characters
# What the last reply asked; the same, if that has an answer already; the answers in their order, for going back.
ASKED, BACK, ANSWERED = "$asked", "$back", "$answered"
_MOST_STEPS_BACK = 30
_LONGEST_ASIDE = 6  # tokens that may name another question's option


class Target(NamedTuple):
    """One path of a question."""

    item: Item
    at: int = 0

    @property
    def path(self) -> str:
        return self.item.paths[self.at]

    @property
    def name(self) -> str:
        return self.path if len(self.item.paths) > 1 else self.item.id

    @property
    def is_filled(self) -> bool:
        return self.item.waived or type(self.item.cells[self.at]) not in (Blank, Fault)


class Heard(NamedTuple):
    """What a message was, and the context that it leaves."""

    kind: str  # answer, later, refusal, question, back, choice or unread
    context: Context
    question: str | None = None
    parameter: str | None = None
    answered: tuple[str, ...] = ()
    fault: Fault | None = None  # why it is unread; none for an empty message
    choice: str | None = None  # generate, continue, or add or remove for a row
    row: intent.RowEdit | None = None

    @property
    def unsure(self) -> bool:
        """Whether it is unread only for a hedge, a range or a second reading."""
        return self.fault is not None and self.fault.why in ("hedge", "ambiguous")

    def to_json(self) -> Json:
        made = {"kind": self.kind, "question": self.question, "answered": list(self.answered)}
        return made | ({"choice": self.choice} if self.choice else {})


def first_gap(item: Item) -> Target:
    targets = [Target(item, at) for at in range(len(item.paths))]
    return next((each for each in targets if not each.is_filled), targets[0])


def target_named(report: Report, name: Any) -> Target | None:
    """By a question's id, or by one of its paths."""
    if not isinstance(name, str):
        return None
    items = [*report.step.items, *report.assessment.items]
    found = next((item for item in items if item.id == name), None)
    found = found or next((item for item in items if canonical(name) in map(canonical, names_of(item))), None)
    paths = list(map(canonical, found.paths)) if found else []
    return found and (Target(found, paths.index(canonical(name))) if canonical(name) in paths else first_gap(found))


def whose_turn(report: Report) -> Target | None:
    """What the last reply asked, while that still stands; else the step's first question. None at the offer."""
    context = report.assessment.context
    if (back := target_named(report, context.get(BACK))) and back.item.status != "inapplicable":
        return back
    if asked := target_named(report, context.get(ASKED)):
        disputed = (item for each in report.found if each.severity == "blocking" for item in each.involves)
        if asked.item.left or asked.item in disputed:
            return asked
    return first_gap(report.step.items[0]) if report.step.items and not report.step.offered else None


def hear(report: Report, text: str, to: str | None = None) -> Heard:
    """Hear a message beside the context that was judged. It goes to the question `to`, or to whose turn it is."""
    if len(text) > MAX_MESSAGE:
        raise Undecidable("reply.too-long", {"limit": MAX_MESSAGE})
    target = whose_turn(report) if to is None else target_named(report, to)
    if to is not None and target is None:
        raise Undecidable("context.unknown-name", {"name": to, "among": [each.id for each in report.assessment.items]})
    hearing = _Hearing(report, Message(trim(text), phrases_of(report.assessment.plan.model.rules)), target)
    if not hearing.message.text:
        return hearing.moved_on("answer") if to and target and target.is_filled else hearing.stays("unread")
    return hearing.at_question(target) if target else hearing.between_questions()


class _Hearing:
    def __init__(self, report: Report, message: Message, target: Target | None) -> None:
        self.report, self.message, self.target = report, message, target
        self.plan, self.today, self.context = report.assessment.plan, report.assessment.today, report.assessment.context
        self.talk = talk_of(message.phrases)

    def at_question(self, target: Target) -> Heard:
        message, item, reader = self.message, target.item, reader_of(target.item)
        subject = Subject(item, self.report.locale)
        if item.status == "inapplicable":
            return self.moved_on("unread")._replace(fault=Fault("inapplicable"))
        if reader.options.named(message.text) is not None or reader.instead.named(message.text) is not None:
            return self._answer(target, subject)
        if subject.kind.literal and is_free_text(item):
            blank = reader.blank(message.text)
            return (
                self._put_off(target, "refusal" if blank is Blank.REFUSAL else "later")
                if blank
                else self._answer(target, subject)
            )
        if target.is_filled and intent.consists_of(message, "keep", "choice.aside"):
            return self.moved_on("answer")
        if commanded := self._command():
            return commanded
        if idle := self.talk.idle(message.text) or self.talk.idle(message.text, subject.own(message)):
            return self.stays("question") if idle == "question" else self._put_off(target, idle)
        heard = self._answer(target, subject)
        return (self._aside(subject) if heard.kind != "answer" or is_free_text(item) else None) or heard

    def between_questions(self) -> Heard:
        """At the offer, or when nothing is left to ask."""
        if heard := self._command():
            return heard
        if idle := self.talk.idle(self.message.text):
            return self.stays("later" if idle == "blank" else idle)
        return self._aside(None) or self.stays("unread", Fault("no-question"))

    def stays(self, kind: str, fault: Fault | None = None) -> Heard:
        """Nothing is stored, and the same question is asked again."""
        heard = self.moved_on(kind)._replace(fault=fault)
        if self.target:
            heard.context[ASKED if self.target.item.left or self.target.item in self.report.step.items else BACK] = (
                self.target.name
            )
        return heard

    def moved_on(self, kind: str, context: Context | None = None) -> Heard:
        kept = {
            key: value
            for key, value in (self.context if context is None else context).items()
            if key not in (ASKED, BACK)
        }
        return Heard(kind, kept, *((self.target.item.id, self.target.path) if self.target else ()))

    def _command(self) -> Heard | None:
        if intent.consists_of(self.message, "back", "back.opening", "choice.aside"):
            return self._back(None)
        if choice := intent.choice_in(self.message, self.report, self.target is None):
            return self._choice(choice)
        row = intent.row_edit_in(self.message, self.report, self.target.item if self.target else None)
        return self._row(row) if row else None

    def _aside(self, subject: Subject | None) -> Heard | None:
        """A correction of an earlier answer, or a question to us, in the person's own words."""
        if intent.corrects(self.message, self.report, subject, self.today):
            return self._back(intent.named_in(self.message, self.report, intent.given(self.report)))
        return self.stays("question") if intent.asks_back(self.message, subject) else None

    def _back(self, named: Item | None) -> Heard:
        earlier = intent.given(self.report)
        if self.target and self.target.item in earlier and BACK in self.context:
            earlier = earlier[: earlier.index(self.target.item)]
        item = named or next(reversed(earlier), None)
        if item is None:
            return self.stays("back", Fault("nothing-yet"))
        return Heard("back", self.moved_on("back").context | {BACK: Target(item).name}, item.id, item.paths[0])

    def _choice(self, choice: str) -> Heard:
        context = {key: value for key, value in self.context.items() if key != "$choice"}
        if choice == "generate":
            context["$choice"] = choice
        elif self.report.step.mode == "soft":
            context["$round"] = [item.id for item in self.report.step.items]
        return Heard("choice", self.moved_on("choice", context).context, choice=choice)

    def _row(self, edited: intent.RowEdit) -> Heard:
        rows, row = edited
        if not (rows.can_grow if row is None else rows.can_shrink and 0 <= row < len(rows.rows)):
            return self.stays("unread", Fault("no-more-rows" if row is None else "no-such-row"))
        if row is None:
            context = add_row(self.plan, self.context, rows.path, self.today)
        else:
            context = reserve(drop_row(self.plan, self.context, rows.path, row, self.today), ANSWERED, [])
        context = self.moved_on("choice", context).context
        return Heard("choice", context, choice="add" if row is None else "remove", row=edited)

    def _put_off(self, target: Target, idle: str) -> Heard:
        """A question that may be skipped is; any other waits for the rest. Having gone back, one loses nothing."""
        item, context = target.item, dict(self.context)
        if item.status == "answered" and (item.standing.may_block or item not in self.report.step.items):
            pass
        elif item.standing.may_block:
            context = _last(context, "$later", item.id)
        else:
            context = _last(edit.skip(self.plan, context, [item.id], self.today), ANSWERED, item.id)
        return self.moved_on("refusal" if idle == "refusal" else "later", context)

    def _answer(self, target: Target, subject: Subject) -> Heard:
        raw = answer_in(self.message, subject, self.today)
        answers = [(target, raw)] if type(raw) is not Fault else self._two_answers(target, subject)
        if not answers:
            return self.stays("unread", raw)
        try:
            context = edit.answer_all(self.plan, self.context, [(each.name, raw) for each, raw in answers], self.today)
            items = {item.id: item for item in assess(self.plan, context, self.today).items}
        except Undecidable:
            return self.stays("unread", Fault("limit"))
        for each, _ in answers:
            now = items.get(each.item.id)
            if now and type(cell := now.cells[each.at]) is Fault and not cell.waives:
                return self.stays("unread", cell if each is target else WRONG_TYPE)
        ids = tuple(each.item.id for each, _ in answers)
        context = reserve(context, "$later", [name for name in listed(context, "$later") if name not in ids])
        heard = self.moved_on("answer", _last(context, ANSWERED, *reversed(ids)))._replace(answered=ids)
        if target.at + 1 < len(target.item.paths) and target.item.status == "answered":
            heard.context[BACK] = Target(target.item, target.at + 1).name
        elif (now := items.get(ids[0])) and now.left and len(now.paths) > 1:
            heard.context[ASKED] = first_gap(now).name
        return heard

    def _two_answers(self, target: Target, subject: Subject) -> list[tuple[Target, Any]]:
        """The value, and beside it an option of just one other open question."""
        others = [item for item in self.report.assessment.left if item.status == "open" and item is not target.item]
        choices = [
            (item, Options(tuple(on_offer(item, kind.options + kind.instead)), subject.phrases))
            for item in others
            if ((kind := item.question.type).options or kind.instead) and len(item.paths) == 1
        ]
        for aside, rest in self._splits() if choices else ():
            picks = [(item, _picked(options, aside)) for item, options in choices]
            picks = [(item, value) for item, value in picks if value is not None]
            if len(picks) == 1 and type(picks[0][1]) is not Fault:
                raw = answer_in(Message(rest, subject.phrases), subject, self.today)
                if type(raw) is not Fault:
                    return [(target, raw), (Target(picks[0][0]), to_json(picks[0][1]))]
        return []

    def _splits(self) -> Iterator[tuple[str, str]]:
        """Each few words at either end of the message, and the rest. Neither a figure nor a yes names an option."""
        message, size = self.message, len(self.message.tokens)
        for length in range(min(_LONGEST_ASIDE, size - 1), 0, -1):
            ends = [(message.part(size - length), message.part(0, size - length))]
            for aside, rest in [*ends, (message.part(0, length), message.part(length))]:
                if any(map(str.isalpha, content(aside))) and self.talk.truth(aside) is None:
                    yield aside, rest


def _picked(options: Options, text: str) -> Any:
    value = options.named(text)
    return options.inflected(text) if value is None else value


def _last(context: Context, key: str, *names: str) -> Context:
    """A copy in which these ids end the list under a key."""
    ids = [*(each for each in listed(context, key) if each not in names), *names]
    return reserve(context, key, ids[-_MOST_STEPS_BACK:] if key == ANSWERED else ids)
