from mlkata.authoring import caught, edit, mistake

START = "w, b = np.zeros(X.shape[1]), 0.0"
LOSS = "mse(y, predict(X, w, b))"
FIRST_LOSS = f"losses = [{LOSS}]"
LOOP = "for _ in range(max_epochs):"
GRADIENT = "grad_w, grad_b = mse_gradient(X, y, w, b)"
NORM = "np.sqrt(grad_w @ grad_w + grad_b**2)"
FLAT = f"{NORM} < tol"
STOP = f"if {FLAT}:\n            break"
STEP = "w, b = gd_step(w, b, grad_w, grad_b, lr)"
RECORD = f"losses.append({LOSS})"
RETURN = "return w, b, losses"
THEN = "\n        "

LAST_MISSING = "Your losses end one step early: the loss after the last step is missing."
TOO_LATE = "You test the gradient after the step, so you can take one step too many."
ONE_NORM = "Join grad_w and grad_b into one vector, and take its length."
CLOSED_FORM = "You jump straight to the best line. This kata is about the steps that lead there."
LOSS_CHANGE = "You stop when the loss changes by less than tol. The rule is about the gradient."
SIGNED = "You compare the slopes themselves with tol, so a steep negative one counts as flat."
PADDED = "Your losses have max_epochs + 1 entries even when the descent stops early."


def stopping_if(condition):
    return edit({FLAT: condition})


def with_gradient(parts):
    return edit({GRADIENT: f"{GRADIENT}{THEN}grad_w, grad_b = {parts}"})


def returning(losses):
    return edit({RETURN: f"return w, b, {losses}"})


def solved(losses):
    best = "*w, b = np.linalg.lstsq(np.c_[X, np.ones(len(y))], y, rcond=None)[0]"
    return edit({RETURN: f"{best}\n    return w, b, {losses}"})


@mistake(
    "Your losses lack their first entry: the loss before any step.",
    advice="losses[0] is the MSE after 0 steps.",
    read="the-history",
)
def first_loss_missing():
    return edit({FIRST_LOSS: "losses = []"})


@mistake(LAST_MISSING, read="the-history")
def last_loss_missing():
    return returning("losses[:max_epochs]")


@mistake(LAST_MISSING, read="the-history", id="last_loss_missing")
def last_loss_always_missing():
    return returning("losses[:-1]")


@mistake(
    "You record each loss before its step, so the first comes twice and the last never.",
    advice="After a step, predict again with the new w and b.",
    read="the-history",
)
def stale_loss():
    return returning("losses[:1] + losses[:-1]")


@mistake("When tol ends the descent, you record the last loss twice.", read="the-history")
def last_loss_twice():
    return edit({"break": f"{RECORD}{THEN}    break"})


@mistake(PADDED, advice="Return only the entries that you filled.", read="the-history")
def losses_padded():
    return returning("losses + [0.0] * (max_epochs + 1 - len(losses))")


@mistake(PADDED, read="the-history", id="losses_padded")
def losses_padded_with_the_last():
    return returning("losses + losses[-1:] * (max_epochs + 1 - len(losses))")


@mistake("You return only the last loss, not the whole history.", read="the-history")
def only_last_loss():
    return returning("losses[-1]")


@mistake(
    "You record only the first and the last loss.",
    advice="Is the line that records a loss inside the loop?",
    read="the-history",
)
def recorded_outside_loop():
    return returning("[losses[0], losses[-1]]")


@mistake("Your losses are square roots: the RMSE, not the MSE.", read="regression/mse#mse-and-rmse")
def root_losses():
    return returning("np.sqrt(losses)")


@mistake("Your losses are sums of squares, not means.", read="regression/mse#why-the-mean")
def summed_losses():
    return returning("np.array(losses) * len(y)")


@mistake("Your losses are half of the MSE.", read="regression/mse#why-the-mean")
def halved_losses():
    return returning("np.array(losses) / 2")


@mistake("You take one step more than max_epochs allows.", read="the-loop")
def one_step_too_many():
    return edit({LOOP: "for _ in range(max_epochs + 1):"})


@mistake(
    "You take one more step after recording the last loss.",
    advice="The last loss must belong to the w and b that you return.",
    read="the-loop",
    id="one_step_too_many",
)
def unrecorded_extra_step():
    longer = "for _ in range(max_epochs + 1):"
    return edit({LOOP: longer, RETURN: f"{RETURN}[: max_epochs + 1]"})


@mistake("You stop one step short of max_epochs.", read="the-loop")
def one_step_too_few():
    return edit({LOOP: "for _ in range(1, max_epochs):"})


