"""The candidates of a message: every value that it may hold for a bank's questions."""

import re
from datetime import date
from typing import Any

from validator.core.states import Fault, same
from validator.core.values import to_json
from validator.dialogue.reading.amounts import amounts_in
from validator.dialogue.reading.corrections import correction_in
from validator.dialogue.reading.days import days_in, role_of, settled
from validator.dialogue.reading.give_amounts import give_amounts
from validator.dialogue.reading.give_days import give_days, start_of_term
from validator.dialogue.reading.give_details import give_details, give_labelled
from validator.dialogue.reading.give_options import give_options, give_paraphrases
from validator.dialogue.reading.give_text import give_text, give_use
from validator.dialogue.reading.give_truths import give_truths
from validator.dialogue.reading.layout import in_other_layout, respelt
from validator.dialogue.reading.message import Message, Span
from validator.dialogue.reading.sentence import Candidate, Sentence
from validator.dialogue.reading.subject import is_free_text
from validator.dialogue.reading.texts import corrected, without_greetings
from validator.dialogue.reading.whole import whole_answer
from validator.dialogue.turns import Situation, Target
from validator.values.amounts import HEDGE, WRONG_TYPE
from validator.values.talk import talk_of

Reading = list[Candidate] | Fault
_CLOCK = re.compile(r"(?<![\d.,])\d\d?[.,](?!00)[0-5]\d(?!\d)")  # «4.30» may be four and a half hours


def candidates(message: Message, situation: Situation, target: Target | None) -> Reading:
    """The values that a message may hold, in asking order; or why it holds none."""
    message = situation.subject(target.item).with_units(message) if target else message
    whole = _whole(message, situation, target) if target else WRONG_TYPE
    if isinstance(whole, Candidate):
        with_period = _in_sentence(message, situation, target) if message.spans("total") else []
        if isinstance(with_period, list) and len(with_period) > 1:  # "in total" may answer whether a price is monthly
            return _with_evidence(message, situation, target, with_period)
        return [whole]
    if other := in_other_layout(message):
        found = candidates(other, situation, target)
        if isinstance(found, list):
            return [candidate._replace(is_whole=False) for candidate in found]
    is_bare = not any(map(str.isalpha, message.text)) and len(message.text.split()) < 2
    if (is_bare and whole.why not in ("type", "option", "unit")) or whole.why == "weekday":
        return whole
    found = _in_sentence(message, situation, target)
    if mended := _correction(message, situation, target, found):
        return mended
    if isinstance(found, list):
        return _with_evidence(message, situation, target, found)
    if target and not is_free_text(target.item) and (spelt := respelt(message)):
        again = _in_sentence(spelt, situation, target)
        if isinstance(again, list):
            return again
    if target and is_free_text(target.item) and found.why == "type":
        typed = as_typed(message, situation, target)
        return typed if type(typed) is Fault else [typed]
    return whole if found.why in ("type", "option") or whole.why in ("ambiguous", "no-such-day") else found


def _correction(message: Message, situation: Situation, target: Target | None, found: Reading) -> list[Candidate]:
    """The candidates of a message that corrects another question, if reading it as a sentence has missed that one."""
    if (correction := correction_in(message, situation, target)) is None:
        return []
    named, rest = correction
    if isinstance(found, list) and any(candidate.target == named for candidate in found):
        return []
    mended = candidates(rest, situation, named)
    if isinstance(mended, Fault) or all(candidate.target != named for candidate in mended):
        return []
    shift = len(message) - len(rest)
    spans = [Span(0, shift + own.span.end if own.span.places else len(message)) for own in mended]
    return [Candidate(own.target, own.raw, span) for own, span in zip(mended, spans, strict=True)]


