from mlkata.authoring import caught, edit, mistake

WEIGHTS, BIAS = "self.w = np.zeros(X.shape[1])", "self.b = 0.0"
EPOCHS = "range(self.epochs)"
GRADIENT = "mse_gradient(X, y, self.w, self.b)"
STEP = "self.w, self.b = gd_step(self.w, self.b, grad_w, grad_b, self.lr)"
PREDICTION = "predict(X, self.w, self.b)"
RETURN = "return self\n"
THEN, IN_LOOP = "\n        ", "\n            "

KEPT_BIAS = 'self.b = getattr(self, "b", 0.0)'
KEPT_WEIGHTS = 'self.w = getattr(self, "w", np.zeros(X.shape[1]))'
CARRIES_ON = "A second fit carries on from the first. Every fit starts from zeros."


def with_rate(rate):
    return edit({"grad_b, self.lr)": f"grad_b, {rate})"})


@mistake(
    "A second fit resets the weights, but keeps the bias of the first.",
    advice="Is the bias set to 0 in __init__, or in fit?",
    read="starting-afresh",
)
def bias_not_reset():
    return edit({BIAS: KEPT_BIAS})


@mistake(CARRIES_ON, read="starting-afresh")
def carries_on():
    return edit({WEIGHTS: KEPT_WEIGHTS, BIAS: KEPT_BIAS})


@mistake(CARRIES_ON, read="starting-afresh", id="carries_on")
def carries_on_if_the_width_fits():
    fresh = f'if len(getattr(self, "w", ())) != X.shape[1]:{IN_LOOP}{WEIGHTS}'
    return edit({WEIGHTS: fresh, BIAS: f"    {BIAS}"})


@mistake("A second fit resets the bias, but keeps the weights.", read="starting-afresh")
def weights_not_reset():
    return edit({WEIGHTS: KEPT_WEIGHTS})


@mistake(
    "All your models share one set of weights, so fitting one changes the others.",
    advice="Store what you learn on self, not on the class or in a global.",
    read="the-class",
)
def shared_weights():
    return edit(
        {
            RETURN: f"type(self).line = self.w, self.b{THEN}{RETURN}",
            PREDICTION: "predict(X, *self.line)",
        }
    )


@mistake("You start with weights of 1. Start with everything at 0.", read="starting-afresh")
def starts_from_ones():
    return edit({"np.zeros": "np.ones"})


@mistake("You start the bias at the mean of y. Start with everything at 0.", read="starting-afresh")
def starts_from_the_mean():
    return edit({BIAS: "self.b = y.mean()"})


@mistake("You solve for the best line directly. This model takes epochs steps.", read="fitting")
def closed_form():
    best = "*self.w, self.b = np.linalg.lstsq(np.c_[X, np.ones(len(y))], y, rcond=None)[0]"
    return edit({EPOCHS: "()", RETURN: f"{best}{THEN}{RETURN}"})


@mistake(
    "Your steps are half as long as they should be: the gradient's factor 2 is missing.",
    read="regression/gradient#the-chain-rule",
)
def half_gradient():
    return with_rate("self.lr / 2")


@mistake("Your gradient is a sum over the rows, not a mean.", read="regression/gradient#the-mean")
def sum_not_mean():
    return with_rate("self.lr * len(y)")


@mistake("You divide by the number of features, not of rows.", read="regression/gradient#the-mean")
def divides_by_features():
    return with_rate("self.lr * len(y) / X.shape[1]")


@mistake("You step uphill, so the loss climbs.", read="regression/gd_step#the-direction")
def goes_uphill():
    return with_rate("-self.lr")


@mistake("You always step with a rate of 0.01, whatever lr is given.", read="the-class")
def rate_ignored():
    return with_rate("0.01")


@mistake("You take one step more than epochs.", read="fitting")
def one_step_too_many():
    return edit({EPOCHS: "range(self.epochs + 1)"})


@mistake("You take one step fewer than epochs.", read="fitting")
def one_step_too_few():
    return edit({EPOCHS: "range(1, self.epochs)"})


@mistake(
    "You never get past the first step.",
    advice="Is the return inside the loop? Or does every round start from zeros again?",
    read="fitting",
)
def first_step_only():
    return edit({EPOCHS: "range(min(self.epochs, 1))"})


@mistake(
    "You stop early when the gradient is small. This model takes every step.",
    advice="Which tol never stops the descent?",
    read="fitting",
)
def stops_early():
    stop = f"if grad_w @ grad_w + grad_b**2 < 1e-16:{IN_LOOP}    break"
    return edit({STEP: f"{stop}{IN_LOOP}{STEP}"})


@mistake("You step with the first gradient every time. Compute it in the loop.", read="fitting")
def gradient_computed_once():
    return edit({GRADIENT: "mse_gradient(X, y, 0 * self.w, 0.0)"})


@mistake("You compute the bias's gradient after the weights have moved.", read="fitting")
def bias_sees_new_weights():
    return edit({STEP: f"self.w -= self.lr * grad_w{IN_LOOP}self.b -= self.lr * {GRADIENT}[1]"})


@mistake("Your bias stays at 0. It takes a step too.", read="fitting")
def bias_not_updated():
    return edit({STEP: "self.w -= self.lr * grad_w"})


@mistake("Your predictions leave out the bias.", read="regression/predict#the-bias")
def bias_left_out():
    return edit({PREDICTION: "X @ self.w"})


@mistake(
    "Your model predicts 0 for everything, as if fit had learnt nothing.",
    advice="Does fit store the new weights and bias on self?",
    read="the-class",
)
def nothing_stored():
    return edit({EPOCHS: "()"})


@mistake("You predict the training rows, not the rows given to predict.", read="the-class")
def predicts_training_rows():
    return edit({BIAS: f"{BIAS}{THEN}self.X = X", PREDICTION: "predict(self.X, self.w, self.b)"})


@caught("not_zero")
def random_start():
    return edit({WEIGHTS: "self.w = np.random.normal(size=X.shape[1])"})


@caught("not_zero")
def seeded_random_start():
    return edit({WEIGHTS: "self.w = np.random.default_rng(0).normal(size=X.shape[1])"})


@caught("model_not_returned")
def returns_nothing():
    return edit({RETURN: "\n"})


@caught("wrong_defaults")
def fewer_epochs_by_default():
    return edit({"int = 1000": "int = 100"})


@caught("only_zero_setting")
def zero_means_default():
    return edit({"self.lr = lr": "self.lr = lr or 0.01"})


@caught("extra_axis")
def returns_a_column():
    return edit({PREDICTION: f"{PREDICTION}[:, None]"})


@caught("not_zero")
def zero_epochs_means_default():
    return edit({"self.epochs = epochs": "self.epochs = epochs or 1000"})
