"""`askrules test`: expectations, faults of an examples file, coverage and the formats."""

import shutil
from xml.etree import ElementTree

import pytest
from support import ROOT, check, must, recommended, schema_validator

BANK = {
    "kind": "bank",
    "derived": {"twice": "price * 2"},
    "questions": [
        must("price", valueType="money", affects=["deal.price"]),
        must("penalty", when="price > 1000", valueType="boolean"),
        recommended("start", valueType="date"),
    ],
    "constraints": [check("price < 9000")],
}
HEAD = "kind: examples\nbank: bank.yaml\nexamples:\n"


def project(*examples, bank=BANK):
    return {"bank.yaml": bank, "e.yaml": HEAD + "".join(f"  - {{{each}}}\n" for each in examples)}


@pytest.mark.parametrize(
    ("key", "right", "wrong"),
    [
        ("ask", "penalty", "start"),
        ("ask", "[penalty]", "[penalty, start]"),
        ("ask", "penalty", "[]"),
        ("step", "askMore", "stop"),
        ("mode", "hard", "null"),
        ("rule", "must-first", "offer"),
        ("canGenerate", "false", "true"),
        ("canGenerate", "нет", "Да"),
        ("waived", "[]", "[start]"),
        ("band", "yellow", "green"),
        ("status", "{deal.price: answered}", "{price: open}"),
        ("status", "{penalty: open}", "{penalti: open}"),
        ("level", "{start: recommended}", "{start: must}"),
        ("level", "must", "optional"),
        ("values", "{deal.price: 2000, twice: 4 000}", "{price: 2000.5}"),
        ("values", "{start: 01.03.2026}", "{start: 2026-01-03}"),
        ("values", "{penalty: null}", "{penalty: false}"),
        ("values", "{price: 2000.0}", "{prise: null}"),
        ("values", "{start: 2026-03-01}", "{start: null}"),
        ("broken", "[]", "[check]"),
        ("decision", "RETURN_WITH_CONDITIONS", "ADMITTED"),
        ("reasonCodes", "[MISSING_DATA]", "[]"),
        ("stage", "MAIN", "null"),
    ],
)
def test_every_expectation_can_pass_and_fail(askrules, key, right, wrong):
    given = "given: {price: 2 тыс., start: 1 марта 2026}"
    files = project(*(f"name: n{n}, {given}, expect: {{{key}: {each}}}" for n, each in enumerate((right, wrong))))
    ran = askrules("test --format json --coverage", files)
    schema_validator("test-run").validate(ran.json)
    assert (ran.status, [each["passed"] for each in ran.json["files"][0]["examples"]]) == (1, [True, False])


def test_a_failure_is_shown_at_its_line_with_the_reason(askrules):
    text = f"{HEAD}  - name: малая\n    given: {{price: 10}}\n    expect:\n      mode: soft\n      ask: penalty\n"
    out = askrules("test e.yaml", {"bank.yaml": BANK, "e.yaml": text}).out
    assert "✗ малая\n    e.yaml:8:7: ask: expected penalty, got start." in out
    assert "Its condition does not hold: price > 1000" in out and "price = 10" in out


def test_an_example_continues_the_context_the_day_and_the_session(askrules):
    files = project(
        "name: a, from: c.json, today: 2020-01-01, given: {price: x}, expect: {step: askMore}",
        "name: b, from: a, given: {price: y}, expect: {reasonCodes: [REPEATED_INVALID], values: {today: 2020-01-01}}",
        "name: c, from: a, given: {price: 5, start: null}, expect: {decision: ADMITTED, ask: start}",
        "name: d, from: c, skip: start, expect: {step: generateContract}",
        "name: e, from: c, given: {$skipped: [start]}, expect: {step: generateContract}",
        "name: f, from: a, signal: evasion, expect: {decision: HARD_FAIL}",
    )
    ran = askrules("test", files | {"c.json": {"start": "2026-01-01"}})
    assert ran.status == 0, ran.out + ran.err


