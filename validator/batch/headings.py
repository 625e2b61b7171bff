"""What a column's heading means to a bank: a path, an id, an alias, or a question's text in any language."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any, NamedTuple

from validator.batch.summary import title
from validator.core.answers import canonical
from validator.core.model import MAX_ROWS, Input, Model, Question
from validator.core.values import fold, phrase
from validator.load.text.problems import nearest

ROW = "{row}"  # stands for a row's number in a heading or a key
_LONGEST_HEADING = 2000
_MOST_GUESSES = 200  # each did-you-mean goes through the whole bank
_PATH, _NAME, _TEXT = range(3)
_PARTS = {"money": ("amount", "currency"), "enum": ("option", "details")}  # of a value that may be an object


class Field(NamedTuple):
    """Where a column's cells go in a context, and how they are to be read."""

    key: str
    kind: str  # the built-in type
    many: bool = False
    splits: bool = False  # a cell lists free texts; the bank's own reader parts a list of options
    part: str | int | None = None  # of the value, as in `price.currency` or `kinds[1]`


_RESERVED = [
    Field("$id", "string"),
    Field("$today", "date"),
    Field("$skipped", "ids", many=True, splits=True),
    Field("$round", "ids", many=True, splits=True),
]


class _Meaning(NamedTuple):
    rank: int  # the lowest wins: a path, then an id or an alias, then a text
    field: Field
    by_id: str | None = None  # the key under which every bank that has this question finds it, wherever its path is


_Index = dict[str, list[_Meaning]]


class Headings:
    """All the headings that some banks know. One that can mean two things matches neither."""

    def __init__(self, exact: _Index, folded: _Index) -> None:
        self._exact, self._folded = exact, folded
        self._guesses = 0

    def match(self, heading: str) -> Field | None:
        meanings = self._meanings_of(heading)
        if len({meaning.field for meaning in meanings}) == 1:
            return meanings[0].field
        by_id = {meaning.by_id for meaning in meanings}
        if len(by_id) == 1 and (key := by_id.pop()):  # two banks keep one question at different paths
            return meanings[0].field._replace(key=key)
        return None if meanings else self._part_of_value(heading)

    def why_unknown(self, heading: str) -> tuple[str, dict[str, Any]]:
        """The code and parameters of a notice about a heading that matched nothing."""
        if meanings := self._meanings_of(heading):
            return "batch.ambiguous-column", {"paths": ", ".join(dict.fromkeys(each.field.key for each in meanings))}
        self._guesses += 1
        if self._guesses > _MOST_GUESSES:
            return "batch.unknown-column", {}
        names = [name.replace(ROW, "0" if f"[{ROW}]" in name else "1") for name in self._exact]
        guess = nearest(heading, names)
        return ("batch.misspelt-column", {"guess": guess}) if guess else ("batch.unknown-column", {})

    def _meanings_of(self, heading: str) -> list[_Meaning]:
        if len(heading) > _LONGEST_HEADING:
            return []
        folded = _folded(heading)
        found = [] if ROW in folded else self._exact.get(heading) or self._folded.get(folded) or self._in_row(folded)
        return [meaning for meaning in found if meaning.rank == min(each.rank for each in found)]

    def _in_row(self, folded: str) -> list[_Meaning]:
        """Try each number in the heading as a row's: paths and ids count from 0, texts from 1."""
        for number in re.finditer("[0-9]+", folded):
            meanings = self._folded.get(folded[: number.start()] + ROW + folded[number.end() :], [])
            rows = [(meaning, int(number[0]) - (meaning.rank == _TEXT)) for meaning in meanings]
            if rows := [(meaning, row) for meaning, row in rows if 0 <= row < MAX_ROWS]:
                return [_numbered(meaning, row) for meaning, row in rows]
        return []

    def _part_of_value(self, heading: str) -> Field | None:
        whole, _, part = canonical(heading).rpartition(".")
        meanings = self._meanings_of(whole)
        if len({meaning.field for meaning in meanings}) != 1:
            return None
        field, part = meanings[0].field, fold(part)
        if field.many and re.fullmatch("[0-9]{1,4}", part):
            return Field(field.key, field.kind, part=int(part))
        if part in _PARTS.get(field.kind, ()) and not field.many:
            return Field(field.key, field.kind if part in ("amount", "option") else "string", part=part)
        return None


def headings_of(models: Iterable[Model]) -> Headings:
    exact: _Index = {}
    folded: _Index = {}
    reserved = ((field.key, _Meaning(_PATH, field)) for field in _RESERVED)
    for heading, meaning in chain(reserved, *map(_meanings, models)):
        exact.setdefault(heading, []).append(meaning)
        folded.setdefault(_folded(heading), []).append(meaning)
    return Headings(exact, folded)


def _folded(heading: str) -> str:
    """Without case, final punctuation or the star of a required field, and with `a[0]` as `a.0`."""
    return phrase(canonical(heading.replace(f"[{ROW}]", f".{ROW}")).rstrip("* "))


def _numbered(meaning: _Meaning, row: int) -> _Meaning:
    return meaning._replace(field=meaning.field._replace(key=meaning.field.key.replace(ROW, str(row))))


def _meanings(model: Model) -> Iterator[tuple[str, _Meaning]]:
    lists = {group.id: group.path for group in model.groups}
    for given in model.inputs:
        yield from _names_of(given, "", [])
    for question in model.questions:
        row = f"{lists[question.group]}[{ROW}]." if question.group else ""
        texts = [title(model, question, locale or model.locale, ROW) for locale in question.text]
        yield from _names_of(question, row, [text for text in texts if not row or ROW in text])


def _names_of(owner: Question | Input, row: str, texts: list[str]) -> Iterator[tuple[str, _Meaning]]:
    """`row` is the path to a row of the owner's list, or nothing."""
    kind = owner.type
    is_free = not kind.options or kind.allow_other
    has_semicolons = any(";" in str(text) for one in kind.options for text in (one.value, *(one.label or {}).values()))
    for path in owner.paths:
        field = Field(row + path, kind.reader, kind.many, kind.many and is_free and not has_semicolons)
        by_id = owner.id if len(owner.paths) == 1 and not row else None
        yield field.key, _Meaning(_PATH, field)
        for name in [f"{owner.id}[{ROW}]", row + owner.id] if row else [owner.id]:
            yield name, _Meaning(_NAME, field, by_id)
        for text in texts:
            yield text, _Meaning(_TEXT, field, by_id)
            if len(owner.paths) > 1 and not row:  # as messages name one path of several
                yield f"{text} ({path})", _Meaning(_TEXT, field)
    for alias in owner.aliases:
        yield row + alias, _Meaning(_NAME, field._replace(key=row + alias))
