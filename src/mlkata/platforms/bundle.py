"""The teacher's copy of an assignment, which a platform keeps apart from the learner's."""

import os
from pathlib import Path

from mlkata.messages import SOURCE_LANGUAGE, use_language
from mlkata.model.course import Course, Kata
from mlkata.model.points import katas_that_count
from mlkata.model.workspace import Workspace
from mlkata.output import terminal
from mlkata.worker.protocol import ONE_THREAD


def open_bundle(folder: Path) -> tuple[Workspace, Course, list[Kata]]:
    """Returns a bundle's workspace, course and katas, and sets this process up as `kata` would."""
    os.environ.update(ONE_THREAD)
    terminal.prepare()
    workspace = Workspace.at(folder.resolve())
    use_language(workspace.settings.language or SOURCE_LANGUAGE)
    course = workspace.course()
    return workspace, course, katas_that_count(course, workspace.points)
