"""Nested rows, their bounds, and what is worked out over them."""

import copy
import random

import pytest
from support import TODAY, asked, bank_of, check, findings, load, must, optional, report_of, requested, verdict_of

import validator
from validator.core.model import Undecidable
from validator.dialogue.rows import add_row, drop_row


def supply(deliveries=(), goods=(), **keys):
    inner = {
        "id": "goods",
        "forEach": "goods",
        "derived": {"amount": "quantity * price"},
        "questions": [
            must("quantity", valueType="number", text="Goods {row} of delivery {deliveries.row}"),
            must("price", valueType="money"),
        ],
        **dict(goods),
    }
    outer = {
        "id": "deliveries",
        "forEach": "deliveries",
        "derived": {"subtotal": "sum(amount)"},
        "questions": [must("due", valueType="date")],
        "sections": [inner],
        **dict(deliveries),
    }
    return load({"kind": "bank", "derived": {"total": "sum(amount)"}, "sections": [outer], **keys})


def delivery(day, *prices):
    return {"due": f"2027-02-{day:02}", "goods": [{"quantity": 2, "price": price} for price in prices]}


def listing(*constraints, kind="string", **keys):
    section = {"id": "list", "forEach": "list", "questions": [must("x", valueType=kind)], **keys}
    return bank_of(sections=[section], constraints=list(constraints), derived={"size": "count(x)"})


def test_a_name_is_a_list_one_level_out_and_the_lists_are_joined_further_out():
    report = report_of(supply(), {"deliveries": [delivery(1, 10, 20), delivery(2, 5)]})
    assert report["derived"] == {"total": 70, "subtotal": [60, 10], "amount": [20, 40, 10]}
    assert report["values"]["deliveries[0].goods[1].price"] == 20


def test_rows_are_asked_depth_first():
    report = report_of(supply(), {"deliveries": [{"goods": [{}, {}]}, {}]})
    assert list(report["questions"]) == [
        *("due[0]", "quantity[0][0]", "price[0][0]", "quantity[0][1]", "price[0][1]"),
        *("due[1]", "quantity[1][0]", "price[1][0]"),
    ]


def test_a_text_names_its_own_row_and_the_one_around_it():
    context = {"deliveries": [delivery(1, 1), {"due": "2027-03-01", "goods": [{"quantity": 1, "price": 1}] * 2 + [{}]}]}
    assert report_of(supply(), context)["nextStep"]["questions"][0]["text"] == "Goods 3 of delivery 2"


@pytest.mark.parametrize(
    "key", ["deliveries[0].goods[1].price", "deliveries.0.goods.1.price", "price[0][1]", "deliveries[0].price[1]"]
)
def test_every_spelling_of_an_inner_answer_is_read_and_replaced(key):
    bank, context = supply(), {"deliveries": [{"goods": [{}, {}]}], key: 7}
    assert report_of(bank, context)["values"] == {"deliveries[0].goods[1].price": 7}
    assert report_of(bank, bank.apply(context, {"price[0][1]": 8}))["values"] == {"deliveries[0].goods[1].price": 8}


def test_an_outer_sections_row_is_not_mistaken_for_the_inner_one():
    report = report_of(supply({"when": "row > 1"}), {"deliveries": [{"goods": [{}, {}]}, {"goods": [{}]}]})
    assert [name for name, status in report["questions"].items() if status == "open"] == [
        *("due[1]", "quantity[1][0]", "price[1][0]")
    ]


def test_inner_rows_wait_for_the_number_of_outer_ones():
    bank = supply({"rows": "n"}, questions=[must("n", valueType="integer", order=9)])
    assert asked(report_of(bank, {})) == ["n"]
    report = report_of(bank, {"n": 1, "deliveries": [delivery(1, 1), delivery(2, 1)]})
    assert report["canGenerate"]
    assert [each["question"] for each in findings(report, "stale")] == ["due[1]", "quantity[1][0]", "price[1][0]"]


def test_rows_under_the_least_are_open_and_rows_over_the_most_block():
    bank = listing(minRows=2, maxRows=3)
    assert report_of(bank, {"list": []})["questions"] == {"x[0]": "open", "x[1]": "open"}
    assert report_of(bank, {"list": [{"x": "a"}] * 3})["canGenerate"]
    report = report_of(bank, {"list": [{"x": "a"}] * 4})
    assert (report["canGenerate"], asked(report)) == (False, ["x[3]"])
    assert "3" in report["findings"][0]["message"]


@pytest.mark.parametrize(("count", "status"), [(1, "invalid"), (2, "answered"), (4, "invalid")])
def test_the_question_that_counts_rows_has_their_bounds(count, status):
    section = {"id": "s", "forEach": "s", "rows": "n", "minRows": 2, "maxRows": 3, "questions": [must("x")]}
    bank = bank_of(must("n", valueType="integer"), sections=[section])
    assert report_of(bank, {"n": count})["questions"]["n"] == status


def test_bounds_that_no_list_can_meet_are_refused():
    with pytest.raises(validator.Refused) as refused:
        listing(minRows=3, maxRows=2)
    assert refused.value.code == "bank.min-rows"


@pytest.mark.parametrize(
    "assertion", ["count(x) >= 3", "count(x) > 2", "3 <= length(x)", "count(x) == 3", "not count(x) < 3", "size >= 3"]
)
def test_a_list_that_is_too_short_is_asked_row_after_row(assertion):
    bank, context = listing(check(assertion)), {"list": []}
    for row in range(3):
        assert asked(report_of(bank, context)) == [f"x[{row}]"]
        assert requested(verdict_of(bank, context)) == [f"list[{row}].x"]
        context = bank.apply(context, {f"x[{row}]": "a"})
    assert report_of(bank, context)["canGenerate"]


