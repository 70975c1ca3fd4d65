"""Every file of a handout, and of the bundles that grade it on a platform."""

import json

from mlkata.grading.key.store import KeyStore
from mlkata.messages import tr
from mlkata.model.stubs import stub
from mlkata.model.workspace import SETTINGS
from mlkata.platforms.gradescope import SECRET, SECRET_SEED, grader_failed
from mlkata.submissions.checkout import NOTEBOOK, PACKED
from mlkata.support.files import Files, below
from mlkata.teacher.handout.assignment import COURSE, GRADER, Assignment
from mlkata.teacher.handout.libraries import requirements
from mlkata.teacher.handout.notebook import notebook
from mlkata.teacher.handout.public_course import number_pools, public_course
from mlkata.teacher.handout.readme import readme
from mlkata.teacher.handout.templates import template
from mlkata.teacher.handout.theory_pages import theory_pages
from mlkata.teacher.handout.vendoring import vendored

LAUNCHER = "kata.py"
WORKFLOW = ".github/workflows/classroom.yml"
_COMMANDS = ("status", "check", "watch", "list", "hint", "explain", "debug", "reset", "pack")
_ENTRY_MODULES = ["mlkata.__main__", *(f"mlkata.commands.{name}" for name in _COMMANDS)]


def grading_side(assignment: Assignment, keys: KeyStore) -> Files:
    """Returns what is not the learner's to edit. With the settings, it is a workspace."""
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
        **below(GRADER, vendored(_ENTRY_MODULES)),
        **below(COURSE, public_course(assignment.course, assignment.katas, keys)),
        **below(COURSE, number_pools(assignment.course, assignment.katas, keys)),
    }


def learners_side(assignment: Assignment, grading: Files) -> Files:
    """Returns what a learner or the teacher may edit, and an update then leaves alone."""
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
    """Returns Classroom 50's bundle, which is public: it is served from GitHub Pages."""
    return {"autograder.py": template("autograder.py"), SETTINGS: assignment.settings(), **grading}


def gradescope_bundle(assignment: Assignment, grading: Files, secret_seed: int) -> Files:
    """Returns Gradescope's bundle, which has a second course on the secret seed."""
    secret_keys = KeyStore(assignment.course, secret_seed)  # no cache: nothing stays on disk
    return {
        "setup.sh": template("setup.sh"),
        "run_autograder": template("run_autograder"),
        "grader_failed.json": json.dumps(grader_failed()).encode(),
        **below("public", {SETTINGS: assignment.settings(), **grading}),
        SECRET_SEED: str(secret_seed).encode(),
        **below(SECRET, public_course(assignment.course, assignment.katas, secret_keys)),
    }
