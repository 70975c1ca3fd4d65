"""`kata watch`"""

import argparse
import os

from mlkata.commands.current import add_kata, open_progress
from mlkata.learner.watch.session import Session
from mlkata.messages import language


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_kata(parser)


def run(args: argparse.Namespace) -> int:
    with open_progress(args) as progress:
        first = progress.view.course.kata(args.kata) if args.kata else None
        show_options = [f"--lang={language()}", *(f"--course={folder}" for folder in args.course)]
        status = Session(progress, first, show_options).run()
    os._exit(status)  # a thread may be inside a library, which a normal exit would pull apart
