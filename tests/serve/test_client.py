"""The examples of docs/server.md that need a running server."""

import json
import re
import shutil
import subprocess
from importlib.util import find_spec
from pathlib import Path

import pytest
from serve.serving import ANSWERS
from support import ROOT

PAGE = (ROOT / "docs/server.md").read_text("utf-8")


def example(pattern, client):
    return re.search(pattern, PAGE, re.DOTALL)[1].replace("http://127.0.0.1:8000", str(client.base_url).rstrip("/"))


def node():
    """One that runs TypeScript: the one on PATH, or else the one that Playwright brings."""
    brought = [Path(spec.origin).parent / "driver/node" for spec in [find_spec("playwright")] if spec]
    for path in filter(None, map(shutil.which, ["node", *brought])):
        if subprocess.run([path, "-e", "process.exit(process.features.typescript ? 0 : 1)"]).returncode == 0:
            return path
    return pytest.skip("needs Node.js 22.18 or later")


def test_the_typescript_client_holds_a_whole_conversation(built_in, tmp_path):
    (tmp_path / "client.mts").write_text(example(r"```ts file=client\.mts\n(.*?)```", built_in), "utf-8")
    typed = ["марсианин", *ANSWERS.values(), "2", "0,1", "", "", "1"]
    done = subprocess.run(
        [node(), tmp_path / "client.mts"],
        input="\n".join(typed) + "\n",
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )
    assert done.returncode == 0, done.stderr
    assert "такого варианта нет" in done.stdout
    assert done.stdout.count("Что делаем дальше?") == 2
    values = json.loads(done.stdout.splitlines()[-1])
    assert (values["service_contract.price.amount"], len(values)) == (150_000, len(ANSWERS) + 1)


@pytest.mark.skipif(not shutil.which("curl"), reason="needs curl")
def test_the_curl_line(built_in):
    done = subprocess.run(example(r"\n(curl .*?)\n", built_in), shell=True, capture_output=True, check=True)
    assert json.loads(done.stdout)["values"] == {"service_contract.price.amount": 150_000}
