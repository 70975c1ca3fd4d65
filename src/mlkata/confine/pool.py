"""A pool whose workers are confined."""

import json
import os
import sys
import tempfile
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path

from mlkata.confine import macos, probe
from mlkata.confine.reach import library_reach
from mlkata.errors import UsageError
from mlkata.messages import Message, msg
from mlkata.worker.job import Limits
from mlkata.worker.pool import Pool
from mlkata.worker.processes import Forker, Spawner, Starter, worker_environment


class ConfinedPool(Pool):
    """`hidden` folders stay closed even if they lie among the libraries."""

    _unmetered_polls = 0

    def __init__(self, hidden: Iterable[Path] = (), limits: Limits | None = None) -> None:
        if sys.platform != "linux" and not os.path.exists(macos.PROGRAM):
            raise _refusal(msg("This system has no way to do so."))
        super().__init__(limits)
        self._folder = tempfile.TemporaryDirectory(prefix="mlkata-", ignore_cleanup_errors=True)
        self.decoys = probe.Decoys.make(Path(self._folder.name))
        self._scratch_parent = str(self.decoys.other_job.parent)
        closed = [*hidden, Path.cwd(), Path(os.path.expanduser("~")), self.decoys.hole]
        self._reach = library_reach(closed, [self.decoys.library])
        self._plan = Path(self._folder.name, "plan.json")
        plan = [self._reach.roots, list(self._reach.pieces()), self._scratch_parent]
        self._plan.write_text(json.dumps([*plan, self.limits.memory_mb]), encoding="utf-8")

    def __exit__(self, *error: object) -> None:
        super().__exit__(*error)
        self._folder.cleanup()

    def prove(self) -> None:
        """Refuses unless a worker runs, and fails at everything that it must not do."""
        try:
            succeeded = probe.breaches(self, self.decoys)
        except OSError:  # the fork server could not even prepare
            succeeded = None
        if succeeded is None:
            raise _refusal(msg("A confined process does not start or cannot load its libraries."))
        if succeeded:
            raise _refusal(msg("A probe got through: {what}.", what=", ".join(succeeded)))

    def _new_starter(self, preload: Sequence[str]) -> Starter:
        environment = worker_environment() | {"PATH": os.defpath}
        if sys.platform == "linux":
            environment |= {"MLKATA_PLAN": str(self._plan), "MALLOC_ARENA_MAX": "1"}
            return Forker(preload, "mlkata.confine.linux", environment)
        else:
            return Spawner(partial(macos.command, self._reach), environment)


def _refusal(cause: Message) -> UsageError:
    return UsageError(
        msg(
            "Answers cannot be confined here, so nothing was graded. {cause} Use Linux 5.13 or "
            "later with Landlock on (Ubuntu 22.04, Debian 12 or Docker 23 will do), or macOS. On "
            "Windows, install WSL 2 with `wsl --install` and grade inside it. --unconfined goes "
            "on regardless, and lets the learners' code do all that you can do.",
            cause=cause,
        )
    )
