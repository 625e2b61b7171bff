"""Word's cross-references: found in the template, and in the draft given the numbers that their clauses have now."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from lxml import etree

from validator.draft.marks import Paragraphs
from validator.draft.model import Tag
from validator.draft.numbering import Number
from validator.draft.wordml import Element, W, enclosing, own, parent_of, remove, write
from validator.load.text.problems import Problems

_FIELD = re.compile(r'\s*(?:REF|NOTEREF|PAGEREF(?!\s+_Toc))\s+"?([^\s"\\]+)', re.IGNORECASE)
_NUMBERED = re.compile(r"\\([nrw])\b", re.IGNORECASE)


class Citation(NamedTuple):
    tag: Tag
    field: Element
    bookmark: str


def find_citations(roots: list[Element], paragraphs: Paragraphs) -> list[Citation]:
    """Every cross-reference, each made one `w:fldSimple`, however Word has spread it over runs."""
    found = []
    for paragraph in dict.fromkeys(
        enclosing(each, "p") for root in roots for each in root.iter(W + "fldChar", W + "fldSimple")
    ):
        if paragraph is None:
            continue
        for runs, instruction in list(_spread_fields(paragraph)):
            _gather(runs, instruction)
        start = 0
        for node in own(paragraph, "t", "fldSimple"):
            if named := _FIELD.match(node.get(W + "instr", "")):
                shown = sum(len(text.text or "") for text in node.iter(W + "t"))
                found.append(Citation(paragraphs.tag(paragraph, start, start + shown), node, named[1].casefold()))
            start += len(node.text or "")
    return found


def find_targets(roots: list[Element], citations: list[Citation], problems: Problems) -> set[Element]:
    """The bookmarks that are cited, each inside its paragraph."""
    wanted, found = {each.bookmark for each in citations}, dict[str, Element]()
    for root in roots:
        loose: list[Element] = []
        for node in list(root.iter(W + "bookmarkStart", W + "p")):
            if node.tag == W + "p":
                at = len(node.findall(W + "pPr"))
                node[at:at], loose = loose, []
            elif bookmark_of(node) in wanted - found.keys():
                found[bookmark_of(node)] = node
                loose += [node] * (parent_of(node).tag not in (W + "p", W + "hyperlink"))
    problems += [each.tag.problem("draft.no-bookmark") for each in citations if each.bookmark not in found]
    return set(found.values())


def bookmark_of(start: Element) -> str:
    """Word compares their names without case."""
    return start.get(W + "name", "").casefold()


def tell_turns_apart(root: Element) -> None:
    """In a loop each turn has a bookmark of its own, named by the `turn` instruction that stands before it."""
    for turn in root.xpath("//processing-instruction('turn')"):
        node, suffix = turn.getnext(), turn.text or ""
        assert node is not None
        if node.tag == W + "bookmarkStart":
            node.set(W + "name", node.get(W + "name", "") + suffix)
        else:
            node.set(W + "instr", _FIELD.sub(rf"\g<0>{suffix}", node.get(W + "instr", ""), 1))
        remove(turn)


def renumber(roots: list[Element], numbers: Mapping[Element, Number]) -> None:
    """Word shows a field's saved result until someone updates it, so the result must be right."""
    starts = [start for root in roots for start in root.iter(W + "bookmarkStart")]
    clauses = {bookmark_of(start): enclosing(start, "p") for start in starts}
    for field in (field for root in roots for field in root.iter(W + "fldSimple")):
        instruction = field.get(W + "instr", "")
        named, switch = _FIELD.match(instruction), _NUMBERED.search(instruction)
        clause = clauses.get(named[1].casefold()) if named else None
        if switch and clause is not None and clause in numbers:
            citing = numbers.get(next(field.iterancestors(W + "p")))
            texts = list(field.iter(W + "t")) or [etree.SubElement(etree.SubElement(field, W + "r"), W + "t")]
            for node in texts:
                write(node, numbers[clause].cited(switch[1].lower(), citing) if node is texts[0] else "")


def orphans(roots: list[Element]) -> list[Element]:
    """The references whose clauses are gone."""
    present = {bookmark_of(start) for root in roots for start in root.iter(W + "bookmarkStart")}
    fields = ((each, _FIELD.match(each.get(W + "instr", ""))) for root in roots for each in root.iter(W + "fldSimple"))
    return [field for field, named in fields if named and named[1].casefold() not in present]


def _spread_fields(paragraph: Element) -> Iterator[tuple[list[Element], str]]:
    """The cross-references that lie in runs side by side: those runs, and the instruction."""
    opened: list[tuple[Element, list[str]]] = []
    for node in own(paragraph, "fldChar", "instrText"):
        kind, run = node.get(W + "fldCharType"), parent_of(node)
        if kind == "begin":
            opened.append((run, []))
        elif opened and kind is None:
            opened[-1][1].append(node.text or "")
        elif opened and kind == "end":
            first, words = opened.pop()
            holder = parent_of(run)
            if not opened and parent_of(first) is holder and _FIELD.match("".join(words)):
                yield holder[holder.index(first) : holder.index(run) + 1], "".join(words)


def _gather(runs: list[Element], instruction: str) -> None:
    runs[0].addprevious(field := etree.Element(W + "fldSimple", {W + "instr": instruction}))
    for run in runs:
        if run.tag == W + "r":
            etree.strip_elements(run, W + "fldChar", W + "instrText")
            field.append(run)
