"""One raw value becomes a value of its type, a `Blank` or a `Fault`. Nothing here guesses, and nothing raises."""

import re
from collections.abc import Callable, Mapping, Sequence
from datetime import date, datetime
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Any
from unicodedata import is_normalized, normalize

from validator.core.model import EMPTY, MAX_DEPTH, Blank, Check, Fault, Option, Rules, ValueType
from validator.core.operators import same
from validator.core.values import digits, exact, fold, invisible, phrase, trim
from validator.values import spellings

NUMBERS = (int, Decimal, float, Fraction)
_TRUTHS = {"да": True, "yes": True, "true": True, "истина": True}
_TRUTHS |= {"нет": False, "no": False, "false": False, "ложь": False}


Read = Callable[[Any], Any]
_WRONG_TYPE = Fault("type")


def _only(readings: Sequence[Any]) -> Any:
    if len(readings) == 1:
        return readings[0]
    return Fault("ambiguous", tuple(readings)) if readings else _WRONG_TYPE


def _any(raw: Any, depth: int = 0) -> Any:
    if isinstance(raw, str):
        return normalize("NFC", raw)
    if raw.__class__ in NUMBERS:
        return _number(raw)
    if not isinstance(raw, list | tuple | dict):
        return raw if raw is None or isinstance(raw, bool | date) else _WRONG_TYPE
    if depth >= MAX_DEPTH:
        return Fault("limit")
    items = [_any(item, depth + 1) for item in (raw.values() if isinstance(raw, dict) else raw)]
    fault = next((item for item in items if item.__class__ is Fault), None)
    return fault or (dict(zip(raw, items, strict=True)) if isinstance(raw, dict) else tuple(items))


def _string(raw: Any) -> Any:
    if isinstance(raw, str):
        return trim(raw)
    number = _number(raw)
    return number if number.__class__ is Fault else digits(number)


def _boolean(raw: Any) -> Any:
    if isinstance(raw, str):
        return _TRUTHS.get(fold(raw).rstrip(" .!"), _WRONG_TYPE)
    return raw if isinstance(raw, bool) else _WRONG_TYPE


def _number(raw: Any) -> Any:
    if raw.__class__ in NUMBERS:
        number = exact(raw)
        return Fault("limit") if number is None else number
    return _only(spellings.numbers(raw)) if isinstance(raw, str) else _WRONG_TYPE


def _integer(raw: Any) -> Any:
    number = _number(raw)
    return _WRONG_TYPE if number.__class__ is Fraction else number


def _money(raw: Any, wanted: str) -> Any:
    named = []
    if isinstance(raw, dict) and raw.keys() <= {"amount", "currency"}:
        if (given := raw.get("currency")) not in (None, ""):
            named.append(spellings.currency(given) if isinstance(given, str) else None)
        raw = raw.get("amount")
    if isinstance(raw, str):
        readings, spelt = spellings.sums(raw)
        amount = _only([exact(each) for each in readings if exact(each) is not None])
        named += [spelt] if spelt and readings else []
    else:
        amount = _number(raw)
    return Fault("currency", (wanted,)) if any(code != wanted for code in named) else amount


def _date(raw: Any) -> Any:
    if isinstance(raw, date):
        return raw.date() if isinstance(raw, datetime) else raw
    return _only(spellings.dates(raw)) if isinstance(raw, str) else _WRONG_TYPE


def _inn_holds(code: str) -> bool:
    def check_digit(size: int) -> bool:
        weights = (3, 7, 2, 4, 10, 3, 5, 9, 4, 6, 8)[-size:]
        return sum(weight * int(digit) for weight, digit in zip(weights, code, strict=False)) % 11 % 10 == int(
            code[size]
        )

    return check_digit(9) if len(code) == 10 else check_digit(10) and check_digit(11)


def _ogrn_holds(code: str) -> bool:
    return int(code[:-1]) % (len(code) - 2) % 10 == int(code[-1])


