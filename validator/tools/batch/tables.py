"""Rows into contexts: finds the header, matches its columns to the bank, and sets aside what is not a context."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import Any, NamedTuple

from validator.core.model import MAX_ROWS
from validator.load.text.cells import Cell, column_letters
from validator.load.text.problems import Problem, Refused
from validator.tools.batch.cells import read_cells, restore_zeros, shown
from validator.tools.batch.headings import Destination, Doubt, Headings
from validator.tools.batch.sources import ContextPlace, Item, Notify, problem, unreadable

HEADER_ROWS = 50  # the header is looked for among this many filled rows
_MOST_COLUMNS = 2 * MAX_ROWS  # a wider row is not tried as the header

Cells = Mapping[int, str | Cell]  # the filled ones, by column from 0
Row = tuple[int, Cells | Problem]

_CODE_FENCE = {0: "```"}  # ends a table that was copied from a chat
_TOTAL = re.compile(r"(итого?|всего|общий итог|(grand )?totals?)\s*:?", re.IGNORECASE)
_FIGURE = re.compile(r"[-−+\d\s.,%₽]+(руб\.?)?")


class Header(NamedTuple):
    """A row that names columns. It has no fields if the bank knows none of them."""

    line: int
    titles: dict[int, str]
    fields: dict[int, Destination]

    @property
    def score(self) -> tuple[int, int]:
        return len(set(self.fields.values())), len(self.titles) if self.fields else 0


class InputTable(NamedTuple):
    """One text file, or one sheet. `whole` is its source, with no line."""

    whole: ContextPlace
    head: list[Row]
    rest: Iterator[Row]
    header: Header


def find_header(rows: Sequence[Row], headings: Headings) -> Header:
    """Of the first rows, the one that names the most columns that the bank knows."""
    headers = (_header(line, cells, headings) for line, cells in rows[:HEADER_ROWS] if not isinstance(cells, Problem))
    return max(headers, key=lambda header: header.score, default=Header(0, {}, {}))


def open_table(whole: ContextPlace, rows: Iterator[Row], headings: Headings) -> InputTable:
    head = list(islice(rows, HEADER_ROWS))
    return InputTable(whole, head, rows, find_header(head, headings))


def contexts_in(table: InputTable, headings: Headings, notify: Notify) -> Iterator[Item]:
    """A context, or a problem, for each row below the header."""
    whole, head, rest, header = table
    if not header.fields:
        if damaged := [cells for _, cells in head if isinstance(cells, Problem) and cells.code == "file.encoding"]:
            yield whole, damaged[0]
        elif head:
            yield unreadable(whole, "batch.no-header", rows=HEADER_ROWS)
        return
    if above := [line for line, cells in head if line < header.line and not _is_title(cells)]:
        notify(problem("batch.above-header", whole._replace(line=above[0]), header=header.line))
    doubts = _unknown_columns(whole, header, headings, notify)
    for line, cells in _without_totals(whole, chain((row for row in head if row[0] > header.line), rest), notify):
        source = whole._replace(line=line)
        if isinstance(cells, Problem):
            yield source, cells
        elif _heads_columns(cells, header, headings):
            if (joined := _header(line, cells, headings)).fields != header.fields:
                header = joined
                doubts = _unknown_columns(whole, header, headings, notify)
        elif cells != _CODE_FENCE:
            try:
                yield source, _context(source, cells, header, doubts, notify)
            except Refused as refused:
                yield source, refused.problems[0]


def _header(line: int, cells: Cells, headings: Headings) -> Header:
    titles = {column: shown(cell) for column, cell in cells.items()} if len(cells) <= _MOST_COLUMNS else {}
    return Header(line, titles, {column: field for column, title in titles.items() if (field := headings.match(title))})


def _is_title(cells: Cells | Problem) -> bool:
    return not isinstance(cells, Problem) and len(cells) == 1


def _unknown_columns(whole: ContextPlace, header: Header, headings: Headings, notify: Notify) -> dict[int, Doubt]:
    """Tell of each column that matches nothing, and give those that may hold an answer all the same."""
    doubts: dict[int, Doubt] = {}
    for column, title in header.titles.items():
        if column not in header.fields:
            if doubt := headings.doubt(title):
                doubts[column] = doubt
                code, params = "batch.unsure-column", {"paths": ", ".join(sorted(doubt.keys))}
            else:
                code, params = headings.why_unknown(title)
            notify(problem(code, whole._replace(line=header.line), column=title, **params))
    return doubts


def _without_totals(whole: ContextPlace, rows: Iterator[Row], notify: Notify) -> Iterator[Row]:
    """All rows but a last one that holds only the word «Итого» and figures."""
    held = None
    for row in rows:
        if held:
            yield held
        held = row if _is_total(row[1]) else None
        if not held:
            yield row
    if held:
        notify(problem("batch.totals-row", whole._replace(line=held[0])))


def _is_total(cells: Cells | Problem) -> bool:
    if isinstance(cells, Problem):
        return False
    label, *others = cells.values()
    return bool(_TOTAL.fullmatch(shown(label))) and all(_FIGURE.fullmatch(shown(cell)) for cell in others)


def _heads_columns(cells: Cells, header: Header, headings: Headings) -> bool:
    """Whether a row names questions in place of answering them, as where exports are joined, in any order of their
    columns, or a header gives both the ids and the questions' texts."""
    known = [(field, cells.get(column)) for column, field in header.fields.items() if field.key != "$id"]
    if not known or not all(cell and headings.match(shown(cell)) for _, cell in known):
        return False
    named = [headings.match(shown(cell or "")) for _, cell in known]
    return len(set(named)) > 1 or named == [field for field, _ in known]


def _context(
    source: ContextPlace, cells: Cells, header: Header, doubts: Mapping[int, Doubt], notify: Notify
) -> dict[str, Any]:
    for column in sorted(cells.keys() - header.titles.keys()):
        if column >= (width := max(header.titles) + 1) and isinstance(cells[column], str):
            # In text this means a separator inside a value, which has moved every cell after it.
            raise Refused(problem("batch.extra-cells", source, found=max(cells) + 1, expected=width))
        notify(problem("batch.unheaded-column", source, column=column_letters(column + 1)))
    values = read_cells(source, cells, header.fields, header.titles)
    for column, notice in restore_zeros(values, cells, header.fields).items():
        notify(problem(notice, source, column=header.titles[column]))
    context: dict[str, Any] = {}
    for column, value in values.items():
        if not _put(context, header.fields[column], value):
            raise Refused(problem("batch.columns-disagree", source, column=header.titles[column]))
    for column, doubt in doubts.items():
        if column in cells and doubt.is_key:
            context.setdefault(header.titles[column], shown(cells[column]))
        elif column in cells and not doubt.keys <= context.keys():
            raise Refused(
                problem("batch.doubtful-column", source, column=header.titles[column], paths=sorted(doubt.keys))
            )
    return context


def _put(context: dict[str, Any], field: Destination, value: Any) -> bool:
    """Set a value, or one part of it. False if another column has put something else there."""
    if field.part is None:
        return bool(context.setdefault(field.key, value) == value)
    whole = context.setdefault(field.key, [] if isinstance(field.part, int) else {})
    if isinstance(whole, list) and isinstance(field.part, int):
        whole.append(value)
        return True
    return isinstance(whole, dict) and isinstance(field.part, str) and whole.setdefault(field.part, value) == value
