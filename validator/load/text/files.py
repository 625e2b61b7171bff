"""Reads files as people save them, and finds the data that ships with the package."""

import os
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import IO, TYPE_CHECKING, Any
from unicodedata import normalize

from validator.core.model import FORMAT, MAX_NODES, Place, Source
from validator.load.text.encodings import decode as decode
from validator.load.text.json_text import parse_json
from validator.load.text.messages import FOLDER as MESSAGES
from validator.load.text.parts import Part
from validator.load.text.problems import Refused, refuse
from validator.load.text.yaml_text import parse_yaml

if TYPE_CHECKING:
    from zipfile import ZipInfo

PathLike = str | os.PathLike[str]
MEGABYTE = 1 << 20
MAX_FILE = 20 * MEGABYTE
GZIP = b"\x1f\x8b"
SUFFIXES = (".yaml", ".yml", ".json")
_PACKAGE = os.path.dirname(MESSAGES)
_INSTALLED_DATA = os.path.join(_PACKAGE, "data")


@cache
def data_path(*parts: str) -> str:
    """A path in `rules`, `schemas` or `question_banks`: inside an installed package, beside a checked-out one."""
    if parts[:1] == ("messages",):
        return os.path.join(_PACKAGE, *parts)
    return os.path.join(_INSTALLED_DATA if is_installed() else os.path.dirname(_PACKAGE), *parts)


@cache
def is_installed() -> bool:
    """Whether this is a built package, and not a checkout whose built-in rules may be being edited."""
    return os.path.isdir(_INSTALLED_DATA)


def built_in_banks() -> list[str]:
    names = map(os.path.splitext, os.listdir(data_path("question_banks")))
    return sorted(stem for stem, suffix in names if suffix == ".yaml")


def unreadable(name: str, error: OSError) -> Refused:
    codes = {FileNotFoundError: "file.missing", IsADirectoryError: "file.folder", PermissionError: "file.denied"}
    return refuse(codes.get(type(error), "file.unreadable"), name, why=error.strerror or str(error))


