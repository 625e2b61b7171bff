"""`next`, `gate` and `validate` need none of the tools."""

import subprocess
import sys

from support import ROOT

WITHOUT_TOOLS = """
import sys
sys.modules.update({f"validator.{name}": None for name in ("workbench", "exchange", "draft", "serve")})
import validator.api.operations
from validator.cli.main import run
sys.exit(max(run([command, "nda", sys.argv[1]]) for command in ("next", "gate", "validate")))
"""


def test_the_main_commands_run_with_the_tools_deleted():
    sample = ROOT / "question_banks/samples/nda/full.json"
    done = subprocess.run([sys.executable, "-c", WITHOUT_TOOLS, sample], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
