"""Parses a bare number: figures or words, with a fraction and with scales such as "thousand"."""

import re
from decimal import Decimal
from fractions import Fraction
from typing import Any, Final

from validator.core.values import exact
from validator.values.tokens import Cursor, Token, figures

_SCIENTIFIC: Final = re.compile(r"[0-9]+(?:[.,][0-9]+)?[eE][+-]?[0-9]{1,3}")
_NO_NUMBER: Final = (0, 0)


def units_of(token: Token) -> list[str]:
    return [name[5:] for name in token.ids if name.startswith("unit.")]


def power_of_ten(places: int) -> int:
    power = 1  # compiled, `10**places` makes the typed course 2% slower
    for _ in range(places):
        power *= 10
    return power


def ratio(above: int, below: int) -> Any:
    if above % below:
        return Fraction(above, below)
    return above // below


class NumberParser:
    """Reads a number at a cursor. A method gives None where the tokens do not fit."""

    def __init__(self, cursor: Cursor, second: bool, is_sum: bool, has_unit: bool) -> None:
        self.cursor, self._is_sum, self._has_unit = cursor, is_sum, has_unit
        self.second = second  # which way to go where there are two
        self.forked = False
        self.scale = 1  # of the last group

    def _fork(self) -> bool:
        self.forked = True
        return self.second

    def _is_lone(self, ahead: int) -> bool:
        """Whether this token, or the next, is a scale or a unit that by itself means one of it: «тысяча», «месяц»."""
        return "lone" in (self.cursor.after() if ahead else self.cursor.next).ids

    def _number(self) -> Any:
        """Groups with ever smaller scales: `1 million 500 thousand`."""
        cursor = self.cursor
        total = self._group()
        while total is not None and self.scale > 1:
            above, is_one = self.scale, cursor.at == 1
            if cursor.after().kind == "number":
                cursor.take("and")
            if cursor.next.kind not in ("figure", "number"):
                break
            part = self._group()
            if not isinstance(part, int) or part >= above or total % above or part % self.scale:
                return None
            if self.scale == 1 and part < 10 and is_one:
                return None  # "a thousand or two"
            if self.scale == 1 and 0 < part < 1000 < above and self._fork():
                part *= above // 1000  # in speech, "a million five hundred" is a million and a half
            total += part
        return total

    def _group(self) -> Any:
        cursor = self.cursor
        kind, below = cursor.next.kind, 1
        if kind == "figure":
            above, below = self._figures(cursor.pop().text)
            if cursor.next.kind == "minus" and cursor.after().kind == "ending":
                cursor.pop()
            cursor.take("ending")
        elif kind == "number":
            above = cursor.spelt()
        elif kind == "one-and-half" or (kind == "half" and cursor.after().kind in ("scale", "unit", "percent")):
            above, below = 1 if cursor.pop().kind == "half" else 3, 2
        elif kind == "hundred":
            cursor.pop()
            above = 100
        elif kind == "bare-point" or self._is_lone(0):
            above = 0 if kind == "bare-point" else 1
        else:
            return None
        if below == 1 and cursor.next.kind != "end":
            above, below = self._fraction(above, kind)
        self.scale = self._scale()
        return ratio(above * self.scale, below) if below else None

    def _figures(self, text: str) -> tuple[int, int]:
        """A figure as a numerator and a denominator."""
        number, places, is_whole = figures(text, len(text))
        if is_whole and (places < 0 or self._fork()):
            return number, 1
        if places >= 0:
            return number, power_of_ten(places)
        exactly = exact(Decimal(text.replace(",", "."))) if _SCIENTIFIC.fullmatch(text) else None
        return _NO_NUMBER if exactly is None else (exactly.numerator, exactly.denominator)

    def _fraction(self, wholes: int, after: str) -> tuple[int, int]:
        """A whole number and the fraction after it ("and a half", "point five"), as numerator and denominator."""
        cursor = self.cursor
        if cursor.take("and-half"):
            return 2 * wholes + 1, 2
        if cursor.next.kind == "parts":
            return wholes, cursor.pop().value
        if cursor.take("wholes"):
            cursor.take("and")
            written = str(cursor.spelt()) if cursor.next.kind == "number" else cursor.pop().text
            count = int(written) if written.isdigit() else -1
            parts = cursor.pop().value if cursor.next.kind == "parts" else 0
            return (wholes * parts + count, parts) if 0 <= count < parts else _NO_NUMBER
        if not (cursor.take("point") or (after == "bare-point" and cursor.take(after))):
            return wholes, 1
        places = cursor.pop().text if cursor.next.kind == "figure" else ""
        while cursor.next.kind == "number":
            places += str(cursor.spelt())
        return (int(f"{wholes}{places}"), power_of_ten(len(places))) if places.isdigit() else _NO_NUMBER

    def _scale(self) -> int:
        """Read a scale such as "thousand"; 1 if there is none. A letter such as «м» is one only in a sum of money."""
        token = self.cursor.next
        if token.kind != "scale" and (token.kind != "short" or not self._is_sum):
            return 1
        return 1 if self._has_unit and units_of(token) else self.cursor.pop().value
