"""Every file of a handout, and of the bundles that grade it on a platform."""

import json

from mlkata.formats.gradescope import grader_failed
from mlkata.handout.assignment import COURSE, GRADER, Assignment
from mlkata.handout.notebook import notebook
from mlkata.handout.pages import theory_pages
from mlkata.handout.public_course import Files, public_course
from mlkata.handout.readme import readme
from mlkata.handout.templates import template
from mlkata.handout.vendoring import grader_files, requirements
from mlkata.key.store import KeyStore
from mlkata.messages import tr
from mlkata.platforms.gradescope import SECRET, SECRET_SEED
from mlkata.stubs import stub
from mlkata.submission import NOTEBOOK, PACKED
from mlkata.workspace import SETTINGS

LAUNCHER = "kata.py"
WORKFLOW = ".github/workflows/classroom.yml"


def grading_side(assignment: Assignment, keys: KeyStore) -> Files:
    """What is not the learner's to edit. With the settings, it is a workspace of its own."""
    sentences = {
        "installing": tr("Installing into .venv, once only."),
        "not_installed": tr("The libraries could not be installed. Are you online?"),
        "old_python": tr("This assignment needs Python 3.11 or newer: see python.org/downloads."),
        "copy_kept": tr("This cell replaces your file. There is a copy in {file}.", file="{file}"),
        "answer_kept": tr(
            "This cell is still the stub, so your answer in {file} is kept.", file="{file}"
        ),
    }
    return {
        LAUNCHER: template(LAUNCHER),
        f"{GRADER}/sentences.json": json.dumps(sentences, indent=1).encode(),
        f"{GRADER}/requirements.txt": requirements(assignment.katas),
        **_below(GRADER, grader_files()),
        **_below(COURSE, public_course(assignment.course, assignment.katas, keys)),
    }


def learners_side(assignment: Assignment, grading: Files) -> Files:
    """What a learner or the teacher may edit, and an update then leaves alone."""
    public = {name: file for name, file in grading.items() if name.startswith(COURSE)}
    ignored = [".venv/", ".kata/", "__pycache__/", ".ipynb_checkpoints/", PACKED]
    return {
        "README.md": readme(assignment),
        NOTEBOOK: notebook(assignment),
        "Makefile": template("Makefile"),
        WORKFLOW: template("classroom.yml"),
        ".gitignore": "".join(f"{name}\n" for name in ignored).encode(),
        ".gitattributes": f"* text=auto eol=lf\n{GRADER}/** linguist-generated\n".encode(),
        **{f"exercises/{kata.file}": stub(kata).encode() for kata in assignment.katas},
        **theory_pages(assignment.course, assignment.katas, public),
    }


def classroom50_bundle(assignment: Assignment, grading: Files) -> Files:
    """Public: Classroom 50 serves it from GitHub Pages."""
    return {"autograder.py": template("autograder.py"), SETTINGS: assignment.settings(), **grading}


def gradescope_bundle(assignment: Assignment, grading: Files, secret_seed: int) -> Files:
    secret_keys = KeyStore(assignment.course, secret_seed)  # no cache: nothing stays on disk
    return {
        "setup.sh": template("setup.sh"),
        "run_autograder": template("run_autograder"),
        "grader_failed.json": json.dumps(grader_failed()).encode(),
        **_below("public", {SETTINGS: assignment.settings(), **grading}),
        SECRET_SEED: str(secret_seed).encode(),
        **_below(SECRET, public_course(assignment.course, assignment.katas, secret_keys)),
    }


def _below(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": content for name, content in files.items()}
