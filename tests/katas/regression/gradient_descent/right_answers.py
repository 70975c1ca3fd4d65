import math

import numpy as np

from mlkata.authoring import right


@right
def plain_loops(X, y, lr, max_epochs, tol):
    n, d = X.shape
    w, b, losses = [0] * d, 0, []
    while True:
        errors = [sum(X[i][j] * w[j] for j in range(d)) + b - y[i] for i in range(n)]
        losses.append(math.fsum(e * e for e in errors) / n)
        grad_w = [sum(2 * errors[i] * X[i][j] / n for i in range(n)) for j in range(d)]
        grad_b = 2 * sum(errors) / n
        if len(losses) > max_epochs or math.hypot(*grad_w, grad_b) < tol:
            return w, b, losses
        w, b = [w[j] - lr * grad_w[j] for j in range(d)], b - lr * grad_b


@right
def one_vector_in_place(X, y, lr, max_epochs, tol):
    design = np.c_[np.ones(len(y)), X]
    point, losses = np.zeros(design.shape[1]), [np.mean(y**2)]
    for _ in range(max_epochs):
        gradient = 2 * design.T @ (design @ point - y) / len(y)
        if np.linalg.norm(gradient) < tol:
            break
        point -= lr * gradient
        losses.append(np.mean((design @ point - y) ** 2))
    return point[1:], point[0], np.array(losses)


@right
def gram_matrix(X, y, lr, max_epochs, tol):
    design = np.c_[X, np.ones(len(y))]
    gram, moments = design.T @ design / len(y), design.T @ y / len(y)
    points = [np.zeros(len(gram))]
    while len(points) <= max_epochs:
        gradient = 2 * (gram @ points[-1] - moments)
        if gradient @ gradient < tol**2:
            break
        points.append(points[-1] - lr * gradient)
    losses = [p @ gram @ p - 2 * p @ moments + y @ y / len(y) for p in points]
    return [points[-1][:-1], points[-1][-1], tuple(losses)]


@right
def residuals_and_a_trimmed_array(X, y, lr, max_epochs, tol):
    w, b, losses = np.zeros(X.shape[1]), 0.0, np.empty(max_epochs + 1)
    for epoch in range(max_epochs + 1):
        residuals = y - np.einsum("ij,j", X, w) - b
        losses[epoch] = residuals @ residuals / len(y)
        pull_w, pull_b = 2 * (X * residuals[:, None]).mean(axis=0), 2 * residuals.mean()
        if epoch == max_epochs or np.hypot(np.linalg.norm(pull_w), pull_b) < tol:
            return w, b, losses[: epoch + 1]
        w, b = w + lr * pull_w, b + lr * pull_b


@right
def generator_of_points():
    return """
        from itertools import islice

        import numpy as np

        from exercises.regression.gradient import mse_gradient


        def walk(X, y, lr, tol):
            w, b = np.zeros(X.shape[1]), 0.0
            while True:
                yield w, b
                grad_w, grad_b = mse_gradient(X, y, w, b)
                if np.linalg.norm([*grad_w, grad_b]) < tol:
                    return
                w, b = w - lr * grad_w, b - lr * grad_b


        def gradient_descent(X, y, lr, max_epochs, tol):
            points = list(islice(walk(X, y, lr, tol), max_epochs + 1))
            print(len(points) - 1, "steps")
            return *points[-1], [np.square(X.dot(w) + b - y).mean() for w, b in points]
    """


@right
def from_the_stub_alone(X, y, lr, max_epochs, tol):
    w, b = np.zeros(X.shape[1]), 0.0
    losses = [np.mean((X @ w + b - y) ** 2)]
    for _ in range(max_epochs):
        errors = X @ w + b - y
        grad_w, grad_b = 2 * X.T @ errors / len(y), 2 * errors.mean()
        if np.sqrt(np.sum(grad_w**2) + grad_b**2) < tol:
            break
        w, b = w - lr * grad_w, b - lr * grad_b
        losses.append(np.mean((X @ w + b - y) ** 2))
    return w, b, losses
