"""What a sound bank means: defaults, sections, blocks, layers of rules, and `rulesHash`."""

import json

import jsonschema
import pytest
from support import ROOT, asked, bank_of, check, load, must, recommended, report_of, write

from validator import Refused, load_bank
from validator.load.schemas import SchemaCheck

PARTY = {
    "constants": {"role": "стороны", "limit": 10},
    "derived": {"large": "staff > limit"},
    "questions": [
        must("staff", text="Штат {role}", valueType="integer"),
        must("audit", when="large and formal"),
        must("address", dependsOn=["staff"]),
    ],
    "constraints": [check("staff > 0", message="Штат {role}: {staff}", ask="address")],
}


def with_party(*sections):
    including = [{"id": each["prefix"], "include": "party.yaml", **each} for each in sections]
    return bank_of(must("formal", valueType="boolean"), sections=including, beside={"question_banks/party.yaml": PARTY})


@pytest.mark.parametrize("path", sorted((ROOT / "schemas").rglob("*.json")), ids=lambda path: path.name)
def test_every_shipped_schema_is_sound(path):
    schema = json.loads(path.read_text("utf-8"))
    jsonschema.Draft202012Validator.check_schema(schema)
    if path.parent.name == "types":
        assert SchemaCheck(schema).is_sound()  # a load takes this on trust
        bank = bank_of(must("x", valueType=path.name.partition(".")[0]))
        assert all(report_of(bank, {"x": each})["canGenerate"] for each in schema.get("examples", []))


@pytest.mark.parametrize(
    ("keys", "level"),
    [({}, "optional"), ({"isRequired": True}, "must"), ({"isRequired": True, "requiredLevel": "optional"}, "optional")],
)
def test_the_level_that_a_question_takes(keys, level):
    assert report_of(load([{"id": "a", "text": "a", **keys}]), {})["completionState"][f"{level}Total"] == 1


@pytest.mark.parametrize(
    ("keys", "shown"),
    [
        ({}, ("any", "open")),
        ({"options": ["x"]}, ("enum", "single")),
        ({"options": ["x"], "valueType": "enum[]"}, ("enum[]", "multi")),
        ({"valueType": "text", "x-note": 1}, ("text", "open")),
    ],
)
def test_defaults_in_a_bare_list(keys, shown):
    (question,) = report_of(load([must("a", **keys)]), {})["nextStep"]["questions"]
    assert (question["valueType"], question["uiKind"], question["affects"]) == (*shown, ["a"])


def test_sections_pass_their_keys_down():
    inner = {"id": "inner", "when": "b", "questions": [recommended("x", when="c")]}
    outer = {"id": "outer", "when": "a", "stage": "EARLY", "topic": "тема", "sections": [inner]}
    bank = bank_of(*(must(name, valueType="boolean") for name in "abc"), sections=[outer], stages=["EARLY", "LATE"])
    every = dict.fromkeys("abc", True)
    assert report_of(bank, every)["metaQuestion"]["summaryTopics"] == ["тема"]
    assert {report_of(bank, every | {name: False})["questions"]["x"] for name in every} == {"inapplicable"}
    assert [question.stage for question in bank.model.questions] == ["LATE", "LATE", "LATE", "EARLY"]


def test_each_inclusion_of_a_block_has_its_own_names():
    bank = with_party({"prefix": "a_", "pathPrefix": "deal.a.", "with": {"limit": 100}}, {"prefix": "b_"})
    report = report_of(bank, {"formal": True, "deal": {"a": {"staff": 50}}, "b_staff": 50})
    assert report["derived"] == {"a_large": False, "b_large": True}
    assert (report["questions"]["a_audit"], report["questions"]["b_audit"]) == ("inapplicable", "open")


def test_a_blocks_constraint_is_renamed_with_it():
    bank = with_party({"prefix": "a_", "with": {"role": "Заказчика"}, "override": {"audit": None}})
    (finding,) = report_of(bank, {"formal": True, "a_staff": 0, "a_address": "Тверь"})["findings"]
    assert (finding["constraint"], finding["message"]) == ("a_check", "Штат Заказчика: 0")
    assert finding["involves"] == ["a_address", "a_staff"]


def test_a_block_may_repeat():
    bank = with_party({"prefix": "p_", "pathPrefix": "", "forEach": "parties"})
    report = report_of(bank, {"formal": True, "parties": [{"staff": 1, "address": "Тверь"}, {"staff": 50}]})
    assert (report["derived"], asked(report)) == ({"p_large": [False, True]}, ["p_audit[1]"])


def test_each_layer_of_rules_lies_over_the_last(tmp_path):
    def bands(name):
        return {"kind": "readiness", "table": [{"id": "only", "then": {"band": name}}]}

    own = {"questions": [must("a")], "override": {"readiness": {"only": {"then": {"band": "own"}}}}}
    write(tmp_path, {"banks/a.yaml": [must("a")], "banks/own.yaml": own})
    write(tmp_path, {"rules/x.yaml": bands("beside"), "given/x.json": bands("given")})
    banks = [("a.yaml", None), ("a.yaml", tmp_path / "given"), ("own.yaml", tmp_path / "given")]
    found = [report_of(load_bank(tmp_path / "banks" / name, rules), {})["readiness"]["band"] for name, rules in banks]
    assert found == ["beside", "given", "own"]


def test_messages_and_reasons_merge_by_id():
    files = {
        "rules/words.yaml": {"kind": "messages", "messages": [{"id": "report.generate", "ru": "Готово"}]},
        "rules/codes.yaml": {"kind": "reasons", "reasons": [{"id": "GAP", "defaultFor": "missing"}]},
    }
    bank = load([must("a"), must("b", valueType="number")], files)
    report = report_of(bank, {"b": "много"})
    assert [finding["reasonCode"] for finding in report["findings"]] == ["GAP", "INVALID_DATA"]
    assert report["button"]["label"] == "Готово"
    assert report_of(bank, {}, locale="en")["button"]["label"].isascii()


def test_an_override_removes_a_row_and_replaces_the_phrases():
    override = {"stop": {"offer": None}, "levels": {"nonAnswers": ["потом"]}, "phrases": {"later": None}}
    bank = bank_of(must("a"), recommended("b"), override=override)
    assert report_of(bank, {"a": "не знаю"})["nextStep"]["rule"] == "done"
    assert asked(report_of(bank, {"a": "Потом."})) == ["a"]


@pytest.mark.parametrize("extra", [must("a"), must("b", affects=["deal.a"]), must("b", schema={"$ref": "bank.yaml"})])
def test_an_extra_question_replaces_nothing_and_names_no_file(extra):
    with pytest.raises(Refused):
        load([must("a", affects=["deal.a"])], extra=[extra])


def test_the_hash_covers_meaning_and_not_layout():
    def digest(when="a > 1.5", beside=None, **keys):
        return bank_of(must("a", valueType="number"), must("b", when=when), beside=beside, **keys).rules_hash

    written = "# note\n- {valueType: number, id: a, text: a, requiredLevel: must}\n"
    written += "- {id: b, text: b, isRequired: true, when: ( a>1.50 )}"
    same = {digest(), digest({">": [{"var": "a"}, 1.5]}), digest(description="note"), load(written).rules_hash}
    others = {
        digest("a >= 1.5"),
        digest(override={"levels": {"must": {"weight": 1}}}),
        digest(constraints=[check("a > 0")]),
        digest(beside={"rules/x.yaml": {"kind": "stop", "table": [{"id": "x", "then": {"kind": "stop"}}]}}),
    }
    assert (len(same), len(same | others)) == (1, 5)
