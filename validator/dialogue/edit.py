"""Answers, skips and choices make a new context from an old one, so that a host writes no logic."""

import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from functools import lru_cache
from typing import Any, NamedTuple

from validator.core.answers import canonical, index, is_index, listed, segments
from validator.core.assess import Assessment
from validator.core.conform import assess
from validator.core.model import MAX_DEPTH, Undecidable
from validator.core.plan import Lookup, Plan
from validator.core.scope import Item, names_of
from validator.core.states import Blank, Fault, State, same

Context = dict[str, Any]
Spellings = tuple[str, list[str], list[str]]
PROPOSAL = "$proposal"  # what waits for a yes
FORMS = "$forms"  # the word forms that a person gave for a document
LAST_VALID = "$was"  # by id, the value that an invalid answer replaced, where others are reset by it


class Edited(NamedTuple):
    context: Context
    cleared: list[str]  # the questions whose answers `resetOn` erased


def assess_edit(before: Assessment, answers: Sequence[tuple[str, Any]]) -> tuple[Assessment, list[str]]:
    """One edit: set these answers, clear those that are reset by them, and note the invalid ones to be asked again.

    Gives the assessment of the new context, and the questions whose answers `resetOn` erased.
    A proposal that was waiting is dropped, since it was made for other answers.
    """
    plan, today = before.plan, before.today
    changed, edited, cleared = reserve(before.context, PROPOSAL, []), set(), []
    for name, value in answers:
        edited.add(spellings_of(plan, name)[0])
        changed = answer(plan, changed, name, value)
    after = assess(plan, changed, today)
    known = {item.id: item for item in _with_last_valid(before).items}
    while outdated := [item for item in after.items if item.id not in edited and _is_reset(known, item)]:
        for item in outdated:
            changed = answer(plan, changed, item.id, None)
            cleared += [item.id] if any(type(cell) is not Blank for cell in item.cells) or item.waived else []
        edited.update(item.id for item in outdated)
        after = assess(plan, changed, today)
    for key, note in ((LAST_VALID, _last_valid(known, after)), ("$again", _refused(after, edited))):
        after.context.pop(key, None)
        after.context.update({key: note} if note else {})  # no answer's status depends on these
    return after, cleared


def _is_reset(before: Mapping[str, Item], item: Item) -> bool:
    """Whether an edit erases this answer, because a known value that its `resetOn` names has changed.

    An invalid value is no change yet, nor is a skip. The next valid value is compared with the last.
    """
    old = before.get(item.id) if item.question.reset_on else None
    names = [name for name in item.question.reset_on if not any(map(_is_spoilt, item.scope.instances(name)))]
    values = [(old.scope[name], item.scope[name]) for name in names] if old else []
    return any(type(was) is not State and (type(now) is State or not same(was, now)) for was, now in values)


def _is_spoilt(item: Item) -> bool:
    return item.status in ("invalid", "skipped") or (
        item.status == "undecided" and any(type(cell) is Fault for cell in item.cells)
    )


def _with_last_valid(assessment: Assessment) -> Assessment:
    """The assessment with the last valid value in place of each invalid or skipped one that may reset others."""
    kept, plan, context = assessment.context.get(LAST_VALID), assessment.plan, assessment.context
    if not isinstance(kept, dict):
        return assessment
    for item in assessment.items:
        if item.id in kept and _is_spoilt(item):
            context = answer(plan, context, item.id, kept[item.id])
    return assess(plan, context, assessment.today)


def _last_valid(known: Mapping[str, Item], after: Assessment) -> dict[str, Any]:
    """The last valid raw value of each question that a `resetOn` names, if it is now invalid or skipped."""
    watched = {name for question in after.plan.model.questions for name in question.reset_on}
    spoilt = [known.get(item.id) for item in after.items if item.question.id in watched and _is_spoilt(item)]
    return {old.id: old.raws[0] for old in spoilt if old and old.status == "answered"}


def _refused(assessment: Assessment, edited: set[str]) -> list[str]:
    return [item.id for item in assessment.left if item.status == "invalid" and item.id in edited]


def answer(plan: Plan, context: Mapping[str, Any], name: str, value: Any) -> Context:
    """Set a question or an input, named by id or path, in place of every other spelling. None clears it.

    A question with several paths takes an object by path, or the same value for each.
    """
    own, paths, others = spellings_of(plan, name)
    values = dict.fromkeys(paths, value)
    if len(paths) > 1 and isinstance(value, dict) and value and value.keys() <= values.keys():
        values = value
    changed: Context = _without(dict(context), [segments(path) for path in (*values, *others)])
    for path, given in values.items():
        if given is not None:
            changed = with_value(changed, path, given)
    skipped = [other for other in listed(changed, "$skipped") if other not in (own, *paths, *others)]
    return reserve(changed, "$skipped", skipped) if "$skipped" in changed else changed


