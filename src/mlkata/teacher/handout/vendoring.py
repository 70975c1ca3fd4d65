"""The one rule for what a handout and the site carry of mlkata: whatever their own code imports."""

import ast
from collections.abc import Iterable
from pathlib import Path

import mlkata
from mlkata.messages import LOCALES
from mlkata.model.sources import imported_modules
from mlkata.support.catalogues import catalogue_languages, encode_catalogue, read_catalogue
from mlkata.support.files import Files

_ABOVE_PACKAGE = Path(mlkata.__file__).parents[1]


def vendored(entry_modules: Iterable[str]) -> Files:
    """Returns these modules, all that they import or name in a string, and the catalogues."""
    files: Files = {}
    waiting = [*entry_modules, "mlkata.checks"]  # a kata's checks import it
    for module in waiting:  # the list grows as modules import others
        file = _file_of(module)
        if file is None or file in files:
            continue
        files[file] = (_ABOVE_PACKAGE / file).read_bytes()
        waiting.append(module.rpartition(".")[0])
        waiting += modules_named_in(files[file])
    for code in catalogue_languages(LOCALES):
        files[f"mlkata/locales/{code}.json"] = encode_catalogue(read_catalogue(LOCALES, code))
    return dict(sorted(files.items()))


def modules_named_in(code: bytes) -> list[str]:
    """Returns the modules of mlkata that a file imports, or names in a string of its own."""
    named = [module for module, _ in imported_modules(ast.parse(code), "")]
    return [module for module in named if module.startswith("mlkata.")]


def _file_of(module: str) -> str | None:
    parts = module.split(".")
    if parts[0] != "mlkata" or not all(part.isidentifier() for part in parts):
        return None
    for file in ("/".join(parts) + ".py", "/".join(parts) + "/__init__.py"):
        if (_ABOVE_PACKAGE / file).is_file():
            return file
    return None
