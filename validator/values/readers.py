"""One raw value becomes a value of its type, an `Instead`, a `Blank` or a `Fault`. Nothing guesses or raises."""

import re
from collections.abc import Callable
from datetime import date
from fractions import Fraction
from typing import TYPE_CHECKING, Any, Final, final
from unicodedata import normalize

from validator.core import states
from validator.core.model import MAX_DEPTH, Check, Rules, ValueType
from validator.core.states import EMPTY, Blank, Fault, Instead, same
from validator.core.values import digits, exact, trim
from validator.values.amounts import WRONG_TYPE, AmountReader, amount_reader, currency_code
from validator.values.codes import CODES, read_code
from validator.values.dates import date_of, date_words, not_a_date, stored_date
from validator.values.options import NUMBERS, OptionFinder, distinct
from validator.values.phrases import Phrases, phrases_of, remember
from validator.values.prose import is_prose
from validator.values.talk import talk_of

if TYPE_CHECKING:
    from mypy_extensions import i64

# The built-in ways of reading, and what their values are in conditions.
BASES: Final = {
    "any": "any",
    "boolean": "boolean",
    "date": "date",
    **dict.fromkeys(("number", "integer", "percent", "money"), "number"),
    **dict.fromkeys(("string", "enum", "email", "phone", "full_name", "prose", *CODES), "string"),
}
_AS_IS: Final[dict[str, type]] = {"string": str, "boolean": bool}
_AS_IS.update(dict.fromkeys(("number", "integer", "percent", "money"), int))
_NUMBER: Final = 0
_STRING: Final = 1
_BOOLEAN: Final = 2
_DATE: Final = 3
_BASE_ORDER: Final = ("number", "string", "boolean", "date", "any")
_SMALL: Final = 1 << 60  # up to here a compiled comparison is one instruction
_NO_OPTION: Final = Fault("option")
_LIMIT: Final = Fault("limit")
_UNFILLED: Final = Fault("blank")
_NAME: Final = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*")
_MOST_NAMES: Final = 6
_DOUBTFUL: Final = 3  # so many x's of either alphabet may be a blank
_PLAIN: Final = {*range(0x20, 0x3C), *range(0x3D, 0x5B), *range(0x61, 0x7B), 0xAB, 0xBB, *range(0x400, 0x460)}
_DOUBTS: Final = bytes([1 if chr(code) in "xXхХ" else 0 if code in _PLAIN else _DOUBTFUL for code in range(0x460)])


def readers(rules: Rules, remembers: bool = False) -> "Callable[[ValueType], TypeReader]":
    """A function from a value type to its reader, which the core is handed. One that `remembers` reads a text once."""
    phrases = phrases_of(rules)
    return lambda kind: TypeReader(kind, phrases, remembers)


def _is_plain(text: str) -> bool:
    """Whether a text needs no trimming or Unicode normalising, and has no `___`, `XXX` or bracket left to fill in.

    Without this one look at each character, a batch takes 1.6 to 2.7 times as long.
    """
    size: i64 = len(text)
    doubt: i64 = 0
    doubts = _DOUBTS
    for at in range(size):
        code: i64 = ord(text[at])
        doubt += doubts[code] if code < 0x460 else 0 if text[at] in "№–—" else _DOUBTFUL
    return doubt < _DOUBTFUL and size > 0 and ord(text[0]) != 0x20 and ord(text[size - 1]) != 0x20


def _is_within(value: int, low: int, high: int) -> bool:
    return low <= value <= high


def _number(raw: Any) -> Any:
    if type(raw) not in NUMBERS:
        return WRONG_TYPE
    number = exact(raw)
    return _LIMIT if number is None else number


def as_given(raw: Any, depth: int = 0) -> Any:
    """Any data as conditions hold it: text in NFC, exact numbers, and tuples for lists."""
    if isinstance(raw, str):
        return normalize("NFC", raw)
    if not isinstance(raw, list | tuple | dict):
        return raw if raw is None or isinstance(raw, bool | date) else _number(raw)
    if depth >= MAX_DEPTH:
        return _LIMIT
    items = [as_given(item, depth + 1) for item in (raw.values() if isinstance(raw, dict) else raw)]
    fault = next((item for item in items if type(item) is Fault), None)
    return fault or (dict(zip(raw, items, strict=True)) if isinstance(raw, dict) else tuple(items))


