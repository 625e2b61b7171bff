"""A message that says more than one value: each thing found in it goes to the question that it fits."""

from collections.abc import Iterable
from datetime import date
from typing import Any, NamedTuple

from validator.core.states import Blank, Fault, same
from validator.core.values import to_json
from validator.dialogue.reading.message import Meaning, Message, Span
from validator.dialogue.reading.named_rows import named_rows
from validator.dialogue.reading.parties import Parties
from validator.dialogue.reading.stance import is_retracted
from validator.dialogue.reading.subject import PLAINLY_NAMED, Subject, is_free_text
from validator.dialogue.turns import Situation, Target
from validator.values.amounts import HEDGE
from validator.values.phrases import MARKS

ASKED_WEIGHT = 2.5  # what being asked counts for, beside how plainly the words around a value name a question


class Candidate(NamedTuple):
    """A value that a message may hold for one question."""

    target: Target
    raw: Any  # what would be stored
    span: Span = Span(0, 0)
    is_whole: bool = False  # the message holds nothing else, and nothing was supposed
    weight: float = 0  # of two for one question, the heavier is meant


class Sentence:
    """One message while it is being read. The `give_*` modules give values to it."""

    def __init__(self, message: Message, situation: Situation, target: Target | None) -> None:
        self.message, self.situation, self.target = message, situation, target
        self.asked = situation.subject(target.item) if target else None
        self.rows = named_rows(message, situation, target)
        reach = [subject for subject in situation.within_reach(target, self.rows) if subject is not self.asked]
        self.parties = Parties(sorted([*reach, *filter(None, [self.asked])], key=lambda subject: subject.item.rank))
        self.others = [subject for subject in reach if subject.item.status != "inapplicable"]
        if target and target.item.question.sensitive:  # no part of its answer may be shown as another's
            self.others = []
        self.is_text_asked = target is not None and is_free_text(target.item)
        self.taken: set[int] = set()  # the places that a finder has accounted for
        self.found: dict[Subject, Candidate] = {}
        self.fault: Fault | None = None  # why the question asked gets nothing
        self._disputed: set[Subject] = set()

    def questions(self, *bases: str) -> list[Subject]:
        """The question asked and the others, as far as their values are of these kinds."""
        return [subject for subject in (self.asked, *self.others) if subject and subject.base in bases]

    def give(self, subject: Subject, value: Any, span: Span, weight: float = 0) -> None:
        """Note a candidate. Of two for one question the later wins if it retracts, else the heavier, else neither."""
        raw = to_json(value)
        read = value if type(value) is Fault else subject.reader.read(raw)
        self.taken.update(span.places)
        if type(read) is Blank or (type(read) is Fault and not read.waives):
            return self.refuse(subject, read if type(read) is Fault else None)
        earlier = self.found.get(subject)
        if earlier and not is_retracted(self.message, earlier.span, span):
            if weight < earlier.weight or same(earlier.raw, raw):
                return None
            if weight == earlier.weight:
                self._disputed.add(subject)
                return self.refuse(subject, HEDGE)
        self._disputed.discard(subject)
        target = self.target if self.target and subject is self.asked else Target(subject.item)
        self.found[subject] = Candidate(target, raw, span, False, weight)
        return None

    def refuse(self, subject: Subject, fault: Fault | None) -> None:
        if subject is self.asked:
            self.fault = self.fault or fault

    def candidates(self) -> list[Candidate]:
        """The candidates noted so far, in asking order, without those that are disputed or taken back."""
        found = [candidate for subject, candidate in self.found.items() if subject not in self._disputed]
        found = [candidate for candidate in found if not self._is_taken_back(candidate.span)]
        return sorted(found, key=lambda candidate: candidate.target.item.rank)

    def _is_taken_back(self, span: Span) -> bool:
        """Whether a retraction leads from a value to a number that no question took: «15 мая, ой нет 22»."""
        message = self.message
        passed = message.covered("retraction", "retraction.weak", "function")
        at = span.end
        while at in passed or message.token(at) in MARKS:
            at += 1
        is_number = message.token(at).isdigit() or message.at(at, "number.", "ordinal.")
        if not (span.places and is_number) or at in self.taken or message.before(at, "not"):
            return False
        return is_retracted(message, span, Span(at, at + 1))

    def words_around(self, span: Span, stops: Iterable[Span], after: bool = True) -> list[Meaning]:
        """What the words of a value's clause mean, up to the values on either side of it.

        The words between two values belong to the later one, but for the first of them: "5 boxes at a price of 9".
        """
        message = self.message
        clause = Span(message.clause(span.start).start, message.clause(span.end - 1).end)
        stops = [
            *stops,
            *(
                candidate.span
                for candidate in self.found.values()
                if candidate.target.item.question.type.reader == "date"
            ),
        ]
        stops = [stop for stop in stops if clause.start <= stop.start < clause.end and stop != span]
        start = max([clause.start, *(stop.end for stop in stops if stop.end <= span.start)])
        is_last = all(stop.start < span.end for stop in stops) and self.taken.isdisjoint(range(span.end, clause.end))
        end = clause.end if is_last and after else min(span.end + 1, clause.end)
        places = [*range(start, span.start), *(at for at in range(span.end, end) if at not in self.taken)]
        if clause.start and not stops and message.spans("back.mark", "back.always", "retraction", "was.wrong"):
            earlier = message.clause(clause.start - 1).places  # as in "the price is wrong, 200"
            places += [at for at in earlier if at not in self.taken]
        return message.meant(places)

    def naming(self, subject: Subject, said: list[Meaning]) -> float:
        return subject.naming(said, self.parties.roles)

    def is_named(self, subject: Subject, said: list[Meaning]) -> bool:
        """Whether words hold all of a question's short name or, where it has none, the first word of its text."""
        if subject.labels:
            whole = [*said, *self.rows.get(subject.item.scope, ())]
            return subject.is_labelled_by(whole, self.parties.roles) or self._is_singled_out(subject, said)
        return self.naming(subject, said) >= PLAINLY_NAMED

    def is_about(self, subject: Subject, clause: Span) -> bool:
        """Whether what is left of a clause holds all of a question's short name."""
        said = self.message.meant(at for at in clause.places if at not in self.taken)
        return subject.is_labelled_by(said, self.parties.roles) or self._is_singled_out(subject, said)

    def _is_singled_out(self, subject: Subject, said: list[Meaning]) -> bool:
        """With no question asked, a short name's first word is enough, if the words fit no other question as well."""
        if self.asked or not subject.is_headed_by(said):
            return False
        score = self.naming(subject, said)
        return all(self.naming(other, said) < score for other in self.others if other is not subject)

    def best(self, scores: dict[Subject, float], least: float) -> Subject | None:
        """The question with the highest score, if that is enough and no other has it."""
        best = [subject for subject, score in scores.items() if score >= least and score == max(scores.values())]
        return best[0] if len(best) == 1 or (best and best[0] is self.asked) else None

    def day_of(self, subject: Subject | None) -> date | None:
        """The date that a question has, in this message or else in the context."""
        if subject is None:
            return None
        value = subject.reader.read(self.found[subject].raw) if subject in self.found else subject.item.cells[0]
        return value if isinstance(value, date) else None