@mistake("You never get past the first step.", advice="Is the return inside the loop?")
def first_step_only():
    return edit({LOOP: "for _ in range(min(max_epochs, 1)):"})


@mistake(
    "You step with the first gradient every time.",
    advice="The slope changes as you move, so compute it inside the loop.",
    read="the-loop",
)
def gradient_computed_once():
    return edit({GRADIENT: "grad_w, grad_b = mse_gradient(X, y, 0 * w, 0.0)"})


@mistake(
    "You compute the bias's gradient after the weights have moved.",
    advice="Measure both slopes at the same point, then move both.",
    read="the-loop",
)
def bias_sees_new_weights():
    return edit({STEP: f"grad_b = mse_gradient(X, y, w - lr * grad_w, b)[1]{THEN}{STEP}"})


@mistake(
    "You descend with half of the gradient: its factor 2 is missing.",
    advice="That reaches the same line in the end, but along another path.",
    read="regression/gradient#the-chain-rule",
)
def half_gradient():
    return with_gradient("grad_w / 2, grad_b / 2")


@mistake("The bias's gradient lacks its factor 2.", read="regression/gradient#the-chain-rule")
def half_bias_gradient():
    return with_gradient("grad_w, grad_b / 2")


@mistake("Your gradient is a sum over the rows, not a mean.", read="regression/gradient#the-mean")
def sum_not_mean():
    return with_gradient("grad_w * len(y), grad_b * len(y)")


@mistake("You step uphill, so the loss climbs.", read="regression/gd_step#the-direction")
def goes_uphill():
    return with_gradient("-grad_w, -grad_b")


@mistake("Your bias stays at 0. It takes a step too.", read="the-loop")
def bias_not_updated():
    return edit({STEP: "w = w - lr * grad_w"})


@mistake(
    "Your w and b stay at 0: the step is never stored.",
    advice="gd_step returns the new w and b. It does not change the old ones.",
    read="the-loop",
)
def step_discarded():
    return edit({STEP: "pass"})


@mistake("You start with weights of 1. Start with everything at 0.", read="the-loop")
def starts_from_ones():
    return edit({"np.zeros": "np.ones"})


@mistake("You start the bias at the mean of y. Start with everything at 0.", read="the-loop")
def starts_from_the_mean():
    return edit({START: "w, b = np.zeros(X.shape[1]), y.mean()"})


@mistake(CLOSED_FORM, read="the-loop")
def closed_form():
    return solved(f"[{LOSS}]")


@mistake(CLOSED_FORM, read="the-loop", id="closed_form")
def closed_form_as_one_step():
    return solved(f"[losses[0], {LOSS}]")


@mistake("You never stop early: tol has no effect.", read="when-to-stop")
def tol_ignored():
    return stopping_if("False")


@mistake("You stop when the norm equals tol. It must be strictly below.", read="when-to-stop")
def stops_at_equality():
    return stopping_if(f"{NORM} <= tol")


@mistake("Your stop test is the wrong way round: you stop on steep ground.", read="when-to-stop")
def stop_inverted():
    return stopping_if(f"{NORM} > tol")


@mistake("Your stop test leaves out grad_b.", advice=ONE_NORM, read="when-to-stop")
def norm_without_bias():
    return stopping_if("np.sqrt(grad_w @ grad_w) < tol")


@mistake("You compare the squared norm with tol: the root is missing.", read="when-to-stop")
def norm_squared():
    return stopping_if("grad_w @ grad_w + grad_b**2 < tol")


@mistake("You test grad_w and grad_b separately.", advice=ONE_NORM, read="when-to-stop")
def separate_norms():
    return stopping_if("max(np.sqrt(grad_w @ grad_w), abs(grad_b)) < tol")


@mistake("You add the norms of grad_w and grad_b.", advice=ONE_NORM, read="when-to-stop")
def norms_added():
    return stopping_if("np.sqrt(grad_w @ grad_w) + abs(grad_b) < tol")


@mistake("You test each slope on its own.", advice=ONE_NORM, read="when-to-stop")
def largest_slope():
    return stopping_if("max(*abs(grad_w), abs(grad_b)) < tol")


@mistake("You add up absolute slopes. The Euclidean norm squares them.", read="when-to-stop")
def absolute_sum():
    return stopping_if("abs(grad_w).sum() + abs(grad_b) < tol")


@mistake(SIGNED, advice=ONE_NORM, read="when-to-stop")
def signed_gradient():
    return stopping_if("max(*grad_w, grad_b) < tol")


