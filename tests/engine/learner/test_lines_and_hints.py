"""The line to change in a report, and the hints that lead on from it."""

import json
import sys

import pytest
from loop_support import TerminalWatch, save

SLIPPED = """import numpy as np
def mse(y_true, y_pred):
    errors = y_true + y_pred
    return np.mean(errors**2)
"""
FIX = "errors = y_true - y_pred"


def test_a_report_shows_the_line_and_never_the_fix(handout, say):
    save(handout, "mse", SLIPPED)
    report = say("check", "mse", status=1)
    assert "mse.py:3\n    errors = y_true + y_pred\n" in report
    assert say("check", "mse", status=1) == report
    data = say("check", "mse", "--format", "json", status=1)
    assert json.loads(data)["katas"][0]["suspects"] == [{"file": "regression/mse.py", "line": 3}]
    assert FIX not in report + data


def test_hints_go_from_the_line_to_the_kind_to_the_change(workspace, say):
    save(workspace, "mse", SLIPPED)
    line, kind, change, fixed = (say("hint") for _ in range(4))
    assert "line 3 of regression/mse.py" in line
    assert "operators" not in line
    assert "operators" in kind
    assert FIX not in kind
    assert FIX in change
    assert "for mse" not in change
    assert "Hint 1 of 3 for mse" in fixed

    save(workspace, "mse", SLIPPED.replace("+", "-").replace("mean", "sum"))
    assert say("hint").split("\n\n")[-1].startswith("Hint 1 of 3 about your code\n  Look at line 4")


def test_a_handout_stops_before_the_change_unless_it_allows_it(handout, say):
    save(handout, "mse", SLIPPED)
    hints = [say("hint") for _ in range(4)]
    assert "operators" in hints[1]
    assert FIX not in "".join(hints)
    with (handout / "mlkata.toml").open("a") as settings:
        settings.write("show_fixes = true\n")
    assert FIX in say("hint")


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_watch_mode_adds_the_line_and_explains(workspace):
    with TerminalWatch(workspace / "exercises") as watch:
        watch.shows("Open: regression/mse.py")
        save(workspace, "mse", SLIPPED)
        watch.shows("✗ regression/mse", "Look at: regression/mse.py:3", "e explain")
        watch.press("hh")
        watch.shows("Hint 2 of 3 about your code")
        watch.press("e")
        watch.shows("return np.mean(errors**2)")
        save(workspace, "mse", SLIPPED.replace("+", "-").replace("mean", "sum"))
        watch.shows("Look at: regression/mse.py:4")
        assert "y_true + y_pred" not in watch.screen
