import numpy as np

from mlkata.checks import assert_agrees, fail, msg, results

TABLES = ("X_train", "X_test")


def test_no_gaps(answer, key):
    """leaves no value missing"""
    for case in key.cases:
        for table in TABLES if answer[case].parts else ():
            for column in np.flatnonzero(np.isnan(answer[case].value[table]).any(axis=0)):
                name = case.args["_columns"][column]
                message = msg("Your {table} has NaN in column {name}.", table=table, name=name)
                advice = msg("Fill every column, and keep the index when you put columns together.")
                read = "missing-values"
                fail(answer, case, "nan_left", message, advice=advice, read=read, vague=True)


def test_columns(answer, key):
    """makes the columns that train calls for, in both tables"""
    for case, result in results(answer, key.cases):
        if fault := column_fault(case, result):
            mistake, message, read = fault
            fail(answer, case, mistake, message, read=read, show_values=False)


def test_index(answer, key):
    """keeps each table's index"""
    for case, result in results(answer, key.cases):
        if not result["same_index"]:
            message = msg("Your tables do not keep the index of train and test.")
            advice = msg(
                "pandas matches rows by index, so a new one pairs houses with wrong prices."
            )
            fail(
                answer,
                case,
                "index_lost",
                message,
                advice=advice,
                read="the-index",
                show_values=False,
            )


def test_small_examples(answer, key):
    """gets small examples right"""
    assert_tables_agree(answer, key["small"])


def test_random(answer, key):
    """handles missing values, unseen values, one row and tiny numbers"""
    assert_tables_agree(answer, [*key["random"], *key["edges"]])


def test_scikit_learn(answer, key):
    """agrees with SimpleImputer and OneHotEncoder on real houses"""
    assert_tables_agree(answer, key["real_houses"])


def assert_tables_agree(answer, cases):
    for case, result in results(answer, cases):
        for table in (name for name in TABLES if name in answer[case].wrong_parts):
            same = np.isclose(result[table], case.expected[table], rtol=1e-9, atol=0)
            name = case.args["_columns"][np.argmin(same.all(axis=0))]
            message = msg("Your {table} has wrong values in column {name}.", table=table, name=name)
            fail(answer, case, "column_values", message, read="example", vague=True)
    assert_agrees(answer, cases)


def column_fault(case, result):
    """(id, message, anchor) for the most telling difference in the names."""
    wanted, text = set(case.args["_columns"]), case.facts["text"]
    listed = [list(filter(None, result[n].split("|"))) for n in ("train_columns", "test_columns")]
    train, test = map(set, listed)
    extra, lacking = (train | test) - wanted, wanted - train
    if "SalePrice" in extra:
        message = msg("SalePrice is still among your features: a model would read off the answer.")
        return "target_among_features", message, "what-to-leave-out"
    if "Id" in extra:
        message = msg("Id is still among your features. It says nothing about a house.")
        return "id_kept", message, "what-to-leave-out"
    if kept := extra & set(text):
        message = msg("The column {name} is still there. Replace it.", name=min(kept))
        return "text_column_kept", message, "one-hot"
    if leaked := (train - wanted) & set(case.facts["in_test"]):
        message = msg("Your column {name} is for a value that only test has.", name=min(leaked))
        return "categories_from_test", message, "train-decides"
    if train == wanted and test != train:
        message = msg(
            "X_train and X_test have different columns: only one has {name}.",
            name=min(train ^ test),
        )
        return "columns_differ", message, "train-decides"
    if extra and not lacking:
        message = msg("You have a column {name} that the task does not ask for.", name=min(extra))
        return "extra_column", message, "one-hot"
    if lacking and not train - wanted:
        message = msg("Your X_train lacks the column {name}.", name=min(lacking))
        return "column_missing", message, "one-hot"
    if lacking:
        message = msg(
            "You have a column {name}, and none named {wanted}.",
            name=min(extra),
            wanted=min(lacking),
        )
        return "column_names", message, "one-hot"
    if any(len(names) > len(wanted) for names in listed):
        return "column_twice", msg("One of your tables has a column twice."), "one-hot"
    if not result["same_order"]:
        message = msg("X_train and X_test have their columns in different orders.")
        return "column_order_differs", message, "train-decides"
    return None
