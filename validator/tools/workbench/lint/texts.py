"""Checks of names and of texts for people."""

import re
from collections.abc import Container, Iterator

from validator.core.model import Question
from validator.core.values import phrase
from validator.core.words import LOCALES, PLACEHOLDER
from validator.load.bank.keys import holding
from validator.load.text.messages import Messages
from validator.load.text.parts import Part
from validator.load.text.problems import Problem
from validator.tools.workbench.lint.subject import LintedBank
from validator.tools.workbench.lint.survey import Survey

_TEXT_KEYS = set(holding("text")) - {"description"}  # which, but for an option's, is a note for colleagues
_NAME_KEYS = {"id", "value", "affects", "forEach", "prefix", "pathPrefix", "stages", "documentType"}
_NAME_KEYS |= {"options", "instead"}
_NAMED_BY_KEY = ("constants", "inputs", "derived", "reasons", "types")
_NOT_OURS = ("schema", "contextSchema", "when", "assert", "lint", "default")
_CYRILLIC, _LATIN = re.compile("[\u0400-\u04ff]"), re.compile("[A-Za-z]")
_LOOK_ALIKE = "aceopxyABCEHKMOPTXасеорхуАВСЕНКМОРТХ"


def _members(part: Part, keys: Container[str]) -> Iterator[tuple[str, Part]]:
    """These keys and all that hold a list or an object, at any depth, but for conditions, schemas and `x-` keys."""
    if isinstance(part.data, list):
        for item in part:
            yield from _members(item, keys)
    for key, data in part.data.items() if isinstance(part.data, dict) else ():
        is_nested = isinstance(data, (list, dict))
        if (is_nested or key in keys) and key not in _NOT_OURS and not key.startswith("x-"):
            yield key, (value := part[key])
            if is_nested and key != "derived":
                yield from _members(value, keys)


def missing_translation(project: Survey) -> Iterator[Problem]:
    """A text lacks a language that the file's other texts have.

    Bad:
        - {id: price, text: {ru: Цена, en: Price}, requiredLevel: must}
        - {id: term, text: {ru: Срок}, requiredLevel: must}
    Good:
        - {id: price, text: {ru: Цена, en: Price}, requiredLevel: must}
        - {id: term, text: {ru: Срок, en: Term}, requiredLevel: must}
    """
    for document in project.documents:
        texts = list(_texts(document))
        translated = [text for text in texts if isinstance(text.data, dict)]
        wanted = {locale for text in translated for locale in text.data}
        wanted |= {locale for locale in LOCALES if locale == document.get("locale")}
        for text in translated:
            has_words = any(map(str.isalpha, "".join(map(str, text.data.values()))))
            given = {locale for locale, each in text.data.items() if each and (str(each).strip() or not has_words)}
            if lacking := sorted(wanted - given):
                yield Problem("lacks", {"locales": lacking}, text.place)
        if len(wanted) > 1 and 2 * len(translated) >= len(texts):  # else the translated ones are the exception
            plain = (text for text in texts if isinstance(text.data, str))
            yield from (Problem("plain", {"locales": sorted(wanted)}, text.place) for text in plain)


def _texts(document: Part) -> Iterator[Part]:
    """The texts that a person is shown, but for those that need no translation, such as `20 %` or `PDF`."""
    if document.get("kind") == "messages":
        entries = (entry for entry in document["messages"] if isinstance(entry.data, dict))
        worded = (entry for entry in entries if any(map(entry.get, LOCALES)))  # a blank one is meant to say nothing
        yield from (entry.without(*entry.data.keys() - set(LOCALES)) for entry in worded)
        return
    for key, value in _members(document, _TEXT_KEYS):
        if key in _TEXT_KEYS and isinstance(value.data, str):
            words = re.sub(PLACEHOLDER, "", value.data)
            if _CYRILLIC.search(words) or re.search("[a-z]{2} [A-Za-z]", words) or (key == "text" and words.strip()):
                yield value
        elif (key in _TEXT_KEYS or value.path[-2:-1] in (("constants",), ("with",))) and _is_by_locale(value):
            yield value


def _is_by_locale(part: Part) -> bool:
    return isinstance(part.data, dict) and all(
        re.fullmatch(r"[a-z]{2}(-\w+)?", key) and key != "id" and isinstance(text, str)
        for key, text in part.data.items()
    )


