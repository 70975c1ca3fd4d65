import numpy as np
from sklearn.linear_model import SGDRegressor

from mlkata.authoring import Case, cases, situation


def given(w, b, grad_w, grad_b, lr):
    w, grad_w = np.array(w, dtype=float), np.array(grad_w, dtype=float)
    return dict(w=w, b=float(b), grad_w=grad_w, grad_b=float(grad_b), lr=float(lr))


def drawn(rng, d, scale=1.0):
    point, gradient = rng.normal(scale=scale, size=(2, d + 1))
    return given(point[1:], point[0], gradient[1:], gradient[0], rng.uniform(0.01, 0.9))


def floor(w, b, grad_w, grad_b, lr):
    return 1e-12 * (np.abs(w) + lr * np.abs(grad_w)), 1e-12 * (abs(b) + lr * abs(grad_b))


@cases()
def small():
    yield given([5], 3, [4], 2, 0.5)
    yield given([1, 2], 3, [4, -2], 2, 0.5)
    yield given([0, 1, -1], -2, [10, 20, -30], 50, 0.1)


@cases()
def random(rng):
    for d in (1, 2, 2, 3, 3, 5, 12, 150):
        yield drawn(rng, d)


@cases()
def edges(rng):
    for lr in (0.0, 1.0, 2.5):
        yield drawn(rng, 2) | dict(lr=lr)
    yield drawn(rng, 3) | dict(w=np.zeros(3), b=0.0)
    yield drawn(rng, 3) | dict(grad_w=np.zeros(3))
    yield drawn(rng, 3) | dict(grad_b=0.0)
    yield given([1, 2], 1, [2, 0], 2, 0.5)


@cases()
def magnitudes(rng):
    for scale in (1e-14, 1e-7, 1e5):
        yield drawn(rng, 3, scale)
    yield given([110, 9000], 25_000, rng.normal(scale=1e9, size=2), rng.normal(scale=1e5), 1e-9)


@cases()
def sklearn(rng):
    for d in (2, 6):
        args = drawn(rng, d)
        x, target = rng.normal(size=d), rng.normal()
        error = x @ args["w"] + args["b"] - target
        args |= dict(grad_w=error * x, grad_b=float(error))  # of error**2 / 2, as SGDRegressor has
        model = SGDRegressor(
            penalty=None, learning_rate="constant", eta0=args["lr"], max_iter=1, tol=None
        ).fit([x], [target], coef_init=args["w"].copy(), intercept_init=[args["b"]])
        yield Case(args, expected=(model.coef_, model.intercept_[0]))


@situation("Your answer goes wrong only when lr is 0, which means: stay put.", read="the-step")
def zero_rate(lr):
    return lr == 0


@situation("Your answer goes wrong only when lr is above 1. Use lr as given.", read="the-step")
def large_rate(lr):
    return lr > 1


@situation("Your answer goes wrong only when there is a single weight.")
def one_weight(w):
    return len(w) == 1


@situation("Your answer goes wrong only when a gradient is zero or tiny.", read="the-step")
def tiny_gradient(grad_w, grad_b):
    return min(np.abs(grad_w).min(), abs(grad_b)) < 1e-5


@situation("Your answer goes wrong only on large gradients. Do not clip them.", read="the-step")
def large_gradient(grad_w):
    return np.abs(grad_w).max() > 5


@situation(
    "Your answer goes wrong only when grad_w is all zeros. The bias still takes its step.",
    read="the-step",
)
def flat_weights(grad_w):
    return not grad_w.any()
