"""Proofs about a bank over every possible context.

    proof = prove(bank, claims_of(bank))
    proof.counts, proof.to_dict()

The evaluator is mirrored as formulas, file for file: `cells` and `contexts` read, `conditions` and `operators` compute,
`statuses` assesses, `findings` and `verdicts` decide. `search` asks the solver and `replay` checks its answer on the
real evaluator. The claims are in `reach`, `traps`, `tables`, `always` and `rewrite`. One proof runs at a time: the
solver's terms are shared by the process.
"""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import partial

from validator.bank import Bank
from validator.workbench.prove import reach, tables
from validator.workbench.prove.always import Always, claims_of, own_claims
from validator.workbench.prove.attempt import SECONDS, Attempt, Settings, Task, settle_all
from validator.workbench.prove.results import REFUTED, Proof, Result
from validator.workbench.prove.rewrite import same_verdicts
from validator.workbench.prove.traps import traps

__all__ = ["Proof", "Result", "claims_of", "prove", "prove_same"]

# A claim of each kind is left out once the claim that it rests on, about the same subject, is refuted.
_FOLLOWS = {"level-rule": "question", "option": "question", "kept": "constraint", "broken": "constraint"}


def prove(bank: Bank, claims: Sequence[Always] = (), *, today: date | None = None, seconds: float = SECONDS) -> Proof:
    def tasks(attempt: Attempt) -> Iterator[Task]:
        yield from tables.stop_table(attempt)
        yield from own_claims(claims, attempt)
        for more in (tables.readiness_table, tables.gate_table, reach.failures):  # the quick ones, before time is short
            yield from more(attempt)
        for more in (traps, reach.questions, reach.constraints):
            yield from more(attempt)

    conditions = [each for claim in claims for each in (claim.when, claim.then) if each]
    results = settle_all([bank], Settings(today, seconds), tasks, conditions)
    return Proof(bank.identity(), tuple(_without_echoes(results)))


def prove_same(
    old: Bank, new: Bank, *, questions: bool = False, today: date | None = None, seconds: float = SECONDS
) -> Proof:
    """Whether a rewrite changes a verdict, or with `questions` a status or a level, on any context of the old bank."""
    results = settle_all([old, new], Settings(today, seconds), partial(same_verdicts, questions))
    return Proof(old.identity(), tuple(results), new.identity())


def _without_echoes(results: Sequence[Result]) -> Iterator[Result]:
    """One fault is told once: the options of a dead question are not traps as well."""
    refuted = {(each.kind, each.subject) for each in results if each.result == REFUTED}
    for each in results:
        closed = each.kind == "option" and ("generates", None) in refuted
        if not closed and (_FOLLOWS.get(each.kind), each.subject) not in refuted:
            yield each
