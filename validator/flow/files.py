"""A workflow's state in a file: read whole or refused, and replaced atomically under a lock."""

import os
from collections.abc import Callable
from itertools import count
from typing import Any

from validator.flow.engine import Json
from validator.flow.flags import read_flags
from validator.flow.workflow import Turn, Workflow
from validator.load.contexts import decode_data
from validator.load.text.files import read_bytes
from validator.load.text.json_text import dumps
from validator.load.text.problems import Refused, refuse, where
from validator.load.text.store import PRIVATE, locked, write_atomic


def read_state(workflow: Workflow, path: str) -> Json:
    """A file that is not there is the empty state. An empty file is damaged: something cut it short."""
    if not os.path.exists(path):
        return workflow.checked(None)
    data = read_bytes(path)
    try:
        state = decode_data(data, path)
    except Refused as error:
        place, location = error.problems[0].place, error.problems[0].location
        raise refuse("flow.damaged", path, where=where(place, location) if place and location else "JSON") from None
    try:
        return workflow.checked(state)
    except Refused as error:
        raise refuse(error.code, path, **error.problems[0].params) from None


def send_with_file(
    workflow: Workflow, path: str, event: str, data: Any = None, before_saving: Callable[[Turn], None] | None = None
) -> Turn:
    """One event. On any error the file stays as it was."""
    with locked(path):
        turn = workflow.send(read_state(workflow, path), event, data)
        if turn.changed:
            if before_saving:
                before_saving(turn)
            write_atomic(path, dumps(turn.state) + "\n", PRIVATE)
    return turn


def read_flags_into(workflow: Workflow, path: str, text: str, source: str) -> tuple[Turn, str | None]:
    """Make the state from a text's flags. If that loses anything, the old file is kept, and its new name returned."""
    with locked(path):
        old = read_state(workflow, path)
        turn = read_flags(workflow, text, old, source=source)
        copy = keep_copy(path) if turn.changed and (old["flags"] or old.get("kept")) else None
        if turn.changed:
            write_atomic(path, dumps(turn.state) + "\n", PRIVATE)
    return turn, copy


def write_document(path: str, text: str, previous: str | None) -> str | None:
    """Write the final document. A file that is neither it nor the draft that it revises is kept as a copy."""
    ours = [each.encode() for each in (text, previous) if each]
    copy = keep_copy(path) if os.path.isfile(path) and read_bytes(path) not in ours else None
    write_atomic(path, text)
    return copy


def keep_copy(path: str) -> str:
    name = next(name for number in count(1) if not os.path.exists(name := f"{path}.{number}.bak"))
    write_atomic(name, read_bytes(path), PRIVATE)
    return name
