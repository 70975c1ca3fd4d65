import numpy as np

from mlkata.authoring import Case, cases, situation

from ..voters import scripted_ensemble


def given(probas, weights, classes):
    return dict(
        probas=np.array(probas, dtype=float),
        weights=np.array(weights, dtype=float),
        classes=np.array(classes, dtype=np.int64),
    )


def leads(mean_proba):
    """How far each sample's likeliest class is ahead of the next."""
    ranked = np.sort(np.c_[mean_proba, np.zeros(len(mean_proba))])
    return ranked[:, -1] - ranked[:, -2]


def clear_wins(rng, n_models, n_samples, classes, scale=1.0):
    while True:
        probas = rng.dirichlet(np.ones(len(classes)), size=(n_models, n_samples))
        weights = scale * rng.uniform(0.2, 3, n_models)
        if leads(np.average(probas, axis=0, weights=weights)).min() > 1e-6:
            return given(probas, weights, classes)


@cases()
def small():
    yield given([[[0.2, 0.8]], [[0.6, 0.4]]], [1, 1], [0, 1])
    yield given([[[0, 1]], [[0.6, 0.4]]], [1, 3], [4, 7])
    yield given([[[0.1, 0.9]], [[0.8, 0.2]]], [1, 4], [4, 7])
    yield given([[[0.6, 0.4]], [[0.6, 0.4]], [[0.1, 0.9]]], [1, 1, 1], [0, 1])
    yield given([[[0.3, 0.3, 0.4]], [[0.2, 0.4, 0.4]]], [1, 1], [2, 5, 9])
    yield given([[[0.9, 0.1], [0.7, 0.3]], [[0.3, 0.7], [0.1, 0.9]]], [3, 1], [1, 2])


@cases()
def random(rng):
    yield clear_wins(rng, 3, 5, [0, 1])
    yield clear_wins(rng, 2, 4, [0, 1, 2])
    yield clear_wins(rng, 3, 3, [3, 8, 20])
    yield clear_wins(rng, 4, 7, [1, 4, 6, 9])
    yield clear_wins(rng, 5, 9, np.sort(rng.choice(1000, 3, replace=False)))


@cases()
def any_weights(rng):
    yield given([[[0.9, 0.1]], [[0.4, 0.6]]], [0, 2], [0, 1])
    yield given([[[0.9, 0.1]], [[0.3, 0.7]]], [0.2, 0.8], [0, 1])
    yield given([[[0.9, 0.1]], [[0.2, 0.8]], [[0.4, 0.6]]], [0.5, 0, 0.25], [1, 3])
    for scale in (1e-9, 1e6):
        yield clear_wins(rng, 3, 4, [2, 3, 5], scale)


@cases()
def tied():
    """Every number, and the total weight, is exact in binary, so a tie is one in any order."""
    yield given([[[0.5, 0.5]]], [1], [3, 6])
    yield given([[[0.25, 0.75]], [[0.75, 0.25]]], [1, 1], [0, 1])
    yield given([[[0, 0.125, 0.875]], [[0.25, 0.5, 0.25]]], [1, 3], [2, 5, 9])
    yield given([[[0.25] * 4, [0, 0.5, 0, 0.5]]], [2], [1, 8, 9, 16])


@cases()
def edges(rng):
    yield given([[[1]], [[1]]], [1, 2], [5])
    yield given([[[0.5 - 2**-31, 0.5 + 2**-31]]], [1], [0, 1])
    yield given([[[1, 0, 0], [0, 0, 1]], [[0, 1, 0], [0, 0, 1]]], [1, 2], [-7, -2, 0])
    yield clear_wins(rng, 1, 3, [-1, 1])
    yield clear_wins(rng, 4, 1, [-1000, 0, 1000])
    yield clear_wins(rng, 2, 2, np.arange(12) * 3)


@cases()
def sklearn(rng):
    for n_models in (3, 6):
        args = clear_wins(rng, n_models, 8, np.sort(rng.choice(100, 4, replace=False)))
        model = scripted_ensemble(n_models, args["classes"], voting="soft", weights=args["weights"])
        X = args["probas"].swapaxes(0, 1)
        yield Case(args, expected=(model.predict_proba(X), model.predict(X)))


def floor():
    return 1e-12


@situation("Your answer goes wrong only on ties. The smallest tied label wins.", read="labels")
def ties(expected):
    return leads(expected[0]).min() == 0


@situation(
    "Your answer goes wrong only when two means are very close. Compare them exactly.",
    read="labels",
)
def narrow_wins(expected):
    return 0 < leads(expected[0]).min() < 1e-8


@situation("Your answer goes wrong only when a weight is 0.", read="the-mean")
def zero_weight(weights):
    return weights.min() == 0


@situation("Your answer goes wrong only when some label is negative.", read="labels")
def negative_labels(classes):
    return classes.min() < 0


@situation("Your answer goes wrong only when there is a single model.", read="shapes")
def one_model(probas):
    return len(probas) == 1


@situation("Your answer goes wrong only when there is a single sample.", read="shapes")
def one_sample(probas):
    return probas.shape[1] == 1


@situation("Your answer goes wrong only when there are not exactly two classes.", read="labels")
def not_two_classes(classes):
    return len(classes) != 2