def _code(label: str, sizes: tuple[int, ...] = (), holds: Callable[[str], bool] | None = None) -> Read:
    """A reader of a registration number, which may be spaced out or follow its own name."""

    def read(raw: Any) -> Any:
        text = _string(raw)
        if text.__class__ is Fault:
            return text
        code = re.sub(rf"^(?:{label}) ?[:№]?| |(?<=\d)-(?=\d)", "", fold(text)).upper()
        if not code.strip("0") or (holds and not (len(code) in sizes and code.isascii() and code.isdigit())):
            return _WRONG_TYPE
        return Fault("checksum") if holds and not holds(code) else code

    return read


# A reader, and what its values are in conditions.
READERS: dict[str, tuple[Read, str]] = {
    "any": (_any, "any"),
    "string": (_string, "string"),
    "boolean": (_boolean, "boolean"),
    "number": (_number, "number"),
    "integer": (_integer, "number"),
    "percent": (_number, "number"),
    "money": (_number, "number"),  # `Reader` adds the question's currency
    "date": (_date, "date"),
    "enum": (_string, "string"),
    "email": (_string, "string"),
    "phone": (_string, "string"),
    "inn": (_code("инн", (10, 12), _inn_holds), "string"),
    "kpp": (_code("кпп"), "string"),
    "ogrn": (_code("огрн(?:ип)?", (13, 15), _ogrn_holds), "string"),
    "bik": (_code("бик"), "string"),
}
BASES = {name: base for name, (_, base) in READERS.items()}


_AS_IS: dict[str, type] = dict.fromkeys(("any", "string", "enum"), str) | {"boolean": bool}
_AS_IS |= dict.fromkeys(("number", "integer", "percent", "money"), int)


def readers(rules: Rules) -> "Callable[[ValueType], Reader]":
    """What the core is handed: the reader of each type, under these rules."""
    blanks = blank_phrases(rules)
    return lambda kind: Reader(kind, blanks)


def blank_phrases(rules: Rules) -> dict[str, Blank]:
    non_answers = dict.fromkeys(map(phrase, rules.non_answers), Blank.NON_ANSWER)
    return non_answers | dict.fromkeys(map(phrase, rules.refusals), Blank.REFUSAL)


def _key(value: Any) -> str:
    """How a value is looked up among options."""
    if value.__class__ in NUMBERS:
        return _string(value) if exact(value) is not None else ""
    return phrase(str(value)) or fold(str(value))


def option_keys(option: Option) -> set[str]:
    """Every spelling that picks an option."""
    names = [option.value, option.id, *(option.label or {}).values(), *option.aliases]
    return {_key(name) for name in names if name is not None}


@lru_cache(maxsize=16)
def _opening(phrases: frozenset[str]) -> Callable[[str], bool]:
    """Tells from its first characters that a text needs no trimming there, and is none of these phrases."""

    @lru_cache(maxsize=8192)
    def opens(head: str) -> bool:
        start = phrase(fold(head)[:-1])  # the last of them may yet combine with the next
        return bool(start) and _closes(head[0]) and not any(each.startswith(start) for each in phrases)

    return opens


@lru_cache(maxsize=1024)
def _closes(char: str) -> bool:
    return not (char.isspace() or invisible(char))


