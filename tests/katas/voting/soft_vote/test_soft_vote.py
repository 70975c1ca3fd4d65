from mlkata.checks import assert_agrees, fail, msg, results


def test_small_examples(answer, key):
    """gets small examples right"""
    assert_soft_vote(answer, key["small"])


def test_random(answer, key):
    """agrees with the reference on random probabilities"""
    assert_soft_vote(answer, key["random"])


def test_any_weights(answer, key):
    """handles fractional, zero, tiny and huge weights"""
    assert_soft_vote(answer, key["any_weights"])


def test_ties(answer, key):
    """gives a tie to the smallest label"""
    assert_soft_vote(answer, key["tied"])


def test_edges(answer, key):
    """handles one model, one sample, one class and negative labels"""
    assert_soft_vote(answer, key["edges"])


def test_scikit_learn(answer, key):
    """agrees with scikit-learn's soft VotingClassifier"""
    assert_soft_vote(answer, key["sklearn"])


def assert_soft_vote(answer, cases):
    for case, (mean_proba, _) in results(answer, cases):
        for total in mean_proba.sum(axis=1):
            if abs(total - 1) > 0.1:  # a smaller gap may come from rounding, which has its own name
                message = msg(
                    "A row of your mean_proba adds up to {sum}, not 1.", sum=f"{total:.3g}"
                )
                advice = msg(
                    "Add up every model's weighted table, then divide once by the total weight."
                )
                fail(
                    answer,
                    case,
                    "not_probabilities",
                    message,
                    advice=advice,
                    read="the-mean",
                    vague=True,
                )
    assert_agrees(answer, cases)
