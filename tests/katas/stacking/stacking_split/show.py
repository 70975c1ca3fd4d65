import numpy as np

from mlkata.messages import tr


def show(answer, stage):
    rng = np.random.default_rng(0)
    area = np.sort(rng.uniform(40, 200, size=120))
    price = 2 * area + rng.normal(scale=30, size=120)
    yours = [np.asarray(part, dtype=int) for part in answer.stacking_split(120, 0.2, 0.5, rng)]
    in_order = np.split(np.arange(120), np.cumsum([len(part) for part in yours[:2]]))
    names = tr("base part"), tr("meta part"), tr("test part")
    for name, part in zip(names, yours, strict=True):
        label = tr("mean price in the {part} ({rows} houses)", part=name, rows=len(part))
        stage.report(label, float(price[part].mean()))

    titles = tr("Cut in the order of the file"), tr("Your split")
    for axes, parts, title in zip(stage.axes(2), (in_order, yours), titles, strict=True):
        for name, part, marker in zip(names, parts, "os^", strict=True):
            axes.scatter(area[part], price[part], s=18, marker=marker, label=name)
        axes.set(title=title, xlabel=tr("area in square metres"), ylabel=tr("price in thousands"))
        axes.legend()
