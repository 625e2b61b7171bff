"""Tells a highlight that stands in for a value («ХХ», «уточнить», «ФИО») from words that are only stressed.

The words that tell are in `messages/blank.yaml`. A paragraph's text comes with VALUE where a tag prints.
"""

import re
from collections.abc import Collection, Iterator
from functools import cache

from validator.core.values import phrase
from validator.draft.signatures import VALUE, cue
from validator.draft.wordml import Element, W, enclosing, parent_of, text_of

_QUOTES = ' \u00a0\x00«»"“”'
_LETTER = r"[^\W\d_]"
_NEAR = 200  # letters on either side that may bear on a stretch
_TRIMMED = re.compile(r"[\s\x00,.:;«\"“(/–—-]*+(.*[^\s\x00,.;»\"”)/])", re.DOTALL)


def prompt_in(paragraph: Element, page: str, start: int, end: int, labels: Collection[str]) -> tuple[int, int] | None:
    """The place of the prompt in a highlighted stretch, if it has one. `labels` are the bank's, each as a `phrase`."""
    if not (found := _TRIMMED.match(page, start, end)):
        return None
    if filler := next(_fillers(page, start, end), None):
        return filler.span()
    before, words, after = page[: found.start(1)][-_NEAR:], found[1], page[found.end(1) :][:_NEAR]
    is_order = _has(rf"(?:^|[(:;,–—-]\s*){cue('order')}(?!\w)", words) and not _has(rf"{cue('duty')}[\s:]*$", before)
    is_echo = _has(_LETTER, words) and f" {phrase(before.rstrip(_QUOTES + ':–—-'))}".endswith(f" {phrase(words)}")
    is_label = phrase(words) in labels and not re.fullmatch(cue("role"), words, re.IGNORECASE)
    is_name = is_label or _name().fullmatch(words)
    is_prompt = "?" in words or is_order or is_echo or (is_name and _stands_for_value(paragraph, before, words, after))
    return found.span(1) if is_prompt else None


def _has(words: str, text: str) -> bool:
    return bool(re.search(rf"(?<!\w){words}", text, re.IGNORECASE))


def _fillers(page: str, start: int, end: int) -> Iterator[re.Match[str]]:
    """What is typed in place of a figure. One that honest text has too must be alone, or have only a unit after it."""
    for filler in _filler().finditer(page, start, end + _NEAR):
        before, rest = page[: filler.start()][-_NEAR:], page[filler.end() : end]
        has_company = re.search(r"\w", page[start : filler.start()] + re.sub(rf"(?i){cue('unit')}|\(.*\)", "", rest))
        is_kopecks = filler[0] == "00" and _has(rf"(?:{VALUE}[,.-]|{cue('unit')}\.?\s*)$", before)
        is_honest = (filler["alone"] and has_company) or is_kopecks or _has(rf"{cue('numbered')}\s+$", before)
        if filler.end() <= end and not is_honest:
            yield filler


@cache
def _filler() -> re.Pattern[str]:
    alone = rf"(?<!\d[\s,.:-])(?:[xхn]|0[0\s,.-]*(?<=0)|{cue('question')})(?![\s,.:]*\d)"
    crosses = r"[xх]{2,}(?:[\s.,-]+[xх]+\b)*"
    return re.compile(rf"(?<!\w)(?:{crosses}|(?P<alone>{alone}))(?!\w|\s+{cue('century')})", re.IGNORECASE)


@cache
def _name() -> re.Pattern[str]:
    """Words that only name a value, as «адрес регистрации» or «серия и номер» do."""
    noun = rf"(?:{cue('qualifier')}\s+)?(?:{cue('particular')}|{cue('term')})(?!\w)"
    more = rf"(?:\s*[,/]\s*|\s+(?:{cue('joining')}\s+)?){noun}|\s+{cue('complement')}(?!\w)"
    return re.compile(rf"{noun}(?:{more}){{0,6}}", re.IGNORECASE)


def _stands_for_value(paragraph: Element, before: str, words: str, after: str) -> bool:
    """Whether a value's name is a prompt. A label, a heading and a word of the sentence are none."""
    is_particular = re.match(rf"(?:{cue('qualifier')}\s+)?{cue('particular')}(?!\w)", words, re.IGNORECASE)
    is_clause = re.fullmatch(r"\s*\d[\d.\s]*", before) and not is_particular
    before, after = re.split("[\t\n]", before)[-1].rstrip(_QUOTES), after.lstrip(_QUOTES)
    is_labelled, after = re.match(rf"[\s:]*{VALUE}|[:\d№–—-]", after), re.split("[\t\n]", after)[0]
    if _has(rf"{cue('before-value')}[\s(]*$", before) or _has(rf"^(?:{cue('after-value')}|{cue('unit')}(?!\w))", after):
        return True
    if is_labelled or _has(rf"{cue('before-word')}[\s–—-]*$", before):
        return False
    if re.search(rf"{_LETTER}|[{VALUE}_]", before):
        return not re.match(_LETTER, after) or _has(rf"^{cue('new-part')}(?!\w)", after)
    if re.search(_LETTER, after):
        return bool(is_particular) and _has(rf"^,(?!\s*{cue('described')})", after)
    is_caption = (before.endswith("(") or "   " in words) and _is_under_line(paragraph)
    return not (is_clause or is_caption or _heads(paragraph, not is_particular))


def _is_under_line(paragraph: Element) -> bool:
    """Whether the paragraph above has a line for a pen. Under a tag, the same words may well be a prompt."""
    above = next(paragraph.itersiblings(W + "p", preceding=True), None)
    return above is not None and bool(re.search(r"___|\{%\W*byhand", text_of(above)))


def _heads(paragraph: Element, may_head_clause: bool) -> bool:
    """Whether words that are alone in their paragraph head a clause, a column, a row or the tag below them."""
    below, cell = next(paragraph.itersiblings(W + "p"), None), enclosing(paragraph, "tc")
    if below is not None and text_of(below).lstrip().startswith("{{"):
        return True
    if cell is None:
        return may_head_clause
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
