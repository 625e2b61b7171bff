"""The operations, written once in `api`, behind HTTP, a page and MCP."""
