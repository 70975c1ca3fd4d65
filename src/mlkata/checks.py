'''What a kata's checks are written with.

A check is a pytest function in `test_KATA.py`, and its docstring is its label in a report. It gets
`answer`, the answer's results on every case, and `key`, which holds the groups of cases:

    def test_random(answer, key):
        """agrees with the reference on random data"""
        assert_agrees(answer, key["random"])

docs/en/manual/author.md is the guide.
'''

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator
from typing import Any, NoReturn

from mlkata.grading.judge.common import require_usable
from mlkata.grading.judge.failure import Failure, unexpected
from mlkata.grading.judge.results import Results
from mlkata.grading.key.contents import StoredCase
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


def assert_agrees(answer: Results, cases: Iterable[StoredCase]) -> None:
    """Fails unless the result on each case equals the key's, within the case's tolerance.

    It names no mistake, and leaves that to the diagnosis.

        assert_agrees(answer, key["small"])
    """
    chosen = [answer[case] for case in cases]
    if not all(result.case.compare for result in chosen):
        raise TypeError("assert_agrees needs a group without compare=False")
    require_usable(answer, chosen)
    for result in chosen:
        if not result.is_right:
            raise unexpected(result)


def results(answer: Results, cases: Iterable[StoredCase]) -> Iterator[tuple[StoredCase, Any]]:
    """Returns each case with its result, after failing on any crash or wrong shape.

    A result comes in the same tuples and lists as the reference's, with its numbers as arrays.

        for case, rows in results(answer, key["random"]):
            assert len(rows) == case.args["n"]
    """
    chosen = [answer[case] for case in cases]
    require_usable(answer, chosen)
    return iter([(result.case, result.value) for result in chosen])


def fail(
    answer: Results,
    case: StoredCase,
    mistake: str | None,
    message: Message,
    *,
    advice: Message | None = None,
    read: str | None = None,
    show_values: bool = True,
    vague: bool = False,
    only_in: Collection[StoredCase] | None = None,
) -> NoReturn:
    """Fails the check, with this case as the example and `mistake` as the id.

        if len(set(rows)) < len(rows):
            fail(answer, case, "row_twice", msg("A row is there twice."), read="sampling")

    `read` is an anchor on the kata's page. `show_values=False` shows the call without its result.
    With `vague=True`, a known mistake that fits is named instead.

    A sentence that blames what is special about some cases, such as a second fit, is true only of
    an answer that is right without it. Give those cases as `only_in`: if any other case is wrong
    too, the check still fails, but names nothing.
    """
    if only_in is not None and any(result.case not in only_in for result in answer.wrong):
        raise unexpected(answer[case])
    raise Failure(
        mistake, message, answer[case], advice, read, vague=vague, show_values=show_values
    )


def assert_follows_rng(
    answer: Results,
    cases: Iterable[StoredCase],
    essence: Callable[[Any], Hashable],
    read: str | None = None,
) -> None:
    """Fails unless the argument `rng` alone decides the result.

    The cases must differ only in `rng`, use each seed twice, and have too many possible results for
    two to coincide. `essence` strips a result of what the task leaves free, such as its order.

        assert_follows_rng(answer, key["seeds"], lambda rows: tuple(sorted(rows)))
    """
    by_seed: dict[int, Hashable] = {}
    for case, result in results(answer, cases):
        seed = case.args["rng"].params["seed"]
        by_seed.setdefault(seed, essence(result))
        if by_seed[seed] != essence(result):
            message = msg("Equal seeds give different results: some randomness is not from rng.")
            advice = msg("np.random.*, the random module and default_rng() all ignore rng.")
            fail(answer, case, "global_randomness", message, advice=advice, read=read)
    if len(set(by_seed.values())) == 1:
        message = msg("Every seed gives the same result, as if you used a fixed seed of your own.")
        fail(answer, case, "fixed_seed", message, advice=msg("Draw from rng."), read=read)


def assert_new_models(answer: Results, cases: Collection[StoredCase], read: str) -> None:
    """Fails as `assert_agrees` does, but first names a model that was fitted twice.

    The cases' spies must be `warm`, so that they keep the rows of an earlier fit.

        assert_new_models(answer, key["warm"], read="fresh-models")
    """
    for case, notes in wrong_notes(answer):
        if case in cases and any(fit["again"] for fit in notes.get("fits", ())):
            message = msg("You fit one model more than once, and it remembers its earlier rows.")
            advice = msg("Ask for a new model before every fit.")
            fail(answer, case, "model_reused", message, advice=advice, read=read)
    assert_agrees(answer, cases)


def wrong_notes(answer: Results) -> Iterator[tuple[StoredCase, dict[str, Any]]]:
    """Yields each case whose result has wrong values, with what the spies saw in that call.

    A right result needs no explaining, however it came about.

        for case, notes in wrong_notes(answer):
            sizes = [fit["rows"] for fit in notes.get("fits", ())]
    """
    for result in answer.compared:
        if result.parts is not None and not result.is_right:
            yield result.case, result.notes
