import io
import sys

import pytest

import validator
from validator.cli.main import run


@pytest.fixture(scope="session")
def workflow():
    return validator.load_workflow("requirements")


@pytest.fixture
def askrules(tmp_path, monkeypatch, capsys):
    """Run a command in a scratch folder; gives its status, output and errors."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("ASKRULES_DEBUG", "1")
    for name in ("ASKRULES_LOCALE", "ASKRULES_MODEL", "ASKRULES_MODEL_URL", "ASKRULES_MODEL_KEY"):
        monkeypatch.delenv(name, raising=False)

    def call(*args, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        return run(["flow", *args]), *capsys.readouterr()

    return call
