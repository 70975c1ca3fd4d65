"""Fills a workspace from a course, and keeps it up to date without touching the learner's work."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from mlkata.cache import digest
from mlkata.course import Course
from mlkata.errors import UsageError
from mlkata.files import write_atomically
from mlkata.learner.pages import MANUAL, theory
from mlkata.messages import language, msg, tr
from mlkata.stubs import stub
from mlkata.workspace import FORMAT as SETTINGS_FORMAT
from mlkata.workspace import SETTINGS, Workspace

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
class Changes:
    """Paths in the workspace. `outdated` files were edited, and the course's own has changed."""

    added: list[str] = field(default_factory=list)
    refreshed: list[str] = field(default_factory=list)
    outdated: list[str] = field(default_factory=list)


def install(workspace: Workspace, course: Course) -> Changes:
    """A file is replaced only if its content is one that was handed out here before."""
    root, files, changes = workspace.exercises.parent, _files(course), Changes()
    ledger = workspace.records / "installed.json"
    with workspace.locked():
        earlier = _read_ledger(ledger)
        handed_out = earlier | {
            name: sorted({*earlier.get(name, ()), _mark(content)})
            for name, content in files.items()
        }
        # Written first, so that a run that is cut short still knows its own files next time.
        write_atomically(ledger, json.dumps({"format": FORMAT, "files": handed_out}, indent=1))
        for name, content in files.items():
            path, known = root / name, earlier.get(name, [])
            if not path.exists():
                changes.added.append(name)
            elif (present := _mark(path.read_bytes())) == _mark(content):
                continue
            elif present in known:
                changes.refreshed.append(name)
            else:
                changes.outdated += [name] if known and _mark(content) not in known else []
                continue
            write_atomically(path, content)
    return changes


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


def _mark(content: bytes) -> str:
    return digest(content.replace(b"\r\n", b"\n"))  # git on Windows changes line ends


def _read_ledger(path: Path) -> dict[str, list[str]]:
    """Without a sound ledger every file counts as edited, which loses nothing."""
    try:
        stored = json.loads(path.read_bytes())
    except (FileNotFoundError, ValueError, RecursionError):
        return {}
    match stored:
        case {"format": int(version)} if version > FORMAT:
            raise UsageError(msg("{file} is from a newer mlkata. Upgrade mlkata.", file=str(path)))
        case {"files": dict(files)}:
            return {name: list(map(str, m)) for name, m in files.items() if isinstance(m, list)}
    return {}
