"""What a template is once it is read: its tags, bound to a bank's names, each with all that stands around it."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from validator.core.model import Condition, Kind, Place, ValueType
from validator.draft.needs import GENDER, SEXES, Need
from validator.load.text.messages import Messages
from validator.load.text.problems import Location, Problem, Refused

_LONGEST_QUOTE = 160


class NotDrafted(Refused):
    """The bank and the template are sound, but these answers do not make a whole document.

    `needs` are the word forms that a person must give, if those are what it lacks.
    """

    needs: Sequence[dict[str, Any]] = ()


def file_stem(document: str) -> str:
    return re.sub(r"[^\w.-]", "_", document).lstrip(".")


def excerpt(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"


class Tag(NamedTuple):
    """A tag as it is written. The text of `place` has a line for each paragraph, and `position` is in it."""

    text: str
    paragraph: str
    place: Place
    position: Location

    def problem(self, code: str, /, **params: Any) -> Problem:
        quoted = {"tag": excerpt(self.text), "paragraph": excerpt(self.paragraph)}
        return Problem(code, quoted | params, self.place, position=self.position)


def not_drafted(stops: Sequence[Problem], needs: Mapping[Need, Tag], locale: str) -> NotDrafted:
    """The stops, and after them a problem for each form that is needed."""
    say, problems, asked = Messages(locale), list(stops), []
    for need, tag in needs.items():
        asked.append(shown := need.to_json(say))
        value = " | ".join(SEXES) if need.form == GENDER else shown["suggestion"] or "…"
        example = json.dumps({shown["text"]: {need.form: value}}, ensure_ascii=False)
        problems.append(tag.problem("forms.needed", prompt=shown["prompt"], example=example))
    error = NotDrafted(problems, locale)
    error.needs = asked
    return error


class Branch(NamedTuple):
    """A condition that must be true, or must not be, for what it encloses to be printed."""

    tag: Tag
    condition: Condition
    holds: bool


class Loop(NamedTuple):
    """A repetition over the rows of `group`, or else over the list that `items` gives."""

    tag: Tag
    variable: str
    group: str | None
    items: Condition  # for a group, the number of its rows


Around = tuple[Branch | Loop, ...]  # outermost first


class Local(NamedTuple):
    """A name that only the template has.

    With a `name`, it is that name of the bank in the row of `loop` (None: where it stands); `path` then picks one
    of a question's several. Without, it is the `fact` of a loop, such as `last`, or its list's `item`.
    """

    loop: Loop | None
    kind: Kind
    name: str | None = None
    path: int | None = None
    fact: str = ""


class Style(NamedTuple):
    """How a value is written."""

    locale: str
    type: ValueType | None = None  # whose options give its label
    currency: str | None = None  # it is a sum of money
    grouped: bool = False  # its digits go in threes


class TagValue(NamedTuple):
    """An expression with the filters that word it."""

    condition: Condition
    typed: bool  # a filter needs the number or the date itself; otherwise a name by itself prints its `Instead`
    style: Style
    filters: tuple[tuple[str, tuple[Any, ...]], ...] = ()


class PrintTag(NamedTuple):
    """The first of `values` that is not blank is printed. If all are, the draft stops."""

    tag: Tag
    values: tuple[TagValue, ...]
    around: Around
    follows: str = ""  # the start of the text after it


class TagCondition(NamedTuple):
    """The condition of an `if`, an `elif` or a loop. One that cannot be evaluated stops the draft."""

    tag: Tag
    condition: Condition
    around: Around


class Reference(NamedTuple):
    """A cross-reference. The draft stops if it is printed and its clause, which has `target` around it, is not."""

    tag: Tag
    around: Around
    target: Around
    bookmark: str


class ClauseTarget(NamedTuple):
    """The bookmark of a clause that is referred to."""

    bookmark: str
    around: Around


class PageSection(NamedTuple):
    """One of Word's sections: a stretch of pages with one setup."""

    markup: bytes
    setup: str  # equal for sections whose pages look alike
    margins: frozenset[str]  # the parts of its headers and footers
    empty: bool  # it has no text in the template, so no draft can have emptied it


class Template(NamedTuple):
    path: str
    digest: str
    locale: str  # the language that it is written in, and so that of its sums and dates
    tags: tuple[Tag, ...]
    prints: tuple[PrintTag, ...]
    tests: tuple[TagCondition, ...]
    loops: tuple[Loop, ...]
    references: tuple[Reference, ...]
    targets: tuple[ClauseTarget, ...]
    typed_references: tuple[Tag, ...]
    highlights: tuple[Tag, ...]  # the stretches of its own text that are highlighted, and are no blanks
    locals: Mapping[str, Local]
    reads: frozenset[str]  # the bank's names that it uses; for a repeating section, its group's id
    sections: tuple[PageSection, ...]  # none if it has only one
    sources: Mapping[str, str]  # for each part that has text, the body first: its markup with our calls
    parts: Mapping[str, bytes]  # the whole package


def loops_in(around: Around) -> list[Loop]:
    return [group for group in around if isinstance(group, Loop)]
