import os
import re
import signal
import subprocess
import sys
from types import SimpleNamespace

import pytest
from loop_support import (
    GRADIENT_ON_MSE,
    RIGHT,
    SUMMED,
    TerminalWatch,
    Watch,
    answer_file,
    endless,
    eventually,
    is_gone,
    save,
)
from support import COURSE, solution

from benchmarks.watch import save_to_verdict
from mlkata.learner.watch import saves

needs_pty = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


@pytest.fixture
def patient(course):
    """No time limit will end an endless loop while a test waits."""
    settings = course / "tests/katas/regression/mse/kata.toml"
    settings.write_bytes(b"seconds = 600\n" + settings.read_bytes())


@needs_pty
def test_a_whole_course_through_a_terminal(workspace, say):
    with TerminalWatch(workspace / "exercises") as watch:
        watch.shows("0 of 3 passed", "Open: regression/mse.py", "h hint")
        save(workspace, "mse", SUMMED)
        watch.shows("✗ regression/mse", "expected")
        watch.press("hHh")
        watch.shows("Hint 3 of", "✗ regression/mse")
        assert len(watch.screen.splitlines()) <= 24
        assert max(map(len, watch.screen.splitlines())) <= 80

        answer_file(workspace, "mse").write_text(RIGHT)
        watch.shows("1 of 3 passed", "✓ regression/mse", "Open: regression/gradient.py")
        assert "Hint" not in watch.screen
        watch.press("n")
        watch.shows("Open: regression/gd_step.py")
        eventually(lambda: "> · gd_step" in say("list"))
        watch.press("l\033[A")
        watch.shows("✓ mse", "> · gradient")
        watch.press("\r")
        watch.shows("Open: regression/gradient.py")

        save(workspace, "gd_step", solution("gd_step"))
        save(workspace, "gradient", GRADIENT_ON_MSE)
        watch.shows("3 of 3 passed", "Every kata has passed")
        save(workspace, "mse", SUMMED)
        watch.shows("1 of 3 passed", "✗ regression/mse")

        assert b"\033[31m" in watch.raw
        assert watch.settings() != watch.settings_before
        watch.press("q")
        assert watch.process.wait(60) == 0
        assert watch.settings() == watch.settings_before


@needs_pty
def test_the_picture_key_draws_the_kata_that_has_just_passed(workspace, tmp_path):
    viewer = tmp_path / "viewer"
    viewer.write_text(f'#!/bin/sh\necho "$1" > "{tmp_path}/opened"\n')
    viewer.chmod(0o755)
    save(workspace, "mse", RIGHT)
    with TerminalWatch(workspace, env={"BROWSER": str(viewer)}) as watch:
        watch.shows("Press p")
        watch.press("p")
        watch.shows("Picture: pictures/mse.png")
    assert (tmp_path / "opened").read_text().strip().endswith("/pictures/mse.png")
    assert (workspace / "pictures/mse.png").exists()


@needs_pty
def test_no_color_and_a_code_page_on_a_terminal(handout):
    save(handout, "mse", SUMMED)
    with TerminalWatch(handout, env={"NO_COLOR": "1", "PYTHONIOENCODING": "cp437"}) as watch:
        watch.shows("x regression/mse", "q quit")
    assert watch.raw.isascii()
    assert not re.search(rb"\033\[[\d;]*m", watch.raw)


@needs_pty
@pytest.mark.parametrize("ending", ["ctrl-c", "terminate", "hang-up", "q"])
def test_every_ending_leaves_no_process_and_a_sane_terminal(workspace, patient, tmp_path, ending):
    save(workspace, "mse", endless(tmp_path / "running"))
    with TerminalWatch(workspace) as watch:
        eventually((tmp_path / "running").exists)
        watch.shows("Grading")
        watch.press("p")
        watch.shows("Drawing")
        family = watch.family()
        assert len(family) >= 2
        if ending == "terminate":
            watch.process.terminate()
        elif ending == "hang-up":
            watch.hang_up()
        else:
            watch.press("\x03" if ending == "ctrl-c" else "q")
        status = watch.process.wait(60)
        assert [process for process in family if not is_gone(process)] == []
        if ending != "hang-up":
            assert watch.settings() == watch.settings_before
            assert status == {"ctrl-c": 130, "terminate": 128 + signal.SIGTERM, "q": 0}[ending]
    assert b"Traceback" not in watch.raw


