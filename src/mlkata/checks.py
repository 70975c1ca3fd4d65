"""What a kata's checks are written with. A check is `test_name(answer, key)` with a docstring."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator
from typing import Any, NoReturn

from mlkata.judge.answer import Answer
from mlkata.judge.common import require_usable
from mlkata.judge.failure import Failure
from mlkata.key.model import StoredCase
from mlkata.messages import Message, msg

__all__ = [
    "assert_agrees",
    "assert_follows_rng",
    "assert_new_models",
    "fail",
    "msg",
    "results",
    "wrong_notes",
]


def assert_agrees(answer: Answer, cases: Iterable[StoredCase]) -> None:
    """Every result equals the key's, within the case's tolerance."""
    chosen = [answer[case] for case in cases]
    if not all(result.case.compare for result in chosen):
        raise TypeError("assert_agrees needs a group without compare=False")
    require_usable(answer, chosen)
    for result in chosen:
        if not result.is_right:
            raise Failure(None, msg("Your result is not the expected one."), result, vague=True)


def assert_follows_rng(
    answer: Answer,
    cases: Iterable[StoredCase],
    essence: Callable[[Any], Hashable],
    read: str | None = None,
) -> None:
    """For cases that differ only in `rng`, with each seed twice and too many outcomes to coincide.

    `essence` strips a result of what the docstring leaves free, such as order.
    """
    by_seed: dict[int, Hashable] = {}
    for case, result in results(answer, cases):
        if by_seed.setdefault(case.args["rng"].params["seed"], essence(result)) != essence(result):
            message = msg("Equal seeds give different results: some randomness is not from rng.")
            advice = msg("np.random.*, the random module and default_rng() all ignore rng.")
            fail(answer, case, "global_randomness", message, advice=advice, read=read)
    if len(set(by_seed.values())) == 1:
        message = msg("Every seed gives the same result, as if you used a fixed seed of your own.")
        fail(answer, case, "fixed_seed", message, advice=msg("Draw from rng."), read=read)


def assert_new_models(answer: Answer, cases: Collection[StoredCase], read: str) -> None:
    """Like assert_agrees, for cases whose spies are `warm`: they keep the rows of earlier fits."""
    for case, notes in wrong_notes(answer):
        if case in cases and any(fit["again"] for fit in notes.get("fits", ())):
            message = msg("You fit one model more than once, and it remembers its earlier rows.")
            advice = msg("Ask for a new model before every fit.")
            fail(answer, case, "model_reused", message, advice=advice, read=read)
    assert_agrees(answer, cases)


def results(answer: Answer, cases: Iterable[StoredCase]) -> Iterator[tuple[StoredCase, Any]]:
    """Each case with its result, in the reference's containers and with numbers as arrays."""
    chosen = [answer[case] for case in cases]
    require_usable(answer, chosen)
    return ((result.case, result.value) for result in chosen)


def wrong_notes(answer: Answer) -> Iterator[tuple[StoredCase, dict[str, Any]]]:
    """What the spies saw, for each wrong result. A right result needs no explaining."""
    return ((r.case, r.notes) for r in answer.compared if r.parts is not None and not r.is_right)


def fail(
    answer: Answer,
    case: StoredCase,
    mistake: str | None,
    message: Message,
    *,
    advice: Message | None = None,
    read: str | None = None,
    show_values: bool = True,
    vague: bool = False,
) -> NoReturn:
    """Fails with a named fault. With `vague`, a known mistake that fits is named instead."""
    raise Failure(mistake, message, answer[case], advice, read, (), vague, show_values)
