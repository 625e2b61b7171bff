"""The numbers inside a sentence, each with what it counts: a currency, per cent or a unit, and a "per month"."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any, NamedTuple

from validator.core.states import Fault
from validator.core.values import digits
from validator.dialogue.reading.message import Message, Span
from validator.dialogue.reading.subject import Subject, reader_of
from validator.values.amounts import WRONG_TYPE, AmountReader, amount_words
from validator.values.forms import proper_kinds
from validator.values.numerals import units_of
from validator.values.phrases import raised

_NUMERALS = ("number.", "hundred", "scale.", "half", "one-and-half")
_MEASURES = ("short.", "percent", "currency.", "cents.", "unit.", "every.", "and-half", "parts.", "ending")
_JOINTS = ("point", "wholes", "per", "and")
_LONGEST = 24  # tokens of one amount, with its words in brackets
_LARGE = 1000
_FINE = 60
_NO_UNITS = ("VERB", "INFN", "ADVB", "PRED", "PRCL", "PREP", "CONJ", "NPRO", "ADJF", "ADJS", "PRTS", "ablt")


class Amount(NamedTuple):
    """One number in a message. `span` holds its measure and its rate, which starts at `rate`."""

    span: Span
    rate: int
    text: str  # without the rate
    value: Any
    measure: str  # money, percent, unit, unclear, or nothing
    is_implied: bool = False  # it has no numeral, as in "a year"

    @property
    def is_sum(self) -> bool:
        return self.measure == "money" or (not self.measure and self.value >= _LARGE)


def amounts_in(message: Message, taken: set[int], asks_quantity: bool = False) -> list[Amount]:
    """The amounts outside the places taken, from left to right. A time of day or a product's number is not one.

    «2 т» is two thousand roubles, unless the question `asks_quantity`: then it is two tonnes.
    """
    if message.is_a_table(taken):
        return []
    inside = message.covered(*_NUMERALS, *_MEASURES, *_JOINTS)
    starts = {span.start for span in message.spans(*_NUMERALS, "lone", "currency.")}
    lexicon, found, at = amount_words(message.phrases), list[Amount](), 0
    for place, token in enumerate(message.tokens):
        is_half = len(token) > 4 and token.isalpha() and [part.kind for part in lexicon.tokens(token)][:1] == ["half"]
        is_figure = token.isdigit() and not _ends_a_name(message, place)
        starts |= {place} if is_figure or is_half else set()
    inside = (inside | starts | {at for at, token in enumerate(message.tokens) if token in ".,-/()'"}) - taken
    inside -= message.pointers
    while at < len(message):
        amount = _longest(message, at, inside, asks_quantity) if at in starts and at in inside else None
        if amount and not _is_other_figure(message, amount):
            found.append(_with_unit_before(message, amount))
        at = amount.span.end if amount else at + 1
    return list(_with_smaller_parts(message, list(_with_spoken_decimals(message, found))))


def _ends_a_name(message: Message, at: int) -> bool:
    """Whether a token is glued to a word, as in «А4», and not to another number's unit, as in «1м20»."""
    is_part = message.before(at, "unit.") and message.token(at - 2).isdigit()
    return not message.gap(at) and message.token(at - 1).isalpha() and not is_part


def _longest(message: Message, start: int, inside: frozenset[int], asks_quantity: bool) -> Amount | None:
    end = start + 1
    while end in inside and end - start < _LONGEST and "\n" not in message.gap(end):
        end += 1
    for last in range(end, start, -1):
        if message.token(last - 1) not in ".,-/('" and (amount := _read(message, Span(start, last), asks_quantity)):
            return amount
    return None


