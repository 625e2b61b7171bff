"""The interview in a terminal. What is typed is heard as any message is; the commands are the terminal's own."""

from validator.cli.render import finding_lines, paint, progress_lines, show
from validator.cli.terminal import Answers, command_in, interactive, read_line, says_yes
from validator.core.report import Report
from validator.core.scope import Item
from validator.core.values import pick
from validator.dialogue.edit import PROPOSAL
from validator.dialogue.heard import Heard, chosen, gone_back, put_off, row_edited
from validator.dialogue.reading.subject import is_free_text
from validator.dialogue.reply import Reply, reply_to
from validator.dialogue.rows import RowList, finished_lists, list_title, lists_around
from validator.dialogue.shown import as_read, help_lines, option_lines
from validator.dialogue.turns import NEEDED, Situation, Target
from validator.load.text.problems import Refused


class Interview:
    def __init__(self, answers: Answers) -> None:
        self.answers, self.bank, self.say = answers, answers.bank, answers.bank.say

    def run(self) -> None:
        title = self.bank.model.title
        show(paint(pick(title, self.bank.locale) if title else self.bank.id, "bold"))
        show(paint(self.say("ask.intro"), "dim"))
        while True:
            report = self.answers.report()
            turn = Situation(report).turn
            if turn:
                self._show_question(report, turn)
            elif offer := report.meta_question:
                show("", *progress_lines(self.bank, report), "", paint(offer["message"]))
                show(*(f"  {at}. {paint(button['label'])}" for at, button in enumerate(offer["buttons"], 1)))
            elif (asking := self.bank.hear(self.answers.context, "", today=self.answers.today)).turn:
                self._take(asking)
                continue
            elif asking.aside and asking.needs:
                self.answers.keep(asking.context)
                show("", *(paint(line, "bold") for line in asking.aside.question.split("\n")))
            else:
                self._show_ending(report, asking.aside.question if asking.aside else "")
                if not interactive():
                    return
            if not self._listen(report, turn):
                return

    def _listen(self, report: Report, turn: Target | None) -> bool:
        """Take lines until one moves the interview on. False if it is over."""
        is_over = not (turn or report.meta_question or NEEDED in self.answers.context)
        label = self.say("ask.last-look") if is_over else turn.path if turn and len(turn.item.paths) > 1 else ""
        while True:
            command, line = command_in(read_line(label))
            if PROPOSAL in self.answers.context and not (command or line):
                self._warn(self.say("reply.confirm"))
                continue
            if is_over and (command in ("done", "quit") or not (command or line)):
                return False
            if not (command or line or (turn and turn.is_filled)):
                self._warn(self.say("ask.empty"))
                continue
            try:
                if self._obey(command, line, report, turn) if command else self._hear(line, turn):
                    return True
            except Refused as error:
                self._warn(error.describe(self.bank.locale))

    def _hear(self, line: str, turn: Target | None) -> bool:
        return self._take(self.bank.hear(self.answers.context, line, turn.name if turn else None, self.answers.today))

    def _take(self, reply: Reply) -> bool:
        """Show how a message was read, and keep what it changed. False if the same question stands, or a proposal."""
        heard = reply.heard
        stays = heard.kind in ("unread", "question") or heard.fault is not None
        self.answers.keep(reply.context)
        if heard.kind == "proposal":
            show(*map(paint, reply.reply.split("\n")))
            return False
        if reply.understood:
            show(paint(reply.understood, "yellow" if heard.fault else "dim"))
        if reply.aside and reply.aside.blanks:
            self._warn(self.say("forms.blank"))
        if stays:
            return False
        item = next((item for item in reply.report.assessment.items if item.id == heard.question), None)
        for rows in finished_lists(reply.report, item) if item and (heard.answered or item.status == "skipped") else ():
            if self._wants_row(rows):
                return self._did(row_edited(Situation(reply.report), rows, None))
        return True

    def _did(self, heard: Heard) -> bool:
        return self._take(reply_to(heard, Situation(self.answers.report())))

    def _wants_row(self, rows: RowList) -> bool:
        title = list_title(rows, self.bank.locale)
        return says_yes(self.bank, f"{title}. {self.say('ask.another-row', count=len(rows.rows))}")

    def _obey(self, command: str, argument: str, report: Report, turn: Target | None) -> bool:
        """Carry out a command. True if the interview has moved."""
        if command == "quit":
            raise EOFError
        if command == "done" and report.can_generate:
            return self._did(chosen(Situation(report), "generate"))
        if command == "back":
            return self._did(gone_back(Situation(report), turn, None))
        if command in ("list", "change"):
            return self._change(report, turn, argument, asks=command == "change")
        if command == "skip" and turn and report.question(turn.item)["skippable"]:
            return self._did(put_off(Situation(report), turn, "later", clears=True))
        if command == "remove" and turn and (found := _removable(turn.item)):
            return self._did(row_edited(Situation(report), *found))
        if command == "done" or (command == "skip" and turn):
            self._warn(report.button["tooltip"] if command == "done" else self.say("ask.required"))
            return False
        if command != "help":
            self._warn(self.say("ask.unknown" if command == "unknown" else "ask.not-here"))
        elif turn:
            show(*map(paint, help_lines(report, turn.item)))
        show(paint(self.say("ask.commands"), "dim"))
        return False

    def _change(self, report: Report, turn: Target | None, name: str, asks: bool) -> bool:
        """List the answers, and go to the one that is named."""
        given = _given(report)
        if not name or not asks:
            show(*_answer_lines(report) or [self.say("ask.nothing-yet")])
        name = (name or read_line(self.say("ask.which"))) if asks and (given or name) else ""
        items = {item.id: item for item in report.assessment.items if item.status != "inapplicable"}
        items |= {str(number): item for number, item in enumerate(given, 1)}
        if name in items:
            return self._did(gone_back(Situation(report), turn, items[name]))
        if name:
            self._warn(self.say("ask.no-number" if name.isdigit() else "context.unknown-name", name=name))
        return turn is not None

    def _show_question(self, report: Report, turn: Target) -> None:
        item, question, state = turn.item, report.question(turn.item), report.completion_state
        level, kind = self.bank.model.rules.levels[item.standing.level], item.question.type
        title = pick(level.title, self.bank.locale) if level.title else level.id
        progress = f"{title}: {state[f'{level.id}Answered']}/{state[f'{level.id}Total']}"
        show("", paint(" · ".join(filter(None, [progress, question["topic"]])), "dim"))
        if question["finding"] and question["finding"]["ground"] != "missing":
            self._warn(question["finding"]["message"])
        show(paint(report.words.title(item), "bold"), *(f"  {paint(line)}" for line in option_lines(report, item)))
        names_type = not kind.options and (not is_free_text(item) or kind.id not in ("any", "enum", "string"))
        hints = [pick(kind.title, self.bank.locale)] if kind.title and names_type else []
        hints += [self.say("ask.several")] * bool(kind.many and kind.options)
        hints += [self.say("screen.other")] * bool(kind.allow_other and kind.options)
        hints += [self.say("ask.may-skip")] * question["skippable"]
        hints += [self.say("ask.may-remove")] * bool(_removable(item))
        hints += [self.say("ask.has-help")] * bool(question["help"])
        hints += [self.say("ask.now", value=as_read(report, *turn))] if turn.is_filled else []
        if hints:
            show(paint("  " + " · ".join(hints), "dim"))

    def _show_ending(self, report: Report, obstacle: str) -> None:
        show("", *_answer_lines(report), "", *progress_lines(self.bank, report))
        show(*finding_lines(report.findings, self.say), "")
        show(paint(obstacle or report.status, "bold", "green" if report.can_generate and not obstacle else "red"))

    def _warn(self, text: str) -> None:
        show(paint(text, "yellow"))


def _given(report: Report) -> list[Item]:
    return [item for item in report.assessment.items if item.status in ("answered", "skipped", "invalid")]


def _answer_lines(report: Report) -> list[str]:
    def held(item: Item) -> str:
        return ", ".join(dict.fromkeys(as_read(report, item, at) for at in range(len(item.paths))))

    titled = ((report.words.title(item), held(item)) for item in _given(report))
    return [f"{at:>3}. {paint(title, 'dim')} → {paint(value)}" for at, (title, value) in enumerate(titled, 1)]


def _removable(item: Item) -> tuple[RowList, int] | None:
    """The innermost row around a question that is not the only one of its list."""
    return next(((rows, row.row) for rows, row in lists_around(item) if rows.can_shrink and len(rows.rows) > 1), None)
