"""What the checks of this track share."""

import numpy as np


def within(counts, bounds):
    return bool(np.all((bounds[0] <= counts) & (counts <= bounds[1])))
