"""Loads `/v1/next` with 32 connections for a minute, beside a route on the same server that only echoes.

    python benchmarks/serve.py [SECONDS]

Needs wrk, on Linux. The bank has 60 questions, 20 of them conditional. The requests are 500 different contexts; half
are complete, and one in ten holds an invalid value. The echo route reads the same requests and returns a fixed reply
of the mean size, with the same headers. The two routes take turns in six rounds, so that a change in the machine's
load falls on both.
Exits 1 on any error, if the server's memory grows by over 5%, or below half the echo's rate.
"""

import gc
import json
import multiprocessing
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import workload
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from validator.api.operations import Settings
from validator.cli.main import YOUNG_OBJECTS
from validator.load.text.json_text import encode
from validator.serve.catalog import open_catalog
from validator.serve.guard import guard_for
from validator.serve.http import HEADERS, listen, make_app, make_server, read_body
from validator.serve.service import Service

CONNECTIONS, CONTEXTS, ROUNDS = 32, 500, 6
SCRIPT = """
local requests, at = {}, 0
function init(args)
  for body in io.lines(args[1]) do requests[#requests + 1] = wrk.format("POST", nil, nil, body) end
end
function request()
  at = at % #requests + 1
  return requests[at]
end
"""


class Round(NamedTuple):
    requests: int
    errors: int
    cpu: float  # the server's, in seconds
    memory: float  # the server's afterwards, in MB


def serve(service: Service, listening: socket.socket, size: int) -> None:
    """The product's own server, with one more route."""
    gc.set_threshold(YOUNG_OBJECTS)  # as the command does
    fixed, app = b" " * size, make_app(service, guard_for("127.0.0.1"))

    async def echo(request: Request) -> Response:
        await read_body(request)
        return Response(fixed, headers=HEADERS, media_type="application/json")

    app.router.routes.insert(0, Route("/echo", echo, methods=["POST"]))
    make_server(app).run([listening])


def usage(pid: int) -> tuple[float, float]:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    ticks, pages = int(fields[11]) + int(fields[12]), int(fields[21])
    return ticks / os.sysconf("SC_CLK_TCK"), pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def load(url: str, folder: Path, seconds: int, pid: int) -> Round:
    before, _ = usage(pid)
    command = ["wrk", "-t1", f"-c{CONNECTIONS}", f"-d{seconds}s", "-s", "script.lua", url, "--", "requests.txt"]
    told = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True).stdout
    faults = re.findall(r"(?:Socket errors|Non-2xx or 3xx responses):(.*)", told)
    (requests,), (after, memory) = re.findall(r"(\d+) requests in", told), usage(pid)
    return Round(int(requests), sum(map(int, re.findall(r"\d+", " ".join(faults)))), after - before, memory)


def measure(folder: Path, seconds: int) -> dict[str, list[Round]]:
    (folder / "sixty.json").write_text(json.dumps(bank := workload.flat_bank(60)))
    service = Service(open_catalog([str(folder)]), Settings())
    requests = [{"bank": "sixty", "context": each} for each in workload.flat_contexts(bank, CONTEXTS)]
    size = sum(len(encode(service.call("next", each))) for each in requests) // CONTEXTS
    (folder / "requests.txt").write_bytes(b"\n".join(map(encode, requests)))
    (folder / "script.lua").write_text(SCRIPT)
    print(f"parser {'httptools' if find_spec('httptools') else 'h11'}, mean reply {size:,} bytes")
    rounds: dict[str, list[Round]] = {"/v1/next": [], "/echo": []}
    with listen("127.0.0.1", 0) as listening:
        server = multiprocessing.get_context("fork").Process(target=serve, args=(service, listening, size))
        server.start()
        try:
            for route in [*rounds] * ROUNDS:
                url = f"http://127.0.0.1:{listening.getsockname()[1]}{route}"
                rounds[route].append(load(url, folder, seconds, server.pid or 0))
        finally:
            server.terminate()
            server.join()
    return rounds


def main(seconds: str = "60") -> int:
    if not shutil.which("wrk"):
        sys.exit("this needs wrk on PATH")
    each_round = max(1, int(seconds) // ROUNDS)
    with tempfile.TemporaryDirectory() as folder:
        rounds = measure(Path(folder), each_round)
    totals = {route: Round(*map(sum, zip(*made, strict=True))) for route, made in rounds.items()}
    for route, total in totals.items():
        rate, cost = total.requests / (each_round * ROUNDS), total.cpu / total.requests * 1e6
        print(f"{route:9} {rate:7,.0f} a second, {cost:5.0f} µs of CPU each, {total.errors} errors")
    ratio, memory = totals["/v1/next"].requests / totals["/echo"].requests, [each.memory for each in rounds["/v1/next"]]
    print(f"ratio {ratio:.2f}; memory after each round, MB: {' '.join(f'{each:.1f}' for each in memory)}")
    return int(ratio < 0.5 or memory[-1] > 1.05 * memory[0] or any(total.errors for total in totals.values()))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:2]))
