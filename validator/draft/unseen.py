"""Takes out of a template's text whatever its pages do not show."""

import re

from lxml import etree

from validator.draft.fields import fields_in, strays
from validator.draft.marks import TAG
from validator.draft.numbering import Styles
from validator.draft.wordml import (
    Element,
    W,
    discard,
    is_on,
    isolate,
    letters_of,
    own,
    parent_of,
    remove,
    setting,
    shows,
    text_of,
    unwrap_control,
)

# Fields that Word works out from the draft alone. Any other reads a property, a variable or a file that stays behind.
_LIVE_FIELDS = {
    *("PAGE", "NUMPAGES", "SECTION", "SECTIONPAGES", "DATE", "TIME", "SEQ", "LISTNUM", "AUTONUM", "AUTONUMLGL"),
    *("AUTONUMOUT", "REF", "PAGEREF", "NOTEREF", "STYLEREF", "TOC", "TC", "INDEX", "XE", "HYPERLINK", "=", "EQ"),
    *("SYMBOL", "ADVANCE", "EMBED", "SHAPE", "FORMCHECKBOX", "FORMDROPDOWN"),
}
_REMARKS = tuple(W + name for name in ("divId", "tblCaption", "tblDescription", "helpText", "statusText", "fldData"))
_EDITING_MARKS = re.compile(r"rsid\w*|paraId|textId|anchorId|editId|tooltip|gfxdata")
_DESCRIBED = ("docPr", "cNvPr", "shape", "imagedata", "rect", "group")


def drop_hidden(root: Element, styles: Styles) -> None:
    """Hidden text, rows and shapes. A condition or a loop that its author has hidden still works."""
    hidden = styles.hidden_runs(root)
    for paragraph in dict.fromkeys(next(run.iterancestors(W + "p"), root) for run in hidden):
        _drop_hidden_runs(paragraph, styles)
    for row in list(root.iter(W + "tr")):
        if is_on(setting(row, "trPr", "hidden")) and not _holds_statement(row):
            remove(row)
    for shape in list(root.iter(W + "drawing", W + "pict")):
        first = next(shape.iter("{*}docPr", "{*}shape"), shape)
        if first.get("hidden") in ("1", "true") or "visibility:hidden" in first.get("style", ""):
            discard(shape)


def mark_code(root: Element) -> None:
    """Text that stands before a field's result is part of its code, which no page shows."""
    for field in fields_in(root):
        for node in field.code:
            node.tag = W + "instrText" if node.tag == W + "t" else node.tag


def drop_traces(root: Element) -> None:
    """Controls and foreign fields become their text. Names, descriptions and marks of editing go."""
    for control in reversed(list(root.iter(W + "sdt", W + "smartTag", W + "customXml"))):
        box = control.find(f"{W}sdtPr/{{*}}checkbox")
        if box is None or control.find(f"{W}sdtContent/{W}r") is None:
            unwrap_control(control)
        else:
            parent_of(box)[:] = [box]
    for field in fields_in(root):
        counts_pages = field.name == "IF" and re.search(r"PAGES?\b", field.instruction)
        if field.name not in _LIVE_FIELDS and not counts_pages:
            field.unlink()
    for piece in strays(root):
        discard(piece)
    etree.strip_elements(root, *_REMARKS)
    for granted in [start for start in root.iter(W + "permStart") if start.get(W + "ed")]:  # to a person, by name
        remove(granted)
    names = {name for node in root.iter(etree.Element) for name in map(str, node.keys())}
    etree.strip_attributes(root, *(name for name in names if _EDITING_MARKS.fullmatch(name.rpartition("}")[2])))
    for shape in root.iter(*(f"{{*}}{name}" for name in _DESCRIBED)):
        for key in list(map(str, shape.keys())):
            if key.rpartition("}")[2] in ("descr", "title", "alt"):
                del shape.attrib[key]
        if "name" in shape.attrib:  # of the file that the picture came from
            shape.set("name", "")


def _drop_hidden_runs(paragraph: Element, styles: Styles) -> None:
    letters = letters_of(paragraph)
    seen = [not styles.hides(parent_of(node)) for node, text in letters for _ in text]
    tags = [
        tag
        for tag in TAG.finditer("".join(text for _, text in letters))
        if any(seen[slice(*tag.span())]) or re.fullmatch(r"(?is)\{%(?!\W*byhand).+%\}", tag[0])
    ]
    kept = {parent_of(node) for node in isolate(paragraph, [tag.span() for tag in tags])}
    for run in list(own(paragraph, "r")):
        if run in kept:
            etree.strip_elements(run, W + "vanish")
        elif styles.hides(run):
            remove(run)
    for holder in list(own(paragraph, "fldSimple", "hyperlink")):
        if next(holder.iter(W + "r"), None) is None:
            remove(holder)
    mark = setting(paragraph, "pPr", "rPr", "vanish")
    unseen = is_on(styles.of_style(styles.style_of(paragraph), "rPr", "vanish") if mark is None else mark)
    # Word counts a hidden paragraph of a list, and itself adds such paragraphs to skip numbers.
    needed = styles.of_paragraph(paragraph, "numPr", "numId") or next(paragraph.iter(W + "sectPr"), None) is not None
    if unseen and not needed and not shows(paragraph) and paragraph.getparent() is not None:
        remove(paragraph)


def _holds_statement(holder: Element) -> bool:
    return any("{%" in text_of(paragraph) for paragraph in holder.iter(W + "p"))
