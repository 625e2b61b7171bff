"""What the gate remembers between calls, as a value and as the JSON that the caller keeps."""

from collections.abc import Mapping
from hashlib import blake2b
from typing import Any, NamedTuple

from validator.core.model import EMPTY, FORMAT, MAX_DEPTH, Blank, Fault
from validator.core.values import phrase
from validator.gate.clarify import Memory


class Print(NamedTuple):
    """Fingerprints of what a path holds. It has changed only if both differ, so an edit to the bank changes nothing."""

    read: str = ""
    raw: str = ""
    accepted: bool = False


class Outcome(NamedTuple):
    decision: str
    stage: str | None
    reason_codes: tuple[str, ...]


class Session(NamedTuple):
    bank: str
    rules_hash: str
    key_check: str  # tells that the fingerprints were made with another key
    prints: Mapping[str, Print] = {}
    findings: frozenset[str] = frozenset()
    memory: Memory = Memory()
    final: Outcome | None = None

    def to_json(self) -> dict[str, Any]:
        memory, final = self.memory, self.final
        return {
            "format": FORMAT,
            "bank": self.bank,
            "rulesHash": self.rules_hash,
            "keyCheck": self.key_check,
            "final": final and {"stage": final.stage, "reasonCodes": list(final.reason_codes)},
            "stage": memory.stage,
            "waiting": {name: list(involves) for name, involves in memory.waiting.items()},
            "failures": dict(memory.failures),
            "idleReplies": memory.idle_replies,
            "touched": sorted(memory.touched),
            "mended": sorted(memory.mended),
            "findings": sorted(self.findings),
            "fingerprints": {path: list(each) for path, each in self.prints.items()},
        }


def from_json(data: Mapping[str, Any]) -> Session:
    """A session from data that has passed its schema."""
    waiting = {name: tuple(involves) for name, involves in data["waiting"].items()}
    counts = data["failures"], data["idleReplies"], frozenset(data["touched"]), frozenset(data["mended"])
    final = data["final"] and Outcome("HARD_FAIL", data["final"]["stage"], tuple(data["final"]["reasonCodes"]))
    prints = {path: Print(*each) for path, each in data["fingerprints"].items()}
    memory = Memory(waiting, data["stage"], *counts)
    return Session(
        data["bank"], data["rulesHash"], data["keyCheck"], prints, frozenset(data["findings"]), memory, final
    )


class Hasher:
    """Makes fingerprints. Without a key, a fingerprint can be found by guessing the answer."""

    def __init__(self, key: bytes) -> None:
        self._start = blake2b(key=blake2b(key).digest() if key else b"", digest_size=12)

    def __call__(self, value: Any) -> str:
        hasher = self._start.copy()
        hasher.update(_spelt(value).encode("utf-8", "surrogatepass"))
        return hasher.hexdigest()

    def of(self, cell: Any, raw: Any, status: str) -> Print:
        if cell is EMPTY:
            return Print("skipped", "skipped") if status == "listed" else Print()
        if cell.__class__ is Fault and cell.value is not None:
            cell = cell.value
        elif cell.__class__ in (Fault, Blank):
            cell = ["unread", phrase(raw) if isinstance(raw, str) else raw]
        read = self(cell)
        return Print(read, read if cell is raw else self(raw), status == "answered")


def _spelt(value: Any, depth: int = 0) -> str:
    """A value's text, whatever the order of its keys and items."""
    if isinstance(value, dict | list | tuple):
        items = [[*pair] for pair in value.items()] if isinstance(value, dict) else value
        return f"[{','.join(sorted(_spelt(item, depth + 1) for item in items))}]" if depth < 2 * MAX_DEPTH else "…"
    return repr(value) if isinstance(value, str) else hex(value) if value.__class__ is int else str(value)
