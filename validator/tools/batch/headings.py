"""What a column's heading means to a bank: a path, an id, an alias, or a question's text in any language."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any, NamedTuple

from validator.bank import Bank
from validator.core.answers import canonical
from validator.core.model import MAX_DEPTH, MAX_ROWS, Group, Input, Question
from validator.core.values import fold, phrase
from validator.load.text.problems import nearest
from validator.tools.batch.summary import title
from validator.values.misspelt import is_slip
from validator.values.options import option_names

# In a heading or a key, each of these stands for the number of a row: the first in the outermost list.
_ROWS = [chr(0xE000 + depth) for depth in range(MAX_DEPTH + 1)]
_ROW = f"[{_ROWS[0]}-{_ROWS[-1]}]"
_NUMBER = re.compile(f"[0-9]+|{_ROW}")
_LONGEST_HEADING = 2000
_MOST_GUESSES = 200  # each did-you-mean goes through the whole bank
_PATH, _NAME, _TEXT = range(3)
_PARTS = {"money": ("amount", "currency"), "enum": ("option", "details")}  # of a value that may be an object


class Destination(NamedTuple):
    """Where a column's cells go in a context, and how they are to be read."""

    key: str
    kind: str  # the built-in type
    many: bool = False
    splits: bool = False  # a cell lists free texts; the bank's own reader parts a list of options
    part: str | int | None = None  # of the value, as in `price.currency` or `kinds[1]`
    questions: tuple[tuple[str, bool], ...] = ()  # in each bank: its texts, and whether it has a `unit` or a `per`


_RESERVED = [
    Destination("$id", "string"),
    Destination("$today", "date"),
    Destination("$skipped", "ids", many=True, splits=True),
    Destination("$round", "ids", many=True, splits=True),
]


class Doubt(NamedTuple):
    """The keys that a column may be for. If it `is_key`, it misspells a name, which the evaluator tells by itself."""

    keys: frozenset[str]
    is_key: bool


class _Meaning(NamedTuple):
    heading: str
    rank: int  # the lowest wins: a path, then an id or an alias, then a text
    field: Destination
    by_id: str | None = None  # the key under which every bank that has this question finds it, wherever its path is
    question: tuple[str, bool] = ("", False)


class Headings:
    """All the headings that some banks know. One that can mean two things matches neither."""

    def __init__(self, by_shape: dict[str, list[tuple[list[str], _Meaning]]]) -> None:
        self._by_shape = by_shape  # by a heading without its numbers: those numbers, and what it then means
        self._guesses = 0

    def match(self, heading: str) -> Destination | None:
        meanings = self._meanings_of(heading)
        questions = tuple(dict.fromkeys(meaning.question for meaning in meanings))
        if len({meaning.field for meaning in meanings}) == 1:
            return meanings[0].field._replace(questions=questions)
        by_id = {meaning.by_id for meaning in meanings}
        if len(by_id) == 1 and (key := by_id.pop()):  # two banks keep one question at different paths
            return meanings[0].field._replace(key=key, questions=questions)
        return None if meanings else self._part_of_value(heading)

    def why_unknown(self, heading: str) -> tuple[str, dict[str, Any]]:
        """The code and parameters of a notice about a heading that matched nothing, and raises no `doubt`."""
        self._guesses += 1
        known = chain(*self._by_shape.values()) if self._guesses <= _MOST_GUESSES else ()
        guess = nearest(heading, [re.sub(_ROW, str(int(each.rank == _TEXT)), each.heading) for _, each in known])
        return ("batch.misspelt-column", {"guess": guess}) if guess else ("batch.unknown-column", {})

    def doubt(self, heading: str) -> Doubt | None:
        """What a heading that matched nothing may have been meant for: several things, or one that it misspells."""
        if meanings := self._meanings_of(heading):
            return Doubt(frozenset(meaning.field.key for meaning in meanings), False)
        shape, numbers = _shape(heading[:_LONGEST_HEADING])
        near = [
            numbered
            for known, listed in self._by_shape.items()
            if abs(len(known) - len(shape)) <= 1 and is_slip(shape, known)
            for wanted, meaning in listed
            if meaning.field not in _RESERVED and (numbered := _numbered(meaning, wanted, numbers))
        ]
        is_key = any(meaning.rank != _TEXT for meaning in near)
        return Doubt(frozenset(meaning.field.key for meaning in near), is_key) if near else None

    def _meanings_of(self, heading: str) -> list[_Meaning]:
        """The best of them: as it is written before in another case, and outside rows before in one."""
        if len(heading) > _LONGEST_HEADING or re.search(_ROW, heading):
            return []
        shape, numbers = _shape(heading)
        ranked = [
            ((meaning.heading != heading, wanted != numbers, meaning.rank), numbered)
            for wanted, meaning in self._by_shape.get(shape, ())
            if (numbered := _numbered(meaning, wanted, numbers))
        ]
        best = min((rank for rank, _ in ranked), default=None)
        return [meaning for rank, meaning in ranked if rank == best]

    def _part_of_value(self, heading: str) -> Destination | None:
        whole, _, part = canonical(heading).rpartition(".")
        if not self._meanings_of(whole) or not (field := self.match(whole)) or field.kind == "rows":
            return None
        part = fold(part)
        if field.many and re.fullmatch("[0-9]{1,4}", part):
            return Destination(field.key, field.kind, part=int(part), questions=field.questions)
        if part in _PARTS.get(field.kind, ()) and not field.many:
            return field._replace(kind=field.kind if part in ("amount", "option") else "string", part=part)
        return None


