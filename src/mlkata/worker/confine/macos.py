"""The `sandbox-exec` command that a worker on macOS is started with."""

import os
import sys

import mlkata
from mlkata.worker.confine.reach import Reach

PROGRAM = "/usr/bin/sandbox-exec"
# A later rule wins. system.sb lets a program load the system's own libraries.
_PROFILE = """(version 1)
(deny default)
(import "system.sb")
(deny network* process-fork process-info* sysctl-read file-write*)
(allow process-exec file-read-metadata)
(allow signal process-info* (target self))
(allow sysctl-read
  (sysctl-name-prefix "hw.") (sysctl-name-prefix "machdep.cpu.") (sysctl-name-prefix "kern.os")
  (sysctl-name "kern.hostname") (sysctl-name "kern.version") (sysctl-name "kern.usrstack64"))
(allow file-read* file-map-executable {readable})
(allow file-read* file-write* (literal "/dev/null") {scratch})
"""


def command(reach: Reach, scratch: str) -> list[str]:
    """Returns the words to put before a worker's command.

    Paths go in as parameters, so no character in one can change the profile.
    """
    parameters: list[str] = []

    def rule(kind: str, path: str) -> str:
        name = f"P{len(parameters) // 2}"
        parameters.extend(["-D", f"{name}={os.path.realpath(path)}"])
        return f'({kind} (param "{name}"))'

    def without_holes(root: str) -> str:
        inside = [hole for hole in reach.holes if hole.startswith(root + os.sep)]
        exceptions = "".join(f" (require-not {rule('subpath', hole)})" for hole in inside)
        return f"(require-all {rule('subpath', root)}{exceptions})"

    # What a new Python opens before it can import the worker.
    start_up = [
        rule("literal", sys.executable),
        rule("literal", os.path.dirname(mlkata.__path__[0])),
        rule("literal", os.path.join(sys.prefix, "pyvenv.cfg")),
        rule("literal", os.path.join(sys.base_prefix, "Python")),
        rule("literal", os.path.join(sys.base_prefix, "Python3")),
        rule("subpath", os.path.join(sys.base_prefix, "Resources")),
    ]
    readable = " ".join([*start_up, *map(without_holes, reach.roots)])
    profile = _PROFILE.format(readable=readable, scratch=rule("subpath", scratch))
    return [PROGRAM, *parameters, "-p", profile]
