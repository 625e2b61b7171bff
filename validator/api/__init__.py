"""Each operation, once, for the command, HTTP, MCP and Python."""

from validator.bank import Bank, load_bank

__all__ = ["Bank", "load_bank"]
