"""`kata` with no command: where you are, and what to do next."""

import argparse

from mlkata.commands import options
from mlkata.commands.current import open_progress
from mlkata.learner.overview import finished_lines, kata_lines, progress_line
from mlkata.learner.progress import status_of
from mlkata.messages import tr
from mlkata.model.workspace import Workspace


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_course(parser)


def run(args: argparse.Namespace) -> int:
    if Workspace.find().root is None:
        lines = [tr("This folder is not in a workspace. To make one and start:"), ""]
        lines += ["  kata init katas", "  cd katas", "  kata watch", ""]
    else:
        lines = _standing(args)
    print(*lines, tr("Every command: kata --help"), sep="\n")
    return 0


def _standing(args: argparse.Namespace) -> list[str]:
    with open_progress(args) as progress:
        outcomes = progress.outcomes(progress.required)
        head = [progress_line(progress.required, outcomes), ""]
        outcome = progress.outcome(progress.current(outcomes))
    if status_of(outcome) == "passed":
        return [*head, *finished_lines(), ""]
    return [
        *head,
        *kata_lines(outcome, progress.view),
        "",
        tr("To be graded as you save: kata watch"),
    ]
