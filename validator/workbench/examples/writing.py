"""Adds an example to the text of a file. All that was there, comments and layout too, stays as it is."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

import yaml

from validator.core.model import Source
from validator.load.text.json_text import dumps
from validator.load.text.problems import Refused
from validator.load.text.yaml_text import parse_yaml

_WIDTH = 100
_PLAIN = re.compile(r"[\w$(«][\w$ .()«»№%/+-]*")
_NEEDS_ESCAPE = re.compile("[\x7f-\x9f\u2028\u2029\u0300-\u036f\ufeff\ufffe\uffff]")  # refused or changed by a reader


def _json(value: Any) -> str:
    return _NEEDS_ESCAPE.sub(lambda found: f"\\u{ord(found[0]):04x}", dumps(value, 0))


def _reads_back(text: str) -> bool:
    try:
        return parse_yaml(Source("", text)) == [text]
    except Refused:
        return False


def inline(value: Any) -> str:
    """A value on one line, quoted only where it would otherwise be read as something else."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{inline(key)}: {inline(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(inline, value)) + "]"
    return value if isinstance(value, str) and _PLAIN.fullmatch(value) and _reads_back(value) else _json(value)


def block(data: Mapping[str, Any]) -> Iterator[str]:
    """A key a line; an object that is too long for one is opened the same way."""
    for key, value in data.items():
        line = f"{inline(key)}: {inline(value)}"
        if len(line) <= _WIDTH or not isinstance(value, Mapping) or not value:
            yield line
        else:
            yield f"{inline(key)}:"
            yield from (f"  {each}" for each in block(value))


def _item(example: Mapping[str, Any], indent: int) -> str:
    return "".join(f"{' ' * indent}{'  ' if at else '- '}{line}\n" for at, line in enumerate(block(example)))


def with_example(text: str, example: Mapping[str, Any]) -> str:
    """`text` is an examples file that has loaded, with `\\n` for line ends. JSON stays JSON."""
    text += "" if text.endswith("\n") else "\n"
    spaced = text.replace("\t", " ") if text.lstrip().startswith("{") else text
    root = next(each for each in yaml.compose_all(spaced, yaml.SafeLoader) if isinstance(each, yaml.MappingNode))
    key, listed = next((pair for pair in root.value if pair[0].value == "examples"), (None, None))
    is_list = isinstance(listed, yaml.SequenceNode)
    if key is None or listed is None:
        if root.flow_style:
            return _inserted(text, _end(root.value[-1][1]), f', "examples": [{_json(example)}]')
        margin = root.value[0][0].start_mark.column
        return _inserted(text, _after(text, root), f"{' ' * margin}examples:\n{_item(example, margin + 2)}")
    if is_list and listed.value and listed.flow_style:
        return _inserted(text, _end(listed.value[-1]), f",\n{' ' * (key.start_mark.column + 2)}{_json(example)}")
    if is_list and listed.value:
        gap = "\n" * ("\n\n" in text[listed.start_mark.index : _after(text, listed)])
        return _inserted(text, _after(text, listed), gap + _item(example, _dash_column(text, listed)))
    start, end = listed.start_mark.index, listed.end_mark.index  # `[]`, `null`, or nothing at all
    if root.flow_style:
        return f"{text[:start]}[{_json(example)}]{text[end:]}"
    text = text[:start].rstrip(" ") + text[end:]
    return _inserted(text, text.index("\n", key.end_mark.index) + 1, _item(example, key.start_mark.column + 2))


def _inserted(text: str, at: int, piece: str) -> str:
    return text[:at] + piece + text[at:]


def _end(node: Any) -> int:
    return int(node.end_mark.index)


def _dash_column(text: str, listed: Any) -> int:
    found = re.compile(r"^ *(?=-\s)", re.M).search(text, text.rfind("\n", 0, listed.start_mark.index) + 1)
    return len(found[0]) if found else 0


def _after(text: str, node: Any) -> int:
    """The start of the line after a block. Blank lines and unindented comments at its end belong to what follows."""
    lines = text[: text.rfind("\n", 0, _end(node)) + 1].split("\n")[:-1]
    while not lines[-1].strip() or lines[-1].startswith("#"):
        lines.pop()
    return sum(len(line) + 1 for line in lines)