def headings_of(banks: Iterable[Bank]) -> Headings:
    by_shape: dict[str, list[tuple[list[str], _Meaning]]] = {}
    for meaning in chain((_Meaning(field.key, _PATH, field) for field in _RESERVED), *map(_meanings, banks)):
        shape, numbers = _shape(meaning.heading)
        by_shape.setdefault(shape, []).append((numbers, meaning))
    return Headings(by_shape)


def _shape(heading: str) -> tuple[str, list[str]]:
    """A heading without its numbers, case, final punctuation or the star of a required field; and those numbers.

    `a[0]` has the shape of `a.0`.
    """
    return phrase(canonical(_NUMBER.sub("0", heading)).rstrip("* ")), _NUMBER.findall(heading)


def _numbered(meaning: _Meaning, wanted: list[str], numbers: list[str]) -> _Meaning | None:
    """The meaning for the rows that a heading's numbers name, if they fit. Paths and ids count from 0, texts from 1."""
    rows: dict[str, str] = {}
    for mark, number in zip(wanted, numbers, strict=False):
        if mark in _ROWS:
            row = int(number) - (meaning.rank == _TEXT)
            if not 0 <= row < MAX_ROWS or rows.setdefault(mark, str(row)) != str(row):
                return None
        elif mark != number:
            return None
    key = meaning.field.key.translate(str.maketrans(rows))
    return None if re.search(_ROW, key) else meaning._replace(field=meaning.field._replace(key=key))


def _meanings(bank: Bank) -> Iterator[_Meaning]:
    for given in bank.model.inputs:
        yield from _names_of(given, [], [])
    for question in bank.model.questions:
        around = bank.plan.around(question.group)
        texts = [title(bank, question, locale or bank.locale, _ROWS[: len(around)]) for locale in question.text]
        worded = " ".join([*question.text.values(), *(question.label or {}).values()])
        asked = worded, bool(question.type.unit or question.type.per)
        yield from (meaning._replace(question=asked) for meaning in _names_of(question, around, texts))
    for group in bank.model.groups:  # a whole list, as JSON
        path = _prefix(bank.plan.around(group.parent)) + group.path
        yield _Meaning(path, _TEXT + 1, Destination(path, "rows", many=True))


def _prefix(around: list[Group]) -> str:
    return "".join(f"{group.path}[{row}]." for group, row in zip(around, _ROWS, strict=False))


def _names_of(owner: Question | Input, around: list[Group], texts: list[str]) -> Iterator[_Meaning]:
    kind, row = owner.type, _prefix(around)
    is_free = not kind.options or kind.allow_other
    splits = kind.many and is_free and not any(";" in str(name) for one in kind.options for name in option_names(one))
    names = [owner.id + "".join(f"[{row}]" for row in _ROWS[: len(around)]), row + owner.id]
    for path in owner.paths:
        field = Destination(row + path, kind.reader, kind.many, splits)
        by_id = owner.id if len(owner.paths) == 1 and not row else None
        yield _Meaning(field.key, _PATH, field)
        yield from (_Meaning(name, _NAME, field, by_id) for name in dict.fromkeys(names))
        for text in texts:
            yield _Meaning(text, _TEXT, field, by_id)
            if len(owner.paths) > 1 and not row:  # as messages name one path of several
                yield _Meaning(f"{text} ({path})", _TEXT, field)
    for alias in owner.aliases:
        yield _Meaning(row + alias, _NAME, field._replace(key=row + alias))
