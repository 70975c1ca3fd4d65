"""Linux only: a clean process with NumPy loaded, from which a worker is forked in milliseconds.

The server forks one keeper for each job that may run at a time. A keeper forks a worker per job,
and outlives it to end whatever it started. Both exit when the grader's end of their socket closes.
"""

import ctypes
import gc
import os
import select
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

assert sys.platform == "linux"

from mlkata.worker.inside.main import work  # noqa: E402

_PR_SET_CHILD_SUBREAPER = 36


def serve(confine: Callable[[], None] = lambda: None) -> NoReturn:
    """Forks a keeper for each lane, a socket, that the grader sends.

    Each worker calls `confine` in its scratch folder, before it reads its job.
    """
    for library in sys.argv[1:]:
        with suppress(ImportError, OSError):  # reported if an answer needs it
            import_module(library)
    prctl = ctypes.CDLL(None).prctl
    grader = socket.socket(fileno=os.dup(0))
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    gc.freeze()  # a collection would copy every page that the forks share
    while True:
        _, lanes, _, _ = socket.recv_fds(grader, 1, 1)
        if not lanes:
            break
        if os.fork() == 0:
            grader.close()
            prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)  # orphans come here, not to init
            _keep(socket.socket(fileno=lanes[0]), confine)
        os.close(lanes[0])
    with suppress(ChildProcessError):
        while True:
            os.wait()
    os._exit(0)


def _keep(lane: socket.socket, confine: Callable[[], None]) -> NoReturn:
    """Forks a worker for each job on this lane, and sends back its pid and then its exit code."""
    woken, waker = os.pipe2(os.O_NONBLOCK)
    signal.set_wakeup_fd(waker, warn_on_full_buffer=False)
    signal.signal(signal.SIGCHLD, lambda *_: None)
    try:
        while True:
            scratch, files, _, _ = socket.recv_fds(lane, 4096, 2)
            if not scratch:
                break
            if not files:  # a request to kill that came after the worker had ended
                continue
            worker = os.fork()
            if worker == 0:
                lane.close()
                _become_worker(scratch, closing=(woken, waker))
                confine()
                work(*files)
            try:
                for file in files:
                    os.close(file)
                lane.send(b"%d" % worker)
                _wait_for_end_or_request(worker, lane, woken)
            finally:
                exit_code = _end_family(worker)
            lane.send(b"%d" % exit_code)
    finally:
        os._exit(0)


def _wait_for_end_or_request(worker: int, lane: socket.socket, woken: int) -> None:
    while not _has_ended(worker):
        readable, _, _ = select.select([lane.fileno(), woken], [], [])
        if lane.fileno() in readable:
            return
        os.read(woken, 4096)


def _become_worker(scratch: bytes, closing: tuple[int, int]) -> None:
    signal.set_wakeup_fd(-1)
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    for file in closing:
        os.close(file)
    os.setpgid(0, 0)
    os.chdir(scratch)


def _has_ended(worker: int) -> bool:
    return os.waitid(os.P_PID, worker, os.WEXITED | os.WNOHANG | os.WNOWAIT) is not None


def _end_family(worker: int) -> int:
    """Kills a worker and all that it started, and returns its exit code."""
    os.kill(worker, signal.SIGKILL)
    with suppress(ProcessLookupError):
        os.killpg(worker, signal.SIGKILL)
    exit_code = os.waitstatus_to_exitcode(os.waitpid(worker, 0)[1])
    with suppress(ChildProcessError):  # raised once no descendant is left, usually at once
        while True:
            if os.waitpid(-1, os.WNOHANG)[0] == 0:
                import psutil

                for straggler in psutil.Process().children(recursive=True):
                    with suppress(psutil.Error):
                        straggler.kill()
    return exit_code
