from time import perf_counter

import numpy as np
from sklearn.datasets import make_regression
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_squared_error
from sklearn.model_selection import train_test_split

from mlkata.messages import tr

# A fit shows nothing of its way, so each point of the curve is a fit of its own.
EPOCHS = (0, 250, 500, 1000, 1500, 2000)


def show(answer, stage):
    data = make_regression(n_samples=100_000, n_features=10, random_state=0)
    X, X_test, y, y_test = train_test_split(*data, test_size=0.2, random_state=0)

    def tried(model):
        training, start = (X.copy(), y.copy()), perf_counter()
        model.fit(*training)
        seconds = perf_counter() - start
        predictions = np.asarray(model.predict(X_test.copy()))
        return predictions, mean_squared_error(y_test, predictions), seconds

    stage.note(tr("100,000 rows of 10 features, a fifth kept for testing; 2,000 epochs, lr = 0.01"))
    runs = [tried(answer.LinearRegression(epochs=n)) for n in stage.progress(EPOCHS, tr("fitting"))]
    predictions, error, seconds = runs[-1]
    _, their_error, their_seconds = tried(LinearRegression())
    stage.report(tr("your test MSE"), f"{error:.4f} ({error:.1e})")
    stage.report(tr("scikit-learn's test MSE"), f"{their_error:.4f} ({their_error:.1e})")
    stage.report(tr("your epochs per second"), f"{EPOCHS[-1] / seconds:.0f}")
    stage.report(tr("your seconds to fit"), seconds)
    stage.report(tr("scikit-learn's seconds to fit, with no epochs"), their_seconds)

    curve, agreement = stage.axes(2)
    curve.semilogy(EPOCHS, [error for _, error, _ in runs], "o-", label=tr("your model"))
    curve.axhline(their_error, linestyle="--", color="C4", label="scikit-learn")
    curve.set(xlabel=tr("epochs"), ylabel=tr("test MSE"))
    curve.legend()
    agreement.axline((0, 0), slope=1, color="C6", linewidth=0.8, label=tr("a perfect prediction"))
    agreement.scatter(y_test[:120], predictions[:120], s=12, zorder=3, label=tr("test rows"))
    agreement.set(xlabel=tr("target"), ylabel=tr("your prediction"))
    agreement.legend()
