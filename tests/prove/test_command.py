"""`askrules prove`, as it is run."""

import json
import subprocess

import pytest
from prove.proving import faults
from support import check, must, optional, schema_validator, write

PRICE = must("price", valueType="money", schema={"minimum": 0})
SOUND = {"kind": "bank", "questions": [PRICE, must("fine", when="price > 1000")]}
CLAIMS = {
    "kind": "examples",
    "bank": "../bank.yaml",
    "always": [{"name": "fined", "when": "canGenerate", "then": "fine"}],
}


@pytest.mark.parametrize("line", ["bank.yaml", "examples/own.yaml", "bank.yaml --claims examples/own.yaml"])
def test_claims_are_found_and_a_counterexample_can_be_replayed(askrules, line):
    status, out, _ = askrules(f"prove {line} --format json", {"bank.yaml": SOUND, "examples/own.yaml": CLAIMS})
    proof = json.loads(out)
    assert schema_validator("proof").is_valid(proof)
    (refuted,) = [each for each in proof["results"] if each["result"] == "refuted"]
    assert (status, refuted["claim"], refuted["file"]) == (1, "fined", "examples/own.yaml")
    _, out, _ = askrules("next bank.yaml seen.json --format json", {"seen.json": refuted["counterexample"]["context"]})
    assert json.loads(out)["canGenerate"]


def test_the_claims_of_another_bank_are_left_alone(askrules):
    assert askrules("prove other.yaml", {"bank.yaml": SOUND, "other.yaml": SOUND, "examples/own.yaml": CLAIMS})[0] == 0


def test_a_misspelt_name_in_a_claim_is_refused_at_its_line(askrules):
    claims = "kind: examples\nbank: bank.yaml\nalways:\n  - name: a\n    then: prise > 0\n"
    status, _, err = askrules("prove bank.yaml", {"bank.yaml": SOUND, "own.yaml": claims})
    assert status == 2 and "own.yaml:5:11" in err and "price" in err


def test_what_is_not_proved_fails_only_with_strict(askrules):
    bank = [PRICE, optional("third", when="price * 3 == 1")]
    status, out, _ = askrules("prove bank.yaml", {"bank.yaml": bank})
    assert status == 0 and "Not proved: Question third can apply." in out
    assert askrules("prove bank.yaml --strict")[0] == 1


def test_text_from_a_bank_cannot_steer_the_terminal(askrules):
    bank = {"kind": "bank", "questions": [must("who", options=["a", "b\x1b[2J"])], "constraints": [check('who == "a"')]}
    status, out, _ = askrules("prove bank.yaml", {"bank.yaml": bank}, "ru")
    assert status == 1 and "Ловушка" in out and "\x1b" not in out


def test_a_flip_is_explained_by_both_banks(askrules):
    new = SOUND | {"questions": [PRICE, must("fine", when="price >= 1000")]}
    status, out, _ = askrules("prove old.yaml --against new.yaml", {"old.yaml": SOUND, "new.yaml": new})
    assert status == 1 and '{"price": 1000}' in out and "Before: " in out and "After: " in out
    assert askrules("prove old.yaml --against old.yaml")[0] == 0


@pytest.mark.parametrize("line", ["bank.yaml --against git:HEAD", "git:HEAD --against bank.yaml"])
def test_a_revision_is_the_old_version_on_either_side(askrules, tmp_path, line):
    write(tmp_path, {"bank.yaml": SOUND})
    for words in ("init -q", "add .", "-c user.name=a -c user.email=a@example.com commit -qm first"):
        subprocess.run(["git", *words.split()], check=True)
    assert askrules(f"prove {line}")[0] == 0
    new = SOUND | {"questions": [PRICE, must("fine", when="price >= 1000")]}
    status, out, _ = askrules(f"prove {line}", {"bank.yaml": new})
    assert status == 1 and "Before: a contract can be drawn. After: more answers are needed." in out
    assert askrules(f"prove {line.replace('HEAD', 'nowhere')}")[0] == 2


def test_claims_are_found_anywhere_and_in_any_encoding(askrules):
    far = json.dumps(CLAIMS).encode("utf-16")
    assert faults(askrules.results("bank.yaml", {"bank.yaml": SOUND, "far/own.json": far})) == {
        ("always", "fined"): "refuted"
    }


def test_a_search_for_claims_that_runs_out_of_time_is_no_pass(askrules):
    results = askrules.results("bank.yaml", {"bank.yaml": SOUND}, seconds=1e-9)
    assert results[-1]["result"] == "unproved" and "--claims" in results[-1]["message"]


@pytest.mark.parametrize("flags", ["--questions", "-o x.yaml", "--examples --against bank.yaml", "--timeout 0"])
def test_flags_that_make_no_sense(askrules, flags):
    assert askrules(f"prove bank.yaml {flags}", {"bank.yaml": SOUND})[0] == 2


def test_a_missing_extra_says_how_to_install_it(askrules, monkeypatch):
    monkeypatch.setattr("validator.load.text.extras.find_spec", lambda name: None)
    status, _, err = askrules("prove bank.yaml", {"bank.yaml": SOUND})
    assert status == 2 and "[prove]" in err


def coverage(askrules, path):
    status, out, _ = askrules(f"test {path} --coverage --format json")
    (found,) = json.loads(out)["coverage"]
    assert status == 0
    return found["covered"], found["total"]


@pytest.mark.parametrize(("bank", "form", "name"), [("lease", "text", "made.yaml"), ("bank.yaml", "json", "made.json")])
def test_examples_pass_and_cover_a_bank(askrules, bank, form, name):
    kinds = must("kind", options=["a", {"value": "b", "when": "price > 5"}])
    status, out, _ = askrules(
        f"prove {bank} --examples --strict --format {form}", {"bank.yaml": [*SOUND["questions"], kinds]}
    )
    askrules("test --help", {name: out})
    covered, total = coverage(askrules, name)
    assert status == 0 and covered == total > (30 if bank == "lease" else 1)
    assert out.count("case ") <= 8


def test_only_the_examples_that_a_file_lacks_are_added(askrules, tmp_path):
    own = "kind: examples\nbank: bank.yaml\nexamples:\n  # mine\n"
    own += "  - {name: low, given: {price: 1}, expect: {canGenerate: true}}\n"
    for added in (1, 0):
        status, _, err = askrules("prove bank.yaml --examples -o own.yaml", {"bank.yaml": SOUND, "own.yaml": own})
        assert status == 0 and f"Examples: {added}." in err
        assert (tmp_path / "own.yaml").read_text().startswith(own)
        own = (tmp_path / "own.yaml").read_text()
    assert coverage(askrules, "own.yaml") == (1, 1)


def test_a_condition_that_no_example_can_cover_is_named(askrules):
    status, _, err = askrules(
        "prove bank.yaml --examples --strict", {"bank.yaml": [PRICE, optional("x", when="price < 0")]}
    )
    assert status == 1 and "x: no example makes price < 0 true. No answers can." in err
