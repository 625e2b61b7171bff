"""Keeps loaded banks between runs of a command, so that a call from a cold process starts quickly.

An entry holds the bytes of every file that it was made from, and is used only while they are all the same. It never
holds a context. The cache is off until `turn_on` is called, which only the command line does.
"""

import io
import os
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar
from zlib import crc32

T = TypeVar("T")
_MOST_ENTRIES = 64
_LARGEST = 8 << 20
_VALUES = {("fractions", "Fraction"), ("decimal", "Decimal"), ("datetime", "date")}
_VALUES |= {("validator.load.schemas", name) for name in ("Check", "ContextCheck", "Pattern")}
_folder: str | None = None
_code: list[tuple[str, int, int]] = []


def turn_on() -> None:
    """Use `$ASKRULES_CACHE`, else `askrules` in the user's cache folder. `ASKRULES_CACHE=off` keeps it off."""
    global _folder
    base = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or os.path.expanduser("~/.cache")
    folder = os.environ.get("ASKRULES_CACHE") or os.path.join(base, "askrules")
    package = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
    with suppress(OSError):
        modules = [each for part in ("core", "load") for each in os.scandir(os.path.join(package, part))]
        _code[:] = sorted(
            (each.path, each.stat().st_mtime_ns, each.stat().st_size) for each in modules if each.is_file()
        )
        _folder = folder if os.path.isabs(folder) else None


class _Values(pickle.Unpickler):
    """Reads models and plain values, and nothing that could run."""

    def find_class(self, module: str, name: str) -> Any:
        if (module, name) in _VALUES or (module == "validator.core.model" and name.isalpha()):
            found = super().find_class(module, name)
            if isinstance(found, type) and found.__module__ == module:
                return found
        raise pickle.UnpicklingError(name)


def remembered(key: Any, make: Callable[[], T], is_current: Callable[[T], bool]) -> T:
    """What `make` gave for this key before, if that is still current. Any trouble with the cache is a miss."""
    if _folder is None:
        return make()
    whole_key = repr((key, _code, sys.version))
    path = os.path.join(_folder, f"{crc32(whole_key.encode(errors='replace')):08x}.pickle")
    with suppress(Exception), open(path, "rb") as stream:
        if not hasattr(os, "getuid") or os.fstat(stream.fileno()).st_uid == os.getuid():
            checksum, data = stream.read(4), stream.read()
            stored: tuple[str, T] | None = _Values(io.BytesIO(data)).load() if checksum == _checksum(data) else None
            if stored and stored[0] == whole_key and is_current(stored[1]):
                return stored[1]
    made = make()
    with suppress(OSError, RecursionError):
        _store(_folder, path, pickle.dumps((whole_key, made), pickle.HIGHEST_PROTOCOL))
    return made


def _checksum(data: bytes) -> bytes:
    return crc32(data).to_bytes(4)


def _store(folder: str, path: str, data: bytes) -> None:
    if len(data) > _LARGEST:
        return
    os.makedirs(folder, mode=0o700, exist_ok=True)
    temporary = f"{path}.{os.getpid()}.pickle"
    with open(
        os.open(temporary, os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0), 0o600), "wb"
    ) as stream:
        stream.write(_checksum(data) + data)
    os.replace(temporary, path)
    entries = [each for each in os.scandir(folder) if each.name.endswith(".pickle")]
    for old in sorted(entries, key=lambda each: each.stat().st_mtime)[:-_MOST_ENTRIES]:
        os.unlink(old.path)
