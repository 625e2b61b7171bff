"""What examples and `diff` say of a bank's documents."""

import json

import pytest
from support import must, recommended, schema_validator
from word import docx
from workbench.repository import commit

TEXT = ["Цена {{ price }}, паспорт {{ passport }}", "{% if price > big %}Нужен залог{% endif %}"]


def bank(big=1000, *more, template="deal.docx"):
    questions = [must("price", valueType="money"), must("passport", sensitive=True), recommended("court")]
    documents = [{"id": "deal", "template": template}, *more]
    return {"constants": {"big": big}, "questions": questions, "documents": documents}


def example(keys, given="price: 2000, passport: 4510 1"):
    files = {"deal.docx": docx(*TEXT), "act.docx": docx("Акт на {{ price }}"), "court.docx": docx("{{ court }}")}
    files["bank.yaml"] = bank(1000, *({"id": name, "template": f"{name}.docx"} for name in ("act", "court")))
    return files | {"e.yaml": f"kind: examples\nbank: bank.yaml\nexamples:\n- {{name: a, given: {{{given}}}, {keys}}}"}


@pytest.mark.parametrize(
    ("keys", "status", "words"),
    [
        ('expect: {says: ["цена 2 000,00", Нужен залог, 4510 1], never: Акт}', 0, "1 of 1"),
        ("document: act, expect: {says: Акт, never: залог}", 0, "1 of 1"),
        ("expect: {says: Нужен задаток}", 1, "expected Нужен задаток in the document, got Нужен залог"),
        ("expect: {never: залог}", 1, "expected no залог in the document, got Нужен залог"),
        ("expect: {never: паспорт 4510 1}", 1, "паспорт •••"),
        ("document: court, expect: {never: Суд}", 1, "expected a drafted document"),
        ("document: akt, expect: {says: Акт}", 2, "Did you mean `act`?"),
        ("expect: {says: ' '}", 2, "e.yaml:4"),
    ],
)
def test_an_example_asserts_what_a_document_says(askrules, keys, status, words):
    ran = askrules("test", example(keys))
    assert ran.status == status and words in ran.out + ran.err and "4510" not in ran.out + ran.err, ran.out + ran.err


def test_nothing_is_said_of_a_document_that_cannot_be_drafted_yet(askrules):
    assert askrules("test", example("expect: {never: залог}", given="price: 5")).status == 1


STORED = {"in.jsonl": "".join(json.dumps({"price": price, "passport": "x"}) + "\n" for price in (100, 700, 2000))}


def texts(ran):
    schema_validator("diff").validate(ran.json)
    found = ran.json["contexts"]["texts"]
    return [(each["document"], each["event"], [one["source"][-1] for one in each["contexts"]]) for each in found]


@pytest.mark.parametrize(
    ("new", "paragraphs", "expected"),
    [
        (bank(500), TEXT, [("deal", "changed", ["2"])]),
        (bank(template="new.docx"), [TEXT[0], TEXT[1].replace("залог", "задаток")], [("deal", "changed", ["3"])]),
        (
            bank(template="new.docx"),
            [*TEXT, "{% if price < 500 %}{{ court }}{% endif %}"],
            [("deal", "stopped", ["1"])],
        ),
        (bank(1000, {"id": "act", "template": "new.docx", "when": "price < 500"}), TEXT, [("act", "added", ["1"])]),
        (bank(1001), TEXT, []),
    ],
)
def test_diff_names_the_contexts_that_would_get_another_text(askrules, new, paragraphs, expected):
    files = {"old.yaml": bank(), "new.yaml": new, "deal.docx": docx(*TEXT), "new.docx": docx(*paragraphs)} | STORED
    ran = askrules("diff old.yaml new.yaml in.jsonl --format json", files)
    assert (ran.status, texts(ran)) == (0, expected)
    assert askrules("diff old.yaml new.yaml in.jsonl --strict", locale="ru").status == bool(expected)


@pytest.mark.parametrize("workers", [1, 2])
def test_a_template_is_read_as_it_was_at_a_revision(askrules, tmp_path, workers):
    commit(tmp_path, {"bank.yaml": bank(), "deal.docx": docx(*TEXT)})
    line = f"diff git:HEAD bank.yaml in.jsonl --format json --workers {workers}"
    assert askrules(line, {"deal.docx": docx(*TEXT, footer=""), **STORED}).json["changes"] == []
    ran = askrules(line, {"deal.docx": docx(TEXT[0], TEXT[1].replace("залог", "задаток"))})
    (detail,) = ran.json["changes"][0]["details"]
    assert (detail["which"], detail["old"], "задаток" in detail["new"]) == ("2", TEXT[1], True)
    assert texts(ran) == [("deal", "changed", ["3"])]
