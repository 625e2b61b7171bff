"""`askrules next`: judge one context and give the next step."""

import os
from datetime import date
from typing import Any

import click

from validator.api import Bank
from validator.cli.options import bank_argument, context_from, format_option, reveal_option, today_option
from validator.cli.render import paint, report_lines, show, show_json
from validator.core.decide import CHOICES
from validator.load.contexts import typed_value
from validator.load.files import decode
from validator.load.json_text import dumps
from validator.load.problems import refuse


def _answer(written: str) -> tuple[str, Any]:
    name, equals, value = decode(os.fsencode(written), "--answer").partition("=")
    if not equals:
        raise refuse("context.answer", None, name=name)
    return name.strip(), typed_value(value)


@click.command()
@bank_argument
@click.argument("context")
@click.option("--answer", "answers", metavar="ID=VALUE", multiple=True, help="Set an answer first. May be repeated.")
@click.option("--skip", "skips", metavar="ID", multiple=True, help="Skip a question first. May be repeated.")
@click.option("--choice", type=click.Choice(CHOICES), help="The button that the person pressed on the offer.")
@click.option("--word-with-model", is_flag=True, help="Have $ASKRULES_MODEL at $ASKRULES_MODEL_URL word the offer.")
@format_option("json")
@today_option
@reveal_option
def command(
    bank: Bank,
    context: str,
    answers: tuple[str, ...],
    skips: tuple[str, ...],
    choice: str | None,
    word_with_model: bool,
    form: str,
    today: date | None,
    reveal: bool,
) -> int:
    """Judge one context and give the next step.

    CONTEXT is a JSON or YAML file, or - for standard input. With --answer, --skip or --choice the report also holds
    the new context: store it for the next call.
    """
    changed = bank.apply(context_from(context), map(_answer, answers), skips, choice, today)
    report = bank.evaluate(changed, choice, today)
    if word_with_model:
        from validator.tools.wording import reword

        reword(report)
    edited = bool(answers or skips or choice)
    if form == "json":
        show_json(report.to_dict(reveal) | ({"context": changed} if edited else {}))
        return 0
    show(*report_lines(bank, report))
    if fallback := word_with_model and (report.meta_question or {}).get("fallback"):
        show("", paint(fallback["message"], "yellow"))
    if edited:
        show("", paint(bank.say("screen.context"), "bold"), paint(dumps(changed)))
    return 0
