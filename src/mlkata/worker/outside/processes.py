"""Two ways to start a worker and to end it with all its children: fork, and spawn."""

import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import IO, Protocol

from mlkata.worker.protocol import ONE_THREAD

_INHERITED = (
    "PATH",
    "SYSTEMROOT",
    "PYTHONHOME",
    "PYTHONPYCACHEPREFIX",
    "LD_LIBRARY_PATH",
    "DYLD_LIBRARY_PATH",
    "OPENBLAS_CORETYPE",
    "OPENBLAS_L2_SIZE",
)
# A worker may start no process, so joblib has to run `n_jobs=-1` in the worker itself.
_ONE_PROCESS = {"JOBLIB_MULTIPROCESSING": "0"}


class Worker(Protocol):
    pid: int

    def wait(self, seconds: float) -> int | None:
        """Waits, and returns the exit code, negative for a signal, or None while it runs."""

    def end(self) -> None:
        """Returns when the worker and all that it started are gone."""


class Starter(Protocol):
    def start(self, request: IO[bytes], events: IO[bytes], scratch: str) -> Worker: ...

    def close(self) -> None: ...


def python_command(module: str, function: str) -> list[str]:
    """Returns the command that calls a function in a new Python, with this one's import path."""
    path = [entry for entry in sys.path if entry]
    steps = [
        "import gc, sys",
        f"sys.path[:] = {path!a}",
        "gc.disable()",  # imports make many objects and no garbage
        f"from {module} import {function}",
        "gc.freeze()",
        "gc.enable()",
        f"{function}()",
    ]
    return [sys.executable, "-P", "-c", "; ".join(steps)]


def worker_environment() -> dict[str, str]:
    """Returns a worker's environment: none of the user's secrets, and one hash seed for sets."""
    inherited = {name: os.environ[name] for name in _INHERITED if name in os.environ}
    return inherited | ONE_THREAD | _ONE_PROCESS | {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1"}


class Forker:
    """Starts workers through a `fork_server`, over one lane for each job that runs at a time."""

    def __init__(
        self,
        preload: Sequence[str],
        server: str = "mlkata.worker.inside.fork_server",
        environment: Mapping[str, str] | None = None,
    ) -> None:
        self._socket, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs:
            self._server = subprocess.Popen(
                [*python_command(server, "serve"), *preload],
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                cwd=os.sep,
                env=environment or worker_environment(),
                start_new_session=True,
            )
        self._idle: list[socket.socket] = []

    def start(self, request: IO[bytes], events: IO[bytes], scratch: str) -> Worker:
        try:
            lane = self._idle.pop()
        except IndexError:
            lane, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
            with theirs:
                socket.send_fds(self._socket, [b"+"], [theirs.fileno()])
        socket.send_fds(lane, [os.fsencode(scratch)], [request.fileno(), events.fileno()])
        return _Forked(lane, self._idle)

    def close(self) -> None:
        for lane in (*self._idle, self._socket):
            lane.close()
        if not self._idle:  # it may still be importing
            self._server.kill()
        self._server.wait()


class _Forked:
    def __init__(self, lane: socket.socket, idle: list[socket.socket]) -> None:
        self._lane = lane
        self._idle = idle
        self._exit_code: int | None = None
        self._keeper_lives = True
        lane.settimeout(None)
        pid = lane.recv(32)
        if not pid:
            raise ConnectionError("the fork server has stopped")
        self.pid = int(pid)

    def wait(self, seconds: float) -> int | None:
        self._lane.settimeout(seconds)
        try:
            self._exit_code = int(self._lane.recv(32))
        except TimeoutError:
            return None
        except (ValueError, ConnectionError):  # the answer killed its parent
            self._keeper_lives = False
            self._exit_code = -signal.SIGKILL
        return self._exit_code

    def end(self) -> None:
        if self._exit_code is None:
            with suppress(ConnectionError):
                self._lane.send(b"kill")
            self.wait(30)
        if self._keeper_lives and self._exit_code is not None:
            self._idle.append(self._lane)
        else:
            self._lane.close()
            with suppress(ProcessLookupError):
                os.killpg(self.pid, signal.SIGKILL)


class Spawner:
    """Starts a new Python for each job. Windows has no fork, and macOS none that is safe."""

    def __init__(
        self,
        wrapper: Callable[[str], list[str]] = lambda scratch: [],
        environment: Mapping[str, str] | None = None,
    ) -> None:
        self._wrapper = wrapper
        self._environment = environment or worker_environment()

    def start(self, request: IO[bytes], events: IO[bytes], scratch: str) -> Worker:
        process = subprocess.Popen(
            [*self._wrapper(scratch), *python_command("mlkata.worker.inside.main", "spawned")],
            stdin=request,
            stdout=events,
            stderr=subprocess.DEVNULL,
            cwd=scratch,
            env={**self._environment, "MLKATA_WORKER": scratch},
            start_new_session=True,
        )
        return _Spawned(process, scratch)

    def close(self) -> None:
        pass


class _Spawned:
    def __init__(self, process: subprocess.Popen[bytes], scratch: str) -> None:
        self._process = process
        self._scratch = scratch
        self._started = time.time()
        self.pid = process.pid

    def wait(self, seconds: float) -> int | None:
        with suppress(subprocess.TimeoutExpired):
            return self._process.wait(seconds)
        return None

    def end(self) -> None:
        import psutil

        self._process.kill()
        self._process.wait()
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.pid, signal.SIGKILL)
        # An orphan has no parent to be found by, but it keeps the worker's environment.
        for process in psutil.process_iter():
            with suppress(psutil.Error, OSError):
                is_new = process.create_time() > self._started - 2
                if is_new and process.environ().get("MLKATA_WORKER") == self._scratch:
                    process.kill()
