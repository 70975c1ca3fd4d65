from mlkata.authoring import caught, edit, mistake

IMPORT = "\nfrom exercises.trees.best_split import best_split\n"
UNWEIGHTED = "You compare the sides by their variances, so one row counts as much as a hundred."
SUMS = "The error of a group is a sum over its rows, not a mean."
STOP = "depth == self.max_depth"
SPLIT = "best_split(X, y, self.min_leaf)"
LEAF = "leaf = float(y.mean())"
STEP = "left if row[feature] <= threshold else right"
ROOT = "self.root = self._grow(X, y, 0)"
LEFT, RIGHT = "y[goes_left], depth + 1", "y[~goes_left], depth + 1"
ONE_SIDE_FREE = "Your depth grows on only one side of a split, so the other side goes too deep."
DEPTH = "A tree with max_depth=0 is a single leaf, and one with max_depth=1 has one split."


@mistake("Your tree grows one level too deep.", advice=DEPTH, read="stopping")
def one_level_too_deep():
    return edit({STOP: "depth > self.max_depth"})


@mistake("Your tree stops one level too early.", advice=DEPTH, read="stopping")
def one_level_too_shallow():
    return edit({STOP: "depth + 1 >= self.max_depth"})


@mistake(
    "Your tree stops one level too early.",
    advice=DEPTH,
    read="stopping",
    id="one_level_too_shallow",
)
def root_at_depth_one():
    return edit({STOP: "depth + 1 == self.max_depth"})


@mistake("You ignore max_depth.", read="stopping")
def depth_ignored():
    return edit({STOP: "False"})


@mistake(
    "Your depth never grows on the way down, so max_depth stops nothing.",
    advice="What depth do you pass to the two sides?",
    read="stopping",
)
def depth_not_increased():
    return edit({STOP: "self.max_depth == 0"})


@mistake("You treat max_depth=0 as no limit. It means a single leaf.", read="stopping")
def zero_means_unlimited():
    return edit({STOP: "self.max_depth and " + STOP})


@mistake(
    "You count the splits of the whole tree. max_depth limits each path from the root.",
    advice="Pass the depth as an argument instead of keeping one counter.",
    read="stopping",
)
def one_depth_counter():
    return edit(
        {
            ROOT: "self.depth = 0; " + ROOT,
            STOP: "self.depth >= self.max_depth",
            "goes_left = ": "self.depth += 1; goes_left = ",
        }
    )


@mistake(
    "Your predictions use only the root's split.",
    advice="Each side is a tree too. Do both fit and predict go on below the root?",
    read="growing",
)
def never_recurses():
    return edit({STOP: "depth == min(1, self.max_depth)"})


@mistake("You keep splitting only on the left side.", read="growing")
def left_side_only():
    return edit({RIGHT: "y[~goes_left], self.max_depth"})


@mistake("You keep splitting only on the right side.", read="growing")
def right_side_only():
    return edit({LEFT: "y[goes_left], self.max_depth"})


@mistake("You ignore min_leaf.", advice="best_split needs it in every node.", read="stopping")
def min_leaf_ignored():
    return edit({SPLIT: "best_split(X, y, 1)"})


@mistake("You use min_leaf at the root but not below it.", read="stopping")
def min_leaf_at_root_only():
    return edit({SPLIT: "best_split(X, y, 1 if depth else self.min_leaf)"})


@mistake(
    "You test min_leaf on the node before the split. It limits the two sides after it.",
    read="stopping",
)
def min_leaf_on_parent():
    return edit({SPLIT: "best_split(X, y, 1)", STOP: STOP + " or len(y) <= self.min_leaf"})


@mistake(
    "You stop at a node with 2 * min_leaf rows, which can still be split in half.", read="stopping"
)
def stops_at_twice_min_leaf():
    return edit({STOP: STOP + " or len(y) <= 2 * self.min_leaf"})


@mistake(
    "You take feature 0 for no split. Only -1 means that there is none.",
    advice="In a condition, 0 counts as false.",
    read="stopping",
)
def feature_zero_is_leaf():
    return edit({"feature == -1": "feature <= 0"})


@mistake("Your leaves predict the median of their targets, not the mean.", read="predicting")
def leaf_median():
    return edit({LEAF: "leaf = float(np.median(y))"})


@mistake("Your leaves predict the sum of their targets, not the mean.", read="predicting")
def leaf_sum():
    return edit({LEAF: "leaf = float(y.sum())"})


@mistake("Your leaves predict their first target, not the mean of all.", read="predicting")
def leaf_first_target():
    return edit({LEAF: "leaf = float(y[0])"})


@mistake("You send a value that equals the threshold right. It goes left.", read="predicting")
def equal_goes_right():
    return edit({STEP: STEP.replace("<=", "<")})


@mistake("Left and right are swapped between growing and predicting.", read="predicting")
def sides_swapped():
    return edit({STEP: STEP.replace("<=", ">")})


@mistake(
    "You always compare the first column, whichever feature a node splits on.", read="predicting"
)
def predicts_by_first_column():
    return edit({STEP: STEP.replace("feature", "0")})


@mistake(ONE_SIDE_FREE, advice="Both sides lie one level below their node.", read="stopping")
def depth_on_one_side():
    return edit({RIGHT: "y[~goes_left], depth"})


@mistake(
    ONE_SIDE_FREE,
    advice="Both sides lie one level below their node.",
    read="stopping",
    id="depth_on_one_side",
)
def depth_on_right_side():
    return edit({LEFT: "y[goes_left], depth"})


SPLIT_BY_MEAN_ERRORS = """
def best_split(X, y, min_leaf):
    best, lowest = (-1, 0.0, 0.0), 2 * y.var()
    for feature, column in enumerate(X.T):
        order = np.argsort(column)
        values, targets = column[order], y[order] - y.mean()
        sums, squares = targets.cumsum().tolist(), (targets**2).cumsum().tolist()
        for left in range(min_leaf, len(y) - min_leaf + 1):
            right, total, square = len(y) - left, sums[left - 1], squares[left - 1]
            error = square / left - (total / left) ** 2
            error += (squares[-1] - square) / right - (total / right) ** 2
            if values[left - 1] < values[left] and error < lowest:
                best, lowest = (feature, (values[left - 1] + values[left]) / 2, 0.0), error
    return best
"""


@mistake(UNWEIGHTED, advice=SUMS, read="trees/best_split#gain")
def sides_not_weighted():
    return edit({IMPORT: SPLIT_BY_MEAN_ERRORS})


@caught("fit_returns_nothing")
def no_return_self():
    return edit({"        return self\n": ""})


@caught("keeps_earlier_fit")
def fits_only_once():
    return edit({ROOT: "self.root = getattr(self, 'root', self._grow(X, y, 0))"})


@caught("shared_state")
def root_on_the_class():
    return edit({ROOT: "RegressionTree.root = self._grow(X, y, 0)"})


@caught("extra_axis")
def returns_a_column():
    return edit({"[self._descend(row) for": "[[self._descend(row)] for"})


@caught("keeps_earlier_fit")
def leaf_keeps_the_old_root():
    keep = "root if isinstance(root, tuple) else getattr(self, 'root', root)"
    return edit({ROOT: f"root = self._grow(X, y, 0); self.root = {keep}"})
