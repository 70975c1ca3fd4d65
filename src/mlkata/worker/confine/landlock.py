"""Landlock, which decides what files a Linux process may open.

Only the rights of its first version (Linux 5.13) are used, so that every kernel behaves alike.
What later versions added is forbidden by `seccomp` instead.
"""

import os
import stat
import struct
import sys
from collections.abc import Iterable

from mlkata.worker.confine.kernel import checked, libc

assert sys.platform == "linux"

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446  # the same on every processor
_PATH_BENEATH = 1
_WRITE_FILE, _READ_FILE, LIST = 1 << 1, 1 << 2, 1 << 3
_REMOVE_FOLDER, _REMOVE_FILE, _MAKE_FOLDER, _MAKE_FILE = 1 << 4, 1 << 5, 1 << 7, 1 << 8
_EVERY_RIGHT = (1 << 13) - 1

READ = _READ_FILE | LIST
WRITE = READ | _WRITE_FILE | _REMOVE_FOLDER | _REMOVE_FILE | _MAKE_FOLDER | _MAKE_FILE


def ruleset(rights_by_path: Iterable[tuple[str, int]]) -> int:
    """Returns the file descriptor of rules that allow these rights below these paths."""
    rules = checked(libc.syscall(_CREATE_RULESET, struct.pack("Q", _EVERY_RIGHT), 8, 0))
    for path, rights in rights_by_path:
        try:
            place = os.open(path, os.O_PATH)
        except (FileNotFoundError, PermissionError):
            continue
        if not stat.S_ISDIR(os.fstat(place).st_mode):
            rights &= _READ_FILE | _WRITE_FILE
        checked(libc.syscall(_ADD_RULE, rules, _PATH_BENEATH, struct.pack("=Qi", rights, place), 0))
        os.close(place)
    return rules


def enforce(rules: int) -> None:
    """Applies a ruleset for good. After two calls, a process may do only what both allow."""
    checked(libc.syscall(_RESTRICT_SELF, rules, 0))
    os.close(rules)
