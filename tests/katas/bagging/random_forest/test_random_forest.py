import numpy as np

from mlkata.checks import assert_agrees, assert_follows_rng, fail, msg, results

from ..checks import within


def test_mean(answer, key):
    """averages its trees"""
    assert_agrees(answer, key["one_price"])


def test_bootstrap(answer, key):
    """grows a tree on n rows, drawn with replacement"""
    case, counts = draw_counts(answer, key["one_sample"])
    if counts is None:
        message = msg("A tree without splits does not predict the mean target of n drawn rows.")
        advice = msg("Draw as many rows as X has, and keep the repeats.")
        report(answer, case, "not_a_bootstrap_sample", message, "the-rows", advice)
    if (counts == 1).all():
        message = msg("Your trees see every target exactly once: there is no bootstrap sample.")
        advice = msg("Draw rows with replacement, and pick them from both X and y.")
        report(answer, case, "no_bootstrap", message, "the-rows", advice)
    for case, predictions in results(answer, key["two_prices"]):
        low, high = case.expected
        if leaves(predictions) == 2 and within(predictions, (low + 5, high - 5)):
            message = msg("Your leaves mix the targets of rows that a split keeps apart.")
            advice = msg(
                "Do you pick the same rows from X and from y, in the sample and at each split?"
            )
            fail(answer, case, "rows_and_targets_apart", message, advice=advice, read="the-rows")


def test_follows_rng(answer, key):
    """takes all its randomness from rng"""
    assert_follows_rng(answer, key["seeds"], tuple, read="bagging/bootstrap#the-generator")


def test_own_samples(answer, key):
    """gives each of its n_trees trees a fair sample of its own"""
    for group in ("one_sample", "several_samples", "many_samples"):
        case, counts = draw_counts(answer, key[group])
        n_trees = case.args["n_trees"]
        if counts is None:
            message = msg("Your result is not the plain mean of {n} trees.", n=n_trees)
            report(answer, case, "not_the_mean_of_the_trees", message, "the-mean")
        if group == "several_samples" and not (counts % n_trees).any():
            message = msg("Your whole forest predicts what a single tree would.")
            advice = msg("Draw a new sample for each tree, and take the mean of all the trees.")
            report(answer, case, "one_sample_for_all_trees", message, "the-rows", advice)
        if not within(counts.sum(axis=0), case.facts["row"]):
            message = msg("Some rows are drawn far more often than others.")
            advice = msg("Every tree draws from all the rows of the original X, the last included.")
            report(answer, case, "biased_samples", message, "the-rows", advice)


def test_limits(answer, key):
    """keeps to max_depth and min_leaf"""
    for case, predictions in results(answer, key["depths"]):
        depth = case.args["max_depth"]
        if depth == 2:  # going the wrong way at each node also leaves some leaves unvisited
            assert_agrees(answer, key["two_prices"])
        if (found := leaves(predictions)) != 2**depth:
            message = msg(
                "With max_depth={depth}, your tree's leaves number {found} and should be {wanted}.",
                depth=depth,
                found=found,
                wanted=2**depth,
            )
            advice = msg("max_depth counts the splits on the way from the root to a leaf.")
            mistake = "too_deep" if found > 2**depth else "too_shallow"
            fail(answer, case, mistake, message, advice=advice, read="the-trees")
    for case, predictions in results(answer, key["no_room"]):
        if leaves(predictions) > 1:
            message = msg("Your trees split although one side gets fewer than min_leaf rows.")
            fail(answer, case, "leaf_too_small", message, read="the-trees")


def test_splits(answer, key):
    """grows the tree that scikit-learn grows on the same sample"""
    assert_agrees(answer, key["steps"])
    for case, trees in shaped(answer, key["every_tree"]):
        gaps = np.abs(trees[:, None] - case.facts["possible"]).max(axis=2).min(axis=1)
        wrong = trees[gaps > 1e-8]
        if any(leaves(tree) > 2 for tree in wrong) and case.args["min_leaf"] > 1:
            message = msg("Your trees split although one side gets fewer than min_leaf rows.")
            report(answer, case, "leaf_too_small", message, "the-trees")
        if len(wrong) and all(leaves(tree) == 1 for tree in wrong):
            message = msg("Some of your trees stop where a split is allowed.")
            advice = msg("A leaf may hold exactly min_leaf rows, and a repeated row counts again.")
            report(answer, case, "stops_too_early", message, "the-trees", advice)
        if len(wrong):
            message = msg("Some of your trees are not the best tree for any sample of these rows.")
            advice = msg("Find the splits and the leaves' means from the sample, with its repeats.")
            report(answer, case, "not_the_best_tree", message, "the-trees", advice)


