"""Dates as people write them. What needs today's date is read only if that is given."""

import re
from calendar import monthrange
from datetime import date, datetime, timedelta
from functools import lru_cache
from typing import Any, Final, final

from validator.core.states import Fault
from validator.values.amounts import HEDGE, WRONG_TYPE, AmountReader, amount_words
from validator.values.phrases import QUOTES, Phrases, remember, words
from validator.values.talk import covering
from validator.values.tokens import LONGEST, Cursor, Lexicon, figures

_LISTS: Final = (*("month.", "weekday.", "ordinal.", "number.", "scale.", "date.", "ending", "hedge"),)
_TIME: Final = (
    r"[Tt\s]\s*(?:[01]?[0-9]|2[0-3]):[0-5][0-9](?::[0-6][0-9](?:[.,][0-9]+)?)?"
    r" ?(?:[Zz]|[+−-][0-9]{2}(?::?[0-9]{2})?)?[\s.]*$"
)
_LATE_IN_UTC: Final = r"[Tt\s](?:1[2-9]|2[0-3]):[0-9:.,]+ ?(?:[Zz]|[+−-]00(?::?00)?)[\s.]*$"
_PASSED: Final = QUOTES | {"ending", ",", "!"}
# A text's shape has `n` for a small number, `y` for a year, `M` for a month's name, `F` and `L` for the first and
# the last day. Each order that it may be in has `d`, `m`, `y`, or `z` for a year of two digits.
_ORDERS: Final = {
    **dict.fromkeys(("y-n-n", "y.n.n", "y/n/n", "yMn"), ("ymd",)),
    **dict.fromkeys(("n.n.y", "nMy"), ("dmy",)),
    **dict.fromkeys(("n/n/y", "n-n-y", "nny"), ("dmy", "mdy")),
    "Mny": ("mdy",),
}
_SPOKEN: Final = {
    **dict.fromkeys(("n.n.n", "nMn"), ("dmz",)),
    "n/n/n": ("dmz", "mdz"),
    "n-n-n": ("dmz", "mdz", "zmd"),
    **dict.fromkeys(("n.n", "nM", "FM", "LM"), ("dm",)),
    **dict.fromkeys(("FMy", "LMy"), ("dmy",)),
    **dict.fromkeys(("Fy", "Ly"), ("dy",)),
    "n/n": ("dm", "md"),
    "Mn": ("md",),
}
_EXCEL_DAYS: Final = range(20_000, 80_000)
_MOST_REMEMBERED: Final = 20_000
_FROM_TODAY: Final = {"this-month": 0, "next-month": 1, "this-year": 0, "next-year": 12}  # in months
_BESIDE_A_DAY: Final = ("date.at", "nearest", "this-week")
_LAST: Final = -1
_NO_SUCH_DAY: Final = Fault("no-such-day")
_YEARS_AHEAD: Final = 15  # a year of two digits is surely this century's up to here
_YEARS_BACK: Final = 70
_from_iso: Final = date.fromisoformat


@lru_cache(maxsize=16)
def date_words(phrases: Phrases) -> Lexicon:
    return Lexicon(phrases, _LISTS)


@final
class _DateShape:
    """The numbers of a date in their order, and their `shape`, such as `n.n.y`, which `_ORDERS` explains."""

    def __init__(self) -> None:
        self.shape = ""
        self.numbers: list[int] = []
        self.weekday = 0
        self.vague = False
        self.ends_in_one_digit = False

    def add(self, letter: str, number: int) -> None:
        self.shape += letter
        self.numbers.append(number)
        self.ends_in_one_digit = False


def stored_date(text: str, lexicon: Lexicon) -> Any:
    """`read_date` with no today, but sooner: the typed course takes 25% longer without this.

    `2026-12-31` and `31.12.2026` are converted directly, and any other spelling is remembered.
    """
    if len(text) == 10:
        iso = f"{text[6:]}-{text[3:5]}-{text[:2]}" if text[2] == "." and text[5] == "." else text
        if iso[0] != "0" and iso[4] == "-" and iso[7] == "-":
            try:
                return _from_iso(iso)
            except ValueError:
                pass
    day = lexicon.readings.get(text)
    if day is None:
        remember(lexicon.readings, text, day := read_date(text, lexicon), _MOST_REMEMBERED)
    return day


