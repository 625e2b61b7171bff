"""The SDK's own client against `askrules mcp`. It checks every result against the tool's output schema."""

import json
import sys

from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters
from serve.serving import ANSWERS, call

COMMAND = StdioServerParameters(command=sys.executable, args=["-m", "validator", "mcp"])


def test_an_agent_finishes_an_interview_and_can_use_every_tool(built_in):
    async def talk():
        async with Client(COMMAND) as client:

            async def tool(name, **arguments):
                result = await client.call_tool(name, arguments)
                assert not result.is_error, result.content
                assert json.loads(result.content[0].text) == result.structured_content
                return result.structured_content

            tools = (await client.list_tools()).tools
            assert [each.name for each in tools] == ["banks", "next", "gate", "flow", "why"]
            assert all(each.output_schema and "$ref" not in json.dumps(each.input_schema) for each in tools)
            assert "services_contract" in [bank["id"] for bank in (await tool("banks"))["banks"]]

            state = {"bank": "services_contract", "context": {}}
            report = await tool("next", **state)
            while not report["canGenerate"]:
                name = report["nextStep"]["questions"][0]["id"]
                report = await tool("next", **state, answer={name: ANSWERS[name]})
                state["context"] = report["context"]
            assert report["metaQuestion"]
            report = await tool("next", **state, choice="generate")
            assert report["nextStep"]["kind"] == "generateContract"
            assert report["values"]["service_contract.price.amount"] == 150_000
            assert report == call(built_in, "next", **state, choice="generate")

            assert (await tool("gate", **state))["decision"] == "ADMITTED"
            assert (await tool("why", **state, id="customer_passport"))["status"] == "inapplicable"
            assert (await tool("flow", workflow="requirements", event="start", data={"task": "CRM"}))["step"] == 1

            for name, given, code in [
                ("next", {"bank": "question_banks/nda.yaml"}, "serve.unknown-bank"),
                ("next", {"bank": "nda", "contxt": {}}, "shape.unknown-key"),
                ("next", {"bank": "nda", "context": {"a": 1e300}}, "limit.digits"),
                ("lint", {"bank": "nda"}, "serve.unknown-tool"),
            ]:
                result = await client.call_tool(name, given)
                assert (result.is_error, json.loads(result.content[0].text)["error"]["code"]) == (True, code)

    with start_blocking_portal() as portal:  # the browser's loop may be running in this thread
        portal.call(talk)
