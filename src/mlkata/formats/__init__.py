"""Each output format is a module with `write(report, view)`, which returns the exit status."""

from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from mlkata.course import Course
from mlkata.report import Report

PLATFORMS = ("github", "classroom50", "gradescope")
FORMATS = ("text", "json", *PLATFORMS)


class View(NamedTuple):
    """Where the reader's files are. `workspace` is None if there is none."""

    course: Course
    answers: Path
    workspace: Path | None = None


def write(name: str, report: Report, view: View) -> int:
    return int(import_module(f"mlkata.formats.{name}").write(report, view))
