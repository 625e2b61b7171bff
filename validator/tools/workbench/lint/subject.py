"""A bank as lint sees it: the model beside the text that it came from, built as far as its faults allow."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from validator.core.logic import walk
from validator.core.model import Condition, Constraint, Group, Model, Place, Question, Source, Table
from validator.draft.model import Template
from validator.load.bank.builder import build_model
from validator.load.bank.names import Registry
from validator.load.bank.outline import Outline, as_bank, open_outline
from validator.load.conditions.types import BROKEN
from validator.load.rules.finding import RuleFiles, find_rules
from validator.load.rules.policy import Policy
from validator.load.text.files import Files, PathLike
from validator.load.text.parts import Part
from validator.load.text.problems import DEFAULT_LOCALE, Problems, Refused
from validator.tools.workbench.lint.worlds import Worlds
from validator.tools.workbench.project import built_in_name

STAND_IN = Source("<rules alone>", "")


class Use(NamedTuple):
    role: str  # `when`, `level`, `option`, `assert` or `formula`
    condition: Condition
    group: str | None  # in whose rows it is read
    guard: Condition | None  # what holds whenever it counts


@dataclass
class LintedBank:
    """One bank, for one of its document types. Its load errors are in `problems`; the model may have holes there."""

    root: Part
    outline: Outline
    policy: Policy
    names: Registry
    model: Model
    workflows: list[Table] = field(default_factory=list)
    templates: list[Template] = field(default_factory=list)  # those that were read, and are sound
    checks_built_in: bool = False  # the rule files that ship with askrules are among those to check

    @property
    def problems(self) -> Problems:
        return self.outline.problems

    @cached_property
    def worlds(self) -> Worlds:
        return Worlds(self.model)

    @cached_property
    def used(self) -> set[str] | None:
        """The names that a condition, a text or a template reads. None while a template cannot be read."""
        if len(self.templates) < len(self.model.documents):
            return None
        reads = (name for template in self.templates for name in template.reads)
        return {*self.names.used, *(self.model.owners.get(name, name) for name in reads)}

    @cached_property
    def conditions(self) -> list[Use]:
        """Each sound condition of the bank's own. Formulas are among them."""
        model, uses = self.model, list[tuple[str, Condition | None, str | None, Condition | None]]()
        for question in model.questions:
            uses += [("when", question.when, question.group, None)]
            uses += [("level", when, question.group, question.when) for when, _ in question.level_rules]
            uses += [("option", when, question.group, question.when) for _, when in question.option_whens]
        for each in model.constraints:
            uses += [("when", each.when, each.group, None), ("assert", each.test, each.group, each.when)]
        for group in model.groups:
            uses += [("when", group.when, group.parent, None), ("formula", group.rows, group.parent, group.when)]
        uses += [("formula", derived.formula, derived.group, None) for derived in model.derived]
        uses += [("when", document.when, None, None) for document in model.documents]
        return [
            Use(role, condition, group, guard)
            for role, condition, group, guard in uses
            if condition and self.is_sound(condition) and (guard is None or self.is_sound(guard))
        ]

    def around(self, group: str | None) -> list[Group]:
        """A group and those that it lies in, the outermost first."""
        own = next((each for each in self.model.groups if each.id == group), None)
        return [*self.around(own.parent), own] if own else []

    @cached_property
    def questions(self) -> list[tuple[Question, Part]]:
        """Each question with its entry as written, overrides applied."""
        written = {(entry.id, entry.part.path): entry.part for entry in self.outline.entries["questions"]}
        return [(question, written[question.id, question.place.path]) for question in self.model.questions]

    @cached_property
    def by_id(self) -> dict[str, Question]:
        return {question.id: question for question in self.model.questions}

    def prefix_of(self, constraint: Constraint) -> str:
        """What the section that includes a constraint's block puts before the names that the block writes."""
        return next(entry.frame.prefix for entry in self.outline.entries["constraints"] if entry.id == constraint.id)

    @property
    def tables(self) -> list[tuple[Table, Worlds]]:
        rules = self.model.rules
        tables = rules.readiness, rules.stop, rules.gate, rules.escalation, *self.workflows
        return [(table, self.worlds.of_table(table)) for table in tables]

    @cached_property
    def editable_tables(self) -> list[tuple[Table, Worlds]]:
        """Those that the user wrote or changed. To search the others too, only to keep silent, costs a tenth more."""

        def is_editable(table: Table) -> bool:
            is_own = bool(self.root["override"][table.kind]) or not built_in_name(table.place.source.file)
            return is_own or self.checks_built_in or table in self.workflows

        return [(table, worlds) for table, worlds in self.tables if is_editable(table)]

    def patched_entries(self, place: Place) -> list[Part]:
        """The entries around a place whose `lint` came from an `override`, and so is written elsewhere."""
        return [
            part for part in self._patched if part.source == place.source and part.path == place.path[: len(part.path)]
        ]

    @cached_property
    def _patched(self) -> list[Part]:
        parts = [entry.part for kind in ("questions", "constraints") for entry in self.outline.entries[kind]]
        return [part for part in parts if part.over and "lint" in part.over]

    @cached_property
    def _faults(self) -> set[tuple[str, tuple[str | int, ...]]]:
        places = filter(None, (problem.place for problem in self.problems))
        return {(place.source.file, place.path[:size]) for place in places for size in range(1, len(place.path) + 1)}

    def is_faulty(self, place: Place) -> bool:
        """Whether there is an error at or inside a place. One fault should be one diagnostic."""
        return (place.source.file, place.path) in self._faults

    def is_sound(self, condition: Condition) -> bool:
        """Whether a condition loaded well, and so can be reasoned about."""
        return not self.problems or not any(
            node.op == "broken"
            or (node.op == "var" and self.model.kinds.get(node.value.removeprefix("answers.")) == BROKEN)
            or (node.place and self.is_faulty(node.place))
            for node in walk(condition.node)
        )


def subjects_of(path: str, rules: PathLike, required: bool, files: Files, problems: Problems) -> Iterator[LintedBank]:
    """A bank under a folder of rules, once for each of its document types. Every error goes to `problems`."""
    kinds: list[str | None] = [None]
    for kind in kinds:
        found = Problems()
        try:
            root = as_bank(files.document(path), found)
            subject = _open(root, find_rules(rules, files, found, required), kind)
        except Refused as error:
            problems += [*found, *error.problems]
            return
        mixed = next((problem for problem in found if problem.code == "bank.document-types"), None)
        if mixed:
            kinds += mixed.params["types"]
        else:
            problems += found
            yield subject


def rules_alone(rules: PathLike, files: Files, problems: Problems) -> Iterator[LintedBank]:
    """Rule files that no bank at hand reads, under a stand-in bank that excuses every `answers.<name>`."""
    root, found = Part({"questions": [{"id": "stand-in", "text": "?"}]}, STAND_IN), Problems()
    try:
        subject = _open(root, find_rules(rules, files, found), None, complete=False)
    except Refused as error:
        found += error.problems
    else:
        yield subject
    problems += found


def _open(root: Part, found: RuleFiles, document_type: str | None, complete: bool = True) -> LintedBank:
    outline = open_outline(root, found.files, found.problems)
    outline.complete &= complete
    policy = Policy(found, root["override"], outline.block_overrides)
    model, names = build_model(root, outline, policy, document_type, root.get("locale", DEFAULT_LOCALE))
    return LintedBank(root, outline, policy, names, model)
