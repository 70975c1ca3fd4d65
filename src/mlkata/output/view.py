"""Where the reader's files are, so that a report can point to them."""

import os
from pathlib import Path
from typing import NamedTuple

from mlkata.messages import language
from mlkata.model.course import Course
from mlkata.model.theory import find_page
from mlkata.output.terminal import printable


class View(NamedTuple):
    """The course, the folder of answers, and the workspace if there is one."""

    course: Course
    answers: Path
    workspace: Path | None = None

    def answer_path(self, file: str) -> str:
        """Returns the path to show for a file in the folder of answers."""
        return short_path(self.answers / file)

    def page_path(self, link: str) -> str:
        """Returns the path to show for a theory link: the workspace's own copy, if it has one."""
        page, hash_sign, anchor = link.partition("#")
        roots = list(self.course.roots)
        if self.workspace:
            roots.append(self.workspace)
        found = find_page(roots, page)
        path = found[1] if found else roots[-1] / "docs" / language() / page
        return short_path(path) + hash_sign + anchor


def short_path(path: Path) -> str:
    """Returns a path from the current folder or in full, whichever is shorter."""
    try:
        return printable(min(os.path.relpath(path), str(path.absolute()), key=len))
    except ValueError:  # another Windows drive
        return printable(str(path))
