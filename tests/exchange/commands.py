"""`import` and `export`, run in this process."""

import io
import json
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple

from validator.cli.main import run


class Failed(Exception):
    """What a command said as it exited with 2."""


class Taken(NamedTuple):
    files: list[str]
    notes: list[tuple[str, str]]  # each a code and a name
    rules_hash: str


def command(*args):
    with redirect_stdout(io.StringIO()) as output, redirect_stderr(io.StringIO()) as errors:
        status = run(list(map(str, args)))
    if status == 2:
        raise Failed(errors.getvalue())
    assert status == 0
    return output.getvalue()


def export(bank, target, *flags):
    command("export", bank, target, *flags)
    return target


def take_in(source, target, *flags):
    said = json.loads(command("import", source, "-o", target, "--format", "json", "--locale", "en", *flags))
    return Taken(said["files"], [(note["code"], note["name"]) for note in said["notes"]], said["bank"]["rulesHash"])
