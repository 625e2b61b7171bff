"""Opens the database, brings its tables up to date, and gives out transactions. All that differs between SQLite and
PostgreSQL is here."""

import os
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError

from validator.load.text.extras import need
from validator.load.text.problems import Refused, refuse
from validator.load.text.store import PRIVATE
from validator.tools.cases.tables import METADATA

FOLDER, FILE = ".askrules", "cases.db"
_WAIT_SECONDS = 30
_MIGRATION_LOCK = 0x61736B72  # any number, so long as every server takes the same
_NO_ROOM = ("SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE", "53100")


class CaseDatabase:
    """Threads may share it. A fault of the database is raised as `Refused`."""

    def __init__(self, engine: sa.Engine, name: str) -> None:
        self.engine, self.name = engine, name  # the name has no password
        self._is_sqlite = engine.dialect.name == "sqlite"
        # SQLite makes a waiting writer sleep and try again, so among many one could starve.
        self._turn: AbstractContextManager[Any] = threading.Lock() if self._is_sqlite else nullcontext()

    def reading(self) -> AbstractContextManager[sa.Connection]:
        """No transaction is begun: each statement sees what has been committed by then."""
        return self._connected("SELECT 1", prepares=False)

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        """What the block wrote is on the disk when it ends, or is undone if it raises."""
        begin = "BEGIN IMMEDIATE" if self._is_sqlite else "BEGIN"
        with self._turn, self._connected(begin, prepares=True) as connection:
            yield connection
            connection.commit()

    @contextmanager
    def _connected(self, first: str, prepares: bool) -> Iterator[sa.Connection]:
        """The `first` statement also finds out a pooled connection that the server has closed, and it is replaced.

        With `prepares`, PostgreSQL keeps the plans of statements that recur. That suits those that find a row by its
        key, but a search would get the plan of an earlier one, which may be ten times slower for it.
        """
        try:
            with self.engine.connect() as connection:
                try:
                    connection.exec_driver_sql(first)
                except sa.exc.DBAPIError as error:
                    if not error.connection_invalidated:
                        raise
                    connection.rollback()
                    connection.exec_driver_sql(first)
                if not self._is_sqlite:
                    driver: Any = connection.connection.driver_connection
                    driver.prepare_threshold = 1 if prepares else None
                yield connection
        except (sa.exc.DBAPIError, sa.exc.TimeoutError) as error:
            raise self._refusal(error) from None

    def wipe(self) -> None:
        """Leave no trace in SQLite's files of what was deleted, and let PostgreSQL reuse its place.

        `secure_delete` is not enough: it misses the copies of a row that were left when a page was split.
        """
        with self._turn, self.reading() as connection:
            if not self._is_sqlite:
                connection.exec_driver_sql(f"VACUUM {', '.join(METADATA.tables)}")
                return
            connection.exec_driver_sql("VACUUM")
            if connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar():
                raise refuse("cases.database", None, name=self.name, why="database is locked")

    def close(self) -> None:
        self.engine.dispose()

    def migrate(self) -> None:
        config = Config()
        config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
        with self.writing() as config.attributes["connection"]:
            if not self._is_sqlite:
                config.attributes["connection"].execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            try:
                command.upgrade(config, "head")
            except CommandError:
                raise refuse("cases.newer", None, name=self.name) from None

    def _refusal(self, error: sa.exc.SQLAlchemyError) -> Refused:
        """Only the first line of the cause is given: PostgreSQL quotes the row in the next."""
        cause = getattr(error, "orig", error)
        if (getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None)) in _NO_ROOM:
            return refuse("cases.full", None, name=self.name)
        return refuse("cases.database", None, name=self.name, why=str(cause).partition("\n")[0])


class JointWrite:
    """Statements that change different tables and give no rows. PostgreSQL gets them as one, in one round trip."""

    def __init__(self, *statements: sa.Update | sa.Insert) -> None:
        self._apart = statements
        self._joined = statements[-1].add_cte(*(statement.cte() for statement in statements[:-1]))

    def run(self, connection: sa.Connection, values: dict[str, Any]) -> None:
        for statement in self._apart if connection.dialect.name == "sqlite" else [self._joined]:
            connection.execute(statement, values)


def open_database(address: str | None, folder: str = os.curdir, create: bool = True) -> CaseDatabase:
    """`address` is a URL or the path of an SQLite file. Without one, the file is in a hidden folder in `folder`."""
    url = _url(address or os.path.join(folder, FOLDER, FILE))
    if url.get_backend_name() == "sqlite":
        name = os.path.abspath(os.path.expanduser(url.database or ""))
        _prepare_file(name, not address, create)
        engine = _engine(url.set(database=name, query={}), timeout=_WAIT_SECONDS)
        sa.event.listen(engine, "connect", _set_up_sqlite)
    else:
        need("postgres")
        name = url.difference_update_query(["password"]).render_as_string(hide_password=True)
        engine = _engine(
            url.set(drivername="postgresql+psycopg"), client_encoding="utf8", connect_timeout=_WAIT_SECONDS
        )
    database = CaseDatabase(engine, name)
    try:
        database.migrate()
    except Refused:
        database.close()
        raise
    return database


def _engine(url: sa.URL, **options: Any) -> sa.Engine:
    """The driver begins no transaction by itself; `writing` does."""
    return sa.create_engine(url, hide_parameters=True, isolation_level="AUTOCOMMIT", connect_args=options)


def _url(address: str) -> sa.URL:
    """A refusal does not quote the address, which may hold a password."""
    if "://" not in address:
        return sa.URL.create("sqlite", database=address)
    with suppress(sa.exc.ArgumentError, ValueError):
        url = sa.make_url(address)
        if url.get_backend_name() in ("postgres", "postgresql"):
            return url
        if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
            return url.set(drivername="sqlite")
    raise refuse("cases.url")


def _prepare_file(path: str, in_own_folder: bool, create: bool) -> None:
    """The file is private before anything is in it. SQLite gives its journal the same mode."""
    if os.path.isfile(path):
        return
    if not create:
        raise refuse("cases.no-file", None, name=path)
    try:
        os.makedirs(os.path.dirname(path), 0o700, exist_ok=True)
        if in_own_folder:
            Path(path).with_name(".gitignore").write_text("*\n")
        os.close(os.open(path, os.O_CREAT | os.O_WRONLY, PRIVATE))
    except OSError as error:
        raise refuse("file.unwritable", path, why=error.strerror or str(error)) from None


def _set_up_sqlite(connection: Any, record: Any) -> None:
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")
