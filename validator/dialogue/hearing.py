"""Routes one message: an answer to a waiting proposal, else a command, else candidates to store or to propose.

The interview, a form's fields and the gate all hear through `hear`.
"""

from enum import Enum
from itertools import takewhile

from validator.core.model import Undecidable
from validator.core.states import Fault
from validator.core.values import trim
from validator.dialogue import commands, proposal
from validator.dialogue.heard import Heard, gone_back, kept, moved_on, row_edited, stays
from validator.dialogue.proposal import TrialEdit
from validator.dialogue.reading.candidates import Reading, as_typed, candidates
from validator.dialogue.reading.left_out import left_out
from validator.dialogue.reading.message import Message, content
from validator.dialogue.reading.sentence import Candidate
from validator.dialogue.reading.subject import is_free_text
from validator.dialogue.responses import respond
from validator.dialogue.turns import REPEAT, Situation, Target
from validator.values.talk import talk_of

MAX_MESSAGE = 10_000  # characters
_MENDING = ("concession", "back.opening", "back.always")
_RECENT = 3  # answers that one message may have given


class Channel(Enum):
    """Where a text was typed, which decides what becomes of a value that is not sure."""

    CHAT = "chat"  # it is proposed
    FORM = "form"  # the person sees the field, so its own value is stored; a card or a sentence is proposed
    GATE = "gate"  # nothing may be proposed: a free text is stored, and anything else is asked for again


def hear(situation: Situation, text: str, to: str | None = None, channel: Channel = Channel.CHAT) -> Heard:
    """Hear a message. It goes to the question `to`, or to whose turn it is."""
    if len(text) > MAX_MESSAGE:
        raise Undecidable("reply.too-long", {"limit": MAX_MESSAGE})
    target = situation.turn if to is None else situation.named(to)
    if to is not None and target is None:
        raise Undecidable("context.unknown-name", {"name": to, "among": [item.id for item in situation.items]})
    message = Message(trim(text), situation.phrases)
    if target and target.item.status == "inapplicable":
        return moved_on("unread", situation.context, target)._replace(fault=Fault("inapplicable"))
    pending = proposal.pending_in(situation) if channel is Channel.CHAT else None
    if pending and (to is None or target == pending.target) and (heard := respond(message, situation, pending)):
        return heard
    if channel is Channel.CHAT and talk_of(message.phrases).made_of(message.text, ()) == {"greeting"}:
        return stays("unread", situation, target)  # with no fault: the question is just asked again
    if not message.text:
        return kept(situation, target) if to and target and target.is_filled else stays("unread", situation, target)
    heard = commands.obeyed(message, situation, target)
    if heard and heard.kind == "proposal" and heard.row and channel is Channel.GATE:
        is_repeated = _is_repeated(message, situation)
        return row_edited(situation, *heard.row) if is_repeated else _to_repeat(message, situation, target)
    return heard or _as_answer(message, situation, target, channel)


def _as_answer(message: Message, situation: Situation, target: Target | None, channel: Channel) -> Heard:
    """Read the candidates, try them on the context, and store or propose them."""
    found = _read(message, situation, target, channel)
    change = found if isinstance(found, Fault) else proposal.tried(situation, target, found)
    if channel is Channel.CHAT and (mended := _after_warning(message, situation, target, change)):
        return proposal.proposed(situation, target, mended, message.text)
    if _may_be_talk(message, situation, target, change, channel) and (aside := _aside(message, situation, target)):
        return aside
    if isinstance(change, Fault):
        if target is None and change.why not in ("known", "not-theirs", "relative"):
            change = Fault("offer" if situation.report.step.offered and situation.only is None else "no-question")
        return stays("unread", situation, target, change)
    if proposal.is_sure(change, target) or (channel is Channel.FORM and _is_own(change, target)):
        return proposal.stored(change, target)
    if channel is Channel.GATE:
        return _at_gate(message, situation, target, change)
    heard = proposal.proposed(situation, target, change, message.text)
    return heard._replace(left_out=left_out(message, situation, target, change.candidates))


