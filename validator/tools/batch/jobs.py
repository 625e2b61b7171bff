"""What `validate` does with one chunk when it writes JSON. This loop is the hot one."""

import io
from datetime import date
from functools import cached_property
from typing import Any

from validator.api import Bank
from validator.load.contexts import parse_context
from validator.load.json_text import encode
from validator.load.problems import Problem, Refused, Say
from validator.tools.batch.judge import Given, Judged, Judges
from validator.tools.batch.sources import Chunk, Item, Lines, Source, bare
from validator.tools.batch.summary import Summary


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


class JsonJob(Job):
    """Gives JSON Lines."""

    @cached_property
    def _judges(self) -> Judges:
        return Judges(self.bank, self.today)

    def __call__(self, chunk: Chunk) -> tuple[bytes, Summary]:
        summary = Summary()
        if isinstance(chunk, Lines):
            return self._lines(chunk, summary), summary
        return b"".join([self.line(item, summary) for item in chunk.items]), summary

    def _lines(self, chunk: Lines, summary: Summary) -> bytes:
        """`line` unrolled for raw lines; it is left only those that the fast path does not take."""
        name, lines = chunk.file.name, io.BytesIO(chunk.read()).readlines()
        head = b'{"source":' + encode(name)[:-1].replace(b"%", b"%%") + b':%d"'
        written: list[bytes] = []
        all_gaps: list[str] = []
        verdicts = [0, 0]
        results = [None] * len(lines) if self.full else self._judges.ordinary(lines)
        for number, judged in enumerate(results, chunk.first):
            if judged is None:
                if line := bare(lines[number - chunk.first]):
                    written.append(self.line((Source(name, number), line), summary))
                continue
            tail, can_generate, gaps = judged
            written += (head % number, tail)
            verdicts[can_generate] += 1
            all_gaps += gaps
        summary.add(Summary(verdicts[True], verdicts[False], 0, all_gaps))
        return b"".join(written)

    def line(self, item: Item, summary: Summary) -> bytes:
        """One context's line, counted in `summary`."""
        source, given = item
        if not isinstance(given, Problem):
            try:
                tail, can_generate, gaps = self._judge_in_full(given) if self.full else self._judges.one(given)
            except Refused as refused:
                given = refused.problems[0]
            else:
                summary.count(can_generate, gaps)
                return encode(source.to_json())[:-1] + tail
        summary.unreadable += 1
        error = {"error": error_text(source, given, self.bank.say), "code": given.code}
        return encode(source.to_json() | error) + b"\n"

    def _judge_in_full(self, given: Given) -> Judged:
        context = given if isinstance(given, dict) else parse_context(given)
        report = self.bank.evaluate(context, today=self.today).to_dict(self.reveal)
        line = encode({"id": context.get("$id")} | report)
        return b",%b\n" % line[1:], report["canGenerate"], report["readiness"]["criticalGaps"]
