"""The grader on Pyodide gives the terminal's verdicts, whatever an earlier answer did."""

import pytest
from bad_answers import QUICK, RIGHT, SLOW, mse_that
from support import COURSE, solution

from mlkata.grading.grader import Grader
from mlkata.grading.key.variants import wrong_answers
from mlkata.model.sources import text_answers
from mlkata.output.json import as_data
from mlkata.worker.outside.pool import Pool
from website import CACHE, runtime

KATAS = [kata for kata in COURSE.katas.values() if runtime.runs_in_browser(COURSE, kata)]
SOLUTIONS = {kata.name: solution(kata.name) for kata in KATAS}
START = """async (seed) => {
  const { Grader } = await import(new URL("shared/kata/grader.js", location));
  window.grader = new Grader({ seed, language: "en" });
}"""
DAMAGE = {
    "builtins": "import builtins; builtins.float = lambda value: 0.0",
    "grader": "import sys; sys.modules['mlkata.judge.verdict'].judge = None",
    "json": "import json; json.dumps = json.loads = None",
    "errors": "np.seterr(all='raise'); import sys; sys.setrecursionlimit(60)",
    "modules": "import sys; sys.modules['statistics'] = None",
    "files": "open('/course/statistics.py', 'w').write('1 / 0'); open('left', 'w')",
    "folder": "import os; os.chdir('/')",
}
# An answer that would notice any of the damage above.
WITNESS = mse_that(
    "assert os.getcwd() != '/' and not os.path.exists('left')",
    "assert not os.path.exists('/course/statistics.py') and np.geterr()['divide'] == 'warn'",
    RIGHT,
    top="import os, statistics",
)


@pytest.fixture(scope="module")
def in_page(strict_page, root):
    """The report on a kata, from the one Python that all these tests share."""
    with strict_page(root) as page:
        page.evaluate(START, runtime.SEED)
        yield lambda name, work: page.evaluate("(a) => grader.check(...a)", [name, work])


@pytest.fixture(scope="module")
def in_terminal():
    with Pool() as pool:
        grader = Grader(COURSE, runtime.SEED, pool, CACHE / "keys")
        yield lambda name, work: as_data(grader.report([COURSE.kata(name)], text_answers(work)))


def verdict(report):
    (only,) = report["katas"]
    return only


@pytest.mark.parametrize("kata", KATAS, ids=lambda kata: kata.name)
def test_the_solution_passes_and_a_mistake_is_told_as_in_the_terminal(in_page, in_terminal, kata):
    assert verdict(in_page(kata.name, SOLUTIONS))["status"] == "passed"
    work = SOLUTIONS | {kata.name: wrong_answers(COURSE, kata)[0].text}
    here, there = verdict(in_page(kata.name, work)), verdict(in_terminal(kata.name, work))
    assert here["status"] == "failed"
    for field in ("mistake", "message", "advice", "read", "points", "checks"):
        assert here[field] == there[field]


def test_a_wrong_earlier_kata_is_blamed(in_page):
    answer = mse_that(
        "return earlier.f()", top="from exercises.regression import predict as earlier"
    )
    told = verdict(in_page("mse", {"mse": answer, "predict": "def f(): pass"}))
    assert (told["mistake"], told["blames"]) == ("earlier_kata", "predict")


# With 32-bit addresses NumPy itself refuses the two arrays that are left out.
@pytest.mark.parametrize("name", sorted(QUICK.keys() - {"memory", "endless_empty_rows"}))
def test_an_accident_is_named(in_page, name):
    text, mistake, words = QUICK[name]
    told = verdict(in_page("mse", {"mse": text}))
    assert told["mistake"] == mistake
    assert words in told["message"]


@pytest.mark.parametrize("name", ["endless_loop", "endless_printing"])
def test_an_endless_loop_is_stopped_and_the_next_answer_is_graded(in_page, name):
    text, mistake, words = SLOW[name]
    told = verdict(in_page("mse", {"mse": text}))
    assert told["mistake"] == mistake
    assert words in told["message"]
    assert verdict(in_page("mse", SOLUTIONS))["status"] == "passed"


def test_running_out_of_memory_is_named(in_page):
    hoard = mse_that("return [np.empty(2**26) for _ in range(9)]")
    assert verdict(in_page("mse", {"mse": hoard}))["mistake"] == "memory"


@pytest.mark.parametrize("name", DAMAGE)
def test_damage_does_not_reach_the_next_verdict(in_page, name):
    assert verdict(in_page("mse", {"mse": mse_that("return 1.5", top=DAMAGE[name])}))["points"] < 10
    assert verdict(in_page("mse", {"mse": WITNESS}))["status"] == "passed"


@pytest.mark.parametrize("module", ["js", "pyodide", "pyodide_js"])
def test_the_browsers_own_modules_are_not_allowed(in_page, module):
    answer = mse_that(RIGHT, top=f"import {module}")
    assert verdict(in_page("mse", {"mse": answer}))["mistake"] == "forbidden_import"
