"""A .docx as its parts: opened with care, and packed so that the same parts give the same bytes."""

import io
import posixpath
import re
import zipfile
import zlib
from collections.abc import Mapping
from urllib.parse import unquote

from lxml import etree

from validator.draft.wordml import WORD, Element, serialised
from validator.load.text.files import MAX_FILE, MEGABYTE
from validator.load.text.problems import refuse

MAX_UNPACKED = 100 * MEGABYTE
Parts = Mapping[str, bytes]

_TYPES = "[Content_Types].xml"
_OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/"
_PACKAGE = "http://schemas.openxmlformats.org/package/2006/"
_CUSTOM_FORMAT = "{D5CDD505-2E9C-101B-9397-08002B2CF9AE}"  # the format fixes it for every user-defined property
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"


def unpack(data: bytes, file: str) -> dict[str, bytes]:
    """The parts of a Word document, by name. Any other file is refused with its cause."""
    if data.startswith(_COMPOUND_FILE):
        raise refuse("draft.protected" if "EncryptedPackage".encode("utf-16-le") in data else "draft.old-format", file)
    if not data.startswith(b"PK"):
        raise refuse("draft.not-word", file)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            entries = [entry for entry in archive.infolist() if not entry.is_dir()]
            if sum(entry.file_size for entry in entries) > MAX_UNPACKED:
                raise refuse("draft.too-big", file, limit=MAX_UNPACKED // MEGABYTE)
            if any(entry.flag_bits & 1 for entry in entries):
                raise refuse("draft.protected", file)
            # With a size, `read` never inflates more than the entry declares.
            parts = {entry.filename: archive.open(entry).read(entry.file_size) for entry in entries}
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError):
        raise refuse("draft.damaged", file) from None
    main = main_part(parts, file)
    if main is None or _TYPES not in parts or b"wordprocessingml" not in parts[main]:
        raise refuse("draft.not-word", file)
    if b"macroEnabled" in parts[_TYPES]:
        raise refuse("draft.macros", file)
    return parts | {_TYPES: parts[_TYPES].replace(b".template.main+xml", b".document.main+xml")}


def parsed(parts: Parts, name: str, file: str) -> Element:
    if len(parts[name]) > MAX_FILE:
        raise refuse("draft.too-big", file, limit=MAX_FILE // MEGABYTE)
    parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
    try:
        root = etree.fromstring(parts[name], parser)
    except etree.XMLSyntaxError:
        raise refuse("draft.damaged", file) from None
    if root.getroottree().docinfo.doctype:
        raise refuse("draft.damaged", file)
    return root


def story(parts: Parts, name: str, file: str) -> Element:
    """A part that holds text."""
    root = parsed(parts, name, file)
    if root.nsmap.get("w") != WORD:
        raise refuse("draft.strict", file)
    return root


def main_part(parts: Parts, file: str) -> str | None:
    return next(iter(related(parts, "", "officeDocument", file)), None)


def related(parts: Parts, source: str, kind: str, file: str) -> list[str]:
    """The parts that one part links to, by a pattern for the last word of the link's type."""
    folder, name = posixpath.split(source)
    links = posixpath.join(folder, "_rels", f"{name}.rels")
    targets = [
        posixpath.normpath(posixpath.join("/", folder, unquote(link.get("Target", "")))).lstrip("/")
        for link in (parsed(parts, links, file) if links in parts else ())
        if re.fullmatch(kind, link.get("Type", "").rpartition("/")[2])
    ]
    return [target for target in dict.fromkeys(targets) if target in parts]


def with_properties(parts: Parts, properties: Mapping[str, str], file: str) -> dict[str, bytes]:
    """The package with these among its custom properties, which Word shows under File, Info."""
    made, space = dict(parts), f"{_OFFICE}custom-properties"
    name = next(iter(related(parts, "", "custom-properties", file)), "docProps/custom.xml")
    if name in parts:
        root = parsed(parts, name, file)
    else:
        root = etree.Element(f"{{{space}}}Properties", nsmap={None: space, "vt": f"{_OFFICE}docPropsVTypes"})
        links, types = parsed(parts, "_rels/.rels", file), parsed(parts, _TYPES, file)
        link = {"Id": "askrules", "Type": f"{_OFFICE}relationships/custom-properties", "Target": name}
        etree.SubElement(links, f"{{{_PACKAGE}relationships}}Relationship", link)
        media = "application/vnd.openxmlformats-officedocument.custom-properties+xml"
        etree.SubElement(types, f"{{{_PACKAGE}content-types}}Override", PartName=f"/{name}", ContentType=media)
        made |= {"_rels/.rels": serialised(links), _TYPES: serialised(types)}
    root[:] = [each for each in root if each.get("name") not in properties]
    for key, value in properties.items():
        added = etree.SubElement(root, f"{{{space}}}property", fmtid=_CUSTOM_FORMAT, name=key)
        etree.SubElement(added, f"{{{_OFFICE}docPropsVTypes}}lpwstr").text = value
    for number, each in enumerate(root, 2):
        each.set("pid", str(number))
    return made | {name: serialised(root)}


def pack(parts: Parts) -> bytes:
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name in sorted(parts, key=lambda name: name != _TYPES):
            archive.writestr(zipfile.ZipInfo(name), parts[name], zipfile.ZIP_DEFLATED)
    return stream.getvalue()