def _read(message: Message, span: Span, asks_quantity: bool) -> Amount | None:
    """The amount that is exactly these tokens. Of two readings it supposes the larger: "1,670" has no cents."""
    rates = [rate for rate in message.spans("per", "every.") if span.start < rate.start < span.end]
    rate = rates[0].start if rates else span.end
    lexicon, text = amount_words(message.phrases), message.part(span.start, rate).rstrip(",")
    tokens, rated = lexicon.tokens(raised(text)), lexicon.tokens(raised(message.part(rate, span.end)))
    kinds = {token.kind for token in tokens}
    is_short_sum = "short" in kinds and not asks_quantity
    currency = next((token.text for token in tokens if token.kind == "currency"), "RUB" * is_short_sum)
    unit = next((units_of(token)[0] for token in tokens if units_of(token) and token.kind != "scale"), "")
    per = next((units_of(token)[0] if units_of(token) else token.text for token in rated[-1:]), "")
    value = AmountReader(lexicon, currency, "" if currency else unit, per).read(message.part(span.start, span.end))
    if type(value) is Fault:
        if value.why != "ambiguous" or "(" in text:
            return None
        value = min(value.details) if "percent" in kinds else max(value.details)
        text = f"{digits(value)} {currency or '%' * ('percent' in kinds)}" if not unit else text
    measure = "money" if currency else "percent" if "percent" in kinds else "unit" if unit else ""
    return Amount(span, rate, text, value, measure, kinds == {"unit"})


def _is_other_figure(message: Message, amount: Amount) -> bool:
    """Whether it is part of a name, a time or a fraction, or a word that only looks like a number."""
    start, end = amount.span.start, amount.span.end
    if amount.is_implied:
        start -= proper_kinds(message.token(start - 1)) >= {"ADJF", "gent"}  # «3 полных года» is not one year
        return (
            bool(message.before(start, "per") and not message.before(start, "span"))
            or message.token(start - 1).isdigit()
            or bool(start < amount.span.start and message.before(start, "number."))
        )
    before, after = message.token(start - 1), message.token(end)
    if _ends_a_name(message, start) or (
        not message.gap(start) and before in (":", "/", ".") and message.token(start - 2).isdigit()
    ):
        return True
    if (
        not message.gap(end)
        and after in (":", "/", ".")
        and message.token(end + 1).isdigit()
        and not message.gap(end + 1)
    ):
        return True
    is_pronoun = amount.value == 1 and not amount.measure and message.before(start, "demonstrative")
    return bool(is_pronoun or message.at(end, "clock") or before in ("№", "#") or start in message.quoted)


def _with_unit_before(message: Message, amount: Amount) -> Amount:
    """The amount with a unit that stands before its number, as Russian allows: «дней пять»."""
    unit = message.before(amount.span.start, "unit.")
    if amount.measure or not unit or message.before(unit.start, "per") or len(message.token(unit.start)) < 3:
        return amount
    is_counted = message.token(unit.start - 1).isdigit() or message.before(unit.start, *_NUMERALS)  # «2 метра 5»
    if is_counted or message.at(unit.start, "whole-unit"):
        return amount
    text = f"{amount.text} {message.part(unit.start, unit.end)}"
    return amount._replace(span=Span(unit.start, amount.span.end), text=text, measure="unit")


def _with_spoken_decimals(message: Message, amounts: list[Amount]) -> Iterator[Amount]:
    """The amounts, with each spoken decimal joined into one: «пятьдесят четыре и три», «ноль пять»."""
    while amounts:
        first, *amounts = amounts
        if amounts and not first.measure and not message.token(first.span.start).isdigit():
            second = amounts[0]
            between = message.part(first.span.end, second.span.start)
            is_joined = between in message.phrases.of("and") if between else first.value == 0
            if is_joined and type(first.value) is int and type(second.value) is int and second.value < 10:
                value, amounts = first.value + Fraction(second.value, 10), amounts[1:]
                text = f"{digits(value)} {message.part(second.span.start + 1, second.rate)}"
                first = second._replace(span=Span(first.span.start, second.span.end), text=text, value=value)
        yield first


