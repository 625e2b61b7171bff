"""Contexts in CSV, TSV and XLSX, as people and spreadsheets save them."""

import datetime
import gzip
import io

import openpyxl
import pytest
from support import must, write

from validator.cli.main import run

TABLE = 'name;price\n"Ёлка; ООО";1 500,50\nДуб;2\n'
ROWS = [{"name": "Ёлка; ООО", "deal.price": 1500.5}, {"name": "Дуб", "deal.price": 2}]


def workbook(**sheets):
    """Sheets by title. A cell given as a pair is a value with its number format."""
    book, stream = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title == "hidden" else "visible"
        for number, row in enumerate(rows, 1):
            for column, cell in enumerate(row, 1):
                value, number_format = cell if isinstance(cell, tuple) else (cell, None)
                made = sheet.cell(number, column, value)
                made.number_format = number_format or made.number_format
    book.save(stream)
    return stream.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        TABLE,
        TABLE.replace("\n", "\r"),
        TABLE.replace("\n", "\r\n").encode("cp1251"),
        gzip.compress(TABLE.encode("utf-8-sig"), mtime=0),
        "name\tprice\r\nЁлка; ООО\t1500,5\r\nДуб\t2".encode("utf-16"),
        'name, price\nЁлка; ООО, "1,500.50"\nДуб, 2\n',
        "name|price\nЁлка; ООО|1.5005E+03\nДуб|2e+00\n",
        "sep=;\nСделки, март, апрель, май\nЦена\n\n" + TABLE.replace("\nДуб", "\n;\n \nДуб") + ";;;\n",
        TABLE.replace("name;price", ' NAME OF THE CUSTOMER * ;"Цена:\n"'),
        TABLE.replace("name;price", "имя заказчика;deal.price"),
        TABLE.replace("name;price", "name;cost"),
        TABLE.replace("name;price", "name;price\nИмя Заказчика?;Цена"),
        TABLE.replace("Дуб", "name;price\nДуб") + "Итого:;1 502,50\n",
        "".join(f";{line};\n" for line in TABLE.splitlines()),
        TABLE.replace("Дуб;2", "price;name\n2;Дуб"),
        "Имя Заказчика\tЦена\nЁлка; ООО\t1500,5\nДуб\t2".encode("utf-16-le"),
        f"```csv\n{TABLE}```\n",
    ],
)
def test_ordinary_tables_read_alike(values, content):
    assert values("a.csv", content) == ROWS


def test_a_source_is_the_line_where_its_row_starts(validate):
    assert validate({"a.csv": 'Title\n\nname;price\n"a\nb";1\n\nc;2\n'}).sources == ["a.csv:4", "a.csv:7"]


def test_a_column_that_matches_nothing_is_reported_once(validate):
    table = "name;Ценна;Менеджер;Срок;;vat\nx;1;y;2026-01-01;z;5\nx;1;y;;z;5\n"
    notes = validate({"a.csv": table, "b.csv": table}).notes
    for said in ["“Ценна”", "Did you mean “Цена”?", "“Менеджер”", "term.from, term.to", "column E has no heading"]:
        assert notes.count(said) == 1, said


def test_a_text_that_two_questions_share_matches_neither(validate, folder, values):
    write(folder, {"bank.json": [must("a", text="Адрес"), must("b", text="Адрес"), must("c", text="a")]})
    assert values("a.csv", "Адрес;a\nx;y\n;y\n") == ["batch.doubtful-column", {"a": "y"}]


def test_a_misspelt_heading_loses_no_answer(validate, folder):
    write(folder, {"bank.json": [must("name"), {"id": "penalty", "text": "Неустойка"}]})
    table = "name;penalti;Неустойко;comment\nx;5;;\nx;;5;\nx;;;y\n"
    assert validate({"a.csv": table}).verdicts == [False, "batch.doubtful-column", True]


def test_a_companys_inn_regains_its_zero_only_in_the_region_that_its_other_codes_name(validate, folder):
    others = [{"id": kind, "text": kind, "valueType": kind} for kind in ("kpp", "ogrn")]
    write(folder, {"bank.json": [must("inn", valueType="inn"), *others]})
    rows = [";", "770101001;", ";1027700132195", "27401001;", ";1020280000190"]
    done = validate({"a.csv": "inn;kpp;ogrn\n" + "".join(f"274062111;{row}\n" for row in rows)})
    assert done.verdicts == [False, False, False, True, True]
    assert done.notes.count("впишите его целиком") == 1


def test_two_banks_share_a_column_whose_path_has_moved(folder):
    write(folder, {f"{name}.json": [must("a", text="Адрес", affects=[f"{name}.a"])] for name in ("old", "new")})
    write(folder, {"text.csv": "Адрес\nx\n", "path.csv": "old.a\nx\n"})
    assert [run(["diff", "old.json", "new.json", name]) for name in ("text.csv", "path.csv")] == [0, 1]


def test_rows_above_the_header_are_named(validate):
    done = validate({"a.csv": "Deals\nname;x\nOak;1\nname;price\nElm;2\n"})
    assert done.notes.startswith("a.csv:2: the table's header is on line 4")


