"""`kata assign`"""

import argparse
import secrets
from pathlib import Path

from mlkata.commands import options
from mlkata.grading.key.store import KeyStore
from mlkata.messages import SOURCE_LANGUAGE, msg, tr, use_language
from mlkata.model.course import Course
from mlkata.model.errors import UsageError
from mlkata.model.workspace import Workspace
from mlkata.output.terminal import printable
from mlkata.support.zips import write_zip
from mlkata.teacher.handout import bundles, contents
from mlkata.teacher.handout.assignment import Assignment, choose_points
from mlkata.teacher.handout.editions import Edition, Update, plan, read_edition
from mlkata.teacher.handout.rehearsal import rehearse
from mlkata.teacher.handout.storage import Storage, is_zip, storage_at


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", type=Path, metavar="DIR", help=tr("a new folder, or a name that ends in .zip"))
    add("katas", nargs="*", metavar="KATA|TRACK")
    add(
        "--points",
        action="append",
        default=[],
        metavar="[KATA=]N",
        help=tr("points for every kata, or for one kata or track (default: 10)"),
    )
    add("--title", help=tr("default: the name of DIR"))
    add(
        "--show-fixes",
        action=argparse.BooleanOptionalAction,
        help=tr("let kata hint go as far as the change itself"),
    )
    add("--update", action="store_true", help=tr("renew a handout's checks, and keep all answers"))
    add("--classroom50", type=Path, metavar="DIR", help=tr("also write Classroom 50's bundle"))
    add("--gradescope", type=Path, metavar="ZIP", help=tr("also write Gradescope's secret bundle"))
    options.add_seed(parser)
    options.add_course(parser)


def run(args: argparse.Namespace) -> int:
    storage = storage_at(args.folder)
    earlier = _earlier_edition(storage, update=args.update)
    if args.update and not args.lang:
        use_language(earlier.settings.language or SOURCE_LANGUAGE)
    public = [args.folder]
    classroom50 = None
    gradescope = None
    if args.classroom50:
        public.append(args.classroom50)
        classroom50 = bundles.Classroom50(args.classroom50, args.folder)
    if args.gradescope:
        gradescope = bundles.Gradescope(args.gradescope, public)

    assignment = _assignment(args, earlier)
    grading = contents.grading_side(assignment, KeyStore(assignment.course, assignment.seed))
    rehearse(assignment, grading)
    editable = contents.learners_side(assignment, grading)
    unwanted = [contents.WORKFLOW] if classroom50 else []  # or each push is graded twice
    update = plan(storage, earlier, assignment, grading, editable, unwanted)
    if classroom50:
        for_classroom50 = contents.classroom50_bundle(update.assignment, grading)
        classroom50.require_fit(for_classroom50)
    if gradescope:
        for_gradescope = contents.gradescope_bundle(update.assignment, grading, gradescope.seed)

    # Nothing has been written so far, so a refusal above leaves no half-made handout.
    storage.change(update.files, update.removed)
    _announce(args.folder, update)
    if classroom50:
        classroom50.write(for_classroom50)
        print(tr("Classroom 50 bundle, public: {file}", file=str(args.classroom50)))
    if gradescope:
        write_zip(args.gradescope, for_gradescope)
        print(tr("Gradescope bundle, to keep secret: {file}", file=str(args.gradescope)))
    return 0


def _earlier_edition(storage: Storage, *, update: bool) -> Edition:
    if update:
        return read_edition(storage)
    if not storage.is_empty():  # whatever is there, git history included, would be handed out too
        raise UsageError(
            msg(
                "{folder} is not empty. Choose a new name, or renew a handout with --update.",
                folder=str(storage.path),
            )
        )
    return Edition()


def _assignment(args: argparse.Namespace, earlier: Edition) -> Assignment:
    course = _full_course(args.course)
    earlier.require_katas(course)
    folder = args.folder.resolve()
    folder_name = folder.stem if is_zip(folder) else folder.name
    seed = earlier.settings.seed if args.seed is None else args.seed
    return Assignment(
        course,
        printable(args.title or earlier.settings.title or folder_name),
        secrets.randbits(24) if seed is None else seed,
        choose_points(course, args.katas, args.points, earlier.settings.points),
        earlier.settings.version or 1,
        bool(earlier.settings.show_fixes if args.show_fixes is None else args.show_fixes),
    )


def _full_course(added: list[Path]) -> Course:
    """Returns the course with its solutions. Inside a handout, that is not the workspace's own."""
    workspace = Workspace.find()
    if workspace.is_handout:
        workspace = Workspace(None)
    return workspace.course(added)


def _announce(folder: Path, update: Update) -> None:
    assignment = update.assignment
    place = printable(str(folder))
    if update.files:
        print(tr("Wrote version {n} of {folder}.", n=assignment.version, folder=place))
    else:
        print(tr("{folder} is up to date, at version {n}.", n=assignment.version, folder=place))
    for kata in assignment.katas:
        points = assignment.points[kata.name]
        note = "" if points else f"  {tr('optional')}"
        name = f"{kata.track}/{kata.name}"
        print(f"  {name:<40}{points:>5}{note}")
    print(f"  {tr('total points'):<40}{sum(assignment.points.values()):>5}")
    for name in update.kept:
        print(tr("Kept {file}, which was edited. Its original has changed.", file=name))
