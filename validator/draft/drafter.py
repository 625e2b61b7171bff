"""A bank's documents: which of them a report calls for, and each one drafted. The heavy packages load on first use."""

import os
from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from validator.core.logic import Compiler, compile_test
from validator.core.model import Document, Model, Place, Source
from validator.core.report import Report
from validator.core.scope import Item
from validator.core.states import FAILED, truth
from validator.core.values import pick
from validator.draft.facts import DraftFacts
from validator.draft.model import NotDrafted, Template, file_stem
from validator.draft.needs import GENDER, Need, with_form
from validator.load.text.extras import need
from validator.load.text.files import Files, PathLike
from validator.load.text.messages import Messages
from validator.load.text.problems import Problem, Refused

if TYPE_CHECKING:
    from validator.draft.filled import CompiledTemplate, Draft

_MOST_NAMED = 10
_MOST_KEPT = 32


class Shortfall(NamedTuple):
    """What keeps answers that are enough from making the documents."""

    blanks: list[Item]  # the questions that may be skipped, but that a template prints
    needs: list[Need]
    stops: dict[str, list[Problem]]  # by document. With no `blanks`, only a change of template or answers mends them


class Drafter:
    """A template is read through `files` on every call, and is worked out again only if its bytes have changed."""

    def __init__(self, model: Model, files: Files | None = None) -> None:
        self.model, self._files = model, files or Files()
        self._templates: dict[str, tuple[bytes, Template]] = {}
        self._forms: dict[str, CompiledTemplate] = {}

    def template(self, path: PathLike) -> Template:
        """Raises `Refused` with every fault of the template."""
        need("draft")
        from validator.draft.template import read_template

        name = os.fspath(path)
        try:
            data = self._files.read(name)
            kept = self._templates.get(name)
            if kept is None or kept[0] != data:
                if len(self._templates) >= _MOST_KEPT:
                    self._templates, self._forms = {}, {}
                kept = self._templates[name] = data, read_template(self.model, data, name)
        except Refused as error:
            raise Refused(error.problems, self.model.locale) from None
        return kept[1]

    def documents(self, report: Report) -> list[Document]:
        """Those whose `when` holds; while answers are owed, also those whose `when` yet may."""
        facts, found = DraftFacts(report), []
        for document in self.model.documents:
            seen = truth(compile_test(document.when, Compiler()).value(facts)) if document.when else True
            if seen is FAILED and document.when and report.can_generate:
                raise _not_drafted(report, "draft.undecidable-when", document.when.place, name=document.id)
            found += [document] * (seen is not False)
        return found

    def draft(
        self,
        report: Report,
        document: str | None = None,
        template: PathLike | None = None,
        preview: bool = False,
        masked: bool = False,
    ) -> "Draft":
        """Raises `NotDrafted` if the answers do not make a whole document, which a preview need not be."""
        chosen = self._chosen(report, document, template)
        form = self._form(self.template(chosen.template if template is None else template))
        if not preview:
            check_ready(report)
            if chosen.when and chosen not in self.documents(report):
                raise _not_drafted(report, "draft.no-document", chosen.when.place, name=chosen.id)
        title = pick(chosen.title, report.locale) if chosen.title else chosen.id
        return form.fill(report, chosen.id, title, preview, masked)

    def check_templates(self, document: str | None, template: PathLike | None) -> None:
        """Refuse at once what would be refused for every context."""
        declared = {known.id: known.template for known in self.model.documents}
        self._check_named(document, template, self.model.locale)
        for path in [template] if template else [declared[document]] if document else declared.values():
            self._form(self.template(path))

    def warm(self) -> None:
        """Load the templates and what words them now, so that no message waits for that. Raises `Refused`."""
        self.check_templates(None, None)
        import_module("num2words")

    def file_stems(self) -> list[str]:
        """What the files of the bank's documents are called in a folder, less their endings."""
        return [file_stem(document.id) for document in self.model.documents]

    def needs(self, report: Report) -> list[Need]:
        """The word forms that the documents lack."""
        return _needs_of([self.draft(report, document.id, preview=True) for document in self.documents(report)])

    def shortfall(self, report: Report, early: bool = False) -> Shortfall:
        """Nothing without the extra, nor, unless `early`, until the answers are enough."""
        previews, stops = [], {}
        with suppress(Refused):  # of the extra and of a document's `when`, `draft` tells
            for document in self.documents(report) if early or report.can_generate else ():
                need("draft")
                try:
                    previews.append(preview := self.draft(report, document.id, preview=True))
                    stops[document.id] = preview.stops
                except Refused as error:
                    stops[document.id] = list(error.problems)
        blanks = dict.fromkeys(item for preview in previews for item in preview.blanks)
        return Shortfall(list(blanks), _needs_of(previews), {name: found for name, found in stops.items() if found})

    def with_forms(self, report: Report, answers: list[tuple[str, Any]]) -> dict[str, Any]:
        """The report's context with these answers to its needs, each named by the need's id."""
        context, say = dict(report.assessment.context), Messages(report.locale)
        needs = {need.id: need for need in self.needs(report)}
        for name, answer in answers:
            if name not in needs:
                raise Refused(Problem("forms.unknown", {"name": name[:100]}), report.locale)
            value = needs[name].read(answer, say)
            if value is None:
                raise Refused(Problem("forms.unfit", {"prompt": needs[name].prompt(say)}), report.locale)
            context = with_form(context, needs[name], value)
        return context

    def _check_named(self, name: str | None, template: PathLike | None, locale: str) -> None:
        declared = [document.id for document in self.model.documents]
        if name is not None and name not in declared:
            raise Refused(Problem("draft.unknown", {"name": name, "among": declared}), locale)
        if not declared and template is None:
            raise Refused(Problem("draft.none", {}, self.model.place), locale)

    def _chosen(self, report: Report, name: str | None, template: PathLike | None) -> Document:
        self._check_named(name, template, report.locale)
        declared = {known.id: known for known in self.model.documents}
        if name is not None:
            return declared[name]
        if template is not None:
            path = os.fspath(template)
            return Document(os.path.splitext(os.path.basename(path))[0], path, Place(Source(path, "")))
        return next(iter(self.documents(report)), self.model.documents[0])

    def _form(self, template: Template) -> "CompiledTemplate":
        from validator.draft.filled import CompiledTemplate

        form = self._forms.get(template.path)
        if form is None or form.template is not template:
            form = self._forms[template.path] = CompiledTemplate(template)
        return form


def _needs_of(previews: list["Draft"]) -> list[Need]:
    """A sex comes first, as it may settle a name's cases too."""
    found = {(need.text, need.form): need for preview in previews for need in preview.needed}
    return sorted(found.values(), key=lambda need: need.form != GENDER)


def check_ready(report: Report) -> None:
    """Say what keeps the answers from being enough."""
    if not report.can_generate:
        words = report.words
        reasons = [words.finding(each) for each in report.found if each.severity != "warning"]
        reasons = reasons or [words.title(item) for item in report.step.items]
        more = [Messages(words.locale)("batch.more", count=len(reasons) - _MOST_NAMED)] * (len(reasons) > _MOST_NAMED)
        listed = "".join(f"\n  - {reason}" for reason in [*reasons[:_MOST_NAMED], *more])
        raise NotDrafted(Problem("draft.not-ready", {"status": report.status, "reasons": listed}), words.locale)


def _not_drafted(report: Report, code: str, place: Place, **params: str) -> NotDrafted:
    return NotDrafted(Problem(code, params, place), report.locale)