def _after_warning(
    message: Message, situation: Situation, target: Target | None, change: TrialEdit | Fault
) -> TrialEdit | None:
    """What "oh yes, 22" changes: the answer that the last reply warned of."""
    is_mending = talk_of(message.phrases).made_of(" ".join(takewhile(str.isalpha, content(message.text))), _MENDING)
    if not (isinstance(change, Fault) and target is None) and is_mending.isdisjoint(_MENDING):
        return None
    warned = [warning.item for warning in situation.warnings if warning.item and not is_free_text(warning.item)]
    recent = situation.given[-_RECENT:] if target else situation.given
    if (item := next((item for item in reversed(recent) if item in warned), None)) is None:
        return None
    found = candidates(message, situation, Target(item))
    is_its_own = isinstance(found, list) and [candidate.target.item for candidate in found] == [item]
    mended = proposal.tried(situation, target, found) if isinstance(found, list) and is_its_own else None
    return mended if isinstance(mended, TrialEdit) else None


def _read(message: Message, situation: Situation, target: Target | None, channel: Channel) -> Reading:
    """The candidates. A free text is taken as typed if it is repeated, at the gate, or in a form (but for a card)."""
    found = candidates(message, situation, target)
    if target is None or not is_free_text(target.item):
        return found
    if isinstance(found, Fault):
        is_as_typed = found.why != "hedge" if channel is Channel.GATE else channel is Channel.FORM
    elif any(candidate.target == target and candidate.is_whole for candidate in found):
        return [candidate for candidate in found if channel is Channel.CHAT or candidate.target == target]
    else:
        is_card = sum(candidate.target != target for candidate in found) > 1
        is_as_typed = channel is Channel.GATE or (channel is Channel.FORM and not is_card)
    typed = as_typed(message, situation, target) if is_as_typed or _is_repeated(message, situation) else None
    return [typed] if isinstance(typed, Candidate) else found


def _may_be_talk(
    message: Message, situation: Situation, target: Target | None, change: TrialEdit | Fault, channel: Channel
) -> bool:
    """Whether to try a message as talk: it holds no value, or only a free text, which any words would pass for."""
    if isinstance(change, Fault) or (channel is Channel.GATE and not _is_own(change, target)):
        return True
    is_text = target and is_free_text(target.item) and [found.target for found in change.candidates] == [target]
    return bool(target and is_text and not target.item.question.type.literal and not _is_repeated(message, situation))


def _aside(message: Message, situation: Situation, target: Target | None) -> Heard | None:
    """The outcome of a wish to change an earlier answer, or of a question to us; None if the message is neither."""
    subject = situation.subject(target.item) if target else None
    if step := commands.step_back_in(message, situation, subject):
        if step.is_lost:
            return _to_repeat(message, situation, target, "which-answer")
        return gone_back(situation, target, step.to)
    return stays("question", situation, target) if commands.asks_back(message, subject) else None


def _is_own(change: TrialEdit, target: Target | None) -> bool:
    """Whether a message is nothing but the value of the question asked."""
    return [(candidate.target, candidate.is_whole) for candidate in change.candidates] == [(target, True)]


def _at_gate(message: Message, situation: Situation, target: Target | None, change: TrialEdit) -> Heard:
    """The gate may not ask for a yes, so an unusual value is stored when it is given twice."""
    if not (target and _is_own(change, target)):
        return stays("unread", situation, target, Fault("unsure"))
    if (is_free_text(target.item) and not change.clears) or _is_repeated(message, situation):
        return proposal.stored(change, target)
    return _to_repeat(message, situation, target)


def _is_repeated(message: Message, situation: Situation) -> bool:
    return situation.context.get(REPEAT) == message.text


def _to_repeat(message: Message, situation: Situation, target: Target | None, why: str = "unusual") -> Heard:
    heard = stays("unread", situation, target, Fault(why))
    heard.context[REPEAT] = message.text
    return heard
