"""What `askrules validate` does, once its flags are read."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date
from itertools import chain
from typing import IO, Any

from validator.bank import Bank
from validator.batch.files import FORMS, find_files, identity
from validator.batch.inputs import Inputs
from validator.batch.jobs import Job
from validator.batch.run import map_chunks
from validator.batch.sources import File
from validator.batch.summary import Summary
from validator.batch.writers import Writer, counted, format_named
from validator.cli.render import show
from validator.cli.validate_screen import Progress, summary_lines, write_text
from validator.load.text.problems import refuse

FORMATS = ("text", "json", "jsonl", "csv", "xlsx")
_STANDARD_OUTPUT = 1


def run(
    bank: Bank,
    paths: tuple[str, ...],
    form: str | None = None,
    output: str | None = None,
    full: bool = False,
    fail_on: str = "not-ready",
    workers: int | None = None,
    scheduler: str | None = None,
    today: date | None = None,
    reveal: bool = False,
) -> int:
    output = None if output == "-" else output
    form = form or ("jsonl" if scheduler else _format_by_ending(output))
    if scheduler and (not output or form == "text" or workers):
        raise refuse("batch.cluster-call")
    files = _input_files(bank, paths, output)
    job_type, write = _format(form)
    job = job_type(bank, today, full, reveal)
    with Progress(bank.say, shares_screen=not output and sys.stdout.isatty()) as progress:
        if scheduler and output:
            from validator.batch.cluster import validate_on_cluster

            summary = validate_on_cluster(scheduler, files, output, form, job, progress.notify, progress.draw)
        else:
            with _opened(output, form) as stream:
                summary = _validate_here(files, job, write, stream, workers, progress)
    if not summary.total:
        raise refuse("batch.nothing")
    if output or form != "text":
        show(*summary_lines(bank, summary, err=True), err=True)
    return int(summary.unreadable > 0 or (fail_on == "not-ready" and summary.not_ready > 0))


def _validate_here(
    files: list[File], job: Job, write: Writer, stream: IO[bytes], workers: int | None, progress: Progress
) -> Summary:
    inputs, summary = Inputs(files, [job.bank], progress.notify), Summary()
    with closing(map_chunks(job, inputs, workers)) as outcomes:
        results = progress.follow(counted(outcomes, summary), summary, inputs)
        write(stream, _at_least_one(results, summary), job, summary)
    return summary


def _at_least_one(results: Iterator[Any], summary: Summary) -> Iterator[Any]:
    """Refuse before anything is written, so that an empty run never replaces the output of a real one."""
    for first in results:
        if summary.total:
            return chain([first], results)
    raise refuse("batch.nothing")


def _format_by_ending(output: str | None) -> str:
    ending = os.path.splitext(output or "")[1][1:].lower()
    return ending if ending in FORMATS else "text"


def _format(form: str) -> tuple[type[Job], Writer]:
    if form != "text":
        return format_named(form)
    from validator.batch.verdicts import ScreenJob

    return ScreenJob, write_text


def _input_files(bank: Bank, paths: tuple[str, ...], output: str | None) -> list[File]:
    """A run never reads what it writes, nor takes its own bank in a folder for a context."""
    written = output or _STANDARD_OUTPUT
    if output is None or os.path.isfile(output):
        for path in filter(os.path.isfile, paths):
            if identity(path) == identity(written):
                raise refuse("batch.output-is-input", path)
    files = find_files(paths, leave_out=[written, bank.model.place.source.file])
    if not files:
        raise refuse("batch.no-files", ", ".join(paths), endings=[ending for ending in FORMS if ending != ".xls"])
    return files


@contextmanager
def _opened(output: str | None, form: str) -> Iterator[IO[bytes]]:
    if output:
        from validator.load.text.store import replacing

        with replacing(output) as stream:
            yield stream
    elif form == "xlsx" and sys.stdout.isatty():
        raise refuse("batch.xlsx-to-screen")
    elif isinstance(sys.stdout.buffer, io.RawIOBase):  # under PYTHONUNBUFFERED, where one write may be cut short
        with open(sys.stdout.fileno(), "wb", closefd=False) as stream:
            yield stream
    else:
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
