"""Using a built site in Chromium as a reader would, for the tests and the benchmark."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Thread

from playwright.sync_api import Browser, Locator, Page, sync_playwright

from website.server import server

SUB_PATH = "/some/course"
_CHROMIUM_NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
)


def find_chromium() -> str | None:
    return next(filter(None, map(shutil.which, _CHROMIUM_NAMES)), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium())


@contextmanager
def served(site: Path) -> Iterator[str]:
    """Serves the site on loopback, under a sub-path, and gives its address to a `with` block."""
    with server(site, prefix=SUB_PATH) as listening:
        Thread(target=listening.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{listening.server_port}{SUB_PATH}/"
        finally:
            listening.shutdown()


def write_answer(page: Page, code: str) -> None:
    page.locator(".kata textarea:not([readonly]), .kata .cm-content").focus()
    page.locator(".kata .cm-content").press("ControlOrMeta+a")
    page.keyboard.insert_text(code)


def press_check(page: Page) -> Locator:
    page.click('[data-part="check"]')
    page.wait_for_selector('[data-part="result"][aria-busy="false"]', timeout=120_000)
    return page.locator(".verdict")


def weight(page: Page) -> int:
    """Returns the bytes of all that the page has loaded so far, before any compression."""
    total = page.evaluate(
        "performance.getEntries().reduce((n, e) => n + (e.decodedBodySize ?? 0), 0)"
    )
    return int(total)
