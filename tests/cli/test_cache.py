"""A cached bank is never an old one."""

import json
import os
import subprocess
import sys

import pytest
from support import write

BANK = {"kind": "bank", "sections": [{"id": "s", "include": "block.yaml"}]}


@pytest.fixture
def verdict(tmp_path):
    block = [{"id": "a", "text": "a", "requiredLevel": "must", "valueType": "number", "schema": {"multipleOf": 0.5}}]
    write(tmp_path, {"banks/bank.yaml": BANK, "banks/block.yaml": block, "context.json": {"a": 1.5}})

    def run(cache=tmp_path / "cache"):
        command = [sys.executable, "-m", "validator", "next", "banks/bank.yaml", "context.json", "--format", "json"]
        done = subprocess.run(
            command, cwd=tmp_path, env=os.environ | {"ASKRULES_CACHE": str(cache)}, capture_output=True
        )
        return json.loads(done.stdout)

    return run


def test_an_entry_is_reused_until_any_file_changes(verdict, tmp_path):
    first = verdict()
    stored = {path: path.stat().st_mtime_ns for path in (tmp_path / "cache").iterdir()}
    assert stored and verdict() == first and first["canGenerate"]
    assert stored == {path: path.stat().st_mtime_ns for path in (tmp_path / "cache").iterdir()}

    write(tmp_path, {"rules/stop.yaml": {"kind": "stop", "table": [{"id": "no", "then": {"kind": "stop"}}]}})
    assert verdict()["nextStep"]["rule"] == "no"
    write(tmp_path, {"banks/block.yaml": [{"id": "b", "text": "b"}]})
    assert verdict()["questions"] == {"b": "open"}


def test_a_damaged_or_unwritable_cache_changes_nothing(verdict, tmp_path):
    first = verdict()
    for path in (tmp_path / "cache").iterdir():
        path.write_bytes(path.read_bytes().replace(b"must", b"mast"))
    assert verdict() == first == verdict(cache=tmp_path / "context.json")


def test_off_writes_nothing(verdict, tmp_path):
    before = set(tmp_path.rglob("*"))
    assert verdict(cache="off")["canGenerate"]
    assert set(tmp_path.rglob("*")) == before
