"""The parts of a message that may state a term, and that no candidate accounts for. The reply owns up to them."""

import re
from collections.abc import Iterator
from itertools import groupby

from validator.dialogue.reading.choices import offered
from validator.dialogue.reading.details import details_in
from validator.dialogue.reading.layout import in_other_layout
from validator.dialogue.reading.message import Meaning, Message, Span, wording
from validator.dialogue.reading.named_rows import CORRECTING
from validator.dialogue.reading.parties import kind_of_detail
from validator.dialogue.reading.sentence import Candidate
from validator.dialogue.reading.stance import is_denied
from validator.dialogue.reading.subject import Subject
from validator.dialogue.reading.texts import is_talk, trimmed
from validator.dialogue.turns import Situation, Target
from validator.values.forms import proper_kinds

_SUBSTANTIAL = 3  # words of a clause that has no figure and names no question
_MOST, _LONGEST = 3, 100  # parts that are quoted, and characters of each
_MOST_OPTIONS = 100
_IDLE: tuple[str, ...] = (
    "courtesy",
    "filler",
    "aside",
    "yes",
    "no",
    "assent",
    "text.lead",
    "text.tail",
    "text.own",
    *CORRECTING,
)
_IDLE += ("retraction.weak", "former", "total", "term.opening", "when.", "lead")
_PRIVATE = re.compile(r"(?:\d\W{0,2}){6}|@")  # may be part of a passport, a phone or an account


def left_out(message: Message, situation: Situation, target: Target | None, found: list[Candidate]) -> tuple[str, ...]:
    """Each such part as it was typed, or an empty text for one that may be sensitive."""
    if any(candidate.is_whole for candidate in found) or in_other_layout(message):
        return ()
    sensitive = [situation.subject(item) for item in situation.report.assessment.items if item.question.sensitive]
    heard = [candidate.target.item for candidate in found] + ([target.item] if target else [])
    may_quote = all(kind_of_detail(subject) and subject.item not in heard for subject in sensitive)
    may_quote = may_quote and not message.spans("code.passport", "code.snils", "passport.word")
    texts = [message.part(span.start, span.end) for span in _unaccounted(message, situation, target, found)]
    safe = [text if may_quote and len(text) <= _LONGEST and not _PRIVATE.search(text) else "" for text in texts]
    return tuple(dict.fromkeys(" ".join(text.split()) for text in safe))[:_MOST]


def _unaccounted(
    message: Message, situation: Situation, target: Target | None, found: list[Candidate]
) -> Iterator[Span]:
    """Each run of words that has a figure, names another question, or says more than mere talk does."""
    given = {situation.subject(candidate.target.item): candidate for candidate in found}
    others = [subject for subject in situation.within_reach(target) if subject not in given]
    terms = [subject for subject in others if subject.item.status != "inapplicable" and not kind_of_detail(subject)]
    known = frozenset().union(*map(_words_of, given))
    rows = {subject.item.scope for subject in given if subject.item.scope.outer}
    names = [item.cells[0] for item in situation.given if item.scope in rows and isinstance(item.cells[0], str)]
    known = known.union(*(word for name in names for word in wording(name, message.phrases).meant()))
    unplaced = frozenset().union(*(_words_of(subject) for subject in given if not given[subject].span.places))
    is_card = sum(bool(kind_of_detail(subject)) for subject in given) > 2
    spans = [candidate.span for candidate in found] + [detail.span for detail in details_in(message, None) * is_card]
    taken = {at for span in spans for at in span.places} | message.covered("greeting", "and")
    taken |= set(range(max((mark.end for mark in message.spans("retraction")), default=0)))
    is_placed = all(candidate.span.places for candidate in found) and not is_card
    for part in message.parts:
        for is_taken, run in groupby(part.places, taken.__contains__):
            places = list(run)
            span = trimmed(message, Span(places[0], places[-1] + 1))
            said = message.meant(span.places)
            foreign = [word for word in said if word.isdisjoint(known)]
            if is_taken or any(word & unplaced for word in said):
                continue
            figures = [Span(at, at + 1) for at in span.places if message.tokens[at].isdigit()]
            has_figure = bool(figures) and not any(is_denied(message, figure) for figure in figures)
            is_apart = len(said) == len(message.meant(part.places)) and len(message.parts) > 1
            is_clause = is_apart and len(foreign) >= _SUBSTANTIAL and not is_talk(message, span.places)
            is_clause = is_clause and not any(subject.base == "boolean" for subject in given)  # it is the reason why
            is_stated = (has_figure and (is_apart or any(span.places for span in spans))) or is_clause
            is_stated = is_stated or (is_placed and any(_is_content(message, at, known) for at in span.places))
            if any(subject.is_headed_by(foreign) for subject in terms) or (is_stated and not is_card):
                yield span


def _is_content(message: Message, at: int, known: Meaning) -> bool:
    """Whether a word says something that the questions answered do not. A verb only leads up to the value."""
    meaning = message.meanings[at]
    is_idle = at in message.covered(*_IDLE) or proper_kinds(message.tokens[at]) & {"VERB", "INFN"}
    return bool(meaning) and meaning.isdisjoint(known) and not is_idle


def _words_of(subject: Subject) -> Meaning:
    """All that a question and the names of its options mean."""
    labels = [text for option in offered(subject.item)[:_MOST_OPTIONS] for text in (option.label or {}).values()]
    return subject.vocabulary.union(*(word for text in labels for word in wording(text, subject.phrases).meant()))
