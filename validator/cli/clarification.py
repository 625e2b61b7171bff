"""The gate's dialogue in a terminal. As in the gate itself, a request comes with no options and no advice."""

from validator.cli.gate import gate_with_file
from validator.cli.render import paint, show, verdict_lines
from validator.cli.terminal import Answers, command_in, read_line
from validator.gate.verdict import Verdict
from validator.load.contexts import typed_value
from validator.load.text.problems import Refused


def clarify(answers: Answers, session: str) -> Verdict:
    """Put each waiting request to the person and send their replies to the gate, until it admits or fails."""
    bank = answers.bank
    show(paint(bank.say("ask.gate-intro"), "dim"))
    while True:
        verdict = gate_with_file(bank, answers.context, session, today=answers.today)
        show("", *verdict_lines(bank, verdict, requests=False))
        if verdict.decision == "HARD_FAIL":
            show(paint(bank.say("ask.gate-final", file=session), "dim"))
        if not verdict.clarification or not verdict.clarification["pending"]:
            return verdict
        for request in verdict.clarification["pending"]:
            show("", paint(request["text"], "bold"))
            while not _reply(answers, request["parameter"]):
                pass


def _reply(answers: Answers, parameter: str) -> bool:
    """Take one line. An empty one leaves the request waiting; `/change ID VALUE` mends another answer instead."""
    bank, today = answers.bank, answers.today
    command, line = command_in(read_line())
    if command == "quit":
        raise EOFError
    name, _, value = line.partition(" ") if command == "change" else (parameter, "", line)
    try:
        if command == "skip":
            answers.keep(bank.apply(answers.context, skip=[parameter], today=today))
        elif command in (None, "change") and value:
            context = bank.apply(answers.context, {name: typed_value(value)}, today=today)
            bank.evaluate(context, today=today)  # a context past a limit is refused before it is saved
            answers.keep(context)
        elif command:
            report = answers.report()
            names = [
                f"  {item.id}: {report.words.title(item)}"
                for item in report.assessment.items
                if item.status == "answered"
            ]
            show(*map(paint, names), paint(bank.say("ask.gate-intro"), "dim"))
            return False
    except Refused as error:
        show(paint(error.describe(bank.locale), "yellow"))
        return False
    return True
