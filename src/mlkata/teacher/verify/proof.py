"""One share of `kata verify`'s work, which can run in a process of its own."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from traceback import extract_tb
from typing import NamedTuple

from mlkata.grading.grader import Grader
from mlkata.model.course import Course
from mlkata.model.errors import KataError
from mlkata.teacher.verify.mutants import grade_mutants
from mlkata.teacher.verify.structure import structural_faults
from mlkata.teacher.verify.verdicts import supplied_answers, wrong_verdicts
from mlkata.worker.outside.pool import Pool


class Share(NamedTuple):
    """Some seeds of one kata. `whole` adds what is proved only once: its files, and its mutants."""

    roots: Sequence[Path]
    kata: str
    seeds: range
    whole: bool = True
    mutants: bool = False


class Proof(NamedTuple):
    faults: list[str]
    verdicts: int = 0
    mutants_killed: int = 0
    mutants_excused: int = 0


def prove(share: Share) -> Proof:
    """Returns the faults that this share finds. An error in the kata's own code is one of them."""
    try:
        return _prove(share)
    except KataError as error:
        return Proof([str(error)])
    except Exception as error:  # the author's own code, so say where
        return Proof([_located(error)])


def _prove(share: Share) -> Proof:
    course = Course(share.roots)
    kata = course.kata(share.kata)
    variants = supplied_answers(course, kata)
    faults: list[str] = []
    killed = excused = 0
    with Pool() as pool, TemporaryDirectory() as folder:
        for seed in share.seeds:
            grader = Grader(course, seed, pool, verdict_folder=Path(folder))  # for earlier katas
            grader.keys.get(kata)
            faults += [f"seed {seed}: {fault}" for fault in wrong_verdicts(grader, kata, variants)]
            if share.whole and seed == share.seeds[0]:
                faults += structural_faults(grader, kata, variants)
                if share.mutants:
                    killed, excused, survivors = grade_mutants(grader, kata)
                    faults += survivors
    return Proof(faults, len(variants) * len(share.seeds), killed, excused)


def _located(error: Exception) -> str:
    """Returns an error's text, with the lines of the course that it passed through."""
    places = [
        f"\n      {frame.filename}:{frame.lineno}  {frame.line}"
        for frame in extract_tb(error.__traceback__)
        if {"katas", "solutions"} & set(Path(frame.filename).parts)
    ]
    return f"{type(error).__name__}: {error}" + "".join(places)
