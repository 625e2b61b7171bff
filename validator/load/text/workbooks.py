"""Excel workbooks, read with care and written so that text stays text.

This is the only module that imports openpyxl, and it does so on first use.

    with open_workbook(stream, "deals.xlsx") as sheets:
        for number, cells in sheets[0].rows():
            ...

    with new_workbook(stream) as book:
        book.add_sheet("Deals", [Column("Name", width=30)]).append(["=not a formula"])
"""

from __future__ import annotations

import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import IO, Any, NamedTuple

from validator.load.text.extras import need
from validator.load.text.files import MEGABYTE
from validator.load.text.problems import Refused, refuse

MAX_UNPACKED = 1000 * MEGABYTE  # all parts together; sheets are streamed
MAX_HELD = 100 * MEGABYTE  # the parts that openpyxl keeps in memory: shared texts, styles
MAX_PACKING = 200  # real sheets pack 5 to 40 times
MAX_CELL_TEXT = 32_767  # Excel's own limits
MAX_SHEET_ROWS = 1_048_576
EXCEL_DIGITS = 15  # of a number; the rest become zeros

_MERGED = re.compile(rb'mergeCell\s+ref="([A-Z]+\d+:[A-Z]+\d+)"')
_NEVER_CALCULATED = re.compile(rb'fullCalcOnLoad="(1|true)"')
_ESCAPED = re.compile(r"_x(00[01][0-9A-Fa-f]|005[Ff]|FFF[EF])_")
_NEEDS_ESCAPE = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")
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
    def is_scaled(self) -> bool:
        """Whether the format shows thousands or millions: `0,` shows 5000 as 5."""
        return re.search(r",(?![#0?])", _FORMAT_LITERALS.sub("", self.number_format)) is not None


def column_letters(column: int) -> str:
    """Excel's name for a column: 1 is A, 27 is AA."""
    rest, letter = divmod(column - 1, 26)
    return (column_letters(rest) if rest else "") + chr(ord("A") + letter)


class Sheet:
    """One sheet of an open workbook."""

    def __init__(self, sheet: Any, file: str, calculated: bool) -> None:
        self.title: str = sheet.title
        self.hidden: bool = sheet.sheet_state != "visible"
        self._sheet, self._file, self._calculated = sheet, file, calculated

    def rows(self) -> Iterator[tuple[int, list[Cell]]]:
        """Stream the rows that hold something, as (row number, its filled cells from left to right).

        A cell merged down over several rows is given in each of them, as a person reads it.
        """
        with _reading(self._file):
            merged = self._merged_down()
            carried: list[tuple[Cell, int]] = []
            for number, cells in self._stored_rows():
                if carried := [(cell, last) for cell, last in carried if last >= number]:
                    copies = {cell.column: cell._replace(row=number) for cell, _ in carried}
                    cells = [cell for _, cell in sorted(({cell.column: cell for cell in cells} | copies).items())]
                carried += [(cell, merged[cell[:2]]) for cell in cells if cell[:2] in merged]
                yield number, cells

    def _merged_down(self) -> dict[tuple[int, ...], int]:
        """The last row of each merged range, by its first cell. They are stored after the rows, hence a first pass."""
        from openpyxl.utils import range_boundaries

        ranges: set[bytes] = set()
        with self._sheet._get_source() as source:
            overlap = b""
            while block := source.read(MEGABYTE):
                ranges.update(_MERGED.findall(overlap + block))
                overlap = block[-64:]
        bounds: list[Any] = [range_boundaries(text.decode()) for text in ranges]
        return {(top, left): bottom for left, top, _, bottom in bounds if bottom > top}

    def _stored_rows(self) -> Iterator[tuple[int, list[Cell]]]:
        """Drive openpyxl's row parser by hand: its own loop gives a formula or its result but never both,
        trusts a sheet's stated size, which some programs get wrong, and keeps a little of every row."""
        from openpyxl.worksheet._reader import DATA_TAG, FORMULA_TAG, ROW_TAG, WorkSheetParser
        from openpyxl.xml.functions import iterparse

        book = self._sheet.parent
        with self._sheet._get_source() as source:
            parser: Any = WorkSheetParser(
                source, self._sheet._shared_strings, True, book.epoch, book._date_formats, book._timedelta_formats
            )
            formats: dict[int, str] = {}
            for event, element in iterparse(source, ("start", "end")):
                if event == "start" and element.tag == DATA_TAG:
                    all_rows = element
                elif event == "end" and element.tag == ROW_TAG:
                    with warnings.catch_warnings(action="ignore"):
                        number, parsed = parser.parse_row(element)
                    cells = [
                        self._cell(stored, formula, formats)
                        for stored, xml in zip(parsed, element, strict=True)
                        if (formula := xml.find(FORMULA_TAG) is not None) or stored["value"] not in (None, "")
                    ]
                    parser.row_dimensions.clear()
                    all_rows.clear()
                    if cells:
                        yield number, cells

    def _cell(self, stored: dict[str, Any], formula: bool, formats: dict[int, str]) -> Cell:
        from openpyxl.cell.read_only import ReadOnlyCell

        value, kind, style = stored["value"], stored["data_type"], stored["style_id"] or 0
        if style not in formats:
            formats[style] = ReadOnlyCell(self._sheet, **stored).number_format or "General" if style else "General"
        if isinstance(value, str):
            value = _ESCAPED.sub(lambda found: chr(int(found[1], 16)), value)
        elif formula and kind == "str":
            value = ""  # a saved result, which happens to be empty
        elif formula and not self._calculated and value == 0:
            value = None  # libraries that cannot calculate save 0 in place of every result
        return Cell(stored["row"], stored["column"], value, formats[style], formula, kind == "e")


