"""Finds the lines to change for a class's feedback pages, on cases that are no secret.

An answer could steer the search by what it sees, so the search never sees a secret case.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from mlkata.messages import tr
from mlkata.model.course import Kata
from mlkata.model.report import Verdict
from mlkata.submissions.candidates import Submission
from mlkata.teacher.regrade.marking.findings import readings_of, with_progress_bar
from mlkata.teacher.regrade.marking.processes import Setup, Task
from mlkata.teacher.regrade.record import Graded


def with_lines(
    graded: Mapping[str, Graded],
    submissions: Mapping[str, Submission],
    katas: Sequence[Kata],
    setup: Setup,
) -> dict[str, Graded]:
    """Returns the results, with suspects in the failed verdicts of these submissions."""
    wanted: dict[tuple[str, str, str], Task] = {}
    for student, submission in submissions.items():
        for kata in katas:
            for label, verdict in graded[student].findings[kata.name].verdicts.items():
                if verdict.problem and not verdict.problem.suspects:
                    files = readings_of(submission, kata)[label].files
                    failed_as = verdict.problem.root or verdict.problem.mistake or ""
                    wanted[student, kata.name, label] = Task(verdict.to_mend, files, failed_as)
    if not wanted:
        return dict(graded)
    tasks: dict[str, list[Task]] = {}
    for task in dict.fromkeys(wanted.values()):
        tasks.setdefault(task.kata, []).append(task)
    with TemporaryDirectory(dir=setup.key_folder.parent) as key_folder:
        public = setup._replace(seed=0 if setup.seed else 1, key_folder=Path(key_folder))
        outcomes = with_progress_bar(tr("Finding lines for the feedback"), public, tasks)

    updated = dict(graded)
    for (student, name, label), task in wanted.items():
        found = outcomes[task]
        if isinstance(found, Verdict) and found.problem:
            updated[student] = _with_found(updated[student], name, label, found)
    return updated


def _with_found(graded: Graded, kata: str, label: str, found: Verdict) -> Graded:
    assert found.problem is not None
    finding = graded.findings[kata]
    verdict = finding.verdicts[label].with_suspects(found.problem.suspects)
    finding = finding._replace(verdicts={**finding.verdicts, label: verdict})
    return graded._replace(findings={**graded.findings, kata: finding})
