"""Gives a sentence's numbers to questions."""

from fractions import Fraction

from validator.core.states import Fault
from validator.dialogue.reading.amounts import (
    Amount,
    has_fitting_rate,
    is_other_time,
    is_price_of_each,
    measure_of,
    measured_like,
    value_for,
)
from validator.dialogue.reading.days import END, role_of, settled, term
from validator.dialogue.reading.give_days import start_of_term
from validator.dialogue.reading.message import Meaning, Span
from validator.dialogue.reading.options import named_options
from validator.dialogue.reading.sentence import ASKED_WEIGHT, Sentence
from validator.dialogue.reading.stance import governing, is_denied, is_hedged, is_relative, is_retracted
from validator.dialogue.reading.subject import NAMED, PLAINLY_NAMED, Subject
from validator.values.amounts import HEDGE, WRONG_TYPE
from validator.values.talk import talk_of

_FOLLOWS = 1.5  # what it counts for that the message also has the option on which a question depends
_YEAR_DIGITS = 4


def give_amounts(sentence: Sentence, amounts: list[Amount]) -> None:
    """A number goes to the question that its measure fits and its words name; a length may end a term."""
    message, asked = sentence.message, sentence.asked
    amounts = [amount for amount in amounts if amount.span.start not in sentence.taken]
    for amount in _added_up(sentence, amounts):
        amount = _in_earlier_measure(sentence, amount, amounts)
        if is_denied(message, amount.span):
            continue
        stops = [other.span for other in amounts]
        said = sentence.words_around(amount.span, stops)
        if not said and len(amounts) == 2 and is_denied(message, stops[0]):
            said = sentence.words_around(stops[0], stops)
        if measure_of(amount, message) or (amount.is_sum and asked and asked.kind.reader == "money"):
            said = [word for word in said if ".people" not in word]  # «500 с человека» is no number of guests
        rivals = _named_before(sentence, amount, said)
        scores = {subject: _score(sentence, subject, amount, said, rivals) for subject in sentence.questions("number")}
        for holder in _holders_of_denied(sentence, amount, amounts):
            scores[holder] += ASKED_WEIGHT + PLAINLY_NAMED
        subject = sentence.best(scores, NAMED) or (None if rivals else _by_measure(sentence, amount, amounts))
        if _is_change(sentence, subject, amount):
            sentence.fault = sentence.fault or (None if sentence.is_text_asked else Fault("relative"))
            continue
        is_named = subject is not None and (subject is asked or scores[subject] >= PLAINLY_NAMED)
        if not is_named and _give_term(sentence, amount):
            continue
        if subject and _is_operand(sentence, subject, amount, amounts):
            sentence.refuse(subject, HEDGE)
        elif subject:
            _give(sentence, subject, amount, scores[subject])
        elif asked and asked.base == "number" and not amount.is_implied:
            fault = value_for(amount, message, asked)
            sentence.refuse(asked, fault if type(fault) is Fault else None)
    _give_unnumbered(sentence)


def _in_earlier_measure(sentence: Sentence, amount: Amount, amounts: list[Amount]) -> Amount:
    """In "100 thousand, no wait, 110" and "not 100 thousand but 110" the second number counts thousands too."""
    message = sentence.message
    for other in amounts if not _noun_after(sentence, amount) else ():
        is_replaced = is_retracted(message, other.span, amount.span) or (
            len(amounts) == 2 and is_denied(message, other.span)
        )
        if is_replaced and (measured := measured_like(amount, other, message)) is not amount:
            return measured
    return amount


def _named_before(sentence: Sentence, amount: Amount, said: list[Meaning]) -> list[Subject]:
    """The other questions, even those that do not apply, whose short name the words before a number start."""
    message, asked = sentence.message, sentence.asked
    if asked is None or asked.base != "number" or sentence.naming(asked, said) >= NAMED:
        return []
    before = [word for word in said if word in message.meant(range(amount.span.start))]
    return [
        subject
        for subject in sentence.situation.within_reach(sentence.target)
        if subject.is_headed_by(before) and sentence.naming(subject, before) >= PLAINLY_NAMED
        if subject.base == "number" or (subject.base == "string" and all(word & subject.vocabulary for word in said))
    ]


