"""Reads registration numbers and accounts. They may be spaced out or follow a label, and most have check digits."""

import re
from collections.abc import Callable
from typing import Any, Final, NamedTuple

from validator.core.states import Fault
from validator.core.values import fold
from validator.values.amounts import WRONG_TYPE
from validator.values.phrases import Phrases, words
from validator.values.talk import covering

_CHECKSUM: Final = Fault("checksum")
_LONGEST: Final = 100
_LABEL: Final = re.compile(r"(?:^|(?<=[0-9 ]))(?:[^\W\d_]|[/№#])[^0-9]*")
_BETWEEN: Final = re.compile(r" |(?<=[0-9])-(?=[0-9])")


def _weighed(code: str, weights: tuple[int, ...]) -> int:
    return sum([weight * int(digit) for weight, digit in zip(weights, code, strict=False)])


def _inn_holds(code: str) -> bool:
    weights = (3, 7, 2, 4, 10, 3, 5, 9, 4, 6, 8)
    sizes = [9] if len(code) == 10 else [10, 11]
    return all(_weighed(code, weights[-size:]) % 11 % 10 == int(code[size]) for size in sizes)


def _ogrn_holds(code: str) -> bool:
    return int(code[:-1]) % (len(code) - 2) % 10 == int(code[-1])


def _snils_holds(code: str) -> bool:
    """The earliest numbers have no check digits."""
    return code[:9] <= "001001998" or _weighed(code, (9, 8, 7, 6, 5, 4, 3, 2, 1)) % 101 % 100 == int(code[9:])


class CodeFormat(NamedTuple):
    """A code's pattern, and the test of its check digits. With no `shape`, the type's schema judges the form."""

    shape: str = ""
    holds: Callable[[str], bool] | None = None


CODES: Final = {
    "inn": CodeFormat("[0-9]{10}|[0-9]{12}", _inn_holds),
    "ogrn": CodeFormat("[15][0-9]{12}|3[0-9]{14}", _ogrn_holds),
    "snils": CodeFormat("[0-9]{11}", _snils_holds),
    **dict.fromkeys(("kpp", "bik", "account", "passport", "cadastral_number"), CodeFormat()),
}


def read_code(name: str, text: str, was_number: bool, phrases: Phrases) -> Any:
    """The code without its name and its spaces, or a `Fault`."""
    if len(text) > _LONGEST:
        return WRONG_TYPE
    code = text if text.isdigit() else _bare(fold(text).removesuffix("."), name, phrases)
    if name == "bik" and was_number and (len(code) == 7 or (len(code) == 8 and code[0] in "124")):
        code = code.zfill(9)  # a number has lost the zeros that start a bank's or a treasury's code
    shape, holds = CODES[name]
    if code and not code.strip("0:"):
        return Fault("zeros")
    if not code or (shape and not re.fullmatch(shape, code)):
        return WRONG_TYPE
    return _CHECKSUM if holds is not None and not holds(code) else code


def _bare(text: str, name: str, phrases: Phrases) -> str:
    labels = phrases.index(f"code.{name}", "code")
    text = _LABEL.sub(lambda found: "" if covering(labels, words(found[0])) else found[0], text)
    return _BETWEEN.sub("", text).upper()
