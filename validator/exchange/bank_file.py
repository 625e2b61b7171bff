"""The bank file that an import writes: its present text, and new text that is checked before it is saved."""

from __future__ import annotations

import codecs
import os
import re
from typing import Any, NamedTuple

from ruamel.yaml.error import YAMLError

from validator.bank import Bank, load_bank
from validator.core.model import Source
from validator.exchange.data import same
from validator.exchange.notes import Note
from validator.load.text.files import Files, decode, parse, read_bytes
from validator.load.text.json_text import dumps
from validator.load.text.problems import Problem, Refused, refuse
from validator.load.text.store import write_atomic
from validator.workbench.diff import Difference, compare
from validator.workbench.editing import text as yaml_text
from validator.workbench.editing.update import update_yaml

NOT_WRITTEN = Problem("exchange.not_written")


class Imported(NamedTuple):
    """The outcome of an import, known to load. Nothing is on disk until `save`."""

    texts: dict[str, str]  # the files to write, by path; none if the bank is as it was
    banks: list[Bank]  # one for each document type
    before: list[Bank]  # what the file held, or else what the workbook was exported from
    notes: list[Note]

    def differences(self, locale: str | None) -> list[Difference]:
        """The change in meaning, for each document type that was there before."""
        if len(self.before) == len(self.banks) == 1:
            return [compare(self.before[0], self.banks[0], locale)]
        before = {bank.model.document_type: bank for bank in self.before}
        pairs = ((before.get(bank.model.document_type), bank) for bank in self.banks)
        return [compare(old, new, locale) for old, new in pairs if old]

    def save(self) -> None:
        """The bank comes last, so that it never names a block that is not there."""
        for path, text in self.texts.items():
            os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
            write_atomic(path, text)


def unsaved(texts: dict[str, str]) -> Files:
    """The files as they would be once these texts were saved."""
    return Files({os.fspath(path): text for path, text in texts.items()})


def load_each_type(path: str, rules: str | None, files: Files, locale: str | None = None) -> list[Bank]:
    """A file that mixes document types is a bank for each of them."""
    try:
        return [load_bank(path, rules, locale=locale, files=files)]
    except Refused as error:
        mixed = [problem.params["types"] for problem in error.problems if problem.code == "bank.document-types"]
        if not mixed:
            raise
    return [load_bank(path, rules, document_type=kind, locale=locale, files=files) for kind in mixed[0]]


def present_banks(path: str, rules: str | None, files: Files, overwrite: bool) -> list[Bank]:
    """What the file holds now. One that does not load is given up only with `overwrite`."""
    try:
        return load_each_type(path, rules, files)
    except Refused as error:
        if overwrite:
            return []
        raise Refused([*error.problems, Problem("exchange.broken_target", {"name": path})], error.locale) from None


def question_ids(banks: list[Bank]) -> set[str]:
    return {question.id for bank in banks for question in bank.model.questions}


def present_text(path: str) -> str | None:
    """The text of the file, with its UTF-8 BOM if it has one. None if there is nothing to keep."""
    if not os.path.exists(path):
        return None
    content = read_bytes(path)
    text = decode(content, path)
    return "\ufeff" * content.startswith(codecs.BOM_UTF8) + text if text.strip() else None


def rewritten(path: str, text: str | None, old: Any, new: Any) -> str:
    """The text for `new`, keeping all it can of `text`, which says `old`."""
    if text is not None and same(old, new):
        return text
    bom, body = "\ufeff" * (text or "").startswith("\ufeff"), (text or "").lstrip("\ufeff")
    if is_json(path) or body.lstrip().startswith(('{"', "{\n", "{\r", "[\n", "[\r", '[{"')):
        indent = re.search(r"\n( +)\S", body)
        result = dumps(new, len(indent[1]) if indent else 2) + "\n"
    else:
        try:
            result = yaml_text.document(new) if text is None else update_yaml(body, old, new)
        except YAMLError:
            raise refuse("exchange.cannot_update", path) from None
    _check_says(path, result, new)
    return bom + result


def is_json(path: str) -> bool:
    return path.lower().endswith(".json")


def _check_says(path: str, text: str, data: Any) -> None:
    """Read back with the reader that every command uses: an edit that went astray must never be saved."""
    try:
        documents = [each for each in parse(Source(path, text.replace("\r\n", "\n"))) if each is not None]
    except Refused as error:
        if error.code.startswith("limit."):
            raise
        documents = []
    if not same(documents, [data]):
        raise refuse("exchange.cannot_update", path)
