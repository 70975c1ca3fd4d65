"""Runs an answer with probes in a worker, and reads its steps, which may be anything at all."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from mlkata.grading.grader import Grader
from mlkata.grading.judge.results import Results
from mlkata.grading.key.contents import StoredCase
from mlkata.grading.key.result import Crash, Result
from mlkata.grading.run import Batch, Run, run
from mlkata.grading.walkthrough.probes import Probed
from mlkata.model.course import Kata
from mlkata.model.sources import Source
from mlkata.worker.inside.tracing import MOST_STEPS

_MOST_VALUES = 12
_LONGEST_TEXT = 80


class Seen(NamedTuple):
    """One value of a step. It has a `fingerprint` if it is unlikely to match another by chance."""

    label: str
    text: str
    shape: str
    fingerprint: int | None


class Step(NamedTuple):
    """One run of one line. `new` gives the age of each number that first came up in it."""

    line: int
    values: list[Seen]
    new: dict[int, int]
    used: list[int]


class Recording(NamedTuple):
    """One call, step by step.

    It has a `result` if the call returned, and `raised_at` if a line raised. It `was_cut` if it was
    stopped before its end, and `is_blind` if some of its numbers were not looked at.
    """

    case: StoredCase
    steps: list[Step]
    result: Result | None
    raised_at: int | None
    was_cut: bool
    is_blind: bool


def record(
    grader: Grader, kata: Kata, sources: Mapping[str, Source], probed: Probed, case: StoredCase
) -> Recording:
    """Runs the answer on one case, with `probed` in place of its own file."""
    job = grader.job(kata, sources)
    path, _ = job.sources[kata.module]
    job = job._replace(purpose="trace", sources={**job.sources, kata.module: (path, probed.text)})
    (batch,) = run(grader.transport, job, [[case]], None)

    steps: list[Step] = []
    flags = set()
    other_events = []
    for event in batch.reply.events.split(b"\n")[:-1]:
        if event in (b'["blind"]', b'["enough"]'):
            flags.add(event)
        elif step := _step(event):
            steps.append(step)
        else:
            other_events.append(event + b"\n")
    reply = batch.reply._replace(events=b"".join(other_events))
    results = Results.read(Run(grader.keys.get(kata), (Batch(batch.cases, reply),)))

    was_cut = b'["enough"]' in flags or reply.stopped_for is not None
    result = None
    raised_at = None
    if results.crashes and not was_cut:
        raised_at = _own_line(results.crashes[0], kata, probed)
    elif results.results and not was_cut:
        result = results.results[0]
    return Recording(case, steps[:MOST_STEPS], result, raised_at, was_cut, b'["blind"]' in flags)


def _step(event: bytes) -> Step | None:
    """Returns the step in an event, or None if it holds none that is well formed."""
    if not event.startswith(b'["step"'):
        return None
    try:
        _, line, values, new, used = json.loads(event)
        seen = []
        for label, text, shape, fingerprint in values[:_MOST_VALUES]:
            texts = [str(part)[:_LONGEST_TEXT] for part in (label, text, shape)]
            number = None if fingerprint is None else int(fingerprint)
            seen.append(Seen(texts[0], texts[1], texts[2], number))
        ages = {int(number): int(age) for number, age in new}
        return Step(int(line), seen, ages, [int(number) for number in used])
    except (ValueError, TypeError, LookupError, ArithmeticError, RecursionError):
        return None


def _own_line(crash: Crash, kata: Kata, probed: Probed) -> int | None:
    """Returns the innermost line of the kata's own file that a crash passed through."""
    for module, line in reversed(crash.places):
        if module == kata.module:
            return probed.origins.get(line)
    return None
