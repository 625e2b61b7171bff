"""A message that names an earlier answer and gives its new value: "bring the price down to 140 thousand"."""

from validator.dialogue.reading.amounts import amounts_in
from validator.dialogue.reading.message import Message, Span
from validator.dialogue.reading.named_rows import CORRECTING
from validator.dialogue.reading.parties import kind_of_detail
from validator.dialogue.reading.sentence import Sentence
from validator.dialogue.reading.stance import is_relative
from validator.dialogue.reading.subject import PLAINLY_NAMED, is_free_text
from validator.dialogue.reading.texts import is_talk, trimmed
from validator.dialogue.turns import Situation, Target
from validator.values.talk import talk_of

_LONGEST = 40  # tokens of such a message


def correction_in(message: Message, situation: Situation, target: Target | None) -> tuple[Target, Message] | None:
    """The answered question that a message opens by naming, and the rest of the message, to be read as its answer."""
    if len(message) > _LONGEST:
        return None
    correction = (_marked if message.covered(*CORRECTING) else _named_alone)(message, situation, target)
    if correction and any(is_relative(message, amount.span, True) for amount in amounts_in(message, set())):
        return None
    return correction


def _marked(message: Message, situation: Situation, target: Target | None) -> tuple[Target, Message] | None:
    """With a word of correction among those that name the question."""
    marks = message.covered(*CORRECTING)
    sentence, idle = Sentence(message, situation, target), marks | message.covered("courtesy", "greeting")
    scores, ends = {}, {}
    for subject in filter(None, [sentence.asked, *sentence.others]):
        end = 0
        while end < len(message) and (end in idle or _is_naming(message, end, subject.vocabulary)):
            end += 1
        if subject is sentence.asked or (subject.item.status == "answered" and not kind_of_detail(subject)):
            said = message.meant(at for at in range(end) if at not in idle)
            scores[subject], ends[subject] = sentence.naming(subject, said), end
    named = sentence.best(scores, PLAINLY_NAMED)
    if named is None or named is sentence.asked or marks.isdisjoint(range(ends[named])):
        return None
    rest = trimmed(message, Span(ends[named], len(message)))
    is_introduced = message.before(rest.start, "link") or message.token(rest.start - 1) in (":", "-")
    if not rest.places or (is_free_text(named.item) and not is_introduced):
        return None
    return Target(named.item), message.cut(rest.start)


def _named_alone(message: Message, situation: Situation, target: Target | None) -> tuple[Target, Message] | None:
    """With no word of correction: a term's short name, and that it is not wanted, or else its text («цвет синий»)."""
    if "?" in message.tokens or (target and is_free_text(target.item)):
        return None
    sentence, talk = Sentence(message, situation, target), talk_of(message.phrases)
    named = [subject for subject in sentence.others if subject.is_labelled_by(message.meant(), sentence.parties.roles)]
    if len(named) != 1 or sentence.parties.of(named[0]):
        return None
    (subject,) = named
    if not is_free_text(subject.item):
        own = frozenset(
            word for word, meaning in zip(message.tokens, message.meanings, strict=True) if meaning & subject.vocabulary
        )
        if not (talk.waives(message.text, own) or talk.made_of(message.text, ("without",), own) == {"without"}):
            return None
        waiver = Message(" ".join(message.phrases.of("waiver")[:1]), message.phrases)
        return Target(subject.item), message if subject.item.standing.may_block else waiver
    end = next((at for at in range(len(message)) if not _is_naming(message, at, subject.vocabulary)), len(message))
    rest = message.cut(end)
    is_idle = talk.idle(rest.text) or talk.made_of(rest.text, ("yes", "confirm", "keep"))
    is_text = rest.meant() and not (
        is_idle or is_talk(rest, range(len(rest))) or rest.spans("not", "doubt", "reference")
    )
    is_opened = subject.is_labelled_by(message.meant(range(end)), sentence.parties.roles)
    return (Target(subject.item), rest) if is_text and is_opened else None


def _is_naming(message: Message, at: int, vocabulary: frozenset[str]) -> bool:
    """Whether a token is one of a question's words, or a mark or a preposition between them."""
    if message.tokens[at].isdigit() or message.at(at, "number.", "not", "hedge.after", "doubt", "condition"):
        return False
    return not message.meanings[at] or bool(message.meanings[at] & vocabulary)
