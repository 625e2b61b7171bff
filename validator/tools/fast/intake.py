"""Reads a context into the cells that the generated function takes: one for each question, then each input."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from validator.core.answers import Found, find, segments
from validator.core.model import RESERVED
from validator.core.plan import GroupStep, Plan
from validator.core.readers import EMPTY, Blank, Fault, Reader
from validator.load.contexts import MAX_CONTEXT, parse_context
from validator.load.json_text import occurrences
from validator.tools.fast.flat import flat_decoders
from validator.tools.fast.source import Unusual
from validator.tools.fast.tally import Layout

# The cells, each a valid value or None, ending with the reserved keys' values; the bits of those that are None;
# for a bit whose None stands for a non-answer or a fault, that and the raw value; and the length of each list.
Taken = tuple[Sequence[Any], int, dict[int, Any], dict[str, int]]
Column = tuple[str | None, int, str]  # a group, a row and a path

_NOTHING: dict[Any, Any] = {}
_NO_RESERVED = (None,) * len(RESERVED)
_SHORT = 40  # texts up to this long, such as «Да» or a date, recur and are worth remembering


class Intake:
    def __init__(self, plan: Plan, layout: Layout, all_values: bool) -> None:
        self._tree, self._slots = plan.tree, len(layout.slots)
        self._lists = {step.lists[0]: step.group.id for step in plan.steps if isinstance(step, GroupStep)}
        if len(self._lists) < len(plan.groups):
            raise Unusual
        owners = [(slot.item.question.group, slot.item.scope.row, slot.item.step.field) for slot in layout.slots]
        owners += [(None, 0, field) for _, field in plan.inputs]
        reads = {field.reader: _remembering(field.reader) for _, _, field in owners}
        self._reads = [reads[field.reader] for _, _, field in owners]
        columns: list[Column] = [(group, row, field.paths[0]) for group, row, field in owners]
        self._further: dict[int, slice] = {}  # of a question with several paths, the columns of all but the first
        for at, (group, row, field) in enumerate(owners):
            if len(field.paths) > 1:
                self._further[at] = slice(len(columns), len(columns) + len(field.paths) - 1)
                columns += [(group, row, path) for path in field.paths[1:]]
        self._width = len(columns)
        self._index: dict[Column, list[int]] = {}
        others = [((group, row, name), at) for at, (group, row, field) in enumerate(owners) for name in field.fallbacks]
        for column, at in [*zip(columns, range(len(columns)), strict=True), *others]:
            self._index.setdefault(column, []).append(at)
        keys = [f"\x7f{at}" if group else path for at, (group, _, path) in enumerate(columns)]
        readers: list[Reader | None] = [field.reader for _, _, field in owners]
        is_read = [all_values or slot.item.question.id in layout.read for slot in layout.slots] + [True] * len(
            plan.inputs
        )
        # A key that is an index could also be reached inside a list, and several paths are read together.
        is_flat = not any(part.isdigit() for key in keys for part in segments(key))
        self._bits = [1 << at for at in range(len(keys))]
        nests = any(spot.below or spot.row for spot in filter(None, map(plan.tree.below.get, keys)))
        self._flat_keys = frozenset(() if nests else [*keys, *RESERVED])
        readers = [None if at in self._further else reader for at, reader in enumerate(readers)]
        more = len(columns) - len(owners)
        self._decoders = flat_decoders(keys, readers + [None] * more, is_read + [True] * more) if is_flat else []

    def of_line(self, line: bytes) -> Taken:
        for decode in self._decoders if len(line) <= MAX_CONTEXT else ():
            try:
                raws, none, unread = decode(line)
            except (ValueError, ArithmeticError, RecursionError):
                if line.find(b"{", 1) > 0:
                    break
                continue
            # With one colon for each value, no key is given twice. Only a value yet to be read can nest.
            is_whole = occurrences(b":", line) == len(raws) - none.bit_count()
            if is_whole and not unread and raws[-4:] == _NO_RESERVED:
                return raws, none, _NOTHING, _NOTHING
            if line.find(b"{", 1) > 0:
                break
            if not is_whole or line.find(b"[") > 0:
                parse_context(line)
            return self._read(list(raws), unread, none, _NOTHING)
        return self.of_context(parse_context(line))

    def of_context(self, context: dict[str, Any]) -> Taken:
        for decode in self._decoders if context.keys() <= self._flat_keys else ():
            try:
                raws, none, unread = decode(context)
            except ValueError:
                continue
            return self._read(list(raws), unread, none, _NOTHING)
        found = find(self._tree, context)
        cells = [None] * self._width + [context.get(key) for key in RESERVED]
        self._fill(cells, found, None, 0)
        lengths = {}
        for path, rows in found.lists.items():
            if path not in self._lists:
                raise Unusual
            lengths[path] = max(rows, default=-1) + 1
            for row, within in rows.items():
                self._fill(cells, within, self._lists[path], row)
        given = [at for at in range(self._width) if cells[at] is not None]
        return self._read(cells, given, ~sum(map(self._bits.__getitem__, given)), lengths)

    def _fill(self, raws: list[Any], found: Found, group: str | None, row: int) -> None:
        """A value under two spellings is unusual, and so is a row past the last."""
        for path, given in found.values.items():
            if len(given) > 1 or (group, row, path) not in self._index:
                raise Unusual
            for at in self._index[group, row, path]:
                if raws[at] is not None:
                    raise Unusual
                raws[at] = given[0]

    def _read(self, cells: list[Any], columns: Sequence[int], none: int, lists: dict[str, int]) -> Taken:
        """Put these columns through their readers."""
        reads, further, odd = self._reads, self._further, {}
        if further:
            columns = sorted({at for at in columns if at < len(reads)} | further.keys())
        for at in columns:
            if at in further:
                cell = _together([reads[at](each) for each in (cells[at], *cells[further[at]])])
            else:
                cell = reads[at](cells[at])
            if type(cell) is Blank or type(cell) is Fault:
                if type(cell) is Fault and (cell.why == "limit" or at >= self._slots):
                    raise Unusual
                if cell is not EMPTY:
                    odd[1 << at] = cell, cells[at]
                cell, none = None, none | 1 << at
            cells[at] = cell
        return cells, none, odd, lists


def _remembering(reader: Reader) -> Callable[[Any], Any]:
    if reader.as_is in (str, bool):
        return reader.read
    read, remembered = reader.read, lru_cache(maxsize=256, typed=True)(reader.read)
    return lambda raw: remembered(raw) if type(raw) is int or (type(raw) is str and len(raw) < _SHORT) else read(raw)


def _together(cells: list[Any]) -> Any:
    """The cell of a question with several paths, if all are valid or all are empty."""
    if all(cell is EMPTY for cell in cells):
        return EMPTY
    if any(type(cell) in (Blank, Fault) for cell in cells):
        raise Unusual
    return tuple(cells)
