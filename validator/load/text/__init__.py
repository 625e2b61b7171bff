"""Bytes, YAML, JSON and workbooks, with places and limits; what a problem is."""
