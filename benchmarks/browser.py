"""The weight of the site's pages, and the time from pressing Check to the verdict, in Chromium.

After `make docs`: python -m benchmarks.browser
"""

import json
import statistics
from collections.abc import Sequence
from pathlib import Path

from playwright.sync_api import Browser, Page

from benchmarks.measure import CORE, COURSE
from mlkata.model.course import Kata
from website import ROOT, book, visit

_TIME_ONE_CHECK = """() => new Promise((resolve) => {
  const result = document.querySelector('[data-part="result"]');
  const start = performance.now();
  const painted = () => requestAnimationFrame(() => resolve((performance.now() - start) / 1000));
  new MutationObserver(painted).observe(result, { childList: true });
  document.querySelector('[data-part="check"]').click();
})"""


def measure(
    site: Path = ROOT / "site", names: Sequence[str] = CORE, repeats: int = 7
) -> dict[str, dict[str, float]]:
    """`page_kb` is uncompressed. The first verdict includes starting Python, from loopback."""
    with visit.served(site) as root, visit.chromium() as browser:
        pages = [
            language.folder + book.address(kata.link())
            for language in book.languages(COURSE)
            for kata in COURSE.katas.values()
        ]
        weights = {address: _kilobytes(browser, root + address) for address in pages}
        times = {n: _verdict_seconds(browser, root, COURSE.kata(n), repeats) for n in names}
    return {
        "page_kb": weights,
        "first_verdict_seconds": {name: each[0] for name, each in times.items()},
        "verdict_seconds": {name: statistics.median(each[1:]) for name, each in times.items()},
    }


def _kilobytes(browser: Browser, url: str) -> float:
    with browser.new_page() as page:
        page.goto(url, wait_until="networkidle")
        return visit.weight(page) / 1000


def _verdict_seconds(browser: Browser, root: str, kata: Kata, repeats: int) -> list[float]:
    solution = kata.solution.read_text(encoding="utf-8")
    with browser.new_page() as page:
        page.goto(root + book.address(kata.link()))
        return [_time_check(page, f"{solution}# {turn}\n") for turn in range(repeats + 1)]


def _time_check(page: Page, code: str) -> float:
    visit.write_answer(page, code)
    seconds = float(page.evaluate(_TIME_ONE_CHECK))
    if page.get_attribute(".verdict", "data-status") != "passed":
        raise RuntimeError(f"The solution did not pass on {page.url}")
    return seconds


if __name__ == "__main__":
    figures = measure()
    heaviest = max(figures["page_kb"].items(), key=lambda item: item[1])
    print(json.dumps(figures | {"page_kb": dict([heaviest])}, indent=2))