def _is_change(sentence: Sentence, subject: Subject | None, amount: Amount) -> bool:
    """Whether a number changes an answer and is none itself. A question may ask for just that: "by how much?"."""
    if subject and any(map(subject.asks, ("shift", "comparative", "asks.change"))):
        return False
    has_answer = subject.item.status == "answered" if subject else sentence.asked is None
    return is_relative(sentence.message, amount.span, has_answer)


def _is_operand(sentence: Sentence, subject: Subject, amount: Amount, amounts: list[Amount]) -> bool:
    """Whether a quantity is only one term of a sum or a product: «20 + 22 метра», «2 мешка по 50 кг»."""
    message = sentence.message
    for other in amounts if subject.kind.unit else ():
        first, last = sorted((amount.span, other.span))
        sign = message.before(last.start, "arithmetic")
        if sign and 0 <= sign.start - first.end <= 1 and not other.is_sum:
            return not other.measure or type(value_for(other, message, subject)) is not Fault
    return False


def _holders_of_denied(sentence: Sentence, amount: Amount, amounts: list[Amount]) -> list[Subject]:
    """The questions that "not 500 but 600" may correct: those whose answer is 500, and may be 600."""
    message = sentence.message
    denied = [measured_like(other, amount, message) for other in amounts if is_denied(message, other.span)]
    return [
        subject
        for subject in (sentence.questions("number") if len(denied) == len(amounts) - 1 else ())
        if subject.item.status == "answered" and type(value_for(amount, message, subject)) is not Fault
        if any(subject.item.cells[0] in (old.value, value_for(old, message, subject)) for old in denied)
    ]


def _give(sentence: Sentence, subject: Subject, amount: Amount, score: float) -> None:
    message, span = sentence.message, amount.span
    if is_hedged(message, span, subject.asking):
        return sentence.refuse(subject, HEDGE)
    if (subject.kind.reader == "money" or subject.kind.unit) and (per := measure_of(amount, message)):
        span = Span(min(span.start, per.start), max(span.end, per.end))
        if not _is_priced_by(sentence, subject, per):
            sentence.taken.update(span.places)
            return sentence.refuse(subject, Fault("unit"))
    if not has_fitting_rate(amount, message, subject) and amount.rate not in sentence.taken:
        return sentence.refuse(subject, Fault("unit"))
    if subject is sentence.asked and is_price_of_each(amount, message, subject):
        return sentence.refuse(subject, Fault("unit"))
    if is_other_time(amount, message, subject):
        return sentence.refuse(subject, WRONG_TYPE)
    if _noun_after(sentence, amount) and subject.item.question.group:
        span = Span(span.start, span.end + 1)
    weight = score + bool(amount.measure or amount.is_sum) - 2 * amount.is_implied
    if (earlier := sentence.found.get(subject)) and subject.kind.unit and not amount.is_implied:
        units = [message.before(end, "unit.") for end in (earlier.span.end, span.end)]
        if len({unit.ids for unit in units if unit}) > 1:
            weight = earlier.weight  # neither is the likelier in «труба 32 мм, 50 метров»
    return sentence.give(subject, value_for(amount, message, subject), span, weight)


def _is_priced_by(sentence: Sentence, subject: Subject, per: Span) -> bool:
    """Whether a sum "per kg" answers a question: its text says so, or it asks for a unit's price and the unit is kg."""
    message = sentence.message
    for unit in sentence.questions("option") if subject.asks("asks.each") else ():
        held = sentence.found[unit].raw if unit in sentence.found else unit.item.cells[0]
        picks = named_options(message.cut(per.start, per.end), unit, set())
        if unit.item.scope is subject.item.scope and type(held) is str and any(pick.value != held for pick in picks):
            return False
    is_named = subject.names(message.tokens[per.end - 1]) or bool(message.meanings[per.end - 1] & subject.vocabulary)
    return subject.asks("asks.each") or (is_named and (subject.is_rate or not subject.asks("total")))


