"""Finds what a context holds at a bank's paths, however they are spelt: nested, flat or mixed."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any
from unicodedata import normalize

from validator.core.model import EMPTY, MAX_ROWS, Blank, Fault, Reader, Undecidable
from validator.core.operators import same


def segments(path: str) -> list[str]:
    """`a.b[0].c` is a, b, 0, c."""
    return normalize("NFC", re.sub(r"\[([0-9]+)\]", r".\1", path) if "[" in path else path).split(".")


def is_index(segment: str) -> bool:
    return segment.isascii() and segment.isdigit()


def index(segment: str, path: str) -> int:
    """A row's number. One past the limit refuses the context."""
    if len(segment) > len(str(MAX_ROWS)) or int(segment) >= MAX_ROWS:
        raise Undecidable("limit.rows", {"name": path, "limit": MAX_ROWS})
    return int(segment)


class Spot:
    """A node in the tree of a bank's paths."""

    __slots__ = ("below", "list_path", "numbered", "path", "row")

    def __init__(self) -> None:
        self.below: dict[str, Spot] = {}  # under one key or several joined by dots, so a flat key is one step
        self.path: str | None = None  # the path that ends here
        self.numbered = False  # a path goes on from here through an item of a list
        self.list_path = ""
        self.row: Spot | None = None  # the paths inside each row of the list that is here

    def add(self, path: str) -> "Spot":
        parts, trail = segments(path), [self]
        for part in parts:
            trail[-1].numbered |= is_index(part)
            trail.append(trail[-1].below.setdefault(part, Spot()))
            for start, above in enumerate(trail[:-2]):
                above.below[".".join(parts[start : len(trail) - 1])] = trail[-1]
        return trail[-1]

    def add_value(self, path: str) -> None:
        self.add(path).path = canonical(path)

    def add_list(self, path: str) -> "Spot":
        spot = self.add(path)
        spot.list_path, spot.row = canonical(path), spot.row or Spot()
        return spot.row


def canonical(path: str) -> str:
    return ".".join(segments(path))


class Found:
    """The raw values under each path (more than one if it is spelt several ways), and the rows of each list."""

    __slots__ = ("lists", "values")

    def __init__(self) -> None:
        self.values: dict[str, list[Any]] = {}
        self.lists: dict[str, dict[int, Found]] = {}

    def take(self, spot: Spot, value: Any) -> None:
        if spot.path is not None:
            self.values.setdefault(spot.path, []).append(value)
        if not (spot.below or spot.row):
            return
        if isinstance(value, dict):
            self.take_all(spot, value.items())
        elif isinstance(value, list | tuple) and (spot.row or spot.numbered):
            if spot.row:
                self.lists.setdefault(spot.list_path, {})
            self.take_all(spot, ((str(number), item) for number, item in enumerate(value)))

    def take_all(self, spot: Spot, items: Iterable[tuple[Any, Any]]) -> None:
        for key, value in items:
            below = spot.below.get(key)
            if below is not None:
                self.take(below, value)
                if spot.row is None:
                    continue
            if isinstance(key, str) and (
                spot.row or (below is None and ("[" in key or "." in key or not key.isascii()))
            ):
                self._step(spot, segments(key), value, below is None)

    def _step(self, spot: Spot, parts: list[str], value: Any, by_name: bool = True) -> None:
        """Follow a key that may lead through a row, such as `payments[0].share`."""
        if not parts:
            self.take(spot, value)
            return
        if spot.row and is_index(parts[0]):
            rows = self.lists.setdefault(spot.list_path, {})
            rows.setdefault(index(parts[0], spot.list_path), Found())._step(spot.row, parts[1:], value)
        if by_name and parts[0] in spot.below:
            self._step(spot.below[parts[0]], parts[1:], value)


def find(tree: Spot, context: Mapping[str, Any]) -> Found:
    found = Found()
    found.take_all(tree, context.items())
    return found


def read_cell(reader: Reader, raws: Sequence[Any]) -> tuple[Any, Any]:
    """What several spellings of one path come to, and the raw value that gave it. Values that differ clash."""
    cells = [(reader.read(raw), raw) for raw in raws]
    filled = [(cell, raw) for cell, raw in cells if cell.__class__ is not Blank]
    if not filled:
        return max(cells, key=lambda pair: pair[0].value, default=(EMPTY, None))
    first, raw = filled[0]
    for other, other_raw in filled[1:]:
        if Fault in (first.__class__, other.__class__):
            agree = first.__class__ is other.__class__ and raw == other_raw
        else:
            agree = same(first, other)
        if not agree:
            return Fault("clash", (raw, other_raw)), [raw, other_raw]
    return first, raw
