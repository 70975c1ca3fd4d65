"""What a learner hands in, and where its answers are."""

from pathlib import Path

from mlkata.course import Course
from mlkata.sources import Answers, folder_answers

NOTEBOOK = "assignment.ipynb"
PACKED = "submission.zip"


def checked_out(root: Path, course: Course) -> Answers:
    return folder_answers(root / "exercises")


def uploaded(folder: Path, course: Course) -> Answers:
    return checked_out(folder, course)
