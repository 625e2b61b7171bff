"""The banks and workflows on offer, by id, as their files are now."""

import os
import threading
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, Self

from validator.bank import Bank, load_bank
from validator.core.words import LOCALES
from validator.flow.loading import load_workflow, workflow_ids
from validator.flow.workflow import Workflow
from validator.load.text.files import SUFFIXES, built_in_banks, data_path
from validator.load.text.problems import DEFAULT_LOCALE, Problem, Refused, refuse
from validator.serve.watch import OnLoad, Pace, Snapshot, Stamp, Watched, stamp
from validator.tools.workbench.project import find_project, walk
from validator.values import forms

PROJECT_BANKS = "question_banks"
_LIGHT_BANK = 500  # questions, which take a few milliseconds
Workflows = Watched[dict[str, dict[str, Workflow]]]  # by id and locale


class Edition(NamedTuple):
    """One good load of a bank's files."""

    files: Snapshot
    banks: dict[str | None, Bank]  # by document type; a bank that mixes several has one for each, and no None
    is_light: bool

    @property
    def first(self) -> Bank:
        return next(iter(self.banks.values()))


class BankEntry(Watched[Edition]):
    """One bank file."""

    def __init__(self, path: str, rules: str | None, on_load: OnLoad) -> None:
        self.path, self.rules = path, rules
        super().__init__(path, self._edition, on_load)

    @property
    def id(self) -> str:
        return self.good.first.id if self.good else os.path.splitext(os.path.basename(self.path))[0]

    @property
    def shadows(self) -> str | None:
        """For a built-in bank, the file in the working folder's project that could be taken for it."""
        own = (os.path.join(PROJECT_BANKS, self.id + suffix) for suffix in SUFFIXES)
        found = next(filter(os.path.isfile, own), None) if self.path.startswith(data_path(PROJECT_BANKS)) else None
        return found if found and os.path.realpath(found) != os.path.realpath(self.path) else None

    def bank(self, document_type: str | None = None, extra: Sequence[Any] | None = None) -> Bank:
        """The bank in force. `extra` questions are added to the last good content, and are not kept."""
        good = self.value()
        if not extra and document_type in good.banks:
            return good.banks[document_type]
        if document_type is None and None not in good.banks:
            raise refuse("serve.document-type", None, types=list(good.banks))
        return load_bank(self.path, self.rules, extra=extra or None, document_type=document_type, files=good.files)

    def _edition(self, files: Snapshot) -> Edition:
        banks = self._banks(files)
        is_light = all(len(bank.model.questions) <= _LIGHT_BANK and not bank.model.groups for bank in banks.values())
        edition = Edition(files, banks, is_light)
        for document in edition.first.model.documents:  # read, so that saving a template is a new revision too
            with suppress(Refused):
                files.seen[document.template] = files.read(document.template)
        forms.warm()
        with suppress(Refused):  # all that is built on first use is built now, so that no message waits for it
            edition.first.hear({}, edition.first.id).to_dict()
            for bank in dict.fromkeys(banks.values()) if edition.first.model.documents else ():
                bank.drafter.warm()
        return edition

    def _banks(self, files: Snapshot) -> dict[str | None, Bank]:
        try:
            bank = load_bank(self.path, self.rules, files=files)
        except Refused as error:
            mixed = next((problem for problem in error.problems if problem.code == "bank.document-types"), None)
            if mixed is None:
                raise
            kinds = mixed.params["types"]
            return {kind: load_bank(self.path, self.rules, document_type=kind, files=files) for kind in kinds}
        return {None: bank, bank.model.document_type: bank}


