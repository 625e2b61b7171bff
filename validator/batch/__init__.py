"""Many contexts: reading them from files of any size, judging them on several cores, and writing the results.

`files` lists the inputs and `inputs` cuts them into chunks, with a reader for each format. `run` maps a job over the
chunks, here or in `workers`; `cluster` does so on Dask. `jobs` holds the jobs of `validate`, `writers` its outputs.
To run a function of your own over the same inputs, start at `run.read_contexts` and `run.map_contexts`.
"""
