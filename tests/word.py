"""Small Word files written inline, and what a drafted one holds."""

import io
import re
import zipfile
from xml.etree import ElementTree
from xml.sax.saxutils import escape

OOXML = "http://schemas.openxmlformats.org"
W = f"{{{OOXML}/wordprocessingml/2006/main}}"
_LINKS = f"{OOXML}/officeDocument/2006/relationships"
_NAMES = f'xmlns:w="{W[1:-1]}" xmlns:r="{_LINKS}" xmlns:mc="{OOXML}/markup-compatibility/2006"'
_ROOTS = {"header": "hdr", "footer": "ftr"}


class Xml(str):
    """Markup, where any other text is a run or a paragraph."""


def run(text, looks=""):
    return Xml(f'<w:r>{looks and f"<w:rPr>{looks}</w:rPr>"}<w:t xml:space="preserve">{escape(text)}</w:t></w:r>')


def paragraph(*runs, looks=""):
    inside = "".join(each if isinstance(each, Xml) else run(each) for each in runs)
    return Xml(f"<w:p>{looks and f'<w:pPr>{looks}</w:pPr>'}{inside}</w:p>")


def blocks(*items):
    return Xml("".join(each if isinstance(each, Xml) else paragraph(each) for each in items))


def table(*rows):
    grid = '<w:gridCol w:w="2000"/>' * max(map(len, rows))
    cells = ("".join(f"<w:tc>{blocks(cell)}</w:tc>" for cell in row) for row in rows)
    body = "".join(f"<w:tr>{row}</w:tr>" for row in cells)
    return Xml(f"<w:tbl><w:tblPr/><w:tblGrid>{grid}</w:tblGrid>{body}</w:tbl>")


def docx(*body, **parts):
    """`parts` are the insides of other parts, by kind: header, footer, footnotes, comments, numbering, styles."""

    def links(pairs):
        each = (f'<Relationship Id="{kind}" Type="{_LINKS}/{kind}" Target="{target}"/>' for kind, target in pairs)
        return f'<Relationships xmlns="{OOXML}/package/2006/relationships">{"".join(each)}</Relationships>'

    margins = "".join(f'<w:{kind}Reference w:type="default" r:id="{kind}"/>' for kind in _ROOTS if kind in parts)
    insides = {"document": Xml(f"<w:body>{blocks(*body)}<w:sectPr>{margins}</w:sectPr></w:body>"), **parts}
    files, types = (
        {},
        '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
    )
    for kind, inside in insides.items():
        root, media = _ROOTS.get(kind, kind), "document.main" if kind == "document" else kind
        files[f"word/{kind}.xml"] = f"<w:{root} {_NAMES}>{blocks(inside)}</w:{root}>"
        media = f"application/vnd.openxmlformats-officedocument.wordprocessingml.{media}+xml"
        types += f'<Override PartName="/word/{kind}.xml" ContentType="{media}"/>'
    return zipped(
        {
            "[Content_Types].xml": f'<Types xmlns="{OOXML}/package/2006/content-types">{types}</Types>',
            "_rels/.rels": links([("officeDocument", "word/document.xml")]),
            "word/_rels/document.xml.rels": links((kind, f"{kind}.xml") for kind in parts),
            **files,
        }
    )


def zipped(files):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return stream.getvalue()


def unzipped(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def part(content, name="word/document.xml"):
    return ElementTree.fromstring(unzipped(content)[name])


def lines(content, name="word/document.xml"):
    """The text of each paragraph, as another program reads it from the file."""
    signs = {W + "br": "\n", W + "tab": "\t"}
    spelt = (
        "".join(
            node.text or "" if node.tag == W + "t" else signs.get(node.tag, "") for node in each.findall(f".//{W}r/*")
        )
        for each in part(content, name).iter(W + "p")
    )
    return [re.sub("\u00a0", " ", text) for text in spelt]