def _noun_after(sentence: Sentence, amount: Amount) -> Meaning:
    """What a number with no measure counts, as in "20 sacks"."""
    message, end = sentence.message, amount.span.end
    return message.meanings[end] if not amount.measure and end < len(message) else frozenset()


def _added_up(sentence: Sentence, amounts: list[Amount]) -> list[Amount]:
    """The amounts, with "4 children and 2 adults" added up into one if a bare count is asked for."""
    message, asked = sentence.message, sentence.asked
    if not (asked and asked.kind.reader == "integer" and not asked.kind.unit) or len(amounts) < 2:
        return amounts
    first, second = amounts[:2]
    is_joined = second.span.start == first.span.end + 2 and message.before(second.span.start, "and")
    if not (is_joined and _noun_after(sentence, first) and _noun_after(sentence, second)):
        return amounts
    value, span = first.value + second.value, Span(first.span.start, second.span.end)
    return [Amount(span, span.end, str(value), value, "count"), *amounts[2:]]


def _score(sentence: Sentence, subject: Subject, amount: Amount, said: list[Meaning], rivals: list[Subject]) -> float:
    """How likely a number is a question's answer; 0 if it cannot be."""
    value = value_for(amount, sentence.message, subject)
    if type(value) is Fault and (subject is not sentence.asked or value.why != "schema"):
        return 0
    score, item = sentence.naming(subject, said), subject.item
    if subject is sentence.asked:
        return 0 if rivals else score + ASKED_WEIGHT
    if _is_only_included(sentence, subject, amount):
        return 0
    noun, is_sum = _noun_after(sentence, amount), subject.kind.reader == "money"
    is_quantity = not amount.measure and amount.span.end in sentence.taken
    counts_another = noun and not amount.is_sum and noun.isdisjoint(subject.vocabulary)
    if (not item.question.group or is_sum) if is_quantity else counts_another:
        return 0
    reads = item.question.when.reads if item.question.when else ()
    follows = any(other.item.question.id in reads and other.base == "option" for other in sentence.found)
    if follows and not is_sum and (amount.measure or subject.kind.reader == "percent"):
        return score + _FOLLOWS
    if sentence.is_named(subject, said) or rivals == [subject]:
        return score + item.standing.may_block
    is_plain = amount.measure and not amount.is_implied and not is_sum and item.status == "open"
    is_due = item.left and not amount.is_implied and (amount.is_sum if is_sum else amount.measure)
    is_taken = sentence.asked is not None and sentence.asked.kind.reader == subject.kind.reader == "money"
    is_taken = is_taken and sentence.asked not in sentence.found
    return score if (is_plain or (is_due and score >= PLAINLY_NAMED)) and not is_taken else 0


def _is_only_included(sentence: Sentence, subject: Subject, amount: Amount) -> bool:
    """Whether a question is named only as a part of the sum: «350 тысяч с монтажом» is not what fitting costs."""
    message, asked = sentence.message, sentence.asked
    is_sum_due = asked is not None and asked.kind.reader == "money" and asked not in sentence.found
    places = [word.end for word in message.spans("with") if is_sum_due or word.start >= amount.span.end]
    places = [at for at in places if at in message.clause(amount.span.start).places]
    return subject.kind.reader == "money" and subject.is_headed_by(message.meant(places))


