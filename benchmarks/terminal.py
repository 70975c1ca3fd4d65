"""The learner's commands, in a workspace and in a handout, as whole processes."""

import shutil
import statistics
import sys

from benchmarks.measure import CORE, COURSE, KATA, seconds_and_peak_mb, seconds_of
from benchmarks.watch import save

NUMPY_KATAS = [kata.name for kata in COURSE.katas.values() if not kata.libraries]


def solved_workspace(folder, names=()):
    seconds_of([*KATA, "init", folder])
    edit(folder, names)
    return folder


def edit(workspace, names):
    for kata in COURSE.with_earlier(map(COURSE.kata, names)):
        save(workspace, kata)


def race(repeats, *runners):
    """Median seconds of each runner. They take turns, so that a busy spell hits them alike."""
    rounds = [[run() or 0 for run in runners] for _ in range(repeats)]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def freshly_edited(workspace, names, command=KATA):
    def run():
        edit(workspace, names)
        return seconds_of([*command, "check", *names], cwd=workspace)

    return run


def check_rows(folder, baseline, repeats):
    workspace = solved_workspace(folder)
    five = freshly_edited(workspace, CORE)

    def command(*args):
        return lambda: seconds_of([*KATA, *args], cwd=workspace, accept=(0, 1))

    def first_run():
        shutil.rmtree(workspace / ".kata" / "cache", ignore_errors=True)
        return five()

    def plain_pytest():
        return baseline.run(answers=workspace / "exercises")

    yield "`kata check`, untouched stubs", *race(repeats, command("check"))
    yield "… five katas, first run, which builds the keys", *race(3, first_run, plain_pytest)
    ours, theirs = race(repeats, five, plain_pytest)
    edit(workspace, CORE)
    _, peak = seconds_and_peak_mb([*KATA, "check", *CORE], 0.003, cwd=workspace)
    yield "… five katas, freshly edited", ours, theirs, f"{peak:.0f} MB"
    vietnamese = freshly_edited(workspace, CORE, (*KATA, "--lang", "vi"))
    english, translated = race(repeats, five, vietnamese)
    yield "… the same in Vietnamese", translated, None, f"{english * 1000:.0f} ms in English"
    yield "… five katas, unchanged", *race(repeats, command("check", *CORE)), theirs
    one = race(repeats, freshly_edited(workspace, ["mse"]), lambda: baseline.run("test_mse.py"))
    yield "… `mse` alone, freshly edited", *one

    every = freshly_edited(workspace, NUMPY_KATAS)
    yield f"… all {len(NUMPY_KATAS)} NumPy katas, first run", every()
    versus = "against pytest's five"
    yield f"… all {len(NUMPY_KATAS)}, freshly edited", *race(5, every, plain_pytest), versus
    each = {name: race(3, freshly_edited(workspace, [name]))[0] for name in NUMPY_KATAS}
    slowest = max(each, key=each.get)
    yield "… the slowest of them alone", each[slowest], theirs, f"`{slowest}`, {versus}"
    others = {name: race(repeats, command(name))[0] for name in ("list", "hint")}
    yield "`kata list`, with those passed", others["list"]
    yield "`kata hint`", others["hint"]
    yield "`kata init`", seconds_of([*KATA, "init", folder.with_name("another")])
    yield "`kata show mse`", *race(3, command("show", "mse"))
    for name in (name for name in COURSE.katas if name not in NUMPY_KATAS):
        run = freshly_edited(workspace, [name])
        first = run()
        yield f"`kata check {name}`", *race(3, run), None, f"first run {first:.1f} s"


def handout_rows(folder, baseline, repeats):
    handout, workspace = folder / "handout", solved_workspace(folder / "workspace")
    yield "`kata assign`, five katas", seconds_of([*KATA, "assign", handout, *CORE])
    seconds_of([sys.executable, "kata.py", "setup"], cwd=handout)
    python = handout / ".venv" / ("Scripts" if sys.platform == "win32" else "bin") / "python"
    as_make_does = (python, "-m", "mlkata")
    runners = freshly_edited(handout, CORE, as_make_does), freshly_edited(workspace, CORE)
    race(1, *runners)
    ours, in_course, theirs = race(repeats, *runners, baseline.run)
    note = f"{in_course * 1000:.0f} ms in the full course"
    yield "`make check` in that handout, freshly edited", ours, theirs, note
