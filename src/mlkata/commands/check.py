"""`kata check`"""

import argparse
import sys
from contextlib import redirect_stdout
from dataclasses import replace

from mlkata import formats
from mlkata.commands import options
from mlkata.course import Course, Kata
from mlkata.messages import tr
from mlkata.points import katas_that_count
from mlkata.report import Report
from mlkata.sources import folder_answers
from mlkata.workspace import Workspace


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("katas", nargs="*", metavar="KATA|TRACK", help=tr("default: every kata"))
    options.add_answers(parser)
    options.add_seed(parser)
    parser.add_argument("--format", choices=formats.FORMATS, default="text")
    options.add_course(parser)


def run(args: argparse.Namespace) -> int:
    workspace = Workspace.find()
    view = options.view_of(args, workspace)
    course = view.course
    katas = course.select(args.katas) if args.katas else katas_that_count(course, workspace.points)
    with redirect_stdout(sys.stderr):  # a library may chatter while a key is built
        if args.format in formats.PLATFORMS:
            report = _for_platform(args, workspace, course, katas)
        else:
            with options.workspace_grader(workspace, course, args.seed) as grader:
                report = grader.report(katas, folder_answers(view.answers))
    return formats.write(args.format, report, view)


def _for_platform(
    args: argparse.Namespace, workspace: Workspace, course: Course, katas: list[Kata]
) -> Report:
    """A learner can commit a forged cache, and can read all that a platform shows."""
    from mlkata.platforms.secret_cases import secret_report
    from mlkata.submission import Checkout

    if args.answers:
        answers = folder_answers(args.answers)
    else:
        checkout = Checkout(workspace.exercises.parent, course)
        checkout.print_notes()
        answers = checkout.answers
    with options.workspace_grader(workspace, course, args.seed, remember=False) as grader:
        if grader.seed == workspace.seed:
            return grader.report(katas, answers)
        return secret_report(replace(grader, seed=workspace.seed), grader, katas, answers)
