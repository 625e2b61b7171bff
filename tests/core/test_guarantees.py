"""What holds for every bank and context under the built-in rules, shown on seeded random ones."""

import copy
import functools
import os
import random

import pytest
from core.oracle import Oracle
from generators import LEVELS, honest_context, path_of, question_named, random_bank, random_context
from support import TODAY, Dialogue, asked, load, report_of, requested, schema_validator, verdict_of

SEEDS = range(int(os.environ.get("ASKRULES_SEEDS", "60")))
each_seed = pytest.mark.parametrize("seed", SEEDS)


@functools.cache
def generated(seed, **options):
    data = random_bank(random.Random(seed), **options)
    return data, load(data)


def contexts(seed, data, count=12, **options):
    rng = random.Random(seed)
    return [random_context(rng, data, **options) for _ in range(count)]


@each_seed
def test_statuses_and_totals_agree_with_a_literal_reading(seed):
    data, bank = generated(seed, rows=False, probes=True)
    for context in contexts(seed, data):
        oracle, report = Oracle(data, context), report_of(bank, context)
        statuses = {name: oracle.status(name) for name in oracle.questions}
        assert report["questions"] == statuses, context
        for level in LEVELS:
            counted = [s for name, s in statuses.items() if s != "inapplicable" and oracle.level(name) == level]
            assert report["completionState"][f"{level}Total"] == len(counted), context
            assert report["completionState"][f"{level}Answered"] == counted.count("answered"), context


@each_seed
def test_nothing_is_generated_while_a_question_that_may_be_must_is_unanswered(seed):
    data, bank = generated(seed, rows=False, probes=True)
    for context in [*contexts(seed, data), honest_context(data)]:
        oracle = Oracle(data, context)
        for choice in (None, "generate"):
            if bank.evaluate(context, choice=choice, today=TODAY).can_generate:
                statuses = {oracle.status(name) for name in oracle.questions if "must" in oracle.levels(name)}
                assert statuses <= {"answered", "inapplicable"}, context
                assert "invalid" not in map(oracle.status, oracle.questions), context


@each_seed
def test_once_ready_a_further_answer_brings_no_must_question(seed):
    data, bank = generated(seed, fatal=True)
    for context in contexts(seed, data):
        report = report_of(bank, context)
        for name, status in report["questions"].items():
            if report["canGenerate"] and status == "open":
                later = bank.apply(context, answers={name: question_named(data, name)["x-truth"]}, today=TODAY)
                assert report_of(bank, later)["completionState"]["mustCompleted"], (context, name)


@each_seed
def test_the_gate_admits_exactly_what_can_be_generated(seed):
    data, bank = generated(seed, fatal=True)
    assert verdict_of(bank, honest_context(data))["decision"] == "ADMITTED"
    for context in contexts(seed, data):
        report, verdict = report_of(bank, context), verdict_of(bank, context)
        assert (verdict["decision"] == "ADMITTED") == report["canGenerate"], context
        assert verdict["findings"] == report["findings"]
        if verdict["decision"] == "RETURN_WITH_CONDITIONS":
            assert len(requested(verdict)) == len(set(requested(verdict))) > 0, context


@each_seed
@pytest.mark.parametrize("options", [{"rows": False, "probes": True}, {"fatal": True}], ids=["probes", "rows"])
def test_whoever_answers_or_skips_what_is_asked_reaches_the_end(seed, options):
    data, bank = generated(seed, **options)
    rng = random.Random(seed)
    for context in [{}, *contexts(seed, data, 5)]:
        for _ in range(60):
            step = (report := report_of(bank, context))["nextStep"]
            if step["kind"] != "askMore":
                break
            assert step["questions"], context
            skips = [q["id"] for q in step["questions"] if q["skippable"] and rng.random() < 0.3]
            answers = {name: question_named(data, name)["x-truth"] for name in asked(report) if name not in skips}
            context = bank.apply(context, answers=answers, skip=skips, today=TODAY)
        refused = any(finding["severity"] == "fatal" for finding in report["findings"])
        assert step["kind"] == ("stop" if refused else "generateContract"), context


