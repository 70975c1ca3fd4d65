import numpy as np


def sizes(answer, n_samples, test_size, meta_size, rng):
    """[len(part) for part in stacking_split(n_samples, test_size, meta_size, rng)]"""
    return tuple(map(len, answer.stacking_split(n_samples, test_size, meta_size, rng)))


def many(answer, n_samples, test_size, meta_size, rng, times):
    """stacking_split(n_samples, test_size, meta_size, rng), many times"""
    rows, lengths = np.full((times, n_samples), -1), []
    for draw in range(times):
        base, meta, test = answer.stacking_split(n_samples, test_size, meta_size, rng)
        lengths.append((len(base), len(meta), len(test)))
        if sum(lengths[-1]) == n_samples:
            rows[draw] = np.concatenate([base, meta, test])
    return {"rows": rows.clip(-1, n_samples).astype(np.int16), "lengths": np.array(lengths)}


def more_if_lopsided(answer, n_samples, test_size, meta_size, rng, times, _at_most):
    """stacking_split(n_samples, test_size, meta_size, rng), many times"""
    drawn = many(answer, n_samples, test_size, meta_size, rng, times)
    counts = np.unique(drawn["rows"] @ [9, 3, 1], return_counts=True)[1]
    # This chi-square decides nothing: it only spares 24 of 25 fair shuffles the longer run.
    if len(counts) == 6 and counts.var() * 6 / counts.mean() < 11.6:
        return drawn
    return many(answer, n_samples, test_size, meta_size, rng, _at_most)
