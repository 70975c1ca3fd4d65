"""A mark reaches its owner, on the platform's scale, and changes nothing else."""

import shutil

import pytest
from classes import MSE, ROOTED, column, page_of, write_files, zipped
from support import CASES, rows

from mlkata.teacher.regrade.people.downloads import Sender
from mlkata.teacher.regrade.people.owners import enrol
from mlkata.teacher.regrade.people.roster import read_roster

WORKSHEET = "Identifier,Full name,Email address,Grade,Maximum Grade,Grade can be changed\n"
CANVAS = "Student,ID,Section,Week 1 (812)\n    Points Possible,,,100.00\n"


def imported(out, file, who):
    """Each row's last cell, by the cell in the column `who`."""
    header, *body = rows(out / file)
    return {row[header.index(who)]: row[-1] for row in body if row[0] != "Points Possible"}


def test_each_member_of_a_moodle_team_gets_the_teams_mark(tmp_path, out, regrade):
    files = {
        "Team 1_12_assignsubmission_file/mse.py": MSE,
        "Team 2_13_assignsubmission_file/mse.py": "def mse(y_true, y_pred): return 1",
    }
    (tmp_path / "all.zip").write_bytes(zipped(files))
    regrade("all.zip", "mse", "--roster", CASES / "teams-worksheet.csv")
    expected = {"Learner A": "100", "Learner B": "0", "Learner C": "100", "Learner D": "0"}
    assert imported(out, "moodle-worksheet.csv", "Full name") == expected
    assert set(column(out, "status").values()) == {"graded"}

    (out / "corrections.csv").write_text("learner,kata,points,reason\nTeam 2,mse,5,\na,mse,9,\n")
    regrade("all.zip")
    expected = {"Learner A": "90", "Learner B": "50", "Learner C": "100", "Learner D": "50"}
    assert imported(out, "moodle-worksheet.csv", "Full name") == expected


def test_another_assignments_worksheet_gives_nobody_a_mark(tmp_path, out, regrade):
    files = {
        "Learner A_11_assignsubmission_file/mse.py": MSE,
        "Learner B_12_assignsubmission_file/mse.py": ROOTED,
        "Learner C_13_assignsubmission_file/mse.py": MSE,
    }
    people = ("11,Learner B,b", "12,Learner A,a", "13,Learner C,c")
    files["../sheet.csv"] = WORKSHEET + "".join(f"{who}@x.edu,,10,Yes\n" for who in people)
    write_files(tmp_path / "class", files)
    said = regrade("class", "mse", "--roster", "sheet.csv", status=2)
    assert "Learner A_11: Nobody gets this mark. On the roster, number 11 is Learner B." in said
    assert imported(out, "moodle-worksheet.csv", "Full name") == {"Learner C": "10"}
    assert [row[0] for row in rows(out / "moodle.csv")[1:]] == ["c@x.edu"]
    assert [who for who, points in column(out, "points").items() if points] == ["Learner C_13"]


def owners(tmp_path, roster, *senders):
    """The roster's names for each sender's owners, or `doubt`."""
    (tmp_path / "roster.csv").write_text(roster, encoding="utf-8")
    people = enrol(senders, read_roster(tmp_path / "roster.csv"))
    return [
        ["doubt" if p.doubt else p.member and p.member.name for p in people if p.sender == sender]
        for sender in senders
    ]


def sent(name, platform="", number=""):
    return Sender(f"{name}_{number}" if number else name, name, platform, number)


@pytest.mark.parametrize(
    ("in_download", "on_roster"),
    [
        ("learnera", "A, Learner"),
        ("alearner", "Learner A"),
        ("đặngvăna", "Đặng, Văn A"),
        ("dangvana", "Văn A Đặng"),
        ("ngvna", "Đặng, Văn A"),
        ("olearnerab", "O'Learner, A-B"),
    ],
)
def test_a_name_agrees_as_canvas_writes_it(tmp_path, in_download, on_roster):
    roster = f'{CANVAS}"{on_roster}",41,Lab,\n'
    assert owners(tmp_path, roster, sent(in_download, "canvas", "41")) == [[on_roster]]


TEAMS = "Identifier,Full name,Group\nP 1,A,R&D: one_two\nP 2,B,Default group\nP 3,C,Team 3\n"


