"""How a value is written in a document, and the filters that write it otherwise."""

import re
from collections.abc import Callable, Sequence
from datetime import date
from fractions import Fraction
from typing import Any, NamedTuple

from num2words import CONVERTER_CLASSES, num2words  # type: ignore[import-untyped]

from validator.core.operators import OPERATORS
from validator.core.plan import Plan
from validator.core.scope import Scope
from validator.core.states import Instead, same
from validator.core.values import Number, digits
from validator.core.words import LOCALES, Words, plural
from validator.draft import russian
from validator.draft.model import Style
from validator.load.text.messages import Messages

_NBSP = "\u00a0"
_PLACES = 6  # of a fraction that never ends
_MOST_IN_WORDS = 10**30  # num2words has no names for much more
_rounded = OPERATORS["round"].compute


class Writer:
    """Writes values in one style. `doubts` gathers what it left as it was, for a person to check."""

    def __init__(self, plan: Plan, style: Style, scope: Scope) -> None:
        self.style, self.scope, self.words = style, scope, Words(plan, style.locale)
        self.say = Messages(style.locale, plan.model.rules.messages)
        self.doubts: list[tuple[str, str]] = []

    def filtered(self, value: Any, filters: Sequence[tuple[str, tuple[str, ...]]], follows: str) -> str:
        """What the template says right after a value is not said twice: «2027 г. г.», «2027 г..»."""
        dated = isinstance(value, date)
        for name, arguments in filters:
            value = FILTERS[name].write(self, value, *arguments)
        text = self.text(value)
        if dated and re.match(r"\s*(?:г|года?)\b", follows):
            return text.removesuffix(f"{_NBSP}г.")
        return text.removesuffix(".") if re.match(r"\.(?!\.)", follows) else text

    def text(self, value: Any) -> str:
        kind = self.style.type
        if value.__class__ is Instead:
            return self._label(kind.instead if kind else (), value.value) or self.words.value(value.value)
        if isinstance(value, tuple | list):
            return self.join(value)
        if kind and (label := self._label(kind.options, value)):
            return label
        if isinstance(value, date):
            return self.say("draft.date", day=value.day, month=self._month(value), year=value.year)
        return self.number(value) if value.__class__ in (int, Fraction) else self.words.value(value)

    def number(self, value: Number) -> str:
        """A sum that was computed is rounded to kopecks. One that was answered, such as a tariff, is never changed."""
        currency = self.style.currency
        value = _rounded(value, 2) if currency and not self.style.type else _finite(value)
        whole, _, fraction = digits(abs(value)).partition(".")
        if currency or self.style.grouped:
            whole = f"{int(whole):,}".replace(",", self.words.say("report.thousands").replace(" ", _NBSP))
        fraction = fraction.ljust(2 if currency else 0, "0")
        return "-" * (value < 0) + whole + (fraction and self.words.say("report.decimal-point") + fraction)

    def join(self, value: Any, separator: str = ", ") -> str:
        return separator.join(map(self.text, value)) if isinstance(value, tuple | list) else self.text(value)

    def in_words(self, value: Number, case: str = "", gender: str = "") -> str:
        currency, case = self.style.currency, russian.case_named(case) or "nomn"
        rounded = _rounded(value, 2 if currency else _PLACES)
        if abs(rounded) >= _MOST_IN_WORDS:
            return self._doubted("draft.too-large", self.number(value))
        if rounded != value and self.style.type:
            self._doubted("draft.rounded", self.number(value))
        minus, gender = f"{self.say('draft.minus')} " if rounded < 0 else "", russian.GENDERS.get(gender.lower(), "m")
        if not currency:
            return minus + self._numeral(abs(rounded), case, gender)
        counts = whole, cents = divmod(int(abs(rounded) * 100), 100)
        said = minus + self._numeral(whole, case, "f" if currency == "UAH" else "m")
        forms = CONVERTER_CLASSES[self.style.locale].CURRENCY_FORMS.get(currency)
        if not forms:
            return f"{said} {currency} {cents:02}/100"
        unit, cent = (self._counted(count, names, case) for count, names in zip(counts, forms, strict=True))
        return f"{said} {unit} {cents:02} {cent}"

    def plural(self, count: Number, *forms: str) -> str:
        """A fraction takes the form that 2 does: «1,5 дня»."""
        form = plural(abs(count), self.style.locale if len(forms) > 2 else "en")
        return forms[{"one": 0, "many": 2}.get(form, 1)]

    def case(self, value: Any, case: str, gender: str = "") -> str:
        if isinstance(value, tuple):
            return ", ".join(self.case(each, case, gender) for each in value)
        text = self.text(value)
        inflected = russian.inflected(text, russian.case_named(case) or "nomn", russian.GENDERS.get(gender.lower()))
        return inflected or self._doubted("draft.not-inflected", text)

    def initials(self, value: Any) -> str:
        return russian.with_initials(text := self.text(value)) or self._doubted("draft.no-name", text)

    def post(self, value: Any) -> str:
        """Where no name is found, `name` gives the whole text and reports it."""
        return (russian.post_and_name(self.text(value)) or ("", ""))[0]

    def name(self, value: Any) -> str:
        found = russian.post_and_name(text := self.text(value))
        return found[1] if found else self._doubted("draft.no-name", text)

    def gender(self, value: Any, male: str, female: str) -> str:
        found = russian.gender_in(text := self.text(value))
        if found is None:
            self._doubted("draft.no-gender", text)
        return female if found == "f" else male

    def short_date(self, value: date, pattern: str = "") -> str:
        parts = {"%d": f"{value.day:02}", "%m": f"{value.month:02}", "%Y": str(value.year), "%y": str(value.year)[-2:]}
        parts["%B"] = self._month(value)
        return re.sub("%[dmYyB]", lambda found: parts[found[0]], pattern) or self.words.value(value)

    def _numeral(self, number: Number, case: str, gender: str) -> str:
        locale = self.style.locale
        if locale == "ru" and number.denominator == 1:
            return str(num2words(number, lang=locale, case=russian.NUMERAL_CASES[case], gender=gender, animate=False))
        said = str(num2words(digits(number), lang=locale))
        return self._doubted("draft.not-inflected", said) if locale == "ru" and case != "nomn" else said

    def _counted(self, count: int, forms: Sequence[str], case: str) -> str:
        declined = self.style.locale == "ru" and case != "nomn"
        return russian.counted(count, forms, case) if declined else self.plural(count, *forms)

    def _month(self, day: date) -> str:
        return self.say("draft.months").split()[day.month - 1]

    def _label(self, options: Sequence[Any], value: Any) -> str | None:
        label = next((option.label for option in options if same(option.value, value)), None)
        return self.words.text(label, self.scope) if label else None

    def _doubted(self, code: str, text: str) -> str:
        self.doubts.append((code, text))
        return text


