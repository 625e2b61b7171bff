"""The words that readers know."""

from typing import NamedTuple


class Entry(NamedTuple):
    """One list of a `kind: phrases` file, as it is written."""

    id: str
    written: str  # of every language, with commas between them
    without: str = ""
    equals: str = ""  # for a unit: so many of another
    title: tuple[tuple[str, str], ...] = ()  # by locale
