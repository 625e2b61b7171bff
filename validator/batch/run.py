"""Maps a job over inputs, in this process or on several cores, with the same results in the same order.

inputs = Inputs(find_files(["stored/", "deals.xlsx"]), [bank])
for source, context in read_contexts(inputs):
    ...  # `context` is a dict, or the Problem that kept it from being read

with contextlib.closing(map_contexts(function, inputs, workers=None)) as results:
    for source, result in results:
        ...  # `result` is function(context), or a Problem
"""

import os
from collections.abc import Callable, Generator, Iterator
from functools import partial
from itertools import chain
from typing import Any, TypeVar

from validator.batch.inputs import Inputs
from validator.batch.sources import Chunk, Source
from validator.load.contexts import parse_context
from validator.load.text.problems import Problem, Refused

Result = TypeVar("Result")
Context = dict[str, Any]

LARGE_BYTES = 8 << 20  # less than this is judged before workers would pay for their start
LARGE_CHUNKS = 16
MOST_AUTOMATIC = 16  # about as many as one reader and writer can keep busy


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def map_chunks(job: Callable[[Chunk], Result], inputs: Inputs, workers: int | None) -> Generator[Result, None, None]:
    """`job(chunk)` for each chunk, in order. Close the generator to stop early: that ends the workers.

    With `workers=None` they start by themselves once the input is known, or has turned out, to be large.
    """
    _keep_freed_memory()
    chunks = inputs.chunks()
    count = workers or min(usable_cores(), MOST_AUTOMATIC)
    is_large = workers is not None or (inputs.size or 0) >= LARGE_BYTES
    for done, chunk in enumerate(chunks):
        if count > 1 and (is_large or done >= LARGE_CHUNKS) and (workers or not chunk.stalled):
            from validator.batch.workers import Workers

            with Workers(job, count) as pool:
                yield from pool.map(chain([chunk], chunks))
        else:
            yield job(chunk)


def _keep_freed_memory() -> None:
    """Once glibc has freed one large buffer, it reuses smaller ones, and no longer has the system clear their pages
    again for each chunk. That halves the cost of reading and writing. The buffer is never touched, so it is free."""
    bytes(16 << 20)


def read_contexts(inputs: Inputs) -> Iterator[tuple[Source, Context | Problem]]:
    """Each context with its source, or a Problem in place of one that cannot be read."""
    return map_contexts(lambda context: context, inputs, workers=1)


def map_contexts(
    function: Callable[[Context], Result], inputs: Inputs, workers: int | None = None
) -> Generator[tuple[Source, Result | Problem], None, None]:
    """`function(context)` for each context, in order; a Problem where reading or `function` raises Refused.

    `function` and its results must be picklable. It is sent to each worker once.
    """
    batches = map_chunks(partial(_apply, function), inputs, workers)
    try:
        for batch in batches:
            yield from batch
    finally:
        batches.close()


def _apply(function: Callable[[Context], Result], chunk: Chunk) -> list[tuple[Source, Result | Problem]]:
    results: list[tuple[Source, Result | Problem]] = []
    for source, given in chunk.each():
        try:
            context = parse_context(given, str(source)) if isinstance(given, bytes) else given
            results.append((source, context if isinstance(context, Problem) else function(context)))
        except Refused as refused:
            results.append((source, refused.problems[0]))
    return results
