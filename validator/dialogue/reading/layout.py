"""A message that was typed with the keyboard in the wrong layout, or with a slip of the finger."""

from validator.dialogue.reading.message import Message
from validator.values.forms import is_known, is_typo

_LATIN = "`qwertyuiop[]asdfghjkl;'zxcvbnm,.~QWERTYUIOP{}ASDFGHJKL:\"ZXCVBNM<>"
_RUSSIAN = "ёйцукенгшщзхъфывапролджэячсмитьбюЁЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮ"
_TO_RUSSIAN = str.maketrans(_LATIN + "?/@", _RUSSIAN + ',."')
_TO_LATIN = str.maketrans(_RUSSIAN, _LATIN)
_LONGEST = 300


def in_other_layout(message: Message) -> Message | None:
    """The same keys in the other layout, if they then make words and as typed do not."""
    text = message.text
    if len(text) > _LONGEST or not any(map(str.isalpha, text)):
        return None
    other = Message(text.translate(_TO_RUSSIAN if text.isascii() else _TO_LATIN), message.phrases)
    if text.isascii():  # a mark between figures is typed as it is meant
        other = Message("".join(_kept(text, at) or sign for at, sign in enumerate(other.text)), message.phrases)
    return other if _share_of_words(other) > 0.75 > 2 * _share_of_words(message) else None


def _kept(text: str, at: int) -> str:
    return text[at] if text[at] in ".,/" and text[:at][-1:].isdigit() else ""


def _share_of_words(message: Message) -> float:
    """How much of a message's letters are in Russian words or in phrases."""
    listed = message.covered(
        "yes", "no", "scale.", "currency.", "unit.", "month.", "number.", "form.", "function", "days."
    )
    words = [(token, at in listed) for at, token in enumerate(message.tokens) if token.isalpha()]
    known = [word for word, is_listed in words if len(word) > 1 and (is_listed or (len(word) > 3 and is_known(word)))]
    return sum(map(len, known)) / (sum(len(word) for word, _ in words if len(word) > 1) or 1)


def respelt(message: Message) -> Message | None:
    """The message with a slip mended in the month or the unit after a figure, «20 феваля»; None if it has none."""
    names = message.phrases.index("month.", "unit.").ids
    for at, word in enumerate(message.tokens):
        if message.token(at - 1).isdigit() and word.isalpha() and not word.isascii() and word not in names:
            near = [name for name in names if is_typo(word, name)]
            if len({names[name] for name in near}) == 1:
                start, end = message.offsets[at]
                return Message(message.text[:start] + near[0] + message.text[end:], message.phrases)
    return None
