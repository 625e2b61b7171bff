"""Each operation, once, for the command, HTTP, MCP and Python. Importing this package imports nothing else."""
