"""A spreadsheet's cell: what its number format makes of its value, and what Excel makes of a text."""

import re
from datetime import date
from functools import lru_cache
from typing import Any, NamedTuple

EXCEL_DIGITS = 15  # of a number; the rest become zeros
EXCEL_FULL_DIGITS = 11  # a longer number is shown, and saved to CSV, as 1,23457E+11
EXCEL_ERROR = re.compile(
    r"#(N/A|DIV/0!|VALUE!|REF!|NAME\?|NUM!|NULL!|SPILL!|CALC!|Н/Д|ДЕЛ/0!|ЗНАЧ!|ССЫЛКА!|ИМЯ\?|ЧИСЛО!|ПУСТО!|ПЕРЕНОС!|###+)"
)
_MONTH = "янв|фев|мар|апр|ма[йя]|июн|июл|авг|сен|окт|ноя|дек|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_PARSED = rf"(?i)true|false|истина|ложь|(?=\D*\d)(?:[-+\d\s.,:/%()$€£₽e]|(?:{_MONTH})[^\W\d]{{0,6}}|[ap]m|руб|[рг])++"
_SECTION = re.compile(r'(?:^|;)((?:"[^"]*"|[\\_*].|\[[^]]*]|[^;])*)')
_PIECE = re.compile(
    r'(?P<figure>(?i:general|основной)|[.,]?[#0?](?:[Ee][-+]|[#0?.,/])*|@)|"(?P<quoted>[^"]*)"|\\(?P<escaped>.)'
    r"|\[\$(?P<currency>[^]-]*)[^]]*]|\[[^]]*]|[_*].|%|(?P<plain>.)"
)
_CONDITION = re.compile(r"\[(<>|[<>]?=?) *(-?\d+(?:\.\d+)?)]")
_PADDING = " \u00a0\u202f-−–—().,"
_FORMAT_LITERALS = re.compile(r'"[^"]*"|\\.|[_*].|\[[^]]*]')


class FormatWords(NamedTuple):
    """What a number format shows around a value: `#,##0," тыс. руб."` shows 5000 as `5 тыс. руб.`."""

    before: str = ""
    after: str = ""  # with any words that stand between the digits
    thousands: int = 0  # how many times the number is divided by 1000
    fewest_digits: int = 0


class Cell(NamedTuple):
    """A cell that holds something. A formula's `value` is the result that was saved with it."""

    row: int
    column: int  # counts from 1
    value: Any  # str, int, float, bool, datetime, time or timedelta; None if a formula has no saved result
    number_format: str = "General"
    formula: bool = False
    error: bool = False  # `value` is then a text such as #N/A
    struck: bool = False

    @property
    def address(self) -> str:
        return f"{column_letters(self.column)}{self.row}"

    @property
    def is_percentage(self) -> bool:
        """Whether Excel shows this number times 100: 0.2 as 20%."""
        return "%" in self.number_format and "%" in _FORMAT_LITERALS.sub("", self.number_format)

    @property
    def words(self) -> FormatWords:
        """Those of the part of the format that Excel applies to this number or text."""
        sections = _sections(self.number_format)
        if isinstance(self.value, str):
            return _words_of(sections[-1]) if "@" in sections[-1] else FormatWords()
        numeric = [section for section in sections[:3] if "@" not in section] or [""]
        for at, section in enumerate(numeric[:-1]):
            usual = ("<" if at else ">" if len(numeric) > 2 else ">=", "0")
            signs, bound = found.groups() if (found := _CONDITION.search(section)) else usual
            if ("<" if self.value < float(bound) else ">" if self.value > float(bound) else "=") in signs:
                return _words_of(section)
        return _words_of(numeric[-1])

    @property
    def is_partial_date(self) -> bool:
        """Whether it is shown without a day or a year, as when Excel makes a date of `1.5` or `20.12`."""
        return isinstance(self.value, date) and not (self._shows("d") and self._shows("y"))

    @property
    def is_month(self) -> bool:
        """Whether someone typed a month, and Excel supplied its first day."""
        return isinstance(self.value, date) and self.value.day == 1 and self._shows("y") and not self._shows("d")

    def _shows(self, letter: str) -> bool:
        return letter in _FORMAT_LITERALS.sub("", self.number_format).lower()


@lru_cache(maxsize=256)
def _sections(number_format: str) -> list[str]:
    return _SECTION.findall(number_format)


@lru_cache(maxsize=256)
def _words_of(section: str) -> FormatWords:
    """A section that shows no figure, such as a dash for zero, has no words beside one."""
    texts, figures = [""], ""
    for piece in _PIECE.finditer(section):
        if piece["figure"]:
            texts, figures = [*texts, ""], figures + piece[0]
        elif piece.lastgroup:
            texts[-1] += piece[piece.lastgroup]
    if not figures:
        return FormatWords()
    before, *rest = (text if text.strip(_PADDING + "+") else "" for text in texts)
    thousands = len(re.findall(r",(?!,*[#0?])", _FORMAT_LITERALS.sub("", section)))
    digits = figures.partition(".")[0].count("0")
    return FormatWords(before.lstrip(_PADDING).rstrip("("), "".join(rest).rstrip(" \u00a0)"), thousands, digits)


def column_letters(column: int) -> str:
    """Excel's name for a column: 1 is A, 27 is AA."""
    rest, letter = divmod(column - 1, 26)
    return (column_letters(rest) if rest else "") + chr(ord("A") + letter)


def excel_would_change(text: str) -> bool:
    """Whether Excel, opening a CSV file, may take this text for a formula, a number, a date, a truth or an error."""
    if text.isascii() and text.isdigit():
        return len(text) > EXCEL_FULL_DIGITS or text != str(int(text))
    is_formula = text.startswith(("+", "-", "@", "\t", "\r", "＝", "＋", "－", "＠")) or text.lstrip().startswith("=")
    return is_formula or bool(re.fullmatch(_PARSED, text) or EXCEL_ERROR.fullmatch(text))