def _full_name(text: str) -> Any:
    """Two names or more, with no initials."""
    names = text.split(None, _MOST_NAMES)
    is_name = 2 <= len(names) <= _MOST_NAMES and all(len(name) > 1 and _NAME.fullmatch(name) for name in names)
    return " ".join(names) if is_name else WRONG_TYPE


def _checked(value: Any, check: Check) -> Any:
    broken = None if type(value) is Fault else check(value)
    return Fault("schema", broken, value) if broken else value


@final
class TypeReader(states.Reader):
    """Reads the values of one question."""

    def __init__(self, kind: ValueType, phrases: Phrases, remembers: bool = False) -> None:
        self.type, self.phrases, self._talk = kind, phrases, talk_of(phrases)
        self.options, self.instead = OptionFinder(kind.options, phrases), OptionFinder(kind.instead, phrases)
        currency = kind.currency if kind.reader == "money" else ""
        self._amounts = amount_reader(phrases, currency, kind.unit or "", kind.per or "")
        self._dates = date_words(phrases)
        self._way: str = kind.reader
        self._base = _BASE_ORDER.index(BASES[kind.reader])
        self._has_form = kind.reader in CODES or kind.reader in ("full_name", "prose")
        self._many: bool = kind.many
        self._literal: bool = kind.literal
        self._chooses = bool(kind.options)
        self._has_instead = bool(kind.instead)
        self._checks = bool(kind.check or kind.item_checks)
        self._low: int = max(kind.sure_range[0], -_SMALL) if kind.sure_range else 1
        self._high: int = min(kind.sure_range[1], _SMALL) if kind.sure_range else 0
        # Options and yes or no have few answers. If they are read afresh, a batch takes 2-3 times as long.
        self._remembers = remembers or self._chooses or kind.reader == "boolean"
        self._known: dict[str, Any] = {}
        self._as_is = None if kind.many or kind.options or kind.instead else _AS_IS.get(kind.reader)

    def read(self, raw: Any) -> Any:
        if type(raw) is self._as_is and self._stands(raw):
            return raw  # what `_read` would give; a batch takes 2% longer without this
        if not (self._remembers and isinstance(raw, str)):
            return self._read(raw)
        value = self._known.get(raw)
        if value is None:
            remember(self._known, raw, value := self._read(raw))
        return value

    def _stands(self, raw: Any) -> bool:
        """Whether a value that is of the type already is an answer as it stands, with nothing to read or check."""
        if isinstance(raw, str):
            return self._is_sure(raw) and _is_plain(raw) and self._talk.blank(raw, self._literal) is None
        return not self._checks if isinstance(raw, bool) else self._is_sure(raw)

    def blank(self, raw: Any, depth: int = 0) -> Blank | None:
        if isinstance(raw, str):
            found = self._talk.blank(raw, self._literal)
            if found is None or found is EMPTY:
                return found
            return found if self.options.named(raw) is None and self.instead.named(raw) is None else None
        if (isinstance(raw, list) or isinstance(raw, dict) or isinstance(raw, tuple)) and depth < MAX_DEPTH:  # noqa: SIM101
            worst: Blank = EMPTY
            for item in raw.values() if isinstance(raw, dict) else raw:
                if (found := self.blank(item, depth + 1)) is None:
                    return None
                worst = found if found.value > worst.value else worst
            return worst
        return EMPTY if raw is None else None

    def _read(self, raw: Any) -> Any:
        blank = self.blank(raw)
        if blank is not None:
            return blank
        if self._has_instead and (found := self._instead(raw)) is not None:
            return found
        value = self._list(raw) if self._many else self._item(raw)
        if self._checks and not self._is_sure(value) and (check := self.type.check) is not None:
            value = _checked(value, check)
        if type(value) is Fault and isinstance(raw, str) and not self._literal and self._talk.waives(raw):
            return Fault(value.why, value.details, value.value, True)
        return value

    def _is_sure(self, value: Any) -> bool:  # without it a batch takes 30-80% longer
        """Whether a whole number, or a text's length, is in the type's `sure_range`, and so meets its schemas."""
        if isinstance(value, str):
            return self._base != _NUMBER and self._low <= len(value) <= self._high
        return self._base == _NUMBER and type(value) is int and _is_within(value, self._low, self._high)

    def _instead(self, raw: Any) -> Any:
        if isinstance(raw, list | tuple) and len(raw) == 1:
            raw = raw[0]
        value = self.instead.named(raw)
        if value is None and isinstance(raw, str) and self.options.named(raw) is None:
            value = self.instead.inflected(raw)
        return value if value is None or type(value) is Fault else Instead(value)

    def _list(self, raw: Any) -> Any:
        items = self.options.several(raw) if self._chooses and isinstance(raw, str) else raw
        values = []
        for item in items if isinstance(items, list | tuple) else [items]:
            blank = self.blank(item)
            if blank is not EMPTY:  # a non-answer among the items is a gap, not padding
                values.append(self._item(item) if blank is None else WRONG_TYPE)
        fault = next((value for value in values if type(value) is Fault), None)
        values = distinct(values) if self._way == "enum" else values
        for option in self.type.options if fault is None and len(distinct(values)) > 1 else ():
            if option.exclusive and any(same(option.value, value) for value in values):
                return Fault("exclusive", (option.value,), tuple(values))
        return fault or tuple(values)

    def _item(self, raw: Any) -> Any:
        if isinstance(raw, dict) and (self._chooses or self._way == "enum") and raw.keys() - {"details"} == {"option"}:
            raw = raw["option"]
            if self.blank(raw) is not None:
                return _NO_OPTION
        value = self._option(raw) if self._chooses else self._typed(raw)
        if not self._checks or self._is_sure(value):
            return value
        for check in self.type.item_checks:
            value = _checked(value, check)
            if type(value) is Fault and value.why == "schema" and value.details[0] in ("pattern", "type", "not"):
                return Fault("type", (), value.value)
        return value

    def _option(self, raw: Any) -> Any:
        options = self.options
        if (found := options.named(raw)) is not None:
            return found
        value = self._typed(raw)
        number = AmountReader(self._amounts.lexicon).read(raw) if isinstance(raw, str) else _number(raw)
        for reading in (value, self._boolean(raw), number):
            if type(reading) is not Fault and (found := options.equal_to(reading)) is not None:
                return found
        found = None if type(number) is Fault or self._base == _NUMBER else options.counted(number)
        if found is None and isinstance(raw, str):
            found = options.inflected(raw)
        if found is not None:
            return found
        return value if self.type.allow_other or (type(value) is Fault and value.why == "ambiguous") else _NO_OPTION

    def _typed(self, raw: Any) -> Any:
        base = self._base
        if base == _NUMBER:
            return self._amount(raw)
        if base == _STRING:
            return self._text(raw)
        if base == _BOOLEAN:
            return self._boolean(raw)
        if base == _DATE:
            return self._date(raw)
        if not isinstance(raw, str):
            return as_given(raw)
        return raw if _is_plain(raw) else self._filled(normalize("NFC", raw))

    def _amount(self, raw: Any) -> Any:
        if isinstance(raw, dict) and self._way == "money" and raw.keys() <= {"amount", "currency"}:
            given, wanted = raw.get("currency"), self._amounts.currency
            named = currency_code(given, self.phrases) if isinstance(given, str) else None
            if given not in (None, "") and named != wanted:
                return Fault("currency", (wanted,))
            raw = raw.get("amount")
        value = self._amounts.read_stored(raw) if isinstance(raw, str) else raw
        if (type(value) is int and _is_within(value, -_SMALL, _SMALL)) or type(value) is Fault:
            return value
        value = _number(value)
        return WRONG_TYPE if self._way == "integer" and type(value) is Fraction else value

    def _text(self, raw: Any) -> Any:
        if isinstance(raw, str):
            text = raw if _is_plain(raw) else self._filled(trim(raw))
        else:
            number = _number(raw)
            text = number if type(number) is Fault else digits(number)
        if not self._has_form or not isinstance(text, str):
            return text
        if self._way == "prose":
            return text if is_prose(text, self.phrases) else WRONG_TYPE
        was_number = not isinstance(raw, str)
        return _full_name(text) if self._way == "full_name" else read_code(self._way, text, was_number, self.phrases)

    def _filled(self, text: str) -> Any:
        return _UNFILLED if not self._literal and self._talk.has_blank(text) else text

    def _boolean(self, raw: Any) -> Any:
        truth = self._talk.truth(raw) if isinstance(raw, str) else raw
        return truth if isinstance(truth, bool) else WRONG_TYPE

    def _date(self, raw: Any) -> Any:
        if isinstance(raw, str):
            return stored_date(raw, self._dates)
        if isinstance(raw, date):
            return date_of(raw)
        return not_a_date(raw)
