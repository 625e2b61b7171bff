"""Workbooks as other programs write them: what is read is what Excel shows."""

import io
import zipfile
from datetime import date

import openpyxl
import pytest
from support import must, write

SHEET = "xl/worksheets/sheet1.xml"


def saved(*rows, edit=lambda sheet: None):
    book, stream = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    edit(book.active)
    book.save(stream)
    return stream.getvalue()


def patched(data, *replacements, without=None):
    """The same workbook with its XML edited."""
    stream = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as new:
        parts = {name: old.read(name).replace(b"<v></v>", b"<v />") for name in old.namelist() if name != without}
        for before, after in replacements:
            assert any(before in part for part in parts.values())
            parts = {name: part.replace(before, after) for name, part in parts.items()}
        for name, part in parts.items():
            new.writestr(name, part)
    return stream.getvalue()


def test_text_comes_back_from_a_workbook_of_results(validate):
    texts = ["=1+1", "+7 900", "@x", "007", "a\r\nb", "\x00\x1b[31m", "_x000D_", "'a"]
    book = openpyxl.load_workbook(io.BytesIO(validate({"a.json": [{"$id": t} for t in texts]}, form="xlsx").output))
    assert (book.active.auto_filter.ref, book.active.freeze_panes) == ("A1:I9", "A2")
    book.active["B1"] = "$id"
    book.remove(book["Summary"])
    book.save("b.xlsx")
    assert [line["id"] for line in validate({}, inputs=["b.xlsx"]).lines] == texts


@pytest.mark.parametrize(
    ("result", "calculated", "expected"),
    [
        (b'"A2"><f>1+1</f><v />', True, "batch.formula-without-value"),
        (b'"A2"><f>1+1</f><v>2</v>', True, {"vat": 2}),
        (b'"A2"><f>1+1</f><v>0</v>', True, {"vat": 0}),
        (b'"A2"><f>1+1</f><v>0</v>', False, "batch.formula-without-value"),
        (b'"A2" t="str"><f>1+1</f><v></v>', True, {}),
    ],
)
def test_a_formula_is_its_saved_result(values, result, calculated, expected):
    edits = [(b'"A2"><f>1+1</f><v />', result)] + [(b'fullCalcOnLoad="1"', b"")] * calculated
    assert values("a.xlsx", patched(saved(["vat", "$id"], ["=1+1", "x"]), *edits)) == [expected]


def test_a_wrong_stated_size_loses_no_row(values):
    data = patched(saved(["name", "vat"], ["a", 4]), (b'"A1:B2"', b'"A1"'))
    assert values("a.xlsx", data) == [{"name": "a", "vat": 4}]


def test_a_cell_merged_down_is_in_each_of_its_rows(values):
    data = saved(["name", "vat"], ["a", 1], [None, 2], [None, 3], edit=lambda sheet: sheet.merge_cells("A2:A3"))
    assert values("a.xlsx", data) == [{"name": "a", "vat": 1}, {"name": "a", "vat": 2}, {"vat": 3}]


@pytest.mark.parametrize(("number_format", "expected"), [("0.0%", 20), ('0" %"', 0.2), (r"0\%", 0.2)])
def test_a_percent_sign_in_quotes_does_not_scale(values, number_format, expected):
    data = saved(["vat"], [0.2], edit=lambda sheet: setattr(sheet["A2"], "number_format", number_format))
    assert values("a.xlsx", data) == [{"vat": expected}]


def test_a_column_is_named_by_its_letters(validate):
    data = saved(["name"], {1: "a", 26: 1, 27: 1, 703: 1})
    notes = validate({"a.xlsx": data}).notes
    assert [f"column {letters} has no heading" in notes for letters in ("Z", "AA", "AAA")] == [True] * 3


def test_strict_open_xml_reads_like_the_usual_kind(values):
    old, new = b"http://schemas.openxmlformats.org/", b"http://purl.oclc.org/ooxml/"
    data = patched(
        saved(["name", "start"], ["Ёлка", 46082]),
        (old + b"spreadsheetml/2006/", new + b"spreadsheetml/"),
        (old + b"officeDocument/2006/", new + b"officeDocument/"),
        (b"<workbook ", b'<workbook conformance="strict" '),
        (b't="n"><v>46082', b't="d"><v>2026-03-01'),
    )
    assert values("a.xlsx", data) == [{"name": "Ёлка", "start": "2026-03-01"}]


def test_a_workbook_is_never_passed_over(validate):
    whole = saved(["name"], ["a"], edit=lambda sheet: sheet.parent.create_sheet("more").append(["name"]))
    foreign = patched(whole, (b"spreadsheetml/2006/main", b"spreadsheetml/2099/main"))
    done = validate(
        {"in/a.xlsx": patched(whole, without=SHEET), "in/b.xlsx": foreign, "in/c.ods": b"PK\3"}, inputs=["in"]
    )
    assert (done.status, done.verdicts) == (1, ["workbook.damaged"] * 3)


