"""What a message turned out to be, and the moves that store no value: staying, going back, putting off, choosing."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from validator.core.answers import listed
from validator.core.brief import Json
from validator.core.scope import Item
from validator.core.states import Fault
from validator.dialogue import edit
from validator.dialogue.edit import PROPOSAL, Context, reserve
from validator.dialogue.rows import RowList, add_row, drop_row
from validator.dialogue.turns import ANSWERED, ASKED, BACK, CHOICE, LATER, REPEAT, Situation, Target

_MOST_STEPS_BACK = 30


class RowEdit(NamedTuple):
    where: RowList
    row: int | None  # the one to remove; None adds one


class Heard(NamedTuple):
    """What a message was, and the context that it leaves."""

    kind: str  # answer, proposal, later, refusal, question, back, choice or unread
    context: Context
    question: str | None = None
    parameter: str | None = None
    answered: tuple[str, ...] = ()
    fault: Fault | None = None  # why it is unread; none for an empty message
    choice: str | None = None  # generate, continue, add or remove for a row, or accept or decline for a proposal
    row: RowEdit | None = None
    proposed: Mapping[str, Any] = {}  # by question; a waiver is None
    hidden: frozenset[str] = frozenset()  # those of them that are sensitive
    lines: tuple[Json, ...] = ()  # the proposal as it is shown
    clears: tuple[str, ...] = ()  # the questions whose answers a yes would erase, or an answer has erased
    breaks: tuple[str, ...] = ()  # the messages of the constraints that a yes would leave broken
    left_out: tuple[str, ...] = ()  # the parts of the message that a proposal lacks; "" is one that may not be quoted

    @property
    def unsure(self) -> bool:
        """Whether it is unread though it may hold an answer: a hedge, a second reading, or one that needs a yes."""
        return self.fault is not None and self.fault.why in ("hedge", "ambiguous", "unsure", "unusual")

    def to_json(self, reveal: bool = False) -> Json:
        made: Json = {"kind": self.kind, "question": self.question, "answered": list(self.answered)}
        made |= {"choice": self.choice} if self.choice else {}
        if self.kind == "proposal":
            values = {
                name: None if name in self.hidden and not reveal else value for name, value in self.proposed.items()
            }
            made |= {"proposed": values, "lines": list(self.lines), "clears": list(self.clears)}
        return made


def moved_on(kind: str, context: Mapping[str, Any], target: Target | None = None) -> Heard:
    kept = {key: value for key, value in context.items() if key not in (ASKED, BACK, PROPOSAL, REPEAT)}
    return Heard(kind, kept, target.item.id, target.path) if target else Heard(kind, kept)


def stays(kind: str, situation: Situation, target: Target | None, fault: Fault | None = None) -> Heard:
    """Nothing is stored, and the same question is asked again."""
    heard = moved_on(kind, situation.context, target)._replace(fault=fault)
    if target:
        heard.context[ASKED if situation.is_wanted(target.item) else BACK] = target.name
    return heard


def kept(situation: Situation, target: Target) -> Heard:
    """The outcome of a message that leaves a question's answer as it is."""
    return to_next_path(moved_on("answer", situation.context, target), target)


def to_next_path(heard: Heard, target: Target) -> Heard:
    """If an answered question with several paths is being changed, note that its next path is to be asked."""
    if target.item.status == "answered" and target.at + 1 < len(target.item.paths):
        heard.context[BACK] = Target(target.item, target.at + 1).name
    return heard


def gone_back(situation: Situation, target: Target | None, named: Item | None) -> Heard:
    """Ask the named question again, else the one that was answered before this one. Nothing is lost."""
    earlier = situation.given
    if target and target.item in earlier:
        at = earlier.index(target.item)
        earlier = earlier[:at] + ([] if BACK in situation.context else earlier[at + 1 :])
    if (item := named or next(reversed(earlier), None)) is None:
        return stays("back", situation, target, Fault("nothing-yet"))
    heard = moved_on("back", situation.context, Target(item))
    heard.context[BACK] = Target(item).name
    return heard


def chosen(situation: Situation, choice: str) -> Heard:
    context = {key: value for key, value in situation.context.items() if key != CHOICE}
    if choice == "generate":
        context[CHOICE] = choice
    elif situation.report.step.mode == "soft":
        context["$round"] = [item.id for item in situation.report.step.items]
    return moved_on("choice", context)._replace(choice=choice)


def row_edited(situation: Situation, rows: RowList, row: int | None) -> Heard:
    """Remove a row of a list, or add one."""
    plan, context, today = situation.plan, situation.context, situation.today
    if not (rows.can_grow if row is None else rows.can_shrink and 0 <= row < len(rows.rows)):
        return stays("unread", situation, situation.turn, Fault("no-more-rows" if row is None else "no-such-row"))
    if row is None:
        changed = add_row(plan, context, rows.path, today)
    else:
        changed = reserve(drop_row(plan, context, rows.path, row, today), ANSWERED, [])
    return moved_on("choice", changed)._replace(choice="add" if row is None else "remove", row=RowEdit(rows, row))


def put_off(situation: Situation, target: Target, idle: str, clears: bool = False) -> Heard:
    """Skip a question, or ask it last if it may not be skipped. An answer that it has stays, unless `clears`."""
    item, context = target.item, dict(situation.context)
    has_answer = any(Target(item, at).is_filled for at in range(len(item.paths)))
    if not item.standing.may_block and (clears or not has_answer):
        context = with_last(edit.skip(situation.plan, context, [item.id], situation.today), ANSWERED, item.id)
    elif item.left:
        context = with_last(context, LATER, item.id)
    return moved_on("refusal" if idle == "refusal" else "later", context, target)


def with_last(context: Context, key: str, *names: str) -> Context:
    """A copy of the context, with these ids moved to the end of the list under a reserved key."""
    ids = [*(name for name in listed(context, key) if name not in names), *names]
    return reserve(context, key, ids[-_MOST_STEPS_BACK:] if key == ANSWERED else ids)
