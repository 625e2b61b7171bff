"""`rulesHash`: a digest of what a bank and its rules mean, whatever their files, comments or layout."""

from collections.abc import Mapping
from datetime import date
from decimal import Decimal
from fractions import Fraction
from hashlib import sha256
from typing import Any

from validator.core.model import Condition, Model, Node
from validator.core.values import exact
from validator.load.schemas import Check
from validator.load.text.json_text import encode

_NOT_MEANING = {"place", "section", "schema", "sure_range", "kinds", "owners", "template"}
_NOT_MEANING_IN = {"Model": {"id", "version", "locale", "title", "order", "sensitive"}, "Row": {"description"}}
_UNORDERED = ("constants", "inputs", "derived", "groups")


def meaning(value: Any) -> Any:
    """Any part of a model as JSON data that is equal exactly when the meaning is."""
    if value is None or isinstance(value, str | bool):
        return str(value) if isinstance(value, str) else value
    if isinstance(value, Condition | Node):
        return _tree(value.node if isinstance(value, Condition) else value)
    if isinstance(value, tuple) and hasattr(value, "_asdict"):
        skipped = _NOT_MEANING | _NOT_MEANING_IN.get(type(value).__name__, set())
        fields = {name: each for name, each in value._asdict().items() if name not in skipped}
        if isinstance(value, Model):
            fields |= {name: sorted(fields[name], key=lambda each: each.id) for name in _UNORDERED}
        return {name: meaning(each) for name, each in fields.items()}
    if isinstance(value, Check):
        return [meaning(value.schema), sorted(map(meaning, value.referred.values()), key=encode)]
    if isinstance(value, Mapping):
        return {key: meaning(value[key]) for key in sorted(value) if not key.startswith("x-")}
    if isinstance(value, list | tuple | frozenset):
        return [meaning(item) for item in (sorted(value, key=str) if isinstance(value, frozenset) else value)]
    if isinstance(value, int | float | Decimal | Fraction):
        return {"number": str(exact(value))}
    return {"date": value.isoformat()} if isinstance(value, date) else value


def _tree(node: Node) -> Any:
    """Brackets within a run of `and` or `or` mean nothing."""
    args = [_tree(arg) for arg in node.args]
    if node.op in ("and", "or"):
        args = [item for arg in args for item in (arg[2:] if arg[0] == node.op else [arg])]
    return [node.op, meaning(node.value), *args]


def rules_hash(model: Model) -> str:
    return "sha256:" + sha256(encode(meaning(model))).hexdigest()
