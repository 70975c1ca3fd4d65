"""The third step: turns a judgement into a verdict, with the one failure that a report shows."""

from collections.abc import Mapping

from mlkata.grading import faults
from mlkata.grading.diagnosis.examples import example_of
from mlkata.grading.diagnosis.imports import with_import_of_kata
from mlkata.grading.diagnosis.naming import most_telling
from mlkata.grading.diagnosis.slowness import slow_import
from mlkata.grading.diagnosis.stops import stopped
from mlkata.grading.diagnosis.unfinished import unfinished
from mlkata.grading.judge.failure import Failure
from mlkata.grading.judge.judgement import Judgement
from mlkata.grading.judge.results import Results
from mlkata.model.course import Course, Kata
from mlkata.model.report import Example, Place, Problem, Verdict
from mlkata.model.sources import Source
from mlkata.model.work import is_stub

_MOST_PLACES = 3


def explain(
    course: Course, kata: Kata, judgement: Judgement, sources: Mapping[str, Source], memory_mb: int
) -> Verdict:
    """Returns the verdict on the answer in `sources`, whose run was judged so."""
    if judgement.passed:
        return Verdict(kata.name, kata.track, "passed", judgement.checks)
    results = judgement.results
    source = sources[kata.module]
    if crash := results.not_implemented:
        if is_stub(source):
            return Verdict(kata.name, kata.track, "not_started")
        raised_in = crash.places[-1][0] if crash.places else kata.module
        failure = unfinished(crash, sources.get(raised_in, source))
    elif results.stop:
        failure = stopped(results.stop, kata, sources, memory_mb)
    else:
        failure = with_import_of_kata(most_telling(judgement), course, kata)
    problem = Problem(
        mistake=failure.mistake,
        message=failure.message,
        advice=failure.advice,
        read=None if results.stop else kata.link(failure.read),
        example=_example(kata, results, failure),
        places=_places(course, sources, failure),
        printed=failure.result.printed if failure.result else results.printed_last,
    )
    if failure.mistake == faults.TIMEOUT.id:
        slow = slow_import(results)
        if slow and slow in sources and slow != kata.module:
            problem = _too_slow(course.modules[slow], problem.example)
    return Verdict(kata.name, kata.track, "failed", judgement.checks, problem)


def _example(kata: Kata, results: Results, failure: Failure) -> Example | None:
    key = results.key
    if failure.result:
        shown = failure.result if failure.show_values else None
        return example_of(key, kata.defines[0], failure.result.case, shown)
    finished = len(results.results)
    if results.stop and results.loaded and finished < len(key.cases):
        return example_of(key, kata.defines[0], key.cases[finished])  # the call that never ended
    return None


def _places(course: Course, sources: Mapping[str, Source], failure: Failure) -> list[Place]:
    """Returns the innermost few lines that the failure passed through, innermost last."""
    frames = failure.places
    if not frames and failure.result and failure.result.crash:
        frames = failure.result.crash.places
    places: list[Place] = []
    for module, line in reversed(frames):
        code = sources[module].line(line) if module in sources else ""
        if not code:  # a worker may send any name and any number
            continue
        place = Place(course.modules[module].file, line, code[:200])
        if place not in places and len(places) < _MOST_PLACES:
            places.insert(0, place)
    return places


def _too_slow(earlier: Kata, example: Example | None) -> Problem:
    fault = faults.TOO_SLOW
    return Problem(
        faults.EARLIER_KATA.id,
        fault.saying(file=earlier.file),
        fault.advice,
        example=example,
        blames=earlier.name,
        root=fault.id,
    )
