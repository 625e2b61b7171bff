"""Every example in the README and the docs runs, and every link in them leads somewhere.

A page runs from top to bottom in one scratch folder. A block with `file=NAME` is written to that file. In a `console`
block each `$ command` is run, and the lines after it must be in its output, in order; `…` matches anything. A command
must exit 0, unless it ends in `# exit N`. A `python` block is executed. A `diff` block with `edit=NAME` is applied to
that file, and `$ cd DIR` lasts.
"""

import io
import os
import re
import shlex
import shutil
import subprocess
import sys
from contextlib import chdir, redirect_stderr, redirect_stdout
from pathlib import Path
from unittest import mock

import pytest

from validator.cli import main

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^(`{3,})([^\n`]*)\n(.*?)^\1$", re.MULTILINE | re.DOTALL)
GIT = {f"GIT_{who}_{what}": "askrules" for who in ("AUTHOR", "COMMITTER") for what in ("NAME", "EMAIL")}
# Our command with nothing for a shell to do but to feed it: this needs no new interpreter.
OURS = re.compile(r"""(?:(?P<feed>.+) \| )?askrules (?P<args>(?:'[^']*'|"[^"$`]*"|[^'"|<>&;$`*?~#])*)(?:#.*)?""")


def run(command, folder):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    options = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "timeout": 200}
    done = subprocess.run(command, cwd=folder, env=os.environ | GIT | {"PATH": path}, encoding="utf-8", **options)
    return done.returncode, done.stdout


def run_line(command, folder):
    """The exit status of a shell line, and all that it prints."""
    if not (ours := OURS.fullmatch(command)):
        return run(["bash", "-o", "pipefail", "-c", command], folder)
    status, fed = run_line(ours["feed"], folder) if ours["feed"] else (0, "")
    assert status == 0, f"{command}\n{fed}"
    stdin = io.TextIOWrapper(io.BytesIO(fed.encode()), "utf-8")
    output = io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True)
    with chdir(folder), mock.patch("sys.stdin", stdin), redirect_stdout(output), redirect_stderr(output):
        return main.run(shlex.split(ours["args"])), output.buffer.getvalue().decode()


def run_console(block, folder):
    for step in re.split(r"^\$ ", block.replace("\\\n", ""), flags=re.MULTILINE)[1:]:
        command, *expected = step.splitlines()
        status, printed = run_line(command, folder)
        told = re.search(r"# exit (\d+)", command)
        assert status == (int(told[1]) if told else 0), f"{command}\nexits {status}:\n{printed}"
        assert "Traceback (most" not in printed, printed
        at = 0
        for piece in (piece.strip() for line in expected for piece in line.split("…")):
            at = printed.find(piece, at)
            assert at >= 0, f"{command}\ndoes not print {piece!r} there:\n{printed}"
            at += len(piece)
        if re.fullmatch(r"cd \S+", command):
            folder = folder / command[3:]
    return folder


def edit(block, path):
    old, new = ("".join(line[1:] + "\n" for line in block.splitlines() if line[0] != sign) for sign in "+-")
    text = path.read_text("utf-8")
    assert text.count(old) == 1, f"{path.name} should hold this once:\n{old}"
    path.write_text(text.replace(old, new), "utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_run(page, tmp_path):
    folder = tmp_path / "work"
    shutil.copytree(ROOT / "question_banks", folder / "question_banks")
    for _, info, block in BLOCK.findall(page.read_text("utf-8")):
        if named := re.search(r"file=(\S+)", info):
            (folder / named[1]).parent.mkdir(parents=True, exist_ok=True)
            (folder / named[1]).write_text(block, "utf-8")
        elif named := re.search(r"edit=(\S+)", info):
            edit(block, folder / named[1])
        elif info == "console":
            folder = run_console(block, folder)
        elif info == "python":
            status, printed = run([sys.executable, "-c", block], folder)
            assert status == 0, printed


def anchors(page):
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", page.read_text("utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", BLOCK.sub("", page.read_text("utf-8"))):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"
