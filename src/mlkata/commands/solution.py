"""`kata solution`"""

import argparse
import shutil
import sys

from mlkata.commands.current import add_kata, open_progress
from mlkata.learner.comparison import beside, code_of
from mlkata.messages import tr
from mlkata.model.sources import folder_answers, solutions
from mlkata.model.work import is_untouched
from mlkata.output.terminal import WIDTH, wrapped


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_kata(parser)
    parser.add_argument("--anyway", action="store_true", help=tr("show it before your own passes"))


def run(args: argparse.Namespace) -> int:
    with open_progress(args) as progress:
        if args.kata or args.anyway:
            kata = progress.named_or_current(args.kata)
        else:
            kata = progress.last_written()
        reference = solutions(kata)
        if reference is None:
            return _refuse(tr("This course comes without a solution to {kata}.", kata=kata.name))
        if not args.anyway and not progress.has_passed(kata):
            return _refuse(
                tr("{kata} has not passed yet.", kata=kata.name),
                tr("For a nudge: kata hint {kata}", kata=kata.name),
                tr("To see the solution now: kata solution {kata} --anyway", kata=kata.name),
            )
    panels = [(tr("The reference for {kata}", kata=kata.name), code_of(kata, reference))]
    own = folder_answers(progress.view.answers)(kata)
    if own and not own.too_large and not is_untouched(kata, own):
        panels.insert(0, (tr("Yours"), code_of(kata, own)))
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else WIDTH
    print(*beside(panels, width), sep="\n")
    return 0


def _refuse(*sentences: str) -> int:
    for sentence in sentences:
        print(*wrapped(sentence, most=3, indent=""), sep="\n")
    return 1
