"""`askrules flow`: a workflow, one event at a time or whole in a terminal."""

import os
import sys
from collections.abc import Callable, Iterator
from functools import partial, wraps
from typing import TYPE_CHECKING, Any

import click

from validator.cli.options import Command, format_option, locale_option, shared_flags_last
from validator.cli.render import paint, show, show_json
from validator.core.model import Source
from validator.flow.diagram import mermaid
from validator.flow.engine import DELEGATE
from validator.flow.files import read_flags_into, read_state, send_with_file
from validator.flow.flags import write_flags
from validator.flow.loading import load_workflow, load_workflows
from validator.flow.workflow import Turn, Workflow
from validator.load.contexts import MAX_CONTEXT, decode_data
from validator.load.text.files import MAX_FILE, decode, read_bytes, read_stream
from validator.load.text.json_text import dumps, parse_json
from validator.load.text.problems import refuse

if TYPE_CHECKING:
    from validator.flow.runners import Runner

rules_option = click.option("--rules", metavar="DIR", help="Rule files: workflows, readiness, templates, prompts.")
state_option = click.option(
    "--state", metavar="FILE", required=True, help="Where the workflow stands; made if missing."
)
data_option = click.option(
    "--data", metavar="JSON|@FILE", help="A JSON object, or a file of one; @- is standard input."
)


def workflow_argument(command: Command) -> Command:
    """WORKFLOW with the flags that shape it. The command is given the loaded `workflow`."""

    @wraps(command)
    def with_workflow(workflow: str, rules: str | None, locale: str | None, **rest: Any) -> Any:
        return command(workflow=load_workflow(workflow, rules, locale), **rest)

    return click.argument("workflow")(shared_flags_last(with_workflow, rules_option, locale_option))


def runner_options(command: Command) -> Command:
    """The flags that say who does each skill. The command is given `runners`, which takes the person's runner."""

    @click.option(
        "--runner",
        multiple=True,
        metavar="SKILL=KIND",
        help='builtin, person, model or "command:PROGRAM ARGS". SKILL may be `all`.',
    )
    @click.option(
        "--timeout",
        type=click.FloatRange(0, 86400, min_open=True),
        default=120,
        metavar="SECONDS",
        help="For a command, or one request to a model. Default: 120.",
    )
    @click.option("--model-url", metavar="URL", help="An OpenAI-compatible endpoint. Default: $ASKRULES_MODEL_URL.")
    @click.option("--model", metavar="NAME", help="Default: $ASKRULES_MODEL. The key is $ASKRULES_MODEL_KEY.")
    @wraps(command)
    def with_runners(
        workflow: Workflow,
        runner: tuple[str, ...],
        timeout: float,
        model_url: str | None,
        model: str | None,
        **rest: Any,
    ) -> Any:
        from validator.dialogue.llm import model_settings
        from validator.flow.runners import choose_runners

        settings = partial(model_settings, model_url, model, timeout=timeout)
        return command(workflow=workflow, runners=partial(choose_runners, workflow, runner, settings, timeout), **rest)

    return with_runners


def _bytes(name: str, limit: int) -> bytes:
    return read_stream(sys.stdin.buffer, "<stdin>", limit) if name == "-" else read_bytes(name, limit)


def _data(given: str | None) -> Any:
    if given is None:
        return None
    if given.startswith("@"):
        return decode_data(_bytes(given[1:], MAX_CONTEXT), given[1:])
    return parse_json(given.encode(errors="surrogateescape"), Source("--data", ""))


def _turn_lines(workflow: Workflow, turn: Turn) -> Iterator[str]:
    head, _, rest = turn.message.partition("\n")
    yield from (paint(head, "bold"), paint(rest))
    if turn.action["kind"] == DELEGATE:
        yield from (paint(workflow.say("flow.delegated", id=turn.action["id"])), paint(dumps(turn.action["inputs"])))
    yield paint(workflow.say("flow.allowed", events=", ".join(turn.allowed_events)), "dim")


