"""Starts the two calls that programs repeat without importing click, which would be a fifth of their time.

They are `next BANK CONTEXT … --format json` and `validate BANK INPUT… --format jsonl`. Any flag that is not named
here, and any call that is not plainly right, is left to click.
"""

import os
from collections.abc import Sequence
from typing import Any

from validator.api import load_bank
from validator.core.decide import CHOICES
from validator.load.problems import Refused

_FLAGS = {"next": ("--format", "--answer", "--skip", "--choice"), "validate": ("--format",)}


def read(args: Sequence[str]) -> dict[str, Any] | None:
    """The call's arguments as click would pass them, or None."""
    if not args or args[0] not in _FLAGS or os.environ.get("ASKRULES_LOCALE"):
        return None
    flags: dict[str, list[str]] = {flag: [] for flag in _FLAGS[args[0]]}
    words, rest = [], iter(args[1:])
    for word in rest:
        if word in flags and (value := next(rest, None)) is not None:
            flags[word].append(value)
        elif word.startswith("-") and word != "-":
            return None
        else:
            words.append(word)
    if args[0] == "validate":
        plain = len(words) > 1 and flags["--format"] == ["jsonl"]
        return {"bank": words[0], "paths": tuple(words[1:]), "form": "jsonl"} if plain else None
    if len(words) != 2 or flags["--format"] != ["json"] or not set(flags["--choice"]) <= set(CHOICES):
        return None
    edits = {
        "answers": tuple(flags["--answer"]),
        "skips": tuple(flags["--skip"]),
        "choice": [None, *flags["--choice"]][-1],
    }
    return {"bank": words[0], "context": words[1], "form": "json", **edits}


def start(command: str, bank: str, **arguments: Any) -> int:
    loaded = load_bank(bank)
    try:
        if command == "next":
            from validator.cli import next_run

            return next_run.run(loaded, **arguments)
        from validator.cli import validate_run

        return validate_run.run(loaded, **arguments)
    except Refused as error:
        raise Refused(error.problems, error.locale or loaded.locale) from None
