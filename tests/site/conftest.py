"""Set MLKATA_SITE to the folder of a site that is already built, to test that one."""

import os
import shutil
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from filelock import FileLock
from support import COURSE


def do_without(program):
    pytest.fail(f"These tests need {program}. Run: python -m tools.programs", pytrace=False)


@pytest.fixture(scope="session")
def npm():
    return shutil.which("npm") or do_without("npm")


@pytest.fixture(scope="session")
def site(tmp_path_factory, npm):
    """Built once for all the processes of a run."""
    if ready := os.environ.get("MLKATA_SITE"):
        return Path(ready).resolve()
    from website.build import Options, build

    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if base.name.startswith("popen-") else base) / "site"
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            build(COURSE, folder, Options())
    return folder


@pytest.fixture(scope="module")
def browser():
    """Not kept for the session, because Playwright holds the thread's event loop."""
    from website import visit

    if not visit.find_chromium():
        do_without("Chromium")
    with visit.chromium() as launched:
        yield launched


@pytest.fixture(scope="module")
def root(browser, site):
    from website import visit

    with visit.served(site) as address:
        yield address


@pytest.fixture(scope="module")
def strict_page(browser):
    """A page that must log no error, and ask only for files that its site has."""

    @contextmanager
    def watched(root, address="", **device):
        faults = []

        def note_request(request):
            if not request.url.startswith((root, "blob:", "data:")):
                faults.append(f"outside request: {request.url}")

        with browser.new_context(**device) as context:
            context.on("request", note_request)
            context.on("response", lambda r: r.status < 400 or faults.append(f"missing: {r.url}"))
            context.on("console", lambda line: line.type != "error" or faults.append(line.text))
            context.on("weberror", lambda error: faults.append(str(error.error)))
            page = context.new_page()
            page.goto(root + address)
            yield page
        assert faults == []

    return watched


@pytest.fixture
def open_page(strict_page, root):
    with ExitStack() as pages:
        yield lambda address="", **device: pages.enter_context(strict_page(root, address, **device))
