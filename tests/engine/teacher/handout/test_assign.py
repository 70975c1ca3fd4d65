"""`kata assign`: what it hands out, what it refuses, and what an update leaves alone."""

import json
import re
import shutil
import sys
import tomllib
from dataclasses import replace

import pytest
from handouts import RMSE, assign, assigned, files_of, vendored
from support import COURSE, SEED, solution, write_answers

from mlkata.model.course import Course
from mlkata.model.errors import UsageError
from mlkata.teacher.handout.assignment import choose_points
from mlkata.teacher.handout.libraries import requirements


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("assign") / "hw1"
    return assigned(folder, "mse", "gradient", "--points", "gradient=20")


@pytest.fixture
def handout(original, tmp_path):
    return shutil.copytree(original, tmp_path / "hw1")


@pytest.fixture
def private(tmp_path):
    """A private course with its own mse."""
    kata, root = COURSE.kata("mse"), tmp_path / "private"
    shutil.copytree(kata.folder, root / "tests/katas/regression/mse")
    for shared in kata.folder.parent.glob("*.py"):
        shutil.copy(shared, root / "tests/katas/regression")
    write_answers(root / "solutions", mse=solution("mse"))
    return Course([root]).kata("mse")


def settings_of(folder):
    return tomllib.loads((folder / "mlkata.toml").read_text(encoding="utf-8"))


def append(path, text):
    path.write_text(path.read_text(encoding="utf-8") + text, encoding="utf-8")


def test_the_points_table_lists_every_kata(handout):
    settings = settings_of(handout)
    assert settings["points"] == {"predict": 0, "mse": 10, "gradient": 20}
    assert (settings["seed"], settings["version"]) == (SEED, 1)
    answers = sorted(path.stem for path in handout.glob("exercises/*/*.py"))
    assert answers == ["gradient", "mse", "predict"]


def test_the_vendored_grader_imports_nothing_that_stays_behind(handout):
    modules = {
        path.relative_to(handout / ".grader").with_suffix("").as_posix().replace("/", "."): path
        for path in handout.glob(".grader/mlkata/**/*.py")
    }
    have = {name.removesuffix(".__init__") for name in modules} | sys.stdlib_module_names
    have |= {"numpy", "psutil", "filelock"}
    for name, path in modules.items():
        wanted = re.findall(r"^(?:from|import) (mlkata[\w.]*|\w+)", path.read_text("utf-8"), re.M)
        assert set(wanted) <= have, name


def test_a_kata_that_only_comes_along_does_not_count(handout):
    write_answers(
        handout / "exercises",
        mse=solution("mse"),
        gradient="def mse_gradient(X, y, w, b):\n"
        "    e = X @ w + b - y\n"
        "    return 2 * X.T @ e / len(y), 2 * e.mean()\n",
        predict="not Python at all",
    )
    done = vendored("check", "--format", "json", cwd=handout)
    report = json.loads(done.stdout)
    assert (done.returncode, report["points"], report["max_points"]) == (0, 30, 30)
    assert [kata["name"] for kata in report["katas"]] == ["mse", "gradient"]


def test_deleting_a_katas_checks_is_no_way_to_pass(handout):
    write_answers(handout / "exercises", mse=solution("mse"))
    shutil.rmtree(handout / ".grader/course/tests/katas/regression/gradient")
    done = vendored("check", cwd=handout)
    assert done.returncode == 2
    assert "gradient has points" in done.stderr


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        (["5"], {"mse": 5, "gradient": 5, "majority_vote": 5, "predict": 0}),
        (["mse=1", "regression=2", "3"], {"mse": 1, "gradient": 2, "majority_vote": 3}),
        (["mse=1, predict=4"], {"mse": 1, "gradient": 10, "predict": 4}),
    ],
)
def test_the_narrowest_rule_for_points_wins(rules, expected):
    points = choose_points(COURSE, ["mse", "gradient", "majority_vote"], rules, {})
    assert expected.items() <= points.items()


