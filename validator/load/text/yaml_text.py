"""YAML 1.2 from the parser's events: no tags, no duplicate keys, exact numbers, and a budget for aliases."""

import re
from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from itertools import islice
from typing import Any

import yaml

from validator.core.model import MAX_DEPTH, MAX_DIGITS, MAX_NODES, Place, Source
from validator.core.values import exact
from validator.load.text.places import LOADER, Location
from validator.load.text.problems import Problem, Refused
from validator.load.text.yaml_slips import cause_of, odd_space

_BATCH = 500  # events: fewer than the depth at which the parser gives up in its own words
_WORDS: dict[str, Any] = {"": None, "~": None}
_WORDS |= {
    spelt: value
    for word, value in (("null", None), ("true", True), ("false", False))
    for spelt in (word, word.title(), word.upper())
}
_NUMBER = re.compile(r"-?(?:(?:0|[1-9][0-9]*)(\.[0-9]+)?|(\.[0-9]+))([eE][-+]?[0-9]+)?")


def parse_yaml(source: Source) -> list[Any]:
    """Every document of a text."""
    if space := odd_space(source.text):
        raise Refused(Problem("yaml.no-break-space", {}, Place(source), position=space))
    try:
        if len(source.text) > 2 * MAX_NODES:
            _count_nodes(source)
        return list(_Builder(source).documents())
    except yaml.YAMLError as error:
        code, location = cause_of(error, source.text)
        raise Refused(Problem(code, {"limit": MAX_DEPTH}, Place(source), position=location)) from None


def _count_nodes(source: Source) -> None:
    """Refuse a long text of too many nodes. Only to count them takes a third of the time that building them does."""
    events, seen = iter(LOADER(source.text).get_event, None), Counter[type]()
    while batch := Counter(map(type, islice(events, _BATCH))):
        seen += batch
        opened = seen[yaml.MappingStartEvent] + seen[yaml.SequenceStartEvent]
        if opened - seen[yaml.MappingEndEvent] - seen[yaml.SequenceEndEvent] > MAX_DEPTH:
            return
        if opened + seen[yaml.ScalarEvent] > MAX_NODES:
            raise Refused(Problem("limit.nodes", {"limit": MAX_NODES}, Place(Source(source.file, ""))))


class _Builder:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.next = LOADER(source.text).get_event
        self.nodes = 0
        self.deepest = 0
        self.anchors: dict[str, tuple[Any, int, int]] = {}  # the value, its nodes and its depth

    def documents(self) -> Iterator[Any]:
        while not isinstance(event := self.next(), yaml.StreamEndEvent):
            if isinstance(event, yaml.DocumentStartEvent):
                self.anchors = {}
                yield self.value(self.next(), 0)

    def refuse(self, code: str, event: Any, **params: Any) -> Refused:
        start, end = event.start_mark, event.end_mark
        location = Location(start.line + 1, start.column + 1, max(1, end.column - start.column))
        return Refused(Problem(code, params, Place(self.source), position=location))

    def count(self, event: Any, nodes: int, depth: int) -> None:
        self.nodes += nodes
        self.deepest = max(self.deepest, depth)
        if self.nodes > MAX_NODES:
            raise self.refuse("limit.nodes", event, limit=MAX_NODES)
        if depth > MAX_DEPTH:
            raise self.refuse("limit.depth", event, limit=MAX_DEPTH)

    def value(self, event: Any, depth: int) -> Any:
        kind = event.__class__
        if kind is yaml.ScalarEvent and event.tag is None and not event.anchor and self.nodes < MAX_NODES:
            self.nodes += 1  # nearly every node: it is no deeper than the collection that holds it
            return event.value if event.style else self.scalar(event)
        if kind is yaml.AliasEvent:
            if event.anchor not in self.anchors:
                raise self.refuse("yaml.alias", event, name=event.anchor)
            value, nodes, height = self.anchors[event.anchor]
            self.count(event, nodes, depth + height)
            return value
        if event.tag is not None:
            raise self.refuse("yaml.tag", event, name=event.tag)
        nodes, deepest, self.deepest = self.nodes, self.deepest, depth
        if kind is yaml.ScalarEvent:
            self.count(event, 1, depth)
            value = event.value if event.style else self.scalar(event)
        else:
            self.count(event, 1, depth + 1)
            value = self.mapping(depth + 1) if kind is yaml.MappingStartEvent else self.sequence(depth + 1)
        if event.anchor:
            self.anchors[event.anchor] = value, self.nodes - nodes, self.deepest - depth
        self.deepest = max(self.deepest, deepest)
        return value

    def scalar(self, event: Any) -> Any:
        text = event.value
        if text in _WORDS:
            return _WORDS[text]
        if not (found := _NUMBER.fullmatch(text)):
            return text
        if not found.lastindex and len(text) <= MAX_DIGITS:
            return int(text)
        if len(text) > 2 * MAX_DIGITS or len(found[3] or "") > 10 or exact(Decimal(text)) is None:
            raise self.refuse("limit.digits", event, limit=MAX_DIGITS)
        return Decimal(text) if found.lastindex else int(text)

    def refuse_decimal_comma(self, key: Any) -> None:
        """In `{value: 27093,50}` the end of the number is a key with no value."""
        at = key.start_mark.index
        if re.match("[0-9],[0-9]", self.source.text[max(0, at - 2) : at + 1]):
            raise self.refuse("yaml.decimal-comma", key)

    def sequence(self, depth: int) -> list[Any]:
        items = []
        while (event := self.next()).__class__ is not yaml.SequenceEndEvent:
            items.append(self.value(event, depth))
        return items

    def mapping(self, depth: int) -> dict[str, Any]:
        own: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        while (event := self.next()).__class__ is not yaml.MappingEndEvent:
            if event.__class__ is not yaml.ScalarEvent or event.tag is not None:
                raise self.refuse("yaml.key", event)
            if event.value in own:
                raise self.refuse(
                    "file.duplicate-key", event, name=event.value, advice="yaml.new-item" * (event.value == "id")
                )
            self.count(event, 1, depth)
            value = self.value(self.next(), depth)
            if value is None and own and not event.style:
                self.refuse_decimal_comma(event)
            if event.value == "<<" and not event.style:
                for each in value if isinstance(value, list) else [value]:
                    if not isinstance(each, dict):
                        raise self.refuse("yaml.key", event)
                    merged = each | merged
            else:
                own[event.value] = value
        return merged | own if merged else own
