"""A list with a gap in it. It stands apart from `states` because mypyc cannot compile a subclass of tuple."""

from typing import Any


class Partial(tuple[Any, ...]):
    """The values of a question over its rows, where it was skipped in some. It is unknown where a skipped name is."""
