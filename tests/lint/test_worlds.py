"""Lint may miss a constant condition, but what it calls constant must be so for the real evaluator."""

import itertools
import random

from support import bank_of, must, optional, report_of

from validator.workbench.lint.worlds import Worlds

VALUES = {
    "x": [-1, 0, 0.5, 1, 1.5, 2, 3],
    "n": [1, 2, 3, "не знаю"],
    "kind": ["a", "b", "не знаю"],
    "flag": [True, False],
}


def condition(chance, depth=2):
    if depth and chance.random() < 0.75:
        joined = chance.choice([" and ", " or "]).join(condition(chance, depth - 1) for _ in range(2))
        return f"{chance.choice(['', 'not '])}({joined})"
    comparison = f"{chance.choice(['<', '<=', '==', '!=', '>', '>='])} {chance.choice([0, 1, 1.5, 2, 'x', 'n'])}"
    numeric = [f"{term} {comparison}" for term in ("x", "n", "n", "x * 2", "default(n, 0)")]
    return chance.choice([*numeric, "flag", 'kind == "a"', 'kind != "b"', 'kind in ["a", "b"]', "answered(n)"])


def test_what_is_called_constant_is_constant():
    chance = random.Random(6)
    bank = bank_of(
        must("x", valueType="number"),
        optional("n", valueType="integer", schema={"minimum": 1}),
        optional("kind", options=["a", "b"]),
        must("flag", valueType="boolean"),
        *(optional(f"q{at}", when=condition(chance)) for at in range(300)),
    )
    worlds = Worlds(bank.model)
    claims = {each.id: worlds.always(each.when.node) for each in bank.model.questions if each.when}
    claims = {name: "open" if claim else "inapplicable" for name, claim in claims.items() if claim is not None}
    assert len(claims) > 20
    for values in itertools.product(*VALUES.values()):
        statuses = report_of(bank, dict(zip(VALUES, values, strict=True)))["questions"]
        assert {name: statuses[name] for name in claims} == claims, values
