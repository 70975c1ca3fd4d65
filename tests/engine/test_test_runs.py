"""A green run of the tests ran the tests."""

import os
import shutil
import sys

import pytest
from handouts import run
from support import ROOT

from tools import programs


@pytest.mark.skipif(sys.platform != "linux", reason="other systems lack what some tests need")
@pytest.mark.parametrize("skip", ["pytest.skip('no tool')", "pytest.importorskip('no_such_tool')"])
def test_a_skipped_test_fails_the_run(tmp_path, skip):
    shutil.copy(ROOT / "tests/conftest.py", tmp_path)
    (tmp_path / "test_it.py").write_text(f"import pytest\ndef test_it():\n    {skip}\n")
    done = run(sys.executable, "-m", "pytest", cwd=tmp_path)
    assert done.returncode == 1 and "No test may be skipped" in done.stdout


def test_missing_programs_that_cannot_be_installed_fail_with_one_command(monkeypatch, capsys):
    monkeypatch.setenv("PATH", os.devnull)
    assert programs.main() == 1
    (said,) = capsys.readouterr().err.splitlines()
    assert said.endswith(programs.install_command(programs.missing_packages()))
    assert "npm" in programs.missing_packages()
