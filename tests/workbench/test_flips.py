"""`askrules diff` over stored contexts, and against a git revision."""

import json
import random

import pytest
from generators import random_bank, random_context
from support import TODAY, check, load, must, schema_validator
from workbench.repository import commit


def bank(limit, **keys):
    questions = [must("price", valueType="number"), must("penalty", when="price > big")]
    return {"kind": "bank", "constants": {"big": limit}, "questions": questions, **keys}


def lines(*contexts):
    return "".join(json.dumps(each) + "\n" for each in contexts)


PRICES = {"in.jsonl": lines(*({"price": price} for price in (100, 700, 800, 2000)))}


def flips(ran):
    schema_validator("diff").validate(ran.json)
    return [
        (*(each[key] for key in ("before", "after", "event", "name")), [one["source"] for one in each["contexts"]])
        for each in ran.json["contexts"]["flips"]
    ]


def test_flips_are_grouped_by_cause_and_traced_to_the_change(askrules):
    ran = askrules(
        "diff old.yaml new.yaml in.jsonl --format json", {"old.yaml": bank(1000), "new.yaml": bank(500)} | PRICES
    )
    assert (ran.status, flips(ran)) == (1, [("ready", "ask", "appeared", "penalty", ["in.jsonl:2", "in.jsonl:3"])])
    assert ran.json["contexts"]["flips"][0]["changes"] == [{"kind": "constant", "id": "big"}]
    assert flips(askrules("diff new.yaml old.yaml in.jsonl --format json"))[0][:3] == ("ask", "ready", "vanished")
    out = askrules("diff old.yaml new.yaml in.jsonl --limit 1").out
    assert "Verdicts that flip: 2 of 4" in out and "in.jsonl:2\n    …and 1 more" in out
    assert askrules("diff old.yaml new.yaml").status == askrules("diff new.yaml new.yaml in.jsonl").status == 0


@pytest.mark.parametrize(
    ("edit", "expected"),
    [
        ({"constraints": [check("price < 900", severity="fatal")]}, ("ask", "stop", "appeared", "check")),
        ({"override": {"stop": {"done": {"then": {"kind": "stop"}}}}}, ("ready", "stop", "row", "done")),
        ({"override": {"gate": {"return": None}}}, ("RETURN_WITH_CONDITIONS", "ADMITTED", "row", "admit")),
        ({"override": {"stop": {"done": None}}}, ("ready", "error", "error", "table.no-row")),
    ],
)
def test_every_kind_of_flip_is_found(askrules, edit, expected):
    files = {"old.yaml": bank(1000), "new.yaml": bank(1000, **edit)} | PRICES
    assert [each[:4] for each in flips(askrules("diff old.yaml new.yaml in.jsonl --format json", files))] == [expected]
    assert askrules("diff old.yaml new.yaml in.jsonl", locale="ru").status == 1


def test_unreadable_contexts_are_named_and_none_at_all_is_no_pass(askrules):
    files = {"b.yaml": bank(1), "in.jsonl": '{"price": 1}\n{"secret": 4510\n', "bad.json": "{", "empty/a.txt": ""}
    ran = askrules("diff b.yaml b.yaml in.jsonl", files)
    assert ran.status == 0 and "in.jsonl:2" in ran.out and "4510" not in ran.out
    statuses = [
        askrules(f"diff b.yaml b.yaml {rest}").status for rest in ("in.jsonl --strict", "bad.json", "empty", "no")
    ]
    assert statuses == [1, 2, 2, 2]


def test_an_answer_lost_without_a_flip_is_still_named(askrules):
    def note(name):
        return [must("a"), {"id": name, "text": "Note", "affects": ["deal.note"], "sensitive": True}]

    files = {"old.yaml": note("note"), "new.yaml": note("remark"), "c.json": {"a": 1, "note": "secret"}}
    ran = askrules("diff old.yaml new.yaml c.json --format json", files)
    assert (ran.status, ran.json["contexts"]["orphaned"][0]["question"]) == (0, "remark")
    assert "secret" not in ran.out and askrules("diff old.yaml new.yaml c.json --strict").status == 1


def test_flips_match_two_plain_evaluations_whatever_the_workers(askrules):
    rng = random.Random(5)
    old = random_bank(rng)
    new = old | {"questions": [each | {"requiredLevel": "optional"} for each in old["questions"]], "constraints": []}
    contexts = [random_context(rng, old) for _ in range(1200)]
    files = {"old.yaml": old, "new.yaml": new, "in.json": contexts}
    one, two = (
        askrules(f"diff old.yaml new.yaml in.json --format json --today {TODAY} --workers {n}", files) for n in (1, 2)
    )
    assert one == two
    banks = load(old), load(new)
    reports = [[each.evaluate(context, today=TODAY) for each in banks] for context in contexts]
    verdicts = [{(each.can_generate, each.step.kind == "stop") for each in pair} for pair in reports]
    named = {each["item"] for group in one.json["contexts"]["flips"] for each in group["contexts"]}
    assert named == {number for number, both in enumerate(verdicts, 1) if len(both) == 2} != set()


