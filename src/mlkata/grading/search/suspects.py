"""Runs a search to its end, and says which lines there is evidence against."""

import difflib
from collections import Counter

import numpy as np

from mlkata.grading import faults
from mlkata.grading.judge.judgement import Judgement
from mlkata.grading.key.result import Crash
from mlkata.grading.search.lead import Lead
from mlkata.grading.search.repairs import Bench, Repair, Search
from mlkata.grading.search.trials import STEPS_PER_SEARCH
from mlkata.model.course import Kata
from mlkata.model.report import Place
from mlkata.model.sources import Source

_STEPS_PER_ROUND = STEPS_PER_SEARCH // 2
_MOST_SUSPECTS = 3
# A kata that allows more time than this trains real models, and one try would take seconds.
_MOST_SECONDS_OF_A_KATA = 30
_FAULTS_OF_A_LINE = (
    *(faults.SYNTAX_ERROR, faults.FORBIDDEN_IMPORT, faults.IMPORTS_SOLUTION, faults.READS_INPUT),
    *(faults.REPLACES_LIBRARY, faults.STARTS_PROCESS, faults.EXITS),
)


def find_lead(
    bench: Bench, kata: Kata, source: Source, judgement: Judgement | None, stuck_on: int
) -> Lead:
    """Returns the lines to change. Without a `judgement`, the case `stuck_on` met a limit."""
    if judgement and judgement.passed:
        return Lead()
    stop = judgement.results.stop if judgement else None
    if stop and faults.fault_of_kind(stop.kind) in _FAULTS_OF_A_LINE:
        return _lead(kata, source, _innermost_line(kata, stop))
    if source.tree is not None and kata.seconds <= _MOST_SECONDS_OF_A_KATA:
        if kata.libraries:  # their steps take longer than NumPy's
            bench.trials.steps_left //= 2
        with np.errstate(all="ignore"):
            lead = _lead_of_edits(bench, kata, source, Search(bench, source, judgement, stuck_on))
        if lead.suspects:
            return lead
    return _lead(kata, source, _line_of_an_unknown_name(kata, judgement) if judgement else [])


def _lead_of_edits(bench: Bench, kata: Kata, source: Source, first: Search) -> Lead:
    _run_until_a_repair(first, bench)
    if first.whole:
        return _lead(kata, source, [repair.edit.line for repair in first.whole], first.whole[0])
    if not first.partial:
        return Lead()

    half_way = first.partial[-1 if first.has_mended else 0]
    second = Search(bench, half_way.source, half_way.judgement)
    _run_until_a_repair(second, bench)
    if second.whole:
        lines = [half_way.edit.line]
        code = half_way.source.lines[second.whole[0].edit.line - 1]
        if source.lines.count(code) == 1:  # the first edit may have moved it
            lines.append(source.lines.index(code) + 1)
        return _lead(kata, source, lines, half_way)

    # One edit that helps may be an accident. It counts if most that help are on one line.
    for line, count in Counter(edit.line for edit in first.mending).items():
        if first.has_mended and 2 * count > len(first.mending):
            return _lead(kata, source, [line])
    return Lead()


def _run_until_a_repair(search: Search, bench: Bench) -> None:
    if bench.trials.steps_left <= 0:
        return
    for edits in search.rounds():
        search.try_edits(edits, min(_STEPS_PER_ROUND, bench.trials.steps_left))
        if search.whole or search.has_mended or bench.trials.steps_left <= 0:
            return


def _line_of_an_unknown_name(kata: Kata, judgement: Judgement) -> list[int]:
    """Returns the line of a NameError. Other crashes are as often caused further up."""
    for crash in judgement.results.crashes:
        if crash.kind == "NameError":
            return _innermost_line(kata, crash)
    return []


def _innermost_line(kata: Kata, crash: Crash) -> list[int]:
    """Returns the last of a crash's lines that is in the kata's own file, if any is."""
    return [line for module, line in crash.places if module == kata.module][-1:]


def _lead(kata: Kata, source: Source, lines: list[int], repair: Repair | None = None) -> Lead:
    places = []
    for line in dict.fromkeys(lines):
        if code := source.line(line):  # a worker may send any number
            places.append(Place(kata.file, line, code[:200]))
    if repair is None:
        return Lead(places)
    _, _, *diff = difflib.unified_diff(source.lines, repair.source.lines, n=0, lineterm="")
    change = [line[:200] for line in diff if not line.startswith("@")]
    return Lead(places[:_MOST_SUSPECTS], repair.edit.kind, change, repair.judgement.passed)
