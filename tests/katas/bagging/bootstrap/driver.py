import numpy as np


def many(answer, n_samples, rng, times):
    """bootstrap(n_samples, rng), many times"""
    rows, lengths = np.full((2, times, n_samples), -1), []
    for draw in range(times):
        in_bag, out_of_bag = answer.bootstrap(n_samples, rng)
        lengths.append((len(in_bag), len(out_of_bag)))
        for part, drawn in enumerate((in_bag, out_of_bag)):
            if len(drawn) <= n_samples:
                rows[part, draw, : len(drawn)] = drawn
    in_bag, out_of_bag = rows.clip(-1, n_samples).astype(np.int8)
    return {"in_bag": in_bag, "out_of_bag": out_of_bag, "lengths": np.array(lengths, np.int16)}


def one_row(answer, rng):
    """bootstrap(n_samples=1, rng=rng)"""
    try:
        in_bag, out_of_bag = answer.bootstrap(1, rng)
    except ValueError as error:  # an empty range: the other cases show which row it lacks
        return {"in_bag": [], "out_of_bag": [], "error": f"ValueError: {error}"}
    return {"in_bag": in_bag, "out_of_bag": out_of_bag, "error": ""}
