"""Each sort of claim on a bank that is made for it, and where the prover has to say that it does not know."""

from datetime import date

import pytest
from support import ROOT, TODAY, bank_of, check, load, must, optional, recommended, schema_validator

from validator import load_bank
from validator.core.model import Source
from validator.load.text.files import built_in_banks
from validator.load.text.parts import Part
from validator.workbench.prove import claims_of, prove, prove_same
from validator.workbench.prove.always import bound

WHO = must("who", options=["person", "company"])
DAYS = must("days", valueType="integer")
ROWS = {"id": "rows", "forEach": "items", "questions": [must("share", valueType="integer")]}


def faults(proof):
    """What is not proved, by kind and subject: `refuted`, or the reason."""
    assert schema_validator("proof").is_valid(proof.to_dict())
    return {(each.kind, each.subject): each.reason or each.result for each in proof.results if each.result != "proved"}


def proof_of(bank, *claims, **options):
    entries = [Part({"name": f"claim {at}", **each}, Source("claims", "")) for at, each in enumerate(claims, 1)]
    return prove(bank, bound(bank, entries), **{"today": TODAY, "seconds": 600, **options})


def only(proof, kind):
    (found,) = [each for each in proof.results if each.kind == kind and each.result == "refuted"]
    return found


@pytest.mark.parametrize("name", built_in_banks())
def test_a_built_in_bank_is_proved_with_its_claims(name):
    bank = load_bank(ROOT / "question_banks" / f"{name}.yaml")
    claims = claims_of(bank, [str(ROOT / "question_banks" / "examples" / f"{name}.yaml")])
    assert claims
    assert faults(prove(bank, claims, today=TODAY, seconds=600)) == {}


@pytest.mark.parametrize(
    ("declared", "when", "outcome"),
    [
        ({"valueType": "integer"}, "x > 1 and x < 2", "refuted"),
        ({"valueType": "number"}, "x > 1 and x < 2", None),
        ({"valueType": "number"}, "x * 3 == 1", "number"),
        ({"valueType": "number"}, "x * 3 > 1 and x * 7 < 2.4", None),
        ({"valueType": "number"}, "x * x < 0", "refuted"),
        ({"valueType": "number"}, "x * x == 2", "number"),
        ({"valueType": "money", "schema": {"multipleOf": 0.01}}, "x > 1 and x < 1.01", "refuted"),
        ({"valueType": "integer", "schema": {"anyOf": [{"maximum": 0}, {"enum": [5]}]}}, "x > 0 and x != 5", "refuted"),
        ({"valueType": "integer", "schema": {"$ref": "#/$defs/a", "$defs": {"a": {"minimum": 3}}}}, "x < 4", None),
        ({"valueType": "integer", "schema": {"minimum": 1, "maximum": 9}}, 'cat(x, "!") == "7!"', None),
        ({"valueType": "date"}, "add_months(x, 12) <= x", "refuted"),
        ({"valueType": "date"}, "days(x, add_months(x, 12)) == 366", None),
        ({"valueType": "date"}, "days(x, add_months(x, 12)) < 365", "refuted"),
        ({"valueType": "string"}, 'x == "a" and x == "b"', "refuted"),
        ({"valueType": "string"}, 'x == "не знаю" or x == ""', "refuted"),
        ({"valueType": "string"}, 'matches(x, "^[А-Я]{2}-\\\\d+$")', None),
        ({"valueType": "string"}, 'matches(x, "^a") and matches(x, "^b")', "text"),
        ({"valueType": "string"}, '"ООО" in x and "Ромашка" in x', None),
        ({"valueType": "string", "schema": {"maxLength": 5}}, "length(x) > 5", "refuted"),
        ({"valueType": "string", "schema": {"maxLength": 5}}, "length(x) > 4", None),
        ({"valueType": "inn"}, "length(x) == 11", "refuted"),
        ({"valueType": "ogrn"}, "length(x) == 15", None),
        ({"options": ["a"], "allowOther": True}, 'x != "a"', None),
        ({"options": ["a", "b"], "uiKind": "multi"}, "count(x) > 2", "refuted"),
        ({"options": ["a", "b"], "uiKind": "multi", "schema": {"maxItems": 1}}, "count(x) == 2", "refuted"),
        ({"valueType": "string[]", "options": ["a", "b"]}, 'not ("a" in x or "b" in x)', "refuted"),
        ({"valueType": "string[]"}, '"a" in x and "b" in x', None),
        ({"valueType": "integer[]"}, "sum(x) == 7 and max(x) == 3", None),
        ({"valueType": "integer[]"}, "count(x) == 9", "list"),
        ({"valueType": "any"}, "x == 5", None),
        ({"valueType": "any"}, "not x", None),
        ({"valueType": "integer", "affects": ["a", "b"]}, "a > b and sum(x) == 1", None),
        ({"valueType": "integer", "affects": ["a", "b"]}, "count(x) == 1", "refuted"),
    ],
)
def test_whether_a_question_can_apply(declared, when, outcome):
    found = faults(proof_of(bank_of(must("x", **declared), optional("y", when=when))))
    assert found.get(("question", "y")) == outcome


