"""Gets a context's raw values into the columns that the generated function takes."""

from collections.abc import Callable
from typing import Any

import msgspec

from validator.core.answers import Found, find, segments
from validator.core.model import RESERVED
from validator.core.plan import GroupStep, Plan
from validator.load.contexts import MAX_CONTEXT, parse_context
from validator.load.json_engine import exact_number
from validator.tools.fast.program import Column
from validator.tools.fast.source import Unusual
from validator.tools.fast.tally import ROWS

Taken = tuple[Any, dict[str, int]]  # the columns, then the reserved keys' values; and the length of each list
_NO_LISTS: dict[str, int] = {}


class Intake:
    def __init__(self, plan: Plan, columns: list[Column]) -> None:
        self._plan, self._width = plan, len(columns)
        self._index = {column: at for at, column in enumerate(columns)}
        self._lists = {step.lists[0]: step.group.id for step in plan.steps if isinstance(step, GroupStep)}
        if len(self._lists) < len(plan.groups):
            raise Unusual
        fields = [(step.question.group, step.field) for step in plan.questions.values()]
        fields += [(None, field) for _, field in plan.inputs]
        others = [(group, name, field.paths[0]) for group, field in fields for name in field.fallbacks]
        shared = {
            (step.question.group, path)
            for step in plan.questions.values()
            if step.shares_path
            for path in step.field.paths
        }
        for group, name, path in others:
            alone = (group, path) not in shared and sum(other[:2] == (group, name) for other in others) == 1
            for row in range(ROWS if group and alone else alone):
                self._index[group, row, name] = self._index[group, row, path]
        self._flat = _flat_decoder(columns)

    def of_line(self, line: bytes) -> Taken:
        """A flat object with only the bank's own keys is decoded straight into the columns."""
        if self._flat and len(line) <= MAX_CONTEXT and line.find(b"{", 1) < 0:
            try:
                raws = _astuple(self._flat(line))
            except (msgspec.MsgspecError, ValueError, ArithmeticError, RecursionError):
                return self.of_context(parse_context(line))
            # With one colon for each value, no key is given twice; with no list, none is nested too deeply.
            if line.count(b":") != len(raws) - raws.count(None) or b"[" in line:
                parse_context(line)
            return raws, _NO_LISTS
        return self.of_context(parse_context(line))

    def of_context(self, context: dict[str, Any]) -> Taken:
        found = find(self._plan.tree, context)
        raws = [None] * self._width + [context.get(key) for key in RESERVED]
        self._fill(raws, found, None, 0)
        lengths = {}
        for path, rows in found.lists.items():
            if path not in self._lists:
                raise Unusual
            lengths[path] = max(rows, default=-1) + 1
            for row, cells in rows.items():
                self._fill(raws, cells, self._lists[path], row)
        return raws, lengths

    def _fill(self, raws: list[Any], found: Found, group: str | None, row: int) -> None:
        """A value under two spellings is unusual."""
        for path, given in found.values.items():
            at = self._index.get((group, row, path))
            if at is None or len(given) > 1 or raws[at] is not None:
                raise Unusual
            raws[at] = given[0]


_astuple = msgspec.structs.astuple


def _flat_decoder(columns: list[Column]) -> Callable[[bytes], Any] | None:
    """None if a flat key could mean more than its own column, or cannot be the name of a field."""
    keys = [f"\x7f{at}" if group else path for at, (group, _, path) in enumerate(columns)] + list(RESERVED)
    if any(part.isdigit() for key in keys for part in segments(key)):
        return None
    names = {f"f{at}": key for at, key in enumerate(keys)}
    try:
        flat = msgspec.defstruct(
            "Flat", [(name, Any, None) for name in names], rename=names, forbid_unknown_fields=True, gc=False
        )
        return msgspec.json.Decoder(flat, float_hook=exact_number).decode
    except ValueError:
        return None
