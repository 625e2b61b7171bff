"""References to clauses that are typed as plain text, such as «п. 3.2», whether Word or the author numbers the clauses.

Such a reference is not renumbered, since it may be to another document. A draft stops if its clause has moved or gone.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from validator.draft.fields import fields_in
from validator.draft.marks import TAG, Paragraphs
from validator.draft.model import Tag
from validator.draft.numbering import Number, Styles
from validator.draft.signatures import cue
from validator.draft.wordml import Element, W, letters_of, text_of

_CITES, _CITED = "askrules-cites", "askrules-cited"  # attributes of a template's paragraphs, which no draft keeps
_NUMBER = r"\d{1,3}(?:\.\d{1,3})*(?!\.?\d)"
_DIGIT = re.compile(r"\d")
_OWN_NUMBER = re.compile(rf"(?:\s|\{{%.*?%\}})*+(?=\d+\.)({_NUMBER})\.?\s*+[^\s.,%]")  # «1.2. The», but no «1 800,00»


@cache
def _pattern() -> re.Pattern[str]:
    numbers = rf"{_NUMBER}(?:\.?\s*(?:[,–—-]|{cue('joining')})\s*{_NUMBER})*+"
    return re.compile(rf"(?<![\w.]){cue('clause')}\s*({numbers})(?!\.?\s*{cue('other-paper')}(?!\w))", re.IGNORECASE)


def _label(number: Number) -> str:
    return number.cited("w", None, bare=True)


def _own_number(paragraph: Element) -> str | None:
    found = _OWN_NUMBER.match(text_of(paragraph))
    return found[1] if found else None


def typed_numbers(body: Element, styles: Styles, by_hand: bool = True) -> Iterator[tuple[Element, int, str, Element]]:
    """Each typed number that just one paragraph has: the paragraph that cites it and where, the number, its clause.

    With `by_hand`, a paragraph that begins with a typed number is a clause too.
    """
    computed = {node for field in fields_in(body) for node in field.result}
    cited = [
        (paragraph, *found) for paragraph in body.iter(W + "p") for found in _numbers_cited(_typed(paragraph, computed))
    ]
    clauses = _clauses(body, styles, by_hand) if cited else {}
    for paragraph, start, label in cited:
        if len(clauses.get(label, ())) == 1:
            yield paragraph, start, label, clauses[label][0]


def _typed(paragraph: Element, computed: set[Element]) -> str:
    """A paragraph's text, with what tags and fields print blotted out."""
    text = "".join(["\0" * len(text) if node in computed else text for node, text in letters_of(paragraph)])
    return TAG.sub(lambda tag: "\0" * len(tag[0]), text)


def _clauses(body: Element, styles: Styles, by_hand: bool) -> dict[str, list[Element]]:
    """The paragraphs that have each number."""
    clauses: dict[str, list[Element]] = {}
    numbers = styles.numbers(body)
    for clause, number in numbers.items():
        clauses.setdefault(_label(number), []).append(clause)
    by_word = set(clauses)
    for clause in body.iter(W + "p") if by_hand else ():
        if clause not in numbers and (own := _own_number(clause)) and own not in by_word:
            clauses.setdefault(own, []).append(clause)
    return clauses


def mark_typed(body: Element, styles: Styles, paragraphs: Paragraphs) -> tuple[Tag, ...]:
    """The typed numbers of a template. The paragraph that cites each, and its clause, are marked."""
    found: list[Tag] = []
    for paragraph, start, label, clause in typed_numbers(body, styles):
        clause.set(_CITED, label)
        paragraph.set(_CITES, f"{paragraph.get(_CITES, '')} {len(found)}")
        found.append(paragraphs.tag(paragraph, start, start + len(label)))
    return tuple(found)


def _numbers_cited(text: str) -> Iterator[tuple[int, str]]:
    for citation in _pattern().finditer(text) if _DIGIT.search(text) else ():
        yield from ((citation.start(1) + number.start(), number[0]) for number in re.finditer(_NUMBER, citation[1]))


def gone_stale(body: Element, numbers: Mapping[Element, Number], typed: Sequence[Tag]) -> list[Tag]:
    """The typed references that a draft prints, and whose clauses do not have those numbers in it."""
    kept = {label for clause, number in numbers.items() if (label := clause.get(_CITED)) == _label(number)}
    by_hand = (clause for clause in (body.iter(W + "p") if typed else ()) if clause not in numbers)
    kept |= {label for clause in by_hand if (label := clause.get(_CITED)) and label == _own_number(clause)}
    stale: list[Tag] = []
    for paragraph in body.iter(W + "p") if typed else ():
        paragraph.attrib.pop(_CITED, "")
        if cited := [typed[int(at)] for at in paragraph.attrib.pop(_CITES, "").split()]:
            printed = {label for _, label in _numbers_cited(text_of(paragraph))}
            stale += [tag for tag in cited if tag.text in printed and tag.text not in kept]
    return list(dict.fromkeys(stale))
