"""The part of a context that a browser may write to its disk."""

from collections.abc import Iterator
from typing import Any

from validator.api.contract import portable
from validator.core.answers import raws_of
from validator.core.brief import Json
from validator.core.report import Report
from validator.dialogue.edit import FORMS, with_value
from validator.dialogue.rows import row_lists
from validator.draft.needs import tidy


def storable(report: Report) -> Json:
    """The context without its sensitive values, and the ids of the questions and inputs that had them.

    It is built from what is known to be harmless, so the answer to a question that has left the bank is not in it.
    """
    context = report.assessment.context
    kept = {key: value for key, value in context.items() if key.startswith("$") and _is_note(value)}
    for rows in row_lists(report.assessment):
        if rows.rows and not rows.group.rows:
            kept = with_value(kept, f"{rows.path}[{len(rows.rows) - 1}]", {})
    withheld, texts = [], set()
    for name, path, raw, is_sensitive in _given(report):
        if is_sensitive:
            withheld.append(name)
        else:
            kept = with_value(kept, path, raw)
            texts.add(tidy(str(raw)))
    if isinstance(forms := context.get(FORMS), dict):
        kept[FORMS] = {text: given for text, given in forms.items() if text in texts or not withheld}
    guarded = bool(report.assessment.plan.model.sensitive)
    return {"context": portable(kept), "withheld": list(dict.fromkeys(withheld)), "guarded": guarded}


def _is_note(value: Any) -> bool:
    """Whether a reserved key holds only a word or ids, as `$skipped` does. Any other may hold answers."""
    return isinstance(value, str) or (isinstance(value, list) and all(isinstance(name, str) for name in value))


def _given(report: Report) -> Iterator[tuple[str, str, Any, bool]]:
    """Each value as it was typed: whose it is, its path, the value, and whether it is sensitive."""
    assessment = report.assessment
    for given in assessment.plan.model.inputs:
        if (raw := assessment.input_cells[given.paths[0]][1]) is not None:
            yield given.id, given.paths[0], raws_of(raw)[0], given.sensitive
    for item in (*assessment.items, *assessment.surplus):
        for path, raw in zip(item.paths, item.raws, strict=True):
            if raw is not None:
                yield item.id, path, raws_of(raw)[0], item.question.sensitive
