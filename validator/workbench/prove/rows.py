"""The rows of a list. A few are spelt out; of the rest only counts are kept.

When there are more, those spelt out stand for any of them. So what holds for each row that is spelt out holds for
every row, however many there are.
"""

from collections.abc import Sequence
from typing import Any

from validator.core.operators import ABSENT, SKIPPED, UNKNOWN, State
from validator.workbench.prove import terms
from validator.workbench.prove.conditions import Scope
from validator.workbench.prove.operators import spread
from validator.workbench.prove.terms import Term, any_of, both, choose, either, implies, no
from validator.workbench.prove.values import Items, Opaque, Quantity, Value, members, within
from validator.workbench.prove.world import World


class Rows:
    """`scopes` are those spelt out, and `more` is that there are others. The top of a bank is one row."""

    def __init__(self, world: World, scopes: Sequence[Scope], size: Term = 1, path: str = "") -> None:
        self.world, self.scopes, self.size, self.path = world, scopes, size, path
        self.more = size > len(scopes)

    @classmethod
    def of_list(cls, world: World, top: Scope, path: str, count: Value) -> "Rows":
        """`count` is a number, absent for no rows, or unknown for one that stands in."""
        size: Term = 0
        for guard, value in count.known_cases:
            size = choose(guard, value.term if isinstance(value, Quantity) else value, size)
        unknown = count.at(UNKNOWN)
        scopes = [Scope(top, row, either(size > row, unknown if row == 0 else False)) for row in range(world.rows)]
        rows = cls(world, scopes, size, path)
        world.allow("rows", rows.more)
        for scope in scopes:
            scope.certain = size > scope.row
            scope["row"] = Value([(no(rows.more), scope.row + 1), (rows.more, rows._any_number(scope.row))])
        return rows

    def hidden(self, guard: Term) -> Term:
        """How many of the rows that are not spelt out meet a formula, given as it reads for the first row."""
        if self.more is False or guard is False:
            return 0

        def make() -> Term:
            count = terms.new_number(integer=True)
            self.world.assume(both(count >= 0, count <= self.rest))
            return count

        return self.world.once(("hidden", self.path, self.world.key(self.size), self.world.key(guard)), make)

    @property
    def rest(self) -> Term:
        return choose(self.more, self.size - len(self.scopes), 0)

    def any(self, guards: Sequence[Term]) -> Term:
        """That some row meets a formula, given for each row that is spelt out."""
        spelt = any_of(both(scope.present, guard) for scope, guard in zip(self.scopes, guards, strict=True))
        return either(spelt, self.hidden(guards[0]) > 0)

    def gather(self, key: Any, own: Value, base: str) -> Value:
        """A name as it is seen outside its rows. `own` is the value of the section itself."""
        values = [scope[key] for scope in self.scopes]
        unknown = self.any([value.at(UNKNOWN) for value in values])
        skipped = self.any([value.at(SKIPPED) for value in values])
        known = self.any([value.known for value in values])
        listed = [
            case
            for scope, value in zip(self.scopes, values, strict=True)
            for guard, each in value.known_cases
            for case in within(both(scope.present, guard), spread(each))
        ]
        listed += within(self.hidden(values[0].known) > 0, [(True, self._run(values[0], base))])
        empty = both(self.scopes[0].present, no(known))
        settled = [
            (both(empty, skipped), SKIPPED),
            (both(empty, no(skipped)), ABSENT),
            (both(no(empty), skipped), Items(tuple(listed), partial=True)),
            (both(no(empty), no(skipped)), Items(tuple(listed))),
        ]
        states = [case for case in own.cases if case[1].__class__ is State]
        return Value([*states, *within(own.known, [(unknown, UNKNOWN), *within(no(unknown), settled)])])

    def _run(self, first: Value, base: str) -> Opaque:
        key = tuple((self.world.key(guard), self.world.key(value)) for guard, value in first.cases)
        single = all(members(value) is None for _, value in first.cases) and base != "any"
        return Opaque((self.path, self.world.key(self.size), key), base, run=True, least=int(single))

    def _any_number(self, row: int) -> Quantity:
        number = self.world.row_number(self.path, row)
        self.world.assume(implies(self.more, both(number >= 1, number <= self.size)))
        return Quantity(number)
