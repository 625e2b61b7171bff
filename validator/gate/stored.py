"""Opens the gate session that a caller has stored."""

from typing import Any

from validator.core.model import Source
from validator.gate.session import Session, from_json
from validator.load.shape import check_shape
from validator.load.text.files import check_format
from validator.load.text.parts import Part
from validator.load.text.problems import Problems, refuse


def open_session(data: Any, bank: str, key_check: str, name: str = "session") -> Session:
    """A stored session, if it is whole, of a known format, this bank's, and made with this key."""
    part, problems = Part(data, Source(name, "")), Problems()
    check_format(part)
    check_shape(part, "session", problems)
    if problems:
        raise refuse("gate.damaged", name)
    session = from_json(data)
    if session.bank != bank:
        raise refuse("gate.other-bank", name, name=session.bank, bank=bank)
    if session.key_check != key_check:
        raise refuse("gate.other-key", name)
    return session
