"""Fills a workspace from a course, and keeps it up to date without touching the learner's work."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from mlkata.messages import language, tr
from mlkata.model.course import Course
from mlkata.model.renewal import mark_of, state_of
from mlkata.model.stored import read_stored
from mlkata.model.stubs import stub
from mlkata.model.theory import MANUAL, theory
from mlkata.model.workspace import FORMAT as SETTINGS_FORMAT
from mlkata.model.workspace import SETTINGS, Workspace
from mlkata.support.files import write_atomically

FORMAT = 1
_DEBUGGER = {
    "name": "kata debug",
    "type": "debugpy",
    "request": "launch",
    "module": "mlkata",
    "args": ["debug", "${fileBasename}"],
    "cwd": "${workspaceFolder}",
    "subProcess": False,
}


@dataclass
class Installed:
    """Paths in the workspace. `outdated` files were edited, and the course's own has changed."""

    added: list[str] = field(default_factory=list)
    refreshed: list[str] = field(default_factory=list)
    outdated: list[str] = field(default_factory=list)


def install(workspace: Workspace, course: Course) -> Installed:
    """Writes the course's stubs and theory into a workspace. An edited file is never replaced."""
    root = workspace.exercises.parent
    files = _files(course)
    ledger = workspace.records / "installed.json"
    installed = Installed()
    with workspace.locked():
        earlier = _read_ledger(ledger)
        handed_out = dict(earlier)
        for name, content in files.items():
            handed_out[name] = sorted({*earlier.get(name, ()), mark_of(content)})
        # Written first, so that a run that is cut short still knows its own files next time.
        write_atomically(ledger, json.dumps({"format": FORMAT, "files": handed_out}, indent=1))
        for name, content in files.items():
            path = root / name
            present = path.read_bytes() if path.exists() else None
            state = state_of(present, content, earlier.get(name, ()))
            if state == "missing":
                write_atomically(path, content)
                installed.added.append(name)
            elif state == "unedited":
                write_atomically(path, content)
                installed.refreshed.append(name)
            elif state == "edited_and_outdated" and name in earlier:
                installed.outdated.append(name)
    return installed


def _files(course: Course) -> Mapping[str, bytes]:
    settings = f'format = {SETTINGS_FORMAT}\nlanguage = "{language()}"\n'
    texts = {SETTINGS: f"# Marks the root of a workspace.\n{settings}"}
    texts |= {f"exercises/{kata.file}": stub(kata) for kata in course.katas.values()}
    texts[".gitignore"] = ".kata/\n.venv/\n__pycache__/\n/pictures/\n"
    launch = {"version": "0.2.0", "configurations": [_DEBUGGER]}
    texts[".vscode/launch.json"] = json.dumps(launch, indent=2) + "\n"
    texts["README.md"] = "# mlkata\n\n{}\n".format(
        tr(
            "Run `kata watch` in this folder, then open the file that it names and write the "
            "function. Your answers are in `exercises/` and the theory is in `docs/`. "
            "[The manual]({manual}) has every command.",
            manual=f"docs/{language()}/{MANUAL}",
        )
    )
    return {name: text.encode() for name, text in texts.items()} | dict(theory(course))


def _read_ledger(path: Path) -> dict[str, list[str]]:
    """Returns the marks of all that was handed out. Without them, every file counts as edited."""
    files = (read_stored(path, FORMAT) or {}).get("files")
    marks = {}
    for name, own in files.items() if isinstance(files, dict) else ():
        if isinstance(own, list):
            marks[name] = [str(mark) for mark in own]
    return marks
