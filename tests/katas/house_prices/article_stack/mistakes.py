from mlkata.authoring import caught, edit, mistake

FIT = "model.fit(X_base, y_base)"
ERROR = "mean_squared_error(y_test, p)"
LEAK = "The meta model was trained on predictions for rows that the base models had seen."
AS_IT_IS = "That is a good idea, but this kata follows the recipe as it is."


def leak(advice):
    return mistake(LEAK, advice=advice, read="the-recipe", id="leak")


@leak("You fit it on the base part. The meta part is kept back for this.")
def meta_on_base_part():
    return edit({"predict(X_meta)": "predict(X_base)", "(Z_meta, y_meta)": "(Z_meta, y_base)"})


@leak("You fit the base models on both parts. They get only the base part.")
def base_models_on_both_parts():
    return edit({FIT: "model.fit(X_rest, y_rest)"})


@mistake(
    "You fit the meta model on the test part, and then score it there.",
    advice="The article calls its test part X_meta_valid. The meta model must not learn from it.",
    read="the-recipe",
)
def meta_on_test_part():
    return edit({"(Z_meta, y_meta)": "(Z_test, y_test)"})


@mistake("You have the base part and the meta part the wrong way round.", read="the-recipe")
def parts_swapped():
    return edit({"X_base, X_meta, y_base, y_meta": "X_meta, X_base, y_meta, y_base"})


@mistake("You always use the seed 1021. Use the argument.", read="the-recipe")
def fixed_seed():
    return edit({"    y = np": "    seed = 1021\n    y = np"})


@mistake("You leave out Id.", advice=AS_IT_IS, read="the-flaws")
def id_dropped():
    return edit({'columns="SalePrice"': 'columns=["Id", "SalePrice"]'})


@mistake("You fill missing numbers with medians, not 0.", advice=AS_IT_IS, read="the-flaws")
def fills_with_medians():
    return edit({"fillna(0)": "fillna(table.median())"})


@mistake(
    "SalePrice is still among your features: the models read off the answer.", read="the-recipe"
)
def target_among_features():
    return edit({'houses.drop(columns="SalePrice")': "houses"})


@mistake(
    "Your X has no one-hot columns.",
    advice='They hold True and False, so select_dtypes("number") drops them.',
    read="libraries",
)
def dummies_lost():
    return edit({"table.fillna": 'table.select_dtypes("number").fillna'})


# On some seeds this shows only on all the houses, where the check gives it the same name.
@mistake(
    "Your linear model has the default tol, which drops weak directions in X.",
    advice="Step 4 gives the setting.",
    read="libraries",
)
def default_tol():
    return edit({"  LinearRegression(tol=1e-10)": "  LinearRegression()"})


@mistake("You fill missing numbers with means, not 0.", advice=AS_IT_IS, read="the-flaws")
def fills_with_means():
    return edit({"fillna(0)": "fillna(table.mean())"})


@mistake("You standardise the columns.", advice=AS_IT_IS, read="the-flaws")
def scales_columns():
    return edit({"    X_rest, X_test,": "    X = (X - X.mean(0)) / X.std(0)\n    X_rest, X_test,"})


@mistake("You drop the first one-hot column of each text column. Keep all.", read="the-recipe")
def drops_first_dummy():
    return edit({'columns="SalePrice"))': 'columns="SalePrice"), drop_first=True)'})


@mistake("You score the base models on the meta part, not the test part.", read="the-recipe")
def base_models_scored_on_meta_part():
    scored = "(mean_squared_error(y_meta, p) for p in Z_meta.T)"
    return edit({"    return linear": f"    linear, lightgbm, knn = {scored}\n    return linear"})


@mistake("You score the stack on the meta part, which it was fitted on.", read="the-recipe")
def stack_scored_on_meta_part():
    fitted = "LinearRegression().fit(Z_meta, y_meta).predict(Z_meta)"
    return edit({"knn, stack\n": f"knn, mean_squared_error(y_meta, {fitted})\n"})


@mistake("You predict the price, not its logarithm.", read="the-errors")
def no_log():
    return edit({'np.log(houses["SalePrice"])': 'houses["SalePrice"]'})


@mistake("You take the logarithm of 1 + price.", read="the-errors")
def log_of_one_more():
    return edit({"np.log(": "np.log1p("})


@mistake("You take square roots at the end: those are RMSEs.", read="the-errors")
def root_taken():
    return edit({ERROR: f"{ERROR} ** 0.5"})


@mistake("You average the base models. The meta model should combine them.", read="the-recipe")
def averages_base_models():
    return edit({"[*Z_test.T, stacked]": "[*Z_test.T, Z_test.mean(axis=1)]"})


@caught("swapped_parts")
def neighbours_second():
    return edit({"return linear, lightgbm, knn": "return linear, knn, lightgbm"})


@caught("changed_argument")
def logs_in_place():
    return edit({"    return linear": '    houses["SalePrice"] = y\n    return linear'})


@mistake(
    "You fill missing text with 0 too, which gives it a one-hot column of its own.",
    advice="Only the columns of numbers are filled.",
    read="the-recipe",
)
def text_filled_with_zero():
    as_objects = 'dict.fromkeys(houses.select_dtypes(exclude="number"), object)'
    return edit({'columns="SalePrice"))': f'columns="SalePrice").astype({as_objects}).fillna(0))'})
