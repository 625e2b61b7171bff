"""The change in meaning between two banks, and the warnings about orphaned answers."""

import random

import pytest
from generators import random_bank
from support import bank_of, check, load, must, optional, schema_validator

import validator
from validator.load.bank.digest import meaning
from validator.load.text.files import built_in_banks
from validator.workbench.diff import compare, text_lines
from validator.workbench.diff.text import markdown_lines

OPTIONS = [{"value": "a", "label": "First"}, "b"]
BASE = {
    "kind": "bank",
    "stages": ["ONE", "TWO"],
    "constants": {"big": 5},
    "inputs": {"mode": {"valueType": "string", "default": "x"}},
    "derived": {"twice": "n * 2"},
    "questions": [must("n", valueType="money"), must("q", options=OPTIONS), optional("z")],
    "constraints": [check("n > 0")],
}


def question(**keys):
    return {"questions": [BASE["questions"][0], BASE["questions"][1] | keys, BASE["questions"][2]]}


def constraint(**keys):
    return {"constraints": [check("n > 0") | keys]}


def changed(old, new):
    difference = compare(old, new, "en")
    schema_validator("diff").validate(difference.to_dict())
    assert list(text_lines(difference)) and list(text_lines(compare(old, new, "ru")))
    return difference


@pytest.mark.parametrize(
    ("edit", "name", "aspect", "old", "new"),
    [
        (question(requiredLevel="optional"), "q", "requiredLevel", "must", "optional"),
        (question(when={">": [{"var": "n"}, 1]}), "q", "when", None, "n > 1"),
        (question(levelRules=[{"when": "n > 1", "level": "optional"}]), "q", "levelRules", None, "optional: n > 1"),
        (question(dependsOn=["n"]), "q", "dependsOn", None, "n"),
        (question(options=[*OPTIONS, "c"]), "q", "options", "a, b", "a, b, c"),
        (question(options=[OPTIONS[0] | {"label": "1st"}, "b"]), "q", "label", "First", "1st"),
        (question(options=[OPTIONS[0] | {"aliases": ["one"]}, "b"]), "q", "optionAliases", None, "one"),
        (question(allowOther=True), "q", "allowOther", None, "true"),
        (question(schema={"minLength": 1}), "q", "schema", None, '{"minLength": 1}'),
        (question(affects=["x.q"]), "q", "affects", "q", "x.q"),
        (question(aliases=["old"]), "q", "aliases", None, "old"),
        (question(text={"ru": "новый", "en": "q"}), "q", "text", "q", "новый"),
        (question(stage="ONE"), "q", "stage", "TWO", "ONE"),
        (question(sensitive=True), "q", "sensitive", "false", "true"),
        (question(importanceScore=2.5), "q", "importanceScore", "0", "2.5"),
        (question(lockedAs="goal-change"), "q", "lockedAs", None, "goal-change"),
        (question(reason={"missing": "INVALID_DATA"}), "q", "reason", "MISSING_DATA", "INVALID_DATA"),
        (question(source="Art. 1"), "q", "source", None, "Art. 1"),
        ({"questions": [BASE["questions"][at] for at in (2, 0, 1)]}, "z", "position", "3", "1"),
        (constraint(**{"assert": "n >= 0"}), "check", "assert", "n > 0", "n >= 0"),
        (constraint(severity="warning"), "check", "severity", "blocking", "warning"),
        (constraint(ask=["q"]), "check", "ask", None, "q"),
        ({"constants": {"big": 0.1}}, "big", "value", "5", "0.1"),
        ({"derived": {"twice": "n + n"}}, "twice", "formula", "n * 2", "n + n"),
        ({"inputs": {"mode": {"valueType": "string", "default": "y"}}}, "mode", "default", "x", "y"),
        ({"contextSchema": {"type": "object"}}, "", "contextSchema", None, '{"type": "object"}'),
        ({"override": {"levels": {"must": {"weight": 0.8}}}}, "must", "weight", "0.6", "0.8"),
        (
            {"override": {"readiness": {"green": {"when": "percent > 9"}}}},
            "green",
            "when",
            "percent >= 70",
            "percent > 9",
        ),
        (
            {"override": {"stop": {"done": {"then": {"kind": "stop"}}}}},
            "done",
            "then",
            "kind: generateContract",
            "kind: stop",
        ),
        ({"override": {"messages": {"report.yes": {"en": "aye"}}}}, "report.yes", "text", "yes", "aye"),
    ],
)
def test_one_edit_is_one_change(edit, name, aspect, old, new):
    (change,) = changed(load(BASE), load(BASE | edit)).changes
    assert (change.id, [detail[:3] for detail in change.details]) == (name, [(aspect, old, new)])


