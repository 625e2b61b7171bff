"""Word's markup: the few moves on paragraphs and runs that the rest is made of."""

import re
from collections.abc import Iterator, Sequence
from copy import copy
from typing import TypeAlias

from lxml import etree

Element: TypeAlias = etree._Element
WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
W = f"{{{WORD}}}"
FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"  # repeats a text box for old readers
LINK = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}id"
NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_PARAGRAPH, _RUN, _LOOKS, _TEXT = W + "p", W + "r", W + "rPr", W + "t"


def serialised(root: Element) -> bytes:
    return etree.tostring(root, xml_declaration=True, encoding="UTF-8", standalone=True)


def parent_of(element: Element) -> Element:
    parent = element.getparent()
    assert parent is not None
    return parent


def enclosing(element: Element, name: str) -> Element | None:
    return next(element.iterancestors(W + name), None)


def remove(element: Element) -> None:
    parent_of(element).remove(element)


def discard(node: Element) -> None:
    """Remove a piece of a run, and the run too if nothing else is in it."""
    run = parent_of(node)
    remove(node)
    if run.tag == W + "r" and run.getparent() is not None and all(child.tag == W + "rPr" for child in run):
        remove(run)


def unwrap(element: Element, children: Sequence[Element]) -> None:
    """Put these in an element's place."""
    for child in children:
        element.addprevious(child)
    remove(element)


def unwrap_control(control: Element) -> None:
    """Put a content control's content in its place."""
    content = control.find(W + "sdtContent")
    unwrap(control, [child for child in (control if content is None else content) if not str(child.tag).endswith("Pr")])


def shows(block: Element) -> bool:
    """Whether it puts anything on the page."""
    nodes = block.iter("{*}t", *(W + name for name in ("tbl", "drawing", "pict", "object", "sym")))
    return any(node.tag != W + "t" or (node.text or "").strip() for node in nodes)


def setting(element: Element | None, *path: str) -> str | None:
    """The value of a property, such as `setting(paragraph, "pPr", "jc")`: None if it is not there."""
    for name in path:
        element = None if element is None else next(element.iterchildren(W + name), None)
    return None if element is None else element.get(W + "val", "")


def is_on(value: str | None) -> bool:
    """Whether a `setting` that is a switch, such as bold, is set."""
    return value not in (None, "0", "false", "off")


def own(paragraph: Element, *names: str) -> Iterator[Element]:
    """A paragraph's elements, without those of the text boxes and notes that are anchored in it."""
    nodes = paragraph.iter([W + name for name in names])
    if next(paragraph.iterdescendants(_PARAGRAPH), None) is None:
        return nodes
    return (node for node in nodes if enclosing(node, "p") is paragraph)


def text_of(paragraph: Element) -> str:
    """What its runs spell. A tab or a break counts as a space."""
    return "".join([text for _, text in letters_of(paragraph)])


def letters_of(paragraph: Element) -> list[tuple[Element, str]]:
    """The nodes that spell a paragraph's text, each with its part of it."""
    nodes = own(paragraph, "t", "tab", "br")
    return [(node, node.text or "" if node.tag == _TEXT else " ") for node in nodes if parent_of(node).tag == _RUN]


def write(node: Element, text: str) -> None:
    node.text = text
    node.set(_SPACE, "preserve")


def isolate(paragraph: Element, spans: Sequence[tuple[int, int]]) -> list[Element]:
    """Gather each span of a paragraph's text into one `w:t`, in a run of its own that looks like its first letter."""
    gathered: list[Element] = []
    start, waiting = 0, list(reversed(spans))
    for node, text in letters_of(paragraph) if spans else ():
        at, end = start, start + len(text)
        while waiting and waiting[-1][0] < end:
            first, last = waiting[-1]
            if first > at:
                _text_before(node, text[at - start : first - start])
            if first >= start:
                gathered.append(_text_before(node, text[first - start : last - start]))
            else:
                gathered[-1].text = (gathered[-1].text or "") + text[: last - start]
            at = min(last, end)
            if last > end:
                break
            waiting.pop()
        if at > start:
            if at < end:
                _text_before(node, text[at - start :])
            remove(node)
        start = end
    for node in reversed(gathered):
        _split_run(node)
    return gathered


def join(first: Element, second: Element) -> None:
    """Move one paragraph's content to the end of another, which keeps its looks."""
    first.extend([child for child in second if child.tag != W + "pPr"])
    remove(second)


def _text_before(node: Element, text: str) -> Element:
    node.addprevious(made := etree.SubElement(parent_of(node), _TEXT))
    write(made, text)
    return made


def _split_run(node: Element) -> None:
    """Move a node, and then what follows it, to new runs with the same looks."""
    run = parent_of(node)
    holder, looks = parent_of(run), [run[0]] if run[0].tag == _LOOKS else []
    for moved in filter(None, (list(node.itersiblings()), [node])):
        run.addnext(other := etree.SubElement(holder, _RUN))
        other.extend([*map(copy, looks), *moved])
    if len(run) == len(looks):
        holder.remove(run)