@pytest.mark.parametrize(
    ("around", "megabytes", "code"), [(b"<fonts", 110, "too-large"), (b"<sheetData", 30, "overpacked")]
)
def test_a_workbook_that_unpacks_to_too_much_is_refused_unread(values, around, megabytes, code):
    assert values("a.xlsx", patched(saved(["name"]), (around, b" " * (megabytes << 20) + around))) == [
        f"workbook.{code}"
    ]


KG, METRES = {"unit": "kg"}, {"unit": "metre"}
MONEY, TEXT = {"valueType": "money"}, {"valueType": "string"}


@pytest.mark.parametrize(
    ("text", "keys", "value", "number_format", "expected"),
    [
        ("Вес", KG, 1.2, '0.0" т"', 1200),
        ("Вес", KG, 1.125, r"0.0\ \т", 1125),
        ("Вес", KG, 1200, '0.0," т"', 1200),
        ("Вес", KG, 2, "General т", 2000),
        ("Вес", KG, "2", '@" т"', 2000),
        ("Вес", KG, 5, '0" кг"', 5),
        ("Вес", KG, -5, '0" кг";(0" т")', -5000),
        ("Вес", KG, 0, '0" м";-0" м";"-"??', 0),
        ("Вес", KG, 5, '[>=1000]0.0," т";0" кг"', 5),
        ("Вес", KG, 5500, '[>=1000]0.0," т";0" кг"', 5500),
        ("Вес", KG, 5, '0" фунтов"', None),
        ("Вес", KG, 5, '"до "0', None),
        ("Высота", METRES, 2, '0" км"', 2000),
        ("Высота", METRES, 180, '0" м"', 180),
        ("Высота", METRES, 180, '0" м "00" см"', None),
        ("Высота, м", {}, 180, '0" м"', 180),
        ("Высота, м", {}, 180, '0" см"', None),
        ("Высота", {}, 180, '0" м"', None),
        ("Вес, кг", {}, 1.125, '0.0" кг"', 1.125),
        ("Вес, кг", {}, 2, '0" т"', None),
        ("Вес, кг", {}, 2, '0" тыс. кг"', 2000),
        ("Вес, кг", {}, 2, '0" шт."', None),
        ("Площадь, м²", {}, 40, '0" кв. м"', 40),
        ("Срок в рабочих днях", {}, 5, '0" дн."', 5),
        ("Срок в рабочих днях", {}, 5, '0" календарных дней"', None),
        ("Количество", {}, 5, '0" шт."', 5),
        ("Сколько человек?", {}, 5, '0" чел."', 5),
        ("Выручка, тыс. руб.", {}, 150, '0" тыс. руб."', 150),
        ("Цена, $", {}, 150, "$0", 150),
        ("Ставка, % годовых", {"valueType": "percent"}, 0.2, '0%" годовых"', 20),
        ("Ставка, % годовых", {"valueType": "percent"}, 0.2, '0%" в день"', None),
        ("Плата в месяц", MONEY, 150, '0" тыс. руб./мес."', 150000),
        ("Плата в месяц", MONEY, 150, '0" руб. в год"', None),
        ("Плата", MONEY | {"per": "month"}, 150, '0" руб. в месяц"', 150),
        ("Цена", MONEY, -150, r'_-* #,##0.00\ "₽"_-;\-* #,##0.00\ "₽"_-;_-* "-"??\ "₽"_-;_-@_-', -150),
        ("Цена", MONEY, 150, r"#,##0.00\р\.", 150),
        ("Цена", MONEY, 150, "[$₽-419]#,##0", 150),
        ("Цена", MONEY, 5000, '#,##0,"₽"', 5000),
        ("Дата", {"valueType": "date"}, date(2027, 5, 1), "mmmm yyyy", None),
        ("Дата", {"valueType": "date"}, date(2027, 5, 9), "mmmm yyyy", "2027-05-09"),
        ("Дата", {"valueType": "date"}, date(2027, 5, 1), "d mmmm yyyy", "2027-05-01"),
        ("Номер", TEXT, 12, '"Д-"0000', "Д-0012"),
        ("Телефон", {"valueType": "phone"}, 9001234567, r"\+\7\ \(000\)\ 000\-00\-00", "+7 9001234567"),
    ],
)
def test_the_words_of_a_format_are_part_of_the_value(folder, values, text, keys, value, number_format, expected):
    data = saved(["a"], [value], edit=lambda sheet: setattr(sheet["A2"], "number_format", number_format))
    question = must("a", **{"text": text, "valueType": "number"} | keys)
    write(folder, {"bank.json": [question]})
    assert values("a.xlsx", data)[0].get("a") == expected