@click.group()
def command() -> None:
    """Lead a process of several steps, such as gathering requirements.

    WORKFLOW is a file, or the id of a workflow: `requirements`, `contract-review`, or one in `rules/` or --rules.
    """


@command.command()
@workflow_argument
@click.argument("event")
@state_option
@data_option
@format_option("json")
def send(workflow: Workflow, event: str, state: str, data: str | None, form: str) -> int:
    """Apply one event, and say what to do next.

    An event that is not allowed, or has bad data, exits 2 and leaves the state as it was.
    """
    turn = send_with_file(workflow, state, event, _data(data))
    if form == "json":
        show_json(turn.to_dict())
    else:
        show(*_turn_lines(workflow, turn))
    return 0


@command.command()
@workflow_argument
@click.option("--state", metavar="FILE", help="Saved after every step. Default: <workflow>.state.json.")
@click.option("-o", "--output", metavar="FILE", help="The final document. Default: the state's name, with .md.")
@runner_options
def run(workflow: Workflow, state: str | None, output: str | None, runners: Callable[..., dict[str, "Runner"]]) -> int:
    """Go through the whole process in a terminal.

    Stop at any point, with /quit or an interrupt; the same command goes on from there. Exits 2 if a skill fails.
    """
    from validator.cli.flow_run import terminal
    from validator.flow.guided import by_hand, run_guided

    state = state or f"{os.path.basename(workflow.id)}.state.json"
    output = output or f"{os.path.splitext(state)[0].removesuffix('.state')}.md"
    console = terminal()
    run_guided(workflow, state, output, runners(partial(by_hand, console)), console)
    return 0


@command.command()
@workflow_argument
@click.argument("name", metavar="SKILL")
@data_option
@runner_options
@format_option("json")
def skill(
    workflow: Workflow, name: str, data: str | None, runners: Callable[..., dict[str, "Runner"]], form: str
) -> int:
    """Do one skill on the inputs in --data, with no state."""
    from validator.flow.runners import run_skill, step_of

    step = step_of(workflow, name)
    result = run_skill(workflow, name, _data(data), runners()[name])
    if form == "json":
        show_json(result)
    else:
        show(paint(str(result.get(step.main) or dumps(result)).rstrip()))
    return 0


@command.command()
@workflow_argument
@state_option
@click.option("--read", metavar="FILE", help="Make the state from the flags in this text; - is standard input.")
def flags(workflow: Workflow, state: str, read: str | None) -> int:
    """Print a state's flags as text for a chat, or read them back."""
    if read is None:
        if not os.path.exists(state):
            raise refuse("file.missing", state)
        text = write_flags(workflow, read_state(workflow, state))
        show(paint(text or workflow.say("flow.flags.empty")), err=not text)
        return 0
    turn, copy = read_flags_into(workflow, state, decode(_bytes(read, MAX_FILE), read), read)
    if copy:
        show(paint(workflow.say("flow.backup", file=copy)), err=True)
    show(paint(workflow.say("flow.flags.read", flags=", ".join(turn.state["flags"]))), *_turn_lines(workflow, turn))
    return 0


@command.command()
@click.argument("text")
@format_option("json")
@rules_option
@locale_option
def route(text: str, rules: str | None, locale: str | None, form: str) -> int:
    """Say which workflow and event, or skill, TEXT asks for."""
    from validator.flow.route import route

    workflows = load_workflows(rules, locale)
    found = route(text, workflows)
    if form == "json":
        show_json(found)
    else:
        kind = "event" if found["event"] else "skill" if found["skill"] else "none"
        data = f" {dumps(found['data'], None)}" if found["data"] else ""
        show(paint(workflows[0].say(f"flow.route.{kind}", **found) + data))
    return 0


@command.command()
@workflow_argument
def diagram(workflow: Workflow) -> int:
    """Draw the workflow as a Mermaid flowchart."""
    show(mermaid(workflow))
    return 0
