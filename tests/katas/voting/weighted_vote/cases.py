import numpy as np

from mlkata.authoring import Case, cases, situation

from ..voters import library_vote


def given(weights, *samples):
    return dict(
        votes=np.transpose(samples).astype(np.int64), weights=np.array(weights, dtype=float)
    )


def totals_of(votes, weights):
    """For each sample, the totals from the largest down, with a 0 in case all models agree."""
    for sample in votes.T:
        yield sorted([0, *(weights[sample == label].sum() for label in set(sample))], reverse=True)


def clear_wins(rng, labels, n_models, n_samples, scale=1.0):
    while True:
        weights = scale * rng.uniform(0.3, 1.7, n_models) ** 2
        args = given(weights, *rng.choice(labels, size=(n_samples, n_models)))
        if all(top - second > 1e-6 * scale for top, second, *_ in totals_of(**args)):
            return args


@cases()
def small():
    yield given([1, 3], [2, 5])
    yield given([3, 1, 1], [4, 2, 2])
    yield given([3, 2, 2], [1, 6, 6])
    yield given([1, 2, 4], [0, 0, 1], [2, 1, 0])
    yield given([3, 1, 1.5], [4, 2, 2], [7, 5, 7])
    yield given([5, 1, 3, 2], [1, 8, 8, 8], [8, 1, 1, 3], [3, 3, 8, 8])


@cases()
def random(rng):
    for labels, n_models, n_samples in (
        ([0, 1], 3, 6),
        ([0, 1, 2], 5, 8),
        ([3, 8, 20], 4, 4),
        ([1, 4, 6, 9], 7, 12),
        (rng.choice(1000, 3, replace=False), 6, 20),
    ):
        yield clear_wins(rng, labels, n_models, n_samples)


@cases()
def any_weights(rng):
    yield given([0.25, 0.5], [1, 3])
    yield given([1.75, 1.75, 3.25], [5, 5, 2])
    yield given([1.25, 1.25, 2.25], [5, 5, 2])
    yield given([0, 0, 2], [1, 1, 4], [6, 6, 2])
    yield given([2, 0, 1], [7, 3, 3])
    yield given([4, 3, 2], [9, 5, 1], [5, 1, 9])
    yield given([1, 1 + 2**-30], [3, 6], [6, 3])
    yield given([1, 1, 1], [2, 7, 7])
    for scale in (1e-12, 1e6):
        yield clear_wins(rng, [2, 3, 5], 5, 6, scale)


@cases()
def tied():
    """The weights add up to a power of two, so a tie stays exact if they are normalised."""
    yield given([1, 1], [2, 1])
    yield given([1, 1], [1, 2])
    yield given([2, 1, 1], [5, 3, 3], [3, 5, 5])
    yield given([0.25, 0.25, 0.5], [8, 8, 1], [9, 9, 16], [32, 32, 3])
    yield given([2, 2, 2, 1, 1], [9, 4, 6, 1, 2], [6, 9, 4, 7, 7])
    yield given([1, 1], [1, -1], [-2, -5], [0, -4], [10, 9])


@cases()
def edges(rng):
    yield given([2, 1], [-1, 2])
    yield given([2, 1], [0, 3])
    yield given([1, 2, 4], [0, 0, -1], [-3, -3, 5], [-7, -2, -4])
    yield given([1, 2], [1000, -1000], [-1000, 1000], [999, 1000])
    yield given([0.5], [4])
    yield given([2], [3], [0], [12])
    yield clear_wins(rng, [-9, -4, -2], 5, 3)
    yield clear_wins(rng, [0, 1, 7], 150, 2)


@cases()
def sklearn(rng):
    for n_models in (4, 7):
        args = clear_wins(rng, rng.choice(100, 4, replace=False), n_models, 12)
        yield Case(args, expected=library_vote(**args))


@situation("Your answer goes wrong only on ties. The smallest tied label wins.", read="ties")
def ties(votes, weights):
    return any(top == second for top, second, *_ in totals_of(votes, weights))


@situation(
    "Your answer goes wrong only when two totals are very close. Compare them exactly, in float64.",
    read="ties",
)
def narrow_wins(votes, weights):
    return any(0 < top - second < 1e-8 for top, second, *_ in totals_of(votes, weights))


@situation("Your answer goes wrong only when a weight is 0.", read="the-rule")
def zero_weight(weights):
    return weights.min() == 0


@situation("Your answer goes wrong only when some label is negative.", read="labels")
def negative_labels(votes):
    return votes.min() < 0


@situation("Your answer goes wrong only on the extreme labels, -1000 or 1000.", read="labels")
def extreme_labels(votes):
    return np.abs(votes).max() == 1000


@situation("Your answer goes wrong only when there is a single model.", read="shapes")
def one_model(votes):
    return len(votes) == 1


@situation("Your answer goes wrong only when there is a single sample.", read="shapes")
def one_sample(votes):
    return votes.shape[1] == 1


@situation(
    "Your answer goes wrong only when the label 0 wins. Do you take 0 to mean 'no label yet'?",
    read="labels",
)
def zero_wins(expected):
    return 0 in expected
