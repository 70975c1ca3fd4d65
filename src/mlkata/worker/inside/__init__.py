"""The code that runs in a worker, beside the answer."""
