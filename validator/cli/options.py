"""Flags and arguments that several commands share, so that each means the same everywhere."""

from collections.abc import Callable
from datetime import date
from functools import wraps
from typing import Any

import click

from validator.api import load_bank
from validator.core.words import LOCALES
from validator.load.contexts import day_of
from validator.load.problems import Refused

Command = Callable[..., Any]


def _day(context: click.Context, parameter: click.Parameter, value: str | None) -> date | None:
    return None if value is None else day_of({}, value)


locale_option = click.option(
    "--locale",
    type=click.Choice(LOCALES),
    envvar="ASKRULES_LOCALE",
    help="The language of messages. Default: the bank's, else ru.",
)
rules_option = click.option("--rules", metavar="DIR", help="Rule files. Default: rules/ beside the bank's folder.")
document_type_option = click.option("--document-type", metavar="TYPE", help="Pick one of a bank that mixes several.")
extra_option = click.option("--extra", metavar="FILE", help="A bare list of questions to add for this call.")
today_option = click.option("--today", metavar="DATE", callback=_day, help="Default: the context's $today, else today.")
reveal_option = click.option("--reveal", is_flag=True, help="Put sensitive answers in `values`.")


def format_option(*formats: str) -> Callable[[Command], Command]:
    """`--format`, passed as `form`. `text` is always there, and is the default."""
    choice = click.Choice(["text", *formats])
    return click.option("--format", "form", type=choice, default="text", help="text is for people, and is the default.")


def bank_argument(command: Command) -> Command:
    """BANK with the flags that shape it. The command is given the loaded `bank`; put this above its other arguments."""

    @wraps(command)
    def with_bank(
        bank: str, rules: str | None, extra: str | None, document_type: str | None, locale: str | None, **rest: Any
    ) -> Any:
        loaded = load_bank(bank, rules, extra=extra, document_type=document_type, locale=locale)
        try:
            return command(bank=loaded, **rest)
        except Refused as error:
            raise Refused(error.problems, error.locale or loaded.locale) from None

    for add in (locale_option, document_type_option, extra_option, rules_option):
        add(with_bank)
    declared = with_bank.__click_params__  # type: ignore[attr-defined]
    declared[:] = [*declared[-4:], *declared[:-4]]  # the command's own flags come first in its help
    return click.argument("bank")(with_bank)
