"""`kata verify`"""

import argparse

from mlkata.author.structure import structural_faults, stub_is_current
from mlkata.author.verdicts import supplied_answers, wrong_verdicts
from mlkata.commands import options
from mlkata.files import write_atomically
from mlkata.grader import Grader
from mlkata.stubs import stub
from mlkata.terminal import mark
from mlkata.worker.pool import Pool
from mlkata.workspace import Workspace


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("katas", nargs="*", metavar="KATA|TRACK")
    parser.add_argument("--seeds", type=int, default=3, metavar="N")
    parser.add_argument("--first-seed", type=options.seed, default=0, metavar="N")
    parser.add_argument("--write-stubs", action="store_true")
    options.add_course(parser)


def run(args: argparse.Namespace) -> int:
    course = Workspace.find().course(args.course)
    total = 0
    with Pool() as pool:
        for kata in course.select(args.katas):
            if args.write_stubs:
                write_atomically(kata.root / "exercises" / kata.file, stub(kata))
            variants = supplied_answers(course, kata)
            faults = [] if stub_is_current(kata) else ["the stub is outdated: use --write-stubs"]
            for seed in range(args.first_seed, args.first_seed + args.seeds):
                grader = Grader(course, seed, pool)
                faults += [f"seed {seed}: {f}" for f in wrong_verdicts(grader, kata, variants)]
                if seed == args.first_seed:
                    faults += structural_faults(grader, kata, variants)
            print(mark("failed" if faults else "passed"), kata.name, len(variants), "answers")
            print("".join(f"    {fault}\n" for fault in faults[:30]), end="", flush=True)
            total += len(faults)
    return 1 if total else 0
