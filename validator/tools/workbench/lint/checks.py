"""The list of checks, and how one is silenced.

A check is a generator of problems, and its name is the function's. The problem's code picks one of its messages,
`lint.<name>.<code>`, or with no code `lint.<name>`. The docstring holds a bad and a good example, which are the
check's test and its manual.
"""

import re
from collections.abc import Callable, Iterator
from inspect import cleandoc
from textwrap import dedent
from typing import Any, NamedTuple

from validator.core.model import Place
from validator.load.text.parts import Part
from validator.load.text.problems import Problem
from validator.tools.workbench.lint import (
    conditions,
    exceptions,
    notation,
    paths,
    questions,
    tags,
    terms,
    texts,
    truths,
    unfinished,
    unused,
)
from validator.tools.workbench.lint.subject import LintedBank
from validator.tools.workbench.lint.survey import Survey


class LintCheck(NamedTuple):
    function: Callable[[Any], Iterator[Problem]]
    per_bank: bool  # else it is given the whole survey
    severity: str = "warning"  # an error cannot be silenced

    @property
    def name(self) -> str:
        return self.function.__name__.replace("_", "-")

    def example(self, which: str) -> str:
        """The `Bad` or the `Good` one. In an example of several files, a comment names each."""
        found = re.search(rf"^{which}:\n((?: .*\n?)+)", cleandoc(self.function.__doc__ or ""), re.M)
        return dedent(found[1]).rstrip() if found else ""

    def run(self, survey: Survey) -> Iterator[Problem]:
        for bank in survey.subjects if self.per_bank else [None]:
            for problem in self.function(bank or survey):
                if problem.place and (
                    self.severity == "error" or not _is_silenced(self.name, problem.place, survey, bank)
                ):
                    yield problem._replace(code=f"lint.{self.name}.{problem.code}".rstrip("."), severity=self.severity)


def _ignored(part: Part) -> list[Part]:
    return list(part["lint"]["ignore"])


def _is_silenced(name: str, place: Place, survey: Survey, bank: LintedBank | None) -> bool:
    """By anything around the place, an `override` of its entry, the section that includes it, or a template's bank."""
    around: list[Part] = []
    at: Place | None = place
    if bank and any(template.path == place.source.file for template in bank.templates):
        at = bank.root.place
    while at:
        around += survey.trail(at)
        at = at.source.via
    around += bank.patched_entries(place) if bank else ()
    return any(each.data == name for part in around for each in _ignored(part))


def unknown_check(project: Survey) -> Iterator[Problem]:
    """`lint.ignore` names no check.

    Bad:
        - {id: price, text: Price, requiredLevel: must, lint: {ignore: [duplicate-texts]}}
    Good:
        - {id: price, text: Price, requiredLevel: must, lint: {ignore: [duplicate-text]}}
    """
    for document in project.documents:
        for holder in (document, *_nested(document)) if "ignore" in document.source.text else ():
            for name in _ignored(holder):
                if isinstance(name.data, str) and name.data not in CHECKS:
                    yield Problem("", {"name": name.data, "among": list(CHECKS)}, name.place)


def _nested(part: Part) -> Iterator[Part]:
    for inner in part if isinstance(part.data, list) else (value for _, value in part.items()):
        if isinstance(inner.data, list | dict):
            yield inner
            yield from _nested(inner)


_PER_BANK = (
    questions.no_must_question,
    questions.missing_level,
    questions.required_mismatch,
    questions.waits_on_lower,
    questions.unknown_type,
    questions.idle_bound,
    questions.shared_path,
    questions.duplicate_option,
    questions.duplicate_text,
    conditions.constant_condition,
    truths.text_as_condition,
    conditions.unreachable_row,
    conditions.no_last_row,
    conditions.zero_divisor,
    terms.absent_term,
    paths.path_not_in_schema,
    texts.idle_braces,
    texts.request_offers_options,
    unused.unused_question,
    tags.blank_tag,
    tags.highlighted_text,
)
_PER_PROJECT = (
    texts.missing_translation,
    texts.mixed_alphabets,
    notation.cut_text,
    notation.decimal_comma,
    unused.unused_constant,
    unused.unused_derived,
    unused.unused_reason,
    unused.unused_file,
    unfinished.unknown_message,
    unknown_check,
)
_ALL = [*(LintCheck(each, True) for each in _PER_BANK), *(LintCheck(each, False) for each in _PER_PROJECT)]
_ALL += [LintCheck(check, True, "error") for check in (truths.rows_as_condition, exceptions.absent_exception)]
_ALL += [LintCheck(unfinished.todo, False, "error")]
CHECKS: dict[str, LintCheck] = {check.name: check for check in _ALL}
