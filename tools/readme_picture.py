"""Draws docs/en/assets/check.svg from what `kata check` prints: python -m tools.readme_picture"""

import io
import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import chdir, redirect_stdout
from html import escape
from pathlib import Path

from mlkata.cli import main as kata
from mlkata.model.course import Course, built_in_root

PICTURE = Path(__file__).parents[1] / "docs/en/assets/check.svg"
COMMAND = "check mse gradient"
HALF_GRADIENT = """\
def mse_gradient(X, y, w, b):
    errors = X @ w + b - y
    return X.T @ errors / len(y), errors.mean()
"""
STYLES = {
    "0": "",
    "1": ' font-weight="bold" fill="#ffffff"',
    "2": ' fill="#9198a1"',
    "31": ' fill="#ff7b72"',
    "32": ' fill="#56d364"',
    "33": ' fill="#e3b341"',
}
COLUMN, ROW, MARGIN = 8.4, 20, 20


class _Terminal(io.StringIO):
    def isatty(self) -> bool:
        return True


def real_output() -> str:
    os.environ.update(TERM="xterm", NO_COLOR="")
    mse = Course([built_in_root()]).kata("mse")
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        with redirect_stdout(io.StringIO()):
            kata(["init", ".", "--lang=en"])
        Path("exercises", mse.file).write_bytes(mse.solution.read_bytes())
        Path("exercises/regression/gradient.py").write_text(HALF_GRADIENT, encoding="utf-8")
        with redirect_stdout(_Terminal()) as screen:
            kata([*COMMAND.split(), "--seed=7"])
    return screen.getvalue()


def svg(output: str) -> str:
    lines = output.rstrip().split("\n")
    width, height = 80 * COLUMN + 2 * MARGIN, len(lines) * ROW + 2 * MARGIN
    texts = [text for row, line in enumerate(lines) for text in _texts(line, row)]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}" height="{height}"'
        f' viewBox="0 0 {width:g} {height}" font-size="14" fill="#d1d7e0"'
        ' font-family="ui-monospace, Menlo, Consolas, DejaVu Sans Mono, monospace">\n'
        f"<title>kata {COMMAND}</title>\n"
        '<rect width="100%" height="100%" rx="8" fill="#151b23"/>\n' + "".join(texts) + "</svg>\n"
    )


def _texts(line: str, row: int) -> Iterator[str]:
    """Each run of words is placed and sized by its columns, so that any font lines up."""
    pieces, column = ["0", *re.split(r"\033\[(\d+)m", line)], 0
    for style, text in zip(pieces[::2], pieces[1::2], strict=True):
        for words in re.finditer(r"\S+( \S+)*", text):
            x, y = MARGIN + (column + words.start()) * COLUMN, MARGIN + row * ROW + 14
            place = f'x="{x:g}" y="{y}" textLength="{len(words[0]) * COLUMN:g}"'
            yield f"<text {place}{STYLES[style]}>{escape(words[0])}</text>\n"
        column += len(text)


if __name__ == "__main__":
    PICTURE.write_text(svg(f"\033[2m$\033[0m kata {COMMAND}\n{real_output()}"), encoding="utf-8")
