"""Merges `kind: phrases` files. Lists of one id join, so that a firm adds its words to the built-in ones."""

import os
from collections.abc import Iterable, Iterator

from validator.core.words import LOCALES
from validator.load.rules.finding import RuleFiles
from validator.load.shape import check_shape
from validator.load.text.files import Files, data_path
from validator.load.text.parts import Part
from validator.values.phrases import Entry


def merged_phrases(found: RuleFiles, overrides: Iterable[Part]) -> tuple[Entry, ...]:
    """The built-in phrases, then a folder's, then those of each bank's `override`, where null drops a whole list."""
    entries = built_in_entries(found.files)
    for name, part in _changes(found, overrides):
        if part:
            entries[name] = _joined(entries.get(name) or Entry(name, ""), part)
        elif not entries.pop(name, None):
            found.problems.add("rules.no-entry", part.key_place, name=name, kind="phrases", among=list(entries))
    return tuple(entries.values())


def built_in_entries(files: Files) -> dict[str, Entry]:
    folder = data_path("rules", "phrases")
    documents = [files.document(os.path.join(folder, name)) for name in sorted(os.listdir(folder))]
    parts = [part for document in documents for part in document["phrases"]]
    return {part.data["id"]: _joined(Entry(part.data["id"], ""), part) for part in parts}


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


def _joined(old: Entry, new: Part) -> Entry:
    title = new["title"].text() if "title" in new.data else None
    return Entry(
        old.id,
        _listed(old.written, *map(new.data.get, LOCALES)),
        _listed(old.without, new.data.get("without")),
        new.data.get("equals", old.equals),
        tuple(title.items()) if title else old.title,
    )


def _listed(*lists: str | list[str] | None) -> str:
    return ", ".join(each if isinstance(each, str) else ", ".join(each) for each in lists if each)
