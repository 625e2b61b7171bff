"""`askrules validate`: judge many contexts, and sum them up."""

from typing import Any

import click

from validator.cli.options import bank_argument, reveal_option, today_option, workers_option
from validator.cli.validate_run import FORMATS, run


@click.command()
@bank_argument
@click.argument("paths", metavar="INPUT...", nargs=-1, required=True)
@click.option("--format", "form", type=click.Choice(FORMATS), help="Default: by the ending of --output, else text.")
@click.option("--output", "-o", metavar="FILE", help="Write here; the file is replaced only when the run is whole.")
@click.option("--full", is_flag=True, help="Whole reports in JSON, the answers in a table, every finding as text.")
@click.option(
    "--fail-on",
    type=click.Choice(["not-ready", "unreadable"]),
    default="not-ready",
    help="Exit 1 for a context that is not ready or cannot be read (the default), or for the second alone.",
)
@workers_option
@click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster. --output is then a new folder.")
@today_option
@reveal_option
def command(**arguments: Any) -> int:
    """Judge many contexts, and sum them up.

    INPUT is a file, a folder, or - for standard input. A file holds JSON (a context or an array), JSON Lines, YAML,
    CSV, TSV or XLSX, and may be gzipped. A context that cannot be read is one error, and the rest are still judged.
    Exits 1 if a context is not ready or cannot be read.
    """
    return run(**arguments)
