"""Every value that a context may hold at one path, and what each question on that path reads there."""

from collections.abc import Iterator, Sequence
from datetime import date
from decimal import Decimal
from random import Random
from typing import Any

from validator.core.model import Blank, Fault, ValueType
from validator.core.values import decimal, exact, to_json
from validator.load.schemas import Check
from validator.values.readers import BASES, Reader
from validator.workbench.prove import samples, terms
from validator.workbench.prove.bounds import meets
from validator.workbench.prove.operators import Operators
from validator.workbench.prove.samples import CODE_SIZES, Mentions
from validator.workbench.prove.terms import Assignment, Irrational, Term, all_of, any_of, both, implies, no
from validator.workbench.prove.values import Case, Items, Opaque, Quantity, Value, is_plain, label, within

INVALID, CLASH = Fault("type"), Fault("clash")
TWICE = Opaque("twice")  # the path is spelt twice, with different values
_APART = Opaque("apart")  # something that each type on the path reads in its own way
REFUSED = Opaque("refused")  # by `contextSchema`
_ALLOWED_AS = {TWICE: "spelling", _APART: "types", REFUSED: "context-schema"}
_JUNK = ("xyz", {"x": "yz"})  # only `any` reads the second
_SPELT_OUT = 3  # members of a list of numbers or dates

_READS_AS = {"enum": "string", "email": "string", "phone": "string", "percent": "number"}


def _is_closed(kind: ValueType) -> bool:
    return kind.reader == "boolean" or (bool(kind.options) and not kind.allow_other)


def _distinct(values: Sequence[Any]) -> list[Any]:
    return list({label(value): value for value in values}.values())


class Use:
    """A question or an input that reads a path."""

    def __init__(self, reader: Reader, blanks: Sequence[str], said: Mentions | None, hints: Sequence[Check]) -> None:
        self.reader, self.type, self.said = reader, reader.type, said
        self.hints = hints  # what the bank's `contextSchema` asks of the path
        self.phrases = {phrase: reader.blank(phrase) for phrase in blanks}
        self.item = Reader(self.type._replace(many=False, check=None), reader.phrases) if self.type.many else reader

    @property
    def family(self) -> Any:
        """Equal for types that make the same of a text that none of them names, before their schemas judge it."""
        kind = self.type
        way = _READS_AS.get(kind.reader, kind.reader), kind.currency, kind.unit, kind.per, kind.literal
        if _is_closed(kind):
            options = frozenset(label(each.value) for each in kind.options if not isinstance(each.value, str))
        else:
            options = frozenset((label(each), repr(self.item.read(each))) for each in samples.spellings(kind))
        blank = frozenset((phrase, found) for phrase, found in self.phrases.items() if found)
        return way, kind.many and (kind.reader == "enum", True), _is_closed(kind), options, blank


class Menu:
    """The plain values that are worth trying at a path. The rows of a list share one."""

    def __init__(self, uses: Sequence[Use]) -> None:
        self.uses, self.type = uses, uses[0].type
        families: dict[Any, list[Use]] = {}
        for use in uses:
            families.setdefault(use.family if len(uses) > 1 else None, []).append(use)
        self.parts = [Menu(each) for each in families.values()] if len(families) > 1 else []
        self.said = [use.said for use in uses if use.said]
        self.items = _distinct(list(self._items()))
        junk = [each for each in _JUNK if all(use.reader.read(each).__class__ is Fault for use in uses)]
        listed = self.type.many and not self.parts
        self.plain = _distinct([None, *junk[:1], *([] if listed else self.items)])

    def _items(self) -> Iterator[Any]:
        if self.parts:
            yield from (each for part in self.parts for each in part.items)
            yield from samples.around(self.said)
            yield from (phrase or "?" for use in self.uses for phrase in use.phrases)
        several = len({repr(use.type.options) for use in self.uses}) > 1
        for use in self.uses:
            kind = use.type
            yield from samples.spellings(kind) if several or self.parts else (to_json(o.value) for o in kind.options)
            if kind.reader == "boolean":
                yield from (True, False)
            elif not _is_closed(kind) and BASES[kind.reader] in ("string", "any"):
                yield from samples.texts(use.item, self.said, use.hints)


