from mlkata.checks import assert_agrees, fail, msg, results


def test_allowed_split(answer, key):
    """returns a split that is allowed"""
    for case, (feature, threshold, gain) in results(
        answer, [*key["small"], *key["repeated_values"], *key["leaf_sizes"], *key["no_split"]]
    ):
        X, min_leaf = case.args["X"], case.args["min_leaf"]
        if gain <= 0 or not 0 <= feature < X.shape[1]:
            continue
        if threshold in X[:, feature]:
            message = msg("Your threshold sits on a value of its column, not between two values.")
            advice = msg(
                "A threshold lies halfway between neighbours among the sorted, distinct values."
            )
            fail(
                answer,
                case,
                "threshold_on_a_value",
                message,
                advice=advice,
                read="thresholds",
                vague=True,
            )
        n_left = (X[:, feature] <= threshold).sum()
        if min(n_left, len(X) - n_left) < min_leaf:
            message = msg("Your split leaves fewer than min_leaf rows on one side.")
            fail(answer, case, "side_too_small", message, read="leaf-size", vague=True)


def test_small_examples(answer, key):
    """gets small examples right"""
    assert_agrees(answer, key["small"])


def test_random(answer, key):
    """agrees with the reference on random data"""
    assert_agrees(answer, key["random"])


def test_repeated_values(answer, key):
    """never splits between equal values"""
    assert_agrees(answer, key["repeated_values"])


def test_leaf_sizes(answer, key):
    """keeps min_leaf rows on each side"""
    assert_agrees(answer, key["leaf_sizes"])


def test_no_split(answer, key):
    """says so when no split helps"""
    assert_agrees(answer, key["no_split"])


def test_extremes(answer, key):
    """handles two rows, wide X, tiny numbers and house prices"""
    assert_agrees(answer, key["extremes"])


def test_scikit_learn(answer, key):
    """agrees with scikit-learn's DecisionTreeRegressor(max_depth=1)"""
    assert_agrees(answer, key["sklearn"])
