"""A rename mends every mention, and changes no verdict."""

import random

import pytest
from editor.editing import BANK, EXAMPLES, LOAN, LOAN_EXAMPLES, upload
from support import must, write
from word import docx, lines

import validator


def rename(tab, *path, to, file=BANK):
    tab.call("rename", file=file, path=path, name=to)


def passing(tab):
    found = tab.call("examples")
    return not found["errors"] and {each["passed"] for each in found["examples"]} == {True}


def test_a_question_is_renamed_in_conditions_texts_examples_and_templates(tab, folder):
    rename(tab, "questions", 1, to="сумма")
    assert tab.text() == LOAN.replace("amount", "сумма").replace("копеек\n", "копеек\n    aliases: [amount]\n")
    assert tab.text(EXAMPLES) == LOAN_EXAMPLES.replace("amount", "сумма")
    tab.call("template", upload=upload("t.docx", docx("amount: {{ сумма | words }}")))
    rename(tab, "questions", 1, to="total")
    assert lines(tab.content("question_banks/templates/t.docx")) == ["amount: {{ total | words }}"]
    assert "aliases: [amount]" in tab.text()
    tab.save()
    assert validator.load_bank(folder / BANK).evaluate({"lender": "person", "amount": 5}).values() == {
        "lender": "person",
        "total": 5,
    }


@pytest.mark.parametrize(
    ("path", "old"),
    [(("constants", "large"), "large"), (("derived", "yearly"), "yearly"), (("constraints", 0), "not-too-much")],
)
def test_other_names_keep_their_comments(tab, folder, path, old):
    rename(tab, *path, to="иначе")
    assert (tab.text(), tab.text(EXAMPLES)) == (LOAN.replace(old, "иначе"), LOAN_EXAMPLES.replace(old, "иначе"))


def test_renaming_back_leaves_no_trace(tab, folder):
    rename(tab, "questions", 0, to="кто")
    assert "{var: кто}" in tab.text()
    rename(tab, "questions", 0, to="lender")
    assert tab.save() == []


@pytest.mark.parametrize(("index", "old"), [(0, "person"), (1, "company")])
def test_an_option_is_renamed_where_it_is_compared(tab, folder, index, old):
    rename(tab, "questions", 0, "options", index, to="other")
    assert tab.text().replace(f", aliases: [{old}]", "") == LOAN.replace(old, "other")
    assert tab.text(EXAMPLES) == LOAN_EXAMPLES.replace(old, "other")
    tab.save()
    assert validator.load_bank(folder / BANK).evaluate({"lender": old}).values() == {"lender": "other"}


@pytest.mark.parametrize(
    ("name", "code"), [("lender", "editor.taken"), ("a b", "editor.bad-id"), ("today", "editor.cannot-rename")]
)
def test_a_name_that_would_break_the_bank_is_refused(tab, folder, name, code):
    assert tab.refused("rename", file=BANK, path=["questions", 1], name=name) == code


def test_a_bank_with_errors_is_not_half_renamed(tab, folder):
    tab.edit("set", "derived", "yearly", value="amount *")
    assert tab.refused("rename", file=BANK, path=["questions", 1], name="total") == "editor.mend-first"


def test_a_name_in_a_block_is_renamed_in_every_bank_that_includes_it(tab, empty):
    block = "question_banks/blocks/party.yaml"
    section = {"id": "s", "include": "blocks/party.yaml", "prefix": "buyer_", "with": {"role": "А"}}
    user = {"kind": "bank", "questions": [must("x", when='buyer_inn != "1"')], "sections": [section]}
    other = {"kind": "bank", "sections": [section | {"override": {"inn": {"help": "{role}"}}}]}
    party = {"kind": "bank", "constants": {"role": "Б"}, "questions": [must("inn", text="{role}", valueType="string")]}
    write(empty, {block: party, BANK: user, "question_banks/other.yaml": other})
    rename(tab, "questions", 0, to="tax", file=block)
    rename(tab, "constants", "role", to="side", file=block)
    tab.save()
    assert validator.load_bank(empty / BANK).model.questions[0].when.reads == ("buyer_tax",)
    asked = validator.load_bank(empty / "question_banks/other.yaml").evaluate({}).to_dict()["nextStep"]["questions"]
    assert [(each["id"], each["text"], each["help"]) for each in asked] == [("buyer_tax", "А", "А")]


@pytest.mark.parametrize("name", ["services_contract", "supply_contract"])
def test_any_rename_in_a_built_in_bank_keeps_its_examples_passing(tab, empty, name):
    tab.call("create", name=name, builtIn=name)
    tab.save()

    def places(holder, path=()):
        for key in ("constants", "derived", "inputs"):
            yield from ((*path, key, each) for each in holder.get(key, ()))
        yield from ((*path, "questions", at) for at in range(len(holder.get("questions", ()))))
        yield from ((*path, "sections", at) for at in range(len(holder.get("sections", ()))))
        for at, section in enumerate(holder.get("sections", ())):
            yield from places(section, (*path, "sections", at))

    found = [(file, path) for file, data in tab.call("check")["documents"].items() for path in places(data)]
    for number, (file, path) in enumerate(random.Random(1).sample(found, 3)):
        rename(tab, *path, to=f"имя{number}", file=file)
    assert tab.call("check")["diagnostics"] == []
    assert passing(tab)
