"""The commands read as one program: a flag is spelt alike everywhere, and no help is cut short."""

from collections import defaultdict

import click
import pytest

from validator.cli.group import COMMANDS, askrules
from validator.cli.main import run


def commands():
    for name in COMMANDS:
        command = askrules.get_command(None, name)
        yield from command.commands.values() if isinstance(command, click.Group) else [command]


def test_every_flag_has_help_and_one_spelling():
    spellings = defaultdict(set)
    for command in commands():
        for flag in (each for each in command.params if isinstance(each, click.Option)):
            assert flag.help and (flag.is_flag or flag.metavar or isinstance(flag.type, click.Choice)), flag.opts
            spellings[max(flag.opts, key=len)].add((frozenset(flag.opts), flag.is_flag))
    assert [name for name, found in spellings.items() if len(found) > 1] == []


@pytest.mark.parametrize("group", [[], ["flow"]])
def test_no_summary_is_cut_short(group, capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    assert run([*group, "--help"]) == 0
    assert "..." not in capsys.readouterr().out.partition("Commands:")[2]


def test_the_help_names_the_built_in_banks_and_a_slip_gets_a_suggestion(capsys):
    assert run(["--help"]) == 0 and "services_contract" in capsys.readouterr().out
    assert run(["nxt"]) == 2 and "Did you mean 'next'?" in capsys.readouterr().err


def test_a_flag_that_would_do_nothing_is_refused(tmp_path, capsys):
    assert run(["export", "nda", str(tmp_path / "nda.md"), "--strict"]) == 2
    assert "--strict" in capsys.readouterr().err and not any(tmp_path.iterdir())
