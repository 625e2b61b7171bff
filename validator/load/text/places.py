"""Finds the line and column of a place. Only errors and explanations pay for this."""

from functools import lru_cache
from typing import Any, NamedTuple

import yaml

from validator.core.model import Place

LOADER: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class Location(NamedTuple):
    line: int
    column: int
    length: int = 1


@lru_cache(maxsize=32)
def _documents(text: str) -> list[Any]:
    """A text as YAML nodes. JSON is YAML, but for tabs and surrogate escapes, which are swapped for their like."""
    try:
        return list(
            yaml.compose_all(
                text.replace("\t", " ").replace("\\ud", "\\u0").replace("\\uD", "\\u0")
                if text.lstrip()[:1] in "{["
                else text,
                LOADER,
            )
        )
    except yaml.YAMLError:
        return []


def _member(node: Any, key: str | int) -> tuple[Any, Any] | None:
    if isinstance(node, yaml.SequenceNode):
        return (None, node.value[key]) if isinstance(key, int) and key < len(node.value) else None
    if not isinstance(node, yaml.MappingNode):
        return None
    merged: list[Any] = []
    for name, value in node.value:
        if name.value == key:
            return name, value
        if name.value == "<<":
            merged = value.value if isinstance(value, yaml.SequenceNode) else [value]
    return next(filter(None, (_member(each, key) for each in merged)), None)


def locate(place: Place) -> Location | None:
    """Where a place is, or the nearest thing around it that the file has. None for data without a text."""
    text = place.source.text
    documents = _documents(text) if text else []
    if place.source.document >= len(documents):
        return Location(1, 1) if text else None
    name, node = None, documents[place.source.document]
    for key in place.path:
        if (member := _member(node, key)) is None:
            break
        name, node = member
    node = name if name and place.on_key else node
    start, end = node.start_mark, node.end_mark
    if place.span and isinstance(node, yaml.ScalarNode):
        first, last = place.span
        if meant := node.value[first:last].strip():
            at = start.index - 1
            for _ in range(node.value.count(meant, 0, first) + 1):
                at = text.find(meant, at + 1, end.index)
            if at >= 0:
                return Location(text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at), len(meant))
    return Location(start.line + 1, start.column + 1, end.column - start.column if start.line == end.line else 1)