@pytest.mark.parametrize(
    "rule", ["2.5", "-1", "mse=", "mse", "gd_step=3", "voting=3", "msee=3", "0", "99999", "²"]
)
def test_bad_points_are_refused(rule):
    with pytest.raises(UsageError):
        choose_points(COURSE, ["mse"], [rule], {})


def test_a_bad_call_writes_nothing(tmp_path):
    assert "at least one kata" in assign(tmp_path / "hw").stderr
    assert "Did you mean mse?" in assign(tmp_path / "hw", "msee").stderr
    assert "is not a handout" in assign(tmp_path / "hw", "--update").stderr
    assert list(tmp_path.iterdir()) == []


def test_a_folder_with_a_git_history_is_refused(tmp_path):
    (tmp_path / ".git").mkdir()
    done = assign(tmp_path, "mse")
    assert (done.returncode, "is not empty" in done.stderr) == (2, True)


def test_a_kata_that_is_not_for_handing_out_never_is(private, tmp_path):
    append(private.folder / "kata.toml", "\nhandout = false\n")
    done = assign(tmp_path / "hw", "mse", "--course", private.root)
    assert (done.returncode, "handout = false" in done.stderr) == (2, True)
    course = Course([*COURSE.roots, private.root])
    with pytest.raises(UsageError, match="handout = false"):
        choose_points(course, ["gradient"], [], {"mse": 0})
    withheld = [kata.name for kata in COURSE.katas.values() if not kata.handout]
    tracks = [track for track in COURSE.tracks if any(k.handout for k in COURSE.select([track]))]
    assert not choose_points(COURSE, tracks, [], {}).keys() & set(withheld)


def test_checks_that_need_a_private_file_are_refused(private, tmp_path):
    append(private.folder / "test_mse.py", "\nfrom . import cases\n")
    done = assign(tmp_path / "hw", "mse", "--course", private.root)
    assert "would not pass in the handout" in done.stderr
    assert not (tmp_path / "hw").exists()


def test_only_the_libraries_that_the_katas_allow_are_installed():
    def names(kata):
        lines = requirements([kata]).decode().splitlines()
        assert all("==" in line for line in lines)
        return {line.partition("==")[0] for line in lines}

    mse = COURSE.kata("mse")
    assert names(mse) == {"numpy", "psutil", "filelock"}
    with_sklearn = names(replace(mse, libraries=["sklearn"]))
    assert {"scikit-learn", "scipy", "joblib"} <= with_sklearn
    assert not {"pandas", "matplotlib", "pytest"} & with_sklearn


def test_an_update_mends_a_check_and_touches_no_edit(private, tmp_path):
    checks = private.folder / "test_mse.py"
    sound = checks.read_text(encoding="utf-8")
    append(checks, '\n\ndef test_faulty(answer, key):\n    """faulty"""\n')
    handout = assigned(tmp_path / "hw", "mse", "gd_step", "--course", private.root)
    write_answers(handout / "exercises", mse=RMSE)
    append(handout / "README.md", "Due on Friday.")
    append(handout / "assignment.ipynb", " ")
    (handout / ".github/workflows/classroom.yml").unlink()
    (handout / ".grader/mlkata/obsolete.py").touch()
    before = files_of(handout)
    assert "faulty" in vendored("check", "--format", "json", cwd=handout).stdout

    checks.write_text(sound, encoding="utf-8")
    assert "--course" in assign(handout, "--update").stderr
    assert "version 2" in assign(handout, "--update", "--course", private.root).stdout

    after = files_of(handout)
    for name in ("exercises/regression/mse.py", "README.md", "assignment.ipynb"):
        assert after[name] == before[name]
    assert not {".github/workflows/classroom.yml", ".grader/mlkata/obsolete.py"} & after.keys()
    assert settings_of(handout)["seed"] == SEED
    assert "faulty" not in vendored("check", "--format", "json", cwd=handout).stdout


