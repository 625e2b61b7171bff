"""The evaluator: pure functions over frozen values, with no I/O, clock or state."""
