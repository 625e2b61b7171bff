"""Turns a bank's outline into the model: names declared, conditions bound, the evaluation order found."""

import os
import re
from datetime import date

from validator.core.answers import is_index, segments
from validator.core.logic import walk
from validator.core.model import (
    MAX_DEPTH,
    MAX_ROWS,
    RESERVED,
    Condition,
    Constant,
    Constraint,
    Derived,
    Group,
    Input,
    Model,
    Node,
    Question,
    ValueType,
)
from validator.core.readers import Blank, Fault, Reader
from validator.core.values import exact
from validator.load import binding
from validator.load.binding import ANY, BROKEN, kind_of
from validator.load.names import Registry, View, in_order
from validator.load.outline import Entry, Frame, Outline
from validator.load.parts import Part
from validator.load.problems import Problems
from validator.load.rules import CODED_GROUNDS, Policy
from validator.load.schemas import Check, ContextCheck, Schemas
from validator.load.value_types import ValueTypes, plain_value, with_range

ONLY_STAGE = "MAIN"
_GAP_TESTS = ("answered", "missing", "missing_some")


class Builder:
    """Builds one model. Every fault goes to `problems`, and the model is good only if there are none."""

    def __init__(self, bank: Part, outline: Outline, policy: Policy, document_type: str | None) -> None:
        self.bank, self.outline, self.policy, self.problems = bank, outline, policy, outline.problems
        self.schemas = Schemas(outline.files, self.problems)
        self.types = ValueTypes(policy.types, self.schemas, self.problems)
        self.names = Registry(self.problems)
        self.stages = tuple(stage.data for stage in bank["stages"]) or (ONLY_STAGE,)
        self.document_type = self._pick(document_type)
        self._others: set[str] = set()  # names that belong to another document type
        self._behind: dict[str, tuple[bool, bool]] = {}  # derived -> whether it reads a question, and tests for a gap
        self._whens: dict[tuple[int, int], Condition] = {}

    def build(self, locale: str) -> Model:
        entries = self.outline.entries
        constants = tuple(filter(None, map(self._constant, entries["constants"])))
        inputs = tuple(filter(None, map(self._input, entries["inputs"])))
        declared = list(filter(None, map(self._declare, entries["questions"])))
        self.names.excused = set() if self.outline.complete else None
        derived = self._derived()
        groups = tuple(map(self._group, entries["groups"]))
        counts = {group.rows.node.value for group in groups if group.rows and group.rows.node.op == "var"}
        questions = tuple(self._question(*each, counts) for each in declared)
        constraints = self._constraints()
        top = View(self.names, Frame())
        rules = self.policy.finish(top, top.template)
        self._check_rest(questions)
        sensitive = self._sensitive(questions, inputs, derived)
        version = self.bank.get("version")
        return Model(
            id=self.bank.get("id", os.path.splitext(os.path.basename(self.bank.source.file).removesuffix(".gz"))[0]),
            version=None if version is None else str(version),
            locale=locale,
            title=self.bank["title"].text(),
            document_type=self.document_type,
            stages=self.stages,
            questions=tuple(each._replace(sensitive=True) if each.id in sensitive else each for each in questions),
            constraints=constraints,
            constants=constants,
            inputs=inputs,
            derived=derived,
            groups=groups,
            order=self._order(questions, derived, groups),
            kinds=self.names.kinds,
            owners=self.names.owners,
            sensitive=sensitive,
            rules=rules,
            place=self.bank.place,
            context_check=self._context_check(),
        )

    def _pick(self, wanted: str | None) -> str | None:
        own = [entry for entry in self.outline.entries["questions"] if entry.frame.from_file]
        kinds = list(filter(None, dict.fromkeys(map(self._document_of, own))))
        if wanted is None and len(kinds) > 1:
            second = next(entry.part for entry in own if self._document_of(entry) == kinds[1])
            self.problems.add("bank.document-types", second["documentType"].place, types=kinds)
        elif wanted is not None and kinds and wanted not in kinds:
            self.problems.add("bank.document-type", self.bank.place, name=wanted, among=kinds)
        return wanted or next(iter(kinds), self.bank.get("documentType"))

    def _document_of(self, entry: Entry) -> str | None:
        return entry.part.get("documentType", self.bank.get("documentType"))  # type: ignore[no-any-return]

    def _constant(self, entry: Entry) -> Constant | None:
        part = entry.part
        dated = []
        if isinstance(part.data, list) and any(row["from"] or row["value"] for row in part):
            for row in part:
                try:
                    dated.append((date.fromisoformat(row.get("from")), plain_value(row["value"])))
                except (TypeError, ValueError):
                    self.problems.add("bank.dated", row["from"].place)
                if not row["value"] or row["from"].data in [
                    other.get("from") for other in part if other.path < row.path
                ]:
                    self.problems.add("bank.dated", row.place)
        elif not part:
            self.problems.add("shape.blank", part.key_place, name=entry.id)
        values = tuple(value for _, value in dated) or (plain_value(part),)
        kinds = set(map(kind_of, values))
        if not self.names.declare(entry, kinds.pop() if len(kinds) == 1 else ANY, part.key_place, in_rows=False):
            return None
        self.names.constants[entry.id] = values
        return Constant(
            entry.id, None if dated else values[0], part.key_place, tuple(sorted(dated, key=lambda row: row[0]))
        )

    def _paths(self, written: Part, entry: Entry, default: str | None = None) -> tuple[str, ...]:
        paths = []
        for each in written if written or default is None else [Part(default, entry.part.source, entry.part.path)]:
            path = entry.frame.path_prefix + each.data
            parts = segments(path)
            far = any(
                is_index(part) and (len(part) > len(str(MAX_ROWS)) or int(part) >= MAX_ROWS) for part in parts[1:]
            )
            if (
                "" in parts
                or len(parts) > MAX_DEPTH
                or parts[0] in RESERVED
                or re.search(r"[\[\]]", "".join(parts))
                or (far and "[" in path)
            ):
                self.problems.add("bank.path", each.place, name=path)
            else:
                paths.append(path)
        return tuple(dict.fromkeys(paths))

    def _input(self, entry: Entry) -> Input | None:
        part, frame = entry.part, entry.frame
        kind, seen_as = self.types.of(part)
        paths = self._paths(part["affects"], entry, entry.id.removeprefix(frame.prefix))
        if len(paths) > 1 or frame.group:
            self.problems.add("bank.input-path", part.key_place, name=entry.id)
        default = Reader(kind, {}).read(part["default"].data)
        if default.__class__ is Fault:
            self.problems.add(
                "bank.default",
                part["default"].place,
                name=part["default"].data,
                among=[each.value for each in kind.options],
            )
        if not self.names.declare(entry, seen_as, part.key_place, paths):
            return None
        default = () if part["default"].data == [] else None if default.__class__ is Blank else default
        aliases = self._paths(part["aliases"], entry)
        return Input(entry.id, paths, kind, part.key_place, default, aliases, part.get("sensitive", False))

    def _declare(self, entry: Entry) -> tuple[Entry, ValueType, tuple[str, ...]] | None:
        part, frame = entry.part, entry.frame
        paths = self._paths(part["affects"], entry, part.get("id"))
        if self.document_type and self._document_of(entry) not in (None, self.document_type) and frame.from_file:
            self._others |= {entry.id, *paths}
            return None
        listed_bare = len(part.path) == 1
        kind, seen_as = self.types.of(part, lenient=listed_bare, may_refer=frame.from_file)
        if not self.names.declare(entry, seen_as, part["id"].place, paths):
            return None
        self.names.questions.add(entry.id)
        return entry, kind, paths

    def _elsewhere(self, frame: Frame, *parts: Part) -> bool:
        """Whether a derived value or a constraint reads a question of another document type, and so goes with it."""
        found = Problems()
        for part in filter(None, parts) if self._others else ():
            binding.resolve(part, View(self.names, frame), found)
        return any(problem.params.get("name") in self._others for problem in found)

    def _derived(self) -> tuple[Derived, ...]:
        entries = {}
        for entry in self.outline.entries["derived"]:
            if self.names.declare(entry, BROKEN, entry.part.key_place):
                entries[entry.id] = entry
        for name in [name for name, entry in entries.items() if self._elsewhere(entry.frame, entry.part)]:
            self._others.add(name)
            del entries[name]
        trees = {
            name: binding.resolve(each.part, View(self.names, each.frame), self.problems)
            for name, each in entries.items()
        }
        needs = {name: binding.reads(tree) if tree else () for name, tree in trees.items()}
        made = {}
        for name in in_order(needs, {name: entry.part.place for name, entry in entries.items()}, self.problems):
            _, part, frame = entries[name]
            if self._others.intersection(needs[name]) - self.names.questions:
                self._others.add(name)
                continue
            formula, self.names.kinds[name] = binding.check(trees[name], part, View(self.names, frame), self.problems)
            self._behind[name] = self._reads_question(formula), self._tests_for_gap(formula)
            made[name] = Derived(name, formula, frame.group)
        for name in {entry.id for entry in self.outline.entries["derived"]} & self._others - self.names.questions:
            self.names.forget(name)
        return tuple(made[name] for name in entries if name in made)

    def _reads_question(self, condition: Condition) -> bool:
        names = self.names
        return any(
            name in names.questions or name in names.owners or self._behind.get(name, (False,))[0]
            for name in condition.reads
        )

    def _tests_for_gap(self, condition: Condition) -> bool:
        through = any(self._behind[name][1] for name in condition.reads if name in self._behind)
        return through or any(node.op in _GAP_TESTS for node in walk(condition.node))

    def _bind(self, part: Part, frame: Frame) -> Condition:
        return binding.bind(part, View(self.names, frame), self.problems)

    def _inherited(self, frame: Frame) -> list[Condition]:
        for part, at in frame.whens:
            if (id(part), id(at)) not in self._whens:
                self._whens[id(part), id(at)] = self._bind(part, at)
        return [self._whens[id(part), id(at)] for part, at in frame.whens]

    def _when(self, entry: Entry) -> Condition | None:
        own = [self._bind(entry.part["when"], entry.frame)] if entry.part["when"] else []
        return _all_of(self._inherited(entry.frame) + own)

    def _group(self, entry: Entry) -> Group:
        name, section, frame = entry
        outside, path = frame.parent or Frame(), name.rpartition("[]")[0]
        self._paths(section["forEach"], Entry(name, section, outside))
        rows = None
        if section["rows"]:
            view = View(self.names, outside)
            rows, kind = binding.check(
                binding.resolve(section["rows"], view, self.problems), section["rows"], view, self.problems
            )
            if kind.many or kind.base not in ("number", BROKEN.base):
                self.problems.add("bank.rows", section["rows"].place)
        whole = [
            each
            for each in self._inherited(frame)
            if not any(read == "row" or self.names.groups.get(read) == name for read in each.reads)
        ]
        return Group(name, path, section["forEach"].place, rows, _all_of(whole))

    def _stage(self, entry: Entry) -> str:
        given = entry.part["stage"] or entry.frame.stage
        if given and given.data not in self.stages:
            self.problems.add("bank.stage", given.place, name=given.data, among=self.stages)
        return str(given.data) if given else self.stages[-1]

    def _question(self, entry: Entry, kind: ValueType, paths: tuple[str, ...], counts: set[str]) -> Question:
        name, part, frame = entry
        view, policy, reason = View(self.names, frame), self.policy, part["reason"]
        if name in counts:  # it gives a number of rows
            kind = kind._replace(item_checks=(*kind.item_checks, Check({"minimum": 0, "multipleOf": 1})))
        if kind.options:
            worded = zip(kind.options, part["options"], strict=False)
            kind = kind._replace(
                options=tuple(
                    option._replace(
                        label=view.template(each["label"]) or option.label,
                        description=view.template(each["description"]),
                    )
                    for option, each in worded
                )
            )
        ids = [level.id for level in policy.levels]
        unstated = ids[0] if part.get("isRequired") else "optional" if "optional" in ids else ids[-1]
        if part["lockedAs"] and part.get("lockedAs") not in policy.signals:
            self.problems.add("gate.signal", part["lockedAs"].place, name=part.get("lockedAs"), among=policy.signals)
        topic, at = (part["topic"], frame) if part["topic"] or not frame.topic else frame.topic
        chosen = kind.options or kind.reader == "boolean"
        return Question(
            id=name,
            text=view.template(part["text"]) or {"": name},
            level=policy.level(part["requiredLevel"]) if part["requiredLevel"] else unstated,
            paths=paths,
            type=with_range(kind),
            ui_kind=part.get("uiKind", "multi" if kind.many else "single" if chosen else "open"),
            stage=self._stage(entry),
            reasons={
                ground: policy.reason(reason[ground] if isinstance(reason.data, dict) else reason, ground)
                for ground in CODED_GROUNDS
            },
            place=part.place,
            when=self._when(entry),
            depends_on=tuple(dict.fromkeys(filter(None, map(view.question, part["dependsOn"])))),
            level_rules=tuple(
                (self._bind(rule["when"], frame), policy.level(rule["level"])) for rule in part["levelRules"]
            ),
            aliases=self._paths(part["aliases"], entry),
            order=exact(part.get("order")) if part["order"] else None,
            importance=exact(part.get("importanceScore", 0)),
            topic=View(self.names, at).template(topic),
            request=view.template(part["request"]),
            locked_as=part.get("lockedAs"),
            document_type=self._document_of(entry) or self.document_type,
            source=part["source"].text(),
            help=view.template(part["help"]),
            sensitive=part.get("sensitive", False),
            group=frame.group,
            section=frame.title.text() if frame.title else None,
        )

    def _constraints(self) -> tuple[Constraint, ...]:
        made: dict[str, Constraint] = {}
        for entry in self.outline.entries["constraints"]:
            name, part, frame = entry
            if self._elsewhere(frame, part["assert"], part["when"], *(when for when, _ in frame.whens)):
                continue
            if name in made:
                self.problems.add("bank.duplicate", part["id"].place, name=name)
            view, severity = View(self.names, frame), part.get("severity", "blocking")
            test, when = self._bind(part["assert"], frame), self._when(entry)
            both = [test, when] if when else [test]
            sound = not any(node.op == "broken" for each in both for node in walk(each.node))
            if severity == "blocking" and sound and not any(map(self._reads_question, both)):
                self.problems.add("bank.no-one-to-ask", part["assert"].place, name=name)
            for each in filter(self._tests_for_gap, both) if severity == "fatal" else ():
                self.problems.add("bank.fatal-gap", each.place, name=name)
            made[name] = Constraint(
                id=name,
                test=test,
                message=view.template(part["message"]) or {"": name},
                severity=severity,
                reason=self.policy.reason(part["reason"], "contradiction"),
                stage=self._stage(entry),
                place=part.place,
                when=when,
                ask=tuple(filter(None, map(view.question, part["ask"]))),
                source=part["source"].text(),
                group=frame.group,
            )
        return tuple(made.values())

    def _check_rest(self, questions: tuple[Question, ...]) -> None:
        for name, (part, among) in self.outline.undeclared.items():
            if name not in self.names.used:
                self.problems.add("bank.with", part.key_place, name=part.path[-1], among=among)
        for name, entry in self.policy.types.items():
            if entry.source is not self.policy.found.built_in("types").source or entry.over:
                self.types.declared(name)
        if not questions and not self.problems:
            self.problems.add("bank.empty", self.bank.place)

    def _sensitive(
        self, questions: tuple[Question, ...], inputs: tuple[Input, ...], derived: tuple[Derived, ...]
    ) -> frozenset[str]:
        """The sensitive names, those that read the same data, and all that is derived from any of them."""
        hidden = _overlapping([*questions, *inputs])
        hidden |= {path for path, owner in self.names.owners.items() if owner in hidden}
        formulas = {each.id: each.formula for each in derived}
        for name in self._behind:  # each comes after those that it reads
            if hidden.intersection(formulas[name].reads):
                hidden.add(name)
        return frozenset(hidden)

    def _order(
        self, questions: tuple[Question, ...], derived: tuple[Derived, ...], groups: tuple[Group, ...]
    ) -> tuple[str, ...]:
        conditions: dict[str, list[Condition | None]] = {
            each.id: [each.when, *(when for when, _ in each.level_rules)] for each in questions
        }
        conditions |= {each.id: [each.formula] for each in derived}
        conditions |= {each.id: [each.rows, each.when] for each in groups}
        needs = {
            name: [self.names.owners.get(read, read) for each in listed if each for read in each.reads]
            + [self.names.groups.get(name) or ""]
            for name, listed in conditions.items()
        }
        places = {
            name: next((each.place for each in listed if each), self.bank.place) for name, listed in conditions.items()
        }
        for question in questions:
            needs[question.id] += question.depends_on
            if question.depends_on and not any(conditions[question.id]):
                places[question.id] = question.place._replace(path=(*question.place.path, "dependsOn"))
        if any(problem.code == "bank.cycle" for problem in self.problems):
            return ()
        return tuple(in_order(needs, places, self.problems))

    def _context_check(self) -> Check | None:
        given = self.bank["contextSchema"]
        if not given:
            return None
        return self.schemas.compile(self.schemas.file(given) if isinstance(given.data, str) else given, ContextCheck)


