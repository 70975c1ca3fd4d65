"""Downloads, rosters and corrections, read without running any answer."""

import json
import sys
import zipfile

import pytest
from support import COURSE, write_answers

from mlkata.messages import say
from mlkata.model.errors import UsageError
from mlkata.model.stubs import stub
from mlkata.submissions import candidates, search
from mlkata.teacher.regrade.book.corrections import Correction, read_corrections
from mlkata.teacher.regrade.people import downloads
from mlkata.teacher.regrade.people.directory import Directory
from mlkata.teacher.regrade.people.downloads import Sender
from mlkata.teacher.regrade.people.owners import enrol
from mlkata.teacher.regrade.people.roster import read_roster


def write_zip(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def collected(path):
    """By student: where mse's candidates are, and the notes."""
    with downloads.opened(path, path / "out", COURSE) as download:
        found = {
            student: candidates.collect(entries, COURSE, [COURSE.kata("mse")])
            for student, entries in download.entries.items()
        }
    return {
        student: ([c.where for c in own.candidates["mse"]], " ".join(map(say, own.notes)))
        for student, own in found.items()
    }


@pytest.mark.parametrize(
    ("name", "student"),
    [
        ("learnera_4101_90017_mse-0b5c1f0e-3a52-4a8e-9f55-1c2d3e4f5a6b.py", "learnera_4101"),
        ("group_1_LATE_4101_90017_mse.py", "group_1_4101"),
        ("group_1_4101_90017_mse.py.txt", "group_1_4101"),
        ("learnera_4101_90017_mse.py-2.txt", "learnera_4101"),
        ("learnera_4101_90017_mse.py.py", "learnera_4101"),
        ("LATE_anon_x7Kq2_90017_mse.py", "anon_x7Kq2"),
        ("submissions/learnera_4101_90017_mse.py", "learnera_4101"),
        ("ml_submissions_2027/ml-a/mse.py", "ml-a"),
        ("Participant_5203_assignsubmission_file_mse copy.py", "Participant_5203"),
        ("only\\exercises\\regression\\mse.py", "only"),
    ],
)
def test_names_as_platforms_write_them(tmp_path, name, student):
    found = collected(write_zip(tmp_path / "class.zip", {name: "1"}))
    assert list(found) == [student] and len(found[student][0]) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege")
def test_links_lead_nowhere(tmp_path):
    honest = write_answers(tmp_path / "class/honest", mse="1")
    for who, name in (("file", "regression/mse.py"), ("folder", "regression")):
        (tmp_path / "class" / who / name).parent.mkdir(parents=True)
        (tmp_path / "class" / who / name).symlink_to(honest / name)
    link = zipfile.ZipInfo("mse.py")
    link.external_attr = 0o120777 << 16
    write_zip(tmp_path / "class/zipped.zip", {link: "../honest/mse.py", "../../mse.py": "1"})
    found = collected(tmp_path / "class")
    assert found.pop("honest") == (["regression/mse.py"], "")
    assert len(found) == 3
    assert all(not files and "it is a link" in notes for files, notes in found.values())


def test_archives_past_the_limits(tmp_path, monkeypatch):
    (tmp_path / "class").mkdir()
    path = write_zip(tmp_path / "class/a.zip", {"a/mse.py": bytes(2_000_000)})
    monkeypatch.setattr(search, "_MAX_UNPACKED_MB", 1)
    files, notes = collected(tmp_path / "class")["a"]
    assert not files and "1 MB unpacked" in notes
    monkeypatch.setattr(downloads, "MAX_GB", 0.001)
    with pytest.raises(UsageError, match="more than the limit"):
        collected(path)


def test_an_empty_folder_and_a_misnamed_file_are_listed(tmp_path):
    (tmp_path / "empty").mkdir()
    (tmp_path / "misnamed").mkdir()
    (tmp_path / "misnamed/homework.py").write_text("1")
    found = collected(tmp_path)
    assert found["empty"] == ([], "") and "homework.py" in found["misnamed"][1]


def test_one_learners_work_is_not_taken_for_a_class(tmp_path):
    write_answers(tmp_path / "exercises", mse="1")
    with pytest.raises(UsageError, match="one learner's work"):
        collected(tmp_path)


def joined(tmp_path, text, *folders):
    (tmp_path / "roster.csv").write_text(text, encoding="utf-8")
    people = enrol([Sender(name, name) for name in folders], read_roster(tmp_path / "roster.csv"))
    return {person.student: person.member and person.member.row.line for person in people}


def test_clones_join_on_the_whole_login(tmp_path):
    roster = "username,first_name,last_name\nann,Learner,A\nBo-2,Learner,B\ncy,Learner,C\n"
    found = joined(tmp_path, roster, "ml-hw-mary-ann", "ml-hw-bo-2", "ml-hw-cy")
    assert found == {"ml-hw-mary-ann": None, "ml-hw-bo-2": 3, "ml-hw-cy": 4, "ann": 2}


def test_a_name_joins_only_when_it_fits_one(tmp_path):
    roster = "First name,Last name,Email\nLearner,A,1@x.edu\nLearner,A,2@x.edu\nLê,B,3@x.edu\n"
    found = joined(tmp_path, roster, "Learner A", "b_le\u0302")
    assert found == {"Learner A": None, "b_le\u0302": 4, "1@x.edu": 2, "2@x.edu": 3}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Student,ID,Section\nA,4101,Lab\nB,4101,Lab\n", "line 3: B_4101 is on line 2 too"),
        ("Student,ID,Section\nA,4.1E+03x,Lab\n", "line 2: ID should be a number"),
        ("Full name,Email address\nA,a at x\n", "line 2: 'a at x' is not an email"),
        ("Student,ID,Section\n", "lists no learners"),
        ("colour,size\nred,1\n", "lacks these columns"),
    ],
)
def test_a_bad_roster_is_refused(tmp_path, text, cause):
    with pytest.raises(UsageError, match=cause):
        joined(tmp_path, text)


