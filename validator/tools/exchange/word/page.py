"""A Word file as one text in which a sign stands for each blank, and the way back from that text to the file."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from validator.draft.blanks import UnfilledPlace
from validator.draft.manuscript import Manuscript, Spot
from validator.draft.marks import TAG
from validator.draft.signatures import cue
from validator.draft.wordml import FALLBACK, Element, W, enclosing, letters_of, parent_of, setting, shows, text_of
from validator.tools.exchange.word.vocabulary import (
    BLANK,
    OWN_TAG,
    SIGN_LINE,
    detail_labelled,
    holds,
    pattern,
    role_id,
    words_of,
)

PLAIN_TAG = re.compile(r"\{\{\s*([^\W\d]\w*)\s*\}\}")
_PLAIN = str.maketrans(f"\u00a0\u202f\n{BLANK}{SIGN_LINE}{OWN_TAG}", "   ???")
_LOGIC_TAG = re.compile(r"[${<\[]+\s*[/^#]|\$\{.*\(")  # of another program: a loop, a condition or a call
_HALF_FILLED = r"(?<!\w)_++(\d[\d/.,-]{0,30}+)_++|(?<=[^\W\d] )(\d++)__++(?= (?-i:[a-zа-я]))"
_LONGEST_LABEL, _NEAR_ROWS = 80, 25
_NARROWEST_CELL = 500  # in twentieths of a point; a narrower one only parts its neighbours


class Opening(NamedTuple):
    """One blank, or one tag that only prints a name."""

    name: str = ""  # its label or its tag's name
    is_name: bool = False  # wherever this name stands, it means the same
    is_tag: bool = False  # it is already a tag of ours
    width: int = 0
    is_implied: bool = False  # nothing marks it but a label with no value: «Телефон:»
    filled: str = ""  # what was already written on the line: 50 of «_50___»


@dataclass(eq=False)
class Passage:
    """A paragraph. `start` and `end` count in the page's text, and `offsets` gives each of its letters' own place."""

    paragraph: Element
    number: int
    written: str
    start: int = 0
    end: int = 0
    offsets: list[int] = field(default_factory=list)

    @property
    def cell(self) -> Element | None:
        return enclosing(self.paragraph, "tc")


class FlatPage:
    """`text` has a line for each paragraph, and `spots` are its blanks by their places."""

    def __init__(self, manuscript: Manuscript, plain_tags: set[Spot]) -> None:
        """The tags at `plain_tags` count as blanks."""
        self.manuscript, self.rows = manuscript, list[Passage]()
        self.spots: dict[int, Opening] = {}
        self.tags: dict[int, str] = {}
        self._edits: list[tuple[int, int, int, str]] = []  # start, end, the order among those at one place, text
        self._wraps: dict[Passage, list[tuple[int, int]]] = {}
        blanks: dict[Element, list[UnfilledPlace]] = {}
        for blank in manuscript.blanks:
            blanks.setdefault(blank.paragraph, []).append(blank)
        lines, at = [], 0
        for number, paragraph in manuscript.numbered.items():
            if next(paragraph.iterancestors(FALLBACK), None) is None:
                written = "".join("\t" if node.tag != W + "t" else text for node, text in letters_of(paragraph))
                row = Passage(paragraph, number, written, at)
                lines.append(self._masked(row, list(_signs(row, blanks.get(paragraph, []), plain_tags))))
                row.end, at = at + len(lines[-1]), at + len(lines[-1]) + 1
                self.rows.append(row)
        self.text, self._starts = "\n".join(lines), [row.start for row in self.rows]
        self._row_of = {row.paragraph: row for row in self.rows}

    def row_at(self, at: int) -> Passage:
        return self.rows[self.index_at(at)]

    def index_at(self, at: int) -> int:
        return bisect_right(self._starts, at) - 1

    def line(self, row: Passage) -> str:
        return self.text[row.start : row.end]

    def rows_in(self, holder: Element) -> list[Passage]:
        return [self._row_of[paragraph] for paragraph in holder.iter(W + "p") if paragraph in self._row_of]

    def cell_text(self, cell: Element) -> str:
        return " ".join(map(self.line, self.rows_in(cell))).strip()

    def written(self, start: int, end: int) -> str:
        """A stretch of one paragraph, as the file spells it."""
        row = self.row_at(start)
        return row.written[row.offsets[start - row.start] : row.offsets[min(end, row.end) - row.start]]

    def replace(self, start: int, end: int, text: str) -> None:
        """What reaches over several paragraphs is written in the first."""
        for first, last in self._pieces(start, end):
            if self.written(first, last).replace(" ", "") != text.replace(" ", ""):
                self._edits.append((first, last, 1, text))
            text = ""

    def wrap(self, start: int, end: int, condition: str) -> bool:
        """Keep a stretch only under a condition. False if it would cross another such stretch."""
        pieces = [piece for piece in self._pieces(start, end) if piece[0] < piece[1]]
        for first, last in pieces:
            others = self._wraps.get(self.row_at(first), ())
            if OWN_TAG in self.text[first:last] or any(a < first < b < last or first < a < last < b for a, b in others):
                return False
        for first, last in pieces:
            self._wraps.setdefault(self.row_at(first), []).append((first, last))
            self._edits.append((first, first, first - last, f"{{% if {condition} %}}"))
            self._edits.append((last, last, -len(self.text) - 1, "{% endif %}"))
        return True

    def write(self) -> bool:
        """Make the changes in the manuscript, and tell whether there were any."""
        joined: list[tuple[int, int, str]] = []
        for start, end, _, text in sorted(self._edits, key=lambda edit: edit[:3]):
            if joined and start <= joined[-1][1] and (start == end or joined[-1][0] == joined[-1][1]):
                start, last, earlier = joined.pop()
                end, text = max(last, end), earlier + text
            if not joined or start >= joined[-1][1]:
                joined.append((start, end, text))
        for start, end, text in reversed(joined):
            row = self.row_at(start)
            first, last = row.offsets[start - row.start], row.offsets[end - row.start]
            is_line = start < end and (first == last or row.written[first] == "_")
            apart = " " * bool(
                is_line and first and re.match(r"\{\{|\{% if", text) and re.match(r"[\w:]", row.written[first - 1])
            )
            self.manuscript.put(Spot(row.number, first, last), apart + text)
        return bool(joined)

    def _pieces(self, start: int, end: int) -> list[tuple[int, int]]:
        rows = self.rows[self.index_at(start) : self.index_at(end) + 1]
        return [(max(start, row.start), min(end, row.end)) for row in rows]

    def _masked(self, row: Passage, signs: list[tuple[int, int, Opening | str]]) -> str:
        text, at, plain_text = "", 0, row.written.translate(_PLAIN)
        for start, end, sign in sorted(signs, key=lambda sign: sign[0]):
            if start >= at:
                text += plain_text[at:start]
                row.offsets += range(at, start + 1)
                if isinstance(sign, Opening):
                    self.spots[row.start + len(text)] = sign
                elif sign == OWN_TAG:
                    self.tags[row.start + len(text)] = row.written[start:end]
                text, at = text + (BLANK if isinstance(sign, Opening) else sign), end
        row.offsets += range(at, len(row.written) + 1)
        return text + plain_text[at:]


def cells_over(cell: Element) -> Iterator[Element]:
    """Those of the same column, the nearest first. Of a long table only the near ones count, and its first row."""
    column, line = _column(cell), enclosing(cell, "tr")
    near = [] if line is None else list(islice(line.itersiblings(W + "tr", preceding=True), _NEAR_ROWS))
    first = [next(parent_of(near[0]).iterchildren(W + "tr"))] if near else []
    for above in dict.fromkeys(near + first):
        yield from [other for other in above.iterchildren(W + "tc") if _column(other) <= column][-1:]


def _column(cell: Element) -> int:
    widths = (setting(other, "tcPr", "gridSpan") or "" for other in cell.itersiblings(W + "tc", preceding=True))
    return sum(int(width) if width.isdecimal() else 1 for width in widths)


def _signs(
    row: Passage, blanks: list[UnfilledPlace], plain_tags: set[Spot]
) -> Iterator[tuple[int, int, Opening | str]]:
    for tag in TAG.finditer(row.written):
        plain = Spot(row.number, *tag.span()) in plain_tags and PLAIN_TAG.fullmatch(tag[0])
        yield *tag.span(), Opening(plain[1], is_name=True, is_tag=True) if plain else OWN_TAG
    for found in pattern(_HALF_FILLED).finditer(row.written) if any(not blank.to_sign for blank in blanks) else ():
        filled, rest = found[1] or found[2], row.written[found.end() :]
        if not re.fullmatch(r"(?:19|20)\d{0,2}", filled) or pattern(
            " *(?!<year_mark>)(?:<count_adjective>|<counted>|<currency>|<percent>)"
        ).match(rest):
            yield *found.span(), Opening(width=len(found[0]), filled=filled)
    for blank in blanks:
        written = row.written[blank.start : blank.end]
        if blank.kind == "damaged" or _LOGIC_TAG.match(written):
            yield blank.start, blank.end, OWN_TAG
        else:
            yield (
                blank.start,
                blank.end,
                SIGN_LINE if blank.to_sign and not _heads_details(row) else _opening(blank, written),
            )
    if blanks or "{" in row.written:
        return
    end = len(row.written)
    if not row.written.strip() and _awaits_value(row):
        yield end, end, Opening()
    elif end < _LONGEST_LABEL and row.written.rstrip().endswith(":") and _lacks_value(row):
        yield end, end, Opening(is_implied=True)


def _opening(blank: UnfilledPlace, written: str) -> Opening:
    """A program's tag means one thing throughout. So does a label, unless it is as vague as «[Наименование]»."""
    if blank.kind not in ("label", "field", "control") or pattern(
        f"<unnamed>|{cue('instruction')}|{cue('order')}.*"
    ).fullmatch(blank.name):
        return Opening(width=len(written))
    words = re.findall(r"[^\W\d_]+", words_of(blank.name))
    telling = len(words) > 1 and not all(pattern("<vague>").fullmatch(word) for word in words)
    for_people = blank.kind == "control" or written[:1] == "[" or " " in blank.name or re.match("<[^<a-z]", written)
    if written == blank.name and blank.kind == "label":  # a prompt that only its looks set off
        return Opening(blank.name, holds("<role>", blank.name))
    telling = telling and "/" not in blank.name  # a choice is made anew each time
    return Opening(blank.name, not for_people or telling or holds("<role>", blank.name))


