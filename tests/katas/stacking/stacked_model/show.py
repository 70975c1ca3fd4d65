from sklearn.ensemble import StackingRegressor
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import KFold

from mlkata.messages import tr

from ..town import BASE_MODELS, base_errors, compare, error, houses


def show(answer, stage):
    (X, y), (X_test, y_test) = houses(600, 0), houses(1000, 2)
    folds = list(KFold(5).split(X))
    yours = answer.stacked_model(BASE_MODELS, LinearRegression, X, y, folds, X_test)
    named = [(str(i), make()) for i, make in enumerate(BASE_MODELS)]
    halves = [(name, model.fit(X[:300], y[:300])) for name, model in named]
    blend = StackingRegressor(halves, LinearRegression(), cv="prefit").fit(X[300:], y[300:])
    library = StackingRegressor(named, LinearRegression(), cv=folds).fit(X, y)
    others = base_errors(X, y, X_test, y_test)
    others[tr("blend of two halves")] = error(blend.predict(X_test), y_test)
    others["scikit-learn"] = error(library.predict(X_test), y_test)
    compare(stage, {tr("your stack"): error(yours, y_test)}, others)
