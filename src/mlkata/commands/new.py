"""`kata new`"""

import argparse
from pathlib import Path

from mlkata.messages import msg
from mlkata.model.course import CHECKS
from mlkata.model.errors import UsageError
from mlkata.model.workspace import Workspace
from mlkata.output.view import short_path
from mlkata.teacher.verify.scaffold import write_kata


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("place", metavar="TRACK/KATA")
    parser.add_argument("--course", type=Path, metavar="DIR", help="a private course folder")


def run(args: argparse.Namespace) -> int:
    workspace = Workspace.find()
    root = args.course or workspace.root or Path()
    is_course = (root / CHECKS).is_dir()
    if not (args.course or is_course):
        raise UsageError(msg("This folder is not a course. Name one with --course DIR."))
    for path in write_kata(workspace.course([root] if is_course else []), root, args.place):
        print(f"  {short_path(path)}")
    private = f' --course "{args.course}"' if args.course else ""
    print("Edit the solution first, and the hints and the page last. Then:")
    print(f"  kata verify {args.place} --write-stubs{private}")
    return 0
