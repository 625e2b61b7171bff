"""`askrules serve`: the HTTP API and the page."""

import os
from collections.abc import Callable, Sequence
from functools import partial, wraps
from typing import TYPE_CHECKING, Any

import click

from validator.cli.options import Command, locale_option, rules_option, wording_option
from validator.cli.render import paint, show
from validator.load.text.extras import need
from validator.load.text.files import data_path
from validator.load.text.messages import Messages
from validator.load.text.problems import Problem, Refused, refuse

if TYPE_CHECKING:
    from validator.serve.editor.routes import Editing
    from validator.serve.guard import Guard
    from validator.serve.service import Service


def _tell(locale: str | None, name: str, problems: Sequence[Problem]) -> None:
    say = Messages(locale)
    if problems:
        show(
            paint(say("serve.edit-broken", name=name), "red", err=True),
            Refused(problems[:10]).describe(locale),
            err=True,
        )
    else:
        show(paint(say("serve.reloaded", name=name), "dim", err=True), err=True)


def service_arguments(command: Command) -> Command:
    """DIR… with the flags that `serve` and `mcp` share. The command is given `service`, which loads the banks."""

    @click.argument("folders", metavar="[DIR]...", nargs=-1)
    @rules_option
    @locale_option
    @wording_option
    @wraps(command)
    def with_service(
        folders: tuple[str, ...], rules: str | None, locale: str | None, word_with_model: bool, **rest: Any
    ) -> Any:
        return command(service=partial(_service, folders, rules, locale, word_with_model), **rest)

    return with_service


def _service(
    folders: Sequence[str], rules: str | None, locale: str | None, word_with_model: bool, edit: bool = False
) -> "Service":
    from validator.api.operations import Settings
    from validator.dialogue.wording import wording_model
    from validator.serve.catalog import PROJECT_BANKS, open_catalog
    from validator.serve.service import Service

    model = wording_model() if word_with_model else None
    catalog = open_catalog(folders or [os.curdir] * edit, rules, partial(_tell, locale), may_be_empty=edit)
    if (
        not folders
        and not edit
        and os.path.isdir(PROJECT_BANKS)
        and not os.path.samefile(PROJECT_BANKS, data_path(PROJECT_BANKS))
    ):
        show(paint(Messages(locale)("serve.built-in", name=PROJECT_BANKS), "yellow", err=True), err=True)
    for each in catalog.broken():
        _tell(locale, each.name, each.problems)
    return Service(catalog, Settings(locale, os.environ.get("ASKRULES_SESSION_KEY"), model, rules))


@click.command()
@service_arguments
@click.option(
    "--host", metavar="ADDRESS", default="127.0.0.1", help="Any but loopback needs $ASKRULES_TOKEN. Default: 127.0.0.1."
)
@click.option(
    "--port", type=click.IntRange(0, 65535), metavar="N", default=8000, help="0 takes a free one. Default: 8000."
)
@click.option("--allow-host", "hosts", metavar="NAME", multiple=True, help="A name that the server is called by.")
@click.option("--allow-origin", "origins", metavar="URL", multiple=True, help="A site whose pages may call the API.")
@click.option("--edit", is_flag=True, help="Add an editor for the project in DIR, or in the working folder.")
@click.option("--contexts", metavar="PATH", multiple=True, help="With --edit: stored contexts to try a change on.")
def command(
    service: "Callable[..., Service]",
    host: str,
    port: int,
    hosts: tuple[str, ...],
    origins: tuple[str, ...],
    edit: bool,
    contexts: tuple[str, ...],
) -> int:
    """Serve the HTTP API, and a page for trying banks out.

    It offers the banks under each DIR, or the built-in ones, and loads a file again when it is saved. With
    $ASKRULES_TOKEN set, every call must send `Authorization: Bearer TOKEN`. Only --edit adds a route that writes:
    it is for this computer alone, and opens by the link that is printed. Needs the extra `serve`.
    """
    need("serve", "starlette", "uvicorn")
    from validator.serve.guard import guard_for, is_loopback
    from validator.serve.http import listen, make_app, make_server

    outward = {"--host": not is_loopback(host), "--allow-host": hosts, "--allow-origin": origins}
    if edit and any(outward.values()):
        raise refuse("editor.loopback", None, name=[flag for flag, given in outward.items() if given])
    if contexts and not edit:
        raise refuse("call.needs", None, flag="--contexts", other="--edit")
    guard = guard_for(host, os.environ.get("ASKRULES_TOKEN"), hosts, origins)
    served = service(edit)
    editing = _editing(served, guard, contexts) if edit else None
    server = make_server(make_app(served, guard, editing.routes if editing else ()))
    with listen(host, port) as socket:
        url = f"http://{f'[{host}]' if ':' in host else host}:{socket.getsockname()[1]}/"
        say = Messages(served.settings.locale)
        if editing:
            show(paint(say("editor.listening", url=url + editing.link, folder=editing.folder)), err=True)
        else:
            banks = ", ".join(entry.id for entry in served.catalog.entries())
            show(paint(say("serve.listening", url=url, banks=banks)), err=True)
        server.run([socket])
    return 0


def _editing(served: "Service", guard: "Guard", contexts: Sequence[str]) -> "Editing":
    from validator.serve.editor.routes import open_editor

    return open_editor(served.catalog.roots, served.settings, guard, contexts)
