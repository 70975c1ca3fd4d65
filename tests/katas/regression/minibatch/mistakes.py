import numpy as np

from exercises.regression.minibatch import minibatch_epoch
from mlkata.authoring import caught, edit, mistake

STARTS = "range(0, len(order), batch_size)"
LOOP = f"for start in {STARTS}:"
ROWS = "order[start : start + batch_size]"
GRADIENT = "mse_gradient(X[rows], y[rows], w, b)"
STEP = "w, b = gd_step(w, b, grad_w, grad_b, lr)"

DROPPED = "You leave out the short last batch, so its rows are never used."
EMPTY = "You take an extra step on an empty batch when batch_size divides n."
OWN_MEAN = "Each batch's loss is a mean over its own rows."


def with_rate(rate):
    return edit({"grad_b, lr)": f"grad_b, {rate})"})


@mistake(DROPPED, advice="n // batch_size counts only the full batches.", read="the-last-batch")
def last_batch_dropped():
    return edit({STARTS: "range(0, len(order) - batch_size + 1, batch_size)"})


@mistake(DROPPED, read="the-last-batch", id="last_batch_dropped")
def last_batch_dropped_unless_alone():
    return edit({STARTS: "range(0, max(len(order) - batch_size + 1, 1), batch_size)"})


@mistake("Your loop ends before the last batch, even when it is full.", read="the-last-batch")
def stops_a_batch_early():
    return edit({STARTS: "range(0, len(order) - batch_size, batch_size)"})


@mistake("You miss a last batch that has a single row.", read="the-last-batch")
def last_row_dropped():
    return edit({STARTS: "range(0, len(order) - 1, batch_size)"})


@mistake(
    "You divide by batch_size even when the batch is shorter.",
    advice=OWN_MEAN,
    read="the-last-batch",
)
def divides_by_batch_size():
    return with_rate("lr * len(rows) / batch_size")


@mistake("You fill up the last batch with rows from the start.", read="the-last-batch")
def last_batch_wraps():
    return edit({ROWS: "order[np.arange(start, start + batch_size) % len(order)]"})


@mistake(EMPTY, read="the-last-batch")
def empty_last_batch():
    return edit({STARTS: "range(0, len(order) + 1, batch_size)"})


@mistake(EMPTY, read="the-last-batch", id="empty_last_batch")
def empty_last_batch_gives_nan(X, y, w, b, order, batch_size, lr):
    w, b = minibatch_epoch(X, y, w, b, order, batch_size, lr)
    return (w, b) if len(y) % batch_size else (w * np.nan, np.nan)


@mistake(
    "You even out the sizes of the batches. All but the last have batch_size rows.",
    advice="np.array_split shares the rows evenly among a number of parts.",
    read="the-last-batch",
)
def batches_evened_out():
    parts = "np.array_split(order, -(-len(order) // batch_size))"
    return edit({STARTS: parts, ROWS: "start"})


@mistake("You take batch_size for the number of batches. It counts rows.", read="batches")
def size_taken_for_count():
    return edit({STARTS: "np.array_split(order, batch_size)", ROWS: "start"})


@mistake("Your batches overlap: each starts one row after the last.", read="batches")
def batches_overlap():
    return edit({STARTS: "range(len(order))"})


@mistake("Your batches start at rows 0, 1, 2 of order, so they overlap.", id="batches_overlap")
def batch_number_as_start():
    return edit({STARTS: "range(-(-len(order) // batch_size))"})


@mistake("Your slice ends at batch_size, so every batch but the first is empty.", read="batches")
def size_as_end_of_slice():
    return edit({ROWS: "order[start:batch_size]"})


@mistake("You divide each batch's gradient by all n rows.", advice=OWN_MEAN, read="batches")
def divides_by_all_rows():
    return with_rate("lr * len(rows) / len(y)")


@mistake("You sum each batch's gradient and never divide.", advice=OWN_MEAN, read="batches")
def sum_not_mean():
    return with_rate("lr * len(rows)")


@mistake(
    "Your steps are half as long as they should be: the gradient's factor 2 is missing.",
    read="regression/gradient#the-chain-rule",
)
def half_gradient():
    return with_rate("lr / 2")


@mistake("You step uphill, so the loss climbs.", read="regression/gd_step#the-direction")
def goes_uphill():
    return with_rate("-lr")


