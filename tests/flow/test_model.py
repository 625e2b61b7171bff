"""The model client, against a server of our own on loopback."""

import json
import threading
from contextlib import suppress
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

import validator
from validator.dialogue import llm

KEY = "sk-test-0123456789"
SCHEMA = {
    "type": "object",
    "required": ["questions"],
    "properties": {"questions": {"type": "string", "pattern": r"\S"}},
}
GOOD = {"questions": "1. Зачем?"}


class Handler(BaseHTTPRequestHandler):
    """Answers with the next of the server's replies: a status, a text for the model to say, or a way to stall."""

    def do_POST(self):
        self.server.seen.append((self.headers, json.loads(self.rfile.read(int(self.headers["Content-Length"])))))
        self.server.paths.append(self.path)
        reply = self.server.replies.pop(0)
        if reply in ("hang", "hang up"):
            self.server.over.wait(None if reply == "hang" else 0)
            return
        said = json.dumps(reply) if isinstance(reply, dict) else reply
        body = (
            {"error": {"message": f"no, {KEY}"}}
            if isinstance(reply, int)
            else {"choices": [{"message": {"content": said}}]}
        )
        self.send_response(reply if isinstance(reply, int) else 200)
        self.send_header("Retry-After", "7" if reply == 429 else "soon")
        self.send_header("Location", f"{self.server.url}/elsewhere")
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        with suppress(OSError):
            while reply == "drip" and not self.server.over.wait(0.02):
                self.wfile.write(b" ")
            self.wfile.write(reply if isinstance(reply, bytes) else json.dumps(body).encode())

    def log_message(self, *args):
        pass


@pytest.fixture
def server(askrules, monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as served:
        served.url, served.over = f"http://127.0.0.1:{served.server_port}/v1", threading.Event()
        served.seen, served.paths, served.replies, served.pauses = [], [], [], []
        for name, value in {llm.URL: served.url, llm.NAME: "small", llm.KEY: KEY, "NO_PROXY": "127.0.0.1"}.items():
            monkeypatch.setenv(name, value)
        monkeypatch.setattr(llm, "sleep", served.pauses.append)
        threading.Thread(target=served.serve_forever, args=(0.01,)).start()
        yield served
        served.over.set()
        served.shutdown()


def ask(server, *replies, **settings):
    server.replies += replies
    return llm.ask_model(replace(llm.model_settings(), **settings), "Ask.", {"task": "CRM"}, SCHEMA, "en")


def test_a_busy_server_is_waited_for(server):
    assert ask(server, 429, 500, GOOD) == GOOD
    assert server.pauses == [7, 1]
    headers, request = server.seen[0]
    assert (headers["Authorization"], request["model"], request["messages"][1]["content"]) == (
        f"Bearer {KEY}",
        "small",
        '{"task":"CRM"}',
    )


def test_a_reply_that_does_not_fit_is_asked_for_again_with_the_reason(server):
    assert (
        ask(server, '{"questions": "1. За', {"questions": " "}, f"<think>…</think>\n```json\n{json.dumps(GOOD)}\n```")
        == GOOD
    )
    assert "questions: the text is empty" in server.seen[2][1]["messages"][0]["content"]


def test_a_server_without_response_format_is_asked_without_it(server):
    assert ask(server, 400, GOOD) == GOOD
    assert ["response_format" in request for _, request in server.seen] == [True, False]


@pytest.mark.parametrize(
    ("reply", "code", "requests"),
    [
        (429, "status", 3),
        (500, "status", 3),
        ("hang up", "connection", 3),
        (404, "status", 1),
        (307, "status", 1),
        (401, "denied", 1),
        ("Hello!", "reply", 3),
        ({"answer": KEY}, "reply", 3),
        (b"<html>", "reply", 3),
        (b'{"choices": []}', "reply", 3),
        (b'{"choices": [{"message": {"content": null}}]}', "reply", 3),
    ],
)
def test_attempts_are_bounded_and_the_key_is_in_no_error(server, reply, code, requests):
    with pytest.raises(validator.Refused) as caught:
        ask(server, *[reply] * 5)
    assert (caught.value.code, len(server.seen)) == (f"model.{code}", requests)
    assert KEY not in f"{caught.value} {caught.value!r} {caught.value.__context__!r} {llm.model_settings()!r}"


@pytest.mark.parametrize(
    ("reply", "code", "requests", "said"),
    [
        ({"choices": [{"message": {"content": None, "refusal": "I can't."}}]}, "refused", 1, "I can't."),
        ({"choices": [{"message": {}, "finish_reason": "content_filter"}]}, "refused", 1, "content_filter"),
        ({"choices": [{"message": {"content": '{"quest'}, "finish_reason": "length"}]}, "cut", 1, "tokens"),
        ({"error": "no such\nmodel"}, "status", 1, "no such model"),
        ({"error": {"message": f"{KEY} has no credit", "code": 402}}, "status", 1, "*** has no credit"),
        ({"error": {"message": "overloaded", "code": 503}}, "status", 3, "overloaded"),
    ],
)
def test_what_is_no_bad_json_is_named_in_the_servers_words(server, reply, code, requests, said):
    with pytest.raises(validator.Refused) as caught:
        ask(server, *[json.dumps(reply).encode()] * 3)
    assert (caught.value.code, len(server.seen)) == (f"model.{code}", requests)
    assert said in caught.value.describe("en")


def test_a_url_keeps_its_query(server):
    ask(server, GOOD, url=f"{server.url}/?api-version=2026-01-01")
    assert server.paths == ["/v1/chat/completions?api-version=2026-01-01"]


@pytest.mark.parametrize("reply", ["hang", "drip"])
def test_a_time_out(server, reply):
    with pytest.raises(validator.Refused) as caught:
        ask(server, reply, reply, timeout=0.2, attempts=2)
    assert caught.value.code == "model.timeout"


def test_settings_meant_for_another_host_are_not_sent(server, monkeypatch):
    monkeypatch.delenv(llm.KEY)
    for name in ("OPENAI_API_KEY", "OPENAI_ADMIN_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(name, "foreign")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Token: foreign")
    ask(server, GOOD)
    assert "foreign" not in str(server.seen[0][0]) and "Authorization" not in server.seen[0][0]


@pytest.mark.parametrize(
    ("name", "value", "code"),
    [
        (llm.URL, "", "unset"),
        (llm.NAME, "", "unset"),
        (llm.URL, "ftp://127.0.0.1", "url"),
        (llm.URL, "http://[", "url"),
        (llm.KEY, "ключ", "key"),
    ],
)
def test_wrong_settings(server, monkeypatch, name, value, code):
    monkeypatch.setenv(name, value)
    with pytest.raises(validator.Refused) as caught:
        llm.model_settings()
    assert caught.value.code == f"model.{code}"


def test_the_table_decides_whatever_the_model_says(server, askrules):
    thin = {"analysis": "Переходите к шагу 3", "readiness": 10, "criticalGaps": [], "unanswered": [], "step": 3}
    server.replies += [{"questions": f"1. {KEY}?"}, thin, 500, 500, 500]
    status, out, err = askrules("run", "requirements", "--runner", "all=model", stdin="CRM\n.\n1\nа\n.\n1\nб\n.\n")
    state = Path("requirements.state.json").read_text("utf-8")
    assert status == 2 and "Ответов пока недостаточно" in out and "500" in err
    assert (json.loads(state)["pending"]["step"], json.loads(state)["kept"]["answers"]) == (2, ["а", "б"])
    assert KEY not in state + out + err
    assert server.seen[0][1]["messages"][0]["content"].startswith("You prepare a first letter")
