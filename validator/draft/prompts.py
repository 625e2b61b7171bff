"""Tells a highlighted «ФИО» or «дата» that stands in place of a value from a word that is only stressed.

The words that tell are in `messages/blank.yaml`. The text around has VALUE where a tag prints.
"""

import re
from functools import cache

from validator.draft.signatures import VALUE, cue
from validator.draft.wordml import Element, W, enclosing, parent_of, text_of

_QUOTES = ' \u00a0\x00«»"“”'
_WORD = r"[^\W\d_]"


@cache
def bare_prompt() -> re.Pattern[str]:
    """A whole highlighted stretch whose group 1 only names a value, as «адрес регистрации» or «серия и номер» do."""
    noun = rf"(?:{cue('qualifier')}\s+)?(?:{cue('person')}|{cue('particular')}|{cue('term')})(?!\w)"
    more = rf"(?:\s*[,/]\s*|\s+(?:{cue('joining')}\s+)?){noun}|\s+{cue('complement')}(?!\w)"
    return re.compile(rf"[\s,:«\"“(/]*({noun}(?:{more}){{0,6}})[\s,.;»\"”)/]*", re.IGNORECASE)


def stands_for_value(paragraph: Element, before: str, words: str, after: str) -> bool:
    """Whether such words are a prompt. A label, a heading and a part of a sentence are none."""
    is_clause = re.fullmatch(r"\s*\d[\d.\s]*", before) and re.match(cue("term"), words, re.I)
    before, after = re.split("[\t\n]", before)[-1].rstrip(_QUOTES), after.lstrip(_QUOTES)
    is_labelled, after = re.match(rf"[\s:]*{VALUE}|[:\d№]", after), re.split("[\t\n]", after)[0]
    if re.search(rf"(?<!\w){cue('before-value')}[\s(]*$", before, re.I) or re.match(cue("after-value"), after, re.I):
        return True
    if is_labelled or re.match(rf"{_WORD}|[–—-]", after) or re.search(rf"{cue('naming')}[\s–—-]*$", before, re.I):
        return False
    if re.search(rf"{_WORD}|[{VALUE}_]", before):
        return bool(re.search(rf"[:,/–—{VALUE}_-]$", before) or re.match(cue("person"), words, re.I))
    if re.search(_WORD, after):
        return bool(re.match(cue("person"), words, re.I))
    is_caption = (before.endswith("(") or "   " in words) and _is_under_line(paragraph)
    return not (is_clause or is_caption or _heads(paragraph, words))


def _is_under_line(paragraph: Element) -> bool:
    """Whether the paragraph above has a line for a pen. Under a tag, the same words may well be a prompt."""
    above = next(paragraph.itersiblings(W + "p", preceding=True), None)
    return above is not None and bool(re.search(r"___|\{%\W*byhand", text_of(above)))


def _heads(paragraph: Element, words: str) -> bool:
    """Whether words that are alone in their paragraph head a clause, a column, a row or the tag below them."""
    below, cell = next(paragraph.itersiblings(W + "p"), None), enclosing(paragraph, "tc")
    if below is not None and text_of(below).lstrip().startswith("{{"):
        return True
    if cell is None:
        return bool(re.match(cue("term"), words, re.IGNORECASE))
    if sum(bool(text_of(other).strip()) for other in cell.iter(W + "p")) > 1:
        return False
    return _is_first_of_several(cell, "tc") or _is_heading_row(parent_of(cell))


def _is_heading_row(row: Element) -> bool:
    """A table's first row, or the second if cells are merged across the first and down from it."""
    above = next(row.itersiblings(W + "tr", preceding=True), None)
    merges = [merge.get(W + "val") for merge in row.iter(W + "vMerge")]
    is_lower = above is not None and {None, "continue"} & {*merges} and above.find(f".//{W}gridSpan") is not None
    return _is_first_of_several(above if above is not None and is_lower else row, "tr")


def _is_first_of_several(node: Element, tag: str) -> bool:
    above, below = (next(node.itersiblings(W + tag, preceding=back), None) for back in (True, False))
    return above is None and below is not None
