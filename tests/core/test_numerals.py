import pytest

from validator.values.spellings import numbers, sums


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("30 (тридцати)", [30]),
        ("0 (ноль)", [0]),
        ("14(Четырнадцать) %", [14]),
        ("3 (трёх)", [3]),
        ("1,500 (тысяча пятьсот)", [1500]),
        ("2 488 912 (два миллиона четыреста восемьдесят восемь тысяч девятьсот двенадцать)", [2488912]),
        ("10 (сто)", [10, 100]),
        ("30 (десять двадцать)", []),
        ("21 (один двадцать)", []),
        ("2000 (тысяча тысяча)", []),
        ("1000 (тысяч)", []),
        ("10 (примерно)", []),
        ("10 ( )", []),
        ("(десять)", []),
    ],
)
def test_figures_repeated_in_words(text, readings):
    assert numbers(text) == readings


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("100 000 (Сто тысяч) рублей 50 копеек", ([100000.5], "RUB")),
        ("100 000 (двести тысяч) руб.", ([100000, 200000], "RUB")),
        ("5 (пять) долларов США", ([5], "USD")),
        ("150 т.р.", ([150000], "RUB")),
        ("1,5т. руб.", ([1500], "RUB")),
        ("150 т.", ([], None)),
    ],
)
def test_sums_as_contracts_and_chats_write_them(text, read):
    assert sums(text) == read
