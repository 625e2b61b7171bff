"""Gives a sentence's yeses and noes to questions."""

from validator.dialogue.reading.message import Message, Span
from validator.dialogue.reading.sentence import Sentence
from validator.dialogue.reading.stance import is_unsettled
from validator.dialogue.reading.subject import Subject
from validator.dialogue.reading.truth import implied_by, truth_in

_NOWHERE = Span(0, 0)


def give_truths(sentence: Sentence) -> None:
    """Give a yes or a no to the question asked, or to one whose label is in the same clause.

    A date for a question that applies only after a yes, such as the last day of a fixed term, is that yes too.
    """
    message = sentence.message
    dated = [subject for subject in sentence.found if subject.base == "date"]
    for subject in sentence.questions("boolean"):
        if subject in sentence.found:
            continue
        is_implied = subject.item.left and any(_applies_if(other, subject) for other in dated)
        if is_implied and not (subject is sentence.asked and message.spans("no")):
            truth: bool | None = True
        elif subject is sentence.asked:
            is_correction = any(other.item.status == "answered" for other in sentence.found)
            own = _without_others(sentence, subject)
            truth = None if is_correction and not own.spans("yes", "no") else truth_in(own, subject)
        else:
            clauses = [] if sentence.is_text_asked or "?" in message.tokens else message.clauses
            about = [part for part in clauses if sentence.is_about(subject, part) and not is_unsettled(message, part)]
            truth = implied_by(message, about[-1], subject) if about else None
        if truth is not None:
            sentence.give(subject, truth, _NOWHERE)


def _without_others(sentence: Sentence, asked: Subject) -> Message:
    """The message less what it says of other questions: the «не» of «гостей не 50, а 55» is no answer."""
    message, dropped = sentence.message, set[int]()
    values = {at for found in sentence.found.values() for at in found.span.places}
    for part in message.parts:
        said = message.meant(part.places)
        foreign = [word for word in said if word.isdisjoint(asked.vocabulary)]
        is_answer = message.at(part.start, "yes", "no") and not message.at(part.start, "not")
        is_named = any(other.is_headed_by(foreign) for other in sentence.others)
        if foreign == said and not is_answer and (is_named or not values.isdisjoint(part.places)):
            dropped.update(part.places)
    dropped |= {at for at in message.covered("not") if values and message.token(at + 1).isdigit()}
    kept = [message.gap(at) + message.part(at, at + 1) for at in range(len(message)) if at not in dropped]
    return Message("".join(kept).strip(), message.phrases) if dropped else message


def _applies_if(subject: Subject, other: Subject) -> bool:
    """Whether a question's whole condition is a yes to another."""
    when = subject.item.question.when
    return when is not None and when.node.op == "var" and when.node.value == other.item.question.id
