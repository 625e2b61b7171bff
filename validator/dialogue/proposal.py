"""Decides whether candidates are sure, and stores them if so. If not, they wait in the context as a proposal."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from validator.core.answers import listed
from validator.core.brief import Json
from validator.core.model import Undecidable
from validator.core.states import Blank, Fault, same
from validator.core.values import to_json
from validator.dialogue import edit
from validator.dialogue.edit import PROPOSAL, reserve
from validator.dialogue.heard import Heard, RowEdit, moved_on, row_edited, stays, to_next_path, with_last
from validator.dialogue.reading.sentence import Candidate
from validator.dialogue.rows import row_lists
from validator.dialogue.shown import as_read, label_of
from validator.dialogue.turns import ANSWERED, ASKED, BACK, LATER, Situation, Target, first_gap
from validator.values.usual import is_usual


class TrialEdit(NamedTuple):
    """Some candidates, stored in a copy of the context to see what they would do."""

    candidates: list[Candidate]
    after: Situation
    clears: list[str]  # the questions whose answers it erases

    def outcome(self, candidate: Candidate) -> Target:
        """A candidate's target in that copy."""
        now = self.after.named(candidate.target.item.id)
        return Target(now.item, candidate.target.at) if now else candidate.target


def tried(situation: Situation, target: Target | None, found: Sequence[Candidate]) -> TrialEdit | Fault:
    """Store the candidates in a copy, leaving out those that are invalid there, do not apply or change nothing."""
    kept = [candidate for candidate in found if candidate.target == target or not _is_there(candidate, situation)]
    fault = Fault("known")
    try:
        while kept:
            change = _applied(situation, kept)
            again = [other for other in found if other not in kept and other.target.item.id in change.clears]
            change = _applied(situation, sorted(kept + again, key=found.index)) if again else change
            faults = {id(candidate): _fault_of(change.outcome(candidate)) for candidate in change.candidates}
            if not any(faults.values()):
                is_theirs = all(situation.named(name) for name in change.clears)
                return change if is_theirs else Fault("not-theirs")
            fault = next((faults[id(own)] for own in kept if own.target == target), None) or Fault("type")
            found = [candidate for candidate in found if not faults.get(id(candidate))]
            kept = [candidate for candidate in kept if not faults[id(candidate)]]
    except Undecidable:
        return Fault("limit")
    return fault


def _is_there(candidate: Candidate, situation: Situation) -> bool:
    value = situation.subject(candidate.target.item).reader.read(candidate.raw)
    return candidate.target.is_filled and same(value, candidate.target.cell)


def _applied(situation: Situation, found: list[Candidate]) -> TrialEdit:
    answers = [(candidate.target.name, candidate.raw) for candidate in found]
    after, cleared = edit.assess_edit(situation.report.assessment, answers)
    for key in (ASKED, BACK):
        after.context.pop(key, None)
    return TrialEdit(found, situation.judged(after), cleared)


def _fault_of(target: Target) -> Fault | None:
    if target.item.status == "inapplicable":
        return Fault("inapplicable")
    return None if target.is_filled else target.cell if type(target.cell) is Fault else Fault("type")


def is_sure(change: TrialEdit, target: Target | None) -> bool:
    """Whether a change may be stored with no yes.

    The whole message must be a usual value of the question asked, and erase nothing. Beside it there may only be an
    option, word for word, of the open question that comes next.
    """
    first, *others = change.candidates
    if first.target != target or change.clears or len(others) > 1:
        return False
    if others and (others[0].target.is_filled or not _comes_next(change, others[0])):
        return False
    return all(
        candidate.is_whole and _is_usual(candidate, change.outcome(candidate)) for candidate in change.candidates
    )


def _is_usual(candidate: Candidate, outcome: Target) -> bool:
    """A waiver is usual unless it takes the place of a value."""
    if outcome.item.waived:
        return type(candidate.target.cell) in (Blank, Fault)
    return is_usual(outcome.item.question.type, outcome.cell)


def _comes_next(change: TrialEdit, second: Candidate) -> bool:
    after = change.after
    turn = after.after(edit.answer(after.plan, after.context, second.target.name, None)).turn
    return turn is not None and turn.item.id == second.target.item.id


