"""`askrules next`: judge one context and give the next step."""

from typing import Any

import click

from validator.cli.next_run import run
from validator.cli.options import (
    bank_argument,
    choice_option,
    format_option,
    reveal_option,
    today_option,
    wording_option,
)


@click.command()
@bank_argument
@click.argument("context")
@click.option("--answer", "answers", metavar="ID=VALUE", multiple=True, help="Set an answer first. May be repeated.")
@click.option("--skip", "skips", metavar="ID", multiple=True, help="Skip a question first. May be repeated.")
@choice_option
@click.option("--say", metavar="TEXT", help="What the person wrote. The report gains `heard` and the `reply` to send.")
@click.option("--to", metavar="ID", help="The question that --say answers. Default: the one last asked.")
@wording_option
@format_option("json")
@today_option
@reveal_option
def command(**arguments: Any) -> int:
    """Judge one context and give the next step.

    CONTEXT is a JSON or YAML file, or - for standard input. With --say, --answer, --skip or --choice the report also
    holds the new context: store it for the next call.
    """
    return run(**arguments)
