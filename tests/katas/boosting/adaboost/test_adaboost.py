import numpy as np

from mlkata.checks import assert_agrees, fail, msg, results


def test_training_then_vote(answer, key):
    """gets the first round right, and votes with the stumps that it trained"""
    ordinary = list(results(answer, [*key["small"], *key["random"], *key["close_votes"]]))
    if not any(
        np.isclose(alphas[0], case.expected[1][0], rtol=0.01) for case, (_, alphas) in ordinary
    ):
        message = msg("Your first alpha is already wrong.")
        advice = msg(
            "It depends on the starting weights, the first stump's labels and the formula."
        )
        fail(
            answer,
            ordinary[0][0],
            "first_round_wrong",
            message,
            advice=advice,
            read="loop",
            vague=True,
        )
    wrong = [case for case, _ in ordinary if not answer[case].is_right]
    if wrong and all(answer[case].wrong_parts == ["labels"] for case in wrong):
        message = msg("Your alphas are right here, but the labels from your vote are not.")
        advice = msg("Each new row starts at 0, and adds each alpha times that stump's own label.")
        fail(answer, wrong[0], "vote_wrong", message, advice=advice, read="vote", vague=True)


def test_small_examples(answer, key):
    """gets small examples right"""
    assert_agrees(answer, key["small"])


def test_random(answer, key):
    """agrees with the reference on random data"""
    assert_agrees(answer, key["random"])


def test_close_votes(answer, key):
    """lets the alphas decide close votes"""
    assert_agrees(answer, key["close_votes"])


def test_perfect_stump(answer, key):
    """stops at a stump that gets every row right"""
    assert_agrees(answer, key["perfect_stump"])


def test_extremes(answer, key):
    """handles one new row, many rounds, and tiny and large features"""
    assert_agrees(answer, key["extremes"])


def test_scikit_learn(answer, key):
    """agrees with scikit-learn's AdaBoostClassifier"""
    assert_agrees(answer, key["sklearn"])
