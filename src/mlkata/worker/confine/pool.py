"""A pool whose workers are confined."""

import json
import os
import sys
import tempfile
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path

from mlkata.messages import Message, msg
from mlkata.model.errors import UsageError
from mlkata.worker.confine import macos, probe
from mlkata.worker.confine.reach import library_reach
from mlkata.worker.outside.pool import Pool
from mlkata.worker.outside.processes import Forker, Spawner, Starter, worker_environment


class ConfinedPool(Pool):
    """A pool whose workers can read no `hidden` folder and no secret library, wherever it lies."""

    _unmetered_polls = 0

    def __init__(self, hidden: Iterable[Path] = (), secret_libraries: Iterable[str] = ()) -> None:
        if sys.platform != "linux" and not os.path.exists(macos.PROGRAM):
            raise _refusal(msg("This system has no way to do so."))
        super().__init__()
        self._folder = tempfile.TemporaryDirectory(prefix="mlkata-", ignore_cleanup_errors=True)
        self.decoys = probe.Decoys.make(Path(self._folder.name))
        self._scratch_parent = str(self.decoys.other_job.parent)
        closed = [*hidden, Path.cwd(), Path(os.path.expanduser("~")), self.decoys.hole]
        self._reach = library_reach(closed, [self.decoys.library], secret_libraries)
        self._plan = Path(self._folder.name, "plan.json")
        plan = {
            "roots": self._reach.roots,
            "pieces": list(self._reach.pieces()),
            "scratch_parent": self._scratch_parent,
            "memory_mb": self.limits.memory_mb,
        }
        self._plan.write_text(json.dumps(plan), encoding="utf-8")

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
            return Forker(preload, "mlkata.worker.confine.linux", environment)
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
