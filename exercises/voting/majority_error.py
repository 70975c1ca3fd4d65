"""Use only numpy and the standard library. Leave the arguments unchanged."""


def majority_error(n_models: int, error: float) -> float:
    """Return the chance that more than half of the models are wrong.

    n_models: an odd number from 1 to 501.
    error: each model's chance of being wrong, from 0 to 1, both included. The
        models are independent: one's mistake says nothing about another's.

    Returns one number, computed and not simulated: right to a relative 1e-9,
    give or take 1e-12.

    >>> round(majority_error(3, 0.2), 6)
    0.104

    Theory: docs/en/voting/majority_error.md
    """
    raise NotImplementedError
