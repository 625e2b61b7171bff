"""Nothing that was acknowledged is lost, and nothing that was deleted is left."""

import os
import random
import re
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path

import httpx
import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from cases.office import READY, Office, opened
from serve.serving import TOKEN, refusal
from support import ROOT, must, write

from validator.tools.cases.database import open_database
from validator.tools.cases.tables import CASES, METADATA, now

NAMES = [f"q{number}" for number in range(60)]
WIDE = {"kind": "bank", "id": "wide", "questions": [must(name) for name in NAMES]}


def test_the_migrations_make_the_tables_that_the_code_expects(office):
    with closing(open_database(office.address)) as database, database.reading() as connection:
        options = {"version_table": "cases_version", "compare_type": True}
        assert compare_metadata(MigrationContext.configure(connection, opts=options), METADATA) == []


def test_twenty_writers_on_two_servers_lose_nothing(office, tmp_path):
    office.save(WIDE)
    write(tmp_path, {"wide.json": WIDE})
    case = office.start(bank="wide")
    guest = office.link(case)
    with opened(tmp_path, office.address) as second:
        doors = [lambda **edit: office.edit(case, **edit), lambda **edit: second.edit(case, **edit), guest.call]
        with ThreadPoolExecutor(20) as writers:
            list(writers.map(lambda at: doors[at % 3](answer={NAMES[at]: f"ответ {at}"}), range(60)))
            stored = office.case(case)
            assert stored["context"] == {name: f"ответ {at}" for at, name in enumerate(NAMES)}
            assert (stored["version"], len(office.call("GET", f"cases/{case}/log")["log"])) == (61, 62)

            def with_version(at):
                edit = {"answer": {"q0": f"заново {at}"}, "version": 61}
                return (office, second)[at % 2].firm.post(f"/v1/cases/{case}/next", json=edit).status_code

            assert sorted(writers.map(with_version, range(20))) == [200] + [409] * 19


def test_connections_that_postgres_has_closed_are_replaced_unnoticed(on_postgres):
    case = on_postgres.start(READY)
    others = "FROM pg_stat_activity WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()"
    with closing(open_database(on_postgres.address)) as database:
        for call in (partial(on_postgres.edit, answer={"price": 900000}), on_postgres.case):
            with database.reading() as connection:
                assert connection.exec_driver_sql(f"SELECT pg_terminate_backend(pid, 10000) {others}").all()
            assert call(case)["context"]["price"] == 900000


def test_what_a_failed_transaction_wrote_is_undone(office):
    case = office.start(READY, title="до")
    with closing(open_database(office.address)) as database, suppress(KeyError), database.writing() as connection:
        assert connection.execute(CASES.update().where(CASES.c.id == case), {"title": "после"}).rowcount == 1
        raise KeyError
    assert office.case(case)["title"] == "до"


@contextmanager
def in_a_process(folder):
    command = [sys.executable, "-m", "validator", "serve", folder, "--cases", folder / "cases.db", "--port", "0"]
    environment = os.environ | {"ASKRULES_TOKEN": TOKEN}
    with subprocess.Popen(command, cwd=ROOT, env=environment, stderr=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://\S+", server.stderr.readline())[0]
            with httpx.Client(base_url=address, trust_env=False, verify=False, timeout=60) as client:
                client.headers["authorization"] = f"Bearer {TOKEN}"
                yield server, Office(client, client, folder, str(folder / "cases.db"))
        finally:
            server.kill()


@pytest.mark.skipif(sys.platform != "linux", reason="limits the size of another process's files")
def test_a_full_disk_is_said_plainly_and_neither_it_nor_a_kill_loses_an_answer(tmp_path):
    import resource

    write(tmp_path, {"wide.json": WIDE})
    with in_a_process(tmp_path) as (server, office):
        case = office.start({"q0": "до"}, "wide")
        guest = office.link(case)
        limits = resource.prlimit(server.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, ((tmp_path / "cases.db-wal").stat().st_size, limits[1]))
        refused = office.firm.post(f"/v1/cases/{case}/next", json={"answer": {"q0": "после"}})
        assert refusal(refused) == (507, "cases.full")
        assert "на диске нет места" in refused.text
        refused = guest.post(answer={"q0": "после"})
        assert refusal(refused) == (507, "cases.no-room")
        assert str(tmp_path) not in refused.text
        assert office.case(case)["context"] == {"q0": "до"}
        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, limits)

        acknowledged, enough = [], threading.Event()

        def answer(name):
            with suppress(httpx.TransportError):
                guest.call(answer={name: name})
                acknowledged.append(name)
                if len(acknowledged) >= 20:
                    enough.set()

        with ThreadPoolExecutor(8) as writers:
            writers.map(answer, NAMES[1:])
            assert enough.wait(60)
            server.kill()
        assert "после" not in server.stderr.read()
    with opened(tmp_path, office.address) as again:
        stored = again.case(case)
    assert {"q0", *acknowledged} <= stored["context"].keys()
    assert stored["version"] == len(stored["context"])


def test_a_deleted_case_leaves_no_row(office):
    case = office.start(READY)
    office.link(case).call(answer={"price": 900000})
    office.call("POST", f"cases/{case}/draft", format="json")
    office.call("DELETE", f"cases/{case}")
    assert refusal(office.firm.get(f"/v1/cases/{case}")) == (404, "cases.no-case")
    with closing(open_database(office.address)) as database, database.reading() as connection:
        for table in METADATA.tables.values():
            assert not connection.execute(
                sa.select(table).where(table.c.get("case_id", table.c.get("id")) == case)
            ).all()


def bytes_of(file):
    """With those of its journal."""
    return b"".join(path.read_bytes() for path in file.parent.glob(f"{file.name}*"))


def test_a_deleted_case_is_gone_from_the_files_while_the_server_runs(on_sqlite):
    rng = random.Random(1)
    cases = {f"метка{number}я": on_sqlite.start() for number in range(12)}
    for mark in [*cases, *rng.choices(list(cases), k=60)]:
        on_sqlite.edit(cases[mark], answer={"seller": mark * rng.randrange(1, 150)})
    for mark, case in cases.items():
        for is_there in (True, False):
            held = bytes_of(Path(on_sqlite.address))
            assert (mark.encode() in held, case.encode() in held) == (is_there, is_there)
            if is_there:
                on_sqlite.call("DELETE", f"cases/{case}")


def test_wiping_also_clears_the_copies_that_sqlite_leaves_when_it_moves_rows_between_pages(tmp_path):
    """`secure_delete` alone leaves some of these."""
    rng, marks = random.Random(1), [f"метка{number}я" for number in range(1000)]
    rng.shuffle(marks)
    row = {"bank": "sale", "version": 1, "created": now(), "updated": now()}
    with closing(open_database(str(tmp_path / "cases.db"))) as database:
        with database.writing() as connection:
            rows = [row | {"id": mark, "search": mark * rng.randrange(1, 9)} for mark in marks]
            connection.execute(CASES.insert(), rows)
            for mark in marks[::2]:
                connection.execute(CASES.delete().where(CASES.c.id == mark))
        database.wipe()
        held = bytes_of(tmp_path / "cases.db").decode(errors="replace")
    assert set(re.findall(r"метка\d+я", held)) == set(marks[1::2])
