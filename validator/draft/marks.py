"""Finds the tags of a document, however Word has cut them up, and leaves a numbered mark in the place of each."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from lxml import etree

from validator.core.model import Place, Source
from validator.draft.model import Tag
from validator.draft.spelling import plain
from validator.draft.wordml import Element, W, enclosing, isolate, join, parent_of, text_of, unwrap, write
from validator.load.text.problems import Location, Problem, Problems

MAX_TAG = 2000
TAG = re.compile(r"\{\{(?:(?!\{[{%]).)*?\}\}|\{%(?:(?!\{[{%]).)*?%\}|\{#(?:(?!\{#).)*?#\}|\{[{%#]|[}%]\}", re.DOTALL)
CELL_WORDS = ("colspan", "cellbg", "vm", "hm")  # for the cell that holds them
WORDS = ("if", "elif", "else", "endif", "for", "endfor", "byhand", *CELL_WORDS)
LEVELS = ("tr", "tc", "p")  # what a tag can drop or repeat, besides a stretch of text; the widest first
_INSIDE = re.compile(r"([-+]?)(?:(p|tr|tc|r)\s+(?=[^\s|*/+-]))?(.*?)(-?)", re.DOTALL | re.IGNORECASE)
_ESCAPES = {"{_{": "{{", "}_}": "}}", "{_%": "{%", "%_}": "%}"}
ESCAPE = re.compile("|".join(map(re.escape, _ESCAPES)))
_PEN_LINE, _LONGEST_PEN_LINE = 12, 200  # in underscores
_FOLLOWING = 8
_LOOK_ALIKES = str.maketrans("аеорстух", "aeopctyx")


class Mark(NamedTuple):
    """A tag in its document. `word` is one of WORDS, `print` or `comment`; `level` is one of LEVELS, or empty."""

    tag: Tag
    node: Element
    word: str
    level: str
    body: str
    follows: str


class Paragraphs:
    """The paragraphs of a document as they are written, for messages to quote."""

    def __init__(self, roots: Iterable[Element], file: str) -> None:
        self.texts = {paragraph: text_of(paragraph) for root in roots for paragraph in root.iter(W + "p")}
        self.numbers = {paragraph: number for number, paragraph in enumerate(self.texts, 1)}
        self.place = Place(Source(file, "\n".join(text.replace("\n", " ") for text in self.texts.values())))

    def tag(self, paragraph: Element, start: int, end: int) -> Tag:
        text = self.texts[paragraph]
        return Tag(text[start:end], text, self.place, Location(self.numbers[paragraph], start + 1, end - start))


def find_marks(paragraphs: Paragraphs, problems: Problems) -> list[Mark]:
    """Every tag. A printed one is marked inside its run, and any other between runs."""
    marks: list[Mark] = []
    for paragraph, text in paragraphs.texts.items():
        found = list(TAG.finditer(text))
        for match, node in zip(found, isolate(paragraph, [each.span() for each in found]), strict=True):
            tag = paragraphs.tag(paragraph, *match.span())
            if not 2 < len(tag.text) <= MAX_TAG:
                problems.append(tag.problem("draft.unclosed"))
                continue
            mark = mark_of(tag, text[match.end() : match.end() + _FOLLOWING], len(marks))
            if mark.word == "byhand":
                write(node, _pen_line(mark, problems))
                continue
            marks.append(mark)
            if mark.word not in (*WORDS, "print", "comment"):
                problems.append(_unknown(mark))
            unwrap(node if mark.word in ("print", *CELL_WORDS) else parent_of(node), [mark.node])
        if "_" in TAG.sub("", text):  # every escape has one
            _unescape(paragraph)
    for mark in marks:
        _close_up(mark)
    return marks


def escaped(text: str) -> str:
    """A text as a template must spell it, so that none of it is taken for a tag."""
    for spelt, meant in _ESCAPES.items():
        text = text.replace(meant, spelt)
    return text.replace("{#", "{\u2060#")


def marks_under(root: Element, marks: list[Mark]) -> Iterator[Mark]:
    """In the order of reading, where a text box or a note comes at its anchor."""
    return (marks[int(node.text or "")] for node in root.iter(etree.PI))


def mark_of(tag: Tag, follows: str, number: int) -> Mark:
    """What a whole tag says. Its node is not yet in the document."""
    inside = _INSIDE.fullmatch(tag.text[2:-2])
    assert inside
    node, level, body = etree.PI("tag", str(number)), (inside[2] or "").lower(), plain(inside[3])
    level = level if level in LEVELS else ""
    if tag.text[1] != "%":
        word = "print" if tag.text[1] == "{" else "comment"
        return Mark(tag, node, word, level if word == "comment" else "", body, follows)
    word = re.split(r"\W", body, maxsplit=1)[0]
    return Mark(tag, node, word.lower(), level, body[len(word) :].strip(), follows)


def _unknown(mark: Mark) -> Problem:
    """A tag's word is unknown. On a Russian keyboard that is often a look-alike letter, such as the «р» for `p`."""
    tag, word = mark.tag, mark.word.translate(_LOOK_ALIKES)
    if word == mark.word or word not in (*WORDS, *LEVELS, "r"):
        return tag.problem("draft.statement", name=mark.word, among=WORDS)
    letters = [letter for letter in mark.word if not letter.isascii()]
    right = re.sub(mark.word, word, tag.text, count=1, flags=re.IGNORECASE)
    return tag.problem("draft.look-alike", letters=letters, right=right)


def _pen_line(mark: Mark, problems: Problems) -> str:
    """What `{% byhand %}` prints. A number after the word is the line's length."""
    if re.fullmatch("[1-9][0-9]{0,2}", mark.body) and int(mark.body) <= _LONGEST_PEN_LINE:
        return "_" * int(mark.body)
    problems += [mark.tag.problem("blank.byhand", limit=_LONGEST_PEN_LINE)] * bool(mark.body)
    return "_" * _PEN_LINE


def _unescape(paragraph: Element) -> None:
    found = list(ESCAPE.finditer(text_of(paragraph)))
    for node in isolate(paragraph, [each.span() for each in found]):
        node.text = _ESCAPES[node.text or ""]


def _close_up(mark: Mark) -> None:
    """A dash inside a tag's bracket takes away the space on that side, and at a paragraph's edge the break too."""
    for dashed, before in ((mark.tag.text[2] == "-", True), (mark.tag.text[-3] == "-", False)):
        paragraph = enclosing(mark.node, "p")
        if dashed and paragraph is not None and not mark.level and _trim(mark.node, before):
            beside = paragraph.getprevious() if before else paragraph.getnext()
            if beside is not None and beside.tag == W + "p" and mark.word != "print":
                join(*((beside, paragraph) if before else (paragraph, beside)))


def _trim(mark: Element, before: bool) -> bool:
    """Take away the space on one side of a mark, and tell whether its paragraph has nothing else there."""
    nodes = list(next(mark.iterancestors(W + "p")).iter(W + "t", etree.PI))
    at = nodes.index(mark)
    for node in reversed(nodes[:at]) if before else nodes[at + 1 :]:
        if node.tag == W + "t":
            write(node, (node.text or "").rstrip(" ") if before else (node.text or "").lstrip(" "))
        if node.text:
            return False
    return True
