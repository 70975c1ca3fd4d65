from mlkata.authoring import Case, cases

from .. import recipe
from ..ames import ames, as_argument

FEW = ["Id", "MSZoning", "LotFrontage", "LotArea", "OverallQual", "GrLivArea", "GarageType"]


def given(houses, seed):
    return Case(dict(houses=as_argument(houses), seed=int(seed)), recipe.errors(houses, seed))


def some_houses(random_state, count):
    return ames()[[*FEW, "SalePrice", "GarageYrBlt"]].sample(count, random_state=random_state)


@cases()
def samples(rng):
    yield given(some_houses(rng, 203), rng.integers(1, 10_000))


@cases()
def thousands():
    """With small prices, log(1 + price) is told from log(price).

    The dearer half lack their GarageType, so a column for missing text would be of use. The houses
    are fixed, because on some samples a slip in the one-hot columns changes no result.
    """
    houses = some_houses(0, 250)
    prices = houses["SalePrice"] / 1000
    garages = houses["GarageType"].mask(prices > prices.median())
    yield given(houses.assign(SalePrice=prices, GarageType=garages), 0)


@cases(compare=False)
def all_houses():
    """Its check compares it, which spares running every known mistake on so many houses."""
    yield given(ames(), 1021)


def floor(expected):
    """Least squares on dependent columns differs between machines in more than one digit."""
    return tuple(1e-4 * error for error in expected)
