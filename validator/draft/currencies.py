"""The names of currencies as a number counts them, from `currencies.yaml`."""

import os
import re
from functools import cache
from typing import Any

from validator.core.values import Number
from validator.core.words import plural
from validator.draft.russian import CASES
from validator.load.text.files import Files

_AFTER_FEW, _PLURAL = 6, {"gent": 7, "datv": 8, "ablt": 9, "loct": 10}  # places in a row of endings
_ENDING = r"\{(\w*)\}"


@cache
def _table() -> Any:
    return Files().document(os.path.join(os.path.dirname(__file__), "currencies.yaml")).data


def known_currencies() -> list[str]:
    return list(_table()["currencies"])


def currency_gender(currency: str) -> str:
    endings = re.findall(_ENDING, _table()["currencies"][currency]["ru"][0])
    return "f" if set(endings) & set(_table()["feminine"]) else "m"


def counted(count: Number, currency: str, hundredths: bool, case: str, locale: str) -> str:
    """The word after a number: «двадцати одного рубля», «пяти рублям», but «тысяче рублей» and «1,5 копейки»."""
    names = _table()["currencies"][currency][locale]
    if locale != "ru":
        return str(names[2 * hundredths + (count != 1)])
    form = plural(int(count), locale)
    if count.denominator != 1:
        place = list(CASES).index("gent")
    elif form == "one":
        place = list(CASES).index(case)
    elif case in _PLURAL and count % 1000:
        place = _PLURAL[case]
    else:
        place = _AFTER_FEW if form == "few" else _PLURAL["gent"]
    return re.sub(_ENDING, lambda found: _table()["endings"][found[1]].split()[place].strip("-"), names[hundredths])
