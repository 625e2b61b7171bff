"""One bank in one state of the unsaved work, and all that the forms need of it."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import Any

from validator.bank import Bank, load_bank
from validator.core.values import pick
from validator.load.rules.finding import LISTS
from validator.load.shape import shipped_schema
from validator.load.text.files import SUFFIXES
from validator.load.text.messages import Messages
from validator.load.text.problems import Problem, Refused, refuse
from validator.serve.editor.calls import Json
from validator.tools.workbench.editing.changes import value_in_words
from validator.tools.workbench.editing.edits import value_at
from validator.tools.workbench.editing.rewrite import comments_above, is_json
from validator.tools.workbench.editing.vocabulary import Vocabulary
from validator.tools.workbench.editing.workspace import Version, Workspace
from validator.tools.workbench.examples.file import ExamplesFile
from validator.tools.workbench.lint import findings
from validator.tools.workbench.lint.subject import LintedBank
from validator.tools.workbench.lint.survey import Survey
from validator.tools.workbench.project import included

_KNOWN = ("titles", "messages", "choices", "rules", "phrases")
_BLANK = ("shape.required", "shape.blank")


def shown(space: Workspace, text: str) -> str:
    """A message with the project's files named as the page names them."""
    return text.replace(os.path.join(space.folder.root, ""), "")


def message_of(space: Workspace, problem: Problem, say: Messages) -> str:
    """A problem's cause and remedy, with quotation marks where a terminal has backticks."""
    params = problem.params
    if problem.code == "condition.mismatch" and params["left_type"] in ("number", "date") and params["right"][0] == '"':
        return say(f"editor.unread.{params['left_type']}", text=params["right"][1:-1])
    message = shown(space, problem.message(say))
    return re.sub(r"`([^`\n]+)`", lambda name: say("editor.quoted", text=name[1]), message)


