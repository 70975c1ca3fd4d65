"""The ordinary `Grader`, with a transport for a Web Worker. `static/kata/worker.js` calls this."""

import json
import os
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path
from threading import Event

from mlkata.grading.grader import Grader
from mlkata.messages import say, use_language
from mlkata.model.course import Course
from mlkata.model.report import Verdict
from mlkata.model.sources import gather, text_answers
from mlkata.output.json import as_data
from mlkata.worker.inside import answering
from mlkata.worker.protocol import MAX_RESULT_BYTES, Job, Limits, Reply, Stop, decode

EVENTS = "/dev/events"
# Whatever a job imports is forgotten with the job, and compiled code cannot be loaded twice.
_PRELOADED = ("numpy.random", "numpy.linalg", "numpy.fft", "numpy.ma", "numpy.typing")
_DOORS_TO_THE_PAGE = ("js", "pyodide", "pyodide_js", "_pyodide", "_pyodide_core")
_request = b""


class Rewinding:
    """The page's `Transport`. `isolated` runs code within limits, then rewinds Python's memory."""

    limits = Limits()

    def __init__(self, isolated: Callable[[str, float, int, int], str]) -> None:
        self._isolated = isolated

    def warm_up(self, preload: Sequence[str] = ()) -> None:
        for name in _PRELOADED:
            import_module(name)

    def run(self, job: Job, cancel: Event | None = None) -> Reply:
        global _request
        _request = job.encode(self.limits)
        code = f"import {__name__}; {__name__}.work()"
        limits = job.seconds, self.limits.memory_mb, MAX_RESULT_BYTES
        reply = json.loads(self._isolated(code, *limits))
        stopped_for = Stop(reply["stoppedFor"]) if reply["stoppedFor"] else None
        return Reply(reply["events"].encode(), reply["exitCode"], stopped_for)


def work() -> None:
    """Does the job of `Rewinding.run`, as a worker would."""
    for name in [name for name in sys.modules if name.partition(".")[0] in _DOORS_TO_THE_PAGE]:
        del sys.modules[name]  # or the import guard would never be asked about it
    with open(EVENTS, "wb", buffering=0) as events:
        job, _ = decode(_request)
        answering.run(job, events.write)


class PageGrader:
    """What the page asks of the grader. `work` is JSON: each saved answer's text, by kata name."""

    def __init__(self, seed: int, language: str, isolated: Callable[..., str]) -> None:
        use_language(language)
        transport = Rewinding(isolated)
        transport.warm_up()
        self._grader = Grader(Course([Path(__file__).parent]), seed, transport)
        os.chdir("/tmp")

    def missing_keys(self, name: str, work: str) -> str:
        course = self._grader.course
        sources = gather(course, course.kata(name), text_answers(json.loads(work)))
        katas = [course.modules[module] for module in sources]
        return json.dumps([kata.name for kata in katas if not kata.prebuilt_key.exists()])

    def report(self, name: str, work: str) -> str:
        kata = self._grader.course.kata(name)
        return json.dumps(as_data(self._grader.report([kata], text_answers(json.loads(work)))))

    def explain(self, name: str, work: str) -> str:
        from mlkata.grading.walkthrough.walk import walk_through
        from mlkata.output import walkthrough

        kata = self._grader.course.kata(name)
        walk = walk_through(self._grader, kata, text_answers(json.loads(work)))
        return json.dumps(walkthrough.as_data(walk))

    def search(self, name: str, work: str) -> str:
        from mlkata.learner.hints import code_hints

        kata = self._grader.course.kata(name)
        answers = text_answers(json.loads(work))
        outcome = self._grader.grade(kata, answers)
        if not isinstance(outcome, Verdict):
            return json.dumps({"suspects": [], "hints": []})
        lead = self._grader.search(kata, answers, outcome)
        suspects = [place._asdict() for place in lead.suspects]
        return json.dumps({"suspects": suspects, "hints": [say(one) for one in code_hints(lead)]})
