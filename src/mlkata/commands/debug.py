"""`kata debug`"""

import argparse

from mlkata.commands.current import add_kata, open_progress
from mlkata.grading.diagnosis.examples import example_of
from mlkata.learner.debugging import run_case
from mlkata.learner.progress import to_mend
from mlkata.messages import msg, say, tr
from mlkata.model.errors import UngradableError, UsageError
from mlkata.model.report import Ungraded
from mlkata.model.sources import folder_answers, gather
from mlkata.output.terminal import paint, wrapped
from mlkata.output.text import labelled


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_kata(parser)


def run(args: argparse.Namespace) -> int:
    with open_progress(args) as progress:
        view = progress.view
        outcome = progress.outcome(progress.named_or_current(args.kata))
        if isinstance(outcome, Ungraded):
            raise UngradableError(outcome.reason)
        kata = to_mend(view.course, outcome)
        problem = outcome.problem
        sources = gather(view.course, kata, folder_answers(view.answers))
        if kata.module not in sources:
            advice = msg("The file is missing. To get its stub: kata reset {kata}", kata=kata.name)
            raise UsageError(advice)
        key = progress.grader.keys.get(kata)
    failing = problem.example if problem else None
    example = failing or example_of(key, kata.defines[0], key.cases[0])
    file = view.answer_path(kata.file)
    if failing:
        print(paint(tr("The failing example of {file}", file=file), "bold"))
    else:
        print(paint(tr("The first example of {file}", file=file), "bold"))
    if problem:
        print(*wrapped(say(problem.message), most=3), sep="\n")
    print("", *wrapped(example.call, most=4, indent="    ", hanging="    "), sep="\n", flush=True)
    finished = run_case(view.course, kata, key.cases[example.case], sources)
    if finished and example.expected:
        print(labelled(tr("expected"), example.expected))
    if sources[kata.module].tree and "breakpoint()" not in sources[kata.module].text:
        print("", tr("To stop inside your code, add the line breakpoint() to it."), sep="\n")
    return 0 if finished else 1
