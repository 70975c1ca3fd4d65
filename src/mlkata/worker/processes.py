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
# Thread pools cost more to start than a kata costs to run, and a fork after OpenMP can hang.
ONE_THREAD = dict.fromkeys(
    ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "OMP_THREAD_LIMIT", "MKL_NUM_THREADS"), "1"
)
# A worker may start no process, so joblib has to run `n_jobs=-1` in the worker itself.
_ONE_PROCESS = {"JOBLIB_MULTIPROCESSING": "0"}


class Worker(Protocol):
    pid: int

    def wait(self, seconds: float) -> int | None:
        """The exit code, negative for a signal, or None while it runs."""

    def end(self) -> None:
        """Returns when the worker and all that it started are gone."""


class Starter(Protocol):
    def start(self, request: IO[bytes], events: IO[bytes], scratch: str) -> Worker: ...

    def close(self) -> None: ...


def python_command(module: str, function: str) -> list[str]:
    path = [entry for entry in sys.path if entry]
    start = f"import sys; sys.path[:] = {path!a}; from {module} import {function}; {function}()"
    return [sys.executable, "-P", "-c", start]


def worker_environment() -> dict[str, str]:
    """None of the user's own settings or secrets, and one hash seed, so that sets keep an order."""
    inherited = {name: os.environ[name] for name in _INHERITED if name in os.environ}
    return inherited | ONE_THREAD | _ONE_PROCESS | {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1"}


class Forker:
    """The judge's side of `fork_server`."""

    def __init__(
        self,
        preload: Sequence[str],
        server: str = "mlkata.worker.fork_server",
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
        self._lane, self._idle = lane, idle
        self._exit_code: int | None = None
        self._keeper_lives = True
        lane.settimeout(None)
        if not (pid := lane.recv(32)):
            raise ConnectionError("the fork server has stopped")
        self.pid = int(pid)

    def wait(self, seconds: float) -> int | None:
        self._lane.settimeout(seconds)
        try:
            self._exit_code = int(self._lane.recv(32))
        except TimeoutError:
            return None
        except (ValueError, ConnectionError):  # the answer killed its parent
            self._keeper_lives, self._exit_code = False, -signal.SIGKILL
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
    """A new Python for each job: Windows has no fork, and on macOS it is unsafe after NumPy."""

    def __init__(
        self,
        wrapper: Callable[[str], list[str]] = lambda scratch: [],
        environment: Mapping[str, str] | None = None,
    ) -> None:
        self._wrapper, self._environment = wrapper, environment or worker_environment()

    def start(self, request: IO[bytes], events: IO[bytes], scratch: str) -> Worker:
        process = subprocess.Popen(
            [*self._wrapper(scratch), *python_command("mlkata.worker.main", "spawned")],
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
        self._process, self._scratch, self._started = process, scratch, time.time()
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
