"""Holds an author's file to its schema in `schemas/`, and says in our own words what is out of shape."""

import os
import re
from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import Any

from validator.load.schemas import engine, registry
from validator.load.text.files import Files, data_path
from validator.load.text.parts import Part
from validator.load.text.problems import Problem, Problems

_BASE = "file:///schemas/"
_MOST = 200  # problems from one file
_BOUNDS = ("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum")


@cache
def shipped_schema(name: str) -> Any:
    """A file of `schemas/`, by its name or URI."""
    return Files().document(data_path("schemas", os.path.basename(name))).data


def _reference(name: str) -> dict[str, str]:
    file, _, pointer = name.partition("#")
    return {"$ref": f"{_BASE}{file}.schema.json#{pointer}"}


@cache
def _quick(name: str) -> Any:
    return engine(_reference(name), shipped_schema, _BASE)


def _fits(data: Any, name: str) -> bool:
    try:
        return bool(_quick(name).is_valid(data))
    except ValueError:
        return False


def _errors(data: Any, name: str) -> list[Any]:
    """jsonschema is slow to import, so it is asked only to explain what the quick engine has refused."""
    from jsonschema import Draft202012Validator

    validator = Draft202012Validator(_reference(name), registry=registry(shipped_schema))
    return list(islice(validator.iter_errors(data), _MOST))


def check_shape(part: Part, name: str, problems: Problems) -> Part:
    """Check against `schemas/<name>.schema.json`; `name` may end in a pointer, as in `stop#/$defs/entry`.

    What comes back fits the schema, or has no data: whatever did not fit is left out, so that the rest can be
    checked in the same run.
    """
    if _fits(part.data, name):
        return part
    data, errors = part.data, _errors(part.data, name)
    problems += [each for error in errors for each in explain(part, error)] or [Problem("shape.other", {}, part.place)]
    while True:
        mended = data if 0 < len(errors) < _MOST else None
        for error in errors:
            mended = _mended(mended, list(error.absolute_path), error)
        if mended is None or _fits(_compact(mended), name):
            over = {key: _like(each, mended.get(key)) for key, each in (part.over or {}).items() if mended}
            return Part(mended, part.source, part.path, over)
        if mended == data:
            return Part(None, part.source, part.path)
        data, errors = mended, _errors(mended, name)


def _like(part: Part, data: Any) -> Part:
    return Part(data, part.source, part.path)


def _compact(data: Any) -> Any:
    """Without the nulls that keep the places of list items that were left out."""
    if isinstance(data, dict):
        return {key: _compact(value) for key, value in data.items()}
    return [_compact(item) for item in data if item is not None] if isinstance(data, list) else data


def _unknown(error: Any) -> list[str]:
    known, patterns = error.schema.get("properties", ()), error.schema.get("patternProperties", ())
    return [key for key in error.instance if key not in known and not any(re.search(each, key) for each in patterns)]


def _mended(data: Any, path: list[Any], error: Any) -> Any:
    if path:
        key = path[0]
        if isinstance(data, list):
            return [_mended(item, path[1:], error) if at == key else item for at, item in enumerate(data)]
        if not isinstance(data, dict) or key not in data:
            return data
        inner = _mended(data[key], path[1:], error)
        return {**data, key: inner} if inner is not None else {name: each for name, each in data.items() if name != key}
    if isinstance(data, dict) and error.validator == "additionalProperties":
        unknown = set(_unknown(error))
        return {key: value for key, value in data.items() if key not in unknown}
    if (
        isinstance(data, dict)
        and error.validator == "required"
        and set(error.validator_value) - set(data) <= {"text", "message"}
    ):
        return dict.fromkeys(error.validator_value, "?") | data  # the entry keeps its id, which others may name
    return None


def explain(root: Part, error: Any) -> Iterator[Problem]:
    """The problems that one of jsonschema's errors stands for. Its own message would quote the value."""
    part, keyword, bound = root, error.validator, error.validator_value
    for key in error.absolute_path:
        part = part[key]
    name = next(
        (key for key in reversed(error.absolute_path) if isinstance(key, str)), os.path.basename(part.source.file)
    )
    if keyword == "additionalProperties":
        for key in _unknown(error):
            among = list(error.schema.get("properties", ()))
            if part[key].data is None:
                yield Problem("shape.stray", {"name": key, "among": among * key.isidentifier()}, part[key].key_place)
            elif "schema" in among and key in (*_BOUNDS, "minLength", "maxLength", "pattern", "multipleOf"):
                yield Problem("shape.unknown-key", {"name": key, "advice": "shape.in-schema"}, part[key].key_place)
            else:
                yield Problem("shape.unknown-key", {"name": key, "among": among}, part[key].key_place)
    elif keyword == "required":
        for key in (key for key in bound if key not in error.instance):
            yield lacking(part, key, error.schema)
    elif keyword == "type":
        wanted = bound if isinstance(bound, str) else bound[0]
        code = "shape.blank" if error.instance is None else f"shape.type.{wanted}"
        yield Problem(code, {"name": name}, part.key_place if error.instance is None else part.place)
    elif keyword in ("enum", "const"):
        among = bound if keyword == "enum" else [bound]
        yield Problem("shape.value", {"key": name, "name": error.instance, "among": among}, part.place)
    elif keyword in ("minItems", "minLength", "minProperties") and bound == 1:
        yield Problem("shape.blank", {"name": name}, part.place)
    elif keyword in _BOUNDS or keyword == "uniqueItems":
        yield Problem(f"shape.{keyword}", {"name": name, "bound": bound}, part.place)
    else:
        yield Problem("shape.other", _described(error.schema, "shape.about"), part.place)


def lacking(part: Part, key: str, schema: Any) -> Problem:
    """That a key is missing, with what the schema says it is for."""
    about = _described(schema.get("properties", {}).get(key), "shape.add")
    return Problem("shape.required", {"name": key, **about}, part.place)


def _described(schema: Any, advice: str) -> dict[str, Any]:
    """A problem's parameters that quote a schema's description, which is in English and then in Russian."""
    english, _, russian = (schema.get("description", "") if isinstance(schema, dict) else "").partition("\n\n")
    return {"advice": advice, "about": {"en": english, "ru": russian}} if russian else {}
