"""`kata hint`"""

import argparse

from mlkata.commands.current import add_kata, open_progress
from mlkata.grading.search.lead import Lead
from mlkata.learner.hints import one_more_hint
from mlkata.learner.progress import to_mend


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_kata(parser)


def run(args: argparse.Namespace) -> int:
    with open_progress(args) as progress:
        kata = progress.named_or_current(args.kata)
        outcome = progress.outcome(kata)
        at_fault = to_mend(progress.view.course, outcome)
        if not args.kata:
            kata = at_fault
        lead = progress.lead(outcome) if kata == at_fault else Lead()
    hints = one_more_hint(kata, lead, progress.workspace, progress.view)
    print(*("\n".join(hint) for hint in hints), sep="\n\n")
    return 0
