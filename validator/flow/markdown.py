"""People's words inside the Markdown that the built-in skills write, and out of it again.

An entry is a bold heading over a quotation. Each skill reads the entries of the one before it, so a flag alone
carries the answers on.
"""

import re

_MARKUP = re.compile(r"[\\`*<\[]|(?<![^\W_])_|_(?![^\W_])|~(?=~)|&(?=#?\w+;)")
_BLOCK = re.compile(r"^([ \t]*(?:(?:[-+]|\d+[.)])[ \t]+)?)([#>]|[-=](?=[-= \t]*$))", re.MULTILINE)
_ENTRY = re.compile(r"^\*\*(.+)\*\*[ \t]*\n\s*?((?:^>.*\n?)+)", re.MULTILINE)


def escape(text: str) -> str:
    """Text that shows as it was typed: no link, picture, heading or HTML. Lists stay lists."""
    return _BLOCK.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", text))


def unescape(text: str) -> str:
    return re.sub(r"\\([\\`*<\[_~&#>=-])", r"\1", text)


def one_line(text: str) -> str:
    return " ".join(text.split())


def quote(text: str) -> str:
    lines = escape("\n".join(line.rstrip() for line in text.splitlines())).split("\n")
    # Two spaces at the end keep a line break.
    marked = [line + "  " if line and after else line for line, after in zip(lines, [*lines[1:], ""], strict=True)]
    return "\n".join(f"> {line}" if line else ">" for line in marked)


def entry(heading: str, text: str) -> str:
    return f"**{escape(one_line(heading))}**\n\n{quote(text)}"


def entries(text: str) -> list[tuple[str, str]]:
    """The heading and the text of each entry."""
    return [
        (unescape(heading), unescape("\n".join(line[1:].removeprefix(" ").rstrip() for line in body.splitlines())))
        for heading, body in _ENTRY.findall(text.replace("\r\n", "\n"))
    ]


def bullets(items: list[str]) -> str:
    return "\n".join(f"- {escape(one_line(item))}" for item in items)