def stored(change: TrialEdit, target: Target | None) -> Heard:
    targets = [candidate.target for candidate in change.candidates]
    first = target if target in targets and target else targets[0]
    ids = tuple(dict.fromkeys([first.item.id, *(other.item.id for other in targets)]))
    context = dict(change.after.context)
    context = reserve(context, LATER, [name for name in listed(context, LATER) if name not in ids])
    heard = moved_on("answer", with_last(context, ANSWERED, *reversed(ids)), first)
    if (now := change.after.named(ids[0])) and now.item.left and len(now.item.paths) > 1:
        heard.context[ASKED] = first_gap(now.item).name
    return to_next_path(heard._replace(answered=ids, clears=tuple(change.clears)), first)


class Proposal(NamedTuple):
    """A proposal as the context keeps it."""

    target: Target | None  # the question that was asked
    candidates: list[Candidate]
    row: RowEdit | None  # a row to remove
    said: str  # the message that it was made from
    replaces: list[str]  # the answers that it was shown to change or erase


def proposed(situation: Situation, target: Target | None, change: TrialEdit, said: str) -> Heard:
    """Nothing is stored: the context keeps the candidates, and the reply shows them."""
    answers = [[candidate.target.name, candidate.raw] for candidate in change.candidates]
    outcomes = [change.outcome(candidate) for candidate in change.candidates]
    values = {now.name: None if now.item.waived else to_json(now.cell) for now in outcomes}
    heard = stays("proposal", situation, target)
    heard.context[PROPOSAL] = {
        "to": target and target.name,
        "answers": answers,
        "said": said,
        "replaces": replaced(change),
    }
    hidden = frozenset(now.name for now in outcomes if now.item.question.id in situation.plan.model.sensitive)
    lines, breaks = tuple(_lines(situation, change)), tuple(change.after.broken_by([now.item.id for now in outcomes]))
    return heard._replace(proposed=values, hidden=hidden, lines=lines, clears=tuple(change.clears), breaks=breaks)


def replaced(change: TrialEdit) -> list[str]:
    return [candidate.target.name for candidate in change.candidates if candidate.target.is_filled] + change.clears


def _lines(situation: Situation, change: TrialEdit) -> Iterator[Json]:
    report = change.after.report
    for number, candidate in enumerate(change.candidates, 1):
        old, now = candidate.target, change.outcome(candidate)
        line = {
            "number": number,
            "question": now.name,
            "label": label_of(report, *now),
            "text": as_read(report, *now, whole=True),
        }
        yield line | (
            {"old": as_read(situation.report, *old)} if old.is_filled and not _is_there(candidate, situation) else {}
        )


def removal(situation: Situation, target: Target | None, row: RowEdit) -> Heard:
    """Remove a row at once if it is empty, and otherwise propose to."""
    done = row_edited(situation, *row)
    if done.fault or row.row is None:
        return done
    filled = [
        item for item in row.where.rows[row.row].all_items() if any(type(cell) is not Blank for cell in item.cells)
    ]
    if not all(map(situation.allows, filled)):
        return stays("unread", situation, target, Fault("not-theirs"))
    if not filled:
        return done
    heard, clears = stays("proposal", situation, target), [item.id for item in filled]
    heard.context[PROPOSAL] = {"to": target and target.name, "row": [row.where.path, row.row], "replaces": clears}
    return heard._replace(choice="remove", row=row, clears=tuple(clears))


def pending_in(situation: Situation) -> Proposal | None:
    """The proposal that waits, if the context has one that is sound and still fits it."""
    kept = situation.context.get(PROPOSAL)
    if not isinstance(kept, dict):
        return None
    target, said, replaces = situation.named(kept.get("to")), str(kept.get("said", "")), listed(kept, "replaces")
    match kept:
        case {"row": [str(path), int(row)]}:
            lists = [rows for rows in row_lists(situation.report.assessment) if rows.path == path]
            return Proposal(target, [], RowEdit(lists[0], row), said, replaces) if lists else None
        case {"answers": list(answers)} if answers and all(map(_is_pair, answers)):
            found = [Candidate(named, raw) for name, raw in answers if (named := situation.named(name))]
            return Proposal(target, found, None, said, replaces) if len(found) == len(answers) else None
    return None


def _is_pair(value: Any) -> bool:
    return isinstance(value, list) and len(value) == 2 and value[1] is not None
