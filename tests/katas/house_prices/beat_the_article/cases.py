from mlkata.authoring import Case, cases

from .. import recipe
from ..ames import ames, as_argument


@cases(compare=False)
def splits():
    """The test prices are facts, which no worker is sent."""
    for seed in range(3):
        train, test, prices = recipe.held_back(ames(), seed)
        facts = dict(prices=prices, article=recipe.errors(ames(), seed)[-1])
        yield Case(dict(train=as_argument(train), test=as_argument(test)), facts=facts)
