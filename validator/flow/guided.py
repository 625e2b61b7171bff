"""A whole workflow as a dialogue. Its menus and prompts come from the workflow's events and their schemas."""

import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from validator.core.model import ValueType
from validator.core.states import Blank, Fault
from validator.core.values import pick, to_json
from validator.flow.engine import DELEGATE, DONE, RESULT, RESUME, FlowStep, Json, fields
from validator.flow.files import send_with_file, write_document
from validator.flow.runners import Runner, delegate
from validator.flow.workflow import Turn, Workflow
from validator.load.contexts import MAX_CONTEXT, typed_value
from validator.load.text.files import decode, read_bytes
from validator.load.text.problems import Refused, refuse
from validator.values.readers import TypeReader

_SHOW, _QUIT = "flow.run.show", "flow.run.quit"  # the menu's own items, by their messages


class Quit(Exception):
    """The person leaves. Unlike the end of the input, this does not send a text that is half typed."""


class Console(NamedTuple):
    """The person's terminal."""

    show: Callable[..., None]  # a text and its styles; `err=True` for an error
    read: Callable[[str], str]  # a prompt -> the next line. It raises EOFError or Quit


def run_guided(workflow: Workflow, state: str, output: str, runners: Mapping[str, Runner], console: Console) -> None:
    """Every event is saved before the next question, so the process can be stopped anywhere."""
    if os.path.realpath(state) == os.path.realpath(output):
        raise refuse("flow.run.same-file", output)
    _Run(workflow, state, output, runners, console, send_with_file(workflow, state, RESUME)).run()


@dataclass
class _Run:
    _workflow: Workflow
    _state: str
    _output: str
    _runners: Mapping[str, Runner]
    _console: Console
    _turn: Turn

    def run(self) -> None:
        if not os.path.exists(self._output):
            self._write(self._turn)
        try:
            with suppress(EOFError, Quit):
                while True:
                    self._step()
        except KeyboardInterrupt:
            self._say_saved()
            raise
        self._say_saved()

    def _tell(self, code: str, *styles: str, **params: Any) -> None:
        self._console.show(self._workflow.say(code, **params), *styles)

    def _say_saved(self) -> None:
        if os.path.exists(self._state):
            self._console.show("")
            self._tell("flow.run.saved", "dim", file=self._state)

    def _step(self) -> None:
        turn, show = self._turn, self._console.show
        head, _, rest = turn.message.partition("\n")
        show(f"\n{head}", "bold", "cyan")
        if turn.action["kind"] == DELEGATE:
            self._delegate(turn)
            return
        show(rest)
        if turn.action["kind"] == DONE and self._document(turn):
            self._tell("flow.run.written", "green", file=self._output)
        event = self._choose(turn)
        try:
            self._send(event)
        except Refused as error:
            show(error.describe(self._workflow.locale), err=True)
            self._turn = send_with_file(self._workflow, self._state, RESUME)

    def _delegate(self, turn: Turn) -> None:
        step = self._workflow.flow.steps[turn.step - 1]
        self._tell("flow.run.working", "dim", skill=step.skill)
        try:
            result = delegate(self._runners[step.skill], self._workflow, step, turn.action["inputs"])
            self._save(RESULT, result | {"id": turn.action["id"]})
        except Refused:
            self._console.show(self._workflow.say("flow.run.pending", step=turn.step), err=True)
            raise
        if step.flag in self._turn.state["flags"]:
            self._console.show(f"\n{result.get(step.main, '')}".rstrip())

    def _choose(self, turn: Turn) -> str:
        workflow, latest = self._workflow, self._latest(turn)
        events = [workflow.flow.events[name] for name in turn.allowed_events if name != RESUME]
        if not latest and events and _declared(events[0].schema):
            return events[0].id  # nothing has begun, so there is nothing to choose
        menu = {event.id: pick(event.title, workflow.locale) if event.title else event.id for event in events}
        menu |= {name: workflow.say(name) for name in ([_SHOW, _QUIT] if latest else [_QUIT])}
        numbered = {str(number): name for number, name in enumerate(menu, 1)}
        while True:
            self._console.show("".join(f"\n  {number}. {menu[name]}" for number, name in numbered.items()))
            while (typed := self._console.read(workflow.say("flow.run.choose")).strip()) not in (*numbered, *menu):
                self._tell("flow.run.again", "yellow")
            if (choice := numbered.get(typed, typed)) == _QUIT:
                raise Quit
            if choice != _SHOW:
                return choice
            self._console.show(f"\n{latest}")

    def _send(self, name: str) -> None:
        workflow, event = self._workflow, self._workflow.flow.events[name]
        data = _ask(self._console, workflow, event.schema, {})
        if data and all(isinstance(value, str) and not value.strip() for value in data.values()):
            self._tell("flow.run.no-text", "yellow")
            return
        if event.warning:
            workflow.send(self._turn.state, name, data)  # a refusal comes before the warning
            self._console.show(pick(event.warning, workflow.locale), "yellow")
            if not workflow.consents(self._console.read(workflow.say("flow.run.sure"))):
                return
        self._save(name, data)

    def _save(self, event: str, data: Json) -> None:
        self._turn = send_with_file(self._workflow, self._state, event, data, self._write)

    def _latest(self, turn: Turn) -> str:
        flags = self._workflow.machine.locate(turn.state).flags
        texts = [flags[step.flag][step.main] for step in self._workflow.flow.steps if step.flag in flags]
        return str(texts[-1]) if texts else ""

    def _document(self, turn: Turn) -> str | None:
        """The last step's text."""
        last = self._workflow.flow.steps[-1]
        flag = turn.state["flags"].get(last.flag)
        return f"{str(flag[last.main]).rstrip()}\n" if flag else None

    def _write(self, turn: Turn) -> None:
        """The document goes before the state that says it is done, so that a kill between them loses neither."""
        text = self._document(turn) if turn.action["kind"] == DONE else None
        if text and (copy := write_document(self._output, text, self._document(self._turn))):
            self._tell("flow.backup", "yellow", file=copy)


