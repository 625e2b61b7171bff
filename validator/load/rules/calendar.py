"""`kind: calendar` files become the working days of each year."""

from collections.abc import Iterable
from datetime import date
from functools import cache

from validator.core.days import Calendar
from validator.load.rules.reading import dates
from validator.load.text.files import Files, data_path
from validator.load.text.parts import Part
from validator.load.text.problems import Problems

_SATURDAY = 5


def read_calendar(years: Iterable[Part], problems: Problems) -> Calendar:
    calendar = {}
    for entry in years:
        year = int(entry.get("id"))
        off, worked = (_days(entry[key], year, problems) for key in ("daysOff", "workdays"))
        for day in off.keys() & worked.keys():
            problems.add("calendar.both", worked[day].place, name=worked[day].data)
        every = map(date.fromordinal, range(date(year, 1, 1).toordinal(), date(year, 12, 31).toordinal() + 1))
        working = (day for day in every if day in worked or (day.weekday() < _SATURDAY and day not in off))
        calendar[year] = tuple(day.toordinal() for day in working)
    return calendar


@cache
def built_in_calendar() -> Calendar:
    return read_calendar(Files().document(data_path("rules", "calendar.yaml"))["years"], Problems())


def _days(written: Part, year: int, problems: Problems) -> dict[date, Part]:
    days = {}
    for part in written:
        readings = dates(part.data)
        if len(readings) == 1 and readings[0].year == year:
            days[readings[0]] = part
        else:
            problems.add("calendar.day", part.place, name=part.data, year=year)
    return days
