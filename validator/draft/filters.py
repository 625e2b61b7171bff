"""How a value is written in a document, and the filters that write it otherwise."""

import re
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from fractions import Fraction
from typing import Any, NamedTuple

from validator.core.operators import OPERATORS
from validator.core.plan import Plan
from validator.core.scope import Scope
from validator.core.states import Instead, same
from validator.core.values import Number, digits
from validator.core.words import LOCALES, Words, plural
from validator.draft import needs, russian
from validator.draft.currencies import counted, currency_gender
from validator.draft.model import Style
from validator.draft.needs import Unsure, tidy
from validator.load.text.messages import Messages

_NBSP = "\u00a0"
_PLACES = 6  # of a fraction that never ends
_MOST_IN_WORDS = 10**30  # num2words has no names for much more
_rounded = OPERATORS["round"].compute


class Writer:
    """Writes values in one style. A word form that is not sure, and is not among `forms`, raises `Unsure`."""

    def __init__(self, plan: Plan, style: Style, scope: Scope, forms: Mapping[tuple[str, str], str]) -> None:
        self.style, self.scope, self.words = style, scope, Words(plan, style.locale)
        self.say = Messages(style.locale, plan.model.rules.messages)
        self.forms = forms
        self._is_declined = False  # by an earlier filter of this tag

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
        value = in_kopecks(value) if currency and not self.style.type else _finite(value)
        whole, _, fraction = digits(abs(value)).partition(".")
        if currency or self.style.grouped:
            whole = f"{int(whole):,}".replace(",", self.words.say("report.thousands").replace(" ", _NBSP))
        fraction = fraction.ljust(2 if currency else 0, "0")
        return "-" * (value < 0) + whole + (fraction and self.words.say("report.decimal-point") + fraction)

    def join(self, value: Any, separator: str = ", ") -> str:
        return separator.join(map(self.text, value)) if isinstance(value, tuple | list) else self.text(value)

    def in_words(self, value: Number, case: str = "", gender: str = "") -> str:
        """The words say what the digits do: a tariff of 5,4321 is «пять рублей 43,21 копейки»."""
        currency, locale, case = self.style.currency, self.style.locale, russian.case_named(case) or "nomn"
        size = abs(in_kopecks(value) if currency and not self.style.type else _finite(value))
        whole = int(size) if currency else size
        fraction_in_case = whole.denominator != 1 and locale == "ru" and case != "nomn"
        if size >= _MOST_IN_WORDS or whole != _rounded(whole, _PLACES) or fraction_in_case:
            return self._given(self.number(value), needs.IN_WORDS)
        gender = currency_gender(currency) if currency else russian.GENDERS.get(gender.lower(), "m")
        said = f"{self.say('draft.minus')} " * (value < 0 < size) + self._numeral(whole, case, gender)
        if not currency:
            return said
        cents = (size - whole) * 100
        in_digits = digits(cents).replace(".", self.words.say("report.decimal-point")).zfill(2)
        unit, cent = counted(whole, currency, False, case, locale), counted(cents, currency, True, case, locale)
        return f"{said} {unit} {in_digits} {cent}"

    def plural(self, count: Number, *forms: str) -> str:
        """A fraction takes the form that 2 does: «1,5 дня»."""
        form = plural(abs(count), self.style.locale if len(forms) > 2 else "en")
        return forms[{"one": 0, "many": 2}.get(form, 1)]

    def case(self, value: Any, case: str, gender: str = "") -> str:
        if isinstance(value, tuple):
            return ", ".join(self.case(item, case, gender) for item in value)
        text, case = self.text(value), russian.case_named(case) or "nomn"
        sex, self._is_declined = self._stored_sex(text) or russian.GENDERS.get(gender.lower()), True
        return self._form(text, russian.CASES[case], lambda text: russian.inflected(text, case, sex))

    def initials(self, value: Any) -> str:
        return self._form(self._nominative(value), needs.INITIALS, russian.with_initials)

    def post(self, value: Any) -> str:
        post = self._form(self._nominative(value), needs.POST, russian.post_in)
        return "" if post == needs.NO_POST else post

    def name(self, value: Any) -> str:
        return self._form(self._nominative(value), needs.NAME, russian.name_in)

    def gender(self, value: Any, male: str, female: str) -> str:
        text = tidy(self.text(value))
        sex = self._stored_sex(text) or russian.gender_in(text)
        if sex is None and _has_words(text):
            raise Unsure(text, needs.GENDER)
        return female if sex == "f" else male

    def short_date(self, value: date, pattern: str = "") -> str:
        parts = {"%d": f"{value.day:02}", "%m": f"{value.month:02}", "%Y": str(value.year), "%y": str(value.year)[-2:]}
        parts["%B"] = self._month(value)
        return re.sub("%[dmYyB]", lambda found: parts[found[0]], pattern) or self.words.value(value)

    def _nominative(self, value: Any) -> str:
        """A signature has «Директор А. П. Орлова», though the answer was copied from after «в лице»."""
        text = self.text(value)
        return text if self._is_declined else self._form(text, russian.CASES["nomn"], russian.in_nominative)

    def _numeral(self, number: Number, case: str, gender: str) -> str:
        from num2words import num2words  # type: ignore[import-untyped]

        locale = self.style.locale
        if locale == "ru" and number.denominator == 1:
            return str(num2words(number, lang=locale, case=russian.NUMERAL_CASES[case], gender=gender, animate=False))
        return str(num2words(digits(number), lang=locale))

    def _month(self, day: date) -> str:
        return self.say("draft.months").split()[day.month - 1]

    def _label(self, options: Sequence[Any], value: Any) -> str | None:
        label = next((option.label for option in options if same(option.value, value)), None)
        return self.words.text(label, self.scope) if label else None

    def _form(self, text: str, form: str, work_out: Callable[[str], russian.Guess]) -> str:
        """What a person gave comes first. A text with no words, such as a `default("—")`, has no forms."""
        if not _has_words(text):
            return text
        guess, sure = work_out(text)
        return guess if sure and (tidy(text), form) not in self.forms else self._given(text, form, guess)

    def _given(self, text: str, form: str, suggestion: str = "") -> str:
        if (tidy(text), form) not in self.forms:
            raise Unsure(tidy(text), form, tidy(suggestion) or None)
        return self.forms[tidy(text), form]

    def _stored_sex(self, text: str) -> str | None:
        return needs.SEXES.get(self.forms.get((tidy(text), needs.GENDER), ""))


def in_kopecks(value: Number) -> Any:
    return _rounded(value, 2)


def _has_words(text: str) -> bool:
    return any(map(str.isalpha, text))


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
