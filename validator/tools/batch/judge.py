"""One context in, the rest of its JSON line out: the step that a batch repeats."""

from collections.abc import Callable
from datetime import date
from typing import Any

from validator.api import Bank
from validator.load.contexts import parse_context
from validator.load.json_text import encode

Judged = tuple[bytes, bool, tuple[str, ...]]  # the line after its `source`; whether it can generate; its critical gaps
Judge = Callable[[bytes | dict[str, Any]], Judged]


def make_judge(bank: Bank, today: date | None = None) -> Judge:
    def judge(given: bytes | dict[str, Any]) -> Judged:
        context = given if isinstance(given, dict) else parse_context(given)
        report = bank.evaluate(context, today=today)
        line = encode({"id": context.get("$id")} | report.brief())
        return b"," + line[1:] + b"\n", report.can_generate, report.facts["readiness.criticalGaps"]

    return judge
