"""Imports go one way, as the architecture note says, and the grader knows no kata."""

import ast
import re
import subprocess
import sys

from support import COURSE, ROOT

PACKAGE = ROOT / "src" / "mlkata"


def rows_in_the_note():
    note = (ROOT / "docs/en/manual/architecture.md").read_text(encoding="utf-8")
    table = note.split("| In `src/mlkata/` |")[1].split("\n\n")[0]
    rows = [re.findall(r"`(\w+)/?`", line.split("|")[1]) for line in table.splitlines()[2:]]
    return {name: number for number, row in enumerate(rows) for name in row} | {"__main__": 0}


def test_nothing_imports_from_a_row_above():
    row, upward = rows_in_the_note(), set()
    for path in PACKAGE.rglob("*.py"):
        importer = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("mlkata"):
                names = node.module.split(".")[1:2] or [alias.name for alias in node.names]
                upward |= {(importer, n) for n in names if row.get(n, 99) < row.get(importer, 99)}
    assert len(row) > 10
    assert upward == set()


def test_the_source_names_no_kata():
    telling = "|".join(name for name in COURSE.katas if "_" in name)
    texts = {path.name: path.read_text(encoding="utf-8") for path in PACKAGE.rglob("*.py")}
    assert [name for name, text in texts.items() if re.search(rf"\b({telling})\b", text)] == []


def test_check_starts_without_a_slow_import():
    code = "import sys, mlkata.cli, mlkata.commands.check; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert "mlkata.grader" in loaded.split()
    assert not {"numpy", "pytest", "psutil", "filelock", "sklearn"} & set(loaded.split())
