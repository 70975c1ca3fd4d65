"""AnswerReader, and a `kata watch` process to look at, for the tests of the learner's loop."""

import os
import re
import subprocess
import sys
import time
from contextlib import suppress
from threading import Thread

import psutil

COMMAND = [sys.executable, "-m", "mlkata"]
RIGHT = "def mse(y_true, y_pred):\n    return float(((y_true - y_pred) ** 2).mean())\n"
SUMMED = RIGHT.replace("mean()", "sum()")
CRASHING = "def mse(y_true, y_pred):\n    return y_true[99999]\n"
GRADIENT_ON_MSE = """\
from exercises.regression.mse import mse

def mse_gradient(X, y, w, b):
    errors = X @ w + b - y
    assert mse(y * 0, y * 0 + 2) == 4
    return 2 * X.T @ errors / len(y), 2 * errors.mean()
"""


def endless(marker):
    """An answer that creates `marker` once it is running."""
    return (
        f"def mse(y_true, y_pred):\n    open({str(marker)!r}, 'w')\n    while True:\n        pass\n"
    )


def answer_file(workspace, name):
    return workspace / "exercises" / "regression" / f"{name}.py"


def save(workspace, name, text):
    """Saves by renaming, with a later date than any other answer's even on a coarse clock."""
    path = answer_file(workspace, name)
    newest = max(other.stat().st_mtime_ns for other in path.parent.glob("*.py"))
    draft = path.with_suffix(".swp")
    draft.write_text(text, encoding="utf-8")
    os.utime(draft, ns=(newest + 10**9,) * 2)
    draft.replace(path)


def eventually(condition, explain=lambda: ""):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, explain()
        time.sleep(0.01)


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


class Watch:
    """`kata watch` without a terminal."""

    def __init__(self, workspace, *args, env=None):
        self.raw = b""
        environment = os.environ | {"PYTHONIOENCODING": "utf-8", "TERM": "xterm", "NO_COLOR": ""}
        self.process = self.start([*COMMAND, "watch", *args], workspace, environment | (env or {}))
        self.reader = Thread(target=self.collect, daemon=True)
        self.reader.start()

    def start(self, command, cwd, env):
        process = subprocess.Popen(
            command, cwd=cwd, env=env, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE
        )
        self.output = process.stdout.fileno()
        return process

    def collect(self):
        with suppress(OSError):
            while chunk := self.read():
                self.raw += chunk

    def read(self):
        return os.read(self.output, 65536)

    @property
    def screen(self):
        last = self.raw.decode(errors="replace").split("\033[H")[-1]
        return re.sub(r"\033\[[\d;]*\w|\r", "", last)

    def shows(self, *texts):
        eventually(lambda: all(text in self.screen for text in texts), lambda: self.screen)

    def family(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.terminate()
        self.process.wait(60)
        self.reader.join(60)
        if self.process.stdout:
            self.process.stdout.close()


class TerminalWatch(Watch):
    """`kata watch` on a pseudo-terminal of 80 by 24 that is its controlling terminal."""

    def start(self, command, cwd, env):
        import termios

        self.output, self.line = os.openpty()
        self.is_connected = True
        termios.tcsetwinsize(self.line, (24, 80))
        self.settings_before = self.settings()
        login = "import os, sys; os.login_tty(os.dup(0)); os.execv(sys.argv[1], sys.argv[1:])"
        sizeless = {name: value for name, value in env.items() if name not in ("LINES", "COLUMNS")}
        return subprocess.Popen(
            [sys.executable, "-c", login, *command], cwd=cwd, env=sizeless, stdin=self.line
        )

    def read(self):
        import select

        while self.is_connected:
            if select.select([self.output], [], [], 0.02)[0]:
                return super().read()
        return b""

    def settings(self):
        import termios

        return termios.tcgetattr(self.output)

    def press(self, keys):
        os.write(self.output, keys.encode())

    def hang_up(self):
        if self.is_connected:
            self.is_connected = False
            self.reader.join(60)
            os.close(self.output)
            os.close(self.line)

    def __exit__(self, *error):
        self.hang_up()
        super().__exit__(*error)
