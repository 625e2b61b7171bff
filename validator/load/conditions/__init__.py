"""A condition's syntax, names and types."""
