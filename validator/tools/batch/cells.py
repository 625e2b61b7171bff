"""One cell into one answer: undoes what a spreadsheet did to it where that is certain, and refuses where it is not.

Text goes to the bank's own readers as it stands, so «1 500,50» means the same here as in JSON.
"""

from __future__ import annotations

import datetime
import re
from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import Any

from validator.core.model import ValueType
from validator.load.contexts import parse_context
from validator.load.rules.reading import built_in_reader
from validator.load.text.cells import (
    EXCEL_DIGITS,
    EXCEL_ERROR,
    EXCEL_FULL_DIGITS,
    Cell,
    FormatWords,
    excel_would_change,
)
from validator.load.text.problems import Refused
from validator.tools.batch.captions import multiplies, telling_words
from validator.tools.batch.headings import Destination
from validator.tools.batch.sources import ContextPlace, problem
from validator.values.codes import CODES

_NUMBERS = ("number", "integer", "percent", "money")
_CODES = (*CODES, "phone")
_PLAIN_NUMBER = re.compile("0|[1-9][0-9]{0,14}")
_SCIENTIFIC = re.compile(r"-?([1-9])(?:[.,]([0-9]+))?[Ee]\+([0-9]{2})")
_AS_FORMULA = re.compile('="([^"]*)"')  # one way to keep Excel's hands off a text; a leading ' is the other


class _Unusable(Exception):
    """A cell has lost its value; the argument is the code of the message."""


def shown(cell: str | Cell) -> str:
    return cell if isinstance(cell, str) else "" if cell.value is None else str(cell.value).strip()


def read_cells(
    source: ContextPlace, cells: Mapping[int, str | Cell], fields: Mapping[int, Destination], titles: Mapping[int, str]
) -> dict[int, Any]:
    """The answer in each filled cell that has a field. Raises Refused, naming the column and never the value."""
    values = {}
    for column, field in fields.items():
        if (cell := cells.get(column)) is not None:
            try:
                values[column] = _from_text(cell, field) if isinstance(cell, str) else _from_workbook(cell, field)
            except _Unusable as unusable:
                raise Refused(problem(unusable.args[0], source, column=titles[column])) from None
    return values


def restore_zeros(
    values: dict[int, Any], cells: Mapping[int, str | Cell], fields: Mapping[int, Destination]
) -> dict[int, str]:
    """Put back into `values` the leading zeros that Excel dropped from codes. Gives the notice for each such column."""
    notices = {}
    for kind in ("inn", "snils", "bik", "kpp"):  # in this order, as a КПП is restored by the ИНН
        for column, value in values.items():
            if fields[column].kind == kind and _may_have_lost_zeros(cells[column]):
                inns = (str(values[other]) for other in values if _same_party(fields[other], fields[column]))
                code = _with_zeros(value, kind, inns)
                if code and kind == "inn" and not _is_borne_out(code, _regions(values, fields, column)):
                    notices[column] = "batch.zero-doubted"
                elif code:
                    values[column], notices[column] = code, "batch.zero-restored"
    return notices


def _from_workbook(cell: Cell, field: Destination) -> Any:
    value = cell.value
    if value is None:
        raise _Unusable("batch.formula-without-value")
    if cell.error:
        raise _Unusable("batch.cell-error")
    if isinstance(value, str):
        return _from_text(_worded(value.strip(), cell.words, field) if value.strip() else "", field)
    if isinstance(value, bool):
        return value
    if isinstance(value, int | float):
        return _from_number(cell, field)
    if field.kind == "date" and cell.is_month:
        return f"{value:%m.%Y}"
    if isinstance(value, datetime.datetime):
        return value.date().isoformat() if value.time() == datetime.time() else value.isoformat()
    return str(value)


def _from_number(cell: Cell, field: Destination) -> Any:
    """The number as Excel knows it: to 15 digits, so that 0.1 + 0.2 is 0.3."""
    number = Decimal(f"{cell.value:.{EXCEL_DIGITS}g}")
    if not number.is_finite():
        raise _Unusable("batch.cell-error")
    is_round_sum = field.kind in _NUMBERS and number == cell.value and len(number.as_tuple().digits) < EXCEL_DIGITS
    if number.adjusted() >= EXCEL_DIGITS and not is_round_sum:
        raise _Unusable("batch.rounded-number")
    words, sign = cell.words, "%" * cell.is_percentage
    number = number.scaleb(2) if sign else number
    if words.before or words.after:
        return _with_words(number, sign, words, field)
    if sign:
        return _json(f"{number:f}") if field.kind in ("number", "integer", "percent") else f"{number:f}%"
    if field.kind not in _NUMBERS and re.fullmatch("00+", cell.number_format):
        return f"{number:f}".zfill(len(cell.number_format))  # the format shows leading zeros
    return f"{number:f}" if field.kind in _CODES else _json(f"{number:f}")


