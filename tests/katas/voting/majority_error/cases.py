from scipy import stats

from mlkata.authoring import Case, cases, situation


def given(n_models, error):
    return dict(n_models=int(n_models), error=float(error))


@cases()
def small():
    yield given(1, 0.2)
    yield given(3, 0.2)
    yield given(3, 0.1)
    yield given(5, 0.1)


@cases()
def random(rng):
    for n_models in (5, 7, 9, 11, 13, 19):
        yield given(n_models, rng.uniform(0.15, 0.45))


@cases()
def poor_models(rng):
    yield given(3, 0.6)
    yield given(3, 0.5)
    yield given(15, 0.5)
    for n_models in (1, 7, 17):
        yield given(n_models, rng.uniform(0.55, 0.9))


@cases()
def extremes():
    for n_models in (1, 5):
        yield given(n_models, 0)
        yield given(n_models, 1)
    yield given(1, 1e-10)
    yield given(3, 1e-4)
    yield given(3, 0.9999)


@cases()
def many_models(rng):
    for n_models in (23, 41, 75, 151, 173, 301, 501):
        yield given(n_models, rng.uniform(0.44, 0.49))
    yield given(499, rng.uniform(0.51, 0.54))
    yield given(101, 0.25)
    # Powers such as 0.1**501 are too small for a float.
    yield given(501, 0.1)
    yield given(501, 0.9)


@cases()
def scipy(rng):
    for n_models in (9, 33, 201):
        error = rng.uniform(0.4, 0.6)
        yield Case(given(n_models, error), expected=stats.binom.sf(n_models // 2, n_models, error))


def floor(n_models):
    # Log-factorials of hundreds are in the thousands, so a sum built from them is less exact.
    return 1e-12 * max(1, n_models / 50)


@situation("Your answer goes wrong only when there is a single model.", read="the-sum")
def one_model(n_models):
    return n_models == 1


@situation("Your answer goes wrong only when error is exactly 0 or 1.", read="large-numbers")
def certain(error):
    return error in (0, 1)


@situation("Your answer goes wrong only when error is exactly 0.", read="large-numbers")
def never_wrong(error):
    return error == 0


@situation("Your answer goes wrong only when error is exactly 1.", read="large-numbers")
def always_wrong(error):
    return error == 1


@situation("Your answer goes wrong only when error is 0.5 or more.", read="better-than-chance")
def no_better_than_chance(error):
    return error >= 0.5


@situation(
    "Your answer goes wrong only from about 20 models on. 21! is too large for a NumPy integer.",
    read="large-numbers",
)
def over_twenty_models(n_models):
    return n_models > 20


@situation(
    "Your answer goes wrong only with many models. Does a NumPy integer overflow?",
    read="large-numbers",
)
def over_sixty_models(n_models):
    return n_models > 60


@situation(
    "Your answer goes wrong only beyond 170 models. 171! is too large for a float.",
    read="large-numbers",
)
def huge_factorials(n_models):
    return n_models > 170


@situation(
    "Your answer goes wrong only where a power is too small for a float, and becomes 0.",
    read="large-numbers",
)
def tiny_powers(n_models, error):
    return 0 < error < 1 and min(error, 1 - error) ** n_models == 0
