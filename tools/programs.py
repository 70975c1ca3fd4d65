"""`python -m tools.programs` gets the programs that the tests need, or says how to get them."""

import ctypes.util
import os
import shutil
import subprocess
import sys

from website.visit import find_chromium

_BREW_NAMES = {"npm": "node", "chromium": "google-chrome", "git": "git"}
_WINGET_NAMES = {"npm": "OpenJS.NodeJS.LTS", "chromium": "Google.Chrome", "git": "Git.Git"}


def main() -> int:
    missing = missing_packages()
    if missing and sys.platform == "linux" and shutil.which("apt-get") and _may_be_root():
        print(f"Installing {', '.join(missing)}, once only.", file=sys.stderr, flush=True)
        _install(missing)
        missing = missing_packages()
    if missing:
        print(f"The tests need more. Run: {install_command(missing)}", file=sys.stderr)
        return 1
    if sys.platform == "linux":
        _may_be_root()  # Gradescope's tests need root, so ask for the password now
    return 0


def missing_packages() -> list[str]:
    """Returns what is missing, by Debian's names."""
    missing = [program for program in ("npm", "git") if not shutil.which(program)]
    if not find_chromium():
        missing.append("chromium")
    if sys.platform == "linux":
        if not ctypes.util.find_library("gomp"):
            missing.append("libgomp1")
        if not os.path.exists("/usr/bin/python3"):  # Gradescope's tests run it as another user
            missing.append("python3")
    return missing


def install_command(packages: list[str]) -> str:
    if sys.platform == "darwin":
        return " ".join(["brew install", *(_BREW_NAMES[name] for name in packages)])
    if sys.platform == "win32":
        return " ".join(["winget install", *(_WINGET_NAMES[name] for name in packages)])
    for manager in ("dnf install", "zypper install", "pacman -S"):
        if shutil.which(manager.split()[0]):
            return f"sudo {manager} {' '.join(packages).replace('libgomp1', 'libgomp')}"
    return f"sudo apt-get install {' '.join(packages)}"


def _may_be_root() -> bool:
    if os.geteuid() == 0:
        return True
    if not shutil.which("sudo"):
        return False
    without_asking = [] if sys.stdin.isatty() else ["--non-interactive"]
    return subprocess.run(["sudo", *without_asking, "true"]).returncode == 0


def _install(packages: list[str]) -> None:
    as_root = [] if os.geteuid() == 0 else ["sudo"]
    apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "--yes"]
    subprocess.run([*apt, "update"], stdout=subprocess.DEVNULL)
    subprocess.run([*apt, "install", *packages], stdout=subprocess.DEVNULL)


if __name__ == "__main__":
    sys.exit(main())
