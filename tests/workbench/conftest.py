import json
import shlex
from typing import NamedTuple

import pytest
from support import write

from validator.cli.main import run


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def askrules(tmp_path, monkeypatch, capsys):
    """Write `files` into an empty working folder, and run a command there in English."""
    monkeypatch.chdir(tmp_path)

    def call(line, files=None, locale="en"):
        write(tmp_path, files or {})
        return Ran(run([*shlex.split(line), "--locale", locale]), *capsys.readouterr())

    return call
