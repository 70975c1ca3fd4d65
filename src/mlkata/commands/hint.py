"""`kata hint`"""

import argparse

from mlkata.commands.current import add_kata, open_progress
from mlkata.learner.hints import one_more_hint
from mlkata.learner.progress import to_mend


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_kata(parser)


def run(args: argparse.Namespace) -> int:
    with open_progress(args) as progress:
        kata = progress.named_or_current(args.kata)
        if not args.kata:
            kata = to_mend(progress.view.course, progress.outcome(kata))
    hints = one_more_hint(kata, progress.workspace.state, progress.view)
    print(*("\n".join(hint) for hint in hints), sep="\n\n")
    return 0
