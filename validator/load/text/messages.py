"""The messages of `validator/messages/`, each file read when a message of its topic is first needed."""

import os
from collections.abc import Mapping
from functools import cache
from typing import Any

from validator.core.words import LOCALES, sentence
from validator.load.text.files import Files, data_path
from validator.load.text.problems import DEFAULT_LOCALE

Message = Mapping[str, Any]


def wording(entry: Mapping[str, Any]) -> Message:
    return {locale: entry[locale] for locale in LOCALES if locale in entry}


@cache
def built_in(topic: str) -> Mapping[str, Message]:
    """The messages `<topic>.*` are in the file of that name, or else among the problems."""
    path = data_path("messages", f"{topic}.yaml")
    if not os.path.isfile(path):
        return built_in("problems")
    return {entry["id"]: wording(entry) for entry in Files().document(path).data["messages"]}


class Messages:
    """`say = Messages("ru")`, then `say("hint.more", count=3)`. `own` are a bank's changes to the wording."""

    def __init__(self, locale: str | None = None, own: Mapping[str, Message] | None = None) -> None:
        self.locale, self._own = locale or DEFAULT_LOCALE, own or {}

    def __call__(self, code: str, /, **params: Any) -> str:
        message = self._own.get(code) or built_in(code.partition(".")[0])[code]
        return sentence(message, self.locale, params)
