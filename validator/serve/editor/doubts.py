"""What a template would print wrongly or not at all, though no tag in it is a fault."""

import re
from collections.abc import Iterator

from validator.draft.manuscript import Manuscript, Spot, spot_of
from validator.draft.typed_references import typed_numbers
from validator.serve.editor.calls import Json
from validator.serve.editor.opened import Opened
from validator.tools.exchange.word.samples import fixed_figures
from validator.tools.exchange.word.selection import read_selection
from validator.tools.workbench.editing.template.placements import Placements
from validator.tools.workbench.editing.template.sheet import ShortNames


def doubts(placements: Placements, file: str) -> Json:
    """A doubt's `kind` ends the id of its message. A reference has the paragraph of the `clause` that it cites."""
    manuscript = placements.manuscript(file)
    references = list(_references(manuscript))
    spots = {
        "reference": [
            spot for spot, clause in references if _conditions(manuscript, clause) - _conditions(manuscript, spot)
        ],
        "figure": list(fixed_figures(manuscript)),
        "noun": list(_fixed_nouns(placements, file)),
    }
    return {
        "doubts": [{"kind": kind, "spot": spot} for kind, found in spots.items() for spot in found],
        "references": [{"spot": spot, "clause": clause.paragraph} for spot, clause in references],
    }


def unsure_tags(opened: Opened) -> Iterator[str]:
    """A warning for each tag whose question a contract can be ready without."""
    placements, names = Placements(opened.space, opened.sound), ShortNames(opened.sound, opened.say)
    for file in placements.files:
        for name in placements.unsure(file).values():
            yield names.say("editor.review.may-lack", name=names.title(name) or name)


def _fixed_nouns(placements: Placements, file: str) -> Iterator[Spot]:
    """The tags of numbers whose nouns do not agree with them."""
    manuscript, language = placements.manuscript(file), placements.language(file)
    for mark in manuscript.marks:
        if mark.word == "print" and read_selection(manuscript, spot := spot_of(mark), language):
            kinds = map(placements.model.kinds.get, placements.named_in(mark, manuscript.around(spot)))
            yield from [spot] * any(kind and kind.base == "number" for kind in kinds)


def _references(manuscript: Manuscript) -> Iterator[tuple[Spot, Spot]]:
    """Each typed reference, and the first letter of its clause."""
    numbers, texts = manuscript.paragraphs.numbers, manuscript.paragraphs.texts
    for paragraph, start, label, clause in typed_numbers(next(iter(manuscript.roots.values())), manuscript.styles):
        first = len(texts[clause]) - len(re.sub(r"^(?:\s|\{%.*?%\})*", "", texts[clause]))
        yield Spot(numbers[paragraph], start, start + len(label)), Spot(numbers[clause], first, first + 1)


def _conditions(manuscript: Manuscript, spot: Spot) -> set[tuple[str, str]]:
    return {(mark.word, mark.body) for mark in manuscript.around(spot) if mark.word != "for"}
