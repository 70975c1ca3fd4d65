import numpy as np

from mlkata.checks import assert_follows_rng, fail, msg, results

from ..checks import within

# A right answer may draw a 32-bit seed from rng, and so repeat a sample once in a long while.
REPEATS_ALLOWED = 2


def test_draws(answer, key):
    """draws n_samples rows, with replacement"""
    direct = list(results(answer, [*key["samples"], *key["large"]]))
    case, (in_bag, out_of_bag) = direct[-1]
    if len(out_of_bag) == case.args["n_samples"] != len(in_bag) and has_repeats(out_of_bag):
        message = msg("You return out_of_bag first. Return in_bag, out_of_bag.")
        fail(answer, direct[4][0], "swapped_parts", message, read="the-draws")
    for case, (bag, _) in direct:
        n = case.args["n_samples"]
        if ((bag < 0) | (bag >= n)).any():
            message = msg("Row numbers run from 0 to n_samples - 1, and yours do not.")
            fail(answer, case, "row_out_of_range", message, read="the-draws")
        if len(bag) < n and not has_repeats(in_bag):
            message = msg("Your in_bag is too short, and never holds a row twice.")
            advice = msg("Keep all n_samples draws, repeats included.")
            fail(answer, case, "repeats_removed", message, advice=advice, read="the-draws")
        if len(bag) != n:
            message = msg("Your in_bag has length {got}, and should have {n}.", got=len(bag), n=n)
            fail(answer, case, "wrong_number_of_draws", message, read="the-draws")
    if not has_repeats(in_bag):
        message = msg("You draw without replacement: every row comes exactly once.")
        advice = msg("Put each row back, so that it can be drawn again.")
        fail(answer, direct[4][0], "no_replacement", message, advice=advice, read="the-draws")
    for case in (*key["few_rows"], *key["many_rows"]):
        if not holds_rows(*next(results(answer, [case]))):
            message = msg("On some draws your in_bag is not n_samples valid row numbers.")
            report(answer, case, "some_draws_invalid", message, read="the-draws")


def test_out_of_bag(answer, key):
    """lists each row that was never drawn, once"""
    direct = results(answer, [*key["samples"], *key["seeds"], *key["large"]])
    faults = [
        (case, fault)
        for case, (in_bag, out_of_bag) in direct
        if (fault := bag_fault(in_bag.tolist(), out_of_bag.tolist(), case.args["n_samples"]))
    ]
    # Any other fault also loses rows now and then, so that one is named last.
    for case, fault in sorted(faults, key=lambda found: found[1][0] == "out_of_bag_incomplete"):
        advice = msg("Ask of every row from 0 to n_samples - 1 whether it is in in_bag.")
        fail(answer, case, *fault, advice=advice, read="out-of-bag")
    for case, drawn in results(answer, [*key["few_rows"], *key["many_rows"]]):
        bags, rests = drawn["in_bag"].tolist(), drawn["out_of_bag"].tolist()
        for bag, rest, (_, length) in zip(bags, rests, drawn["lengths"].tolist(), strict=True):
            if fault := bag_fault(bag, rest[:length], case.args["n_samples"]):
                message = msg("On some draws your out_of_bag is not the rows that in_bag lacks.")
                report(answer, case, fault[0], message, read="out-of-bag")


def test_follows_rng(answer, key):
    """takes all its randomness from rng"""
    assert_follows_rng(
        answer, key["seeds"], lambda parts: tuple(np.sort(parts[0])), "the-generator"
    )
    case, bags = sorted_bags(answer, key["many_rows"][0])
    if (bags == bags[0]).all():
        message = msg("Calling again with the same generator gives the same sample.")
        advice = msg("Draw from rng itself, not from a copy of it.")
        report(answer, case, "generator_not_advanced", message, advice, "the-generator")


def test_every_row_equally_likely(answer, key):
    """gives every row the same chance"""
    case, bags = sorted_bags(answer, key["many_rows"][0])
    if (bags[:, 0] == bags[:, -1]).all():
        message = msg("Each of your samples is one row, repeated n_samples times.")
        advice = msg("Every entry of in_bag needs a draw of its own.")
        report(answer, case, "one_draw_repeated", message, advice, "the-draws")
    by_row = np.bincount(bags.ravel(), minlength=bags.shape[1])
    if by_row[:-1].all() and not by_row[-1]:
        advice = msg("rng.integers already stops before its upper limit.")
        report(answer, case, "last_row_never_drawn", msg("You never draw the last row."), advice)
    if by_row[1:].all() and not by_row[0]:
        report(answer, case, "first_row_never_drawn", msg("You never draw row 0."))
    by_eighth = by_row.reshape(8, -1).sum(axis=1)
    if not (within(by_row, case.facts["row"]) and within(by_eighth, case.facts["eighth"])):
        check_left_out(answer, case, (np.diff(bags) == 0).sum())  # clumps also look like a bias
        message = msg("Your draws are biased: some rows come up more often than others.")
        report(answer, case, "biased_draws", message)


