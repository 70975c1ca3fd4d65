import numpy as np

from mlkata.authoring import right


@right
def two_copies(f, x, h):
    slopes = []
    for j in range(len(x)):
        up, down = x.copy(), x.copy()
        up[j] += h
        down[j] -= h
        slopes.append((f(up) - f(down)) / (up[j] - down[j]))
    return slopes


@right
def rows_of_the_identity(f, x, h):
    return np.array([f(x + step) - f(x - step) for step in h * np.eye(x.size)]) / 2 / h


@right
def puts_the_entry_back(f, x, h):
    slopes = np.empty_like(x)
    for j, entry in enumerate(x):
        x[j] = entry + h
        upper = f(x)
        x[j] = entry - h
        slopes[j] = (upper - f(x)) / (2 * h)
        x[j] = entry
    return slopes


@right
def walks_one_copy(f, x, h):
    point, slopes = np.array(x), []
    for j in range(len(x)):
        point[j] += h
        upper = f(point)
        point[j] -= 2 * h
        slopes.append(0.5 * (upper - f(point)) / h)
        point[j] += h
    return tuple(slopes)


@right
def mean_of_both_sides(f, x, h):
    steps = np.diag(np.full(len(x), h))
    forward = (np.apply_along_axis(f, 1, x + steps) - f(x)) / h
    backward = (f(x) - np.apply_along_axis(f, 1, x - steps)) / h
    return (forward + backward) / 2


@right
def from_the_stub_alone(f, x, h):
    grad = np.zeros(len(x))
    for j in range(len(x)):
        step = np.zeros(len(x))
        step[j] = h
        grad[j] = (f(x + step) - f(x - step)) / (2 * h)
    return grad
