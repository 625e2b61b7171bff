"""Builds a workflow from its merged document, and refuses a faulty one."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from validator.core.model import Kind, Row, Table
from validator.core.words import PLACEHOLDER
from validator.flow.engine import (
    KINDS,
    NOWHERE,
    READINESS,
    REFUSE,
    REPEAT,
    RESULT,
    RESUME,
    Event,
    Flow,
    FlowStep,
    Json,
    fields,
)
from validator.load.conditions.binding import DeclaredFacts
from validator.load.conditions.types import ANY, BOOLEAN, NUMBER, STRING
from validator.load.rules.finding import RuleFiles
from validator.load.rules.policy import readiness_table
from validator.load.rules.tables import bands, build_table
from validator.load.schemas import SchemaCheck, Schemas
from validator.load.text.files import beside, built_in_banks
from validator.load.text.messages import wording
from validator.load.text.parts import Part
from validator.load.text.problems import Problems

Entries = dict[str, dict[str, Part]]  # by the key of their list, then by id
_TYPES = {"string": STRING, "number": NUMBER, "integer": NUMBER, "boolean": BOOLEAN, "array": Kind("any", many=True)}
_NO_DATA = {"additionalProperties": False, "properties": {}}


@dataclass
class Builder:
    """Builds one workflow, and fills `checks`: by event, result, flag or kept, and its name."""

    root: Part
    _lists: Entries
    found: RuleFiles
    _schemas: Schemas
    checks: dict[tuple[str, str], SchemaCheck]

    @property
    def problems(self) -> Problems:
        return self.found.problems

    def build(self) -> Flow:
        steps = tuple(map(self._step, self.root["steps"]))
        events = {name: self._event(part) for name, part in self._lists["events"].items()}
        keeps = {name: bool(part.get("list")) for name, part in self._lists["keeps"].items()}
        for name, part in self._lists["keeps"].items():
            self.checks["kept", name] = self._schemas.compile(part["schema"]) if part["schema"] else SchemaCheck(True)
        values = [*(name for step in steps for name in fields(step.schema)), *keeps]
        for name in (RESULT, RESUME):
            if name not in events:
                self.problems.add("flow.needs-event", self.root["events"].place, name=name)
        flags = ["data"]
        for part in self.root["steps"]:
            if part.get("flag") in flags or part.get("flag") in ("has", "given"):
                self.problems.add("flow.duplicate", part["flag"].place, name=part.get("flag"))
            flags.append(part.get("flag"))
            self._among([*part["inputs"], *part["optionalInputs"], *part["builtin"]["from"]], values)
        for part in self.root["activation"]:
            self._among(part["event"], events)
            self._among(part["skill"], [step.skill for step in steps])
        readiness = readiness_table(self.found)
        messages = {name: self._message(part, values) for name, part in self._lists["messages"].items()}
        table = self._table(_facts(steps, events, values, self._bands(readiness)), len(steps), keeps)
        title, activation = self.root["title"].text() or {"": self.root.get("id")}, self.root.get("activation", ())
        return Flow(self.root.get("id"), title, steps, keeps, events, table, readiness, messages, tuple(activation))

    def _among(self, names: Iterable[Part], known: Collection[str]) -> None:
        for name in names:
            if name.data not in known:
                self.problems.add("flow.no-name", name.place, name=name.data, among=list(known))

    def _schema(self, key: tuple[str, str], part: Part, **changes: Any) -> Json:
        part = self._schemas.inline(part)
        schema = {"type": "object", **(part.data if isinstance(part.data, dict) else _NO_DATA), **changes}
        self.checks[key] = self._schemas.compile(Part(schema, part.source, part.path))
        self.problems.check()
        return schema

    def _step(self, part: Part) -> FlowStep:
        flag = part.get("flag")
        schema = self._schema(("result", flag), part["schema"])
        labels = part.get("labels") or {name: name for name in fields(schema)}
        if not labels:
            self.problems.add("flow.no-fields", part["schema"].place)
        self._schema(("flag", flag), part["schema"], required=list(labels)[:1])
        for name, label in part["labels"].items():
            if name not in fields(schema):
                self.problems.add("flow.no-name", label.key_place, name=name, among=list(fields(schema)))
        builtin = part.get("builtin")
        if (bank := part["builtin"]["bank"]) and bank.data not in built_in_banks():
            builtin = builtin | {"bank": beside(bank.place, bank.data)}
        inputs, optional = tuple(part.get("inputs", ())), tuple(part.get("optionalInputs", ()))
        return FlowStep(part["title"].text() or {}, part.get("skill"), inputs, optional, flag, labels, schema, builtin)

    def _event(self, part: Part) -> Event:
        name = part.get("id")
        return Event(name, self._schema(("event", name), part["schema"]), part["title"].text(), part["warning"].text())

    def _message(self, part: Part, values: list[str]) -> Mapping[str, str]:
        texts = wording(part.data)
        for locale, text in texts.items():
            for found in re.finditer(PLACEHOLDER, text):
                if found[2] and found[2] not in values:
                    place = part[locale].place._replace(span=found.span())
                    self.problems.add("bank.placeholder", place, name=found[2], among=values)
        return texts

    def _bands(self, readiness: Table) -> Kind:
        """A table may leave out a built-in band. If it renames one, the workflow must use the new name."""
        own = bands(readiness)
        usual = tuple(row["then"]["band"] for row in self.found.built_in("readiness").get("table"))
        return own._replace(options=usual) if set(own.options or ()) <= set(usual) else own

    def _table(self, facts: Mapping[str, Kind], steps: int, keeps: Collection[str]) -> Table:
        parts = list(self._lists["table"].values())
        table = build_table("workflow", parts, DeclaredFacts(facts), self.root["table"].place, self.problems)
        sources = [*keeps, *(name for name in facts if "." in name and not name.startswith(("has.", "given.")))]
        return table._replace(
            rows=tuple(self._row(*pair, steps, keeps, sources) for pair in zip(table.rows, parts, strict=True))
        )

    def _row(self, row: Row, part: Part, steps: int, keeps: Collection[str], sources: Collection[str]) -> Row:
        then = part["then"]
        if not then or (then.get("action") not in (REPEAT, REFUSE) and not then["step"]):
            name, advice = ("step", "flow.needs-step") if then else ("then", "flow.needs-then")
            self.problems.add("shape.required", (then or part).place, name=name, advice=advice)
            return row
        numbers = {key: int(then.get(key)) for key in ("step", "drop") if then[key]}
        for key in (key for key, number in numbers.items() if number > steps):
            self.problems.add("shape.maximum", then[key].place, name=key, bound=steps)
        self._among(then["say"], self._lists["messages"])
        self._among(then["forget"], keeps)
        for name, given in then["keep"].items():
            self._among([Part(name, given.source, given.path)], keeps)
            self._among(given, sources)
        keep = {name: tuple(each.data for each in given) for name, given in then["keep"].items()}
        return row._replace(then={**then.data, **numbers, "keep": keep})


def _facts(steps: tuple[FlowStep, ...], events: Mapping[str, Event], values: list[str], band: Kind) -> dict[str, Kind]:
    """What the table may read."""
    facts = {
        "event": Kind("string", options=tuple(events)),
        "pending": Kind("string", options=(*KINDS, NOWHERE)),
        "step": NUMBER,
        "saved": NUMBER,
    } | {f"has.{name}": BOOLEAN for name in values}
    holders = [(holder, step.schema) for step in steps for holder in (step.flag, "data")]
    for holder, schema in [*holders, *(("data", event.schema) for event in events.values())]:
        for name, field in fields(schema).items():
            kind = _kind(field)
            facts[f"{holder}.{name}"] = kind if facts.get(f"{holder}.{name}", kind) == kind else ANY
            facts |= {f"given.{name}": BOOLEAN} if holder == "data" else {}
            facts |= {f"{holder}.band": band} if name == READINESS and kind == NUMBER else {}
    return facts


def _kind(field: Json) -> Kind:
    kind = _TYPES.get(str(field.get("type")), ANY)
    return kind._replace(options=tuple(field["enum"])) if kind == STRING and "enum" in field else kind