def _overlapping(owners: list[Question | Input]) -> set[str]:
    """The sensitive ones, and those with a path or an alias at, inside or around one of theirs."""

    def trails(owner: Question | Input) -> list[list[tuple[str, ...]]]:
        """For each place where it is looked for: the outermost object, and so on down to the place itself."""
        rows = segments(owner.group.rpartition("[]")[0]) if isinstance(owner, Question) and owner.group else []
        places = [
            (*rows, *(part for part in segments(path) if not is_index(part))) for path in owner.paths + owner.aliases
        ]
        return [[place[:size] for size in range(1, len(place) + 1)] for place in places if place]

    secret = [trail for owner in owners if owner.sensitive for trail in trails(owner)]
    ends, around = {trail[-1] for trail in secret}, {place for trail in secret for place in trail}
    return {
        owner.id
        for owner in (owners if any(each.sensitive for each in owners) else ())
        if owner.sensitive or any(trail[-1] in around or ends.intersection(trail) for trail in trails(owner))
    }


def _all_of(conditions: list[Condition]) -> Condition | None:
    """Conditions joined by `and`, at the place of the last."""
    if len(conditions) < 2:
        return next(iter(conditions), None)
    node = Node("and", tuple(each.node for each in conditions), None, conditions[-1].place)
    return Condition(node, binding.reads(node), conditions[-1].place)
