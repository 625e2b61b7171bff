"""Numbers and sums as people write them: in figures or words, with a scale, a currency, a unit and a `per`."""

from fractions import Fraction
from functools import lru_cache
from typing import Any, Final, final

from validator.core.model import MAX_DIGITS, ValueType
from validator.core.states import Fault
from validator.core.values import whole
from validator.values.numerals import NumberParser, power_of_ten, ratio, units_of
from validator.values.phrases import Phrases, raised, remember, words
from validator.values.tokens import LONGEST, Cursor, Lexicon, Token, figure_end, figures

# Of two lists that hold a word, the earlier gives its kind.
LISTS: Final = (
    *("number.", "hundred", "scale.", "short.", "half", "one-and-half", "and-half", "point", "wholes", "parts."),
    *("minus", "percent", "currency.", "cents.", "unit.", "per", "every.", "lead", "and", "ending", "hedge"),
    *("lone", "span"),
)
WRONG_TYPE: Final = Fault("type")
HEDGE: Final = Fault("hedge")
_WRONG_UNIT: Final = Fault("unit")
_NUMERIC: Final = ("figure", "number", "one-and-half", "half", "scale", "unit")


@lru_cache(maxsize=16)
def amount_words(phrases: Phrases) -> Lexicon:
    return Lexicon(phrases, LISTS, of_amounts=True)


def currency_code(text: str, phrases: Phrases) -> str | None:
    """The ISO code of a currency's name, sign or code."""
    tokens = amount_words(phrases).tokens(text[:LONGEST])
    if len(tokens) == 1 and tokens[0].kind == "currency":
        return tokens[0].text
    code = "".join(words(text[:LONGEST])).rstrip(".")
    return code.upper() if len(code) == 3 and code.isascii() and code.isalpha() else None


def measure(kind: ValueType, phrases: Phrases, locale: str) -> str:
    """What is written after a number of this type: a currency, a per cent sign or a unit, and its `per`."""
    counted = phrases.title(f"currency.{kind.currency}", locale) if kind.reader == "money" else ""
    counted = "%" if kind.reader == "percent" else phrases.title(f"unit.{kind.unit}", locale) if kind.unit else counted
    return f"{counted}/{phrases.title(f'unit.{kind.per}', locale)}" if kind.per else counted


@final
class AmountReader:
    """Reads the numbers of one question. With a `currency` it reads them as sums of money."""

    def __init__(self, lexicon: Lexicon, currency: str = "", unit: str = "", per: str = "") -> None:
        self.lexicon, self.currency, self.unit, self.per = lexicon, currency, unit, per
        self._factors: dict[str, int] = {}

    def read_stored(self, text: str) -> Any:
        """`read`, sooner for one clear figure before words that only multiply it, as in «1 500,5 тыс. руб.».

        What such words multiply by is asked of `read` once. Without this the typed course takes 7% longer.
        """
        end = figure_end(text, 0, True) if len(text) <= LONGEST else 0
        if end and (factor := self._factor(text[end:])):
            number, places, is_whole = figures(text, end)
            if is_whole != (places >= 0):
                return ratio(number * factor, power_of_ten(places))
        return self.read(text)

    def _factor(self, tail: str) -> int:
        """The whole number by which these words multiply any figure before them, or 0 if they do something else."""
        factor = self._factors.get(tail)
        if factor is None:
            one = None if any(map(str.isdigit, tail)) else self.read("1" + tail)
            is_plain = type(one) is int and self.read("2,5" + tail) == ratio(5 * one, 2)
            remember(self._factors, tail, factor := one if is_plain and one is not None else 0)
        return factor

    def read(self, text: str) -> Any:
        """The number, or a `Fault`. A text with two readings, such as `1,500`, is parsed once for each."""
        if len(text) > LONGEST:
            return WRONG_TYPE
        tokens = self.lexicon.tokens(raised(text) if self.unit or self.per else text)
        if tokens and tokens[-1].kind == "bare-point":
            tokens.pop()  # it only ends the sentence
        first = _AmountParser(self, Cursor(tokens), False)
        value = first.amount()
        if value is None:
            return first.fault if first.fault is not None else HEDGE if _is_vague(tokens) else WRONG_TYPE
        if not first.forked:
            return value
        second = _AmountParser(self, Cursor(tokens), True)
        other = second.amount()
        if other is None:
            return value if first.confirmed else WRONG_TYPE
        if value == other or first.confirmed != second.confirmed:
            return value if first.confirmed else other
        return Fault("ambiguous", (value, other))