class Reader:
    """Reads the values of one question."""

    def __init__(self, kind: ValueType, blanks: Mapping[str, Blank]) -> None:
        self.type, self._blanks = kind, blanks
        self._base: Read = READERS[kind.reader][0]
        if kind.reader == "money":
            self._base = lambda raw: _money(raw, kind.currency)
        self._options: dict[str, list[Any]] = {}
        for option in kind.options:
            for key in option_keys(option):
                values = self._options.setdefault(key, [])
                values += [] if any(same(option.value, value) for value in values) else [option.value]
        self._exact = {option.value for option in kind.options if isinstance(option.value, str)}
        # Most values need no reading: one of the class `as_is` stands for itself if it is within the bounds.
        unchecked = not (kind.check or kind.item_checks)
        simple = not (kind.many or kind.options) and (unchecked if kind.reader == "boolean" else kind.sure_range)
        self.as_is = _AS_IS.get(kind.reader) if simple else None
        self.low, self.high = kind.sure_range or (0, 0)
        self.opens = _opening(frozenset(blanks))
        self.known: dict[str, Any] = {}  # the options' own spellings, read in advance
        spelt = [text for option in kind.options for text in (option.value, *(option.label or {}).values())]
        self.known = {text: self.read(text) for text in spelt if isinstance(text, str)}

    def read(self, raw: Any) -> Any:
        kind = raw.__class__
        if kind is self.as_is:
            if kind is bool or (self.is_plain(raw) if kind is str else self.low <= raw <= self.high):
                return raw
        elif kind is str and raw in self.known:
            return self.known[raw]
        if blank := self.blank(raw):
            return blank
        value = self._list(raw) if self.type.many else self._item(raw)
        return _checked(value, self.type.check) if self.type.check else value

    def is_plain(self, text: str) -> bool:
        """Whether a text is certainly an answer as it stands, with nothing to trim, compose or check."""
        size = len(text)
        return (
            self.low <= size <= self.high and self.opens(text[:4]) and _closes(text[-1]) and is_normalized("NFC", text)
        )

    def blank(self, raw: Any, depth: int = 0) -> Blank | None:
        if isinstance(raw, str):
            if not trim(raw):
                return EMPTY
            found = self._blanks.get(phrase(raw))
            return None if found and _key(raw) in self._options else found
        if isinstance(raw, list | tuple | dict) and depth < MAX_DEPTH:
            worst = EMPTY
            for item in raw.values() if isinstance(raw, dict) else raw:
                if (found := self.blank(item, depth + 1)) is None:
                    return None
                worst = found if found.value > worst.value else worst
            return worst
        return EMPTY if raw is None else None

    def _list(self, raw: Any) -> Any:
        items = raw if isinstance(raw, list | tuple) else self._split(raw)
        blanks = [(item, self.blank(item)) for item in items]  # «не знаю» among the items is a gap, not padding
        values = [_WRONG_TYPE if blank else self._item(item) for item, blank in blanks if blank is not EMPTY]
        fault = next((value for value in values if value.__class__ is Fault), None)
        if self.type.reader == "enum":
            values = list({repr(value): value for value in values}.values())
        return fault or tuple(values)

    def _split(self, raw: Any) -> list[Any]:
        """Several options in one text, as a chat or a cell holds them. `1,5` is not two of them."""
        if self._options and isinstance(raw, str) and _key(raw) not in self._options:
            for separator in (r"[;\n]", r"[;\n]|,(?!\d)|(?<!\d),"):
                parts = [part for part in re.split(separator, raw) if part.strip()]
                if parts and all(_key(part) in self._options for part in parts):
                    return parts
        return [raw]

    def _item(self, raw: Any) -> Any:
        chooses = self._options or self.type.reader == "enum"
        if chooses and isinstance(raw, dict) and "option" in raw and raw.keys() <= {"option", "details"}:
            raw = raw["option"]
            if self.blank(raw):
                return Fault("option")
        value = self._option(raw) if self._options else self._base(raw)
        for check in self.type.item_checks:
            value = _checked(value, check)
            if value.__class__ is Fault and value.why == "schema" and value.details[0] in ("pattern", "type"):
                return Fault("type", value=value.value)
        return value

    def _option(self, raw: Any) -> Any:
        if isinstance(raw, str) and (text := trim(raw)) in self._exact:
            return text
        if isinstance(raw, (str, bool, *NUMBERS)) and (values := self._options.get(_key(raw))):
            return _only([value for value in values if same(value, raw)] or values)
        value = self._base(raw)
        for reading in (value, _boolean(raw), _number(raw)):
            for option in self.type.options:
                if reading.__class__ is not Fault and same(reading, option.value):
                    return option.value
        unsure = value.__class__ is Fault and value.why == "ambiguous"
        return value if self.type.allow_other or unsure else Fault("option")


def _checked(value: Any, check: Check) -> Any:
    broken = None if value.__class__ is Fault else check(value)
    return Fault("schema", broken, value) if broken else value
