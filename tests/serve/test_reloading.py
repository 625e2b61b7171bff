"""The server follows its files, and a broken edit leaves the last good rules in force."""

import json
import os
import re
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from serve.serving import DEAL, call, eventually, listed, refusal, running
from support import asked, must, write
from word import docx

from validator.cli.main import run
from validator.serve.service import Service


@pytest.fixture
def client(own):
    return own


def first_asked(client, bank="deal", **more):
    return asked(call(client, "next", bank=bank, **more))[0]


def test_a_broken_edit_keeps_the_last_good_rules_and_shows_the_error(client, folder):
    before = call(client, "next", bank="deal")
    write(folder, {"deal.yaml": "kind: bank\nquestions:\n  - {id: new, text: a, when: nobody}\n"})
    (problem,) = eventually(lambda: listed(client)["deal"]["problems"])
    assert "deal.yaml:3:30" in problem["message"]
    assert client.get("/v1/health").json()["status"] == "degraded"
    assert call(client, "next", bank="deal") == before
    assert first_asked(client, extra=[must("more")]) == "price"
    assert call(client, "lint", bank="deal")["summary"]["errors"] == 1
    write(folder, {"deal.yaml": [must("new")]})
    eventually(lambda: first_asked(client) == "new")
    assert client.get("/v1/health").json()["status"] == "ok"


def test_blocks_and_rule_files_are_followed_even_if_they_come_later(client, folder):
    write(folder, {"deal.yaml": {"kind": "bank", "sections": [{"id": "s", "include": "blocks/b.yaml"}]}})
    eventually(lambda: listed(client)["deal"]["problems"])
    for name in ("a", "b"):
        write(folder, {"blocks/b.yaml": [must(name)]})
        eventually(lambda name=name: first_asked(client) == name)
    write(
        folder.parent,
        {"rules/mine.yaml": {"kind": "messages", "messages": [{"id": "report.generate", "ru": "Вперёд"}]}},
    )
    eventually(lambda: call(client, "next", bank="deal")["button"]["label"] == "Вперёд")
    assert list(listed(client)) == ["deal"]


def test_templates_are_read_with_the_bank_and_a_broken_one_stops_no_interview(folder, monkeypatch):
    for name, text in {"sound": "{{ a }}", "broken": "{{ nobody }}"}.items():
        bank = {"kind": "bank", "questions": [must("a")], "documents": [{"id": "d", "template": f"{name}.docx"}]}
        write(folder, {f"{name}.yaml": bank, f"{name}.docx": docx(text)})
    with running(folder) as client:
        assert call(client, "next", bank="broken", context={"a": "x"}, say="")["canGenerate"]
        monkeypatch.setattr("validator.draft.template.read_template", None)
        assert call(client, "next", bank="sound", context={"a": "x"}, say="")["canGenerate"]


def test_a_workflow_follows_the_rules_beside_the_banks(folder):
    def band(percent):
        rows = [
            {"id": "g", "when": f"percent >= {percent}", "then": {"band": "green"}},
            {"id": "r", "then": {"band": "red"}},
        ]
        write(folder.parent, {"rules/readiness.yaml": {"kind": "readiness", "table": rows}})

    state = {"flags": {"C1": {"questions": "?"}, "C2": {"analysis": "!", "readiness": 50}}}
    band(40)
    with running(folder) as client:

        def step():
            return call(client, "flow", workflow="requirements", event="resume", state=state)["step"]

        assert step() == 3
        band(60)
        eventually(lambda: step() == 2)
        band("nonsense")
        eventually(lambda: client.get("/v1/banks").json()["problems"])
        assert step() == 2


def test_banks_come_and_go(client, folder):
    write(folder, {"new.yaml": "kind: bank\nquestions: [{id: a"})
    assert not eventually(lambda: listed(client).get("new"))["available"]
    assert refusal(client.post("/v1/next", json={"bank": "new"})) == (409, "serve.broken")
    write(folder, {"new.yaml": DEAL | {"id": "renamed"}})
    eventually(lambda: list(listed(client)) == ["deal", "renamed"])
    (folder / "deal.yaml").unlink()
    eventually(lambda: client.post("/v1/next", json={"bank": "deal"}).status_code == 404)
    assert first_asked(client, "renamed") == "price"


