"""The figures to play with, which live with their katas.

A figure is `NAME.js` with its sentences in `NAME.toml`, in a folder `figures/` of a track. Scripts
that figures share are in `tests/katas/figures/`. The site serves them all from one folder, beside
`static/figures/`.
"""

from collections.abc import Iterator
from pathlib import Path

from mlkata.messages import translated
from mlkata.model.course import CHECKS, Course
from mlkata.model.settings import parse_toml, require_type
from mlkata.support.files import Files
from website import BuildError, labels

FOLDER = "figures"


def figure_files(course: Course) -> dict[str, Path]:
    """Returns the file of each figure's sentences, by the figure's name."""
    return {path.stem: path for path in _paths(course, "*.toml")}


def scripts(course: Course) -> Files:
    """Returns every script of the course's figures, by its name."""
    return {path.name: path.read_bytes() for path in _paths(course, "*.js")}


def labels_of(course: Course, name: str) -> labels.Labels:
    """Returns a figure's sentences in the language in use.

    Figures may share a page, so a label means the same in all of them, `title` and `guide` aside.
    """
    files = figure_files(course)
    if name not in files:
        raise BuildError(f"There is no figure {name}. Use: {', '.join(files)}")
    english = english_labels(files[name])
    return labels.figure_controls() | {label: translated(text) for label, text in english.items()}


def english_labels(path: Path) -> labels.Labels:
    found = parse_toml(path.read_bytes(), str(path))
    for label in ("title", "guide", *found):
        require_type(str(path), label, found.get(label), str)
    return found


def _paths(course: Course, pattern: str) -> Iterator[Path]:
    for root in course.roots:
        yield from sorted((root / CHECKS / FOLDER).glob(pattern))
        yield from sorted((root / CHECKS).glob(f"*/{FOLDER}/{pattern}"))
