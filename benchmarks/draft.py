"""Times `POST /v1/draft` in a running server for a contract of ten pages, and a draft as its table grows to 5,000 rows.

    python benchmarks/draft.py

The contract is the built-in services contract with its body four times over, which LibreOffice sets on 12 pages.
Exits 1 if its median is over 300 ms, or if a row of the largest table costs over 1.5 times a row of the smallest.
"""

import json
import shutil
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from copy import deepcopy
from pathlib import Path

import httpx
from docx import Document

import validator

BANKS = Path(__file__).parents[1] / "question_banks"
COPIES, REQUESTS, LIMIT_MS = 4, 30, 300
ROWS, MOST_GROWTH = (500, 1000, 2500, 5000), 1.5
COLUMNS = {"name": "string", "quantity": "integer", "price": "money", "due": "date"}


def long_contract(folder: Path) -> Path:
    shutil.copytree(BANKS, folder / "banks")
    path = folder / "banks/templates/services_contract.docx"
    document = Document(str(path))
    *body, section = document.element.body
    for element in body * (COPIES - 1):
        section.addprevious(deepcopy(element))
    document.save(str(path))
    return folder / "banks/services_contract.yaml"


def served(bank: Path) -> list[float]:
    """Milliseconds for each request; the first also reads the template."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    context = json.loads((BANKS / "samples/services_contract/full.json").read_text("utf-8"))
    command = [sys.executable, "-m", "validator", "serve", str(bank), "--port", str(port)]
    times = []
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            with httpx.Client(transport=httpx.HTTPTransport(retries=8), timeout=60) as client:
                client.get(f"http://127.0.0.1:{port}/")
                for number in range(REQUESTS + 1):
                    context["service_contract"]["price"]["amount"] = 150_000 + number
                    body, start = {"bank": "services_contract", "context": context}, time.perf_counter()
                    client.post(f"http://127.0.0.1:{port}/v1/draft", json=body).raise_for_status()
                    times.append(1000 * (time.perf_counter() - start))
        finally:
            server.terminate()
    return times


def table_bank(folder: Path) -> validator.Bank:
    document = Document()
    rows = document.add_table(3, len(COLUMNS) + 1).rows
    rows[0].cells[0].text, rows[2].cells[0].text = "{%tr for g in goods %}", "{%tr endfor %}"
    for cell, name in zip(rows[1].cells, [*COLUMNS, "quantity * price"], strict=True):
        cell.text = f"{{{{ g.{name} }}}}"
    document.save(str(folder / "table.docx"))
    questions = [
        {"id": name, "text": name, "requiredLevel": "must", "valueType": kind} for name, kind in COLUMNS.items()
    ]
    bank = {
        "documents": [{"id": "table", "template": "table.docx"}],
        "sections": [{"id": "goods", "forEach": "goods", "questions": questions}],
    }
    (folder / "table.json").write_text(json.dumps(bank))
    return validator.load_bank(folder / "table.json")


def drafted(bank: validator.Bank, rows: int) -> float:
    """Seconds of CPU from a context to the file's bytes, the best of three."""
    goods = [{"name": f"Товар {row}", "quantity": row, "price": row * 7, "due": "2027-02-01"} for row in range(rows)]
    times = []
    for _ in range(3):
        start = time.process_time()
        assert bank.draft({"goods": goods}).content
        times.append(time.process_time() - start)
    return min(times)


def main() -> int:
    with tempfile.TemporaryDirectory() as name:
        bank = table_bank(Path(name))
        costs = [drafted(bank, rows) / rows for rows in ROWS]
        for rows, cost in zip(ROWS, costs, strict=True):
            print(f"{rows:>5} rows: {cost * rows:.2f} s of CPU, {cost * 1e6:.0f} µs a row")
        first, *rest = served(long_contract(Path(name)))
    median = statistics.median(rest)
    print(f"POST /v1/draft: median {median:.0f} ms, slowest {max(rest):.0f} ms, the first {first:.0f} ms")
    return int(median > LIMIT_MS or costs[-1] > MOST_GROWTH * costs[0])


if __name__ == "__main__":
    sys.exit(main())
