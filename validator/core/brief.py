"""The parts of a report that need no words, in the shape that JSON has."""

from typing import Any

from validator.core.decide import Step
from validator.core.facts import Facts, Ratio
from validator.core.findings import Finding
from validator.core.values import pick

Json = dict[str, Any]


def _number(ratio: Ratio) -> Any:
    """A coverage or a percent: exact if it is whole, else the nearest float."""
    numerator, denominator = ratio
    return numerator // denominator if numerator % denominator == 0 else numerator / denominator


def completion_state(facts: Facts) -> Json:
    state: Json = {}
    for level, (total, answered) in enumerate(facts.assessment.plan.count_names):
        state[total], state[answered] = facts.total(level), facts.answered(level)
    recommended, overall, _ = facts.shares()
    state["mustCompleted"] = facts["completion.mustCompleted"]
    state["recommendedCoverage"], state["overallCoverage"] = _number(recommended), _number(overall)
    return state


def readiness(facts: Facts) -> Json:
    return {"percent": _number(facts.shares()[2]), "band": facts.band(), "criticalGaps": facts.gaps()}


def next_step(step: Step, questions: list[Any]) -> Json:
    if step.mode is None:
        return {"kind": step.kind, "rule": step.row.id}
    return {"kind": step.kind, "mode": step.mode, "rule": step.row.id, "questions": questions}


def finding(found: Finding, locale: str) -> Json:
    ids = [item.id for item in found.involves]
    made: Json = {
        "ground": found.ground,
        "severity": found.severity,
        "reasonCode": found.reason_code,
        "question": ids[0] if ids else None,
        "involves": ids,
        "parameter": found.parameter,
        "stage": found.stage,
        "source": None if found.source is None else pick(found.source, locale),
    }
    if found.scope is not None and found.constraint is not None:
        made["constraint"] = found.constraint.id
    return made


def brief(step: Step, locale: str) -> Json:
    """A line of `validate`."""
    return {
        "canGenerate": step.can_generate,
        "completionState": completion_state(step.facts),
        "readiness": readiness(step.facts),
        "nextStep": next_step(step, [item.id for item in step.items]),
        "findings": [finding(each, locale) for each in step.facts.found],
    }