@pytest.mark.parametrize("assertion", ["count(x) <= 1", "count(x) < 2", "count(x) <= 5 and unique(x)"])
def test_no_further_row_is_asked_where_it_would_mend_nothing(assertion):
    assert asked(report_of(listing(check(assertion)), {"list": [{"x": "a"}] * 2})) == ["x[1]", "x[0]"]


def test_an_inner_list_that_is_too_short_is_asked_in_its_own_row():
    bank = supply({"constraints": [check("count(price) >= 2")]})
    assert asked(report_of(bank, {"deliveries": [delivery(1, 1, 1), delivery(2, 1)]}))[0] == "price[1][1]"


@pytest.mark.parametrize(
    ("assertion", "answers", "holds"),
    [
        ("all(x)", [True, False], False),
        ("all(x)", [True, True], True),
        ("any(x)", [False, True], True),
        ("any(x)", [False, False], False),
        ("any(x)", [], False),
        ("unique(x)", [True, False], True),
        ("unique(x)", [True, "да"], False),
    ],
)
def test_functions_of_a_list(assertion, answers, holds):
    report = report_of(listing(check(assertion), kind="boolean"), {"list": [{"x": each} for each in answers]})
    assert (report["canGenerate"], findings(report, "error")) == (holds, [])


def test_a_row_is_compared_with_the_one_before_and_both_are_asked():
    bank = supply({"constraints": [check("due > previous(due)")]})
    assert report_of(bank, {"deliveries": [delivery(1, 1), delivery(2, 1)]})["canGenerate"]
    assert asked(report_of(bank, {"deliveries": [delivery(1, 1), delivery(3, 1), delivery(2, 1)]})) == [
        *("due[2]", "due[1]")
    ]


def test_a_question_may_depend_on_itself_in_the_row_before():
    section = {"id": "s", "forEach": "s", "minRows": 3}
    bank = bank_of(
        sections=[section | {"questions": [must("go", valueType="boolean", when="row == 1 or previous(go)")]}]
    )
    assert list(report_of(bank, {})["questions"].values()) == ["open", "undecided", "undecided"]
    assert list(report_of(bank, {"s": [{"go": True}, {"go": False}]})["questions"].values())[2] == "inapplicable"


@pytest.mark.parametrize(
    ("assertion", "code"),
    [("previous(x) == 'a'", "condition.not-row"), ("all(x)", "condition.type"), ("any(size)", "condition.not-list")],
)
def test_misuse_is_refused_at_load(assertion, code):
    with pytest.raises(validator.Refused) as refused:
        listing(check(assertion))
    assert refused.value.code == code


def test_too_many_inner_rows_are_refused_by_name():
    with pytest.raises(validator.Refused) as refused:
        report_of(supply({"minRows": 20_000}, {"minRows": 20_000}), {})
    assert refused.value.code == "limit.instances"


def test_a_sensitive_inner_answer_hides_what_is_made_from_it():
    bank = supply(
        goods={"questions": [must("quantity", valueType="number"), must("price", valueType="money", sensitive=True)]}
    )
    report = report_of(bank, {"deliveries": [delivery(1, 777)]})
    assert report["derived"] == {}
    assert "777" not in str(report["values"])


@pytest.mark.parametrize("seed", range(40))
def test_dropping_a_row_is_the_same_in_every_spelling(seed):
    rng, bank = random.Random(seed), supply()
    rows = [delivery(day, *range(10 * day, 10 * day + rng.randint(1, 3))) for day in range(1, rng.randint(2, 4))]
    context = {"deliveries": copy.deepcopy(rows)}
    for outer, row in enumerate(context["deliveries"]):
        for inner, goods in enumerate(row["goods"]):
            holder, key = rng.choice(
                [
                    (goods, "price"),
                    (row, f"price[{inner}]"),
                    (context, f"price[{outer}][{inner}]"),
                    (context, f"deliveries[{outer}].goods[{inner}].price"),
                ]
            )
            holder[key] = goods.pop("price")
    outer = rng.randrange(len(rows))
    path, plain = rng.choice([("deliveries", rows), (f"deliveries[{outer}].goods", rows[outer]["goods"])])
    del plain[row := rng.randrange(len(plain))]
    dropped, expected = (
        report_of(bank, drop_row(bank.plan, context, path, row, TODAY)),
        report_of(bank, {"deliveries": rows}),
    )
    assert (dropped["values"], dropped["questions"]) == (expected["values"], expected["questions"])


def test_a_counted_list_follows_its_rows_and_skips_move_up():
    section = {"id": "s", "forEach": "s", "rows": "n", "maxRows": 3, "questions": [must("x"), optional("note")]}
    bank = bank_of(must("n", valueType="integer"), sections=[section])
    context = {"n": 3, "s": [{"x": "a"}, {"x": "b"}, {"x": "c"}], "$skipped": ["note[0]", "note[2]"]}
    with pytest.raises(Undecidable, match="no-more-rows"):
        add_row(bank.plan, context, "s", TODAY)
    dropped = drop_row(bank.plan, context, "s", 0, TODAY)
    assert dropped == {"n": 2, "s": [{"x": "b"}, {"x": "c"}], "$skipped": ["note[1]"]}
    assert report_of(bank, add_row(bank.plan, dropped, "s", TODAY))["questions"]["x[2]"] == "open"


def test_a_stored_skip_survives_a_rename():
    bank = bank_of(sections=[{"id": "s", "forEach": "s", "questions": [optional("note", aliases=["remark"])]}])
    assert report_of(bank, {"s": [{}, {}], "$skipped": ["remark[1]"]})["questions"] == {
        "note[0]": "open",
        "note[1]": "skipped",
    }
