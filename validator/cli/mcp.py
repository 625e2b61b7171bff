"""`askrules mcp`: the operations as tools for an agent."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import click

from validator.cli.serve import service_arguments
from validator.load.text.extras import need

if TYPE_CHECKING:
    from validator.serve.service import Service


@click.command()
@service_arguments
def command(service: "Callable[[], Service]") -> int:
    """Offer the rules to an agent as MCP tools.

    The tools are banks, next, gate, flow and why, for the banks under each DIR or the built-in ones, over standard
    input and output. Needs the extra `mcp`.
    """
    need("mcp", "mcp")
    from validator.serve.mcp import serve_stdio

    serve_stdio(service())
    return 0
