"""Keeps each language's catalogues and pages in step with the English."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
