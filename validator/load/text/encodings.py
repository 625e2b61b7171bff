"""The one decoder. Text is Unicode; failing that it is in the encoding that the user names, or in Windows-1251."""

import codecs
import re
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from validator.core.model import Place, Source
from validator.load.text.problems import Location, Problem, Refused, refuse

UTF8 = "utf-8"
SAMPLE = 1 << 16
ASCII = bytes(range(128))
_MARKS = {
    codecs.BOM_UTF8: UTF8,
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


class Reading(NamedTuple):
    """How to read what is not Unicode, and whom to tell when no `encoding` was named."""

    encoding: str | None
    notify: Callable[[Problem], None]


_readings = [Reading(None, lambda notice: warnings.warn(str(Refused(notice)), UnicodeWarning, stacklevel=1))]


@contextmanager
def reading(how: Reading) -> Iterator[None]:
    """A command's setting, for every file that any of its threads reads."""
    _readings.append(how)
    try:
        yield
    finally:
        _readings.pop()


def present_reading() -> Reading:
    return _readings[-1]


def decode(data: bytes, name: str) -> str:
    """A whole file's text, with no byte-order mark."""
    try:
        return data.decode(encoding_of(data, name, present_reading())).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        position = Location(data.count(b"\n", 0, error.start) + 1, 1)
        raise Refused(Problem("file.encoding", {}, Place(Source(name, "")), position=position)) from None


def encoding_of(data: bytes, name: str, how: Reading) -> str:
    """The encoding of a file, or of a stream of which this is a sample. The text may yet be damaged in it."""
    if unicode := _unicode(data):
        return unicode
    if how.encoding:
        return how.encoding
    sample = data.lstrip(ASCII)[:SAMPLE]
    # On less than a word the detector only guesses.
    if re.search("[А-яЁё]{3}", sample.decode("cp866")) and _detect(sample, "cp1251", "cp866") == "cp866":
        raise refuse("file.encoding", name)
    how.notify(Problem("file.not-unicode", {}, Place(Source(name, "")), "warning"))
    return "cp1251"


def has_russian_utf8(data: bytes) -> bool:
    """Whether these bytes were written as UTF-8, whatever has befallen them since: two Russian letters side by side,
    or with a damaged one between them, do not come about by chance."""
    return re.search("[А-яЁё].{0,2}[А-яЁё]", data.decode(UTF8, "replace")) is not None


def _unicode(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    if b"\0" in data[:SAMPLE] and (wide := _detect(data[:SAMPLE], "utf-16-le", "utf-16-be")):
        return wide
    with suppress(UnicodeDecodeError):
        data.decode(UTF8)
        return UTF8
    return UTF8 if has_russian_utf8(data) else None


def _detect(sample: bytes, *among: str) -> str | None:
    import chardet

    found = chardet.detect(sample, include_encodings=[*among, UTF8], no_match_encoding=UTF8)["encoding"]
    return next((each for each in among if found and codecs.lookup(found).name == each), None)
