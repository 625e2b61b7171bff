"""An edit in a workbook changes that and nothing else; a fault names its cell and writes nothing."""

import datetime
import json

import pytest
from openpyxl.styles import Font

import validator

Q = "Вопросы"


def test_one_cell_changes_one_line(shop):
    shop.cell(Q, "price", "Уровень").value = "желательный"
    shop.take_back()
    assert shop.changed_lines() == ["-    requiredLevel: must", "+    requiredLevel: recommended"]


def test_a_condition_in_json_logic_stays_until_it_is_edited(shop):
    assert shop.cell(Q, "inn", "Условие").value == 'buyer == "company"'
    shop.cell(Q, "inn", "Вопрос").value = "ИНН: 10 цифр"
    shop.take_back()
    assert shop.changed_lines() == ["-    text: ИНН", "+    text: 'ИНН: 10 цифр'"]
    shop.cell(Q, "inn", "Условие").value = 'buyer == "company" и price > big'
    shop.cell(Q, "inn", "Уровень").value = "необязательный"
    shop.cell(Q, "inn", "Уровень по условию").value = "Обязательный, если price > 5\nrecommended if price > 1"
    shop.take_back()
    question = shop.question("inn")
    assert (question.level, question.when.reads) == ("optional", ("buyer", "price", "big"))
    assert [level for _, level in question.level_rules] == ["must", "recommended"]
    assert "isRequired" not in shop.path.read_text("utf-8")


@pytest.mark.parametrize(("typed", "written"), [("1 500 000,5", "1500000.5"), (0.1 + 0.2, "0.3"), ("2 млн", "2000000")])
def test_numbers_as_people_type_them(shop, typed, written):
    shop.cell("Константы", "big", "Значение").value = typed
    shop.take_back()
    assert shop.changed_lines()[1] == f"+  big: {written}  # порог"


def test_new_rows(shop):
    shop.add("Константы", {"Код": "vat", "Значение": 25, "Действует с": datetime.datetime(2030, 1, 1)})
    shop.add(Q, {"Код": "way", "Раздел": "—", "Вопрос": "Как?", "Уровень": "обязательный"}, at=3)
    shop.add("Варианты", {"Вопрос": "way", "Значение": "post", "Синонимы": "почта; письмом, заказным"})
    shop.take_back()
    assert [line for line in shop.changed_lines() if line[0] == "+" and line[1:]] == [
        '+  vat: [{from: 2019-01-01, value: 20}, {from: 2026-01-01, value: 22}, {from: "2030-01-01", value: 25}]',
        "+  - id: way",
        "+    text: Как?",
        "+    requiredLevel: must",
        "+    options:",
        '+      - {value: post, aliases: [почта, "письмом, заказным"]}',
    ]


def test_a_question_takes_its_comment_along(shop):
    shop.cell(Q, "inn", "Раздел").value = "terms"
    shop.take_back()
    text = shop.path.read_text("utf-8")
    assert "    questions:\n      # Только для организаций\n      - id: inn\n" in text
    assert text.count("Только для") == 1


def test_edits_to_a_block_become_the_sections_override(shop):
    block = (shop.path.parent / "blocks/party.yaml").read_bytes()
    shop.cell(Q, "seller_name", "Условие").value = None
    shop.cell(Q, "seller_name", "Уровень").value = "желательный"
    shop.delete(Q, "seller_phone")
    shop.take_back()
    assert shop.changed_lines() == [
        "+    override:",
        "+      name:",
        "+        requiredLevel: recommended",
        "+        when: null",
        "+      phone: null",
    ]
    assert (shop.path.parent / "blocks/party.yaml").read_bytes() == block


def test_an_override_that_is_undone_goes(desk_of):
    desk = desk_of(
        "sections:\n- id: s\n  include: b.yaml\n  override: {a: {text: B}}\n", beside={"b.yaml": "- {id: a, text: A}"}
    )
    desk.cell(Q, "a", "Вопрос").value = "A"
    desk.take_back()
    assert desk.changed_lines() == ["-  override: {a: {text: B}}"]


def test_editing_one_holder_of_an_anchor_leaves_the_others(desk_of):
    desk = desk_of(
        "- id: a\n  text: A\n  options: &o\n  - x\n  - y\n"
        "- {id: b, text: B, options: *o}\n- {id: c, text: C, options: *o}\n"
    )
    desk.cell("Варианты", "a", "Значение").value = "z"
    desk.take_back()
    assert [[option.value for option in desk.question(name).type.options] for name in "abc"] == [
        ["z", "y"],
        ["x", "y"],
        ["x", "y"],
    ]


def test_changes_made_in_the_bank_since_the_export_are_kept_and_told(shop):
    later = shop.text.replace("text: Цена\n", "text: Стоимость\n").replace("big: 1000000", "big: 7")
    shop.path.write_text(
        later.replace("      - {id: days", "      - {id: late, text: Новый}\n      - {id: days"), "utf-8"
    )
    shop.cell(Q, "price", "Уровень").value = "желательный"
    shop.cell("Константы", "big", "Значение").value = 9
    result = shop.take_back()
    assert result.notes == [("kept", "price"), ("kept", "late"), ("replaced", "big")]
    assert (shop.question("price").text, shop.question("price").level) == ({"": "Стоимость"}, "recommended")
    assert validator.load_bank(shop.path).model.constants[0].value == 9
    shop.take_back(None, "--overwrite")
    assert shop.question("price").text == {"": "Цена"}
    assert "late" not in validator.load_bank(shop.path).model.kinds


