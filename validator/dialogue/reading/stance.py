"""How a message stands to a value in it: it may deny it, hedge it, or take it back."""

from validator.dialogue.reading.message import Message, Span
from validator.values.forms import proper_kinds

# After any other verb, «на 5» beside an answer that is given may be a change of it.
_SETTING = ("change", "back.always", "back.mark", "retraction", "retraction.weak", "filler", "courtesy", "function")
_LONGEST_REACH = 3  # prepositions and the like between a word and the value that it governs


def _openings(message: Message, start: int) -> list[int]:
    """The place where a value starts, and those where the prepositions before it do."""
    places, passed = [start], message.covered("link", "preposition", "when.from", "than")
    while len(places) <= _LONGEST_REACH and places[-1] - 1 in passed:
        places.append(places[-1] - 1)
    return places


def governing(message: Message, start: int, *names: str) -> Span | None:
    """The phrase of the lists `names` that stands before a value, with at most prepositions between; or None."""
    return next(filter(None, (message.before(at, *names) for at in _openings(message, start))), None)


def is_denied(message: Message, span: Span) -> bool:
    """Whether a value is denied, as in "not 50", "instead of 50" and "it was 50"."""
    return governing(message, span.start, "not", "former") is not None


def is_relative(message: Message, span: Span, has_answer: bool) -> bool:
    """Whether a number says by how much something changes: "raise it by 5", "5 more", "knock off 10 %"."""
    if message.before(span.start, "shift.to"):
        return False
    shifts = message.covered("shift", "shift.weak") if has_answer else message.covered("shift")
    part = next(part for part in message.parts if span.start < part.end)
    opening = part.start - bool(has_answer and message.before(part.start, "plus"))
    if by := message.before(span.start, "shift.by"):
        opening = 0 if by.start == part.start else opening
        verbs = {at for at in part.places if has_answer and proper_kinds(message.tokens[at]) & {"VERB", "INFN"}}
        shifts |= message.covered("comparative", "asks.change") | (verbs - message.covered(*_SETTING))
        return not shifts.isdisjoint(range(opening, part.end))
    is_compared = message.at(span.end + bool(message.at(span.end, "times")), "comparative")
    is_minus = message.token(span.start - 1) == "-" and message.gap(span.start - 1) and not message.gap(span.start)
    return bool(is_compared or (has_answer and is_minus)) or not shifts.isdisjoint(range(opening, span.start))


def is_hedged(message: Message, span: Span, allowed: Message | None = None) -> bool:
    """Whether a value is vague: "about 50", "50 or so", "50 to 60". A hedge that `allowed` also has is ignored."""
    hedge = governing(message, span.start, "hedge")
    if hedge and not message.before(hedge.end, "hedge.weak") and not _is_in(message, hedge, allowed):
        return True
    return bool(message.at(span.end, "hedge.after")) or _is_in_range(message, span) or is_unsettled(message, span)


def _is_in(message: Message, span: Span, other: Message | None) -> bool:
    return other is not None and message.token(span.start) in other.tokens


def _is_in_range(message: Message, span: Span) -> bool:
    def is_number(at: int) -> bool:
        return message.token(at).isdigit() or bool(message.at(at, "number."))

    def joins(at: int) -> bool:
        return message.token(at) == "-" or bool(message.at(at, "range"))

    return (joins(span.end) and is_number(span.end + 1)) or (joins(span.start - 1) and is_number(span.start - 2))


def is_unsettled(message: Message, span: Span) -> bool:
    """Whether a doubt or a condition stands in a value's clause, or makes up one next to it."""
    clauses = message.clauses
    own = [number for number, clause in enumerate(clauses) if clause.start < span.end and span.start < clause.end]
    for mark in message.spans("doubt", "condition"):
        clause = message.clause(mark.start)
        if mark.start in message.quoted or mark.start in span.places or message.at(mark.start, "condition.idle"):
            continue
        is_alone = "condition" in mark.ids or not any(
            message.meanings[at] for at in clause.places if at not in mark.places
        )
        if own[0] - is_alone <= clauses.index(clause) <= own[-1] + is_alone:
            return True
    return False


def is_retracted(message: Message, earlier: Span, later: Span) -> bool:
    """Whether a word such as "no" or "rather" between two values makes the later one replace the earlier."""
    return any(earlier.end <= mark.start < later.start for mark in message.spans("retraction", "retraction.weak"))
