"""The released import path of `validator.batch.cluster`."""

from validator.batch.cluster import summarize_bag, validate_bag

__all__ = ["summarize_bag", "validate_bag"]
