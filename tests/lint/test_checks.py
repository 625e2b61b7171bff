"""Where each check draws its line: what it must see, and what it must leave alone."""

import pytest
from support import check, must, optional

KIND = must("kind", options=["a", "b", "c"])
FLAG = must("flag", valueType="boolean")


def number(name, **keys):
    return must(name, valueType="number", **keys)


@pytest.mark.parametrize(
    ("condition", "constant"),
    [
        (True, True),
        ("1 > 2", True),
        ("x > 5 and x < 3", True),
        ("x > 5 and x < 6", False),
        ("whole > 5 and whole < 6", True),
        ("x == x", True),
        ("x < whole and whole <= x", True),
        ("x <= whole and whole <= x", False),
        ("x > 5 or x <= 5", True),
        ("maybe > 5 or maybe <= 5", False),  # it is false once `maybe` is skipped
        ("positive > 0", True),
        ("positive > 0.001", False),
        ("positive > 100", True),
        ('kind == "a" or "b"', True),
        ('kind == "a" and kind == "b"', True),
        ('kind in ["a", "b", "c"]', True),
        ('kind in ["a", "b"]', False),
        ("flag and not flag", True),
        ("flag and (x > 1 or x < 2)", True),
        ("answered(maybe) or not answered(maybe)", True),
        ("x * 12 > 100 and x * 12 < 50", True),
        ('day > date("2026-01-01") and day < "2026-01-02"', True),
        ('day > "2026-01-01" and day < "2026-01-03"', False),
        ('name == "a" and name == "b"', True),
        ('name > "a" and name < "b"', False),
        ('"a" in name and "b" in name', False),
        ("limit > 5", True),
        ("limit > 5 and flag", False),  # a switch that is on
        ("limit > 50 and flag", True),
        ("vat > 21", False),
        ("vat > 30", True),
    ],
)
def test_constant_conditions(checks_of, condition, constant):
    bounded = number("positive", schema={"exclusiveMinimum": 0, "maximum": 100})
    typed = [must("whole", valueType="integer"), must("day", valueType="date"), must("name", valueType="string")]
    dated = [{"from": "2019-01-01", "value": 20}, {"from": "2026-01-01", "value": 22}]
    found = checks_of(
        *(KIND, FLAG, number("x"), optional("maybe", valueType="number"), bounded, *typed),
        optional("asked", when=condition),
        constants={"limit": 10, "vat": dated},
        lint={"ignore": ["unused-constant"]},
    )
    assert found == ["constant-condition"] * constant


def test_assert_false_needs_a_when(checks_of):
    assert checks_of(FLAG, constraints=[check(False, when="flag", severity="fatal")]) == []
    assert checks_of(FLAG, constraints=[check(False, severity="fatal")]) == ["constant-condition"]


@pytest.mark.parametrize(
    ("formula", "risky"),
    [
        ("1 / x", True),
        ("1 % x", True),
        ("x / 0", True),
        ("x / 12", False),
        ("1 / positive", False),
        ("1 / nonzero", False),
        ("1 / (positive * 12)", False),
        ("1 / (positive * x)", True),
        ("1 / (natural + 1)", False),
        ("1 / (x + 1)", True),
        ("1 / (natural + natural)", True),
        ("1 / (positive - 1)", True),
        ("1 / (100 - share)", False),
        ("1 / max(x, 1)", False),
        ("1 / min(x, 1)", True),
        ("1 / doubled", False),
        ("if(x != 0, 1 / x, 0)", False),
        ("if(x == 0, 0, 1 / x)", False),
        ("if(x == 0, 1 / x, 0)", True),
        ("if(x > 0 and 1 / x > 2, 1, 0)", False),
        ("if(1 / x > 2 and x > 0, 1, 0)", True),
        ("if(x == 0 or 1 / x > 2, 1, 0)", False),
        ("if(x != natural, 1 / (x - natural), 0)", False),
    ],
)
def test_divisors(checks_of, formula, risky):
    schemas = {"positive": {"exclusiveMinimum": 0}, "nonzero": {"not": {"const": 0}}, "natural": {"minimum": 0}}
    found = checks_of(
        number("x"),
        number("share", schema={"maximum": 99}),
        *(number(name, schema=schema) for name, schema in schemas.items()),
        derived={"doubled": "positive * 2", "result": formula},
        lint={"ignore": ["unused-derived"]},
    )
    assert found == ["zero-divisor"] * risky


def test_a_constraints_when_guards_its_divisor(checks_of):
    assert checks_of(number("x"), constraints=[check("1 / x < 5", when="x > 0")]) == []


@pytest.mark.parametrize(
    ("keys", "waits"),
    [
        ({"when": "low > 1"}, True),
        ({"when": "twice > 1"}, True),
        ({"dependsOn": ["low"]}, True),
        ({"when": "answered(low) and low > 1"}, False),
        ({"when": {">": [{"var": ["low", 0]}, 1]}}, False),
        ({"when": "flag"}, False),
    ],
)
def test_waiting_on_a_lower_level(checks_of, keys, waits):
    questions = FLAG, optional("low", valueType="number"), must("high", **keys)
    found = checks_of(*questions, derived={"twice": "low * 2"}, lint={"ignore": ["unused-derived"]})
    assert found == ["waits-on-lower"] * waits


