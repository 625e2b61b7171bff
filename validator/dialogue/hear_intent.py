"""A message that is about the interview: a question back, a correction, a choice, or a row to add or remove."""

from typing import NamedTuple

from validator.core.answers import listed
from validator.core.report import Report
from validator.core.scope import Item
from validator.core.states import Fault
from validator.core.values import phrase
from validator.dialogue.hear_answer import answer_in
from validator.dialogue.hear_rows import list_title, lists_around
from validator.dialogue.hear_words import Message, Subject, content, is_free_text, unquoted
from validator.dialogue.rows import RowList, row_lists
from validator.values.forms import alike
from validator.values.phrases import MARKS
from validator.values.talk import talk_of

_SHORTEST_NAME = 3  # letters of a word that may name a question


class RowEdit(NamedTuple):
    where: RowList
    row: int | None  # the one to remove; None adds one


def consists_of(message: Message, name: str, *beside: str) -> bool:
    """Whether a message is a phrase of one list, with nothing but courtesies and the phrases of other lists."""
    return "?" not in message.tokens and name in talk_of(message.phrases).made_of(message.text, (name, *beside))


def choice_in(message: Message, report: Report, at_offer: bool) -> str | None:
    """`generate` or `continue`. At the offer its buttons, their numbers and a single word will do."""
    buttons = report.meta_question["buttons"] if at_offer and report.meta_question else []
    for number, button in enumerate(buttons, 1):
        names = (str(number), button["id"], button["label"], *message.phrases.of(f"ordinal.{number}"))
        if phrase(message.text).rstrip(")") in [phrase(name).rstrip(")") for name in names]:
            return str(button["id"])
    lists = {"generate": ["generate"], "continue": ["continue"]}
    if at_offer:
        lists = {"generate": ["generate", "offer.generate"], "continue": ["continue", "offer.continue"]}
    names = (*lists["generate"], *lists["continue"], "choice.aside", "yes")
    found = set() if "?" in message.tokens else talk_of(message.phrases).made_of(message.text, names)
    chosen = [choice for choice, own in lists.items() if found.intersection(own)]
    return chosen[0] if len(chosen) == 1 else None


def asks_back(message: Message, subject: Subject | None) -> bool:
    """Whether a message with a question mark is a question to us, and not a text that is one."""
    bare = Message(unquoted(message.text), message.phrases)
    if "?" not in bare.tokens:
        return False
    if subject is None or not is_free_text(subject.item):
        return not any(map(str.isdigit, bare.tokens))
    about_us = bool(bare.covered("question.mark"))
    if subject.asking.covered("asks.question"):
        return about_us and not bare.covered("asks.whether")
    return about_us or not bare.covered("asks.whether")


def given(report: Report) -> list[Item]:
    """The questions that have been dealt with, the latest last."""
    order = {name: at for at, name in enumerate(listed(report.assessment.context, "$answered"))}
    items = [item for item in report.assessment.items if item.status in ("answered", "skipped", "invalid")]
    return sorted(items, key=lambda item: order.get(item.id, -1))


def named_in(message: Message, report: Report, among: list[Item]) -> Item | None:
    """The question that has the most of a message's words.

    Of equals it is one that asks for a value rather than a choice about it, then one that starts with them, then the
    latest.
    """
    idle = message.covered("aside", "link", "back", "back.opening", "back.mark", "careful")
    said = {word for at, word in enumerate(message.tokens) if at not in idle and len(word) >= _SHORTEST_NAME}
    places = [Subject(item, report.locale).places(said) for item in among]
    scores = [
        (len(each), not among[at].question.type.options, -min(each), at) for at, each in enumerate(places) if each
    ]
    return among[max(scores)[-1]] if scores else None


def corrects(message: Message, report: Report, subject: Subject | None) -> bool:
    """Whether a message that is not `back` alone takes back an earlier answer."""
    tokens = message.tokens
    if any(tokens[match.end :] and (tokens[match.end] in MARKS or "back" in match.ids)
           for match in message.at(0, "back.opening")) or message.at(0, "back.always"):  # fmt: skip
        return True
    marks = message.covered("back.mark", "back.opening")
    if not marks and not any(map(str.isdigit, tokens)):
        return False
    others = [item for item in given(report) if subject is None or item is not subject.item]
    if (item := named_in(message, report, others)) is None:
        return False
    other = Subject(item, report.locale)
    if marks:
        passed = marks | message.covered("aside", "filler", "link", "courtesy", "greeting", "careful")
        rest = [word for at, word in enumerate(tokens) if at not in passed and word.isalpha() and not other.names(word)]
        return subject is None or not is_free_text(subject.item) or len(rest) <= any(map(str.isdigit, tokens))
    if is_free_text(item) or item.question.type.options or (subject and subject.names(tokens[0])):
        return False
    return other.names(tokens[0]) and type(answer_in(message, other, report.assessment.today)) is not Fault


def row_edit_in(message: Message, report: Report, asked: Item | None) -> RowEdit | None:
    """`add`, or `remove row 2`: in the list that it names, else the one that the talk is about."""
    adds, removes = message.covered("row.add"), message.covered("row.remove")
    if not report.assessment.plan.groups or not (adds or removes) or "?" in message.tokens:
        return None
    passed = adds | removes | message.covered("row.word", "courtesy", "greeting", "link")
    rest = content(" ".join(word for at, word in enumerate(message.tokens) if at not in passed))
    numbers = [int(word) for word in rest if word.isdecimal()]
    latest = given(report)[-1:]
    anchors = [asked, *latest] if removes else [*latest, asked]
    lists = [pair for item in anchors if item for pair in lists_around(item)]
    others = [rows for rows in row_lists(report.assessment) if rows.group.parent is None]
    names = [word for word in rest if not word.isdecimal()]
    if names or len(others) == 1:
        lists += [(rows, (rows.rows or [rows.outer])[-1]) for rows in others]
    for rows, row in lists:
        title = content(f"{list_title(rows, report.locale)} {rows.group.path} {rows.group.section}")
        if len(numbers) <= bool(removes) and all(any(alike(word, each) for each in title) for word in names):
            return RowEdit(rows, (numbers[0] - 1 if numbers else row.row) if removes else None)
    return None
