import json
from types import SimpleNamespace

import pytest
from support import write

from validator.cli.main import run


@pytest.fixture
def here(tmp_path, monkeypatch):
    """An empty working folder, whose parent is empty too."""
    folder = tmp_path / "project"
    folder.mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.setenv("ASKRULES_DEBUG", "1")
    monkeypatch.delenv("ASKRULES_LOCALE", raising=False)
    return folder


@pytest.fixture
def linted(here, askrules):
    """Write files, lint some paths, and give the diagnostics."""

    def linted(files, *arguments):
        write(here, files)
        _, result = askrules("lint", "--format", "json", "--locale", "en", *map(str, arguments))
        return [SimpleNamespace(**each) for each in result["diagnostics"]]

    return linted


@pytest.fixture
def checks_of(linted):
    """The names of the checks that one bank sets off."""

    def checks_of(*questions, **keys):
        bank = {"kind": "bank", "questions": list(questions), **keys}
        return [each.check for each in linted({"question_banks/bank.yaml": bank})]

    return checks_of


@pytest.fixture
def askrules(here, capsys):
    """Run a command: its status, and what it printed, decoded if it is JSON."""

    def askrules(*args):
        status, printed = run(args), capsys.readouterr()
        return status, json.loads(printed.out) if printed.out.startswith("{") else printed.out + printed.err

    return askrules
