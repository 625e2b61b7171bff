"""The options inside a sentence: by a name of theirs in any form, or in other words."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from validator.core.model import Option
from validator.dialogue.reading.choices import offered
from validator.dialogue.reading.message import Meaning, Message, Span, content, wording
from validator.dialogue.reading.stance import governing
from validator.dialogue.reading.subject import Subject
from validator.values.forms import is_typo, stem
from validator.values.options import option_names
from validator.values.phrases import MARKS, QUOTES, Phrases
from validator.values.readers import TypeReader

_MOST_PARAPHRASED = 100  # options; among more, one is known only by its name
_ROOT = 5  # letters by which two words are taken to be akin
_MARGIN = 0.01  # by which a name that a clause denies loses to an equal one that it affirms
_DENIALS = ("not", "none")


class NamedOption(NamedTuple):
    span: Span
    value: Any


@lru_cache(maxsize=4096)
def _names(reader: TypeReader) -> dict[str, list[tuple[tuple[str, ...], Any]]]:
    """The stems of each option's names with its value, by the first of them."""
    names: dict[str, list[tuple[tuple[str, ...], Any]]] = {}
    for option in reader.type.options + reader.type.instead:
        for name in _spoken_names(option):
            if stems := tuple(_key(word, reader.phrases) for word in content(name)):
                names.setdefault(stems[0], []).append((stems, option.value))
    return names


def _key(word: str, phrases: Phrases) -> str:
    return "+" if word in phrases.of("plus") else stem(word)


def _spoken_names(option: Option) -> list[str]:
    """The names that a person may use for an option. If it has a label, its value is for programs and is left out."""
    names = [*option.label.values(), *option.aliases] if option.label else option_names(option)
    return [name for name in names if isinstance(name, str)]


def named_options(message: Message, subject: Subject, taken: set[int]) -> list[NamedOption]:
    """The options that a message names, from left to right. A name within a longer one does not count."""
    if not (subject.kind.options or subject.kind.instead):
        return []
    places = [at for at, token in enumerate(message.tokens) if token not in MARKS and token not in QUOTES]
    stems, names, picks = [_key(message.tokens[at], message.phrases) for at in places], _names(subject.reader), []
    for first, word in enumerate(stems):
        for name, value in names.get(word, ()):
            span = Span(places[first], places[min(first + len(name), len(places)) - 1] + 1)
            is_one_clause = len(name) > 3 or span.end <= message.clause(span.start).end
            if tuple(stems[first : first + len(name)]) == name and taken.isdisjoint(span.places) and is_one_clause:
                picks.append(NamedOption(span, value))
    on_offer = {repr(option.value) for option in offered(subject.item)} if picks else set()
    return [
        pick
        for pick in picks
        if repr(pick.value) in on_offer and not any(_is_inside(pick.span, other.span) for other in picks)
    ]


def _is_inside(span: Span, other: Span) -> bool:
    return other.start <= span.start and span.end <= other.end and span != other


def is_refused(message: Message, span: Span) -> bool:
    """Whether the words around an option deny it: "not by post", "no deposit", "a deposit is not needed"."""
    if governing(message, span.start, *_DENIALS, "former", "option.except"):
        return True
    if message.at(span.end, "retraction") or span.end >= message.clause(span.start).end:
        return False
    after = span.end + 1
    is_last = after >= len(message) or not message.meanings[after] or bool(message.at(after, "verb", "assent"))
    return bool(
        message.at(span.end, "dissent", "waiver", "objection") or (message.at(span.end, "not", "no") and is_last)
    )


class _Phrasing(NamedTuple):
    """One name of an option, as the meanings of its words."""

    option: int
    words: list[Meaning]
    is_negative: bool


def _phrasings(options: list[Option], phrases: Phrases) -> Iterator[_Phrasing]:
    for number, option in enumerate(options):
        for name in _spoken_names(option):
            text = wording(name, phrases)
            last = text.clauses[-1].places if text.clauses else range(0)
            if words := text.meant():
                yield _Phrasing(number, words, _is_negative(text, last))


def _is_negative(message: Message, places: range | list[int]) -> bool:
    denials = message.covered(*_DENIALS, "no", "dissent", "objection") - message.covered("assent") | message.contrary
    return not denials.isdisjoint(places)


def paraphrased(message: Message, clause: Span, subject: Subject, taken: set[int]) -> Any:
    """The value of the option that a clause fits best in other words, if there is one.

    A word counts for more if fewer options have it. A clause that denies an option's words fits none.
    """
    options = offered(subject.item)
    if len(options) > _MOST_PARAPHRASED:
        return None
    phrasings, places = list(_phrasings(options, subject.phrases)), [at for at in clause.places if at not in taken]
    words = [(message.meanings[at], message.tokens[at]) for at in places if message.meanings[at]]
    said = [meaning | _meant_by_typo(word, options, subject.phrases) for meaning, word in words]
    is_negative = _is_negative(message, places)
    scores: dict[int | None, float] = {}
    for phrasing in phrasings:
        score = _fit(phrasing, said, phrasings, subject, is_negative)
        if phrasing.is_negative == is_negative:
            scores[phrasing.option] = max(scores.get(phrasing.option, 0), score)
        elif is_negative:
            scores[None] = max(scores.get(None, 0), score - _MARGIN)
    best = [number for number, score in scores.items() if score > 0 and score == max(scores.values())]
    return options[best[0]].value if len(best) == 1 and best[0] is not None else None


def paid_in_parts(subject: Subject) -> Any:
    """The value of the option for a partial advance, else for payment in parts, if a question has one."""
    options = offered(subject.item)[:_MOST_PARAPHRASED]
    senses = [(name.option, frozenset().union(*name.words)) for name in _phrasings(options, subject.phrases)]
    fitting = sorted((".advance" not in own, number) for number, own in senses if ".parts" in own)
    return options[fitting[0][1]].value if fitting else None


def _meant_by_typo(word: str, options: list[Option], phrases: Phrases) -> Meaning:
    """The meaning of a word in an option's name that this one mistypes, or starts as."""
    names = [wording(name, phrases) for option in options for name in _spoken_names(option)]
    own = [
        (meant, name.meanings[at]) for name in names for at, meant in enumerate(name.tokens) if word[:2] == meant[:2]
    ]
    if any(stem(word) in meaning for _, meaning in own):
        return frozenset()
    near = (meaning for meant, meaning in own if is_typo(word, meant) or word[:_ROOT] == meant[:_ROOT])
    return next(near, frozenset())


def _fit(
    phrasing: _Phrasing, said: list[Meaning], every: list[_Phrasing], subject: Subject, is_negative: bool
) -> float:
    """How well some words fit a name: each counts by how few options have it, and a whole name counts more."""
    found = [word for word in said if any(word & own for own in phrasing.words)]
    covered = [own for own in phrasing.words if any(word & own for word in said)]
    is_whole, score = len(covered) == len(phrasing.words), 0.0
    alike = [other for other in every if phrasing.is_negative or not other.is_negative]
    for word in dict.fromkeys(found):
        holders = {other.option for other in alike if any(word & own for own in other.words)}
        is_telling = len(holders) == 1 and (word.isdisjoint(subject.vocabulary) or is_negative or is_whole)
        score += 1 if is_telling else 0.3 / len(holders)
    share = len(covered) / len(phrasing.words)
    return score + share / 2 if score >= 1 or (is_whole and is_negative) else 0.0
