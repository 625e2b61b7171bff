"""`askrules gate --session`: the file is never lost, whatever happens to a call."""

import json
import os
import signal
import subprocess
import sys

import pytest
from support import ROOT, must, requested, schema_validator, write

from validator.cli.main import run

COMMAND = ["gate", "bank.yaml", "--session", "s.json", "--format", "json"]


@pytest.fixture
def folder(tmp_path):
    bank = {"id": "idea", "questions": [must("capital", valueType="number"), *(must(f"q{n}") for n in range(4))]}
    write(tmp_path, {"bank.yaml": bank, "empty.json": {}, "wrong.json": {"capital": "много"}})
    return tmp_path


def start(folder, *args, before=""):
    script = f"{before}\nimport runpy; runpy.run_module('validator', run_name='__main__')"
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    return subprocess.Popen([sys.executable, "-c", script, *COMMAND, *args], cwd=folder, env=environment, **pipes)


@pytest.fixture
def gate(folder, monkeypatch, capsys):
    """One call in this process: its status, and its verdict or error."""
    monkeypatch.chdir(folder)

    def call(*args):
        status, (out, err) = run([*COMMAND, *args]), capsys.readouterr()
        return status, json.loads(out) if out else err

    return call


def test_the_file_is_private_and_holds_the_verdicts_session(gate, folder):
    status, verdict = gate("empty.json")
    schema_validator("verdict").validate(verdict)
    assert (status, json.loads((folder / "s.json").read_bytes())) == (1, verdict["session"])
    assert os.name == "nt" or (folder / "s.json").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text[: len(text) // 2],
        lambda text: "",
        lambda text: "null",
        lambda text: json.dumps(json.loads(text) | {"bank": "other"}),
        lambda text: json.dumps(json.loads(text) | {"format": 2}),
    ],
    ids=["cut", "empty", "null", "another bank's", "newer"],
)
def test_an_unusable_session_exits_2_and_stays_as_it_was(gate, folder, spoil):
    gate("empty.json")
    spoilt = spoil((folder / "s.json").read_text("utf-8"))
    write(folder, {"s.json": spoilt})
    status, error = gate("wrong.json")
    assert (status, "s.json" in error, (folder / "s.json").read_text("utf-8")) == (2, True, spoilt)


def test_an_unknown_signal_exits_2_and_writes_nothing(gate, folder):
    status, error = gate("empty.json", "--signal", "evasoin")
    assert (status, "evasion" in error, (folder / "s.json").exists()) == (2, True, False)


def test_two_calls_at_once_lose_no_count(gate, folder):
    """Each call dawdles before it writes, so without the lock both would start from the same count."""
    gate("empty.json")
    write(folder, {"worse.json": {"capital": "очень много"}})
    dawdle = "import os, time; os.fsync = lambda descriptor: time.sleep(1)"
    calls = [start(folder, name, before=dawdle) for name in ("wrong.json", "worse.json")]
    decisions = sorted(json.loads(call.communicate()[0])["decision"] for call in calls)
    assert decisions == ["HARD_FAIL", "RETURN_WITH_CONDITIONS"]


@pytest.mark.skipif(os.name == "nt", reason="needs SIGKILL")
@pytest.mark.parametrize("moment", ["fsync", "replace"])
def test_a_kill_in_the_middle_of_a_write_leaves_the_old_file_and_no_stuck_lock(gate, folder, moment):
    gate("empty.json")
    old = (folder / "s.json").read_bytes()
    die = f"import os, signal; os.{moment} = lambda *args: os.kill(os.getpid(), signal.SIGKILL)"
    killed = start(folder, "wrong.json", before=die)
    killed.communicate()
    assert killed.returncode == -signal.SIGKILL
    assert (folder / "s.json").read_bytes() == old
    assert "capital" in requested(gate("wrong.json")[1])
