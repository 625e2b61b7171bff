"""An imported survey against survey-core itself, whose verdicts `survey_core/record.js` has recorded."""

import itertools
import json
from pathlib import Path

import pytest
from support import report_of

CASES = list(map(json.loads, (Path(__file__).parent / "survey_core/recorded.jsonl").read_text("utf-8").splitlines()))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_context_is_enough_exactly_when_survey_core_submits_it(imported, case):
    """To submit is to skip all that is empty. Until then the bank may ask for more, but never for less."""
    bank, notes = imported(case["survey"])
    assert [note for note in notes if note[0].startswith("lost.") and note[0] != "lost.property"] == []
    combinations = itertools.product(*([None, *values] for values in case["answers"].values()))
    for values, verdict in zip(combinations, case["verdicts"], strict=True):
        context = {name: value for name, value in zip(case["answers"], values, strict=True) if value is not None}
        report = report_of(bank, context)
        submitted = report_of(bank, context | {"$skipped": list(report["questions"])})
        assert submitted["canGenerate"] == (verdict == "1") >= report["canGenerate"], context
        assert "stop" not in (report["nextStep"]["kind"], submitted["nextStep"]["kind"]), context
