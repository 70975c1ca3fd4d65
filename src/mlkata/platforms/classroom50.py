"""`python -m mlkata.platforms.classroom50 BUNDLE`, run in a learner's checkout."""

import sys
from pathlib import Path

from mlkata.formats import View, classroom50
from mlkata.grader import Grader
from mlkata.platforms.bundle import open_bundle
from mlkata.submission import Checkout
from mlkata.worker.pool import Pool


def main(bundle: Path) -> int:
    """To the runner, any status but 0 means that there is no score."""
    workspace, course, katas = open_bundle(bundle)
    view = View(course, Path("exercises"), Path())
    checkout = Checkout(Path(), course)
    checkout.print_notes()
    with Pool() as pool:
        grader = Grader(course, workspace.seed, pool, points=workspace.points)
        report = grader.report(katas, checkout.answers)
    classroom50.write(report, view)
    return 2 if report.ungraded else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
