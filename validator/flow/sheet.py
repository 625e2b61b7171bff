"""What is known so far about each question of a bank, gathered from pasted answers and from earlier steps' texts."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from validator.bank import Bank, load_bank
from validator.core.report import Report
from validator.core.values import phrase
from validator.core.words import pick
from validator.flow import markdown
from validator.flow.engine import Step
from validator.flow.lines import NUMBERED, Form, classify, numbered, words
from validator.flow.pasted import read_pasted
from validator.flow.workflow import Workflow
from validator.load.text.problems import refuse

_UNSENT = 101  # questions that the client's list lacks are numbered from here, clear of any that they may count


class Asked(NamedTuple):
    id: str
    text: str
    section: str = ""
    hints: tuple[str, ...] = ()
    required: bool = False
    free_text: bool = True  # a second answer adds to the first; to a number or a date it is a correction
    wordings: tuple[str, ...] = ()  # the text in every locale


def bank_of(workflow: Workflow, step: Step) -> Bank:
    assert step.builtin
    bank = load_bank(step.builtin["bank"], workflow.rules, locale=workflow.locale)
    if bank.model.sensitive:  # every text that these skills write is made of the answers
        raise refuse("flow.sensitive", bank.model.place, names=sorted(bank.model.sensitive))
    return bank


def bank_questions(bank: Bank, workflow: Workflow) -> list[Asked]:
    """Every question that may apply before anything is answered."""
    report, found = bank.evaluate({}), []
    for item in report.assessment.items:
        if item.status != "inapplicable":
            question, shown = item.question, report.question(item)
            options = ", ".join(option["label"] for option in shown["options"])
            hints = [workflow.say("flow.sheet.hint", text=shown["help"])] if shown["help"] else []
            hints += [workflow.say("flow.sheet.options", text=options)] if options else []
            section = pick(question.section, workflow.locale) if question.section else ""
            required = shown["isRequired"] and item.status != "undecided"
            free = question.type.reader in ("string", "any")
            wordings = (shown["text"], *question.text.values())
            found.append(
                Asked(item.id, markdown.one_line(shown["text"]), section, tuple(hints), required, free, wordings)
            )
    return found


class Sheet:
    """The numbers are those of the list that was really sent, which another runner may have written."""

    def __init__(self, bank: Bank, workflow: Workflow, sent: str) -> None:
        self.bank, self.workflow = bank, workflow
        self.questions = {question.id: question for question in bank_questions(bank, workflow)}
        self._own = set(self.questions)
        self.numbers: dict[str, int] = {}
        self.answers: dict[str, str] = {}
        self.remarks: list[str] = []
        self.unplaced: list[str] = []
        self.task = self.source = ""
        self._by_words = {words(text): key for key, question in self.questions.items() for text in question.wordings}
        self._form = self._read_sent(sent)
        rules = bank.model.rules
        self._non_answers = {phrase(each) for each in (*rules.non_answers, *rules.refusals, *workflow.cues("later"))}

    def title(self, key: str) -> str:
        return f"{self.numbers[key]}. {self.questions[key].text}"

    def read_entries(self, text: str) -> bool:
        """Take what an earlier built-in step wrote. False if the text is someone else's."""
        found = False
        for heading, body in markdown.entries(text):
            if (line := numbered(heading)) and (key := self._by_words.get(words(line.text))):
                self.answers[key], found = body, True
            elif heading in self.workflow.in_every_locale("flow.sheet.task"):
                self.task = body
            elif heading in self.workflow.in_every_locale("flow.sheet.remark"):
                self.remarks.append(body)
            elif heading in self.workflow.in_every_locale("flow.sheet.source"):
                self.source, found = body, True
        return found

    def read_answers(self, texts: Iterable[str]) -> None:
        for text in texts:
            self.unplaced += self._place(text, self._form)

    def read_notes(self, texts: Iterable[str]) -> None:
        """Notes may answer questions too, but a list of them that counts from 1 is only a list."""
        for text in texts:
            counted = any(line.kind == NUMBERED and line.number == 1 for line in classify(text, self._form))
            rest = self._place(text, self._form._replace(numbers={} if counted else self._form.numbers, closings=()))
            if (remark := "\n".join(rest)) and remark not in self.remarks:
                self.remarks.append(remark)

    def judge(self) -> Report:
        own = {key: text for key, text in self.answers.items() if key in self._own}
        return self.bank.evaluate(self.bank.apply({}, answers=own))

    def _place(self, text: str, form: Form) -> list[str]:
        pasted = read_pasted(text, form, lambda line: bool(line) and phrase(line) in self._non_answers)
        joint = f"\n\n{self.workflow.say('flow.sheet.added')} "
        parts = {key: {phrase(part): part for part in text.split(joint)} for key, text in self.answers.items()}
        for key, answer in pasted.answers:
            if key not in parts or not self.questions[key].free_text:
                parts[key] = {}
            parts[key].setdefault(phrase(answer), answer)
        self.answers = {key: joint.join(each.values()) for key, each in parts.items()}
        return pasted.unplaced

    def _read_sent(self, sent: str) -> Form:
        marks = self.workflow.in_every_locale("flow.sheet.required")
        labels = tuple(f"{label}: " for label in self.workflow.in_every_locale("flow.sheet.task"))
        echoes: list[tuple[str, str | None]] = []
        listed: list[tuple[int, str]] = []
        key = None
        for raw in filter(str.strip, markdown.unescape(sent).splitlines()):
            if (line := numbered(raw)) and words(line.text):
                text = next((line.text.removesuffix(mark) for mark in marks if line.text.endswith(mark)), line.text)
                key = self._by_words.setdefault(words(text), f"#{len(listed)}")
                self.questions.setdefault(key, Asked(key, text.strip(), wordings=(text,)))
                listed.append((line.number, key))
                echoes.append((line.text, key))
            else:
                key = key if raw[0].isspace() else None  # an indented line is a hint to the question above
                echoes.append((raw, key))
                self.task = self.task or (raw.partition(": ")[2] if raw.startswith(labels) else "")
        uses = Counter(number for number, _ in listed)
        numbers = {number: key for number, key in listed if uses[number] == 1}
        self.numbers = {key: number for number, key in reversed(numbers.items())}
        first_unsent = max(_UNSENT, max(uses, default=0) + 1)
        for number, key in enumerate([key for key in self.questions if key not in self.numbers], first_unsent):
            numbers[number], self.numbers[key] = key, number
        echoes += [(text, key) for key, question in self.questions.items() for text in question.wordings]
        return Form(numbers, echoes, self.workflow.cues("closing"))
