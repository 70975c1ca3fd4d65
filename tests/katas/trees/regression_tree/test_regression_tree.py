from mlkata.checks import assert_agrees, fail, msg, results


def test_depth(answer, key):
    """has no more leaves than max_depth allows"""
    for case, predictions in results(answer, key["small"]):
        if len(set(predictions.round(6))) > 2 ** case.args["max_depth"]:
            message = msg("Your tree predicts more different values than max_depth allows.")
            advice = msg("Both sides of a split lie one level below their node.")
            fail(
                answer, case, "too_many_values", message, advice=advice, read="stopping", vague=True
            )


def test_small_examples(answer, key):
    """gets small examples right"""
    assert_agrees(answer, key["small"])


def test_random(answer, key):
    """agrees with the reference on random data"""
    assert_agrees(answer, key["random"])


def test_stopping(answer, key):
    """stops at max_depth, at min_leaf and where no split helps"""
    assert_agrees(answer, key["stopping"])
    assert_agrees(answer, key["default_min_leaf"])


def test_extremes(answer, key):
    """handles two rows, wide X, tiny numbers and house prices"""
    assert_agrees(answer, key["extremes"])


def test_fit_returns_the_tree(answer, key):
    """fit returns the tree itself"""
    for case, is_self in results(answer, key["chained"]):
        if not is_self:
            message = msg("Your fit does not return the tree itself.")
            advice = msg("End it with return self, so that fit(X, y).predict(X) works.")
            fail(
                answer,
                case,
                "fit_returns_nothing",
                message,
                advice=advice,
                read="growing",
                show_values=False,
            )


def test_fresh_trees(answer, key):
    """each fit starts afresh, and two trees share nothing"""
    special = [*key["refitted"], *key["side_by_side"]]
    for case, _ in results(answer, key["refitted"]):
        if not answer[case].is_right:
            message = msg("Your tree predicts wrongly after a second fit.")
            advice = msg("Does fit keep something from the fit before?")
            fail(
                answer,
                case,
                "keeps_earlier_fit",
                message,
                advice=advice,
                read="growing",
                vague=True,
                only_in=special,
            )
    for case, _ in results(answer, key["side_by_side"]):
        if not answer[case].is_right:
            message = msg("Fitting one tree changes the predictions of another.")
            advice = msg("Are the nodes on the class, in a global or in a default argument?")
            fail(
                answer,
                case,
                "shared_state",
                message,
                advice=advice,
                read="growing",
                only_in=special,
            )


def test_scikit_learn(answer, key):
    """agrees with scikit-learn's DecisionTreeRegressor"""
    assert_agrees(answer, key["sklearn"])
