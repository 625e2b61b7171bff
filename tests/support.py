"""Small banks written inline, and reports as plain JSON, for the tests of the evaluator and the loader."""

import datetime
import functools
import json
import tempfile
from pathlib import Path

import jsonschema_rs

import validator

ROOT = Path(__file__).parents[1]
TODAY = datetime.date(2026, 6, 15)


def must(name, **keys):
    return {"id": name, "text": name, "requiredLevel": "must", **keys}


def recommended(name, **keys):
    return must(name, requiredLevel="recommended", **keys)


def optional(name, **keys):
    return must(name, requiredLevel="optional", **keys)


def check(assertion, **keys):
    return {"id": "check", "assert": assertion, "message": "broken", **keys}


def write(folder, files):
    """Write bytes and text as they are, and anything else as JSON."""
    for name, content in files.items():
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        if not isinstance(content, str | bytes):
            content = json.dumps(content, ensure_ascii=False, indent=1)
        path.write_bytes(content.encode() if isinstance(content, str) else content)


def load(content, beside=None, **options):
    """Load a bank from `question_banks/bank.yaml`; the names in `beside` start from that folder's parent."""
    with tempfile.TemporaryDirectory() as folder:
        write(folder, {"question_banks/bank.yaml": content, **(beside or {})})
        return validator.load_bank(Path(folder, "question_banks/bank.yaml"), **options)


def bank_of(*questions, beside=None, **keys):
    return load({"kind": "bank", "questions": list(questions), **keys}, beside)


def report_of(bank, context, **options):
    return bank.evaluate(context, **{"today": TODAY, **options}).to_dict()


def verdict_of(bank, context, session=None, signal=None):
    return bank.gate(context, session=session, signal=signal, today=TODAY).to_dict()


def asked(report):
    return [question["id"] for question in report["nextStep"].get("questions", [])]


def findings(report, ground):
    return [finding for finding in report["findings"] if finding["ground"] == ground]


class Dialogue:
    """A host that keeps the gate's session, as JSON, between calls."""

    def __init__(self, bank):
        self.bank, self.session = bank, None

    def send(self, context, signal=None):
        verdict = verdict_of(self.bank, context, self.session, signal)
        self.session = json.loads(json.dumps(verdict["session"]))
        return verdict


def requested(verdict, key="requests"):
    return [request["parameter"] for request in (verdict["clarification"] or {key: []})[key]]


def _closed(schema):
    """The schema with no room for a field that it does not describe."""
    if not isinstance(schema, dict):
        return schema
    closing = {"additionalProperties": False} if {"properties", "type"} <= schema.keys() else {}
    return closing | {key: _closed(value) for key, value in schema.items()}


@functools.cache
def schema_validator(name):
    """A validator for `schemas/<name>.schema.json`. Reports and verdicts may hold only the fields described."""
    schemas = {path.name: json.loads(path.read_text("utf-8")) for path in (ROOT / "schemas").glob("*.json")}
    schemas |= {file: _closed(schemas[file]) for file in ("report.schema.json", "verdict.schema.json")}
    registry = jsonschema_rs.Registry([(f"file:///schemas/{file}", schema) for file, schema in schemas.items()])
    return jsonschema_rs.validator_for({"$ref": f"file:///schemas/{name}.schema.json"}, registry=registry)
