from itertools import combinations

import numpy as np

from mlkata.checks import assert_follows_rng, fail, msg, results

PARTS = ("base_idx", "meta_idx", "test_idx")
# A right answer may draw a 32-bit seed from rng, and so repeat a split once in a long while.
REPEATS_ALLOWED = 2


def test_partition(answer, key):
    """uses every row exactly once"""
    for case, parts in results(answer, [*key["partitions"], *key["seeds"]]):
        if fault := partition_fault(parts, case.args["n_samples"]):
            fail(answer, case, *fault, read="a-partition")
    for case, drawn in results(answer, [*key["few_rows"], *key["many_rows"]]):
        if (np.sort(drawn["rows"]) != np.arange(case.args["n_samples"])).any():
            message = msg("On some draws your parts do not hold every row exactly once.")
            fail(answer, case, "not_a_partition", message, read="a-partition", show_values=False)


def test_sizes(answer, key):
    """has the sizes that two calls of scikit-learn's train_test_split give"""
    draws = list(results(answer, [*key["few_rows"], *key["many_rows"]]))
    for case, drawn in draws:
        if (drawn["lengths"] != drawn["lengths"][0]).any():
            message = msg("The sizes of your parts change from one draw to the next.")
            advice = msg("Work out the sizes first. Chance decides only which rows go where.")
            report(answer, case, "sizes_vary", message, advice, "the-sizes")
    for case, _ in results(answer, [*key["edge_sizes"], *key["random_sizes"]]):
        if not answer[case].is_right:
            message = msg("Your parts have the wrong sizes.")
            fail(answer, case, None, message, read="the-sizes", vague=True)
    for case, drawn in draws:
        if (drawn["lengths"] != case.facts["sizes"]).any():
            message = msg("On some draws your parts have the wrong sizes.")
            fail(answer, case, "sizes_vary", message, read="the-sizes", show_values=False)


def test_shuffled(answer, key):
    """shuffles the rows"""
    splits = list(results(answer, key["seeds"]))
    if len({as_sets(parts) for _, parts in splits}) == 1:
        case, parts = splits[0]
        if all((np.diff(np.sort(part)) == 1).all() for part in parts):
            message = msg("You never shuffle: each part is a run of neighbouring rows.")
            advice = msg("rng.permutation returns a shuffled copy; rng.shuffle works in place.")
            fail(answer, case, "not_shuffled", message, advice=advice, read="why-shuffle")


def test_follows_rng(answer, key):
    """takes all its randomness from rng"""
    assert_follows_rng(answer, key["seeds"], as_sets, read="the-generator")


def test_every_part_random(answer, key):
    """chooses every part at random"""
    case, member = memberships(answer, key["many_rows"][0])
    if (member == member[:, :1]).all():
        message = msg("Calling again with the same generator gives the same split.")
        advice = msg("Draw from rng itself, not from a copy of it.")
        report(answer, case, "generator_not_advanced", message, advice, "the-generator")
    for part, name in enumerate(PARTS):
        if (member[part] == member[part][0]).all():
            message = msg("Your {part} is the same rows in every split.", part=name)
            report(answer, case, "one_part_not_random", message)
    for one, other in combinations(range(3), 2):
        both = member[one] | member[other]
        if len({row[keep].tobytes() for row, keep in zip(member[one], both, strict=True)}) == 1:
            message = msg(
                "Your {random} is random, but the rest is always divided in the same way.",
                random=PARTS[3 - one - other],
            )
            advice = msg("A set difference or a mask puts the remaining rows back in order.")
            report(answer, case, "one_part_not_random", message, advice)


def test_fair(answer, key):
    """makes every split equally likely"""
    for case in key["few_rows"]:
        _, member = memberships(answer, case)
        counts, bounds = (
            split_counts(member),
            case.facts["counts"].get(str(member.shape[1]), (0, 0)),
        )
        if len(counts) < case.facts["splits"] or outside(counts, bounds):
            message = msg(
                "Your shuffle is biased: the {splits} possible splits are not equally likely.",
                splits=case.facts["splits"],
            )
            report_bias(answer, case, message)
    case, member = memberships(answer, key["many_rows"][0])
    by_row = member.sum(axis=1)
    by_eighth = by_row.reshape(3, 8, -1).sum(axis=2)
    for name, counts in (("row", by_row), ("eighth", by_eighth)):
        if outside(counts.T, case.facts[name].T):
            message = msg("Your shuffle is biased: some rows land in one part too often.")
            report_bias(answer, case, message)
    flat = member.reshape(-1, member.shape[2]).astype(np.float32)
    if outside((flat.T @ flat)[~np.eye(flat.shape[1], dtype=bool)], case.facts["pair"]):
        message = msg("Your shuffle is biased: some rows tend to stay together, or apart.")
        report_bias(answer, case, message)
    if case.args["times"] - len(split_counts(member)) > REPEATS_ALLOWED:
        message = msg("Your shuffle is biased: the same few splits keep coming back.")
        report_bias(answer, case, message)


def partition_fault(parts, n_samples):
    rows = np.concatenate(parts)
    if ((rows < 0) | (rows >= n_samples)).any():
        return "row_out_of_range", msg("Row numbers run from 0 to n_samples - 1, and yours do not.")
    for name, part in zip(PARTS, parts, strict=True):
        if len(set(part.tolist())) < len(part):
            message = msg("Your {part} has a row twice, as if drawn with replacement.", part=name)
            return "repeated_rows", message
    for one, other in combinations(range(3), 2):
        if shared := set(parts[one].tolist()) & set(parts[other].tolist()):
            return "overlap", msg(
                "Your parts overlap: row {row} is in both {one} and {other}.",
                row=min(shared),
                one=PARTS[one],
                other=PARTS[other],
            )
    if missing := set(range(n_samples)) - set(rows.tolist()):
        return "rows_missing", msg("Row {row} is in none of your parts.", row=min(missing))
    return None


def as_sets(parts):
    return tuple(frozenset(part.tolist()) for part in parts)


def memberships(answer, case):
    """member[part, draw, row] says whether the row is in that part."""
    ((_, drawn),) = results(answer, [case])
    rows, lengths = drawn["rows"], drawn["lengths"]
    assert rows.shape[1] == case.args["n_samples"] and len(rows) >= case.args["times"]
    assert (lengths == lengths[0]).all()
    assert lengths[0].sum() == rows.shape[1] and ((rows >= 0) & (rows < rows.shape[1])).all()
    part_of = np.full(rows.shape, -1, dtype=np.int8)
    np.put_along_axis(part_of, rows.astype(int), np.repeat([0, 1, 2], lengths[0].tolist()), axis=1)
    return case, part_of == np.arange(3)[:, None, None]


def split_counts(member):
    draws = np.packbits(np.concatenate(member[:2], axis=1), axis=1)
    return np.unique(draws.view(f"V{draws.shape[1]}"), return_counts=True)[1]


def outside(counts, bounds):
    return bool(((counts < bounds[0]) | (counts > bounds[1])).any())


def report_bias(answer, case, message):
    """The counts are judged by the right sizes, so with others they say nothing of the shuffle."""
    assert (answer[case].value["lengths"] == case.facts["sizes"]).all()
    report(answer, case, "biased_shuffle", message)


def report(answer, case, mistake, message, advice=None, read="a-fair-shuffle"):
    fail(answer, case, mistake, message, advice=advice, read=read, show_values=False)
