"""One context in, the rest of its JSON line out: the step that a batch repeats."""

from collections.abc import Callable
from datetime import date
from typing import Any

from validator.api import Bank
from validator.load.contexts import parse_context
from validator.load.json_text import encode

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


def fast_judge(bank: Bank, today: date | None = None) -> Judge:
    """The same bytes as `plain_judge`, which is given whatever the fast path does not cover."""
    from validator.core.model import Undecidable
    from validator.tools.fast.lines import FastJudge
    from validator.tools.fast.source import Unusual

    plain = plain_judge(bank, today)
    try:
        fast = FastJudge(bank, today).judge
    except Unusual:
        return plain

    def judge(given: Given) -> Judged:
        try:
            return fast(given)
        except (Unusual, Undecidable):
            return plain(given)

    return judge


def make_judge(bank: Bank, today: date | None = None) -> Judge:
    """Starts plain, so that a short batch starts quickly, and turns fast once that pays."""
    current, seen = plain_judge(bank, today), 0

    def judge(given: Given) -> Judged:
        nonlocal current, seen
        seen += 1
        if seen == _WORTH_IT:
            current = fast_judge(bank, today)
        return current(given)

    return judge