@pytest.mark.parametrize(
    ("roster", "senders", "expected"),
    [
        (TEAMS, [sent("RD one two", "moodle", "3")], [["A"]]),
        (TEAMS, [sent("Default group", "moodle")], [["B"]]),
        (TEAMS, [sent("Team 9", "moodle", "3")], [["doubt"]]),
        (TEAMS, [sent("Team 3", "moodle", "7"), sent("Team 3", "moodle", "8")], [["doubt"]] * 2),
        ("Identifier,Full name\nP 12,B\n", [sent("Team 1", "moodle", "12")], [["doubt"]]),
        ("Identifier,Full name\nP 12,B\n", [sent("B", "moodle", "77")], [["doubt"]]),
        ("Identifier,Full name\nP 12,B\n", [sent("Z", "moodle", "77")], [[None]]),
        ("Identifier,Status\nParticipant 12,\n", [sent("Participant", "moodle", "12")], [[""]]),
        ("Identifier,Name\nParticipant 12,B\n", [sent("Participant", "moodle", "12")], [["B"]]),
        (f"{CANVAS}A,41,Lab,\n", [sent("group1", "canvas", "41")], [["doubt"]]),
        (f"{CANVAS}A,41,Lab,\n", [sent("a_41")], [["A"]]),
        (f"{CANVAS}A,41,Lab,\n", [sent("b_41")], [[None]]),
        (f"{CANVAS}A,41,Lab,\n", [sent("a", "canvas", "41"), sent("A")], [["doubt"]] * 2),
        (f"{CANVAS}A,41,Lab,\nA,42,Lab,\n", [sent("A")], [["doubt"]]),
    ],
)
def test_a_submission_is_joined_only_where_its_owner_is_certain(
    tmp_path, roster, senders, expected
):
    assert owners(tmp_path, roster, *senders) == expected


def test_canvas_gets_its_own_scale_and_keeps_what_was_entered_there(tmp_path, out, regrade):
    files = {f"{name}_{number}_9_mse.py": MSE for number, name in enumerate("abc", 1)}
    write_files(tmp_path / "class", files)
    cells = {"A": "", "B": "EX", "C": "85.00", "D": "EX", "E": "85.00", "F": ""}

    def import_file(*args):
        lines = [f"{name},{n},Lab,{cells[name]}\n" for n, name in enumerate(cells, 1)]
        (tmp_path / "roster.csv").write_text(CANVAS + "".join(lines))
        said = regrade("class", "mse", "--roster", "roster.csv", "--title", "week 1")
        return said, imported(out, "canvas.csv", "Student")

    said, marks = import_file()
    assert marks == {"A": "100"}
    assert rows(out / "canvas.csv")[:2] == [
        ["Student", "ID", "Section", "Week 1 (812)"],
        ["Points Possible", "", "", "100"],
    ]
    assert "b_2: The platform has EX" in said and "c_3: The platform has 85.00" in said

    # A later export holds the mark that was imported, which a correction then replaces.
    cells["A"] = "100.00"
    (out / "corrections.csv").write_text("learner,kata,points,reason\na_1,mse,7,\n")
    assert import_file()[1] == {"A": "70"}


@pytest.mark.parametrize(("maximum", "total"), [("100.00", "70"), ('"2,50"', "1.75"), ("", "7")])
def test_moodle_gets_its_own_scale_and_no_blank(tmp_path, out, regrade, maximum, total):
    files = {f"{name}_{n}_assignsubmission_file/mse.py": MSE for n, name in enumerate("ABC", 1)}
    people = [("A", "", "Yes"), ("B", "", "No"), ("C", "1.00", "Yes"), ("D", "", "Yes")]
    files["../sheet.csv"] = WORKSHEET + "".join(
        f"P {n},{name},{name}@x.edu,{grade},{maximum},{is_open}\n"
        for n, (name, grade, is_open) in enumerate(people, 1)
    )
    write_files(tmp_path / "class", files)
    (out / "corrections.csv").write_text("learner,kata,points,reason\nA,mse,7,\n")
    said = regrade("class", "mse", "--roster", "sheet.csv")
    assert imported(out, "moodle-worksheet.csv", "Full name") == {"A": total}
    assert [row[:2] for row in rows(out / "moodle.csv")[1:]] == [["A@x.edu", total]]
    assert ("does not give the column's maximum" in said) == (maximum == "")


def test_a_correction_waits_for_the_teacher_once_the_answer_changes(tmp_path, out, regrade):
    def correct(row):
        (out / "corrections.csv").write_text(f"learner,kata,points,reason\n{row}\n")

    write_files(tmp_path, {"class/a/mse.py": ROOTED, "again/a/mse.py": MSE})
    regrade("class", "mse")
    correct("a,mse,8,Nearly")
    regrade("class")
    for _ in range(2):
        said = regrade("again", "--only", "a", status=2)
        assert "you corrected it to 8" in said and "mse.py (10/10)" in said
        assert column(out, "mse") == {"a": ""} and "Nearly" not in page_of(out, "a")
    correct("a,mse,8,Late")
    regrade("again", "--only", "a")
    assert column(out, "mse") == {"a": "8"}
    correct("")
    regrade("again", "--only", "a")
    assert column(out, "mse") == {"a": "10"}


