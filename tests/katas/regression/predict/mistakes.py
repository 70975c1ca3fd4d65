import numpy as np

from mlkata.authoring import caught, mistake

BIAS_ONCE = "You add the bias once for every feature. A prediction has it just once."
NOT_SUMMED = "You multiply each feature by its weight, but never add up the products of a row."
ONLY_LAST = "Only the last feature counts in your predictions."
ADD_OR_REPLACE = "Does the loop add to the total, or replace it?"
ONLY_FIRST = "You predict only the first row."
EARLY_RETURN = "Is the return inside the loop?"
CARRIED = "Each prediction still contains the rows before it."
RESET = "Where does the total start again for a new row?"


@mistake("Your predictions leave out the bias b.", read="the-bias")
def bias_left_out(X, w, b):
    return X @ w


@mistake("You subtract the bias instead of adding it.", read="the-bias")
def bias_subtracted(X, w, b):
    return X @ w - b


@mistake("You multiply by the bias instead of adding it.", read="the-bias")
def bias_multiplied(X, w, b):
    return X @ w * b


@mistake(BIAS_ONCE, advice="Is b inside the sum, or after it?", read="the-bias")
def bias_per_feature(X, w, b):
    return (X * w + b).sum(axis=1)


@mistake("You add the bias to the weights. It belongs after the sum.", read="the-bias")
def bias_added_to_weights(X, w, b):
    return X @ (w + b)


@mistake("You add the bias to the features. It belongs after the sum.", read="the-bias")
def bias_added_to_features(X, w, b):
    return (X + b) @ w


@mistake(NOT_SUMMED, advice="* works element by element. It adds nothing up.", read="shapes")
def products_not_summed(X, w, b):
    return X * w + b


@mistake("You add up each column. A prediction adds up one row.", read="shapes")
def wrong_axis(X, w, b):
    return (X * w).sum(axis=0) + b


@mistake(
    "You add up all the houses into one number. Each row has its own prediction.",
    advice="A sum without an axis adds up everything.",
    read="shapes",
)
def rows_merged(X, w, b):
    return np.sum(X * w) + b


@mistake(
    "Your product pairs the weights with the rows of X. They belong to its columns.",
    advice="In a matrix product the order matters, and so does a transpose.",
    read="shapes",
)
def product_reversed(X, w, b):
    return w @ X + b


@mistake("You average the weighted features. A prediction adds them up.", read="the-weights")
def mean_not_sum(X, w, b):
    return (X * w).mean(axis=1) + b


@mistake("You add the weights to the features instead of multiplying.", read="the-weights")
def weights_added(X, w, b):
    return (X + w).sum(axis=1) + b


@mistake("Your predictions do not use the weights.", read="the-weights")
def weights_left_out(X, w, b):
    return X.sum(axis=1) + b


@mistake("You multiply every feature by every weight. Each has just its own.", read="the-weights")
def product_of_sums(X, w, b):
    return X.sum(axis=1) * w.sum() + b


@mistake("Only the first feature counts in your predictions.", read="the-weights")
def first_feature_only(X, w, b):
    return X[:, 0] * w[0] + b


@mistake(ONLY_LAST, advice=ADD_OR_REPLACE, read="the-weights")
def last_feature_only(X, w, b):
    return X[:, -1] * w[-1] + b


@mistake("You leave out the first feature.", advice="Python counts from 0.", read="the-weights")
def skips_first_feature(X, w, b):
    return X[:, 1:] @ w[1:] + b


@mistake("You leave out the last feature.", read="the-weights")
def skips_last_feature(X, w, b):
    return X[:, :-1] @ w[:-1] + b


@mistake(CARRIED, advice=RESET, read="mistakes")
def total_not_reset(X, w, b):
    return np.cumsum(X @ w) + b


@mistake(CARRIED, advice=RESET, read="mistakes", id="total_not_reset")
def total_with_bias_not_reset(X, w, b):
    return np.cumsum(X @ w + b)


@mistake(ONLY_FIRST, advice=EARLY_RETURN, read="shapes")
def first_row_only(X, w, b):
    return X[:1] @ w + b


@mistake(ONLY_FIRST, advice=EARLY_RETURN, read="shapes", id="first_row_only")
def other_rows_left_at_zero(X, w, b):
    return np.append(X[0] @ w + b, np.zeros(len(X) - 1))


@mistake("You raise negative predictions to 0. Return them as they are.", read="mistakes")
def clipped_at_zero(X, w, b):
    return np.maximum(X @ w + b, 0)


@mistake("You squeeze away the row axis when there is one row. Keep shape (1,).", read="shapes")
def squeezed(X, w, b):
    return np.squeeze(X @ w + b)


@caught("extra_axis")
def returns_a_column(X, w, b):
    return X @ w[:, None] + b


@caught("changed_argument")
def multiplies_in_place(X, w, b):
    X *= w
    return X.sum(axis=1) + b


@caught("truncated")
def stored_in_integers(X, w, b):
    return (X @ w + b).astype(np.int64)


@caught("rounded")
def rounds(X, w, b):
    return np.round(X @ w + b, 2)