def _with_smaller_parts(message: Message, amounts: list[Amount]) -> Iterator[Amount]:
    """The amounts, with a smaller part joined to its whole: «метр восемьдесят». «Два двести» is joined as unclear."""
    while amounts:
        first, *amounts = amounts
        unit = message.before(first.span.start, "whole-unit")
        if unit and not message.before(unit.start, "per", "per.measure"):
            whole = Amount(unit, unit.end, f"1 {message.part(unit.start, unit.end)}", 1, "unit")
            if first.measure == "unit":  # «метр 80 см»
                first = first._replace(span=Span(unit.start, first.span.end), text=f"{whole.text} {first.text}")
            elif _is_part(message, first):
                first = _joined(message, whole, first)
        elif amounts and first.rate == amounts[0].span.start:
            is_spoken = not first.measure and message.token(first.span.start).isalpha()
            if is_spoken or (first.measure in ("", "unit") and _is_part(message, amounts[0])):
                first = _joined(message, first, amounts.pop(0))
        yield first


def _is_part(message: Message, amount: Amount) -> bool:
    """Whether a small number counts nothing of its own."""
    is_bare = not amount.measure and not amount.is_sum and amount.rate == amount.span.end
    return is_bare and not proper_kinds(message.token(amount.span.end)) >= {"NOUN", "gent"}


def _joined(message: Message, whole: Amount, part: Amount) -> Amount:
    """A bare part counts the next smaller unit, if that is a sixtieth or less. «2 метра 5» may be 2.05 or 2.5."""
    span, phrases = Span(whole.span.start, part.span.end), message.phrases
    unit = message.before(whole.rate, "unit.") if whole.measure else None
    times, _, smaller = phrases.entries[unit.ids[0]].equals.partition(" ") if unit else ("", "", "")
    if times and int(times) >= _FINE and type(whole.value) is int and 10 <= part.value < int(times):
        text = " ".join([whole.text, part.text, *phrases.of(f"unit.{smaller}")[:1]])
        return Amount(span, span.end, text, whole.value + Fraction(part.value, int(times)), "unit")
    return Amount(span, span.end, message.part(span.start, span.end), whole.value, "unclear")


def measured_like(amount: Amount, other: Amount, message: Message) -> Amount:
    """A small bare number with the scale or the unit of another: «не 100, а 120 тысяч»."""
    words = [span for span in message.found("scale.", "unit.") if other.span.start <= span.start < other.rate]
    if amount.measure or len(words) != 1 or message.before(amount.rate, "scale."):
        return amount
    family, _, name = words[0].ids[0].partition(".")
    if family == "unit":
        return amount._replace(text=f"{amount.text} {message.part(words[0].start, words[0].end)}", measure="unit")
    value = amount.value * (1 if amount.is_sum else int(name))
    return amount._replace(text=digits(value), value=value)


def value_for(amount: Amount, message: Message, subject: Subject) -> Any:
    """The amount as an answer to a question, or the `Fault` that says why it is none. Its rate is not looked at."""
    kind = subject.kind
    if amount.measure == "unclear":
        return WRONG_TYPE
    if (amount.measure == "percent") != (kind.reader == "percent") and (amount.measure == "percent" or amount.is_sum):
        return WRONG_TYPE
    value = subject.reader.read(amount.text)
    if type(value) is Fault and value.why == "unit" and not kind.unit:
        if len([token for token in amount_words(message.phrases).tokens(amount.text) if units_of(token)]) > 1:
            return value  # «1 т 200 кг» is counted in the first of its units
        own = any(amount.rate in subject.own_unit(message, at) for at in amount.span.places)
        is_counted = kind.reader in ("number", "integer") and message.before(amount.rate, "unit.piece") is not None
        is_counted = is_counted or _is_unit_asked(message.tokens[amount.rate - 1], subject)
        return subject.reader.read(digits(amount.value)) if own or is_counted else value
    return Fault("unit") if _counts_another(amount, message, subject) else value


