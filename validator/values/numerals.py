"""Whole numbers in Russian words, as a contract repeats them after the figures: `30 (тридцати)`."""

import re

SCALES = {
    r"тыс(?:яч[аиу]?)?|thousands?": 10**3,
    r"млн|миллион(?:а|ов)?|millions?|mln": 10**6,
    r"млрд|миллиард(?:а|ов)?|billions?|bn": 10**9,
    r"трлн|триллион(?:а|ов)?|trillions?": 10**12,
}
_UNITS = (
    "од(?:ин|на|ну|но|ного|ной) дв(?:а|е|ух) тр(?:и|ех) четыр(?:е|ех) пят[ьи] шест[ьи] сем[ьи] вос(?:емь|ьми) девят[ьи]"
)
_TEENS = "один две три четыр пят шест сем восем девят"
_TENS = (
    "десят[ьи] двадцат[ьи] тридцат[ьи] сорока? пят[ьи]десяти? шест[ьи]десяти? сем[ьи]десяти? "
    "вос(?:емь|ьми)десяти? девяност[оа]"
)
_HUNDREDS = (
    "ст[оа] двести|двухсот триста|трехсот четыреста|четырехсот пят[ьи]сот шест[ьи]сот сем[ьи]сот "
    "вос(?:емь|ьми)сот девят[ьи]сот"
)
# A word's value, and what the next word must stay below.
_WORDS = {
    words: (digit * size, size)
    for row, size in ((_UNITS, 1), (_TENS, 10), (_HUNDREDS, 100))
    for digit, words in enumerate(row.split(), 1)
}
_WORDS |= {f"{stem}надцат[ьи]": (value, 1) for value, stem in enumerate(_TEENS.split(), 11)}


def in_words(text: str) -> int | None:
    """The number that a folded text spells, in the nominative or the genitive; None if it spells none."""
    if re.fullmatch("н[оу]л[ья]", text):
        return 0
    total, group, below, above = 0, 0, 1000, None
    for word in text.split():
        if scale := next((size for words, size in SCALES.items() if re.fullmatch(words, word)), None):
            is_unit = not group and word not in ("тысяча", "миллион", "миллиард")  # `1000 (тыс)` counts thousands
            if is_unit or (above and scale >= above):
                return None
            total, group, below, above = total + (group or 1) * scale, 0, 1000, scale
            continue
        found = next((each for words, each in _WORDS.items() if re.fullmatch(words, word)), None)
        if not found or found[0] >= below:
            return None
        group, below = group + found[0], found[1]
    return total + group or None
