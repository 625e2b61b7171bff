"""The words of a question, by which a message may name it or which it may repeat."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import cast
from unicodedata import category

from validator.core.model import Text
from validator.core.scope import Item
from validator.core.values import pick
from validator.core.words import fill
from validator.dialogue.reading.message import Meaning, Message, wording
from validator.values.amounts import amount_words
from validator.values.forms import alike
from validator.values.numerals import units_of
from validator.values.phrases import MARKS, QUOTES, Phrases
from validator.values.readers import BASES, TypeReader

_MOST_CUTS = 9  # at either end
_LONGEST_VALUE = 400  # characters of a message that may be one typed value
# What a word adds to the evidence that a message names a question, by where the question has it.
_IN_HEAD, _IN_LABEL, _IN_TEXT, _IN_TOPIC, _WHOLE_LABEL, _A_ROLE = 3.0, 2.0, 1.0, 0.5, 2.0, 0.2
_WEIGHTY = ("unit.", "scale.", "short.", "currency.", "cents.", "percent", "comparative")  # beside a number
NAMED, PLAINLY_NAMED = _IN_TEXT, _IN_LABEL


def reader_of(item: Item) -> TypeReader:
    return cast(TypeReader, item.step.field.reader)


def is_free_text(item: Item) -> bool:
    kind = item.question.type
    return kind.reader in ("any", "string", "prose", "enum") and (kind.allow_other or not kind.options)


@lru_cache(maxsize=1024)
def _with_synonyms(question: str, phrases: Phrases) -> list[str]:
    asked = wording(question, phrases).tokens

    def is_asked(word: str) -> bool:
        return any(own.startswith(word[:-1]) and len(own) <= len(word) + 2 for own in asked)

    groups = [phrases.of(name) for name in phrases.family("synonyms")]
    return [*asked, *(word for group in groups if any(map(is_asked, group)) for word in group)]


class Subject:
    """An item with the words of its texts and labels, ready to be compared with a message."""

    def __init__(self, item: Item, locale: str) -> None:
        self.item, self.kind, self.locale = item, item.question.type, locale
        self.reader = reader_of(item)
        self.phrases = self.reader.phrases

    @property
    def base(self) -> str:
        """`number`, `date`, `boolean`, `string` or `any`; `option` if its answers are listed."""
        return "option" if self.kind.options else BASES[self.kind.reader]

    def _worded(self, text: Text | None, locale: str) -> Message:
        """A text of the question with the constants that it holds, such as a party's role, and with no answer."""

        def constant(name: str) -> str:
            value = self.item.scope[name] if name not in self.item.scope.plan.questions else None
            return str(pick(value, locale)) if isinstance(value, dict) else value if isinstance(value, str) else ""

        return wording(fill(pick(text, locale), constant) if text else "", self.phrases)

    @cached_property
    def asking(self) -> Message:
        """Its text and its topic."""
        texts = (self._worded(text, self.locale).text for text in (self.item.question.text, self.item.question.topic))
        return wording(". ".join(filter(None, texts)), self.phrases)

    @cached_property
    def texts(self) -> list[Message]:
        """Its text in each language that the bank has."""
        return [self._worded(self.item.question.text, locale) for locale in self.item.question.text]

    @cached_property
    def labels(self) -> list[Message]:
        return [self._worded(self.item.question.label, locale) for locale in self.item.question.label or ()]

    @cached_property
    def vocabulary(self) -> Meaning:
        """All that the words of its texts and labels mean."""
        return frozenset().union(*(meaning for text in self.texts + self.labels for meaning in text.meanings))

    def asks(self, name: str) -> bool:
        """Whether its text has a phrase of this list."""
        return any(text.spans(name) for text in self.texts)

    def naming(self, said: list[Meaning], roles: Meaning = frozenset()) -> float:
        """How plainly these words name the question. A party's role only tells apart two that are named alike."""
        topic = self._worded(self.item.question.topic, self.locale).meant() if said else []
        labels = [label.meant() for label in self.labels] or [text.meant()[:1] for text in self.texts]
        labels = [[word for word in label if word.isdisjoint(roles)] for label in labels]
        score = 0.0
        for word in said:
            if word.isdisjoint(self.vocabulary):
                score += _IN_TOPIC if any(word & own for own in topic) else 0
            elif word & roles:
                score += _A_ROLE
            elif any(label and word & label[0] for label in labels):
                score += _IN_HEAD
            else:
                score += _IN_LABEL if any(word & own for label in labels for own in label) else _IN_TEXT
        return score + _WHOLE_LABEL * self.is_labelled_by(said, roles)

    def is_labelled_by(self, said: list[Meaning], roles: Meaning) -> bool:
        """Whether these words hold all of its short name."""
        labels = [[word for word in label.meant() if word.isdisjoint(roles)] for label in self.labels]
        return any(label and all(any(word & own for word in said) for own in label) for label in labels)

    def is_headed_by(self, said: list[Meaning]) -> bool:
        """Whether these words hold the first word of its short name."""
        return any(word & head for label in self.labels for head in label.meant()[:1] for word in said)

    def names(self, word: str) -> bool:
        """Whether the question holds this very word in any form, or a strict synonym of it."""
        own = _with_synonyms(self.asking.text, self.phrases)
        return word.isalpha() and any(alike(word, other, declined=False) for other in own)

    def own(self, message: Message) -> frozenset[str]:
        """The words of a message that only repeat the question, and so can be passed over."""
        weighty = {message.tokens[at] for at in message.covered("careful", "hedge")}
        own = [word for word in set(message.tokens) - weighty if self.names(word) and not self._counts(word)]
        names = self.reader.options.spellings() + self.reader.instead.spellings() if own else []
        chosen = {word for name, _ in names for word in name}
        return frozenset(word for word in own if not any(alike(word, other) for other in chosen))

    def _counts(self, word: str) -> bool:
        if BASES[self.kind.reader] not in ("number", "date"):
            return False
        return word in self.phrases.index("number.", "scale.", "unit.", "currency.", "every.", "percent", "month.").ids

    def cores(self, message: Message) -> Iterator[str]:
        """Ever shorter versions of a message, as words that add nothing are cut from its ends."""
        size = len(message.tokens)
        if len(message.text) > _LONGEST_VALUE:
            return iter([message.text])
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
            if self.kind.unit and message.is_inch_sign(at):
                continue
            is_dash = token == "-" and at > 0 and " " in message.part(at, at + 2)
            if token in own or token in QUOTES or is_dash or token in ".,;:!…()" or category(token[0]) == "So":
                yield at, at + 1
            yield from ((at, end) for end in self.own_unit(message, at))
            if self.base == "number" and _may_measure(message, at):
                continue
            yield from ((at, match.end) for match in message.at(at, *lists))
            for match in message.at(at, "yes"):
                if "," in tokens[match.end : match.end + 1] + tokens[max(at - 1, 0) : at]:
                    yield at, match.end
            if following in own and (message.at(at, "link") or (token, following) in pairs):
                yield at, at + 2

    def _around(self) -> list[str]:
        """The phrase lists that add nothing beside this value: `until`, if the question asks when a term ends."""
        if self.kind.per:
            return ["before.rate"]
        if self.kind.reader == "money":
            is_part = self.is_rate or self.asking.covered("unit.", "every.") or self.item.scope.outer
            return ["before.sum"] if is_part else ["before.sum", "total"]
        if self.kind.reader != "date":
            return []
        starts, ends = bool(self.asking.covered("asks.from")), bool(self.asking.covered("asks.until"))
        return ["when.on", "when.until" if ends and not starts else "when.from"]

    @cached_property
    def named_units(self) -> set[str]:
        """The units that its text names. A letter such as «т» is none in a question about money."""
        kinds = ("unit", "every") if self.kind.reader == "money" else ("unit", "every", "short")
        text = self.asking.text
        for at in self.asking.pointers:
            start, end = self.asking.offsets[at]
            text = text[:start].ljust(end) + text[end:]
        asked = amount_words(self.phrases).tokens(text)
        return {next(iter(units_of(token)), token.text) for token in asked if token.kind in kinds}

    @property
    def units(self) -> set[str]:
        """What a plain number counts: its `unit`, else those that its text names."""
        is_plain = self.kind.reader in ("number", "integer")
        return {self.kind.unit} if self.kind.unit else self.named_units if is_plain else set()

    @cached_property
    def is_rate(self) -> bool:
        """Whether it asks for so much a month, a piece or a guest, and not for the whole."""
        is_measured = any(
            text.before(word.start, "per.measure") for text in self.texts for word in text.spans("measure")
        )
        return bool(self.kind.per) or is_measured or (self.asks("per") and self.asks("unit."))

    def with_units(self, message: Message) -> Message:
        """«5М» is five million; but where the question's text names a unit, it is read as «5м»."""
        if self.kind.unit or not self.units:
            return message
        tokens = amount_words(self.phrases).tokens(message.text)
        if not any(token.kind == "scale" and units_of(token) for token in tokens):
            return message
        return Message(re.sub(r"(?<=\d)\w\b", lambda letter: letter[0].lower(), message.text), self.phrases)

    def own_unit(self, message: Message, at: int) -> Iterator[int]:
        """The ends of a unit at this place that only the question's text names: "for a month" in a monthly rent."""
        if BASES[self.kind.reader] != "number" or self.kind.unit or self.kind.per:
            return
        bases = [self.phrases.size(unit)[1] for unit in self.named_units]
        for unit in (unit for unit in self.named_units if bases.count(self.phrases.size(unit)[1]) == 1):
            starts = [match.end for match in message.at(at, "per")]
            starts += [] if self.kind.reader in ("money", "percent") else [at]
            yield from (match.end for start in starts for match in message.at(start, f"unit.{unit}"))
            yield from (match.end for match in message.at(at, f"every.{unit}"))


def _may_measure(message: Message, at: int) -> bool:
    """Whether a word may belong to the number, whatever else it is: «мм» is a hesitation only in «мм, 1800»."""
    numerals = message.covered("number.", "scale.", "one-and-half")
    is_late = any(place in numerals or message.tokens[place].isdigit() for place in range(at))
    return bool(message.at(at, *_WEIGHTY)) and (is_late or message.token(at + 1) not in MARKS)


def _reached(start: int, steps: Iterable[tuple[int, int]]) -> list[int]:
    reached = [start]
    for origin, end in sorted(steps, reverse=start > 0):
        if origin in reached and end not in reached:
            reached.append(end)
    return reached[:_MOST_CUTS]
