import copy
import math

import numpy as np

from mlkata.authoring import right


@right
def stores_the_models(make_model, X, y, X_new, n_rounds, lr):
    models, residuals = [], y - np.mean(y)
    for _ in range(n_rounds):
        model = make_model()
        model.fit(X, residuals)
        residuals -= lr * model.predict(X)
        models.append(model)
    return np.mean(y) + lr * sum((m.predict(X_new) for m in models), np.zeros(len(X_new)))


@right
def lists_row_by_row(make_model, X, y, X_new, n_rounds, lr):
    models, mean = [], math.fsum(y) / len(y)
    residuals = [target - mean for target in y]
    while len(models) < n_rounds:
        models.append(make_model().fit(X.tolist(), residuals))
        residuals = [r - lr * p for r, p in zip(residuals, models[-1].predict(X), strict=True)]
    return [mean + math.fsum(lr * m.predict([row])[0] for m in models) for row in X_new]


@right
def stacked_rows(make_model, X, y, X_new, n_rounds, lr):
    rows, n = np.concatenate([X, X_new]), len(X)
    everything = np.zeros(len(rows)) + y.sum() / n
    for _ in range(n_rounds):
        everything = everything + make_model().fit(X, y - everything[:n]).predict(rows) * lr
    return everything[n:]


@right
def copies_of_one_model(make_model, X, y, X_new, n_rounds, lr):
    model, fitted, steps = make_model(), np.full_like(y, y.mean()), np.zeros((n_rounds, len(X_new)))
    make_model().fit(X, y)
    for i in range(n_rounds):
        kept = copy.deepcopy(model.fit(X, -(fitted - y)))
        fitted, steps[i] = fitted + lr * kept.predict(X), kept.predict(X_new)
    return tuple(y.mean() + np.full(n_rounds, lr) @ steps)


@right
def recursion(make_model, X, y, X_new, n_rounds, lr):
    def corrections(residuals, left):
        if left == 0:
            return np.zeros(len(X_new))
        model = make_model().fit(X, residuals)
        return lr * model.predict(X_new) + corrections(residuals - lr * model.predict(X), left - 1)

    return y.mean() + corrections(y - y.mean(), n_rounds)


@right
def from_the_stub_alone(make_model, X, y, X_new, n_rounds, lr):
    pred = np.full(len(y), y.mean())
    new = np.full(len(X_new), y.mean())
    for _ in range(n_rounds):
        model = make_model().fit(X, y - pred)
        pred += lr * model.predict(X)
        new += lr * model.predict(X_new)
    return new
