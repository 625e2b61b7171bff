"""JSON Schema in and out, judged by a JSON Schema validator."""

import itertools
import json
import urllib.request

import jsonschema
import pytest
from exchange.commands import Failed, export
from support import ROOT, must, report_of, write

import validator
from validator.load.text.files import built_in_banks

BASE = {"kind": {"enum": ["a", "b"]}, "n": {"type": "integer", "minimum": 0}, "s": {"type": "string"}}
VALUES = {"kind": ["a", "b", "c"], "n": [-1, 0, 7], "s": ["xx", "y"]}
IS_A = {"properties": {"kind": {"const": "a"}}}


@pytest.mark.parametrize(
    "rules",
    [
        {"required": ["kind", "n"]},
        {"if": IS_A, "then": {"required": ["n"]}, "else": {"required": ["s"]}},
        {"if": IS_A | {"required": ["kind"]}, "then": {"required": ["n"], "properties": {"n": {"minimum": 5}}}},
        {"required": ["kind"], "allOf": [{"if": {"not": IS_A}, "then": {"properties": {"s": {"pattern": "^x"}}}}]},
        {"if": {"properties": {"n": {"minimum": 5}}}, "then": {"if": IS_A, "then": {"required": ["s"]}}},
        {"if": IS_A, "then": {"properties": {"s": False}}},
        {"if": IS_A | {"required": ["kind"]}, "then": False},
        {"dependentRequired": {"n": ["s"], "s": ["n"]}},
        {"dependencies": {"n": ["s"], "s": {"properties": {"kind": {"enum": ["b"]}}}}},
        {"anyOf": [{"required": ["n"]}, {"required": ["s"]}]},
        {"oneOf": [{"required": ["n"]}, {"required": ["s"]}]},
        {"not": {"required": ["n", "s"]}},
    ],
    ids=json.dumps,
)
def test_a_context_is_enough_exactly_when_the_schema_takes_it(imported, rules):
    schema = {"type": "object", "properties": BASE, **rules}
    bank, notes = imported(schema)
    judge = (jsonschema.Draft7Validator if "dependencies" in rules else jsonschema.Draft202012Validator)(schema)
    assert not notes
    for values in itertools.product(*([None, *each] for each in VALUES.values())):
        context = {name: value for name, value in zip(VALUES, values, strict=True) if value is not None}
        report = report_of(bank, context)
        assert report["canGenerate"] == judge.is_valid(context), context
        assert report["nextStep"]["kind"] != "stop", context


def test_references_objects_and_lists(imported):
    party = {"properties": {"name": {"type": "string"}, "mail": {"format": "email"}}, "required": ["name"]}
    row = {"properties": {"day": {"$ref": "#/$defs/day", "title": "День {x}"}}, "required": ["day"]}
    properties = {
        "buyer": {"$ref": "party.json"},
        "agent": {"anyOf": [{"$ref": "party.json"}, {"type": "null"}]},
        "rows": {"type": "array", "items": row, "minItems": 1},
        "tags": {"type": "array", "items": {"oneOf": [{"const": 1, "title": "Один"}, {"const": 2}]}},
    }
    day = {"type": "string", "format": "date"}
    schema = {"$id": "https://example.invalid/a.json", "properties": properties, "$defs": {"day": day}}
    bank, notes = imported(schema | {"required": ["buyer", "rows"]}, {"party.json": party})
    assert (notes, bank.locale) == ([], "ru")
    assert report_of(bank, {})["readiness"]["criticalGaps"] == ["buyer.name", "rows.day[0]"]
    full = {"buyer": {"name": "A"}, "rows": [{"day": "1 мая 2026"}], "tags": ["один"]}
    assert report_of(bank, full)["values"] == {"buyer.name": "A", "rows[0].day": "2026-05-01", "tags": [1]}
    assert report_of(bank, full)["canGenerate"]
    assert report_of(bank, full | {"agent": {"mail": "a@example.com"}})["readiness"]["criticalGaps"] == ["agent.name"]


