"""A template made ready to be filled, and the document that it gives."""

import os
from collections.abc import Mapping
from copy import deepcopy
from functools import cached_property
from typing import Any

from lxml import etree

from validator.core.report import Report
from validator.core.scope import Item
from validator.draft import contents, mending, outposts, references
from validator.draft.blanks import find_blanks
from validator.draft.blocks import BlockReader, lines
from validator.draft.computed import recompute
from validator.draft.filling import DraftFrame, Filling, Tests
from validator.draft.keeping import needed_parts
from validator.draft.model import Tag, Template, file_stem, not_drafted
from validator.draft.needs import Need
from validator.draft.numbering import Styles
from validator.draft.program import Program
from validator.draft.restarts import restart_lists
from validator.draft.saving import check_replaceable, is_among, safe_name, save_together
from validator.draft.seal import sealed_word
from validator.draft.sections import settle_sections
from validator.draft.stories import notes_taken_out
from validator.draft.typed_references import gone_stale
from validator.draft.wordml import NOT_XML, WORD, Element, W, parent_of, serialised, unwrap
from validator.load.text.files import PathLike
from validator.load.text.messages import Messages
from validator.load.text.problems import Problem, refuse


class CompiledTemplate:
    """A compiled template. It never changes, so threads may share it."""

    def __init__(self, template: Template) -> None:
        self.template, self.tests, self.styles = template, Tests(template), Styles(template.parts, template.path)
        self.programs = {name: Program(source, template.path) for name, source in template.sources.items()}

    def fill(self, report: Report, document: str, title: str, preview: bool, masked: bool) -> "Draft":
        filling = Filling(self.template, self.tests, report, preview, masked)
        (main, program), *margins = self.programs.items()
        roots = {main: program.run(DraftFrame(filling))}
        shown = settle_sections(roots[main], self.template.sections) if self.template.sections else self.programs
        roots |= {name: program.run(DraftFrame(filling)) for name, program in margins if name in shown}
        draft = Draft(document, title, report, self.styles, filling, roots)
        if not preview and (draft.stops or filling.needs):
            raise not_drafted(draft.stops, filling.needs, report.locale)
        return draft


