"""Lint reads a bank's Word templates."""

import sys

import pytest
from support import must, recommended, write
from word import docx, marked

BANK = {
    "constants": {"city": "Уфа"},
    "derived": {"twice": "price * 2"},
    "documents": [{"id": "deal", "template": "t/deal.docx"}],
    "questions": [must("price", valueType="money"), must("party", affects=["a", "b"]), recommended("court")],
    "sections": [{"id": "owners", "forEach": "owners", "questions": [must("agrees", valueType="boolean")]}],
}
SOUND = ["{{ city }} {{ twice }} {{ a }}", "{% for o in owners %}{% if o.agrees %}да{% endif %}{% endfor %}"]


def project(*paragraphs):
    return {"question_banks/b.yaml": BANK, "question_banks/t/deal.docx": docx(*paragraphs)}


def test_a_name_that_only_a_template_reads_is_used(linted):
    assert linted(project(*SOUND)) == []
    unused = [(each.check, each.message.split("`")[1]) for each in linted(project("Текст"))]
    assert unused == [
        ("unused-constant", "city"),
        ("unused-derived", "twice"),
        ("unused-question", "party"),
        ("unused-question", "agrees"),
    ]


@pytest.mark.parametrize("path", [".", "question_banks/b.yaml", "question_banks/t/deal.docx"])
@pytest.mark.parametrize(
    ("tag", "words"),
    [("{{ prise }}", "`price`"), ("{{ price + }}", "cut short"), ("{% if agrees %}да{% endif %}", "all(agrees)")],
)
def test_a_faulty_tag_is_one_error_at_its_paragraph(linted, path, tag, words):
    (found,) = linted(project(*SOUND, tag), path)
    assert (found.severity, found.file, found.line) == ("error", "question_banks/t/deal.docx", 3)
    assert words in found.message


def test_a_template_that_is_missing_broken_or_nobodys(linted):
    assert [(each.check, each.file) for each in linted({"b.yaml": BANK})] == [("lint.no-template", "b.yaml")]
    assert [(each.severity, each.file) for each in linted({"t/deal.docx": b"PK"})] == [("error", "t/deal.docx")]
    assert [each.check for each in linted({"other.docx": docx("x")}, "other.docx")] == ["lint.stray-template"]


def test_a_highlight_is_told_once_a_paragraph_unless_it_is_a_tag(linted):
    texts = ["В *городе* *{{ city }}*, за *десять* дней", "*{{ twice }}*, *{% if a %}*да{% endif %}", "*Важно*"]
    found = linted(project(*SOUND, *map(marked, texts)))
    assert [(one.check, one.severity, one.line) for one in found] == [
        ("highlighted-text", "warning", n) for n in (3, 5)
    ]


def test_without_the_extra_lint_says_what_it_left_out(askrules, here, monkeypatch):
    write(here, project("{{ prise }}"))
    monkeypatch.setitem(sys.modules, "jinja2", None)
    status, text = askrules("lint", "--strict", "--locale", "en")
    assert status == 0 and "templates were not checked" in text and "[draft]" in text


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("{{ court }}", "court"),
        ("{% if price > 5 %}{{ court | upper }}{% endif %}", "court"),
        ("{{ deposit }}", "deposit"),
        ("{{ total }}", "deposit"),
        ("{{ end | date }}", "end"),
        ("{% for o in owners %}{{ o.phone }}{% endfor %}", "phone"),
        ("{{ end }} {{ court | default('нет') }} {{ deposit or price }} {{ default(deposit, 0) }}", None),
        ("{% if court %}{{ court }}{% endif %} {% if secured %}{{ total }}{% endif %}", None),
        ("{% if deposit %}{{ keeper }}{% endif %} {{ deposit if secured else 0 }}", None),
        ("{% for o in owners %}{{ o.share }}{% if o.phone %}{{ phone }}{% endif %}{% endfor %}", None),
    ],
)
def test_a_tag_that_a_ready_context_may_leave_blank(linted, text, name):
    questions = [must("price", valueType="money"), must("secured", valueType="boolean")]
    questions += [must("deposit", valueType="money", when="secured"), must("keeper", when="secured")]
    questions += [must("end", valueType="date", instead=["open"]), recommended("court", valueType="string")]
    owners = {"id": "owners", "forEach": "owners", "when": "secured"}
    owners["questions"] = [must("share"), recommended("phone", valueType="string")]
    bank = {"documents": BANK["documents"], "questions": questions, "derived": {"total": "price + deposit"}}
    bank |= {"sections": [owners], "lint": {"ignore": ["unused-question", "unused-derived"]}}
    found = linted({"b.yaml": bank, "t/deal.docx": docx(text)})
    assert [(one.check, one.message.split("`")[1]) for one in found] == [("blank-tag", name)] * bool(name)
    bank["lint"]["ignore"].append("blank-tag")
    assert linted({"b.yaml": bank}) == []
