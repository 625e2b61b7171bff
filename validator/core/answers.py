"""Finds what a context holds at a bank's paths, however they are spelt: nested, flat or mixed."""

import re
from typing import Any
from unicodedata import normalize

from validator.core.model import MAX_ROWS, Undecidable
from validator.core.states import EMPTY, Blank, Fault, Reader, same


def segments(path: str) -> list[str]:
    """`a.b[0].c` is a, b, 0, c."""
    return normalize("NFC", re.sub(r"\[([0-9]+)\]", r".\1", path) if "[" in path else path).split(".")


def is_index(segment: str) -> bool:
    return segment.isascii() and segment.isdigit()


def index(segment: str, path: str) -> int:
    """A segment as a row's number. Raises `Undecidable` if it is past the limit on rows."""
    return within_limit(int(segment) if len(segment) <= len(str(MAX_ROWS)) else MAX_ROWS, path)


def within_limit(row: int, path: str) -> int:
    if row >= MAX_ROWS:
        raise Undecidable("limit.rows", {"name": path, "limit": MAX_ROWS})
    return row


def canonical(path: str) -> str:
    return ".".join(segments(path))


def listed(context: dict[str, Any], key: str) -> list[str]:
    """The ids that a context lists under a reserved key, such as `$skipped`."""
    value = context.get(key)
    if value is None:
        return []
    return [name for name in (value if isinstance(value, list | tuple) else [value]) if isinstance(name, str)]


class PathNode:
    """One key in a tree of a bank's paths. The top of a context has such a tree, and so does a row of each list."""

    def __init__(self) -> None:
        self.below: dict[Any, PathNode] = {}  # under one key or several joined by dots, so a flat key is one step
        self.is_leaf = True
        self.slot = -1  # where the value of the path that ends here is put
        self.size = 0  # at a root: how many slots its tree has
        self.numbered = False  # a path goes on from here through an item of a list
        self.row: PathNode | None = None  # the root of the paths in each row of the list that is here
        self.list_path = ""
        self.within: list[str] = []  # for `share[0]`, where in the row its value goes
        self.meant: dict[Any, list[str]] | None = None  # handed in: for an unknown key, the names that it may misspell

    def add(self, path: str) -> "PathNode":
        parts, trail = segments(path), [self]
        for part in parts:
            trail[-1].is_leaf = False
            trail[-1].numbered |= is_index(part)
            trail.append(trail[-1].below.setdefault(part, PathNode()))
            for start, above in enumerate(trail[:-2]):
                above.below[".".join(parts[start : len(trail) - 1])] = trail[-1]
        return trail[-1]

    def add_value(self, path: str) -> int:
        spot = self.add(path)
        if spot.slot < 0:
            spot.slot, self.size = self.size, self.size + 1
        return spot.slot

    def add_list(self, path: str) -> "PathNode":
        spot = self.add(path)
        row = spot.row or PathNode()
        spot.list_path, spot.row, spot.is_leaf = canonical(path), row, False
        return row

    def add_column(self, name: str, list_path: str) -> None:
        """Accept `share[0]` for `payments[0].share`: a repeated question's answers may be listed under its id."""
        spot = self.add(name)
        spot.list_path, spot.row, spot.within = canonical(list_path), self.add_list(list_path), segments(name)
        spot.is_leaf = False


class SeveralRaws:
    """The raw values of one path that a context gives more than once, such as both flat and nested."""

    def __init__(self, raws: list[Any]) -> None:
        self.raws = raws


def raws_of(raw: Any) -> list[Any]:
    return raw.raws if isinstance(raw, SeveralRaws) else [] if raw is None else [raw]


