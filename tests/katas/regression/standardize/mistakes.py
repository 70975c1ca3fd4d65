import numpy as np

from exercises.regression.standardize import standardize
from mlkata.authoring import caught, edit, mistake

MEAN = "X_train.mean(axis=0)"
SPREAD = "X_train.std(axis=0)"
CONSTANT = "(X_train == X_train[0]).all(axis=0)"
SCALE = "np.where(constant, 1.0, spread)"
TRAIN, TEST = "(X_train - mean) / scale", "(X_test - mean) / scale"

OWN = "You scale the test rows with their own mean and deviation."
SAME_RULER = "Both tables must be measured with the training rows' ruler."
SAMPLE = "You use the sample deviation, which divides by n - 1. This one divides by n."
VARIANCE = "You divide by the variance. The deviation is its square root."
NO_AXIS = "You take one statistic of the whole table. Each column has its own."
ROWS = "You standardize each row. The features are the columns."
ZEROED = "You set a constant column to 0 in the test rows too. Centre it and divide by 1."
TWO_ROWS = "You take a column for constant when just two of its values are equal. Compare them all."
UNCENTRED = "You leave a constant column as it is. It is still centred."


def with_spread(spread, more=None):
    return edit({SPREAD: spread, CONSTANT: "spread == 0", **(more or {})})


@mistake(OWN, advice=SAME_RULER, read="training-rows-only")
def own_statistics(X_train, X_test):
    return standardize(X_train, X_train)[0], standardize(X_test, X_test)[0]


@mistake(OWN, advice=SAME_RULER, read="training-rows-only", id="own_statistics")
def own_statistics_unguarded(X_train, X_test):
    return tuple((X - X.mean(axis=0)) / X.std(axis=0) for X in (X_train, X_test))


@mistake(
    "You centre the test rows on their own mean.", advice=SAME_RULER, read="training-rows-only"
)
def own_mean():
    return edit({TEST: "(X_test - X_test.mean(axis=0)) / scale"})


@mistake(
    "You divide the test rows by their own deviation.", advice=SAME_RULER, read="training-rows-only"
)
def own_deviation():
    return edit({TEST: "(X_test - mean) / np.where(X_test.std(axis=0), X_test.std(axis=0), 1)"})


@mistake(
    "Your mean and deviation come from the training and test rows together: a leak.",
    advice="The test rows stand for houses that you have not seen yet.",
    read="training-rows-only",
)
def fitted_on_all_rows(X_train, X_test):
    both = np.vstack([X_train, X_test])
    return standardize(both, X_train)[1], standardize(both, X_test)[1]


@mistake(
    "Your test rows come back unscaled.",
    advice="Scale them with the mean and deviation that X_train had before it was scaled.",
    read="training-rows-only",
)
def new_rows_unscaled():
    return edit({TEST: "X_test"})


@mistake(
    SAMPLE, advice="NumPy's default is the right one here; pandas' is not.", read="the-z-score"
)
def sample_deviation():
    return edit({SPREAD: "X_train.std(axis=0, ddof=1)"})


@mistake(SAMPLE, read="the-z-score", id="sample_deviation")
def sample_deviation_of_one_row():
    return with_spread("X_train.std(axis=0, ddof=1)")


@mistake(SAMPLE, read="the-z-score", id="sample_deviation")
def sample_deviation_unguarded():
    return edit({SCALE: "X_train.std(axis=0, ddof=1)"})


@mistake(VARIANCE, read="the-z-score")
def divides_by_variance():
    return edit({SPREAD: "X_train.var(axis=0)"})


@mistake("Your deviation sums the squares and never divides by n.", read="the-z-score")
def sum_of_squares():
    return edit({SPREAD: f"{SPREAD} * len(X_train) ** 0.5"})


@mistake("You divide by the mean absolute distance, not the deviation.", read="the-z-score")
def absolute_deviation():
    return edit({SPREAD: "np.abs(X_train - mean).mean(axis=0)"})


@mistake("You divide by the range of each column, not its deviation.", read="the-z-score")
def divides_by_range():
    return edit({SPREAD: "np.ptp(X_train, axis=0)"})


@mistake("You squeeze each column between 0 and 1: that is min-max scaling.", read="the-z-score")
def min_max_scaling():
    return edit({MEAN: "X_train.min(axis=0)", SPREAD: "np.ptp(X_train, axis=0)"})


@mistake("You centre on the median, not the mean.", read="the-z-score")
def median_centred():
    return edit({MEAN: "np.median(X_train, axis=0)"})


@mistake("You divide by the deviation but never subtract the mean.", read="the-z-score")
def not_centred():
    return edit({MEAN: "0"})


@mistake("You subtract the mean but never divide by the deviation.", read="the-z-score")
def not_divided():
    return edit({SCALE: "1"})


@mistake("Only the mean is divided by the deviation. Brackets are missing.", read="the-z-score")
def brackets_missing():
    return edit({TRAIN: "X_train - mean / scale", TEST: "X_test - mean / scale"})