def _with_words(number: Decimal, sign: str, words: FormatWords, field: Destination) -> Any:
    """The text that a person sees, such as `$150` or `1.2 т`, with no digit rounded away."""
    if multiplies(f"{words.before} {words.after}"):
        number = number.scaleb(-3 * words.thousands).normalize()
    whole, point, fraction = f"{number:f}".partition(".")
    if field.kind not in _NUMBERS:
        return _worded(whole.zfill(words.fewest_digits) + point + fraction + sign, words, field)
    figure = whole + point + fraction + "0" * (len(fraction) == 3)  # 1.125 could be read as 1125
    text = _worded(figure + sign, words, field)
    return _json(f"{number:f}") if text == figure else text


def _worded(figure: str, words: FormatWords, field: Destination) -> str:
    if field.kind not in _NUMBERS or not (words.before or words.after):
        return words.before + figure + words.after
    before, after = (telling_words(side.strip(), field) for side in (words.before, words.after))
    return f"{before} {figure}{' ' * words.after[:1].isspace()}{after}".strip()


def _from_text(text: str, field: Destination) -> Any:
    if field.kind in _NUMBERS and not field.many and _PLAIN_NUMBER.fullmatch(text):
        return int(text)  # as the reader would, but many times faster
    if text.startswith("#") and EXCEL_ERROR.fullmatch(text):
        raise _Unusable("batch.cell-error")
    if text.startswith("=") and (guarded := _AS_FORMULA.fullmatch(text)):
        return guarded[1]
    if text.startswith("'") and (text[1:].isdigit() or excel_would_change(text[1:])):
        return text[1:]
    if scientific := _SCIENTIFIC.fullmatch(text):
        return _from_scientific(scientific, field)
    if text.startswith(("[", "{")) and (field.many or field.kind != "string") and (value := _json(text)) is not text:
        return value
    if field.splits:
        return _split(text, field)
    if field.kind in _CODES and re.fullmatch(r"[0-9]+[.,]00?", text):  # a column of codes that was saved as floats
        return re.split("[.,]", text)[0]
    return text


def _from_scientific(found: re.Match[str], field: Destination) -> Any:
    """Digits that the notation leaves out may have been anything."""
    digits, exponent = found[1] + (found[2] or ""), int(found[3])
    is_complete = len(digits) > exponent
    if not is_complete and (exponent >= EXCEL_FULL_DIGITS or field.kind in _CODES):
        raise _Unusable("batch.rounded-number")
    plain = f"{Decimal(found[0].replace(',', '.')):f}"
    return _json(plain) if field.kind in _NUMBERS else plain if field.kind in _CODES else found[0]


def _split(text: str, field: Destination) -> str | list[str]:
    """Several answers in one cell. A comma parts only ids, as any text may hold one."""
    if field.kind == "ids":
        return [name.strip() for name in re.split("[;,\n]", text) if name.strip()]
    parts = [part.strip() for part in re.split("[;\n]", text) if part.strip()]
    return parts if len(parts) > 1 else text


def _json(text: str) -> Any:
    """The value exactly as a JSON context would give it, or the text itself if it is not one JSON value."""
    try:
        context = parse_context(b'{"":%b}' % text.encode())
    except Refused:
        return text
    return context[""] if len(context) == 1 else text


def _may_have_lost_zeros(cell: str | Cell) -> bool:
    """Excel drops them from numbers only; a text file does not tell which cells were numbers."""
    return not cell.startswith(("=", "'")) if isinstance(cell, str) else not isinstance(cell.value, str)


def _regions(values: Mapping[int, Any], fields: Mapping[int, Destination], inn: int) -> set[str]:
    """Where the same party's КПП and ОГРН say that it is. If that is elsewhere, its ИНН has lost some other digit."""
    codes = [(fields[other].kind, str(values[other])) for other in values if _same_party(fields[inn], fields[other])]
    kpps = {code.zfill(9)[:2] for kind, code in codes if kind == "kpp" and len(code) in (8, 9)}
    return kpps | {code[3:5] for kind, code in codes if kind == "ogrn" and _read(kind, code)}


def _is_borne_out(inn: str, regions: set[str]) -> bool:
    """A company's ИНН has one check digit, which a lost digit passes one time in ten, so it needs its region too."""
    return regions == {inn[:2]} or (not regions and len(inn) == 12)


def _same_party(inn: Destination, kpp: Destination) -> bool:
    """Whether the two are named alike but for the code's name: `buyer_inn` and `buyer_kpp`."""
    stems = {re.sub(r"(?i)inn|kpp|ogrn|инн|кпп|огрн", "", field.key) for field in (inn, kpp)}
    return inn.kind == "inn" and len(stems) == 1


def _with_zeros(value: Any, kind: str, inns: Iterable[str]) -> str | None:
    """Only on evidence. Any other short code stays short, and is found invalid."""
    if not isinstance(value, str) or not re.fullmatch("[1-9][0-9]{6,10}", value):
        return None
    code = "0" + value
    if kind == "kpp":  # it has no check digit, but starts with its region, as the same party's ИНН does
        return code if len(code) == 9 and any(inn[:2] == code[:2] and _read("inn", inn) for inn in inns) else None
    restored = _read(kind, int(value) if kind == "bik" else code)  # the reader knows which numbers a БИК can become
    return restored if restored != value else None


def _read(kind: str, raw: str | int) -> str | None:
    code = built_in_reader(ValueType(kind, kind)).read(raw)
    return code if isinstance(code, str) else None
