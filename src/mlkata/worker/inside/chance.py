"""Makes every source of chance give the same numbers on each run, so that a mark is repeatable.

The numbers still differ from call to call, so the checks can tell that an answer is random.
"""

import os
import random
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import numpy as np

from mlkata.worker.inside.patching import replaced


@contextmanager
def fixed_chance(seed: int) -> Iterator[None]:
    """Seeds the global generators, and replaces the system's entropy, which seeds all others."""
    entropy = random.Random(seed)
    seed_generator = random.Random.seed
    seed_global_generator = random.seed

    def seed_any(generator: random.Random, a: Any = None, version: int = 2) -> None:
        seed_generator(generator, entropy.getrandbits(64) if a is None else a, version)

    def seed_global(a: Any = None, version: int = 2) -> None:
        seed_global_generator(entropy.getrandbits(64) if a is None else a, version)

    random.seed(entropy.getrandbits(64))
    np.random.seed(entropy.getrandbits(32))
    with ExitStack() as changes:
        changes.enter_context(replaced(os, "urandom", entropy.randbytes))
        # `secrets` reads through this name, and NumPy's default_rng() through `secrets`.
        changes.enter_context(replaced(random, "_urandom", entropy.randbytes))
        changes.enter_context(replaced(random.Random, "seed", seed_any))
        changes.enter_context(replaced(random, "seed", seed_global))
        yield
