"""Contexts in, lines of JSON out: the loop that a batch spends its time in. It is compiled with the evaluator."""

from collections.abc import Iterable
from datetime import date
from itertools import islice
from typing import Any, Final, final

from msgspec import Raw

from validator.bank import Bank
from validator.core.assess import Assessment
from validator.core.brief import brief, finding
from validator.core.decide import NextStep, assessed, step_after
from validator.core.findings import Finding
from validator.core.model import Undecidable
from validator.core.plan import Plan
from validator.core.report import Report
from validator.load.contexts import day_of, parse_context
from validator.load.text.json_text import encode, encode_lines
from validator.load.text.problems import Problem, Refused, Say, refusal
from validator.tools.batch.sources import ContextPlace, Item
from validator.tools.batch.summary import Summary

_RUN: Final = 8  # contexts that pass through one stage before the next starts; 1 is 4% slower, and 64 a tenth
_HELD: Final = 10_000  # questions of assessed contexts that may wait to be written


def json_lines(
    items: Iterable[Item], bank: Bank, today: date | None, full: bool, reveal: bool, summary: Summary
) -> bytes:
    """A line for each context, counted in `summary`.

    Each stage takes a run of contexts, so that its code stays in the processor's cache. A stage gives a Problem in
    place of what it cannot make, and the later ones pass it on.
    """
    writer, clock, rest = _LineWriter(bank, full, reveal, summary), date.today(), iter(items)
    while run := list(islice(rest, _RUN)):
        contexts = [_read(item[1]) for item in run]
        while contexts:
            results = _assess_some(bank.plan, contexts, today, clock)
            writer.write(run, [_step(result) if isinstance(result, Assessment) else result for result in results])
            del run[: len(results)], contexts[: len(results)]
    summary.gaps.update(writer.gaps)
    return b"".join(writer.written)


def _read(given: Any) -> Any:
    try:
        return context_of(given)
    except Refused as error:
        return error.problems[0]


def _assess_some(plan: Plan, contexts: list[Any], today: date | None, clock: date) -> list[Any]:
    """From the first on, as many as may be held at once: a short context can ask for thousands of rows."""
    results: list[Any] = []
    held = 0
    for context in contexts:
        result = _assessed(plan, context, today, clock) if isinstance(context, dict) else context
        results.append(result)
        held += result.size if isinstance(result, Assessment) else 0
        if held > _HELD:
            break
    return results


def _assessed(plan: Plan, context: dict[str, Any], today: date | None, clock: date) -> Any:
    try:
        return assessed(plan, context, today or (day_of(context, None) if "$today" in context else clock))
    except (Refused, Undecidable) as error:
        return (error if isinstance(error, Refused) else refusal(error)).problems[0]


def _step(assessment: Assessment) -> Any:
    try:
        return step_after(assessment, None)
    except Undecidable as error:
        return refusal(error).problems[0]


@final
class _LineWriter:
    def __init__(self, bank: Bank, full: bool, reveal: bool, summary: Summary) -> None:
        self.bank, self.full, self.reveal, self.summary = bank, full, reveal, summary
        self.locale: str = bank.locale
        self.written: list[bytes] = []
        self.gaps: list[str] = []  # of all the contexts
        self._missing: dict[Any, Any] = {}

    def write(self, items: list[Any], results: list[Any]) -> None:
        lines: list[dict[str, Any]] = []
        ready = judged = 0
        for at, result in enumerate(results):
            source = items[at][0]
            line = source.to_json()
            if isinstance(result, NextStep):
                self._add_verdict(result, line)
                judged, ready = judged + 1, ready + int(result.can_generate)
                self.gaps.extend(line["readiness"]["criticalGaps"])
            else:
                line.update({"error": error_text(source, result, self.bank.say), "code": result.code})
            lines.append(line)
        self.written.append(encode_lines(lines))
        self.summary.ready += ready
        self.summary.not_ready += judged - ready
        self.summary.unreadable += len(results) - judged

    def _add_verdict(self, step: NextStep, line: dict[str, Any]) -> None:
        line["id"] = step.facts.assessment.context.get("$id")
        if self.full:
            line.update(Report(step, self.locale, self.bank.identity).to_dict(self.reveal))
        else:
            brief(step, line, [self._finding(each) for each in step.facts.found])
        step.facts.assessment.release()

    def _finding(self, found: Finding) -> Any:
        """That an answer is missing reads the same in every context, so it is written once."""
        if found.ground != "missing":
            return finding(found, self.locale)
        key = found.involves[0].id, found.parameter
        text = self._missing.get(key)
        if text is None:
            text = self._missing[key] = Raw(encode(finding(found, self.locale)))
        return text


def context_of(given: Any) -> dict[str, Any]:
    if isinstance(given, dict):
        return given
    if isinstance(given, Problem):
        raise Refused(given)
    return parse_context(given)


def error_text(source: ContextPlace, problem: Problem, say: Say) -> str:
    """The cause and the remedy on one line, after the place in the file where that is known."""
    cause, *remedy = problem.message(say).split("\n")
    text = " ".join([cause if cause.endswith((".", "?")) else cause + ".", *remedy])
    position = problem.position
    if position is None or source.item or problem.code == "file.empty":
        return text
    code = "batch.at-column" if source.line else "batch.at-line"
    return say(code, line=position.line, column=position.column, text=text)