def skip(plan: Plan, context: Mapping[str, Any], names: Iterable[str], today: date) -> Context:
    """List questions as skipped, and clear the values of those that may be."""
    changed = dict(context)
    for name in names:
        changed.pop(PROPOSAL, None)
        own, _, _ = spellings_of(plan, name, inputs=False)
        item: Item | None = next((item for item in assess(plan, changed, today).items if own in names_of(item)), None)
        if item and not item.standing.may_block:
            changed = _noting_last_valid(changed, item)
            changed = answer(plan, changed, own, None)
        changed = reserve(changed, "$skipped", list(dict.fromkeys([*listed(changed, "$skipped"), own])))
    return changed


def _noting_last_valid(context: Context, item: Item) -> Context:
    """Before a skip erases an answer that a `resetOn` names, keep it to compare the next answer with."""
    kept, questions = context.get(LAST_VALID), item.scope.plan.model.questions
    if item.status != "answered" or not any(item.question.id in question.reset_on for question in questions):
        return context
    return {**context, LAST_VALID: {**(kept if isinstance(kept, dict) else {}), item.id: item.raws[0]}}


def reserve(context: Context, key: str, ids: list[str]) -> Context:
    """A copy with these ids under a reserved key, or without the key if there are none."""
    return {**context, key: ids} if ids else {name: value for name, value in context.items() if name != key}


def spellings_of(plan: Plan, name: str, inputs: bool = True) -> Spellings:
    """The id that a name means, the paths to write, and the other spellings to drop."""
    numbers = tuple(index(number, name) for number in re.findall(r"\[([0-9]+)\]", name))
    by_id, by_path = _spellings(plan, numbers, inputs)
    if found := by_id.get(name) or by_path.get(canonical(name)):
        return found
    raise Undecidable("context.unknown-name", {"name": name, "among": list(by_id)})


@lru_cache(maxsize=64)
def _spellings(plan: Plan, numbers: tuple[int, ...], inputs: bool) -> tuple[dict[str, Spellings], dict[str, Spellings]]:
    """Every question's spellings, by id and by path. A repeated question is taken in the rows with these numbers."""
    fields: list[tuple[str, tuple[str, ...], Lookup, str | None]] = [
        (key, step.question.paths, step.field, step.question.group) for key, step in plan.questions.items()
    ]
    fields += [(given.id, given.paths, field, None) for given, field in plan.inputs if inputs]
    by_id: dict[str, Spellings] = {}
    by_path: dict[str, Spellings] = {}
    for key, paths, field, group in fields:
        prefix, own, columns = "", key, []
        lists = plan.around(group)
        rows = [*numbers[-len(lists) :], *[0] * len(lists)][: len(lists)]
        for depth, outer in enumerate(lists):
            columns.append(prefix + key + "".join(f"[{row}]" for row in rows[depth:]))
            prefix, own = f"{prefix}{outer.path}[{rows[depth]}].", f"{own}[{rows[depth]}]"
        others = [prefix + other for other in field.fallbacks] + columns
        by_id[own] = own, [prefix + path for path in paths], others
        for path in paths:
            by_path.setdefault(canonical(prefix + path), (own, [prefix + path], others))
        for other in others:
            by_path.setdefault(canonical(other), by_id[own])
    return by_id, by_path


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


def with_value(holder: Context, path: str, value: Any, depth: int = 0) -> Context:
    """A copy with a value at a path: inside the objects that are there already, and flat from there on."""
    name, bracket, rest = path.partition("[")
    parts = name.split(".")
    for size in range(1, len(parts)):
        head = ".".join(parts[:size])
        if isinstance(holder.get(head), dict) and depth < MAX_DEPTH:
            return {**holder, head: with_value(holder[head], path[len(head) + 1 :], value, depth + 1)}
    number, _, rest = rest.partition("]")
    rows = holder.get(name) or []
    if bracket and (rest.startswith(".") or (not rest and value == {})) and is_index(number) and isinstance(rows, list):
        row = index(number, name)
        rows = [*rows, *({} for _ in range(row + 1 - len(rows)))]
        if isinstance(rows[row] or {}, dict):
            rows[row] = with_value(rows[row] or {}, rest[1:], value, depth + 1) if rest else rows[row]
            return {**holder, name: rows}
    return {**holder, path: value}