@pytest.mark.parametrize(
    ("example", "words"),
    [
        ("name: x, expect: {}", "`expect`"),
        ("name: x", "`expect`"),
        ("name: x, expect: {x-note: 1}", "`expect`"),
        ("name: x, expect: {status: {}}", "`status`"),
        ("name: x, expect: {aks: price}", "Did you mean `ask`?"),
        ("name: x, given: {prise: 1}, expect: {ask: price}", "Did you mean `price`?"),
        ("name: x, skip: [strat], expect: {ask: price}", "Did you mean `start`?"),
        ("name: x, from: firts, expect: {ask: price}", "Did you mean `first`?"),
        ("name: x, from: x, expect: {ask: price}", "does not come before"),
        ("name: x, expect: {canGenerate: может}", "true or false"),
        ("name: x, today: soon, expect: {ask: price}", "soon"),
        ("name: x, signal: evasoin, expect: {ask: price}", "Did you mean `evasion`?"),
        ("name: first, expect: {ask: price}", "is used above"),
    ],
)
def test_a_faulty_example_is_an_error_at_its_line(askrules, example, words):
    ran = askrules("test", project("name: first, expect: {ask: price}", example))
    assert ran.status == 2 and ran.err.startswith("e.yaml:5:") and words in ran.err and "    5 |" in ran.err, ran.err


def test_a_broken_file_does_not_stop_the_others_or_pass(askrules):
    files = project("name: a, expect: {ask: price}") | {"d.yaml": "kind: examples\nbank: gone.yaml\n"}
    ran = askrules("test", files)
    assert ran.status == 2 and "no bank at gone.yaml" in ran.err and "e.yaml: 1 of 1 passed" in ran.out


def test_claims_alone_load_but_are_nothing_to_run(askrules):
    text = "kind: examples\nbank: bank.yaml\nalways:\n  - {name: priced, when: canGenerate, then: answered(price)}\n"
    assert askrules("test", {"bank.yaml": BANK, "e.yaml": text}).status == 2
    assert askrules("lint e.yaml").status == 0


def test_a_bank_or_its_block_stands_for_its_examples(askrules):
    whole = {"kind": "bank", "sections": [{"id": "s", "include": "part.yaml"}]}
    other = "kind: examples\nbank: lease\nexamples: [{name: fails, expect: {step: stop}}]"
    files = project("name: a, expect: {ask: price}", bank=whole) | {"part.yaml": BANK, "other.yaml": other}
    assert [askrules(f"test {path}", files).status for path in ("bank.yaml", "part.yaml", ".")] == [0, 0, 1]


@pytest.mark.parametrize("form", ["text", "json", "junit"])
@pytest.mark.parametrize(
    "example",
    [
        "given: {passport: 451012}, expect: {values: {passport: 451013}, step: stop}",
        "given: {passport: 451012}, expect: {values: {pasport: 451012}}",
        "given: {pasport: 451012}, expect: {step: stop}",
        "given: {passport: 451012}, expect: {stpe: stop}",
        "given: {passport: 451012, expect: {step: stop}",
    ],
)
def test_sensitive_values_stay_out_of_failures_and_errors(askrules, example, form):
    ran = askrules(f"test --format {form}", project(f"name: a, {example}", bank=[must("passport", sensitive=True)]))
    assert ran.status and "e.yaml" in ran.out + ran.err and "45101" not in ran.out + ran.err


def test_coverage_names_what_lacks_a_way_and_can_fail_the_run(askrules):
    small = "name: small, given: {price: 5}, expect: {canGenerate: true}"
    large = "name: large, given: {price: 9500, penalty: да}, expect: {broken: [check]}"
    ran = askrules("test --coverage", project(small))
    assert ran.status == 0 and "seen both ways: 0 of 2" in ran.out
    assert "penalty was never true: price > 1000" in ran.out and "check was never false: price < 9000" in ran.out
    assert askrules("test --fail-under 100").status == 1
    assert askrules("test --fail-under 100", project(small, large)).status == 0


