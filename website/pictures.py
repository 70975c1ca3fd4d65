"""Each kata's `kata show` picture, drawn from the solution, in a wide and a narrow layout."""

import io
import math
import multiprocessing
from collections.abc import Iterable, Mapping
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

import matplotlib as mpl
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.gridspec import SubplotSpec
from PIL import Image

from mlkata.grading.key.dependencies import dependencies_of
from mlkata.grading.key.fingerprint import kata_fingerprint
from mlkata.learner import show
from mlkata.learner.show.experiment import STYLE, AnswerCrashedError, run_experiment
from mlkata.learner.show.stage import Stage
from mlkata.messages import LOCALES, use_language
from mlkata.model.course import CHECKS, TRANSLATIONS, Course, Kata
from mlkata.model.errors import KataError
from mlkata.model.sources import gather, solutions
from mlkata.support.cache import Cache, digest
from mlkata.support.parallel import cores
from website import CACHE, BuildError

_COLUMNS = {"wide": 2, "narrow": 1}
_PANEL_INCHES = 4.4, 3.6
_ALONE_INCHES = 7.5, 4.1
_GAP_INCHES = 0.1  # so that one panel's label is not read as the next one's title
_DOTS_PER_INCH = 150
_COLOURS = 64  # few enough to be light, and enough for smooth edges


class Picture(NamedTuple):
    webp: bytes

    @property
    def size(self) -> tuple[int, int]:
        return Image.open(io.BytesIO(self.webp)).size


def pictures(course: Course, katas: Iterable[Kata], code: str) -> dict[str, dict[str, Picture]]:
    """Returns each kata's layouts in one language. New ones are drawn on every core."""
    found = {kata.name: _cached(course, kata, code) for kata in katas}
    missing = [name for name, layouts in found.items() if len(layouts) < len(_COLUMNS)]
    if missing:
        print(f"Drawing {len(missing)} pictures ({code}).", flush=True)
        with ProcessPoolExecutor(cores(), multiprocessing.get_context("spawn")) as pool:
            jobs = {name: pool.submit(_draw, course, course.kata(name), code) for name in missing}
            found |= {name: job.result() for name, job in jobs.items()}
    return found


def _cache(kata: Kata, code: str) -> Cache:
    return Cache(CACHE / "pictures" / code / kata.name)


def _fingerprint(course: Course, kata: Kata, code: str) -> str:
    helpers = Path(show.__file__).parent.glob("*.py")
    catalogues = [LOCALES / f"{code}.po", *(kata.root / CHECKS).glob(f"*/{TRANSLATIONS}/{code}.po")]
    inputs = sorted(path for path in (Path(__file__), *helpers, *catalogues) if path.exists())
    drawn_from = kata_fingerprint(kata, dependencies_of(course, kata, kata.folder / "show.py"))
    return digest(drawn_from, kata.title, mpl.__version__, *map(Path.read_bytes, inputs))


def _cached(course: Course, kata: Kata, code: str) -> dict[str, Picture]:
    fingerprint = _fingerprint(course, kata, code)
    stored = {layout: _cache(kata, code).get(layout, fingerprint) for layout in _COLUMNS}
    return {layout: Picture(webp) for layout, webp in stored.items() if webp}


def _draw(course: Course, kata: Kata, code: str) -> dict[str, Picture]:
    fingerprint = _fingerprint(course, kata, code)
    course = Course(course.roots)  # this is a new process, which has no translations in use yet
    use_language(code)
    stage = Stage(write=lambda line: None)
    try:
        run_experiment(kata, gather(course, kata, solutions), stage)
    except (AnswerCrashedError, KataError) as error:
        raise BuildError(f"The picture of {kata.name} cannot be drawn. {error}") from None
    places = {axes: place for axes in stage.figure.axes if (place := axes.get_subplotspec())}
    drawn = {}
    for layout, columns in _COLUMNS.items():
        with mpl.rc_context(STYLE):
            _arrange(stage.figure, places, columns)
            drawn[layout] = _encode(stage.figure)
        _cache(kata, code).put(layout, fingerprint, drawn[layout].webp)
    return drawn


def _arrange(figure: Figure, places: Mapping[Axes, SubplotSpec], across: int) -> None:
    """Wraps the columns of panels, so that their text is never scaled down to a blur."""
    rows, columns = next(iter(places.values())).get_gridspec().get_geometry()
    width, height = _PANEL_INCHES
    if rows == columns == 1:
        figure.set_size_inches(_ALONE_INCHES if across > 1 else _PANEL_INCHES)
        return
    if rows > 1:  # small multiples, which need half the room
        across *= 2
        width /= 2
        height /= 2
    bands = math.ceil(columns / across)
    grid = figure.add_gridspec(bands * rows, min(across, columns))
    for axes, place in places.items():
        band, column = divmod(place.colspan.start, across)
        down = slice(band * rows + place.rowspan.start, band * rows + place.rowspan.stop)
        is_last = place.colspan.stop == columns  # it takes the rest of its band
        axes.set_subplotspec(grid[down, column:] if is_last else grid[down, column : column + 1])
        if band and not column and not axes.get_yticklabels():
            axes.tick_params(labelleft=True)  # it may have shared its neighbour's
    figure.set_layout_engine("constrained", h_pad=_GAP_INCHES)
    figure.set_size_inches(width * across, height * bands * rows)


def _encode(figure: Figure) -> Picture:
    drawn = io.BytesIO()
    light = io.BytesIO()
    # A tight box takes in a legend that is wider than the narrow layout.
    figure.savefig(drawn, format="tiff", dpi=_DOTS_PER_INCH, bbox_inches="tight", pad_inches=0.04)
    image = Image.open(drawn).convert("RGB").quantize(_COLOURS, Image.Quantize.MAXCOVERAGE)
    image.save(light, "webp", lossless=True)
    return Picture(light.getvalue())
