"""The entry point and the one error boundary: only this module exits."""

import atexit
import errno
import gc
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from typing import TYPE_CHECKING, NoReturn

if TYPE_CHECKING:
    from validator.load.text.problems import Refused

REFUSED, INTERRUPTED, PIPE_CLOSED = 2, 130, 141
_MOST_SHOWN = 10
YOUNG_OBJECTS = 50_000  # between collections; at the default of 700, a tenth of a start goes on them


def run(args: Sequence[str]) -> int:
    """Run a command line and give its exit status. No traceback reaches a user."""
    from validator.load.text.problems import Refused, refuse  # only now, once `main` has quietened the collector

    try:
        from validator.cli.group import dispatch

        status = dispatch(_expanded(args) if sys.platform == "win32" else args)
        sys.stdout.flush()
    except Refused as error:
        return _refused(error, args)
    except (KeyboardInterrupt, EOFError):
        print(file=sys.stderr)
        return INTERRUPTED
    except Exception as error:
        if _is_closed_pipe(error):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return PIPE_CLOSED
        if os.environ.get("ASKRULES_DEBUG"):
            raise
        if isinstance(error, OSError):
            return _refused(refuse("file.system", error.filename, why=error.strerror or str(error)), args)
        return _refused(refuse("internal.error", None, why=type(error).__name__), args)
    return status


def _is_closed_pipe(error: Exception) -> bool:
    """Windows calls it an invalid argument."""
    is_invalid = isinstance(error, OSError) and error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (is_invalid and sys.platform == "win32")


def _expanded(args: Sequence[str]) -> list[str]:
    """With the files that `*.json` stands for, as a Windows shell leaves that to the program."""
    from glob import glob

    return [each for arg in args for each in ("*" in arg and sorted(glob(arg, recursive=True))) or [arg]]


def _refused(error: "Refused", args: Sequence[str]) -> int:
    from validator.load.text.messages import Messages
    from validator.load.text.problems import Refused

    words = [word for arg in args for word in arg.split("=")]
    asked = next((value for flag, value in pairwise(words) if flag == "--locale"), None)
    locale = asked or os.environ.get("ASKRULES_LOCALE") or error.locale
    print(Refused(error.problems[:_MOST_SHOWN]).describe(locale), file=sys.stderr)
    if len(error.problems) > _MOST_SHOWN:
        print("\n" + Messages(locale)("hint.more", count=len(error.problems) - _MOST_SHOWN), file=sys.stderr)
    return REFUSED


def main() -> NoReturn:
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    gc.set_threshold(YOUNG_OBJECTS)
    if sys.argv[1:2] == ["lint"]:  # it keeps nearly all that it makes, and collecting takes a tenth of its time
        gc.disable()
    statuses: list[int] = []
    atexit.register(_leave, statuses)  # before any other handler, so that it runs after them all
    statuses.append(run(sys.argv[1:]))
    sys.exit(statuses[0])


def _leave(statuses: list[int]) -> None:
    """Exit without freeing every module and object first, which takes a twelfth of a short run."""
    if statuses:
        for stream in (sys.stdout, sys.stderr):
            with suppress(OSError, ValueError):
                stream.flush()
        os._exit(statuses[0])
