"""What an author most likely meant by a value that a file reads as something else."""

from datetime import date, timedelta
from typing import Any

from validator.core.model import ValueType
from validator.core.values import digits
from validator.load.rules.reading import built_in_reader, dates, sums

_SERIAL_ZERO = date(1899, 12, 30)  # the day from which Excel counts
_SERIALS = range(20_000, 80_000)  # the years 1954 to 2119


def yes_or_no(value: Any) -> bool | None:
    """True or false, or a word for one, as an answer would be read."""
    read = built_in_reader(ValueType("boolean", "boolean")).read(value)
    return read if isinstance(read, bool) else None


def rewritten(value: Any, wanted: str) -> tuple[str, str] | None:
    """If a value was meant as a `number`, a `date` or a `boolean`: the kind of slip, and how to write it."""
    is_text = isinstance(value, str)
    if wanted == "boolean" and is_text and (meant := yes_or_no(value)) is not None:
        return "boolean", str(meant).lower()
    if wanted == "date" and type(value) is int and value in _SERIALS:
        return "serial", (_SERIAL_ZERO + timedelta(days=value)).isoformat()
    days = dates(value) if is_text else []
    if wanted == "date" and len(days) == 1:
        return ("date", days[0].isoformat()) if days[0].isoformat() != value else None
    if wanted == "number" and days:
        return "was-number", f"{days[0].day}.{days[0].month}"
    if wanted == "number" and is_text and len(numbers := sums(value.rstrip("% "))[0]) == 1:
        return "percent" if "%" in value else "number", digits(numbers[0])
    return None
