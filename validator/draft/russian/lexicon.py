"""What is known of a single Russian word: its readings in the dictionary, and the lists of `words.yaml`."""

import os
import re
from functools import cache, lru_cache
from typing import Any, NamedTuple

from validator.load.text.files import Files
from validator.values.forms import analyzer

Reading = Any  # one of pymorphy's analyses of a word
ORDER = ("nomn", "gent", "datv", "accs", "ablt", "loct")
_PROPER = {"Surn", "Name", "Patr"}
_SAME_CASE = {"gen2": "gent", "acc2": "accs", "loc2": "loct"}
_LETTER = r"[^\W\d_]"
_TOKEN = re.compile(
    rf"""«(?:[^«»]|«[^«»]*»)*»|«[^»]*»|"(?:[^"]|(?<=\s)"(?=\w))*"|[“„][^“”„]*[”“]  # a name in quotes
    |[^\s,;:()«"№]*\d[^\s,;:()«"]*                  # a number, a date or a code
    |(?i:(?:вр\.\s?)?и\.\s?о\b\.?)(?=\s*(?:[а-яё]|[А-ЯЁ]\w+(?:ра|ля|ка|го|ты|вы|ча|та)\s+\S))  # «и. о.» before a post
    |{_LETTER}/{_LETTER}\b
    |{_LETTER}\.(?:-{_LETTER}\.)?
    |{_LETTER}+(?:[-'’]{_LETTER}+)*
    |\S""",
    re.VERBOSE,
)


class Guess(NamedTuple):
    """A form of a text. One that is not `sure` is only fit to be suggested."""

    text: str
    sure: bool = True


class WordToken(NamedTuple):
    text: str
    start: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def key(self) -> str:
        """As the lists spell it."""
        return "".join(self.text.lower().replace("ё", "е").split())

    @property
    def is_russian(self) -> bool:
        return re.fullmatch(r"[а-яё]+(?:[-'’][а-яё]+)*", self.text, re.IGNORECASE) is not None


def tokens_of(text: str) -> list[WordToken]:
    """Words and marks. A full stop belongs to the word before it if that is cut short."""
    tokens: list[WordToken] = []
    for found in _TOKEN.finditer(text):
        last = tokens[-1] if tokens else None
        if found[0] == "." and last and last.end == found.start() and _is_cut_short(last):
            tokens[-1] = WordToken(last.text + ".", last.start)
        else:
            tokens.append(WordToken(found[0], found.start()))
    return tokens


def _is_cut_short(token: WordToken) -> bool:
    shorts = ("short_posts", "short_papers", "short_adjectives", "in_honour")
    if any(f"{token.key}." in listed(name) for name in shorts):
        return True
    full_word = any("Abbr" not in reading.tag for reading in readings(token.text))
    return token.text.islower() and len(token.text) <= 5 and not full_word


@cache
def lists() -> Any:
    return Files().document(os.path.join(os.path.dirname(__file__), "words.yaml")).data


@cache
def listed(name: str) -> frozenset[str]:
    return frozenset(lists()[name].split())


@lru_cache(maxsize=4096)
def readings(word: str) -> tuple[Reading, ...]:
    """Only what the dictionary has, the likeliest first."""
    return tuple(analyzer().parse(word)) if word and analyzer().word_is_known(word.lower()) else ()


def having(word: str, *grammemes: str) -> list[Reading]:
    return [reading for reading in readings(word) if set(grammemes) in reading.tag]


def common(word: str) -> list[Reading]:
    """Its readings as anything but a person's name, or an adjective made of one."""
    return [reading for reading in readings(word) if not (_PROPER | {"Poss"}) & reading.tag.grammemes]


def case_of(reading: Reading) -> str:
    case = str(reading.tag.case)
    return _SAME_CASE.get(case, case)


def is_among(reading: Reading, *names: str) -> bool:
    """Whether some list has this word, in whatever case it stands."""
    participle = reading.tag.POS == "PRTF" and reading.inflect({"masc", "sing", "nomn"})
    lemma = participle.word if participle else reading.normal_form
    return any(lemma.replace("ё", "е") in listed(name) for name in names)


def spelt_like(word: str, form: str) -> str:
    """A form with the capitals, and the е for ё, that the word had."""
    form = form if "ё" in word.lower() else form.replace("ё", "е")
    if word.isupper() and len(word) > 1:
        return form.upper()
    return "".join(new.upper() if old.isupper() else new for old, new in zip(word.ljust(len(form)), form, strict=False))
