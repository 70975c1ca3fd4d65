"""`kata explain` shows true values, ticks and marks only on evidence, and no solution's line."""

import shutil

import pytest
from bad_answers import QUICK, RIGHT, SLOW, mse_that
from support import COURSE, solution, write_answers

from mlkata.grading.key.variants import right_answers
from mlkata.grading.walkthrough import pools
from mlkata.grading.walkthrough.probes import with_probes
from mlkata.grading.walkthrough.recording import record
from mlkata.grading.walkthrough.walk import walk_through
from mlkata.model.sources import gather, solutions, text_answers
from mlkata.output.view import View
from mlkata.output.walkthrough import render
from mlkata.support.files import write_files
from mlkata.teacher.handout.public_course import number_pools
from mlkata.worker.inside import fingerprints

CUBED = mse_that(
    "errors = y_true - y_pred",
    "squares = np.abs(errors) ** 3",
    "total = squares.sum()",
    "return total / len(errors)",
)
CUBED_LINE = 6


@pytest.fixture
def walk(course_grader):
    def through(text, name="mse"):
        answers = text_answers({name: text}, otherwise=solutions)
        return walk_through(course_grader, COURSE.kata(name), answers)

    return through


def ticked(walkthrough):
    turns = [turn for line in walkthrough.lines for turn in line.turns]
    return {value.label for turn in turns for value in turn.values if value.ticked}


def turns_of(walkthrough, code):
    (line,) = [line for line in walkthrough.lines if line.code.strip() == code]
    return {turn.number: [value.text for value in turn.values] for turn in line.turns}


def as_text(walkthrough):
    lines = render(walkthrough, View(COURSE, COURSE.roots[0] / "exercises"))
    assert max(map(len, lines)) <= 80
    return "\n".join(lines)


def test_right_values_are_ticked_and_the_first_wrong_ones_are_marked(walk):
    shown = walk(CUBED)
    assert ticked(shown) == {"errors"}
    assert shown.flagged("first_wrong").number == CUBED_LINE
    assert "float" in as_text(shown)


def test_partial_sums_are_not_marked(walk):
    shown = walk(
        mse_that(
            "total = 0.1234567",
            "for a, b in zip(y_true, y_pred):",
            "    total += (a - b) ** 2",
            "mean = (total - 0.1234567) / len(y_true)",
            "return mean * 1.37",
        )
    )
    assert shown.flagged("first_wrong").code.strip() == "return mean * 1.37"


def test_a_wrong_result_has_no_tick_though_a_right_answer_passes_through_it(walk):
    shown = walk(mse_that("total = np.sum((y_true - y_pred) ** 2)", "return total"))
    assert "return" not in ticked(shown)
    assert shown.flagged("first_wrong") is None


def test_counts_and_arguments_are_not_ticked(walk):
    shown = walk(mse_that("n = len(y_true)", "first = y_true[0]", "same = y_pred", RIGHT))
    assert ticked(shown) == {"return"}
    assert "This answer passes" in as_text(shown)


@pytest.mark.parametrize("numbers", [[2], [0.35], [1 / 3], [0, 1, 1], [1e-17, 2e-17, 3e-17, 4e-17]])
def test_simple_values_may_match_by_chance(numbers):
    assert not fingerprints.is_distinctive(numbers)


def test_a_crash_shows_the_first_turns_and_the_one_that_raised(walk):
    shown = walk(mse_that("for i in range(9):", "    share = 1 // (7 - i)", RIGHT))
    assert turns_of(shown, "for i in range(9):") == {1: ["0"], 2: ["1"], 3: ["2"], 8: ["7"]}
    assert shown.flagged("raised").code.strip() == "share = 1 // (7 - i)"
    assert shown.flagged("raised").times == 8
    assert shown.flagged("first_wrong") is None


def test_an_endless_loop_shows_its_first_turns(walk):
    shown = walk(mse_that("i = 0", "while i >= 0:", "    i += 1"))
    assert turns_of(shown, "i += 1") == {1: ["1"], 2: ["2"], 3: ["3"]}
    assert "Only the start" in as_text(shown)
    assert shown.flagged("raised") is None


def test_a_change_in_place_is_shown(walk):
    shown = walk(mse_that("rows = []", "rows.append(4)", "rows[0] = 5", "print(rows)", RIGHT))
    assert turns_of(shown, "rows.append(4)") == {1: ["[4]"]}
    assert turns_of(shown, "rows[0] = 5") == {1: ["[5]"]}
    assert turns_of(shown, "print(rows)") == {}


@pytest.mark.parametrize("name", [*QUICK, *SLOW.keys() & {"endless_printing"}])
def test_every_accident_gets_an_answer(walk, name):
    text, _, words = (QUICK | SLOW)[name]
    assert words in " ".join(as_text(walk(text)).split())


