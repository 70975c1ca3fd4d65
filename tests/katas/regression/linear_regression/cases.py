import numpy as np
from sklearn.datasets import make_regression
from sklearn.linear_model import LinearRegression

from mlkata.authoring import Case, cases, situation

from ..inputs import given, houses, noisy_plane, rate_limit, safe_rate


def drawn(rng, n, d, m, epochs):
    data = noisy_plane(rng, n, d)
    return data | dict(X_new=rng.normal(size=(m, d)), lr=safe_rate(rng, data["X"]), epochs=epochs)


def floor(y, expected):
    """Rounding piles up over the steps, in proportion to the largest numbers on the way."""
    return 1e-11 * max(np.abs(y).max(), np.abs(expected).max())


@cases(via="trained")
def small():
    yield given(X=[[2]], y=[5], X_new=[[3]], lr=0.05, epochs=1)
    yield given(X=[[1], [2]], y=[1, 3], X_new=[[0], [4]], lr=0.1, epochs=1)
    yield given(X=[[1], [2]], y=[1, 3], X_new=[[0], [4]], lr=0.1, epochs=2)
    yield given(X=[[1, 0], [2, 1], [0, 3]], y=[3, 0, 6], X_new=[[1, 2]], lr=0.1, epochs=2)


@cases(via="trained")
def random(rng):
    for n, d, m, epochs in ((3, 2, 3, 3), (4, 4, 4, 5), (9, 1, 2, 8), (20, 3, 5, 12)):
        yield drawn(rng, n, d, m, epochs)


@cases(via="trained")
def no_epochs():
    yield given(X=[[1], [2]], y=[1, 3], X_new=[[0], [4]], lr=0.1, epochs=0)


@cases(via="trained")
def edges(rng):
    for n, d, m, epochs in ((1, 3, 2, 3), (2, 6, 1, 4), (140, 1, 2, 2)):
        yield drawn(rng, n, d, m, epochs)
    yield drawn(rng, 4, 2, 2, 3) | dict(lr=0.0)
    yield drawn(rng, 4, 2, 2, 3) | dict(y=np.zeros(4))
    args = drawn(rng, 5, 2, 2, 6)
    yield args | dict(lr=1.8 * rate_limit(args["X"]))


@cases(via="trained")
def magnitudes(rng):
    for scale in (1e-16, 1e5):
        args = drawn(rng, 5, 2, 3, 5)
        yield args | dict(y=args["y"] * scale)
    yield houses(rng, 8) | dict(X_new=houses(rng, 3)["X"], lr=1e-8, epochs=5)


@cases(via="with_defaults")
def defaults():
    """Features so small that the 1000th step still moves the line."""
    yield given(X=[[0.1], [0.2], [0.4]], y=[1, 3, 4], X_new=[[0], [1]])


@cases(via="refitted")
def refits(rng):
    yield given(X_old=[[1]], y_old=[10], X=[[2]], y=[5], X_new=[[3]], lr=0.05, epochs=1)
    for n, d in ((5, 2), (3, 1), (4, 3)):
        old = noisy_plane(rng, n, d)
        yield dict(X_old=old["X"], y_old=old["y"]) | drawn(rng, 5, 2, 2, 3)


@cases(via="beside_another")
def two_models(rng):
    yield given(X=[[2]], y=[5], y_other=[-10], X_new=[[3]], lr=0.05, epochs=1)
    yield drawn(rng, 5, 2, 3, 4) | dict(y_other=rng.normal(size=5))


@cases(via="fit_returns_model", compare=False)
def chaining():
    yield given(X=[[1], [2], [3]], y=[1, 3, 4], lr=0.1, epochs=1)


# The descent is cut short, so it has only nearly arrived.
@cases(via="trained", floor=lambda y: 1e-6 * np.abs(y).max())
def sklearn(rng):
    """The experiment of `kata show`, with fewer rows and a higher rate."""
    X, y = make_regression(130, 4, bias=30, noise=10, random_state=rng.integers(2**31))
    args = dict(X=X[:120], y=y[:120], X_new=X[120:], lr=0.3, epochs=90)
    yield Case(args, expected=LinearRegression().fit(X[:120], y[:120]).predict(X[120:]))


@situation("Your model goes wrong only when it is fitted a second time.", read="starting-afresh")
def second_fit(X_old):
    return True


@situation(
    "Your model goes wrong only after a prediction or beside another model.", read="the-class"
)
def another_model(y_other):
    return True


@situation("Your model goes wrong only when lr or epochs is 0. Use them as given.", read="fitting")
def zero_setting(lr, epochs):
    return lr == 0 or epochs == 0


@situation("Your model is right for one feature and goes wrong for several.")
def several_columns(X):
    return X.shape[1] > 1