def _counts_another(amount: Amount, message: Message, subject: Subject) -> bool:
    """Whether a bare number counts what the question does not measure in: «3 пуда» are not 3 kg, nor 3 roubles."""
    kind, at = subject.kind, amount.span.end
    if message.at(at, "collective") and not subject.names(message.token(at)) and ".people" in subject.vocabulary:
        return True
    if amount.measure or not (not amount.is_sum if kind.reader == "money" else kind.unit or subject.named_units):
        return False
    own = [f"unit.{unit}" for unit in ([kind.unit] if kind.unit else sorted(subject.named_units))]
    start = (message.before(amount.span.start, "and") or amount.span).start
    if kind.reader != "money" and (unit := message.before(start, "unit.")):
        is_heading = message.before(unit.start, "per") or len(message.token(unit.start)) < 3  # as in «вес в кг 500»
        if not (is_heading and set(unit.ids) & set(own)) and message.meanings[unit.start].isdisjoint(
            subject.vocabulary
        ):
            return True
    while proper_kinds(message.token(at)) >= {"ADJF", "gent"}:
        at += 1
    if message.token(at).isascii() and message.token(at).isalpha() and message.at(at + 1, *own):
        return False  # "12 whole days"
    if (
        message.token(at) in (",", "(")
        and message.at(at + 1, "unit.")
        and not message.meant(range(at + 2, len(message)))
    ):
        at += 1
    if not _may_be_unit(message, at) or message.meanings[at] & subject.vocabulary:
        return False
    return not (message.at(at, *own) or _is_unit_asked(message.token(at), subject))


def _may_be_unit(message: Message, at: int) -> bool:
    """Whether a word after a number is a noun, an unknown word or an inch sign, and not the next number's name."""
    word, kinds = message.token(at), proper_kinds(message.token(at))
    if kinds >= {"NOUN", "gent"} or message.at(at, "unit.") or message.is_inch_sign(at):
        return True
    is_idle = at in message.covered(
        "yes", "greeting", "text.tail", "assent", "retraction", "hedge.after", "comparative"
    )
    is_label = any(following.isdigit() for following in message.tokens[at + 1 : at + 4])
    return word.isalpha() and bool(message.meanings[at]) and kinds.isdisjoint(_NO_UNITS) and not (is_idle or is_label)


def _is_unit_asked(word: str, subject: Subject) -> bool:
    """Whether the next question asks what a quantity is measured in, and takes this word for an answer."""
    if subject.kind.unit or subject.kind.reader not in ("number", "integer"):
        return False
    following = next((item for item in subject.item.scope.all_items() if item.rank > subject.item.rank), None)
    if following is None:
        return False
    reader, units = reader_of(following), subject.phrases.index("unit.").ids
    return type(reader.read(word)) is not Fault and any(name[0] in units for name, _ in reader.options.spellings())


def has_fitting_rate(amount: Amount, message: Message, subject: Subject) -> bool:
    """Whether it has no rate, or one that the question asks for."""
    if amount.rate == amount.span.end:
        is_total = message.before(amount.span.start, "total") or message.at(amount.span.end, "total")
        return not (subject.kind.reader == "money" and subject.is_rate and is_total)
    if amount.span.end in subject.own_unit(message, amount.rate):
        return True
    if subject.kind.per:
        return bool(message.before(amount.span.end, f"unit.{subject.kind.per}", f"every.{subject.kind.per}"))
    return subject.asks("asks.each") and not message.before(amount.span.end, "unit.month", "unit.year", "unit.day")


def is_price_of_each(amount: Amount, message: Message, subject: Subject) -> bool:
    """Whether a sum is for each of something, «по 4500», where the whole is asked for."""
    takes_each = subject.is_rate or subject.asks("asks.each") or subject.named_units or subject.item.question.group
    is_each = amount.rate == amount.span.end and message.before(amount.span.start, "before.rate")
    return subject.kind.reader == "money" and bool(is_each) and not takes_each


def is_other_time(amount: Amount, message: Message, subject: Subject) -> bool:
    """Whether a length is a time of day, «с 18 часов», or counts back from what the question counts on from."""
    if subject.kind.unit == "hour" and message.before(amount.span.start, "clock.opening"):
        return True
    asked = {side for side in ("side.before", "side.after") if subject.asks(side)}
    return bool(asked) and any(asked.isdisjoint(side.ids) for side in message.at(amount.span.end, "side."))


def measure_of(amount: Amount, message: Message) -> Span | None:
    """The "per metre" or the like that stands right before or after an amount."""
    for measure in message.found("measure", "unit.m2"):
        per = message.before(measure.start, "per.measure")
        if per and (per.start in (amount.rate, amount.span.end) or measure.end == amount.span.start):
            return Span(per.start, measure.end)
    return None