def corrected(tmp_path, rows):
    (tmp_path / "c.csv").write_text(f"learner,kata,points,reason\n{rows}\n", encoding="utf-8")
    senders = [Sender(f"{name}_{n}", name, "moodle", str(n)) for n, name in enumerate("AAB", 1)]
    return read_corrections(
        tmp_path / "c.csv", Directory(enrol(senders, None)), COURSE, {"mse": 10}
    )


def test_corrections_as_a_spreadsheet_saves_them(tmp_path):
    assert corrected(tmp_path, "b, MSE ,7.0,Why\nA_2,regression/mse.py,0,") == {
        ("B_3", "mse"): Correction(7, "Why"),
        ("A_2", "mse"): Correction(0, ""),
    }


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        *(
            (f"B,mse,{mark},", "whole number from 0 to 10")
            for mark in ("+2", "11", "7.5", "nan", "")
        ),
        ("A,mse,1,", "could be any of these: A_1, A_2"),
        ("C,mse,1,", "no learner named 'C'"),
        ("B,gradient,1,", "not among the katas"),
        ("B,mse,1,\nB_3,mse,2,", "line 3: An earlier row"),
    ],
)
def test_a_doubtful_correction_is_refused(tmp_path, rows, cause):
    with pytest.raises(UsageError, match=cause):
        corrected(tmp_path, rows)


@pytest.mark.parametrize("stray", ["homework.py", "homework.py.txt"])
def test_work_under_another_name_is_listed_beside_an_untouched_stub(tmp_path, stray):
    files = {"a/exercises/regression/mse.py": stub(COURSE.kata("mse")), f"a/{stray}": "1"}
    assert stray in collected(write_zip(tmp_path / "class.zip", files))["a"][1]


def test_a_comment_above_writefile_is_not_part_of_the_answer(tmp_path):
    cell = {"cell_type": "code", "source": "# mine\n\n%%writefile exercises/regression/mse.py\n1"}
    path = write_zip(tmp_path / "class.zip", {"a/hw.ipynb": json.dumps({"cells": [cell]})})
    with downloads.opened(path, tmp_path / "out", COURSE) as download:
        found = candidates.collect(download.entries["a"], COURSE, [COURSE.kata("mse")])
    assert [candidate.content for candidate in found.candidates["mse"]] == [b"1"]
