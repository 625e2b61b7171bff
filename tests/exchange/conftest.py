import difflib
import json
import shutil

import openpyxl
import pytest
from exchange.commands import Failed, export, take_in
from support import ROOT

import validator


class Desk:
    """A bank, its workbook open for editing, and the way back."""

    def __init__(self, path, *flags):
        self.path, self.file = path, path.parent.parent / "book.xlsx"
        self.text = path.read_bytes().decode()
        export(path, self.file, *flags)
        self.book = openpyxl.load_workbook(self.file)

    def cell(self, sheet, row, column):
        """By a word that the row's first cell ends with, and the column's header."""
        sheet = self.book[sheet]
        number = next(c.row for c in sheet["A"] if c.value == row or str(c.value).endswith(f"[{row}]"))
        return sheet.cell(number, [cell.value for cell in sheet[1]].index(column) + 1)

    def add(self, sheet, cells, at=None):
        sheet = self.book[sheet]
        at = at or sheet.max_row + 1
        sheet.insert_rows(at)
        for column, value in cells.items():
            sheet.cell(at, [cell.value for cell in sheet[1]].index(column) + 1, value)

    def delete(self, sheet, row):
        self.book[sheet].delete_rows(self.cell(sheet, row, self.book[sheet]["A1"].value).row)

    def take_back(self, target=None, *flags):
        self.book.save(self.file)
        return take_in(self.file, target or self.path, *flags)

    def refusal(self, target=None):
        with pytest.raises(Failed) as caught:
            self.take_back(target)
        assert self.path.read_bytes().decode() == self.text
        return str(caught.value)

    def changed_lines(self):
        lines = difflib.unified_diff(self.text.splitlines(), self.path.read_text("utf-8").splitlines(), n=0)
        return [line for line in list(lines)[2:] if line[0] in "+-"]

    def question(self, name):
        return next(each for each in validator.load_bank(self.path).model.questions if each.id == name)


@pytest.fixture
def built_in(tmp_path):
    shutil.copytree(ROOT / "question_banks", tmp_path / "banks", ignore=shutil.ignore_patterns("samples", "examples"))
    return lambda name, *flags: Desk(tmp_path / "banks" / f"{name}.yaml", *flags)


@pytest.fixture
def desk_of(tmp_path):
    def make(text, name="bank.yaml", beside=()):
        for file, content in {name: text, **dict(beside)}.items():
            (tmp_path / "banks" / file).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "banks" / file).write_bytes(content.encode())
        return Desk(tmp_path / "banks" / name)

    return make


SHOP = """\
# Поставка
kind: bank
id: shop
constants:
  big: 1000000  # порог
  vat: [{from: 2019-01-01, value: 20}, {from: 2026-01-01, value: 22}]
questions:
  # Кто покупает
  - id: buyer
    text: Кто покупатель?
    requiredLevel: must
    options: [person, {value: company, label: Организация}, "007", "1"]

  - id: price  # в рублях
    text: Цена
    requiredLevel: must
    valueType: money

  # Только для организаций
  - id: inn
    text: ИНН
    isRequired: true
    when: {"==": [{var: buyer}, company]}
sections:
  - id: party
    title: Продавец
    include: blocks/party.yaml
    prefix: seller_
  - id: terms
    title: Условия
    questions:
      - {id: days, text: Срок, valueType: integer, schema: {minimum: 1}, x-owner: Юристы}
constraints:
  - {id: positive, assert: price > 0, message: Цена должна быть больше нуля}
"""
PARTY = """\
kind: bank
questions:
  - {id: kind, text: Статус, requiredLevel: must, options: [person, company]}
  - {id: name, text: Имя, requiredLevel: must, when: kind == "company"}
  - {id: phone, text: Телефон}
"""


@pytest.fixture
def shop(desk_of):
    return desk_of(SHOP, beside={"blocks/party.yaml": PARTY})


@pytest.fixture
def imported(tmp_path):
    """Import a survey or a schema, and give the bank with the notes as (code, name)."""

    def run(data, beside=()):
        for name, content in {"source.json": data, **dict(beside)}.items():
            (tmp_path / name).write_text(json.dumps(content, ensure_ascii=False), "utf-8")
        notes = take_in(tmp_path / "source.json", tmp_path / "bank.yaml").notes
        return validator.load_bank(tmp_path / "bank.yaml"), notes

    return run
