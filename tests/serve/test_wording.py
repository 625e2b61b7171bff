"""A model words the offer, here a stand-in on loopback. It sees no answer, and decides nothing."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from serve.serving import call, running
from support import schema_validator, write

from validator.cli.main import run
from validator.dialogue import llm

CONTEXT = {"price": 987654, "passport": "4500 123456"}
GOOD = {"message": "Можно составлять.", "summaryTopics": ["штрафы", "споры"]}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.seen.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        reply = self.server.reply
        self.send_response(reply if isinstance(reply, int) else 200)
        self.end_headers()
        said = reply if isinstance(reply, str) else json.dumps(reply)
        self.wfile.write(json.dumps({"choices": [{"message": {"content": said}}]}).encode())

    def log_message(self, *args):
        pass


@pytest.fixture
def model(monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.seen, server.reply = [], GOOD
        monkeypatch.setenv(llm.URL, f"http://127.0.0.1:{server.server_port}/v1")
        monkeypatch.setenv(llm.NAME, "small")
        monkeypatch.setattr(llm, "sleep", lambda seconds: None)
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


@pytest.fixture
def args(folder):
    write(folder.parent, {"context.json": CONTEXT})
    return ["next", str(folder / "deal.yaml"), str(folder.parent / "context.json")]


def test_only_the_message_and_the_topics_are_taken(model, args, command):
    model.reply = GOOD | {"buttons": [], "canGenerate": False, "wordedBy": "me"}
    plain, worded = command(*args), command(*args, "--word-with-model")
    assert worded == plain | {"metaQuestion": plain["metaQuestion"] | GOOD | {"wordedBy": "model"}}
    schema_validator("report").validate(worded)


def test_the_model_gets_no_answer_even_inside_a_questions_text(model, args, command):
    report = command(*args, "--word-with-model", "--reveal")
    assert report["nextStep"]["questions"][0]["text"] == "Неустойка с 987 654?"
    (request,) = model.seen
    given = json.loads(request["messages"][1]["content"])
    assert given["completionState"] == report["completionState"]
    assert [question["text"] for question in given["remainingRecommended"]] == ["Неустойка с …?", "court"]
    assert not any(answer in json.dumps(request) for answer in ("987", "123456"))


@pytest.mark.parametrize(
    ("reply", "code"),
    [
        (500, "model.status"),
        (401, "model.denied"),
        ("Конечно!", "model.reply"),
        (GOOD | {"summaryTopics": ["одна"]}, "model.reply"),
        (GOOD | {"summaryTopics": list("abcde")}, "model.reply"),
        (GOOD | {"summaryTopics": ["суд", " Суд "]}, "serve.empty-wording"),
        (GOOD | {"message": " \u200b"}, "serve.empty-wording"),
    ],
)
def test_on_any_failure_the_template_is_used_and_the_report_says_so(model, args, command, reply, code):
    model.reply = reply
    report = command(*args, "--word-with-model")
    schema_validator("report").validate(report)
    assert report["metaQuestion"].pop("fallback")["code"] == code
    assert report["metaQuestion"] == command(*args)["metaQuestion"] | {"wordedBy": "template"}


def test_with_no_model_set_a_person_gets_the_template_and_the_cause(args, capsys):
    assert run([*args, "--word-with-model", "--locale", "en"]) == 0
    shown = capsys.readouterr().out
    assert "What shall we do?" in shown
    assert "The template is used: no model is set" in shown


def test_the_server_setting_calls_the_model_only_for_an_offer(model, folder):
    with running(folder, "--word-with-model") as client:
        assert call(client, "next", bank="deal")["metaQuestion"] is None
        assert model.seen == []
        assert call(client, "next", bank="deal", context=CONTEXT)["metaQuestion"]["message"] == GOOD["message"]