def as_typed(message: Message, situation: Situation, target: Target) -> Any:
    """The message itself as a free text, less its greetings; or the `Fault` that says why it is none."""
    subject, text = situation.subject(target.item), message.text
    if not subject.kind.literal:
        takes_yes = subject.kind.reader == "any" or subject.asks("asks.whether")
        if subject.kind.options and text.rstrip(".)").isdigit():
            return Fault("option")
        if not any(map(str.isalnum, text)) or talk_of(message.phrases).made_of(text, () if takes_yes else ("yes",)):
            return WRONG_TYPE
        text = without_greetings(message)
    value = subject.reader.read(text)
    return value if type(value) is Fault and not value.waives else Candidate(target, text, is_whole=True)


def _whole(message: Message, situation: Situation, target: Target) -> Candidate | Fault:
    """The candidate for a message that is only the answer. It is not `is_whole` if a year or a start is supposed."""
    subject, today = situation.subject(target.item), situation.today
    raw = whole_answer(message, subject, today)
    if type(raw) is Fault:
        typed = as_typed(message, situation, target) if subject.kind.literal and is_free_text(target.item) else raw
        return typed if isinstance(typed, Candidate) else raw
    day = subject.reader.read(raw)
    mentions = days_in(message, set(), today, True) if isinstance(day, date) and raw != message.text else []
    if len(mentions) != 1 or mentions[0].day != day:
        has_clock = _CLOCK.search(message.text) or any(
            message.token(word.end).isdigit() or message.at(word.end, "number.")
            for word in message.spans("clock.opening")
        )
        may_be_clock = has_clock and subject.units & {"hour", "minute"}
        return Candidate(target, raw, Span(0, len(message)), is_whole=not may_be_clock)
    first = start_of_term(situation, subject)
    start = first.item.cells[0] if first else None
    day, is_supposed = settled(mentions[0], role_of(subject), start if isinstance(start, date) else None, today)
    return Candidate(target, to_json(day), Span(0, len(message)), is_whole=not is_supposed)


def _in_sentence(message: Message, situation: Situation, target: Target | None) -> Reading:
    """Run the finders, those with the most distinct forms first. Each takes its places and leaves the rest."""
    sentence = Sentence(corrected(message) if target and is_free_text(target.item) else message, situation, target)
    give_labelled(sentence)
    give_details(sentence)
    give_days(sentence)
    asks_quantity = sentence.asked is not None and sentence.asked.kind.reader in ("number", "integer")
    amounts = amounts_in(sentence.message, sentence.taken, asks_quantity)
    give_options(sentence, amounts)
    give_amounts(sentence, amounts)
    give_paraphrases(sentence)
    give_truths(sentence)
    give_use(sentence)
    give_text(sentence)
    found = sentence.candidates()
    if sentence.fault and sentence.fault.why == "checksum" and len(found) < 2:
        return sentence.fault  # a slip in the number asked for matters more than one other fact
    return found or sentence.fault or (HEDGE if sentence.asked in sentence.found else WRONG_TYPE)


def _with_evidence(message: Message, situation: Situation, target: Target | None, found: list[Candidate]) -> Reading:
    """Set `is_whole` on a text that is the whole message, and on a value with only another's option beside it."""
    own = next((candidate for candidate in found if candidate.target == target), None)
    others = [candidate for candidate in found if candidate is not own]
    if own is None or target is None:
        return found
    if is_free_text(target.item):
        typed = as_typed(message, situation, target)
        is_typed = isinstance(typed, Candidate) and typed.raw.rstrip(".") == str(own.raw).rstrip(".")
        return [typed if is_typed and candidate is own else candidate for candidate in found]
    if len(others) == 1 and others[0].span.places:
        span, reader = others[0].span, situation.subject(others[0].target.item).reader
        name = message.part(span.start, span.end)
        rest = _whole(
            Message(f"{message.part(0, span.start)} {message.part(span.end)}".strip(), message.phrases),
            situation,
            target,
        )
        is_verbatim = reader.options.named(name) is not None or reader.instead.named(name) is not None
        read = situation.subject(target.item).reader.read
        if is_verbatim and isinstance(rest, Candidate) and rest.is_whole and same(read(rest.raw), read(own.raw)):
            return [rest, others[0]._replace(is_whole=True)]
    return found
