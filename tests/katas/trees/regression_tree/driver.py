def fit_and_predict(answer, X, y, X_new, max_depth, min_leaf):
    """RegressionTree(max_depth, min_leaf).fit(X, y).predict(X_new)"""
    tree = answer.RegressionTree(max_depth, min_leaf)
    tree.fit(X, y)
    return tree.predict(X_new)


def fit_returns_self(answer, X, y):
    """tree = RegressionTree(1); tree.fit(X, y) is tree"""
    tree = answer.RegressionTree(1)
    return tree.fit(X, y) is tree


def without_min_leaf(answer, X, y, max_depth):
    """RegressionTree(max_depth).fit(X, y).predict(X)"""
    tree = answer.RegressionTree(max_depth)
    tree.fit(X, y)
    return tree.predict(X)


def fit_twice(answer, X, y_before, y, max_depth):
    """RegressionTree(max_depth, 1).fit(X, y_before).fit(X, y).predict(X)"""
    tree = answer.RegressionTree(max_depth, 1)
    tree.fit(X, y_before)
    tree.predict(X)
    tree.fit(X, y)
    return tree.predict(X)


def two_trees(answer, X, y, X_other, y_other, max_depth):
    """tree.fit(X, y); other_tree.fit(X_other, y_other); tree.predict(X)"""
    tree, other_tree = answer.RegressionTree(max_depth), answer.RegressionTree(max_depth)
    tree.fit(X, y)
    other_tree.fit(X_other, y_other)
    return tree.predict(X)
