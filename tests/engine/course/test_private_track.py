"""A private track brings its own translations, spies and figures, and needs nothing in `src/`."""

import json
import sys

import pytest
from babel.messages.pofile import read_po, write_po
from classes import write_files
from handouts import assigned, files_of, run, vendored
from support import ROOT, kata

from mlkata import messages
from mlkata.model.course import Course
from website import figures

SPIES = """
class Ledger:
    def notes(self):
        return {}


def factory(ledger, kind, name, times):
    return lambda: lambda x: times * x
"""
CASES = """
from mlkata.authoring import cases, spy


@cases()
def small(rng):
    for x in rng.normal(size=4):
        yield dict(make_model=spy("multiplying", times=3.0), x=x)
"""
CHECKS = """
from mlkata.checks import assert_agrees


def test_small(answer, key):
    "asks the model"
    assert_agrees(answer, key["small"])
"""


@pytest.fixture(autouse=True)
def own_translations(monkeypatch):
    """Opening a course adds its catalogues for good, and these made-up ones must not stay."""
    monkeypatch.setattr(messages._speaker, "folders", list(messages._speaker.folders))


def kata_files(name):
    folder = f"tests/katas/exam/{name}"
    return {
        f"solutions/exam/{name}.py": (
            f'def {name}(make_model, x):\n    "The task of {name}."\n    return make_model()(x)\n'
        ),
        f"{folder}/kata.toml": f'title = "T"\ndefines = ["{name}"]\nhints = ["Hint of {name}"]\n',
        f"{folder}/cases.py": CASES,
        f"{folder}/test_{name}.py": CHECKS,
    }


@pytest.fixture(scope="module")
def private(tmp_path_factory):
    files = kata_files("first") | kata_files("secret")
    files["tests/katas/exam/spies.py"] = SPIES
    files["tests/katas/exam/figures/dial.js"] = "export default () => {};"
    files["tests/katas/exam/figures/dial.toml"] = 'title = "A dial"\nguide = "Turn it."\n'
    folder = write_files(tmp_path_factory.mktemp("course") / "private", files)
    done = run(
        sys.executable, "-m", "tools.translations", "update", "vi", "--course", folder, cwd=ROOT
    )
    assert done.returncode == 0, done.stderr
    path = folder / "tests/katas/exam/locales/vi.po"
    with path.open("rb") as file:
        catalogue = read_po(file)
    for entry in catalogue:
        if entry.id:
            entry.string = f"Việt: {entry.id}"
    with path.open("wb") as file:
        write_po(file, catalogue)
    return folder


def test_its_translations_are_used_and_an_edit_shows(private, tmp_path):
    write_files(tmp_path, {"mlkata.toml": f"courses = [{json.dumps(str(private))}]"})
    assert "Việt: Hint of secret" in kata("hint", "secret", "--lang", "vi", cwd=tmp_path).stdout
    path = private / "tests/katas/exam/locales/vi.po"
    path.write_bytes(path.read_bytes().replace(b": Hint of secret", b": New hint of secret"))
    assert "Việt: New hint of" in kata("hint", "secret", "--lang", "vi", cwd=tmp_path).stdout


def test_a_handout_has_its_spies_and_only_its_own_katas_translations(private, tmp_path):
    handout = assigned(tmp_path / "exam", "first", "--course", private)
    answer = (private / "solutions/exam/first.py").read_text()
    write_files(handout, {"exercises/exam/first.py": answer})
    done = vendored("check", "--lang", "vi", "--format", "json", cwd=handout)
    (verdict,) = json.loads(done.stdout)["katas"]
    assert (verdict["status"], verdict["checks"][-1]["name"]) == ("passed", "Việt: asks the model")
    assert "Việt: Hint of first" in vendored("hint", "first", "--lang", "vi", cwd=handout).stdout
    files = files_of(handout)
    assert [
        name
        for name, content in files.items()
        if b"int of secret" in content or b"ask of secret" in content
    ] == []
    assert [name for name in files if "/teacher/" in name or name.endswith(".po")] == []


def test_its_figure_is_found(private):
    course = Course([ROOT, private])
    assert "dial.js" in figures.scripts(course)
    assert figures.labels_of(course, "dial")["guide"] == "Turn it."
