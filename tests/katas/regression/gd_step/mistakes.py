import numpy as np

from mlkata.authoring import caught, mistake

UPHILL = "The gradient points uphill."


@mistake("You add the gradient, so the loss climbs.", advice=UPHILL, read="the-direction")
def goes_uphill(w, b, grad_w, grad_b, lr):
    return w + lr * grad_w, b + lr * grad_b


@mistake("You add the gradient to the weights.", advice=UPHILL, read="the-direction")
def weights_go_uphill(w, b, grad_w, grad_b, lr):
    return w + lr * grad_w, b - lr * grad_b


@mistake("You add the gradient to the bias.", advice=UPHILL, read="the-direction")
def bias_goes_uphill(w, b, grad_w, grad_b, lr):
    return w - lr * grad_w, b + lr * grad_b


@mistake("You subtract the whole gradient, without the learning rate.", read="the-learning-rate")
def no_learning_rate(w, b, grad_w, grad_b, lr):
    return w - grad_w, b - grad_b


@mistake("The bias moves by its whole gradient: it needs lr too.", read="the-learning-rate")
def no_rate_on_bias(w, b, grad_w, grad_b, lr):
    return w - lr * grad_w, b - grad_b


@mistake("The weights move by their whole gradient: they need lr too.", read="the-learning-rate")
def no_rate_on_weights(w, b, grad_w, grad_b, lr):
    return w - grad_w, b - lr * grad_b


@mistake("You divide the gradient by lr instead of multiplying.", read="the-learning-rate")
def divides_by_rate(w, b, grad_w, grad_b, lr):
    return w - grad_w / lr, b - grad_b / lr


@mistake("You multiply the old value by lr too. Only the gradient is scaled.", read="the-step")
def rate_scales_everything(w, b, grad_w, grad_b, lr):
    return lr * (w - grad_w), lr * (b - grad_b)


@mistake("You return the old bias. It takes a step too.", read="the-step")
def bias_not_updated(w, b, grad_w, grad_b, lr):
    return w - lr * grad_w, b


@mistake("You return the old weights. They take a step too.", read="the-step")
def weights_not_updated(w, b, grad_w, grad_b, lr):
    return w, b - lr * grad_b


@mistake("You return w and b as they came, without taking the step.", read="the-step")
def no_step(w, b, grad_w, grad_b, lr):
    return w, b


@mistake("You return only the step, and lose the point that it starts from.", read="the-step")
def step_only(w, b, grad_w, grad_b, lr):
    return -lr * grad_w, -lr * grad_b


@mistake(
    "You return only the step, and lose the point that it starts from.",
    read="the-step",
    id="step_only",
)
def step_only_unsigned(w, b, grad_w, grad_b, lr):
    return lr * grad_w, lr * grad_b


@mistake("Your new bias is only the step: the old b is lost.", read="the-step")
def old_bias_lost(w, b, grad_w, grad_b, lr):
    return w - lr * grad_w, -lr * grad_b


@mistake("Your new weights are only the step: the old w is lost.", read="the-step")
def old_weights_lost(w, b, grad_w, grad_b, lr):
    return -lr * grad_w, b - lr * grad_b


@mistake("You move by the sign of the gradient, and ignore its size.", read="the-step")
def sign_only(w, b, grad_w, grad_b, lr):
    return w - lr * np.sign(grad_w), b - lr * np.sign(grad_b)


@mistake(
    "Your bias takes one step for every weight. It takes just one.",
    advice="Is its update inside the loop over the weights?",
    read="the-step",
)
def bias_step_per_weight(w, b, grad_w, grad_b, lr):
    return w - lr * grad_w, b - len(w) * lr * grad_b


@mistake("You move the bias by grad_w. It has its own gradient, grad_b.", read="the-step")
def bias_uses_weight_gradient(w, b, grad_w, grad_b, lr):
    return w - lr * grad_w, b - lr * grad_w


@mistake("You move the weights by grad_b. They have their own gradient, grad_w.", read="the-step")
def weights_use_bias_gradient(w, b, grad_w, grad_b, lr):
    return w - lr * grad_b, b - lr * grad_b


@caught("constant_rate")
def rate_of_its_own(w, b, grad_w, grad_b, lr):
    return w - 0.01 * grad_w, b - 0.01 * grad_b


@caught("step_scaled")
def twice_the_step(w, b, grad_w, grad_b, lr):
    return w - 2 * lr * grad_w, b - 2 * lr * grad_b


@caught("changed_argument")
def updates_in_place(w, b, grad_w, grad_b, lr):
    w -= lr * grad_w
    return w, b - lr * grad_b


@caught("changed_argument")
def scales_gradient_in_place(w, b, grad_w, grad_b, lr):
    grad_w *= lr
    return w - grad_w, b - lr * grad_b


BUFFERS = {}


@caught("overwrites_earlier_result")
def reuses_its_array(w, b, grad_w, grad_b, lr):
    new_w = BUFFERS.setdefault(len(w), np.empty(len(w)))
    new_w[:] = w - lr * grad_w
    return new_w, b - lr * grad_b


@caught("only_zero_rate")
def zero_means_default(w, b, grad_w, grad_b, lr):
    lr = lr or 0.01
    return w - lr * grad_w, b - lr * grad_b


@caught("only_flat_weights")
def returns_early_on_flat_weights(w, b, grad_w, grad_b, lr):
    if not grad_w.any():
        return w.copy(), b
    return w - lr * grad_w, b - lr * grad_b
