"""`kata verify`"""

import argparse
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from multiprocessing import get_context

from mlkata.commands import options
from mlkata.messages import msg
from mlkata.model.errors import UsageError
from mlkata.model.workspace import Workspace
from mlkata.output.terminal import mark
from mlkata.support.parallel import cores
from mlkata.teacher.verify.proof import Proof, Share, prove
from mlkata.teacher.verify.structure import stub_file_faults

_SEEDS_PER_SHARE = 25
_FAULTS_SHOWN = 30


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("katas", nargs="*", metavar="KATA|TRACK", help="default: every kata")
    add("--seeds", type=options.seed, default=3, metavar="N", help="0 checks only the stub files")
    add("--first-seed", type=options.seed, default=0, metavar="N")
    add("--mutants", action="store_true", help="also grade every mutant of the solution")
    add("--write-stubs", action="store_true", help="generate the stubs from the solutions first")
    options.add_course(parser)


def run(args: argparse.Namespace) -> int:
    if args.mutants and args.seeds == 0:
        raise UsageError(msg("--mutants needs at least one seed, and --seeds is 0."))
    course = Workspace.find().course(args.course)
    katas = course.select(args.katas)
    for kata in katas:
        if not kata.solution.exists():
            raise UsageError(msg("{kata} has no solution in this course.", kata=kata.name))
    seeds = range(args.first_seed, args.first_seed + args.seeds)
    batches = [seeds[i : i + _SEEDS_PER_SHARE] for i in range(0, len(seeds), _SEEDS_PER_SHARE)]
    shares = []
    for kata in katas:
        for batch in batches:
            shares.append(Share(course.roots, kata.name, batch, batch == batches[0], args.mutants))

    arriving = _proofs(shares)
    proofs: list[Proof] = []
    fault_count = 0
    for kata in katas:
        faults = list(stub_file_faults(kata, rewrite=args.write_stubs))
        own_proofs = list(islice(arriving, len(batches)))
        faults += dict.fromkeys(fault for proof in own_proofs for fault in proof.faults)
        print(f"{mark('failed' if faults else 'passed')} {kata.name:<22}{_counts(own_proofs)}")
        for fault in faults[:_FAULTS_SHOWN]:
            print(f"    {fault}")
        sys.stdout.flush()
        proofs += own_proofs
        fault_count += len(faults)
    scope = f"{_many(len(katas), 'kata')}, {_many(len(seeds), 'seed')}"
    print(f"{scope}, {_counts(proofs)}: {_many(fault_count, 'fault')}")
    return 1 if fault_count else 0


def _proofs(shares: list[Share]) -> Iterator[Proof]:
    if len(shares) < 2:
        yield from map(prove, shares)
        return
    with ProcessPoolExecutor(min(cores(), len(shares)), get_context("spawn")) as processes:
        yield from processes.map(prove, shares)


def _many(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def _counts(proofs: list[Proof]) -> str:
    counts = f"{sum(proof.verdicts for proof in proofs)} verdicts"
    if killed := sum(proof.mutants_killed for proof in proofs):
        excused = sum(proof.mutants_excused for proof in proofs)
        counts += f", {killed} mutants killed, {excused} equivalent"
    return counts
