"""A wrong or unknown setting is refused by name."""

import pytest
from classes import write_files
from support import ROOT, kata, make_workspace

from mlkata.model.course import Course
from mlkata.model.errors import UsageError

SOUND = 'title = "A"\ndefines = ["a"]\n'


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("[point]\nmse = 5", "no setting point. Did you mean points?"),
        ("Seed = 1", "no setting Seed. Did you mean seed?"),
        ("seed = true", "seed must be a whole number from 0 up, not true"),
        ("seed = -1", "seed must be a whole number"),
        ("format = 0", "format must be more than 0"),
        ('format = "1"', "format must be a whole number"),
        ('language = "fr"', "language must be one of en, vi"),
        ('courses = "private"', "courses must be a list"),
        ("courses = [1]", "courses must be a list"),
        ("points = 5", "points must be a table"),
        ("[points]\nmse = 2.5", "points.mse must be a whole number"),
        ("[points]\nmsee = 2", "msee has points"),
        ("[points]\nmse = 2\nseed = 1", "seed has points"),
    ],
)
def test_in_a_workspace(tmp_path, text, words):
    (make_workspace(tmp_path) / "mlkata.toml").write_text(text)
    done = kata("check", "mse", cwd=tmp_path)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert words in done.stderr


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"t/a/kata.toml": f'{SOUND}order = "10"'}, "order must be a number"),
        ({"t/a/kata.toml": f"{SOUND}order = nan"}, "order must be a number"),
        ({"t/a/kata.toml": f"{SOUND}hint = []"}, "Did you mean hints?"),
        ({"t/a/kata.toml": f'{SOUND}hints = "one"'}, "hints must be a list"),
        ({"t/a/kata.toml": f'{SOUND}handout = "false"'}, "handout must be true or false"),
        ({"t/a/kata.toml": f"{SOUND}seconds = 0"}, "seconds must be more than 0"),
        ({"t/a/kata.toml": f'{SOUND}uses = ["msee"]'}, "uses must be .* not 'msee'"),
        ({"t/a/kata.toml": f'{SOUND}uses = ["a"]'}, "uses must be a list of other katas"),
        ({"t/a/kata.toml": f'{SOUND}libraries = ["scikit-learn"]'}, "libraries must be"),
        ({"t/a/kata.toml": f'{SOUND}name = "b"'}, "no setting name"),
        ({"t/a/kata.toml": 'title = "A"'}, "lacks the setting defines"),
        ({"t/a/kata.toml": 'title = "A"\ndefines = []'}, "defines must be"),
        ({"t/track.toml": 'title = "T"\norder = "1"'}, "track.toml: order must be a number"),
        ({"t/a/kata.toml": SOUND, "u/a/kata.toml": SOUND}, "Two katas are named a"),
        ({"t/mse/kata.toml": SOUND}, "Two katas are named mse"),
        ({"t/voting/kata.toml": SOUND}, "has the name of a track"),
    ],
)
def test_in_a_course(tmp_path, files, words):
    write_files(tmp_path / "tests/katas", files)
    with pytest.raises(UsageError, match=words):
        Course([ROOT, tmp_path])


def test_two_private_courses_may_not_share_a_name_but_one_may_be_named_twice(tmp_path):
    one, other = (write_files(tmp_path / n, {"tests/katas/t/a/kata.toml": SOUND}) for n in "xy")
    assert Course([ROOT, one, one]).kata("a").root == one.resolve()
    with pytest.raises(UsageError, match="Two katas are named a"):
        Course([ROOT, one, other])
