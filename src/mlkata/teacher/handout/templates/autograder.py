"""Classroom 50 runs this in a learner's checkout. It grades with the checks beside this file."""

import subprocess
import sys
from pathlib import Path

BUNDLE = Path(__file__).resolve().parent

subprocess.run([sys.executable, BUNDLE / "kata.py", "setup"], check=True)
python = BUNDLE / ".venv" / "bin" / "python"
# -P: nothing in the checkout may stand in for the grader or a library.
sys.exit(subprocess.call([python, "-P", "-m", "mlkata.platforms.classroom50", BUNDLE]))
