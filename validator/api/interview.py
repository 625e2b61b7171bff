"""One turn of an interview: change the context as the person asked, then judge it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from validator.bank import Bank, Day
from validator.core.report import Json, Report

if TYPE_CHECKING:
    from validator.dialogue.llm import ModelSettings


class Step(NamedTuple):
    report: Report
    added: Json  # what the turn adds to the report: the new `context`, if anything was asked to change

    def to_dict(self, reveal: bool = False) -> Json:
        return self.report.to_dict(reveal) | self.added


def next_step(
    bank: Bank,
    context: Mapping[str, Any],
    answer: Mapping[str, Any] | Sequence[tuple[str, Any]] = (),
    skip: Iterable[str] = (),
    choice: str | None = None,
    today: Day = None,
    model: "ModelSettings | None" = None,
) -> Step:
    """Apply the answers, the skips and the choice, in that order. With a `model`, that words the meta-question."""
    changed = bank.apply(context, answer, skip, choice, today)
    report = bank.evaluate(changed, choice, today)
    if model:
        from validator.dialogue.wording import reword

        reword(report, model)
    return Step(report, {"context": changed} if answer or skip or choice else {})
