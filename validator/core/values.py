"""Small facts about values: how text is compared, how numbers stay exact, how both go back to JSON."""

import re
from collections.abc import Mapping
from datetime import date
from decimal import Decimal
from fractions import Fraction
from math import prod
from typing import Any, TypeVar
from unicodedata import category, normalize

from validator.core.model import MAX_DIGITS
from validator.core.states import Instead

Number = int | Fraction
T = TypeVar("T")
TOO_LARGE = 10**MAX_DIGITS
_AS_THEY_ARE = frozenset({str, int, bool})
DASHES = "‐‑‒–—―−﹘﹣－"
_FILLERS = "\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0"  # letters and marks by category, blank to the eye
_FILLER = re.compile(f"[{_FILLERS}\ufe00-\ufe0f]")


def invisible(char: str) -> bool:
    return category(char) in ("Cf", "Cc") or _FILLER.match(char) is not None


def trim(text: str) -> str:
    """The text in NFC, less the white space and invisible characters at its ends."""
    start, end = 0, len(text)
    while start < end and (text[start].isspace() or invisible(text[start])):
        start += 1
    while start < end and (text[end - 1].isspace() or invisible(text[end - 1])):
        end -= 1
    return normalize("NFC", text[start:end])


def fold(text: str) -> str:
    """The text as a person means it: no case, ё as е, all dashes alike, single spaces, nothing invisible."""
    if not text.isprintable() or _FILLER.search(text):
        text = "".join(char for char in text if char.isspace() or not invisible(char))
    text = " ".join(normalize("NFC", text).casefold().replace("ё", "е").split())
    return text if text.isascii() else re.sub(f"[{DASHES}]", "-", text)


def phrase(text: str) -> str:
    """`fold`, and without final punctuation."""
    text = fold(text).rstrip(" .,;:!?…")
    return "-" if text and not text.strip("-") else text


def pick(text: Mapping[str, Any], locale: str) -> Any:
    """A text in this locale, else in any."""
    return text[locale] if locale in text else text.get("") or text.get("en") or next(iter(text.values()), "")


def whole(number: Number) -> Number:
    """An int where the number is one, since ints are much faster."""
    return number if type(number) is int or number.denominator != 1 else number.numerator


def total(*terms: Any) -> Number:
    """The sum of numbers, and of lists of them."""
    result: Any = 0
    for term in terms:
        result += total(*term) if isinstance(term, tuple) else term
    return whole(result)


def product(*factors: Any) -> Number:
    return whole(prod(factors))


def once(items: list[T]) -> list[T]:
    """Without repeats, in the same order."""
    return list(dict.fromkeys(items)) if len(items) > 1 else items


def exact(number: int | float | Decimal | Fraction) -> Number | None:
    """The number as a rational; None if it is not finite or has too many digits."""
    if isinstance(number, int | Fraction):
        return whole(number) if -TOO_LARGE < number < TOO_LARGE else None
    decimal = Decimal(repr(number)) if isinstance(number, float) else number
    _, digits, exponent = decimal.as_tuple()
    if not isinstance(exponent, int) or max(len(digits) + max(exponent, 0), -exponent) > MAX_DIGITS:
        return None
    return whole(Fraction(decimal))


def decimal(number: Number) -> Decimal:
    """The number in decimals: all of them where they end, else as near as a float comes."""
    places = number.denominator.bit_length()
    scaled, rest = divmod(number.numerator * 10**places, number.denominator)
    if rest:
        return Decimal(repr(float(number)))
    while places and scaled % 10 == 0:
        scaled, places = scaled // 10, places - 1
    return Decimal(f"{scaled}e-{places}")


def digits(number: Number) -> str:
    return format(decimal(number), "f")


def to_json(value: Any, decimals: bool = False) -> Any:
    """A value as JSON data. A number is a float only if that prints the very same digits, else a Decimal."""
    if value.__class__ in _AS_THEY_ARE:
        return value
    if value.__class__ is Fraction:
        if value.denominator == 1:
            return value.numerator
        written = decimal(value)
        return written if decimals or Decimal(repr(float(written))) != written else float(written)
    if isinstance(value, tuple | list):
        return [to_json(item, decimals) for item in value]
    if isinstance(value, dict):
        return {key: to_json(item, decimals) for key, item in value.items()}
    if isinstance(value, Instead):
        return to_json(value.value, decimals)
    return value.isoformat() if isinstance(value, date) else value
