import numpy as np

from mlkata.checks import fail, msg, results

MARGIN = 0.10
# A third of the best honest scores on these splits, which lie near 0.013.
TOO_GOOD = 0.004


def test_prices(answer, key):
    """gives one price in dollars for each test house"""
    for case, guesses in results(answer, key["splits"]):
        if fault := price_fault(guesses, case.facts["prices"]):
            fail(answer, case, *fault, read="the-score")


def test_beats_the_article(answer, key):
    """scores better than the article's stack"""
    yours, article = scores(answer, key)
    if yours < TOO_GOOD:
        message = msg("Your score is too good to come from train alone. Are you looking prices up?")
        report(answer, key, "prices_looked_up", message, read="the-score")
    if yours >= article:
        report(answer, key, "no_better_than_the_article", shortfall(yours, article))


def test_margin(answer, key):
    """scores at least 10% below the article's stack"""
    yours, article = scores(answer, key)
    if not TOO_GOOD <= yours <= (1 - MARGIN) * article:
        report(answer, key, "margin_too_small", shortfall(yours, article))


def price_fault(guesses, prices):
    if len(guesses) != len(prices):
        message = msg(
            "You give {got} prices for {want} houses.", got=len(guesses), want=len(prices)
        )
        return "wrong_length", message
    typical = np.median(guesses)
    if abs(typical - np.log(np.median(prices))) < 1:
        return "log_prices", msg("Your prices are logarithms. Turn them back into dollars.")
    if (guesses <= 0).any():
        return "price_not_positive", msg("Some of your prices are not above 0.")
    if not 0.5 < typical / np.median(prices) < 2:
        message = msg(
            "Your typical house costs {price} dollars, and a real one about {real}.",
            price=f"{typical:.6g}",
            real=f"{np.median(prices):.0f}",
        )
        return "wrong_scale", message
    logs, true_logs = np.log(guesses), np.log(prices)
    if logs.std() > true_logs.std() / 2 and np.corrcoef(logs, true_logs)[0, 1] < 0.2:
        message = msg("Your prices do not follow the true ones at all. Are they in test's order?")
        return "rows_out_of_order", message
    return None


def scores(answer, key):
    """(yours, the article's), each a mean over the splits."""
    pairs = []
    for case, guesses in results(answer, key["splits"]):
        assert not price_fault(guesses, case.facts["prices"])
        pairs.append((np.mean(np.log(guesses / case.facts["prices"]) ** 2), case.facts["article"]))
    return np.mean(pairs, axis=0)


def shortfall(yours, article):
    return msg(
        "Your score is {yours}. The article's is {article}, so you need {mark} or less.",
        yours=f"{yours:.5f}",
        article=f"{article:.5f}",
        mark=f"{(1 - MARGIN) * article:.5f}",
    )


def report(answer, key, mistake, message, read="ideas"):
    fail(answer, key["splits"][0], mistake, message, read=read, show_values=False)
