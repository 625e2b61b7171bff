"""Turns a context and its report into an example, and appends it to an examples file.

example = example_of(bank, context, report, "крупная сделка")
name = append_example("question_banks/examples/lease.yaml", bank, example)
"""

import codecs
import os
from collections.abc import Iterator, Mapping
from datetime import date
from itertools import count
from typing import Any
from unicodedata import normalize

from validator.bank import Bank
from validator.core.answers import canonical
from validator.core.model import Blank, Fault, ValueType
from validator.core.report import Report
from validator.core.scope import Item
from validator.core.values import to_json
from validator.load.bank.digest import meaning
from validator.load.text.files import Files, PathLike, decode, read_bytes
from validator.load.text.json_text import encode
from validator.load.text.problems import Refused, refuse
from validator.load.text.store import locked, write_atomic
from validator.workbench.examples.file import ExamplesFile, load_examples, name_of, unquoted
from validator.workbench.examples.writing import block, with_example
from validator.workbench.why.explanation import is_built_in

Example = dict[str, Any]
_SAMPLES: dict[str, list[Any]] = {"boolean": [True, False], "date": ["2000-01-01", "2100-01-01"]}
_SAMPLES |= {reader: [1, 0, 100, 10**4, 10**6, 10**9] for reader in ("number", "integer", "percent", "money")}


def expectation(report: Report) -> dict[str, Any]:
    """What an example should go on giving: the step, and the constraints that are broken."""
    step, broken = report.step, dict.fromkeys(each.constraint.id for each in report.found if each.constraint)
    asked = {"mode": step.mode, "ask": [item.id for item in step.items]} if step.mode else {}
    return {"canGenerate": report.can_generate, "step": step.kind, **asked, "broken": list(broken)}


def example_of(
    bank: Bank, context: Mapping[str, Any], report: Report, name: str | None = None, *, reveal: bool = False
) -> Example:
    """An example that passes today. Its answers are `given` by id, unless only the whole `context` gives this report.

    An examples file is shared, so unless `reveal` is set each sensitive answer is replaced by a made-up one that, if
    one can be found, gives the same result. The example's `description` then names them.
    """
    today, choice = report.assessment.today, report.facts["choice"]
    chosen = choice if isinstance(choice, str) else None
    hidden = [] if reveal else list(_sensitive(report))
    for key, kind, cell in hidden:
        context = _disguised(bank, context, key, _stand_ins(bank, kind, cell), chosen, today)
    if not reveal:
        context = bank.apply(context, dict.fromkeys(_unread_rows(report)), today=today)
    report = bank.evaluate(context, chosen, today)
    example: Example = {"name": name or bank.say("examples.recorded")}
    if hidden:
        example["description"] = bank.say("examples.disguised", names=", ".join(key for key, _, _ in hidden))
    example |= {"today": today.isoformat(), **_answers(bank, context, report, chosen)}
    return example | ({"choice": chosen} if chosen == "generate" else {}) | {"expect": expectation(report)}


def _sensitive(report: Report) -> Iterator[tuple[str, ValueType, Any]]:
    """Each sensitive answer or input that holds something: the name that sets it, its type and how it was read."""
    assessment = report.assessment
    for item in assessment.items + assessment.surplus:
        for key, cell, _ in _held(item) if item.question.sensitive else ():
            if cell.__class__ is not Blank:
                yield key, item.question.type, cell
    for given in assessment.plan.model.inputs:
        cell, _ = assessment.input_cells[given.paths[0]]
        if given.id in assessment.plan.model.sensitive and cell.__class__ is not Blank:
            yield given.id, given.type, cell


def _unread_rows(report: Report) -> Iterator[str]:
    """Sensitive answers in the rows that are not looked at while their number is unknown."""
    plan, top, rows = report.assessment.plan, report.assessment.top, report.assessment.rows
    for question in plan.model.questions:
        if question.sensitive and question.group and any(row.exists is not True for row in rows[question.group]):
            lists = (canonical(plan.groups[question.group].path), canonical(question.id))
            yield from (f"{question.id}[{row}]" for name in lists for row in top.found.lists.get(name, ()) if row)


def _held(item: Item) -> Iterator[tuple[str, Any, Any]]:
    keys = [item.id] if len(item.cells) == 1 else item.paths
    return ((key, cell, raw) for key, cell, raw in zip(keys, item.cells, item.raws, strict=True) if raw is not None)


def _stand_ins(bank: Bank, kind: ValueType, cell: Any) -> list[Any]:
    """Values that are valid, or invalid, as this one is. They depend on nothing else about it."""
    schemas = [kind.schema, *(getattr(check, "schema", None) for check in kind.item_checks)]
    shown = [each for schema in schemas if isinstance(schema, dict) for each in schema.get("examples", ())]
    mask = bank.say("report.hidden")
    tried = [*shown, *(to_json(option.value) for option in kind.options), *_SAMPLES.get(kind.reader, ()), mask]
    tried += [*("0" * size for size in range(1, 33)), {mask: mask}]
    reader = bank.plan.reader_of(kind)
    return [each for each in tried if isinstance(reader.read(each), Fault) == isinstance(cell, Fault)] or [None]


