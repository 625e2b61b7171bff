"""One message makes a new context from an old one. The interview and the gate both hear through this."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from validator.core.answers import canonical, listed
from validator.core.brief import Json
from validator.core.conform import assess
from validator.core.model import Undecidable
from validator.core.report import Report
from validator.core.scope import Item, names_of
from validator.core.states import Blank, Fault
from validator.core.values import trim
from validator.dialogue import edit
from validator.dialogue import hear_intent as intent
from validator.dialogue.edit import Context, reserve
from validator.dialogue.hear_answer import answer_in, two_answers_in
from validator.dialogue.hear_intent import RowEdit
from validator.dialogue.hear_words import Message, Subject, is_free_text, reader_of
from validator.dialogue.rows import RowList, add_row, drop_row
from validator.values.phrases import phrases_of
from validator.values.talk import talk_of

MAX_MESSAGE = 10_000  # characters
ASKED = "$asked"  # what the last reply asked
BACK = "$back"  # the same, if that has an answer already
ANSWERED = "$answered"  # the answers in their order, for going back
LATER, CHOICE = "$later", "$choice"
_MOST_STEPS_BACK = 30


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
    row: RowEdit | None = None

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


def _is_wanted(report: Report, item: Item) -> bool:
    """Whether a question lacks a valid answer, or a contradiction disputes the one that it has."""
    return item.left or any(item in each.involves for each in report.found if each.severity == "blocking")


def whose_turn(report: Report) -> Target | None:
    """What the last reply asked, while that still stands; else the step's first question. None at the offer."""
    context = report.assessment.context
    if (back := target_named(report, context.get(BACK))) and back.item.status != "inapplicable":
        return back
    if (asked := target_named(report, context.get(ASKED))) and _is_wanted(report, asked.item):
        return asked
    return first_gap(report.step.items[0]) if report.step.items and not report.step.offered else None


def hear(report: Report, text: str, to: str | None = None) -> Heard:
    """Hear a message beside the context that was judged. It goes to the question `to`, or to whose turn it is."""
    if len(text) > MAX_MESSAGE:
        raise Undecidable("reply.too-long", {"limit": MAX_MESSAGE})
    target = whose_turn(report) if to is None else target_named(report, to)
    if to is not None and target is None:
        raise Undecidable("context.unknown-name", {"name": to, "among": [each.id for each in report.assessment.items]})
    message = Message(trim(text), phrases_of(report.assessment.plan.model.rules))
    if target and target.item.status == "inapplicable":
        return _moved_on("unread", report.assessment.context, target)._replace(fault=Fault("inapplicable"))
    if not message.text:
        return _kept(report, target) if to and target and target.is_filled else _stays("unread", report, target)
    return _at_question(message, report, target) if target else _between_questions(message, report)


def _at_question(message: Message, report: Report, target: Target) -> Heard:
    subject, reader, talk = Subject(target.item, report.locale), reader_of(target.item), talk_of(message.phrases)
    if subject.kind.literal and is_free_text(target.item):
        if blank := reader.blank(message.text):
            return put_off(report, target, "refusal" if blank is Blank.REFUSAL else "later")
        return _answered(message, report, target, subject)
    if reader.options.named(message.text) is None and reader.instead.named(message.text) is None:
        if target.is_filled and intent.consists_of(message, "keep", "choice.aside"):
            return _kept(report, target)
        if commanded := _commanded(message, report, target):
            return commanded
        if idle := talk.idle(message.text) or talk.idle(message.text, subject.own(message)):
            return _stays("question", report, target) if idle == "question" else put_off(report, target, idle)
        if is_free_text(target.item) and (aside := _aside(message, report, target, subject)):
            return aside
    heard = _answered(message, report, target, subject)
    return heard if heard.kind == "answer" else _aside(message, report, target, subject) or heard


def _between_questions(message: Message, report: Report) -> Heard:
    """At the offer, or when nothing is left to ask."""
    if commanded := _commanded(message, report, None):
        return commanded
    if idle := talk_of(message.phrases).idle(message.text):
        return _stays("later" if idle == "blank" else idle, report, None)
    return _aside(message, report, None, None) or _stays(
        "unread", report, None, Fault("offer" if report.step.offered else "no-question")
    )


def _commanded(message: Message, report: Report, target: Target | None) -> Heard | None:
    if intent.consists_of(message, "back", "back.opening", "choice.aside"):
        return gone_back(report, target, None)
    if choice := intent.choice_in(message, report, target is None):
        return chosen(report, choice)
    row = intent.row_edit_in(message, report, target.item if target else None)
    return row_edited(report, *row) if row else None


def _aside(message: Message, report: Report, target: Target | None, subject: Subject | None) -> Heard | None:
    """A correction of an earlier answer, or a question to us, in the person's own words."""
    if intent.corrects(message, report, subject):
        return gone_back(report, target, intent.named_in(message, report, intent.given(report)))
    return _stays("question", report, target) if intent.asks_back(message, subject) else None


