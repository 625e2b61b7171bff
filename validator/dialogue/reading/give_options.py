"""Gives the options that a sentence names, or puts in other words, to questions."""

from typing import Any

from validator.dialogue.reading.amounts import Amount
from validator.dialogue.reading.choices import offered
from validator.dialogue.reading.message import Span, content, wording
from validator.dialogue.reading.options import NamedOption, is_refused, named_options, paid_in_parts, paraphrased
from validator.dialogue.reading.parties import kind_of_detail
from validator.dialogue.reading.sentence import Sentence
from validator.dialogue.reading.stance import is_unsettled
from validator.dialogue.reading.subject import PLAINLY_NAMED, Subject
from validator.dialogue.reading.truth import truth_in
from validator.values.amounts import HEDGE
from validator.values.forms import alike, proper_kinds
from validator.values.options import distinct
from validator.values.talk import talk_of

_TELLING = 7  # letters of a name that picks an option of a question that was not asked


def give_options(sentence: Sentence, amounts: list[Amount]) -> None:
    """Give the question asked an option by any of its names; give another one only by a name that is unambiguous."""
    message, asked = sentence.message, sentence.asked
    listed = [subject for subject in (asked, *sentence.others) if subject and subject not in sentence.found]
    for subject in list(listed) if _is_split_payment(sentence, amounts) else ():
        is_due = subject.item.left and subject.item.standing.may_block and ".pay" in subject.vocabulary
        if (subject is asked or (is_due and not sentence.is_text_asked)) and (parts := paid_in_parts(subject)):
            listed.remove(subject)
            sentence.give(subject, parts, Span(0, 0))
    picks = {subject: named_options(message, subject, sentence.taken) for subject in listed}
    for subject, own in picks.items():
        meant = [pick for pick in own if subject is asked or _is_for(sentence, subject, pick, picks, amounts)]
        kept = [pick for pick in meant if not is_refused(message, pick.span) and not _is_aside(sentence, pick, meant)]
        is_either = any(message.at(pick.span.end, "either") for pick in kept[:-1])
        if (
            is_either
            or any(_has_rival(sentence, subject, pick) for pick in kept)
            or any(is_unsettled(message, pick.span) for pick in kept)
        ):
            sentence.refuse(subject, HEDGE)
        elif kept and subject.kind.many:
            sentence.give(subject, distinct([pick.value for pick in kept]), Span(kept[0].span.start, kept[-1].span.end))
        else:
            for pick in kept:  # of two, the later clause has the last word
                value = _meant(sentence, subject, pick, amounts)
                weight = message.clause(pick.span.start).start + len(pick.span.places) / len(message)
                if value is not None:
                    sentence.give(subject, value, pick.span, weight)


def _is_split_payment(sentence: Sentence, amounts: list[Amount]) -> bool:
    """Whether it reads like "30 % in advance, the rest on completion", which names two options and means a third."""
    message = sentence.message
    senses = frozenset().union(*message.meanings)
    has_share = ".parts" in senses or any(amount.measure == "percent" and amount.value < 100 for amount in amounts)
    is_plain = (
        not message.spans("not", "none", "retraction", "condition", "doubt") and sentence.asked not in sentence.found
    )
    return ".advance" in senses and has_share and is_plain


def _meant(sentence: Sentence, subject: Subject, pick: NamedOption, amounts: list[Amount]) -> Any:
    """The value that a named option stands for, once its clause is read: "50 % in advance" is a partial advance."""
    if _is_partial(sentence, pick, amounts):
        return paid_in_parts(subject)
    if subject is not sentence.asked or len(pick.span.places) > 1 or sentence.message.spans("retraction", "not"):
        return pick.value
    other = paraphrased(sentence.message, sentence.message.clause(pick.span.start), subject, set())
    return pick.value if other is None else other


def _has_rival(sentence: Sentence, subject: Subject, pick: NamedOption) -> bool:
    """Whether the rest of a clause puts another option in other words: «часть налом, часть картой»."""
    message = sentence.message
    if subject is not sentence.asked or subject.kind.many or len(pick.span.places) > 1 or paid_in_parts(subject):
        return False
    if message.spans("retraction", "retraction.weak", "not", "former"):
        return False
    return paraphrased(message, Span(0, len(message)), subject, set(pick.span.places)) not in (None, pick.value)


def _is_aside(sentence: Sentence, pick: NamedOption, picks: list[NamedOption]) -> bool:
    """Whether a name that is only a yes or a no is a word of the sentence, and not its answer."""
    message, span = sentence.message, pick.span
    if talk_of(message.phrases).truth(message.part(span.start, span.end)) is None:
        return False
    return len(picks) > 1 or span.start > 0 or message.clause(0).end > span.end + 1


def _is_partial(sentence: Sentence, pick: NamedOption, amounts: list[Amount]) -> bool:
    """Whether a share stands beside an advance: "50 % in advance" is no "full advance"."""
    message, clause = sentence.message, sentence.message.clause(pick.span.start)
    near = [
        amount
        for amount in amounts
        if -1 <= amount.span.start - pick.span.end <= 2 or amount.span.end == pick.span.start
    ]
    has_share = any(amount.measure == "percent" and amount.value < 100 for amount in near)
    has_half = not message.covered("share.50").isdisjoint(clause.places)
    return (has_share or has_half) and any(".advance" in word for word in message.meant(pick.span.places))


