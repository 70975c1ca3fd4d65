import numpy as np

from exercises.boosting.gradient_boosting import gradient_boosting
from mlkata.authoring import caught, edit, mistake

START = "start = y.mean()"
FIT = "fit(X, y - fitted)"
TRAIN = "fitted += lr * model.predict(X)\n"
NEW = "predictions += lr * model.predict(X_new)"
TRAIN_START, NEW_START = "np.full(len(X), start)", "np.full(len(X_new), start)"
ROUNDS = "range(n_rounds)"
AVERAGED = "You average the models' corrections. Boosting adds them up."
SAME_STEP = "The predictions for X and for X_new must take the same step."


@mistake("You start from 0, not from the mean of y.", read="start")
def starts_at_zero():
    return edit({START: "start = 0.0"})


@mistake("You start from the median of y, not its mean.", read="start")
def starts_at_median():
    return edit({START: "start = np.median(y)"})


@mistake(
    "Your predictions for X_new leave out the starting mean.",
    advice="The models predict only corrections to it.",
    read="predicting",
)
def start_left_out():
    return edit({NEW_START: "np.zeros(len(X_new))"})


@mistake(
    "Your first model is fitted to y itself, although the predictions start at the mean.",
    advice="Subtract the mean before the first round.",
    read="start",
)
def start_not_subtracted():
    return edit({TRAIN_START: "np.zeros(len(X))"})


@mistake(
    "You multiply the starting mean by lr. Only the models' predictions are scaled.",
    read="learning-rate",
)
def start_scaled():
    return edit({START: "start = lr * y.mean()"})


@mistake(
    "You multiply the starting mean by lr. Only the models' predictions are scaled.",
    read="learning-rate",
    id="start_scaled",
)
def start_scaled_when_predicting():
    return edit({NEW_START: "np.full(len(X_new), lr * start)"})


@mistake("You never use lr.", read="learning-rate")
def lr_ignored():
    return edit({START: START + "; lr = 1"})


@mistake("You use a rate of 0.1 in place of lr.", read="learning-rate")
def lr_constant():
    return edit({START: START + "; lr = 0.1"})


@mistake(
    "You apply lr while training, but not to the predictions for X_new.",
    advice=SAME_STEP,
    read="learning-rate",
)
def lr_in_training_only():
    return edit({NEW: NEW.replace("lr * ", "")})


@mistake(
    "You apply lr to the predictions for X_new, but not while training.",
    advice=SAME_STEP,
    read="learning-rate",
)
def lr_in_predicting_only():
    return edit({TRAIN: TRAIN.replace("lr * ", "")})


@mistake("You apply lr twice in each round.", read="learning-rate")
def lr_twice():
    return edit({START: START + "; lr = lr**2"})


@mistake("Your models are fitted to y, not to the residuals.", read="residuals")
def fits_the_target():
    return edit({FIT: "fit(X, y)"})


@mistake(
    "Your residuals never change, so every round fits the same model.",
    advice="Update the predictions for X, and compute the residuals inside the loop.",
    read="residuals",
)
def stale_residuals():
    return edit({FIT: "fit(X, y - start)"})


@mistake(
    "Your residuals are the wrong way round, so each round makes the errors larger.",
    advice="A residual is the target minus the prediction.",
    read="residuals",
)
def residual_reversed():
    return edit({FIT: "fit(X, fitted - y)"})


@mistake("You subtract each model's prediction. It is a correction to add.", read="residuals")
def subtracts_the_step():
    return edit({START: START + "; lr = -lr"})


@mistake(
    "Your training step goes the wrong way, so the residuals grow.",
    advice="When the predictions rise, the residuals fall by as much.",
    read="residuals",
)
def training_step_reversed():
    return edit({TRAIN: TRAIN.replace("+=", "-=")})


@mistake("You fit only the signs of the residuals. Their sizes matter too.", read="why-gradient")
def fits_signs():
    return edit({FIT: "fit(X, np.sign(y - fitted))"})


@mistake("You fit the sizes of the residuals and lose their signs.", read="residuals")
def fits_absolute_residuals():
    return edit({FIT: "fit(X, np.abs(y - fitted))"})


@mistake(
    "You fit twice the residuals.",
    advice="The loss here has a 1/2 that cancels the 2.",
    read="why-gradient",
)
def residuals_doubled():
    return edit({FIT: "fit(X, 2 * (y - fitted))"})


@mistake(
    "Your residuals allow only for the latest model, not for all so far.",
    advice="Does the loop add to the predictions for X, or replace them?",
    read="residuals",
)
def residuals_from_last_model():
    return edit({TRAIN: "fitted = start + lr * model.predict(X)\n"})


@mistake(
    "Your residuals allow only for the latest model, not for all so far.",
    advice="Does the loop add to the predictions for X, or replace them?",
    read="residuals",
    id="residuals_from_last_model",
)
def residuals_from_last_model_alone():
    return edit({TRAIN: "fitted = lr * model.predict(X)\n"})


@mistake(
    "Your training step adds the residuals themselves, not the model's prediction of them.",
    read="residuals",
)
def steps_by_residuals():
    return edit({TRAIN: "fitted += lr * (y - fitted)\n"})


@mistake(
    "Only the last model counts in your predictions for X_new.",
    advice="Does the loop add to them, or replace them?",
    read="predicting",
)
def last_model_only():
    return edit({NEW: "predictions = start + lr * model.predict(X_new)"})


@mistake(
    "You refit one model object and keep it many times, so every copy is the last fit.",
    advice="Call make_model() inside the loop.",
    read="predicting",
)
def one_model_reused():
    return edit({NEW: "predictions = start + n_rounds * lr * model.predict(X_new)"})


@mistake(AVERAGED, read="predicting")
def averages_models():
    return edit({NEW: NEW + " / n_rounds"})


@mistake(AVERAGED, read="predicting", id="averages_models")
def averages_at_the_end():
    return edit({"    return predictions": "    return start + (predictions - start) / n_rounds"})


@mistake("You return the predictions for X, not for X_new.", read="predicting")
def predicts_training_rows():
    return edit({"    return predictions": "    return fitted"})


@mistake("You run one round too few.", advice="The starting mean is not a round.", read="start")
def one_round_too_few():
    return edit({ROUNDS: "range(n_rounds - 1)"})


@mistake("You run one round too many.", read="start")
def one_round_too_many():
    return edit({ROUNDS: "range(n_rounds + 1)"})


@mistake(
    "You stop after the first round.", advice="Is the return inside the loop?", read="residuals"
)
def first_round_only():
    return edit({ROUNDS: "range(min(n_rounds, 1))"})


@mistake(
    "With no rounds you return one number. Return it once for each row of X_new.", read="start"
)
def scalar_without_rounds():
    return edit({NEW_START: "start"})


@caught("changed_argument")
def residuals_in_place(make_model, X, y, X_new, n_rounds, lr):
    result = gradient_boosting(make_model, X, y, X_new, n_rounds, lr)
    y -= np.mean(y)
    return result


@caught("only_tiny_residuals")
def stops_early():
    return edit(
        {"model = make_model()": "if np.allclose(y, fitted): break\n        model = make_model()"}
    )


@caught("only_zero_rate")
def zero_rate_replaced():
    return edit({START: START + "; lr = lr or 0.1"})
