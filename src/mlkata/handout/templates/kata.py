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
    shell.events.register("pre_run_cell", _keep_copy)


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


def _keep_copy(cell: Any) -> None:
    """Running every cell must not cost an answer that was written in an editor."""
    first, _, body = cell.raw_cell.lstrip().partition("\n")
    if not first.startswith("%%writefile exercises/"):
        return
    _written_by_cells.add(body.strip())
    answer = Path(first.split()[1])
    stub = GRADER / "course" / "tests" / "katas" / answer.parent.name / answer.stem / "stub.py"
    if answer.is_file() and stub.is_file():
        texts = [path.read_text("utf-8-sig", "replace").strip() for path in (answer, stub)]
        code = {re.sub(r'(?s)""".*?"""', "", text) for text in texts}  # the task may be translated
        if len(code) > 1 and texts[0] not in _written_by_cells:
            copy = ROOT / ".kata" / "backups" / f"{answer.stem}-{time.time_ns()}.py"
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(answer, copy)
            print(sentence("copy_kept").format(file=copy.relative_to(ROOT)))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
