"""What `validate --scheduler` costs on a local Dask cluster of two one-thread workers.

    python benchmarks/cluster.py

The input is 20 files of 10,000 contexts of the flat course. The time is the command's, from start to exit; the CPU
time and the memory are the workers'.
"""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from time import perf_counter

import psutil
import workload
from distributed import LocalCluster

FILES, CONTEXTS = 20, 10_000


def cpu(workers: list[psutil.Process]) -> float:
    return sum(worker.cpu_times().user + worker.cpu_times().system for worker in workers)


def kilobytes_each(folder: Path) -> float:
    return sum(file.stat().st_size for file in folder.iterdir()) / (FILES * CONTEXTS) / 1000


def measure(folder: Path, cluster: LocalCluster) -> None:
    (folder / "bank.json").write_text(json.dumps(bank := workload.flat_bank(60)))
    (folder / "in").mkdir()
    workload.write_lines(folder / "in/0.jsonl", workload.flat_contexts(bank, CONTEXTS))
    for number in range(1, FILES):
        shutil.copy(folder / "in/0.jsonl", folder / f"in/{number}.jsonl")
    workers = [psutil.Process(worker.pid) for worker in cluster.workers.values()]
    command = [sys.executable, "-m", "validator", "validate", "bank.json", "in", "--fail-on", "unreadable"]
    before, start = cpu(workers), perf_counter()
    subprocess.run(
        [*command, "--scheduler", cluster.scheduler_address, "-o", "out"], cwd=folder, check=True, capture_output=True
    )
    took, used = perf_counter() - start, cpu(workers) - before
    print(f"{FILES * CONTEXTS:,} contexts in {took:.1f} s; {used / (FILES * CONTEXTS) * 1e6:.0f} µs of CPU each")
    print(
        f"a context is {kilobytes_each(folder / 'in'):.1f} KB read and {kilobytes_each(folder / 'out'):.1f} KB written"
    )
    print(f"a worker holds {max(worker.memory_info().rss for worker in workers) / 2**20:.0f} MB")


if __name__ == "__main__":
    local = LocalCluster(n_workers=2, threads_per_worker=1, dashboard_address=None, host="127.0.0.1")
    with tempfile.TemporaryDirectory() as name, local:
        measure(Path(name), local)
