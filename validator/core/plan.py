"""Everything that can be worked out once for a bank, so that no context pays for it."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import groupby
from math import lcm
from typing import Any, NamedTuple

from validator.core.answers import Spot, canonical, segments
from validator.core.logic import Compiler, Decider, Test, Wrap
from validator.core.model import (
    MAX_ROWS,
    Condition,
    Constraint,
    Derived,
    Group,
    Input,
    Model,
    Question,
    Reader,
    ValueType,
)
from validator.core.operators import SEEN_AS


class Field(NamedTuple):
    """Where a question's or an input's value is looked for, and how it is read."""

    reader: Reader
    paths: tuple[str, ...]
    fallbacks: tuple[str, ...]  # its id and aliases, tried while its one path is empty


class Standing(NamedTuple):
    """The levels that a question may yet have, and what follows from them."""

    level: int  # the highest of them, as an index
    certain: bool
    may_block: bool  # on `missing`; such a question cannot be skipped
    must_block: bool
    blocks_invalid: bool


class QuestionStep(NamedTuple):
    question: Question
    field: Field
    when: Test | None
    level_rules: tuple[tuple[Test, int], ...]
    level: int
    standing: Standing  # without its `levelRules`
    rank: int  # its place in the asking order; each further row adds `stride`
    stride: int
    named_paths: tuple[tuple[int, str], ...]  # of its several paths, those that conditions read
    shares_path: bool  # with another question


class DerivedStep(NamedTuple):
    derived: Derived
    tests: tuple[tuple[Any, Test], ...]  # for each mode that reads it: its key and its formula


class GroupStep(NamedTuple):
    group: Group
    rows: Test | None
    when: Test | None
    lists: tuple[str, ...]  # its own path, then its questions' ids, under which rows may also be given


class ConstraintStep(NamedTuple):
    constraint: Constraint
    test: Test
    when: Test | None


class Plan:
    """A compiled bank. It never changes, so threads may share it."""

    def __init__(self, model: Model, reader_of: Callable[[ValueType], Reader], wrap: Wrap | None = None) -> None:
        self.model, self.wrap = model, wrap
        rules = model.rules
        self.levels = rules.levels
        self.level_index = {level.id: number for number, level in enumerate(rules.levels)}
        scale = lcm(*(level.weight.denominator for level in rules.levels))
        self.weights = [int(level.weight * scale) for level in rules.levels]
        self.readiness, self.stop = Decider(rules.readiness, wrap), Decider(rules.stop, wrap)
        self.derived = {derived.id: derived for derived in model.derived}
        self.groups = {group.id: group for group in model.groups}
        self.compilers = {mode: Compiler(mode, frozenset(self.derived), wrap) for mode in SEEN_AS}
        self.reader_of = reader_of
        self._standings: dict[frozenset[int], Standing] = {}
        self._plant()
        self.inputs = [(given, self._field(given, None)) for given in model.inputs]
        ranks = _ranks(model.questions)
        self.questions = {question.id: self._question(question, *ranks[question.id]) for question in model.questions}
        self.constraints = [
            ConstraintStep(each, self._test(each.test, "assert"), self._optional(each.when))
            for each in model.constraints
        ]
        modes = self._modes()
        self.steps: list[QuestionStep | DerivedStep | GroupStep] = [
            self.questions[name] if name in self.questions else self._step(name, modes) for name in model.order
        ]

    @cached_property
    def gate(self) -> Decider:
        return Decider(self.model.rules.gate, self.wrap)

    @cached_property
    def escalation(self) -> Decider:
        return Decider(self.model.rules.escalation, self.wrap)

    def standing(self, possible: frozenset[int]) -> Standing:
        if possible not in self._standings:
            missing = ["missing" in self.levels[level].blocks for level in possible]
            invalid = any("invalid" in self.levels[level].blocks for level in possible)
            self._standings[possible] = Standing(min(possible), len(possible) == 1, any(missing), all(missing), invalid)
        return self._standings[possible]

    @staticmethod
    def possible_levels(step: QuestionStep, seen: Iterable[Any]) -> frozenset[int]:
        """The levels that a question may have, given the truth of each of its `levelRules` in turn."""
        possible = set()
        for (_, level), holds in zip(step.level_rules, seen, strict=False):
            if holds is not False:
                possible.add(level)
            if holds is True:
                return frozenset(possible)
        return frozenset({*possible, step.level})

    def questions_behind(self, names: Iterable[str]) -> list[str]:
        """The questions that these names are, or are derived from."""
        seen: dict[str, None] = {}
        todo = list(names)
        while todo:
            name = todo.pop()
            if (name := self.model.owners.get(name, name)) not in seen:
                seen[name] = None
                todo += self.derived[name].formula.reads if name in self.derived else ()
        return [name for name in seen if name in self.questions]

    def _test(self, condition: Condition, mode: str = "when") -> Test:
        return Test(condition, self.compilers[mode])

    def _optional(self, condition: Condition | None) -> Test | None:
        return self._test(condition) if condition else None

    def _plant(self) -> None:
        """Make the tree of paths, and note the paths and their prefixes: no id or alias is looked for there."""
        self.tree = Spot()
        self._trees: dict[str | None, Spot] = {None: self.tree}
        self._trees |= {group.id: self.tree.add_list(group.path) for group in self.model.groups}
        paths = [(each.group, path) for each in self.model.questions for path in each.paths]
        paths += [(None, path) for given in self.model.inputs for path in given.paths]
        self._uses = Counter(paths)
        for group, path in paths:
            self._trees[group].add_value(path)
        paths += [(None, group.path) for group in self.model.groups]
        self._taken = {
            (group, ".".join(parts[:size]))
            for group, path in paths
            for parts in [segments(path)]
            for size in range(1, len(parts) + 1)
        }

    def _field(self, owner: Question | Input, group: str | None) -> Field:
        others = map(canonical, (owner.id, *owner.aliases)) if len(owner.paths) == 1 else ()
        fallbacks = tuple(name for name in dict.fromkeys(others) if (group, name) not in self._taken)
        for name in fallbacks:
            self._trees[group].add_value(name)
        return Field(self.reader_of(owner.type), tuple(map(canonical, owner.paths)), fallbacks)

    def _question(self, question: Question, rank: int, stride: int) -> QuestionStep:
        level = self.level_index[question.level]
        rules = tuple((self._test(when, "level"), self.level_index[then]) for when, then in question.level_rules)
        named = tuple(pair for pair in enumerate(question.paths) if self.model.owners.get(pair[1]) == question.id)
        field, standing = self._field(question, question.group), self.standing(frozenset([level]))
        when, shares = (
            self._optional(question.when),
            any(self._uses[question.group, path] > 1 for path in question.paths),
        )
        return QuestionStep(question, field, when, rules, level, standing, rank, stride, named, shares)

    def _modes(self) -> dict[str, set[str]]:
        """For each derived value, the kinds of condition that read it, through any number of others."""
        modes = {name: {"when"} for name in self.derived}
        readers = [(each.test, "assert") for each in self.model.constraints]
        readers += [(when, "level") for question in self.model.questions for when, _ in question.level_rules]
        for condition, mode in readers:
            for name in modes.keys() & condition.reads:
                modes[name].add(mode)
        for name in reversed(self.model.order):
            for read in modes.keys() & self.derived[name].formula.reads if name in modes else ():
                modes[read] |= modes[name]
        return modes

    def _step(self, name: str, modes: dict[str, set[str]]) -> DerivedStep | GroupStep:
        if derived := self.derived.get(name):
            compilers = [compiler for mode, compiler in self.compilers.items() if mode in modes[name]]
            return DerivedStep(derived, tuple((each.key(name), Test(derived.formula, each)) for each in compilers))
        group = self.groups[name]
        members = [each for each in self.model.questions if each.group == name and len(each.paths) == 1]
        ids = [canonical(each.id) for each in members if (None, canonical(each.id)) not in self._taken]
        for each in ids:
            self.tree.add_list(each).path = ""
        return GroupStep(group, self._optional(group.rows), self._optional(group.when), (canonical(group.path), *ids))


def _ranks(questions: Iterable[Question]) -> dict[str, tuple[int, int]]:
    """The asking order: by `order`, then by position. A group's questions are asked row by row."""
    ordered = sorted(questions, key=lambda question: (question.order is None, question.order or 0))
    ranks: dict[str, tuple[int, int]] = {}
    start = 0
    for group, run in groupby(ordered, key=lambda question: question.group):
        members = list(run)
        ranks |= {question.id: (start + offset, len(members)) for offset, question in enumerate(members)}
        start += len(members) * (MAX_ROWS if group else 1)
    return ranks