class Draft:
    """A drafted document. `content` is its .docx; `text` and `blocks` are what it says."""

    def __init__(
        self, document: str, title: str, report: Report, styles: Styles, filling: Filling, roots: Mapping[str, Element]
    ) -> None:
        self.document, self.title, self.preview = document, title, filling.preview
        self._report, self._styles, self._filling, self._roots = report, styles, filling, roots
        self._lists: Mapping[str, bytes] = {}  # the part that defines lists, if loops have added some
        self._stale: list[Tag] = []

    def __repr__(self) -> str:
        return f"<Draft {self.document}{' (preview)' * self.preview}>"

    @property
    def file_name(self) -> str:
        return file_stem(self.document) + ".docx"

    @property
    def download_name(self) -> str:
        """Its title, as the name of a file."""
        return f"{name}.docx" if (name := safe_name(self.title)) else self.file_name

    @property
    def stops(self) -> list[Problem]:
        """What keeps a preview from being a whole document, besides word forms."""
        filling = self._filling
        return [*filling.stops.values(), *filling.dropped(), *filling.wrong_totals(), *self._stale_references()]

    @property
    def blanks(self) -> list[Item]:
        """The questions whose answers would fill a preview's gaps."""
        return list(self._filling.blanks)

    @property
    def needed(self) -> list[Need]:
        return list(self._filling.needs)

    @property
    def needs(self) -> list[dict[str, Any]]:
        """The word forms that a preview lacks."""
        return [need.to_json(Messages(self._report.locale)) for need in self.needed]

    @property
    def gaps(self) -> list[dict[str, Any]]:
        """What a preview marks, each once."""
        return [
            {"question": each.question, "text": each.text} for each in dict.fromkeys(self._reader.shown) if each.gap
        ]

    @property
    def is_finished_by_hand(self) -> bool:
        """Whether it leaves a line for a pen, other than one to sign on."""
        blanks = (blank for root in self._roots.values() for blank in find_blanks(root, self._styles))
        return any(blank.kind == "line" and not blank.to_sign for blank in blanks)

    @property
    def warnings(self) -> list[str]:
        """What the bank warns of in these answers."""
        return [self._report.words.finding(found) for found in self._report.found if found.severity == "warning"]

    @cached_property
    def blocks(self) -> list[dict[str, Any]]:
        """The paragraphs and tables of its body."""
        return list(self._reader.blocks(next(iter(self._roots.values()))))

    @cached_property
    def text(self) -> str:
        """A line for each paragraph, those of headers and footers last."""
        margins = [block for root in list(self._roots.values())[1:] for block in self._reader.blocks(root)]
        return "\n".join(lines([*self.blocks, *margins]))

    @cached_property
    def content(self) -> bytes:
        template, shown = self._filling.template, self._reader.shown
        roots = {name: deepcopy(root) for name, root in self._roots.items()}
        for root in roots.values():
            for note in root.iter(etree.PI):
                if shown[int(note.text or "")].gap:
                    mending.highlight(parent_of(note))
            etree.strip_elements(root, etree.PI)
            outposts.restore_equations(root)
            for holder in list(root.iter(W + "body", W + "ftr")) if self.preview else ():
                mending.stamp(holder, self._filling.say("draft.stamp"))
        roots |= notes_taken_out(template.parts, next(iter(roots.values())), template.path)
        parts = {**template.parts, **self._lists, **{name: serialised(root) for name, root in roots.items()}}
        return sealed_word(needed_parts(parts, template.path), self._origin(), template.path)

    def save(self, path: PathLike, overwrite: bool = False) -> None:
        """Write the file whole or not at all. Without `overwrite`, only an unchanged draft is replaced."""
        templates = [self._filling.template.path, *(document.template for document in self._filling.model.documents)]
        if is_among(os.fspath(path), templates):
            raise refuse("draft.own-template", os.fspath(path))
        if not overwrite:
            check_replaceable(os.fspath(path))
        save_together({os.fspath(path): self.content})

    def _stale_references(self) -> list[Problem]:
        """The numbers of clauses that the template has as plain text, and that these answers make untrue."""
        if self._filling.template.typed_references and self._reader:
            return [tag.problem("draft.typed-reference") for tag in self._stale]
        return []

    @cached_property
    def _reader(self) -> BlockReader:
        """Finishes the markup. One who only asks whether a draft stops does not pay for it."""
        roots, template = list(self._roots.values()), self._filling.template
        self._lists = restart_lists(roots[0], self._styles, template.parts, template.path)
        styles = Styles({**template.parts, **self._lists}, template.path) if self._lists else self._styles
        for root in roots:
            references.tell_turns_apart(root)
            outposts.take_out_addresses(root, self._filling.shown)
        contents.name_headings(roots[0])
        mending.mend(roots)
        for field in references.orphans(roots):
            gap = self._filling.run(self._filling.mark("draft.no-clause"), None, True)
            unwrap(field, [etree.fromstring(f'<w:r xmlns:w="{WORD}">{gap}</w:r>')])
        numbers = styles.numbers(roots[0])
        self._stale = gone_stale(roots[0], numbers, template.typed_references)
        recompute(roots, styles, numbers, self._filling.say)
        contents.write_contents(roots[0], styles, numbers)
        return BlockReader(styles, numbers, self._filling.shown)

    def _origin(self) -> dict[str, str]:
        bank = self._report.identity()
        facts = {
            "bank": bank["id"],
            "version": bank["version"],
            "rulesHash": bank["rulesHash"],
            "today": self._report.assessment.today.isoformat(),
            "document": self.document,
            "templateHash": self._filling.template.digest,
        }
        return {f"askrules.{name}": NOT_XML.sub("", value) for name, value in facts.items() if value}
