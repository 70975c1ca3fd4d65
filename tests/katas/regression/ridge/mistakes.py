import numpy as np

from exercises.regression.ridge import ridge
from mlkata.authoring import caught, edit, mistake

PENALTY = "lam * np.eye(X.shape[1])"
BIAS = "float(y_mean - x_mean @ w)"
CENTRED = "centred = X - x_mean"

WRONG_ENTRY = "You leave a weight unpenalised and penalise the bias in its place."
WHICH_ENTRY = "The free entry of the diagonal sits where you put the column of ones."
EVERY_ENTRY = "You add lam to every entry of the matrix. It belongs on the diagonal only."
SCALED = "You standardize the features first, which changes what the penalty means."
AS_GIVEN = "Centre them if you like, but leave their scale as it is."


def with_diagonal(X, y, diagonal, solve=np.linalg.solve):
    design = np.c_[X, np.ones(len(X))]
    best = solve(design.T @ design + np.diag(diagonal), design.T @ y)
    return best[:-1], best[-1]


def deviations(X):
    return np.where(X.std(axis=0) > 0, X.std(axis=0), 1)


@mistake(
    "You penalise the bias as well as the weights.",
    advice="Adding 100 to every price should add 100 to b and change nothing else.",
    read="the-free-bias",
)
def bias_penalised(X, y, lam):
    return with_diagonal(X, y, [lam] * (X.shape[1] + 1))


@mistake(WRONG_ENTRY, advice=WHICH_ENTRY, read="the-free-bias")
def wrong_entry_freed(X, y, lam):
    return with_diagonal(X, y, [0] + [lam] * X.shape[1])


@mistake(WRONG_ENTRY, advice=WHICH_ENTRY, read="the-free-bias", id="wrong_entry_freed")
def last_weight_freed(X, y, lam):
    return with_diagonal(X, y, [lam] * (X.shape[1] - 1) + [0, lam])


@mistake(WRONG_ENTRY, advice=WHICH_ENTRY, read="the-free-bias", id="wrong_entry_freed")
def wrong_entry_freed_with_pseudo_inverse(X, y, lam):
    return with_diagonal(X, y, [0] + [lam] * X.shape[1], lambda a, b: np.linalg.pinv(a) @ b)


@mistake("You read the bias from the wrong end of the solution.", read="the-free-bias")
def bias_from_wrong_end(X, y, lam):
    best = np.append(*ridge(X, y, lam))
    return best[1:], best[0]


@mistake("Your line is forced through the origin: the bias is never fitted.", read="the-free-bias")
def no_bias():
    return edit({"X.mean(axis=0), y.mean()": "np.zeros(X.shape[1]), 0.0"})


@mistake("You fit the weights without a bias, and add one afterwards.", read="the-free-bias")
def bias_added_afterwards():
    return edit({CENTRED: "centred = X", "(y - y_mean)": "y"})


@mistake("You centre y but not X. Centre both.", read="the-free-bias")
def only_targets_centred():
    return edit({CENTRED: "centred = X"})


@mistake(
    "Your bias is the mean of y, which is right only for centred features.",
    advice="The line passes through the mean of X and the mean of y.",
    read="the-free-bias",
)
def bias_is_mean_target():
    return edit({BIAS: "y_mean"})


@mistake(
    "You return a bias of 0.",
    advice="The bias needs the means from before centring. Afterwards they are all 0.",
    read="the-free-bias",
)
def bias_dropped():
    return edit({BIAS: "0.0"})


@mistake(
    "Your bias adds the mean row's prediction to the mean of y. Subtract it.", read="the-free-bias"
)
def bias_shifted_backwards():
    return edit({BIAS: "y_mean + x_mean @ w"})


@mistake(
    "Your penalty is n times too strong, as if the errors were averaged.",
    advice="Here the squared errors are summed.",
    read="the-penalty",
)
def errors_averaged(X, y, lam):
    return ridge(X, y, lam * len(y))


@mistake("You divide lam by n, so your penalty is too weak.", read="the-penalty")
def penalty_divided_by_n(X, y, lam):
    return ridge(X, y, lam / len(y))


@mistake("Your penalty is doubled. The 2 from each square cancels out.", read="solving")
def penalty_doubled(X, y, lam):
    return ridge(X, y, 2 * lam)


@mistake("Your penalty is half of lam.", read="solving")
def penalty_halved(X, y, lam):
    return ridge(X, y, lam / 2)


@mistake(
    "Your penalty is lam squared.",
    advice="Extra rows under X are squared with the errors, so they need the root of lam.",
    read="solving",
)
def penalty_squared(X, y, lam):
    return ridge(X, y, lam**2)


@mistake("Your penalty is the square root of lam.", read="solving")
def penalty_rooted(X, y, lam):
    return ridge(X, y, lam**0.5)


@mistake("You subtract the penalty, which rewards large weights.", read="solving")
def penalty_subtracted(X, y, lam):
    return ridge(X, y, -lam)


@mistake("Your penalty is always 1, whatever lam is.", read="the-penalty")
def penalty_always_1(X, y, lam):
    return ridge(X, y, 1.0)


@mistake("lam has no effect: you return the plain least-squares fit.", read="the-penalty")
def penalty_ignored(X, y, lam):
    w = np.linalg.lstsq(X - X.mean(axis=0), y - y.mean(), rcond=None)[0]
    return w, np.mean(y - X @ w)


@mistake(EVERY_ENTRY, advice="A matrix plus a number adds it everywhere.", read="solving")
def penalty_on_every_entry():
    return edit({PENALTY: "lam"})


@mistake(SCALED, advice=AS_GIVEN, read="the-penalty")
def features_scaled(X, y, lam):
    w, b = ridge(X / deviations(X), y, lam)
    return w / deviations(X), b


@mistake(SCALED, advice=AS_GIVEN, read="the-penalty", id="features_scaled")
def features_scaled_and_left_so(X, y, lam):
    return ridge((X - X.mean(axis=0)) / deviations(X), y, lam)


@mistake(
    "You centre on the mean of the whole table. Each column has its own.", read="the-free-bias"
)
def centred_on_one_mean():
    return edit({"X.mean(axis=0)": "np.full(X.shape[1], X.mean())"})


@mistake(EVERY_ENTRY, read="solving", id="penalty_on_every_entry")
def penalty_on_every_entry_and_the_bias(X, y, lam):
    design = np.c_[X, np.ones(len(X))]
    best = np.linalg.solve(design.T @ design + lam, design.T @ y)
    return best[:-1], best[-1]


@mistake("You penalise the bias too, and your penalty is n times too strong.", read="the-free-bias")
def bias_penalised_and_errors_averaged(X, y, lam):
    return with_diagonal(X, y, [lam * len(y)] * (X.shape[1] + 1))


@caught("only_no_penalty")
def zero_means_default(X, y, lam):
    return ridge(X, y, lam or 1.0)


@caught("changed_argument")
def centres_in_place():
    return edit({CENTRED: "X -= x_mean\n    centred = X"})


@caught("swapped_parts")
def bias_first(X, y, lam):
    return ridge(X, y, lam)[::-1]


@caught("only_tiny_penalty")
def smallest_penalty_of_its_own(X, y, lam):
    return ridge(X, y, max(lam, 1e-6))


@caught("only_fractional_penalty")
def penalty_stored_in_integers(X, y, lam):
    return with_diagonal(X, y, [int(lam)] * X.shape[1] + [0])
