"""`kata show`"""

import argparse
import sys
from pathlib import Path

from mlkata.commands import options
from mlkata.errors import UsageError
from mlkata.formats.text import short_path
from mlkata.messages import msg, tr
from mlkata.sources import folder_answers, gather
from mlkata.terminal import printable
from mlkata.workspace import Workspace


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("kata", metavar="KATA")
    options.add_answers(parser)
    parser.add_argument("--data", type=Path, metavar="CSV", help=tr("use your own file of houses"))
    parser.add_argument("--out", type=Path, metavar="PNG", help=tr("default: pictures/KATA.png"))
    options.add_course(parser)


def run(args: argparse.Namespace) -> int:
    from mlkata.show.experiment import AnswerCrashedError, run_experiment
    from mlkata.show.stage import Stage

    workspace = Workspace.find()
    view = options.view_of(args, workspace)
    kata = view.course.kata(args.kata)
    out = args.out or (workspace.root or Path()) / "pictures" / f"{kata.name}.png"
    if out.suffix.lower() not in (".png", ".svg", ".pdf"):
        raise UsageError(msg("--out must end in .png, .svg or .pdf."))
    stage = Stage(args.data)
    try:
        run_experiment(kata, gather(view.course, kata, folder_answers(view.answers)), stage)
    except AnswerCrashedError as error:
        print(*map(printable, str(error).split("\n")), sep="\n", file=sys.stderr)
        return 1
    out.parent.mkdir(parents=True, exist_ok=True)
    stage.figure.savefig(out, dpi=130)
    print(tr("Picture: {file}", file=short_path(out)))
    return 0
