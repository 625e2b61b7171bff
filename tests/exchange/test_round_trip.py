"""A bank goes to Excel and comes back the same."""

import json
import shutil
import subprocess

import openpyxl
import pytest
from exchange.commands import export, take_in

import validator
from validator.load.text.files import built_in_banks


def hash_of(path):
    return validator.load_bank(path).rules_hash


@pytest.mark.parametrize("name", built_in_banks())
def test_a_built_in_bank_comes_back_byte_for_byte(name, built_in, tmp_path):
    desk = built_in(name)
    assert desk.take_back().files == []
    desk.take_back(tmp_path / "new" / "copy.yaml")
    assert (tmp_path / "new" / "copy.yaml").read_text("utf-8") == desk.text
    assert hash_of(tmp_path / "new" / "copy.yaml") == hash_of(name)


@pytest.mark.parametrize("name", built_in_banks())
def test_the_visible_cells_alone_hold_the_whole_meaning(name, built_in):
    desk = built_in(name, "--locale", "en")
    del desk.book["askrules"]
    result = desk.take_back(desk.path.with_name("rebuilt.yaml"))
    assert result.rules_hash == hash_of(name)
    assert not result.notes


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
def test_libreoffice_may_open_and_save_it(tmp_path):
    odd = ["=1+1", "+7 900", "-", "@a", "007", "1.50", "1/2", "TRUE", "a\nb", "'q", "#N/A", "1e5", "5 %"]
    questions = [{"id": f"q{n}", "text": text, "options": [text, 1.5, 2, True]} for n, text in enumerate(odd)]
    (tmp_path / "odd.json").write_text(json.dumps(questions))
    banks = {"odd": str(tmp_path / "odd.json")} | {name: name for name in ("supply_contract",)}
    for name, bank in banks.items():
        export(bank, tmp_path / f"{name}.xlsx")
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "xlsx", "--outdir", "saved"]
    subprocess.run([*command, *(f"{name}.xlsx" for name in banks)], cwd=tmp_path, check=True, capture_output=True)
    for name, bank in banks.items():
        result = take_in(tmp_path / "saved" / f"{name}.xlsx", tmp_path / "new" / f"{name}.yaml")
        assert (result.rules_hash, result.notes) == (hash_of(bank), []), name


def test_text_is_never_a_formula_and_lists_are_offered(desk_of):
    desk = desk_of("- {id: a, text: '=HYPERLINK(\"x\")', help: '@b', options: ['=2']}")
    assert {cell.data_type for sheet in desk.book for row in sheet.rows for cell in row if cell.value} == {"s"}
    assert desk.cell("Вопросы", "a", "Вопрос").value == '=HYPERLINK("x")'
    offered = {}
    for rule in desk.book["Вопросы"].data_validations.dataValidation:
        header = desk.book["Вопросы"].cell(1, next(iter(rule.sqref)).min_col).value
        offered[header] = [row[0].value for row in desk.book["askrules"][rule.formula1.partition("!")[2]]]
    assert offered["Уровень"] == ["обязательный", "желательный", "необязательный"]
    assert {"сумма", "дата", "несколько вариантов"} <= set(offered["Тип ответа"])


def test_headers_are_in_the_language_asked_for(tmp_path):
    book = openpyxl.load_workbook(export("nda", tmp_path / "a.xlsx", "--locale", "en"))
    assert [cell.value for cell in book["Questions"][1]][:4] == ["Id", "Section", "Question (en)", "Level"]


def moved_columns(sheet):
    sheet.move_range(f"A1:B{sheet.max_row}", cols=sheet.max_column + 1)


def title_and_empty_rows(sheet):
    sheet.insert_rows(3, 2)
    sheet.insert_rows(1, 3)
    sheet["B1"] = "Анкета на согласование"


def padded_and_shouted(sheet):
    for cell in sheet[1]:
        cell.value = cell.value.upper()
    for cell in (cell for row in sheet.rows for cell in row if cell.value is not None):
        cell.value = f"\u00a0{cell.value} "


def header_repeated(sheet):
    sheet.append([cell.value for cell in sheet[1]])


def hidden_parts(sheet):
    sheet.row_dimensions[2].hidden = sheet.column_dimensions["B"].hidden = True


