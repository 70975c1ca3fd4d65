"""The start and the end of a worker process."""

import faulthandler
import os
import sys
from functools import partial
from typing import NoReturn

from mlkata.worker import limits, session
from mlkata.worker.job import READY_POSITION, decode

SCRATCH_VARIABLES = ("TMPDIR", "TEMP", "TMP", "HOME", "USERPROFILE")


def work(request_fd: int, events_fd: int, *, unattended: bool = False) -> NoReturn:
    """Runs one job in the current folder, which is its scratch folder."""
    try:
        with open(request_fd, "rb", closefd=False) as request:
            job, job_limits = decode(request.read())
        os.environ.update(dict.fromkeys(SCRATCH_VARIABLES, os.getcwd()))
        limits.apply(job, job_limits)
        if unattended:  # no keeper would end an endless loop if the judge were killed
            longest = limits.SECONDS_TO_START + job.seconds * limits.PATIENCE_FACTOR
            faulthandler.dump_traceback_later(longest, exit=True)
        sys.modules.pop("psutil", None)  # or the import guard would never be asked about it
        with open(events_fd, "wb", buffering=0) as events:
            session.run(job, events.write, partial(_tell_ready, request_fd))
    finally:
        os._exit(0)  # past the answer's threads and exit handlers


def _tell_ready(request_fd: int) -> None:
    os.lseek(request_fd, READY_POSITION, os.SEEK_SET)
    os.close(request_fd)


def spawned() -> NoReturn:
    """A worker that is a new Python: the job comes on stdin and the events go to stdout."""
    request_fd, events_fd = os.dup(0), os.dup(1)
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    work(request_fd, events_fd, unattended=True)
