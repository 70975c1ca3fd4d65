import re
import subprocess

import pytest
from loop_support import COMMAND, CRASHING, GRADIENT_ON_MSE, RIGHT, SUMMED, answer_file, save
from support import COURSE, solution

from mlkata.learner.comparison import beside
from mlkata.model.stubs import source_stub
from mlkata.output.terminal import wrapped

MSE = COURSE.kata("mse")


def test_bare_kata_names_the_first_file_and_then_the_next(workspace, say):
    assert re.search(r"0 of 3 passed.*Open: exercises.regression.mse\.py", say(), re.DOTALL)
    save(workspace, "mse", RIGHT)
    inside = say(cwd=workspace / "exercises" / "regression")
    assert "1 of 3 passed" in inside
    assert "Open: gradient.py" in inside


def test_bare_kata_outside_a_workspace_says_how_to_make_one(tmp_path, say):
    assert "kata init" in say(cwd=tmp_path)
    assert "kata init" in say("hint", cwd=tmp_path, status=2)


def test_list_marks_each_kata_and_points_at_the_one_saved_last(handout, say):
    save(handout, "mse", RIGHT)
    save(handout, "gd_step", "def gd_step(w, b, grad_w, grad_b, lr):\n    return w, b\n")
    rows = re.findall(r"^(.) ([✓✗·]) (\w+)", say("list"), re.MULTILINE)
    assert rows == [(" ", "✓", "mse"), (" ", "·", "gradient"), (">", "✗", "gd_step")]


def test_a_kata_worth_no_points_is_listed_but_never_proposed(handout, say):
    with (handout / "mlkata.toml").open("a") as settings:
        settings.write("points = { mse = 0, gd_step = 0 }\n")
    assert re.search(r"0 of 1 passed\s+· regression/gradient", say())
    assert re.search(r"mse .*\(optional\)", say("list"))
    save(handout, "gradient", solution("gradient"))
    assert "Every kata has passed" in say()


def test_hints_come_one_more_each_time(handout, say):
    for asked in range(1, len(MSE.hints) + 2):
        said = " ".join(say("hint").split())
        assert [hint for hint in MSE.hints if hint in said] == MSE.hints[:asked]
    assert "Read:" in said


def test_a_hint_goes_to_the_earlier_kata_that_is_at_fault(handout, say):
    save(handout, "mse", SUMMED)
    save(handout, "gradient", GRADIENT_ON_MSE)
    assert "of regression/mse.py" in say("hint")
    assert "for gradient" in say("hint", "gradient")


@pytest.mark.parametrize("command", ["hint", "reset", "solution", "debug", "watch", "list", "show"])
def test_a_mistyped_name_gets_a_suggestion(say, command):
    assert "Did you mean gradient?" in say(command, "gradeint", status=2)


def test_the_solution_waits_for_a_pass_or_an_explicit_request(workspace, say):
    secret = MSE.solution.read_text(encoding="utf-8").splitlines()[-1]
    save(workspace, "mse", SUMMED)
    assert secret not in say("solution", status=1)
    assert secret in say("solution", "--anyway")
    save(workspace, "mse", RIGHT)
    shown = say("solution")
    assert secret in shown
    assert RIGHT.splitlines()[-1] in shown
    assert '"""' not in shown


def test_answers_stand_side_by_side_only_where_they_fit():
    panels = [("Yours", ["a = 1"]), ("Other", ["b = 2", "c = 3"])]
    assert beside(panels, 15)[2:] == ["a = 1  |  b = 2", "       |  c = 3"]
    assert beside(panels, 14) == ["Yours", "", "a = 1", "", "Other", "", "b = 2", "c = 3"]


def test_a_handout_says_that_it_has_no_solution_and_no_experiment(handout, say):
    save(handout, "mse", RIGHT)
    assert "without a solution to mse" in say("solution", "mse", "--anyway", status=1)
    assert "mse has no experiment" in say("show", status=2)


def test_reset_keeps_every_answer_and_stays_on_the_kata(handout, say):
    save(handout, "mse", SUMMED)
    for text in ("first = 1\n", "second = 2\n"):
        save(handout, "gd_step", text)
        backup = handout / say("reset").split("kept in ")[1].strip()
        assert backup.read_text() == text
    assert answer_file(handout, "gd_step").read_text() == source_stub(COURSE.kata("gd_step"))
    assert "kept in" not in say("reset")
    assert len(list(backup.parent.iterdir())) == 2
    assert answer_file(handout, "mse").read_text() == SUMMED


def test_reset_brings_back_a_missing_file(handout, say):
    answer_file(handout, "mse").unlink()
    assert "kata reset mse" in say()
    say("reset")
    assert answer_file(handout, "mse").read_text() == source_stub(MSE)


def test_debug_stops_at_a_breakpoint_with_the_failing_arguments(handout, say):
    save(handout, "mse", SUMMED.replace("    return", "    breakpoint()\n    return"))
    call = re.search(r"mse\(y_true=\[(.*?)\]", say("check", "mse", status=1))
    done = subprocess.run(
        [*COMMAND, "debug"],
        cwd=handout,
        input="p ', '.join(f'{y:g}' for y in y_true)\nc\n",
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert done.returncode == 0
    assert "mse.py(" in done.stdout
    assert f"(Pdb) '{call[1]}'" in done.stdout
    assert re.search(r"yours +\d.*\s+expected +\d", done.stdout)


@pytest.mark.parametrize(("text", "error"), [(CRASHING, "IndexError"), ("\ndef (", "SyntaxError")])
def test_debug_shows_only_the_learners_frames(handout, say, text, error):
    save(handout, "mse", text)
    said = say("debug", status=1)
    assert re.findall(r'File ".*?(\w+\.py)", line (\d+)', said) == [("mse.py", "2")]
    assert f"\n{error}: " in said


def test_show_draws_the_kata_that_was_just_written(workspace, say):
    save(workspace, "mse", RIGHT)
    say("show")
    assert (workspace / "pictures" / "mse.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("code_page", ["cp1252", "cp437"])
def test_output_fits_80_columns_and_a_windows_code_page(workspace, say, code_page):
    loud = (
        f"def mse(y_true, y_pred):\n    raise ValueError('lỗi → ✓ \\x1b[2J' * 40)  # {'ế ' * 60}\n"
    )
    save(workspace, "mse", loud)
    commands = ["", "list", "check", "hint", "solution --anyway", "reset", "init"]
    for command in commands:
        status = int(command == "check")
        said = say(*command.split(), status=status, env={"PYTHONIOENCODING": code_page})
        assert said.isascii()
        assert "\033" not in said
        assert max(map(len, said.splitlines())) <= 80


def test_wrapping_starts_no_line_with_a_workflow_command():
    assert wrapped("x" * 75 + " ::error::hi", most=3)[1] == "  : :error::hi"
