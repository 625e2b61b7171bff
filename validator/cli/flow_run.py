"""The dialogue of `askrules flow run`. Its menus and prompts come from the workflow's events and their schemas."""

import os
import sys
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from validator.cli.render import paint, show
from validator.cli.terminal import command_in
from validator.core.values import phrase
from validator.core.words import pick
from validator.flow.engine import DELEGATE, DONE, RESULT, RESUME, Json, Step, fields
from validator.flow.files import send_with_file, write_document
from validator.flow.runners import Runner, run_skill
from validator.flow.workflow import Turn, Workflow
from validator.load.contexts import MAX_CONTEXT, typed_value
from validator.load.text.files import decode, read_bytes
from validator.load.text.problems import Refused

_SHOW, _QUIT = object(), object()


class _Quit(Exception):
    """The person leaves. Unlike the end of the input, this does not send a text that is half typed."""


class Session:
    """Every event is saved before the next question, so the process can be stopped anywhere."""

    def __init__(self, workflow: Workflow, state: str, output: str, runners: Mapping[str, Runner]) -> None:
        self._workflow, self._say, self._runners = workflow, workflow.say, runners
        self._state, self._output = state, output
        self._turn = send_with_file(workflow, state, RESUME)

    def run(self) -> None:
        if sys.stdin.isatty():
            with suppress(ImportError):
                import readline  # noqa: F401  # without it a terminal cuts a pasted line at 4,096 bytes
        if not os.path.exists(self._output):
            self._write(self._turn)
        try:
            with suppress(EOFError, _Quit):
                while self._step():
                    pass
        except KeyboardInterrupt:
            self._say_saved()
            raise
        self._say_saved()

    def _say_saved(self) -> None:
        if os.path.exists(self._state):
            show("", paint(self._say("flow.run.saved", file=self._state), "dim"))

    def _step(self) -> bool:
        turn = self._turn
        head, _, rest = turn.message.partition("\n")
        show("", paint(head, "bold", "cyan"))
        if turn.action["kind"] == DELEGATE:
            self._delegate(turn)
            return True
        show(paint(rest))
        if turn.action["kind"] == DONE and self._document(turn):
            show(paint(self._say("flow.run.written", file=self._output), "green"))
        while (choice := self._choose(turn)) is _SHOW:
            show("", paint(self._latest(turn)))
        if choice is not _QUIT:
            try:
                self._send(choice)
            except Refused as error:
                show(error.describe(self._workflow.locale), err=True)
                self._turn = send_with_file(self._workflow, self._state, RESUME)
        return choice is not _QUIT

    def _delegate(self, turn: Turn) -> None:
        step = self._workflow.flow.steps[turn.step - 1]
        show(paint(self._say("flow.run.working", skill=step.skill), "dim"))
        try:
            result = run_skill(self._runners[step.skill], self._workflow, step, turn.action["inputs"])
            self._turn = send_with_file(
                self._workflow, self._state, RESULT, result | {"id": turn.action["id"]}, self._write
            )
        except Refused:
            show(paint(self._say("flow.run.pending", step=turn.step)), err=True)
            raise
        if step.flag in self._turn.state["flags"]:
            show("", paint(str(result.get(step.main, "")).rstrip()))

    def _choose(self, turn: Turn) -> Any:
        events = self._workflow.flow.events
        titles: dict[Any, str] = {
            name: pick(events[name].title or {"": name}, self._workflow.locale)
            for name in turn.allowed_events
            if name != RESUME
        }
        if not self._latest(turn) and (first := next(iter(titles), None)) and _declared(events[first].schema):
            return first  # nothing has begun, so there is nothing to choose
        titles |= ({_SHOW: self._say("flow.run.show")} if self._latest(turn) else {}) | {
            _QUIT: self._say("flow.run.quit")
        }
        numbered = {str(number): name for number, name in enumerate(titles, 1)}
        show("", *(f"  {number}. {paint(titles[name])}" for number, name in numbered.items()))
        while (typed := _line(self._say("flow.run.choose")).strip()) not in numbered and typed not in titles:
            show(paint(self._say("flow.run.again"), "yellow"))
        return numbered.get(typed, typed)

    def _send(self, name: str) -> None:
        event = self._workflow.flow.events[name]
        data = _ask(self._workflow, event.schema)
        if data and all(isinstance(value, str) and not value.strip() for value in data.values()):
            show(paint(self._say("flow.run.no-text"), "yellow"))
            return
        if event.warning:
            self._workflow.send(self._turn.state, name, data)  # a refusal comes before the warning
            show(paint(pick(event.warning, self._workflow.locale), "yellow"))
            if phrase(_line(self._say("flow.run.sure"))) not in self._workflow.cues("yes"):
                return
        self._turn = send_with_file(self._workflow, self._state, name, data, self._write)

    def _latest(self, turn: Turn) -> str:
        flags = self._workflow.machine.locate(turn.state).flags
        return next(
            (str(flags[step.flag][step.main]) for step in reversed(self._workflow.flow.steps) if step.flag in flags), ""
        )

    def _document(self, turn: Turn) -> str | None:
        """The last step's text."""
        last = self._workflow.flow.steps[-1]
        flag = turn.state["flags"].get(last.flag)
        return f"{str(flag[last.main]).rstrip()}\n" if flag else None

    def _write(self, turn: Turn) -> None:
        """The document goes before the state that says it is done, so that a kill between them loses neither."""
        text = self._document(turn) if turn.action["kind"] == DONE else None
        if text and (copy := write_document(self._output, text, self._document(self._turn))):
            show(paint(self._say("flow.backup", file=copy), "yellow"))


