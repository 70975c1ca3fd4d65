"""Builds the theory site from `docs/` and the course. It is not part of the wheel."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
CACHE = ROOT / ".cache" / "website"
SHARED = "shared"  # the site's folder of files that all languages use


class BuildError(Exception):
    """Told to whoever builds the site, without a traceback."""
