"""Reads a value that belongs to no bank, with the built-in phrases."""

from datetime import date

from validator.core.model import ValueType
from validator.core.values import Number
from validator.values import spellings
from validator.values.readers import Reader


def built_in_reader(kind: ValueType) -> Reader:
    """To this reader no phrase is a non-answer."""
    return Reader(kind, {})


def dates(text: str) -> list[date]:
    """Every reading of a date: none, one or two."""
    return spellings.dates(text)


def numbers(text: str) -> list[Number]:
    return spellings.numbers(text)


def sums(text: str) -> tuple[list[Number], str | None]:
    """The readings of a sum of money, and the currency that it names."""
    return spellings.sums(text)