class Opened:
    def __init__(self, space: Workspace, path: str, document_type: str | None, locale: str) -> None:
        self.space, self.path, self.document_type, self.say = space, path, document_type, Messages(locale)
        self._vocabularies: dict[tuple[str, str | None], Vocabulary] = {}

    @cached_property
    def survey(self) -> Survey:
        survey = Survey(self.space.folder.rules, self.space)
        survey.add_bank(self.path)
        return survey

    @cached_property
    def subject(self) -> LintedBank | None:
        """Of a bank that mixes document types, the one asked for, else the first."""
        subjects = [each for each in self.survey.subjects if each.root.source.file == self.path]
        chosen = (each for each in subjects if each.model.document_type == self.document_type)
        return next(chosen, subjects[0] if subjects else None)

    @property
    def sound(self) -> LintedBank:
        """The bank may be empty yet, but with any other fault it is not known what its names are."""
        if self.subject is None or any(problem.code != "bank.empty" for problem in self.subject.problems):
            raise refuse("editor.mend-first")
        return self.subject

    @property
    def document_types(self) -> list[str | None]:
        return list(dict.fromkeys(each.model.document_type for each in self.survey.subjects))

    @cached_property
    def bank(self) -> Bank:
        kind, rules = self.subject.model.document_type if self.subject else None, self.space.folder.rules
        return load_bank(self.path, rules, document_type=kind, locale=self.say.locale, files=self.space)

    @cached_property
    def examples(self) -> list[ExamplesFile]:
        kinds = None, self.subject and self.subject.model.document_type
        return [each for each in self.space.examples_of(self.path) if each.document_type in kinds]

    def vocabulary(self, prefix: str = "", table: str | None = None) -> Vocabulary:
        if self.subject is None:
            raise Refused(self.survey.problems)
        if (prefix, table) not in self._vocabularies:
            self._vocabularies[prefix, table] = Vocabulary(self.subject, self.say, prefix, table)
        return self._vocabularies[prefix, table]

    @cached_property
    def documents(self) -> dict[str, Any]:
        """The data of the bank, its blocks and the project's rule files, as far as each is one document."""
        space, found = self.space, {}
        for path in (self.path, *included(self.path, space), *space.under(space.folder.rules_of(self.path))):
            with suppress(Refused):
                if space.folder.may_write(path) and isinstance(data := space.data(path), dict):
                    found[path] = data
        return found

    def pinned(self) -> Workspace:
        """The work with every file that the forms show, so that an edit is made to just what was shown."""
        space = self.space
        read = {path: content for path, content in space.seen.items() if path.lower().endswith(SUFFIXES)}
        own = {path: Version(content, content) for path, content in read.items() if space.folder.may_write(path)}
        return Workspace(space.folder, own | dict(space.opened))

    def overview(self, errors_only: bool) -> Json:
        folder, subject = self.space.folder, self.subject
        rules = folder.rules_of(self.path)
        made = {
            "documents": {folder.name(path): data for path, data in self.documents.items()},
            "comments": self._comments(),
            "diagnostics": self.diagnostics(errors_only),
            "loads": subject is not None and not subject.problems,
            "documentTypes": self.document_types,
            "rulesFolder": folder.name(rules) if folder.may_write(os.path.join(rules, "own.yaml")) else None,
        }
        return made | (self._known(subject) if subject else {key: {} for key in _KNOWN})

    def diagnostics(self, errors_only: bool) -> list[Json]:
        found = ((each.code, each) for each in self.survey.problems) if errors_only else findings(self.survey)
        return list({repr(made): made for made in (self._diagnostic(*each) for each in found)}.values())

    def _comments(self) -> dict[str, str]:
        """A constant has no text but the comment above it."""
        keys = self.documents.get(self.path, {}).keys() & {"constants", "derived", "inputs"}
        text = self.space.text(self.path) if keys else ""
        return comments_above(text, keys) if "\n  #" in text and not is_json(self.path) else {}

    def _diagnostic(self, check: str, problem: Problem) -> Json:
        """A field that is not filled in yet is told so in the form's words, at that field."""
        file, message = problem.file or self.path, message_of(self.space, problem, self.say)
        path = list(problem.place.path) if problem.place else []
        path = ["questions", *path] if path and isinstance(path[0], int) else path
        if problem.code in _BLANK or (problem.code == "condition.cut" and self._is_empty(file, path)):
            path += [problem.params["name"]] if problem.code == "shape.required" else []
            message = self.say("editor.fill-in")
        elif problem.code == "bank.empty":
            message = self.say("editor.no-questions")
        elif file.lower().endswith(SUFFIXES) and problem.position:  # a text that cannot be read has no fields
            message = shown(self.space, problem.describe(self.say))
        where = {"file": self.space.folder.name(file), "path": path}
        return {"check": check, "severity": problem.severity, "message": message} | where

    def _is_empty(self, file: str, path: list[Any]) -> bool:
        with suppress(LookupError, TypeError):
            return bool(value_at(self.documents[file], path) == "")
        return False

    def _known(self, subject: LintedBank) -> Json:
        names, found = self.vocabulary(), subject.policy.found
        rules = {
            kind: {
                "inherited": {name: part.data for name, part in found.entries(kind).items()},
                "order": list(found.entries(kind, [subject.root["override"]])),
            }
            for kind in LISTS
            if kind in shipped_schema("bank.schema.json")["properties"]["override"]["properties"] and kind != "phrases"
        }
        return {
            "titles": {each.id: names.worded(each.text) for each in subject.model.questions},
            "messages": {each.id: names.worded(each.message) for each in subject.model.constraints},
            "choices": {key: list(listed) for key, listed in self._choices(subject)},
            "rules": rules,
            "phrases": {each.id: each.written for each in subject.model.rules.phrases},
        }

    def _choices(self, subject: LintedBank) -> Iterator[tuple[str, list[tuple[str, str]]]]:
        """What the keys that name something may hold, each with its title."""
        model, rules = subject.model, subject.model.rules

        def titled(name: str, title: Any) -> tuple[str, str]:
            return name, pick(title, self.say.locale) if title else name

        yield "level", [titled(each.id, each.title) for each in rules.levels]
        yield "type", [titled(name, part["title"].text()) for name, part in subject.policy.types.items()]
        yield "reason", [titled(*pair) for pair in rules.reasons.items()]
        bands = dict.fromkeys(
            ("green", "yellow", "red", *(str(row.then.get("band", "red")) for row in rules.readiness.rows))
        )
        yield "band", [(band, value_in_words(band, self.vocabulary())) for band in bands]
        yield "stage", [(each, each) for each in model.stages]
        yield "signal", [(each, each) for each in rules.signals]
        units = [each for each in rules.phrases if each.id.startswith("unit.")]
        yield "unit", [titled(each.id.removeprefix("unit."), dict(each.title)) for each in units]
