"""Pasted text, line by line: which lines echo a question, start with a number, or close a letter."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple
from unicodedata import normalize

from validator.core.values import DASHES, fold

QUESTION, NUMBERED, TEXT, BLANK = "question", "numbered", "text", "blank"
OURS = "ours"  # another line of the list that was sent
ASIDE = "aside"  # a signature, a mail header, or a quotation of something else
MESSAGE = "message"  # a new message of a chat starts

_WORD = re.compile(r"[^\W_]+")
_UNSEEN = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
)
_QUOTE = re.compile(r"\s*(?:>\s?)+(?!\s*\d+(?![\d.)]))")  # but "> 100 заявок" is a comparison
_MARKER = re.compile(
    rf"(?P<indent>\s*)(?:[-*•]\s+)?\**(?P<label>(?:вопрос|ответ|question|answer|п\.|[qa])\s?(?:№\s?)?|[№#]\s?)?"
    rf"(?P<number>[0-9]{{1,3}})\**(?P<mark>\.?\)|[.:](?![0-9])|\s{{1,3}}[-{DASHES}](?=\s|$)|\t|(?(label)(?=\s|$)|(?!)))\**\s*",
    re.IGNORECASE,
)
_SEVERAL = re.compile(rf"\s*[0-9]{{1,3}}(?:\s?[-,{DASHES}и]\s?[0-9]{{1,3}})+\s?[.):]\s+\S")  # "5-7. Не знаю"
_LABEL = re.compile(r"\s*\**(?:вопрос|ответ|question|answer|[воqa])\**:\**\s*", re.IGNORECASE)
_AFTER_QUESTION = re.compile(rf"[?!.:)»\"”*_…]*(?:\s*[-:{DASHES}](?=\s|$))?")
_CHAT_PREFIX = re.compile(r"\[[\d\s.,/]{0,14}\d:\d\d[\d\s.,:/APM]{0,14}\]\s*(?:[^\d:][^:]{0,40}:\s)?")
_CHAT_HEADER = re.compile(r"[^\[\]]{1,60}\s\[[\d\s.,/]{0,14}\d:\d\d[\d\s:APM]{0,8}\]:?\s*$")
_RULE = re.compile(r"\s*(?:--|[-_=]{4,}.*)\s*$")
_WRAPS = 6  # over how many lines a mail program may have wrapped one of ours
_SHORT = 12  # a line of more words is no signature


class Form(NamedTuple):
    """The list that the client was sent."""

    numbers: Mapping[int, str]  # the question that each number means
    echoes: Sequence[tuple[str, str | None]]  # each text that may come back, and the question that it belongs to
    closings: Sequence[str] = ()  # how a signature starts, or (with a colon) a mail header


class Line(NamedTuple):
    kind: str
    text: str = ""  # what follows the number or the question
    raw: str = ""
    question: str | None = None
    number: int = 0
    style: tuple[str, bool] | None = None  # of a number: the mark after it, and whether it is indented


def words(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(fold(text)))


def numbered(raw: str) -> Line | None:
    """A line that starts with a number, as "5.", "5)", "№5" and "Ответ 5:" do."""
    if not (found := _MARKER.match(raw)):
        return None
    mark = "№" if found["label"] else fold(found["mark"]) or "\t"
    style = mark, len(found["indent"].expandtabs()) > 1
    return Line(NUMBERED, unlabelled(raw[found.end() :]), raw, number=int(found["number"]), style=style)


def unlabelled(text: str) -> str:
    return text[found.end() :] if (found := _LABEL.match(text)) else text


def classify(text: str, form: Form) -> Iterator[Line]:
    raws = [
        raw.rstrip()
        for raw in _UNSEEN.sub("", normalize("NFC", text.replace("\x85", "\n"))).replace("\xa0", " ").splitlines()
    ]
    bodies = [_body(raw) for raw in raws]
    echoes: dict[str, list[tuple[tuple[str, ...], str | None]]] = {}
    for known, question in sorted(
        ((words(echo), question) for echo, question in form.echoes), key=lambda pair: -len(pair[0])
    ):
        if known:
            echoes.setdefault(known[0], []).append((known, question))
    heads = tuple(each for each in form.closings if each.endswith(":"))
    signatures = {words(each) for each in form.closings if each not in heads}
    index = 0
    while index < len(raws):
        raw, body, taken = raws[index], bodies[index], 1
        if _CHAT_PREFIX.match(raw):
            yield Line(MESSAGE)
        quoted, marker = bool(_QUOTE.match(raw)), numbered(body)
        start = marker.text if marker else unlabelled(body)
        if echo := _echo([start, *bodies[index + 1 : index + _WRAPS]], echoes, quoted):
            line, taken = echo
            yield line
        elif not body.strip():
            yield Line(BLANK)
        elif _CHAT_HEADER.match(body):
            yield Line(MESSAGE)
        elif quoted or _SEVERAL.match(body) or (not marker and _closes(body, heads, signatures)):
            yield Line(ASIDE, raw=raw)
        elif marker:
            yield from _run_in(marker)
        else:
            yield Line(TEXT, start, body)
        index += taken


def _body(raw: str) -> str:
    found = _QUOTE.match(raw) or _CHAT_PREFIX.match(raw)
    return raw[found.end() :] if found else raw


def _echo(
    lines: Sequence[str], echoes: Mapping[str, list[tuple[tuple[str, ...], str | None]]], quoted: bool
) -> tuple[Line, int] | None:
    """Our own text at the start of these lines, and how many of them it takes."""
    own = words(lines[0])
    candidates = echoes.get(own[0], []) if own else []
    for known, question in candidates:
        seen = 0
        for taken, line in enumerate(lines, 1):
            found = list(_WORD.finditer(line))[: len(known) - seen]
            if not found or tuple(fold(word[0]) for word in found) != known[seen : seen + len(found)]:
                break
            seen += len(found)
            if seen == len(known):
                rest = line[found[-1].end() :]
                closed = _AFTER_QUESTION.match(rest)
                if closed and (closed[0] or not rest.strip()):
                    text = unlabelled(rest[closed.end() :].strip())
                    return Line(QUESTION if question else OURS, text, text, question), taken
                break
    cut = {question for known, question in candidates if known[: len(own)] == own}
    if quoted and len(own) > 2 and len(cut) == 1 and (only := cut.pop()):  # a quotation that was cut short
        return Line(QUESTION, question=only), 1
    return None


def _closes(line: str, heads: tuple[str, ...], signatures: set[tuple[str, ...]]) -> bool:
    text = fold(line)
    if _RULE.match(line) or text.startswith(heads) or ("@" in text and text.endswith(":")):
        return True
    own = words(line)
    return len(own) <= _SHORT and any(own[: size + 1] in signatures for size in range(len(own)))


def _run_in(line: Line) -> Iterator[Line]:
    """Split "1. Теряем заявки. 2. Не терять их.", as it is typed in a chat."""
    assert line.style
    text, start, number = line.text, 0, line.number
    if line.style[0] in ".)":
        for found in re.finditer(rf"(?<=[.;,!])\s+([0-9]{{1,3}}){re.escape(line.style[0])}\s+(?=\S)", text):
            if int(found[1]) == number + 1 and not re.search(
                r"(?:^|\W)\w{1,2}\.$", text[max(found.start() - 4, 0) : found.start()]
            ):
                part = text[start : found.start()]
                yield line._replace(text=part, raw=f"{number}{line.style[0]} {part}", number=number)
                start, number = found.end(), number + 1
    yield (
        line._replace(text=text[start:], raw=f"{number}{line.style[0]} {text[start:]}", number=number)
        if start
        else line
    )
