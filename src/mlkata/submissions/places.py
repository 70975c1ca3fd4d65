"""Says of each file in a submission, by its place alone, whether it is the learner's."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mlkata.submissions.entries import Entry

_INSIDE_AN_ENVIRONMENT = {"bin", "scripts", "lib", "lib64", "include", "share", "etc", "pyvenv.cfg"}
_SET_ASIDE = {"solutions", "venv"}
_GIVEN_WITH_A_WORKSPACE = {
    *("docs", "pictures", "kata.py", "mlkata.toml", "Makefile", "README.md", "README.vi.md"),
    *(".github", ".vscode", ".devcontainer", ".ci", ".gitignore", ".gitattributes"),
}
_GIVEN_WITH_A_CLONE = {
    *("src", "tests", "tools", "website", "benchmarks", "site", "pyproject.toml", "mkdocs.yml"),
    *("constraints.txt", "LICENSE", "CHANGELOG.md", "CONTRIBUTING.md"),
}


class Placed(NamedTuple):
    """A file that may be the learner's.

    One that is `set_aside` is in a hidden folder or among solutions, where copies that are not the
    answer collect. One that was `given` lies where the course or the handout has files of its own.
    """

    entry: Entry
    set_aside: bool
    given: bool


def placed(entries: Sequence[Entry]) -> Iterator[Placed]:
    """Yields every file but those of the checks, a copy of the grader or a virtual environment."""
    environments = _folders_with(entries, "pyvenv.cfg")
    workspaces = _folders_with(entries, "mlkata.toml")
    clones = _folders_with(entries, "src", "mlkata", "__init__.py")
    foreign = _folders_with(entries, "kata.toml") - {()}
    foreign |= {(*folder, "mlkata") for folder in _folders_with(entries, "mlkata", "cli.py")}
    for entry in entries:
        steps = [(entry.parts[:depth], name) for depth, name in enumerate(entry.parts)]
        is_foreign = False
        is_given = False
        for folder, name in steps:
            if folder in foreign or (
                folder in environments and name.lower() in _INSIDE_AN_ENVIRONMENT
            ):
                is_foreign = True
            if folder in workspaces and name in _GIVEN_WITH_A_WORKSPACE:
                is_given = True
            if folder in clones and name in _GIVEN_WITH_A_CLONE:
                is_given = True
        if entry.kind != "folder" and not is_foreign:
            is_hidden = any(name.startswith(".") and name != ".." for name in entry.parts)
            is_set_aside = is_hidden or not _SET_ASIDE.isdisjoint(entry.parts[:-1])
            yield Placed(entry, is_set_aside, is_given)


def _folders_with(entries: Sequence[Entry], *path: str) -> set[tuple[str, ...]]:
    return {entry.parts[: -len(path)] for entry in entries if entry.parts[-len(path) :] == path}
