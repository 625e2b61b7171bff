"""All that the page draws besides the report: every question with its answer, the lists, and what depends on what."""

from collections.abc import Iterator, Sequence
from typing import Any

from validator.core.model import EMPTY, Blank, Condition, Fault, Input, Model, Text, ValueType
from validator.core.operators import State
from validator.core.report import Report
from validator.core.scope import Item
from validator.core.values import to_json
from validator.core.words import pick
from validator.load.text.json_text import dumps

Json = dict[str, Any]


def view(report: Report) -> Json:
    model, locale = report.assessment.plan.model, report.words.locale
    return {
        "levels": [{"id": level.id, "title": _title(level.title, locale) or level.id} for level in model.rules.levels],
        "items": [_item(report, item) for item in report.assessment.items],
        "inputs": [_input(report, given) for given in model.inputs],
        "lists": list(_lists(report)),
        "graph": _graph(model),
        "signals": list(model.rules.signals),
        "reasons": {code: pick(title, locale) for code, title in model.rules.reasons.items()},
    }


def answers_text(report: Report, reveal: bool) -> str:
    """The answers as read, as the text of a file: a browser that parsed them would round long numbers."""
    today = report.assessment.today.isoformat()
    made = {"format": 1, "today": today, "bank": report.identity(), "canGenerate": report.can_generate}
    return dumps(made | {"values": report.values(reveal), "derived": report.derived(reveal)}) + "\n"


def _title(text: Text | None, locale: str) -> str | None:
    return pick(text, locale) if text else None


def _control(kind: ValueType, cells: Sequence[Any], raws: Sequence[Any], sensitive: bool) -> Json:
    """What picks a control, and what to start it with: a choice or a date as read, anything else as it was typed."""
    as_read = bool(kind.options) or kind.reader in ("boolean", "date")

    def given(cell: Any, raw: Any) -> Any:
        if sensitive or cell is EMPTY:
            return None
        return to_json(cell) if as_read and cell.__class__ not in (Blank, Fault) else raw

    return {"base": kind.reader, "many": kind.many, "given": list(map(given, cells, raws))}


def _item(report: Report, item: Item) -> Json:
    question, words = item.question, report.words
    shown = None
    if item.status == "answered":
        shown = "; ".join(words.named(question.id, cell) for cell in item.cells)
    return (
        report.question(item)
        | _control(question.type, item.cells, item.raws, question.sensitive)
        | {
            "name": question.id,
            "status": item.status,
            "section": _title(question.section, words.locale),
            "shown": shown,
            "list": report.assessment.plan.groups[question.group].path if question.group else None,
            "row": item.scope.row if question.group else None,
        }
    )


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


def _lists(report: Report) -> Iterator[Json]:
    """The lists to which the host adds rows. One that has `rows` gets its length from an answer."""
    assessment = report.assessment
    model = assessment.plan.model
    counted = {group.path for group in model.groups if group.rows}
    for path in dict.fromkeys(group.path for group in model.groups if group.path not in counted):
        groups = [group.id for group in model.groups if group.path == path]
        questions = [question for question in model.questions if question.group in groups]
        if questions and any(assessment.top[group].__class__ is not State for group in groups):
            yield {
                "path": path,
                "title": _title(questions[0].section, report.words.locale) or path,
                "rows": len(assessment.rows[groups[0]]),
                "questions": [question.id for question in questions],
            }


def _needs(model: Model) -> dict[str, list[str]]:
    """For each question and derived value, the names that decide whether it applies, its level or its value."""

    def reads(*conditions: Condition | None) -> list[str]:
        return [model.owners.get(name, name) for each in conditions if each for name in each.reads]

    rows = {group.id: reads(group.rows, group.when) for group in model.groups}
    needs = {each.id: reads(each.formula) for each in model.derived}
    for each in model.questions:
        levels = (when for when, _ in each.level_rules)
        needs[each.id] = [*reads(each.when, *levels), *each.depends_on, *rows.get(each.group or "", ())]
    return needs


def _graph(model: Model) -> list[Json]:
    """The names that take part in a dependency, each after all that it needs."""
    kinds = {each.id: "input" for each in model.inputs} | {each.id: "derived" for each in model.derived}
    kinds |= {each.id: "question" for each in model.questions}
    needs = {name: [each for each in dict.fromkeys(names) if each in kinds] for name, names in _needs(model).items()}
    linked = {name for name, names in needs.items() if names}.union(*needs.values())
    names = [name for name in (*(each.id for each in model.inputs), *model.order) if name in linked]
    return [{"id": name, "kind": kinds[name], "needs": needs.get(name, [])} for name in names]
