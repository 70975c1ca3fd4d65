"""Use only numpy and the standard library. Leave the arguments unchanged."""

import numpy as np


class LinearRegression:
    """A linear model that learns by gradient descent on the MSE.

    Each model keeps its own weights and bias, under any names that you like.
    Predictions are right to a relative 1e-9. No method changes its arguments.

    >>> X, y = np.array([[1.0], [2.0]]), np.array([1.0, 3.0])
    >>> model = LinearRegression(lr=0.125, epochs=1).fit(X, y)
    >>> model.predict(np.array([[0.0], [4.0]])).tolist()
    [0.5, 4.0]

    You may use:
        from exercises.regression.predict import predict
        from exercises.regression.mse import mse
        from exercises.regression.gradient import mse_gradient
        from exercises.regression.gd_step import gd_step
        from exercises.regression.gradient_descent import gradient_descent

    Theory: docs/en/regression/linear_regression.md
    """

    def __init__(self, lr: float = 0.01, epochs: int = 1000) -> None:
        """Remember the learning rate, lr >= 0, and the epochs, epochs >= 0."""
        raise NotImplementedError

    def fit(self, X: np.ndarray, y: np.ndarray) -> "LinearRegression":
        """Learn from X, shape (n, d) with n >= 1 and d >= 1, and y, shape (n,).

        Every call starts afresh, with all the weights and the bias at 0: it
        forgets any earlier fit, and d may differ from last time. It then takes
        exactly `epochs` steps down the gradient of mean((X @ w + b - y)**2),
        each on all the rows, with no scaling and no early stop.

        Returns the model itself.
        """
        raise NotImplementedError

    def predict(self, X: np.ndarray) -> np.ndarray:
        """Return the predictions, shape (m,), for X of shape (m, d), m >= 1.

        It is called only after fit, and leaves the model as it is.
        """
        raise NotImplementedError
