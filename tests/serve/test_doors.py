"""The workflow gives the same results through the command, HTTP, MCP and Python."""

import json

import pytest
from serve.serving import call, fits, refusal
from support import write

import validator
from validator.cli.main import run

NAME = "requirements"
WORKFLOW = validator.load_workflow(NAME, locale="en")
STATE = WORKFLOW.send(WORKFLOW.send(None, "start", {"task": "CRM"}).state, "result", {"questions": "1. Why?"}).state


@pytest.fixture
def served(built_in, agent):
    """An operation's result, which HTTP and MCP must agree on."""

    def result(operation, **arguments):
        reply = call(built_in, operation, **arguments, locale="en")
        fits(built_in, f"/v1/{operation}", reply)
        assert agent.call(operation, **arguments, locale="en") == reply
        return reply

    return result


def test_events(served, command, tmp_path):
    state = None
    for event, data in [("start", {"task": "CRM"}), ("result", {"questions": "1. Зачем?"}), ("resume", {})]:
        turn = served("flow", workflow=NAME, event=event, data=data, state=state)
        flags = "--data", json.dumps(data), "--state", tmp_path / "state.json", "--locale", "en"
        assert turn == command("flow", "send", NAME, event, *flags) == WORKFLOW.send(state, event, data).to_dict()
        state = turn["state"]
    assert turn["step"] == 2


def test_a_skill(served, command):
    skill, data = "questions-for-client", {"task": "CRM"}
    result = served("skill", workflow=NAME, skill=skill, data=data)
    assert result == command("flow", "skill", NAME, skill, "--data", json.dumps(data), "--locale", "en")
    assert result == validator.run_skill(WORKFLOW, skill, data)
    assert "1." in result["questions"]


@pytest.mark.parametrize(("text", "event"), [("Перегенерируй вопросы", "regenerate"), ("Который час?", None)])
def test_routing(served, command, text, event):
    found = served("route", text=text)
    assert found == command("flow", "route", text) == validator.route(text)
    assert found["event"] == event


def test_flags_written_and_read(served, capsys, tmp_path):
    text = served("flags", workflow=NAME, state=STATE)["text"]
    write(tmp_path, {"old.json": STATE, "chat.txt": text})
    assert run(["flow", "flags", NAME, "--state", str(tmp_path / "old.json"), "--locale", "en"]) == 0
    assert text == validator.write_flags(WORKFLOW, STATE) == capsys.readouterr().out.removesuffix("\n")

    turn = served("read-flags", workflow=NAME, text=text)
    assert turn == validator.read_flags(WORKFLOW, text).to_dict()
    assert (
        run(["flow", "flags", NAME, "--state", str(tmp_path / "new.json"), "--read", str(tmp_path / "chat.txt")]) == 0
    )
    assert json.loads((tmp_path / "new.json").read_text("utf-8")) == turn["state"]
    assert turn["state"]["flags"] == STATE["flags"]


@pytest.mark.parametrize(
    ("operation", "arguments", "code"),
    [
        ("flow", {"event": "confirm", "state": STATE}, "flow.not-allowed"),
        ("skill", {"skill": "nobody"}, "flow.no-name"),
        ("skill", {"skill": "questions-for-client"}, "flow.bad-inputs"),
        ("flags", {"state": {"flags": 1}}, "flow.damaged"),
    ],
)
def test_refusals(built_in, agent, operation, arguments, code):
    assert refusal(built_in.post(f"/v1/{operation}", json={"workflow": NAME, **arguments})) == (422, code)
    assert agent.refusal(operation, workflow=NAME, **arguments) == code
