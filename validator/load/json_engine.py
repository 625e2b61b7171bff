"""The JSON library behind `json_text`: msgspec, but for the first few small texts of a process.

Importing msgspec takes longer than judging a context, so a short run uses the standard library. That is left only
what both libraries read and write alike; anything doubtful goes to msgspec.
"""

import re
import sys
from collections.abc import Callable
from decimal import Decimal, InvalidOperation
from fractions import Fraction
from functools import cache
from itertools import count
from typing import Any

from validator.core.model import MAX_DIGITS
from validator.core.values import exact, to_json

_SMALL = 1 << 16
_FEW = 200
_calls = count()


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


@cache
def fast() -> tuple[Callable[[bytes], Any], Callable[[Any], bytes]]:
    """msgspec's `decode` and `encode`. Its errors are ValueErrors."""
    from msgspec import json

    return json.Decoder(float_hook=exact_number).decode, json.Encoder(decimal_format="number", enc_hook=_plain).encode


def _is_early() -> bool:
    return "msgspec" not in sys.modules and next(_calls) < _FEW


def light_decode(data: bytes) -> Any:
    """Raises ValueError for all that msgspec might read differently: a surrogate, NaN, or anything broken."""
    import json

    if b"\\ud" in data or b"\\uD" in data:
        raise ValueError(data)
    return json.loads(data.decode(), parse_float=exact_number, parse_constant=int)


def light_encode(value: Any, indent: int | None = None) -> bytes:
    """Raises TypeError or ValueError for all that msgspec might write differently, such as an exponent."""
    import json

    separators = (",", ": " if indent else ":")
    text = json.dumps(value, ensure_ascii=False, allow_nan=False, indent=indent, separators=separators)
    if indent == 0 or (("e+" in text or "e-" in text) and re.search(r"[0-9]e[-+][0-9]", text)):
        raise ValueError(text)
    return text.encode()


def decode(data: bytes) -> Any:
    if len(data) < _SMALL and _is_early():
        try:
            return light_decode(data)
        except ValueError:
            pass
    return fast()[0](data)


def encode(value: Any, indent: int | None = None) -> bytes:
    """JSON, with numbers exactly as they are. An `indent` of 0 is one line with spaces."""
    if _is_early():
        try:
            return light_encode(value, indent)
        except (TypeError, ValueError):
            pass
    if indent is None:
        return fast()[1](value)
    from msgspec import json

    return json.format(fast()[1](value), indent=indent)
