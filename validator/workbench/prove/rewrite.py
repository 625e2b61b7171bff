"""Two versions of a bank give the same verdict on every context. The verdicts are those of `askrules diff`."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import zip_longest
from typing import Any

from validator.workbench.prove.attempt import Attempt, Claim, Task
from validator.workbench.prove.replay import Replay, Trial
from validator.workbench.prove.results import PROVED, UNPROVED, Result
from validator.workbench.prove.search import Goal
from validator.workbench.prove.terms import Term, any_of, both, differ, no
from validator.workbench.prove.values import Value
from validator.workbench.prove.verdicts import Verdicts

_VERDICTS = {"generateContract": "ready", "soft": "ready", "hard": "ask", "stop": "stop", None: "error"}
_STATUSES = ("skipped", "undecided", "invalid", "open", "answered")
_NOT_ASKED: tuple[str, str | None] = ("inapplicable", None)


def _verdict(replay: Replay) -> str:
    return _VERDICTS[(replay.report.step.mode or replay.report.step.kind) if replay.report else None]


def _decision(replay: Replay) -> str:
    return replay.gate if isinstance(replay.gate, str) else "error"


def _unlike(old: Value, new: Value) -> Term:
    before, after = ({value: guard for guard, value in each.cases} for each in (old, new))
    return any_of(differ(before.get(outcome, False), after.get(outcome, False)) for outcome in before | after)


def same_verdicts(with_questions: bool, attempt: Attempt) -> Iterator[Task]:
    old, new = attempt.all_verdicts

    def worded(*verdicts: str) -> list[str]:
        return [attempt.say(f"prove.verdict.{each}") for each in verdicts]

    flips = _unlike(old.step.map(_VERDICTS.get), new.step.map(_VERDICTS.get))
    yield _same(attempt, Claim("same-verdict"), flips, _verdict, worded)
    flips = both(old.no_choice, _unlike(old.decision, new.decision))
    yield _same(attempt, Claim("same-decision"), flips, _decision, worded)
    for name, step in (old.plan.questions | new.plan.questions).items() if with_questions else ():
        flips = any_of([*map(_unlike, _standings(old, name), _standings(new, name)), _other_rows(old, new, name)])
        claim = Claim("same-question", name, None, step.question.place)
        yield _same(attempt, claim, flips, partial(_standings_in, name), partial(_first_difference, attempt))


def _standings(verdicts: Verdicts, name: str) -> list[Value]:
    """A question's status and level, row by row. One that the bank lacks is inapplicable."""
    found = []
    for item in verdicts.statuses.items.get(name, ()):
        cases = [
            (both(item.scope.present, getattr(item, status), guard), (status, level.id))
            for status in _STATUSES
            for guard, level in zip(item.level, verdicts.plan.levels, strict=True)
        ]
        found.append(Value([*cases, (no(both(item.scope.present, no(item.inapplicable))), _NOT_ASKED)]))
    return found + [Value.of(_NOT_ASKED)] * (verdicts.world.rows - len(found))


def _other_rows(old: Verdicts, new: Verdicts, name: str) -> Term:
    """That the rows which are not spelt out differ in number."""
    before, after = (
        each.statuses.rows[each.plan.questions[name].question.group].rest if name in each.plan.questions else 0
        for each in (old, new)
    )
    return before != after


def _standings_in(name: str, replay: Replay) -> list[tuple[str, str | None]]:
    items, levels = replay.items(name) if name in replay.bank.plan.questions else [], replay.bank.plan.levels
    found = [
        _NOT_ASKED if each.status == "inapplicable" else (each.status, levels[each.standing.level].id) for each in items
    ]
    while found[-1:] == [_NOT_ASKED]:
        found.pop()
    return found


def _first_difference(attempt: Attempt, old: list[Any], new: list[Any]) -> list[str]:
    pair = next(pair for pair in zip_longest(old, new, fillvalue=_NOT_ASKED) if pair[0] != pair[1])
    return [attempt.say(f"prove.status.{status}", level=level) for status, level in pair]


def _same(
    attempt: Attempt, claim: Claim, flips: Term, outcome: Callable[[Replay], Any], worded: Callable[..., list[str]]
) -> Task:
    old, new = attempt.banks

    def about(trial: Trial) -> dict[str, Any]:
        return dict(zip(("old", "new"), worded(outcome(trial.on(old)), outcome(trial.on(new))), strict=True))

    _, search = attempt.never(claim, Goal(flips, lambda trial: outcome(trial.on(old)) != outcome(trial.on(new))), about)

    def settle(claim: Claim) -> Result:
        if old.rules_hash == new.rules_hash:
            return attempt.result(claim, PROVED)
        result = search(claim)
        if result.result == PROVED and (old.model.context_check or new.model.context_check):  # it is not encoded
            return attempt.result(claim, UNPROVED, "context-schema")
        return result

    return claim, settle
