"""The fork server of a confined pool on Linux. A worker that cannot be confined runs nothing."""

import json
import os
import resource
import sys
from typing import NoReturn

from mlkata.worker.confine import kernel, landlock, seccomp
from mlkata.worker.inside import fork_server, limits

assert sys.platform == "linux"

_MAX_OPEN_FILES = 128
_LIBRARY_ADDRESSES_MB = 2048


def serve() -> NoReturn:
    """Runs a fork server whose workers confine themselves before they read their jobs.

    There are two rulesets. A long one, made once, leaves out the holes. A short one, made for each
    job, leaves out the other jobs.
    """
    with open(os.environ.pop("MLKATA_PLAN"), "rb") as file:
        plan = json.load(file)
    rights = [(path, landlock.READ if whole else landlock.LIST) for path, whole in plan["pieces"]]
    rights.append((plan["scratch_parent"], landlock.WRITE))
    rights.append((os.devnull, landlock.WRITE))
    rights.append(("/proc", landlock.READ))
    without_holes = landlock.ruleset(rights)
    for_one_job = [
        *((root, landlock.READ) for root in plan["roots"]),
        (os.curdir, landlock.WRITE),
        (os.devnull, landlock.WRITE),
        ("/proc/self/maps", landlock.READ),  # where scikit-learn looks for thread pools
    ]
    calls = seccomp.program(os.uname().machine)
    addresses = (plan["memory_mb"] + _LIBRARY_ADDRESSES_MB) * 2**20
    kernel.give_up_privileges()

    def confine() -> None:
        own = landlock.ruleset(for_one_job)
        landlock.enforce(without_holes)
        landlock.enforce(own)
        limits.lower({resource.RLIMIT_NOFILE: _MAX_OPEN_FILES, resource.RLIMIT_AS: addresses})
        seccomp.enforce(calls)

    fork_server.serve(confine)
