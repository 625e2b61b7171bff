"""Arithmetic on dates: months, full years, working days, and values that change on given days."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from typing import Any

Calendar = Mapping[int, Sequence[int]]  # for each year that it covers, the ordinals of its working days, in order


class Uncovered(ValueError):
    """The calendar has no such year."""


def add_months(day: date, months: int) -> date:
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    last = 31 if month == 11 else (date(year, month + 2, 1) - timedelta(days=1)).day
    return date(year, month + 1, min(day.day, last))


def years(start: date, end: date) -> int:
    """Full years, as an age is counted: one born on 29 February is a year older on the 28th."""
    if end < start:
        return -years(end, start)
    apart = end.year - start.year
    return apart - int(add_months(start, 12 * apart) > end)


def on_date(dated: Sequence[tuple[date, Any]], day: date) -> Any:
    """The value that is in force on a day. Before the first there is none."""
    for start, value in reversed(dated):
        if start <= day:
            return value
    raise ValueError(day)


def workdays(calendar: Calendar, start: date, end: date) -> int:
    """The working days after `start`, up to and including `end`."""
    if end <= start:
        return -workdays(calendar, end, start) if end < start else 0
    spanned = [_year(calendar, year) for year in range((start + timedelta(days=1)).year, end.year + 1)]
    return sum(bisect_right(days, end.toordinal()) - bisect_right(days, start.toordinal()) for days in spanned)


def add_workdays(calendar: Calendar, day: date, count: int) -> date:
    """The day itself is not counted, whichever way the count goes."""
    step = 1 if count > 0 else -1
    year, left = (day + timedelta(days=step)).year, abs(count)
    while left:
        days, at = _year(calendar, year), day.toordinal()
        ahead = days[bisect_right(days, at) :] if count > 0 else days[: bisect_left(days, at)][::-1]
        if left <= len(ahead):
            return date.fromordinal(ahead[left - 1])
        year, left = year + step, left - len(ahead)
    return day


def _year(calendar: Calendar, year: int) -> Sequence[int]:
    if year not in calendar:
        raise Uncovered(year)
    return calendar[year]
