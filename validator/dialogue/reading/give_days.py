"""Gives a sentence's days to questions."""

from contextlib import suppress

from validator.dialogue.reading.days import END, START, DayMention, days_in, role_of, settled
from validator.dialogue.reading.message import Meaning
from validator.dialogue.reading.sentence import ASKED_WEIGHT, Sentence
from validator.dialogue.reading.stance import governing, is_denied, is_unsettled
from validator.dialogue.reading.subject import NAMED, PLAINLY_NAMED, Subject
from validator.dialogue.turns import Situation
from validator.values.amounts import HEDGE


def start_of_term(situation: Situation, subject: Subject) -> Subject | None:
    """The question for the day on which the term that this one ends begins."""
    dated = [other for other in situation.within_reach(None) if other.base == "date" and role_of(other) == START]
    earlier = [other for other in dated if other.item.rank < subject.item.rank]
    return earlier[-1] if earlier else None


def give_days(sentence: Sentence) -> None:
    """A day goes to the question that its words name, else to the one asked, else to the open start or end."""
    message, asked = sentence.message, sentence.asked
    questions, is_asked = sentence.questions("date"), asked is not None and asked.base == "date"
    mentions = days_in(message, sentence.taken, sentence.situation.today, is_asked)
    for mention in mentions:
        if mention.lacks_month and not is_asked:
            _give_day_of_month(sentence, mention)
            continue
        said = sentence.words_around(mention.span, [other.span for other in mentions])
        scores = {subject: _score(sentence, subject, mention, said) for subject in questions}
        subject = sentence.best(scores, NAMED) or _by_role(sentence, mention, questions, said)
        if mention.length and (subject is None or (asked and asked.units & {"day", "week", "month"})):
            continue  # "in 5 days" may yet be a number of days
        sentence.taken.update(mention.span.places)
        if subject and not is_denied(message, mention.span):
            _give(sentence, subject, mention)


def _score(sentence: Sentence, subject: Subject, mention: DayMention, said: list[Meaning]) -> float:
    role, score = role_of(subject), sentence.naming(subject, said)
    if mention.role and role and mention.role != role:
        return 0
    if subject is sentence.asked:
        return score + ASKED_WEIGHT
    is_key = subject.item.standing.may_block
    is_named = score >= PLAINLY_NAMED if is_key else sentence.is_named(subject, said)
    return score + is_key if is_named else 0


def _by_role(sentence: Sentence, mention: DayMention, questions: list[Subject], said: list[Meaning]) -> Subject | None:
    """The first open question for a start or an end. Unless it is a key one, it takes only the end of a whole term."""
    is_range = mention.role == END and any(role_of(subject) == START for subject in sentence.found)
    topic = [sentence.asked.vocabulary] if sentence.asked and sentence.asked.kind.options else []
    if mention.role == END and not is_range and any(word & {".pay", ".advance"} for word in (*said, *topic)):
        return None  # the day of a payment ends no term
    fitting = [subject for subject in questions if mention.role and role_of(subject) == mention.role]
    fitting = [subject for subject in fitting if subject.item.left and subject not in sentence.found]
    fitting.sort(key=lambda subject: subject.item.standing.level)
    return next((subject for subject in fitting if subject.item.standing.may_block or is_range), None)


def _give(sentence: Sentence, subject: Subject, mention: DayMention) -> None:
    message, span = sentence.message, mention.span
    vague = governing(message, span.start, "date.vague")
    is_vague = (vague and not message.before(vague.end, "hedge.weak")) or message.at(span.end, "hedge.after")
    is_either = message.at(span.end, "either") or message.before(span.start, "either")
    is_range = message.token(span.start - 1) == "-" and message.token(span.start - 2).isdigit() and not mention.role
    if is_vague or is_either or is_range or is_unsettled(message, span):
        return sentence.refuse(subject, HEDGE)
    start = sentence.day_of(start_of_term(sentence.situation, subject))
    if mention.lacks_month and subject in sentence.found and (earlier := sentence.day_of(subject)):
        with suppress(ValueError):  # «15 мая, ой нет, 22-го» stays in May
            return sentence.give(subject, earlier.replace(day=mention.day.day), span)
        del sentence.found[subject]
        return sentence.refuse(subject, HEDGE)
    day, _ = settled(mention, role_of(subject), start, sentence.situation.today)
    return sentence.give(subject, day, span, mention.role is not None and mention.role == role_of(subject))


def _give_day_of_month(sentence: Sentence, mention: DayMention) -> None:
    """«До 5 числа» answers a question such as «До какого числа платить?»."""
    asked = sentence.asked
    fitting = [subject for subject in sentence.questions("number") if subject.asks("asks.day-of-month")]
    subject = next((subject for subject in fitting if subject is asked or subject.item.left), None)
    if subject and not is_denied(sentence.message, mention.span):
        sentence.give(subject, mention.day.day, mention.span)