@mistake("You visit the rows as they are stored, and ignore order.", read="the-order")
def order_ignored():
    return edit({ROWS: "np.arange(len(y))[start : start + batch_size]"})


@mistake("You reorder X but not y, so houses get each other's prices.", read="the-order")
def targets_not_reordered():
    return edit({"y[rows]": "y[start : start + batch_size]"})


@mistake("You reorder y but not X, so houses get each other's prices.", read="the-order")
def features_not_reordered():
    return edit({"X[rows]": "X[start : start + batch_size]"})


@mistake("You apply order twice: once to the data, and again to each batch.", read="the-order")
def reordered_twice():
    return edit({ROWS: f"order[{ROWS}]"})


@mistake("You read order as each row's place. It lists the rows to visit.", read="the-order")
def order_inverted():
    return edit({ROWS: "np.argsort(order)[start : start + batch_size]"})


@mistake("Every step uses all the rows, not the batch.", read="batches")
def whole_data_each_step():
    return edit({GRADIENT: "mse_gradient(X, y, w, b)"})


@mistake("You take a single step on all the rows. Each batch gets its own.", read="batches")
def one_step_only(X, y, w, b, order, batch_size, lr):
    return minibatch_epoch(X, y, w, b, order, len(y), lr)


@mistake("You take a step for every row, whatever batch_size is.", read="batches")
def row_by_row(X, y, w, b, order, batch_size, lr):
    return minibatch_epoch(X, y, w, b, order, 1, lr)


@mistake(
    "Every gradient is measured at the starting point.",
    advice="Each batch starts from the w and b that the batch before it left.",
    read="batches",
)
def stale_gradients():
    return edit({LOOP: f"at = w, b\n    {LOOP}", GRADIENT: "mse_gradient(X[rows], y[rows], *at)"})


@mistake(
    "Only the last batch counts in your result.",
    advice="Is the step inside the loop, and does the next batch start from it?",
    read="batches",
)
def last_batch_only():
    return edit({STARTS: f"{STARTS}[-1:]"})


@mistake("Only the first batch counts in your result.", advice="Is the return inside the loop?")
def first_batch_only():
    return edit({STARTS: "[0]"})


@mistake("You start from zeros, not from the given w and b.", read="batches")
def starts_from_zeros(X, y, w, b, order, batch_size, lr):
    return minibatch_epoch(X, y, np.zeros(len(w)), 0.0, order, batch_size, lr)


@mistake("You return the old bias. It takes a step with every batch.", read="batches")
def bias_not_updated():
    return edit({STEP: "w = w - lr * grad_w"})


@mistake("You compute the bias's gradient after the weights have moved.", read="batches")
def bias_sees_new_weights():
    return edit({STEP: f"w = w - lr * grad_w\n        b = b - lr * {GRADIENT}[1]"})


@mistake(
    "Each of your batches is one row short.",
    advice="A slice already leaves out its end.",
    read="batches",
)
def batches_too_short():
    return edit({ROWS: "order[start : start + batch_size - 1]"})


@mistake("Each of your batches takes the first row of the next one too.", read="batches")
def batches_too_long():
    return edit({ROWS: "order[start : start + batch_size + 1]"})


@mistake("The bias's gradient lacks its factor 2.", read="regression/gradient#the-chain-rule")
def half_bias_gradient():
    return edit({"grad_b, lr)": "grad_b / 2, lr)"})


@mistake("Your predictions leave out the bias.", read="regression/gradient#the-chain-rule")
def gradient_without_bias():
    return edit({GRADIENT: "mse_gradient(X[rows], y[rows], w, 0.0)"})


@mistake(
    "Each batch's gradient still contains those of the batches before it.",
    advice="Where do the sums start again for a new batch?",
    read="batches",
)
def gradient_not_reset():
    return edit(
        {
            LOOP: f"grad_w = grad_b = 0.0\n    {LOOP}",
            GRADIENT: f"map(np.add, (grad_w, grad_b), {GRADIENT})",
        }
    )


@caught("changed_argument")
def updates_in_place():
    return edit({STEP: "w -= lr * grad_w\n        b -= lr * grad_b"})


@caught("unrepeatable")
def shuffles_again(X, y, w, b, order, batch_size, lr):
    return minibatch_epoch(X, y, w, b, np.random.permutation(order), batch_size, lr)
