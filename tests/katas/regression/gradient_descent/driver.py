import numpy as np


def outcome(answer, X, y, lr, max_epochs, tol):
    """gradient_descent(X, y, lr, max_epochs, tol)

    Where tol decides how long the history is, this gives results of one shape. A wrong step is
    then reported as such, and not as a history of the wrong length.
    """
    w, b, losses = answer.gradient_descent(X, y, lr, max_epochs, tol)
    last = losses[-1] if len(losses) else np.nan
    return {"len(losses)": len(losses), "w": w, "b": b, "losses[-1]": last}
