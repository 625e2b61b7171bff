"""The names that a tag may use: the bank's, as seen from the loops around the tag, and the loops' own."""

from typing import Any

from validator.core.answers import canonical
from validator.core.model import Condition, Group, Input, Kind, Model, Node, Question, ValueType
from validator.draft.model import Local, Loop, Tag
from validator.load.conditions import binding
from validator.load.conditions.types import BOOLEAN, BROKEN, NUMBER
from validator.load.rules.calendar import built_in_calendar
from validator.load.text.parts import Part
from validator.load.text.problems import Problems

LOOP_FACTS = {
    "index": NUMBER,
    "index0": NUMBER,
    "revindex": NUMBER,
    "length": NUMBER,
    "first": BOOLEAN,
    "last": BOOLEAN,
}
_KEEPS_UNIT = ("var", "+", "-", "*", "sum", "min", "max", "round", "split", "if", "previous", "on_date")
_MOST_HINTS = 100  # a suggestion costs a look at every name


class Glossary:
    """What a bank declares, and what one template has taken from it or added to it."""

    def __init__(self, model: Model) -> None:
        self.model = model
        answers: list[Question | Input] = [*model.questions, *model.inputs]
        self.groups = {group.id: group for group in model.groups}
        self.homes = {each.id: each.group for each in model.questions} | {each.id: each.group for each in model.derived}
        self.homes |= {group.id: group.parent for group in model.groups}
        self.types = {answer.id: answer.type for answer in answers}
        self.formulas = {derived.id: derived.formula.node for derived in model.derived}
        self.constants = {each.id: tuple(value for _, value in each.dated) or (each.value,) for each in model.constants}
        self.sections = {name: group for group in model.groups for name in (group.path, group.section) if name}
        self.paths: dict[tuple[str | None, str], tuple[str, int | None]] = {
            (self.homes.get(answer.id), canonical(path)): (answer.id, at if len(answer.paths) > 1 else None)
            for answer in reversed(answers)
            for at, path in enumerate(answer.paths)
        }
        self.locals: dict[str, Local] = {}
        self.reads: set[str] = set()
        self.bound: dict[tuple[object, ...], tuple[Condition, Kind]] = {}  # by text and the loops around it
        self._currencies: dict[str, str | None] = {}
        for name in model.order:
            if name in self.formulas:
                self._currencies[name] = self.currency(self.formulas[name])

    def lineage(self, group: str | None) -> list[str | None]:
        """A group and those in whose rows it lies, the top last."""
        return [group, *self.lineage(self.groups[group].parent)] if group else [None]

    def behind(self, name: str) -> Node:
        """What a name stands for."""
        local = self.locals.get(name)
        if local and local.loop and local.fact == "item":
            return local.loop.items.node
        return Node("var", (), local.name or "" if local else name)

    def type_of(self, node: Node) -> ValueType | None:
        """The type of the answer that an expression passes on, if it does."""
        while node.op == "var" and (node.value in self.locals or node.value in self.formulas):
            node = self.formulas.get(node.value) or self.behind(node.value)
        branches = [*node.args[1::2], node.args[-1]] if node.op == "if" else []
        return self.types.get(node.value) if node.op == "var" else next(filter(None, map(self.type_of, branches)), None)

    def currency(self, node: Node) -> str | None:
        """Sums stay money when they are added, multiplied or divided, though not when divided by money."""
        if node.op == "var" and node.value in self.locals:
            return self.currency(self.behind(node.value))
        if node.op == "var":
            kind = self.types.get(node.value)
            return kind.currency if kind and kind.reader == "money" else self._currencies.get(node.value)
        parts = [self.currency(arg) for arg in node.args]
        if node.op == "/":
            return None if parts[1] else parts[0]
        return next(filter(None, parts), None) if node.op in _KEEPS_UNIT else None