def test_a_trap_names_the_fewest_constraints_and_shows_what_they_hold_back():
    constraints = [
        check("days <= 30", id="at-most"),
        check("days >= 0", id="harmless"),
        check("days > 45", id="at-least", when='who == "company"'),
    ]
    bank = bank_of(WHO, DAYS, optional("note"), constraints=constraints)
    trap = only(proof_of(bank), "option")
    assert (trap.subject, trap.detail, trap.constraints) == ("who", "company", ("at-most", "at-least"))
    assert trap.counterexample.context.keys() == {"who", "days"}
    report = bank.evaluate(trap.counterexample.context)
    assert {each["constraint"] for each in report.findings} in ({"at-most"}, {"at-least"}, {"at-most", "at-least"})


@pytest.mark.parametrize(("severity", "result"), [("fatal", "proved"), ("blocking", "refuted")])
def test_only_a_fatal_constraint_rules_an_option_out_on_purpose(severity, result):
    proof = proof_of(bank_of(WHO, constraints=[check('who != "company"', severity=severity)]))
    (found,) = [each for each in proof.results if each.detail == "company"]
    assert (found.result, found.constraints) == (result, ("check",))


def test_a_fatal_constraint_that_closes_the_way_only_with_another_is_a_trap():
    constraints = [check("days <= 30", severity="fatal"), check("days > 45", id="long", when='who == "company"')]
    assert only(proof_of(bank_of(WHO, DAYS, constraints=constraints)), "option").constraints == ("check", "long")


def test_one_fault_is_told_once():
    dead = must("dead", valueType="boolean", when="days > 1 and days < 1")
    assert faults(proof_of(bank_of(DAYS, dead))) == {("question", "dead"): "refuted"}


def test_an_early_contract_is_shown_by_a_context_with_nothing_to_spare():
    hasty = {"before": "must-first", "when": "readiness.percent >= 70", "then": {"kind": "generateContract"}}
    bank = bank_of(
        must("a"), must("b"), must("c"), recommended("d"), optional("e"), override={"stop": {"hasty": hasty}}
    )
    example = only(proof_of(bank), "not-early").counterexample
    report = bank.evaluate(example.context)
    assert report.can_generate and not report.completion_state["mustCompleted"]
    assert example.why[0].can_generate
    for name in example.context:
        assert not bank.evaluate({key: each for key, each in example.context.items() if key != name}).can_generate


def test_a_row_on_readiness_in_a_bank_of_real_size():
    text = (ROOT / "question_banks" / "lease.yaml").read_text("utf-8")
    text += """
override:
  stop:
    hasty: {before: must-first, when: readiness.percent >= 90, then: {kind: generateContract}}
    enough: {before: offer, when: readiness.percent >= 85, then: {kind: generateContract}}
"""
    block = {"question_banks/blocks/party.yaml": (ROOT / "question_banks/blocks/party.yaml").read_text("utf-8")}
    assert faults(proof_of(load(text, block))) == {("not-early", "hasty"): "refuted"}