def test_coverage_counts_own_rows_and_no_constraint_that_only_waits(askrules):
    questions = [must("a", valueType="number"), must("b", valueType="number")]
    override = {"readiness": {"green": {"when": "percent > 80"}}}
    bank = {"questions": questions, "constraints": [check("a < 5 and b < 5")], "override": override}
    ran = askrules("test --coverage --format json", project("name: a, given: {a: 9}, expect: {broken: []}", bank=bank))
    own = [each for each in ran.json["coverage"][0]["conditions"] if not each["builtIn"]]
    assert [(each["name"], each["seenTrue"], each["seenFalse"]) for each in own] == [
        ("check", False, False),
        ("green", False, True),
    ]


def test_junit_has_a_case_for_each_example_and_each_broken_file(askrules):
    files = project("name: good, expect: {ask: price}", 'name: "<b> & \\e", expect: {step: stop}')
    assert askrules("test --junit out.xml", files | {"f.yaml": "kind: examples\n"}).status == 2
    root = ElementTree.parse("out.xml").getroot()
    assert [root.get(key) for key in ("tests", "failures", "errors")] == ["3", "1", "1"]
    cases = [(case.get("name"), [child.tag for child in case]) for case in root.iter("testcase")]
    assert cases == [("good", []), ("<b> & \\x1b", ["failure"]), ("f.yaml", ["error"])]


def test_coverage_counts_the_conditions_of_options_and_documents(askrules):
    questions = [must("big", valueType="boolean"), must("kind", options=["a", {"value": "b", "when": "big"}])]
    bank = {"questions": questions, "documents": [{"id": "act", "template": "act.docx", "when": "big"}]}
    large = "name: large, given: {big: да, kind: b}, expect: {documents: [act]}"
    small = "name: small, given: {big: нет, kind: a}, expect: {documents: []}"
    out = askrules("test --coverage", project(large, bank=bank)).out
    assert "option kind: b was never false" in out and "document act was never false" in out
    assert askrules("test --fail-under 100", project(large, small, bank=bank)).status == 0


def test_what_is_given_is_one_edit_of_a_richer_bank(askrules):
    goods = {
        "id": "goods",
        "forEach": "goods",
        "derived": {"twice": "n * 2"},
        "questions": [must("n", valueType="number")],
    }
    questions = [must("type"), must("name", resetOn=["type"]), must("end", valueType="date", instead=["open_ended"])]
    bank = {"questions": [*questions, recommended("fine", valueType="money")]}
    bank["sections"] = [{"id": "deliveries", "forEach": "deliveries", "sections": [goods]}]
    files = project(
        "name: a, given: {type: x, name: A, end: open_ended, fine: не требуется, 'n[0][1]': 3, 'n[0][0]': 1}, "
        "expect: {waived: fine, values: {end: open_ended, fine: null, 'n[0][1]': 3, twice: [2, 6]}}",
        "name: b, from: a, given: {type: y, end: nonsense}, expect: {ask: name}",
        "name: c, from: a, given: {name: B, type: y}, expect: {values: {name: B}}",
        bank=bank,
    )
    ran = askrules("test", files)
    assert ran.status == 0, ran.out + ran.err


def test_built_in_examples_pass_and_cover_every_condition_and_row(askrules):
    ran = askrules(f"test {ROOT / 'question_banks/examples'} --coverage --format json")
    assert ran.status == 0, ran.err
    points = [point for bank in ran.json["coverage"] for point in bank["conditions"]]
    assert [each["name"] for each in points if not (each["builtIn"] or (each["seenTrue"] and each["seenFalse"]))] == []
    ways = ("seenTrue", "seenFalse")
    seen = {(each["kind"], each["name"], way) for each in points for way in ways if each[way]}
    assert [each["name"] for each in points for way in ways if (each["kind"], each["name"], way) not in seen] == []


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("services_contract", ") >= high_price", ") > high_price"),
        ("lease", ">= 364", ">= 365"),
        ("nda", "fine > 0", "fine >= 0"),
        ("business_idea", "production_capital: 500000", "production_capital: 499999"),
    ],
)
def test_built_in_examples_notice_a_moved_threshold(askrules, name, old, new):
    shutil.copytree(ROOT / "question_banks", "question_banks")
    path = f"question_banks/{name}.yaml"
    moved = {path: (ROOT / path).read_text("utf-8").replace(old, new)}
    assert askrules(f"test question_banks/examples/{name}.yaml", moved).status == 1
