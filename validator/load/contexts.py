"""Reads contexts. A problem here never quotes the file: it may hold sensitive answers."""

import re
from collections.abc import Mapping
from datetime import date
from typing import Any

from validator.core.model import Source
from validator.load.rules.reading import dates
from validator.load.text.files import MEGABYTE, PathLike, decode, parse, read_bytes
from validator.load.text.json_text import parse_json
from validator.load.text.parts import Part
from validator.load.text.problems import Refused, refuse

MAX_CONTEXT = 5 * MEGABYTE
_UTC = r"(?<=:[0-9]{2})(?:[.,][0-9]+)? ?(?:[Zz]|[+-]00:?00)$"  # a clock's time, not a picked day
_UNNAMED = Source("context", "")


def as_context(value: Any, name: str = "context") -> dict[str, Any]:
    if not isinstance(value, dict):
        raise refuse("context.not-object", name, advice="context.many" * isinstance(value, list))
    return value


def parse_context(data: bytes, name: str = "context") -> dict[str, Any]:
    """A context from JSON in UTF-8."""
    if len(data) > MAX_CONTEXT:
        raise refuse("limit.size", name, limit=MAX_CONTEXT // MEGABYTE)
    return as_context(parse_json(data, _UNNAMED if name == _UNNAMED.file else Source(name, "")), name)


def decode_data(data: bytes, name: str) -> Any:
    """The one JSON or YAML value of a file in any encoding that we read."""
    text = decode(data, name)
    try:
        if text.lstrip()[:1] in ("{", "[") and not name.lower().removesuffix(".gz").endswith((".yaml", ".yml")):
            return parse_json(text.encode(errors="replace"), Source(name, ""))
        documents = [each for each in parse(Source(name, text)) if each is not None]
    except Refused as error:
        bare = Part(None, Source(name, "")).place
        raise Refused([problem._replace(place=bare, position=problem.location) for problem in error.problems]) from None
    if len(documents) != 1:
        raise refuse("file.several" if documents else "file.empty", name)
    return documents[0]


def read_context(path: PathLike) -> dict[str, Any]:
    return as_context(decode_data(read_bytes(path, MAX_CONTEXT), str(path)), str(path))


def typed_value(text: str) -> Any:
    """An answer given as text: JSON if it is a JSON list or object, else the text."""
    if text.lstrip()[:1] in ("{", "["):
        try:
            return parse_json(text.encode(errors="replace"), Source("answer", ""))
        except Refused as error:
            if not error.code.startswith("json."):
                raise
    return text


def day_of(context: Mapping[str, Any], today: date | str | None) -> date:
    """The day that was given, else the context's `$today`, else the clock's."""
    given = context.get("$today") if today is None else today
    if given is None:
        return date.today()
    if isinstance(given, date):
        return date(given.year, given.month, given.day)
    readings = dates(re.sub(_UTC, "", given)) if isinstance(given, str) else []
    if len(readings) != 1:
        raise refuse("context.today", None, name=str(given)[:40])
    return readings[0]
