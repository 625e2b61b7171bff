"""Every key of a bank either changes `rulesHash` and shows in `diff`, or is known to mean nothing."""

import copy
import json
import re
import shutil
from pathlib import Path

import pytest
from support import ROOT

import validator
from validator.load.text.files import Files
from validator.load.text.messages import built_in
from validator.tools.workbench.diff import compare, text_lines

EVERY_KEY = Path(__file__).with_name(".every_key") / "question_banks/bank.yaml"  # hidden, so that lint passes it over
SCHEMA = json.loads((ROOT / "schemas/bank.schema.json").read_text("utf-8"))
MANUAL = "".join(path.read_text("utf-8") for path in (ROOT / "docs").glob("*.md"))
# Hosts store these. Change one only with a change to that bank, to `rules/` or to the messages of a report.
PINNED = {
    "business_idea": "b006483c5c8c209612a9fef12389e953b5dbd6f4f8a9f8cd4f7d16cda93182df",
    "business_requirements": "87d30210ee7027f3c2f6c28c28631c1fe5037bc0fe3604e05e96ffd13c07515a",
    "lease": "d950669a3d5c225d78c64496cd21ee16bd6316d1a023272e8ed9baf1db0d2932",
    "nda": "80b77eb41b00f16782f5e9da332efdead42ed6de4a8db43757341f2e1f3bec15",
    "services_contract": "90062550b1add7b1dbbd4015d61eb70fd542ed6ab647524bcd3eaee837f42cd6",
    "supply_contract": "0a6656ba1008fadd74d1398551bd7b943c328342c0a7c05761fa3692685ede84",
    str(EVERY_KEY): "4a7ba8da2cd8a1ef52f119d41d5e6102dfccb363bbb15e696027f1e13aa4da0f",
}
KEYS = [("bank", key) for key in SCHEMA["properties"]]
KEYS += [(kind, key) for kind, schema in SCHEMA["$defs"].items() for key in schema.get("properties", ())]
# No verdict and no text of a report depends on these. A template has a hash of its own.
MEAN_NOTHING = {
    "bank": "$schema format kind description todo lint id version title locale",
    "question": "description todo lint",
    "input": "text description",
    "constraint": "description todo lint",
    "section": "id title description todo lint",
    "document": "template description",
}
# A key is changed by taking it out, but for these, without which the bank would not load or would mean the same.
# A list or a mapping here is added to the bank's.
OTHER_VALUE = {
    "bank.kind": "bank",
    "bank.stages": ["NEXT"],
    "bank.constants": {"more": 1},
    "bank.inputs": {"more": {"valueType": "own_text"}},
    "bank.derived": {"more": "1 + 1"},
    "bank.questions": [{"id": "more", "text": "Ещё?"}],
    "bank.documentType": "lease",
    "question.documentType": "lease",
    "question.id": "road",
    "question.text": "Другой текст",
    "question.valueType": "integer",
    "option.value": "courier",
    "input.valueType": "enum",
    "input.uiKind": "multi",
    "question.uiKind": "open",
    "constraint.id": "other",
    "constraint.assert": "price > 1",
    "constraint.message": "Другой текст",
    "section.id": "other",
    "section.include": "other_party.yaml",
    "section.forEach": "parts",
    "document.id": "other",
    "document.template": "other.docx",
}


def holders(data, kind):
    """The mappings of this kind in the bank."""
    sections = [*data["sections"], *data["sections"][0]["sections"]]
    return {
        "bank": [data],
        "question": [*data["questions"], *sections[-1]["questions"]],
        "option": [option for question in data["questions"] for option in question.get("options", ())],
        "input": list(data["inputs"].values()),
        "constraint": data["constraints"],
        "section": sections,
        "document": data["documents"],
    }[kind]


@pytest.fixture(scope="module")
def original():
    return validator.load_bank(EVERY_KEY), Files().document(EVERY_KEY).data


@pytest.mark.parametrize("bank", PINNED, ids=lambda bank: Path(bank).stem)
def test_a_hash_stays_as_it_was(bank):
    assert validator.load_bank(bank).rules_hash == f"sha256:{PINNED[bank]}"


@pytest.mark.parametrize(("kind", "key"), KEYS)
def test_a_key_changes_the_hash_and_shows_in_diff_unless_it_means_nothing(kind, key, original, tmp_path):
    bank, data = original[0], copy.deepcopy(original[1])
    using = [holder for holder in holders(data, kind) if key in holder]
    assert using, f"use `{key}` in {EVERY_KEY}"
    holder = using[-1]
    if f"{kind}.{key}" in OTHER_VALUE:
        old, new = holder[key], OTHER_VALUE[f"{kind}.{key}"]
        holder[key] = old | new if isinstance(new, dict) else old + new if isinstance(new, list) else new
    else:
        del holder[key]
    path = shutil.copytree(EVERY_KEY.parents[1], tmp_path / "copy") / "question_banks/bank.yaml"
    text = json.dumps(data, default=float)
    path.write_text(text.replace('"supply"', '"lease"') if key == "documentType" else text, "utf-8")  # all must agree
    changed = validator.load_bank(path)
    matters = key not in MEAN_NOTHING.get(kind, "").split()
    difference = compare(bank, changed)
    assert (changed.rules_hash != bank.rules_hash, bool(difference.changes)) == (matters, matters)
    assert list(text_lines(difference))


@pytest.mark.parametrize(("kind", "key"), KEYS)
def test_a_key_has_a_label_and_is_in_the_manual(kind, key):
    if key not in ("$schema", "format", "with", "override", "documents"):  # no form of the editor has these as fields
        assert {f"editor.key.{key}", f"editor.key.{kind}.{key}"} & built_in("editor").keys()
    assert re.search(rf"`{re.escape(key)}[`:]|(?:^|[{{,] ?| {{2}}){re.escape(key)}[:,}}]", MANUAL, re.MULTILINE)
