import json
import pickle
import subprocess
import sys
from pathlib import Path

import pytest
from flow.events import ANSWERS, CONFIRM, PROMPT, QUESTIONS, START, TO_ANALYSIS, TO_DONE, analysis, at, play
from support import ROOT, write

import validator

REVISE = "revise", {"notes": "N1"}


@pytest.mark.parametrize(
    ("readiness", "gaps", "expected"),
    [
        (29.9, [], (2, "wait")),
        (30, [], (2, "confirm")),
        (69.99, [], (2, "confirm")),
        (70, [], (3, "delegate")),
        (95, ["срок"], (2, "wait")),
    ],
)
def test_the_band_and_the_gaps_decide_what_follows_an_analysis(workflow, readiness, gaps, expected):
    assert at(play(workflow, [*TO_ANALYSIS, analysis(readiness, gaps)])) == expected


def test_a_message_names_what_to_ask_and_never_rounds_into_another_band(workflow):
    turn = play(workflow, [*TO_ANALYSIS, analysis(29.99)])
    assert "ответов\nБез ответа:\n- бюджет\nГотовность: 29,9 %.\n" in turn.message
    assert workflow.send(json.loads(json.dumps(turn.state)), "resume").message == turn.message


def test_a_red_result_at_step_3_saves_no_prompt(workflow):
    turn = play(
        workflow, [*TO_ANALYSIS, analysis(70), PROMPT, REVISE, ("result", {"readiness": 10, "unanswered": ["цель"]})]
    )
    assert (at(turn), list(turn.state["flags"])) == ((2, "wait"), ["C1", "C2"])
    assert "цель" in turn.message and "confirm" not in turn.allowed_events


def test_notes_add_up_within_a_step_and_do_not_reach_the_next(workflow):
    turn = play(workflow, [*TO_ANALYSIS, analysis(70), PROMPT, REVISE, PROMPT, ("revise", {"notes": "N2"})])
    assert [turn.action["inputs"][name] for name in ("prompt", "earlierNotes", "notes")] == ["P", ["N1"], "N2"]
    assert not {"notes", "earlierNotes"} & play(workflow, [PROMPT, CONFIRM], turn.state).action["inputs"].keys()


def test_regenerating_the_questions_drops_the_answers_and_keeps_the_task(workflow):
    turn = play(workflow, [*TO_DONE, ("regenerate", {"step": 1})])
    assert (turn.state["flags"], turn.action["inputs"]) == ({}, {"task": "CRM"})
    assert play(workflow, [QUESTIONS, ("answers", {"text": "B"})], turn.state).action["inputs"]["answers"] == ["B"]


@pytest.mark.parametrize("between", [[("regenerate", {"step": 1})], [("restart", None), START]])
def test_the_result_of_an_abandoned_action_is_stale(workflow, between):
    first = workflow.send(None, *START)
    second = play(workflow, between, first.state)
    with pytest.raises(validator.Refused, match="устарел"):
        workflow.send(second.state, "result", {"id": first.action["id"], "questions": "old"})
    done = workflow.send(second.state, "result", {"id": second.action["id"], "questions": "new", "by": "me"})
    assert done.state["flags"] == {"C1": {"questions": "new", "by": "me"}}


def test_a_flag_after_a_break_never_comes_back(workflow):
    flags = {"C1": QUESTIONS[1], "C2": {"analysis": "A"}, "C4": {"requirements": "old"}}
    assert list(play(workflow, [CONFIRM, PROMPT], {"flags": flags}).state["flags"]) == ["C1", "C2", "C3"]


def test_bands_that_change_while_consent_is_awaited_are_applied(workflow, tmp_path):
    rows = [{"id": "green", "when": "percent >= 60", "then": {"band": "green"}}, {"id": "red", "then": {"band": "red"}}]
    write(tmp_path, {"bands.yaml": {"kind": "readiness", "table": rows}})
    state = play(workflow, [*TO_ANALYSIS, analysis(50)]).state
    assert at(validator.load_workflow("requirements", tmp_path).send(state, "confirm")) == (2, "wait")


