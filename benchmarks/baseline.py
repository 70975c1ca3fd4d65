"""The five core katas graded with plain pytest: a folder of tests that reads `$ANSWERS`."""

import os
import shutil
import sys
import time
from concurrent.futures import ThreadPoolExecutor

from benchmarks.measure import ROOT, seconds_of
from mlkata.support.parallel import cores

_LEARNERS_TIMED = 30


class Baseline:
    """Every time is None if there is no such folder."""

    def __init__(self, folder, scratch):
        self.folder = None
        if folder.is_dir():
            # A copy can be written to, so pytest keeps its bytecode after the first run.
            scratch.mkdir()
            for path in folder.glob("*.py"):
                shutil.copyfile(path, scratch / path.name)
            self.folder = scratch
            self.run()

    def run(self, *files, answers=ROOT / "solutions", accept=(0,)):
        if not self.folder:
            return None
        env = os.environ | {"ANSWERS": str(answers), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
        command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *files]
        return seconds_of(command, cwd=self.folder, env=env, accept=accept)

    def run_class(self, submissions):
        """One pytest for each learner, on every core. Timed on the first few, and scaled up."""
        if not self.folder:
            return None
        learners = sorted(submissions.glob("*/exercises"))
        timed = learners[:_LEARNERS_TIMED]
        started = time.perf_counter()
        with ThreadPoolExecutor(cores()) as threads:
            list(threads.map(lambda answers: self.run(answers=answers, accept=(0, 1)), timed))
        return (time.perf_counter() - started) * len(learners) / len(timed)
