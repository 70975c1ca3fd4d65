import os
import signal
import sys

import pytest

# The tests read English, whatever the language of the machine.
os.environ["LANGUAGE"] = "en"

# A background job ignores Ctrl-C, and so would every program that the tests start and interrupt.
if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """A test may be skipped only on a system that lacks what it tests, and Linux has it all."""
    report = yield
    if report.skipped and sys.platform == "linux":
        report.outcome = "failed"
        report.longrepr = f"No test may be skipped on Linux. {report.longrepr[-1]}"
    return report