@mistake("You compare the step with tol, not the gradient: leave lr out.", read="when-to-stop")
def stops_on_step_length():
    return stopping_if(f"lr * {NORM} < tol")


@mistake(
    "You stop when the loss is below tol. The rule is about the gradient.", read="when-to-stop"
)
def stops_on_loss():
    return stopping_if("losses[-1] < tol")


@mistake(LOSS_CHANGE, read="when-to-stop")
def stops_on_loss_change():
    return stopping_if("len(losses) > 1 and abs(losses[-2] - losses[-1]) < tol")


@mistake(LOSS_CHANGE, read="when-to-stop", id="stops_on_loss_change")
def stops_on_signed_loss_change():
    return stopping_if("len(losses) > 1 and losses[-2] - losses[-1] < tol")


@mistake(TOO_LATE, advice="Test first, then step.", read="when-to-stop")
def stops_after_the_step():
    return edit({STOP + THEN: "", RECORD: RECORD + THEN + STOP})


@mistake(TOO_LATE, read="when-to-stop", id="stops_after_the_step")
def stops_between_step_and_loss():
    return edit({STOP + THEN: "", RECORD: STOP + THEN + RECORD})


@mistake(
    "You always take a first step, even when the gradient is already below tol.",
    read="when-to-stop",
)
def first_test_missing():
    return stopping_if(f"len(losses) > 1 and {FLAT}")


@mistake(
    "You stop as soon as either grad_w or grad_b is small.", advice=ONE_NORM, read="when-to-stop"
)
def either_part_small():
    return stopping_if("min(np.sqrt(grad_w @ grad_w), abs(grad_b)) < tol")


@mistake("You average the squared slopes. The Euclidean norm sums them.", read="when-to-stop")
def norm_of_means():
    return stopping_if(f"{NORM} / np.sqrt(len(w) + 1) < tol")


@mistake("You stop at a tiny threshold of your own, whatever tol is.", read="when-to-stop")
def tol_of_its_own():
    return stopping_if(f"{NORM} < 1e-6")


@mistake("The weights' gradient lacks its factor 2.", read="regression/gradient#the-chain-rule")
def half_weight_gradient():
    return with_gradient("grad_w / 2, grad_b")


@mistake("You divide by the number of features, not of rows.", read="regression/gradient#the-mean")
def divides_by_features():
    return with_gradient("grad_w * len(y) / len(w), grad_b * len(y) / len(w)")


@mistake(
    "Your gradient's predictions leave out the bias.", read="regression/gradient#the-chain-rule"
)
def gradient_without_bias():
    return edit({GRADIENT: "grad_w, grad_b = mse_gradient(X, y, w, 0.0)"})


@mistake("The bias needs the learning rate too.", read="regression/gd_step#the-learning-rate")
def no_rate_on_bias():
    return edit({STEP: "w, b = w - lr * grad_w, b - grad_b"})


@mistake("Your losses come from predictions without the bias.", read="the-history")
def losses_without_bias():
    return edit({RECORD: "losses.append(mse(y, X @ w))"})


@mistake("You add grad_b to every entry of grad_w.", advice=ONE_NORM, read="when-to-stop")
def slopes_added():
    return stopping_if("np.linalg.norm(grad_w + grad_b) < tol")


@mistake(
    "Every step starts from zeros again, so you repeat the first step.",
    advice="Do the new weights and bias become w and b for the next round?",
    read="the-loop",
)
def first_step_repeated():
    return edit({GRADIENT: f"{START}{THEN}{GRADIENT}"})


@mistake(
    "Your stop test measures w and b themselves. The rule is about their gradient.",
    read="when-to-stop",
)
def norm_of_parameters():
    return stopping_if("np.sqrt(w @ w + b**2) < tol")


@caught("first_loss")
def seeded_random_start():
    return edit({"np.zeros(X.shape[1])": "np.random.default_rng(0).normal(size=X.shape[1])"})


@caught("unrepeatable")
def random_start():
    return edit({"np.zeros(X.shape[1])": "np.random.normal(size=X.shape[1])"})


@caught("swapped_parts")
def bias_first():
    return edit({RETURN: "return b, w, losses"})


@mistake("You stop when the loss grows. Only tol and max_epochs end the descent.", read="the-rate")
def stops_when_loss_grows():
    return stopping_if(f"{FLAT} or losses[-1] > losses[0]")


@mistake("You take a step even when max_epochs is 0.", read="the-history")
def at_least_one_epoch():
    return edit({LOOP: "for _ in range(max_epochs or 1):"})
