import math
from dataclasses import dataclass

import numpy as np

from exercises.regression.gradient_descent import gradient_descent
from mlkata.authoring import right


@right
@dataclass
class OnEarlierKata:
    lr: float = 0.01
    epochs: int = 1000

    def fit(self, X, y):
        self.coef_, self.intercept_, self.losses_ = gradient_descent(X, y, self.lr, self.epochs, 0)
        return self

    def predict(self, X):
        return X.dot(self.coef_) + self.intercept_


@right
class PlainLoops:
    def __init__(self, lr=0.01, epochs=1000):
        self.settings = lr, epochs

    def fit(self, X, y):
        lr, epochs = self.settings
        self.weights, self.bias = [0] * len(X[0]), 0
        for _ in range(epochs):
            for row, error in zip(X, self.predict(X) - y, strict=True):
                self.bias -= 2 * lr * error / len(y)
                for j, feature in enumerate(row):
                    self.weights[j] -= 2 * lr * error * feature / len(y)
        return self

    def predict(self, X):
        return [math.fsum(row * self.weights) + self.bias for row in X]


@right
class GramMatrix:
    def __init__(self, lr=0.01, epochs=1000):
        self.lr, self.epochs = lr, epochs

    @staticmethod
    def design(X):
        return np.c_[X, np.ones(len(X))]

    def fit(self, X, y):
        gram, moments = self.design(X).T @ self.design(X), self.design(X).T @ y
        self.point = np.zeros(len(gram))
        for _ in range(self.epochs):
            self.point -= 2 * self.lr / len(y) * (gram @ self.point - moments)
        return self

    def predict(self, X):
        return self.design(X) @ self.point


@right
class ColumnOfWeights:
    def __init__(self, lr=0.01, epochs=1000, verbose=False):
        self.lr, self.epochs, self.W, self.b = lr, epochs, None, None

    def fit(self, X, y):
        self.W, self.b = np.zeros((X.shape[1], 1)), 0
        for epoch in range(self.epochs):
            residuals = (y - self.predict(X))[:, None]
            self.W += 2 * self.lr * X.T @ residuals / len(y)
            self.b += 2 * self.lr * residuals.mean()
            if epoch % 100 == 0:
                print(epoch, np.mean(residuals**2))
        return self

    def predict(self, X):
        return (X @ self.W + self.b).ravel()


@right
class MatrixPower:
    """A step is one linear map of (w, b, 1), so all the steps together are its power."""

    def __init__(self, lr=0.01, epochs=1000):
        self.lr, self.epochs = lr, epochs

    def fit(self, X, y):
        table = np.c_[X, np.ones(len(y)), -y]
        step = np.eye(table.shape[1])
        step[:-1] -= 2 * self.lr / len(y) * table[:, :-1].T @ table
        *self.w, self.b, _ = np.linalg.matrix_power(step, self.epochs)[:, -1]
        return self

    def predict(self, X):
        return tuple(np.einsum("ij,j->i", X, self.w) + self.b)


@right
class FromTheStubAlone:
    def __init__(self, lr=0.01, epochs=1000):
        self.lr = lr
        self.epochs = epochs

    def fit(self, X, y):
        self.w, self.b = np.zeros(X.shape[1]), 0.0
        for _ in range(self.epochs):
            errors = X @ self.w + self.b - y
            self.w -= self.lr * 2 * X.T @ errors / len(y)
            self.b -= self.lr * 2 * errors.mean()
        return self

    def predict(self, X):
        return X @ self.w + self.b
