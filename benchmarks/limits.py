"""Shows that an input past each limit is refused, by name, within two seconds under a 500 MB cap.

    python benchmarks/limits.py

Each case is one whole `askrules next` process with its address space capped. Where the fault can come last in a large
file, it does. The time judged is the processor's, so that a busy machine does not change the verdict.
"""

import gzip
import json
import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

MB = 1 << 20
CAP, SECONDS = 500 * MB, 2.0
SMALL = "questions: [{id: n, text: n, valueType: integer}]\n"
ROWS = SMALL + "sections: [{id: s, forEach: pay, questions: [{id: x, text: x}]%s}]\n"


def cases() -> Iterator[tuple[str, str, dict[str, str | bytes]]]:
    """A name, the limit that the refusal must state, and the files that differ from a small bank and `{}`."""
    questions = [{"id": f"q{n}", "text": f"Вопрос {n}", "requiredLevel": "must"} for n in range(20_001)]
    as_yaml = "".join(f"- id: q{n}\n  text: Вопрос {n}\n  requiredLevel: must\n" for n in range(20_001))
    aliases = "".join(f"x-{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]\n" for n in range(1, 12))
    filler = '{"a": [' + "1," * (2 * MB) + '1], "b": '
    yield "bank size", "20", {"bank.yaml": SMALL + "#" * (100 * MB)}
    yield "context size", "5", {"context.json": '{"a": "' + "x" * (100 * MB) + '"}'}
    yield "context size, gzip", "5", {"context.json": gzip.compress(b" " * (200 * MB), 1)}
    yield "nesting, JSON", "64", {"context.json": '{"a": ' + "[" * (2 * MB) + "]" * (2 * MB) + "}"}
    yield "nesting, last in 4 MB", "64", {"context.json": filler + "[" * 64 + "]" * 64 + "}"}
    yield "nesting, YAML", "64", {"bank.yaml": SMALL + "x-a: " + "[" * (5 * MB) + "]" * (5 * MB)}
    yield "nesting, short form", "64", {"bank.yaml": SMALL + f"derived: {{d: '{'(' * (5 * MB)}n{')' * (5 * MB)}'}}"}
    yield "YAML nodes, aliases", "1000000", {"bank.yaml": SMALL + "x-0: &a0 x\n" + aliases}
    yield "YAML nodes, written out", "1000000", {"bank.yaml": SMALL + "x-a:\n" + "- 1\n" * (4 * MB)}
    yield "nodes, JSON", "1000000", {"bank.yaml": "[" + "{}," * (6 * MB) + "{}]"}
    yield "questions, JSON", "20000", {"bank.yaml": json.dumps(questions)}
    yield "questions, YAML", "20000", {"bank.yaml": as_yaml}
    yield "questions, 18 MB", "20000", {"bank.yaml": "[" + ",".join([json.dumps(questions[0])] * 220_000) + "]"}
    yield "rows, by count", "20000", {"bank.yaml": ROWS % ", rows: n", "context.json": '{"n": 1000000000}'}
    yield "rows, given", "20000", {"bank.yaml": ROWS % "", "context.json": '{"pay": [' + "{}," * MB + "{}]}"}
    yield "digits", "100", {"context.json": '{"n": ' + "9" * (4 * MB) + "}"}
    yield "digits, exponent", "100", {"context.json": '{"n": 1e3000000}'}
    yield "digits, last in 4 MB", "100", {"context.json": filler + "9" * 101 + "}"}
    yield "digits, YAML", "100", {"bank.yaml": SMALL + "x-a: " + "9" * (10 * MB)}


def run(folder: str) -> tuple[int, str, float]:
    """The exit status, the first line of the error, and the processor's seconds."""
    command = [sys.executable, "-m", "validator", "next", "bank.yaml", "context.json", "--locale", "en"]
    before = os.times()
    done = subprocess.run(
        command,
        cwd=folder,
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (CAP, CAP)),
    )
    return done.returncode, done.stderr.partition("\n")[0], sum(os.times()[2:4]) - sum(before[2:4])


def main() -> int:
    missed = 0
    for name, limit, files in cases():
        with tempfile.TemporaryDirectory() as folder:
            for file, content in {"bank.yaml": SMALL, "context.json": "{}", **files}.items():
                Path(folder, file).write_bytes(content.encode() if isinstance(content, str) else content)
            status, error, seconds = run(folder)
        holds = status == 2 and f" {limit}" in error and seconds <= SECONDS
        missed += not holds
        print(f"{'ok' if holds else 'MISSED':6} {name:26} {seconds:5.2f} s  {error[:90]}")
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main())