def test_the_outline_knows_every_field_of_the_model():
    """A new field must be added to `workbench/diff/outline.py`, or a change to it would go unreported."""
    model = meaning(load(BASE).model)
    parts = model, model["questions"][0], model["questions"][0]["type"], model["constraints"][0], model["rules"]
    assert [len(each) for each in parts] == [10, 22, 9, 10, 11]


def test_layout_and_spelling_are_no_change():
    old = bank_of(must("n", valueType="number"), must("q", when="n > 1.0 and (n < 9 and n != 5)"), constants={"a": 1})
    logic = {"and": [{">": [{"var": "n"}, 1]}, {"<": [{"var": "n"}, 9]}, {"!==": [{"var": "n"}, 5]}]}
    block = {"questions": [{"id": "n", "text": "n", "isRequired": True, "valueType": "number", "affects": ["n"]}]}
    sections = [{"id": "a", "include": "b.yaml"}, {"id": "b", "when": logic, "questions": [must("q")]}]
    new = load({"version": "2", "constants": {"a": 1}, "sections": sections}, {"question_banks/b.yaml": block})
    assert changed(old, new).changes == ()


@pytest.mark.parametrize("seed", range(15))
def test_random_banks_differ_from_each_other_and_not_from_themselves(seed):
    one, other = (random_bank(random.Random(each)) for each in (seed, seed + 100))
    assert changed(load(one), load(one))[2:4] == ((), ())
    assert changed(load(one), load(other)).changes


def test_every_aspect_of_the_built_in_banks_has_words():
    banks = [validator.load_bank(name) for name in built_in_banks()]
    for old, new in zip(banks, banks[1:] + banks[:1], strict=True):
        assert {"added", "removed"} <= {change.action for change in changed(old, new).changes}


@pytest.mark.parametrize(
    ("new", "renamed", "warned"),
    [
        (must("cost", text="Цена"), True, "diff.orphaned"),
        (must("cost", text="Цена договора"), True, "diff.orphaned"),
        (must("cost", text="Сколько", aliases=["price"]), True, None),
        (must("cost", text="Сколько", affects=["price"]), True, None),
        (must("price", text="Цена", affects=["deal.price"]), False, None),
        (must("price", text="Цена", affects=["net", "gross"]), False, "diff.orphaned-paths"),
        (must("court", text="Суд"), False, "diff.orphaned"),
        (must("court", text="Суд", valueType="boolean"), False, None),
    ],
)
def test_a_rename_warns_unless_the_old_path_is_still_read(new, renamed, warned):
    difference = changed(bank_of(must("price", text="Цена")), bank_of(new))
    assert (bool(difference.renames), [each.code for each in difference.warnings]) == (renamed, [warned] * bool(warned))


def test_conditions_that_follow_a_rename_are_no_change():
    old = bank_of(must("price", valueType="number"), must("b", when="price > 1", dependsOn=["price"]))
    cost = must("cost", text="price", valueType="number")
    difference = changed(old, bank_of(cost, must("b", when="cost > 1", dependsOn=["cost"])))
    assert [(change.id, change.was) for change in difference.changes] == [("cost", "price")]
    assert "`aliases: [price]`" in "\n".join(text_lines(difference))


def test_a_renamed_option_or_list_warns_too():
    old = bank_of(must("q", options=["llc", "person"]))
    assert changed(old, bank_of(must("q", options=["company", "person"]))).warnings[0].params["values"] == ["llc"]
    assert not changed(old, bank_of(must("q", options=[{"value": "company", "aliases": ["llc"]}, "person"]))).warnings
    lists = [load({"sections": [{"id": "s", "forEach": path, "questions": [must("a"), must("b")]}]}) for path in "xy"]
    assert [each.code for each in changed(*lists).warnings] == ["diff.orphaned-list"]


def test_a_sensitive_default_is_masked():
    old, new = (bank_of(must("a"), inputs={"key": {"default": each, "sensitive": True}}) for each in ("k111", "k222"))
    assert [detail[:3] for detail in changed(old, new).changes[0].details] == [("default", "•••", "•••")]


def test_markdown_keeps_a_bank_text_as_text():
    text = "<img src=x> [a](b) @team #12 https://x.example\n# `b`"
    lines = list(markdown_lines(compare(bank_of(must("a")), bank_of(must("a", text=text)), "en")))
    title, detail = lines[-2:]
    assert "\\<img" in title and "\\[a\\]" in title and not any(each in title for each in ("@team", "#12", "://"))
    assert detail.endswith(f"`` {' '.join(text.split())} ``")
