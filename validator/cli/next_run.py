"""What `askrules next` does, once its flags are read."""

import os
import sys
from datetime import date
from typing import Any

from validator.bank import Bank
from validator.cli.render import paint, report_lines, show, show_json
from validator.load.contexts import MAX_CONTEXT, as_context, decode_data, read_context, typed_value
from validator.load.text.files import decode, read_stream
from validator.load.text.json_text import dumps
from validator.load.text.problems import refuse


def _answer(written: str) -> tuple[str, Any]:
    name, equals, value = decode(os.fsencode(written), "--answer").partition("=")
    if not equals:
        raise refuse("context.answer", None, name=name)
    return name.strip(), typed_value(value)


def context_from(name: str) -> dict[str, Any]:
    """The context in a file, or on standard input for `-`."""
    if name != "-":
        return read_context(name)
    return as_context(decode_data(read_stream(sys.stdin.buffer, "<stdin>", MAX_CONTEXT), "<stdin>"), "<stdin>")


def run(
    bank: Bank,
    context: str,
    answers: tuple[str, ...] = (),
    skips: tuple[str, ...] = (),
    choice: str | None = None,
    say: str | None = None,
    to: str | None = None,
    word_with_model: bool = False,
    form: str = "text",
    today: date | None = None,
    reveal: bool = False,
) -> int:
    if to is not None and say is None:
        raise refuse("call.needs", None, flag="--to", other="--say")
    if say is not None and choice:
        raise refuse("call.clash", None, flag="--say", other="--choice")
    changed = bank.apply(context_from(context), map(_answer, answers), skips, choice, today)
    reply = None if say is None else bank.hear(changed, decode(os.fsencode(say), "--say"), to, today)
    report, changed = (reply.report, reply.context) if reply else (bank.evaluate(changed, choice, today), changed)
    if word_with_model:
        from validator.dialogue.wording import reword

        reword(report)
    edited = bool(answers or skips or choice or reply)
    if form == "json":
        show_json((reply or report).to_dict(reveal) | ({"context": changed} if edited else {}))
        return 0
    show(*(map(paint, reply.reply.split("\n")) if reply else report_lines(bank, report)))
    if fallback := word_with_model and (report.meta_question or {}).get("fallback"):
        show("", paint(fallback["message"], "yellow"))
    if edited:
        show("", paint(bank.say("screen.context"), "bold"), paint(dumps(changed)))
    return 0