UNUSUAL = '''"""A docstring."""
from __future__ import annotations
import numpy as np
from dataclasses import dataclass

@dataclass
class Box:
    size: int = 2
    def __repr__(self): raise SystemExit
    def grow(self):
        self.__hidden = [*range(self.size)]
        super().__init__()

def pairs(a, b):
    yield from zip(a, b)

def mse(y_true, y_pred, *more, scale: float = 1.0):
    global calls
    calls = 1; box = Box(); box.grow()
    first, *rest = lazy = [(a - b) ** 2 for a, b in pairs(y_true, y_pred)]
    table = np.zeros((2, 2))[:, ::-1]
    table[0][1] += (n := len(lazy))
    match n:
        case 0: return None
        case int(k) if k > 0: name = f"{k!r:>{n}}"
    try:
        del table
    except (KeyError, ValueError) as error:
        raise
    else:
        squares = (x for x in lazy)
    return sum(
        squares
    ) / n
'''


def test_probes_leave_unusual_code_as_it_is(walk):
    shown = walk(UNUSUAL)
    assert shown.verdict.status == "passed"
    assert shown.example.yours == shown.example.expected
    assert "box = Box(size=2)" in as_text(shown)


@pytest.mark.parametrize("name", ["gradient_descent", "regression_tree", "stacked_model"])
def test_probes_leave_right_answers_right(course_grader, name):
    kata = COURSE.kata(name)
    case = pools.small_cases(course_grader.keys.get(kata))[0]
    for variant in right_answers(COURSE, kata):
        sources = gather(COURSE, kata, text_answers({name: variant.text}, otherwise=solutions))
        recording = record(course_grader, kata, sources, with_probes(variant.text), case)
        assert recording.was_cut or recording.result.is_right


@pytest.mark.parametrize(
    "call",
    [
        "set(5, {'\\x1b[2J' + '界' * 99: 1})",
        "_emit('step', 5, [['a', '\\x1b[2J', '\\x1b[2J' * 30, 1]], [], [])",
        "_emit('step', 10**9, [], [[1, 2]], [3])",
        "_emit('step', [], {}, 3, None)",
    ],
)
def test_odd_events_stay_text(walk, call):
    text = mse_that("with suppress(NameError):", f"    __trace__.{call}", "return y_true[0]")
    assert "\x1b" not in as_text(walk(f"from contextlib import suppress\n{text}"))


def test_a_stub_and_a_missing_file_point_to_the_file(handout, say):
    assert "not started" in say("explain", "mse")
    (handout / "exercises/regression/mse.py").unlink()
    assert "Open:" in say("explain", "mse")


def test_the_imported_kata_that_is_blamed_is_explained(handout, say):
    importer = "from .mse import mse\ndef mse_gradient(*given):\n    return mse(*given)\n"
    write_answers(handout / "exercises", mse=CUBED, gradient=importer)
    said = say("explain", "gradient")
    assert "gradient imports this file" in said
    assert "squares = " in said


@pytest.mark.parametrize("env", [{}, {"MLKATA_SPAWN": "1"}])
def test_a_handout_has_ticks_only_with_its_file(handout, say, course_grader, tmp_path, env):
    write_answers(tmp_path / "elsewhere", mse=CUBED)
    command = ("explain", "mse", "--from", tmp_path / "elsewhere")
    said = say(*command, env=env)
    assert "errors = [" in said
    assert "✓" not in said

    files = number_pools(COURSE, [COURSE.kata("mse")], course_grader.keys)
    assert max(map(len, files.values())) < 5000
    write_files(handout.parent / "course", files)
    said = say(*command, env=env)
    assert "✓ errors = [" in said
    assert f">   {CUBED_LINE}  " in said

    write_files(handout.parent / "course", dict.fromkeys(files, b'{"format": 1'))
    assert "✓" not in say(*command, env=env)


def test_a_private_kata_needs_no_mistakes_and_no_right_answers(handout, say, tmp_path):
    kata = COURSE.kata("mse")
    folder = tmp_path / "private" / kata.folder.relative_to(kata.root)
    shutil.copytree(kata.folder, folder)
    for name in ("mistakes.py", "right_answers.py"):
        (folder / name).unlink()
    secret = mse_that("hidden_name = y_true - y_pred", "print('hidden_name')", RIGHT)
    write_answers(tmp_path / "private/solutions", mse=secret)
    write_answers(handout / "exercises", mse=CUBED)
    say("check", "mse", "--course", tmp_path / "private", status=1)  # it builds the key
    said = say("explain", "mse", "--course", tmp_path / "private")
    assert "✓ errors = [" in said
    assert "hidden_name" not in said


def test_it_speaks_vietnamese_within_80_columns(workspace, say):
    write_answers(workspace / "exercises", mse=CUBED, gradient=solution("gradient"))
    said = say("explain", "mse", "--lang", "vi")
    assert "từng dòng" in said
    assert max(map(len, said.splitlines())) <= 80