class LoopNames:
    """The names inside these loops. As in a bank, a row's names mean that row's; `p.share` says which loop's."""

    def __init__(self, glossary: Glossary, loops: list[Loop]) -> None:
        self.glossary, self.loops = glossary, loops
        self.rows = [loop for loop in loops if loop.group]
        self.group = self.rows[-1].group if self.rows else None
        self._hints = True

    def bind(self, text: str, tag: Tag, problems: Problems) -> tuple[Condition, Kind]:
        """A contract repeats most of its expressions, so a sound one is bound once for the same loops."""
        key = text, *(loop.tag.position for loop in self.loops)
        if key in self.glossary.bound:
            return self.glossary.bound[key]
        part, found = Part(text, tag.place.source._replace(text="")), Problems()
        self._hints = len(problems) < _MOST_HINTS
        node = binding.resolve(part, self, found)
        typed = binding.check(node and self._counted(node), part, self, found)
        problems += [tag.problem(each.code, **each.params) for each in found]
        if not found:
            self.glossary.bound[key] = typed
        return typed

    def section(self, written: str) -> Group | None:
        """The repeating section that a `for` names."""
        variable, _, rest = written.partition(".")
        name = rest if any(loop.variable == variable for loop in self.rows) else written
        return self.glossary.sections.get(name.strip("`"))

    def resolve(self, node: Node, problems: Problems) -> str | None:
        written = str(node.value)
        variable, _, rest = written.partition(".")
        loop = next((loop for loop in reversed(self.loops) if loop.variable == variable), None)
        if variable == "loop" and self.loops and rest in LOOP_FACTS:
            return self._local(written, Local(self.loops[-1], LOOP_FACTS[rest], fact=rest))
        if loop and not loop.group and not rest:
            return self._local(written, self.glossary.locals[_key(written, loop)])
        if loop and loop.group and not rest and written not in self.glossary.model.kinds:
            problems.add("draft.whole-row", None, name=written)
            return None
        of_row = loop if loop and loop.group and rest else None
        found = self._find_in_row(rest, of_row.group) if of_row else self._find(written, self.group)
        if not found:
            problems.add("condition.name", None, name=written, among=self._known(of_row) if self._hints else [])
            return None
        name, index = found
        if name in self.glossary.homes or name in self.glossary.model.kinds:
            self.glossary.reads.add(name)
        home = self.glossary.homes.get(name)
        if not of_row and home not in self.glossary.lineage(self.group):  # it may be of a loop further out
            of_row = next((loop for loop in reversed(self.rows) if home in self.glossary.lineage(loop.group)), None)
        if of_row is (self.rows[-1] if self.rows else None):
            of_row = None
        if index is None and of_row is None:
            return name
        kind = self._kind(name, of_row.group if of_row else self.group)
        return self._local(written, Local(of_row, kind if index is None else self._one_path(name), name, index))

    def kind(self, name: str) -> Kind:
        local = self.glossary.locals.get(name)
        return local.kind if local else self._kind(name, self.group)

    def values(self, name: str) -> tuple[object, ...]:
        return self.glossary.constants.get(name, ())

    def table(self, node: Node) -> Any:
        glossary, name = self.glossary, node.args[0].value
        if node.op == "previous":
            homes = glossary.lineage(glossary.homes.get(glossary.behind(name).value))
            return next((loop.group for loop in self.rows if loop.group in homes), None)
        if node.op == "on_date":
            return next((constant.dated for constant in glossary.model.constants if constant.id == name), None) or None
        return glossary.model.calendar or built_in_calendar()

    def declare_item(self, loop: Loop, kind: Kind) -> None:
        self._local(loop.variable, Local(loop, kind._replace(many=False), fact="item"))

    def _local(self, written: str, local: Local) -> str:
        self.glossary.locals[key := _key(written, local.loop)] = local
        return key

    def _find(self, name: str, group: str | None) -> tuple[str, int | None] | None:
        glossary = self.glossary
        if self._counts_rows(name, group) or (name in glossary.model.kinds and name not in glossary.model.owners):
            return name, None
        paths = (glossary.paths.get((each, canonical(name))) for each in glossary.lineage(group))
        section = glossary.sections.get(name)
        return next(filter(None, paths), section and (section.id, None))

    def _find_in_row(self, name: str, group: str | None) -> tuple[str, int | None] | None:
        """A row's own path goes before an id that is not the row's, and the names at the top are no row's."""
        glossary, found = self.glossary, self._find(name, group)
        home = glossary.homes.get(found[0]) if found else None
        if self._counts_rows(name, group) or group in glossary.lineage(home):
            return found
        return glossary.paths.get((group, canonical(name))) or (
            found if home and home in glossary.lineage(group) else None
        )

    def _kind(self, name: str, group: str | None) -> Kind:
        glossary = self.glossary
        if name in glossary.groups or self._counts_rows(name, group):
            return NUMBER
        kind = glossary.model.kinds.get(name, BROKEN)
        return kind if glossary.homes.get(name) in glossary.lineage(group) else kind._replace(many=True)

    def _counts_rows(self, name: str, group: str | None) -> bool:
        around = [self.glossary.groups[each] for each in self.glossary.lineage(group) if each]
        return any(name in ("row", f"{each.section}.row") for each in around)

    def _one_path(self, name: str) -> Kind:
        return self.glossary.model.kinds[name]._replace(many=self.glossary.types[name].many)

    def _counted(self, node: Node) -> Node:
        """A section's name is the number of its rows, so it needs no `count`."""
        name = node.args[0] if node.op in ("count", "length") and len(node.args) == 1 else node
        if name.op == "var" and self.glossary.behind(name.value).value in self.glossary.groups:
            return name
        return node._replace(args=tuple(map(self._counted, node.args)))

    def _known(self, loop: Loop | None) -> list[str]:
        glossary = self.glossary
        if loop:
            own = [name for name, home in glossary.homes.items() if home == loop.group and name not in glossary.groups]
            return [f"{loop.variable}.{name}" for name in own]
        facts = [f"loop.{fact}" for fact in LOOP_FACTS if self.loops]
        return [*glossary.model.kinds, *(group.section for group in glossary.groups.values() if group.section), *facts]


def _key(written: str, loop: Loop | None) -> str:
    """No name of a bank has brackets."""
    return f"{written}[{loop.tag.position.line}:{loop.tag.position.column}]" if loop else f"{written}[]"
