"""Every page, as Chromium shows it on a phone."""

import pytest
from playwright.sync_api import expect
from support import COURSE

from mlkata.messages import use_language
from mlkata.model.stubs import stub
from website import book, runtime, visit

PHONE = {"viewport": {"width": 360, "height": 740}}
BUDGET = 500_000
KATAS = list(COURSE.katas.values())
SURVEY = """async () => {
  const article = document.querySelector("article");
  const all = (selector) => [...article.querySelectorAll(selector)];
  const prose = article.cloneNode(true);
  prose.querySelectorAll(".katex, code, textarea").forEach((element) => element.remove());
  await document.fonts.ready;
  return {
    raw_maths: (prose.textContent + document.querySelector(".md-main").innerText)
      .match(/.{0,30}(\\\\[(\\[]|\\$\\$).{0,30}/g) ?? [],
    broken_pictures: all("img").filter((image) => !image.naturalWidth).map((image) => image.src),
    placeholders: article.innerHTML.match(/<!--\\s*(picture|play|course map).*?-->/g) ?? [],
    clipped: all("div.maths, .kata textarea")
      .filter((box) => box.scrollWidth > box.clientWidth + 2).map((box) => box.textContent),
    loose_punctuation: all("span.maths")
      .map((formula) => formula.nextSibling?.nodeValue).filter((text) => /^[.,:;]/.test(text)),
    too_wide_by: Math.max(0, document.documentElement.scrollWidth - innerWidth),
  };
}"""
READY = """() => !document.querySelector(".kata textarea[readonly], .play:not(:has(.status))")"""


@pytest.mark.parametrize("language", book.languages(COURSE), ids=lambda language: language.code)
def test_every_page_is_whole_light_and_self_contained(open_page, root, language):
    use_language(language.code)
    try:
        stubs = {k.link(): stub(k) for k in KATAS if runtime.runs_in_browser(COURSE, k)}
    finally:
        use_language("en")
    page = open_page(**PHONE)
    page.route("**/nothing", lambda route: None)  # any route turns the cache off
    for name, source in book.sources(COURSE, KATAS, language).items():
        if not name.endswith(".md"):
            continue
        page.goto(root + language.folder + book.address(name))
        page.wait_for_function(READY)
        assert {fault: found for fault, found in page.evaluate(SURVEY).items() if found} == {}, name
        assert page.get_attribute("html", "lang") == language.code
        assert page.locator(".picture").count() == source.count(b"<!-- picture:"), name
        assert bool(page.locator(".katex-display").count()) == (b"\n$$" in source), name
        editors = [area.input_value() for area in page.locator(".kata textarea").all()]
        assert editors == ([stubs[name]] if name in stubs else []), name
        assert 100_000 < visit.weight(page) < BUDGET, name


def test_maths_is_set_in_its_own_fonts(open_page):
    page = open_page("regression/mse/")
    loaded = "document.fonts.ready.then(all => [...all].filter(f => f.status == 'loaded'))"
    families = page.evaluate(f"{loaded}.then(fonts => fonts.map(font => font.family))")
    assert {"KaTeX_Main", "KaTeX_Math"} <= set(families)


def test_a_phone_gets_the_picture_with_its_panels_stacked(open_page):
    wide, narrow = (
        open_page("regression/mse/", **device).locator(".picture img").bounding_box()
        for device in ({}, PHONE)
    )
    assert wide["width"] > wide["height"]
    assert narrow["width"] < narrow["height"]


def test_a_phone_shows_a_figure_together_with_its_sliders(open_page):
    page = open_page("boosting/gradient_boosting/", **PHONE)
    page.wait_for_function(READY)
    panel, sliders = (page.locator(part).first.bounding_box() for part in (".panel", ".sliders"))
    assert sliders["y"] + sliders["height"] - panel["y"] < PHONE["viewport"]["height"]


def test_the_editor_wraps_long_lines(open_page):
    page = open_page("regression/mse/", **PHONE)
    visit.write_answer(page, "# " + "a long remark " * 20)
    assert page.locator(".cm-scroller").evaluate("box => box.scrollWidth <= box.clientWidth")


def test_the_map_and_the_navigation_follow_the_course(open_page, root):
    page = open_page()
    in_order = [root + book.address(kata.link()) for kata in KATAS]
    addresses = "links => links.map(link => link.href)"
    assert page.locator(".course-map a").evaluate_all(addresses) == in_order
    links = page.locator(".md-nav--primary .md-nav__item--nested a").evaluate_all(addresses)
    assert links[: len(in_order)] == in_order
    assert links[len(in_order)] == f"{root}manual/learner/"


def test_search_works_from_the_keyboard(open_page, root):
    page = open_page("voting/majority_vote/")
    page.keyboard.press("/")
    page.locator("dialog input").press_sequentially("mean squared err")
    expect(page.locator("dialog a").first).to_have_attribute("href", "../../regression/mse/")
    page.keyboard.press("Enter")
    page.wait_for_url(f"{root}regression/mse/")
