"""Every reachable state, with every event."""

import copy
import itertools

import pytest
from flow.events import ANSWERS, CONFIRM, PROMPT, QUESTIONS, REQUIREMENTS, START, analysis, at
from support import schema_validator

import validator

REQUIREMENTS_EVENTS = [
    *(START, QUESTIONS, ANSWERS, PROMPT, CONFIRM, REQUIREMENTS),
    *(analysis(29.9), analysis(30), analysis(70), analysis(100, ["срок"])),
    *(("result", data) for data in ({"prompt": "P", "readiness": 5}, {"readiness": 5}, {"readiness": 90})),
    *(("regenerate", {"step": step}) for step in range(1, 5)),
    *(("revise", {"notes": "N"}), ("resume", None), ("restart", None)),
]
REVIEW_EVENTS = [
    *(("submit", {"contract": "C"}), ("approve", {"approver": "юрист"}), ("decline", {"reason": "дорого"})),
    *(("result", {"findings": "F", "risk": risk}) for risk in ("low", "high")),
    *(("result", {"edits": "E"}), ("result", {"memo": "M"}), ("resume", None)),
]


def foreign_states():
    """Every mix of flags that another program could have written."""
    second = [None, {"analysis": "A"}, analysis(10)[1], analysis(50)[1], analysis(90, ["срок"])[1]]
    for flags in itertools.product([None, QUESTIONS[1]], second, [None, PROMPT[1]], [None, REQUIREMENTS[1]]):
        yield {"flags": {f"C{number}": flag for number, flag in enumerate(flags, 1) if flag}}


def walk(workflow, events, states):
    """Each turn that can be reached. States that differ only in counts and in the length of lists are one."""
    seen, queue = set(), list(states)
    for state in queue:
        pending = state.get("pending", {})
        key = repr((state.get("flags"), sorted(state.get("kept", ())), pending.get("step"), pending.get("kind")))
        if key in seen:
            continue
        seen.add(key)
        before, here, accepted = copy.deepcopy(state), workflow.send(state, "resume"), set()
        for event, data in events:
            try:
                turn = workflow.send(state, event, data)
            except validator.Refused as error:
                assert error.code == ("flow.bad-data" if event in here.allowed_events else "flow.not-allowed")
                assert ", ".join(here.allowed_events) in str(error)
                continue
            accepted.add(event)
            queue.append(turn.state)
        assert accepted == set(here.allowed_events), state
        assert state == before
        assert here.state == {"format": 1, "flags": {}, **state}
        assert f"Шаг {here.step} из" in here.message and here.message.partition("\n")[2]
        schema_validator("turn").validate(here.to_dict())
        yield here


@pytest.fixture(scope="module")
def turns(workflow):
    return list(walk(workflow, REQUIREMENTS_EVENTS, [{}, *foreign_states()]))


def test_no_path_reaches_step_3_on_red_or_with_a_critical_gap(turns):
    later = [turn.state["flags"]["C2"] for turn in turns if turn.step >= 3]
    assert {flag.get("readiness") for flag in later} == {None, 30, 50, 70}
    assert not any(flag.get("criticalGaps") for flag in later)


def test_the_walk_meets_every_action_of_every_step(turns):
    kinds = {1: "wait delegate", 2: "wait delegate confirm", 3: "offer delegate confirm", 4: "offer delegate done"}
    assert set(map(at, turns)) == {(step, kind) for step, names in kinds.items() for kind in names.split()}


def test_a_delegated_step_takes_only_four_events(turns):
    for turn in (turn for turn in turns if turn.action["kind"] == "delegate"):
        assert (
            {"result", "resume", "restart"} <= set(turn.allowed_events) <= {"result", "resume", "regenerate", "restart"}
        )


def test_another_workflow_holds_up_under_the_same_walk():
    turns = list(walk(validator.load_workflow("contract-review"), REVIEW_EVENTS, [{}]))
    assert {turn.step for turn in turns if turn.action["kind"] == "done"} == {2, 3}
    assert {turn.state["flags"]["R1"]["risk"] for turn in turns if turn.step == 3} == {"low"}
