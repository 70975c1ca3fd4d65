"""From saving a file to reading its verdict, through a real `kata watch` process."""

import os
import re
import statistics
import subprocess
import sys
import time
from pathlib import Path
from queue import SimpleQueue
from threading import Thread

import psutil

from mlkata.model.course import Kata
from mlkata.model.workspace import Workspace

GIVE_UP_SECONDS = 600


def save_to_verdict(workspace: Path, names: list[str], repeats: int) -> dict[str, float]:
    """Median seconds per kata. `workspace` is a scratch one: solutions are written into it.

    Every save is a new text, so no verdict comes from the cache. As for a learner, watch mode
    has been running for a while and has nothing else to do.
    """
    course = Workspace.at(workspace).course()
    for kata in course.with_earlier(map(course.kata, names)):
        save(workspace, kata)
    return {name: _median(workspace, course.kata(name), repeats) for name in names}


def _median(workspace: Path, kata: Kata, repeats: int) -> float:
    with subprocess.Popen(
        [sys.executable, "-m", "mlkata", "watch", kata.name, "--lang=en"],
        cwd=workspace,
        env=os.environ | {"PYTHONIOENCODING": "utf-8"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        encoding="utf-8",
    ) as watch:
        verdicts: SimpleQueue[str] = SimpleQueue()
        reader = Thread(target=_collect, args=(watch, kata, verdicts))
        reader.start()
        try:
            _expect_pass(verdicts)
            seconds = []
            for _ in range(repeats):
                _wait_until_idle(watch)
                while not verdicts.empty():  # a screen that was written again
                    verdicts.get()
                started = time.perf_counter()
                save(workspace, kata)
                _expect_pass(verdicts)
                seconds.append(time.perf_counter() - started)
            return statistics.median(seconds)
        finally:
            watch.terminate()
            reader.join()


def save(workspace: Path, kata: Kata) -> None:
    path = workspace / "exercises" / kata.file
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(kata.solution.read_bytes() + b"# %s\n" % os.urandom(8).hex().encode())


def _collect(watch: subprocess.Popen[str], kata: Kata, verdicts: SimpleQueue[str]) -> None:
    for line in watch.stdout:
        if re.match(rf"[✓✗!] {kata.track}/{kata.name} ", line):
            verdicts.put(line)
    verdicts.put("kata watch has ended")


def _expect_pass(verdicts: SimpleQueue[str]) -> None:
    if not (line := verdicts.get(timeout=GIVE_UP_SECONDS)).startswith("✓"):
        raise RuntimeError(f"the solution did not pass: {line}")


def _wait_until_idle(watch: subprocess.Popen[str]) -> None:
    """Until the next kata's key is built and no worker runs."""
    process = psutil.Process(watch.pid)
    while True:
        family = [process, *process.children(recursive=True)]
        try:
            before = sum(sum(member.cpu_times()[:2]) for member in family)
            time.sleep(0.2)
            if sum(sum(member.cpu_times()[:2]) for member in family) - before < 0.035:
                return
        except psutil.NoSuchProcess:
            continue
