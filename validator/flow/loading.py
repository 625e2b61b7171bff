"""Finds a workflow's documents, built in or a firm's, and lays them over one another."""

import os
from collections.abc import Iterable

from validator.core.words import LOCALES
from validator.flow.definitions import Builder, Entries
from validator.flow.workflow import Workflow
from validator.load.rules.finding import RuleFiles, find_rules, rules_beside
from validator.load.rules.phrases import merged_phrases
from validator.load.schemas import Schemas
from validator.load.shape import check_shape, lacking, shipped_schema
from validator.load.text.files import SUFFIXES, Files, PathLike, data_path
from validator.load.text.messages import wording
from validator.load.text.parts import Part
from validator.load.text.problems import DEFAULT_LOCALE, Problems, Refused, refuse

_BY_ID = ("table", "messages", "events", "keeps")


def workflow_ids(rules: PathLike | None = None, files: Files | None = None) -> list[str]:
    """The built-in workflows, and those of a rules folder."""
    return list(_documents(find_rules(rules, files or Files(), Problems())))


def load_workflows(rules: PathLike | None = None, locale: str | None = None) -> list[Workflow]:
    files = Files()
    return [load_workflow(name, rules, locale, files) for name in workflow_ids(rules, files)]


def load_workflow(
    workflow: PathLike, rules: PathLike | None = None, locale: str | None = None, files: Files | None = None
) -> Workflow:
    """Load a workflow by path, or by id from the built-in ones and those in `rules`. A faulty one raises `Refused`."""
    if locale is not None and locale not in LOCALES:
        raise refuse("shape.value", None, key="locale", name=locale, among=LOCALES)
    folder = None if rules is None else os.fspath(rules)
    try:
        return _load(os.fspath(workflow), folder, locale or DEFAULT_LOCALE, files or Files())
    except Refused as error:
        raise Refused(error.problems, locale) from None


def _load(name: str, rules: str | None, locale: str, files: Files) -> Workflow:
    problems = Problems()
    is_path = name.lower().endswith(SUFFIXES) or os.sep in name
    folder = rules if rules is not None else _rules_of(name) if is_path else _rules_here(name, files)
    found = find_rules(folder, files, problems, required=rules is not None)
    documents = _documents(found)
    if is_path:
        parts = files.documents(name)
        part = next((part for part in parts if part.get("kind") == "workflow"), None) or files.document(name)
        chosen = [*documents.get(str(part.get("id")), ())[:1], part]
    elif not (chosen := documents.get(name, [])):
        raise refuse("flow.unknown", None, name=name, among=list(documents))
    builder = Builder(*_merged(chosen, problems), found, Schemas(files, problems), {})
    flow = builder.build()
    own = {entry.get("id"): wording(entry.data) for document in found.own["messages"] for entry in document["messages"]}
    phrases = merged_phrases(found, [])
    problems.check()
    folders = [folder, os.path.dirname(name) or os.curdir if is_path else None, data_path("rules")]
    return Workflow(flow, locale, folder, builder.checks, own, phrases, tuple(filter(None, folders)))


def _rules_of(path: str) -> str | None:
    """The `rules/` that a workflow file lies in, or that is beside its folder."""
    outer = os.path.normpath(os.path.join(os.path.dirname(path), os.pardir))
    folder = outer if os.path.basename(os.path.abspath(outer)) == "rules" else rules_beside(path)
    return folder if os.path.isdir(folder) else None


def _rules_here(name: str, files: Files) -> str | None:
    """The current folder's `rules/`, for an id that is not built in."""
    return "rules" if os.path.isdir("rules") and name not in workflow_ids(None, files) else None


def _documents(found: RuleFiles) -> dict[str, list[Part]]:
    """By id: the built-in document, if any, then the folder's."""
    shipped = [found.files.document(path) for path in found.files.under(data_path("rules", "workflows"))]
    documents: dict[str, list[Part]] = {}
    for part in [*shipped, *found.own["workflow"]]:
        if isinstance(part.get("id"), str):
            documents.setdefault(part.get("id"), []).append(part)
        else:
            found.problems.add("shape.required", part.place, name="id")
    found.problems.check()
    return documents


def _merged(documents: Iterable[Part], problems: Problems) -> tuple[Part, Entries]:
    """A document with `steps` is a whole workflow; one without changes the one before it."""
    checked = [check_shape(part, "workflow", problems) for part in documents]
    problems.check()
    start = max((at for at, part in enumerate(checked) if part["steps"]), default=0)
    root = checked[start]
    lists: Entries = {key: {} for key in _BY_ID}
    for part in checked[start:]:
        for key, entries in lists.items():
            _lay(entries, part[key], key == "table" and part is not checked[start], problems)
        root = root.merged(part)
    for key in ("steps", "events", "table"):
        if not root[key]:
            problems.append(lacking(root, key, shipped_schema("workflow.schema.json")))
    problems.check()
    return root, lists


def _lay(entries: dict[str, Part], new: Part, needs_place: bool, problems: Problems) -> None:
    seen = set()
    for entry in new:
        if (name := entry.get("id")) in seen:
            problems.add("flow.duplicate", entry["id"].place, name=name)
        seen.add(name)
        side = next((side for side in ("before", "after") if entry[side]), None)
        if needs_place and not side and name not in entries:
            problems.add("rules.no-entry", entry["id"].place, name=name, kind="table", among=list(entries))
        entries[name] = entries[name].merged(entry) if name in entries else entry
        if side:
            _move(entries, name, entry[side], side == "after", problems)


def _move(entries: dict[str, Part], name: str, anchor: Part, after: bool, problems: Problems) -> None:
    others = [entry for entry in entries if entry != name]
    if anchor.data not in others:
        problems.add("rules.no-anchor", anchor.place, name=anchor.data, kind="table", among=others)
        return
    for each in [name, *others[others.index(anchor.data) + after :]]:
        entries[each] = entries.pop(each)
