"""Merges `kind: phrases` files. Lists of one id join, so that a firm adds its words to the built-in ones."""

import os
import re
from collections.abc import Iterable, Iterator
from functools import cache
from math import prod
from typing import Any

from validator.core.words import LOCALES
from validator.load.rules.finding import RuleFiles
from validator.load.shape import check_shape
from validator.load.text.files import Files, data_path, parse_shipped
from validator.load.text.parts import Part
from validator.values.phrases import CHOICE, PhraseList, Phrases, phrases_from

_OPEN_FAMILY = r"(?:unit|every|currency|cents|synonyms|sense|contrary|acts)\..+"
_OPEN_FAMILY += r"|(?:number|scale|short)\.[0-9]{1,15}|days\.-?[0-9]{1,4}"
_MOST_SPELT = 20_000  # phrases in one list, once its brackets are spelt out


def merged_phrases(found: RuleFiles, overrides: Iterable[Part]) -> tuple[PhraseList, ...]:
    """The built-in phrases, then a folder's, then those of each bank's `override`, where null drops a whole list."""
    entries, problems = _built_in(found.files), found.problems
    known, changes = list(entries), list(_changes(found, overrides))
    for name, part in changes:
        if name not in known and not (re.fullmatch(_OPEN_FAMILY, name) and not re.fullmatch(r"s.*\.0+", name)):
            problems.add("phrases.id", part["id"].place, name=name, among=known)
        elif not part:
            entries.pop(name, None)
        elif faulty := next((part[key] for key in (*LOCALES, "without") if not _is_sound(part.get(key))), None):
            problems.add("phrases.brackets", faulty.place, limit=_MOST_SPELT)
        else:
            entries[name] = _joined(entries.get(name) or PhraseList(name, ""), part.data)
    units = [name.removeprefix("unit.") for name in entries if name.startswith("unit.")]
    for name, part in changes:
        if part["equals"] and not _rests_on_a_unit(name, entries):
            problems.add("phrases.equals", part["equals"].place, name=part.get("equals").split()[1], among=units)
    return tuple(entries.values())


@cache
def built_in_phrases() -> Phrases:
    return phrases_from(tuple(_built_in(Files()).values()), (), ())


def _is_sound(written: str | list[str] | None) -> bool:
    patterns = _listed(written).split(",")
    sizes = [prod(choice.count("|") + 1 for choice in CHOICE.findall(pattern)) for pattern in patterns]
    return sum(sizes) <= _MOST_SPELT and not any(re.search("[()|]", CHOICE.sub("", each)) for each in patterns)


def _rests_on_a_unit(name: str, entries: dict[str, PhraseList]) -> bool:
    for _ in entries:
        if name not in entries or not entries[name].equals:
            return name in entries
        name = "unit." + entries[name].equals.split()[1]
    return False


def _built_in(files: Files) -> dict[str, PhraseList]:
    folder = data_path("rules", "phrases")
    sources = [files.document(os.path.join(folder, name)).source for name in sorted(os.listdir(folder))]
    return {listed.id: listed for source in sources for listed in _lists_in(source.file, source.text)}


@cache
def _lists_in(file: str, text: str) -> list[PhraseList]:
    return [_joined(PhraseList(entry["id"], ""), entry) for entry in parse_shipped(file, text)[0]["phrases"]]


def _changes(found: RuleFiles, overrides: Iterable[Part]) -> Iterator[tuple[str, Part]]:
    for document in found.own["phrases"]:
        yield from ((part.get("id"), part) for part in document["phrases"])
    for override in overrides:
        for name, patch in override["phrases"].items():
            if not patch:
                yield name, patch
            elif checked := check_shape(
                Part({"id": name}, patch.source, patch.path).merged(patch), "phrases#/$defs/entry", found.problems
            ):
                yield name, checked


def _joined(old: PhraseList, new: dict[str, Any]) -> PhraseList:
    title = new.get("title", old.title)
    return PhraseList(
        old.id,
        _listed(old.written, *map(new.get, LOCALES)),
        _listed(old.without, new["without"]) if "without" in new else old.without,
        new.get("equals", old.equals),
        (("", title),) if isinstance(title, str) else tuple(dict(title).items()),
    )


def _listed(*lists: str | list[str] | None) -> str:
    return ", ".join([each if isinstance(each, str) else ", ".join(each) for each in lists if each])
