import json
import shutil
import subprocess
import sys
from itertools import count

import pytest
from loop_support import COMMAND, RIGHT, SUMMED, answer_file, save
from support import COURSE

from mlkata.learner.backups import reset
from mlkata.learner.install import install
from mlkata.model.errors import UsageError
from mlkata.model.state import FORMAT, StateFile
from mlkata.model.stubs import source_stub
from mlkata.model.workspace import Workspace
from mlkata.support.cache import Cache

STUB = source_stub(COURSE.kata("mse"))
KILLED = 99
# Ends the process with no clean-up, just before its Nth write to a file or rename of one.
DYING = f"""
import os, sys
import filelock
from pathlib import Path
from mlkata.support.cache import Cache
from mlkata.cli import main

sys.dont_write_bytecode = True
steps = int(sys.argv[1])
WRITES = ("BufferedWriter.write", "TextIOWrapper.write", "replace")

def count(frame, event, function):
    global steps
    if event == "c_call" and function.__qualname__ in WRITES:
        if (steps := steps - 1) == 0:
            os._exit({KILLED})

sys.setprofile(count)
exec(sys.argv[2])
"""


def killed_at_each_step(code, original):
    """Copies of a folder, each as it is left when `code` is killed one step later."""
    for step in count(1):
        copy = shutil.copytree(original, original.with_name(f"killed-{step}"))
        done = subprocess.run([sys.executable, "-c", DYING, str(step), code], cwd=copy, timeout=60)
        if done.returncode != KILLED:
            assert done.returncode == 0
            assert step > 2
            return
        yield copy


def contents(root, *folders):
    files = (path for folder in folders for path in (root / folder).rglob("[!.]*.*"))
    return {path.relative_to(root): path.read_bytes() for path in files}


def backups(root):
    return [path.read_text() for path in root.glob(".kata/backups/*.py")]


def test_a_reset_that_is_killed_loses_nothing(handout):
    save(handout, "mse", SUMMED)
    for root in killed_at_each_step("main(['reset', 'mse'])", handout):
        left = answer_file(root, "mse").read_text(), backups(root)
        assert left in [(SUMMED, []), (SUMMED, [SUMMED]), (STUB, [SUMMED])]
        again = Workspace.at(root)
        reset(again, again.course().kata("mse"))
        assert answer_file(root, "mse").read_text() == STUB
        assert SUMMED in backups(root)


def test_an_upgrade_that_is_killed_loses_nothing_and_is_finished_by_the_next(workspace, course):
    def upgrade(root):
        install(Workspace.at(root), Workspace.at(root).course())
        return contents(root, "exercises", "docs")

    upgrade(workspace)
    save(workspace, "mse", SUMMED)
    answer_file(workspace, "gd_step").unlink()
    for path in course.glob("solutions/*/*.py"):
        path.write_bytes(path.read_bytes().replace(b"Theory:", b"Newer:"))
    before = contents(workspace, "exercises", "docs")
    after = upgrade(shutil.copytree(workspace, workspace.with_name("whole")))
    assert before != after
    for root in killed_at_each_step("main(['init'])", workspace):
        for name, content in contents(root, "exercises", "docs").items():
            assert content in (before.get(name), after[name])
        assert upgrade(root) == after
        assert answer_file(root, "mse").read_text() == SUMMED


def test_a_cache_write_that_is_killed_leaves_the_old_entry_or_none(tmp_path):
    Cache(tmp_path / "cache").put("mse", "old", b"earlier")
    code = "Cache(Path()).put('mse', 'new', b'later' * 9999)"
    for folder in killed_at_each_step(code, tmp_path / "cache"):
        assert Cache(folder).get("mse", "old") == b"earlier"
        assert Cache(folder).get("mse", "new") is None


def at_once(commands, cwd):
    running = [
        subprocess.Popen([*COMMAND, *command.split()], cwd=cwd, stdout=subprocess.PIPE)
        for command in commands
    ]
    printed = [process.communicate(timeout=120)[0] for process in running]
    assert [process.returncode for process in running] == [0] * len(running)
    return printed


def test_commands_run_at_once_lose_nothing(workspace):
    save(workspace, "mse", RIGHT)
    first, second = at_once(["check mse --format json"] * 2, workspace)
    assert json.loads(first) == json.loads(second)
    at_once(["reset mse", "hint mse", "init"] * 2, workspace)
    assert backups(workspace) == [RIGHT]
    assert answer_file(workspace, "mse").read_text() == STUB
    assert Workspace.at(workspace).state.read().hints == {"mse": 2}


DAMAGE = [b"", b'{"seed": 1', b"\xff\xfe\x00", b"[]", b"[" * 100_000, b'{"seed": "7", "hints": 3}']


@pytest.mark.parametrize("damage", DAMAGE, ids=range(len(DAMAGE)))
def test_damage_to_the_state_keeps_the_seed_and_the_hints(tmp_path, damage):
    state = StateFile(tmp_path)
    before = state.update(lambda stored: stored.hints.update(mse=2))
    state.path.write_bytes(damage)
    assert state.read() == before
    assert json.loads(state.path.read_text())["format"] == FORMAT


def test_state_from_a_newer_version_is_refused_and_left_alone(tmp_path):
    state, newer = StateFile(tmp_path), json.dumps({"format": FORMAT + 1})
    state.path.write_text(newer)
    with pytest.raises(UsageError, match="newer"):
        state.update(lambda stored: None)
    assert state.path.read_text() == newer


def test_damage_to_everything_stored_changes_no_answer_and_no_verdict(workspace, say):
    say("init")
    save(workspace, "mse", SUMMED)
    before = say("check", status=1), say("hint"), contents(workspace, "exercises")
    for path in filter(lambda path: path.is_file(), (workspace / ".kata").rglob("*")):
        path.write_bytes(path.read_bytes()[:20] + b"\x00\xff")
    say("init")
    assert (say("check", status=1), say("hint"), contents(workspace, "exercises")) == before
