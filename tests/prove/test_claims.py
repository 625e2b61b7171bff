"""Each sort of claim on a bank that is made for it, and where the prover has to say that it does not know."""

import pytest
from prove.proving import bank, faults, only, shown
from support import ROOT, check, must, optional, recommended

WHO = must("who", options=["person", "company"])
DAYS = must("days", valueType="integer")
ROWS = {"id": "rows", "forEach": "items", "questions": [must("share", valueType="integer")]}


@pytest.mark.parametrize("path", sorted((ROOT / "question_banks").glob("*.yaml")), ids=lambda path: path.stem)
def test_a_built_in_bank_is_proved_with_its_claims(askrules, path):
    results = askrules.results(path.stem)
    assert faults(results) == {} and any(each["kind"] in ("always", "blank") for each in results)


@pytest.mark.parametrize(
    ("declared", "when", "outcome"),
    [
        ({"valueType": "integer"}, "x > 1 and x < 2", "refuted"),
        ({"valueType": "number"}, "x > 1 and x < 2", None),
        ({"valueType": "number"}, "x * 3 == 1", "number"),
        ({"valueType": "number"}, "x * 3 > 1 and x * 7 < 2.4", None),
        ({"valueType": "number"}, "x * x < 0", "refuted"),
        ({"valueType": "number"}, "x * x == 2", "number"),
        pytest.param({"valueType": "number"}, "x == " + " * ".join(["9" * 99] * 50), "number", id="5000-digits"),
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
def test_whether_a_question_can_apply(askrules, declared, when, outcome):
    found = faults(askrules.proof(bank(must("x", **declared), optional("y", when=when))))
    assert found.get(("question", "y")) == outcome


def test_a_trap_names_the_fewest_constraints_and_shows_what_they_hold_back(askrules):
    constraints = [
        check("days <= 30", id="at-most"),
        check("days >= 0", id="harmless"),
        check("days > 45", id="at-least", when='who == "company"'),
    ]
    data = bank(WHO, DAYS, optional("note"), constraints=constraints)
    trap = only(askrules.proof(data), "option")
    assert (trap["subject"], trap["detail"], trap["constraints"]) == ("who", "company", ["at-most", "at-least"])
    context = trap["counterexample"]["context"]
    assert context.keys() == {"who", "days"}
    broken = {each["constraint"] for each in askrules.next(context)["findings"]}
    assert broken and broken <= {"at-most", "at-least"}


@pytest.mark.parametrize(("severity", "result"), [("fatal", "proved"), ("blocking", "refuted")])
def test_only_a_fatal_constraint_rules_an_option_out_on_purpose(askrules, severity, result):
    proof = askrules.proof(bank(WHO, constraints=[check('who != "company"', severity=severity)]))
    (found,) = [each for each in proof if each.get("detail") == "company"]
    assert (found["result"], found["constraints"]) == (result, ["check"])


def test_a_fatal_constraint_that_closes_the_way_only_with_another_is_a_trap(askrules):
    constraints = [check("days <= 30", severity="fatal"), check("days > 45", id="long", when='who == "company"')]
    assert only(askrules.proof(bank(WHO, DAYS, constraints=constraints)), "option")["constraints"] == ["check", "long"]


def test_one_fault_is_told_once(askrules):
    dead = must("dead", valueType="boolean", when="days > 1 and days < 1")
    assert faults(askrules.proof(bank(DAYS, dead))) == {("question", "dead"): "refuted"}


def test_an_early_contract_is_shown_by_a_context_with_nothing_to_spare(askrules):
    hasty = {"before": "must-first", "when": "readiness.percent >= 70", "then": {"kind": "generateContract"}}
    data = bank(must("a"), must("b"), must("c"), recommended("d"), optional("e"), override={"stop": {"hasty": hasty}})
    example = only(askrules.proof(data), "not-early")["counterexample"]
    report = askrules.next(context := example["context"])
    assert report["canGenerate"] and not report["completionState"]["mustCompleted"]
    assert example["why"][0]["canGenerate"]
    for name in context:
        assert not askrules.next({key: each for key, each in context.items() if key != name})["canGenerate"]


def test_a_row_on_readiness_in_a_bank_of_real_size(askrules):
    stop = {
        "hasty": {"before": "must-first", "when": "readiness.percent >= 90", "then": {"kind": "generateContract"}},
        "enough": {"before": "offer", "when": "readiness.percent >= 85", "then": {"kind": "generateContract"}},
    }
    asked = [
        level(f"{level.__name__}{at}", valueType="boolean")
        for level in (must, recommended, optional)
        for at in range(15)
    ]
    asked += [must(f"more{at}", when=f"recommended{at}") for at in range(8)]
    assert faults(askrules.proof(bank(*asked, override={"stop": stop}))) == {("not-early", "hasty"): "refuted"}


def test_a_gap_in_the_readiness_table(askrules):
    bands = {"yellow": {"when": "percent >= 30 and percent <= 69"}, "red": {"when": "percent < 30"}}
    assert 69 < only(askrules.proof(bank(WHO, override={"readiness": bands})), "bands")["detail"] < 70


def test_a_copy_of_the_built_in_stop_table_need_not_be_reached(askrules):
    copied = {"rules/stop.yaml": (ROOT / "rules" / "stop.yaml").read_text("utf-8")}
    assert faults(askrules.results("banks/bank.yaml", {"banks/bank.yaml": bank(WHO), **copied})) == {}


def test_the_gate_table_is_checked_too(askrules):
    gate = {"admit": {"when": "findings.warning == 0"}, "late": {"after": "admit", "when": "findings.fatal > 0"}}
    gate["late"]["then"] = {"decision": "HARD_FAIL"}
    data = bank(WHO, optional("name", when='who == "person"'), override={"gate": gate})
    assert faults(askrules.proof(data)) == {("complete", "gate"): "refuted", ("row", "late"): "refuted"}


def test_a_division_fails_unless_it_is_guarded(askrules):
    assert shown(askrules.proof(bank(DAYS, derived={"d": "1 / days"})), "sound") == {"days": 0}
    assert faults(askrules.proof(bank(DAYS, derived={"d": "if(days == 0, 0, 1 / days)"}))) == {}


def test_a_date_fails_only_by_a_shift_that_has_no_bound(askrules):
    start = must("start", valueType="date")
    assert faults(askrules.proof(bank(start, derived={"end": "add_months(start, 12)"}))) == {}
    unbounded = bank(start, DAYS, derived={"end": "add_months(start, days)"})
    assert faults(askrules.proof(unbounded)) == {("sound", "end"): "refuted"}


def test_which_days_count(askrules):
    constants = {"vat": [{"from": "2019-01-01", "value": 20}, {"from": "2026-01-01", "value": 22}]}
    data = bank(WHO, optional("old", when="vat == 20"), constants=constants)
    assert faults(askrules.proof(data, today=None)) == {}
    assert faults(askrules.proof(data)) == {("question", "old"): "refuted"}
    assert shown(askrules.proof(data, today="2018-05-01"), "sound") == {"$today": "2018-05-01"}


def test_a_way_that_was_open_only_in_the_past_is_closed(askrules):
    expired = check('who == "person" or today < "2020-01-01"')
    assert only(askrules.proof(bank(WHO, constraints=[expired]), today=None), "option")["detail"] == "company"


def test_any_number_of_rows(askrules):
    holds = {"when": "canGenerate", "then": "answered(share)"}
    assert faults(askrules.proof(bank(optional("ten", when="count(share) == 10"), sections=[ROWS]), holds)) == {}
    far = bank(optional("many", when="sum(share) < min(share) and min(share) > 0"), sections=[ROWS])
    assert faults(askrules.proof(far)) == {("question", "many"): "rows"}


def test_a_fault_in_a_far_row_is_never_called_proved(askrules):
    late = ROWS | {"constraints": [check("if(row == 500, share / 0, 1) > 0")]}
    assert faults(askrules.proof(bank(WHO, sections=[late])))["sound", "check"] in ("refuted", "rows")


def test_context_schema_steers_the_search_and_proves_nothing(askrules):
    schema = {"properties": {"days": {"minimum": 100, "maximum": 200}}}
    data = bank(DAYS, optional("short", when="days < 5"), optional("long", when="days > 5"), contextSchema=schema)
    assert faults(askrules.proof(data)) == {("question", "short"): "context-schema"}


def test_two_questions_on_one_path(askrules):
    both = must("a", valueType="integer", affects=["x"]), must("b", valueType="string", affects=["x"])
    assert faults(askrules.proof(bank(*both, optional("c", when='a == 5 and b == "6"')))) == {}  # each under its id


def test_a_path_that_is_spelt_twice(askrules):
    data = bank(must("a", affects=["deal.a"]))
    assert shown(askrules.proof(data, {"then": "findings.contradiction == 0"}), "always").keys() == {"deal", "deal.a"}


def test_the_time_limit(askrules):
    cubes = [must(name, valueType="integer", schema={"minimum": 1}) for name in "xyz"]
    data = bank(*cubes, optional("fermat", when="x * x * x + y * y * y == z * z * z"))
    assert set(faults(askrules.proof(data, seconds=1)).values()) == {"time"}
    assert faults(askrules.proof(data, seconds=1e-9)) == {("all", None): "time"}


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
def test_the_authors_claims(askrules, claim, found):
    consent, term = must("consent", when="data", affects=["deal.consent"]), optional("term", valueType="integer")
    data = bank(must("data", valueType="boolean"), consent, term | {"schema": {"minimum": 1}})
    assert faults(askrules.proof(data, claim)) == found


PRICE, FINE = must("price", valueType="money"), must("fine", when="price > 1000")
CODED = must("code", valueType="string"), must("more", when='matches(code, "^a")')


def compared(askrules, old, new, flags=""):
    return askrules.results(f"old.yaml --against new.yaml {flags}", {"old.yaml": old, "new.yaml": new})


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
def test_a_rewrite(askrules, old, new, flips):
    results = compared(askrules, bank(*old), bank(*new))
    assert set(faults(results).values()) == ({"refuted"} if flips else set())
    if flips:
        before, after = (askrules.next(shown(results, "same-verdict"), name) for name in ("old.yaml", "new.yaml"))
        assert before["canGenerate"] != after["canGenerate"]


def test_a_rewrite_beside_rows_of_any_number(askrules):
    old, new = (bank(PRICE, FINE | {"when": when}, sections=[ROWS]) for when in ("price > 1000", "1000 < price"))
    assert faults(compared(askrules, old, new, "--questions")) == {}


def test_a_rewrite_that_changes_only_what_is_offered(askrules):
    old, new = (bank(PRICE, recommended("fine", when=when)) for when in ("price > 1000", "price > 2000"))
    assert faults(compared(askrules, old, new)) == {}
    assert faults(compared(askrules, old, new, "--questions")) == {("same-question", "fine"): "refuted"}
