"""The houses of an experiment: the Ames data, or the CSV file that was given with --data."""

import re

import numpy as np
import pandas as pd

from mlkata.messages import msg, tr
from mlkata.model.errors import UsageError
from mlkata.model.tables import folded, read_table

from .ames import ames

MIN_HOUSES, MAX_HOUSES, MAX_COLUMNS = 20, 20_000, 1_000
MISSING = {"", "na", "n/a", "#n/a", "nan", "none", "null", "-"}


def houses_for(stage):
    houses = read_houses(stage.data) if stage.data else ames()
    source = stage.data.name if stage.data else tr("Ames, Iowa (Dean De Cock, 2011)")
    stage.note(tr("{count} houses from {source}", count=len(houses), source=source))
    return houses


def read_houses(path):
    """Columns that the Ames data has get its spelling, type and order. Any others follow them."""
    table = read_table(path, ["SalePrice"], ["Id", "LotArea"])
    if table.column("SalePrice") is None:
        message = msg(
            "{file} has no SalePrice column, so there is nothing to learn from. Of Kaggle's "
            "files, use train.csv: test.csv has no prices.",
            file=table.file,
        )
        raise UsageError(message)
    if not MIN_HOUSES <= len(table.rows) <= MAX_HOUSES:
        message = msg(
            "{file} has {count} houses. The experiment takes from {least} to {most}.",
            file=table.file,
            count=len(table.rows),
            least=MIN_HOUSES,
            most=MAX_HOUSES,
        )
        raise UsageError(message)
    familiar = ames()
    known = set(map(folded, familiar))
    names = [*familiar, *(name for name in table.header if folded(name) not in {"", *known})]
    _require_few_columns(table, len(set(names) - set(familiar)))
    present = (name for name in names if table.column(name) is not None)
    houses = pd.DataFrame({name: _column(table, name, familiar.get(name)) for name in present})
    for row, price in zip(table.rows, houses["SalePrice"], strict=True):
        if not price > 0:
            raise table.error(row.line, msg("SalePrice must be a number above 0."))
    houses = houses.dropna(axis=1, how="all")
    if not set(houses) - {"Id", "SalePrice"}:
        raise UsageError(msg("{file} has prices, but no features to learn from.", file=table.file))
    text = houses.select_dtypes(exclude="number")
    _require_few_columns(table, houses.shape[1] - text.shape[1] + text.nunique().sum())
    if "Id" not in houses:
        houses.insert(0, "Id", np.arange(1, len(houses) + 1))
    return houses


def _require_few_columns(table, count):
    if count > MAX_COLUMNS:
        message = msg(
            "{file} makes more than {most} columns once its text is encoded. Remove columns of "
            "free text, such as addresses.",
            file=table.file,
            most=MAX_COLUMNS,
        )
        raise UsageError(message)


def _column(table, name, in_ames):
    place = table.column(name)
    cells = pd.Series([row.cells[place] for row in table.rows])
    cells = cells.mask(cells.str.casefold().isin(MISSING))
    values = cells.dropna().unique()
    if in_ames is not None and in_ames.dtype.kind == "O":
        spelling = {folded(value): value.strip() for value in in_ames.dropna().unique()}
        return cells.map({value: spelling.get(folded(value), value) for value in values})
    readings = [{text: _number(text, *marks) for text in values} for marks in (".,", ",.")]
    tries = [cells.map(reading).astype(float) for reading in readings]
    best = max(tries, key=pd.Series.count)
    if in_ames is None and 2 * best.count() < cells.count():
        return cells
    if (unread := cells.notna() & best.isna()).any():
        at = unread.idxmax()
        problem = msg(
            "{name} should be a number, and is {text}.", name=name, text=repr(cells[at][:40])
        )
        raise table.error(table.rows[at].line, problem)
    fitting = [numbers for numbers in tries if numbers.count() == cells.count()]
    if len(fitting) == 1 or fitting[0].equals(fitting[1]):
        return best
    # 8,450 can be read in two ways, but every number in the Ames data is whole.
    whole = [numbers for numbers in fitting if (numbers.dropna() % 1 == 0).all()]
    if in_ames is not None and len(whole) == 1:
        return whole[0]
    if table.separator == ",":
        return fitting[0]
    at = (cells.notna() & (fitting[0] != fitting[1])).idxmax()
    problem = msg(
        "{name} is {text}, which can be read in two ways. Save it without a thousands separator, "
        "or with another number of decimals.",
        name=name,
        text=cells[at],
    )
    raise table.error(table.rows[at].line, problem)


def _number(text, point, thousands):
    """NaN unless the text is a number that is written with these two marks."""
    bare = re.sub(r"[\s$€£'’]", "", text).replace("−", "-")
    digits = rf"(\d{{0,15}}|[1-9]\d{{0,2}}([{thousands}]\d{{3}}){{1,4}})"
    if not re.fullmatch(rf"[-+]?(?=[{point}]?\d){digits}([{point}]\d*)?([eE][-+]?\d\d?)?", bare):
        return np.nan
    return float(bare.replace(thousands, "").replace(point, "."))
