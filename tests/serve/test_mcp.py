"""The SDK's own client against `askrules mcp`. It checks every result against the tool's output schema."""

import json
import subprocess
import sys
from decimal import Decimal

import pytest
from serve.serving import ANSWERS, call


def test_an_agent_finishes_an_interview_with_the_full_tools(agent, built_in):
    tools = agent.tools()
    assert list(tools)[:5] == ["banks", "next", "gate", "flow", "why"]
    assert all(each.output_schema and "$ref" not in json.dumps(each.input_schema) for each in tools.values())
    assert "services_contract" in [bank["id"] for bank in agent.call("banks")["banks"]]

    state = {"bank": "services_contract", "context": {}}
    report = agent.call("next", **state)
    while not report["canGenerate"]:
        name = report["nextStep"]["questions"][0]["id"]
        report = agent.call("next", **state, answer={name: ANSWERS[name]})
        state["context"] = report["context"]
    assert report["metaQuestion"]
    report = agent.call("next", **state, choice="generate")
    assert report["nextStep"]["kind"] == "generateContract"
    assert report["values"]["service_contract.price.amount"] == 150_000
    assert report == call(built_in, "next", **state, choice="generate")

    assert agent.call("gate", **state)["decision"] == "ADMITTED"
    assert agent.call("why", **state, id="customer_passport")["status"] == "inapplicable"


@pytest.mark.parametrize(
    ("tool", "given", "code"),
    [
        ("next", {"bank": "question_banks/nda.yaml"}, "serve.unknown-bank"),
        ("next", {"bank": "nda", "contxt": {}}, "shape.unknown-key"),
        ("next", {"bank": "nda", "context": {"a": 1e300}}, "limit.digits"),
        ("lint", {"bank": "nda"}, "serve.unknown-tool"),
    ],
)
def test_a_refusal_is_a_result_with_a_code(agent, tool, given, code):
    assert agent.refusal(tool, **given) == code


def test_a_long_number_keeps_every_digit_on_the_wire(folder):
    long = "12345678901234567.89"
    client = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
    given = {"name": "next", "arguments": {"bank": "deal", "answer": {"price": "LONG", "fine": 0.1}}}
    with subprocess.Popen(
        [sys.executable, "-m", "validator", "mcp", folder], stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
    ) as server:

        def send(method, **more):
            line = json.dumps({"jsonrpc": "2.0", "method": method, **more}).replace('"LONG"', long)
            server.stdin.write(line.encode() + b"\n")
            return "id" in more and json.loads(server.stdout.readline())["result"]

        send("initialize", id=1, params=client)
        send("notifications/initialized")
        result = send("tools/call", id=2, params=given)
    assert json.loads(result["content"][0]["text"], parse_float=Decimal)["values"]["price"] == Decimal(long)
    data = result["structuredContent"]
    assert data["values"] == data["context"] == {"price": long, "fine": 0.1}
