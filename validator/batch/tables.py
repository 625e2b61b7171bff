"""Rows into contexts: finds the header, matches its columns to the bank, and sets aside what is not a context."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import Any, NamedTuple

from validator.batch.cells import read_cells, restore_zeros, shown
from validator.batch.headings import Field, Headings
from validator.batch.sources import Item, Notify, Source, problem, unreadable
from validator.core.model import MAX_ROWS
from validator.load.text.problems import Problem, Refused
from validator.load.text.workbooks import Cell, column_letters

HEADER_ROWS = 50  # the header is looked for among this many filled rows
_MOST_COLUMNS = 2 * MAX_ROWS  # a wider row is not tried as the header

Cells = Mapping[int, str | Cell]  # the filled ones, by column from 0
Row = tuple[int, Cells | Problem]

_CODE_FENCE = {0: "```"}  # ends a table that was copied from a chat
_TOTAL = re.compile(r"(итого?|всего|общий итог|(grand )?totals?)\s*:?", re.IGNORECASE)
_FIGURE = re.compile(r"[-−+\d\s.,%₽]+(руб\.?)?")


class Header(NamedTuple):
    """The row that names the most columns that the bank knows."""

    position: int  # among the filled rows
    titles: dict[int, str]
    fields: dict[int, Field]

    @property
    def score(self) -> tuple[int, int]:
        return len(set(self.fields.values())), len(self.titles) if self.fields else 0


def find_header(rows: Sequence[Row], headings: Headings) -> Header:
    """The best of the first rows; it has no fields if none of them is a header."""
    best = Header(0, {}, {})
    for position, (_, cells) in enumerate(rows[:HEADER_ROWS]):
        if not isinstance(cells, Problem) and len(cells) <= _MOST_COLUMNS:
            titles = {column: shown(cell) for column, cell in cells.items()}
            fields = {column: field for column, title in titles.items() if (field := headings.match(title))}
            best = max(best, Header(position, titles, fields), key=lambda header: header.score)
    return best


class Table:
    """One text file, or one sheet. `whole` is its source, with no line."""

    def __init__(self, whole: Source, rows: Iterator[Row], headings: Headings, notify: Notify) -> None:
        head = list(islice(rows, HEADER_ROWS))
        self.whole, self._headings, self._notify = whole, headings, notify
        self.is_empty = not head
        self._first_problem = next((cells for _, cells in head if isinstance(cells, Problem)), None)
        self.header = find_header(head, headings)
        self._header_line = head[self.header.position][0] if head else 0
        self._rows = chain(head[self.header.position + 1 :], rows)
        self._width = max(self.header.titles, default=0) + 1
        self._noted = set(self.header.titles)

    def items(self) -> Iterator[Item]:
        """A context, or a problem, for each row below the header."""
        if not self.header.fields:
            if self._first_problem and self._first_problem.code == "file.encoding":
                yield self.whole, self._first_problem
            elif not self.is_empty:
                yield unreadable(self.whole, "batch.no-header", rows=HEADER_ROWS)
            return
        self._note_unknown_columns()
        for number, cells in self._without_totals():
            source = self.whole._replace(line=number)
            if isinstance(cells, Problem):
                yield source, cells
            elif cells != _CODE_FENCE and not self._repeats_header(cells):
                try:
                    yield source, self._context(source, cells)
                except Refused as refused:
                    yield source, refused.problems[0]

    def _note_unknown_columns(self) -> None:
        source = self.whole._replace(line=self._header_line)
        for column, title in self.header.titles.items():
            if column not in self.header.fields:
                code, params = self._headings.why_unknown(title)
                self._notify(problem(code, source, column=title, **params))

    def _without_totals(self) -> Iterator[Row]:
        """All rows but a last one that holds only the word «Итого» and figures."""
        held = None
        for row in self._rows:
            if held:
                yield held
            held = row if _is_total(row[1]) else None
            if not held:
                yield row
        if held:
            self._notify(problem("batch.totals-row", self.whole._replace(line=held[0])))

    def _repeats_header(self, cells: Cells) -> bool:
        """As joined exports do, or a header that gives both the ids and the questions' texts."""
        known = [(field, cells.get(column)) for column, field in self.header.fields.items() if field.key != "$id"]
        return bool(known) and all(cell and self._headings.match(shown(cell)) == field for field, cell in known)

    def _context(self, source: Source, cells: Cells) -> dict[str, Any]:
        for column in sorted(cells.keys() - self._noted):
            if column >= self._width and isinstance(cells[column], str):
                # In text this means a separator inside a value, which has moved every cell after it.
                raise Refused(problem("batch.extra-cells", source, found=max(cells) + 1, expected=self._width))
            self._noted.add(column)
            self._notify(problem("batch.unheaded-column", source, column=column_letters(column + 1)))
        values = read_cells(source, cells, self.header.fields, self.header.titles)
        for column in restore_zeros(values, cells, self.header.fields):
            self._notify(problem("batch.zero-restored", source, column=self.header.titles[column]))
        context: dict[str, Any] = {}
        for column, value in values.items():
            if not _put(context, self.header.fields[column], value):
                raise Refused(problem("batch.columns-disagree", source, column=self.header.titles[column]))
        return context


def _is_total(cells: Cells | Problem) -> bool:
    if isinstance(cells, Problem):
        return False
    label, *others = cells.values()
    return bool(_TOTAL.fullmatch(shown(label))) and all(_FIGURE.fullmatch(shown(cell)) for cell in others)


def _put(context: dict[str, Any], field: Field, value: Any) -> bool:
    """Set a value, or one part of it. False if another column has put something else there."""
    if field.part is None:
        return bool(context.setdefault(field.key, value) == value)
    whole = context.setdefault(field.key, [] if isinstance(field.part, int) else {})
    if isinstance(whole, list) and isinstance(field.part, int):
        whole.append(value)
        return True
    return isinstance(whole, dict) and isinstance(field.part, str) and whole.setdefault(field.part, value) == value
