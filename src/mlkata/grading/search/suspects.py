"""Runs a search to its end, and says which lines it gives evidence against."""

import difflib

from mlkata.grading.judge.judgement import Judgement
from mlkata.grading.search.lead import Lead
from mlkata.grading.search.repairs import Bench, Repair, Search
from mlkata.grading.search.trials import STEPS_PER_SEARCH
from mlkata.model.report import Place
from mlkata.model.sources import Source

_STEPS_PER_ROUND = STEPS_PER_SEARCH // 2
_MOST_SUSPECTS = 3


def find_lead(
    bench: Bench, file: str, source: Source, judgement: Judgement | None, stuck_on: int
) -> Lead:
    """Returns the lines that an edit was seen to mend, and the edit of the first."""
    first = _searched(Search(bench, source, judgement, stuck_on), bench)
    if first.whole:
        lines = [repair.edit.line for repair in first.whole]
        return _lead(file, source, lines, first.whole[0])
    if not first.partial:
        return Lead()
    half_way = first.partial[0]
    second = _searched(Search(bench, half_way.source, half_way.judgement), bench)
    lines = [half_way.edit.line]
    for repair in second.whole[:1]:
        code = half_way.source.lines[repair.edit.line - 1]
        if source.lines.count(code) == 1:  # the first edit may have moved it
            lines.append(source.lines.index(code) + 1)
    DEBUG.append(
        (
            (
                bool(second.whole),
                half_way.edit.rank,
                [e.line for e in first.mending[:12]],
                len(first._flaws),
                len(
                    __import__("mlkata.grading.search.flaws", fromlist=["x"]).flaws_of(
                        half_way.judgement.results, bench.key.cases
                    )
                ),
            ),
        )
    )
    return _lead(file, source, lines, half_way)


DEBUG = []


def _searched(search: Search, bench: Bench) -> Search:
    for edits in search.rounds():
        search.try_edits(edits, min(_STEPS_PER_ROUND, bench.trials.steps_left))
        if search.whole or search.partial:
            break
    return search


def _lead(file: str, source: Source, lines: list[int], repair: Repair) -> Lead:
    places = [Place(file, line, source.line(line)[:200]) for line in dict.fromkeys(lines)]
    _, _, *diff = difflib.unified_diff(source.lines, repair.source.lines, n=0, lineterm="")
    change = [line[:200] for line in diff if not line.startswith("@")]
    return Lead(places[:_MOST_SUSPECTS], repair.edit.kind, change, repair.judgement.passed)
