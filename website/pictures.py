"""Each kata's `kata show` picture, drawn from the solution, in a wide and a narrow layout."""

import io
import math
import multiprocessing
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

import matplotlib as mpl
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image

from mlkata import show
from mlkata.cache import Cache, digest
from mlkata.course import Course, Kata
from mlkata.errors import KataError
from mlkata.fingerprint import kata_fingerprint
from mlkata.messages import LOCALES, use_language
from mlkata.parallel import cores
from mlkata.show.experiment import STYLE, AnswerCrashedError, run_experiment
from mlkata.show.stage import Stage
from mlkata.sources import gather, solutions
from website import CACHE, BuildError

_COLUMNS = {"wide": 2, "narrow": 1}
_PANEL_INCHES = 4.4, 3.6
_DOTS_PER_INCH = 150
_COLOURS = 64  # few enough to be light, and enough for smooth edges


class Picture(NamedTuple):
    webp: bytes

    @property
    def size(self) -> tuple[int, int]:
        return Image.open(io.BytesIO(self.webp)).size


def pictures(course: Course, katas: Iterable[Kata], code: str) -> dict[str, dict[str, Picture]]:
    """Each kata's layouts in one language. Those that are not in the cache use every core."""
    found = {kata.name: _cached(course, kata, code) for kata in katas}
    if missing := [name for name, layouts in found.items() if len(layouts) < len(_COLUMNS)]:
        print(f"Drawing {len(missing)} pictures for docs/{code}.", flush=True)
        with ProcessPoolExecutor(cores(), multiprocessing.get_context("spawn")) as pool:
            jobs = {name: pool.submit(_draw, course, course.kata(name), code) for name in missing}
            found |= {name: job.result() for name, job in jobs.items()}
    return found


def _cache(kata: Kata, code: str) -> Cache:
    return Cache(CACHE / "pictures" / code / kata.name)


def _fingerprint(course: Course, kata: Kata, code: str) -> str:
    helpers = Path(show.__file__).parent.glob("*.py")
    inputs = sorted([Path(__file__), *helpers, *(LOCALES / code).rglob("*.?o")])
    return digest(kata_fingerprint(course, kata), mpl.__version__, *map(Path.read_bytes, inputs))


def _cached(course: Course, kata: Kata, code: str) -> dict[str, Picture]:
    fingerprint = _fingerprint(course, kata, code)
    stored = {layout: _cache(kata, code).get(layout, fingerprint) for layout in _COLUMNS}
    return {layout: Picture(webp) for layout, webp in stored.items() if webp}


def _draw(course: Course, kata: Kata, code: str) -> dict[str, Picture]:
    fingerprint = _fingerprint(course, kata, code)
    use_language(code)
    stage = Stage(write=lambda line: None)
    try:
        run_experiment(kata, gather(course, kata, solutions), stage)
    except (AnswerCrashedError, KataError) as error:
        raise BuildError(f"The picture of {kata.name} cannot be drawn. {error}") from None
    drawn = {}
    for layout, columns in _COLUMNS.items():
        with mpl.rc_context(STYLE):
            _arrange(stage.figure, columns)
            drawn[layout] = _encode(stage.figure)
        _cache(kata, code).put(layout, fingerprint, drawn[layout].webp)
    return drawn


def _arrange(figure: Figure, columns: int) -> None:
    """Wraps the panels into rows, so that their text is never scaled down to a blur."""
    placed = {axes: spec for axes in figure.axes if (spec := axes.get_subplotspec())}
    panels = list(dict.fromkeys(placed.values()))  # twin axes share a place
    width, height = _PANEL_INCHES
    if len(panels) == 1 and columns > 1:
        figure.set_size_inches(width * 1.7, height * 1.15)
        return
    rows = math.ceil(len(panels) / columns)
    grid = figure.add_gridspec(rows, columns)
    for axes, spec in placed.items():
        row, column = divmod(panels.index(spec), columns)
        axes.set_subplotspec(grid[row, column:] if spec == panels[-1] else grid[row, column])
    figure.set_size_inches(width * columns, height * rows)


def _encode(figure: Figure) -> Picture:
    figure.set_dpi(_DOTS_PER_INCH)
    pixels, size = FigureCanvasAgg(figure).print_to_buffer()  # type: ignore[no-untyped-call]
    image = Image.frombytes("RGBA", size, pixels).convert("RGB")
    buffer = io.BytesIO()
    image.quantize(_COLOURS, Image.Quantize.MAXCOVERAGE).save(buffer, "webp", lossless=True)
    return Picture(buffer.getvalue())
