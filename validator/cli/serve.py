"""`askrules serve`: the HTTP API and the page."""

import os
import secrets
import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial, wraps
from typing import TYPE_CHECKING, Any

import click

from validator.cli.options import Command, locale_option, rules_option, wording_option
from validator.cli.render import paint, show
from validator.load.text.extras import need
from validator.load.text.files import SUFFIXES, data_path
from validator.load.text.messages import Messages
from validator.load.text.problems import Problem, Refused, refuse

if TYPE_CHECKING:
    from validator.serve.service import Service
    from validator.tools.cases.database import CaseDatabase

# How long a busy thread keeps the interpreter from the others. A small call waits this long after each system call.
_TURN_SECONDS = 0.0005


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
    folders: Sequence[str],
    rules: str | None,
    locale: str | None,
    word_with_model: bool,
    edit: bool = False,
    more: Sequence[str] = (),
) -> "Service":
    from validator.api.operations import Settings
    from validator.dialogue.wording import wording_model
    from validator.serve.catalog import PROJECT_BANKS, open_catalog
    from validator.serve.service import Service

    model, folders = wording_model() if word_with_model else None, [*more, *folders]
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
@click.option(
    "--cases",
    metavar="[URL]",
    is_flag=False,
    flag_value="",
    help="Keep cases in an SQLite file or a postgresql:// database. Default: $ASKRULES_CASES, else .askrules/cases.db.",
)
@click.option("--no-cases", is_flag=True, help="With --edit: keep no cases.")
@click.option("--public-url", metavar="URL", help="With cases: where clients reach the server. Their links start so.")
def command(
    service: "Callable[..., Service]",
    host: str,
    port: int,
    hosts: tuple[str, ...],
    origins: tuple[str, ...],
    edit: bool,
    contexts: tuple[str, ...],
    cases: str | None,
    no_cases: bool,
    public_url: str | None,
) -> int:
    """Serve the HTTP API, and a page for trying banks out.

    It offers the banks under each DIR, or the built-in ones, and loads a file again when it is saved. With
    $ASKRULES_TOKEN set, every call must send `Authorization: Bearer TOKEN`. Nothing is stored without --cases or
    --edit. The editor is for this computer alone, keeps cases too, and opens by the link that is printed. Needs the
    extra `serve`; cases need `cases`.
    """
    need("serve")
    from validator.serve.editor.routes import editor_routes, open_editor
    from validator.serve.guard import allowed_origin, guard_for, is_loopback
    from validator.serve.http import listen, make_app, make_server

    outward = {"--host": not is_loopback(host), "--allow-host": hosts, "--allow-origin": origins}
    if edit and any(outward.values()):
        raise refuse("editor.loopback", None, name=[flag for flag, given in outward.items() if given])
    if contexts and not edit:
        raise refuse("call.needs", None, flag="--contexts", other="--edit")
    if no_cases and cases is not None:
        raise refuse("call.clash", None, flag="--cases", other="--no-cases")
    if public_url and cases is None and (no_cases or not edit):
        raise refuse("call.needs", None, flag="--public-url", other="--cases")
    public_url = public_url and allowed_origin(public_url)
    hosts += (public_url.partition("://")[2],) if public_url and not edit else ()
    guard = guard_for(host, os.environ.get("ASKRULES_TOKEN"), hosts, origins)
    is_folder = bool(cases) and (os.path.isdir(cases or "") or (cases or "").lower().endswith(SUFFIXES))
    served = service(edit, [cases] * is_folder)  # in `serve --cases question_banks`, that is no database
    own_token, locale = secrets.token_urlsafe(24), served.settings.locale
    editor = open_editor(served.catalog.roots, served.settings, contexts) if edit else None
    with ExitStack() as stack:
        routes, database = [], None
        if cases is not None or (editor and not no_cases):
            folder = editor.folder.root if editor else os.curdir
            database = _database(None if is_folder else cases, folder, cases is not None, locale)
        if database:
            from validator.serve.cases.routes import case_routes
            from validator.tools.cases.exporting import live_cases

            stack.callback(database.close)
            routes += case_routes(served, database, guard._replace(token=guard.token or own_token), public_url, edit)
            if editor:
                editor.cases = partial(live_cases, database)
        routes += editor_routes(editor, guard._replace(token=own_token)) if editor else []
        server = make_server(make_app(served, guard, routes, database is not None))
        socket = stack.enter_context(listen(host, port))
        url, say = f"http://{f'[{host}]' if ':' in host else host}:{socket.getsockname()[1]}/", Messages(locale)
        key = f"#token={own_token}"  # a browser never sends a fragment
        if editor:
            show(paint(say("editor.listening", url=f"{url}edit/{key}", folder=editor.folder.root)), err=True)
        else:
            banks = ", ".join(entry.id for entry in served.catalog.entries())
            show(paint(say("serve.listening", url=url, banks=banks)), err=True)
        if database:
            show(
                paint(say("cases.listening", url=f"{url}cases/{'' if guard.token else key}", name=database.name)),
                err=True,
            )
        sys.setswitchinterval(_TURN_SECONDS)
        server.run([socket])
    return 0


def _database(address: str | None, folder: str, is_asked: bool, locale: str | None) -> "CaseDatabase | None":
    """The editor starts without the cases that nobody asked for, if they cannot be kept, and says why."""
    try:
        need("cases")
        from validator.tools.cases.database import open_database

        return open_database(address or os.environ.get("ASKRULES_CASES"), folder)
    except Refused as error:
        if is_asked:
            raise
        show(paint(Messages(locale)("cases.off", why=error.describe(locale)), "yellow", err=True), err=True)
        return None
