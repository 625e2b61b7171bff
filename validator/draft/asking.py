"""The end of a chat: the answers and word forms that the documents lack are asked for before they are called ready."""

from collections.abc import Callable, Mapping
from typing import Any

from validator.core.scope import Item
from validator.dialogue.heard import Heard, moved_on
from validator.dialogue.reading.message import Message
from validator.dialogue.reply import Reply, WordFormTurn, reply_to
from validator.dialogue.responses import stance_in
from validator.dialogue.shown import option_lines
from validator.dialogue.turns import BACK, NEEDED, Situation, first_gap
from validator.draft.drafter import Drafter
from validator.draft.needs import GENDER, Need, with_form
from validator.load.text.messages import Messages
from validator.values.talk import talk_of


def with_forms(drafter: Drafter, situation: Situation, text: str, hear: Callable[[Situation], Reply]) -> Reply:
    """Take a message as the form that the last reply asked for, or else let `hear` take it. Then ask for the next.

    A sex is stored at once. A form is a free text, so it is stored only after a yes.
    """
    say, asked = Messages(situation.report.locale), situation.context.get(NEEDED)
    asked = asked if isinstance(asked, Mapping) else {}
    if NEEDED in situation.context:
        situation = situation.after({key: value for key, value in situation.context.items() if key != NEEDED})
    needs = drafter.shortfall(situation.report).needs if asked else []
    need = next((need for need in needs if need.id == asked.get("id")), None)
    offered = need.read(asked.get("offered"), say) if need else None
    if need and (settled := _settled(need, offered, Message(text.strip(), situation.phrases), situation, say)):
        heard, understood, offered = settled
        reply = reply_to(moved_on("unread", heard.context), situation)
        reply = reply.with_aside(heard._replace(context=reply.context), WordFormTurn(understood))
    else:
        reply = hear(situation)
        if need and text.strip() and reply.heard.kind in ("unread", "later", "refusal", "question"):
            reply = reply.with_aside(reply.heard, WordFormTurn(say("forms.still-needed")))
    if not is_ending(reply):
        return reply
    blanks, needs, stops = drafter.shortfall(reply.report)
    if blanks:
        return asking_again(reply, blanks, say)
    if not needs:
        return reply.with_aside(reply.heard, WordFormTurn(reply.understood, say("forms.stopped"))) if stops else reply
    if need is None or needs[0].id != need.id:
        offered = needs[0].suggestion if needs[0].secret is None else None
    reply.context[NEEDED] = {"id": needs[0].id, "offered": offered}
    question = _question(needs[0], offered, reply.heard.kind == "proposal", say)
    understood = reply.aside.understood if reply.aside else reply.understood
    return reply.with_aside(reply.heard, WordFormTurn(understood, question, [need.to_json(say) for need in needs]))


def is_ending(reply: Reply) -> bool:
    """Whether a reply asks nothing, and waits for no yes."""
    return not (reply.turn or reply.report.meta_question) and (reply.heard.kind != "proposal" or bool(reply.aside))


def asking_again(reply: Reply, blanks: list[Item], say: Messages) -> Reply:
    """Ask the first of the questions that a template prints, though the bank can do without them."""
    turn = reply.turn = first_gap(blanks[0])
    reply.context[BACK] = turn.name
    title = reply.report.words.parameter(turn.item, turn.path)
    lines = [say("forms.blank"), title, *option_lines(reply.report, turn.item)]
    aside = WordFormTurn(reply.understood, "\n".join(lines), blanks=[item.id for item in blanks])
    return reply.with_aside(reply.heard, aside)


def _settled(
    need: Need, offered: str | None, message: Message, situation: Situation, say: Messages
) -> tuple[Heard, str, str | None] | None:
    """What a message about a need was, what to say of it, and the form that then waits for a yes."""
    context = dict(situation.context)
    response = stance_in(message) if message.text and need.form != GENDER else None
    amended = response.amendment.text if response and response.amendment else message.text
    typed = need.read(_unquoted(amended), say)
    agreed = offered if response and response.agrees and not response.without and not response.amendment else None
    if value := typed if need.form == GENDER else agreed:
        heard = Heard("answer", with_form(context, need, value), need.question, choice="accept" if agreed else None)
        return heard, say("reply.accept"), None
    if response and not (response.agrees or response.amendment):
        return Heard("back", context, need.question, choice="decline"), say("reply.decline"), None
    if typed is None or talk_of(message.phrases).idle(message.text):
        return None
    shown = typed if need.secret is None else say("report.hidden")
    line: dict[str, Any] = {"number": 1, "question": need.id, "label": need.form, "text": shown}
    hidden = frozenset() if need.secret is None else frozenset([need.id])
    return Heard("proposal", context, need.question, proposed={need.id: typed}, hidden=hidden, lines=(line,)), "", typed


def _unquoted(text: str) -> str:
    """The question quotes its text, so an answer may too."""
    inside = text[1:-1]
    return inside if text[:1] + text[-1:] in ("«»", '""', "“”") and not set(inside) & set('«»"“”') else text


def _question(need: Need, offered: str | None, is_proposal: bool, say: Messages) -> str:
    if need.form == GENDER:
        options = enumerate(need.to_json(say)["options"], 1)
        return "\n".join([need.prompt(say), *(f"{number}. {option['label']}" for number, option in options)])
    if offered is None:
        return need.prompt(say)
    offer = say("forms.offer", text=offered) if need.secret is None else say("forms.offer-hidden")
    return offer if is_proposal else f"{need.prompt(say)}\n{offer}"