@pytest.mark.parametrize(
    "change", [moved_columns, title_and_empty_rows, padded_and_shouted, header_repeated, hidden_parts]
)
def test_ordinary_handling_does_no_harm(change, shop):
    for sheet in shop.book.worksheets[:-2]:
        change(sheet)
    result = shop.take_back()
    assert (result.files, result.notes) == ([], [])


def test_what_is_passed_over_is_named(shop):
    shop.book["Вопросы"].title = "Анкета"
    shop.book["Анкета"]["Z1"], shop.book["Анкета"]["Z2"] = "Замечания", "спорно"
    shop.book.create_sheet("Черновик", 0)["A1"] = "мысли"
    shop.cell("Анкета", "buyer", "Вопрос").value = "Кто\u00a0покупатель?"
    result = shop.take_back()
    assert [name for _, name in result.notes] == ["Черновик", "Анкета!Z Замечания", "buyer"]
    assert not result.files


def test_blocks_that_cannot_go_where_they_were_go_into_a_folder_of_their_own(desk_of, tmp_path):
    text = "contextSchema: ../s/c.json  # схема\nsections: [{id: s, include: b.yaml}]\n"
    beside = {"b.yaml": "- {id: a, text: A}", "../s/c.json": '{"$ref": "d.json"}', "../s/d.json": '{"type": "object"}'}
    desk, target = desk_of(text, beside=beside), tmp_path / "far" / "away" / "new.yaml"
    result = desk.take_back(target)
    assert hash_of(target) == hash_of(desk.path)
    assert all(path.startswith(str(target.parent)) for path in result.files)
    assert "contextSchema: new_files/s/c.json  # схема" in target.read_text("utf-8")


def test_another_block_of_the_same_name_is_not_replaced(shop, tmp_path):
    other = tmp_path / "new" / "blocks" / "party.yaml"
    other.parent.mkdir(parents=True)
    other.write_text("- {id: mine, text: Mine}")
    shop.take_back(tmp_path / "new" / "shop.yaml")
    assert other.read_text() == "- {id: mine, text: Mine}"
    assert hash_of(tmp_path / "new" / "shop.yaml") == hash_of(shop.path)


def test_rules_left_behind_are_reported(desk_of, tmp_path):
    rules = {"../rules/r.yaml": "kind: readiness\ntable: [{id: all, then: {band: green}}]"}
    result = desk_of("- {id: a, text: A}", beside=rules).take_back(tmp_path / "far" / "away" / "new.yaml")
    assert [code for code, _ in result.notes] == ["other_rules"]


def test_a_workbook_made_by_hand(tmp_path):
    book = openpyxl.Workbook()
    for row in (["id", "Вопрос", "уровень", "Тип ответа"], ["rent", "Плата", "Обязательный", "money"]):
        book.active.append(row)
    book.save(tmp_path / "a.xlsx")
    take_in(tmp_path / "a.xlsx", tmp_path / "a.yaml")
    text = (tmp_path / "a.yaml").read_text("utf-8")
    assert (
        text
        == "kind: bank\n\nquestions:\n  - id: rent\n    text: Плата\n    requiredLevel: must\n    valueType: money\n"
    )


def test_nested_sections_and_blocks_and_document_types(desk_of):
    text = """\
sections:
  - id: outer
    sections:
      - {id: inner, include: two.yaml, prefix: x_, questions: [{id: own, text: O, documentType: nda}]}
      - {id: more, questions: [{id: b, text: B, documentType: lease}]}
"""
    two = "sections: [{id: s, include: one.yaml, prefix: y_}]"
    desk = desk_of(text, beside={"two.yaml": two, "one.yaml": "- {id: a, text: A}"})
    assert not desk.take_back().files
    desk.cell("Вопросы", "x_y_a", "Вопрос").value = "Новый"
    desk.take_back()
    banks = [validator.load_bank(desk.path, document_type=kind) for kind in ("nda", "lease")]
    assert [bank.model.questions[0].text for bank in banks] == [{"": "Новый"}] * 2
    assert "override: {y_a: {text: Новый}}" in desk.path.read_text("utf-8")
