"""The interview in a terminal: the rules choose each question, and the person may skip, go back or finish."""

import re
from typing import Any

from validator.cli.render import finding_lines, paint, progress_lines, show
from validator.cli.terminal import Answers, command_in, interactive, read_line
from validator.core.model import Blank, Fault
from validator.core.report import Report
from validator.core.scope import Item
from validator.core.words import pick
from validator.dialogue.rows import add_row, drop_row
from validator.load.contexts import typed_value
from validator.load.text.problems import Refused


class Interview:
    def __init__(self, answers: Answers) -> None:
        self.answers, self.bank, self.say = answers, answers.bank, answers.bank.say
        self.choice: str | None = None
        self._asked: list[str] = []  # what was answered or skipped here, for going back
        self._wanted: str | None = None  # a question that the person asked to change
        self._kept: set[str] = set()  # of a contradiction's questions, those left as they are

    def run(self) -> None:
        title = self.bank.model.title
        show(
            paint(pick(title, self.bank.locale) if title else self.bank.id, "bold"), paint(self.say("ask.intro"), "dim")
        )
        while True:
            report = self.answers.report(self.choice)
            wanted = next((item for item in report.assessment.items if item.id == self._wanted), None)
            self._wanted = None
            asks = report.step.mode == "hard" or (report.step.mode == "soft" and self.choice != "generate")
            if wanted or (asks and not report.meta_question):
                self._ask(report, wanted or self._next(report))
            elif asks and report.meta_question:
                self._offer(report, report.meta_question)
            elif self._finish(report):
                return

    def _next(self, report: Report) -> Item:
        """A contradiction asks all that it involves, so go round them until one is changed."""
        if all(item.id in self._kept for item in report.step.items):
            self._kept.clear()
        return next(item for item in report.step.items if item.id not in self._kept)

    def _ask(self, report: Report, item: Item) -> None:
        question = report.question(item)
        self._show(report, item, question)
        values: dict[str, Any] = {}
        while len(values) < len(item.paths):
            path, cell = item.paths[len(values)], item.cells[len(values)]
            command, line = command_in(read_line(path if len(item.paths) > 1 else ""))
            value = _chosen(line, question) if line and not command else None
            if command == "skip" or (value is not None and item.step.field.reader.blank(value)):
                if question["skippable"]:
                    return self._keep(
                        item, self.bank.apply(self.answers.context, skip=[item.id], today=self.answers.today)
                    )
                self._warn(self.say("ask.required"))
            elif command == "help":
                self._help(question)
            elif command == "remove" and self._in_added_row(report, item):
                return self._remove_row(item)
            elif command:
                if self._obey(command, line, report):
                    return None
                if command in ("list", "change", "back"):
                    self._show(report, item, question)
            elif value is not None:
                values |= {path: value} if self._try(item, path, value) else {}
            elif cell.__class__ in (Blank, Fault):
                self._warn(self.say("ask.empty"))
            else:
                values[path] = None
        if all(value is None for value in values.values()):
            self._kept.add(item.id)
        else:
            self._keep(item, self.answers.context)
            self._more_rows(item)
        return None

    def _show(self, report: Report, item: Item, question: dict[str, Any]) -> None:
        level, state = self.bank.model.rules.levels[item.standing.level], report.completion_state
        title = pick(level.title, self.bank.locale) if level.title else level.id
        progress = f"{title}: {state[f'{level.id}Answered']}/{state[f'{level.id}Total']}"
        show("", paint(" · ".join(filter(None, [progress, question["topic"]])), "dim"))
        if question["finding"] and question["finding"]["ground"] != "missing":
            self._warn(question["finding"]["message"])
        show(paint(question["text"], "bold"))
        for number, option in enumerate(question["options"], 1):
            show(f"  {f'{number}.' if _numbered(question) else '–'} {paint(option['label'])}")
        kind, hints = item.question.type, []
        if not kind.options and kind.title and kind.reader not in ("any", "enum") and kind.id != "string":
            hints.append(pick(kind.title, self.bank.locale))
        hints += [self.say("ask.several")] * bool(kind.many and kind.options)
        hints += [self.say("screen.other")] * bool(kind.allow_other and kind.options)
        hints += [self.say("ask.may-skip")] * question["skippable"]
        hints += [self.say("ask.may-remove")] * self._in_added_row(report, item)
        hints += [self.say("ask.has-help")] * bool(question["help"])
        hints += [self.say("ask.now", value=_held(report, item))] if item.status == "answered" else []
        if hints:
            show(paint("  " + " · ".join(hints), "dim"))

    def _try(self, item: Item, path: str, value: Any) -> bool:
        """Keep an answer if it is valid. Otherwise say why not."""
        try:
            name = path if len(item.paths) > 1 else item.id
            context = self.bank.apply(self.answers.context, {name: value}, today=self.answers.today)
            report = self.bank.evaluate(context, today=self.answers.today)
        except Refused as error:
            self._warn(error.describe(self.bank.locale))
            return False
        for finding in report.found:
            if finding.item and (finding.item.id, finding.parameter, finding.ground) == (item.id, path, "invalid"):
                self._warn(report.words.finding(finding))
                return False
        self.answers.keep(context)
        return True

    def _keep(self, item: Item, context: dict[str, Any]) -> None:
        if context is not self.answers.context:
            self.answers.keep(context)
        self._asked = [*(name for name in self._asked if name != item.id), item.id]
        self._kept.clear()

    def _more_rows(self, item: Item) -> None:
        """Where no question gives the number of rows, ask for another when the last is done."""
        group = self.bank.plan.groups.get(item.question.group or "")
        if not group or group.rows:
            return
        report = self.answers.report(self.choice)
        rows = report.assessment.rows[group.id]
        if item.scope.row < len(rows) - 1 or any(
            each.scope is rows[-1] and each.status == "open" and each.standing.may_block
            for each in report.assessment.items
        ):
            return
        if report.step.mode == "soft" and not item.standing.may_block:
            return
        show("", paint(self.say("ask.another-row", count=len(rows)), "bold"))
        if self._one_of([self.say("report.yes"), self.say("report.no")], report) == 0:
            self.answers.keep(add_row(self.bank.plan, self.answers.context, group.path, report.assessment.today))

    def _in_added_row(self, report: Report, item: Item) -> bool:
        """Whether the question is in the last row, but not the only one, of a list that the person extends."""
        group = self.bank.plan.groups.get(item.question.group or "")
        return bool(group and not group.rows and 0 < item.scope.row == len(report.assessment.rows[group.id]) - 1)

    def _remove_row(self, item: Item) -> None:
        row = item.scope.row
        self.answers.keep(
            drop_row(
                self.bank.plan, self.answers.context, item.scope.prefix.rpartition("[")[0], row, item.scope["today"]
            )
        )
        left = {each.id for each in self.answers.report().assessment.items}
        self._asked = [name for name in self._asked if name in left]
        self._kept.clear()
        show(paint(self.say("ask.removed", row=row + 1), "dim"))

    def _offer(self, report: Report, offer: dict[str, Any]) -> None:
        show("", *progress_lines(self.bank, report), "", paint(offer["message"]))
        at = self._one_of(
            [button["label"] for button in offer["buttons"]], report, [button["id"] for button in offer["buttons"]]
        )
        if at is not None:
            self.choice = offer["buttons"][at]["id"]
            self.answers.keep(self.bank.apply(self.answers.context, choice=self.choice, today=self.answers.today))

    def _one_of(self, labels: list[str], report: Report, ids: list[str] | None = None) -> int | None:
        """The index of the label that the person picks; None if a command takes them elsewhere."""
        show(*(f"  {number}. {paint(label)}" for number, label in enumerate(labels, 1)))
        while True:
            command, line = command_in(read_line())
            if command and self._obey(command, line, report):
                return None
            for at, label in enumerate(labels):
                if (
                    not command
                    and line
                    and line.casefold() in (str(at + 1), label.casefold(), label.split()[0].casefold(), ids and ids[at])
                ):
                    return at
            if not command:
                self._warn(self.say("ask.pick", count=len(labels)))

    def _obey(self, command: str, argument: str, report: Report) -> bool:
        """Carry out a command. True if the present question is left."""
        given = [item for item in report.assessment.items if item.status in ("answered", "skipped", "invalid")]
        if command == "quit":
            raise EOFError
        if command == "done" and report.can_generate:
            self.choice = "generate"
        elif command == "done":
            self._warn(report.button["tooltip"])
        elif command == "back" and self._asked:
            self._wanted = self._asked.pop()
        elif command in ("list", "change", "back"):
            if command == "list" or not argument:
                show(*answer_lines(report, given) or [self.say("ask.nothing-yet")])
            if command != "list" and (given or argument):
                self._wanted = self._named(argument or read_line(self.say("ask.which")), given, report)
        else:
            if command != "help":
                self._warn(self.say("ask.unknown" if command == "unknown" else "ask.not-here"))
            show(paint(self.say("ask.commands"), "dim"))
        return bool(self._wanted) or (command == "done" and report.can_generate)

    def _named(self, name: str, given: list[Item], report: Report) -> str | None:
        names = {item.id: item.id for item in report.assessment.items if item.status != "inapplicable"}
        names |= {str(number): item.id for number, item in enumerate(given, 1)}
        if name and name not in names:
            self._warn(self.say("ask.no-number" if name.isdigit() else "context.unknown-name", name=name))
        return names.get(name)

    def _help(self, question: dict[str, Any]) -> None:
        described = [
            f"{each['label']}: {each['description']}" for each in question["options"] if each.get("description")
        ]
        show(
            *map(paint, filter(None, [question["help"], *described, question["source"]])),
            paint(self.say("ask.commands"), "dim"),
        )

    def _finish(self, report: Report) -> bool:
        """Show how it ended. At a terminal the person may still change an answer."""
        given = [item for item in report.assessment.items if item.status in ("answered", "skipped", "invalid")]
        show(
            "",
            *answer_lines(report, given),
            "",
            *progress_lines(self.bank, report),
            *finding_lines(report.findings, self.say),
        )
        show("", paint(report.status, "bold", "green" if report.can_generate else "red"))
        while interactive():
            command, line = command_in(read_line(self.say("ask.last-look")))
            if command in (None, "done", "quit"):
                break
            if command and self._obey(command, line, report):
                return False
        return True

    def _warn(self, text: str) -> None:
        show(paint(text, "yellow"))


