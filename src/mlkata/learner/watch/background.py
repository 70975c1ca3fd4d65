"""The thread that grades. A new order cancels the one under way."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from queue import SimpleQueue
from threading import Event, Semaphore, Thread
from typing import NamedTuple, Self

from mlkata.grading.grader import Grader
from mlkata.grading.search.lead import Lead
from mlkata.learner.progress import status_of
from mlkata.model.course import Kata
from mlkata.model.errors import CancelledError, UngradableError
from mlkata.model.report import Outcome, Verdict
from mlkata.model.sources import AnswerReader, Source, gather
from mlkata.model.stubs import stub
from mlkata.worker.protocol import Job, Reply, Transport

_MOST_JOBS = 2


class _Order(NamedTuple):
    kata: Kata
    answers: AnswerReader
    cancel: Event


class News(NamedTuple):
    """An outcome from the grading thread. Only the ordered kata's has its order's `cancel`.

    If that kata has failed, its outcome comes a second time, with the `lead` of the search.
    """

    outcome: Outcome
    cancel: Event | None = None
    lead: Lead | None = None

    @property
    def is_awaited(self) -> bool:
        """Whether this is the kata of the newest order."""
        return self.cancel is not None and not self.cancel.is_set()


class _Gate:
    """A transport that can be shut while its user is busy with something else."""

    def __init__(self, transport: Transport) -> None:
        self.limits = transport.limits
        self._transport = transport
        self._in_use = Semaphore(_MOST_JOBS)

    def warm_up(self, preload: Sequence[str] = ()) -> None:
        with self._in_use:
            self._transport.warm_up(preload)

    def run(self, job: Job, cancel: Event | None = None) -> Reply:
        with self._in_use:
            if cancel and cancel.is_set():
                raise CancelledError
            return self._transport.run(job, cancel)

    def shut(self) -> None:
        """Returns once no worker runs, and none will."""
        for _ in range(_MOST_JOBS):
            self._in_use.acquire()


class Background:
    """Grades in a thread, which is never joined, as the building of a key cannot be interrupted."""

    def __init__(self, grader: Grader, post: Callable[[News], None]) -> None:
        self._gate = _Gate(grader.transport)
        self._post = post
        # A note about a key would be written across the screen.
        self._grader = replace(grader, transport=self._gate, on_key_build=lambda kata: None)
        self._orders: SimpleQueue[_Order] = SimpleQueue()
        self._cancel = Event()
        self._graded: dict[str, dict[str, Source] | None] = {}
        self._ready: set[str] = set()

    def __enter__(self) -> Self:
        Thread(target=self._work, daemon=True).start()
        return self

    def __exit__(self, *error: object) -> None:
        self._cancel.set()
        self._gate.shut()

    def order(self, kata: Kata, answers: AnswerReader) -> None:
        """Grades this kata first, then any other whose own or imported files have changed."""
        self._cancel.set()
        self._cancel = Event()
        self._orders.put(_Order(kata, answers, self._cancel))

    def _work(self) -> None:
        while True:
            with suppress(CancelledError):
                self._carry_out(self._orders.get())

    def _carry_out(self, order: _Order) -> None:
        outcome = self._grade(order.kata, order)
        if status_of(outcome) == "passed":
            order.cancel.wait(0.05)  # the next kata is about to be ordered
        elif isinstance(outcome, Verdict) and outcome.problem:
            order.cancel.wait(0.01)  # the verdict is drawn first
            lead = self._grader.search(order.kata, order.answers, outcome, order.cancel)
            self._post(News(outcome.with_suspects(lead.suspects), order.cancel, lead))
        if order.kata.name not in self._ready and not order.cancel.is_set():
            self._get_ready(order.kata, order.cancel)
        for kata in self._grader.course.katas.values():
            sources = self._sources(kata, order)
            if kata.name not in self._graded or self._graded[kata.name] != sources:
                self._grade(kata, order)

    def _grade(self, kata: Kata, order: _Order) -> Outcome:
        if order.cancel.is_set():
            raise CancelledError
        outcome = self._grader.grade(kata, order.answers, order.cancel)
        self._post(News(outcome, order.cancel if kata == order.kata else None))
        self._graded.pop(kata.name, None)
        self._graded[kata.name] = self._sources(kata, order)
        return outcome

    def _sources(self, kata: Kata, order: _Order) -> dict[str, Source] | None:
        if order.cancel.is_set():
            raise CancelledError
        try:
            return gather(self._grader.course, kata, order.answers)
        except UngradableError:
            return None

    def _get_ready(self, kata: Kata, cancel: Event) -> None:
        """Grades the stub in full, so that the first save finds the key and a worker waiting."""
        self._ready.add(kata.name)
        with suppress(Exception):  # grading meets the same fault, and reports it
            self._grader.transport.warm_up(kata.preload)
            sources = {kata.module: Source(stub(kata).encode())}
            run = self._grader.run(kata, sources, cancel)
            judgement = self._grader.judge(kata, run)
            self._grader.explain(kata, judgement, sources)
