"""Cuts a number or a date into figures and known words, and reads whole numbers that are written in words."""

import re
from typing import TYPE_CHECKING, Any, Final, final

from validator.core.model import MAX_DIGITS
from validator.core.values import fold
from validator.values.phrases import PhraseIndex, Phrases, remember, words

if TYPE_CHECKING:
    from mypy_extensions import i64

LONGEST: Final = 4 * MAX_DIGITS  # no longer text is a number or a date, so no pattern here ever sees one
_NO_IDS: Final[tuple[str, ...]] = ()
_CODE: Final = re.compile("[a-z]{3}")
_GLUED_MINUS: Final = re.compile(r"-(?! )")
_BARE_POINT: Final = re.compile(r"(?:^|[^\w.)])[.,]$")


@final
class Token:
    """A figure, a mark or a phrase. The kind of a phrase is the family of its list: `number.5` is a `number`."""

    def __init__(self, kind: str, text: str = "", value: int = 0, ids: tuple[str, ...] = ()) -> None:
        self.kind, self.text, self.value, self.ids = kind, text, value, ids


END: Final = Token("end")


def _joint_end(text: str, start: "i64") -> "i64":
    """The offset of a figure's next digit, past spaces, separators or an exponent's sign; `start` if there is none."""
    at = start
    if ord(text[at]) | 32 == ord("e"):
        at += 2 if text[at + 1 : at + 2] in ("+", "-") else 1
    while at < len(text):
        code: i64 = ord(text[at])
        if 48 <= code <= 57:
            return at
        if code != 32 and code != 44 and code != 46 and code != 39 and code != 0x2019:
            break
        at += 1
    return start


def figure_end(text: str, start: "i64", with_separators: bool) -> int:
    """Where the digits that begin at `start` end: `start` itself if there are none."""
    at = start
    while at < len(text):
        if 48 <= ord(text[at]) <= 57:
            at += 1
        elif at > start and with_separators and (end := _joint_end(text, at)) > at:
            at = end
        else:
            break
    return int(at)


@final
class Lexicon:
    """Cuts a text into tokens by the phrase lists of one grammar: that of amounts, or that of dates.

    In an amount a figure has its separators in it, and a dash or a dot next to it may be its sign or its point.
    """

    def __init__(self, phrases: Phrases, names: tuple[str, ...], of_amounts: bool = False) -> None:
        self.phrases, self._names, self._of_amounts = phrases, names, of_amounts
        self._gaps: dict[str, Any] = {}  # tokens of the text between figures; else the typed course takes twice as long
        self.readings: dict[str, Any] = {}  # of whole texts, for a grammar whose texts recur

    def tokens(self, text: str) -> list[Token]:
        if not text.isprintable():
            text = " ".join(text.split())
            text = text if text.isprintable() else fold(text)
        tokens: list[Token] = []
        at: i64 = 0
        size: i64 = len(text)
        while at < size:
            start = at
            at = figure_end(text, start, self._of_amounts)
            if at > start:
                tokens.append(Token("figure", text[start:at], 0, _NO_IDS))
                continue
            while at < size and not 48 <= ord(text[at]) <= 57:
                at += 1
            gap = text[start:at]
            known: list[Token] | None = self._gaps.get(gap)
            if known is None:
                remember(self._gaps, gap, known := self._between(gap))
            for token in known:
                tokens.append(token)
        return tokens

    def _between(self, gap: str) -> list[Token]:
        index, found, at = self.phrases.index(*self._names), words(gap), 0
        tokens: list[Token] = []
        while at < len(found):
            matches = index.matches(found, at)
            tokens += [_phrase(matches[0].ids)] if matches else _unknown(found[at], index)
            at = matches[0].end if matches else at + 1
        if not self._of_amounts:
            return tokens
        signs = fold(gap + "0")[:-1]
        if _BARE_POINT.search(signs):
            tokens[-1] = Token("bare-point")
        if _GLUED_MINUS.search(signs):
            tokens = [Token("minus") if token.kind == "-" else token for token in tokens]
        if gap[0].isupper() and tokens and tokens[0].kind == "short":
            tokens[0] = Token("scale", "", tokens[0].value, tokens[0].ids)
        return [token for token in tokens if token.kind not in (".", "!")]


def _phrase(ids: tuple[str, ...]) -> Token:
    kind, _, name = ids[0].partition(".")
    return Token(kind, name, int(name) if name.lstrip("-").isdecimal() else 0, ids)


def _unknown(word: str, index: PhraseIndex) -> list[Token]:
    """The tokens of a word that no list has: a mark, two known words run together («полгода»), or a currency's code."""
    if not word.isalnum():
        return [Token(word)]
    for cut in range(1, len(word)):
        if word[:cut] in index.ids and word[cut:] in index.ids:
            first, second = _phrase(index.ids[word[:cut]]), _phrase(index.ids[word[cut:]])
            if first.kind == "half" or (first.kind in ("scale", "short") and second.kind == "currency"):
                return [first, second]
    code = word.upper()
    return [Token("currency", code, 0, (f"currency.{code}",)) if _CODE.fullmatch(word) else Token("unknown")]


def figures(text: str, end: "i64") -> tuple[int, int, bool]:
    """The number that the digits before `end` make, its decimal places or -1, and whether it may be a whole number.

    `1,500` may be either; `0,500`, `1500,500` and `1 500,500` are only decimals.
    """
    number = 0
    size: i64 = 0  # of the last group
    mark: i64 = 0  # before the last group
    between: i64 = 0  # before the earlier ones
    in_threes = ord(text[0]) != 48
    for at in range(end):
        code: i64 = ord(text[at])
        if 48 <= code <= 57:
            number, size = number * 10 + int(code - 48), size + 1
        elif size and code != 101 and code != 69:
            in_threes = in_threes and (size == 3 if mark else size <= 3) and (not between or between == mark)
            between, mark, size = mark, code, 0
        elif code != 32 or not (mark == 32 or (mark == 44 and between == 32 and end == at + 3)):
            return 0, -1, False
    is_decimal = (mark == 44 or mark == 46) and (not between or (in_threes and between != mark))
    is_whole = not mark or (in_threes and size == 3 and (not between or between == mark))
    return number, int(size) if is_decimal else -1, is_whole


@final
class Cursor:
    """A place in a list of tokens. `next` is the token that stands there."""

    def __init__(self, tokens: list[Token]) -> None:
        self.tokens, self.at = tokens, 0
        self.next = tokens[0] if tokens else END

    def move(self, at: int) -> None:
        self.at = at
        self.next = self.tokens[at] if at < len(self.tokens) else END

    def pop(self) -> Token:
        token = self.next
        self.move(self.at + 1)
        return token

    def take(self, kind: str) -> bool:
        if self.next.kind != kind:
            return False
        self.move(self.at + 1)
        return True

    def after(self) -> Token:
        return self.tokens[self.at + 1] if self.at + 1 < len(self.tokens) else END

    def spelt(self) -> int:
        """The number in words that starts here, up to its first scale: hundreds, then tens, then ones."""
        total, below = 0, self.next.value + 1
        while self.next.kind in ("number", "ordinal") and self.next.value < below and (self.next.value or not total):
            token = self.pop()
            total += token.value
            below = 100 if token.value >= 100 else 10 if token.value >= 20 else 0
            if token.kind == "ordinal":
                break
            if total < 100 and self.take("hundred"):
                total, below = total * 100, 100
                if self.after().kind == "number":
                    self.take("and")
        return total
