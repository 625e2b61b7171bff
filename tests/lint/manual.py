"""The checks, as `askrules lint --explain` tells of them. Run this file to rewrite their list in docs/lint.md."""

import io
import re
from contextlib import redirect_stdout
from functools import cache
from pathlib import Path
from textwrap import dedent

from validator.cli.main import run

ROOT = Path(__file__).parents[2]
PAGE = ROOT / "docs" / "lint.md"
MARK = "<!-- What follows is written by `python tests/lint/manual.py`. -->\n"
CHECKS = re.findall(r"id: lint\.((?!error)[\w-]+)\.about", (ROOT / "validator/messages/lint.yaml").read_text("utf-8"))


@cache
def example_of(name):
    with redirect_stdout(io.StringIO()) as out:
        assert run(["lint", "--explain", name, "--locale", "en"]) == 0
    about, bad, good, *_ = (each.strip("\n").partition("\n")[2] for each in out.getvalue().split("\n\n"))
    return {"about": about, "Bad": dedent(bad), "Good": dedent(good)}


def manual():
    lines = ["", "| check | reports when |", "|---|---|"]
    lines += [f"| [`{name}`](#{name}) | {example_of(name)['about'].splitlines()[0]} |" for name in CHECKS]
    for name in CHECKS:
        about, bad, good = example_of(name).values()
        lines += ["", f"### {name}", "", about, "", "```yaml", "# Bad", bad, "---", "# Good", good, "```"]
    return PAGE.read_text("utf-8").partition(MARK)[0] + MARK + "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(manual(), "utf-8")
