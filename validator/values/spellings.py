"""Numbers, sums and dates as people write them. Each function gives every reading: none, one or two."""

import re
from contextlib import suppress
from datetime import date
from decimal import Decimal
from fractions import Fraction

from validator.core.model import MAX_DIGITS
from validator.core.values import Number, exact, fold
from validator.values.numerals import SCALES, in_words

LONGEST = 4 * MAX_DIGITS  # no longer text is a number or a date, so no pattern here ever sees one

_CURRENCIES = {
    "RUB": r"(?:российск(?:ий|их) )?руб(?:л(?:ь|я|ей|и))?(?: рф)?|р|₽|rub|rur|ro?ubles?",
    "USD": r"долл(?:ар(?:а|ов|ы)?)?\.?(?: сша)?|\$|usd|dollars?",
    "EUR": r"евро|€|eur|euros?",
    "CNY": r"юан(?:ь|я|ей|и)|cny|rmb|yuan",
    "KZT": r"тенге|₸|kzt",
    "GBP": r"£|gbp",
    "BYN": r"бел(?:орусск(?:ий|их)|\.)? ?руб(?:л(?:ь|я|ей))?|byn",
}
_MONTHS = (
    r"янв(?:ар[ья])?|jan(?:uary)?",
    r"фев(?:р|рал[ья])?|feb(?:ruary)?",
    r"мар(?:та?)?|mar(?:ch)?",
    r"апр(?:ел[ья])?|apr(?:il)?",
    r"ма[йя]|may",
    r"июн[ья]?|june?",
    r"июл[ья]?|july?",
    r"авг(?:уста?)?|aug(?:ust)?",
    r"сен(?:т|тябр[ья])?|sep(?:t|tember)?",
    r"окт(?:ябр[ья])?|oct(?:ober)?",
    r"ноя(?:б|бр[ья])?|nov(?:ember)?",
    r"дек(?:абр[ья])?|dec(?:ember)?",
)
_TIME = r"(?:,?[t ](?:[01]?\d|2[0-3]):[0-5]\d(?::[0-6]\d(?:[.,]\d+)?)? ?(?:z|[+-]\d\d(?::?\d\d)?)?)?"


def _figures(text: str) -> list[Number]:
    """Digits with their separators. `1,500` has two readings; `0,500`, `1500,500` and `1 500,500` have one."""
    spelt = []
    if re.fullmatch(r"(?:\d+(?:[.,]\d+)?|[.,]\d+)(?:e[+-]?\d{1,3})?", text, re.ASCII):
        spelt.append(text.replace(",", "."))
    if grouped := re.fullmatch(r"([1-9]\d{0,2}([ '’.,])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?", text, re.ASCII):
        spelt.append(f"{grouped[1].replace(grouped[2], '')}.{grouped[3] or 0}")
    return [number for each in spelt if (number := exact(Decimal(each))) is not None]


