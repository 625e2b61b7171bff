"""The command line: a module per command, and one error boundary in `main`."""
