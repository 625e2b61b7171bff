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


def marked(text):
    """A paragraph in which the words between stars, or between <mark> and </mark>, are highlighted."""
    parts = re.split(r"\*|</?mark>", text)
    return paragraph(*(run(part, '<w:highlight w:val="yellow"/>' * (at % 2)) for at, part in enumerate(parts)))


def blocks(*items):
    return Xml("".join(each if isinstance(each, Xml) else paragraph(each) for each in items))


def table(*rows):
    grid = '<w:gridCol w:w="2000"/>' * max(map(len, rows))
    cells = ("".join(f"<w:tc>{blocks(cell)}</w:tc>" for cell in row) for row in rows)
    body = "".join(f"<w:tr>{row}</w:tr>" for row in cells)
    return Xml(f"<w:tbl><w:tblPr/><w:tblGrid>{grid}</w:tblGrid>{body}</w:tbl>")


TAB = Xml("<w:r><w:tab/></w:r>")


def field(instruction, shown):
    sign = '<w:r><w:fldChar w:fldCharType="{}"/></w:r>'.format
    code = f"<w:r><w:instrText>{instruction}</w:instrText></w:r>"
    return Xml(sign("begin") + code + sign("separate") + (shown and run(shown)) + sign("end"))


def level(depth, form, pattern):
    settings = f'<w:start w:val="1"/><w:numFmt w:val="{form}"/><w:lvlText w:val="{pattern}"/>'
    return f'<w:lvl w:ilvl="{depth}">{settings}</w:lvl>'


LEVELS = level(0, "decimal", "%1.") + level(1, "decimal", "%1.%2.") + level(2, "russianLower", "(%3)")
LEVELS += level(3, "upperRoman", "%4")
RESTART = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="7"/></w:lvlOverride>'
NUMBERED = {
    "numbering": Xml(
        f'<w:abstractNum w:abstractNumId="0">{LEVELS}</w:abstractNum>'
        '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
        f'<w:num w:numId="2"><w:abstractNumId w:val="0"/>{RESTART}</w:num>'
    ),
    "styles": Xml(
        '<w:style w:type="paragraph" w:styleId="a"><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr>'
        '<w:outlineLvl w:val="0"/></w:pPr></w:style>'
        '<w:style w:type="paragraph" w:styleId="b"><w:basedOn w:val="a"/></w:style>'
    ),
}
START, END = Xml('<w:bookmarkStart w:id="5" w:name="_Ref1"/>'), Xml('<w:bookmarkEnd w:id="5"/>')


def clause(depth, *runs, series=1):
    return paragraph(*runs, looks=f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{series}"/></w:numPr>')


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
