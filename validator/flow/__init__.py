"""Workflows: the engine, its files, skills and routing."""
