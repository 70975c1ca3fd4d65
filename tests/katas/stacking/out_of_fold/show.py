from sklearn.model_selection import KFold, cross_val_predict

from mlkata.messages import tr

from ..town import BASE_MODELS, error, houses


def show(answer, stage):
    (X, y), (X_test, y_test) = houses(300, 0), houses(1000, 2)
    make_tree, folds = BASE_MODELS[-1], list(KFold(5, shuffle=True, random_state=0).split(X))
    tree, yours = make_tree().fit(X, y), answer.out_of_fold(make_tree, X, y, folds)
    library = cross_val_predict(make_tree(), X, y, cv=folds)
    stage.report(tr("a deep tree's MSE on its training rows"), error(tree.predict(X), y))
    stage.report(tr("your out-of-fold MSE"), error(yours, y))
    stage.report(tr("scikit-learn's out-of-fold MSE"), error(library, y))
    stage.report(tr("its MSE on new houses"), error(tree.predict(X_test), y_test))

    titles = tr("Rows that the tree has seen"), tr("Your out-of-fold predictions")
    for axes, guesses, title in zip(stage.axes(2), (tree.predict(X), yours), titles, strict=True):
        axes.plot([y.min(), y.max()], [y.min(), y.max()], color="C6", linewidth=1)
        axes.scatter(y, guesses, s=10, alpha=0.7, linewidths=0, zorder=3)
        axes.set(title=title, xlabel=tr("price in thousands"), ylabel=tr("prediction"))
