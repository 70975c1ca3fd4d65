"""`kata reset`"""

import argparse

from mlkata.commands.current import add_kata, open_progress
from mlkata.learner.backups import reset
from mlkata.messages import tr
from mlkata.output.view import short_path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_kata(parser)


def run(args: argparse.Namespace) -> int:
    with open_progress(args) as progress:
        kata = progress.named_or_current(args.kata)
    backup = reset(progress.workspace, kata)
    print(tr("{file} is now the stub.", file=progress.view.answer_path(kata.file)))
    if backup:
        print(tr("Your answer is kept in {file}", file=short_path(backup)))
    progress.choose(kata)
    return 0
