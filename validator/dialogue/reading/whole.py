"""A message that is nothing but the answer. No word is dropped that could change the meaning."""

from datetime import date
from typing import Any

from validator.core.states import Blank, Fault, Instead, same
from validator.core.values import to_json
from validator.dialogue.reading.choices import OptionChooser
from validator.dialogue.reading.message import Message, content
from validator.dialogue.reading.subject import Subject, is_free_text
from validator.load.contexts import typed_value
from validator.load.text.problems import Refused
from validator.values.amounts import HEDGE, WRONG_TYPE
from validator.values.dates import date_words, read_date
from validator.values.talk import talk_of

_VAGUE_FAULTS = ("type", "option")


def whole_answer(message: Message, subject: Subject, today: date) -> Any:
    """What to store if the whole message is a typed value, an option or a waiver; else the `Fault` that says why not.

    It is the text as typed if that reads the same by itself, and otherwise the value as read.
    """
    reader = subject.reader
    raw = _raw(message, subject, today)
    value = raw if type(raw) is Fault else reader.read(raw)
    if type(value) is Blank:
        return WRONG_TYPE
    if type(value) is Fault:
        return _waiver(message, subject) or value
    typed = reader.read(message.text)
    if type(typed) is type(value) and same(typed, value):
        return message.text
    return to_json(value.value if isinstance(value, Instead) else value)


def _raw(message: Message, subject: Subject, today: date) -> Any:
    kind = subject.kind
    if (data := _as_json(message.text)) is not message.text:
        return data
    if (kind.options or kind.instead) and (chosen := OptionChooser(subject).chosen(message)) is not None:
        return chosen
    if is_free_text(subject.item):
        return Fault("option") if kind.options else WRONG_TYPE
    if kind.reader == "boolean":
        truth = _truth(message, subject)
        return _most_telling([], message) if truth is None else truth
    faults, cores = [], list(subject.cores(message))
    for core in reversed(cores) if kind.reader == "full_name" else cores:
        day = read_date(core, date_words(subject.phrases), today) if kind.reader == "date" else None
        raw = day if isinstance(day, date) else core
        is_no_day = type(day) is Fault and day.why in ("ambiguous", "no-such-day", "weekday")
        value = day if is_no_day else subject.reader.read(raw)
        if type(value) is Fault:
            faults.append(value)
        elif type(value) is not Blank:
            return raw
    return _most_telling(faults, message)


def _as_json(text: str) -> Any:
    try:
        return typed_value(text)
    except Refused:
        return text


def _most_telling(faults: list[Fault], message: Message) -> Fault:
    telling = [fault for fault in faults if fault.why not in _VAGUE_FAULTS]
    if telling:
        return min(telling, key=lambda fault: fault.why == "hedge")
    return HEDGE if message.covered("doubt") else faults[0] if faults else WRONG_TYPE


def _truth(message: Message, subject: Subject) -> bool | None:
    """A yes or a no that may repeat the question's verb, or be that verb alone: will there be? There will not."""
    tokens, asking, talk = message.tokens, subject.asking, talk_of(subject.phrases)
    if "?" in tokens or asking.covered("not"):
        return talk.truth(message.text)
    own, verbs = subject.own(message), message.covered("verb")
    predicates = [asking.tokens[at - 1] for at in asking.covered("asks.whether") if at] or asking.tokens[:1]
    echoes = {at for at, word in enumerate(tokens) if word in own and word[:4] in [verb[:4] for verb in predicates]}
    denials = {at - 1 for at in verbs | echoes if at - 1 in message.covered("not")}
    rest = " ".join(word for at, word in enumerate(tokens) if at not in verbs | denials)
    passed = own | {tokens[at] for at in message.covered("filler", "link")}
    if any(following in passed for at in message.covered("not") - denials for following in tokens[at + 1 : at + 2]):
        return None
    said = talk.truth(rest, passed)
    if not verbs and not echoes:
        return said
    if said is None:
        is_bare = all(word in passed for word in content(rest)) or talk.made_of(rest, (), passed)
        return not denials if is_bare and (echoes or asking.covered("verb")) else None
    return said if said != bool(denials) else None


def _waiver(message: Message, subject: Subject) -> str | None:
    """A waiver in a form that reads as one by itself, if the question may be waived."""
    item, talk = subject.item, talk_of(subject.phrases)
    if item.standing.may_block or subject.kind.literal or is_free_text(item):
        return None
    if talk.waives(message.text):
        return message.text
    own = subject.own(message)
    without = any(
        message.tokens[at + 1 : at + 2] and message.tokens[at + 1] in own for at in message.covered("without")
    )
    passed = own | frozenset(subject.phrases.of("without")) | {message.tokens[at] for at in message.covered("filler")}
    is_waiver = talk.waives(message.text, passed) or (without and all(word in passed for word in content(message.text)))
    return next(iter(subject.phrases.of("waiver")), None) if is_waiver and "?" not in message.tokens else None
