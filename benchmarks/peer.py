"""python peer.py BANK CONTEXTS: the verdict alone, on jsonschema and datalogic-py."""

import json
import sys
from pathlib import Path

import datalogic_py
from jsonschema import Draft202012Validator

bank_file, contexts_file = sys.argv[1:]
questions = json.loads(Path(bank_file).read_text("utf-8"))["questions"]
ids = {question["affects"][0]: question["id"] for question in questions}
engine, properties, musts, read = datalogic_py.Engine(), {}, [], {}


def by_id(rule):
    """JSON Logic has no flat dotted keys, so a condition reads its few values by id."""
    if "var" in rule:
        read[rule["var"]] = ids[rule["var"]]
        return {"var": ids[rule["var"]]}
    return rule


for question in questions:
    path, when = question["affects"][0], question.get("when")
    kind = {"enum": question["options"]} if "options" in question else {"type": question["valueType"]}
    properties[path] = kind | question.get("schema", {})
    rule = when and engine.compile(json.loads(json.dumps(when), object_hook=by_id))
    musts += [(path, rule)] * (question["requiredLevel"] == "must")
schema = Draft202012Validator({"properties": properties})

with open(contexts_file, encoding="utf-8") as lines:
    for context in map(json.loads, lines):
        values = {name: context[path] for path, name in read.items() if path in context}
        gaps = [path for path, rule in musts if path not in context and (not rule or rule.evaluate(values))]
        gaps += [error.path[0] for error in schema.iter_errors(context)]
        print(json.dumps({"canGenerate": not gaps, "criticalGaps": gaps}))