class Cell:
    """One path of one context. `name` tells it from all others, and `faults` are more ways for it to be invalid."""

    def __init__(self, operators: Operators, menu: Menu, name: Any, faults: Sequence[Opaque] = ()) -> None:
        self.operators, self.world, self.menu, self.name = operators, operators.world, menu, name
        self.parts = [Cell(operators, part, (name, at)) for at, part in enumerate(menu.parts)]
        wild = _APART if self.parts else self._list() if menu.type.many else self._item(name)
        self.values = [*menu.plain, *faults, *([] if wild is None else [wild])]
        self.selector, self.guards = terms.new_choice(len(self.values))
        for guard, value in zip(self.guards, self.values, strict=True):
            if isinstance(value, Opaque):
                self.world.allow(_ALLOWED_AS.get(value, "text"), guard)

    @property
    def filled(self) -> Term:
        return no(self.guards[0])

    def read(self, reader: Reader) -> Value:
        """What `reader.read` gives."""
        use = next(each for each in self.menu.uses if each.reader is reader)
        cases = zip(self.guards, self.values, strict=True)
        value = Value(case for guard, raw in cases for case in within(guard, self._cases(use, raw)))
        for guard, read in value.cases if use.hints else ():
            if read.__class__ not in (Blank, Fault):
                accepted = all_of(meets(self.operators, hint, read) for hint in use.hints)
                self.world.allow("context-schema", both(guard, no(accepted)))
        return value

    def wishes(self, turn: Random) -> list[Term]:
        """That it holds options that are picked at random."""
        if self.parts or not _is_closed(self.menu.type):
            return []
        if isinstance(listed := self.values[-1], Items):
            return [self.guards[-1], *(guard for guard, _ in listed.members if turn.getrandbits(1))]
        return [turn.choice(self.guards[: len(self.menu.plain)][-len(self.menu.items) :])]

    def chosen(self, assignment: Assignment) -> Any:
        """The value as a context holds it. What has no text is left out, and the replay judges the rest."""
        at = assignment.index(self.selector)
        value = self.values[at] if at < len(self.values) else None
        return value if value is TWICE else _written(value, assignment)

    def _item(self, name: Any) -> Any:
        """The stand-in for every value that is not on the menu."""
        kind, base = self.menu.type, BASES[self.menu.type.reader]
        if _is_closed(kind):
            return None
        if base == "date":
            return self.world.new_day()
        if base == "number":
            number = terms.new_number(integer=kind.reader == "integer")
            self.world.numbers += [] if kind.reader == "integer" else [number]
            return Quantity(number)
        text = Opaque(name, base, least=int(base == "string"), unlike=self._tried())
        if kind.reader in CODE_SIZES:
            self.world.assume(any_of(self.operators.length(text) == size for size in CODE_SIZES[kind.reader]))
        return text

    def _tried(self) -> frozenset[Any]:
        """A value that is read as itself, or as nothing valid, needs no stand-in: the menu has it."""
        return frozenset(label(each) for each in self.menu.items if isinstance(each, str | bool | int))

    def _list(self) -> Items:
        kind, base, world = self.menu.type, BASES[self.menu.type.reader], self.world
        spelt = [each for each in self.menu.items if not self.menu.uses[0].item.blank(each)]
        if base in ("number", "date") and not _is_closed(kind):
            spelt += [self._item((self.name, at)) for at in range(_SPELT_OUT)]
        listed = [(terms.new_flag(), each) for each in spelt]
        some = [guard for guard, _ in listed]
        if kind.reader != "enum" or not _is_closed(kind):  # only a list of options drops what is repeated
            more = terms.new_flag()
            world.allow("list", more)
            base = "any" if kind.options and base == "string" and kind.reader == "enum" else base
            if kind.options and _is_closed(kind) and kind.reader == "any":
                base = "string" if all(isinstance(each.value, str) for each in kind.options) else "number"
            listed.append((more, Opaque(self.name, base, run=True, least=1, unlike=self._tried())))
            some += [] if _is_closed(kind) else [more]
        world.assume(any_of(some))
        return Items(tuple(listed))

    def _cases(self, use: Use, raw: Any) -> list[Case]:
        if raw is TWICE or raw is REFUSED:
            return [(True, CLASH if raw is TWICE else INVALID)]
        if raw is _APART:
            return next(part for part in self.parts if use in part.menu.uses).read(use.reader).cases
        if is_plain(raw):
            return [(True, _without_detail(use.reader.read(raw)))]
        kind = use.type
        if isinstance(raw, Items):
            raw, valid = self._read_list(use, raw)
        else:
            valid = self._valid(kind, raw)
        valid = both(valid, meets(self.operators, kind.check, raw) if kind.check else True)
        return [(valid, raw), (no(valid), INVALID)]

    def _valid(self, kind: ValueType, item: Any) -> Term:
        return all_of(meets(self.operators, check, item) for check in kind.item_checks)

    def _read_list(self, use: Use, raw: Items) -> tuple[Items, Term]:
        read = [(guard, use.item.read(item) if is_plain(item) else item) for guard, item in raw.members]
        valid = all_of(
            implies(guard, item.__class__ is not Fault if is_plain(item) else self._valid(use.type, item))
            for guard, item in read
        )
        kept = [case for case in read if case[1].__class__ is not Fault]
        if use.type.reader == "enum":
            kept = Value(kept).cases
        return Items(tuple(kept)), valid


def _without_detail(read: Any) -> Any:
    return INVALID if read.__class__ is Fault else read


def _written(value: Any, assignment: Assignment) -> Any:
    if isinstance(value, Items):
        items = [_written(item, assignment) for guard, item in value.members if assignment.holds(guard)]
        return [item for item in items if item is not None]
    if not isinstance(value, Quantity):
        return value if is_plain(value) else None
    number = assignment.number(value.term)
    if value.is_date:
        return date.fromordinal(int(number)).isoformat()
    written: Decimal = decimal(number)
    if exact(written) != number:
        raise Irrational
    return to_json(number)
