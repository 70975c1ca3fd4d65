"""`kata init`"""

import argparse
from pathlib import Path

from mlkata.learner.install import Installed, install
from mlkata.messages import language, msg, tr, use_language
from mlkata.model.errors import UsageError
from mlkata.model.workspace import SETTINGS, Workspace
from mlkata.output.terminal import fit, wrapped
from mlkata.output.view import short_path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        metavar="DIR",
        help=tr("default: bring the workspace that you are in up to date"),
    )


def run(args: argparse.Namespace) -> int:
    if args.folder:
        workspace = Workspace.at(args.folder.expanduser().resolve())  # Windows shells leave `~`
    else:
        workspace = Workspace.find()
    root = workspace.exercises.parent
    course = workspace.course()
    if root.exists() and not root.is_dir():
        raise UsageError(msg("{folder} is not a folder.", folder=str(args.folder)))
    if root in course.roots:
        raise UsageError(msg("This folder holds the course itself. Name another: kata init DIR"))
    use_language(args.lang or workspace.settings.language or language())
    is_new = not (root / SETTINGS).exists()
    installed = install(workspace, course)
    lines = _welcome(root, len(course.katas)) if is_new else _news(installed)
    print("\n".join(lines))
    return 0


def _welcome(root: Path, katas: int) -> list[str]:
    folder = short_path(root)
    lines = [tr("Your workspace is ready, with {count} katas. To start:", count=katas), ""]
    if " " in folder:
        lines.append(f'  cd "{folder}"')
    elif folder != ".":
        lines.append(f"  cd {folder}")
    return [*lines, "  kata watch"]


def _news(installed: Installed) -> list[str]:
    lines = []
    for names, heading in (
        (installed.added, tr("Added:")),
        (installed.refreshed, tr("Brought up to date, since you had not edited them:")),
        (installed.outdated, tr("Kept as you edited them, though the course has a newer version:")),
    ):
        if names:
            lines += [*wrapped(heading, most=2, indent=""), *(fit(f"  {name}") for name in names)]
    return lines or [tr("The workspace is up to date.")]
