"""Third-party files, fetched by pinned version with npm and pip, and kept in the cache."""

import json
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from pathlib import Path

from filelock import FileLock

from mlkata.support.cache import digest
from mlkata.support.files import Files, write_files
from mlkata.support.zips import write_zip
from website import CACHE, BuildError

KATEX = "katex@0.19.6"
PYODIDE = "pyodide@314.0.8"
# The wheel must be for the Python and the Emscripten of that Pyodide.
NUMPY = ["--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14", "numpy==2.6.0"]
# Each is one ES module, at this path in its package.
MODULES = {
    "@codemirror/autocomplete@6.20.4": "dist/index.js",
    "@codemirror/commands@6.11.2": "dist/index.js",
    "@codemirror/lang-python@6.2.1": "dist/index.js",
    "@codemirror/language@6.13.1": "dist/index.js",
    "@codemirror/state@6.7.6": "dist/index.js",
    "@codemirror/streamparser@6.0.0": "dist/index.js",
    "@codemirror/view@6.44.5": "dist/index.js",
    "@lezer/common@1.5.7": "dist/index.js",
    "@lezer/highlight@1.2.5": "dist/index.js",
    "@lezer/lr@1.4.14": "dist/index.js",
    "@lezer/python@1.1.21": "dist/index.js",
    "@marijn/find-cluster-break@1.0.4": "src/index.js",
    "crelt@1.0.7": "index.js",
    "fflate@0.8.4": "esm/browser.js",
    "minisearch@7.2.0": "dist/es/index.js",
    "style-mod@4.1.5": "src/style-mod.js",
    "w3c-keyname@2.2.8": "index.js",
}
_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
_BARE_IMPORT = re.compile(r"""^((?:import|export) .* from )['"]([^.'"][^'"]*)['"]""", re.MULTILINE)
_OLD_FONT_FORMATS = re.compile(r',url\([^)]*\) format\("(?:woff|truetype)"\)')
_NEVER_IMPORTED = re.compile(r"/(tests|f2py|include|_examples|_pyinstaller)/|\.(pyi|pxd|a)$")


def folder() -> Path:
    """Returns the folder of third-party files, laid out as the site serves it.

    This file is its fingerprint, so a new pin fetches anew.
    """
    target = CACHE / f"vendor-{digest(Path(__file__).read_bytes())[:12]}"
    CACHE.mkdir(parents=True, exist_ok=True)
    with FileLock(CACHE / "vendor.lock"):
        if not target.exists():
            with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
                ready = Path(scratch, "ready")
                write_files(ready, _fetch(Path(scratch)))
                wheel = next(Path(scratch).glob("numpy-*.whl"))
                write_zip(ready / "pyodide" / "numpy.zip", _slim(wheel))
                ready.rename(target)
    return target


def _fetch(scratch: Path) -> Files:
    npm = shutil.which("npm")
    if not npm:
        raise BuildError("The site needs npm, to fetch KaTeX, Pyodide and the editor, once only.")
    _run(scratch, npm, "pack", "--silent", KATEX, PYODIDE, *MODULES)
    _run(scratch, sys.executable, "-m", "pip", "download", "-q", "--only-binary=:all:", *NUMPY)
    katex = _unpacked(scratch, KATEX)
    pyodide = _unpacked(scratch, PYODIDE)
    files = {f"pyodide/{name}": pyodide[name] for name in (*_RUNTIME, "pyodide-lock.json")}
    files |= {f"katex/{n.removeprefix('dist/')}": katex[n] for n in katex if n.endswith(".woff2")}
    files["katex/katex.js"] = katex["dist/katex.min.js"]
    styles = _OLD_FONT_FORMATS.sub("", katex["dist/katex.min.css"].decode())
    files["katex/katex.css"] = styles.encode()
    notices = [_notice(KATEX, katex), _notice(PYODIDE, pyodide)]
    for pin, path in MODULES.items():
        package = _unpacked(scratch, pin)
        # Neither a bundler nor an import map is needed once the imports name files.
        code = _BARE_IMPORT.sub(lambda m: f'{m[1]}"./{_flat(m[2])}.js"', package[path].decode())
        files[f"{_flat(pin.rpartition('@')[0])}.js"] = code.encode()
        notices.append(_notice(pin, package))
    return files | {"LICENSES.txt": "\n\n".join(notices).encode()}


def _run(where: Path, *command: str) -> None:
    if subprocess.run(command, cwd=where, stdout=subprocess.DEVNULL).returncode:
        raise BuildError(f"This download failed: {' '.join(command)}")


def _flat(package: str) -> str:
    return package.removeprefix("@").replace("/", "-").replace("@", "-")


def _unpacked(scratch: Path, pin: str) -> Files:
    with tarfile.open(scratch / f"{_flat(pin)}.tgz") as archive:
        opened = ((member.name, archive.extractfile(member)) for member in archive)
        return {name.partition("/")[2]: file.read() for name, file in opened if file}


def _slim(wheel: Path) -> Files:
    """Returns the files of NumPy's wheel that an answer can import."""
    with zipfile.ZipFile(wheel) as archive:
        kept = [n for n in archive.namelist() if "dist-info" in n or not _NEVER_IMPORTED.search(n)]
        return {name: archive.read(name) for name in kept}


def _notice(pin: str, package: Files) -> str:
    about = json.loads(package["package.json"])
    texts = [content.decode() for name, content in package.items() if name.startswith("LICENSE")]
    return "\n".join([f"== {pin} ({about['license']}) {about.get('homepage', '')}", *texts])
