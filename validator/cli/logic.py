"""`askrules logic`: evaluate an expression on plain data, or convert it between its two forms."""

import os
import sys
from typing import Any

import click

from validator.cli.options import locale_option
from validator.cli.render import paint, show
from validator.core.logic import walk
from validator.core.model import Node, Place, Source
from validator.core.operators import OPERATORS
from validator.load.conditions.syntax import from_logic, from_short, to_logic, to_short
from validator.load.contexts import MAX_CONTEXT, decode_data
from validator.load.text.files import decode, read_bytes, read_stream
from validator.load.text.json_text import dumps, parse_json
from validator.load.text.messages import Messages
from validator.load.text.problems import Location, Refused, refuse
from validator.plain.logic import evaluate
from validator.plain.values import LogicError

_ERRORS = {
    "NaN": "condition.not-number",
    "Invalid Arguments": "condition.arguments",
    "Too Large": "condition.too-large",
}


def _short(text: str) -> Node:
    """Parse the short form. A problem points into the argument itself."""
    try:
        return from_short(text, Place(Source("RULE", text)))
    except Refused as error:
        problem = error.problems[0]
        start, end = (problem.place and problem.place.span) or (len(text), len(text))
        at = Location(text.count("\n", 0, start) + 1, start - text.rfind("\n", 0, start), end - start)
        raise Refused(problem._replace(position=at)) from None


def _rule(written: str) -> tuple[Any, Node | None]:
    """The rule as JSON Logic, and its tree if it was given in the short form."""
    data = read_bytes(written[1:]) if written.startswith("@") else os.fsencode(written)
    text = decode(data, "RULE").strip()
    if text.startswith("{"):
        return parse_json(text.encode(), Source("RULE", text)), None
    node = _short(text)
    return to_logic(node), node


def _data(written: str) -> Any:
    if written == "-":
        return decode_data(read_stream(sys.stdin.buffer, "<stdin>", MAX_CONTEXT), "<stdin>")
    if written.startswith("@") or os.path.isfile(written):
        return decode_data(read_bytes(written.removeprefix("@"), MAX_CONTEXT), written.removeprefix("@"))
    return parse_json(decode(os.fsencode(written), "DATA").encode(), Source("DATA", ""))


def _refusal(error: LogicError) -> Refused:
    """JSON Logic's error in our own words. One that the rule itself throws is quoted."""
    kind, name = str(error.value.get("type")), str(error.value.get("operator"))
    if kind == "Unknown Operator":
        return refuse("condition.needs-bank" if name in OPERATORS else "condition.operator", None, name=name)
    return refuse(_ERRORS.get(kind, "condition.failed"), None, why=" ".join(map(str, error.value.values())))


def _line(line: bytes, say: Messages) -> dict[str, Any]:
    try:
        case = parse_json(decode(line, "<stdin>").encode(), Source("<stdin>", ""))
        if not isinstance(case, dict) or "rule" not in case:
            raise refuse("shape.required", None, name="rule")
        return {"result": evaluate(case["rule"], case.get("data"))}
    except LogicError as error:
        return {"error": error.value}
    except Refused as error:
        return {"error": {"type": error.code, "message": error.problems[0].message(say)}}


@click.command()
@click.argument("rule", required=False)
@click.argument("data", required=False)
@click.option("--to", type=click.Choice(["json", "short"]), help="Convert RULE to this form.")
@click.option("--lines", is_flag=True, help="Read JSON Lines of {rule, data}; write {result} or {error} for each.")
@locale_option
def command(rule: str | None, data: str | None, to: str | None, lines: bool, locale: str | None) -> int:
    """Evaluate an expression, or convert it between its two forms.

    RULE is JSON Logic, the short form, or @FILE. DATA is JSON, a file, or - for standard input. Evaluation is
    standard JSON Logic. Without DATA, a rule that reads names is printed in the other form.
    """
    if lines == (rule is not None):
        raise click.UsageError("Give either RULE or --lines.")
    if rule is None:
        for line in filter(bytes.strip, sys.stdin.buffer):
            show(dumps(_line(line, Messages(locale)), indent=None))
        return 0
    logic, node = _rule(rule)
    if not to and data is None:
        reads = any(inner.op == "var" for inner in walk(node)) if node else '"var"' in dumps(logic)
        to = None if not reads else "json" if node else "short"
    if to:
        show(paint(dumps(logic, indent=0) if to == "json" else to_short(node or from_logic(logic))))
        return 0
    try:
        show(dumps(evaluate(logic, None if data is None else _data(data)), indent=0))
    except LogicError as error:
        raise _refusal(error) from None
    return 0
