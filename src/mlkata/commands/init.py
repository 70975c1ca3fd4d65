"""`kata init`"""

import argparse
from pathlib import Path

from mlkata.errors import UsageError
from mlkata.formats.text import short_path, wrapped
from mlkata.learner.install import Changes, install
from mlkata.messages import language, msg, tr, use_language
from mlkata.terminal import fit
from mlkata.workspace import SETTINGS, Workspace


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        metavar="DIR",
        help=tr("default: bring the workspace that you are in up to date"),
    )


def run(args: argparse.Namespace) -> int:
    # Windows shells leave `~` as it is.
    workspace = (
        Workspace.at(args.folder.expanduser().resolve()) if args.folder else Workspace.find()
    )
    root, course = workspace.exercises.parent, workspace.course()
    if root.exists() and not root.is_dir():
        raise UsageError(msg("{folder} is not a folder.", folder=str(args.folder)))
    if root in course.roots:
        raise UsageError(msg("This folder holds the course itself. Name another: kata init DIR"))
    use_language(args.lang or workspace.settings.language or language())
    is_new = not (root / SETTINGS).exists()
    changes = install(workspace, course)
    print(*(_welcome(root, len(course.katas)) if is_new else _news(changes)), sep="\n")
    return 0


def _welcome(root: Path, katas: int) -> list[str]:
    folder = short_path(root)
    go = [] if folder == "." else [f'  cd "{folder}"' if " " in folder else f"  cd {folder}"]
    ready = tr("Your workspace is ready, with {count} katas. To start:", count=katas)
    return [ready, "", *go, "  kata watch"]


def _news(changes: Changes) -> list[str]:
    lines = []
    for names, heading in (
        (changes.added, tr("Added:")),
        (changes.refreshed, tr("Brought up to date, since you had not edited them:")),
        (changes.outdated, tr("Kept as you edited them, though the course has a newer version:")),
    ):
        if names:
            lines += [*wrapped(heading, most=2, indent=""), *(fit(f"  {name}") for name in names)]
    return lines or [tr("The workspace is up to date.")]
