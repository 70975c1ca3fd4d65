"""`kata explain`"""

import argparse

from mlkata.commands import options
from mlkata.commands.current import add_kata, open_progress
from mlkata.grading.walkthrough.walk import walk_through
from mlkata.model.sources import folder_answers
from mlkata.output.walkthrough import render


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_kata(parser)
    options.add_answers(parser)


def run(args: argparse.Namespace) -> int:
    with open_progress(args) as progress:
        kata = progress.named_or_current(args.kata)
        walk = walk_through(progress.grader, kata, folder_answers(progress.view.answers))
    print(*render(walk, progress.view), sep="\n")
    return 0