def read_date(text: str, lexicon: Lexicon, today: date | None = None) -> Any:
    """The date, or a `Fault`. Dots put the day first; slashes and hyphens may put either first."""
    if len(text) > LONGEST:
        return WRONG_TYPE
    if ":" in text and (bare := re.sub(_TIME, "", text)) != text:
        read = read_date(bare, lexicon, today) if ":" not in bare else WRONG_TYPE
        return _or_the_next(read) if re.search(_LATE_IN_UTC, text) else read
    written = _written(Cursor(lexicon.tokens(text)), today)
    shape = written.shape
    orders = _ORDERS.get(shape)
    if orders is None:
        shape = shape.replace(".", "").replace("-", "").replace("/", "") if "M" in shape else shape.removesuffix(".")
        orders = _ORDERS.get(shape)
    if orders is None and today is not None:
        if text.isascii() if shape == "Mn" else not written.ends_in_one_digit:
            orders = _SPOKEN.get(shape)  # `1.5` is rather a number, and in Russian `March 27` is rather a year
        if orders is None and (day := _relative(text, lexicon.phrases, today)) is not None:
            return day
    if orders is None:
        is_vague = (written.vague and written.numbers) or shape.startswith("nnM")
        return HEDGE if is_vague else not_a_date(written.numbers[0] if shape == "?" and written.numbers else 0)
    days: list[date] = []
    for order in orders:
        for day in _days(order, written.numbers, today):
            if day not in days:
                days.append(day)
    if not days:
        return WRONG_TYPE if "z" in orders[0] else _NO_SUCH_DAY
    if written.weekday and not (days := [day for day in days if day.isoweekday() == written.weekday]):
        return Fault("weekday")
    return days[0] if len(days) == 1 else Fault("ambiguous", tuple(days))


def has_no_year(text: str, lexicon: Lexicon) -> bool:
    """Whether a date gives a day and a month, and leaves the year to be supposed."""
    shape = _written(Cursor(lexicon.tokens(text)), date.min).shape
    shape = shape.replace(".", "").replace("-", "").replace("/", "") if "M" in shape else shape.removesuffix(".")
    return len(_SPOKEN.get(shape, ("",))[0]) == 2 and "y" not in shape


def date_of(moment: date) -> Any:
    """The day of a Python date or time, or a `Fault`."""
    day = date(moment.year, moment.month, moment.day)
    is_late = isinstance(moment, datetime) and moment.utcoffset() == timedelta(0) and moment.hour >= 12
    return WRONG_TYPE if day.year < 1000 else _or_the_next(day) if is_late else day


def _or_the_next(day: Any) -> Any:
    """A fault with this day and the next. A date picker east of Greenwich sends its midnight as the UTC day before."""
    return Fault("ambiguous", (day, day + timedelta(1))) if isinstance(day, date) and day < date.max else day


def not_a_date(raw: Any) -> Fault:
    """Excel keeps a date as a count of days, which then turns up in place of it."""
    return Fault("serial") if type(raw) is int and raw in _EXCEL_DAYS else WRONG_TYPE


