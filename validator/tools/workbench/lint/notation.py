"""Checks of what YAML reads otherwise than a person does."""

import re
from collections.abc import Iterator

from validator.load.text.json_text import dumps
from validator.load.text.parts import Part
from validator.load.text.places import Location, locate
from validator.load.text.problems import Problem, lines_of
from validator.tools.workbench.lint.survey import Survey

_CONDITION_KEYS = frozenset({"when", "assert", "rows", "derived"})
_CODE_KEYS = frozenset({"id", "kind", "requiredLevel", "level", "valueType", "uiKind", "severity", "when", "assert"})
_LOST_END = r" +#(?:[^\s#]| \d).*"  # a comment that is meant has a space and then a word
_MOST_LINES = 50


def cut_text(project: Survey) -> Iterator[Problem]:
    """A `#` in a text that has no quotes starts a comment, and the end of the text is lost.

    Bad:
        - id: pay
          text: Pay under order #5
          requiredLevel: must
    Good:
        - id: pay
          text: "Pay under order #5"
          requiredLevel: must
    """
    for document in project.documents:
        lines = (line for line in document.source.text.split("\n") if "#" in line and re.search(_LOST_END, line))
        commented = "\n".join(re.sub(" +", " ", line) for line in lines if not line.lstrip().startswith("#"))
        for part in _scalars(document) if commented else ():
            is_text = isinstance(part.data, str) and _CODE_KEYS.isdisjoint(part.path[-1:])
            may_be_cut = is_text and "".join(part.data.split()[-1:]) + " #" in commented  # to find its line is slow
            if may_be_cut and (cut := _cut_after(part.data, _from(part))):
                yield Problem("", {"lost": cut[1].strip(), "whole": dumps(part.data + cut[1].rstrip())}, part.place)


def _cut_after(value: str, written: str) -> re.Match[str] | None:
    """The comment right after a value that is written without quotes, on however many lines."""
    for word in value.split():
        if not (written := written.lstrip()).startswith(word):
            return None
        written = written[len(word) :]
    return re.match(f"({_LOST_END})", written)


def decimal_comma(project: Survey) -> Iterator[Problem]:
    """Inside brackets a decimal comma parts one number into two.

    Bad:
        - {id: rate, text: Rate, requiredLevel: must, options: [0,5, 1]}
    Good:
        - {id: rate, text: Rate, requiredLevel: must, options: [0.5, 1]}
    """
    for document in project.documents:
        for part in _scalars(document) if re.search(r"\d,\d", document.source.text) else ():
            if isinstance(part.data, str) and not _CONDITION_KEYS.isdisjoint(part.path[-2:]):
                written = re.sub(r"\"[^\"]*\"|'[^']*'|«[^»]*»", "", part.data)
                doubtful = ", " in written or bool(re.search(r"[-+*/] *\d+,\d", written))
            elif part.path[-1:] == (0,) and not isinstance(part.data, str):
                written = re.sub(r"(?s)\"[^\"]*\"|[\]\n#].*", "", _from(part))
                doubtful = ", " in written
            else:
                continue
            if doubtful and (found := re.search(r"(?<![\w.])\d+,\d+", written)):
                yield Problem("", {"name": found[0], "right": found[0].replace(",", ".")}, part.place)


def _scalars(part: Part) -> Iterator[Part]:
    """The plain values inside a list or an object, at any depth."""
    for inner in part if isinstance(part.data, list) else (part[key] for key in part.data if not key.startswith("x-")):
        if isinstance(inner.data, (list, dict)):
            yield from _scalars(inner)
        else:
            yield inner


def _from(part: Part) -> str:
    """The file's text from where a value starts, as far as a value can go."""
    line, column, _ = locate(part.place) or Location(1, 1)
    return "\n".join(lines_of(part.source.text)[line - 1 : line + _MOST_LINES])[column - 1 :]