def _disguised(
    bank: Bank, context: Mapping[str, Any], key: str, stand_ins: list[Any], choice: str | None, today: date
) -> dict[str, Any]:
    wanted = _outcome(bank.evaluate(context, choice, today))
    tried = (bank.apply(context, {key: each}, today=today) for each in stand_ins)
    alike = (each for each in tried if _outcome(bank.evaluate(each, choice, today)) == wanted)
    return next(alike, None) or bank.apply(context, {key: stand_ins[0]}, today=today)


def _outcome(report: Report) -> Any:
    return report.brief(), report.questions


def _answers(bank: Bank, context: Mapping[str, Any], report: Report, choice: str | None) -> Example:
    assessment, today = report.assessment, report.assessment.today
    given = {each.id: assessment.input_cells[each.paths[0]][1] for each in bank.model.inputs}
    given |= {key: raw for item in assessment.items for key, _, raw in _held(item)}
    given = {key: to_json(raw) for key, raw in given.items() if raw is not None}
    skip = [item.id for item in assessment.items if item.status == "skipped" and not any(_held(item))]
    for reserved in ({}, {"$round": context.get("$round")}):
        again = bank.evaluate(bank.apply(reserved, given, skip, today=today), choice, today)
        if _outcome(again) == _outcome(report) and again.values(True) == report.values(True):
            parts = {"context": reserved, "given": given, "skip": skip}
            return {key: part for key, part in parts.items() if part}
    return {"context": to_json({key: value for key, value in context.items() if key not in ("$today", "$id")})}


def append_example(path: PathLike, bank: Bank, example: Example, *, rules: PathLike | None = None) -> str:
    """Add an example at the end of a file, which is made if it is not there. Gives the name that it was saved under.

    A name that is taken gets a number. A file that is broken, or is another bank's, is refused and left as it is.
    `rules` is the folder that the bank was loaded with, if not the usual one; a new file names it.
    """
    path = os.fspath(path)
    with locked(path):
        data = read_bytes(path) if os.path.exists(path) else b""
        written = decode(data, path)
        text = written.replace("\r\n", "\n").replace("\r", "\n")
        if all(line.lstrip()[:1] in ("", "#") for line in text.split("\n")):
            text = (text.rstrip() + "\n").lstrip() + _heading(path, bank, example, rules)
        old = _checked(path, text, bank)
        taken = {name_of(each) for each in old.examples}
        base = normalize("NFC", str(example["name"]))
        name = next(each for each in (base if n == 1 else f"{base} {n}" for n in count(1)) if each not in taken)
        same_day = example.get("today") == old.root.get("today")
        entry = {key: value for key, value in example.items() if key != "today" or not same_day} | {"name": name}
        text = with_example(text, entry)
        _confirm(path, text, old, entry)
        mark = codecs.BOM_UTF8 if data.startswith(codecs.BOM_UTF8) else b""
        write_atomic(path, mark + text.replace("\n", "\r\n" if "\r\n" in written else "\n").encode())
    return name


def new_file(path: str, bank: Bank, example: Example, rules: PathLike | None = None) -> str:
    """The text of a file that holds just this example, for someone else to save at `path`."""
    entry = {key: value for key, value in example.items() if key != "today"}
    return with_example(_heading(path, bank, example, rules), entry)


def _heading(path: str, bank: Bank, example: Example, rules: PathLike | None) -> str:
    def from_here(target: PathLike) -> str:
        return os.path.relpath(target, os.path.dirname(path) or os.curdir).replace(os.sep, "/")

    file = bank.model.place.source.file
    heading = {
        "kind": "examples",
        "bank": os.path.splitext(os.path.basename(file))[0] if is_built_in(file) else from_here(file),
        "rules": rules and from_here(rules),
        "documentType": bank.model.document_type,
        "today": example.get("today"),
    }
    heading = {key: value for key, value in heading.items() if value}
    return encode(heading).decode() if path.lower().endswith(".json") else "\n".join(block(heading))


def _checked(path: str, text: str, bank: Bank) -> ExamplesFile:
    try:
        old = load_examples(path, Files({path: text}))
    except Refused as error:
        raise unquoted(Refused(error.problems, bank.locale), path) from None
    file = bank.model.place.source.file
    if os.path.realpath(old.bank) != os.path.realpath(file):
        raise refuse("examples.other-bank", old.root["bank"].place, name=old.bank, bank=file)
    return old


def _confirm(path: str, text: str, old: ExamplesFile, entry: Example) -> None:
    """The new text must read as the old one and one more example, or nothing is written."""
    wanted = old.root.data | {"examples": [*(each.data for each in old.examples), entry]}
    try:
        same = meaning(load_examples(path, Files({path: text})).root.data) == meaning(wanted)
    except Refused:
        same = False
    if not same:
        raise refuse("examples.cannot-append", path)
