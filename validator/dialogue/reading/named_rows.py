"""The rows of lists that a message speaks of: by a text that one holds ("sugar"), or by number ("item no. 2")."""

from validator.core.scope import Scope
from validator.dialogue.reading.message import Meaning, Message, wording
from validator.dialogue.reading.subject import is_free_text
from validator.dialogue.turns import Situation, Target

CORRECTING = ("back.opening", "back.always", "back.mark", "was.wrong", "change", "shift")


def named_rows(message: Message, situation: Situation, target: Target | None) -> dict[Scope, list[Meaning]]:
    """At most one row of each list, with the words that its text stands for: "sugar" is as good as "the goods".

    While a question is asked, only a correction names a row. A list's only row needs no name.
    """
    if not situation.plan.groups or (target and (is_free_text(target.item) or not message.spans(*CORRECTING, "not"))):
        return {}
    numbers = [message.token(sign.end) for sign in message.spans("code")]
    said, scores, words = message.meant(), dict[Scope, int](), dict[Scope, list[Meaning]]()
    for item in situation.given:
        if item.scope.outer:
            scores.setdefault(item.scope, str(item.scope.row + 1) in numbers)
            if is_free_text(item) and isinstance(text := item.cells[0], str):
                shared = sum(any(word & own for word in said) for own in wording(text, message.phrases).meant())
                scores[item.scope] += shared
                labels = situation.subject(item).labels if shared else []
                words.setdefault(item.scope, []).extend(word for label in labels for word in label.meant())
    return {
        row: words.get(row, [])
        for row, score in scores.items()
        if all(score > rival for other, rival in scores.items() if other.group == row.group and other is not row)
    }
