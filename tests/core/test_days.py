"""Working days, full years, dated constants and bank accounts."""

import datetime
import random

import holidays
import pytest
from support import bank_of, findings, must, report_of

import validator

FIRST, LAST = datetime.date(2019, 1, 1), datetime.date(2027, 12, 31)
DAYS = bank_of(
    must("a", valueType="date"),
    must("b", valueType="date"),
    must("n", valueType="integer"),
    derived={"between": "workdays(a, b)", "after": "add_workdays(a, n)", "age": "years(a, b)"},
)


def derived(**answers):
    return DAYS.evaluate(answers).derived()


def test_the_calendar_agrees_with_the_holidays_package_on_every_day():
    russia, day = holidays.country_holidays("RU", years=range(FIRST.year, LAST.year + 1)), FIRST
    while day <= LAST:
        assert derived(a=day - datetime.timedelta(1), b=day)["between"] == russia.is_working_day(day), day
        day += datetime.timedelta(1)


def test_adding_working_days_is_undone_by_counting_them():
    rng = random.Random(1)
    for _ in range(300):
        day, count = datetime.date(2021, 1, 1) + datetime.timedelta(rng.randrange(1800)), rng.randrange(300)
        there = derived(a=day, n=count)["after"]
        assert (derived(a=day, b=there)["between"], derived(a=there, b=day)["between"]) == (count, -count)
        assert derived(a=derived(a=there, n=-5)["after"], n=5)["after"] == there or not count


def test_a_year_that_no_calendar_covers_is_named():
    report = report_of(DAYS, {"a": "2027-12-29", "n": 5}, locale="en")
    assert "after" not in report["derived"]
    assert "does not cover 2028" in findings(report, "error")[0]["message"]


def with_calendar(year):
    calendar = {"rules/ours.yaml": {"kind": "calendar", "years": [year]}}
    return bank_of(must("a", valueType="date"), derived={"after": "add_workdays(a, 1)"}, beside=calendar)


def test_a_firm_adds_a_year():
    bank = with_calendar({"id": 2040, "daysOff": ["02.01.2040"], "workdays": ["2040-01-07"]})
    assert [bank.evaluate({"a": day}).derived()["after"] for day in ("2039-12-31", "2040-01-06", "2025-12-30")] == [
        *("2040-01-03", "2040-01-07", "2026-01-12")
    ]


@pytest.mark.parametrize(
    ("year", "code"),
    [
        ({"daysOff": ["2041-01-02"]}, "calendar.day"),
        ({"daysOff": ["2040-01-07"], "workdays": ["07.01.2040"]}, "calendar.both"),
    ],
)
def test_a_slip_in_a_calendar_is_refused(year, code):
    with pytest.raises(validator.Refused) as refused:
        with_calendar({"id": 2040, **year})
    assert refused.value.code == code


@pytest.mark.parametrize(
    ("born", "day", "age"),
    [
        ("2009-02-03", "2027-02-02", 17),
        ("2009-02-03", "2027-02-03", 18),
        ("2008-02-29", "2026-02-28", 18),
        ("2008-02-29", "2028-02-28", 19),
        ("2027-02-03", "2009-02-04", -17),
    ],
)
def test_full_years(born, day, age):
    assert derived(a=born, b=day)["age"] == age


@pytest.mark.parametrize(("day", "value"), [("2029-12-31", None), ("2030-01-01", 1), ("2031-06-01", 2)])
def test_a_constant_on_another_day_than_today(day, value):
    least = [{"from": "2030-01-01", "value": 1}, {"from": "2031-01-01", "value": 2}]
    bank = bank_of(must("a", valueType="date"), constants={"least": least}, derived={"then": "on_date(least, a)"})
    report = report_of(bank, {"a": day})
    assert (report["derived"].get("then"), len(findings(report, "error"))) == (value, int(value is None))


@pytest.mark.parametrize(
    ("account", "bik", "fits"),
    [
        ("40702810800000000001", "049999001", True),
        ("40702810800000000002", "049999001", False),
        ("30101810400000000225", "044525225", True),
        ("30101810400000000225", "044526225", False),
        ("40102810545370000003", "004525988", True),
        ("03100643000000017300", "004525988", True),
        ("счёт", "044525225", False),
    ],
)
def test_an_accounts_key(account, bik, fits):
    questions = must("account", valueType="string"), must("bik", valueType="string")
    bank = bank_of(*questions, derived={"fits": "account_fits(account, bik)"})
    assert bank.evaluate({"account": account, "bik": bik}).derived() == {"fits": fits}