def dated(*later):
    values = [{"from": day, "value": value} for day, value in (("2020-01-01", 1000), *later)]
    return bank(values)


def test_a_constant_that_starts_later_is_judged_from_its_day(askrules):
    files = {"old.yaml": dated(("2098-01-01", 900)), "new.yaml": dated(("2098-01-01", 900), ("2099-02-01", 750))}
    ran = askrules("diff old.yaml new.yaml in.jsonl --format json", files | PRICES)
    assert (ran.status, flips(ran)) == (1, [("ready", "ask", "appeared", "penalty", ["in.jsonl:3"])])
    assert ran.json["contexts"]["flips"][0]["day"] == "2099-02-01"
    assert "from 2099-02-01: needs answers → ready" in askrules("diff new.yaml old.yaml in.jsonl").out
    assert askrules("diff old.yaml new.yaml in.jsonl --today 2099-01-31").status == 0
    with_history = {"new.yaml": dated(("2098-01-01", 900), ("2010-01-01", 5))}
    assert askrules("diff old.yaml new.yaml in.jsonl", with_history).status == 0


def test_another_banks_contexts_are_not_called_unchanged(askrules):
    files = {"old.yaml": bank(1000), "new.yaml": bank(500), "other.json": {"rent": 700}, "new.json": {"$id": 1}}
    ran = askrules("diff old.yaml new.yaml other.json", files)
    assert ran.status == 2 and "other.json" in ran.err and "another bank's context" in ran.err
    ran = askrules("diff old.yaml new.yaml other.json new.json --strict")
    assert ran.status == 1 and "other.json: this holds no answer" in ran.out and "new.json" not in ran.out
    assert "None of them is enough for a contract" in ran.out


def changes(ran):
    assert ran.status != 2, ran.err
    return [(change["kind"], change["id"]) for change in ran.json["changes"]]


def test_a_revision_gives_the_bank_its_blocks_schemas_and_rules(askrules, tmp_path):
    def tree(limit, top):
        whole = {"contextSchema": "../schemas/c.json", "sections": [{"id": "s", "include": "блоки/b c.yaml"}]}
        files = {"question_banks/main.yaml": whole, "question_banks/блоки/b c.yaml": bank(limit)}
        return files | {"schemas/c.json": {"properties": {"price": {"maximum": top}}}}

    reasons = {"kind": "reasons", "reasons": [{"id": "GONE", "title": "x"}]}
    commit(tmp_path, tree(1000, 5000) | {"rules/old.yaml": reasons})
    line = "diff git:HEAD question_banks/main.yaml in.jsonl --format json"
    assert changes(askrules(line, PRICES)) == []
    (tmp_path / "rules/old.yaml").unlink()
    new_rules = {"rules/new.yaml": reasons | {"reasons": [{"id": "NEW", "title": "x"}]}}
    ran = askrules(line, tree(500, 6000) | new_rules)
    assert changes(ran) == [("constant", "big"), ("reason", "NEW"), ("reason", "GONE"), ("bank", "")]
    assert (ran.status, ran.json["contexts"]["flipped"]) == (1, 2)


def test_links_and_submodules_are_read_as_they_were(askrules, tmp_path):
    commit(tmp_path / "shared", {"b.yaml": bank(1000)})
    (tmp_path / "blocks").symlink_to("shared")
    commit(tmp_path, {"main.yaml": {"sections": [{"id": "s", "include": "blocks/b.yaml"}]}})
    commit(tmp_path / "shared", {"b.yaml": bank(500)})
    assert changes(askrules("diff git:HEAD main.yaml --format json")) == [("constant", "big")]


def test_a_moved_bank_and_wrong_calls(askrules, tmp_path):
    assert "not in a repository" in askrules("diff git:HEAD b.yaml", {"b.yaml": bank(1), "bad.yaml": "- id: ["}).err
    commit(tmp_path, {})
    (tmp_path / "b.yaml").rename(tmp_path / "moved.yaml")
    assert changes(askrules("diff git:HEAD:b.yaml moved.yaml --format json")) == []
    for line, words in {
        "git:HEAD moved.yaml": "`git:HEAD:PATH`",
        "git:nope moved.yaml": "no revision `nope`",
        "git: moved.yaml": "no revision",
        "git:--all moved.yaml": "no revision",
        "git:HEAD:bad.yaml moved.yaml": "does not load at the revision `HEAD`",
        "moved.yaml git:HEAD": "only the first argument",
    }.items():
        ran = askrules(f"diff {line}")
        assert ran.status == 2 and words in ran.err, ran.err
