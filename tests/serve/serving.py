"""The real command's server on loopback, and the small banks that these tests give it."""

import json
import os
import queue
import sys
import threading
import time
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple
from unittest.mock import patch

import httpx
import jsonschema_rs
import uvicorn
from anyio.from_thread import start_blocking_portal
from support import ROOT, must, recommended, write

from validator.cli.main import run

DAY = "2026-03-01"
TOKEN = "a-token-for-the-tests"
DEAL = {
    "kind": "bank",
    "id": "deal",
    "questions": [
        must("price", valueType="money"),
        must("passport", sensitive=True, when="price > 1000"),
        recommended("fine", text="Неустойка с {price}?", topic="ответственность"),
        recommended("court", topic="суд"),
    ],
}
# What a person types in an interview on services_contract, by question.
ANSWERS = {
    "customer_type": "Юридическое лицо",
    "customer_name": "ООО «Пример»",
    "customer_inn": "7700000016",
    "customer_address": "г. Москва, ул. Примерная, д. 1",
    "provider_type": "Юридическое лицо",
    "provider_name": "ООО «Образец»",
    "provider_inn": "7700000023",
    "provider_address": "г. Москва, ул. Примерная, д. 2",
    "services": "Консультации",
    "price": "150 тыс. руб.",
    "vat_mode": "НДС включён в цену",
    "vat_rate": "22",
    "payment_mode": "Частями по графику",
    "payments_count": "2",
    "payment_share[0]": "40",
    "payment_due[0]": "при подписании",
    "payment_share[1]": "60",
    "payment_due[1]": "после приёмки",
    "start_date": "2030-03-16",
    "end_date": "2030-06-30",
    "ip_created": "Нет",
    "pd_processed": "Нет",
    "governing_law": "Право Российской Федерации",
}


def sample(name):
    return json.loads((ROOT / "question_banks/samples" / f"{name}.json").read_text("utf-8"))


@contextmanager
def running(*arguments, **environment):
    """A client of `askrules serve ARGUMENTS`, which runs in a thread with these environment variables."""
    started = queue.Queue()

    class Server(uvicorn.Server):
        def run(self, sockets):
            started.put((self, sockets[0].getsockname()[1]))
            super().run(sockets)

    thread = threading.Thread(target=lambda: started.put((None, run(["serve", *map(str, arguments), "--port", "0"]))))
    with patch("uvicorn.Server", Server), patch.dict(os.environ, environment):
        thread.start()
        server, port = started.get()
    assert server, f"the command exits with {port}"
    try:
        with httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, verify=False, timeout=60) as client:
            yield client
    finally:
        server.should_exit = True
        thread.join()


class Shelf(NamedTuple):
    """The folder of a server that many tests share."""

    client: httpx.Client
    folder: Path

    def add(self, bank):
        """Serve a bank, or a bare list of questions, and give its id."""
        name = f"bank{len(os.listdir(self.folder))}"
        write(self.folder, {f"{name}.json": bank if isinstance(bank, list) else {"kind": "bank", **bank, "id": name}})
        eventually(lambda: self.client.post("/v1/next", json={"bank": name}).status_code != 404)
        return name


class Agent(NamedTuple):
    """The MCP SDK's client. Its loop has a thread of its own, since the browser's may be running in this one."""

    portal: Any
    client: Any

    def tools(self):
        return {tool.name: tool for tool in self.portal.call(self.client.list_tools).tools}

    def result(self, tool, /, **arguments):
        return self.portal.call(self.client.call_tool, tool, arguments)

    def call(self, tool, /, **arguments):
        result = self.result(tool, **arguments)
        assert not result.is_error, result.content
        assert json.loads(result.content[0].text) == result.structured_content
        return result.structured_content

    def refusal(self, tool, /, **arguments):
        result = self.result(tool, **arguments)
        assert result.is_error
        return json.loads(result.content[0].text)["error"]["code"]


@contextmanager
def connected(*arguments):
    """An agent on `askrules mcp ARGUMENTS`."""
    from mcp import Client, StdioServerParameters

    command = StdioServerParameters(command=sys.executable, args=["-m", "validator", "mcp", *arguments])
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(Client(command)) as client:
        yield Agent(portal, client)


def call(client, operation, **arguments):
    response = client.post(f"/v1/{operation}", json=arguments)
    assert response.status_code == 200, response.text
    return response.json()


def fits(client, route, reply, method="post"):
    """A reply meets the schema that the server's own OpenAPI document gives it."""
    document = client.get("/openapi.json").json()
    schema = document["paths"][route][method]["responses"]["200"]["content"]["application/json"]["schema"]
    jsonschema_rs.validate(schema | {"components": document["components"]}, reply)


def listed(client):
    return {bank["id"]: bank for bank in client.get("/v1/banks").json()["banks"]}


def refusal(response):
    return response.status_code, response.json()["error"]["code"]


def eventually(holds):
    """The server looks at its files at most a second after it last did."""
    deadline = time.monotonic() + 30
    while not (found := holds()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found
