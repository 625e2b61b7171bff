"""Answers, skips and choices make a new context from an old one, so that a host writes no logic."""

import re
from collections.abc import Iterable, Mapping
from datetime import date
from typing import Any

from validator.core.answers import canonical, index, is_index, segments
from validator.core.assess import Item, listed, names_of
from validator.core.conform import assess
from validator.core.model import MAX_DEPTH, Undecidable
from validator.core.plan import Field, Plan

Context = dict[str, Any]
Target = tuple[str, list[str], list[str]]


def answer(plan: Plan, context: Mapping[str, Any], name: str, value: Any) -> Context:
    """Set a question or an input, named by id or path, in place of every other spelling. None clears it.

    A question with several paths takes an object by path, or the same value for each.
    """
    own, paths, others = _target(plan, name)
    values = dict.fromkeys(paths, value)
    if len(paths) > 1 and isinstance(value, dict) and value and value.keys() <= values.keys():
        values = value
    changed: Context = _without(dict(context), [segments(path) for path in (*values, *others)])
    for path, each in values.items():
        if each is not None:
            changed = _with(changed, path, each)
    skipped = [each for each in listed(changed, "$skipped") if each not in (own, *paths, *others)]
    return _reserve(changed, "$skipped", skipped) if "$skipped" in changed else changed


def skip(plan: Plan, context: Mapping[str, Any], names: Iterable[str], today: date) -> Context:
    """List questions as skipped, and clear the values of those that may be."""
    changed = dict(context)
    for name in names:
        own, _, _ = _target(plan, name, inputs=False)
        item: Item | None = next((each for each in assess(plan, changed, today).items if own in names_of(each)), None)
        if item and not item.standing.may_block:
            changed = answer(plan, changed, own, None)
        changed = _reserve(changed, "$skipped", list(dict.fromkeys([*listed(changed, "$skipped"), own])))
    return changed


def add_row(plan: Plan, context: Mapping[str, Any], group: str, row: int) -> Context:
    """Open one more row of a list whose number of rows no question gives."""
    first = next(step.question for step in plan.questions.values() if step.question.group == group)
    return _with(dict(context), f"{plan.groups[group].path}[{row}].{first.paths[0]}", None)


def drop_last_row(plan: Plan, context: Mapping[str, Any], group: str, row: int) -> Context:
    """Take back a list's last row, with its answers in any spelling and its skips."""
    changed = dict(context)
    for key, step in plan.questions.items():
        if step.question.group == group:
            changed = answer(plan, changed, f"{key}[{row}]", None)
    shortened: Context = _cut(changed, segments(plan.groups[group].path), row)
    return shortened


def _cut(value: Any, path: list[str], size: int) -> Any:
    """A copy in which the list at this path has at most so many items."""
    if not path or not isinstance(value, dict):
        return value[:size] if not path and isinstance(value, list) else value
    return {
        key: _cut(inner, path[len(parts) :], size) if path[: len(parts := segments(str(key)))] == parts else inner
        for key, inner in value.items()
    }


def _reserve(context: Context, key: str, ids: list[str]) -> Context:
    return {**context, key: ids} if ids else {name: value for name, value in context.items() if name != key}


def _target(plan: Plan, name: str, inputs: bool = True) -> Target:
    """The id that a name means, the paths to write, and the other spellings to drop."""
    fields: list[tuple[str, tuple[str, ...], Field, str | None]] = [
        (key, step.question.paths, step.field, step.question.group) for key, step in plan.questions.items()
    ]
    fields += [(given.id, given.paths, field, None) for given, field in plan.inputs if inputs]
    numbered = re.fullmatch(r".*\[([0-9]+)\](?:\.[^\[]*)?", name)
    row = index(numbered[1], name) if numbered else 0
    by_id: dict[str, Target] = {}
    by_path: dict[str, Target] = {}
    for key, paths, field, group in fields:
        prefix, own = (f"{plan.groups[group].path}[{row}].", f"{key}[{row}]") if group else ("", key)
        others = [prefix + other for other in field.fallbacks] + [own] * bool(group)
        by_id[own] = own, [prefix + path for path in paths], others
        for path in paths:
            by_path.setdefault(canonical(prefix + path), (own, [prefix + path], others))
        for other in others:
            by_path.setdefault(canonical(other), by_id[own])
    if found := by_id.get(name) or by_path.get(canonical(name)):
        return found
    raise Undecidable("context.unknown-name", {"name": name, "among": list(by_id)})


def _without(value: Any, paths: list[list[str]]) -> Any:
    """A copy with nothing at these paths. An item of a list becomes null, so that later ones keep their numbers."""
    if not paths or not isinstance(value, dict | list):
        return value
    kept = {}
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        parts = segments(str(key))
        if parts not in paths:
            kept[key] = _without(inner, [path[len(parts) :] for path in paths if path[: len(parts)] == parts])
    return kept if isinstance(value, dict) else [kept.get(number) for number in range(len(value))]


def _with(holder: Context, path: str, value: Any, depth: int = 0) -> Context:
    """A copy with a value at a path: inside the objects that are there already, and flat from there on."""
    name, bracket, rest = path.partition("[")
    parts = name.split(".")
    for size in range(1, len(parts)):
        head = ".".join(parts[:size])
        if isinstance(holder.get(head), dict) and depth < MAX_DEPTH:
            return {**holder, head: _with(holder[head], path[len(head) + 1 :], value, depth + 1)}
    number, _, rest = rest.partition("].")
    rows = holder.get(name) or []
    if bracket and rest and is_index(number) and isinstance(rows, list):
        row = index(number, name)
        rows = [*rows, *({} for _ in range(row + 1 - len(rows)))]
        if isinstance(rows[row] or {}, dict):
            rows[row] = _with(rows[row] or {}, rest, value, depth + 1)
            return {**holder, name: rows}
    return {**holder, path: value}