def _by_measure(sentence: Sentence, amount: Amount, amounts: list[Amount]) -> Subject | None:
    """The question for a number that no word names: the first key sum, this row's quantity, or the only area."""
    message, asked = sentence.message, sentence.asked
    fitting = [
        subject
        for subject in sentence.questions("number")
        if subject.item.status == "open" and type(value_for(amount, message, subject)) is not Fault
    ]
    fitting = [subject for subject in fitting if subject not in sentence.found]
    is_like_year = amount.text.isdigit() and len(amount.text) == _YEAR_DIGITS and amount.rate == amount.span.end
    if amount.is_sum and (not is_like_year or governing(message, amount.span.start, "before.rate")):
        sums = [subject for subject in fitting if subject.kind.reader == "money" and subject.item.standing.must_block]
        return sums[0] if sums and not (asked and asked.kind.reader == "money") else None
    in_row = [
        subject for subject in fitting if subject.item.question.group and subject.kind.reader in ("number", "integer")
    ]
    has_unit = not sentence.taken.isdisjoint((amount.rate - 1, amount.rate))
    has_price = any(other.measure == "money" and other.span.start > amount.span.start for other in amounts)
    if in_row and (has_unit or has_price):
        return max(in_row, key=lambda subject: len(subject.item.scope.numbers))
    rates = [subject for subject in fitting if subject.kind.reader == "percent" and subject.item.standing.must_block]
    if amount.measure == "percent" and len(rates) == 1 and not rates[0].item.question.when:
        return rates[0]
    is_length = term(message, Span(amount.span.start, amount.rate), sentence.situation.today) is not None
    is_length = is_length or message.before(amount.rate, "unit.workday", "unit.hour") is not None
    if is_length:  # a bank with no last day may ask for the length of its term
        is_term = governing(message, amount.span.start, "term.opening") and not any(
            map(role_of, sentence.questions("date"))
        )
        fitting = [subject for subject in fitting if is_term and subject.item.standing.must_block]
    fitting = [subject for subject in fitting if subject.kind.unit and amount.measure == "unit"]
    return fitting[0] if len(fitting) == 1 else None


def _give_term(sentence: Sentence, amount: Amount) -> bool:
    """A length such as "for three months" gives the last day of a term. False if it is no such length."""
    message, asked = sentence.message, sentence.asked
    ends = [subject for subject in sentence.questions("date") if role_of(subject) == END]
    ends.sort(key=lambda subject: (subject is not asked, subject.item.standing.level))
    is_term = governing(message, amount.span.start, "term.opening") is not None
    end = next((subject for subject in ends if subject is asked or (is_term and subject.item.left)), None)
    mention = term(message, amount.span, sentence.situation.today) if amount.measure == "unit" else None
    if end is None or mention is None or end in sentence.found:
        return False
    start = sentence.day_of(start_of_term(sentence.situation, end))
    if is_hedged(message, amount.span):
        sentence.refuse(end, HEDGE)
    elif start or end is asked:
        sentence.give(end, settled(mention, END, start, sentence.situation.today)[0], amount.span)
    return True


def _give_unnumbered(sentence: Sentence) -> None:
    """Where a share in per cent is asked for, "half" is 50; where a rate or a sum is, "no interest" is 0."""
    message, asked = sentence.message, sentence.asked
    if asked is None or asked.kind.reader not in ("percent", "money") or asked in sentence.found or sentence.fault:
        return
    for span in message.found("share.") if asked.kind.reader == "percent" and not asked.kind.per else ():
        if not is_hedged(message, span) and not is_denied(message, span):
            sentence.give(asked, int(span.ids[0].partition(".")[2]), span)
    if asked.kind.reader == "percent" and (outer := asked.item.scope.outer):
        shares = [item.cells[0] for item in outer.instances(asked.item.question.id) if item is not asked.item]
        for span in message.found("remainder") if all(type(share) in (int, Fraction) for share in shares) else ():
            sentence.give(asked, 100 - sum(shares), span)
    said = message.meant()
    is_none = bool(said and all(word & asked.vocabulary for word in said) and message.spans("without"))
    if asked.kind.reader == "money" and type(asked.reader.read(0)) is not Fault:
        is_none = is_none or talk_of(message.phrases).waives(message.text, asked.own(message))
    if is_none and asked.item.standing.may_block and not asked.kind.instead:
        sentence.give(asked, 0, Span(0, len(message)))
