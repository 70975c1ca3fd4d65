import pytest

from mlkata.model.errors import UsageError
from mlkata.model.tables import read_table

CLEAN = 'student,points\n"Learner, A",7\nNguyễn B,10\n'
SAVED_AS = {
    "clean": CLEAN,
    "bom_and_crlf": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "old_mac": CLEAN.replace("\n", "\r"),
    "semicolons": "student;points\nLearner, A;7\nNguyễn B;10",
    "tabs": "student\tpoints\nLearner, A\t7\nNguyễn B\t10\n",
    "title": 'Week "one", marks\n\n' + CLEAN,
    "separator_line": "sep=;\nstudent;points\nLearner, A;7\nNguyễn B;10\n;\n;\n",
    "loose": ' POINTS , Student ,\n7, "Learner, A",\n  \n10 , Nguyễn B\n',
}


def table_of(tmp_path, content):
    path = tmp_path / "table.csv"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_table(path, ["student", "points"])


@pytest.mark.parametrize("form", SAVED_AS)
def test_every_form_gives_the_same_cells(tmp_path, form):
    table = table_of(tmp_path, SAVED_AS[form])
    cells = [(table.cell(row, "student"), table.cell(row, "points")) for row in table.rows]
    assert cells == [("Learner, A", "7"), ("Nguyễn B", "10")]


def test_rows_know_their_lines_and_the_table_its_separator(tmp_path):
    table = table_of(tmp_path, 'Title\n\nstudent;points\n"two\nlines";1\n\nB;2\n')
    assert table.separator == ";"
    assert [row.line for row in table.rows] == [4, 7]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "is empty"),
        ("student,mark\nA,1\n", "lacks these columns: points$"),
        ("student,points\nA,7,5\n", "line 2: This row has more cells"),
        ('student,points\nA,1\n"B,2\nC,3\n', "line 3: A quotation mark"),
        (CLEAN.encode("utf-16"), "not UTF-8"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, content, cause):
    with pytest.raises(UsageError, match=cause):
        table_of(tmp_path, content)


def test_a_title_or_a_name_is_not_taken_for_the_header(tmp_path):
    (tmp_path / "t.csv").write_text("Name\nName;ID\nLearner, ID;1\n")
    table = read_table(tmp_path / "t.csv", ["name"], ["id"])
    assert table.rows == [(3, ["Learner, ID", "1"])]


def test_a_column_that_is_there_twice_is_not_guessed(tmp_path):
    with pytest.raises(UsageError, match="two columns named points"):
        table_of(tmp_path, "student,points,Points\nA,1,2\n").column("points")
