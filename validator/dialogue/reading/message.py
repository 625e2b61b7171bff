"""A message as tokens: where its phrases, clauses and quotations are, and what its words mean."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import pairwise
from operator import itemgetter
from typing import NamedTuple

from validator.core.values import fold
from validator.values.forms import stem
from validator.values.phrases import MARKS, QUOTES, PhraseMatch, Phrases, raised, words

LONGEST = 4000  # characters of a message whose words are looked into; a longer one can only be a text
_TOKEN = re.compile(r"[мmМM][23](?![\d.,]?\d)|[^\W\d_]+(?:['’][^\W\d_]+)*|\d+|(?<![^\W\d_])-|-(?![^\W\d_])|[^\s-]")
_QUOTATION = re.compile(r'«[^«»]*(?:«[^«»]*»[^«»\n]*»|«[^«»]*»|»)|"[^"\n]*(?:(?<= )"\w[^"\n]*)?"+|[“„][^“”]*[”“]')
_ABBREVIATION = 4  # letters of a word after which a full stop may end no sentence
_MOST_FIGURES = 60
_LONGEST_SENSE = 3  # words

Meaning = frozenset[str]  # a word's stem and the senses that it has; two words are akin if these overlap


class Span(NamedTuple):
    """A run of tokens, and the lists that have it as a phrase."""

    start: int
    end: int
    ids: tuple[str, ...] = ()

    @property
    def places(self) -> range:
        return range(self.start, self.end)


@lru_cache(maxsize=16)
def _senses(phrases: Phrases) -> dict[tuple[str, ...], set[str]]:
    """The ids of the phrase lists of related words, by the stems of each phrase."""
    senses: dict[tuple[str, ...], set[str]] = {}
    for name in (*phrases.family("sense"), *phrases.family("synonyms"), *phrases.family("contrary")):
        for phrase in phrases.of(name):
            senses.setdefault(tuple(map(stem, content(phrase))), set()).add(name)
    return senses


class Message:
    """A text with its folded tokens. A place is a token's number."""

    def __init__(self, text: str, phrases: Phrases) -> None:
        self.text, self.phrases = text, phrases
        found = [(fold(match[0]), match.span()) for match in _TOKEN.finditer(text)] if len(text) <= LONGEST else []
        self.tokens = [raised(token).replace("’", "'") for token, _ in found if token]
        self.offsets = [offsets for token, offsets in found if token]
        self._ends: dict[tuple[str, ...], dict[int, Span]] = {}
        self._covered: dict[tuple[str, ...], frozenset[int]] = {}
        self._spans: dict[tuple[str, ...], list[Span]] = {}

    def __len__(self) -> int:
        return len(self.tokens)

    def token(self, at: int) -> str:
        """The token at a place, or nothing outside the message."""
        return self.tokens[at] if 0 <= at < len(self.tokens) else ""

    def part(self, start: int, end: int | None = None) -> str:
        """A run of tokens as it was typed."""
        offsets = self.offsets[start:end]
        return self.text[offsets[0][0] : offsets[-1][1]] if offsets else ""

    def cut(self, start: int, end: int | None = None) -> "Message":
        return Message(self.part(start, end), self.phrases)

    def gap(self, at: int) -> str:
        """What stands between a token and the one before it."""
        return self.text[self.offsets[at - 1][1] : self.offsets[at][0]] if 0 < at < len(self.tokens) else "\n"

    def is_capitalised(self, at: int) -> bool:
        return 0 <= at < len(self.tokens) and self.text[self.offsets[at][0]].isupper()

    def is_inch_sign(self, at: int) -> bool:
        is_glued = self.token(at - 1).isdigit() and not self.gap(at)
        return is_glued and self.token(at) in ('"', "'", "”", "″", "′") and at not in self.quoted

    def is_a_table(self, taken: set[int]) -> bool:
        """Whether, outside these places, it has more numbers than a sentence does. None of them is then read."""
        numerals = self.covered("number.", "ordinal.", "scale.", "unit.", "month.")
        places = [at for at, token in enumerate(self.tokens) if token.isdigit() or at in numerals]
        return len(set(places) - taken) > _MOST_FIGURES

    def within(self, first: int, last: int) -> Span:
        """The tokens between two offsets in the text."""
        return Span(
            bisect_right(self.offsets, first, key=itemgetter(1)), bisect_left(self.offsets, last, key=itemgetter(0))
        )

    def at(self, start: int, *names: str) -> list[PhraseMatch]:
        """The phrases of these lists that start at a place, the longest first."""
        return self.phrases.index(*names).matches(self.tokens, start) if 0 <= start < len(self.tokens) else []

    def spans(self, *names: str) -> list[Span]:
        """Every phrase of these lists, from left to right and the longest first."""
        if names not in self._spans:
            index, tokens = self.phrases.index(*names), self.tokens
            self._spans[names] = [
                Span(start, *match) for start in index.openings(tokens) for match in index.matches(tokens, start)
            ]
        return self._spans[names]

    def found(self, *names: str) -> list[Span]:
        """The longest phrases of these lists that do not overlap."""
        found: list[Span] = []
        for span in self.spans(*names):
            if not found or span.start >= found[-1].end:
                found.append(span)
        return found

    def covered(self, *names: str) -> frozenset[int]:
        """The places that are within a phrase of these lists."""
        if names not in self._covered:
            self._covered[names] = frozenset(at for span in self.spans(*names) for at in span.places)
        return self._covered[names]

    def before(self, end: int, *names: str) -> Span | None:
        """The longest phrase of these lists that ends right before a place."""
        if names not in self._ends:
            self._ends[names] = {span.end: span for span in reversed(self.spans(*names))}
        return self._ends[names].get(end)

    @cached_property
    def quoted(self) -> dict[int, Span]:
        """The quotation that each place lies in, with its marks."""
        spans = [self.within(*match.span()) for match in _QUOTATION.finditer(self.text)] if self.tokens else []
        return {at: span for span in spans for at in span.places}

    @cached_property
    def pointers(self) -> set[int]:
        """The places where «см.» is "see" and no unit. After a figure, a capital letter starts a new sentence."""
        return {
            start
            for start, end, _ in self.spans("see")
            if self.token(end) == "." and self.meant(range(len(self))[end + 1 : end + 2])
            if not (self.token(start - 1).isdigit() and self.is_capitalised(end + 1))
        }

    @cached_property
    def clauses(self) -> list[Span]:
        """The message cut at its commas, full stops and line ends. Each clause has its closing mark."""
        starts = [at for at in range(len(self.tokens)) if "\n" in self.gap(at) or self._ends_clause(at - 1)]
        return [Span(start, end) for start, end in zip(starts, [*starts[1:], len(self.tokens)], strict=False)]

    @cached_property
    def parts(self) -> list[Span]:
        """The clauses, each cut after "and"."""
        cuts = sorted({*(clause.start for clause in self.clauses), *(word.end for word in self.found("and"))})
        return [Span(start, end) for start, end in pairwise([*cuts, len(self)]) if start < end]

    def _ends_clause(self, at: int) -> bool:
        token, last = self.token(at), self.token(at - 1)
        if token not in (",", ";", ".", "!", "?") or at in self.quoted or self.token(at + 1) in MARKS:
            return False
        if last.isdigit() and self.token(at + 1).isdigit() and not self.gap(at + 1):
            return False
        is_short = last.isalpha() and len(last) <= _ABBREVIATION and not (last.isascii() and len(last) > 1)
        return token != "." or not is_short

    def clause(self, at: int) -> Span:
        return self.clauses[bisect_right(self.clauses, at, key=itemgetter(0)) - 1]

    @cached_property
    def _sensed(self) -> tuple[list[Meaning], set[int]]:
        places = [at for at, token in enumerate(self.tokens) if token not in MARKS and token not in QUOTES]
        stems, senses = [stem(self.tokens[at]) for at in places], _senses(self.phrases)
        idle = self.covered("function", "not")
        meanings = [
            {stem(token)} if token.isalpha() and at not in idle else set() for at, token in enumerate(self.tokens)
        ]
        contrary = set()
        for first in range(len(places)):
            for last in range(first + 1, min(first + _LONGEST_SENSE, len(places)) + 1):
                for name in senses.get(tuple(stems[first:last]), ()):
                    if last - first == 1 and places[first] in idle:
                        continue
                    for at in [at for at in places[first:last] if at not in idle] or places[first : first + 1]:
                        meanings[at].add("." + name.partition(".")[2])
                        contrary |= {at} if name.startswith("contrary") else set()
        return list(map(frozenset, meanings)), contrary

    @property
    def meanings(self) -> list[Meaning]:
        """The meaning at each place. Marks, figures and words such as prepositions have none."""
        return self._sensed[0]

    @property
    def contrary(self) -> set[int]:
        """The places of words that deny their sense by themselves, as "indefinitely" denies "term"."""
        return self._sensed[1]

    def meant(self, places: Iterable[int] | None = None) -> list[Meaning]:
        """The meanings at these places, or at all, each once."""
        chosen = self.meanings if places is None else [self.meanings[at] for at in places]
        return list(dict.fromkeys(filter(None, chosen)))


@lru_cache(maxsize=4096)
def wording(text: str, phrases: Phrases) -> Message:
    """One of a bank's own texts, which every message is compared with."""
    return Message(text, phrases)


def content(text: str) -> list[str]:
    """A text's words and figures."""
    return [word for word in words(text) if word not in MARKS and word not in QUOTES]
