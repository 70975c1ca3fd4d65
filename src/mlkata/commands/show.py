"""`kata show`"""

import argparse
import sys
from pathlib import Path

from mlkata.commands import options
from mlkata.commands.current import add_kata, open_progress
from mlkata.learner.progress import has_experiment
from mlkata.messages import msg, tr
from mlkata.model.errors import UsageError
from mlkata.model.sources import folder_answers, gather
from mlkata.model.workspace import Workspace
from mlkata.output.terminal import printable
from mlkata.output.view import short_path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_kata(parser)
    options.add_answers(parser)
    parser.add_argument("--data", type=Path, metavar="CSV", help=tr("use a file of your own data"))
    parser.add_argument("--out", type=Path, metavar="PNG", help=tr("default: pictures/KATA.png"))
    parser.add_argument("--open", action="store_true", help=tr("open the picture in a viewer"))


def run(args: argparse.Namespace) -> int:
    workspace = Workspace.find()
    view = options.view_of(args, workspace)
    if args.kata:
        kata = view.course.kata(args.kata)
    else:
        with open_progress(args) as progress:
            kata = progress.last_written()
    if not has_experiment(kata):  # nor, in a handout, matplotlib
        raise UsageError(msg("{kata} has no experiment in this course.", kata=kata.name))
    from mlkata.learner.show.experiment import AnswerCrashedError, run_experiment
    from mlkata.learner.show.stage import Stage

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
    print(tr("Picture: {file}", file=short_path(out)), flush=True)
    if args.open:
        import webbrowser

        webbrowser.open(out.absolute().as_uri())
    return 0
