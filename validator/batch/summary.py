"""The counts of a batch: how many contexts are ready, and which questions block the others."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from validator.core.model import Model, Question
from validator.core.words import fill, pick


class Summary:
    """Adds up in any order, so each chunk, worker or part keeps its own."""

    def __init__(self, ready: int = 0, not_ready: int = 0, unreadable: int = 0, gaps: Iterable[str] = ()) -> None:
        self.ready, self.not_ready, self.unreadable = ready, not_ready, unreadable
        self.gaps = Counter(gaps)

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


class Titles:
    """The questions' texts apart from any context: constants are filled in, and answers are not."""

    def __init__(self, model: Model) -> None:
        self._locale = model.locale
        self._questions = {question.id: question for question in model.questions}
        self._constants = {constant.id: constant.value for constant in model.constants}

    def of(self, name: str) -> str:
        """By a question's id, or a row's such as `share[0]`."""
        if name in self._questions:
            return self.text(self._questions[name], self._locale)
        base, _, row = name.removesuffix("]").rpartition("[")
        if base in self._questions and row.isdecimal():
            return self.text(self._questions[base], self._locale, {"row": int(row) + 1})
        return name

    def text(self, question: Question, locale: str, more: Mapping[str, Any] = {}) -> str:
        def lookup(name: str) -> str | None:
            value = more.get(name, self._constants.get(name))
            return None if value is None else str(pick(value, locale) if isinstance(value, dict) else value)

        return fill(pick(question.text, locale), lookup)