def by_hand(workflow: Workflow, step: Step, inputs: Json) -> Json:
    """The runner that is the person at the terminal."""
    show(paint(f"{workflow.say('flow.run.by-hand')}:"))
    for name, value in inputs.items():
        show("", paint(name, "bold"), paint(workflow.shown(value).strip()))
    while fault := workflow.fault((RESULT, step.flag), result := _ask(workflow, step.schema, step.labels)):
        show(paint(fault, "yellow"))
    return result


def _declared(schema: Json) -> Json:
    """The fields to ask for: the required ones, else the first."""
    declared = fields(schema)
    return {name: declared.get(name, {}) for name in schema.get("required") or list(declared)[:1]}


def _ask(workflow: Workflow, schema: Json, labels: Mapping[str, str] | None = None) -> Json:
    data: Json = {}
    wanted = _declared(schema)
    for name, field in wanted.items():
        title, kind = field.get("title") or (labels or {}).get(name, name), field.get("type", "string")
        if "enum" in field or kind not in ("string", "array"):
            choices = f" ({' / '.join(map(str, field['enum']))})" if "enum" in field else ""
            data[name] = _scalar(_line(paint(f"{title}{choices}: ")).strip(), kind)
            continue
        hints = [workflow.say("flow.run.text"), *([workflow.say("flow.run.list")] if kind == "array" else [])]
        show(*(["", paint(title, "bold")] if len(wanted) > 1 else []), paint(" ".join(hints), "dim"))
        text = _text(workflow)
        data[name] = [line.strip() for line in text.splitlines() if line.strip()] if kind == "array" else text
    return data


def _scalar(text: str, kind: str) -> Any:
    """A number or a boolean as typed. What is neither stays text, for the schema to refuse."""
    value = typed_value(f"[{text.replace(',', '.').rstrip(' %')}]") if kind != "string" else None
    return value[0] if isinstance(value, list) and value else text


def _text(workflow: Workflow) -> str:
    """Lines up to a lone full stop or the end of the input, or the file that a first line `@name` names."""
    lines: list[str] = []
    try:
        while (line := _line("")).strip() != ".":
            name = os.path.expanduser(line.strip()[1:].strip("'\""))
            if (
                lines
                or not line.startswith("@")
                or not (os.path.exists(name) or (os.path.splitext(name)[1][1:].isalnum() and " " not in name))
            ):
                lines.append(line)
                continue
            try:
                if (text := decode(read_bytes(name, MAX_CONTEXT), name)).strip():
                    return text.replace("\r\n", "\n")
                show(paint(workflow.say("flow.run.empty-file", file=name), "yellow"))
            except Refused as error:
                show(error.describe(workflow.locale), err=True)
    except EOFError:
        if not lines:
            raise
    return "\n".join(lines)


def _line(prompt: str) -> str:
    """The next line, unless it is `/quit`, as in `ask`."""
    line = _typed(prompt)
    if command_in(line.strip()) == ("quit", ""):
        raise _Quit
    return line


def _typed(prompt: str) -> str:
    if sys.stdin.isatty():
        return input(prompt).encode(errors="replace").decode()
    if prompt:
        show(prompt)
    if not (line := sys.stdin.buffer.readline()):
        raise EOFError
    return decode(line, "<stdin>").rstrip("\r\n")
