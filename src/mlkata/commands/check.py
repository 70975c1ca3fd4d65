"""`kata check`"""

import argparse

from mlkata import formats
from mlkata.commands import options
from mlkata.messages import tr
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
    katas = view.course.select(args.katas)
    with options.workspace_grader(workspace, view.course, args.seed) as grader:
        report = grader.report(katas, folder_answers(view.answers))
    return formats.write(args.format, report, view)
