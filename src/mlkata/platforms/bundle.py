"""The teacher's copy of an assignment, which a platform keeps apart from the learner's."""

import os
from pathlib import Path

from mlkata import terminal
from mlkata.course import Course, Kata
from mlkata.messages import SOURCE_LANGUAGE, use_language
from mlkata.points import katas_that_count
from mlkata.worker.processes import ONE_THREAD
from mlkata.workspace import Workspace


def open_bundle(folder: Path) -> tuple[Workspace, Course, list[Kata]]:
    """Also sets this process up as the `kata` command would."""
    os.environ.update(ONE_THREAD)
    terminal.prepare()
    workspace = Workspace.at(folder.resolve())
    use_language(workspace.settings.language or SOURCE_LANGUAGE)
    course = workspace.course()
    return workspace, course, katas_that_count(course, workspace.points)