@each_seed
def test_outputs_meet_their_schemas_and_inputs_stay_as_they_were(seed):
    data, bank = generated(seed, fatal=True)
    for context in contexts(seed, data, 6):
        before = copy.deepcopy(context)
        report = report_of(bank, context)
        schema_validator("context").validate(context)
        schema_validator("report").validate(report)
        schema_validator("verdict").validate(verdict_of(bank, context))
        assert context == before
        assert report == report_of(bank, dict(reversed(context.items())))
        assert report["button"]["enabled"] == report["canGenerate"]
        assert (report["nextStep"].get("mode") == "hard") <= report["remaining"]["min"] <= report["remaining"]["max"]


def completion_as_first_specified(questions, context):
    """The formulas of the stop rule's first specification, line for line, in floats as there."""
    state = {f"{level}{key}": 0 for level in LEVELS for key in ("Total", "Answered")}
    for question in questions:
        answered = all(context.get(path) not in (None, "") for path in question["affects"])
        state[question["requiredLevel"] + "Total"] += 1
        state[question["requiredLevel"] + "Answered"] += answered
    must, recommended, optional = (
        1 if state[f"{level}Total"] == 0 else state[f"{level}Answered"] / state[f"{level}Total"] for level in LEVELS
    )
    state["mustCompleted"] = state["mustTotal"] > 0 and state["mustAnswered"] == state["mustTotal"]
    state["recommendedCoverage"] = recommended
    state["overallCoverage"] = must * 0.6 + recommended * 0.3 + optional * 0.1
    return state


@pytest.mark.parametrize("seed", SEEDS[:25])
def test_completion_equals_the_first_specification(seed):
    rng = random.Random(seed)
    questions = [
        {"id": f"q{n}", "text": "?", "requiredLevel": level, "affects": [f"a{n}.x", f"a{n}.y"][: rng.randint(1, 2)]}
        for n, level in enumerate(["must", *rng.choices(LEVELS, k=rng.randint(0, 11))])
    ]
    bank = load(questions)
    for _ in range(20):
        values = [None, "", *["text", 0, False] * rng.randint(1, 6)]
        context = {path: rng.choice(values) for question in questions for path in question["affects"]}
        report, expected = report_of(bank, context), completion_as_first_specified(questions, context)
        assert report["completionState"] == pytest.approx(expected, abs=1e-12)
        assert report["canGenerate"] == expected["mustCompleted"]


@each_seed
def test_true_answers_in_any_order_with_any_polling_are_never_failed(seed):
    data, bank = generated(seed, fatal=True)
    rng, truth = random.Random(seed), honest_context(data)
    for _ in range(4):
        dialogue, context = Dialogue(bank), {}
        dialogue.send(context)
        for key in rng.sample(list(truth), len(truth)):
            context[key] = truth[key]
            for poll in range(rng.randint(1, 3)):
                verdict = dialogue.send({**context, "updatedAt": rng.random()})
                assert verdict["decision"] != "HARD_FAIL", (context, verdict["reasonCodes"])
                assert poll == 0 or requested(verdict) == [], "a parameter was requested twice on unchanged data"
        assert verdict["decision"] == "ADMITTED"


@each_seed
def test_polling_changes_nothing(seed):
    data, bank = generated(seed, fatal=True)
    for context in contexts(seed, data, 4):
        dialogue = Dialogue(bank)
        first = dialogue.send(context)
        again = dialogue.send(context)
        assert (again["decision"], again["session"]) == (first["decision"], first["session"])
        assert (requested(again), requested(again, "pending")) == ([], requested(first, "pending"))


@each_seed
def test_every_run_of_evasive_replies_ends(seed):
    """One must answer is held back for ever, while all the others change at random."""
    data, _ = generated(seed, fatal=True)
    bank = load({**data, "questions": [*data["questions"], {"id": "held", "text": "?", "requiredLevel": "must"}]})
    rng, dialogue = random.Random(seed), Dialogue(bank)
    decoy = path_of(data["questions"][0])
    for turn in range(200):
        context = random_context(rng, data, invalid=False, skips=False) if turn % 3 else {decoy: f"word {turn}"}
        decision = dialogue.send(context)["decision"]
        if decision != "RETURN_WITH_CONDITIONS":
            break
    assert decision == "HARD_FAIL"
