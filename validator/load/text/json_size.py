"""One walk over decoded JSON that tells whether its text needs a closer look. It is compiled with the evaluator."""

from typing import Any, Final

from validator.core.model import MAX_DEPTH
from validator.core.values import TOO_LARGE

_SMALL: Final = 1 << 60


def count_keys(value: Any, depth: int) -> int:
    """How many keys its objects have in all; -1 if it is nested too deeply or holds too long a whole number."""
    if isinstance(value, int):
        return 0 if -_SMALL < value < _SMALL or -TOO_LARGE < value < TOO_LARGE else -1
    if isinstance(value, dict):
        keys, inner = len(value), list(value.values())
    elif isinstance(value, list):
        keys, inner = 0, value
    else:
        return 0
    if depth >= MAX_DEPTH:
        return -1
    for item in inner:
        found = 0 if isinstance(item, str) else count_keys(item, depth + 1)
        if found < 0:
            return -1
        keys += found
    return keys
