from mlkata.checks import assert_agrees, fail, msg, results


def test_small_examples(answer, key):
    """gets small examples right"""
    assert_agrees(answer, key["small"])


def test_random(answer, key):
    """agrees with the reference on random data"""
    assert_agrees(answer, key["random"])


def test_edges(answer, key):
    """handles one row, one column, distance 0 and both ends of k"""
    assert_agrees(answer, key["edges"])


def test_magnitudes(answer, key):
    """stays precise from tiny numbers to house prices"""
    assert_agrees(answer, key["magnitudes"])


def test_scikit_learn(answer, key):
    """agrees with scikit-learn's KNeighborsRegressor"""
    assert_agrees(answer, key["sklearn"])


def test_ties(answer, key):
    """prefers the earlier of two rows that are equally far"""
    for case, _ in results(answer, key["ties"]):
        if not answer[case].is_right:
            message = msg("Your answer goes wrong only when training rows are equally far.")
            advice = msg("The earlier row must win. NumPy's default sort does not promise that.")
            fail(
                answer,
                case,
                "tie_rule",
                message,
                advice=advice,
                read="ties",
                vague=True,
                only_in=key["ties"],
            )
