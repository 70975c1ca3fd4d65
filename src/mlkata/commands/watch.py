"""`kata watch`"""

import argparse

from mlkata.learner.progress import add_kata, open_progress
from mlkata.messages import language
from mlkata.watch.session import Session


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_kata(parser)


def run(args: argparse.Namespace) -> int:
    with open_progress(args) as progress:
        progress.grader.on_key_build = lambda kata: None  # it would write across the screen
        first = progress.view.course.kata(args.kata) if args.kata else None
        show_options = [f"--lang={language()}", *(f"--course={folder}" for folder in args.course)]
        return Session(progress, first, show_options).run()