def _finite(value: Number) -> Number:
    ends = 10 ** value.denominator.bit_length() % value.denominator == 0
    return value if ends else _rounded(value, _PLACES)


def _first_letter(change: Callable[[str], str]) -> Callable[[Writer, Any], str]:
    """An abbreviation keeps its capitals."""

    def write(writer: Writer, value: Any) -> str:
        text = writer.text(value)
        return text if text[1:2].isupper() else change(text[:1]) + text[1:]

    return write


def _takes(*checks: Callable[[str], Any], least: int = 0) -> Callable[..., bool]:
    return lambda *texts: (
        least <= len(texts) <= len(checks) and all(ok(text) for ok, text in zip(checks, texts, strict=False))
    )


def _anything(text: str) -> bool:
    return True


def _a_gender(text: str) -> bool:
    return text.lower() in russian.GENDERS


class Filter(NamedTuple):
    example: str
    write: Callable[..., str] = Writer.text
    accepts: Callable[..., bool] = _takes()  # its arguments
    needs: str = ""  # the type of its value, if not any will do
    restyle: Callable[..., Style] | None = None  # it writes nothing, but changes how the value is written


FILTERS = {
    "words": Filter('words("родительный")', Writer.in_words, _takes(russian.case_named, _a_gender), "number"),
    "plural": Filter('plural("день", "дня", "дней")', Writer.plural, _takes(*[_anything] * 3, least=2), "number"),
    "case": Filter('case("родительный")', Writer.case, _takes(russian.case_named, _a_gender, least=1)),
    "initials": Filter("initials", Writer.initials),
    "post": Filter("post", Writer.post),
    "name": Filter("name", Writer.name),
    "gender": Filter('gender("действующего", "действующей")', Writer.gender, _takes(_anything, _anything, least=2)),
    "date": Filter('date("%d.%m.%Y")', Writer.short_date, _takes(_anything), "date"),
    "join": Filter('join("; ")', Writer.join, _takes(_anything)),
    "upper": Filter("upper", lambda writer, value: writer.text(value).upper()),
    "lower": Filter("lower", lambda writer, value: writer.text(value).lower()),
    "capitalize": Filter("capitalize", _first_letter(str.upper)),
    "uncapitalize": Filter("uncapitalize", _first_letter(str.lower)),
    "money": Filter("money", needs="number", restyle=lambda style: style._replace(currency=style.currency or "RUB")),
    "number": Filter("number", needs="number", restyle=lambda style: style._replace(currency=None, grouped=True)),
    "language": Filter(
        'language("en")',
        accepts=_takes(LOCALES.__contains__, least=1),
        restyle=lambda style, locale: style._replace(locale=locale),
    ),
}
