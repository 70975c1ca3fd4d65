from sklearn.ensemble import StackingRegressor
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import KFold

from mlkata.messages import tr

from ..town import BASE_MODELS, base_errors, compare, error, houses


def show(answer, stage):
    (X, y), (X_test, y_test) = houses(600, 0), houses(1000, 2)
    folds, yours, library = list(KFold(5).split(X)), {}, LinearRegression()
    for depth in (1, 2, 3):
        guesses = answer.stack_layers([BASE_MODELS] * depth, LinearRegression, X, y, folds, X_test)
        yours[tr("your stack, depth {depth}", depth=depth)] = error(guesses, y_test)
        named = [(str(i), make()) for i, make in enumerate(BASE_MODELS)]
        library = StackingRegressor(named, library, cv=folds)
    others = base_errors(X, y, X_test, y_test)
    others[tr("scikit-learn, depth 3")] = error(library.fit(X, y).predict(X_test), y_test)
    compare(stage, yours, others)
