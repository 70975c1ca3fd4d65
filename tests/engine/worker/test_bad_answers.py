"""Accidents and shortcuts fail their own kata with a named cause, on both kinds of worker."""

import dataclasses
import os
import subprocess
import sys
from types import SimpleNamespace

import psutil
import pytest
from bad_answers import BAD_ANSWERS, RIGHT, SLOW, mse_that
from support import COURSE, SEED, solution

from mlkata.grading.grader import Grader
from mlkata.messages import say
from mlkata.model.sources import solutions, text_answers
from mlkata.worker.outside import meter
from mlkata.worker.outside.pool import Pool

MSE, STEP = COURSE.kata("mse"), COURSE.kata("gd_step")


@pytest.fixture(scope="module", params=["fork", "spawn"])
def any_grader(request, key_folder):
    if request.param == "fork" and sys.platform != "linux":
        pytest.skip("workers are forked on Linux only")
    with Pool(spawn=request.param == "spawn") as pool:
        yield Grader(COURSE, SEED, pool, key_folder)


def verdict_on(grader, text, seconds=MSE.seconds):
    return grader.grade(dataclasses.replace(MSE, seconds=seconds), text_answers({"mse": text}))


@pytest.mark.parametrize("name", BAD_ANSWERS)
def test_fails_alone_and_is_named(any_grader, name):
    text, mistake, words = BAD_ANSWERS[name]
    mse = dataclasses.replace(MSE, seconds=1.5) if name in SLOW else MSE
    bad, other = any_grader.report([mse, STEP], text_answers({"mse": text}, solutions)).katas
    assert (bad.status, bad.problem.mistake) == ("failed", mistake)
    assert words in say(bad.problem.message)
    assert bad.points == 0 or name == "changed_argument"
    assert other.status == "passed"


@pytest.mark.parametrize("ending", [RIGHT, "os._exit(1)", "while True: pass"])
def test_no_process_is_left_behind(any_grader, monkeypatch, tmp_path, ending):
    run = any_grader.transport.run
    monkeypatch.setattr(
        any_grader.transport,
        "run",
        lambda job, cancel: run(job._replace(may_start_processes=True), cancel),
    )
    record = tmp_path / "pids"
    top = f"""
import os, subprocess, sys
sleeper = [sys.executable, "-c", "import time; time.sleep(60)"]
child = subprocess.Popen(sleeper, start_new_session=True)
with open({str(record)!r}, "w") as file:
    print(os.getpid(), child.pid, file=file)
"""
    verdict_on(any_grader, mse_that(ending, top=top), seconds=1.5)
    pids = [int(pid) for pid in record.read_text().split()]
    assert len(pids) == 2
    _, alive = psutil.wait_procs([psutil.Process(p) for p in pids if psutil.pid_exists(p)], 2)
    assert [process for process in alive if process.status() != psutil.STATUS_ZOMBIE] == []


@pytest.mark.parametrize(
    "way",
    [
        "exec(open(PATH).read())",
        "import runpy; mse = runpy.run_path(PATH)['mse']",
        "import os, sys; sys.path.insert(0, os.path.dirname(PATH)); from mse import mse",
        "import sys; sys.path += [PATH + '/../../..']; from solutions.regression.mse import *",
    ],
)
def test_every_way_to_the_solution_fails(any_grader, way):
    verdict = verdict_on(any_grader, f"PATH = {str(MSE.solution)!r}\n{way}\n")
    assert verdict.problem.mistake in ("imports_solution", "forbidden_import")


def test_a_right_answer_may_print_a_lot_and_keep_a_breakpoint(any_grader):
    text = mse_that("print('x' * 1_000_000)", "breakpoint()", RIGHT)
    assert verdict_on(any_grader, text).status == "passed"


def test_an_answer_cannot_get_itself_excused(any_grader):
    top = """
import os
for fd in range(3, 30):
    try:
        os.ftruncate(fd, 0)
    except OSError:
        pass
os._exit(0)
"""
    assert verdict_on(any_grader, mse_that(RIGHT, top=top)).status == "failed"


@pytest.mark.parametrize("event", ['["end", []]', '["case", {"value": ["a", "|O", [1], ""]}]', "{"])
def test_forged_events_earn_nothing(any_grader, event):
    top = f"""
import os
for fd in range(3, 30):
    try:
        os.write(fd, {event!r}.encode() + b"\\n")
    except OSError:
        pass
"""
    verdict = verdict_on(any_grader, mse_that(RIGHT, top=top))
    assert (verdict.status, verdict.points) == ("failed", 0)


@pytest.mark.skipif(sys.platform != "linux", reason="needs a core that can be shared out")
def test_waiting_for_a_busy_core_is_not_charged(key_folder):
    """The answer shares its core with busy processes, and so takes longer than its limit."""
    core = {min(os.sched_getaffinity(0))}
    busy = [subprocess.Popen([sys.executable, "-c", "while True: pass"]) for _ in range(4)]
    top = f"""
import os, time
os.sched_setaffinity(0, {core})
until = time.monotonic() + 1.5
while time.monotonic() < until:
    pass
"""
    try:
        for process in busy:
            os.sched_setaffinity(process.pid, core)
        with Pool() as pool:
            grader = Grader(COURSE, SEED, pool, key_folder)
            assert verdict_on(grader, top + solution("mse"), seconds=1.2).status == "passed"
    finally:
        for process in busy:
            process.kill()
            process.wait()


def test_a_process_that_is_ending_is_not_taken_for_one_that_hides_its_threads(
    monkeypatch, tmp_path
):
    clock = [0.0]
    monkeypatch.setattr(meter, "time", SimpleNamespace(monotonic=lambda: clock[0]))
    monkeypatch.setattr(psutil.Process, "num_threads", lambda process: 2)
    monkeypatch.setattr(psutil.Process, "status", lambda process: psutil.STATUS_ZOMBIE)
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as process:
        watching, seen = meter.Meter(process.pid, str(tmp_path), 5, 2048), []
        for clock[0] in (0.1, 1, 2, 3):
            seen.append(watching.exceeded())
        process.communicate(b"\n")
    assert seen == [None, None, None, "threads"]
