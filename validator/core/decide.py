"""Counts become facts, and the readiness and stop tables turn the facts into the next step."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from math import prod
from operator import mul
from typing import Any, NamedTuple

from validator.core.assess import Assessment, Item, listed
from validator.core.findings import Finding
from validator.core.model import Level, Row
from validator.core.operators import ABSENT
from validator.core.plan import Plan

SEVERITIES = ("warning", "blocking", "fatal")
GROUNDS = ("missing", "invalid", "contradiction", "stale", "error")
CHOICES = ("generate", "continue")
ANSWERS = "answers."  # the facts that are the bank's own names


class Step(NamedTuple):
    kind: str
    row: Row
    mode: str | None = None
    items: tuple[Item, ...] = ()
    offered: tuple[Item, ...] = ()  # what the meta-question may name; empty when there is none

    @property
    def can_generate(self) -> bool:
        return self.kind == "generateContract" or self.mode == "soft"


class Facts(dict[str, Any]):
    """What a table may read. The bank's own names are looked up only if it does."""

    names: Mapping[str, Any]

    def __missing__(self, key: str) -> Any:
        return self.names[key.removeprefix(ANSWERS)]


def level_names(levels: Sequence[Level]) -> dict[str, int]:
    """Each level's index by its id. With other ids, `must` and `recommended` still mean the first two."""
    return {"must": 0, "recommended": 1} | {level.id: number for number, level in enumerate(levels)}


def scales(weights: Sequence[int], totals: Sequence[int]) -> tuple[tuple[int, ...], int, int, int]:
    """Coverage in whole numbers: what one answer is worth at each level, what the levels with no questions are worth,
    and what those with questions and all of them are.
    """
    common = prod(total or 1 for total in totals)
    worth = tuple(weight * common // total if total else 0 for weight, total in zip(weights, totals, strict=True))
    present, every = sum(map(mul, worth, totals)), sum(weights) * common
    return worth, every - present, present, every


def completion(plan: Plan, totals: Sequence[int], answered: Sequence[int]) -> tuple[dict[str, Any], Fraction]:
    """The CompletionState and the readiness percent, exactly."""
    state: dict[str, Any] = {}
    for level, total, count in zip(plan.levels, totals, answered, strict=True):
        state[f"{level.id}Total"], state[f"{level.id}Answered"] = total, count
    worth, free, present, every = scales(plan.weights, totals)
    earned = sum(map(mul, worth, answered))
    state["mustCompleted"] = answered[0] == totals[0]
    state["recommendedCoverage"] = Fraction(answered[1], totals[1]) if any(totals[1:2]) else 1
    state["overallCoverage"] = Fraction(earned + free, every)
    return state, Fraction(100 * earned, present) if present else Fraction(100)


def level_facts(plan: Plan, totals: Sequence[int], answered: Sequence[int], left: Sequence[int]) -> Facts:
    """The facts that follow from the counts for each level."""
    state, percent = completion(plan, totals, answered)
    facts = Facts({f"completion.{name}": value for name, value in state.items()})
    for name, level in level_names(plan.levels).items():
        counts = (totals[level], answered[level], left[level]) if level < len(totals) else (0, 0, 0)
        facts[f"completion.{name}Total"], facts[f"completion.{name}Answered"], facts[f"left.{name}"] = counts
    facts["readiness.percent"] = percent
    facts["readiness.band"] = plan.readiness.first_row({"percent": percent}).then["band"]
    return facts


def facts_of(assessment: Assessment, findings: Sequence[Finding], choice: str | None) -> Facts:
    size = len(assessment.plan.levels)
    totals, answered, left = [0] * size, [0] * size, [0] * size
    for item in assessment.items:
        if item.status != "inapplicable":
            level = item.standing.level
            totals[level] += 1
            if item.status != "skipped":
                (answered if item.status == "answered" else left)[level] += 1
    facts = level_facts(assessment.plan, totals, answered, left)
    facts.names = assessment.top
    facts.update({f"findings.{name}": 0 for name in SEVERITIES + GROUNDS}, choice=choice or ABSENT)
    for finding in findings:
        facts[f"findings.{finding.severity}"] += 1
        facts[f"findings.{finding.ground}"] += 1
    gaps = (each.involves[0].id for each in findings if each.involves and each.severity != "warning")
    facts["readiness.criticalGaps"] = tuple(dict.fromkeys(gaps))
    return facts


def next_step(assessment: Assessment, findings: Sequence[Finding], facts: Facts) -> Step:
    """The first stop row that is true. An ask is never empty: an offer of nothing is passed over, a demand stops."""
    for row, unknown in assessment.plan.stop.candidates(facts):
        kind, mode, count = row.then["kind"], row.then.get("mode"), row.then.get("count")
        if unknown:
            blocker = assessment.top.first_blocker(key.removeprefix(ANSWERS) for key in unknown.waits(facts))
            return _demand(row, (blocker,) if blocker else (), findings)
        if kind != "askMore":
            return Step(kind, row)
        if row.then["level"] == "findings":
            left = asked = _to_mend(findings, count)
        else:
            level = level_names(assessment.plan.levels)[row.then["level"]]
            left = tuple(item for item in assessment.items if item.standing.level == level and item.left)
            if mode == "soft":
                left = tuple(sorted(left, key=lambda item: -item.question.importance))
            asked = _distinct(item.stand_in or item for item in left)[:count]
        if mode == "hard":
            return _demand(row, asked, findings)
        if asked:
            waiting = _round(assessment)
            return Step(kind, row, mode, waiting or asked, () if waiting else left)
    raise AssertionError("a table with no row left raises")


def _distinct(items: Iterable[Item]) -> tuple[Item, ...]:
    return tuple(dict.fromkeys(items))


def _to_mend(findings: Sequence[Finding], count: int | None) -> tuple[Item, ...]:
    blocking = [each for each in findings if each.severity == "blocking" and each.involves][:count]
    involved = (item for finding in blocking for item in finding.involves)
    return _distinct(item.stand_in if item.stand_in and item.status == "undecided" else item for item in involved)


def _demand(row: Row, items: tuple[Item, ...], findings: Sequence[Finding]) -> Step:
    items = items or _to_mend(findings, 1)
    return Step("askMore", row, "hard", items) if items else Step("stop", row)


def _round(assessment: Assessment) -> tuple[Item, ...]:
    """The questions of the round that the person agreed to, as far as they are still open."""
    ids = listed(assessment.context, "$round")
    still_open = {item.id: item for item in assessment.items if item.status == "open"} if ids else {}
    return _distinct(still_open[name] for name in ids if name in still_open)


def remaining(assessment: Assessment, gaps: Iterable[str], step: Step) -> tuple[int, int]:
    """The fewest and the most key questions that are still to be answered."""
    possible = [item for item in assessment.items if item.standing.level == 0 and item.left]
    certain = sum(item.standing.certain and item.status != "undecided" for item in possible)
    least = max(certain, int(step.mode == "hard"))
    return least, max(least, len({item.id for item in possible}.union(gaps)))
