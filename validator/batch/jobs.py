"""What `validate` does with one chunk when it writes JSON. This loop is the hot one."""

from datetime import date
from typing import Any

from validator.bank import Bank
from validator.batch.sources import Chunk, Item, Source
from validator.batch.summary import Summary
from validator.core.report import Report
from validator.load.contexts import parse_context
from validator.load.text.json_text import encode
from validator.load.text.problems import Problem, Refused, Say

Given = bytes | dict[str, Any]


def error_text(source: Source, problem: Problem, say: Say) -> str:
    """The cause and the remedy on one line, after the place in the file where that is known."""
    cause, *remedy = problem.message(say).split("\n")
    text = " ".join([cause if cause.endswith((".", "?")) else cause + ".", *remedy])
    position = problem.position
    if position is None or source.item or problem.code == "file.empty":
        return text
    code = "batch.at-column" if source.line else "batch.at-line"
    return say(code, line=position.line, column=position.column, text=text)


class Job:
    """The settings of a run. It can be pickled; what is compiled from them is made again where it is needed."""

    def __init__(self, bank: Bank, today: date | None = None, full: bool = False, reveal: bool = False) -> None:
        self.bank, self.today, self.full, self.reveal = bank, today, full, reveal

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.bank, self.today, self.full, self.reveal)

    def __call__(self, chunk: Chunk) -> tuple[Any, Summary]:
        """The chunk's results, as the format's writer takes them, and their counts."""
        raise NotImplementedError

    def judge(self, given: Given) -> Report:
        return self.bank.evaluate(given if isinstance(given, dict) else parse_context(given), today=self.today)


class JsonJob(Job):
    """Gives JSON Lines."""

    def __call__(self, chunk: Chunk) -> tuple[bytes, Summary]:
        summary = Summary()
        return b"".join([self.line(item, summary) for item in chunk.each()]), summary

    def line(self, item: Item, summary: Summary) -> bytes:
        """One context's line, counted in `summary`."""
        source, given = item
        if not isinstance(given, Problem):
            try:
                report = self.judge(given)
            except Refused as refused:
                given = refused.problems[0]
            else:
                made = report.to_dict(self.reveal) if self.full else report.brief()
                summary.count(report.can_generate, made["readiness"]["criticalGaps"])
                return encode(source.to_json() | {"id": report.assessment.context.get("$id")} | made) + b"\n"
        summary.unreadable += 1
        error = {"error": error_text(source, given, self.bank.say), "code": given.code}
        return encode(source.to_json() | error) + b"\n"