def test_columns(answer, key):
    """draws max_features different columns afresh at every node"""
    ((square, trees),) = shaped(answer, key["corners"])
    sizes = {leaves(tree) for tree in trees}
    grids = trees.reshape(-1, 2, 2)
    used = [column for column in (0, 1) if np.abs(np.diff(grids, axis=column + 1)).max() > 1e-9]
    if len(used) == 1:
        message = msg("With max_features=1, your trees only ever split on column {n}.", n=used[0])
        advice = msg("Draw the columns, and turn best_split's position back into a column of X.")
        report(answer, square, "always_the_same_column", message, "the-columns", advice)
    if sizes == {2}:
        message = msg("With max_features=1, each of your trees keeps to a single column.")
        advice = msg("Does every node draw its columns afresh, and from all the columns of X?")
        report(answer, square, "columns_drawn_once", message, "the-columns", advice)
    case, share = share_that_split(answer, key["all_the_columns"])
    if share < 1 - 1e-9:
        message = msg("Some of your nodes miss the best column, although max_features is all d.")
        advice = msg("Draw max_features different columns: without replacement.")
        report(answer, case, "too_few_columns", message, "the-columns", advice)
    case, share = share_that_split(answer, key["half_the_columns"])
    if share > 1 - 1e-9:
        message = msg("Every tree finds the one useful column, with only 2 of 4 to look at.")
        advice = msg("Each node tries its own draw of columns. If none helps, it is a leaf.")
        report(answer, case, "columns_not_limited", message, "the-columns", advice)
    if share < 1e-9:
        message = msg("None of your trees ever splits on the last column.")
        advice = msg("Each node draws for itself, and gives every column the same chance.")
        report(answer, case, "column_never_drawn", message, "the-columns", advice)
    if 1 in sizes:
        message = msg("Some of your nodes get no column at all to split on.")
        advice = msg("Every node draws exactly max_features columns.")
        report(answer, square, "no_column_drawn", message, "the-columns", advice)
    if 3 not in sizes:
        message = msg("The two children of a split do not draw their columns freely.")
        advice = msg("Each draws max_features for itself, from all columns, the used ones too.")
        report(answer, square, "columns_not_drawn_afresh", message, "the-columns", advice)


def test_fair_columns(answer, key):
    """gives every column the same chance"""
    ((three, means),) = shaped(answer, key["column_shares"])
    shares = means[:-1] - means[-1]
    for case, share in (three, shares), share_that_split(answer, key["middle_column"]):
        if not within(np.round(share * case.args["n_trees"]), case.facts["trees"]):
            message = msg("Some columns are drawn more often than others.")
            advice = msg("Each node draws for itself, and gives every column the same chance.")
            report(answer, case, "biased_columns", message, "the-columns", advice)


def test_scikit_learn(answer, key):
    """agrees with scikit-learn's RandomForestRegressor, within a margin on noisy data"""
    assert_agrees(answer, key["sklearn"])
    for case, predictions in shaped(answer, key["noisy"]):
        if np.mean((predictions - case.facts["library"]) ** 2) > case.facts["margin"] ** 2:
            message = msg("On noisy data your forest is far from scikit-learn's.")
            report(answer, case, "far_from_scikit_learn", message, "libraries")


def shaped(answer, cases):
    for case, result in results(answer, cases):
        assert result.shape == case.expected.shape
        yield case, result


def leaves(predictions):
    """The number of different values."""
    return 1 + int((np.diff(np.sort(predictions)) > 1e-9).sum())


def draw_counts(answer, cases):
    """How often each call drew each row, or None if its result is no mean of that many draws."""
    ((case, means),) = shaped(answer, cases)
    draws = len(case.args["y"]) * case.args["n_trees"]
    totals = np.round(means * draws)
    counts = totals // case.args["y"] % case.facts["base"]
    fits = np.allclose(counts @ case.args["y"], means[:, 0] * draws, rtol=1e-9, atol=0)
    return case, counts if fits and (counts.sum(axis=1) == draws).all() else None


def share_that_split(answer, cases):
    ((case, (low, high)),) = shaped(answer, cases)
    return case, high - low


def report(answer, case, mistake, message, read, advice=None):
    fail(answer, case, mistake, message, advice=advice, read=read, show_values=False)