@contextmanager
def open_workbook(stream: IO[bytes], file: str, max_unpacked: int = MAX_UNPACKED) -> Iterator[list[Sheet]]:
    """Open a seekable stream as a workbook and give its sheets. `file` names it in errors. Raises Refused."""
    openpyxl = _openpyxl()
    with _reading(file), warnings.catch_warnings(action="ignore"):
        with zipfile.ZipFile(stream) as archive:
            _check_size(archive.infolist(), file, max_unpacked)
            books = [name for name in archive.namelist() if name.endswith("/workbook.xml")]
            calculated = not any(_NEVER_CALCULATED.search(archive.read(name)) for name in books)
        book = openpyxl.load_workbook(stream, read_only=True, keep_links=False)
    try:
        yield [Sheet(sheet, file, calculated) for sheet in book.worksheets]
    finally:
        book.close()


def _check_size(parts: list[zipfile.ZipInfo], file: str, max_unpacked: int) -> None:
    """Judge by the stated sizes, past which zipfile never unpacks."""
    held = [part for part in parts if not re.match(r"xl/(worksheets/sheet|media/)", part.filename)]
    for some, limit in [(parts, max_unpacked), (held, MAX_HELD)]:
        if sum(part.file_size for part in some) > limit:
            raise refuse("workbook.too-large", file, limit=limit // MEGABYTE)
    if any(part.file_size > max(20 * MEGABYTE, part.compress_size * MAX_PACKING) for part in parts):
        raise refuse("workbook.overpacked", file, limit=MAX_PACKING)


@contextmanager
def _reading(file: str) -> Iterator[None]:
    """A damaged workbook makes zipfile, the XML parser and openpyxl raise almost anything."""
    try:
        yield
    except Refused:
        raise
    except Exception as error:
        raise refuse("workbook.damaged", file) from error


class Column(NamedTuple):
    """How to lay out a column that is written."""

    title: str
    width: int = 16
    number_format: str | None = None  # "@" keeps what a person types later as text too
    wrap: bool = False
    choices: Sequence[str] = ()  # offered in a drop-down list; other values stay allowed


class SheetWriter:
    """A sheet that is written row by row, under a bold, frozen header with filters."""

    def __init__(self, sheet: Any, columns: Sequence[Column]) -> None:
        from openpyxl.styles import Alignment, Font
        from openpyxl.worksheet.datavalidation import DataValidation

        self._sheet, self._columns = sheet, columns
        self._wrapped = Alignment(wrap_text=True, vertical="top")
        self.row_count = 1
        for number, column in enumerate(columns, 1):
            letters = column_letters(number)
            sheet.column_dimensions[letters].width = column.width
            if column.number_format:
                sheet.column_dimensions[letters].number_format = column.number_format
            if column.choices:
                choices = DataValidation("list", formula1=f'"{",".join(column.choices)}"', allow_blank=True)
                choices.add(f"{letters}2:{letters}{MAX_SHEET_ROWS}")
                sheet.data_validations.append(choices)
        sheet.freeze_panes = "A2"
        header = [self._cell(column.title, Column("", wrap=True)) for column in columns]
        for cell in header:
            cell.font = Font(name="Calibri", size=11, bold=True)
        sheet.append(header)

    def append(self, values: Iterable[object]) -> None:
        """Add a row of texts, numbers, booleans, dates or None. No text ever becomes a formula or a number."""
        pairs = zip(values, self._columns, strict=False)
        self._sheet.append([None if value is None else self._cell(value, column) for value, column in pairs])
        self.row_count += 1
        self._sheet.auto_filter.ref = f"A1:{column_letters(len(self._columns))}{self.row_count}"

    def _cell(self, value: Any, column: Column) -> Any:
        from openpyxl.cell import WriteOnlyCell

        cell: Any = WriteOnlyCell(self._sheet, None if isinstance(value, str) else value)
        if isinstance(value, str):
            if len(value) > MAX_CELL_TEXT:
                raise refuse("workbook.long-text", None, column=column.title, limit=MAX_CELL_TEXT)
            # Set past the `value` property, which guesses at formulas and cuts the escaped text short.
            cell._value, cell.data_type = _NEEDS_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", value), "s"
            if value.startswith(("=", "+", "-", "@", "'")):
                cell.quotePrefix = True  # so that it is still text after a person edits the cell
        if column.number_format:
            cell.number_format = column.number_format
        if column.wrap:
            cell.alignment = self._wrapped
        return cell


class WorkbookWriter:
    """A workbook under construction. Its rows wait in temporary files, not in memory."""

    def __init__(self, book: Any) -> None:
        self._book = book

    def add_sheet(self, title: str, columns: Sequence[Column]) -> SheetWriter:
        return SheetWriter(self._book.create_sheet(re.sub(r"[\\/*?:\[\]]", " ", title)[:31]), columns)


@contextmanager
def new_workbook(stream: IO[bytes]) -> Iterator[WorkbookWriter]:
    """Build a workbook, and write it to `stream` if the block ends without an error."""
    book = _openpyxl().Workbook(write_only=True)
    try:
        yield WorkbookWriter(book)
        book.save(stream)
    finally:
        for sheet in book.worksheets:
            if not sheet.closed:
                sheet.close()


def _openpyxl() -> Any:
    need("excel", "openpyxl")
    import openpyxl

    return openpyxl
