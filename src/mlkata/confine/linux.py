"""The fork server of a confined pool on Linux. A worker that cannot be confined runs nothing."""

import json
import os
import resource
import sys
from typing import NoReturn

from mlkata.confine import kernel, landlock, seccomp
from mlkata.worker import fork_server, limits

assert sys.platform == "linux"

_MAX_OPEN_FILES = 128
_LIBRARY_ADDRESSES_MB = 2048


def serve() -> NoReturn:
    """Two rulesets: a long one, made once, leaves out the holes; a short one, the other jobs."""
    with open(os.environ.pop("MLKATA_PLAN"), "rb") as plan:
        roots, pieces, scratch_parent, memory_mb = json.load(plan)
    without_holes = landlock.ruleset(
        [
            *((path, landlock.READ if whole else landlock.LIST) for path, whole in pieces),
            (scratch_parent, landlock.WRITE),
            (os.devnull, landlock.WRITE),
            ("/proc", landlock.READ),
        ]
    )
    for_one_job = [
        *((root, landlock.READ) for root in roots),
        (os.curdir, landlock.WRITE),
        (os.devnull, landlock.WRITE),
        ("/proc/self/maps", landlock.READ),  # where scikit-learn looks for thread pools
    ]
    calls = seccomp.program(os.uname().machine)
    addresses = (memory_mb + _LIBRARY_ADDRESSES_MB) * 2**20
    kernel.give_up_privileges()

    def confine() -> None:
        own = landlock.ruleset(for_one_job)
        landlock.enforce(without_holes)
        landlock.enforce(own)
        limits.lower({resource.RLIMIT_NOFILE: _MAX_OPEN_FILES, resource.RLIMIT_AS: addresses})
        seccomp.enforce(calls)

    fork_server.serve(confine)
