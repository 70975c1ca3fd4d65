import os
import re
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import pytest
from loop_support import RIGHT, SUMMED, answer_file, save
from support import COURSE, ROOT

from mlkata.model import theory
from mlkata.model.stubs import source_stub
from mlkata.model.theory import readable
from mlkata.model.workspace import Workspace

PACKAGED = ["src", "solutions", "tests/katas", "docs"]
PACKAGED += ["pyproject.toml", "constraints.txt", "README.md", "LICENSE", ".gitignore"]


def test_a_new_workspace_has_every_stub_and_page_and_no_solution(tmp_path, say):
    assert 'cd "my katas"' in say("init", "my katas", cwd=tmp_path)
    root = tmp_path / "my katas"
    texts = [path.read_text("utf-8", "replace") for path in root.rglob("*") if path.is_file()]
    for kata in COURSE.katas.values():
        assert (root / "exercises" / kata.file).read_text(encoding="utf-8") == source_stub(kata)
        assert (root / "docs/en" / kata.link()).exists() == kata.page().exists()
        ending = "\n".join(kata.solution.read_text(encoding="utf-8").splitlines()[-3:])
        assert not any(ending in text for text in texts)
    assert len(list(root.rglob("*.py"))) == len(COURSE.katas)
    assert "up to date" in say("init", cwd=root / "docs")


def test_an_upgrade_adds_and_refreshes_but_keeps_what_was_edited(workspace, course, say, tmp_path):
    shutil.rmtree(workspace / "exercises")
    shutil.move(course / "tests/katas/regression/gd_step", tmp_path / "later")
    say("init")
    save(workspace, "mse", SUMMED)
    notes = workspace / "docs/en/regression/mse.md"
    notes.write_text("my notes")
    untouched = answer_file(workspace, "gradient")
    untouched.write_bytes(untouched.read_bytes().replace(b"\n", b"\r\n"))

    shutil.move(tmp_path / "later", course / "tests/katas/regression/gd_step")
    for path in [*course.glob("solutions/*/*.py"), *course.glob("docs/en/*/*.md")]:
        path.write_bytes(path.read_bytes().replace(b"Theory:", b"Newer:") + b"\n# Newer\n")
    added, refreshed, kept = re.split(r"\n(?=\w)", say("init"))

    assert "gd_step.py" in added
    assert "gradient.py" in refreshed
    assert "mse.py" in kept
    assert answer_file(workspace, "gd_step").exists()
    assert "Newer:" in untouched.read_text()
    assert "# Newer" in (workspace / "docs/en/regression/gradient.md").read_text(encoding="utf-8")
    assert answer_file(workspace, "mse").read_text() == SUMMED
    assert notes.read_text() == "my notes"


def test_init_refuses_a_file_and_the_course_itself(tmp_path, course, say):
    (tmp_path / "notes").write_text("mine")
    assert "not a folder" in say("init", "notes", cwd=tmp_path, status=2)
    (course / "mlkata.toml").write_text('course = "."\n')
    assert "the course itself" in say("init", course, status=2)


def test_a_page_loses_the_sites_marks_and_keeps_its_anchors(tmp_path):
    page = tmp_path / "mse.md"
    page.write_text(
        "## Why {#why}\n\n$x^{2}$\n\n<!-- play: line -->\n\n<!-- picture: A bowl. -->\n"
    )
    text = readable(page)
    assert text.startswith('<a id="why"></a>\n\n## Why\n\n$x^{2}$\n')
    assert "`kata show mse` draws this picture. *A bowl.*" in text
    assert "<!--" not in text


def test_pages_are_in_the_language_in_use_or_else_in_english(workspace, course, monkeypatch):
    (course / "docs/vi/regression").mkdir(parents=True)
    (course / "docs/vi/regression/mse.md").write_text("# Sai số\n", encoding="utf-8")
    monkeypatch.setattr(theory, "language", lambda: "vi")
    found = dict(theory.theory(Workspace.at(workspace).course()))
    assert found["docs/vi/regression/mse.md"].decode() == "# Sai số\n"
    assert found["docs/vi/regression/gradient.md"].startswith(b"# ")


def run(*command, cwd, status=0, env=None):
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, timeout=300)
    said = (done.stdout + done.stderr).decode(errors="replace")
    assert done.returncode == status, said
    return said


@pytest.fixture(scope="module")
def source_tree(tmp_path_factory):
    """A copy of what is packaged, with caches strewn in it."""
    tree = tmp_path_factory.mktemp("source")
    for name in PACKAGED:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, tree / name)
    for litter in ("solutions/__pycache__/a.pyc", "tests/katas/.pytest_cache/a", "docs/.DS_Store"):
        (tree / litter).parent.mkdir(exist_ok=True)
        (tree / litter).write_text("litter")
    return tree


def as_wheel(tree, scratch):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", scratch, cwd=tree)
    (wheel,) = scratch.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
    assert not [name for name in names if "__pycache__" in name or "/." in name]
    assert "mlkata/bundled/constraints.txt" in names
    return wheel


def as_git_url(tree, scratch):
    own = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    own |= {"GIT_CONFIG_GLOBAL": os.devnull}
    git = ["git", "-c", "user.name=Learner A", "-c", "user.email=a@example.org"]
    for command in (["init"], ["add", "."], ["commit", "-m", "Copy"]):
        run(*git, *command, cwd=tree, env=own)
    return f"git+{tree.as_uri()}"


@pytest.mark.parametrize("package", [as_wheel, as_git_url])
def test_installed_away_from_the_checkout_init_then_check_works(source_tree, tmp_path, package):
    """The new environment borrows this one's libraries, so nothing is downloaded."""
    home = tmp_path / "environment"
    run(sys.executable, "-m", "venv", "--without-pip", home, cwd=tmp_path)
    paths = sysconfig.get_paths("venv", vars={"base": home, "platbase": home})
    borrowed = Path(paths["purelib"], "borrowed.pth")
    borrowed.write_text(sysconfig.get_path("purelib"), encoding="utf-8")
    python = shutil.which("python", path=paths["scripts"])
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--no-cache-dir"]
    install = [python, "-m", "pip", "install", "--ignore-installed", "--no-compile", *offline]
    run(*install, package(source_tree, tmp_path), cwd=tmp_path)

    where = run(
        python, "-c", "import mlkata.model.course as c; print(c.built_in_root())", cwd=tmp_path
    )
    assert Path(where.strip()).is_relative_to(home.resolve())
    kata = shutil.which("kata", path=paths["scripts"])
    run(kata, "init", "mine", cwd=tmp_path)
    mine = tmp_path / "mine"
    assert (mine / "docs/en/manual/learner.md").exists()
    assert f"0 of {len(COURSE.katas)} katas passed" in run(kata, "check", cwd=mine, status=1)
    save(mine, "mse", RIGHT)
    assert "10/10" in run(kata, "check", "mse", cwd=mine / "exercises")
