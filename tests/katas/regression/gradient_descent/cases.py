import numpy as np
from sklearn.linear_model import LinearRegression

from mlkata.authoring import Case, cases, situation

from ..inputs import given, houses, noisy_plane, rate_limit, safe_rate, well_posed, with_ones


def drawn(rng, n, d, max_epochs):
    data = noisy_plane(rng, n, d)
    return data | dict(lr=safe_rate(rng, data["X"]), max_epochs=max_epochs, tol=0.0)


def path(X, y, lr, steps):
    """Every point of a descent, by algebra: each step multiplies the way left by one matrix."""
    design = with_ones(X)
    best = np.linalg.lstsq(design, y, rcond=None)[0]
    curvatures, axes = np.linalg.eigh(2 / len(y) * design.T @ design)
    left = (1 - lr * curvatures) ** np.arange(steps + 1)[:, None] * (axes.T @ best)
    points = best - left @ axes.T
    losses = np.mean((points @ design.T - y) ** 2, axis=1)
    return points, losses, np.linalg.norm(left * curvatures, axis=1)


def stopping_after(args, steps):
    """The tol lies midway between two norms, so that rounding cannot move the stop."""
    norms = path(args["X"], args["y"], args["lr"], steps)[2]
    return args | dict(tol=float(norms[-2:].mean()))


def floor(expected):
    """Rounding piles up over the steps, in proportion to the largest numbers on the way."""
    w, b, losses = expected
    size = 1e-11 * max(np.abs(w).max(), abs(b))
    return size, size, 1e-12 * losses.max()


def outcome_floor(y, expected):
    return dict(zip(expected, (0, *floor((expected["w"], expected["b"], y**2))), strict=True))


@cases()
def small():
    yield given(X=[[2]], y=[5], lr=0.05, max_epochs=1, tol=0.0)
    yield given(X=[[2]], y=[5], lr=0.05, max_epochs=2, tol=0.0)
    yield given(X=[[1], [2]], y=[1, 3], lr=0.1, max_epochs=1, tol=0.0)
    yield given(X=[[1, 0], [2, 1], [0, 3]], y=[3, 0, 6], lr=0.1, max_epochs=2, tol=0.0)


@cases()
def random(rng):
    for n, d, max_epochs in ((3, 2, 3), (4, 4, 5), (2, 5, 4), (9, 1, 8), (20, 3, 12)):
        yield drawn(rng, n, d, max_epochs)


@cases(via="outcome", floor=outcome_floor)
def stop_rule(rng):
    for n, d, steps in ((5, 1, 2), (8, 2, 6), (12, 3, 15)):
        yield stopping_after(drawn(rng, n, d, 24), steps)
    for max_epochs in (3, 4, 5):
        yield stopping_after(drawn(rng, 6, 2, max_epochs), 4)
    for scale in (1e-14, 1e5):
        args = drawn(rng, 5, 2, 8)
        yield stopping_after(args | dict(y=args["y"] * scale), 4)
    yield drawn(rng, 4, 2, 3) | dict(y=np.zeros(4), tol=1e-6)


@cases(via="outcome", floor=outcome_floor)
def whole_norm():
    """The first gradient is (3, 4), or (1, 2, 2) with either sign: its norm is exact in floats."""
    for tol in (3.5, 4.5, 5.0, 5.5):
        yield given(X=[[0.75]], y=[-2], lr=0.25, max_epochs=1, tol=tol)
    for target, tol in ((1, 2.1), (-1, 2.5), (1, 3.01), (-1, 4.5)):
        yield given(X=[[0.5, 1]], y=[target], lr=0.25, max_epochs=1, tol=tol)
    yield given(X=[[4]], y=[1], lr=0.01, max_epochs=1, tol=8.1)


@cases()
def edges(rng):
    yield drawn(rng, 4, 2, 0)
    yield drawn(rng, 4, 2, 3) | dict(lr=0.0)
    yield drawn(rng, 4, 2, 3) | dict(y=np.zeros(4))
    yield given(X=[[1], [1]], y=[2, 2], lr=0.25, max_epochs=4, tol=0.0)
    yield given(X=[[0, 1], [0, -1]], y=[1, -1], lr=0.125, max_epochs=3, tol=0.01)
    yield drawn(rng, 140, 1, 2)
    yield drawn(rng, 3, 1, 110)


@cases()
def too_fast(rng):
    yield given(X=[[1], [2]], y=[1, 3], lr=1.5, max_epochs=12, tol=0.001)
    args = drawn(rng, 6, 2, 6)
    yield args | dict(lr=1.8 * rate_limit(args["X"]))


@cases()
def magnitudes(rng):
    for scale in (1e-14, 1e5):
        args = drawn(rng, 5, 2, 4)
        yield args | dict(y=args["y"] * scale)
    yield houses(rng, 8) | dict(lr=1e-8, max_epochs=5, tol=1e-6)


@cases()
def whole_path(rng):
    data = well_posed(rng, 12, 2)
    lr = safe_rate(rng, data["X"])
    points, losses, _ = path(**data, lr=lr, steps=20)
    args = data | dict(lr=lr, max_epochs=20, tol=0.0)
    yield Case(args, expected=(points[-1, :-1], points[-1, -1], losses))


@cases()
def sklearn(rng):
    """Nearly uncorrelated columns of unit size, on which 40 steps reach the last digit."""
    X = np.array([[1, 1], [1, -1], [-1, 1], [-1, -1]] * 3) + rng.uniform(-0.1, 0.1, size=(12, 2))
    y = X @ rng.normal(size=2) + 3 + rng.normal(size=12)
    model, losses = LinearRegression().fit(X, y), path(X, y, 0.4, 40)[1]
    args = dict(X=X, y=y, lr=0.4, max_epochs=40, tol=0.0)
    yield Case(args, expected=(model.coef_, model.intercept_, losses))


@situation("Your answer goes wrong only when max_epochs is 0.", read="the-history")
def no_epochs(max_epochs):
    return max_epochs == 0


@situation("Your answer goes wrong only when tol should end the descent.", read="when-to-stop")
def stops_early(max_epochs, expected):
    return isinstance(expected, dict) and expected["len(losses)"] <= max_epochs


@situation("Your answer is right when tol is 0, so look at your stop rule.", read="when-to-stop")
def with_tol(tol):
    return tol > 0


@situation("Your answer goes wrong only when the loss grows. Carry on there.", read="the-rate")
def loss_grows(X, lr):
    return lr > rate_limit(X)


@situation("Your answer goes wrong only when the loss stands still.", read="when-to-stop")
def loss_stands_still(expected):
    return isinstance(expected, tuple) and bool(np.any(np.abs(np.diff(expected[2])) < 1e-12))


@situation("Your answer is right for one feature and goes wrong for several.")
def several_columns(X):
    return X.shape[1] > 1
