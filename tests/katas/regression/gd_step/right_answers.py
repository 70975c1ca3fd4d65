import numpy as np

from mlkata.authoring import right


@right
def plain_loop(w, b, grad_w, grad_b, lr):
    new_w = []
    for i in range(len(w)):
        new_w.append(w[i] - lr * grad_w[i])
    return [new_w, b - lr * grad_b]


@right
def copy_then_in_place(w, b, grad_w, grad_b, lr):
    w = w.copy()
    w -= lr * grad_w
    b -= lr * grad_b
    return w, b


@right
def one_vector(w, b, grad_w, grad_b, lr):
    point = np.append(w, b) + np.append(grad_w, grad_b) * -lr
    return point[:-1], point[-1]


@right
def stays_put_early(w, b, grad_w, grad_b, lr):
    if lr == 0:
        return w, b
    return np.subtract(w, np.multiply(lr, grad_w)), np.asarray(b - lr * grad_b)


@right
def whole_script():
    return """
        from dataclasses import dataclass


        @dataclass
        class Descent:
            lr: "float"

            def move(self, value, slope):
                return value - self.lr * slope


        def gd_step(weights, bias, weight_slopes, bias_slope, rate):
            descent = Descent(rate)
            return tuple(map(descent.move, weights, weight_slopes)), descent.move(bias, bias_slope)


        if __name__ == "__main__":
            print(gd_step([1.0], 0.0, [2.0], 1.0, float(input("rate? "))))
    """


@right
def from_the_stub_alone(w, b, grad_w, grad_b, lr):
    return w - lr * grad_w, b - lr * grad_b
