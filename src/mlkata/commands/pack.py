"""`kata pack`"""

import argparse
from pathlib import Path

from mlkata.commands import options
from mlkata.messages import msg, tr
from mlkata.model.course import Course
from mlkata.model.errors import UsageError
from mlkata.model.sources import MAX_BYTES
from mlkata.model.work import is_untouched
from mlkata.model.workspace import Workspace
from mlkata.output.view import short_path
from mlkata.submissions.checkout import NOTEBOOK, PACKED, Checkout
from mlkata.support.zips import write_zip


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--out", type=Path, metavar="ZIP", help=tr("default: {file} in the workspace", file=PACKED)
    )
    options.add_course(parser)


def run(args: argparse.Namespace) -> int:
    workspace = Workspace.find()
    root = workspace.exercises.parent
    course = workspace.course(args.course)
    out = args.out or root / PACKED
    if out.suffix.lower() != ".zip":
        raise UsageError(msg("--out must end in .zip."))
    checkout = Checkout(root, course)
    _require_cells_run(checkout, course)
    checkout.print_notes()
    files = {}
    not_started = []
    for kata in course.katas.values():
        source = checkout.answers(kata)
        if source and source.too_large:
            limit = MAX_BYTES // 1000
            message = msg("{file} is larger than the limit of {kb} kB.", file=kata.file, kb=limit)
            raise UsageError(message)
        if source and not is_untouched(kata, source):
            files[f"exercises/{kata.file}"] = source.content
        elif workspace.points.get(kata.name):
            not_started.append(f"exercises/{kata.file}")
    if not files:
        raise UsageError(msg("There is nothing to hand in yet. Did you save your answers?"))
    write_zip(out, files)
    print(tr("Upload {file}. It holds:", file=short_path(out)), *files, sep="\n  ")
    if not_started:
        print(tr("Not started, or not saved:"), *not_started, sep="\n  ")
    return 0


def _require_cells_run(checkout: Checkout, course: Course) -> None:
    """Refuses to pack a file whose cell may have been mended since it was last run."""
    stale = [
        f"exercises/{kata.file}"
        for kata in course.katas.values()
        if checkout.cell_differs(kata) and checkout.notebook_is_newer(kata)
    ]
    if stale:
        message = msg(
            "Nothing was packed, as these files differ from their cells in {notebook}: {files}. "
            "To hand in a cell, run it. To hand in a file, copy it into its cell, or delete that "
            "cell and save the notebook.",
            notebook=NOTEBOOK,
            files=", ".join(stale),
        )
        raise UsageError(message)
