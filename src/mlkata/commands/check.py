"""`kata check`"""

import argparse
import sys
from contextlib import redirect_stdout
from dataclasses import replace
from importlib import import_module

from mlkata.commands import options
from mlkata.messages import tr
from mlkata.model.course import Course, Kata
from mlkata.model.points import katas_that_count
from mlkata.model.report import Report
from mlkata.model.sources import folder_answers
from mlkata.model.workspace import Workspace
from mlkata.output import json, text

FORMATS = ("text", "json")
# Each module has `write(report, view)`, which returns the exit status.
PLATFORMS = {
    "github": "mlkata.platforms.github",
    "classroom50": "mlkata.platforms.classroom50",
    "gradescope": "mlkata.platforms.gradescope",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("katas", nargs="*", metavar="KATA|TRACK", help=tr("default: every kata"))
    options.add_answers(parser)
    options.add_seed(parser)
    parser.add_argument("--format", choices=[*FORMATS, *PLATFORMS], default="text")
    options.add_course(parser)


def run(args: argparse.Namespace) -> int:
    workspace = Workspace.find()
    view = options.view_of(args, workspace)
    course = view.course
    katas = course.select(args.katas) if args.katas else katas_that_count(course, workspace.points)
    if args.format in PLATFORMS:
        with redirect_stdout(sys.stderr):  # a library may chatter while a key is built
            report = _for_platform(args, workspace, course, katas)
        return int(import_module(PLATFORMS[args.format]).write(report, view))

    answers = folder_answers(view.answers)
    with options.workspace_grader(workspace, course, args.seed) as grader:
        with redirect_stdout(sys.stderr):
            report = grader.report(katas, answers)
        if args.format == "text":
            text.write_verdicts(report, view)
        with redirect_stdout(sys.stderr):
            report = grader.with_suspects(report, answers)
    if args.format == "text":
        return text.write_next_steps(report, view)
    return json.write(report, view)


def _for_platform(
    args: argparse.Namespace, workspace: Workspace, course: Course, katas: list[Kata]
) -> Report:
    """Grades with no stored verdict, which a learner can forge, and shows no case of a --seed."""
    from mlkata.platforms.secret_cases import secret_report
    from mlkata.submissions.checkout import Checkout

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
