"""Finds and merges rule files, and binds their tables to their facts."""
