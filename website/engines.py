"""Markdown to HTML, by MkDocs with Material or by Zensical, from the same settings."""

import re
import subprocess
import sys
from pathlib import Path

import yaml

from mlkata.messages import tr
from website import ROOT, BuildError
from website.book import Language, Navigation

ENGINES = {"material": "mkdocs", "zensical": "zensical"}
_COLOUR = re.compile(r"\x1b\[[\d;]*m")  # Zensical colours each letter, even in a pipe


def render(
    project: Path, engine: str, language: Language, nav: Navigation, url: str | None, strict: bool
) -> Path:
    """Builds `project/docs`, and returns the folder of pages."""
    settings = yaml.safe_load((ROOT / "mkdocs.yml").read_text(encoding="utf-8"))
    # The themes' own search downloads its whole index with every page, and needs accents.
    settings |= {"docs_dir": "docs", "nav": nav, "plugins": [{"search": {"enabled": False}}]}
    settings["site_description"] = tr("Learn machine learning by writing it.")
    settings["theme"] |= {"language": language.code, "variant": "classic"}
    light, dark = settings["theme"]["palette"]
    light["toggle"]["name"] = tr("Switch to dark mode")
    dark["toggle"]["name"] = tr("Switch to light mode")
    if url:
        settings["site_url"] = f"{url.rstrip('/')}/{language.folder}"
    (project / "mkdocs.yml").write_text(yaml.safe_dump(settings), encoding="utf-8")
    # Never add --quiet: MkDocs then passes a broken link, even when strict.
    command = [sys.executable, "-X", "utf8", "-m", ENGINES[engine], "build"]
    if strict:
        command.append("--strict")
    run = subprocess.run(command, cwd=project, capture_output=True, encoding="utf-8")
    if run.returncode:
        told = _COLOUR.sub("", run.stdout + run.stderr)
        raise BuildError(f"docs/{language.code} does not build:\n{told}")
    return project / "site"
