"""Writes YAML, and edits it without losing comments or layout."""