def _is_for(
    sentence: Sentence,
    subject: Subject,
    pick: NamedOption,
    picks: dict[Subject, list[NamedOption]],
    amounts: list[Amount],
) -> bool:
    """Whether a name is meant for a question that was not asked."""
    message, span, item = sentence.message, pick.span, subject.item
    text, talk = message.part(span.start, span.end), talk_of(message.phrases)
    if kind_of_detail(subject) == "status" or talk.made_of(text, ("yes", "no")):
        return False
    if message.at(span.start, "total"):
        return item.status == "answered" or item.standing.must_block
    before = [amount for amount in amounts if amount.span.start < span.start <= amount.span.end + 1]
    if message.at(span.start, "every.") or (message.at(span.start, "per") and message.before(span.end, "unit.")):
        return any(amount.is_sum or (not amount.measure and amount.rate == span.start) for amount in before)
    if before and before[0].rate >= span.start and (item.question.group or _is_next(sentence, subject)):
        return True  # the unit of a quantity
    others = [(other, rival.span) for other, own in picks.items() if other is not subject for rival in own]
    rivals = [other for other, rival in others if rival.start <= span.start and span.end <= rival.end]
    if any(rival != span for other, rival in others if rival.start <= span.start and span.end <= rival.end):
        return False  # it is part of another's longer name
    around = sentence.words_around(span, [rival for _, rival in others if rival != span], after=False)
    score = sentence.naming(subject, around)
    if score >= PLAINLY_NAMED and all(sentence.naming(other, around) < score for other in rivals):
        return True
    own = [word for word in message.meant(span.places) if word.isdisjoint(sentence.parties.roles)]
    is_telling = len(text) >= _TELLING or any(sentence.naming(subject, [word]) >= PLAINLY_NAMED for word in own)
    is_due = item.status == "open" or len(span.places) > 1
    return is_telling and is_due and bool(own) and not (rivals or subject.kind.many or talk.waives(text))


def _is_next(sentence: Sentence, subject: Subject) -> bool:
    """Whether a question follows the number that is asked for, as its unit would."""
    asked = sentence.asked
    if asked is None or asked.kind.reader not in ("number", "integer"):
        return False
    return subject is next((other for other in sentence.others if other.item.rank > asked.item.rank), None)


def give_paraphrases(sentence: Sentence) -> None:
    """Give options that are put in other words: to the question asked, or to one whose label is in the same clause."""
    message, asked = sentence.message, sentence.asked
    if asked and (asked.kind.options or asked.kind.instead) and not sentence.fault:
        is_lost_in_facts = kind_of_detail(asked) == "status" and sentence.found
        if asked.kind.many or not (asked in sentence.found or is_lost_in_facts):
            _give_paraphrase(sentence, asked, message.parts if asked.kind.many else message.clauses)
        if asked not in sentence.found and not sentence.fault and not is_lost_in_facts:
            _give_by_truth(sentence, asked)
    for subject in sentence.others if not sentence.is_text_asked else ():
        if subject.kind.options and subject not in sentence.found and kind_of_detail(subject) != "status":
            about = [clause for clause in message.clauses if sentence.is_about(subject, clause)]
            _give_paraphrase(sentence, subject, about)


def _give_paraphrase(sentence: Sentence, subject: Subject, clauses: list[Span]) -> None:
    message, named = sentence.message, sentence.found.get(subject)
    taken = set() if subject is sentence.asked and subject.base == "option" else sentence.taken
    values = [(clause, paraphrased(message, clause, subject, taken)) for clause in clauses]
    values = [(clause, _by_town(sentence, subject, clause) if value is None else value) for clause, value in values]
    fits = [(clause, value) for clause, value in values if value is not None]
    is_permitted = message.spans("reservation")  # "yes, but only if we agree" sets no condition: it is an option
    is_open = not is_permitted and any(is_unsettled(message, part) for part, _ in fits)
    if fits and (message.spans("either") or is_open):
        sentence.refuse(subject, HEDGE)
    elif fits and subject.kind.many:
        every = distinct([*(named.raw if named else ()), *(value for _, value in fits)])
        sentence.give(subject, every, named.span if named else Span(0, 0), 1)
    elif fits:
        sentence.give(subject, fits[-1][1], Span(fits[-1][0].start, fits[-1][0].start))


def _by_town(sentence: Sentence, subject: Subject, clause: Span) -> Any:
    """The option "at the customer's address", if a clause names a town that only the customer's address has."""
    message, phrases = sentence.message, subject.phrases
    places = [at for at in clause.places if "Geox" in proper_kinds(message.tokens[at])]
    towns = [message.tokens[at] for at in places if not is_refused(message, Span(at, at + 1))]
    roles = [
        party.role
        for party in (sentence.parties.all if towns else ())
        if any(alike(town, word) for word in content(str(party.holds("address"))) for town in towns)
    ]
    for option in offered(subject.item) if len(roles) == 1 else ():
        labels = [wording(text, phrases) for text in (option.label or {}).values()]
        if any(label.spans("detail.address") and any(word & roles[0] for word in label.meant()) for label in labels):
            return option.value
    return None


def _give_by_truth(sentence: Sentence, subject: Subject) -> None:
    """A yes or a no in any words picks the one option whose name starts with it."""
    truth = truth_in(sentence.message, subject)
    labels = [(option, text) for option in offered(subject.item) for text in (option.label or {}).values()]
    fitting = distinct(
        [option.value for option, text in labels if wording(text, subject.phrases).at(0, "yes" if truth else "no")]
    )
    if truth is not None and len(fitting) == 1:
        sentence.give(subject, fitting[0], Span(0, 0))
