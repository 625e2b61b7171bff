"""The words that a cell's format shows beside its number, less those that only repeat its question."""

import re
from functools import lru_cache

from validator.core.values import fold
from validator.load.rules.phrases import built_in_phrases
from validator.tools.batch.headings import Destination
from validator.values.amounts import amount_words
from validator.values.numerals import units_of
from validator.values.tokens import Token

_WORD = re.compile(r"[^\W\d_]+")
_STEM = 4  # letters that two forms of a word share


@lru_cache(maxsize=1024)
def telling_words(words: str, field: Destination) -> str:
    """«руб. в месяц» is «руб.» for «Плата в месяц», and «кг» is nothing for «Вес, кг»."""
    starts = (found.start() for found in re.finditer(r"[^\s/]+|/", words))
    repeats = (at for at in starts if all(_repeats(words[at:], *asked, field.kind) for asked in field.questions))
    return words[: next(repeats, None)].strip() if field.questions else words


def multiplies(words: str) -> bool:
    """Whether they say what a number that is shown in thousands has become: «тыс.» or «т», but not «₽»."""
    return any(token.kind in ("scale", "short", "unit", "unknown") for token in _tokens(words.partition("/")[0]))


def _repeats(words: str, question: str, has_unit: bool, reader: str) -> bool:
    """A sum's currency and scale, and the units of a question that has its own, are left to the reader."""
    tokens = [token for token in _tokens(words) if token.kind not in ("bare-point", ".")]
    if all(token.kind == "unknown" for token in tokens):
        return _are_among(words, question)
    is_rate = tokens[0].kind in ("per", "every")
    if has_unit or (reader in ("money", "percent") and not is_rate):
        return False
    asked = [token for token in _tokens(question) if _measure(token)]
    exact = {unit for token in asked if len(units_of(token)) == 1 for unit in units_of(token)}
    named = {_measure(token) for token in asked if len(units_of(token)) < 2 or exact.isdisjoint(units_of(token))}
    named = named or ({"piece"} if reader in ("number", "integer") else set())  # a bare count is of pieces
    counted = [token for token in tokens if token.kind != "per"]
    return bool(counted) and all(
        _are_among(words, question) if token.kind == "unknown" else named & {_measure(token), *units_of(token)}
        for token in counted
    )


def _measure(token: Token) -> str:
    """The unit, currency, scale or per cent sign that a token names; nothing for any other."""
    if token.kind == "percent":
        return token.kind
    return next(iter(units_of(token)), token.text if token.kind in ("currency", "scale", "every") else "")


def _are_among(words: str, question: str) -> bool:
    """Whether each word that no list knows is one of the question's, as «чел.» is of «Сколько человек?»."""
    unknown = [word for word in _WORD.findall(fold(words)) if _tokens(word)[0].kind == "unknown"]
    asked = _WORD.findall(fold(question))
    return bool(unknown) and all(
        any(own.startswith(word[:_STEM]) if len(word) > 2 else own == word for own in asked) for word in unknown
    )


def _tokens(text: str) -> list[Token]:
    return amount_words(built_in_phrases()).tokens(text)