def by_hand(console: Console, workflow: Workflow, step: FlowStep, inputs: Json) -> Json:
    """The runner that is the person at the terminal."""
    console.show(f"{workflow.say('flow.run.by-hand')}:")
    for name, value in inputs.items():
        console.show(f"\n{name}", "bold")
        console.show(workflow.shown(value).strip())
    while True:
        result = _ask(console, workflow, step.schema, step.labels)
        if not (fault := workflow.fault((RESULT, step.flag), result, step.labels)):
            return result
        console.show(fault, "yellow")


def _declared(schema: Json) -> Json:
    """The fields to ask for: the required ones, else the first."""
    declared = fields(schema)
    return {name: declared.get(name, {}) for name in schema.get("required") or list(declared)[:1]}


def _ask(console: Console, workflow: Workflow, schema: Json, labels: Mapping[str, str]) -> Json:
    data: Json = {}
    wanted = _declared(schema)
    for name, field in wanted.items():
        title, kind = field.get("title") or labels.get(name, name), field.get("type", "string")
        if "enum" in field or kind not in ("string", "array"):
            choices = f" ({' / '.join(map(str, field['enum']))})" if "enum" in field else ""
            data[name] = _scalar(console, workflow, f"{title}{choices}: ", kind)
            continue
        if len(wanted) > 1:
            console.show(f"\n{title}", "bold")
        hints = ["flow.run.text", "flow.run.list"] if kind == "array" else ["flow.run.text"]
        console.show(" ".join(map(workflow.say, hints)), "dim")
        text = _text(console, workflow)
        data[name] = [line.strip() for line in text.splitlines() if line.strip()] if kind == "array" else text
    return data


def _scalar(console: Console, workflow: Workflow, prompt: str, kind: Any) -> Any:
    """A number or a yes or no is read as an interview reads it, and asked for until it is one."""
    while True:
        text = console.read(prompt).strip()
        if kind not in ("number", "integer", "boolean"):
            value = typed_value(f"[{text}]") if kind != "string" else None
            return value[0] if isinstance(value, list) and value else text
        value = TypeReader(ValueType(kind, kind), workflow.talk.phrases).read(text)
        if type(value) not in (Blank, Fault):
            return to_json(value)
        console.show(workflow.say(f"flow.run.not-{kind}"), "yellow")


def _text(console: Console, workflow: Workflow) -> str:
    """Lines up to a lone full stop or the end of the input, or the file that a first line `@name` names."""
    lines: list[str] = []
    try:
        while (line := console.read("")).strip() != ".":
            if lines or not (name := _file_in(line)):
                lines.append(line)
                continue
            try:
                if (text := decode(read_bytes(name, MAX_CONTEXT), name)).strip():
                    return text.replace("\r\n", "\n")
                console.show(workflow.say("flow.run.empty-file", file=name), "yellow")
            except Refused as error:
                console.show(error.describe(workflow.locale), err=True)
    except EOFError:
        if not lines:
            raise
    return "\n".join(lines)


def _file_in(line: str) -> str | None:
    """`@notes.txt` names a file even if there is none; `@ivan, look` does not."""
    name = os.path.expanduser(line.strip()[1:].strip("'\""))
    looks_so = os.path.splitext(name)[1][1:].isalnum() and " " not in name
    return name if line.startswith("@") and (looks_so or os.path.exists(name)) else None
