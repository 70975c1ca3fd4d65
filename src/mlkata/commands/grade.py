"""`kata grade`"""

import argparse
import sys
from pathlib import Path

from mlkata.commands import options
from mlkata.messages import msg, tr
from mlkata.model.course import Course
from mlkata.model.errors import UsageError
from mlkata.model.workspace import SETTINGS, Settings, Workspace
from mlkata.teacher.handout.editions import RECORD, read_edition
from mlkata.teacher.handout.storage import is_zip, storage_at
from mlkata.teacher.regrade.results.summary import summary
from mlkata.teacher.regrade.steps import Regraded, Request, regrade


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("submissions", type=Path, metavar="SUBMISSIONS", help=tr("a folder or a zip of the class"))
    add("katas", nargs="*", metavar="KATA|TRACK", help=tr("default: the assignment's katas"))
    add("--out", type=Path, required=True, metavar="DIR", help=tr("write the results here"))
    add("--assignment", type=Path, metavar="DIR", help=tr("take katas and points from a handout"))
    add("--roster", type=Path, metavar="CSV", help=tr("the class list, for the import files"))
    add("--title", help=tr("the assignment's name in the gradebook"))
    add("--only", action="append", default=[], metavar="LEARNER", help=tr("regrade one learner"))
    options.add_seed(parser)
    options.add_course(parser)
    add("--no-lines", action="store_true", help=tr("do not look for the lines to change"))
    add("--unconfined", action="store_true", help=tr("let answers do all that you can do"))


def run(args: argparse.Namespace) -> int:
    workspace = _teachers_workspace(args.submissions)
    course = workspace.course(args.course)
    assignment = _assignment(args.assignment, course) if args.assignment else workspace
    if args.seed is not None and args.assignment and args.seed == assignment.settings.seed:
        print(tr("That seed is the handout's, so these cases are public."), file=sys.stderr)
    request = Request(
        submissions=args.submissions,
        out=args.out,
        course=course,
        points=_points(args, course, assignment),
        seed=args.seed,
        title=args.title or (assignment.settings.title if args.assignment else None),
        roster=args.roster,
        only=args.only,
        confined=not args.unconfined,
        finds_lines=not args.no_lines,
    )

    def announce(marks: Regraded) -> None:
        print("\n".join(summary(marks.book, marks.notices, marks.changed, args.out)), flush=True)

    result = regrade(request, announce)
    return 0 if all(line.is_complete for line in result.book.lines) else 2


def _teachers_workspace(submissions: Path) -> Workspace:
    """Returns the workspace whose checks count: never a learner's, nor a handout's public ones."""
    workspace = Workspace.find()
    if workspace.root is None or workspace.root.is_relative_to(submissions.resolve()):
        return Workspace(None)
    if workspace.is_handout:
        return Workspace(None, Settings(points=workspace.points))
    return workspace


def _assignment(folder: Path, course: Course) -> Workspace:
    """Returns the settings of a handout, zipped or not, or of a workspace that sets points."""
    if is_zip(folder) or (folder / RECORD).is_file():
        edition = read_edition(storage_at(folder))
        edition.require_katas(course)
        return Workspace(None, edition.settings)
    handout = Workspace.at(folder)
    if not any(handout.points.values()):
        message = msg("{file} is missing or gives no points.", file=str(folder / SETTINGS))
        raise UsageError(message)
    return handout


def _points(
    args: argparse.Namespace, course: Course, assignment: Workspace
) -> dict[str, int | None]:
    """Returns the katas to grade with their points, or nothing to keep the earlier run's."""
    if not args.katas and not args.assignment:
        return {}
    given = {course.kata(name).name: worth for name, worth in assignment.points.items()}
    # A kata that an assignment does not list is left out. Otherwise it gets the usual points.
    unlisted = 0 if args.assignment else None
    points = {kata.name: given.get(kata.name, unlisted) for kata in course.select(args.katas)}
    if all(worth == 0 for worth in points.values()):
        raise UsageError(msg("None of these katas carries points in this assignment."))
    return {name: worth for name, worth in points.items() if worth != 0}
