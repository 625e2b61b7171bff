"""What `validate` does with one chunk when it writes JSON. This loop is the hot one."""

from collections.abc import Iterable
from datetime import date
from typing import Any

from validator.bank import Bank
from validator.batch.sources import Chunk, Item, Source
from validator.batch.summary import Summary
from validator.core.brief import brief
from validator.core.decide import decide
from validator.core.model import Undecidable
from validator.core.report import Report
from validator.load.contexts import day_of, parse_context
from validator.load.text.json_text import encode
from validator.load.text.problems import Problem, Refused, Say, refusal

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
        return self.bank.evaluate(_context(given), today=self.today)


class JsonJob(Job):
    """Gives JSON Lines."""

    def __call__(self, chunk: Chunk) -> tuple[bytes, Summary]:
        summary = Summary()
        return self.lines(chunk.each(), summary), summary

    def line(self, item: Item, summary: Summary) -> bytes:
        return self.lines([item], summary)

    def lines(self, items: Iterable[Item], summary: Summary) -> bytes:
        """A line for each context, counted in `summary`."""
        bank, clock = self.bank, date.today()
        plan, locale, written, gaps = bank.plan, bank.locale, [], []
        for source, given in items:
            line = source.to_json()
            try:
                context = _context(given)
                today = self.today or (day_of(context, None) if "$today" in context else clock)
                step = decide(plan, context, today, None)
            except (Refused, Undecidable) as error:
                problem = (error if isinstance(error, Refused) else refusal(error)).problems[0]
                line |= {"error": error_text(source, problem, bank.say), "code": problem.code}
                summary.unreadable += 1
            else:
                line["id"] = context.get("$id")
                if self.full:
                    line |= Report(step, locale, bank.identity).to_dict(self.reveal)
                else:
                    brief(step, locale, line)
                summary.ready += line["canGenerate"]
                summary.not_ready += not line["canGenerate"]
                gaps += line["readiness"]["criticalGaps"]
                step.facts.assessment.release()
            written.append(encode(line))
        summary.gaps.update(gaps)
        return b"\n".join([*written, b""])


def _context(given: Given | Problem) -> dict[str, Any]:
    if isinstance(given, bytes):
        return parse_context(given)
    if isinstance(given, Problem):
        raise Refused(given)
    return given
