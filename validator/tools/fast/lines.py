"""Turns the bits of a context into its JSON line, from pieces that were encoded once."""

from datetime import date
from functools import lru_cache, partial
from typing import Any

from validator.api import Bank
from validator.core.findings import about
from validator.core.model import Row, Undecidable
from validator.core.report import finding_json
from validator.core.words import Words
from validator.load.json_engine import fast
from validator.load.problems import Refused
from validator.tools.fast.engine import Engine, ratio
from validator.tools.fast.source import Memo, Unusual
from validator.tools.fast.tally import Slot

_, encode = fast()
_LINE = (
    b',"id":%b,"canGenerate":%b,"completionState":{%b,"mustCompleted":%b,"recommendedCoverage":%b,'
    b'"overallCoverage":%b},"readiness":{"percent":%b,"band":%b,"criticalGaps":[%b]},"nextStep":%b,"findings":[%b]}\n'
)
Judged = tuple[bytes, bool, tuple[str, ...]]
Pieces = tuple[
    bytes, bytes, tuple[str, ...]
]  # findings and critical gaps as JSON, each with a comma after it; the gaps


class FastJudge:
    """Its `judge` is called like the plain one, and gives the same bytes, or raises `Unusual`."""

    def __init__(self, bank: Bank, today: date | None) -> None:
        rules = bank.model.rules
        self._engine, self._words = Engine(bank.plan, today), Words(bank.plan, bank.locale)
        self._run = self._engine.run
        self._slots = self._engine.layout.slots
        self._ids = {slot.bit: encode(slot.item.id) for slot in self._slots}
        self._pieces = lru_cache(maxsize=None)(self._finding)
        self._octets = [Memo(partial(self._of_octet, at)) for at in range(0, len(self._slots), 8)]
        self._steps = [_step(row) for row in rules.stop.rows]
        self._bands = [encode(row.then["band"]) for row in rules.readiness.rows]
        self._names = [encode(level.id + count) for level in rules.levels for count in ("Total", "Answered")]
        self._template = lru_cache(maxsize=4096)(self._make_template)

    def judge(self, given: bytes | dict[str, Any]) -> Judged:
        intake = self._engine.intake
        return self._line(self._run(intake.of_context(given) if isinstance(given, dict) else intake.of_line(given)))

    def judge_all(self, lines: list[bytes]) -> list[Judged | None]:
        """None for each line that is unusual or refused. A stage takes them all at once, to stay in the CPU's cache."""
        results: list[Any] = list(lines)
        for stage in (self._engine.intake.of_line, self._run, self._line):
            for at, given in enumerate(results):
                try:
                    results[at] = stage(given) if given else None
                except (Unusual, Undecidable, Refused):
                    results[at] = None
        return results

    def _line(self, outcome: Any) -> Judged:
        engine = self._engine
        tally, row, band, totals, answered, overall, of_all, percent, of_present, left, missing, blocking, _, _ = (
            outcome
        )
        findings = encoded_gaps = b""
        gaps: tuple[str, ...] = ()
        if others := tally.invalid or tally.stale:
            marks = [
                bits.to_bytes(len(self._octets), "little") for bits in (missing, blocking, tally.invalid, tally.stale)
            ]
        if others or missing:
            keys = zip(*marks, strict=True) if others else missing.to_bytes(len(self._octets), "little")
            for key, pieces in zip(keys, self._octets):  # noqa: B905 (a keyword here costs a microsecond)
                if key:
                    more, more_encoded, more_gaps = pieces[key]
                    findings, encoded_gaps, gaps = findings + more, encoded_gaps + more_encoded, gaps + more_gaps
        step, can_generate = self._steps[row]
        if ask := engine.asks[row]:
            asked = can_generate and tally.cells[-3] and engine.in_round(tally)
            offered = engine.asked(ask, tally, left, missing | blocking)
            step %= b",".join(map(self._ids.__getitem__, asked or offered))
        name = tally.cells[-1]
        line = _LINE % (
            b"null" if name is None else encode(name),
            b"true" if can_generate else b"false",
            self._template(totals) % answered,
            b"true" if totals[0] == answered[0] else b"false",
            _short_share(answered[1], totals[1]) if len(totals) > 1 and totals[1] else b"1",
            encode(ratio(overall, of_all)),
            encode(ratio(percent, of_present)),
            self._bands[band],
            encoded_gaps[:-1],
            step,
            findings[:-1],
        )
        return line, can_generate, gaps

    def _of_octet(self, first: int, key: int | tuple[int, ...]) -> Pieces:
        """The pieces for eight questions. `key` marks the missing ones, or also the blocking, invalid and stale."""
        missing, blocking, invalid, stale = (
            bits << first for bits in ((key, 0, 0, 0) if isinstance(key, int) else key)
        )
        findings, gaps = [], []
        for slot in self._engine.layout.slots_of(missing | invalid | stale):
            ground = "missing" if slot.bit & missing else "invalid" if slot.bit & invalid else "stale"
            blocks = ground == "missing" or slot.bit & blocking != 0
            findings.append(self._pieces(slot, ground, "blocking" if blocks else "warning"))
            gaps += [slot] * blocks
        encoded = b"".join([self._ids[slot.bit] + b"," for slot in gaps])
        return b"".join(findings), encoded, tuple([slot.item.id for slot in gaps])

    def _finding(self, slot: Slot, ground: str, severity: str) -> bytes:
        item = slot.item
        made = (about(item, ground, severity, path) for path in item.paths[: None if ground == "missing" else 1])
        return b"".join(encode(finding_json(each, self._words, message=False)) + b"," for each in made)

    def _make_template(self, totals: tuple[int, ...]) -> bytes:
        values = [each for total in totals for each in (b"%d" % total, b"%d")]
        counts = (name.replace(b"%", b"%%") + b":" + value for name, value in zip(self._names, values, strict=True))
        return b",".join(counts)


def _step(row: Row) -> tuple[bytes, bool]:
    """A stop row's JSON, with room for its questions if it asks, and whether it can generate."""
    kind, mode = row.then["kind"], row.then.get("mode")
    if kind != "askMore":
        return encode({"kind": kind, "rule": row.id}), kind == "generateContract"
    opening = encode({"kind": kind, "mode": mode, "rule": row.id})[:-1].replace(b"%", b"%%")
    return opening + b',"questions":[%b]}', mode == "soft"


@lru_cache(maxsize=4096)
def _short_share(numerator: int, denominator: int) -> bytes:
    return encode(ratio(numerator, denominator))
