"""JSON in and out: exact numbers, no duplicate keys, and the limits on nesting and digits."""

import re
from contextlib import suppress
from decimal import Decimal, InvalidOperation
from fractions import Fraction
from itertools import accumulate
from operator import indexOf
from typing import Any, Final

import msgspec

from validator.core.model import MAX_DEPTH, MAX_DIGITS, Place, Source
from validator.core.values import TOO_LARGE, exact, to_json
from validator.load.text.problems import Location, Problem, Refused

_TOKEN = rb'"(?:[^"\\]|\\.)*+"(\s*:)?|[{}]'
_LONG_NUMBER = rb"(?<![0-9.])[0-9](?:[0-9.]{%d}|[0-9.]*+[eE])[0-9.eE+-]*" % (MAX_DIGITS - 1)
_DEPTH_STEPS = bytes((byte in b"[{") + 255 * (byte in b"]}") for byte in range(256))  # 1, -1 or 0, as signed bytes
_SMALL: Final = 1 << 60  # a compiled comparison with it is one instruction


def exact_number(text: str) -> Decimal:
    try:
        number = Decimal(text)
    except InvalidOperation:
        raise OverflowError from None
    if (len(text) > MAX_DIGITS or "e" in text or "E" in text) and exact(number) is None:
        raise OverflowError
    return number


def _plain(value: Any) -> Any:
    if isinstance(value, Fraction):
        return to_json(value)
    raise TypeError(f"{type(value).__name__} is not JSON")


decode: Final = msgspec.json.Decoder(float_hook=exact_number).decode
_ENCODER: Final = msgspec.json.Encoder(decimal_format="number", enc_hook=_plain)
_encode: Final = _ENCODER.encode
encode_lines: Final = _ENCODER.encode_lines


def encode(value: Any, indent: int | None = None) -> bytes:
    """JSON, with numbers exactly as they are. An `indent` of 0 is one line with spaces."""
    return _encode(value) if indent is None else msgspec.json.format(_encode(value), indent=indent)


def dumps(value: Any, indent: int | None = 2) -> str:
    """JSON text, with numbers exactly as they are."""
    return encode(value, indent).decode()


def parse_json(data: bytes, source: Source) -> Any:
    """A JSON value from UTF-8. Cheap counts clear nearly every text; only a doubtful one is scanned."""
    try:
        value = decode(data)
    except (RecursionError, OverflowError, ValueError) as error:
        if not isinstance(error, ValueError) or "out of range" in str(error):
            _check_limits(data, source)
            raise _refuse("limit.digits", data, 0, source, limit=MAX_DIGITS) from None
        if "utf-8" in str(error).lower():
            raise Refused(Problem("file.encoding", {}, Place(source))) from None
        at = re.search(r"\(byte (\d+)\)", str(error))
        code = "json.syntax" if at else "json.cut" if data.strip() else "file.empty"
        raise _refuse(code, data, int(at[1]) if at else len(data.rstrip()), source) from None
    keys = _count_keys(value, MAX_DEPTH)
    if keys < 0:
        _check_limits(data, source)
    # A key given twice is dropped with its colon. Texts may hold colons too, and keep them when written again.
    colons = occurrences(b":", data)
    if colons != keys and (colons != occurrences(b":", encode(value)) or b"\\u003" in data):
        _check_keys(data, source)
    return value


def occurrences(byte: bytes, data: bytes) -> int:
    """`data.count(byte)`. For a rare byte this is several times faster, since `replace` finds it with memchr."""
    return len(data) - len(data.replace(byte, b""))


def _count_keys(value: Any, levels: int) -> int:
    """How many keys its objects have in all; -1 if it has more than these `levels`, or too long a whole number."""
    if isinstance(value, int):
        return 0 if -_SMALL < value < _SMALL or -TOO_LARGE < value < TOO_LARGE else -1
    if isinstance(value, dict):
        keys, inner = len(value), list(value.values())
    elif isinstance(value, list):
        keys, inner = 0, value
    else:
        return 0
    if levels == 0:
        return -1
    for item in inner:
        found = 0 if isinstance(item, str) else _count_keys(item, levels - 1)
        if found < 0:
            return -1
        keys += found
    return keys


def _check_limits(data: bytes, source: Source) -> None:
    """Refuse the first place that is too deep, or number that is too long, with no Python step for each token."""
    parts = data.replace(b"\\\\", b"__").replace(b'\\"', b"__").decode("latin-1").split('"')
    parts[1::2] = map(" ".__mul__, map(len, parts[1::2]))
    bare = '"'.join(parts).encode("latin-1")  # every string blanked, and all else in its place
    with suppress(ValueError):
        at = indexOf(accumulate(memoryview(bare.translate(_DEPTH_STEPS)).cast("b")), MAX_DEPTH + 1)
        raise _refuse("limit.depth", data, at, source, limit=MAX_DEPTH)
    for number in re.finditer(_LONG_NUMBER, bare):
        try:
            exact_number(number[0].decode())
        except OverflowError:
            raise _refuse("limit.digits", data, number.start(), source, limit=MAX_DIGITS) from None


def _check_keys(data: bytes, source: Source) -> None:
    """Refuse the first key that its object has twice."""
    keys: list[set[str]] = []
    for token in re.finditer(_TOKEN, data, re.DOTALL):
        text, at = token[0], token.start()
        if text == b"{":
            keys.append(set())
        elif text == b"}":
            del keys[-1:]
        elif token[1] and keys:
            name = decode(text[: token.start(1) - at])
            if name in keys[-1]:
                raise _refuse("file.duplicate-key", data, at, source, name=name)
            keys[-1].add(name)


def _refuse(code: str, data: bytes, at: int, source: Source, **params: Any) -> Refused:
    column = len(data[data.rfind(b"\n", 0, at) + 1 : at].decode(errors="replace")) + 1
    return Refused(Problem(code, params, Place(source), position=Location(data.count(b"\n", 0, at) + 1, column)))