def test_a_property_of_a_branch_is_asked_only_there(imported):
    then = {"properties": {"inn": {"type": "string"}, "zip": {"pattern": "^[0-9]+$"}}, "required": ["inn"]}
    schema = {"properties": BASE, "required": ["kind"], "if": IS_A, "then": then}
    bank, _ = imported(schema | {"else": {"properties": {"zip": {"pattern": "^[A-Z]+$"}}}})
    assert report_of(bank, {"kind": "b", "zip": "AB"})["questions"]["inn"] == "inapplicable"
    contexts = [
        {"kind": "b", "zip": "AB"},
        {"kind": "b", "zip": "1"},
        {"kind": "a"},
        {"kind": "a", "inn": "1", "zip": "1"},
    ]
    assert [report_of(bank, context)["canGenerate"] for context in contexts] == [True, False, False, True]


def test_a_choice_that_is_lost_errs_towards_asking(imported):
    choices = [{"required": ["n"], "properties": {"n": {"multipleOf": 2}}}, {"required": ["s"]}]
    bank, notes = imported({"properties": BASE, "anyOf": choices})
    assert (notes, report_of(bank, {})["readiness"]["criticalGaps"]) == ([("lost.validator", "#")], ["n", "s"])


def test_what_is_lost_is_named_and_nothing_is_fetched(imported, monkeypatch):
    opened = []
    monkeypatch.setattr(urllib.request.OpenerDirector, "open", lambda *args, **_: opened.append(args))
    properties = {
        "far": {"$ref": "https://example.invalid/a.json"},
        "odd": {"$ref": "gopher://example.invalid/a.json"},
        "gone": {"$ref": "missing.json"},
        "self": {"$ref": "#"},
        "code": {"type": "string", "pattern": "(?=a)", "default": "a"},
    }
    _, notes = imported({"properties": properties, "patternProperties": {"^x": {}}})
    assert {name for code, name in notes if code == "lost.reference"} >= {"far", "odd", "gone", "self"}
    assert notes.count(("lost.property", "code")) == 2
    assert ("lost.property", "#") in notes
    assert not opened


@pytest.mark.parametrize(
    ("schema", "said"),
    [
        ({"properties": {"a": {"required": True}}}, "JSON Schema"),
        ({"properties": []}, "JSON Schema"),
        (
            {"$ref": "#/$defs/0", "$defs": {str(n): {"allOf": [{"$ref": f"#/$defs/{n + 1}"}] * 9} for n in range(12)}},
            "too large",
        ),
    ],
)
def test_a_bad_schema_is_refused(imported, schema, said):
    with pytest.raises(Failed, match=said):
        imported(schema)


def judge_of(bank, folder, *flags):
    schema = json.loads(export(bank, folder / "a.schema.json", *flags).read_bytes())
    jsonschema.Draft202012Validator.check_schema(schema)
    return jsonschema.Draft202012Validator(schema)


@pytest.mark.parametrize("name", built_in_banks())
def test_the_exported_schema_takes_every_sample_with_no_invalid_answer(name, tmp_path):
    bank = validator.load_bank(name)
    judge = judge_of(name, tmp_path)
    judge.validate({})
    assert not judge_of(name, tmp_path, "--strict").is_valid({})
    for path in (ROOT / "question_banks/samples" / name).glob("*.json"):
        context = json.loads(path.read_text("utf-8"))
        if "invalid" not in report_of(bank, context)["questions"].values():
            judge.validate(context)


@pytest.mark.parametrize(
    ("context", "lenient", "strict"),
    [
        ({"deal": {"rent": 5}, "kind": "a"}, True, True),
        ({"deal": {"rent": "5 тыс."}, "kind": " ПЁС. "}, True, False),
        ({"deal": {"rent": None}, "kind": "не знаю"}, True, False),
        ({"deal": {"rent": 0}, "kind": "a"}, False, False),
        ({"deal": {"rent": "сто тысяч"}, "kind": "спрошу у юриста"}, True, False),
        ({"deal": {"rent": True}, "kind": "a"}, False, False),
        ({"deal": {"rent": 5}, "kind": ["a"]}, False, False),
    ],
)
def test_the_exported_schema_refuses_wrong_answers(tmp_path, context, lenient, strict):
    rent = must("rent", valueType="money", affects=["deal.rent"], schema={"exclusiveMinimum": 0})
    kind = must("kind", options=[{"value": "a", "label": "Пес"}, "b"])
    write(tmp_path, {"bank.json": [rent, kind, must("x", when='kind == "b"')]})
    judges = [judge_of(tmp_path / "bank.json", tmp_path, *flags) for flags in ([], ["--strict"])]
    assert [judge.is_valid(context) for judge in judges] == [lenient, strict]
