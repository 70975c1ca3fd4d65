"""The time and the memory of a command with all its children."""

import compileall
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil

from mlkata.model.course import Course

ROOT = Path(__file__).resolve().parents[1]
COURSE = Course([ROOT])
CORE = ("mse", "gradient", "gd_step", "majority_vote", "stacking_split")
KATA = (sys.executable, "-m", "mlkata")


def compile_bytecode():
    for folder in (ROOT / "src", ROOT / "tests" / "katas"):
        compileall.compile_dir(folder, quiet=1)


def seconds_of(command, *, accept=(0,), **options):
    started = time.perf_counter()
    done = subprocess.run(command, capture_output=True, **options)
    seconds = time.perf_counter() - started
    if done.returncode not in accept:
        raise RuntimeError(f"{command} failed:\n{(done.stdout + done.stderr).decode()}")
    return seconds


def seconds_and_peak_mb(command, every, **options):
    """Samples every `every` seconds. A page that forks share counts once, where that is known."""
    started, peak = time.perf_counter(), 0
    with subprocess.Popen(command, stdout=subprocess.PIPE, **options) as run:
        while True:
            with suppress(subprocess.TimeoutExpired):
                run.communicate(timeout=every)
                break
            peak = max(peak, _bytes_in_use(run.pid))
    if run.returncode:
        raise subprocess.CalledProcessError(run.returncode, command)
    return time.perf_counter() - started, peak / 2**20


def _bytes_in_use(pid):
    total = 0
    with suppress(psutil.Error):
        for process in (root := psutil.Process(pid), *root.children(recursive=True)):
            with suppress(psutil.Error):
                memory = process.memory_full_info() if psutil.LINUX else process.memory_info()
                total += getattr(memory, "pss", memory.rss)
    return total