def test_an_update_renews_a_stub_only_while_it_is_untouched(private, tmp_path):
    clean = assigned(tmp_path / "clean", "mse", "--course", private.root)
    edited = shutil.copytree(clean, tmp_path / "edited")
    stub = clean / "exercises/regression/mse.py"
    stub.write_bytes(stub.read_bytes().replace(b"\n", b"\r\n"))
    write_answers(edited / "exercises", mse=RMSE)
    private.solution.write_text(solution("mse").replace('"""', '"""Clearer. ', 1), "utf-8")

    assign(clean, "--update", "--course", private.root)
    done = assign(edited, "--update", "--course", private.root)
    assert "Clearer." in stub.read_text(encoding="utf-8")
    assert (edited / "exercises/regression/mse.py").read_text() == RMSE
    assert "Kept exercises/regression/mse.py" in done.stdout


def test_an_update_with_nothing_new_changes_nothing(handout, monkeypatch):
    assign(handout, "--update")  # the course may have changed since the fixture was made
    before = files_of(handout)
    monkeypatch.chdir(handout)
    assert "is up to date" in assign(".", "mse", "--update").stdout
    assert files_of(handout) == before


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege")
def test_an_update_follows_no_link_out_of_a_clone(handout, tmp_path):
    outside = shutil.move(handout / ".grader/course", tmp_path / "outside")
    (handout / ".grader/course").symlink_to(outside)
    before = files_of(outside)
    assert "behind a link" in assign(handout, "--update", "--seed", 1).stderr
    assert files_of(outside) == before


@pytest.mark.parametrize(
    "damage", ["format = ", "format = 1\n", "seed = -1\nversion = 1\n[points]"]
)
def test_damaged_settings_get_a_clear_error(handout, damage):
    (handout / "mlkata.toml").write_text(damage)
    done = assign(handout, "--update")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)


def test_a_zip_holds_the_same_handout_and_can_be_updated(tmp_path):
    folder, packed = assigned(tmp_path / "hw1", "mse"), assigned(tmp_path / "hw1.zip", "mse")
    assert files_of(packed) == {f"hw1/{name}": file for name, file in files_of(folder).items()}
    renamed = packed.rename(tmp_path / "renamed.zip")
    assign(renamed, "majority_vote", "--update")
    settings = tomllib.loads(files_of(renamed)["hw1/mlkata.toml"].decode())
    assert (settings["version"], settings["points"]) == (2, {"mse": 10, "majority_vote": 10})


@pytest.mark.parametrize("place", ["new/g.zip", "c50/a/g.zip", "hw1/g.zip", "autograders/g.zip"])
def test_the_secret_bundle_never_lands_in_a_public_place(handout, tmp_path, place):
    bundles = ["--classroom50", tmp_path / "c50", "--gradescope", tmp_path / place]
    done = assign(tmp_path / "new", "mse", *bundles)
    assert "is secret" in done.stderr
    assert list(tmp_path.iterdir()) == [handout]


def test_a_bundle_replaces_nothing_but_a_bundle(handout, tmp_path):
    other = assigned(tmp_path / "other.zip", "mse")
    assert "not a bundle" in assign(tmp_path / "new", "mse", "--gradescope", other).stderr
    assert "not a bundle" in assign(tmp_path / "new", "mse", "--classroom50", handout).stderr


def test_the_secret_seed_is_kept_and_never_told(handout, tmp_path):
    bundle = tmp_path / "gradescope.zip"
    first = assign(handout, "--update", "--gradescope", bundle)
    secret = files_of(bundle)["secret/seed.txt"]
    assign(handout, "--update", "--gradescope", bundle)
    assert files_of(bundle)["secret/seed.txt"] == secret
    assert secret.decode() not in first.stdout + first.stderr
    assert not any(secret in file for file in files_of(handout).values())


def test_classroom50_takes_the_workflows_place_for_good(tmp_path):
    workflow = ".github/workflows/classroom.yml"
    assigned(tmp_path / "new", "mse", "--classroom50", tmp_path / "c50")
    assigned(tmp_path / "new", "--update")
    assert not (tmp_path / "new" / workflow).exists()
    assert (assigned(tmp_path / "old", "mse") / workflow).exists()
    assigned(tmp_path / "old", "--update", "--classroom50", tmp_path / "c50")
    assert not (tmp_path / "old" / workflow).exists()
