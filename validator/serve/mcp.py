"""The MCP door: the same operations as tools, so that an agent asks in its own words while the rules decide."""

import sys
from collections.abc import AsyncIterator
from typing import Any, cast

import anyio
import msgspec
from mcp import types
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server

import validator
from validator.api.contract import Bundle, description, inlined, parse_body, portable
from validator.api.operations import OPERATIONS
from validator.load.text.json_text import decode, encode
from validator.load.text.messages import Messages
from validator.load.text.problems import Refused, refuse
from validator.serve.errors import error_json, locale_of, unexpected
from validator.serve.service import Service

TOOLS = ("banks", "next", "gate", "flow", "why", "skill", "route", "flags", "read-flags")
_TEXT = "$text"
_fields = msgspec.json.Decoder(dict[str, msgspec.Raw]).decode


def _tool(name: str) -> types.Tool:
    request, bundle = f"request.schema.json#/$defs/{name}", Bundle("#/$defs/")
    result = {"type": "object", **bundle.refer(OPERATIONS[name].result), "$defs": bundle.schemas}
    hints = types.ToolAnnotations(read_only_hint=True, idempotent_hint=True, open_world_hint=False)
    return types.Tool(
        name=name,
        description=description(request),
        input_schema=inlined(request),
        output_schema=result,
        annotations=hints,
    )


def _call(service: Service, name: str, arguments: str) -> types.CallToolResult:
    """A refusal is a result that the agent can read and act on. No number is rounded, in the text or in the data."""
    given = None
    try:
        if name not in TOOLS:
            raise refuse("serve.unknown-tool", None, name=name[:100], among=TOOLS)
        text = encode(service.call(name, given := parse_body(arguments.encode())))
    except Exception as error:
        refusal = error if isinstance(error, Refused) else unexpected(error)
        text = encode(error_json(refusal, locale_of(given) or service.settings.locale))
        return types.CallToolResult(content=[types.TextContent(text=text.decode())], is_error=True)
    content = types.TextContent(text=text.decode())
    return types.CallToolResult(content=[content], structured_content=portable(decode(text)))


def _shielded(line: str) -> str:
    """The SDK reads numbers as doubles, so a call's arguments go through it as their text."""
    try:
        message = _fields(line)
        params = _fields(message["params"])
        if msgspec.json.decode(message["method"]) != "tools/call" or bytes(params["arguments"]) == b"null":
            return line
    except (KeyError, RecursionError, msgspec.DecodeError):
        return line
    return encode(message | {"params": params | {"arguments": {_TEXT: bytes(params["arguments"]).decode()}}}).decode()


async def _lines() -> AsyncIterator[str]:
    async for line in anyio.wrap_file(sys.stdin.buffer):
        yield _shielded(line.decode(errors="replace"))


def make_server(service: Service) -> Server[Any]:
    tools = list(map(_tool, TOOLS))

    async def list_tools(context: Any, params: Any) -> types.ListToolsResult:
        return types.ListToolsResult(tools=tools)

    async def call_tool(context: Any, params: types.CallToolRequestParams) -> types.CallToolResult:
        return await anyio.to_thread.run_sync(_call, service, params.name, (params.arguments or {}).get(_TEXT, "{}"))

    return Server(
        "askrules",
        version=validator.__version__,
        instructions=Messages(service.settings.locale or "en")("serve.instructions"),
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )


def serve_stdio(service: Service) -> None:
    """Serve until standard input ends."""

    async def run() -> None:
        server = make_server(service)
        async with stdio_server(cast(anyio.AsyncFile[str], _lines())) as (reader, writer):
            await server.run(reader, writer, server.create_initialization_options())

    anyio.run(run)
