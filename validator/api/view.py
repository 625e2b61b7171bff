"""All that the page draws besides the report: every question with its answer, the lists, and what depends on what."""

from collections.abc import Iterator, Sequence
from typing import Any

from validator.api import documents
from validator.api.contract import portable
from validator.api.form import kept_context, list_of, shown, totals
from validator.api.interview import Step
from validator.api.storable import storable
from validator.bank import Bank
from validator.core.brief import Json
from validator.core.model import FORMAT, Condition, Input, Model, Text, ValueType
from validator.core.report import Report
from validator.core.scope import Item
from validator.core.states import EMPTY, Blank, Fault, Instead, State
from validator.core.values import pick, to_json
from validator.core.words import fill
from validator.dialogue.reading.subject import reader_of
from validator.dialogue.rows import RowList, list_title, row_lists
from validator.load.bank.builder import ONLY_STAGE
from validator.load.text.json_text import dumps
from validator.values.amounts import measure


def view(bank: Bank, step: Step, reveal: bool) -> Json:
    report, model, locale = step.report, bank.model, bank.locale
    assessment = report.assessment
    items = {item.id: item for item in (*assessment.items, *assessment.next_rows)}.values()
    lists = _lists(report)
    finished = report.can_generate and report.facts["choice"] == "generate"
    return {
        "report": step.to_dict(reveal)
        | {"context": portable(kept_context(bank, report) if step.reply else assessment.context)},
        "storable": storable(report),
        "gated": not model.documents and model.stages != (ONLY_STAGE,),
        "levels": [{"id": level.id, "title": _title(level.title, locale) or level.id} for level in model.rules.levels],
        "items": [_item(report, item, reveal) for item in items],
        "rowless": list(_rowless(report)),
        "inputs": [_input(report, given) for given in model.inputs],
        "lists": [_list(report, rows) for rows in lists if not rows.group.rows],
        "countedLists": [_list(report, rows) for rows in lists if rows.group.rows],
        "totals": totals(report),
        "documents": documents.listed(bank, report),
        **documents.lacking(bank, report),
        "pdf": bool(model.documents) and documents.can_pdf(),
        "graph": _graph(model),
        "signals": list(model.rules.signals),
        "reasons": {code: pick(title, locale) for code, title in model.rules.reasons.items()},
        "download": _answers_text(report, reveal) if finished else None,
    }


def _answers_text(report: Report, reveal: bool) -> str:
    """The answers as read, as the text of a file: a browser that parsed them would round long numbers."""
    hidden = [item for item in report.assessment.items if item.question.sensitive and item.answers() and not reveal]
    made = {
        "format": FORMAT,
        "today": report.assessment.today.isoformat(),
        "bank": report.identity(),
        "canGenerate": report.can_generate,
        "values": report.values(reveal),
        "derived": report.derived(reveal),
        "omitted": [{"id": item.id, "text": report.words.title(item)} for item in hidden],
    }
    return dumps(made) + "\n"


def _title(text: Text | None, locale: str) -> str | None:
    return pick(text, locale) if text else None


def _control(kind: ValueType, cells: Sequence[Any], raws: Sequence[Any], hidden: bool) -> Json:
    """What picks a control, and what to start it with: a choice or a date as read, anything else as it was typed."""
    as_read = bool(kind.options) or kind.reader in ("boolean", "date")

    def given(cell: Any, raw: Any) -> Any:
        if hidden or cell is EMPTY:
            return None
        if isinstance(cell, Instead):
            return to_json(cell.value)
        return to_json(cell) if as_read and cell.__class__ not in (Blank, Fault) else portable(raw)

    return {"base": kind.reader, "many": kind.many, "given": list(map(given, cells, raws))}


