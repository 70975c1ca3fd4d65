"""Options that several commands share, and the objects that they stand for."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mlkata.grading.grader import Grader
from mlkata.messages import msg, tr
from mlkata.model.course import Course, Kata
from mlkata.model.errors import UsageError
from mlkata.model.points import require_known
from mlkata.model.workspace import Workspace
from mlkata.output.view import View
from mlkata.worker.outside.pool import Pool


def add_course(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--course",
        type=Path,
        action="append",
        default=[],
        metavar="DIR",
        help=tr("add the katas of a private course folder"),
    )


def add_answers(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--from",
        dest="answers",
        type=Path,
        metavar="DIR",
        help=tr("take answers from this folder, laid out like exercises/"),
    )


def add_seed(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=seed, metavar="N", help=tr("draw the cases from this seed"))


def seed(text: str) -> int:
    """Reads a seed from the command line."""
    number = int(text)
    if number < 0:
        raise argparse.ArgumentTypeError(tr("a seed is a whole number from 0 up"))
    return number


def view_of(args: argparse.Namespace, workspace: Workspace) -> View:
    """Returns the course and the answers that a command line means."""
    named: Path | None = getattr(args, "answers", None)  # only some commands have --from
    if named and not named.is_dir():
        raise UsageError(msg("{folder} is not a folder.", folder=str(named)))
    answers = named or workspace.exercises
    return View(workspace.course(args.course), answers, workspace.root)


@contextmanager
def workspace_grader(
    workspace: Workspace, course: Course, seed: int | None = None, *, remember: bool = True
) -> Iterator[Grader]:
    """Gives a grader to a `with` block. With `remember`, an unchanged answer is not run again."""
    require_known(course, workspace.points)
    cache = workspace.state_folder / "cache"
    with Pool() as pool:
        yield Grader(
            course,
            workspace.seed if seed is None else seed,
            pool,
            key_folder=cache / "keys",
            verdict_folder=cache / "verdicts" if remember else None,
            points=workspace.points,
            on_key_build=_announce,
        )


def _announce(kata: Kata) -> None:
    if sys.stderr.isatty():
        print(tr("Preparing the cases for {kata}, once only.", kata=kata.name), file=sys.stderr)
