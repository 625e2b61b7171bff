"""Compares what an example expects with what its bank gave."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from validator.core.answers import canonical
from validator.core.model import Place, ValueType
from validator.core.operators import State, same
from validator.core.report import Report
from validator.core.scope import Item, names_of
from validator.core.values import to_json
from validator.gate.decision import Verdict
from validator.load.conditions.binding import kind_of
from validator.load.rules.reading import built_in_reader
from validator.load.text.parts import Part
from validator.load.text.problems import Say, nearest
from validator.workbench.examples.file import expectations
from validator.workbench.examples.writing import inline

GATE_KEYS = ("decision", "reasonCodes", "stage")


class Mismatch(NamedTuple):
    """One expectation that is not met. Both sides are written out, and masked if they are sensitive."""

    key: str  # such as `ask` or `status.deposit`
    expected: str
    actual: str
    place: Place
    subjects: tuple[str | None, ...] = (None,)  # the names whose explanation tells why; None is the verdict
    hint: str | None = None


class Comparison:
    def __init__(self, report: Report, verdict: Verdict | None, say: Say) -> None:
        self.report, self.verdict, self.say = report, verdict, say
        self.model = report.assessment.plan.model
        items = report.assessment.items
        self.items = {canonical(name): item for item in reversed(items) for name in names_of(item)}
        self.items |= {canonical(item.id): item for item in items}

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
            elif key in ("broken", "reasonCodes"):
                yield from self._set(key, wanted)
            elif (actual := self._plain(key)) != wanted.data:
                yield Mismatch(key, inline(wanted.data), inline(actual), wanted.key_place)

    def _plain(self, key: str) -> Any:
        report, step = self.report, self.report.step
        if key in GATE_KEYS:
            return getattr(self.verdict, key)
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
        return None if item.status == "inapplicable" else self.model.rules.levels[item.standing.level].id

    def _unknown(self, names: Iterable[str], among: Sequence[str]) -> str | None:
        """A remark on the first name that the bank does not have."""
        for name in names:
            if name not in among:
                near = nearest(name, among)
                return self.say("examples.unknown", name=name) + (
                    f" {self.say('hint.nearest', name=near)}" * bool(near)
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

    def _set(self, key: str, wanted: Part) -> Iterator[Mismatch]:
        names = [each.data for each in wanted]
        if key == "broken":
            actual = list(dict.fromkeys(each.constraint.id for each in self.report.found if each.constraint))
            among = [each.id for each in self.model.constraints]
        else:
            actual, among = self.verdict.reason_codes if self.verdict else [], list(self.model.rules.reasons)
        if differing := set(names) ^ set(actual):
            subjects = tuple(name for name in among if name in differing) if key == "broken" else (None,)
            yield Mismatch(key, inline(names), inline(actual), wanted.key_place, subjects, self._unknown(names, among))

    def _lacking(self, key: str, name: str, wanted: Part, shown: str, among: Sequence[str]) -> Mismatch:
        hint = self._unknown([name], among)
        return Mismatch(f"{key}.{name}", shown, self.say("examples.nothing"), wanted.key_place, (), hint)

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
        mask = self.say("report.hidden")
        if item := self.items.get(canonical(name)):
            subject, sensitive, actual = item.id, item.question.sensitive, _value_of(item, name)
        elif name in self.model.kinds:
            subject, sensitive, actual = name, name in self.model.sensitive, self.report.assessment.top[name]
        else:
            shown = mask if self.model.sensitive else inline(wanted.data)
            yield self._lacking("values", name, wanted, shown, [*self.report.questions, *self.model.kinds])
            return
        actual = None if actual.__class__ is State else actual
        if not _equal(wanted.data, actual):
            sides = [
                mask if sensitive and each is not None else inline(to_json(each)) for each in (wanted.data, actual)
            ]
            yield Mismatch(f"values.{name}", sides[0], sides[1], wanted.key_place, (subject,))


def _value_of(item: Item, name: str) -> Any:
    if item.status != "answered":
        return None
    by_path = dict(zip(map(canonical, item.paths), item.cells, strict=True))
    return by_path.get(canonical(name), item.cells[0] if len(item.cells) == 1 else tuple(item.cells))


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
