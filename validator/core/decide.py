"""The stop table turns a context's facts into the next step."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from validator.core.answers import listed
from validator.core.assess import Assessment
from validator.core.conform import conformed
from validator.core.facts import ANSWERS, CHOICES, Facts
from validator.core.findings import findings
from validator.core.model import Row
from validator.core.plan import Plan
from validator.core.rows import run_pass
from validator.core.scope import Item
from validator.core.states import UNKNOWN
from validator.core.values import once


class NextStep:
    """What to do next, and the facts that it follows from."""

    def __init__(self, facts: Facts, kind: str, row: Row, mode: str | None, items: list[Item]) -> None:
        self.facts, self.kind, self.row, self.mode, self.items = facts, kind, row, mode, items
        self.offered: list[Item] = []  # what the meta-question may name; empty when there is none

    @property
    def can_generate(self) -> bool:
        return self.kind == "generateContract" or self.mode == "soft"


def decide(plan: Plan, given: Mapping[str, Any], today: date, choice: str | None) -> NextStep:
    return step_after(assessed(plan, given if isinstance(given, dict) else dict(given), today), choice)


def assessed(plan: Plan, context: dict[str, Any], today: date) -> Assessment:
    assessment = run_pass(plan, context, today, None)
    return assessment if plan.model.context_check is None else conformed(assessment)


def step_after(assessment: Assessment, choice: str | None) -> NextStep:
    """The step that the stop table's first true row gives.

    A soft ask with no questions tries the next row. A hard ask with none stops the interview.
    """
    plan = assessment.plan
    if choice is None and assessment.context.get("$choice") == CHOICES[0]:
        choice = CHOICES[0]
    facts, at = Facts(assessment, findings(assessment), choice), -1
    while True:
        at, unknown = plan.stop.candidate(facts, at + 1)
        row = plan.stop.table.rows[at]
        if unknown is not None:
            blocker = assessment.top.first_blocker([key.removeprefix(ANSWERS) for key in unknown.waits(facts)])
            return _demand(facts, row, [] if blocker is None else [blocker])
        then = row.then
        if then["kind"] != "askMore":
            return NextStep(facts, then["kind"], row, None, [])
        soft, count = then["mode"] == "soft", then.get("count")
        if then["level"] == "findings":
            left = asked = _to_mend(facts, count)
        else:
            level = plan.level_index[then["level"]]
            left = [item for item in assessment.left if item.standing.level == level]
            if soft and any(item.step.importance for item in left):
                left.sort(key=_importance, reverse=True)
            asked = _to_ask(assessment, left, count)
        if not soft:
            return _demand(facts, row, (_again(assessment) + asked)[:count] if left is not asked else asked)
        if asked:
            waiting = _in_status(assessment, "$round", "open")
            step = NextStep(facts, "askMore", row, "soft", waiting or asked)
            step.offered = [] if waiting else left
            return step


def _importance(item: Item) -> Any:
    return item.step.importance


def _to_ask(assessment: Assessment, left: list[Item], count: int | None) -> list[Item]:
    """The first `count` questions, each replaced by the one that must be asked before it. Those put off come last."""
    later = listed(assessment.context, "$later")
    asked: dict[Item, None] = {}
    for item in left:
        asked[_before(item.stand_in or item)] = None
        if len(asked) == count and not later:
            break
    return _postponed(later, list(asked))[:count] if later else list(asked)


def _postponed(later: list[str], items: list[Item]) -> list[Item]:
    return sorted(items, key=lambda item: _turn(later, item))


def _turn(later: list[str], item: Item) -> int:
    return later.index(item.id) if item.id in later else -1


def _before(item: Item) -> Item:
    """The question to ask in place of this one: an unanswered one that its text quotes or its options depend on."""
    trail: list[Item] = []
    while item.step.quotes or item.step.option_whens:
        scope = item.scope
        waits = [key for _, test in item.step.option_whens if test.value(scope) is UNKNOWN for key in test.waits(scope)]
        earlier = scope.first_blocker([*item.step.quotes, *waits])
        trail.append(item)
        if earlier is None or earlier in trail:
            break
        item = earlier
    return item


def _to_mend(facts: Facts, count: int | None) -> list[Item]:
    later = listed(facts.assessment.context, "$later")
    blocking = [finding for finding in facts.found if finding.severity == "blocking" and finding.involves]
    blocking.sort(key=lambda finding: _turn(later, finding.involves[0]))
    involved = [item for finding in blocking[:count] for item in finding.involves]
    return once([item.stand_in or item if item.status == "undecided" else item for item in involved])


def _again(assessment: Assessment) -> list[Item]:
    """The questions that the last edit made invalid. They are asked again before any other."""
    invalid = _in_status(assessment, "$again", "invalid")
    return [item for item in invalid if item.id not in listed(assessment.context, "$later")]


def _demand(facts: Facts, row: Row, items: list[Item]) -> NextStep:
    items = once(items) or _to_mend(facts, 1)
    return NextStep(facts, "askMore", row, "hard", items) if items else NextStep(facts, "stop", row, None, [])


def _in_status(assessment: Assessment, key: str, status: str) -> list[Item]:
    """The questions whose ids are under a reserved key of the context, and that still have this status."""
    ids = listed(assessment.context, key)
    if not ids:
        return []
    still = {item.id: item for item in assessment.left if item.status == status}
    return [still[name] for name in once(ids) if name in still]


def remaining(step: NextStep) -> tuple[int, int]:
    """The fewest and the most key questions that are still to be answered."""
    possible = [item for item in step.facts.assessment.left if item.standing.level == 0]
    certain = len([item for item in possible if item.standing.certain and item.status != "undecided"])
    least = max(certain, int(step.mode == "hard"))
    return least, max(least, len({item.id for item in possible}.union(step.facts.gaps())))