def _unsigned(text: str) -> list[Number]:
    """Figures, each but the last followed by an ever smaller scale: `1 млн 500 тыс.`."""
    *scaled, last = re.split(rf" ?({'|'.join(SCALES)})(?![^\W\d])\.? ?", text)
    parts = [
        (_figures(figures), next(size for words, size in SCALES.items() if re.fullmatch(words, word)))
        for figures, word in zip(scaled[::2], scaled[1::2], strict=True)
    ]
    if last or not parts:
        parts.append((_figures(last), 1))
    if len(parts) == 1:
        return [number * parts[0][1] for number in parts[0][0]]
    total: Number = 0
    above = None
    for readings, size in parts:
        if len(readings) != 1 or readings[0].denominator != 1 or (above and readings[0] * size >= above):
            return []
        total, above = total + readings[0] * size, size
    if last and (rest := parts[-1][0][0]) < 1000 < (step := parts[-2][1]) and rest:
        return [total, total - rest + rest * step // 1000]  # in speech, `1 млн 500` is a million and a half
    return [total]


def _repeated(text: str) -> list[Number]:
    """Figures that may be repeated in words, `1 500 (одна тысяча пятьсот)`. Words that differ are a second reading."""
    if not (found := re.fullmatch(r"([^()]+?) ?\(([^()]+)\)", text)):
        return _unsigned(text)
    figures, spelt = _unsigned(found[1]), in_words(found[2].strip())
    if spelt is None or not figures:
        return []
    return [spelt] if spelt in figures else [*figures, spelt]


def _signed(text: str) -> list[Number]:
    """A dash with a space after it may be a minus, or only punctuation: `— 5000`."""
    signs = (-1, 1) if text.startswith("- ") else (-1,) if text.startswith("-") else (1,)
    readings = _repeated(text[1:].lstrip() if text.startswith(("+", "-")) else text)
    signed = dict.fromkeys(exact(sign * each) for each in readings for sign in signs)
    return [number for number in signed if number is not None]


def numbers(text: str) -> list[Number]:
    if len(text) > LONGEST:
        return []
    return _signed(re.sub(r"(?: ?(?:%|процент(?:а|ов)?|проц|per ?cent))?\.?$", "", fold(text), count=1))


def currency(text: str) -> str | None:
    """The ISO code of a currency's name, sign or code."""
    word = fold(text).rstrip(".")
    known = next((code for code, words in _CURRENCIES.items() if re.fullmatch(words, word)), None)
    return known or (word.upper() if re.fullmatch("[a-z]{3}", word) else None)


def sums(text: str) -> tuple[list[Number], str | None]:
    """The readings of a sum of money, and the currency that it names."""
    if len(text) > LONGEST:
        return [], None
    text = re.sub(r"(?<=[\d ])т\. ?(?=р(?:уб)?$)", "тыс. ", fold(text).removesuffix("."))
    if plain := _signed(text):
        return plain, None
    names = "|".join(_CURRENCIES.values())
    if found := re.fullmatch(rf"(.+?) ?(?:{_CURRENCIES['RUB']})\.?,? ?([0-9]{{1,2}}) ?коп(?:еек|ейк[аи])?", text):
        kopecks = Fraction(int(found[2]), -100 if text.startswith("-") else 100)
        return [each + kopecks for each in _signed(found[1]) if each.denominator == 1], "RUB"
    if found := re.fullmatch(rf"(.+?) ?({names}|(?<![a-z])[a-z]{{3}})", text):
        return _signed(found[1]), currency(found[2])
    if found := re.fullmatch(rf"(-?)({names}|[a-z]{{3}})\.? ?([-+\d].*)", text):
        return _signed(found[1] + found[3]), currency(found[2])
    return [], None


def _month(word: str) -> int:
    return next((number for number, words in enumerate(_MONTHS, 1) if re.fullmatch(words, word)), 0)


def dates(text: str) -> list[date]:
    """A year has four digits. Dots put the day first; slashes and hyphens may put either first."""
    if len(text) > LONGEST:
        return []
    text = re.sub(r"(?: ?(?:года?|г))?\.?$", "", re.sub('[«»"“”„]', "", fold(text)), count=1)
    spelt: list[tuple[str, str | int, str]] = []
    if found := re.fullmatch(rf"(\d{{4}})([-./])(\d\d?)\2(\d\d?){_TIME}", text, re.ASCII):
        spelt = [(found[1], found[3], found[4])]
    elif found := re.fullmatch(rf"(\d\d?)([-./]) ?(\d\d?)\2 ?(\d{{4}}){_TIME}", text, re.ASCII):
        spelt = [(found[4], found[3], found[1])] + [(found[4], found[1], found[3])] * (found[2] != ".")
    elif found := re.fullmatch(r"(\d\d?)(?:-?(?:го|е|st|nd|rd|th))?[- ]?([a-zа-я]+)\.?,?[- ]?(\d{4})", text, re.ASCII):
        spelt = [(found[3], _month(found[2]), found[1])]
    elif found := re.fullmatch(r"([a-z]+)\.? (\d\d?)(?:st|nd|rd|th)?,? (\d{4})", text, re.ASCII):
        spelt = [(found[3], _month(found[1]), found[2])]
    readings = []
    for parts in spelt:
        with suppress(ValueError):
            readings.append(date(*map(int, parts)))
    return list(dict.fromkeys(readings))
