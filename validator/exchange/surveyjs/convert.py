"""A SurveyJS questionnaire as bank data.

The first pass lays out sections and questions; the second, once every name is known, translates the rules.
A rule that cannot be translated errs towards asking: the question stays, and stays required.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from validator.exchange.draft import Draft, guess_locale
from validator.exchange.notes import Note
from validator.exchange.surveyjs.answers import AnswerReader, Element
from validator.exchange.surveyjs.rules import Placed, Rules
from validator.workbench.editing.data import Data, without_empty

_NO_ANSWER = ("html", "image", "empty")
_EXPRESSIONS = ("visibleIf", "requiredIf", "expression")
_TEXT_KEYS = ("title", "description", "text", "default")


class _Place(NamedTuple):
    """What an element inherits from those around it."""

    parents: tuple[Element, ...] = ()
    topic: Any = None
    repeat: str = ""  # the name of the dynamic panel or matrix
    name_prefix: str = ""
    path_prefix: str = ""


def is_survey(data: Any) -> bool:
    return isinstance(data, dict) and any(isinstance(data.get(key), list) for key in ("pages", "elements", "questions"))


def from_surveyjs(data: Data) -> tuple[Data, list[Note]]:
    """The bank, and what it could not take from the survey."""
    return _Survey(data).convert()


def _texts_under(data: Any, keys: tuple[str, ...]) -> Iterator[str]:
    for key, value in data.items() if isinstance(data, dict) else enumerate(data if isinstance(data, list) else ()):
        if isinstance(value, str) and key in keys:
            yield value
        yield from _texts_under(value, keys)


class _Survey:
    def __init__(self, data: Data) -> None:
        self.elements: list[Element] = []
        self.root = self.watch(data, "survey")
        self.draft = Draft(guess_locale(" ".join(_texts_under(data, _TEXT_KEYS))))
        stated = str(self.root.take("locale") or "")
        # `default` texts are in the stated language, unless the survey also has texts under that language's own code.
        foreign = re.fullmatch(r"(?!en|ru)[a-z]{2}", stated) and f"'{stated}':" not in repr(data)
        self.language = stated if foreign else self.draft.locale
        self.answers = AnswerReader(self.draft, self.text, self.watch)
        self.rules = Rules(self.draft, self.answers, self.text, self.watch)
        self.page: Element = self.root
        self.section: Data = {}

    def watch(self, data: Any, name: str = "") -> Element:
        self.elements.append(Element(data, name))
        return self.elements[-1]

    def text(self, value: Any) -> Any:
        if not isinstance(value, dict):
            return None if value is None else str(value).strip()
        texts = {self.language: value.get("default")} | {key: text for key, text in value.items() if key != "default"}
        texts = without_empty({key: text.strip() for key, text in texts.items() if isinstance(text, str)})
        return texts[self.language] if texts.keys() == {self.language} else texts

    def convert(self) -> tuple[Data, list[Note]]:
        pages = [self.watch(page) for page in self.root.items("pages")] or [self.root]
        for self.page in pages:
            self.open_section()
            self.children(self.page, _Place())
        for item in self.root.items("calculatedValues"):
            self.rules.add_expression(self.watch(item))
        for trigger in self.root.items("triggers"):
            rule = Element(trigger)
            self.draft.note("lost.trigger", rule.type, rule.take("expression") or rule.name)
        head = {key: self.text(self.root.take(key)) for key in ("title", "description")}
        self.rules.infer_numbers(_texts_under(self.root.data, _EXPRESSIONS))
        self.rules.translate()
        for element in self.elements:
            for key in element.unused():
                self.draft.note("lost.property", element.name, key)
        return self.draft.finish(**head), self.draft.notes

    def open_section(self) -> None:
        """A page is a section; it goes on in another after a dynamic panel, which is a section of its own."""
        title = None if self.page is self.root else self.text(self.page.take("title"))
        self.section = self.draft.add_section(self.page.name or "page", title=title, when=True)
        self.rules.sections.append((self.section, (self.page,)))

    def children(self, parent: Element, place: _Place, keys: tuple[str, ...] = ("elements", "questions")) -> None:
        for data in parent.items(*keys):
            self.element(self.watch(data), place)

    def element(self, element: Element, place: _Place) -> None:
        if element.type == "panel":
            topic = self.text(element.take("title")) or place.topic
            self.children(element, place._replace(parents=(*place.parents, element), topic=topic))
        elif element.type == "expression" and not place.repeat:
            self.rules.add_expression(element)
        elif element.type in (*_NO_ANSWER, "expression") or not element.name:
            self.skip(element, "lost.element")
        elif element.type in ("paneldynamic", "matrixdynamic") and not place.repeat:
            self.repeated(element, place)
        elif element.type == "multipletext":
            self.parts(element, place, [self.watch({"type": "text"} | i) for i in _objects(element.items("items"))])
        elif element.type in ("matrix", "matrixdropdown"):
            self.matrix(element, place)
        else:
            self.question(element, place)

    def skip(self, element: Element, code: str) -> None:
        self.draft.note(code, element.name or "?", element.type or "?")
        element.used.update(element.data)

    def question(self, element: Element, place: _Place) -> None:
        name, path = place.name_prefix + element.name, place.path_prefix + _value_name(element)
        if source := self.rules.find_placed(element.take("choicesFromQuestion"), place.repeat):
            element.data = element.data | {"choices": source.element.data.get("choices", [])}
        question = {
            "id": self.draft.new_id(name, f"{place.repeat}_{name}" if place.repeat else name),
            "text": self.text(element.take("title", "label")) or element.name,
            "requiredLevel": "must" if element.take("isRequired") else "optional",
            "affects": [path],
            **self.answers.read(element, element.type),
            "help": self.text(element.take("description", "help")),
            "topic": place.topic,
        }
        self.section["questions"].append(question)
        placed = Placed(element, question, self.section, (*place.parents, element), place.repeat, self.page)
        self.rules.add(placed, name, path)
        if question.get("options") and any(element.data.get(key) for key in ("showOtherItem", "hasOther")):
            self.other(placed, place)

    def other(self, placed: Placed, place: _Place) -> None:
        """SurveyJS keeps the words after "Other" under a key of their own, and insists on them."""
        element, question = placed.element, placed.question
        apart = element.take("storeOthersAsComment", kind=bool)
        if (self.root.take("storeOthersAsComment") if apart is None else apart) is False:
            question["allowOther"] = True
            return
        name = element.name + (self.root.take("commentSuffix", "commentPrefix", kind=str) or "-Comment")
        label = self.text(element.data.get("otherText")) or self.draft.say("exchange.made.other")
        comment = {"type": "text", "name": name, "title": _joined(question["text"], label), "isRequired": True}
        comment["valueName"] = _value_name(element) + name.removeprefix(element.name)
        comment["visibleIf"] = f"{{{'panel.' * bool(place.repeat)}{place.name_prefix}{element.name}}} anyof ['other']"
        self.question(Element(comment), place)

    def parts(self, whole: Element, place: _Place, parts: list[Element]) -> None:
        """A question whose answer is an object becomes a question for each key."""
        title = self.text(whole.take("title")) or whole.name
        inner = place._replace(
            parents=(*place.parents, whole),
            name_prefix=f"{place.name_prefix}{whole.name}.",
            path_prefix=f"{place.path_prefix}{_value_name(whole)}.",
        )
        first = len(self.section["questions"])
        for part in parts:
            part.data = part.data | {"title": _joined(title, self.text(part.data.get("title")) or part.name)}
            self.element(part, inner)
        if whole.take("isRequired"):
            self.rules.require_any(self.section, title, self.section["questions"][first:])

    def matrix(self, matrix: Element, place: _Place) -> None:
        every_row = matrix.take("eachRowRequired", "isAllRowRequired")
        parts = []
        for data in matrix.items("rows"):
            data = data if isinstance(data, dict) else {"value": data}
            row = {key: value for key, value in data.items() if key not in ("value", "text")}
            row |= {"name": str(data.get("value")), "title": data.get("text")}
            if matrix.type == "matrix":
                kind = "checkbox" if matrix.take("cellType") == "checkbox" else "radiogroup"
                row |= {"type": kind, "choices": matrix.items("columns"), "isRequired": every_row}
            else:
                row |= {"type": "multipletext", "items": _columns(matrix)}
            parts.append(self.watch(without_empty(row)))
        self.parts(matrix, place, parts)

    def repeated(self, element: Element, place: _Place) -> None:
        title = self.text(element.take("title"))
        rows = self.draft.add_section(element.name, title=title, when=True, forEach=_value_name(element), rows=None)
        self.section = rows
        self.rules.sections.append((rows, (self.page, *place.parents, element)))
        inner = _Place(topic=place.topic, repeat=element.name)
        if element.type == "paneldynamic":
            self.children(element, inner, ("templateElements", "questions"))
        else:
            for column in _columns(element):
                self.element(self.watch(column), inner)
        self.rules.repeats.append((element, rows))
        self.open_section()


def _objects(items: list[Any]) -> list[Data]:
    return [item if isinstance(item, dict) else {"name": item} for item in items]


def _columns(matrix: Element) -> list[Data]:
    """A matrix's columns as questions, with the cell type and the choices that they inherit."""
    shared_type, shared_choices = matrix.take("cellType") or "dropdown", matrix.items("choices") or [1, 2, 3, 4, 5]
    columns = []
    for column in map(dict, _objects(matrix.items("columns"))):
        kind = column.pop("cellType", "default")
        column["type"] = shared_type if kind == "default" else kind
        if column["type"] in ("dropdown", "radiogroup", "checkbox", "tagbox") and "choicesByUrl" not in column:
            column.setdefault("choices", shared_choices)
        columns.append(column)
    return columns


def _value_name(element: Element) -> str:
    return str(element.take("valueName") or element.name)


def _joined(first: Any, second: Any) -> Any:
    """Two texts as one, in every language that either has."""
    languages = [language for text in (first, second) if isinstance(text, dict) for language in text]
    if not languages:
        return f"{first}: {second}"

    def said(text: Any, language: str) -> Any:
        return text.get(language, next(iter(text.values()))) if isinstance(text, dict) else text

    return {language: f"{said(first, language)}: {said(second, language)}" for language in languages}