def read_stream(stream: IO[bytes], name: str, limit: int = MAX_FILE) -> bytes:
    """All of a stream, unpacked if it is gzip. No more than the limit is ever held."""
    data = stream.read(limit + 1)
    if data.startswith(GZIP) and len(data) <= limit:
        import gzip
        import io
        import zlib

        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(limit + 1)
        except (OSError, EOFError, zlib.error):
            raise refuse("file.gzip", name) from None
    if len(data) > limit:
        raise refuse("limit.size", name, limit=limit // MEGABYTE)
    return data


def read_bytes(path: PathLike, limit: int = MAX_FILE) -> bytes:
    try:
        with open(path, "rb") as stream:
            return read_stream(stream, os.fspath(path), limit)
    except OSError as error:
        raise unreadable(os.fspath(path), error) from None
    except ValueError:
        raise refuse("file.missing", os.fspath(path)) from None


def check_unpacked(parts: "Iterable[ZipInfo]", limit: int, code: str, file: str) -> None:
    """Refuse parts of a zip that are too large together. zipfile never unpacks past a part's stated size."""
    if sum(part.file_size for part in parts) > limit:
        raise refuse(code, file, limit=limit // MEGABYTE)


def parse(source: Source) -> list[Any]:
    """The documents of a YAML or JSON text."""
    strict = source.file.lower().removesuffix(".gz").endswith(".json")
    if strict or source.text.lstrip()[:1] in ("{", "["):
        if len(source.text) > MAX_NODES and _collections(source.text) > MAX_NODES:
            raise refuse("limit.nodes", source.file, limit=MAX_NODES)  # they would not fit in memory
        try:
            return [parse_json(source.text.encode(errors="replace"), source)]
        except Refused as error:
            if strict or not error.code.startswith("json."):
                raise
    return parse_yaml(source)


def _collections(text: str) -> int:
    """How many objects and arrays a JSON text opens, if that is more than the limit."""
    if text.count("{") + text.count("[") <= MAX_NODES:
        return 0
    bare = "".join(text.replace("\\\\", "").replace('\\"', "").split('"')[::2])
    return min(bare.count("{") + bare.count("["), bare.count(",") + 1)  # brackets alone are a matter of depth


def check_format(part: Part) -> None:
    """A file of a later format is refused by name, before anything else in it is looked at."""
    given = part.get("format", FORMAT)
    if isinstance(given, int) and given > FORMAT:
        raise refuse("file.format", part["format"].place, format=given, known=FORMAT)


class Files:
    """Everything that a load reads goes through here, once.

    `texts` stand in for files that are not saved. A subclass may read from elsewhere: override `read`, `is_file` and
    `list`. `seen` and `folders` tell afterwards what the result depends on.
    """

    def __init__(self, texts: Mapping[PathLike, str] | None = None) -> None:
        self.texts = {os.path.abspath(path): text for path, text in (texts or {}).items()}
        self.seen: dict[str, bytes] = {}
        self.folders: dict[str, list[str]] = {}
        self._parsed: dict[str, tuple[str, Sequence[Any]]] = {}

    def read(self, path: str) -> bytes:
        text = self.texts.get(os.path.abspath(path))
        return read_bytes(path) if text is None else text.encode()

    def is_file(self, path: str) -> bool:
        return os.path.abspath(path) in self.texts or (os.path.exists(path) and not os.path.isdir(path))

    def list(self, folder: str) -> list[str]:
        """The YAML and JSON files under a folder, hidden ones aside. A folder that is not there has none."""
        found = []
        for at, folders, names in os.walk(folder):
            folders[:] = [name for name in folders if not name.startswith(".")]
            found += [
                os.path.join(at, name) for name in names if name.lower().endswith(SUFFIXES) and name[0] not in ".~"
            ]
        return sorted(found)

    def under(self, folder: str) -> "tuple[str, ...]":
        if folder not in self.folders:
            self.folders[folder] = self.list(folder)
        return tuple(self.folders[folder])

    def parse(self, source: Source) -> "Sequence[Any]":
        return parse(source)

    def documents(self, path: PathLike, via: Place | None = None) -> "tuple[Part, ...]":
        """A file's documents. Their data is shared between calls: never change it."""
        name, key = os.fspath(path), os.path.abspath(path)
        if key not in self._parsed:
            if key not in self.seen:
                self.seen[key] = self.read(name)
            text = normalize("NFC", decode(self.seen[key], name)).replace("\r\n", "\n").replace("\r", "\n")
            shipped = key.startswith((data_path("rules", ""), data_path("schemas", ""), data_path("messages", "")))
            self._parsed[key] = text, parse_shipped(name, text) if shipped else self.parse(Source(name, text, via))
        text, documents = self._parsed[key]
        parts = tuple(Part(data, Source(name, text, via, at)) for at, data in enumerate(documents) if data is not None)
        for part in parts:
            check_format(part)
        return parts

    def document(self, path: PathLike, via: Place | None = None) -> Part:
        """A file that holds exactly one document."""
        parts = self.documents(path, via)
        if len(parts) != 1:
            raise (
                refuse("file.several", parts[1].place)
                if parts
                else refuse("file.empty", os.fspath(path), advice="file.start")
            )
        return parts[0]


@cache
def parse_shipped(name: str, text: str) -> list[Any]:
    """The documents of a file that comes with the package. Their data is shared: never change it."""
    return parse(Source(name, text))


def bank_path(bank: PathLike, files: Files) -> str:
    """A path as it is, or the file of the built-in bank with this id."""
    name = os.fspath(bank)
    if files.is_file(name):
        return name
    if name in built_in_banks():
        return data_path("question_banks", f"{name}.yaml")
    if os.path.exists(name) or os.path.splitext(name)[1] or os.sep in name:
        return name
    raise refuse("bank.unknown", None, name=name, among=built_in_banks())


def relative_path(path: str, folder: str) -> str:
    """A path as a file in `folder` would name it. On Windows, one on another drive can only be absolute."""
    try:
        return os.path.relpath(path, folder or os.curdir).replace(os.sep, "/")
    except ValueError:
        return os.path.abspath(path).replace(os.sep, "/")


def beside(place: Place, relative: str) -> str:
    """A path that a file names, which is relative to that file."""
    return os.path.normpath(os.path.join(os.path.dirname(place.source.file), relative.replace("\\", "/")))
