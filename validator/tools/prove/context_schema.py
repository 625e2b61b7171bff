"""Steers the search towards answers that a bank's `contextSchema` accepts.

No proof rests on this. To a proof, an answer that the schema refuses is one more invalid answer.
"""

from collections.abc import Iterator
from typing import Any

from validator.core.answers import segments
from validator.core.model import MAX_DEPTH, Input, Model, Question
from validator.load.schemas import Check


def schemas_at(model: Model, owner: Question | Input, path: str) -> list[Check]:
    """What the schema plainly says of one path of a question."""
    root = getattr(model.context_check, "schema", None)
    prefix = [f"{group.path}.0." for group in model.groups if group.id == getattr(owner, "group", None)]
    found = list(_opened(root, root))
    for part in segments("".join(prefix) + path):
        below = [each.get("items") if part.isdigit() else each.get("properties", {}).get(part) for each in found]
        found = [opened for each in below for opened in _opened(each, root)]
    plain = [{key: value for key, value in each.items() if key not in ("$ref", "allOf", "$id")} for each in found]
    return [Check(each) for each in plain if "ref'" not in repr(each).lower() and _compiles(each)]


def _opened(schema: Any, root: Any, depth: int = 0) -> Iterator[dict[str, Any]]:
    """A schema, and those that it takes in through `allOf` and a `$ref` within the file."""
    if not isinstance(schema, dict) or depth > MAX_DEPTH // 8:
        return
    yield schema
    target = root if str(schema.get("$ref")).startswith("#/") else None
    for key in str(schema.get("$ref")).split("/")[1:]:
        target = target.get(key) if isinstance(target, dict) else None
    for inner in (target, *schema.get("allOf", ())):
        yield from _opened(inner, root, depth + 1)


def _compiles(schema: dict[str, Any]) -> bool:
    """A piece of an older draft may not, out of its file."""
    try:
        return Check(schema).validator is not None
    except ValueError:
        return False
