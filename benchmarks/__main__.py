"""Times every interface beside plain pytest, in one run, and prints one Markdown table."""

import argparse
import os
import platform
import statistics
import sys
import tempfile
from pathlib import Path

from benchmarks import classroom, terminal, watch
from benchmarks.baseline import Baseline
from benchmarks.measure import CORE, COURSE, ROOT, compile_bytecode
from mlkata.support.parallel import cores

PARTS = ("check", "watch", "handout", "class", "browser")


def main():
    parser = argparse.ArgumentParser("python -m benchmarks")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"some of {', '.join(PARTS)}")
    parser.add_argument("--baseline", type=Path, default=ROOT.parent / "shared" / "baseline")
    parser.add_argument("--repeats", type=int, default=9)
    args = parser.parse_args()
    if unknown := set(args.parts) - set(PARTS):
        parser.error(f"unknown part: {unknown.pop()}")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    compile_bytecode()
    print(f"{platform.system()}, {cores()} cores, Python {platform.python_version()}")
    if not args.baseline.is_dir():
        print("No baseline folder, so no ratios. Name one with --baseline DIR.", file=sys.stderr)
    print("\n| What | mlkata | Plain pytest | Ratio | Notes |\n|---|---:|---:|---:|---|")
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        baseline = Baseline(args.baseline, scratch / "baseline")
        for part in args.parts or PARTS:
            for row in ROWS[part](scratch / part, baseline, args.repeats):
                print(formatted(*row), flush=True)


def formatted(what, seconds, theirs=None, note=""):
    compared = f"{duration(theirs)} | {theirs / seconds:.1f}×" if theirs else " | "
    return f"| {what} | {duration(seconds)} | {compared} | {note} |"


def duration(seconds):
    return f"{seconds * 1000:.0f} ms" if seconds < 1 else f"{seconds:.2f} s"


def watch_rows(folder, baseline, repeats):
    workspace = terminal.solved_workspace(folder)
    theirs = statistics.median(baseline.run("test_mse.py") or 0 for _ in range(repeats))
    ours = watch.save_to_verdict(workspace, ["mse"], repeats)["mse"]
    yield "`kata watch`, save to verdict, `mse`", ours, theirs
    short = [kata.name for kata in COURSE.katas.values() if "lightgbm" not in kata.preload]
    each = watch.save_to_verdict(workspace, short, 3)
    slowest = max(each, key=each.get)
    note = f"`{slowest}`; the median kata takes {duration(statistics.median(each.values()))}"
    yield f"… the slowest of {len(each)} katas", each[slowest], None, note


def class_rows(folder, baseline, repeats):
    classes = (
        ("`kata grade`, confined, 200 learners", 200, True),
        ("… 200 with right answers in every style, slow loops too", 200, False),
        ("… 2,000 learners", 2000, True),
    )
    for number, (what, size, plain) in enumerate(classes):
        submissions = folder / str(number)
        marks = classroom.make_class(submissions, size, plain=plain)
        seconds, peak_mb, wrong = classroom.grade_class(submissions, marks, "--no-lines")
        note = f"{peak_mb:.0f} MB, {wrong} wrong grades"
        yield what, seconds, baseline.run_class(submissions), note
        if number == 0:
            with_lines, _, _ = classroom.grade_class(submissions, marks)
            yield "… and then the lines for their feedback", with_lines - seconds


def browser_rows(folder, baseline, repeats):
    if not (ROOT / "site").is_dir():
        print("No site/, so no browser rows. Run make docs first.", file=sys.stderr)
        return
    from benchmarks import browser

    figures = browser.measure(names=CORE, repeats=repeats)
    weight = f"the heaviest page is {max(figures['page_kb'].values()):.0f} kB before Check"
    yield "in the page, first Check", max(figures["first_verdict_seconds"].values()), None, weight
    later = figures["verdict_seconds"]
    slowest = max(later, key=later.get)
    yield "… later Checks, the slowest of the five", later[slowest], None, f"`{slowest}`"


ROWS = {
    "check": terminal.check_rows,
    "watch": watch_rows,
    "handout": terminal.handout_rows,
    "class": class_rows,
    "browser": browser_rows,
}

if __name__ == "__main__":
    main()
