"""`kata list`"""

import argparse

from mlkata.commands import options
from mlkata.commands.current import open_progress
from mlkata.learner.overview import list_rows, progress_line
from mlkata.messages import tr


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("katas", nargs="*", metavar="KATA|TRACK", help=tr("default: every kata"))
    options.add_course(parser)


def run(args: argparse.Namespace) -> int:
    with open_progress(args) as progress:
        course = progress.view.course
        katas = course.select(args.katas)
        outcomes = progress.outcomes(katas)
        rows = list_rows(course, katas, outcomes, progress.current(outcomes))
    counted = katas if args.katas else progress.required
    print(*(row for _, row in rows), "", progress_line(counted, outcomes), sep="\n")
    return 0
