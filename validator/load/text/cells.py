"""A spreadsheet's cell: what its number format makes of its value, and what Excel makes of a text."""

import re
from datetime import date
from typing import Any, NamedTuple

EXCEL_DIGITS = 15  # of a number; the rest become zeros
EXCEL_FULL_DIGITS = 11  # a longer number is shown, and saved to CSV, as 1,23457E+11
EXCEL_ERROR = re.compile(
    r"#(N/A|DIV/0!|VALUE!|REF!|NAME\?|NUM!|NULL!|SPILL!|CALC!|Н/Д|ДЕЛ/0!|ЗНАЧ!|ССЫЛКА!|ИМЯ\?|ЧИСЛО!|ПУСТО!|ПЕРЕНОС!|###+)"
)
_MONTH = "янв|фев|мар|апр|ма[йя]|июн|июл|авг|сен|окт|ноя|дек|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_PARSED = rf"(?i)true|false|истина|ложь|(?=\D*\d)(?:[-+\d\s.,:/%()$€£₽e]|(?:{_MONTH})[^\W\d]{{0,6}}|[ap]m|руб|[рг])++"
_SHOWN = re.compile(r'"([^"]*)"|\\(.)|[_*].|\[\$([^]-]*)[^]]*]|\[[^]]*]|([$€£¥₽₸ ])')
_FORMAT_LITERALS = re.compile(r'"[^"]*"|\\.|[_*].|\[[^]]*]')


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
    def unit(self) -> str:
        """The words and signs that the format shows beside a positive number, such as `$` or `тыс. руб.`."""
        shown = _SHOWN.finditer(self.number_format.partition(";")[0])
        return "".join(found[found.lastindex] for found in shown if found.lastindex).strip()

    @property
    def is_partial_date(self) -> bool:
        """Whether it is shown without a day or a year, as when Excel makes a date of `1.5` or `20.12`."""
        shown = _FORMAT_LITERALS.sub("", self.number_format).lower()
        return isinstance(self.value, date) and not ("d" in shown and "y" in shown)

    @property
    def is_scaled(self) -> bool:
        """Whether the format shows thousands or millions: `0,` shows 5000 as 5."""
        return re.search(r",(?![#0?])", _FORMAT_LITERALS.sub("", self.number_format)) is not None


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
