"""Prints the table of docs/speed.md. Run it where a compiled wheel is installed. Needs Linux, two cores, node and npm,
and about 3 GB of scratch space.

    python benchmarks/speed.py [--contexts 100000] [--suites DIR]

DIR is the `suites` folder of json-logic/compat-tables. A time is the best of three whole processes, or of ten for
one context.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import timeit
import tracemalloc
from functools import partial
from math import isclose
from pathlib import Path
from statistics import median

import workload

import validator
from validator.plain.logic import LogicError, evaluate

HERE = Path(__file__).parent
ASKRULES = str(Path(sys.executable).with_name("askrules"))
PARSE_ONLY = "import sys, msgspec\nfor line in open(sys.argv[1], 'rb', 1 << 20): msgspec.json.decode(line)"
PEAK = "import resource as r, subprocess as s, sys; s.run(sys.argv[1:], stdout=s.DEVNULL, stderr=s.DEVNULL); print(r.getrusage(r.RUSAGE_CHILDREN).ru_maxrss / 1024)"  # noqa: E501


def row(what, figure):
    print(f"| {what} | {figure} |", flush=True)


def validate(bank, contexts, *flags):
    return [ASKRULES, "validate", bank, contexts, "--format", "jsonl", *flags]


def timed(*commands, cores=1, runs=3):
    """The best seconds of each command, run in turn. The output of the n-th is left in `n.out`."""
    allowed, best = sorted(os.sched_getaffinity(0))[:cores], [float("inf")] * len(commands)
    for _ in range(runs):
        for number, command in enumerate(commands):
            with open(f"{number}.out", "wb") as out:
                start = time.perf_counter()
                subprocess.run(
                    command, stdout=out, stderr=subprocess.DEVNULL, preexec_fn=lambda: os.sched_setaffinity(0, allowed)
                )
                best[number] = min(best[number], time.perf_counter() - start)
    return best


def verdicts(name):
    with open(name, encoding="utf-8") as lines:
        return [json.loads(line)["canGenerate"] for line in lines]


def race(peer, contexts, count, runs=3, bank="bank.json"):
    ours, theirs = timed(validate(bank, contexts), [*peer, bank, contexts], runs=runs)
    if verdicts("0.out") != verdicts("1.out") or len(verdicts("0.out")) != count:
        sys.exit(f"the verdicts differ from those of {peer}")
    return ours, theirs


def against_peers(count):
    shutil.copy(HERE / "peer.js", ".")
    Path("package.json").write_text("{}")
    subprocess.run(["npm", "install", "--silent", "ajv@8", "json-logic-engine@5"], check=True)
    Path("typed.json").write_text(json.dumps(typed := workload.typed_bank()))
    workload.write_lines(Path("typed.jsonl"), workload.typed_contexts(typed, count // 2))
    for course, bank, name, size in (("flat", "bank", "all", count), ("typed", "typed", "typed", count // 2)):
        ours, node = race(["node", "peer.js"], f"{name}.jsonl", size, bank=f"{bank}.json")
        rates = f"{size / ours:,.0f} against {size / node:,.0f} a second"
        row(f"the {course} course, {size:,} contexts, against Node", f"{node / ours:.1f}× ({rates})")
    one, node = race(["node", "peer.js"], "one.jsonl", 1, runs=10)
    row(
        "one context from process start, against Node",
        f"{node / one:.1f}× ({one * 1000:.0f} against {node * 1000:.0f} ms)",
    )
    ours, python = race([sys.executable, str(HERE / "peer.py")], "all.jsonl", count)
    row("the batch, against jsonschema with datalogic-py", f"{python / ours:.1f}× ({count / python:,.0f} a second)")
    (floor,) = timed([sys.executable, "-c", PARSE_ONLY, "all.jsonl"])
    row("the floor: parsing alone, with msgspec", f"{count / floor:,.0f} a second")


def scaling_out(count):
    one, two = timed(*(validate("bank.json", "all.jsonl", "--workers", n) for n in "12"), cores=2)
    if Path("0.out").read_bytes() != Path("1.out").read_bytes():
        sys.exit("two workers wrote other bytes than one")
    row("`--workers 2` against one worker; the same bytes", f"{one / two:.2f}×")
    with open("large.jsonl", "wb") as large:
        for _ in range(10):
            with open("all.jsonl", "rb") as part:
                shutil.copyfileobj(part, large)
    commands = ([sys.executable, "-c", PEAK, *validate("bank.json", name)] for name in ("all.jsonl", "large.jsonl"))
    small, large = (float(subprocess.check_output(command)) for command in commands)
    os.remove("large.jsonl")
    row(f"peak memory of a process, {count:,} and {10 * count:,} contexts", f"{small:.0f} and {large:.0f} MB")


def other_banks(count):
    workload.write_lines(Path("samples.jsonl"), workload.sample_contexts(count))
    bank = workload.flat_bank(600)
    Path("wide.json").write_text(json.dumps(bank))
    workload.write_lines(Path("wide.jsonl"), workload.flat_contexts(bank, count))
    typed, wide = timed(validate("services_contract", "samples.jsonl"), validate("wide.json", "wide.jsonl"))
    row("`services_contract`: nested contexts, values as typed", f"{count / typed:,.0f} a second")
    row("ten times the questions (600)", f"{count / wide:,.0f} a second")


def best_of(call, repeats=1):
    def once():
        start = time.perf_counter()
        for _ in range(repeats):
            call()
        return (time.perf_counter() - start) / repeats

    return min(once() for _ in range(5))


def nested_rows():
    goods = [{"id": name, "text": name, "requiredLevel": "must", "valueType": "number"} for name in ("size", "price")]
    inner = {"id": "goods", "forEach": "goods", "questions": goods, "derived": {"amount": "size * price"}}
    outer = {"id": "deliveries", "forEach": "deliveries", "sections": [inner]}
    Path("rows.json").write_text(json.dumps({"kind": "bank", "derived": {"total": "sum(amount)"}, "sections": [outer]}))
    bank, row_of_goods = validator.load_bank("rows.json"), {"goods": [{"size": 2, "price": "1 000"}] * 100}
    calls = [partial(bank.evaluate, {"deliveries": [row_of_goods] * size}) for size in (10, 100)]
    for collector, setup in (("off", "import gc; gc.collect()"), ("on", "import gc; gc.enable()")):
        few, many = (median(timeit.repeat(call, setup, repeat=7, number=1)) * 1000 for call in calls)
        row(f"10 and 100 deliveries of 100 goods, cycle collector {collector}", f"{few:.1f} and {many:.0f} ms")

    def on_one_path(size):
        twin = {"text": "?", "affects": ["x"], "when": "x0 == 1"}
        Path("twins.json").write_text(
            json.dumps([{"id": "x0", "text": "?"}, *({"id": f"q{n}", **twin} for n in range(size))])
        )
        return best_of(partial(validator.load_bank("twins.json").evaluate, {"x0": 0, "x": 1})) * 1000

    row("600 and 6,000 questions that share one path", f"{on_one_path(600):.1f} and {on_one_path(6000):.0f} ms")


def in_process():
    bank = validator.load_bank("services_contract")
    context = json.loads((workload.ROOT / "question_banks/samples/services_contract/half.json").read_text("utf-8"))
    session = bank.gate(context).session
    calls = (lambda: bank.evaluate(context), lambda: bank.gate(context), lambda: bank.gate(context, session))
    plain, first, later = (best_of(call, 200) for call in calls)
    row("`evaluate` on `services_contract`", f"{plain * 1e6:.0f} µs")
    row("`gate` against `evaluate`, without and with a session", f"{first / plain:.1f}× and {later / plain:.1f}×")
    for name, make in (("a bank", workload.flat_bank), ("a chain of conditions", workload.chain_bank)):
        costs = zip(*(_cost(make(size)) for size in (600, 6000)), strict=True)
        load, judge, memory = (
            f"{small:.{digits}f} and {large:.{digits}f}"
            for (small, large), digits in zip(costs, (0, 1, 1), strict=True)
        )
        row(f"{name} of 600 and 6,000 questions", f"load {load} ms; evaluate {judge} ms; {memory} MB held")


def _cost(data):
    Path("sized.json").write_text(json.dumps(data))
    context = (
        next(workload.flat_contexts(data, 1))
        if isinstance(data, dict)
        else {f"q{n}": True for n in range(len(data) // 2)}
    )
    tracemalloc.start()
    bank = validator.load_bank("sized.json")
    bank.evaluate(context)
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return (
        best_of(lambda: validator.load_bank("sized.json")) * 1000,
        best_of(lambda: bank.evaluate(context)) * 1000,
        held / 2**20,
    )


def _passes(case):
    def same(want, got):
        if isinstance(want, list) and isinstance(got, list):
            return len(want) == len(got) and all(map(same, want, got))
        numbers = {type(want), type(got)} <= {int, float}
        return isclose(want, got) if numbers else type(want) is type(got) and want == got

    try:
        result = evaluate(case["rule"], case.get("data"))
    except LogicError:
        return "error" in case
    return "error" not in case and same(case["result"], result)


def logic(suites):
    files = [json.loads((suites / name).read_text("utf-8")) for name in json.loads((suites / "index.json").read_text())]
    cases = [case for listed in files for case in listed if isinstance(case, dict)]
    row("the JSON Logic community's tests", f"{sum(map(_passes, cases)):,} of {len(cases):,}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--contexts", type=int, default=100_000)
    parser.add_argument("--suites", type=lambda name: Path(name).resolve())
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        bank = workload.flat_bank(60)
        Path("bank.json").write_text(json.dumps(bank))
        workload.write_lines(Path("all.jsonl"), workload.flat_contexts(bank, options.contexts))
        workload.write_lines(Path("one.jsonl"), workload.flat_contexts(bank, 1))
        print("| what | measured |\n|---|---|")
        against_peers(options.contexts)
        scaling_out(options.contexts)
        other_banks(options.contexts // 5)
        in_process()
        nested_rows()
        if options.suites:
            logic(options.suites)


if __name__ == "__main__":
    main()
