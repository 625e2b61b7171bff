"""A template as plain data for the editor's page: its text, with each tag in a lawyer's words and each blank marked."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import pairwise
from typing import Any

from validator.core.model import Node, Question
from validator.draft.blocks import BlockReader
from validator.draft.manuscript import Spot, spot_of
from validator.draft.marks import TAG, Mark
from validator.draft.model import excerpt
from validator.draft.spelling import NAME, choices, loop_of, pipeline
from validator.draft.wordml import Element, W, letters_of, parent_of, shows
from validator.load.conditions.syntax import parse
from validator.load.text.messages import built_in
from validator.load.text.problems import Problem, Refused
from validator.tools.workbench.editing.sentences import in_words
from validator.tools.workbench.editing.template.forms import ROW_NUMBER, chosen_in
from validator.tools.workbench.editing.template.placements import Placements
from validator.tools.workbench.editing.vocabulary import Term, Vocabulary
from validator.tools.workbench.lint.tags import may_lack

Json = dict[str, Any]
_SIGNS = {W + "tab": "\t", W + "br": "\n"}


class ShortNames(Vocabulary):
    """A page has little room, so a question goes by its short name. A block's formula says whose it is."""

    def find(self, name: str) -> Term | None:
        term = super().find(name)
        return term and term._replace(title=self.title(term.name) or term.title)

    def title(self, name: str) -> str | None:
        if name == ROW_NUMBER:
            return self.say("editor.sheet.row-number")
        if question := self._questions.get(name):
            return re.sub(r"\s*(?:№\s*)?\{[\w.]*row\}", "", self.worded(question.label or question.text))
        for section in self.subject.model.sections:
            code = f"editor.formula.{section.block}.{name.removeprefix(section.prefix)}"
            if section.title and name.startswith(section.prefix) and code in built_in("editor"):
                return self.say(code, name=self.worded(section.title))
        return None

    @cached_property
    def _questions(self) -> dict[str, Question]:
        return {question.id: question for question in self.subject.model.questions}