def _heads_details(row: Passage) -> bool:
    """A line by a party's heading, with its address or its INN next, is for its name and not for a signature."""
    above, below = (next(row.paragraph.itersiblings(W + "p", preceding=back), None) for back in (True, False))
    heading = row.written.strip("_ \t") or ("" if above is None else text_of(above))
    label = re.split(r"[:_]", "" if below is None else text_of(below))[0]
    return all(map(role_id, re.split(r"\t+| {2,}", heading.strip()))) and detail_labelled(label) not in (
        None,
        "name",
        "post",
        "signatory",
    )


def _words_in(cell: Element) -> str:
    return " ".join(map(text_of, cell.iter(W + "p"))).strip()


def _awaits_value(row: Passage) -> bool:
    """Whether this is an empty cell beside a label, or in a labelled row of a party's column."""
    cell = row.cell
    if cell is None or cell.find(W + "p") is not row.paragraph or shows(cell) or setting(cell, "tcPr", "vMerge") == "":
        return False
    left, width = list(cell.itersiblings(W + "tc", preceding=True)), cell.find(f"{W}tcPr/{W}tcW[@{W}type='dxa']")
    size = "" if width is None else width.get(W + "w", "")
    if not left or (size.isdecimal() and 0 < int(size) < _NARROWEST_CELL):
        return False
    of_party = detail_labelled(_words_in(left[-1])) and any(role_id(_words_in(top)) for top in cells_over(cell))
    label = _words_in(left[-1 if of_party else 0])
    if len(label) > _LONGEST_LABEL or re.search(r"__|[\[{]|\d{3}|:.", label) or role_id(label):
        return False
    following = next(cell.itersiblings(W + "tc"), None)
    if holds(f"{cue('signature')}|{cue('post')}", label) and not detail_labelled(label):
        return False
    if not of_party and following is not None and shows(following) and not _words_in(following).endswith(":"):
        return False
    named = label.endswith(":") or holds("<form_label>", label)
    return bool(detail_labelled(label) or (named and len(left) <= 2 and following is None))


def _lacks_value(row: Passage) -> bool:
    """Whether a detail's label is followed by another, and not by its value."""
    following = next(row.paragraph.itersiblings(W + "p"), None)
    label, colon, _ = ("" if following is None else text_of(following)).partition(":")
    return bool(detail_labelled(row.written) and colon and detail_labelled(label))