def test_a_gap_in_the_readiness_table():
    bands = {"yellow": {"when": "percent >= 30 and percent <= 69"}, "red": {"when": "percent < 30"}}
    assert 69 < only(proof_of(bank_of(WHO, override={"readiness": bands})), "bands").detail < 70


def test_a_copy_of_the_built_in_stop_table_need_not_be_reached():
    copied = {"rules/stop.yaml": (ROOT / "rules" / "stop.yaml").read_text("utf-8")}
    assert faults(proof_of(bank_of(WHO, beside=copied))) == {}


def test_the_gate_table_is_checked_too():
    gate = {"admit": {"when": "findings.warning == 0"}, "late": {"after": "admit", "when": "findings.fatal > 0"}}
    gate["late"]["then"] = {"decision": "HARD_FAIL"}
    bank = bank_of(WHO, optional("name", when='who == "person"'), override={"gate": gate})
    assert faults(proof_of(bank)) == {("complete", "gate"): "refuted", ("row", "late"): "refuted"}


def test_a_division_fails_unless_it_is_guarded():
    assert only(proof_of(bank_of(DAYS, derived={"d": "1 / days"})), "sound").counterexample.context == {"days": 0}
    assert faults(proof_of(bank_of(DAYS, derived={"d": "if(days == 0, 0, 1 / days)"}))) == {}


def test_a_date_fails_only_by_a_shift_that_has_no_bound():
    start = must("start", valueType="date")
    assert faults(proof_of(bank_of(start, derived={"end": "add_months(start, 12)"}))) == {}
    unbounded = bank_of(start, DAYS, derived={"end": "add_months(start, days)"})
    assert faults(proof_of(unbounded)) == {("sound", "end"): "refuted"}


def test_which_days_count():
    constants = {"vat": [{"from": "2019-01-01", "value": 20}, {"from": "2026-01-01", "value": 22}]}
    bank = bank_of(WHO, optional("old", when="vat == 20"), constants=constants)
    assert faults(proof_of(bank, today=None)) == {}
    assert faults(proof_of(bank)) == {("question", "old"): "refuted"}
    early = only(proof_of(bank, today=date(2018, 5, 1)), "sound")
    assert early.counterexample.context == {"$today": "2018-05-01"}


def test_a_way_that_was_open_only_in_the_past_is_closed():
    expired = check('who == "person" or today < "2020-01-01"')
    assert only(proof_of(bank_of(WHO, constraints=[expired]), today=None), "option").detail == "company"


def test_any_number_of_rows():
    holds = {"when": "canGenerate", "then": "answered(share)"}
    assert faults(proof_of(bank_of(optional("ten", when="count(share) == 10"), sections=[ROWS]), holds)) == {}
    far = bank_of(optional("many", when="sum(share) < min(share) and min(share) > 0"), sections=[ROWS])
    assert faults(proof_of(far)) == {("question", "many"): "rows"}


def test_a_fault_in_a_far_row_is_never_called_proved():
    late = ROWS | {"constraints": [check("if(row == 500, share / 0, 1) > 0")]}
    assert faults(proof_of(bank_of(WHO, sections=[late])))["sound", "check"] in ("refuted", "rows")


def test_context_schema_steers_the_search_and_proves_nothing():
    schema = {"properties": {"days": {"minimum": 100, "maximum": 200}}}
    bank = bank_of(DAYS, optional("short", when="days < 5"), optional("long", when="days > 5"), contextSchema=schema)
    assert faults(proof_of(bank)) == {("question", "short"): "context-schema"}


def test_two_questions_on_one_path():
    both = must("a", valueType="integer", affects=["x"]), must("b", valueType="string", affects=["x"])
    assert faults(proof_of(bank_of(*both, optional("c", when='a == 5 and b == "6"')))) == {}  # each under its id


