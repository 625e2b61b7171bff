"""Tells a mended typo from another text, knowing of the earlier text only the fingerprints of its words."""

import re
from collections.abc import Callable, Iterator
from string import ascii_lowercase

from validator.core.values import fold
from validator.values.phrases import Phrases

Hash = Callable[[str], str]
_SHORTEST = 5  # letters of a word that may hold a typo
_LONGEST = 40
_MOST_WORDS = 1000  # in a longer text only case and punctuation may be mended
_ALPHABETS = ascii_lowercase, "".join(map(chr, range(0x430, 0x450)))
# A word, a number with its sign and inner marks, or a sign that carries meaning. All else is punctuation.
_TOKEN = re.compile(r"[^\W\d_]+|(?:(?<!\w)-)?\d+(?:[.,:/-]\d+)*|[%$€₽£¥+<>=≤≥]")


def word_prints(text: str, hashed: Hash) -> list[str]:
    """A fingerprint of the text less its case, punctuation and spacing, then one of each word."""
    tokens = _tokens(text)
    words = enumerate(tokens) if len(tokens) <= _MOST_WORDS else ()
    return [hashed(_bare(tokens)), *(hashed(f"{place} {word}") for place, word in words)]


def is_mended(prints: list[str], text: str, hashed: Hash, phrases: Phrases) -> bool:
    """Whether this is the text of `prints`, but for its case, its punctuation and at most one slip in each word."""
    tokens = _tokens(text)
    if hashed(_bare(tokens)) == prints[0]:
        return True
    if not tokens or len(tokens) != len(prints) - 1:
        return False
    numerals = {word: name for name in phrases.family("number") for word in phrases.of(name)}
    for place, (word, wanted) in enumerate(zip(tokens, prints[1:], strict=True)):
        old = next((each for each in _spellings(word) if hashed(f"{place} {each}") == wanted), None)
        if old is None or len({numerals[each] for each in (old, word) if each in numerals}) > 1:
            return False
    return True


def _tokens(text: str) -> list[str]:
    return [token.replace(",", ".") for token in _TOKEN.findall(fold(text))]


def _bare(tokens: list[str]) -> str:
    return "".join(token if token.isalpha() else f" {token} " for token in tokens)


def _spellings(word: str) -> Iterator[str]:
    """The word, then all that are one edit or swap from it."""
    yield word
    if not word.isalpha() or not _SHORTEST - 1 <= len(word) <= _LONGEST:
        return
    letters = set(word).union(*_ALPHABETS)
    for at in range(len(word) + 1):
        head, tail = word[:at], word[at:]
        yield from (head + letter + tail for letter in letters)
        if tail and len(word) >= _SHORTEST:
            yield from (head + letter + tail[1:] for letter in ("", *letters))
            yield head + tail[1:2] + tail[0] + tail[2:]
