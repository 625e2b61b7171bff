"""What a tag says, taken apart, with Word's typography and Jinja's idioms put in the words of the bank's conditions."""

import re
from typing import NamedTuple

_DOUBLE, _SINGLE = '"«»“”„‟', "'‘’‚"
QUOTED = re.compile(
    r'"(?:[^"\\]|\\.)*+"|\'(?:[^\'\\]|\\.)*+\'|`[^`]*+`|«(?:[^«»]|«[^«»]*+»)*+»'
    rf"|“[^“”]*+”|„[^„“”]*+[“”]|[{_DOUBLE}][^{_DOUBLE}]*+[{_DOUBLE}]|[{_SINGLE}][^{_SINGLE}]*+[{_SINGLE}]"
)
NAME = r"(?:`[^`]+`|[^\W\d]\w*(?:\.\w+)*)"
_TYPOGRAPHY = str.maketrans("–—", "--", "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff")
_IDIOMS = (
    (rf"({NAME})\s*\|\s*(length|count|sum|min|max)\b(?!\s*\()", r"\2(\1)"),
    (rf"({NAME})\s+is\s+(?:not\s+defined|undefined|[nN]one)\b", r"(not answered(\1))"),
    (rf"({NAME})\s+is\s+(?:defined|not\s+[nN]one)\b", r"answered(\1)"),
)
_IDIOM_SIGN = re.compile(r"\|\s*(?:length|count|sum|min|max)|\sis\s")


class FilterCall(NamedTuple):
    """A filter as it is written."""

    name: str
    arguments: tuple[str, ...]


def plain(text: str) -> str:
    """An expression with straight quotes and a plain minus. The inside of a quoted text stays as it is."""
    made, at = [], 0
    for quoted in QUOTED.finditer(text):
        inside = quoted[0][1:-1].replace("\\", "\\\\").replace('"', '\\"')
        straight = quoted[0][0] == quoted[0][-1] and quoted[0][0] in "\"'`"
        made += [_unquoted(text[at : quoted.start()]), quoted[0] if straight else f'"{inside}"']
        at = quoted.end()
    return "".join([*made, _unquoted(text[at:])]).strip()


def split(text: str, separator: str, most: int = 0) -> list[str]:
    """The pieces between the matches of a pattern, outside quotes and brackets."""
    if not re.search(separator, text, re.IGNORECASE):
        return [text.strip()]
    cuts = [found.span() for found in re.finditer(separator, _masked(text), re.IGNORECASE)][: most or None]
    starts, ends = [0, *(end for _, end in cuts)], [*(start for start, _ in cuts), len(text)]
    return [text[start:end].strip() for start, end in zip(starts, ends, strict=True)]


def choices(text: str) -> list[tuple[str, str | None]]:
    """`a if c else b` as [(a, c), (b, None)]."""
    pairs = [split(piece, r"(?<=[^\s,+*/|=<>-])\s+if\b", 1) for piece in split(text, r"\s+else\b")]
    return [(value, test[0] if test else None) for value, *test in pairs]


def loop_of(text: str) -> tuple[str, str, str | None] | None:
    """`p in rows if c` as (p, rows, c)."""
    written = re.fullmatch(r"([^\W\d]\w*)\s+(?:in|в)\s+(.+)", text, re.DOTALL)
    if not written:
        return None
    listed, *sieve = split(written[2], r"\s+if\b", 1)
    return written[1], listed, next(iter(sieve), None)


def pipeline(text: str) -> tuple[str, list[FilterCall]]:
    """An expression and the filters after it. A filter that is not a name with its arguments keeps its whole text."""
    expression, *filters = split(text, r"(?<!\|)\|(?!\|)")
    calls = []
    for written in filters:
        found = re.fullmatch(r"(\w+)\s*(?:\((.*)\))?", written, re.DOTALL)
        name, arguments = found.groups("") if found else (written, "")
        calls.append(FilterCall(name, tuple(split(arguments, ",")) if arguments.strip() else ()))
    return expression, calls


def _unquoted(text: str) -> str:
    text = text if text.isascii() else text.translate(_TYPOGRAPHY)
    for idiom, ours in _IDIOMS if _IDIOM_SIGN.search(text) else ():
        text = re.sub(rf"(?<![\w.]){idiom}", ours, text)
    return text


def _masked(text: str) -> str:
    """With § for each letter that is in quotes or brackets."""
    depth, pieces = 0, []
    for piece in re.split(r"([][()])", QUOTED.sub(lambda quoted: "§" * len(quoted[0]), text)):
        depth += (piece in ("(", "[")) - (piece in (")", "]"))
        pieces.append("§" * len(piece) if depth > 0 else piece)
    return "".join(pieces)