def test_a_workflow_can_be_pickled_and_speaks_english():
    workflow = pickle.loads(pickle.dumps(validator.load_workflow("requirements", locale="en")))
    assert (
        workflow.send({}, "resume").message
        == "Step 1 of 4: Questions for the client\nDescribe the task in a few words."
    )


@pytest.mark.parametrize(
    "data",
    [
        [],
        "text",
        {"task": " "},
        {"task": 1},
        {"task": "x", "tusk": 1},
        {"task": object()},
        {"task": "\ud800"},
        {"task": "x" * 6_000_000},
    ],
)
def test_bad_data_is_refused(workflow, data):
    with pytest.raises(validator.Refused):
        workflow.send({}, "start", data)


@pytest.mark.parametrize("readiness", [-1, 100.1, "80", True, None, float("nan")])
def test_a_readiness_is_a_percentage(workflow, readiness):
    with pytest.raises(validator.Refused, match="readiness"):
        play(workflow, [*TO_ANALYSIS, analysis(readiness)])


@pytest.mark.parametrize(
    ("content", "says"),
    [
        ("", "повреждено"),
        ('{"flags": {"C1": ', "повреждено"),
        ("[]", "повреждено"),
        ("null", "повреждено"),
        ({"tenant": "a context, by mistake"}, "повреждено"),
        ({"format": 2, "whatever": 1}, "format 2"),
        ({"workflow": "contract-review"}, "contract-review"),
        ({"flags": {"C1": "text"}}, "flags/C1"),
        ({"flags": {"C9": {}}}, "flags/C9"),
        ({"flags": {"C1": QUESTIONS[1], "C2": {"analysis": "A", "readiness": "low"}}}, "readiness"),
        ({"kept": {"answers": [1]}}, "kept/answers"),
        ({"pending": {"step": 9, "kind": "wait", "flags": []}}, "pending"),
        ({"pending": {"step": 4, "kind": "done", "flags": ["C4"]}}, "pending"),
        ({"pending": {"step": 3, "kind": "confirm", "flags": []}, "delegations": -1}, "delegations"),
        ({"pending": {"step": 2, "kind": "delegate", "flags": []}, "delegations": 1}, "pending"),
    ],
)
def test_a_damaged_or_newer_state_exits_2_and_stays(askrules, tmp_path, content, says):
    write(tmp_path, {"s.json": content})
    before = Path("s.json").read_bytes()
    status, out, err = askrules("send", "requirements", "restart", "--state", "s.json")
    assert (status, out, Path("s.json").read_bytes()) == (2, "", before)
    assert err.startswith("s.json") and says in err


def test_resume_writes_nothing(askrules):
    assert askrules("send", "requirements", "resume", "--state", "s.json")[0] == 0
    assert not Path("s.json").exists()


def test_data_comes_from_a_file_in_any_encoding_and_cannot_steer_the_terminal(askrules):
    Path("d.json").write_bytes('{"task": "Учёт\\u009b2J"}'.encode("cp1251"))
    status, out, _ = askrules("send", "requirements", "start", "--state", "s.json", "--data", "@d.json")
    assert status == 0 and "Учёт" in out and "\x9b" not in out
    assert Path("s.json").stat().st_mode & 0o777 == 0o600


def test_of_several_calls_at_once_exactly_one_is_taken(workflow, tmp_path):
    write(tmp_path, {"s.json": play(workflow, [START, QUESTIONS]).state})
    command = [
        sys.executable,
        "-m",
        "validator",
        "flow",
        "send",
        "requirements",
        "answers",
        "--state",
        tmp_path / "s.json",
    ]
    calls = [
        subprocess.Popen([*command, "--data", json.dumps(ANSWERS[1])], cwd=ROOT, stdout=subprocess.DEVNULL)
        for _ in range(3)
    ]
    assert sorted(call.wait() for call in calls) == [0, 2, 2]