def test_independent(answer, key):
    """makes each draw independently of the others"""
    case, bags = sorted_bags(answer, key["many_rows"][0])
    times, n = bags.shape
    check_left_out(answer, case, (np.diff(bags) == 0).sum())
    for half in (bags < n // 2, bags % 2 == 0):
        balanced = np.abs(half.sum(axis=1) - n // 2) <= case.facts["near"]
        if not within(balanced.sum(), case.facts["balanced"]):
            message = msg("Your draws are not independent: they spread too evenly, or in clumps.")
            report(answer, case, "dependent_draws", message)
    if times - len({bag.tobytes() for bag in bags}) > REPEATS_ALLOWED:
        message = msg("Your draws are not independent: the same few samples keep coming back.")
        report(answer, case, "dependent_draws", message)
    for case, (in_bag, _) in results(answer, key["large"]):
        check_left_out(answer, case, len(in_bag) - len(set(in_bag.tolist())))


def test_few_rows(answer, key):
    """gives each possible sample of two or three rows its proper chance"""
    for case in key["few_rows"]:
        _, bags = sorted_bags(answer, case)
        counts = (bags[:, None] == case.facts["bags"]).all(axis=2).sum(axis=0)
        if not within(counts, case.facts["count"]):
            message = msg("With few rows, some samples come too often and others too seldom.")
            advice = msg("Keep whatever is drawn, even if no row is left out.")
            report(answer, case, "biased_draws", message, advice)


def test_one_row(answer, key):
    """handles a single row"""
    for case, drawn in results(answer, key["one_row"]):
        if drawn["error"]:
            message = msg("With a single row, your code raised {error}", error=drawn["error"][:200])
            report(answer, case, "only_one_row", message, read="the-draws")
        if drawn["in_bag"].tolist() != [0] or len(drawn["out_of_bag"]):
            message = msg("With a single row, in_bag must be [0] and out_of_bag empty.")
            report(answer, case, "only_one_row", message, read="the-draws")


def has_repeats(rows):
    return len(set(rows.tolist())) < len(rows)


def holds_rows(case, drawn):
    n, bags = case.args["n_samples"], drawn["in_bag"]
    return (drawn["lengths"][:, 0] == n).all() and within(bags, (0, n - 1))


def bag_fault(in_bag, out_of_bag, n_samples):
    drawn, listed = set(in_bag), set(out_of_bag)
    if listed and not 0 <= min(listed) <= max(listed) < n_samples:
        return "row_out_of_range", msg("Row numbers run from 0 to n_samples - 1, and yours do not.")
    if both := drawn & listed:
        message = msg("Row {row} was drawn, and is in your out_of_bag too.", row=min(both))
        return "drawn_row_out_of_bag", message
    if len(listed) < len(out_of_bag):
        return "repeated_out_of_bag", msg("Your out_of_bag holds a row twice.")
    if len(drawn) + len(listed) < n_samples:
        message = msg("Your out_of_bag lacks a row that was never drawn.")
        return "out_of_bag_incomplete", message
    return None


def sorted_bags(answer, case):
    """One sample in each row. Its order is free, so no check may depend on it."""
    ((_, drawn),) = results(answer, [case])
    assert holds_rows(case, drawn)
    return case, np.sort(drawn["in_bag"])


def check_left_out(answer, case, left_out):
    if not within(left_out, case.facts["left_out"]):
        percent = round(100 * int(left_out) / (case.args["n_samples"] * case.args.get("times", 1)))
        message = msg(
            "Your samples leave out {percent}% of the rows. Fair draws leave out about 37%.",
            percent=percent,
        )
        report(answer, case, "wrong_share_left_out", message, read="out-of-bag")


def report(answer, case, mistake, message, advice=None, read="fair-draws"):
    fail(answer, case, mistake, message, advice=advice, read=read, show_values=False)
