"""Rows of a rule file become a table whose conditions read only the facts that its kind declares."""

from collections.abc import Iterable

from validator.core.model import Kind, Place, Row, Table
from validator.load.conditions.binding import bind
from validator.load.conditions.types import BOOLEAN, NUMBER, STRING, Names
from validator.load.text.parts import Part
from validator.load.text.problems import Problems

READINESS_FACTS = {"percent": NUMBER}
ESCALATION_FACTS = {
    "signal": STRING,
    "changed": BOOLEAN,
    "refused": BOOLEAN,
    "failures": NUMBER,
    "attempts": NUMBER,
    "idleReplies": NUMBER,
}


def build_table(kind: str, rows: Iterable[Part], facts: Names, place: Place, problems: Problems) -> Table:
    """`facts` is usually `binding.Facts({name: kind})`. The rows have passed their schema."""
    made = []
    for row in rows:
        when = bind(row["when"], facts, problems) if row["when"] else None
        made.append(Row(row.get("id"), when, row.get("then"), row.place, row["description"].text()))
    return Table(kind, tuple(made), place)


def bands(readiness: Table) -> Kind:
    return Kind("string", options=tuple(dict.fromkeys(row.then["band"] for row in readiness.rows)))
