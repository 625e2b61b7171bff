"""One decoder: `next`, `gate` and `validate` read a file alike, and say how when it is not Unicode."""

import json
import random

import click
import pytest
from support import write

import validator
from validator.cli.group import askrules
from validator.cli.main import run
from validator.load.text import encodings

NOTICE = "a.json: the file is not Unicode, and was read as"


def context(name, encoding="utf-8"):
    return f'{{"name": "{name}", "price": 1}}\n'.encode(encoding)


@pytest.fixture
def read(folder, validate, capsysbinary):
    """The name that both commands read, or None if both refuse the file; and whether both give the notice."""

    def read(data, *flags):
        batch = validate({"a.json": data}, "--full", *flags)
        status = run(["next", "bank.json", "a.json", "--format", "json", *flags])
        output, notes = capsysbinary.readouterr()
        assert (NOTICE in batch.notes) == (NOTICE in notes.decode())
        if status:
            assert (status, batch.verdicts, b"--encoding" in notes) == (2, ["file.encoding"], True)
            return None, NOTICE in batch.notes
        assert json.loads(output)["values"] == batch.lines[0]["values"]
        return batch.lines[0]["values"]["name"], NOTICE in batch.notes

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_unicode_needs_no_notice_and_ignores_the_flag(read, encoding):
    assert read(context("Уфа", encoding)) == read(context("Уфа", encoding), "--encoding", "cp866") == ("Уфа", False)


@pytest.mark.parametrize("name", ["Уфа", "Ёж", "Я", "№ 5", "И.И.", "ООО «ЛУЧ»", "«Acme» — 150", "Сёма", "ИП Ли"])
def test_windows_1251_is_read_with_a_notice(read, name):
    assert read(context(name, "cp1251")) == (name, True)
    assert read(context(name, "cp1251"), "--encoding", "cp1251") == (name, False)
    assert read(context(name, "cp1251"), "--encoding", "utf-8") == (None, False)


def test_a_damaged_byte_is_refused_wherever_it_is(read):
    rng, whole = random.Random(1), context("Уфа")
    for at in (at for at, byte in enumerate(whole) if byte > 127):
        for damage in (b"", b"?", bytes([rng.randrange(0xF5, 0x100)])):
            assert read(whole[:at] + damage + whole[at + 1 :]) == (None, False), (at, damage)


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp866", ["Уфа", "Москва", "ООО Ромашка", "ИВАНОВ"]),
        ("koi8-r", ["Иванов Иван", "Москва", "ООО Ромашка", "Уфа", "ИВАНОВ"]),
        ("cp1252", ["Müller", "Müller GmbH, Köln", "Société Générale"]),
    ],
)
def test_other_encodings_are_read_rightly(read, encoding, names):
    assert [read(context(name, encoding)) for name in names] == [(name, True) for name in names]


def test_english_keys_do_not_make_a_russian_word_western(read):
    data = '{"name": "Уфа", "price": 1, "note": "software development services and monthly support"}'
    assert read(data.encode("cp1251")) == ("Уфа", True)


def test_the_environment_names_an_encoding(read, monkeypatch):
    monkeypatch.setenv("ASKRULES_ENCODING", "windows-1250")
    assert read(context("Łódź", "cp1250")) == ("Łódź", False)


def test_the_flag_ends_with_its_command_and_python_gets_a_warning(folder, capsysbinary, monkeypatch):
    monkeypatch.setattr(encodings, "_readings", encodings._readings[:1])  # other tests' servers may still be running
    write(folder, {"b.yaml": "- {id: a, text: Фамилия}".encode("cp1251")})
    assert run(["next", "b.yaml", "--encoding", "cp866", "--format", "wrong"]) == 2
    with pytest.warns(UnicodeWarning, match="b.yaml.*Windows-1251"):
        assert "Фамилия" in str(validator.load_bank("b.yaml").model.questions[0].text)


@pytest.mark.parametrize("name", ["cp9999", "base64", "rot13"])
def test_an_unknown_encoding_is_refused(validate, name):
    done = validate({"a.json": {}}, "--encoding", name, "--locale", "en")
    assert (done.status, done.notes.startswith(f"there is no encoding `{name}`")) == (2, True)


def test_every_command_that_reads_text_takes_the_flag(capsysbinary):
    skipped = ("init", "flow", "cases")
    commands = [[name] for name in askrules.list_commands(click.Context(askrules)) if name not in skipped]
    for command in [*commands, ["flow", "send"], ["flow", "run"], ["flow", "flags"]]:
        assert run([*command, "--help"]) == 0
        assert b"--encoding NAME" in capsysbinary.readouterr().out, command