@pytest.mark.parametrize("env", [{}, {"MLKATA_SPAWN": "1"}], ids=["default", "spawn"])
def test_without_a_terminal_a_save_cancels_an_endless_loop(handout, patient, tmp_path, env):
    with Watch(handout, "mse", env=env) as watch:
        watch.shows("not started")
        save(handout, "mse", endless(tmp_path / "running"))
        eventually((tmp_path / "running").exists)
        save(handout, "mse", RIGHT)
        watch.shows("✓ regression/mse", "regression/gradient")
    assert "✗" not in watch.screen
    assert b"\033" not in watch.raw


@needs_pty
def test_quitting_does_not_wait_for_a_key(workspace, course, tmp_path):
    folder = course / "tests/katas/regression/mse"
    (folder / "key.json").unlink()
    slow = f"import time\nopen({str(tmp_path / 'building')!r}, 'w')\ntime.sleep(600)\n"
    (folder / "cases.py").write_text(slow)
    with TerminalWatch(workspace) as watch:
        eventually((tmp_path / "building").exists)
        family = watch.family()
        watch.press("q")
        assert watch.process.wait(60) == 0
        assert all(map(is_gone, family))


def test_the_benchmark_times_each_kata(workspace):
    seconds = save_to_verdict(workspace, ["mse"], 2)
    assert list(seconds) == ["mse"]
    assert isinstance(seconds["mse"], float)


class TestSaves:
    @pytest.fixture
    def seen(self, handout, monkeypatch):
        """seen(seconds): the texts that count as saved while that much pretended time passes."""
        clock = SimpleNamespace(now=1.0)
        monkeypatch.setattr(saves, "time", SimpleNamespace(monotonic=lambda: clock.now))
        watcher = saves.Saves(handout / "exercises", COURSE.katas.values())

        def during(seconds):
            found = []
            for _ in range(int(seconds / 0.005)):
                clock.now += 0.005
                found += [watcher.answers()(kata) for kata in watcher.poll(["mse"])]
            return [source and source.text.replace("\r\n", "\n") for source in found]

        assert during(1) == []
        return during

    def test_any_kata_is_noticed_once(self, handout, seen):
        save(handout, "gd_step", RIGHT)
        assert seen(0.1) == [RIGHT]
        assert seen(1) == []

    def test_the_steps_of_a_slow_save_are_not_saves(self, handout, seen):
        path = answer_file(handout, "mse")
        path.rename(path.with_suffix(".py~"))
        assert seen(0.1) == []
        path.write_text("")
        assert seen(0.1) == []
        path.write_text(RIGHT[:50])
        assert seen(0.02) == []
        path.write_text(RIGHT)
        assert seen(0.02) == [RIGHT]

    def test_half_a_save_that_looks_whole_is_followed_by_the_rest(self, handout, seen):
        with answer_file(handout, "mse").open("wb", buffering=0) as file:
            file.write(RIGHT[:40].encode())
            seen(0.02)
            file.write(RIGHT[40:].encode())
            assert seen(0.02) == [RIGHT]

    def test_a_file_that_stays_broken_or_missing_is_graded(self, handout, seen):
        save(handout, "mse", "def (")
        assert seen(0.1) == ["def ("]
        answer_file(handout, "mse").unlink()
        assert seen(1) == [None]

    def test_a_change_that_keeps_the_size_and_date_is_noticed(self, handout, seen):
        path = answer_file(handout, "mse")
        before, text = path.stat(), path.read_text().replace("raise", "RAISE")
        path.write_bytes(text.encode())
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
        assert seen(1) == [text]


def test_windows_keys_are_read_through_msvcrt():
    code = r"""
import sys, types, typing, re, contextlib
typed = [b"H", b"\xe0", b"H", b"\x00", b"P", b"\r", b"\xe0", b"K", b"\x03"]
sys.modules["msvcrt"] = types.SimpleNamespace(kbhit=lambda: bool(typed), getch=lambda: typed.pop(0))
sys.platform, sys.modules["termios"] = "win32", None
from mlkata.learner.watch.keyboard import Keyboard
with Keyboard() as keyboard:
    print(keyboard.pressed(), keyboard.pressed())
"""
    printed = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert printed.strip() == "['h', 'up', 'down', 'enter', '', 'q'] []"
