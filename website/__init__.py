"""Builds the theory site from `docs/` and the course. It is not part of the wheel."""

import os
from pathlib import Path

from mlkata.messages import add_translations

# Pictures are drawn one to a core, and numerical threads that wait for a core only burn time.
for _variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
    os.environ.setdefault(_variable, "1")

ROOT = Path(__file__).resolve().parents[1]
CACHE = ROOT / ".cache" / "website"
SHARED = "shared"  # the site's folder of files that all languages use
LOCALES = ROOT / "website" / "locales"
add_translations(LOCALES)


class BuildError(Exception):
    """Told to whoever builds the site, without a traceback."""
