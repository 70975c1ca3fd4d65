from mlkata.authoring import caught, edit, mistake

DROP = 'train.drop(columns=["Id", "SalePrice"])'
MEDIANS = "known.median(numeric_only=True)"
TRAIN = "pd.get_dummies(known, dtype=float)"
TEST = "pd.get_dummies(test, dtype=float)"
ALIGN = "X_test.reindex(columns=X_train.columns, fill_value=0.0)"
LOG = 'np.log(train["SalePrice"])'
FROM_TRAIN = "Both tables are filled with the medians of train."
NATURAL = "y_train is the natural logarithm of the price."


@mistake("You fill missing numbers with 0.", advice=FROM_TRAIN, read="missing-values")
def fills_with_zero():
    return edit({MEDIANS: "0"})


@mistake("You fill missing numbers with the mean, not the median.", read="missing-values")
def fills_with_mean():
    return edit({"known.median": "known.mean"})


@mistake("You fill test with its own medians.", advice=FROM_TRAIN, read="train-decides")
def test_medians():
    return edit({f"{TEST}.fillna(medians)": f"{TEST}.fillna(test.median(numeric_only=True))"})


@mistake("Your medians come from both tables: a leak.", advice=FROM_TRAIN, read="train-decides")
def medians_of_both():
    return edit({"known.median": "pd.concat([known, test]).median"})


@mistake(
    "Your missing numbers are still NaN.",
    advice="fillna returns a new table, and leaves the old one as it is.",
    read="missing-values",
)
def never_filled():
    return edit({MEDIANS: "{}"})


@mistake("You fill train, but not test.", advice=FROM_TRAIN, read="missing-values")
def test_not_filled():
    return edit({f"{TEST}.fillna(medians)": TEST})


@mistake("You fill test's missing numbers with 0.", advice=FROM_TRAIN, read="missing-values")
def test_filled_with_zero():
    return edit({f"{TEST}.fillna(medians)": f"{TEST}.fillna(0)"})


@mistake("A column that test lacks is NaN in your X_test. It should be 0.", read="train-decides")
def added_columns_empty():
    return edit({", fill_value=0.0": ""})


@mistake(
    "You fill missing text with the most common value. It should be 0 in every column.",
    read="one-hot",
)
def text_filled_with_mode():
    return edit(
        {MEDIANS: f"known.mode().iloc[0].to_dict() | {MEDIANS}.to_dict()"}
        | {
            TRAIN: TRAIN.replace("known", "known.fillna(medians)"),
            TEST: TEST.replace("test", "test.fillna(medians)"),
        }
    )


@mistake("You drop the rows that have a missing value. Keep every row.", read="missing-values")
def drops_rows():
    return edit({TRAIN: TRAIN.replace("known", "known.dropna()")})


@mistake("You return the prices, not their logarithm.", advice=NATURAL, read="the-target")
def no_log():
    return edit({LOG: 'train["SalePrice"].astype(float)'})


@mistake("You take the logarithm of 1 + price.", advice=NATURAL, read="the-target")
def log_of_one_more():
    return edit({"np.log(": "np.log1p("})


@mistake("You take the logarithm to base 10.", advice=NATURAL, read="the-target")
def wrong_base():
    return edit({"np.log(": "np.log10("})


@mistake("You take the logarithm twice.", advice=NATURAL, read="the-target")
def log_twice():
    return edit({LOG: f"np.log({LOG})"})


@mistake(
    "You turn whole tables into integers, which cuts the decimals off the numbers.", read="one-hot"
)
def numbers_truncated():
    return edit({"return X_train,": "X_test = X_test.astype(int)\n    return X_train.astype(int),"})


@caught("target_among_features")
def keeps_the_price():
    return edit({DROP: 'train.drop(columns="Id")'})


@caught("id_kept")
def keeps_the_id():
    return edit({DROP: 'train.drop(columns="SalePrice")'})


@caught("text_column_kept")
def keeps_the_text():
    return edit({TRAIN: f'known.select_dtypes(exclude="number").join({TRAIN})'})


@caught("categories_from_test")
def encodes_both_together():
    both = 'pd.concat([known, test.drop(columns="Id")])'
    return edit({TRAIN: TRAIN.replace("known", both) + ".iloc[: len(known)]"})


@caught("columns_differ")
def encodes_each_alone():
    return edit({ALIGN: 'X_test.drop(columns="Id")'})


@caught("column_order_differs")
def sorts_one_table():
    return edit({ALIGN: f"{ALIGN}.sort_index(axis=1)"})


@caught("column_missing")
def drops_the_first_value():
    return edit({TRAIN: TRAIN.replace(")", ", drop_first=True)")})


@caught("extra_column")
def column_for_missing_text():
    return edit({TRAIN: TRAIN.replace(")", ", dummy_na=True)")})


@caught("column_names")
def no_prefix():
    return edit({TRAIN: TRAIN.replace(")", ', prefix="", prefix_sep="")')})


@caught("index_lost")
def resets_the_index():
    return edit({"return X_train,": "return X_train.reset_index(drop=True),"})


@caught("changed_argument")
def logs_in_place():
    return edit({"    return X": f'    train["SalePrice"] = {LOG}\n    return X'})


@mistake(
    "Of two middle values you take the larger. The median lies halfway between them.",
    read="missing-values",
)
def upper_middle_value():
    return edit({MEDIANS: 'known.select_dtypes("number").quantile(interpolation="higher")'})


@mistake(
    "You fill a column of test only if it has gaps in train too.",
    advice="Any column of numbers may have a gap in test.",
    read="missing-values",
)
def fills_only_where_train_has_gaps():
    return edit({MEDIANS: "known.loc[:, known.isna().any()].median(numeric_only=True)"})


@caught("nan_left")
def fills_from_the_row_before():
    return edit({f"{TEST}.fillna(medians)": f"{TEST}.ffill()"})


@caught("column_values")
def medians_rounded():
    return edit({MEDIANS: f"{MEDIANS}.round()"})
