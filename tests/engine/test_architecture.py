"""The engine knows no course, and a check starts quickly. `make lint` holds the layers."""

import pkgutil
import re
import subprocess
import sys

from support import COURSE, ROOT

PACKAGE = ROOT / "src" / "mlkata"


def test_the_architecture_page_names_every_part():
    note = (ROOT / "docs/en/manual/architecture.md").read_text(encoding="utf-8")
    parts = [module.name for module in pkgutil.iter_modules([PACKAGE]) if module.name != "__main__"]
    assert 10 < len(parts) <= 15
    assert [name for name in parts if not re.search(rf"`{name}(/|\.py)`", note)] == []


def test_the_source_names_no_kata():
    telling = "|".join(name for name in COURSE.katas if "_" in name)
    texts = {path.name: path.read_text(encoding="utf-8") for path in PACKAGE.rglob("*.py")}
    assert [name for name, text in texts.items() if re.search(rf"\b({telling})\b", text)] == []


def test_check_starts_without_a_slow_import():
    code = "import sys, mlkata.cli, mlkata.commands.check; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert "mlkata.grading.grader" in loaded.split()
    assert not {"numpy", "pytest", "psutil", "filelock", "sklearn"} & set(loaded.split())