def test_windows_line_ends_and_the_bom_stay(desk_of):
    desk = desk_of("\ufeff# c\r\n- id: a\r\n  text: A\r\n")
    desk.cell(Q, "a", "Подсказка").value = "H"
    desk.take_back()
    assert desk.path.read_bytes().decode() == "\ufeff# c\r\n- id: a\r\n  text: A\r\n  help: H\r\n"


def test_a_json_bank_stays_json(desk_of):
    desk = desk_of('[{"id": "a", "text": "A", "isRequired": true}]', name="bank.json")
    desk.cell(Q, "a", "Вопрос").value = "Б"
    desk.take_back()
    assert json.loads(desk.path.read_text("utf-8")) == [{"id": "a", "text": "Б", "isRequired": True}]


@pytest.mark.parametrize(
    ("sheet", "row", "column", "value", "says"),
    [
        (Q, "inn", "Условие", "=A1", "holds a formula"),
        (Q, "inn", "Условие", 'bayer == "company"', "Did you mean `buyer`"),
        (Q, "inn", "Условие", 'buyer == "firm"', "firm"),
        (Q, "inn", "Условие", "buyer ==", ""),
        (Q, "inn", "Уровень", "важный", "важный"),
        (Q, "inn", "Уровень", None, "is empty"),
        (Q, "inn", "Тип ответа", "деньга", "деньга"),
        (Q, "inn", "Код", "price", "already in row 3"),
        (Q, "inn", "Вопрос", "ИНН {bayer}", "bayer"),
        (Q, "inn", "Вопрос", datetime.datetime(2026, 1, 2), "for a date"),
        (Q, "inn", "Важность", "1,500", "1.5"),
        (Q, "inn", "Уровень по условию", "price > 1", "level rule"),
        (Q, "inn", "Уровень по условию", "must, if cost > 1", "cost"),
        (Q, "days", "Раздел", None, "section is not given"),
        (Q, "days", "Раздел", "term", "Did you mean `terms`"),
        (Q, "days", "Границы ответа", "побольше", "limits"),
        (Q, "days", "Прочее", '{"halp": 1}', "Did you mean `help`"),
        (Q, "days", "Прочее", "{", "JSON"),
        (Q, "days", "Прочее", '{"section": []}', "of its own"),
        (Q, "seller_name", "Условие", 'knid == "company"', "knid"),
        ("Варианты", "buyer", "Вопрос", "bayer", "no question `bayer`"),
        ("Проверки", "positive", "Должно выполняться", "price > buyer", ""),
        ("Проверки", "positive", "При нарушении", "ругать", "drop-down"),
        ("Константы", "big", "Значение", 12345678901234567, "15 digits"),
        ("Константы", "vat", "Действует с", "03/04/2026", "2026-04-03"),
        ("Разделы", "terms", "Условие", "nothing", "nothing"),
        ("Разделы", "party", "Блок", "missing.yaml", "missing.yaml"),
        ("Банк", "shop", "Язык", "de", "de"),
    ],
)
def test_a_fault_names_its_sheet_and_cell(shop, sheet, row, column, value, says):
    cell = shop.cell(sheet, row, column)
    cell.value = value
    message = shop.refusal()
    assert f"book.xlsx:{sheet}!{cell.coordinate}: " in message
    assert says in message


def test_what_looks_other_than_it_is_stored_is_refused(shop):
    cell = shop.cell("Константы", "big", "Значение")
    cell.value, cell.number_format = 0.2, "0%"
    shop.cell(Q, "inn", "Вопрос").font = Font(strike=True)
    message = shop.refusal()
    assert "Константы!B2: the cell is formatted as a percentage" in message
    assert "Вопросы!C4: the text is struck through" in message


@pytest.mark.parametrize(
    ("header", "says"),
    [("Условия", 'Did you mean "Условие"'), ("Когда", 'column "Условие" is gone'), ("Код", "stands twice")],
)
def test_a_lost_column_does_not_drop_its_values(shop, header, says):
    shop.book[Q].cell(1, shop.cell(Q, "inn", "Условие").column, header)
    assert says in shop.refusal()


def test_a_lost_sheet_does_not_drop_its_rows(shop):
    del shop.book["Проверки"]
    assert 'the sheet "Проверки" is gone' in shop.refusal()


def test_a_header_sorted_into_the_rows_does_not_drop_those_above(shop):
    shop.book[Q].insert_rows(1)
    shop.book[Q].move_range("A3:Z3", rows=-2)
    assert "Вопросы!A1: this row stands above the headers" in shop.refusal()


def test_a_deleted_question_that_others_read_is_refused_where_it_is_read(shop):
    shop.delete(Q, "price")
    shop.delete(Q, "seller_kind")
    shop.delete("Варианты", "seller_kind")
    shop.delete("Варианты", "seller_kind")
    message = shop.refusal()
    assert "Проверки!D2: " in message
    assert f"Вопросы!{shop.cell(Q, 'seller_name', 'Условие').coordinate}: " in message


@pytest.mark.parametrize(("text", "says"), [("- {id: z, text: Z}", "another bank"), ("- {id: z", "does not load")])
def test_another_or_a_broken_bank_is_replaced_only_on_request(shop, text, says):
    other, shop_text = shop.path.with_name("other.yaml"), shop.text
    other.write_text(text)
    assert says in shop.refusal(target=other)
    assert other.read_text() == text
    shop.take_back(other, "--overwrite")
    assert other.read_text("utf-8") == shop_text