def answer_lines(report: Report, items: list[Item]) -> list[str]:
    words = report.words
    return [
        f"{number:>3}. {paint(words.title(item), 'dim')} → {paint(_held(report, item))}"
        for number, item in enumerate(items, 1)
    ]


def _held(report: Report, item: Item) -> str:
    """An answer as it was read, masked if it is sensitive."""
    return report.words.named(item.question.id, item.scope[item.question.id])


def _numbered(question: dict[str, Any]) -> bool:
    """Options have numbers unless a number could also be an answer: with the options 3, 6 and 12, `3` is 3."""
    spelt = [
        str(text) for option in question["options"] for text in (option["value"], option["label"], option.get("id"))
    ]
    places = {str(number) for number in range(1, len(question["options"]) + 1)}
    free = question["allowOther"] and question["valueType"].removesuffix("[]") not in ("enum", "string", "any")
    return not free and places.isdisjoint(spelt)


def _chosen(line: str, question: dict[str, Any]) -> Any:
    """What a line answers: the options with these numbers, or else itself."""
    values = {str(number): option["value"] for number, option in enumerate(question["options"], 1)}
    numbers = re.split(r"[,; ]+", line.rstrip("."))
    if _numbered(question) and all(number in values for number in numbers):
        if question["uiKind"] == "multi":
            return [values[number] for number in numbers]
        return values[numbers[0]] if len(numbers) == 1 else line
    try:
        return typed_value(line)
    except Refused:
        return line
