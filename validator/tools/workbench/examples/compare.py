"""Compares what an example expects with what its bank gave."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from typing import Any, NamedTuple

from validator.bank import Bank
from validator.core.answers import canonical
from validator.core.model import Place, ValueType
from validator.core.report import Report
from validator.core.scope import Item, names_of
from validator.core.states import Instead, State, same
from validator.core.values import fold, to_json
from validator.dialogue.reply import Reply
from validator.draft.model import NotDrafted, excerpt
from validator.gate.verdict import Verdict
from validator.load.conditions.types import kind_of
from validator.load.rules.reading import built_in_reader
from validator.load.slips import yes_or_no
from validator.load.text.parts import Part
from validator.load.text.problems import nearest
from validator.tools.workbench.editing.text import inline
from validator.tools.workbench.examples.file import expectations
from validator.tools.workbench.examples.record import expectation

GATE_KEYS = ("decision", "reasonCodes", "stage")
Talk = Verdict | Reply | None  # what the gate, or else the interview, made of the last call


class Mismatch(NamedTuple):
    """One expectation that is not met. Both sides are written out, and masked if they are sensitive."""

    key: str  # such as `ask` or `status.deposit`
    expected: str
    actual: str
    place: Place
    subjects: tuple[str | None, ...] = (None,)  # the names whose explanation tells why; None is the verdict
    hint: str | None = None


@dataclass(frozen=True)
class Comparison:
    bank: Bank
    report: Report
    talk: Talk

    @cached_property
    def items(self) -> dict[str, Item]:
        """By id, path and alias."""
        items = self.report.assessment.items
        others = {canonical(name): item for item in reversed(items) for name in names_of(item)}
        return others | {canonical(item.id): item for item in items}

    def mismatches(self, example: Part) -> Iterator[Mismatch]:
        by_name: dict[str, Callable[[str, Part], Iterable[Mismatch]]] = {
            "status": self._status,
            "level": self._level,
            "values": self._value,
        }
        for key, wanted in expectations(example):
            if key in by_name and isinstance(wanted.data, dict):
                yield from (found for name, each in wanted.items() for found in by_name[key](name, each))
            elif key == "ask":
                yield from self._ask(wanted)
            elif key == "reply":
                yield from self._reply(wanted)
            elif key in ("says", "never"):
                yield from self._text(key, wanted, example["document"])
            elif key in ("broken", "reasonCodes", "waived", "documents"):
                yield from self._set(key, wanted)
            elif (actual := self._plain(key)) != (yes_or_no(wanted.data) if key == "canGenerate" else wanted.data):
                yield Mismatch(key, inline(wanted.data), inline(actual), wanted.key_place)

    def _plain(self, key: str) -> Any:
        report, step = self.report, self.report.step
        if key in GATE_KEYS:
            return getattr(self.talk, key)
        if key == "heard":
            return self.talk.to_dict()["heard"]["kind"] if self.talk else None
        return {
            "step": step.kind,
            "mode": step.mode,
            "rule": step.row.id,
            "canGenerate": report.can_generate,
            "band": report.facts["readiness.band"],
            "status": report.status,
            "level": self._level_of(step.items[0]) if step.items else None,
        }[key]

    def _level_of(self, item: Item) -> str | None:
        return None if item.status == "inapplicable" else self.bank.model.rules.levels[item.standing.level].id

    def _unknown(self, names: Iterable[str], among: Sequence[str]) -> str | None:
        """A remark on the first name that the bank does not have."""
        for name in names:
            if name not in among:
                near = nearest(name, among)
                return self.bank.say("examples.unknown", name=name) + (
                    f" {self.bank.say('hint.nearest', name=near)}" * bool(near)
                )
        return None

    def _ask(self, wanted: Part) -> Iterator[Mismatch]:
        asked = [item.id for item in self.report.step.items]
        names = [each.data for each in wanted]
        is_list = isinstance(wanted.data, list)
        if names != (asked if is_list else asked[:1]):
            among = list(self.report.questions)
            unasked = [name for name in names if name not in asked and name in among]
            subjects = (*unasked[:1], *[name for name in asked if name not in names][:1]) or (None,)
            actual = inline(asked if is_list or not asked else asked[0])
            yield Mismatch("ask", inline(wanted.data), actual, wanted.key_place, subjects, self._unknown(names, among))

    def _members(self, key: str) -> tuple[list[str], list[str]]:
        """What the report has of one kind, and all that it might have."""
        report, model = self.report, self.bank.model
        if key == "broken":
            return expectation(report)["broken"], [constraint.id for constraint in model.constraints]
        if key == "waived":
            return [item.id for item in report.assessment.items if item.waived], list(report.questions)
        if key == "documents":
            called_for = self.bank.drafter.documents(report) if report.can_generate else []
            return [each.id for each in called_for], [document.id for document in model.documents]
        return self.talk.reason_codes if isinstance(self.talk, Verdict) else [], list(model.rules.reasons)

    def _set(self, key: str, wanted: Part) -> Iterator[Mismatch]:
        names, (actual, among) = [each.data for each in wanted], self._members(key)
        if differing := set(names) ^ set(actual):
            subjects = (None,) if key == "reasonCodes" else tuple(name for name in among if name in differing)
            yield Mismatch(key, inline(names), inline(actual), wanted.key_place, subjects, self._unknown(names, among))

    def _reply(self, wanted: Part) -> Iterator[Mismatch]:
        reply = self.talk.reply if self.talk else ""
        for each in wanted:
            if fold(str(each.data)) not in fold(reply):
                yield Mismatch("reply", inline(self._masked(str(each.data))), inline(reply), each.place, ())

    def _text(self, key: str, wanted: Part, document: Part) -> Iterator[Mismatch]:
        """A document that is not drafted neither says a text nor is free of it."""
        say, drafter = self.bank.say, self.bank.drafter
        try:
            text = fold(drafter.draft(self.report, document.data).text)
        except NotDrafted as error:
            why = " ".join(error.problems[0].message(say).split())
            yield Mismatch(key, say("examples.drafted"), say("examples.not-drafted"), wanted.key_place, (), why)
            return
        for each in wanted:
            if (fold(str(each.data)) in text) != (key == "says"):
                words, shown = self._masked(str(each.data)), drafter.draft(self.report, document.data, masked=True)
                lines = shown.text.split("\n")
                near = [line for line in lines if fold(words) in fold(line)] or get_close_matches(words, lines, 1, 0.3)
                actual = inline(excerpt(near[0])) if near else say("examples.no-such-text")
                yield Mismatch(key, say(f"examples.{key}", text=inline(words)), actual, each.place, ())

    def _masked(self, text: str) -> str:
        secrets = [raw for item in self.report.assessment.items if item.question.sensitive for raw in item.raws]
        if isinstance(self.talk, Reply):
            secrets += map(self.talk.heard.proposed.get, self.talk.heard.hidden)
        for secret in filter(None, secrets):
            text = text.replace(str(secret), self.bank.say("report.hidden"))
        return text

    def _lacking(self, key: str, name: str, wanted: Part, shown: str, among: Sequence[str]) -> Mismatch:
        hint = self._unknown([name], among)
        return Mismatch(f"{key}.{name}", shown, self.bank.say("examples.nothing"), wanted.key_place, (), hint)

    def _of_item(self, key: str, name: str, wanted: Part, read: Callable[[Item], Any]) -> Iterator[Mismatch]:
        if (item := self.items.get(canonical(name))) is None:
            yield self._lacking(key, name, wanted, inline(wanted.data), list(self.report.questions))
        elif read(item) != wanted.data:
            yield Mismatch(f"{key}.{name}", inline(wanted.data), inline(read(item)), wanted.key_place, (item.id,))

    def _status(self, name: str, wanted: Part) -> Iterator[Mismatch]:
        return self._of_item("status", name, wanted, lambda item: item.status)

    def _level(self, name: str, wanted: Part) -> Iterator[Mismatch]:
        return self._of_item("level", name, wanted, self._level_of)

    def _value(self, name: str, wanted: Part) -> Iterator[Mismatch]:
        mask = self.bank.say("report.hidden")
        if item := self.items.get(canonical(name)):
            subject, sensitive, actual = item.id, item.question.sensitive, _value_of(item, name)
        elif name in self.bank.model.kinds:
            subject, sensitive, actual = name, name in self.bank.model.sensitive, self.report.assessment.top[name]
        else:
            shown = mask if self.bank.model.sensitive else inline(wanted.data)
            yield self._lacking("values", name, wanted, shown, [*self.report.questions, *self.bank.model.kinds])
            return
        actual = _bare(actual)
        if not _equal(wanted.data, actual):
            sides = [
                mask if sensitive and each is not None else inline(to_json(each)) for each in (wanted.data, actual)
            ]
            yield Mismatch(f"values.{name}", sides[0], sides[1], wanted.key_place, (subject,))


def _value_of(item: Item, name: str) -> Any:
    by_path = {canonical(path): value for path, value in item.answers()}
    return by_path.get(canonical(name), item.scope[item.question.id])


def _bare(value: Any) -> Any:
    """A name's value as the report has it."""
    if isinstance(value, tuple):
        return tuple(map(_bare, value))
    return None if isinstance(value, State) else value.value if isinstance(value, Instead) else value


def _equal(wanted: Any, actual: Any) -> bool:
    """A number, a date or a yes may be written as a person would; a text is compared as it is."""
    if isinstance(actual, tuple):
        rest = list(actual)
        for each in wanted if isinstance(wanted, list) else ():
            if (at := next((at for at, other in enumerate(rest) if _equal(each, other)), None)) is None:
                return False
            del rest[at]
        return isinstance(wanted, list) and not rest
    if actual is None or wanted is None:
        return actual is wanted
    if isinstance(actual, str) and isinstance(wanted, str):
        return wanted == actual
    reader = kind_of(actual).base
    return same(built_in_reader(ValueType(reader, reader)).read(wanted), actual)
