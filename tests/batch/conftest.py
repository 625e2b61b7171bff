"""A small bank in a scratch folder, and `validate` run in this process."""

import json
from typing import NamedTuple

import pytest
from support import must, optional, schema_validator, write

from validator.cli.main import run

BANK = {
    "kind": "bank",
    "locale": "en",
    "constants": {"role": {"ru": "Заказчика", "en": "the Customer"}},
    "inputs": {"purpose": {"valueType": "enum", "options": ["draft", "signing"], "default": "draft"}},
    "questions": [
        must("name", text={"ru": "Имя {role}?", "en": "Name of {role}?"}, valueType="string"),
        must("price", text="Цена", valueType="money", affects=["deal.price"], aliases=["cost"]),
        optional("start", text="Начало", valueType="date"),
        optional("vat", text="НДС", valueType="percent"),
        optional("urgent", valueType="boolean"),
        optional("inn", valueType="inn"),
        optional("kpp", valueType="kpp"),
        optional("bik", valueType="bik"),
        optional("ogrn", valueType="ogrn"),
        optional("account", valueType="string"),
        optional("passport", valueType="string", sensitive=True, schema={"maxLength": 11}),
        optional("ways", valueType="enum[]", options=["mail", "by hand, signed"]),
        optional("tags", valueType="string", uiKind="multi"),
        optional("term", text="Срок", valueType="date", affects=["term.from", "term.to"]),
    ],
    "sections": [
        {
            "id": "schedule",
            "forEach": "payments",
            "questions": [optional("share", text="Доля платежа {row}", valueType="percent")],
        }
    ],
}


class Run(NamedTuple):
    status: int
    output: bytes
    notes: str

    @property
    def lines(self):
        """The JSON lines, each checked against its schema."""
        lines = [json.loads(line) for line in self.output.splitlines()]
        for line in lines:
            schema_validator("result").validate(line)
        return lines

    @property
    def verdicts(self):
        return [line.get("code", line.get("canGenerate")) for line in self.lines]

    @property
    def sources(self):
        return [line["source"] for line in self.lines]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("ASKRULES_LOCALE", raising=False)
    monkeypatch.setenv("ASKRULES_DEBUG", "1")
    write(tmp_path, {"bank.json": BANK})
    return tmp_path


@pytest.fixture
def validate(folder, capsysbinary):
    """`validate({"a.jsonl": text}, "--full")` writes the files and runs on them, or on `inputs`."""

    def validate(files, *args, inputs=None, form="jsonl"):
        write(folder, files)
        chosen = ["--format", form] if form else []
        status = run(["validate", "bank.json", *(inputs or files), *chosen, "--today", "2026-06-15", *args])
        output, notes = capsysbinary.readouterr()
        return Run(status, output, notes.decode())

    return validate


@pytest.fixture
def values(validate):
    """The answers as read from each context of one file, or the code of its error."""

    def values(name, content):
        return [line.get("code") or line["values"] for line in validate({name: content}, "--full").lines]

    return values
