"""A message beside the question that it goes to: which of its words are only the question's own, or courtesies."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import cast
from unicodedata import category

from validator.core.scope import Item
from validator.core.values import fold, pick
from validator.core.words import fill
from validator.values.amounts import amount_words
from validator.values.forms import alike
from validator.values.phrases import MARKS, QUOTES, Match, Phrases, words
from validator.values.readers import BASES, Reader

LONGEST = 400  # characters of a message whose words are looked into; a longer one can only be a text
_TOKEN = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)*|\d+|(?<![^\W\d_])-|-(?![^\W\d_])|[^\s-]")
_MOST_CUTS = 9  # at either end


@lru_cache(maxsize=1024)
def _tokenised(text: str) -> tuple[list[str], list[tuple[int, int]]]:
    found = [(token, each.span()) for each in _TOKEN.finditer(text) if (token := fold(each[0]).replace("’", "'"))]
    return [token for token, _ in found], [place for _, place in found]


@lru_cache(maxsize=1024)
def _with_synonyms(question: str, phrases: Phrases) -> list[str]:
    asked = _tokenised(question)[0]

    def is_asked(word: str) -> bool:
        return any(each.startswith(word[:-1]) and len(each) <= len(word) + 2 for each in asked)

    groups = [phrases.of(name) for name in phrases.family("synonyms")]
    return [*asked, *(word for group in groups if any(map(is_asked, group)) for word in group)]


class Message:
    """A text with its folded tokens, each of which knows its place."""

    def __init__(self, text: str, phrases: Phrases) -> None:
        self.text, self.phrases = text, phrases

    @cached_property
    def _places(self) -> list[tuple[int, int]]:
        return _tokenised(self.text)[1] if len(self.text) <= LONGEST else []

    @cached_property
    def tokens(self) -> list[str]:
        return _tokenised(self.text)[0] if len(self.text) <= LONGEST else []

    def part(self, start: int, end: int | None = None) -> str:
        places = self._places[start:end]
        return self.text[places[0][0] : places[-1][1]] if places else ""

    def at(self, start: int, *names: str) -> list[Match]:
        """The phrases of these lists that start at a token."""
        return self.phrases.index(*names).matches(self.tokens, start) if start < len(self.tokens) else []

    def covered(self, *names: str) -> set[int]:
        """The tokens that are within a phrase of these lists."""
        found = ((start, self.at(start, *names)) for start in range(len(self.tokens)))
        return {at for start, matches in found if matches for at in range(start, matches[0].end)}


def reader_of(item: Item) -> Reader:
    return cast(Reader, item.step.field.reader)


def is_free_text(item: Item) -> bool:
    kind = item.question.type
    return kind.reader in ("any", "string", "prose", "enum") and (kind.allow_other or not kind.options)


class Subject:
    """What a question is about, in its own words."""

    def __init__(self, item: Item, locale: str) -> None:
        self.item, self.kind, self.locale = item, item.question.type, locale
        self.phrases = reader_of(item).phrases

    @cached_property
    def asking(self) -> Message:
        texts = [pick(text, self.locale) for text in (self.item.question.text, self.item.question.topic) if text]
        return Message(fill(". ".join(texts), lambda _: "")[:LONGEST], self.phrases)

    def names(self, word: str) -> bool:
        """Whether the question holds a word in any form, or a synonym of it."""
        return bool(self.places([word]))

    def places(self, said: Iterable[str]) -> list[int]:
        """How early the question holds each of these words that it does. Its topic comes after its text."""
        own = list(enumerate(_with_synonyms(self.asking.text, self.phrases)))
        found = (
            next((at for at, each in own if alike(word, each, declined=False)), None) for word in said if word.isalpha()
        )
        return [at for at in found if at is not None]

    def own(self, message: Message) -> frozenset[str]:
        """Those of a message's words that only repeat the question. None that may bear a meaning is among them."""
        weighty = {message.tokens[at] for at in message.covered("careful", "hedge")}
        reader = reader_of(self.item)
        chosen = [word for name, _ in reader.options.spellings() + reader.instead.spellings() for word in name]
        return frozenset(
            word
            for word in set(message.tokens) - weighty
            if self.names(word) and not self._counts(word) and not any(alike(word, each) for each in chosen)
        )

    def _counts(self, word: str) -> bool:
        if BASES[self.kind.reader] not in ("number", "date"):
            return False
        return word in self.phrases.index("number.", "scale.", "unit.", "currency.", "every.", "percent", "month.").ids

    def cores(self, message: Message) -> Iterator[str]:
        """What is left of a message once more and more of what carries no meaning is cut from its ends."""
        size = len(message.tokens)
        spare = list(self._spare(message))
        starts, ends = _reached(0, spare), _reached(size, [(end, start) for start, end in reversed(spare)])
        spans = sorted(((start, end) for start in starts for end in ends if start < end), key=lambda at: at[0] - at[1])
        return iter(dict.fromkeys([message.text, *(message.part(start, end) for start, end in spans)]))

    def _spare(self, message: Message) -> Iterator[tuple[int, int]]:
        """Each run of tokens that may be dropped, from left to right."""
        tokens, own, asked = message.tokens, self.own(message), self.asking.tokens
        pairs = set(pairwise(asked))
        lists = ("courtesy", "greeting", "filler", *self._around())
        for at, token in enumerate(tokens):
            following = tokens[at + 1] if at + 1 < len(tokens) else ""
            is_dash = token == "-" and at > 0 and " " in message.part(at, at + 2)
            if token in own or token in QUOTES or is_dash or token in ".,;:!…()" or category(token[0]) == "So":
                yield at, at + 1
            yield from ((at, match.end) for match in message.at(at, *lists))
            for match in message.at(at, "yes"):
                if "," in tokens[match.end : match.end + 1] + tokens[max(at - 1, 0) : at]:
                    yield at, match.end
            if following in own and (message.at(at, "link") or (token, following) in pairs):
                yield at, at + 2
            yield from ((at, end) for end in self._own_unit(message, at))

    def _around(self) -> list[str]:
        """The lists of what says nothing new beside this value: `until`, if the question asks when a term ends."""
        if self.kind.per:
            return ["before.rate"]
        if self.kind.reader == "money":
            return (
                ["before.sum"]
                if self.asking.covered("unit.", "every.") or self.item.scope.outer
                else ["before.sum", "total"]
            )
        if self.kind.reader != "date":
            return []
        starts, ends = bool(self.asking.covered("asks.from")), bool(self.asking.covered("asks.until"))
        return ["when.on", "when.until" if ends and not starts else "when.from"]

    def _own_unit(self, message: Message, at: int) -> Iterator[int]:
        """The unit that a question's text names and its keys do not: `rent for a month`."""
        if BASES[self.kind.reader] != "number" or self.kind.unit or self.kind.per:
            return
        asked = amount_words(self.phrases).tokens(self.asking.text)
        units = {token.text for token in asked if token.kind in ("unit", "every")}
        if len(units) == 1:
            unit = units.pop()
            starts = [match.end for match in message.at(at, "per")]
            starts += [] if self.kind.reader in ("money", "percent") else [at]
            yield from (match.end for start in starts for match in message.at(start, f"unit.{unit}"))
            yield from (match.end for match in message.at(at, f"every.{unit}"))


def _reached(start: int, steps: Iterable[tuple[int, int]]) -> list[int]:
    reached = [start]
    for origin, end in sorted(steps, reverse=start > 0):
        if origin in reached and end not in reached:
            reached.append(end)
    return reached[:_MOST_CUTS]


def unquoted(text: str) -> str:
    return re.sub(r'«[^«»]*»|"[^"]*"|“[^“”]*”', "«»", text)


def content(text: str) -> list[str]:
    return [word for word in words(text) if word not in MARKS and word not in QUOTES]
