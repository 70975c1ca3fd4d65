"""The Explain button, the suspect lines and the hints about the learner's own code."""

import pytest
from bad_answers import mse_that
from playwright.sync_api import expect
from support import COURSE, solution

from website.visit import press_check, write_answer

MARKUP = "<img src=x onerror=alert(1)>"
CUBED = mse_that(
    f"errors = np.abs(y_true - y_pred)  # {MARKUP}",
    f"squares = errors ** 3  # {MARKUP}",
    f"note = {MARKUP!r}",
    "return squares.sum() / len(errors)",
)
PATIENCE = 120_000


def press_explain(page):
    page.click('[data-part="explain"]')
    page.wait_for_selector('[data-part="walkthrough"][aria-busy="false"]', timeout=PATIENCE)
    return page.locator(".walkthrough")


@pytest.mark.parametrize(("folder", "words"), [("", "line by line"), ("vi/", "từng dòng")])
def test_explain_ticks_and_marks_and_fits_a_phone(open_page, folder, words):
    page = open_page(f"{folder}regression/mse/", viewport={"width": 360, "height": 740})
    write_answer(page, CUBED)
    shown = press_explain(page)
    expect(shown).to_contain_text(words)
    expect(shown.locator(".value", has_text="errors =").locator(".tick")).to_have_text("✓")
    expect(shown.locator(".line.first_wrong")).to_contain_text("errors ** 3")
    expect(shown.locator(".value", has_text="note =")).to_contain_text(MARKUP)
    assert page.locator(".kata img").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_explain_answers_for_a_stub_a_crash_and_an_endless_loop(open_page):
    page = open_page("regression/mse/")
    expect(press_explain(page)).to_contain_text("not started")
    write_answer(page, mse_that("n = 0", "return 1 // n"))
    expect(press_explain(page).locator(".line.raised")).to_contain_text("1 // n")
    write_answer(page, mse_that("i = 0", "while True: i += 1"))
    expect(press_explain(page)).to_contain_text("i = 1")


def test_the_line_follows_the_verdict_and_the_hints_start_with_it(open_page):
    page = open_page("regression/mse/")
    write_answer(page, CUBED)
    shown = press_check(page)
    expect(shown).to_have_attribute("data-searched", "true", timeout=PATIENCE)
    expect(shown.locator(".suspect").first).to_contain_text("Look at line 6squares = errors ** 3")
    assert page.locator(".kata img").count() == 0

    hints = page.locator('[data-part="hints"] li')
    fixed = COURSE.kata("mse").hints
    for count in range(1, 4 + len(fixed)):
        page.click('[data-part="hint"]')
        expect(hints).to_have_count(count)
    texts = hints.all_text_contents()
    assert "line 6" in texts[0]
    assert "errors ** 2" in texts[2]
    assert texts[3:] == list(fixed)

    write_answer(page, solution("mse"))
    press_check(page)
    expect(hints).to_have_text(fixed)


def test_a_check_does_not_wait_for_an_old_search(open_page):
    page = open_page("regression/mse/")
    # A search that never ends.
    page.evaluate("""async () => {
      const { Grader } = await import(new URL("../../shared/kata/grader.js", location));
      Grader.prototype.search = () => new Promise(() => {});
    }""")
    write_answer(page, CUBED)
    assert press_check(page).get_attribute("data-status") == "failed"
    expect(press_explain(page)).to_contain_text("squares =")
    write_answer(page, solution("mse"))
    assert press_check(page).get_attribute("data-status") == "passed"
    expect(page.locator(".suspect")).to_have_count(0)
