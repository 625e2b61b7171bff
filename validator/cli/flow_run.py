"""The terminal that `askrules flow run` talks through."""

import sys
from contextlib import suppress

from validator.cli.render import paint, show
from validator.cli.terminal import command_in
from validator.flow.guided import Console, Quit
from validator.load.text.files import decode


def terminal() -> Console:
    if sys.stdin.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401  # without it a terminal cuts a pasted line at 4,096 bytes
    return Console(_show, _read)


def _show(text: str, *styles: str, err: bool = False) -> None:
    show(paint(text, *styles, err=err), err=err)


def _read(prompt: str) -> str:
    """The next line, unless it is `/quit`, as in `ask`."""
    line = _typed(paint(prompt))
    if command_in(line.strip()) == ("quit", ""):
        raise Quit
    return line


def _typed(prompt: str) -> str:
    if sys.stdin.isatty():
        return input(prompt).encode(errors="replace").decode()
    if prompt:
        show(prompt)
    if not (line := sys.stdin.buffer.readline()):
        raise EOFError
    return decode(line, "<stdin>").rstrip("\r\n")