def _written(cursor: Cursor, today: date | None) -> _DateShape:
    written = _DateShape()
    while cursor.next.kind != "end":
        token = cursor.next
        kind = token.kind
        if kind == "figure":
            size = len(cursor.pop().text)
            number = figures(token.text, size)[0]
            written.add("n" if size <= 2 else "y" if size == 4 and number >= 1000 else "?", number)
            written.ends_in_one_digit = size == 1 and not (written.shape == "n.n" and written.numbers[0] > 12)
        elif kind in ("number", "ordinal", "scale"):
            number = cursor.spelt()
            if cursor.next.kind == "scale":
                number = (number or 1) * cursor.pop().value + cursor.spelt()
            written.add("n" if number < 1000 else "y", number)
        elif cursor.pop().kind in (".", "-", "/"):
            written.shape += kind if written.shape and not written.shape.endswith(".") else ""
        elif kind == "month":
            written.add("M", token.value)
        elif kind == "weekday":
            written.shape += "?" if written.weekday else ""
            written.weekday = token.value
        elif kind == "date" and token.text in ("first", "last"):
            written.add("F" if token.text == "first" else "L", 1 if token.text == "first" else _LAST)
        elif kind == "date" and token.text in _FROM_TODAY and today is not None:
            year, month = divmod(today.year * 12 + today.month - 1 + _FROM_TODAY[token.text], 12)
            if token.text.endswith("month"):
                written.add("M", month + 1)
            written.add("y", year)
        elif kind not in _PASSED and not (kind == "date" and _is_in_place(token.text, written, cursor)):
            written.shape += "?"
            written.vague = written.vague or kind in ("hedge", "?")
    return written


def _is_in_place(word: str, written: _DateShape, cursor: Cursor) -> bool:
    """Whether a word for "year" or "at" stands where a date may have it, and so can be passed over."""
    if word == "year":
        return len(written.numbers) > 2 or written.shape.endswith("y")
    return word == "at" and (cursor.next.kind in ("end", "weekday"))


def _days(order: str, numbers: list[int], today: date | None) -> list[date]:
    """The days that the numbers mean in this order. With no year, it is the next such day."""
    day = numbers[order.find("d")]
    month = numbers[order.find("m")] if "m" in order else 12 if day == _LAST else 1
    if today is None or "y" in order:
        found = _day(numbers[order.find("y")], month, day)
        return [] if found is None else [found]
    if "z" in order:
        ahead = today.year + (numbers[order.find("z")] - today.year) % 100
        years = [ahead] * (ahead - today.year < 100 - _YEARS_BACK) + [ahead - 100] * (ahead - today.year > _YEARS_AHEAD)
        return [meant for meant in [_day(year, month, day) for year in years] if meant is not None]
    coming = [_day(today.year + ahead, month, day) for ahead in range(9)]
    return [meant for meant in coming if meant is not None and meant >= today][:1]


def _day(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, monthrange(year, month)[1] if day == _LAST else day)
    except (ValueError, OverflowError):
        return None


def _relative(text: str, phrases: Phrases, today: date) -> date | None:
    """The day that a text such as "tomorrow", "on Monday" or "in a week" means, or None."""
    tokens = words(text)
    while tokens and tokens[-1] in ".!":
        tokens.pop()
    named = covering(phrases.index("days.", "weekday.", "end-of.", *_BESIDE_A_DAY), tokens) or set()
    is_this_week, named = "this-week" in named, named.difference(_BESIDE_A_DAY)
    if len(named) == 1 and "?" not in tokens:
        family, _, name = named.pop().partition(".")
        if family == "end-of":
            return _day(today.year, 12 if name == "year" else today.month, _LAST)
        days = int(name) if family == "days" else (int(name) - today.isoweekday()) % 7
        is_sure = days > 0 and not (is_this_week and days + today.isoweekday() > 7)
        return shifted(today, 0, days) if is_sure or family == "days" else None
    spoken = " ".join(text.lower().rstrip(" .!").split())
    lengths = [(1, spoken.removeprefix(f"{word} ")) for word in phrases.of("from-now")]
    lengths += [(-1, spoken.removesuffix(f" {word}")) for word in phrases.of("ago")]
    for sign, length in lengths:
        if length != spoken and "unit" in [token.kind for token in amount_words(phrases).tokens(length)]:
            for unit in ("month", "day"):
                count = AmountReader(amount_words(phrases), "", unit).read(length)
                if isinstance(count, int) and count > 0:
                    return shifted(today, sign * count, 0) if unit == "month" else shifted(today, 0, sign * count)
    return None


def shifted(day: date, months: int, days: int) -> date | None:
    """So many months and then days later, or None past the year 9999. 31 January and a month is February's last day."""
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    start = _day(year, month + 1, day.day) or _day(year, month + 1, _LAST)
    try:
        return start + timedelta(days) if start is not None else None
    except OverflowError:
        return None
