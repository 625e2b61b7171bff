"""The messages of `validator/messages/`, each file read when a message of its topic is first needed."""

import os
from collections.abc import Mapping
from functools import cache
from typing import Any

import yaml

from validator.core.words import LOCALES, sentence

Message = Mapping[str, Any]
DEFAULT_LOCALE = "ru"
FOLDER = os.path.abspath(os.path.join(__file__, os.pardir, os.pardir, os.pardir, "messages"))


def wording(entry: Mapping[str, Any]) -> Message:
    return {locale: entry[locale] for locale in LOCALES if locale in entry}


@cache
def built_in(topic: str) -> Mapping[str, Message]:
    """The messages `<topic>.*` are in the file of that name, or else among the problems.

    These files are our own and all text, so they need none of the checks of `yaml_text`, whose refusals they word.
    """
    path = os.path.join(FOLDER, f"{topic}.yaml")
    if not os.path.isfile(path):
        return built_in("problems")
    with open(path, "rb") as stream:
        entries = yaml.load(stream, getattr(yaml, "CBaseLoader", yaml.BaseLoader))["messages"]
    return {entry["id"]: wording(entry) for entry in entries}


class Messages:
    """`say = Messages("ru")`, then `say("hint.more", count=3)`. `own` are a bank's changes to the wording."""

    def __init__(self, locale: str | None = None, own: Mapping[str, Message] | None = None) -> None:
        self.locale, self._own = locale or DEFAULT_LOCALE, own or {}

    def __call__(self, code: str, /, **params: Any) -> str:
        message = self._own.get(code) or built_in(code.partition(".")[0])[code]
        return sentence(message, self.locale, params)
