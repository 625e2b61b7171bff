"""What the store needs to know of a judged context: its answers as typed, what an edit changed, and its parties."""

import re
from collections.abc import Iterable, Iterator
from hashlib import sha256
from itertools import islice
from typing import Any, NamedTuple

from validator.core.answers import listed, raws_of
from validator.core.brief import Json
from validator.core.model import RESERVED
from validator.core.report import Report
from validator.core.scope import Item
from validator.core.states import Blank, Fault
from validator.core.values import fold
from validator.dialogue.edit import FORMS, LAST_VALID
from validator.load.rules.phrases import built_in_phrases
from validator.load.text.json_text import encode

PARTY_BLOCK = "party"
_LEGAL_FORMS = ("form.company", "form.suffix", "form.trader")  # lists of phrases
_MOST_WORDS = 8  # of a search
_LONGEST_NAME = 200
_USUAL_SEARCHED = 100  # characters of a case; a search may read those of every case
_LONGEST_SEARCHED = 600  # with which an entry of PostgreSQL's index is still within its limit


class Party(NamedTuple):
    """One inclusion of the party block."""

    section: str  # its id, with the row if it repeats
    title: Any  # as a bank's text
    items: dict[str, Item]  # by their ids in the block

    def text(self, name: str) -> str | None:
        item = self.items.get(name)
        return open_text(item) if item else None


def is_talk(key: str) -> bool:
    """Whether a context's key tells where a conversation stands, and not what was answered."""
    return key == "$round" or (key.startswith("$") and key not in (*RESERVED, FORMS, LAST_VALID))


def answers_hash(context: Json) -> str:
    return sha256(encode(sorted(pair for pair in context.items() if not is_talk(pair[0])))).hexdigest()


def all_items(report: Report) -> list[Item]:
    """With those in rows past a lowered count, whose answers are still in the context."""
    return [*report.assessment.items, *report.assessment.surplus]


def typed(items: Iterable[Item]) -> Json:
    """Each filled path of these questions, with its value as it was given."""
    pairs = (pair for item in items for pair in zip(item.paths, item.raws, strict=True))
    return {path: raws_of(raw)[0] for path, raw in pairs if raw is not None}


def open_text(item: Item) -> str | None:
    """An answer that is one text, unless it is sensitive."""
    is_open = item.status == "answered" and not item.question.sensitive and not item.question.type.options
    return cell if is_open and type(cell := item.cells[0]) is str else None


def searchable(text: str) -> str:
    """Case and ё are folded here: SQLite folds only ASCII, and PostgreSQL what its locale knows."""
    return fold("".join(char if char.isprintable() and char not in '«»"„“”' else " " for char in text))[
        :_LONGEST_SEARCHED
    ]


def search_words(search: str) -> list[str]:
    """A legal form does not count beside other words, since it may be stored in short or in full."""
    named = whole = searchable(search)
    forms = (form for name in _LEGAL_FORMS for form in built_in_phrases().of(name))
    for form in sorted(forms, key=len, reverse=True):
        named = f" {named} ".replace(f" {form} ", " ")
    return (named.split() or whole.split())[:_MOST_WORDS]


def search_text(title: str | None, report: Report) -> str:
    """What a case is found by: its title, its parties, then its other texts as far as there is room."""
    first = [title, *(party.text(name) for party in parties(report) for name in ("name", "inn"))]
    named = searchable(" ".join(text[:_LONGEST_NAME] for text in first if text))
    others = (
        text[:_USUAL_SEARCHED] for item in report.assessment.items if (text := open_text(item)) and text not in first
    )
    return searchable(" ".join([named, *islice(others, _MOST_WORDS)]))[: max(len(named), _USUAL_SEARCHED)]


def parties(report: Report) -> Iterator[Party]:
    for section in report.assessment.plan.model.sections:
        rows: dict[str, dict[str, Item]] = {}
        is_party = section.block == PARTY_BLOCK
        for name in (name for name in section.questions if is_party and name.startswith(section.prefix)):
            for item in report.assessment.top.instances(name):
                rows.setdefault(item.id.removeprefix(name), {})[name.removeprefix(section.prefix)] = item
        yield from (Party(section.id + row, section.title, items) for row, items in rows.items())


def party_names(report: Report) -> str:
    """What a case is called until it is given a title."""
    return " — ".join(name[:_LONGEST_NAME] for party in parties(report) if (name := party.text("name")))


def changes(before: Report, after: Report) -> list[Json]:
    """Each question or input that an edit changed. A sensitive one is listed without its value."""
    old, new = _held(before), _held(after)
    hidden, found = after.assessment.plan.model.sensitive, []
    for name in (name for name in old | new if old.get(name, ())[:1] != new.get(name, ())[:1]):
        change: Json = {
            "question": name,
            "action": "clear" if name not in new else "answer" if new[name][1] else "skip",
        }
        if change["action"] == "answer" and name.partition("[")[0] not in hidden:
            values = [raws_of(raw)[0] if raw is not None else None for raw in new[name][1]]
            change["value"] = values[0] if len(values) == 1 else values
        if origin := "[" in name and name in new and _in_next_row(name, new[name][0], old):
            change["from"] = origin
        found.append(change)
    return found


def _in_next_row(name: str, meaning: Any, old: Json) -> str | None:
    """The question one row further on that had this answer. Answers move up so when a row is removed."""
    for number in re.finditer(r"(?<=\[)\d+", name):
        later = f"{name[: number.start()]}{int(number[0]) + 1}{name[number.end() :]}"
        if later in old and old[later][0] == meaning:
            return later
    return None


def _held(report: Report) -> dict[str, tuple[Any, list[Any]]]:
    """For each name that holds something: what to compare it by, so that a respelling is no change, and its raws."""
    assessment = report.assessment
    held: dict[str, tuple[Any, list[Any]]] = dict.fromkeys(listed(assessment.context, "$skipped"), (None, []))
    for given in assessment.plan.model.inputs:
        cell, raw = assessment.input_cells[given.paths[0]]
        if raw is not None:
            held[given.id] = _meaning(cell, raw), [raw]
    for item in all_items(report):
        raws = item.raws
        if raws.count(None) < len(raws):
            held[item.id] = list(map(_meaning, item.cells, raws)), raws
    return held


def _meaning(cell: Any, raw: Any) -> Any:
    return raws_of(raw) if type(cell) in (Blank, Fault) else cell
