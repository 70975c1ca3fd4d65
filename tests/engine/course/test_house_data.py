"""The houses that --data reads, and the house katas on a machine without OpenMP."""

import json
from importlib import import_module

import pandas as pd
import pytest
from support import COURSE, kata, make_workspace, solution

from mlkata.grading.key import course_code
from mlkata.model.errors import UsageError

SHOW = course_code.load(COURSE.kata("features"), "show")
house_file = import_module(SHOW.houses_for.__module__)
COLUMNS = ["Id", "MSZoning", "LotFrontage", "LotArea", "MasVnrType", "GrLivArea", "SalePrice"]
HOUSES = house_file.ames()[COLUMNS][:60]
PLAIN = HOUSES.to_csv(index=False, na_rep="NA", lineterminator="\n")


def saved(houses=HOUSES, **options):
    return houses.to_csv(**{"index": False, "lineterminator": "\n"} | options)


def formatted(form, mark=","):
    """With the two large columns as a spreadsheet shows them."""
    large = {name: HOUSES[name].map(form.format) for name in ("LotArea", "SalePrice")}
    return HOUSES.assign(**{name: text.str.replace(",", mark) for name, text in large.items()})


def with_cell(name, text):
    houses = HOUSES.astype({name: object})
    houses.loc[3, name] = text
    return saved(houses)


@pytest.fixture
def read(tmp_path):
    def houses_in(text):
        (tmp_path / "train.csv").write_bytes(text.encode())
        return house_file.read_houses(tmp_path / "train.csv")

    return houses_in


SAME_HOUSES = {
    "plain": PLAIN,
    "Windows": "\ufeff" + PLAIN.replace("\n", "\r\n"),
    "title and empty rows": "Ames houses,,\n\n" + PLAIN + ",,,,,,\n",
    "semicolons and decimal commas": saved(sep=";", decimal=","),
    "tabs": saved(sep="\t", na_rep="#N/A"),
    "other spelling": PLAIN.replace("SalePrice", "sale price").replace("LotArea", "LOT_AREA"),
    "values in another case": PLAIN.replace(",RL,", ",rl,", 5),
    "other order": saved(HOUSES[COLUMNS[::-1]]),
    "an index column": saved(index=True),
    "no Id": saved(HOUSES.drop(columns="Id")),
    "dollars and cents": saved(formatted("${:,.2f}")),
    "commas in thousands": saved(formatted("{:,}")),
    "points in thousands": saved(formatted("{:,}", "."), sep=";", decimal=","),
    "spaces in thousands": saved(formatted("{:,}", "\u202f"), sep=";"),
}


@pytest.mark.parametrize("form", SAME_HOUSES)
def test_a_file_reads_the_same_however_it_was_saved(read, form):
    pd.testing.assert_frame_equal(read(SAME_HOUSES[form]), HOUSES, check_dtype=False)


def test_columns_of_ones_own_are_numbers_or_text(read):
    houses = read(saved(HOUSES.assign(Slope=-1.25, View="lake"), sep=";", decimal=","))
    assert (houses["Slope"] == -1.25).all() and (houses["View"] == "lake").all()


REFUSED = {
    "no SalePrice column": saved(HOUSES.drop(columns="SalePrice")),
    "lacks these columns: SalePrice": "name,mark\nLearner A,7\n",
    "line 5: SalePrice must be a number above 0": with_cell("SalePrice", ""),
    "line 5: SalePrice must be": with_cell("SalePrice", "0"),
    "line 5: LotArea should be a number, and is 'big'": with_cell("LotArea", "big"),
    "line 5: GrLivArea should be a number": with_cell("GrLivArea", "inf"),
    "line 2: Slope is 1.250, which can be read in two": saved(
        HOUSES.assign(Slope="1.250"), sep=";"
    ),
    "has 5 houses": saved(HOUSES[:5]),
    "no features": saved(HOUSES[["Id", "SalePrice"]]),
    "two columns named LotArea": PLAIN.replace("GrLivArea", "Lot Area"),
    "free text": saved(
        HOUSES.assign(**{f"Note{i}": "n" + HOUSES.Id.astype(str) for i in range(20)})
    ),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_file_gets_its_cause(read, cause):
    with pytest.raises(UsageError, match=cause):
        read(REFUSED[cause])


def test_show_scores_the_houses_in_the_file(tmp_path):
    workspace = make_workspace(tmp_path, article_stack=solution("article_stack"))
    (workspace / "train.csv").write_text(saved(sep=";", decimal=","), encoding="utf-8-sig")
    shown = kata("show", "article_stack", "--data", "train.csv", cwd=workspace)
    recipe = course_code.load(COURSE.kata("article_stack"), "cases").recipe
    printed = [line.split()[-1] for line in shown.stdout.splitlines()[2:6]]
    assert printed == [f"{error:.4f}" for error in recipe.errors(HOUSES, 1021)]
    assert (workspace / "pictures" / "article_stack.png").stat().st_size


def test_without_openmp_only_the_lightgbm_katas_are_ungraded(tmp_path):
    names = ("knn", "features", "article_stack", "beat_the_article")
    workspace = make_workspace(tmp_path / "course", **{name: solution(name) for name in names})
    broken = 'raise OSError("libgomp.so.1: cannot open shared object file")'
    (tmp_path / "lightgbm.py").write_text(broken)
    machine = dict(cwd=workspace, env={"PYTHONPATH": str(tmp_path)})

    checked = kata("check", *names, "--format", "json", **machine)
    report = json.loads(checked.stdout)
    assert checked.returncode == 2
    assert (report["points"], report["max_points"]) == (20, 20)
    assert [entry["name"] for entry in report["ungraded"]] == list(names[2:])
    assert all("brew install libomp" in str(entry) for entry in report["ungraded"])

    shown = kata("show", "article_stack", **machine)
    assert shown.returncode == 2 and "apt install libgomp1" in shown.stderr