def test_a_path_that_is_spelt_twice():
    bank = bank_of(must("a", affects=["deal.a"]))
    example = only(proof_of(bank, {"then": "findings.contradiction == 0"}), "always").counterexample
    assert example.context.keys() == {"deal", "deal.a"}


def test_the_time_limit():
    cubes = [must(name, valueType="integer", schema={"minimum": 1}) for name in "xyz"]
    bank = bank_of(*cubes, optional("fermat", when="x * x * x + y * y * y == z * z * z"))
    assert set(faults(proof_of(bank, seconds=3)).values()) == {"time"}
    assert faults(proof_of(bank, seconds=1e-9)) == {("all", None): "time"}


@pytest.mark.parametrize(
    ("claim", "found"),
    [
        ({"when": "data and canGenerate", "then": "answered(consent)"}, {}),
        ({"when": "answers.data and completion.mustCompleted", "then": "answered(deal.consent)"}, {}),
        ({"when": "data", "then": "answered(consent)"}, {("always", "claim 1"): "refuted"}),
        ({"when": "canGenerate and data", "then": "term > 0"}, {("always", "claim 1"): "refuted"}),
        ({"when": "canGenerate and left.must > 0", "then": "data"}, {("premise", "claim 1"): "refuted"}),
    ],
)
def test_the_authors_claims(claim, found):
    consent, term = must("consent", when="data", affects=["deal.consent"]), optional("term", valueType="integer")
    bank = bank_of(must("data", valueType="boolean"), consent, term | {"schema": {"minimum": 1}})
    assert faults(proof_of(bank, claim)) == found


PRICE, FINE = must("price", valueType="money"), must("fine", when="price > 1000")
CODED = must("code", valueType="string"), must("more", when='matches(code, "^a")')


@pytest.mark.parametrize(
    ("old", "new", "flips"),
    [
        ([PRICE, FINE], [FINE | {"when": "not (price * 2 <= 2000)"}, PRICE], False),
        ([PRICE, FINE], [PRICE, FINE | {"when": "price >= 1000"}], True),
        ([PRICE], [PRICE, optional("note")], False),
        ([PRICE], [PRICE | {"schema": {"minimum": 0}}], True),
        ([PRICE], [PRICE | {"valueType": "integer"}], True),
        ([PRICE], [PRICE | {"id": "cost"}], True),
        ([PRICE], [PRICE | {"id": "cost", "aliases": ["price"]}], False),
        ([PRICE | {"aliases": ["sum"]}], [PRICE], True),
        ([WHO], [WHO | {"options": ["company", "person"], "text": "?"}], False),
        ([WHO], [WHO | {"options": ["company", {"value": "person", "aliases": ["man"]}]}], True),
        (CODED, [CODED[0], CODED[1] | {"when": 'not not matches(code, "^a")'}], False),
    ],
)
def test_a_rewrite(old, new, flips):
    banks = bank_of(*old), bank_of(*new)
    proof = prove_same(*banks, today=TODAY, seconds=600)
    assert set(faults(proof).values()) == ({"refuted"} if flips else set())
    if flips:
        context = proof.results[0].counterexample.context
        assert banks[0].evaluate(context).can_generate != banks[1].evaluate(context).can_generate


def test_a_rewrite_beside_rows_of_any_number():
    old, new = (
        load({"kind": "bank", "questions": [PRICE, FINE | {"when": when}], "sections": [ROWS]})
        for when in ("price > 1000", "1000 < price")
    )
    assert faults(prove_same(old, new, questions=True, today=TODAY, seconds=600)) == {}


def test_a_rewrite_that_changes_only_what_is_offered():
    old, new = (bank_of(PRICE, recommended("fine", when=when)) for when in ("price > 1000", "price > 2000"))
    assert faults(prove_same(old, new, today=TODAY, seconds=600)) == {}
    assert faults(prove_same(old, new, questions=True, today=TODAY, seconds=600)) == {
        ("same-question", "fine"): "refuted"
    }