def _moved_on(kind: str, context: Mapping[str, Any], target: Target | None = None) -> Heard:
    kept = {key: value for key, value in context.items() if key not in (ASKED, BACK)}
    return Heard(kind, kept, target.item.id, target.path) if target else Heard(kind, kept)


def _stays(kind: str, report: Report, target: Target | None, fault: Fault | None = None) -> Heard:
    """Nothing is stored, and the same question is asked again."""
    heard = _moved_on(kind, report.assessment.context, target)._replace(fault=fault)
    if target:
        heard.context[ASKED if _is_wanted(report, target.item) else BACK] = target.name
    return heard


def _kept(report: Report, target: Target) -> Heard:
    return _to_next_path(_moved_on("answer", report.assessment.context, target), target)


def _to_next_path(heard: Heard, target: Target) -> Heard:
    """A question that is being changed is gone through path by path."""
    if target.item.status == "answered" and target.at + 1 < len(target.item.paths):
        heard.context[BACK] = Target(target.item, target.at + 1).name
    return heard


def gone_back(report: Report, target: Target | None, named: Item | None) -> Heard:
    """Ask the named question again, else the one that was answered before this one. Nothing is lost."""
    earlier, context = intent.given(report), report.assessment.context
    if target and target.item in earlier:
        earlier = (
            earlier[: earlier.index(target.item)]
            if BACK in context
            else [each for each in earlier if each is not target.item]
        )
    if (item := named or next(reversed(earlier), None)) is None:
        return _stays("back", report, target, Fault("nothing-yet"))
    heard = _moved_on("back", context, Target(item))
    heard.context[BACK] = Target(item).name
    return heard


def chosen(report: Report, choice: str) -> Heard:
    context = {key: value for key, value in report.assessment.context.items() if key != CHOICE}
    if choice == "generate":
        context[CHOICE] = choice
    elif report.step.mode == "soft":
        context["$round"] = [item.id for item in report.step.items]
    return _moved_on("choice", context)._replace(choice=choice)


def row_edited(report: Report, rows: RowList, row: int | None) -> Heard:
    """Remove a row of a list, or add one."""
    plan, context, today = report.assessment.plan, report.assessment.context, report.assessment.today
    if not (rows.can_grow if row is None else rows.can_shrink and 0 <= row < len(rows.rows)):
        return _stays("unread", report, whose_turn(report), Fault("no-more-rows" if row is None else "no-such-row"))
    if row is None:
        changed = add_row(plan, context, rows.path, today)
    else:
        changed = reserve(drop_row(plan, context, rows.path, row, today), ANSWERED, [])
    return _moved_on("choice", changed)._replace(choice="add" if row is None else "remove", row=RowEdit(rows, row))


def put_off(report: Report, target: Target, idle: str, clears: bool = False) -> Heard:
    """A question that may be skipped is; any other waits for the rest. An undisputed answer stays, unless `clears`."""
    item, assessment, context = target.item, report.assessment, dict(report.assessment.context)
    if item.standing.may_block:
        context = _last(context, LATER, item.id) if item.left else context
    elif clears or item.status != "answered" or _is_wanted(report, item):
        context = _last(edit.skip(assessment.plan, context, [item.id], assessment.today), ANSWERED, item.id)
    return _moved_on("refusal" if idle == "refusal" else "later", context, target)


def _answered(message: Message, report: Report, target: Target, subject: Subject) -> Heard:
    plan, today = report.assessment.plan, report.assessment.today
    raw = answer_in(message, subject, today)
    answers = [(target, raw)]
    if type(raw) is Fault:
        if (both := two_answers_in(message, subject, report)) is None:
            return _stays("unread", report, target, raw)
        answers = [(target, both[0]), (Target(both[1]), both[2])]
    try:
        context = edit.answer_all(plan, report.assessment.context, [(each.name, raw) for each, raw in answers], today)
        items = {item.id: item for item in assess(plan, context, today).items}
    except Undecidable:
        return _stays("unread", report, target, Fault("limit"))
    for each, _ in answers:
        if (now := items.get(each.item.id)) and type(cell := now.cells[each.at]) is Fault:
            return _stays("unread", report, target, cell if each is target else raw)
    ids = tuple(each.item.id for each, _ in answers)
    context = reserve(context, LATER, [name for name in listed(context, LATER) if name not in ids])
    heard = _moved_on("answer", _last(context, ANSWERED, *reversed(ids)), target)._replace(answered=ids)
    if (now := items.get(ids[0])) and now.left and len(now.paths) > 1:
        heard.context[ASKED] = first_gap(now).name
    return _to_next_path(heard, target)


def _last(context: Context, key: str, *names: str) -> Context:
    """A copy in which these ids end the list under a key."""
    ids = [*(each for each in listed(context, key) if each not in names), *names]
    return reserve(context, key, ids[-_MOST_STEPS_BACK:] if key == ANSWERED else ids)
