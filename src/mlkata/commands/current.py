"""What the commands that act on the current kata share."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager

from mlkata.commands import options
from mlkata.learner.progress import Progress
from mlkata.messages import msg, tr
from mlkata.model.errors import UsageError
from mlkata.model.workspace import Workspace


def add_kata(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("kata", nargs="?", metavar="KATA", help=tr("default: the current kata"))
    options.add_course(parser)


@contextmanager
def open_progress(args: argparse.Namespace) -> Iterator[Progress]:
    """Gives the progress in the current workspace to a `with` block."""
    workspace = Workspace.find()
    view = options.view_of(args, workspace)
    if not view.course.katas:
        raise UsageError(msg("This course has no katas."))
    with options.workspace_grader(workspace, view.course) as grader:
        yield Progress(workspace, view, grader)