class SheetReader(BlockReader):
    """The blocks of a draft, where a paragraph has its number as `at`, and a run its letters as `start` and `end`."""

    def __init__(self, placements: Placements, file: str, names: ShortNames, word: Callable[[Problem], str]) -> None:
        self.placements, self.file, self.names, self.word = placements, file, names, word
        self.manuscript = manuscript = placements.manuscript(file)
        super().__init__(manuscript.styles, manuscript.styles.numbers(next(iter(manuscript.roots.values()))), ())
        self._marks = {spot_of(mark): mark for mark in manuscript.marks}
        self._openers = {mark.node: spot_of(block[0]) for block in manuscript.blocks for mark in block}
        self._faults = [] if placements.subject.problems else placements.faults(file)
        self._unsure = {} if placements.subject.problems else placements.unsure(file)
        self._placed: set[int] = set()
        self._blanks: dict[Element, list[Json]] = {}
        for blank in manuscript.blanks:
            piece = {"start": blank.start, "end": blank.end, "blank": blank.name}
            self._blanks.setdefault(blank.paragraph, []).extend([piece] * (not blank.to_sign))

    def sheet(self) -> Json:
        stories = [
            {"kind": str(root.tag).removeprefix(W), "blocks": list(self.blocks(root))}
            for at, root in enumerate(self.manuscript.roots.values())
            if not at or shows(root)
        ]
        unplaced = [self.word(fault) for at, fault in enumerate(self._faults) if at not in self._placed]
        if any(problem.code != "bank.empty" for problem in self.placements.subject.problems):
            unplaced.append(self.names.say("editor.template.unchecked"))
        return {"stories": stories, "faults": unplaced, "questions": list(self._questions())}

    def paragraph(self, paragraph: Element) -> Json:
        at = self.manuscript.paragraphs.numbers[paragraph]
        around = self.manuscript.around(Spot(at, 0, 0))
        made = {"at": at, "text": self.manuscript.paragraphs.texts[paragraph], "depth": len(around)}
        return super().paragraph(paragraph) | made | {"list": self.placements.scope(around).group}

    def runs(self, paragraph: Element) -> list[Json]:
        at, text = self.manuscript.paragraphs.numbers[paragraph], self.manuscript.paragraphs.texts[paragraph]
        tags = [self._tag(Spot(at, *tag.span()), text) for tag in TAG.finditer(text)]
        tags, blanks = _folded(tags, text), []
        for blank in self._blanks.get(paragraph, ()):
            holders = [tag for tag in tags if tag["start"] < blank["end"] and blank["start"] < tag["end"]]
            blanks += [blank] * (not holders)
            for tag in holders:
                tag.setdefault("fault", self.names.say("editor.sheet.blank-in-tag"))
        letters: list[tuple[str, Json | None]] = []
        for node, spelt in letters_of(paragraph):
            looks = None if self.styles.hides(parent_of(node)) else self.looks(parent_of(node))
            letters += [(letter, looks) for letter in _SIGNS.get(str(node.tag), spelt)]
        pieces: list[Json] = []
        start = 0
        for piece in sorted([*tags, *blanks], key=lambda piece: (piece["start"], piece["end"])):
            looks = letters[piece["start"]][1] if piece["start"] < len(letters) else None
            pieces += [*_texts(letters, start, piece["start"]), (looks or {}) | piece]
            start = piece["end"]
        return [*pieces, *_texts(letters, start, len(letters))]

    def _tag(self, spot: Spot, paragraph: str) -> Json:
        written, mark = paragraph[spot.start : spot.end], self._marks.get(spot)
        made: Json = {"start": spot.start, "end": spot.end, "tag": mark.word if mark else "half", "title": written}
        for at, fault in enumerate(self._faults):
            if (fault.params.get("tag"), fault.params.get("paragraph")) == (excerpt(written), excerpt(paragraph)):
                made.setdefault("fault", self.word(fault))
                self._placed.add(at)
        if not mark:
            return made
        around = self.manuscript.around(spot)
        made |= {"names": self.placements.named_in(mark, around), "block": self._openers.get(mark.node)}
        made |= {"mayLack": spot in self._unsure} if mark.word == "print" else {}
        with suppress(Refused):
            made |= self._printed(mark, around) if mark.word == "print" else self._statement(mark, around)
        return made

    def _printed(self, mark: Mark, around: list[Mark]) -> Json:
        expression = pipeline(mark.body)[0]
        if not re.fullmatch(NAME, expression) or len(choices(mark.body)) > 1:
            return {"title": " / ".join(self._value(pipeline(value)[0]) for value, _ in choices(mark.body))}
        name = expression if expression == ROW_NUMBER else self.placements.meant(expression, around)
        return {"name": name, "title": self._title(name or expression)} | chosen_in(mark)._asdict()

    def _statement(self, mark: Mark, around: list[Mark]) -> Json:
        if mark.word in ("if", "elif"):
            return {"code": mark.body, "title": self._test(parse(mark.body))}
        if mark.word == "for" and (loop := loop_of(mark.body)):
            group = self.placements.scope(around).section(loop[1])
            return {"title": self._list_title(group.section) if group else self._value(loop[1])}
        return {"title": mark.body}

    def _value(self, code: str) -> str:
        node = parse(code)
        return str(node.value) if node.op == "literal" else in_words(node, self.names, True)

    def _title(self, name: str) -> str:
        return self.names.title(name) or name

    def _test(self, node: Node) -> str:
        """A name by itself that is no yes-or-no asks whether it was answered."""
        term = self.names.find(node.value) if node.op == "var" else None
        if term and term.role == "question" and term.kind.base not in ("boolean", "number"):
            node = Node("answered", (node,))
        is_said = term and term.role == "derived" and term.title != term.name
        return term.title if term and is_said else in_words(node, self.names)

    def _list_title(self, section: str) -> str:
        titles = (known.title for known in self.placements.model.sections if known.id == section and known.title)
        return next(map(self.names.worded, titles), section)

    def _questions(self) -> Iterator[Json]:
        """What a tag can print. `group` is the list whose rows have it."""
        placements, glossary = self.placements, self.placements.glossary
        for name in (*placements.questions, *(derived.id for derived in placements.model.derived)):
            question, kind = placements.questions.get(name), placements.model.kinds.get(name)
            home = glossary.groups.get(glossary.homes.get(name) or "")
            if question or (kind and kind.base != "boolean"):
                yield {
                    "name": name,
                    "title": self._title(name),
                    "section": self.names.worded(question.section) if question and question.section else "",
                    "list": home and {"id": home.id, "name": home.section, "title": self._list_title(home.section)},
                    "isQuestion": bool(question),
                    "isOwn": placements.own(name) is not None,
                    "mayLack": may_lack(name, placements.subject),
                }


def _folded(tags: list[Json], text: str) -> list[Json]:
    """Several conditions that only pick one word's ending, as an import writes them, are shown as one tag."""
    for first in [tag for tag in tags if tag["tag"] == "if" and tag.get("block")]:
        own = [tag for tag in tags if tag.get("block") == first["block"]]
        if len(own) < 4 or own[-1]["tag"] != "endif":
            continue
        inside = tags[tags.index(first) : tags.index(own[-1]) + 1]
        branches = [TAG.sub("", text[tag["end"] : after["start"]]) for tag, after in pairwise(own)]
        is_word = all(re.fullmatch(r"\w*", branch) for branch in branches)
        if is_word and all("fault" not in tag and (tag in own or tag.get("form") == "gender") for tag in inside):
            words = [*(word for tag in inside for word in tag.get("words", ())), *filter(None, branches)]
            names = list(dict.fromkeys(name for tag in inside for name in tag["names"]))
            whole = {"start": first["start"], "end": own[-1]["end"], "tag": "print", "names": names}
            tags[tags.index(first) : tags.index(own[-1]) + 1] = [whole | {"title": "/".join(dict.fromkeys(words))}]
    return tags


def _texts(letters: list[tuple[str, Json | None]], start: int, end: int) -> list[Json]:
    """Stretches of letters that look alike. Hidden ones are left out."""
    pieces: list[Json] = []
    for at, (letter, looks) in enumerate(letters[start:end], start):
        if looks is not None and pieces and at == pieces[-1]["end"] and looks == letters[at - 1][1]:
            pieces[-1] |= {"text": pieces[-1]["text"] + letter, "end": at + 1}
        elif looks is not None:
            pieces.append(looks | {"text": letter, "start": at, "end": at + 1})
    return pieces