def mixed_alphabets(project: Survey) -> Iterator[Problem]:
    """A name mixes Latin and Cyrillic letters in one word, so it is not the name that it looks like.

    Bad:
        - {id: priсe, text: Price, requiredLevel: must}  # a Cyrillic "с"
    Good:
        - {id: price, text: Price, requiredLevel: must}
        - {id: срок_nda, text: Term, requiredLevel: must}
    """
    for document in project.documents:
        for key, value in _members(document, _NAME_KEYS):
            names = [(each.data, each.place) for each in value] if key in _NAME_KEYS else []
            names += [(name, each.key_place) for name, each in value.items()] if key in _NAMED_BY_KEY else []
            for name, place in names:
                if isinstance(name, str) and (letters := _strays(name)):
                    alphabet = "cyrillic" if _CYRILLIC.match(letters) else "latin"
                    yield Problem(alphabet, {"name": name, "letters": list(dict.fromkeys(letters))}, place)


def _strays(name: str) -> str:
    """The letters that are of the wrong alphabet: in a mixed word, or one look-alike that stands alone in an id."""
    if name.isascii():
        return ""
    for word in [*re.findall(r"[^\W\d_]+", name), name]:
        few, many = sorted(("".join(each.findall(word)) for each in (_CYRILLIC, _LATIN)), key=len)
        lone = len(few) == 1 and few in _LOOK_ALIKE and _CYRILLIC.match(few) and " " not in name
        if few and many and (word.isalpha() or lone):
            return few
    return ""


def idle_braces(bank: LintedBank) -> Iterator[Problem]:
    """A name in a text has the braces of a Word tag, or spaces in them, so a person sees it as it is written.

    Bad:
        - {id: price, text: Price, requiredLevel: must}
        - {id: advance, text: "The advance on {{ price }}", requiredLevel: must}
    Good:
        - {id: price, text: Price, requiredLevel: must}
        - {id: advance, text: "The advance on {price}", requiredLevel: must}
    """
    keys = {*_TEXT_KEYS, *LOCALES}
    for _, part, frame in (*bank.outline.entries["questions"], *bank.outline.entries["constraints"]):
        texts = (value for key, value in _members(part, keys) if key in keys)
        for text in (text for text in texts if isinstance(text.data, str) and "{" in text.data):
            for found in re.finditer(r"\{+ *([\w.-]+) *\}+", text.data):
                if found[0] != f"{{{found[1]}}}" and bank.names.find(found[1], frame):
                    yield Problem(
                        "", {"name": found[0], "right": f"{{{found[1]}}}"}, text.place._replace(span=found.span())
                    )


def request_offers_options(bank: LintedBank) -> Iterator[Problem]:
    """What the gate sends lists options or gives advice, when it may only name what is needed.

    Bad:
        - id: form
          text: Legal form
          requiredLevel: must
          request: "State the legal form: company or sole trader."
    Good:
        - id: form
          text: Legal form
          requiredLevel: must
          request: State the legal form.
    """
    cues = [cue for locale in LOCALES for cue in Messages(locale)("lint.cues.advice").split(", ")]
    either = "|".join(Messages(locale)("lint.cues.or") for locale in LOCALES)
    for question, part in bank.questions:
        sent = part["request"] or (part["text"] if bank.root["stages"] else part["request"])
        for text in [each for _, each in sent.items()] or sent:
            words = phrase(str(text.data))
            listed = re.search(rf"(?:[:(]| - )([^:()]{{1,200}} (?:{either}) [^:()]{{1,200}})", words)
            found = [cue for cue in cues if _holds(words, cue)] or _options_named(question, words)
            if found or listed:
                yield Problem("", {"words": found or (listed and listed[1].strip())}, text.place)
                break


def _options_named(question: Question, words: str) -> list[str]:
    """The options that a text names, if there are several."""
    spellings = [(option.value, *(option.label or {}).values(), *option.aliases) for option in question.type.options]
    named = [next((str(each) for each in spelt if _holds(words, phrase(str(each)))), None) for spelt in spellings]
    found = list(filter(None, named))
    return found if len(found) > 1 else []


def _holds(text: str, words: str) -> bool:
    return bool(words) and words in text and re.search(rf"(?<!\w){re.escape(words)}(?!\w)", text) is not None