def test_a_correction_that_no_run_has_seen_is_for_the_earlier_answer(tmp_path, out, regrade):
    write_files(tmp_path, {"class/a/mse.py": ROOTED, "class/b/mse.py": ROOTED})
    regrade("class", "mse")
    (out / "corrections.csv").write_text("learner,kata,points,reason\na,mse,8,\nb,mse,8,\n")
    write_files(tmp_path, {"class/a/mse.py": MSE, "class/b/gd_step.py": "other = 1"})
    regrade("class", status=2)
    assert column(out, "mse") == {"a": "", "b": "8"}


@pytest.mark.parametrize(
    ("folder", "name"),
    [("learnera_4101", "learnera_4101"), ("learnera", "learnera_4101"), ("Learner A", "4101")],
)
def test_a_resubmission_replaces_its_learners_row(tmp_path, out, regrade, folder, name):
    files = {
        "class/learnera_4101_9_mse.py": ROOTED,
        "roster.csv": f'{CANVAS}"A, Learner",4101,Lab,\n"B, Learner",4102,Lab,\n',
        f"resubmitted/{folder}/mse.py": MSE,
        "resubmitted/learnerb_4102/mse.py": MSE,
    }
    write_files(tmp_path, files)
    regrade("class", "mse", "--roster", "roster.csv", "--title", "Week 1")
    regrade("resubmitted", "--only", name)
    assert column(out, "mse") == {"learnera_4101": "10", "B, Learner_4102": "0"}
    assert imported(out, "canvas.csv", "ID") == {"4101": "100"}
    shutil.rmtree(tmp_path / "resubmitted" / folder)
    regrade("resubmitted", "--only", "learnerb_4102")
    assert imported(out, "canvas.csv", "ID") == {"4101": "100", "4102": "100"}
    assert len(column(out, "mse")) == 2


def test_a_correction_waits_too_if_a_file_that_was_only_listed_changes(tmp_path, out, regrade):
    write_files(tmp_path, {"class/a/mse_final.py": ROOTED, "again/a/mse_final.py": MSE})
    regrade("class", "mse")
    (out / "corrections.csv").write_text("learner,kata,points,reason\na,mse,3,\n")
    regrade("class")
    regrade("again", "--only", "a", status=2)
    assert column(out, "mse") == {"a": ""}


def test_a_learners_marks_follow_them_when_their_row_changes_its_name(tmp_path, out, regrade):
    files = {"class/a_1_9_mse.py": MSE, "mail/B/mse.py": ROOTED}
    write_files(tmp_path, files | {"roster.csv": f"{CANVAS}A,1,Lab,\nB,2,Lab,\n"})
    regrade("class", "mse", "--roster", "roster.csv", "--title", "Week 1")
    assert "no longer" not in regrade("mail", "--only", "B")
    (out / "corrections.csv").write_text("learner,kata,points,reason\n2,mse,8,\n")
    regrade("mail", "--only", "B")
    write_files(tmp_path, {"class/b_LATE_2_9_mse.py": MSE})
    assert "b_2: mse has no mark: you corrected it to 8" in regrade("class", status=2)
    assert imported(out, "canvas.csv", "ID") == {"1": "100"}


def test_the_first_download_does_not_undo_later_work(tmp_path, out, regrade):
    write_files(tmp_path, {"class/a/mse.py": ROOTED, "later/a/mse.py": MSE, "later/b/mse.py": MSE})
    regrade("class", "mse")
    regrade("later", "--only", "a", "--only", "b")
    for _ in range(2):
        assert "a: The later work that you gave with --only is kept" in regrade("class")
        assert column(out, "mse") == {"a": "10", "b": "10"}
    assert "Grade it again with --only" in regrade("class", "mse", "gd_step")
    assert list(column(out, "mse")) == ["a"]


def test_a_resubmission_that_lacks_a_kata_is_pointed_out(tmp_path, out, regrade):
    write_files(tmp_path, {"class/a/mse.py": MSE, "later/a/notes.txt": ""})
    regrade("class", "mse")
    assert "a: mse had points, and now has no answer" in regrade("later", "--only", "a")


def test_only_a_teams_own_folder_replaces_its_work(tmp_path, out, regrade):
    files = {
        "class/Team 1_12_assignsubmission_file/mse.py": MSE,
        "own/Learner A_11/mse.py": ROOTED,
        "own/Learner B_12/mse.py": ROOTED,
        "team/Team 2_13_assignsubmission_file/mse.py": MSE,
    }
    write_files(tmp_path, files)
    regrade("class", "mse", "--roster", CASES / "teams-worksheet.csv")
    assert "with Learner C_13" in regrade("own", "--only", "Learner A_11", status=2)
    regrade("own", "--only", "Learner B_12")
    regrade("team", "--only", "Team 2")
    assert list(column(out, "mse").values()) == ["10"] * 4
