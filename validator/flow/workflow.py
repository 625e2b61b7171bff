"""A loaded workflow. It checks a state and an event's data, lets the engine move, and words the turn."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import Any, NamedTuple

from validator.core.logic import compile_table
from validator.core.model import FORMAT, Source, Undecidable
from validator.core.values import digits, exact, fold, phrase, pick, to_json
from validator.core.words import LOCALES, PLACEHOLDER, fill
from validator.flow.engine import DELEGATE, REFUSE, REPEAT, RESULT, Flow, FlowStep, Json, Machine, Position, fields
from validator.load.contexts import MAX_CONTEXT
from validator.load.python_values import map_leaves
from validator.load.schemas import SchemaCheck, schema_fault
from validator.load.shape import check_shape
from validator.load.text.files import MAX_FILE, MEGABYTE, Files, check_format, decode
from validator.load.text.json_text import encode, parse_json
from validator.load.text.messages import Message, Messages
from validator.load.text.parts import Part
from validator.load.text.problems import Problem, Problems, Refused, refusal, refuse
from validator.values.phrases import PhraseList, phrases_from
from validator.values.talk import TalkDetector, talk_of

STATE = "state"  # what a refusal calls a state that came without a file


class Turn(NamedTuple):
    """What came of an event. Store `state` and send it with the next one."""

    step: int
    action: Json
    rule: str
    message: str
    allowed_events: list[str]
    state: Json
    changed: bool  # false if the event only asked where things stand

    def to_dict(self) -> Json:
        """The turn as `askrules flow send --format json` prints it."""
        told = {"step": self.step, "action": self.action, "rule": self.rule, "message": self.message}
        return {"format": FORMAT, **told, "allowedEvents": self.allowed_events, "state": self.state}


@dataclass(frozen=True, eq=False, repr=False)
class Workflow:
    """A workflow with its rules, compiled once. It holds no state, so threads may share it; it can be pickled."""

    flow: Flow
    locale: str
    rules: str | None  # the firm's folder
    _checks: Mapping[tuple[str, str], SchemaCheck]
    _wording: Mapping[str, Message]  # the firm's own messages
    _phrases: tuple[PhraseList, ...]
    _folders: tuple[str, ...]  # where templates and prompts are looked for

    @property
    def id(self) -> str:
        return self.flow.id

    @cached_property
    def machine(self) -> Machine:
        return Machine(self.flow, compile_table(self.flow.table), compile_table(self.flow.readiness))

    @cached_property
    def say(self) -> Messages:
        return Messages(self.locale, self._wording)

    @cached_property
    def talk(self) -> TalkDetector:
        return talk_of(phrases_from(self._phrases, (), ()))

    def __reduce__(self) -> tuple[Any, ...]:
        return Workflow, (self.flow, self.locale, self.rules, self._checks, self._wording, self._phrases, self._folders)

    def __repr__(self) -> str:
        return f"<Workflow {self.id}: {len(self.flow.steps)} steps>"

    def send(self, state: Mapping[str, Any] | None, event: str, data: Mapping[str, Any] | None = None) -> Turn:
        """Apply one event to a state, which is None or `{}` at first. Neither argument is changed.

        Raises `Refused` for an event that is not allowed, bad data, a stale result, or a damaged or newer state.
        """
        try:
            return self._send(self.checked(state), event, data)
        except Undecidable as error:
            raise refusal(error, self.locale) from None
        except Refused as error:
            raise Refused(error.problems, self.locale) from None

    def checked(self, state: Any) -> Json:
        """A copy of a state, if it is whole, of a known format and this workflow's."""
        state = _copy({} if state is None else state, STATE, MAX_FILE)
        part, problems = Part(state, Source(STATE, "")), Problems()
        check_format(part)
        check_shape(part, STATE, problems)
        if problems:
            path = problems[0].place.path if problems[0].place else ()
            raise refuse("flow.damaged", STATE, where="/".join(map(str, path)) or "/")
        if state.get("workflow", self.id) != self.id:
            raise refuse("flow.other-workflow", STATE, name=state["workflow"], workflow=self.id)
        for step in self.flow.steps:  # other programs write null for a field that they lack
            flag = state.get("flags", {}).get(step.flag)
            for name in fields(step.schema).keys() & (flag or {}).keys():
                if flag[name] is None:
                    del flag[name]
        if where := self._damage(state):
            raise refuse("flow.damaged", STATE, where=where)
        return {"format": FORMAT, "flags": {}, **state}

    def fault(self, key: tuple[str, str], data: Any, labels: Mapping[str, str] = {}) -> str | None:
        """What is wrong with the data of an `event`, or with a `result` or a `flag`. It never quotes the data."""
        faults = [
            schema_fault(tuple(labels.get(name, name) for name in path), keyword, bound, self.say)
            for path, keyword, bound in self._checks[key].errors(data)
        ]
        return "; ".join(dict.fromkeys(faults[:5])) or None

    def inputs(self, step: FlowStep, data: Any) -> Json:
        """The inputs of a skill that is called with no state, if they are what the workflow would have given it."""
        names = [*step.inputs, *step.optional_inputs]
        known = {name: field for each in self.flow.steps for name, field in fields(each.schema).items()}
        known |= {name: self._checks["kept", name].schema for name in self.flow.keeps}
        schema = {"type": "object", "required": list(step.inputs), "properties": {name: known[name] for name in names}}
        data = _copy({} if data is None else data, "data", MAX_CONTEXT)
        for error in SchemaCheck(schema | {"additionalProperties": False}).errors(data):
            raise refuse("flow.bad-inputs", None, skill=step.skill, why=schema_fault(*error, self.say), names=names)
        return dict(data)

    def shown(self, value: Any) -> str:
        """A value inside a message. A number is cut to tenths, since rounding could show it in another band."""
        if isinstance(value, list):
            return "".join(f"\n- {' '.join(self.shown(item).split())}" for item in value)
        if isinstance(value, float | Decimal) and (number := exact(value)) is not None:
            return digits(exact(Decimal(int(number * 10)) / 10) or 0).replace(".", self.say("report.decimal-point"))
        return "" if value is None else str(value)

    def resource(self, folder: str, *names: str) -> str:
        """The text of a template or a prompt: the first of these names, in the nearest rules that have one."""
        files = Files()
        for path in (os.path.join(rules, folder, name) for rules in self._folders for name in names):
            if files.is_file(path):
                return decode(files.read(path), path)
        raise Refused(Problem("flow.no-file", {"name": f"{folder}/{names[0]}"}), self.locale)

    def cues(self, name: str) -> list[str]:
        """The phrases of the message `flow.cue.<name>`, in every locale."""
        return [fold(each) for text in self.in_every_locale(f"flow.cue.{name}") for each in text.split(",")]

    def consents(self, text: str) -> bool:
        """Whether a text is nothing but a yes."""
        onward = frozenset(word for cue in self.cues("onward") for word in cue.split())
        return self.talk.truth(text, onward) is True or phrase(text) in self.cues("yes")

    def in_every_locale(self, code: str) -> list[str]:
        return [Messages(locale, self._wording)(code) for locale in LOCALES]

    def _damage(self, state: Json) -> str | None:
        """The place in a state that this workflow could not have written."""
        flags, pending = state.get("flags", {}), state.get("pending")
        for name, flag in flags.items():
            if ("flag", name) not in self._checks:
                return f"flags/{name}"
            if flag is not None and (fault := self.fault(("flag", name), flag)):
                return f"flags/{name}: {fault}"
        for name, value in state.get("kept", {}).items():
            shaped = name in self.flow.keeps and (isinstance(value, list) or not self.flow.keeps[name])
            if value is None or not shaped or self.fault(("kept", name), value):
                return f"kept/{name}"
        if pending:
            if pending["step"] > len(self.flow.steps) or any(flags.get(name) is None for name in pending["flags"]):
                return "pending"
            if pending["kind"] == DELEGATE and (
                not state.get("delegations") or self.machine.lacking(self.machine.locate(state))
            ):
                return "pending"
        return None

    def _send(self, state: Json, event: str, data: Any) -> Turn:
        at = self.machine.locate(state)
        allowed = self.machine.allowed(at)
        where = {"event": event, "step": at.step, "allowed": allowed}
        if event not in allowed:
            known = isinstance(event, str) and event in self.flow.events
            hint = {} if known else {"name": event, "among": list(self.flow.events)}
            raise refuse("flow.not-allowed", None, **where, **hint)
        data = _copy({} if data is None else data, "data", MAX_CONTEXT)
        echoed = data.pop("id", None) if event == RESULT and isinstance(data, dict) else None
        if echoed is not None and (echoed != at.delegations or isinstance(echoed, bool)):
            raise refuse("flow.stale", None, **where, id=at.delegations)
        checked_as = (RESULT, self.flow.steps[at.step - 1].flag) if event == RESULT else ("event", event)
        if fault := self.fault(checked_as, data):
            raise refuse("flow.bad-data", None, **where, why=fault)
        row = self.machine.choose(at, event, data)
        if row.then["action"] == REFUSE:
            why = self._told(at._replace(say=row.then.get("say"))) or self.say("flow.row-refuses", id=row.id)
            raise refuse("flow.bad-data", None, **where, why=why.rstrip("."))
        at, changed = self.machine.advance(at, row, data), row.then["action"] != REPEAT
        if changed:  # a state that could not be read back is never handed out
            state = _copy(self.machine.stored(at), STATE, MAX_FILE // 2)
        action, allowed = self.machine.action(at), self.machine.allowed(at)
        return Turn(at.step, action, row.id, self._message(at), allowed, state, changed)

    def _message(self, at: Position) -> str:
        step: FlowStep = self.flow.steps[at.step - 1]
        head = self.say("flow.step", step=at.step, steps=len(self.flow.steps), title=pick(step.title, self.locale))
        return f"{head}\n{self._told(at) or self.say(f'flow.next.{at.kind}', skill=step.skill)}"

    def _told(self, at: Position) -> str:
        """The position's own message, less the lines that have nothing to fill in."""
        values, lines = self.machine.values(at), []
        for line in pick(self.flow.messages.get(at.say or "", {}), self.locale).split("\n"):
            shown = {name: self.shown(values.get(name)) for _, name in re.findall(PLACEHOLDER, line) if name}
            if all(shown.values()):
                lines.append(fill(line, shown.get).replace(" \n", "\n"))
        return "\n".join(lines)


def _copy(value: Any, name: str, limit: int) -> Any:
    """Plain JSON data within the limits, that shares nothing with the caller's."""
    try:
        data = encode(dict(value) if isinstance(value, Mapping) else value)
    except (TypeError, ValueError, RecursionError):
        raise refuse("flow.not-json", name) from None
    if len(data) > limit:
        raise refuse("limit.size", name, limit=limit // MEGABYTE)
    # Floats take the place of the Decimals that they print exactly, so that `json.dumps` takes a state.
    parsed = parse_json(data, Source(name, ""))
    return map_leaves(parsed, lambda value: to_json(exact(value)) if isinstance(value, Decimal) else value)
