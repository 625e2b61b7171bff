"""One context in, the rest of its JSON line out: the step that a batch repeats."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING, Any

from validator.api import Bank
from validator.core.model import Undecidable
from validator.load.contexts import parse_context
from validator.load.json_text import encode
from validator.tools.fast.source import Unusual

if TYPE_CHECKING:
    from validator.tools.fast.lines import FastJudge

Given = bytes | dict[str, Any]
Judged = tuple[bytes, bool, tuple[str, ...]]  # the line after its `source`; whether it can generate; its critical gaps
Judge = Callable[[Given], Judged]

_WORTH_IT = 50  # contexts; generating the fast path costs about as much as judging this many without it


def plain_judge(bank: Bank, today: date | None = None) -> Judge:
    def judge(given: Given) -> Judged:
        context = given if isinstance(given, dict) else parse_context(given)
        report = bank.evaluate(context, today=today)
        line = encode({"id": context.get("$id")} | report.brief())
        return b"," + line[1:] + b"\n", report.can_generate, report.facts["readiness.criticalGaps"]

    return judge


class Judges:
    """Starts plain, so that a short batch starts quickly, and takes the fast path once that pays.

    The results are the same bytes either way: the evaluator is given whatever the fast path does not cover.
    """

    def __init__(self, bank: Bank, today: date | None = None, patience: int = _WORTH_IT) -> None:
        self._bank, self._today, self._patience = bank, today, patience
        self._plain = plain_judge(bank, today)

    def one(self, given: Given) -> Judged:
        if fast := self._for(1):
            with suppress(Unusual, Undecidable):
                return fast.judge(given)
        return self._plain(given)

    def ordinary(self, lines: list[bytes]) -> list[Judged | None]:
        """The lines that the fast path takes. Give each of the others, which are None, to `one`."""
        fast = self._for(len(lines))
        return fast.judge_all(lines) if fast else [None] * len(lines)

    def _for(self, count: int) -> "FastJudge | None":
        self._patience -= count
        return self._fast if self._patience < 0 else None

    @cached_property
    def _fast(self) -> "FastJudge | None":
        from validator.tools.fast.lines import FastJudge

        try:
            return FastJudge(self._bank, self._today)
        except Unusual:
            return None
