"""The Vietnamese edition: the switch, the search and the grader's sentences."""

import re
import unicodedata

import pytest
from bad_answers import mse_that
from playwright.sync_api import expect

from mlkata.messages import tr, use_language
from website.visit import press_check, write_answer


def test_the_switch_stays_on_the_page_and_keeps_the_work(open_page, root):
    page = open_page("regression/mse/#kata")
    write_answer(page, "mine = 1\n")
    page.get_by_role("link", name="Tiếng Việt").click()
    page.wait_for_url(f"{root}vi/regression/mse/#kata")
    expect(page.locator("html")).to_have_attribute("lang", "vi")
    expect(page.locator(".kata textarea")).to_have_value("mine = 1\n")
    page.locator("header").get_by_role("link", name="English").click()
    page.wait_for_url(f"{root}regression/mse/#kata")


def test_a_figure_writes_numbers_as_the_page_does(open_page):
    status = open_page("vi/regression/mse/").locator(".play .status")
    expect(status).to_contain_text(re.compile(r"w = 0\.\d\d .* \d{4}\b"))


@pytest.mark.parametrize(
    ("accented", "plain", "found"),
    [
        ("bình phương sai số", "binh phuong sai so", "regression/mse/"),
        ("bầu chọn đa số", "BAU CHON DA SO", "voting/majority_vote/"),
    ],
)
def test_search_finds_the_same_however_it_is_typed(open_page, accented, plain, found):
    page = open_page("vi/")
    page.click(".search-button")
    links = page.locator("dialog a")
    results = []
    for query in (accented, plain, unicodedata.normalize("NFD", accented)):
        page.fill("dialog input", "")
        expect(links).to_have_count(0)
        page.fill("dialog input", query)
        expect(links.first).to_be_visible()
        results.append([link.get_attribute("href") for link in links.all()])
    assert f"./{found}" in results[0][:3]
    assert results[0] == results[1] == results[2]


def test_the_grader_speaks_vietnamese_and_links_to_vietnamese(open_page, root):
    english = "You took a square root at the end: that is the RMSE."
    use_language("vi")
    sentence, button = tr(english), tr("Check")
    use_language("en")
    page = open_page("vi/regression/mse/")
    expect(page.locator('[data-part="check"]')).to_have_text(button)
    write_answer(page, mse_that("return np.sqrt(np.mean((y_true - y_pred) ** 2))"))
    shown = press_check(page)
    assert sentence != english
    assert sentence in shown.inner_text()
    shown.get_by_role("link").click()
    assert page.url == f"{root}vi/regression/mse/#mse-and-rmse"