def test_questions_that_exclude_each_other_may_share_a_path_and_a_text(checks_of):
    def pair(first, second):
        return [must(f"q{at}", text="Номер", affects=["id"], when=when) for at, when in enumerate((first, second))]

    assert checks_of(KIND, *pair('kind == "a"', 'kind != "a"')) == []
    assert sorted(checks_of(KIND, *pair('kind == "a"', 'kind != "b"'))) == ["duplicate-text", "shared-path"]


def test_a_path_inside_another(checks_of):
    assert checks_of(must("party"), must("name", affects=["party.name"])) == ["shared-path"]


@pytest.mark.parametrize("options", [["да", "Да."], ["a", {"value": "b", "aliases": ["A"]}], [1, 1.0], ["ёж", "еж"]])
def test_options_that_read_alike(checks_of, options):
    assert checks_of(must("q", options=options)) == ["duplicate-option"]


def test_is_required_false_on_a_must(checks_of):
    assert checks_of(must("q", isRequired=False)) == ["required-mismatch"]


def test_a_level_rule_can_be_the_only_must_and_can_be_hidden(checks_of):
    rules = [{"when": "x > 1", "level": "must"}, {"when": "x > 5", "level": "recommended"}]
    assert checks_of(optional("x", valueType="number"), optional("q", levelRules=rules)) == ["unreachable-row"]


def test_a_built_in_row_that_an_override_hides_is_blamed_on_the_override(linted):
    override = "override:\n  stop:\n    enough: {before: chosen, then: {kind: generateContract}}\n"
    found = linted({"bank.yaml": f"questions: [{{id: a, text: a, requiredLevel: must}}]\n{override}"})
    assert [(each.check, each.file, each.line) for each in found] == [("unreachable-row", "bank.yaml", 4)]


def test_a_share_compared_with_a_percentage(checks_of):
    override = {"stop": {"offer": {"when": "completion.overallCoverage > 80"}}}
    assert checks_of(FLAG, override=override) == ["constant-condition"]


@pytest.mark.parametrize(
    ("name", "mixed"),
    [("цeна", True), ("plan_с", True), ("цена", False), ("срок_nda", False), ("IT-услуги", False), ("класс_a", False)],
)
def test_alphabets(checks_of, name, mixed):
    assert checks_of(must(name)) == ["mixed-alphabets"] * mixed
    assert checks_of(must("q", options=[name])) == ["mixed-alphabets"] * mixed


@pytest.mark.parametrize(
    ("request_", "offers"),
    [
        ("Это ООО или ИП?", True),
        ("Укажите форму, например, кооператив.", True),
        ("Укажите срок (месяц либо год).", True),
        ({"ru": "Укажите форму.", "en": "State the form, e.g. a company."}, True),
        ("Укажите тип организации.", False),
        ("Укажите, кто владеет или управляет делом.", False),
    ],
)
def test_requests(checks_of, request_, offers):
    question = must("form", options=["ООО", "ИП"], request=request_)
    assert checks_of(question, lint={"ignore": ["missing-translation"]}) == ["request-offers-options"] * offers


def test_a_question_text_is_a_request_only_in_a_bank_with_stages(checks_of):
    question = must("form", text="ООО или ИП?", options=["ООО", "ИП"])
    assert checks_of(question) == []
    assert checks_of(question, stages=["FIRST"]) == ["request-offers-options"]


def test_translations(checks_of):
    def both(name, **keys):
        return must(name, text={"ru": f"Вопрос {name}", "en": f"Question {name}"}, **keys)

    assert checks_of(both("a", source="ст. 1", options=[{"value": 1, "label": "20 %"}])) == []
    assert checks_of(both("a"), must("b", text="Срок")) == ["missing-translation"]
    assert checks_of(both("a"), must("b", text="Срок"), must("c", text="Цена")) == []
    assert checks_of(both("a", help={"ru": "Подсказка", "en": " "})) == ["missing-translation"]
    assert checks_of(must("a", text={"en": "Price"}), locale="ru") == ["missing-translation"]


@pytest.mark.parametrize(
    ("path", "lacking"),
    [
        ("party.name", False),
        ("party.nmae", True),
        ("party.name.first", True),
        ("party.inn", False),
        ("free.any.thing", False),
        ("list[0].name", False),
        ("list[0].sum", True),
        ("x-note", False),
        ("other", True),
    ],
)
def test_paths_through_references(linted, path, lacking):
    party = {"properties": {"name": {"type": "string"}}, "anyOf": [{"properties": {"inn": {}}}]}
    properties = {"party": {"$ref": "party.json"}, "free": {"type": "object"}}
    properties |= {"list": {"items": {"$ref": "#/properties/party"}}}
    files = {
        "question_banks/bank.yaml": {"contextSchema": "../schemas/c.json", "questions": [must("q", affects=[path])]},
        "schemas/c.json": {"properties": properties, "patternProperties": {"^x-": {}}},
        "schemas/party.json": party,
    }
    assert [each.check for each in linted(files)] == ["path-not-in-schema"] * lacking


def test_a_workflows_table_is_checked_too(linted):
    def checks(row):
        return {
            each.check
            for each in linted({"rules/flow.yaml": {"kind": "workflow", "id": "requirements", "table": [row]}})
        }

    assert checks({"id": "mine", "before": "resume", "then": {"action": "repeat"}}) == {"unreachable-row"}
    assert checks({"id": "resume", "when": "evnt == 1"}) == {"condition.fact"}