@pytest.mark.parametrize(
    "header",
    ["payments[0].share;payments[1].share", "payments.0.share;share[1]", "Доля платежа 1;доля платежа 2"],
)
def test_columns_for_rows(values, header):
    both = {"payments[0].share": 30, "payments[1].share": 70}
    assert values("a.csv", f"{header}\n30%;70\n100;\n") == [both, {"payments[0].share": 100}]


@pytest.mark.parametrize(
    ("header", "row", "expected"),
    [
        ("ways", "mail, mail", {"ways": ["mail"]}),
        ("ways", '"by hand, signed; mail"', {"ways": ["by hand, signed", "mail"]}),
        ("tags", '"a, b; c\nd"', {"tags": ["a, b", "c", "d"]}),
        ("tags", '"[""a;b""]"', {"tags": ["a;b"]}),
        ("tags[0];tags[1];tags[2]", "a;;b", {"tags": ["a", "b"]}),
        ("price.amount;price.currency", "5;руб.", {"deal.price": 5}),
        ("price.amount;price.currency", "5;USD", {}),
        ("Срок (term.from);term.to", "01.02.2026;2026-03-04", {"term.from": "2026-02-01", "term.to": "2026-03-04"}),
        ("urgent", "ЛОЖЬ", {"urgent": False}),
        ("price", "1,500", {}),
        ("name", "[1]", {"name": "[1]"}),
        ("name;account", '"Ромашка" ООО;"ООО "Лютик""', {"name": '"Ромашка" ООО', "account": 'ООО "Лютик"'}),
        ("name;account", '\'=1+1;="007"', {"name": "=1+1", "account": "007"}),
        ("inn;kpp;bik", "274062111;27401001;44525225", {"inn": "0274062111", "kpp": "027401001", "bik": "044525225"}),
        ("inn;kpp;bik", "274062112;27401001;34525225", {}),
        ("bik", "4525988", {"bik": "004525988"}),
        ("inn;kpp", "7700000016.0;77010100", {"inn": "7700000016"}),
        ("inn", "7.700000016E+09", {"inn": "7700000016"}),
        ("inn", "7,7E+09", "batch.rounded-number"),
        ("ogrn", "1,0277E+12", "batch.rounded-number"),
        ("account", "4,07028E+19", "batch.rounded-number"),
        ("price", "1,23457E+11", "batch.rounded-number"),
        ("name", "#Н/Д", "batch.cell-error"),
        ("name;price", "a;b;1", "batch.extra-cells"),
        ("price;Цена", "1;2", "batch.columns-disagree"),
        ("price;Цена", ";2", {"deal.price": 2}),
    ],
)
def test_text_cells(values, header, row, expected):
    assert values("a.csv", f"{header}\n{row}\n") == [expected]


def test_reserved_columns(validate):
    [line] = validate({"a.csv": "$id;$skipped;name\n007;vat, inn;x\n"}, "--full").lines
    assert (line["id"], line["questions"]["vat"], line["questions"]["inn"]) == ("007", "skipped", "skipped")


def test_a_stray_quote_costs_one_row(validate):
    done = validate({"a.csv": 'name;price\n"a;1\nb;2\n"c";3\n"d;4\ne;5\n'})
    assert done.verdicts == ["batch.bad-quotes", True, True, "batch.bad-quotes", True]


def test_a_damaged_or_huge_row_costs_one_row(validate):
    content = TABLE.encode() + b"\xd0;1\n" + b"x" * 7_000_000 + b";1\ny;1\n"
    assert validate({"a.csv": content}).verdicts == [True, True, "file.encoding", "limit.size", True]


@pytest.mark.parametrize("header", ["name;price", "Имя Заказчика;Цена"])
def test_a_dos_encoding_is_read(validate, header):
    done = validate({"a.csv": f"{header}\nИванов Сергей;1\n".encode("cp866")}, "--full")
    assert done.lines[0]["values"]["name"] == "Иванов Сергей"


def test_a_table_with_no_header(validate):
    assert validate({"a.csv": "a;b\n1;2\n", "b.xlsx": workbook(s=[["a"], [1]])}).verdicts == ["batch.no-header"] * 2


