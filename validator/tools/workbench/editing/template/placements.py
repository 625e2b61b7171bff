"""Where a bank's names stand in its templates, and under which conditions."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import repeat, takewhile
from typing import NamedTuple

from validator.core.model import Condition, Node, Question
from validator.draft.manuscript import Manuscript, Spot, spot_of
from validator.draft.marks import Mark
from validator.draft.model import Loop, Template
from validator.draft.names import Glossary, LoopNames
from validator.draft.rewriting import tokens_in
from validator.draft.spelling import loop_of
from validator.draft.template import language_of, read_with_faults
from validator.load.conditions.syntax import parse, to_short
from validator.load.text.problems import Problem, Problems, Refused
from validator.tools.workbench.editing.edits import Path
from validator.tools.workbench.editing.workspace import Workspace
from validator.tools.workbench.lint.subject import LintedBank
from validator.tools.workbench.lint.tags import blank_tags

REPRESENTED = "represented"  # the party block's formula


class Placement(NamedTuple):
    file: str
    spot: Spot
    around: list[Mark]


class Placements:
    """One bank and its templates in one state of the work. Either may have faults."""

    def __init__(self, space: Workspace, subject: LintedBank) -> None:
        self.space, self.subject, self.model = space, subject, subject.model
        self.bank, self.glossary = subject.root.source.file, Glossary(subject.model)
        self.questions = {question.id: question for question in subject.model.questions}
        self.files = list(dict.fromkeys(os.path.abspath(document.template) for document in self.model.documents))
        self._manuscripts: dict[str, Manuscript] = {}
        self._templates: dict[str, tuple[Template | None, Sequence[Problem]]] = {}

    def manuscript(self, file: str) -> Manuscript:
        """It is shared, so open another to change it."""
        if file not in self._manuscripts:
            self._manuscripts[file] = Manuscript(self.space.read(file), file)
        return self._manuscripts[file]

    def language(self, file: str) -> str:
        return language_of(self.manuscript(file).paragraphs.place.source.text) or self.model.locale

    def faults(self, file: str) -> list[Problem]:
        """What is wrong with a template's tags. Its blanks are work to do, and are not among them."""
        return [problem for problem in self._read(file)[1] if not problem.code.startswith("blank.")]

    def unsure(self, file: str) -> dict[Spot, str]:
        """Lint's `blank-tag`, in a template that may be unfinished: the name that a tag may lack, by its spot."""
        if (template := self._read(file)[0]) is None:
            return {}
        own = (document for document in self.model.documents if os.path.abspath(document.template) == file)
        lacking = {tag.position: name for tag, name in blank_tags(self.subject, zip(own, repeat(template)))}
        alike: dict[tuple[str, str], list[Spot]] = {}  # positions differ, as reading drops hidden text and contents
        for mark in reversed(self.manuscript(file).marks):
            alike.setdefault((mark.tag.text, mark.tag.paragraph), []).append(spot_of(mark))
        spots = {tag.position: left.pop() for tag in template.tags if (left := alike.get((tag.text, tag.paragraph)))}
        return {spots[position]: name for position, name in lacking.items() if position in spots}

    def _read(self, file: str) -> tuple[Template | None, Sequence[Problem]]:
        if file not in self._templates:
            try:
                self._templates[file] = read_with_faults(self.model, self.space.read(file), file)
            except Refused as error:
                self._templates[file] = None, error.problems
        return self._templates[file]

    def own(self, name: str) -> Path | None:
        """Where the bank's own file has a question. None for a block's."""
        place = self.questions[name].place if name in self.questions else None
        return place.path if place and place.source.file == self.bank else None

    def signed_for(self, name: str) -> str | None:
        """The prefix of a party's names, if this is its signatory and is always given where there is one."""
        prefix, question = name.removesuffix("signatory"), self.questions.get(name)
        has_block = prefix != name and {prefix + REPRESENTED, f"{prefix}name"} <= self.model.kinds.keys()
        return prefix if has_block and question and self._is_needed(question) else None

    def _is_needed(self, question: Question) -> bool:
        return any(level.id == question.level and "missing" in level.blocks for level in self.model.rules.levels)

    def scope(self, around: list[Mark]) -> LoopNames:
        """The names under these marks."""
        loops: list[Loop] = []
        for mark in around:
            written = loop_of(mark.body) if mark.word == "for" else None
            if written and (group := LoopNames(self.glossary, loops).section(written[1])):
                rows = Condition(Node("var", (), group.id), (group.id,), mark.tag.place)
                loops.append(Loop(mark.tag, written[0], group.id, rows))
        return LoopNames(self.glossary, loops)

    def meant(self, written: str, around: list[Mark]) -> str | None:
        """The bank's name for what a tag calls so."""
        found = self.scope(around).resolve(Node("var", (), written.strip("`")), Problems())
        return (found and self.glossary.behind(found).value) or None

    def named_in(self, mark: Mark, around: list[Mark]) -> list[str]:
        inside = [*around, mark] if mark.word == "for" else around
        found = (self.meant(token["name"], inside) for token in tokens_in(mark.tag.text) if token["name"])
        return list(dict.fromkeys(filter(None, found)))

    @cached_property
    def places(self) -> dict[str, list[Placement]]:
        """By name, in the order of reading. Raises `Refused` if a template cannot be opened."""
        found: dict[str, list[Placement]] = {}
        for file in self.files:
            manuscript = self.manuscript(file)
            for mark in manuscript.marks:
                around = manuscript.around(spot := spot_of(mark))
                for name in self.named_in(mark, around):
                    found.setdefault(name, []).append(Placement(file, spot, around))
        return found

    def needed_when(self, name: str) -> str | None:
        """The conditions that stand around every tag with this name, as one `when`."""
        steps = zip(*(self._conditions(place.around) for place in self.places.get(name, ())), strict=False)
        shared = [parse(step[0]) for step in takewhile(lambda step: len(set(step)) == 1, steps)]
        return to_short(Node("and", tuple(shared)) if len(shared) > 1 else shared[0]) if shared else None

    def _conditions(self, around: list[Mark]) -> Iterator[str]:
        """Those that a bank could state too: of a first branch, outside loops, and with no name of a row."""
        for mark in takewhile(lambda mark: mark.word != "for", around):
            names = self.named_in(mark, [])
            if mark.word == "if" and not any(self.glossary.homes.get(n) or n in self.glossary.groups for n in names):
                with suppress(Refused):
                    yield to_short(parse(mark.body))
