"""Runs an answer in a process of its own, which never holds an expected value.

In the worker: `session`, `loader`, `calls`, `guards`, `spies`, `limits`.
In the judge: `pool`, `processes`, `meter`, `scratch`. The two sides exchange a `job`.
"""