@mistake(NO_AXIS, advice="Which axis should the mean and the deviation remove?", read="by-column")
def whole_table():
    return with_spread("X_train.std()", {MEAN: "X_train.mean()"})


@mistake(NO_AXIS, read="by-column", id="whole_table")
def whole_table_guarded_by_column():
    return edit({SPREAD: "X_train.std()", MEAN: "X_train.mean()"})


@mistake(NO_AXIS, read="by-column", id="whole_table")
def deviation_of_whole_table():
    return with_spread("X_train.std()")


@mistake(NO_AXIS, read="by-column", id="whole_table")
def deviation_of_whole_table_guarded_by_column():
    return edit({SPREAD: "X_train.std()"})


@mistake(NO_AXIS, read="by-column", id="whole_table")
def mean_of_whole_table():
    return edit({MEAN: "X_train.mean()"})


@mistake(ROWS, read="by-column")
def by_row(X_train, X_test):
    return tuple(standardize(X.T, X.T)[0].T for X in (X_train, X_test))


@mistake(ROWS, read="by-column", id="by_row")
def along_axis_1():
    return with_spread("X_train.std(axis=1)", {MEAN: "X_train.mean(axis=1)"})


@mistake(ROWS, read="by-column", id="by_row")
def along_axis_1_as_columns():
    return with_spread("X_train.std(axis=1)[:, None]", {MEAN: "X_train.mean(axis=1)[:, None]"})


@mistake(
    "A constant column has a deviation of 0, and you divide by it.",
    advice="Centre such a column and divide it by 1.",
    read="constant-columns",
)
def divides_by_zero():
    return edit({SCALE: "spread"})


@mistake(ZEROED, read="constant-columns")
def constant_zeroed():
    return edit({SCALE: "np.where(constant, np.inf, spread)"})


@mistake(UNCENTRED, read="constant-columns")
def constant_not_centred():
    return edit({SCALE: f"{SCALE}\n    mean = np.where(constant, 0.0, mean)"})


@mistake("You drop the constant columns. The result keeps every column.", read="constant-columns")
def constant_dropped():
    return edit({TRAIN: f"({TRAIN})[:, ~constant]", TEST: f"({TEST})[:, ~constant]"})


@mistake("One constant column stops you from scaling the others.", read="constant-columns")
def one_constant_spoils_all():
    return edit({SCALE: "1.0 if constant.any() else spread"})


@mistake("You raise every deviation below 1 to 1, not only those of 0.", read="constant-columns")
def deviation_at_least_1():
    return edit({SCALE: "np.maximum(spread, 1.0)"})


@mistake(
    "You take nearly equal values for equal. Only a column with no spread at all is constant.",
    advice="np.isclose and np.allclose forgive a relative 1e-5.",
    read="constant-columns",
)
def nearly_constant():
    return edit({CONSTANT: "np.isclose(X_train, X_train[0]).all(axis=0)"})


@mistake(
    "You take the mean and deviation from the test rows.",
    advice=SAME_RULER,
    read="training-rows-only",
)
def fitted_on_test_rows(X_train, X_test):
    return standardize(X_test, X_train)[::-1]


@mistake("You divide the test rows but do not centre them.", read="training-rows-only")
def new_rows_not_centred():
    return edit({TEST: "X_test / scale"})


@mistake("You centre the test rows but do not divide them.", read="training-rows-only")
def new_rows_not_divided():
    return edit({TEST: "X_test - mean"})


@mistake("Your second table is made from X_train, not from X_test.", read="training-rows-only")
def training_rows_twice():
    return edit({TEST: TRAIN})


@mistake(VARIANCE, read="the-z-score", id="divides_by_variance")
def divides_by_variance_unguarded():
    return edit({SCALE: "spread**2"})


@mistake(TWO_ROWS, read="constant-columns")
def two_rows_compared():
    return edit({CONSTANT: "X_train[0] == X_train[-1]"})


@mistake(TWO_ROWS, read="constant-columns", id="two_rows_compared")
def any_row_like_the_first():
    return edit({CONSTANT: "(X_train[1:] == X_train[0]).any(axis=0) | (len(X_train) == 1)"})


@caught("constant_missed")
def deviation_equals_zero():
    return with_spread(SPREAD)


@caught("tiny_spread")
def deviation_below_a_threshold():
    return edit({CONSTANT: "spread < 1e-12"})


@caught("tiny_divisor")
def small_constant_added():
    return edit({SCALE: "spread + 1e-8"})


@caught("tiny_divisor")
def small_constant_under_the_root():
    return edit({SCALE: "np.sqrt(spread**2 + 1e-5)"})


@caught("changed_argument")
def centres_in_place():
    return edit({f"return {TRAIN}": "X_train -= mean\n    return X_train / scale"})


@caught("swapped_parts")
def tables_swapped():
    return edit({f"{TRAIN}, {TEST}": f"{TEST}, {TRAIN}"})
