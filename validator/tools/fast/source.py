"""Writes the source of one function. Its text is our templates and numbered names; a bank's values go in by name."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from validator.core.operators import ABSENT, FAILED, SKIPPED, UNKNOWN, State

_MOST_KEPT = 1024


class Unusual(Exception):
    """The fast path does not cover this bank or this context."""


class Memo(dict[Any, Any]):
    """A function over a few values, as a table that fills itself."""

    def __init__(self, compute: Callable[[Any], Any]) -> None:
        self._compute = compute

    def __missing__(self, key: Any) -> Any:
        value = self._compute(key)
        if len(self) < _MOST_KEPT:
            self[key] = value
        return value


class Source:
    def __init__(self, *parameters: str) -> None:
        self.lines = [f"def run({', '.join(parameters)}):"]
        self.namespace: dict[str, Any] = {"State": State, "Unusual": Unusual}
        self.namespace |= {"UNKNOWN": UNKNOWN, "ABSENT": ABSENT, "SKIPPED": SKIPPED, "FAILED": FAILED}
        self._depth = 1
        self._names = 0

    def value(self, value: Any) -> str:
        """A name for a value."""
        name = self.variable("k")
        self.namespace[name] = value
        return name

    def variable(self, letter: str = "t") -> str:
        self._names += 1
        return f"{letter}{self._names}"

    def add(self, *lines: str) -> None:
        self.lines += ["    " * self._depth + line for line in lines]

    def assign(self, expression: str) -> str:
        name = self.variable()
        self.add(f"{name} = {expression}")
        return name

    def give_up(self, condition: str) -> None:
        self.add(f"if {condition}: raise Unusual")

    @contextmanager
    def block(self, header: str) -> Iterator[None]:
        self.add(f"{header}:")
        self._depth += 1
        yield
        self._depth -= 1

    def function(self) -> Callable[..., Any]:
        exec(compile("\n".join(self.lines), "<fast path>", "exec"), self.namespace)
        function: Callable[..., Any] = self.namespace["run"]
        return function
