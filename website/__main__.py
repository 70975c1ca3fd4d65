"""`python -m website build` and `python -m website serve`"""

import argparse
import sys
from pathlib import Path

from mlkata.model.course import Course
from mlkata.model.errors import KataError
from website import ROOT, BuildError
from website.build import Options, build
from website.engines import ENGINES
from website.server import preview


def main() -> int:
    parser = argparse.ArgumentParser("python -m website", description="The theory site.")
    parser.add_argument("command", choices=("build", "serve"))
    parser.add_argument(
        "katas", nargs="*", metavar="KATA|TRACK", help="a draft of these only, with loose links"
    )
    parser.add_argument("--out", type=Path, default=ROOT / "site", metavar="DIR")
    parser.add_argument("--engine", choices=ENGINES, default="material")
    parser.add_argument("--url", help="where the site will be published, for its 404 page")
    parser.add_argument(
        "--course",
        type=Path,
        action="append",
        default=[],
        metavar="DIR",
        help="also publish the katas and docs of this course folder",
    )
    parser.add_argument("--port", type=int, default=8000, help="for serve")
    args = parser.parse_intermixed_args()
    try:
        course = Course([ROOT, *args.course])
        if args.command == "serve":
            again = [word for word in sys.argv[1:] if word != "serve"]
            preview(course, args.out, args.port, [sys.executable, "-m", "website", "build", *again])
        else:
            build(course, args.out, Options(args.katas, args.engine, args.url))
            print(f"The site is in {args.out}")
    except (BuildError, KataError) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
