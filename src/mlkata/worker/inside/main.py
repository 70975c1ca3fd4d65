"""The start and the end of a worker process."""

import faulthandler
import os
import sys
from functools import partial
from typing import NoReturn

from mlkata.worker.inside import answering, limits
from mlkata.worker.protocol import PATIENCE_FACTOR, READY_POSITION, SECONDS_TO_START, decode

SCRATCH_VARIABLES = ("TMPDIR", "TEMP", "TMP", "HOME", "USERPROFILE")


def work(request_fd: int, events_fd: int, *, unattended: bool = False) -> NoReturn:
    """Runs one job in the current folder, which is its scratch folder."""
    try:
        with open(request_fd, "rb", closefd=False) as request:
            job, job_limits = decode(request.read())
        os.environ.update(dict.fromkeys(SCRATCH_VARIABLES, os.getcwd()))
        limits.apply(job, job_limits)
        if unattended:  # no keeper would end an endless loop if the grader were killed
            longest = SECONDS_TO_START + job.seconds * PATIENCE_FACTOR
            faulthandler.dump_traceback_later(longest, exit=True)
        sys.modules.pop("psutil", None)  # or the import guard would never be asked about it
        with open(events_fd, "wb", buffering=0) as events:
            answering.run(job, events.write, partial(_tell_ready, request_fd))
    finally:
        os._exit(0)  # past the answer's threads and exit handlers


def _tell_ready(request_fd: int) -> None:
    os.lseek(request_fd, READY_POSITION, os.SEEK_SET)
    os.close(request_fd)


def spawned() -> NoReturn:
    """Runs one job in a new Python: it comes on stdin, and its events go to stdout."""
    request_fd = os.dup(0)
    events_fd = os.dup(1)
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    work(request_fd, events_fd, unattended=True)
