import json
import os

import pytest
from browsing import note_faults, settled
from serve.serving import DEAL, Shelf, connected, running
from support import write

from validator.cli.main import run


@pytest.fixture(autouse=True)
def plain_environment(monkeypatch):
    for name in [name for name in os.environ if name.startswith("ASKRULES_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")


@pytest.fixture(scope="session")
def built_in():
    with running() as client:
        yield client


@pytest.fixture(scope="session")
def agent():
    with connected("--all-tools") as agent:
        yield agent


@pytest.fixture(scope="session")
def shelf(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shelf") / "question_banks"
    write(folder, {"deal.yaml": DEAL})
    with running(folder) as client:
        yield Shelf(client, folder)


@pytest.fixture
def client(shelf):
    """The shared server. It has the bank `deal`, which no test changes."""
    return shelf.client


@pytest.fixture(scope="session")
def window(browser, shelf):
    """One window on the shared server, and the faults seen in it: a new window costs more than most tests do."""
    page, faults = browser.new_page(locale="ru-RU", base_url=str(shelf.client.base_url)), []
    note_faults(page, str(shelf.client.base_url), faults)
    yield page, faults
    page.close()


@pytest.fixture
def page_of(shelf, window):
    """Opens the page on a bank, which the shared server is given."""
    page, faults = window

    def open_page(bank, width=1280):
        page.set_viewport_size({"width": width, "height": 720})
        page.goto(f"/?bank={shelf.add(bank)}")
        return settled(page)

    faults.clear()
    yield open_page
    page.evaluate("() => { sessionStorage.clear(); Storage.prototype.setItem = () => {} }")
    page.goto("about:blank")
    assert faults == []


@pytest.fixture
def folder(tmp_path):
    write(tmp_path, {"question_banks/deal.yaml": DEAL})
    return tmp_path / "question_banks"


@pytest.fixture
def own(folder):
    """A server over `folder`, for a test that changes the files."""
    with running(folder) as client:
        yield client


@pytest.fixture
def command(capsys):
    """What a command prints with `--format json`."""

    def printed(*args):
        assert run([*map(str, args), "--format", "json"]) in (0, 1), capsys.readouterr().err
        return json.loads(capsys.readouterr().out)

    return printed