class Catalog:
    """The banks under some folders. `on_load` hears of every load after the first look."""

    def __init__(self, roots: Sequence[str], rules: str | None, workflows: Workflows, on_load: OnLoad) -> None:
        self.roots, self.rules, self.workflows, self._on_load = roots, rules, workflows, on_load
        self.clashes: list[Problem] = []  # files whose id another bank has already
        self._lock, self._pace = threading.Lock(), Pace()
        self._listing: dict[str, Stamp] = {}
        self._entries: dict[str, BankEntry] = {}
        self._by_id: dict[str, BankEntry] = {}

    def load(self, may_be_empty: bool) -> Self:
        """The first look. Two banks with one id, or no bank where one is needed, are refused."""
        self._listing = self._list()
        self._entries = {
            path: BankEntry(path, self.rules, self._on_load).load() for path in find_project(self.roots).banks
        }
        self._index()
        if self.clashes:
            raise Refused(self.clashes)
        if not self._entries and not may_be_empty:
            raise refuse("serve.no-banks", None, names=self.roots)
        return self

    def entries(self) -> list[BankEntry]:
        """Every bank, as its files are now."""
        with self._lock:
            if self._pace.finds(self._listing_changed):
                self._find_new()
            for entry in self._entries.values():
                entry.refresh()
            self._entries = {path: entry for path, entry in self._entries.items() if not _is_gone(entry)}
            self._index()
            return list(self._by_id.values())

    def broken(self) -> list[Watched[Any]]:
        """The banks whose files have a fault now, and the workflows if theirs have."""
        self.workflows.refresh()
        watched: list[Watched[Any]] = [*self.entries(), self.workflows]
        return [each for each in watched if each.problems]

    def entry(self, name: str) -> BankEntry:
        """The bank with this id. The name is only ever a key, so it cannot lead to a file."""
        if entry := self._by_id.get(name):
            entry.refresh()
            if entry.id == name and not _is_gone(entry):
                return entry
        known = {entry.id: entry for entry in self.entries()}
        if name not in known:
            raise refuse("serve.unknown-bank", None, name=name[:100], among=list(known))
        return known[name]

    def is_light(self, name: Any) -> bool:
        """Whether a bank is loaded, and no context can make much work of it: it is small, and has no rows."""
        entry = self._by_id.get(name) if isinstance(name, str) else None
        if entry is None or entry.good is None or entry.problems or entry.is_stale():
            return False
        return entry.good.is_light

    def workflows_in(self, locale: str | None) -> dict[str, Workflow]:
        self.workflows.refresh()
        return {name: each[locale or DEFAULT_LOCALE] for name, each in self.workflows.value().items()}

    def workflow(self, name: str, locale: str | None) -> Workflow:
        if name not in (known := self.workflows_in(locale)):
            raise refuse("serve.unknown-workflow", None, name=name[:100], among=list(known))
        return known[name]

    def _list(self) -> dict[str, Stamp]:
        return {path: stamp(path) for root in self.roots for path in walk(root)}

    def _listing_changed(self) -> bool:
        before, self._listing = self._listing, self._list()
        return before != self._listing

    def _find_new(self) -> None:
        folders = [root for root in self.roots if os.path.isdir(root)]
        found = find_project(folders) if folders else None
        for path in found.banks if found else ():
            if path not in self._entries:
                self._entries[path] = entry = BankEntry(path, self.rules, self._on_load).load()
                self._on_load(path, entry.problems)
        for path in found.blocks if found else ():
            self._entries.pop(path, None)

    def _index(self) -> None:
        """Of two files with one id, the one that had it first keeps it."""
        by_id: dict[str, BankEntry] = {}
        clashes: list[Problem] = []
        for entry in sorted(self._entries.values(), key=lambda each: self._by_id.get(each.id) is not each):
            if (holder := by_id.setdefault(entry.id, entry)) is not entry:
                clashes += refuse("serve.same-id", entry.path, name=entry.id, other=holder.path).problems
        self._by_id, self.clashes = dict(sorted(by_id.items())), clashes


def open_catalog(
    roots: Sequence[str] = (), rules: str | None = None, on_load: OnLoad = lambda *_: None, may_be_empty: bool = False
) -> Catalog:
    """Load the banks under these folders, or the built-in ones."""
    if rules is not None and not os.path.exists(rules):
        raise refuse("rules.no-folder", None, name=rules)
    folder = rules or _rules_near(roots)
    workflows = Watched(folder or "rules", partial(_workflows, folder), on_load).load()
    return Catalog(tuple(roots or built_in_banks()), rules, workflows, on_load).load(may_be_empty)


def _is_gone(entry: BankEntry) -> bool:
    return bool(entry.problems) and not os.path.exists(entry.path)


def _rules_near(roots: Sequence[str]) -> str | None:
    """Where workflows are looked for: the first `rules/` in or beside a folder that is served."""
    near = (os.path.join(root, up, "rules") for root in roots for up in (os.curdir, os.pardir))
    return next(filter(os.path.isdir, map(os.path.normpath, near)), None)


def _workflows(rules: str | None, files: Snapshot) -> dict[str, dict[str, Workflow]]:
    names = workflow_ids(rules, files)
    return {name: {locale: load_workflow(name, rules, locale, files) for locale in LOCALES} for name in names}
