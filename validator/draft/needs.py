"""Word forms that a document needs and only a person can tell, and the context's `$forms`, where they are kept."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple
from unicodedata import normalize
from zlib import crc32

from validator.dialogue.edit import FORMS
from validator.load.text.problems import Say

GENDER, INITIALS, POST, NAME, IN_WORDS = "род", "инициалы", "должность", "имя", "прописью"
CASES = ("именительный", "родительный", "дательный", "винительный", "творительный", "предложный")
SEXES = {"мужской": "m", "женский": "f"}
NO_POST = "—"
_PROMPTS = {GENDER: "gender", INITIALS: "initials", POST: "post", NAME: "name", IN_WORDS: "in-words"}
_PROMPTS |= {case: f"case-{number}" for number, case in enumerate(CASES, 1)}


class Unsure(Exception):
    """A form of a text that can only be guessed. `suggestion` is the guess, if there is one."""

    def __init__(self, text: str, form: str, suggestion: str | None = None) -> None:
        super().__init__(form)
        self.text, self.form, self.suggestion = text, form, suggestion


class Need(NamedTuple):
    """A form to ask for. `secret` is the title of the question if its answer is sensitive, and so is never shown."""

    question: str | None
    text: str
    form: str
    suggestion: str | None
    secret: str | None = None

    @property
    def id(self) -> str:
        """The name to answer it by. A checksum of a sensitive text would give the text away."""
        about = f"{crc32(self.text.encode(errors='replace')):08x}" if self.secret is None else self.question
        return f"{FORMS}.{self.form}.{about}"

    def prompt(self, say: Say) -> str:
        subject = say("forms.text", text=self.text) if self.secret is None else say("forms.secret", title=self.secret)
        return say(f"forms.ask.{_PROMPTS[self.form]}", subject=subject)

    def to_json(self, say: Say) -> dict[str, Any]:
        sexes = SEXES if self.form == GENDER else {}
        return {
            "id": self.id,
            "question": self.question,
            "text": self.text if self.secret is None else say("report.hidden"),
            "form": self.form,
            "suggestion": self.suggestion if self.secret is None else None,
            "prompt": self.prompt(say),
            "options": [{"value": value, "label": say(f"forms.sex.{sex}")} for value, sex in sexes.items()],
        }

    def read(self, answer: Any, say: Say) -> str | None:
        """An answer as it is stored, or None if it cannot be this form of this text, as «не знаю» cannot."""
        given = tidy(answer) if isinstance(answer, str) else ""
        if self.form == GENDER:
            word = given.lower().rstrip(".!")
            return next((value for value, sex in SEXES.items() if word in say(f"forms.says.{sex}").split(", ")), None)
        if self.form == POST and re.fullmatch("[-–—]", given):
            return NO_POST
        if self.form == IN_WORDS:
            return given if re.fullmatch(r"[^\W\d_][\w ,-]+", given) else None
        typed, source = _word_starts(given), _word_starts(self.text)
        may_be_transcribed = any(start.isascii() for start in source)
        is_alike = 2 * sum(start in source for start in typed) > len(typed) or given == self.text
        return given if is_alike or (typed and may_be_transcribed) else None


def _word_starts(text: str) -> list[str]:
    """What the forms of a word have in common. Initials are left out."""
    words = re.findall(r"[^\W\d_]{2,}", text.lower().replace("ё", "е").replace("ь", "е"))
    return [word[:2] for word in words]


def tidy(text: str) -> str:
    return " ".join(normalize("NFC", text).split())


def stored_forms(context: Mapping[str, Any]) -> dict[tuple[str, str], str]:
    """What `$forms` says, by text and form. An entry that says nothing usable is left out, and so is asked for."""
    given = context.get(FORMS)
    return {
        (tidy(str(text)), form): tidy(value)
        for text, forms in (given.items() if isinstance(given, Mapping) else ())
        for form, value in (forms.items() if isinstance(forms, Mapping) else ())
        if isinstance(value, str) and (value in SEXES if form == GENDER else re.search(rf"[^\W_]|{NO_POST}", value))
    }


def with_form(context: Mapping[str, Any], need: Need, value: str) -> dict[str, Any]:
    """A copy of a context that has the answer to a need."""
    forms: dict[str, dict[str, str]] = {}
    for (text, form), known in (stored_forms(context) | {(need.text, need.form): value}).items():
        forms.setdefault(text, {})[form] = known
    return {**context, FORMS: forms}
