"""Every sentence that the site's own templates and scripts show, in the language in use.

A label keeps its `{fields}`, which `say` in `static/page.js` fills in. Figures may share a page,
so a name means the same in all of them, `title` and `guide` aside.
"""

from collections.abc import Callable

from mlkata.messages import tr

Labels = dict[str, str]


def in_markup() -> Labels:
    return search() | {
        "solve": tr("Solve it here"),
        "editor": tr("Your code"),
        "check": tr("Check"),
        "hint": tr("Hint"),
        "reset": tr("Start again"),
        "download": tr("Download my work"),
        "kept": tr("Your code runs and is saved in this browser only."),
        "shortcuts": tr("Ctrl+Enter checks. Esc and then Tab leaves the editor."),
        "unsaved": tr("This browser is not saving your work. Download it before you leave."),
        "terminal_only": tr("This kata cannot run in a browser, so check it in the terminal."),
    }


def search() -> Labels:
    return {"search": tr("Search"), "close": tr("Close"), "noResults": tr("No page has that.")}


def panel() -> Labels:
    return {
        "loading": tr("Starting Python. The first time takes a download of about 10 MB."),
        "checking": tr("Checking…"),
        "passed": tr("Your answer passes every check."),
        "nothingWritten": tr("You have written no answer yet."),
        "notStarted": tr("Not started: put your code in place of raise NotImplementedError."),
        "checks": tr("{passed} of {total} checks passed"),
        "yours": tr("yours"),
        "expected": tr("expected"),
        "printed": tr("printed"),
        "read": tr("Read the theory behind this"),
        "open": tr("Open {file}"),
        "confirmReset": tr("Replace your code for this kata with the empty stub?"),
        "cannotLoad": tr("The grader could not start. Check your connection and retry. {error}"),
    }


def figure(name: str) -> Labels:
    shared = {
        "area": tr("area in square metres"),
        "price": tr("price in thousands"),
        "play": tr("Play"),
        "pause": tr("Pause"),
        "newHouses": tr("New houses"),
    }
    return shared | FIGURES[name]()


def _line() -> Labels:
    return {
        "title": tr("Fit the line yourself."),
        "guide": tr("Drag either handle, or use the arrow keys on it. Each square is one error."),
        "leftHandle": tr("predicted price of a small house"),
        "rightHandle": tr("predicted price of a large house"),
        "houses": tr("houses, from small to large"),
        "squaredError": tr("squared error"),
        "mean": tr("their mean, the MSE"),
        "bestMean": tr("lowest possible"),
        "best": tr("Show the best line"),
        "outlier": tr("Add one overpriced house"),
        "above": tr("With w = {w} and b = {b} the MSE is {mse}. The best line has {best}."),
        "reached": tr("With w = {w} and b = {b} the MSE is {mse}. No line does better."),
    }


def _descent() -> Labels:
    return {
        "title": tr("Walk down the loss."),
        "guide": tr("Raise the learning rate until it fails. Drag the ring to start elsewhere."),
        "weight": tr("weight w"),
        "bias": tr("bias b"),
        "step": tr("step"),
        "loss": tr("loss"),
        "start": tr("starting point"),
        "rate": tr("Learning rate"),
        "steps": tr("Steps shown"),
        "standardize": tr("Standardize the area"),
        "arrives": tr("Steps needed to come within 1% of the lowest loss: {steps}."),
        "crawls": tr("After {steps} steps it is still more than 1% above the lowest loss."),
        "diverges": tr("It diverges: each step overshoots the valley by more than the last."),
        "limit": tr("On this surface the learning rate must stay below {limit}."),
    }


def _voters() -> Labels:
    return {
        "title": tr("When is a crowd wise?"),
        "guide": tr(
            "Correlation is the share of houses on which all the voters copy one of them. "
            "The grid shows one random trial."
        ),
        "voters": tr("Voters"),
        "errorRate": tr("Each voter's error rate"),
        "correlation": tr("Correlation"),
        "votersAxis": tr("voters"),
        "majorityError": tr("the majority's error rate"),
        "independent": tr("independent voters"),
        "correlated": tr("these voters"),
        "oneVoter": tr("one voter"),
        "wrongVote": tr("wrong vote"),
        "rightVote": tr("right vote"),
        "columns": tr("one column per house"),
        "majority": tr("the majority"),
        "votersResult": tr(
            "One voter is wrong {one} of the time, and the majority of {n} is wrong {all}."
        ),
    }


def _bagging() -> Labels:
    return {
        "title": tr("Calm a deep tree."),
        "guide": tr("Each tree sees its own resample of the houses. Add trees and watch the mean."),
        "trees": tr("Trees"),
        "treesAxis": tr("trees"),
        "depth": tr("Depth of each tree"),
        "truth": tr("true price"),
        "eachTree": tr("each tree"),
        "average": tr("their mean"),
        "newError": tr("MSE on new houses"),
        "single": tr("one tree on all houses"),
        "noise": tr("noise alone"),
        "baggingResult": tr(
            "On new houses, one tree has an MSE of {single}. The bag of {n} has {bag}."
        ),
    }


def _boosting() -> Labels:
    return {
        "title": tr("Boost round by round."),
        "guide": tr("Each new tree is fitted to the residuals, and a part of it joins the model."),
        "rounds": tr("Rounds"),
        "round": tr("round"),
        "rate": tr("Learning rate"),
        "depth": tr("Depth of each tree"),
        "model": tr("the model so far"),
        "residual": tr("residual"),
        "nextTree": tr("the next tree"),
        "mse": tr("MSE"),
        "training": tr("training houses"),
        "unseen": tr("new houses"),
        "boostingResult": tr(
            "At round {n} the MSE is {training} on the training houses and {unseen} on new ones, "
            "where it is lowest at round {best}."
        ),
    }


def _stack() -> Labels:
    return {
        "title": tr("Follow the rows."),
        "guide": tr("Three ways to make the table that the meta model learns from."),
        "holdOut": tr("Hold-out"),
        "outOfFold": tr("Out of fold"),
        "leaky": tr("Leaky"),
        "stage": tr("Step"),
        "rows": tr("houses"),
        "table": tr("predictions"),
        "line": tr("line"),
        "tree": tr("deep tree"),
        "fitted": tr("fitted on"),
        "honest": tr("never seen"),
        "seen": tr("seen before"),
        "weights": tr("The meta model's weights"),
        "error": tr("The stack's MSE"),
        "onTable": tr("on its own table"),
        "onNew": tr("on new houses"),
        "fitting": tr("New base models are fitted on {n} of the {total} houses."),
        "predicting": tr("They predict {n} houses that they have never seen."),
        "recalling": tr("They predict the very houses that they were fitted on."),
        "holdOutEnd": tr("The table is honest, but the meta model learns from only {n} houses."),
        "outOfFoldEnd": tr("The table is honest, and the meta model learns from all {n} houses."),
        "leakyEnd": tr(
            "The tree has memorised every price, so the meta model trusts it alone. "
            "The stack looks perfect, and does worst on new houses."
        ),
    }


FIGURES: dict[str, Callable[[], Labels]] = {
    "line": _line,
    "descent": _descent,
    "voters": _voters,
    "bagging": _bagging,
    "boosting": _boosting,
    "stack": _stack,
}
