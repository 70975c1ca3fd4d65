"""What a kata's `show(answer, stage)` prints and draws with."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeVar

from matplotlib.figure import Figure
from tqdm import tqdm

Item = TypeVar("Item")


class Stage:
    """The figure and the text of one experiment.

    `data` is the file given with `--data`, for an experiment that sets `TAKES_DATA = True`.
    """

    def __init__(self, data: Path | None = None, write: Callable[[str], object] = print) -> None:
        self.data = data
        self.figure = Figure(layout="constrained")
        self._write = write

    def axes(self, columns: int = 1) -> Any:
        """Returns one Axes, or an array of them side by side."""
        self.figure.set_size_inches(6.4 if columns == 1 else 4.4 * columns, 4)
        return self.figure.subplots(1, columns)

    def report(self, label: str, value: float | str) -> None:
        """Prints a labelled value, a float to 4 decimals. Pass text for any other form."""
        shown = f"{value:.4f}" if isinstance(value, float) else str(value)
        self._write(f"  {label:<48} {shown:>12}")

    def note(self, text: str) -> None:
        """Prints a line of text."""
        self._write(text)

    def progress(self, items: Iterable[Item], label: str) -> Iterable[Item]:
        """Returns the items, and shows a progress bar on a terminal as they are used."""
        bar: Iterable[Item] = tqdm(items, label, leave=False, disable=None, ncols=79, delay=0.3)
        return bar
