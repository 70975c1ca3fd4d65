from sklearn.ensemble import StackingRegressor
from sklearn.linear_model import LinearRegression

from mlkata.messages import tr

from ..town import BASE_MODELS, base_errors, compare, error, houses


def show(answer, stage):
    base, meta, (X_test, y_test) = houses(300, 0), houses(300, 1), houses(1000, 2)
    yours = answer.blend(BASE_MODELS, LinearRegression, *base, *meta, X_test)
    leaky = answer.blend(BASE_MODELS, LinearRegression, *base, *base, X_test)
    fitted = [(str(i), make().fit(*base)) for i, make in enumerate(BASE_MODELS)]
    library = StackingRegressor(fitted, LinearRegression(), cv="prefit").fit(*meta)
    others = base_errors(*base, X_test, y_test)
    others["scikit-learn"] = error(library.predict(X_test), y_test)
    errors = {tr("your blend"): yours, tr("yours, given the base part twice"): leaky}
    compare(stage, {name: error(guesses, y_test) for name, guesses in errors.items()}, others)
