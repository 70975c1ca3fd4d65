"""Runs an experiment in this process, and tells a crash by the learner's own frames."""

import warnings
from collections.abc import Mapping
from importlib import import_module

import matplotlib as mpl

from mlkata.grading.key import course_code
from mlkata.learner.show.stage import Stage
from mlkata.messages import msg, tr
from mlkata.model.course import Kata
from mlkata.model.errors import KataError, UsageError, lacks_openmp, missing_library
from mlkata.model.sources import Source, paths_and_texts
from mlkata.worker.inside import loader
from mlkata.worker.inside.frames import own_frames

# Okabe and Ito's colours, which stay apart for colour-blind readers.
_COLOURS = ["#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#666666"]
STYLE = mpl.RcParams(
    {
        "axes.prop_cycle": f"cycler('color', {_COLOURS})",
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.titlesize": 11,
        "legend.frameon": False,
        "legend.fontsize": 9,
    }
)


class AnswerCrashedError(Exception):
    """The answer failed in an experiment. The error's text is for the learner."""


def run_experiment(kata: Kata, sources: Mapping[str, Source], stage: Stage) -> None:
    """Runs a kata's `show.py` with this answer, which prints and draws on the stage."""
    if not (kata.folder / "show.py").exists():
        raise UsageError(msg("{kata} has no experiment in this course.", kata=kata.name))
    try:
        experiment = course_code.load(kata, "show")
        if stage.data and not getattr(experiment, "TAKES_DATA", False):
            raise UsageError(msg("The experiment of {kata} takes no --data.", kata=kata.name))
        mpl.rcParams.update(STYLE)  # for good: a line looks up "C1" only when it is saved
        with loader.bound(paths_and_texts(sources)), warnings.catch_warnings(action="ignore"):
            experiment.show(import_module(kata.module), stage)
    except KataError:
        raise
    except (Exception, SystemExit) as error:
        if isinstance(error, OSError) and lacks_openmp(str(error)):
            raise missing_library("lightgbm", str(error)) from error
        raise AnswerCrashedError(_explain(kata, error, sources)) from error


def _explain(kata: Kata, error: BaseException, sources: Mapping[str, Source]) -> str:
    if isinstance(error, NotImplementedError) or kata.module not in sources:
        return tr("Write {file} first: the experiment runs your own code.", file=kata.file)
    own = {source.path: source for source in sources.values()}
    places = []
    for path, line, _ in own_frames(error, own)[-3:]:
        places.append(f"  {path}:{line}  {own[path].line(line)}")
    stopped = tr("The experiment stopped: {error}", error=f"{type(error).__name__}: {error}"[:300])
    return "\n".join([stopped, *places, tr("To find out why: kata check {kata}", kata=kata.name)])
