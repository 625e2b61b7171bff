"""What `validate` shows a person: a line for each context, the progress, and the summary."""

from __future__ import annotations

import os
import sys
import time
from collections.abc import Callable, Iterator
from typing import IO, TYPE_CHECKING, Any

from validator.batch.summary import Summary, Titles
from validator.cli.render import bar, paint, show
from validator.load.text.problems import Problem, Say

if TYPE_CHECKING:
    from validator.bank import Bank
    from validator.batch.inputs import Inputs
    from validator.batch.jobs import Job
    from validator.batch.verdicts import Verdict

_MARKS = {"ready": ("✓", "green"), "not-ready": ("✗", "red"), "stopped": ("✗", "red"), "unreadable": ("!", "yellow")}
_MOST_MISSING = 5
_MOST_FAULTS = 3
_MOST_BLOCKERS = 10
_REDRAW_SECONDS = 0.2


def write_text(stream: IO[bytes], chunks: Iterator[list[Verdict]], job: Job, summary: Summary) -> None:
    style = paint if stream.isatty() else _plain
    for verdicts in chunks:
        lines = [line for verdict in verdicts for line in _verdict_lines(verdict, job.bank.say, job.full, style)]
        stream.write("".join(line + "\n" for line in lines).encode())
        stream.flush()
    stream.write("\n".join(["", *summary_lines(job.bank, summary, style=style), ""]).encode())


def _plain(text: object, *styles: str, err: bool = False) -> str:
    return paint(text)


def _one_line(text: str) -> str:
    """Users' text cannot start a line of its own, and pass for a verdict."""
    return text.replace("\n", " ")


def _verdict_lines(verdict: Verdict, say: Say, full: bool, style: Callable[..., str]) -> Iterator[str]:
    head = [style(*_MARKS[verdict.state]) + " " + style(_one_line(verdict.source), "bold")]
    head += [style(_one_line(verdict.id), "cyan")] if verdict.id else []
    if verdict.state == "unreadable":
        yield "  ".join([*head, style(_one_line(verdict.faults[0]))])
        return
    head.append(style(say(f"batch.line.{verdict.state}", percent=verdict.percent)))
    if verdict.missing and not full:
        head.append(style(say("batch.line.missing", names=", ".join(_some(verdict.missing, _MOST_MISSING, say)))))
    yield "  ".join(head)
    faults = verdict.faults if full else _some(verdict.faults, _MOST_FAULTS, say)
    missing = [say("report.missing", question=title) for title in verdict.missing] if full else []
    for mark, texts in [(("✗", "red"), faults), (("·", "dim"), missing), (("!", "yellow"), verdict.warnings)]:
        yield from (f"    {style(*mark)} {style(_one_line(text))}" for text in texts)


def _some(texts: tuple[str, ...], most: int, say: Say) -> tuple[str, ...]:
    return texts if len(texts) <= most + 1 else (*texts[:most], say("batch.more", count=len(texts) - most))


def summary_lines(bank: Bank, summary: Summary, err: bool = False, style: Callable[..., str] = paint) -> Iterator[str]:
    say, width = bank.say, len(str(summary.total))

    def counted(count: int, text: str) -> str:
        return f"  {count:>{width}}  {100 * count // summary.total:>3}%  {text}"

    yield style(say("batch.checked", count=summary.total), "bold", err=err)
    for state, count in summary.by_state().items():
        if count or state == "ready":
            yield counted(count, style(say(f"batch.count.{state}"), _MARKS[state][1] if count else "dim", err=err))
    if blockers := summary.blockers():
        titles = Titles(bank.model)
        yield style(say("batch.blockers"), "bold", err=err)
        for name, count in blockers[:_MOST_BLOCKERS]:
            yield counted(count, f"{paint(_one_line(titles.of(name)))}  {style(f'({name})', 'dim', err=err)}")
        if len(blockers) > _MOST_BLOCKERS:
            yield style("  " + say("batch.more", count=len(blockers) - _MOST_BLOCKERS), "dim", err=err)


class Progress:
    """One line on standard error, redrawn in place, and only on a terminal. Notices are printed above it."""

    def __init__(self, say: Say, shares_screen: bool) -> None:
        self._say, self._shares_screen = say, shares_screen
        self._is_wanted = sys.stderr.isatty() and os.environ.get("TERM") != "dumb"
        self._started = self._drawn_at = time.monotonic()
        self._is_drawn = False

    def __enter__(self) -> Progress:
        return self

    def __exit__(self, *_: object) -> None:
        self._erase()

    def notify(self, notice: Problem) -> None:
        self._erase()
        show(paint(notice.describe(self._say).replace("\n", "\n  "), "yellow", err=True), err=True)

    def follow(self, results: Iterator[Any], summary: Summary, inputs: Inputs) -> Iterator[Any]:
        """Pass results on, stepping aside while they are written to the same screen."""
        size = inputs.size
        for each in results:
            if self._shares_screen:
                self._erase()
            yield each
            self.draw(summary, inputs.bytes_read / size if size and inputs.bytes_read else None)
        self._erase()

    def draw(self, summary: Summary, share: float | None) -> None:
        now = time.monotonic()
        if not self._is_wanted or now - (self._drawn_at if self._is_drawn else self._started) < _REDRAW_SECONDS:
            return
        speed = int(summary.total / (now - self._started))
        text = self._say("batch.progress", total=summary.total, ready=summary.ready, speed=speed)
        percent = min(100, int(100 * (share or 0)))
        lead = "" if share is None else f"{bar(percent, 100, 16)} {percent:>3}%  "
        # With wrapping off, a narrow terminal cuts the line instead of filling up with copies of it.
        print(f"\r\x1b[K\x1b[?7l{lead}{text}\x1b[?7h", end="", file=sys.stderr, flush=True)
        self._is_drawn, self._drawn_at = True, now

    def _erase(self) -> None:
        if self._is_drawn:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)
            self._is_drawn = False