def test_a_copy_does_not_take_over_a_banks_id(client, folder, capsys):
    write(folder, {"a-copy.yaml": DEAL | {"questions": [must("other")]}})
    (problem,) = eventually(lambda: client.get("/v1/banks").json()["problems"])
    assert (problem["code"], first_asked(client)) == ("serve.same-id", "price")
    assert run(["serve", str(folder)]) == 2
    assert "a-copy" in capsys.readouterr().err


def test_a_folder_with_no_bank_is_refused(tmp_path, capsys):
    assert run(["serve", str(tmp_path), "--locale", "en"]) == 2
    assert "there is no bank in" in capsys.readouterr().err


def test_a_bare_serve_in_a_project_says_that_its_banks_are_the_built_in_ones(folder, monkeypatch, capsys):
    write(folder, {"lease.yaml": [must("a")]})
    monkeypatch.chdir(folder.parent)
    with running("--locale", "en") as client:
        shadows = {name: bank["shadows"] for name, bank in listed(client).items() if bank["shadows"]}
    assert shadows == {"lease": os.path.join("question_banks", "lease.yaml")}
    assert "These are the built-in banks, not yours" in capsys.readouterr().err


def test_half_a_save_is_not_taken_for_the_bank(client, folder, monkeypatch):
    lines = [f"- {json.dumps(must(name))}\n" for name in "abc"]

    def go_on_saving(seconds):
        with open(folder / "deal.yaml", "a") as file:
            file.write(lines.pop(0) if lines else "")

    monkeypatch.setattr("validator.serve.watch.sleep", go_on_saving)
    write(folder, {"deal.yaml": lines.pop(0)})
    assert eventually(lambda: call(client, "next", bank="deal")["questions"].keys() & {*"abc"}) == {*"abc"}


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
def test_the_command_tells_its_address_and_a_broken_edit_and_stops_on_an_interrupt(folder):
    command = [sys.executable, "-m", "validator", "serve", str(folder), "--port", "0", "--locale", "en"]
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, text=True, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    ) as process:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+", process.stderr.readline())[0]
            with httpx.Client(base_url=url, trust_env=False, timeout=60) as client:
                assert call(client, "next", bank="deal")["button"]["label"] == "Generate the contract"
                write(folder, {"deal.yaml": "questions: ["})
                eventually(lambda: listed(client)["deal"]["problems"])
        finally:
            process.send_signal(signal.SIGINT)
        told = process.stderr.read()
    assert process.returncode == 130
    assert "deal.yaml: cannot be loaded" in told
    assert "Traceback" not in told


def test_calls_that_may_be_long_hold_up_neither_the_health_check_nor_a_light_call(folder, monkeypatch):
    rows = {"id": "rows", "forEach": "rows", "rows": "count", "questions": [must("item")]}
    write(
        folder, {"rows.yaml": {"kind": "bank", "questions": [must("count", valueType="integer")], "sections": [rows]}}
    )
    begun, may_end, real = threading.Semaphore(0), threading.Event(), Service.call

    def held(service, name, request):
        if request["bank"] == "rows":
            begun.release()
            may_end.wait()
        return real(service, name, request)

    monkeypatch.setattr(Service, "call", held)
    with running(folder) as client, ThreadPoolExecutor(41) as pool:  # one more than the server has threads
        calls = [pool.submit(client.post, "/v1/next", json={"bank": "rows"}) for _ in range(41)]
        try:
            assert all(begun.acquire(timeout=60) for _ in range(40))
            assert client.get("/v1/health").json()["status"] == "ok"
            assert client.post("/v1/next", json={"bank": "deal"}).status_code == 200
        finally:
            may_end.set()
        assert {call.result().status_code for call in calls} == {200}
