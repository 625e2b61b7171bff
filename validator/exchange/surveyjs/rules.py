"""The second pass over a survey: `visibleIf`, `requiredIf`, validators and calculated values."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from validator.exchange.draft import Draft, all_of, answered, any_of, literal_text, option_values
from validator.exchange.notes import Untranslatable
from validator.exchange.surveyjs.answers import AnswerReader, Element
from validator.exchange.surveyjs.logic import Field, Translator
from validator.workbench.editing.data import Data

_KINDS = {"number": "number", "integer": "number", "boolean": "boolean", "date": "date", "any": "other"}
_ROW_NUMBERS = {"rowindex": "row", "panelindex": "row", "visiblepanelindex": "row"}
_ORDERED = re.compile(r"\{([^{}]+)\}\s*[<>]=?\s*-?[0-9]")
_MAX_CHAIN = 20  # calculated values that read one another, out of order


class Placed(NamedTuple):
    """A question with what its rules are translated from."""

    element: Element
    question: Data
    section: Data
    shown_by: tuple[Element, ...]  # its panels and itself
    repeat: str
    page: Element


class Rules:
    def __init__(
        self, draft: Draft, answers: AnswerReader, text: Callable[[Any], Any], watch: Callable[[Any, str], Element]
    ) -> None:
        self._draft, self._answers, self._text, self._watch = draft, answers, text, watch
        self.sections: list[tuple[Data, tuple[Element, ...]]] = []
        self.repeats: list[tuple[Element, Data]] = []
        self._placed: list[Placed] = []
        self._by_name: dict[tuple[str, str], Placed] = {}
        self._expressions: dict[str, Element] = {}
        self._derived: dict[str, Field | None] = {}
        self._groups: list[tuple[Data, Data]] = []  # a constraint, and the question whose condition it shares
        self._chain = 0

    def add(self, placed: Placed, *names: str) -> None:
        self._placed.append(placed)
        for name in names:
            self._by_name.setdefault((placed.repeat.lower(), name.lower()), placed)

    def add_expression(self, element: Element) -> None:
        self._expressions[element.name.lower()] = element

    def find_placed(self, name: Any, repeat: str) -> Placed | None:
        """SurveyJS names have no case; `panel.x` and `row.x` are siblings, and `list[].x` is a whole column."""
        name = str(name).lower()
        if sibling := re.fullmatch(r"(?:panel|row)\.(.+)", name):
            return self._by_name.get((repeat.lower(), sibling[1])) if repeat else None
        owner, _, column = name.rpartition("[].")
        return None if owner and repeat else self._by_name.get((owner, column))

    def require_any(self, section: Data, title: Any, questions: list[Data]) -> None:
        """`isRequired` on a group asks for at least one answer in it."""
        if questions and not any(question["requiredLevel"] == "must" for question in questions):
            test = any_of(answered(question["id"]) for question in questions)
            self._draft.add_constraint(section, questions[0] | {"text": title}, test, "needed")
            self._groups.append((section["constraints"][-1], questions[0]))

    def infer_numbers(self, expressions: Iterable[str]) -> None:
        """A plain text box that an expression orders against a number holds a number."""
        for name in (name for text in expressions for name in _ORDERED.findall(text)):
            placed = self.find_placed(name, "")
            if placed and placed.question["valueType"] == "string" and not placed.question["schema"]:
                placed.question["valueType"] = "number"
                self._draft.note("as_number", placed.element.name)

    def translate(self) -> None:
        for name in self._expressions:
            self._expression(name)
        for section, elements in self.sections:
            if section["questions"]:
                section["when"] = self._shown(elements, section["questions"], "")
        for placed in self._placed:
            placed.question["when"] = self._shown(placed.shown_by, [placed.question], placed.repeat)
        for constraint, question in self._groups:
            constraint["when"] = question["when"]
        for element, section in self.repeats:
            self._row_count(element, section)
        for placed in self._placed:
            self._required_if(placed)
            self._validators(placed)
            self._placeholders(placed.question, placed.repeat)

    def _translator(self, repeat: str) -> Translator:
        return Translator(lambda name: self._field(name, repeat))

    def _field(self, name: str, repeat: str) -> Field:
        if placed := self.find_placed(name, repeat):
            question = placed.question
            options = tuple(option_values(question))
            kind = {"enum": "choice", "enum[]": "choices"} if options else _KINDS | {"enum[]": "other"}
            hidden = any(
                "visibleIf" in e.data or e.data.get("visible") is False for e in (placed.page, *placed.shown_by)
            )
            certain = question["requiredLevel"] == "must" and not hidden
            return Field(question["id"], kind.get(question["valueType"], "text"), options, certain)
        if name.lower() in self._expressions and (field := self._expression(name.lower())):
            return field
        raise Untranslatable("name", name)

    def _expression(self, name: str) -> Field | None:
        """A calculated value, translated when it is first needed."""
        if name not in self._derived and self._chain < _MAX_CHAIN:
            element, self._derived[name] = self._expressions[name], None
            text = str(element.take("expression") or "")
            self._chain += 1
            try:
                logic, kind = self._translator("").value(text)
                if kind in ("choice", "choices"):
                    raise Untranslatable("types")
                self._derived[name] = field = Field(self._draft.new_id(element.name), kind, certain=True)
                self._draft.depend([field.id], logic)
                self._draft.derived[field.id] = logic
            except Untranslatable as error:
                self._draft.lose("lost.expression", element.name, text, error)
            self._chain -= 1
        return self._derived.get(name)

    def _shown(self, elements: tuple[Element, ...], questions: list[Data], repeat: str) -> Any:
        conditions = []
        for element in elements:
            text, visible = element.take("visibleIf", kind=str), element.take("visible")
            try:
                logic = self._translator(repeat).condition(text) if text else visible is not False
                self._draft.depend([question["id"] for question in questions], logic)
            except Untranslatable as error:
                self._draft.lose("lost.visible_if", element.name, text, error)
                continue
            if logic is False:
                self._draft.note("never_shown", element.name, text or "visible: false")
            conditions.append(logic)
        return all_of(conditions)

    def _required_if(self, placed: Placed) -> None:
        if not (text := placed.element.take("requiredIf", kind=str)):
            return
        try:
            logic = self._translator(placed.repeat).condition(text, settled=True)
        except Untranslatable as error:
            logic = True
            self._draft.lose("lost.required_if", placed.element.name, text, error)
        self._draft.require_if(placed.section, placed.question, logic)

    def _validators(self, placed: Placed) -> None:
        element, question = placed.element, placed.question
        validators = [self._watch(data, f"{element.name}: validators") for data in element.items("validators")]
        for key, sign in (("min", ">="), ("max", "<=")):
            if limit := element.take(f"{key}ValueExpression", kind=str):
                validators.append(self._comparison(placed, sign, limit))
            elif question["valueType"] == "date" and (limit := element.take(key, kind=str)):
                validators.append(self._comparison(placed, sign, f"'{limit}'"))
        for validator in validators:
            text = validator.take("expression", kind=str)
            try:
                if text:
                    self._constraint(placed, validator, text)
                elif not self._answers.limit(question, validator):
                    raise Untranslatable("validator")
            except Untranslatable as error:
                validator.used.update(validator.data)
                self._draft.lose(
                    "lost.validator", element.name, text or validator.data.get("regex") or validator.type, error
                )

    def _comparison(self, placed: Placed, sign: str, limit: str) -> Element:
        name = next(name for (_, name), other in self._by_name.items() if other is placed)
        name = f"{{{'panel.' * bool(placed.repeat)}{name}}}"
        return Element({"expression": f"{name} empty or {name} {sign} ({limit})"})

    def _constraint(self, placed: Placed, validator: Element, text: str) -> None:
        """SurveyJS runs a validator only on a question that is shown and answered."""
        question = placed.question
        test = self._translator(placed.repeat).condition(text, settled=True)
        warning = validator.take("notificationType") in ("warning", "info")
        keys = {"when": answered(question["id"]), "message": self._text(validator.take("text"))}
        self._draft.add_constraint(
            placed.section, question, test, "check", **keys, severity=(warning and "warning") or None
        )
        self._placeholders(placed.section["constraints"][-1], placed.repeat)

    def _row_count(self, element: Element, section: Data) -> None:
        """The number of rows may be bound to a question, and may have limits."""
        word = "Panel" if element.type == "paneldynamic" else "Row"
        bindings = element.data.get("bindings")
        if isinstance(bindings, dict) and len(bindings) == 1:
            bound = self.find_placed(bindings.get(f"{word.lower()}Count"), "")
            if bound and bound.question["valueType"] in ("number", "integer"):
                bound.question["valueType"], section["rows"] = "integer", {"var": bound.question["id"]}
                element.take("bindings")
        least = max(element.number(f"min{word}Count") or 0, int(bool(element.take("isRequired"))))
        self._draft.limit_rows(section, least, element.number(f"max{word}Count"), required=False)

    def _placeholders(self, item: Data, repeat: str) -> None:
        """`{name}` in a text means the same here, once the name is the question's id."""

        def replace(found: re.Match[str]) -> str:
            try:
                row = _ROW_NUMBERS.get(found[1].lower()) if repeat else None
                return f"{{{row or self._field(found[1].strip(), repeat).id}}}"
            except Untranslatable:
                self._draft.note("lost.placeholder", item["id"], found[0])
                return str(literal_text(found[0]))

        def rewritten(text: Any) -> Any:
            if isinstance(text, dict):
                return {language: rewritten(words) for language, words in text.items()}
            return text and re.sub(r"\{([^{}]*)\}", replace, text)

        for holder in (item, *(option for option in item.get("options", ()) if isinstance(option, dict))):
            holder.update(
                {key: rewritten(holder[key]) for key in ("text", "help", "topic", "message", "label") if key in holder}
            )