@pytest.mark.parametrize(
    ("title", "cell", "expected"),
    [
        ("price", 0.1 + 0.2, 0.3),
        ("price", 1.125, 1.125),
        ("price", 2e15, 2 * 10**15),
        ("price", (0.5, "0%"), None),
        ("price", (150, r'#,##0.00\ "₽";[Red]\-#,##0.00\ "₽"'), 150),
        ("price", (150, r"_-* #,##0\ [$₽-419]_-"), 150),
        ("price", (150, r"#,##0.00\ _₽"), 150),
        ("price", (150, '0" в месяц"'), None),
        ("price", (150, "[$$-409]#,##0"), None),
        ("price", (150, "0 €"), None),
        ("price", (1.5, '0.0" тыс. руб."'), 1500),
        ("price", (1500, '#,##0.0," тыс. руб."'), 1500),
        ("vat", (0.07, "0%"), 7),
        ("vat", (0.12125, "0.0%"), 12.125),
        ("vat", (20, '0"%"'), 20),
        ("name", (0.1, "0%"), "10%"),
        ("start", datetime.datetime(2026, 4, 3, 23, 30), "2026-04-03"),
        ("vat", datetime.date(2026, 5, 1), None),
        ("urgent", False, False),
        ("price", 0, 0),
        ("inn", 7700000016, "7700000016"),
        ("inn", 274062111, None),
        ("inn", (274062111, "0000000000"), "0274062111"),
        ("inn", 27406211167, "027406211167"),
        ("inn", 10000000000, None),
        ("inn", "274062111", None),
        ("kpp", 27401001, None),
        ("kpp", (27401001, "000000000"), "027401001"),
        ("ogrn", 304500116000157, "304500116000157"),
        ("account", 4.07028109e19, "batch.rounded-number"),
        ("account", "40702810900000012345", "40702810900000012345"),
        ("price", "=1+1", "batch.formula-without-value"),
        ("name", "#REF!", "batch.cell-error"),
    ],
)
def test_workbook_cells(values, title, cell, expected):
    [found] = values("a.xlsx", workbook(s=[[title], [cell]]))
    assert (found if isinstance(found, str) else next(iter(found.values()), None)) == expected


def test_a_restored_zero_is_reported_once(validate):
    assert validate({"a.csv": "inn\n27406211167\n27406211167\n"}).notes.count("was put back") == 1


def test_every_sheet_of_answers_is_read_and_the_others_are_named(validate):
    table = [["Deals"], [], [None, "name", "price", "vat"], [None, "x", 1]]
    book = workbook(notes=[["Цена", "in roubles"], ["see above"]], march=table, april=table, hidden=table, empty=[])
    done = validate({"a.xlsx": book, "b.xlsx.gz": gzip.compress(workbook(may=table))})
    places = [(line["source"], line["sheet"]) for line in done.lines]
    assert places == [("a.xlsx:4", "march"), ("a.xlsx:4", "april"), ("b.xlsx.gz:4", "may")]
    assert [line.split(":")[0] for line in done.notes.splitlines()[:2]] == ["a.xlsx[notes]", "a.xlsx[hidden]"]


def test_a_damaged_workbook_is_one_error(validate):
    files = {"a.xlsx": workbook(s=[["name"], ["x"]])[:-40], "b.xls": b"\xd0\xcf\x11\xe0" + bytes(600), "c.csv": TABLE}
    assert validate(files).verdicts == ["workbook.damaged", "workbook.damaged", True, True]


GOODS = {
    "id": "goods",
    "forEach": "goods",
    "questions": [must("price", text="Цена {row} в поставке {lots.row} за 1 шт.")],
}
LOTS = {"kind": "bank", "sections": [{"id": "lots", "forEach": "deal.lots", "sections": [GOODS]}]}


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("deal.lots[0].goods[0].price;deal.lots[0].goods[1].price;deal.lots.1.goods.0.price", "a;b;c"),
        ("price[1][0];PRICE[0][1];price.0.0;price[1][1]", "c;b;a;"),
        (";".join(f"Цена {n} в поставке {lot} за 1 шт." for lot, n in ("11", "12", "21")), "a;b;c"),
        ("deal.lots[0].goods;price[1][0]", '"[{""price"": ""a""}, {""price"": ""b""}]";c'),
    ],
)
def test_columns_for_nested_rows(folder, values, header, row):
    write(folder, {"bank.json": LOTS})
    paths = [f"deal.lots[{lot}].goods[{n}].price" for lot, n in ("00", "01", "10")]
    assert values("a.csv", f"{header}\n{row}\n") == [dict(zip(paths, "abc", strict=True))]


def test_a_nested_row_is_named_by_each_of_its_numbers(folder, validate):
    write(folder, {"bank.json": LOTS})
    done = validate(
        {"a.csv": "price[0][0];price[1][1];price[0];Цена 1 в поставке 1 за 2 шт.\na;b;c;d\n"}, "--locale", "en"
    )
    assert done.notes.count("matches no question") == 2
    assert "Цена 1 в поставке 2 за 1 шт.  (price[1][0])" in done.notes


@pytest.mark.parametrize(
    ("options", "cell", "expected"),
    [
        (["pledge", "fine"], "Fine  pledge", ["pledge", "fine"]),
        ([1, 2, 3], "1 3", [1, 3]),
        (["a", "b", "a b"], "a b", ["a b"]),
        (["a", "b", "c", "a b"], "a b c", None),
        (["pledge", "fine"], "pledge other", None),
    ],
)
def test_choices_parted_by_spaces_are_read_when_that_is_the_only_reading(folder, values, options, cell, expected):
    write(folder, {"bank.json": [must("ways", valueType="enum[]", options=options)]})
    [found] = values("a.csv", f"ways\n{cell}\n")
    assert sorted(found.get("ways", [])) == sorted(expected or [])


def test_a_date_that_lost_its_format_is_named(validate):
    done = validate({"a.csv": "start\n46082\n", "b.xlsx": workbook(s=[["Начало"], [46082]])}, form="text")
    assert done.output.count(b"Excel") == 2
