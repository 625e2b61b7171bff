"""A message as a free text: anything is one, unless it is talk."""

import re
from functools import lru_cache

from validator.core.states import Fault
from validator.dialogue.hear_words import Message, Subject, content, unquoted
from validator.values.amounts import HEDGE, WRONG_TYPE
from validator.values.forms import is_spoken_verb
from validator.values.phrases import Phrases
from validator.values.talk import talk_of

_FEW_WORDS = 6
_STEM = 5  # letters by which two forms of a word of talk are taken for one


def text_in(message: Message, subject: Subject) -> str | Fault:
    """A free text without its greetings. One that is no answer, or doubts itself, is not read."""
    text, talk = message.text, talk_of(subject.phrases)
    if subject.kind.literal or not message.tokens:
        return text
    if not any(map(str.isalnum, text)) or (subject.kind.options and text.rstrip(".)").isdigit()):
        return Fault("option") if subject.kind.options else WRONG_TYPE
    takes_yes = subject.kind.reader == "any" or subject.asking.covered("asks.whether")
    if talk.made_of(text, () if takes_yes else ("yes",)):
        return WRONG_TYPE
    if _is_unsure(message, subject) or _is_chatter(message, subject):
        return HEDGE
    for pattern in (r"^([^,.!]+)[,.!]+\s+", r"[,.!]\s+([^,.!]+)[.!)]*$"):
        found = re.search(pattern, text)
        if found and talk.made_of(found[1], ()) == {"greeting"}:
            text = text[: found.start()] + text[found.end() :]
    return text


def _is_unsure(message: Message, subject: Subject) -> bool:
    """Whether, outside its quotations, a text holds a doubt, a non-answer, or a few words about the speaker."""
    talk, parts = talk_of(subject.phrases), _clauses(message.text)
    bare = Message(unquoted(message.text), subject.phrases)
    if bare.covered("unsure") or message.at(0, "doubt"):
        return True
    if len(content(bare.text)) <= _FEW_WORDS and bare.covered("personal") and bare.covered("not"):
        return True
    ends = (parts[0], parts[-1]) if len(parts) > 1 else ()
    return any(
        talk.idle(part) in ("later", "refusal", "question") or "doubt" in talk.made_of(part, ("doubt",))
        for part in ends
    )


def _clauses(text: str) -> list[str]:
    return [part for part in re.split(r"[,;!\n()]|\s[-–—]\s|(?<=\?)|\.\s", unquoted(text)) if part.strip()]


@lru_cache(maxsize=16)
def _stems(phrases: Phrases) -> frozenset[str]:
    lists = ("later", "refusal", "question", "back", "aside", "courtesy", "greeting", "chatter", "chatter.mark")
    return frozenset(word[:_STEM] for word in phrases.vocabulary(*lists)[0])


def _is_chatter(message: Message, subject: Subject) -> bool:
    """Whether a text has not one word of substance, and the shape of talk. This catches what no list has whole."""
    said, stems = re.findall(r"[\w«\"“]+", " ".join(message.tokens)), _stems(subject.phrases)
    if (
        len(said) < 2
        or not all(word[:_STEM] in stems for word in said)
        or talk_of(subject.phrases).waives(message.text)
    ):
        return False
    return bool(message.covered("chatter.mark")) or any(map(is_spoken_verb, said))
