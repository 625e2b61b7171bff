"""The fast path of a batch: one generated function for a bank, with its questions as the bits of an integer.

It has no meaning of its own. It calls the evaluator's readers, operator rows and status rule, and a context with
anything out of the ordinary raises `Unusual` and is judged by the evaluator itself. A test compares the two, byte
for byte, on random banks and contexts.
"""
