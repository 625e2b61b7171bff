"""How long the health check waits while the server works on one very large call.

    python benchmarks/health.py

The bank has deliveries of goods, with two questions for each of the goods. Every operation that judges a context is
sent 100 deliveries of 100 goods, empty and then answered, and `next` is also sent nearly the most that a context may
hold. Meanwhile another connection asks for the health check every 2 ms. Each call is made three times, and the least
of its three longest waits counts, which leaves out the machine's own pauses.
Exits 1 if a wait is 200 ms on the 100 deliveries, or a second on the most.
"""

import json
import re
import subprocess
import sys
import tempfile
from contextlib import closing
from http.client import HTTPConnection
from multiprocessing import Pool
from multiprocessing.pool import Pool as Workers
from pathlib import Path
from time import perf_counter

LIMIT_MS = {100: 200, 990: 1000}  # by the number of deliveries
GOODS = [{"id": name, "text": name, "requiredLevel": "must", "valueType": "number"} for name in ("size", "price")]
DELIVERIES = {
    "id": "deliveries",
    "forEach": "deliveries",
    "questions": [{"id": "count", "text": "count", "requiredLevel": "must", "valueType": "integer"}],
    "sections": [{"id": "goods", "forEach": "goods", "rows": "count", "questions": GOODS}],
}
EMPTY, ANSWERED = {"count": 100}, {"count": 100, "goods": [{"size": 2, "price": "1 000"}] * 100}


def timed(port: int, route: str, body: bytes | None = None) -> float:
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        start = perf_counter()
        connection.request("POST" if body else "GET", f"/v1/{route}", body)
        reply = connection.getresponse()
        text = reply.read()
        if reply.status != 200:
            raise RuntimeError(f"{route}: {text.decode()}")
        return (perf_counter() - start) * 1000


def longest_wait(sender: Workers, port: int, route: str, rows: list[dict]) -> tuple[float, float]:
    """That of the health check, and the time of the call itself."""
    context = {"deliveries": rows}
    request = {"bank": "rows", **({"contexts": [context]} if route == "validate" else {"context": context})}
    call, waits = sender.apply_async(timed, (port, route, json.dumps(request).encode())), [0.0]
    while not call.ready():
        waits.append(timed(port, "health"))
        call.wait(0.002)
    return max(waits), call.get()


def main() -> int:
    routes = ("next", "gate", "view", "form", "why", "validate")
    calls = [(route, row, 100) for route in routes for row in (EMPTY, ANSWERED)] + [("next", EMPTY, 990)]
    stalls = 0
    with tempfile.TemporaryDirectory() as folder, Pool(1) as sender:
        Path(folder, "rows.json").write_text(json.dumps({"kind": "bank", "sections": [DELIVERIES]}))
        command = [sys.executable, "-m", "validator", "serve", folder, "--port", "0"]
        with subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8") as server:
            try:
                port = next(int(found[1]) for line in server.stderr if (found := re.search(r"http://.*:(\d+)", line)))
                for route, row, size in calls:
                    wait, took = min(longest_wait(sender, port, route, [row] * size) for _ in range(3))
                    rows = f"{size} {'empty' if row is EMPTY else 'answered'} deliveries"
                    print(f"{route:8} {rows:23} takes {took:5.0f} ms; the longest wait is {wait:4.0f} ms", flush=True)
                    stalls += wait >= LIMIT_MS[size]
            finally:
                server.terminate()
    return int(stalls > 0)


if __name__ == "__main__":
    sys.exit(main())
