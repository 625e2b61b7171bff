"""Cuts a number or a date into figures and known words, and reads whole numbers that are written in words."""

import re
from typing import Any, Final, final

from validator.core.model import MAX_DIGITS
from validator.core.values import fold
from validator.values.phrases import Node, Phrases, remember, words

LONGEST: Final = 4 * MAX_DIGITS  # no longer text is a number or a date, so no pattern here ever sees one
_CODE: Final = re.compile("[a-z]{3}")
_GLUED_MINUS: Final = re.compile(r"-(?! )")
_BARE_POINT: Final = re.compile(r"(?:^|[ +-])[.,]$")


@final
class Token:
    """A figure, a mark or a phrase. The kind of a phrase is the family of its list: `number.5` is a `number`."""

    def __init__(self, kind: str, text: str = "", value: int = 0, ids: tuple[str, ...] = ()) -> None:
        self.kind, self.text, self.value, self.ids = kind, text, value, ids


END: Final = Token("end")


@final
class Lexicon:
    """The words of one grammar. What stands between two figures is looked up once, and then remembered."""

    def __init__(self, phrases: Phrases, names: tuple[str, ...], figure: re.Pattern[str], keeps_dots: bool) -> None:
        self.phrases, self._names, self._split, self._keeps_dots = phrases, names, figure.split, keeps_dots
        self._gaps: dict[str, Any] = {}

    def tokens(self, text: str) -> list[Token]:
        if not text.isprintable():
            text = " ".join(text.split())
            text = text if text.isprintable() else fold(text)
        tokens: list[Token] = []
        is_figure = False
        pieces: list[str] = self._split(text)
        for piece in pieces:
            if is_figure:
                tokens.append(Token("figure", piece))
            elif piece:
                known: list[Token] | None = self._gaps.get(piece)
                if known is None:
                    remember(self._gaps, piece, known := self._between(piece))
                for token in known:
                    tokens.append(token)
            is_figure = not is_figure
        return tokens

    def _between(self, gap: str) -> list[Token]:
        index, found, at = self.phrases.index(*self._names), words(gap), 0
        tokens: list[Token] = []
        while at < len(found):
            matches = index.matches(found, at)
            tokens += [_phrase(matches[0].ids)] if matches else _unknown(found[at], index)
            at = matches[0].end if matches else at + 1
        if self._keeps_dots:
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


def _unknown(word: str, index: Node) -> list[Token]:
    """A mark, two words that are written as one (half a year; thousands of roubles), or a currency's code."""
    if not word.isalnum():
        return [Token(word)]
    for cut in range(1, len(word)):
        head, tail = index.after.get(word[:cut]), index.after.get(word[cut:])
        if head is not None and tail is not None and head.ids and tail.ids:
            first, second = _phrase(head.ids), _phrase(tail.ids)
            if first.kind == "half" or (first.kind in ("scale", "short") and second.kind == "currency"):
                return [first, second]
    code = word.upper()
    return [Token("currency", code, 0, (f"currency.{code}",)) if _CODE.fullmatch(word) else Token("unknown")]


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
        total, below = 0, 1000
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