class RawValues:
    """What a context holds for one tree of paths: a raw value or None in each slot, and the rows of each list."""

    def __init__(self, size: int) -> None:
        self.raws: list[Any] = [None] * size
        self.lists: dict[str, dict[int, RawValues]] = {}
        self.slips: list[tuple[str, str, RawValues]] | None = None  # a misspelt key, the name meant, and what it holds

    def take_all(self, spot: PathNode, holder: dict[Any, Any]) -> None:
        for key, value in holder.items():
            below = spot.below.get(key)
            if below is not None:
                self._take(below, value)
            elif spot.meant is not None and (meant := spot.meant.get(key)) is not None and not meant:
                continue  # a key that is known to mean nothing; following it again costs a batch 2%
            if (below is None or spot.row is not None) and isinstance(key, str):
                self._follow(spot, segments(key), value, below is None)

    def _take(self, spot: PathNode, value: Any) -> None:
        if spot.slot >= 0 and value is not None:
            held = self.raws[spot.slot]
            self.raws[spot.slot] = value if held is None else SeveralRaws([*raws_of(held), value])
        if spot.is_leaf:
            return
        if isinstance(value, dict):
            self.take_all(spot, value)
        elif isinstance(value, (list, tuple)) and (spot.row is not None or spot.numbered):
            if spot.row is not None and not spot.within:
                self.lists.setdefault(spot.list_path, {})
            for number, item in enumerate(value):
                if spot.row is not None:
                    self._row_at(spot, spot.row, number)._follow(spot.row, spot.within, item, True)
                if spot.numbered and (below := spot.below.get(str(number))) is not None:
                    self._take(below, item)

    def _follow(self, spot: PathNode, parts: list[str], value: Any, by_name: bool) -> None:
        """Follow a key that may lead through a row, such as `payments[0].share`."""
        if not parts:
            self._take(spot, value)
            return
        if spot.row is not None and is_index(parts[0]):
            row = self._row_at(spot, spot.row, index(parts[0], spot.list_path))
            row._follow(spot.row, spot.within + parts[1:], value, True)
        if by_name and parts[0] in spot.below:
            self._follow(spot.below[parts[0]], parts[1:], value, True)
        elif by_name and spot.meant is not None and not is_index(parts[0]):
            for name in spot.meant[parts[0]]:
                aside = RawValues(len(self.raws))
                aside._follow(spot.below[name], parts[1:], value, True)
                self.slips = [*(self.slips or []), (parts[0], name, aside)]

    def _row_at(self, spot: PathNode, tree: PathNode, number: int) -> "RawValues":
        rows = self.lists.setdefault(spot.list_path, {})
        row = rows.get(number)
        if row is None:
            row = rows[within_limit(number, spot.list_path)] = RawValues(tree.size)
        return row

    def row(self, list_path: str, number: int, size: int) -> "RawValues":
        """The raw values of one row of a list. Those under a misspelt name of the list come as its `slips`."""
        given = self.lists.get(list_path)
        found = given[number] if given is not None and number in given else RawValues(size)
        for key, name, aside in self.slips or []:
            if given is None or list_path != name:
                found.slips = [*(found.slips or []), (key, name, aside.row(list_path, number, size))]
        return found

    def misspelt(self, reader: Reader, slots: list[int]) -> Fault | None:
        """A `misspelt` fault if an answer meant for one of these slots stands under a misspelt key, else None."""
        for key, name, aside in self.slips or []:
            if any(reader.blank(raw) is None for slot in slots for raw in raws_of(aside.raws[slot])):
                return Fault("misspelt", (key, name))
        return None


def find(tree: PathNode, context: dict[str, Any]) -> RawValues:
    found = RawValues(tree.size)
    found.take_all(tree, context)
    return found


def read_cell(reader: Reader, raws: list[Any]) -> tuple[Any, Any]:
    """The cell for several raw values of one path, and the raw value that gave it. If they differ it is a fault."""
    cells = [(reader.read(raw), raw) for raw in raws]
    filled = [(cell, raw) for cell, raw in cells if type(cell) is not Blank]
    if not filled:
        return max(cells, key=lambda pair: pair[0].value) if cells else (EMPTY, None)
    first, raw = filled[0]
    for other, other_raw in filled[1:]:
        if type(first) is Fault or type(other) is Fault:
            agree = type(first) is type(other) and raw == other_raw
        else:
            agree = same(first, other)
        if not agree:
            return Fault("clash", (raw, other_raw)), [raw, other_raw]
    return first, raw