@lru_cache(maxsize=256)
def amount_reader(phrases: Phrases, currency: str, unit: str, per: str) -> AmountReader:
    """Questions that count the same thing share a reader, and so what it remembers."""
    return AmountReader(amount_words(phrases), currency, unit, per)


def _is_vague(tokens: list[Token]) -> bool:
    """Whether a text that is no number holds a hedge or a range."""
    numbers = [at for at, token in enumerate(tokens) if token.kind in _NUMERIC]
    if not numbers:
        return False
    inside = [token.kind for token in tokens[numbers[0] : numbers[-1] + 1]]
    is_range = "minus" in inside or "-" in inside or inside.count("number") == 2
    return is_range or any("hedge" in token.ids or token.kind in ("?", "+") for token in tokens)


@final
class _AmountParser(NumberParser):
    """Parses an amount once, from left to right. A method that gives None may leave the reason in `fault`."""

    def __init__(self, wanted: AmountReader, cursor: Cursor, second: bool) -> None:
        super().__init__(cursor, second, wanted.currency != "", wanted.unit != "")
        self.wanted = wanted
        self.confirmed = False  # words in brackets repeat the figures
        self.fault: Fault | None = None

    def amount(self) -> Any:
        cursor = self.cursor
        is_rate = cursor.next.kind == "every" or (cursor.next.kind == "per" and cursor.after().kind == "unit")
        if is_rate and self.wanted.per and not self._per():
            return None
        while cursor.next.kind == "lead" or (cursor.next.kind == "per" and self._starts_a_length()):
            cursor.pop()
        negative = self._is_negative()
        named = cursor.next.kind == "currency"
        if named and not self._currency():
            return None
        negative = negative or (named and self._is_negative())
        value = self._measured(named)
        if value is not None and cursor.take("("):
            value = self._agreed(value, self._measured(False)) if cursor.next.kind != ")" else None
            value = value if cursor.take(")") else None
        if value is None or (cursor.next.kind != "end" and not (self._per() and cursor.next.kind == "end")):
            return None
        return -value if negative else value

    def _fail(self, fault: Fault) -> Any:
        self.fault = fault

    def _starts_a_length(self) -> bool:
        """Whether a preposition leads to a length: `for a month` is one month, but `on the day` is no length."""
        return "span" in self.cursor.next.ids if self._is_lone(1) else self.wanted.unit != ""

    def _is_negative(self) -> bool:
        """A dash with a space after it may be a minus, or only punctuation."""
        cursor = self.cursor
        return not cursor.take("+") and (cursor.take("minus") or (cursor.take("-") and not self._fork()))

    def _currency(self) -> bool:
        wanted = self.wanted.currency
        if self.cursor.pop().text == wanted:
            return True
        self.fault = Fault("currency", (wanted,)) if wanted else None
        return False

    def _agreed(self, written: Any, spelt: Any) -> Any:
        """The value of `100 (one hundred)`. If the figures and the words differ, each is a reading of its own."""
        if spelt is None or written == spelt:
            self.confirmed = spelt is not None
            return spelt
        return spelt if self._fork() else written

    def _measured(self, named: bool) -> Any:
        """A number, perhaps repeated in brackets, with what it counts."""
        cursor = self.cursor
        value, start = self._number(), cursor.at
        if value is None:
            return None
        if cursor.take("("):
            spelt = self._number()
            if spelt is not None and cursor.take(")"):
                scale, start = self._scale(), cursor.at
                labelled = self._labelled(spelt * scale, named)
                if labelled is None or (self.wanted.currency and labelled == value * scale):
                    return self._agreed(labelled, labelled)  # the figures hold the cents that follow the words
                cursor.move(start)
                value = self._agreed(value, spelt) * scale
            else:
                cursor.move(start)
        return self._labelled(value, named)

    def _labelled(self, value: Any, named: bool) -> Any:
        cursor, wanted = self.cursor, self.wanted
        kind = cursor.next.kind
        if kind == "end":
            return value
        if wanted.currency:
            if kind == "cents":
                return self._cents(value)
            if kind == "minus" and isinstance(value, int) and cursor.after().kind == "figure":
                cents = cursor.after().text  # as accountants write them
                if len(cents) == 2 and (value >= 1000 or cents == "00") and self.scale == 1:
                    cursor.move(cursor.at + 2)
                    value, kind = ratio(value * 100 + int(cents), 100), cursor.next.kind
            if kind == "currency" and not self._currency():
                return None
            return self._with_cents(value) if (named or kind == "currency") and cursor.next.kind != "end" else value
        if kind == "percent":
            cursor.pop()
            return self._fail(_WRONG_UNIT) if wanted.unit else value
        return self._in_units(value) if units_of(cursor.next) else value

    def _cents(self, count: Any) -> Any:
        if f"cents.{self.wanted.currency}" not in self.cursor.pop().ids:
            return self._fail(Fault("currency", (self.wanted.currency,)))
        return whole(Fraction(count, 100))

    def _with_cents(self, value: Any) -> Any:
        cursor, start = self.cursor, self.cursor.at
        if not cursor.take(","):
            cursor.take("and")
        count = self._number()
        if isinstance(count, int) and isinstance(value, int) and 10 <= count < 100 and cursor.next.kind == "end":
            return value + Fraction(count, 100)
        if count is None or cursor.next.kind != "cents":
            cursor.move(start)
            return value
        cents = self._cents(count) if isinstance(value, int) and isinstance(count, int) and count < 100 else None
        return None if cents is None else value + cents

    def _in_units(self, count: Any) -> Any:
        """A length in the question's unit, from ever smaller ones: a year and two months."""
        cursor, unit, phrases = self.cursor, self.wanted.unit, self.wanted.lexicon.phrases
        own, smallest = phrases.size(unit)
        total: Any = 0
        above = 0
        while count is not None:
            token = cursor.pop()
            sizes = [size for size, base in map(phrases.size, units_of(token)) if base == smallest]
            size = own if unit in units_of(token) else sizes[0] if sizes else 0
            if not size or (above and size >= above):
                return self._fail(_WRONG_UNIT)
            total, above = total + (count + Fraction(cursor.take("and-half"), 2)) * size, size
            start = cursor.at
            if not cursor.take(","):
                cursor.take("and")
            count = self._number() if cursor.next.kind in ("figure", "number") else None
            if count is None or not units_of(cursor.next):
                count = None
                cursor.move(start)
        total = whole(total / own)
        return total if 10**MAX_DIGITS % total.denominator == 0 else self._fail(_WRONG_UNIT)

    def _per(self) -> bool:
        """Read a closing `per month` or `in roubles`, if any. False if it is not what the question asks for."""
        cursor, per = self.cursor, self.wanted.per
        cursor.take(",")
        fits = True
        if cursor.next.kind == "every":
            fits = cursor.pop().text == per
        elif cursor.take("per"):
            if cursor.next.kind == "currency":
                return self._currency()
            if cursor.next.text == "1":
                cursor.pop()
            if not units_of(cursor.next):
                return False
            fits = per in units_of(cursor.pop())
        self.fault = None if fits else _WRONG_UNIT
        return fits
