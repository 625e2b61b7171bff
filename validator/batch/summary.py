"""The counts of a batch: how many contexts are ready, and which questions block the others."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from validator.core.model import Model, Question
from validator.core.words import fill, pick


class Summary:
    """Adds up in any order, so each chunk, worker or part keeps its own."""

    def __init__(self) -> None:
        self.ready = self.not_ready = self.unreadable = 0
        self.gaps = Counter[str]()

    @property
    def total(self) -> int:
        return self.ready + self.not_ready + self.unreadable

    def count(self, can_generate: bool, gaps: Iterable[str]) -> None:
        """One more context that could be read."""
        self.ready += can_generate
        self.not_ready += not can_generate
        self.gaps.update(gaps)

    def by_state(self) -> dict[str, int]:
        return {"ready": self.ready, "not-ready": self.not_ready, "unreadable": self.unreadable}

    def add(self, other: "Summary") -> None:
        self.ready += other.ready
        self.not_ready += other.not_ready
        self.unreadable += other.unreadable
        self.gaps.update(other.gaps)

    def blockers(self) -> list[tuple[str, int]]:
        """Each question that is a critical gap somewhere, and in how many contexts: the most first, then by id."""
        return sorted(self.gaps.items(), key=lambda pair: (-pair[1], pair[0]))

    def to_json(self) -> dict[str, Any]:
        counts = {"total": self.total, "ready": self.ready, "notReady": self.not_ready, "unreadable": self.unreadable}
        return counts | {"blockers": [{"question": name, "contexts": count} for name, count in self.blockers()]}


def titles_of(model: Model, names: Iterable[str]) -> Iterator[str]:
    """The text of each question, by its id or a row's, such as `share[0]`."""
    questions = {question.id: question for question in model.questions}
    for name in names:
        base, row = re.findall(r"(?s)^(.*?)(?:\[([0-9]+)\])*$", name)[0] if name not in questions else (name, "")
        yield title(model, questions[base], model.locale, str(int(row or 0) + 1)) if base in questions else name


def title(model: Model, question: Question, locale: str, row: str) -> str:
    """A question's text apart from any context: constants and `row` are filled in, and answers are not."""

    def lookup(name: str) -> str | None:
        value = row if name == "row" else next((each.value for each in model.constants if each.id == name), None)
        return None if value is None else str(pick(value, locale) if isinstance(value, dict) else value)

    return fill(pick(question.text, locale), lookup)
