"""Fuzzes the short-form parser: any text is refused, or parses to a tree that prints and reads back unchanged.

    pip install atheris
    python fuzz/short_form.py -max_total_time=300

A text that passes the type check must also evaluate, whatever is answered, without raising.
"""

import json
import sys

import atheris

with atheris.instrument_imports(include=["validator"]):
    from validator import Refused, load_bank
    from validator.load.conditions.syntax import from_logic, from_short, to_logic, to_short
    from validator.load.text.files import Files

TYPES = {"n": "number", "s": "string", "d": "date", "b": "boolean", "l": "number[]", "a": "any"}
CONTEXTS = [
    {},
    {"$skipped": list(TYPES)},
    {"n": 0, "s": "2026-01-31", "d": "9999-12-31", "b": False, "l": [0], "a": {"k": [1]}},
    {"n": "-1e99", "s": "ё", "d": "0001-01-01", "b": True, "l": ["0,5", 2], "a": [[1], "x"]},
]
WORDS = [
    *TYPES,
    *("(", ")", "[", "]", ",", "`", '"', "'", "\\", "«", "»", ".", "+", "-", "*", "/", "%", "==", "!=", "<", ">="),
    *("and", "or", "not", "in", "contains", "и", "не", "true", "null", "today", "0", "1", "2.5", '"2026-01-31"', '"x"'),
    *("if(", "sum(", "min(", "max(", "count(", "length(", "round(", "date(", "days(", "add_months(", "matches("),
    *("answered(", "default(", "cat(", "missing(", "missing_some("),
]


def text_of(data):
    """An odd first byte picks whole words, which reach deeper than single characters do."""
    if data[:1] and data[0] % 2:
        return " ".join(WORDS[byte % len(WORDS)] for byte in data[1:])
    return data[1:].decode(errors="ignore")


def evaluate(text):
    questions = [{"id": name, "text": name, "valueType": kind} for name, kind in TYPES.items()]
    source = json.dumps({"questions": questions, "derived": {"result": text}})
    bank = load_bank("bank.json", files=Files({"bank.json": source}))
    for context in CONTEXTS:
        bank.evaluate(context, today="2026-01-01").to_dict()


def check(data):
    text = text_of(data)
    try:
        tree = from_short(text)
    except Refused as error:
        assert error.describe("ru") != error.describe("en")
        return
    assert from_short(to_short(tree)) == tree, text
    assert from_logic(to_logic(tree)) == tree, text
    try:
        evaluate(text)
    except Refused as error:
        assert str(error)


if __name__ == "__main__":
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
