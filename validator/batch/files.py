"""INPUT arguments into a list of files."""

import os
import stat
from collections.abc import Iterable, Iterator

from validator.batch.sources import File
from validator.load.text.files import PathLike, unreadable

FORMS = {
    ".json": "single",
    ".jsonl": "lines",
    ".ndjson": "lines",
    ".yaml": "yaml",
    ".yml": "yaml",
    ".csv": "table",
    ".tsv": "table",
    ".xlsx": "workbook",
    ".xlsm": "workbook",
    ".xls": "workbook",  # found so that it is refused by name, not passed over
}


def find_files(paths: Iterable[PathLike], leave_out: Iterable[PathLike | int] = ()) -> list[File]:
    """Files in the order given, and those under a folder by name. Refuses a path that is not there.

    In a folder only known endings count, and hidden files, Excel's lock files and those in `leave_out` (paths or
    descriptors: the bank, the output) do not.
    """
    unwanted = {identity(each) for each in leave_out} - {None}
    files = []
    for path in map(os.fsdecode, paths):
        if path == "-":
            files.append(File("-", "-", None))
        elif os.path.isdir(path):
            files += _under(path, unwanted)
        else:
            try:
                files.append(_file(path, os.stat(path)))
            except OSError as error:
                raise unreadable(path, error) from None
    return files


def identity(file: PathLike | int) -> tuple[int, int] | None:
    """What tells one file or folder from every other, whatever it is called; None if it is not there."""
    try:
        status = os.stat(file)
    except (OSError, ValueError):
        return None
    return status.st_dev, status.st_ino


def _form(path: str) -> str | None:
    return FORMS.get(os.path.splitext(path.lower().removesuffix(".gz"))[1])


def _file(path: str, status: os.stat_result | None) -> File:
    size = 0 if status is None else status.st_size if stat.S_ISREG(status.st_mode) else None
    return File(os.fsencode(path).decode(errors="backslashreplace"), path, size, _form(path))


def _under(folder: str, passed: set[tuple[int, int] | None]) -> Iterator[File]:
    """Follows links, but never in a circle. What cannot be opened is listed, for its reader to report."""
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    except OSError:
        yield _file(folder, None)
        return
    passed = passed | {identity(folder)}
    for entry in entries:
        if entry.name.startswith((".", "~$")):
            continue
        try:
            status = os.stat(entry.path)
        except OSError:
            yield from [_file(entry.path, None)] if _form(entry.name) else []
            continue
        if (status.st_dev, status.st_ino) in passed:
            continue
        if stat.S_ISDIR(status.st_mode):
            yield from _under(entry.path, passed)
        elif stat.S_ISREG(status.st_mode) and _form(entry.name):
            yield _file(entry.path, status)
