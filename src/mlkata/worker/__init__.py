"""Runs an answer in a process of its own, which never holds an expected value.

In the worker: `session`, `loader`, `calls`, `guards`, `spies`, `limits`.
In the judge: `pool`, `processes`, `meter`, and `job`, which is what the two sides exchange.
"""
