"""The six figures respond, and what they say is true."""

import re
from itertools import combinations

import pytest
from playwright.sync_api import expect
from scipy.stats import binom
from support import COURSE

from website import figures

DRAWING = "figure => [...figure.querySelectorAll('.panel')].map(p => p.innerHTML).join()"
PAGES = {
    "line": "regression/mse/",
    "descent": "regression/gradient_descent/",
    "voters": "voting/majority_error/",
    "bagging": "bagging/bagged_models/",
    "boosting": "boosting/gradient_boosting/",
    "stack": "stacking/out_of_fold/",
}


@pytest.fixture
def open_figure(open_page):
    def opened(name, **device):
        figure = open_page(PAGES[name], **device).locator(f'[data-play="{name}"]')
        expect(figure.locator(".status")).not_to_be_empty()
        return figure

    return opened


def said(figure):
    return figure.locator(".status").inner_text()


def numbers(text):
    return [
        float(n) for n in re.findall(r"-?\d+(?:\.\d+)?", text.replace(",", "").replace("−", "-"))
    ]


@pytest.mark.parametrize("name", figures.figure_files(COURSE))
def test_every_control_responds_to_the_keyboard(open_figure, name):
    figure = open_figure(name, reduced_motion="reduce")
    presses = {
        ".handle": ["ArrowUp"],
        "[type=range]": ["Home", "End"],
        "[type=checkbox]": ["Space"],
        "button": ["Enter"],
    }
    for selector, keys in presses.items():
        for control in figure.locator(selector).all():
            *first, last = keys
            for key in first:
                control.press(key)
            before = figure.evaluate(DRAWING)
            control.press(last)
            figure.page.wait_for_function(
                f"([figure, was]) => ({DRAWING})(figure) != was",
                arg=[figure.element_handle(), before],
            )
            assert not re.search("NaN|undefined|Infinity|∞", figure.inner_html())


def test_a_finger_drags_the_line_and_not_the_page(open_figure):
    figure = open_figure("line", has_touch=True, viewport={"width": 360, "height": 740})
    handle = figure.locator(".handle").first
    handle.scroll_into_view_if_needed()
    box, scrolled = handle.bounding_box(), figure.page.evaluate("scrollY")
    screen = figure.page.context.new_cdp_session(figure.page)
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    for kind, down in (("touchStart", 0), ("touchMove", 20), ("touchMove", 40), ("touchEnd", 40)):
        points = [] if kind == "touchEnd" else [{"x": x, "y": y + down}]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    assert handle.bounding_box()["y"] == pytest.approx(box["y"] + 40, abs=2)
    assert figure.page.evaluate("scrollY") == scrolled


def test_no_nudge_improves_the_best_line(open_figure):
    figure = open_figure("line")
    figure.get_by_text("Show the best line").click()
    expect(figure.locator(".status")).to_contain_text("No line does better")
    for handle in figure.locator(".handle").all():
        handle.press("ArrowUp")
        *_, loss, lowest = numbers(said(figure))
        assert loss > lowest


def test_descent_diverges_at_its_limit_and_standardizing_raises_that(open_figure):
    figure = open_figure("descent")
    limit = numbers(said(figure))[-1]
    figure.get_by_label("Learning rate").fill(f"{limit - 0.02:.2f}")
    assert "Steps needed" in said(figure)
    figure.get_by_label("Learning rate").fill(f"{limit + 0.02:.2f}")
    assert "diverges" in said(figure)
    figure.get_by_label("Standardize").check()
    figure.get_by_label("Learning rate").fill("0.5")
    assert numbers(said(figure))[-2:] == [1, 1]  # one step, and a limit of 1


@pytest.mark.parametrize(("n", "error", "shared"), [(11, 0.3, 0), (51, 0.6, 0), (21, 0.2, 0.5)])
def test_the_majority_error_is_scipys(open_figure, n, error, shared):
    figure = open_figure("voters")
    for slider, value in zip(figure.locator("[type=range]").all(), (n, error, shared), strict=True):
        slider.fill(str(value))
    expected = shared * error + (1 - shared) * binom.sf(n // 2, n, error)
    assert numbers(said(figure))[-1] == pytest.approx(100 * expected, abs=0.005)


def test_a_bag_of_deep_trees_beats_one(open_figure):
    figure = open_figure("bagging")
    figure.get_by_label("Trees", exact=True).fill("50")
    single, _, bag = numbers(said(figure))
    assert bag < 0.85 * single


def test_boosting_improves_and_then_overfits(open_figure):
    figure = open_figure("boosting")
    errors = []
    for rounds in (0, int(numbers(said(figure))[-1]), 60):
        figure.get_by_label("Rounds").fill(str(rounds))
        errors.append(numbers(said(figure))[1:3])
    training, unseen = zip(*errors, strict=True)
    assert training[0] > training[1] > training[2]
    assert unseen[1] < unseen[2] < unseen[0]


def test_the_leaky_stack_looks_perfect_and_does_worst(open_figure):
    figure = open_figure("stack")
    on_table, on_new = {}, {}
    for way in ("Hold-out", "Out of fold", "Leaky"):
        figure.get_by_label(way).check()
        shown = figure.locator(".panel").last.locator("text").all_text_contents()
        *_, on_table[way], on_new[way] = numbers(" ".join(shown))
    assert on_table["Leaky"] == 0
    assert on_new["Leaky"] > max(on_new["Hold-out"], on_new["Out of fold"])


def test_figures_can_share_a_page():
    labels = [figures.labels_of(COURSE, name) for name in figures.figure_files(COURSE)]
    for one, other in combinations(labels, 2):
        differing = {name for name in one.keys() & other.keys() if one[name] != other[name]}
        assert differing == {"title", "guide"}