def _item(report: Report, item: Item, reveal: bool) -> Json:
    question, hidden = item.question, item.question.sensitive and not reveal
    return (
        report.question(item)
        | _control(question.type, item.cells, item.raws, hidden)
        | {
            "name": question.id,
            "status": item.status,
            "section": _title(question.section, report.locale),
            "shown": shown(report, item, reveal),
            "counts": measure(question.type, reader_of(item).phrases, report.locale) or None,
            "resetOn": list(question.reset_on),
            "locked": bool(question.locked_as),
            "list": list_of(item),
            "row": item.scope.row if question.group else None,
        }
    )


def _rowless(report: Report) -> Iterator[Json]:
    last_items = {item.question.id: item.id for item in report.assessment.items}
    after, no_value = None, report.words.say("report.no-value")
    for question in report.assessment.plan.model.questions:
        after = last_items.get(question.id, after)
        if question.id not in last_items:
            yield {
                "id": question.id,
                "name": question.id,
                "text": fill(pick(question.text, report.locale), lambda name: no_value),
                "section": _title(question.section, report.locale),
                "requiredLevel": question.level,
                "status": "inapplicable",
                "after": after,
            }


def _input(report: Report, given: Input) -> Json:
    words, top = report.words, report.assessment.top
    cell, raw = report.assessment.input_cells[given.paths[0]]
    if cell.__class__ is Blank and top[given.id].__class__ is not State:
        cell = top[given.id]
        raw = to_json(cell)
    options = [
        {"value": to_json(each.value), "label": words.value(each.value, given.type)} for each in given.type.options
    ]
    return _control(given.type, [cell], [raw], given.sensitive) | {
        "id": given.id,
        "text": given.id,
        "affects": list(given.paths[:1]),
        "options": options,
        "allowOther": given.type.allow_other,
        "currency": given.type.currency,
    }


def _lists(report: Report) -> list[RowList]:
    """One for each path that has rows to show. If sections share a path, one that counts the rows stands for it."""
    known = [each for each in row_lists(report.assessment) if each.outer[each.group.id].__class__ is not State]
    by_path: dict[str, RowList] = {}
    for each in sorted(known, key=lambda each: not each.group.rows):
        by_path.setdefault(each.path, each)
    return list(by_path.values())


def _list(report: Report, rows: RowList) -> Json:
    model, place = report.assessment.plan.model, (rows.group.parent, rows.group.path)
    groups = [group.id for group in model.groups if (group.parent, group.path) == place]
    return {
        "path": rows.path,
        "title": list_title(rows, report.locale),
        "rows": len(rows.rows),
        "questions": [question.id for question in model.questions if question.group in groups],
        "within": rows.outer.prefix.removesuffix(".") or None,
        "canAdd": rows.can_grow,
        "canDrop": rows.can_shrink,
    }


def _needs(model: Model) -> dict[str, list[str]]:
    """For each question and derived value, the names that decide whether it applies, its level or its value."""

    def reads(*conditions: Condition | None) -> list[str]:
        return [model.owners.get(name, name) for condition in conditions if condition for name in condition.reads]

    rows = {group.id: reads(group.rows, group.when) for group in model.groups}
    needs = {derived.id: reads(derived.formula) for derived in model.derived}
    for question in model.questions:
        levels = (when for when, _ in question.level_rules)
        needs[question.id] = [*reads(question.when, *levels), *question.depends_on, *rows.get(question.group or "", ())]
    return needs


def _graph(model: Model) -> list[Json]:
    """The names that take part in a dependency, each after all that it needs."""
    kinds = {given.id: "input" for given in model.inputs} | {derived.id: "derived" for derived in model.derived}
    kinds |= {question.id: "question" for question in model.questions}
    needs = {name: [each for each in dict.fromkeys(names) if each in kinds] for name, names in _needs(model).items()}
    linked = {name for name, names in needs.items() if names}.union(*needs.values())
    names = [name for name in (*(given.id for given in model.inputs), *model.order) if name in linked]
    return [{"id": name, "kind": kinds[name], "needs": needs.get(name, [])} for name in names]
