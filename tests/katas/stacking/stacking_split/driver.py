import numpy as np


def sizes(answer, n_samples, test_size, meta_size, rng):
    """map(len, stacking_split(n_samples, test_size, meta_size, rng))"""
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
