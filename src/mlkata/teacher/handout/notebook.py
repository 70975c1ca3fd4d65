"""The assignment for learners who work in Jupyter or Colab."""

import json
from collections.abc import Iterator
from string import Template
from typing import Any

from mlkata.messages import tr, translated
from mlkata.model.course import Kata
from mlkata.model.stubs import stub
from mlkata.model.theory import find_page
from mlkata.submissions.checkout import PACKED
from mlkata.teacher.handout.assignment import Assignment
from mlkata.teacher.handout.templates import template

_Cell = dict[str, Any]


def notebook(assignment: Assignment) -> bytes:
    """Returns the content of `assignment.ipynb`."""
    how = tr(
        "Run the set-up cell first. For each kata, write your code in the cell that starts with "
        "`%%writefile`, and keep that line. Run that cell to save your answer, then run the cell "
        "below it to grade the answer. For a hint, run `kata hint NAME` in a new cell."
    )
    upload = tr(
        "Run every `%%writefile` cell once more, then the cell below. Upload the file `{file}` "
        "that it writes.",
        file=PACKED,
    )
    cells = [
        _text("title", f"# {assignment.title}\n\n{how}"),
        _code("set-up", _set_up()),
        *(cell for kata in assignment.katas for cell in _kata_cells(assignment, kata)),
        _text("handing-in", f"## {tr('Handing in')}\n\n{upload}"),
        _code("pack", "%kata pack"),
    ]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    document = {
        "cells": cells,
        "metadata": {"kernelspec": kernel, "language_info": {"name": "python"}},
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return (json.dumps(document, indent=1, ensure_ascii=False) + "\n").encode()


def _set_up() -> str:
    no_zip = tr("Put the assignment's zip beside this notebook, and run this cell again.")
    return Template(template("notebook_setup.txt").decode()).substitute(
        only_notebook=tr("The notebook is alone, as on Colab: unpack the assignment."),
        ask_for_zip=repr(tr("Choose the assignment's zip.")),
        no_zip=repr(no_zip),
    )


def _kata_cells(assignment: Assignment, kata: Kata) -> Iterator[_Cell]:
    points = assignment.points[kata.name]
    names = ", ".join(f"`{name}`" for name in kata.defines)
    task = [tr("Write {names}. The docstring in the next cell is the whole task.", names=names)]
    if points:
        task.append(tr("Points: {points}.", points=points))
    else:
        task.append(tr("This kata is optional. Write it if you want to import it in a later one."))
    if page := find_page(assignment.course.roots, kata.link()):
        task.append(tr("Read the theory first: [{page}]({page})", page=page[0]))
    yield _text(f"task-{kata.name}", f"## {translated(kata.title)}\n\n{' '.join(task)}")
    yield _code(f"answer-{kata.name}", f"%%writefile exercises/{kata.file}\n{stub(kata)}")
    yield _code(f"check-{kata.name}", f"%kata check {kata.name}")


def _text(name: str, source: str) -> _Cell:
    lines = source.rstrip("\n").splitlines(keepends=True)
    return {"cell_type": "markdown", "id": name, "metadata": {}, "source": lines}


def _code(name: str, source: str) -> _Cell:
    return _text(name, source) | {"cell_type": "code", "execution_count": None, "outputs": []}
