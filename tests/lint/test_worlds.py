"""Lint may miss a constant condition, but what it calls constant must be so for the real evaluator."""

import itertools
import json
import random

from support import load, must, optional, report_of

VALUES = {
    "x": [-1, 0, 0.5, 1, 1.5, 2, 3],
    "n": [1, 2, 3, "не знаю", "many"],
    "kind": ["a", "b", "не знаю"],
    "flag": [True, False],
}


def condition(chance, depth=2):
    if depth and chance.random() < 0.75:
        joined = chance.choice([" and ", " or "]).join(condition(chance, depth - 1) for _ in range(2))
        return f"{chance.choice(['', 'not '])}({joined})"
    comparison = f"{chance.choice(['<', '<=', '==', '!=', '>', '>='])} {chance.choice([0, 1, 1.5, 2, 'x', 'n'])}"
    numeric = [f"{term} {comparison}" for term in ("x", "n", "n", "x * 2", "default(n, 0)")]
    return chance.choice(
        [*numeric, "flag", 'kind == "a"', 'kind != "b"', 'kind in ["a", "b"]', "answered(n)", 'n == "many"']
    )


def test_what_is_called_constant_is_constant(linted):
    chance = random.Random(6)
    questions = [
        must("x", valueType="number"),
        optional("n", valueType="integer", schema={"minimum": 1}, instead=["many"]),
        optional("kind", options=["a", "b"]),
        must("flag", valueType="boolean"),
        *(optional(f"q{at}", when=condition(chance)) for at in range(300)),
    ]
    text = "".join(f"- {json.dumps(each)}\n" for each in questions)
    parts = {each.message.split("`")[1]: "true" in each.message.split("`")[2] for each in linted({"b.yaml": text})}
    bank = load([*questions[:4], *(optional(f"q{at}", when=part) for at, part in enumerate(parts))])
    claims = {f"q{at}": "open" if claim else "inapplicable" for at, claim in enumerate(parts.values())}
    assert len(claims) > 20
    for values in itertools.product(*VALUES.values()):
        statuses = report_of(bank, dict(zip(VALUES, values, strict=True)))["questions"]
        assert {name: statuses[name] for name in claims} == claims, values
