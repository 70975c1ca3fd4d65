import numpy as np

from mlkata.authoring import Case, cases, situation

from ..voters import library_vote


def given(votes):
    return dict(votes=np.array(votes, dtype=np.int64))


def columns(*samples):
    return given(np.transpose(samples))


def without_ties(rng, labels, n_models, n_samples):
    while ties(votes := rng.choice(labels, size=(n_models, n_samples))):
        pass
    return given(votes)


@cases()
def small():
    yield columns([0, 1, 1])
    yield columns([7, 2, 7])
    yield columns([1, 1, 0], [0, 2, 2])
    yield columns([1, 2, 2], [7, 5, -3])


@cases()
def random(rng):
    for labels, n_models, n_samples in (
        ([0, 1], 3, 5),
        ([0, 1, 2], 5, 4),
        ([3, 8, 20], 4, 4),
        ([1, 4, 6, 9], 7, 5),
        (rng.choice(1000, 3, replace=False), 5, 6),
    ):
        yield without_ties(rng, labels, n_models, n_samples)


@cases()
def pluralities(rng):
    yield columns([1, 5, 5, 9, 3])
    yield columns([4, 2, 9, 9, 7], [6, 1, 6, 3, 8])
    yield columns([2, 2, 5, 1, 5, 1, 5], [9, 1, 2, 3, 4, 9, 0])
    yield without_ties(rng, np.arange(10, 16), 9, 4)


@cases()
def tied(rng):
    yield columns([2, 1])
    yield columns([1, 2])
    yield columns([8, 1], [9, 16], [3, 32])
    yield columns([5, 3, 9], [4, 7, 7], [7, 9, 8])
    yield columns([6, 6, 4, 4, 1], [4, 6, 6, 4, 9], [6, 4, 4, 6, 0])
    yield columns([10, 9], [100, 20], [0, 3])
    yield columns([1, -1], [-2, -5], [0, -4], [3, -7])
    for n_models in (2, 4, 6):
        yield given(rng.choice(rng.choice(2001, 4, replace=False) - 1000, size=(n_models, 9)))


@cases()
def edges(rng):
    yield columns([-1, 2, -1])
    yield columns([-1, -1, 0], [0, 0, -1], [-3, 5, 5])
    yield columns([-1000, 1000, -1000], [1000, -1000, 1000], [999, 1000, 1000])
    yield columns([-1000, -999, -999], [-999, -1000, -1000])
    yield without_ties(rng, [-9, -4, -2], 5, 3)
    yield given([[4]])
    yield given([[3, 0, 12]])
    yield given(np.full((3, 2), 6))
    yield given(rng.choice([0, 1], size=(3, 40)))
    # More votes than a byte can count, and a win by one.
    yield columns(rng.permutation([7] * 260 + [2] * 41), rng.permutation([7] * 151 + [2] * 150))


@cases()
def sklearn(rng):
    for n_models in (4, 7):
        labels = np.sort(rng.choice(100, 4, replace=False)) - 30
        choices = rng.integers(4, size=(12, n_models))
        votes = labels[choices].T
        yield Case(given(votes), expected=library_vote(votes))


def counts_of(votes):
    return [np.unique(sample, return_counts=True)[1] for sample in votes.T]


@situation("Your answer goes wrong only on ties. The smallest tied label wins.", read="ties")
def ties(votes):
    return any(np.sum(counts == counts.max()) > 1 for counts in counts_of(votes))


@situation(
    "Your answer goes wrong only when no label has more than half of the votes.", read="the-rule"
)
def no_majority(votes):
    return any(2 * counts.max() <= len(votes) for counts in counts_of(votes))


@situation("Your answer goes wrong only when some label is negative.", read="labels")
def negative_labels(votes):
    return votes.min() < 0


@situation("Your answer goes wrong only on labels far from 0, up to -1000 and 1000.", read="labels")
def large_labels(votes):
    return np.abs(votes).max() > 99


@situation("Your answer goes wrong only on the extreme labels, -1000 or 1000.", read="labels")
def extreme_labels(votes):
    return np.abs(votes).max() == 1000


@situation("Your answer goes wrong only when there is a single model.", read="shapes")
def one_model(votes):
    return len(votes) == 1


@situation("Your answer goes wrong only when there is a single sample.", read="shapes")
def one_sample(votes):
    return votes.shape[1] == 1


@situation("Your answer goes wrong only when the table is square.", read="shapes")
def square(votes):
    return votes.shape[0] == votes.shape[1]


@situation("Your answer goes wrong only with hundreds of models. Does a counter overflow?")
def many_models(votes):
    return len(votes) > 127


@situation(
    "Your answer goes wrong only when the label 0 wins. Do you take 0 to mean 'no label yet'?",
    read="labels",
)
def zero_wins(expected):
    return 0 in expected
