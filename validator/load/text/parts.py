"""A piece of a file's data that knows its place, also after overrides from other files are laid over it."""

from collections.abc import Iterator, Mapping
from typing import Any

from validator.core.model import Place, Source, Text


class Part:
    """Index it as you would its data. What is not there is a Part whose `data` is None, at its parent's place."""

    __slots__ = ("data", "over", "path", "source")

    def __init__(
        self, data: Any, source: Source, path: tuple[str | int, ...] = (), over: "Mapping[str, Part] | None" = None
    ) -> None:
        self.data, self.source, self.path, self.over = data, source, path, over

    def __getitem__(self, key: str | int) -> "Part":
        if self.over and key in self.over:
            return self.over[str(key)]
        data = self.data
        there = key in data if isinstance(data, dict) else isinstance(data, list) and isinstance(key, int)
        return Part(data[key], self.source, (*self.path, key)) if there else Part(None, self.source, self.path)

    def __bool__(self) -> bool:
        return self.data is not None

    def __iter__(self) -> "Iterator[Part]":
        """The items of a list, or a lone value as a list of one. Nulls are passed over."""
        if not isinstance(self.data, list):
            return iter(() if self.data is None else (self,))
        return (Part(item, self.source, (*self.path, at)) for at, item in enumerate(self.data) if item is not None)

    @property
    def place(self) -> Place:
        return Place(self.source, self.path)

    @property
    def key_place(self) -> Place:
        return Place(self.source, self.path, on_key=True)

    def get(self, key: str, default: Any = None) -> Any:
        """The plain data under a key."""
        value = self.data.get(key) if isinstance(self.data, dict) else None
        return default if value is None else value

    def items(self) -> "Iterator[tuple[str, Part]]":
        return ((key, self[key]) for key in (self.data if isinstance(self.data, dict) else ()))

    def text(self) -> Text | None:
        """A text for people, by locale."""
        return {"": self.data} if isinstance(self.data, str) else self.data

    def merged(self, patch: "Part") -> "Part":
        """This object with the keys of another in place of its own. A null removes a key."""
        data = {key: value for key, value in {**self.data, **patch.data}.items() if value is not None}
        over = {**(self.over or {}), **dict(patch.items())}
        return Part(data, self.source, self.path, {key: part for key, part in over.items() if key in data})

    def without(self, *keys: str) -> "Part":
        data = {key: value for key, value in self.data.items() if key not in keys}
        return Part(data, self.source, self.path, {key: part for key, part in (self.over or {}).items() if key in data})
