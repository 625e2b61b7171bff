"""What the readiness, stop and gate tables may read. A fact is worked out only if one of them does."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any, Final, NamedTuple

from validator.core.assess import Assessment
from validator.core.findings import Finding
from validator.core.model import Kind, Level
from validator.core.states import ABSENT

SEVERITIES: Final = ("warning", "blocking", "fatal")
GROUNDS: Final = ("missing", "invalid", "contradiction", "stale", "error")
CHOICES: Final = ("generate", "continue")
ANSWERS: Final = "answers."  # the facts that are the bank's own names

Ratio = tuple[int, int]
Shares = tuple[Ratio, Ratio, Ratio]


class Facts:
    def __init__(self, assessment: Assessment, found: list[Finding], choice: str | None) -> None:
        self.assessment, self.found, self.choice = assessment, found, choice
        self._shares: Shares | None = None

    def __getitem__(self, key: Any) -> Any:
        read = self.assessment.plan.facts.get(key)
        return self.assessment.top[key.removeprefix(ANSWERS)] if read is None else read(self)

    def total(self, level: int) -> int:
        return self.assessment.totals[level] if level < len(self.assessment.totals) else 0

    def answered(self, level: int) -> int:
        return self.total(level) - self.assessment.unanswered[level] if self.total(level) else 0

    def must_completed(self) -> bool:
        return self.assessment.unanswered[0] == 0

    def left(self, level: int) -> int:
        count = 0  # compiled, these loops make a batch 2% faster than comprehensions do
        for item in self.assessment.left:
            count += int(item.standing.level == level)
        return count

    def findings(self, name: str) -> int:
        """How many findings have this severity or this ground. A failed warning does not count as an `error`."""
        count = 0
        for finding in self.found:
            count += int(
                finding.severity == name
                or (finding.ground == name and (name != "error" or finding.severity != "warning"))
            )
        return count

    def shares(self) -> Shares:
        if self._shares is None:
            answered = [self.answered(level) for level in range(len(self.assessment.totals))]
            self._shares = shares(self.assessment.plan.weights, self.assessment.totals, answered)
        return self._shares

    def band(self) -> str:
        numerator, denominator = self.shares()[2]
        return self.assessment.plan.band_of(numerator, denominator)

    def gaps(self) -> list[str]:
        """The questions that block a contract. Findings about one question follow one another."""
        items = [finding.involves[0] for finding in self.found if finding.involves and finding.severity != "warning"]
        return [item.id for at, item in enumerate(items) if at == 0 or item.rank != items[at - 1].rank]


def shares(weights: list[int], totals: list[int], answered: list[int]) -> Shares:
    """`recommendedCoverage`, `overallCoverage` and the readiness percent, each as a numerator and a denominator."""
    earned, common, present, every = 0, 1, 0, 0
    for level, weight in enumerate(weights):
        every += weight
        if totals[level]:
            earned, common = earned * totals[level] + weight * answered[level] * common, common * totals[level]
            present += weight
    recommended = (answered[1], totals[1]) if len(totals) > 1 and totals[1] else (1, 1)
    percent = (100 * earned, present * common) if present else (100, 1)
    return recommended, (earned + (every - present) * common, every * common), percent


class Fact(NamedTuple):
    kind: Kind
    read: Callable[[Facts], Any]


def level_names(levels: Sequence[Level]) -> dict[str, int]:
    """Each level's index by its id. With other ids, `must` and `recommended` still mean the first two."""
    return {"must": 0, "recommended": 1} | {level.id: number for number, level in enumerate(levels)}


def facts_of_levels(levels: Sequence[Level]) -> dict[str, Fact]:
    """Every fact by its name, but for the `answers.<name>`, which are the bank's own names."""
    facts = {
        "completion.recommendedCoverage": _share(0),
        "completion.overallCoverage": _share(1),
        "readiness.percent": _share(2),
    }
    for name, level in level_names(levels).items():
        facts |= _of_level(name, level)
    facts |= {f"findings.{name}": _findings(name) for name in SEVERITIES + GROUNDS}
    return facts | {
        "completion.mustCompleted": Fact(Kind("boolean"), Facts.must_completed),
        "readiness.band": Fact(Kind("string"), Facts.band),
        "readiness.criticalGaps": Fact(Kind("string", many=True), lambda facts: tuple(facts.gaps())),
        "choice": Fact(Kind("string", options=CHOICES), lambda facts: facts.choice or ABSENT),
    }


def _share(which: int) -> Fact:
    return Fact(Kind("number"), lambda facts: Fraction(*facts.shares()[which]))


def _of_level(name: str, level: int) -> dict[str, Fact]:
    return {
        f"completion.{name}Total": Fact(Kind("number"), lambda facts: facts.total(level)),
        f"completion.{name}Answered": Fact(Kind("number"), lambda facts: facts.answered(level)),
        f"left.{name}": Fact(Kind("number"), lambda facts: facts.left(level)),
    }


def _findings(name: str) -> Fact:
    return Fact(Kind("number"), lambda facts: facts.findings(name))
