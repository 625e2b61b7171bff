"""Contexts in, lines of JSON out: the loop that a batch spends its time in. It is compiled with the evaluator."""

from collections.abc import Iterable
from datetime import date
from typing import Any

from msgspec import Raw

from validator.bank import Bank
from validator.batch.sources import Item, Source
from validator.batch.summary import Summary
from validator.core.brief import brief, finding
from validator.core.decide import decide
from validator.core.findings import Finding
from validator.core.model import Undecidable
from validator.core.report import Report
from validator.load.contexts import day_of, parse_context
from validator.load.text.json_text import encode
from validator.load.text.problems import Problem, Refused, Say, refusal


def json_lines(
    items: Iterable[Item], bank: Bank, today: date | None, full: bool, reveal: bool, summary: Summary
) -> bytes:
    """A line for each context, counted in `summary`."""
    plan, locale, clock, ready, judged = bank.plan, bank.locale, date.today(), 0, 0
    written: list[bytes] = []
    gaps: list[str] = []
    encoded: dict[Any, Any] = {}
    for source, given in items:
        line = source.to_json()
        try:
            context = context_of(given)
            step = decide(plan, context, today or (day_of(context, None) if "$today" in context else clock), None)
        except (Refused, Undecidable) as error:
            problem = (error if isinstance(error, Refused) else refusal(error)).problems[0]
            line.update({"error": error_text(source, problem, bank.say), "code": problem.code})
        else:
            line["id"] = context.get("$id")
            if full:
                line.update(Report(step, locale, bank.identity).to_dict(reveal))
            else:
                brief(step, line, [_finding(each, locale, encoded) for each in step.facts.found])
            judged, ready = judged + 1, ready + int(step.can_generate)
            gaps.extend(line["readiness"]["criticalGaps"])
            step.facts.assessment.release()
        written.append(encode(line))
    summary.ready, summary.not_ready = summary.ready + ready, summary.not_ready + judged - ready
    summary.unreadable += len(written) - judged
    summary.gaps.update(gaps)
    return b"\n".join([*written, b""])


def _finding(found: Finding, locale: str, encoded: dict[Any, Any]) -> Any:
    """That an answer is missing reads the same in every context, so it is written once."""
    if found.ground != "missing":
        return finding(found, locale)
    key = found.involves[0].id, found.parameter
    text = encoded.get(key)
    if text is None:
        text = encoded[key] = Raw(encode(finding(found, locale)))
    return text


def context_of(given: Any) -> dict[str, Any]:
    if isinstance(given, dict):
        return given
    if isinstance(given, Problem):
        raise Refused(given)
    return parse_context(given)


def error_text(source: Source, problem: Problem, say: Say) -> str:
    """The cause and the remedy on one line, after the place in the file where that is known."""
    cause, *remedy = problem.message(say).split("\n")
    text = " ".join([cause if cause.endswith((".", "?")) else cause + ".", *remedy])
    position = problem.position
    if position is None or source.item or problem.code == "file.empty":
        return text
    code = "batch.at-column" if source.line else "batch.at-line"
    return say(code, line=position.line, column=position.column, text=text)
