"""A `kata` command in a process of its own, so that watch mode stays free to answer."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from contextlib import suppress

from mlkata.output.terminal import fit

_MOST_BYTES = 1_000_000
_MOST_LINES = 200


class CommandProcess:
    """One run of `kata show` or `kata explain`, whose output is kept in a file."""

    def __init__(self, arguments: Sequence[str]) -> None:
        self._output = tempfile.TemporaryFile()  # noqa: SIM115
        # With no TERM, a browser that would take over this terminal is not offered the picture.
        environment = os.environ | {"PYTHONIOENCODING": "utf-8", "TERM": ""}
        self._process = subprocess.Popen(
            [sys.executable, "-m", "mlkata", *arguments],
            stdin=subprocess.DEVNULL,
            stdout=self._output,
            stderr=subprocess.STDOUT,
            env=environment,
        )

    def lines(self) -> list[str] | None:
        """Returns the end of what it printed, or None while it runs."""
        size = os.fstat(self._output.fileno()).st_size
        if self._process.poll() is None and size < _MOST_BYTES:
            return None
        self._end()
        self._output.seek(max(size - 30_000, 0))
        printed = self._output.read().decode(errors="replace").splitlines()
        return [fit(line) for line in printed[-_MOST_LINES:]]

    def close(self) -> None:
        self._end()
        self._output.close()

    def _end(self) -> None:
        if self._process.poll() is None:
            import psutil

            with suppress(psutil.Error):
                for child in psutil.Process(self._process.pid).children(recursive=True):
                    with suppress(psutil.Error):
                        child.kill()
            self._process.kill()
            self._process.wait()
