"""Runs this assignment's grader: `python kata.py check`. See README.md.

The first run installs what the grader needs into .venv. This file itself needs only Python 3.8.
"""

from __future__ import annotations

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent
GRADER = ROOT / ".grader"
REQUIREMENTS = GRADER / "requirements.txt"
VENV = ROOT / ".venv"
INSTALLED = VENV / "installed.txt"
WINDOWS = os.name == "nt"
PYTHON = VENV / "Scripts" / "python.exe" if WINDOWS else VENV / "bin" / "python"
COMMAND = [str(PYTHON), "-m", "mlkata"]
OLDEST_PYTHON = (3, 11)


class SetUpError(Exception):
    pass


def sentence(name: str) -> str:
    """In the assignment's language. The grader's own catalogue needs a newer Python."""
    return str(json.loads((GRADER / "sentences.json").read_bytes())[name])


def set_up() -> None:
    wanted = REQUIREMENTS.read_bytes()
    if PYTHON.exists() and INSTALLED.exists() and INSTALLED.read_bytes() == wanted:
        return
    print(sentence("installing"), file=sys.stderr, flush=True)
    try:
        for step in _installation():
            subprocess.run(step, cwd=ROOT, check=True, capture_output=True)
    except subprocess.CalledProcessError as error:
        said = (error.stdout + error.stderr).decode(errors="replace").strip()
        raise SetUpError(f"{sentence('not_installed')}\n{said}") from error
    _add_grader()
    INSTALLED.write_bytes(wanted)


def _installation() -> list[list[str]]:
    is_recent = sys.version_info >= OLDEST_PYTHON
    install = ["install", "--quiet", "-r", str(REQUIREMENTS)]
    if uv := shutil.which("uv"):
        python = sys.executable if is_recent else "3.12"
        return [
            [uv, "venv", "--allow-existing", "--python", python, str(VENV)],
            [uv, "pip", *install, "--compile-bytecode", "--python", str(PYTHON)],
        ]
    if not is_recent:
        raise SetUpError(sentence("old_python"))
    create = [sys.executable, "-m", "venv", str(VENV)]
    if _has_recent_pip():  # Colab, Debian and Ubuntu have pip, but cannot put it into a venv
        pip = [sys.executable, "-m", "pip", "--python", str(PYTHON)]
        return [[*create, "--without-pip"], [*pip, *install]]
    return [create, [str(PYTHON), "-m", "pip", *install]]


def _has_recent_pip() -> bool:
    from importlib.metadata import distributions

    return any(int(pip.version.partition(".")[0]) >= 23 for pip in distributions(name="pip"))


def _add_grader() -> None:
    """By relative paths, so that the assignment's folder can be moved."""
    for packages in (*VENV.glob("lib/*/site-packages"), *VENV.glob("Lib/site-packages")):
        (packages / "grader.pth").write_text(os.path.relpath(GRADER, packages) + "\n")
    if WINDOWS:
        PYTHON.with_name("kata.bat").write_text('@"%~dp0python.exe" -m mlkata %*\n')
    else:
        script = PYTHON.with_name("kata")
        script.write_text('#!/bin/sh\nexec "$(dirname "$0")/python" -m mlkata "$@"\n')
        script.chmod(0o755)
    subprocess.run([str(PYTHON), "-m", "compileall", "-q", str(GRADER)], capture_output=True)


def main(arguments: list[str]) -> int:
    try:
        set_up()
    except (SetUpError, OSError) as error:
        print(f"kata: {error}", file=sys.stderr)
        return 2
    if arguments == ["setup"]:
        INSTALLED.touch()  # for make
        return 0
    if ROOT not in (Path.cwd(), *Path.cwd().parents):
        os.chdir(ROOT)
    if not WINDOWS:
        os.execv(PYTHON, [*COMMAND, *arguments])
    try:
        return subprocess.call([*COMMAND, *arguments])
    except KeyboardInterrupt:
        return 130


def load_ipython_extension(shell: Any) -> None:
    """`%load_ext kata` makes `kata ...` work in a notebook's cell."""
    set_up()
    shell.register_magic_function(_run_in_notebook, "line", "kata")
    write_file = shell.magics_manager.registry["OSMagics"].writefile
    shell.register_magic_function(partial(_write_cell, write_file), "cell", "writefile")


def _run_in_notebook(line: str) -> None:
    arguments = shlex.split(line, comments=True)
    with subprocess.Popen(
        [*COMMAND, *arguments],
        cwd=ROOT,
        env={**os.environ, "PYTHONIOENCODING": "utf-8"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    ) as process:
        for said in process.stdout or ():
            print(said, end="")
    if arguments == ["pack"] and process.returncode == 0 and "google.colab" in sys.modules:
        sys.modules["google.colab"].files.download(str(ROOT / "submission.zip"))


_written_by_cells: set[str] = set()


def _write_cell(write_file: Callable[[str, str], None], line: str, cell: str) -> None:
    """Does what `%%writefile` does, but never at the cost of an answer from somewhere else."""
    answer = Path(line.strip().strip("'\""))
    stub = GRADER / "course" / "tests" / "katas" / answer.parent.name / answer.stem / "stub.py"
    if os.path.isfile(answer) and os.path.isfile(stub):
        present = answer.read_text("utf-8-sig", "replace")
        stub_code = _code(stub.read_text("utf-8"))
        if _code(present) not in (stub_code, ""):
            if _code(cell) == stub_code:
                print(sentence("answer_kept").format(file=answer.as_posix()))
                return
            if present.strip() not in (cell.strip(), *_written_by_cells):
                _keep_copy(answer)
    _written_by_cells.add(cell.strip())
    write_file(line, cell)


def _code(text: str) -> str:
    """Returns the text without spacing, and without docstrings, which may be translated."""
    return "".join(re.sub(r'(?s)""".*?"""', "", text).split())


def _keep_copy(answer: Path) -> None:
    copy = ROOT / ".kata" / "backups" / f"{answer.stem}-{time.time_ns()}.py"
    copy.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(answer, copy)
    print(sentence("copy_kept").format(file=copy.relative_to(ROOT)))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
