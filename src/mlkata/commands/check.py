"""`kata check`"""

import argparse
from dataclasses import replace

from mlkata import formats
from mlkata.commands import options
from mlkata.messages import tr
from mlkata.points import katas_that_count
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
    course, answers = view.course, folder_answers(view.answers)
    katas = course.select(args.katas) if args.katas else katas_that_count(course, workspace.points)
    # A learner can commit a forged cache, and can read what a platform shows.
    on_platform = args.format in formats.PLATFORMS
    with options.workspace_grader(workspace, course, args.seed, remember=not on_platform) as grader:
        if on_platform and grader.seed != workspace.seed:
            from mlkata.platforms.secret_cases import secret_report

            report = secret_report(replace(grader, seed=workspace.seed), grader, katas, answers)
        else:
            report = grader.report(katas, answers)
    return formats.write(args.format, report, view)
