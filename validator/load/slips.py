"""What an author most likely meant by a value that a file reads as something else."""

from typing import Any

from validator.core.model import ValueType
from validator.load.rules.reading import built_in_reader


def yes_or_no(value: Any) -> bool | None:
    """True or false, or a word for one, as an answer would be read."""
    read = built_in_reader(ValueType("boolean", "boolean")).read(value)
    return read if isinstance(read, bool) else None
