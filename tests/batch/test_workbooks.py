"""Workbooks: what is written stays text, and what is read is what Excel shows."""

import datetime
import io
import zipfile

import openpyxl
import pytest

from validator.load.text.problems import Refused
from validator.load.text.workbooks import Column, column_letters, new_workbook, open_workbook


def cells_of(data):
    with open_workbook(io.BytesIO(data), "book.xlsx") as sheets:
        return {cell.address: cell for _, cells in sheets[0].rows() for cell in cells}


def saved(*rows, edit=lambda sheet: None):
    book, stream = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    edit(book.active)
    book.save(stream)
    return stream.getvalue()


def patched(data, *replacements):
    """The same workbook with its XML edited, as another program would have written it."""
    stream = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as new:
        parts = {name: old.read(name) for name in old.namelist()}
        for before, after in replacements:
            assert any(before in part for part in parts.values())
            parts = {name: part.replace(before, after) for name, part in parts.items()}
        for name, part in parts.items():
            new.writestr(name, part)
    return stream.getvalue()


@pytest.mark.parametrize("text", ["=1+1", "+7 900", "@x", "#N/A", "007", " a\r\nb\t", "\x00\x1b[31m", "_x000D_", "'a"])
def test_text_stays_text(text):
    stream = io.BytesIO()
    with new_workbook(stream) as book:
        book.add_sheet("a/b", [Column("=title", choices=["a", "b"], number_format="@")]).append([text])
    cells = cells_of(stream.getvalue())
    assert [(cell.value, cell.formula, cell.error) for cell in cells.values()] == [
        ("=title", False, False),
        (text, False, False),
    ]


def test_values_keep_their_kind():
    stream, row = io.BytesIO(), [1, 2.5, True, None, datetime.datetime(2026, 3, 1)]
    with new_workbook(stream) as book:
        book.add_sheet("s", [Column(name) for name in "abcde"]).append(row)
    assert [cell.value for cell in cells_of(stream.getvalue()).values() if cell.row == 2] == [*row[:3], row[4]]
    assert openpyxl.load_workbook(stream).active.auto_filter.ref == "A1:E2"


@pytest.mark.parametrize(
    ("result", "calculated", "value"),
    [
        (b'"A1"><f>1+1</f><v />', True, None),
        (b'"A1"><f>1+1</f><v>2</v>', True, 2),
        (b'"A1"><f>1+1</f><v>0</v>', True, 0),
        (b'"A1"><f>1+1</f><v>0</v>', False, None),
        (b'"A1" t="str"><f>1+1</f><v></v>', True, ""),
    ],
)
def test_a_formula_is_told_from_a_value(result, calculated, value):
    edits = [(b'"A1"><f>1+1</f><v />', result)] + [(b'fullCalcOnLoad="1"', b"")] * calculated
    cell = cells_of(patched(saved(["=1+1"]), *edits))["A1"]
    assert (cell.formula, cell.value) == (True, value)


def test_a_wrong_stated_size_loses_no_row():
    assert list(cells_of(patched(saved([1, 2], [3, 4]), (b'"A1:B2"', b'"A1"')))) == ["A1", "B1", "A2", "B2"]


def test_a_cell_merged_down_is_in_each_of_its_rows():
    cells = cells_of(saved(["a", 1], [None, 2], [None, 3], edit=lambda sheet: sheet.merge_cells("A1:A2")))
    assert {address: cell.value for address, cell in cells.items()} == {"A1": "a", "B1": 1, "A2": "a", "B2": 2, "B3": 3}


@pytest.mark.parametrize(("number_format", "expected"), [("0.0%", True), ('0" %"', False), (r"0\%", False)])
def test_a_percent_sign_in_quotes_does_not_scale(number_format, expected):
    data = saved([0.2], edit=lambda sheet: setattr(sheet["A1"], "number_format", number_format))
    assert cells_of(data)["A1"].is_percentage is expected


def test_column_letters():
    assert [column_letters(n) for n in (1, 26, 27, 702, 703)] == ["A", "Z", "AA", "ZZ", "AAA"]


@pytest.mark.parametrize(("limit", "code"), [(1 << 20, "workbook.too-large"), (1 << 30, "workbook.overpacked")])
def test_a_workbook_that_unpacks_to_too_much_is_refused_unread(limit, code):
    data = patched(saved(["a"]), (b"<sheetData>", b"<sheetData>" + b" " * 30_000_000))
    with pytest.raises(Refused) as refused, open_workbook(io.BytesIO(data), "book.xlsx", limit):
        pass
    assert refused.value.code == code
