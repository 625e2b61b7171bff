"""A problem is data: a code, its parameters and a place. One function words it and one draws it."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from validator.core.model import Place, Source, Undecidable
from validator.load.text.messages import DEFAULT_LOCALE as DEFAULT_LOCALE
from validator.load.text.messages import Messages
from validator.load.text.places import Location as Location
from validator.load.text.places import locate

Say = Callable[..., str]
_TWINS = str.maketrans("авекмнорстухёі", "abekmhopctyxei")
_BREAK = "\uffff"  # stands for a line break inside a parameter, which does not end the cause
_MOST_LISTED = 30
_WIDTH = 100


class Problem(NamedTuple):
    """The message `code` gives the cause on its first line and the remedy after it.

    With the parameters `name` and `among`, the nearest of `among` is suggested. With `remedy` false, the
    message's own remedy is left out; `advice` is the code of another to give in its place. `about` is a text by locale.
    """

    code: str
    params: Mapping[str, Any] = {}
    place: Place | None = None
    severity: str = "error"
    position: Location | None = None  # where it is known already; otherwise it is looked up from `place`

    @property
    def file(self) -> str | None:
        return self.place.source.file if self.place else None

    @property
    def location(self) -> Location | None:
        return self.position or (locate(self.place) if self.place else None)

    def message(self, say: Say) -> str:
        """The cause and the remedy, without the place."""
        params = {name: _shown(value) for name, value in self.params.items()}
        if isinstance(about := params.get("about"), dict):
            params["about"] = about[say.locale if isinstance(say, Messages) else DEFAULT_LOCALE]
        lines = say(self.code, **params).split("\n")[: None if self.params.get("remedy", True) else 1]
        if advice := self.params.get("advice"):
            lines[1:] = say(advice, **params).split("\n")
        if among := [str(each) for each in self.params.get("among", ())]:
            name = str(self.params["name"])
            near = nearest(name, among)
            if near is not None:
                alphabets = _skeleton(near) == _skeleton(name) and near.casefold() != name.casefold()
                lines.insert(1, say("hint.alphabets" if alphabets else "hint.nearest", name=near))
            elif len(among) <= _MOST_LISTED:
                lines.insert(1, say("hint.among", names=", ".join(among)))
        via = self.place.source.via if self.place else None
        while via:
            lines.append(say("hint.included", place=where(via)))
            via = via.source.via
        return "\n".join(lines).replace(_BREAK, "\n")

    def describe(self, say: Say) -> str:
        """`file:line:column: cause`, the line with a mark under the place, and the remedy."""
        cause, *remedy = self.message(say).split("\n")
        if not self.place:
            return printable("\n".join([cause, *remedy]))
        location = self.location
        snippet = _snippet(self.place.source.text, location) if location else []
        return printable("\n".join([f"{where(self.place, location)}: {cause}", *snippet, *remedy]))


class Refused(Exception):
    """A file, a context or a call that cannot be used. `str()` says where, why and how to mend it."""

    def __init__(self, problems: Problem | Sequence[Problem], locale: str | None = None) -> None:
        self.problems = (problems,) if isinstance(problems, Problem) else tuple(problems)
        self.locale = locale
        super().__init__(self.problems, locale)

    @property
    def code(self) -> str:
        return self.problems[0].code

    def describe(self, locale: str | None = None) -> str:
        say = Messages(locale or self.locale)
        return "\n\n".join(problem.describe(say) for problem in self.problems)

    def __str__(self) -> str:
        return self.describe()


def refuse(code: str, place: Place | str | None = None, /, **params: Any) -> Refused:
    """One problem as an exception. `place` may be just a file's name."""
    return Refused(Problem(code, params, Place(Source(place, "")) if isinstance(place, str) else place))


def refusal(error: Undecidable, locale: str | None = None) -> Refused:
    return Refused(Problem(error.code, error.params, error.place), locale)


class Problems(list[Problem]):
    """Gathers every fault of a load, so that one run reports them all."""

    def add(self, code: str, place: Place | None, /, **params: Any) -> None:
        self.append(Problem(code, params, place))

    def check(self, locale: str | None = None) -> None:
        """Refuse if there are any, each once."""
        if self:
            unique = {
                (each.code, each.file, each.place and each.place[1:], str(each.params.get("name"))): each
                for each in self
            }
            raise Refused(list(unique.values()), locale)


def where(place: Place, location: Location | None = None) -> str:
    """`file:line:column`; for data that came without a text, the keys that lead to the value."""
    location = location or locate(place)
    if location:
        return f"{place.source.file}:{location.line}:{location.column}"
    return "/".join([place.source.file, *map(str, place.path)])


def nearest(name: str, among: Iterable[str]) -> str | None:
    """The name that was most likely meant, seeing through case and Latin and Cyrillic look-alikes."""
    from difflib import get_close_matches

    by_skeleton = {_skeleton(each): each for each in among if each != name}
    wanted = _skeleton(name[: 2 * _WIDTH])
    found = [wanted] if wanted in by_skeleton else get_close_matches(wanted, by_skeleton, n=1, cutoff=0.65)
    found = found or sorted((each for each in by_skeleton if len(wanted) > 2 and each.startswith(wanted)), key=len)
    return by_skeleton[found[0]] if found else None


def printable(text: str) -> str:
    """Text that cannot steer a terminal: control and direction characters are spelt out."""
    unsafe = "[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
    return text if text.isprintable() else re.sub(unsafe, lambda found: ascii(found[0])[1:-1], text)


def _skeleton(name: str) -> str:
    return name.casefold().translate(_TWINS)


def _shown(value: Any) -> Any:
    value = ", ".join(map(str, value)) if isinstance(value, list | tuple) else value
    return value.replace("\n", _BREAK) if isinstance(value, str) else value


@lru_cache(maxsize=4)
def lines_of(text: str) -> list[str]:
    """Split once for all of a file's problems, of which lint may draw thousands."""
    return text.split("\n")


def _snippet(text: str, location: Location) -> list[str]:
    lines = lines_of(text)
    if not text or location.line > len(lines):
        return []
    line = lines[location.line - 1].rstrip("\r").replace("\t", " ")
    start = max(0, location.column - 1 - _WIDTH // 2) if len(line) > _WIDTH else 0
    line, column = line[start : start + _WIDTH], location.column - 1 - start
    marks = "^" * max(1, min(location.length, len(line) - column))
    return [f"{location.line:>5} | {line}", f"{'':>5} | {' ' * column}{marks}"]
