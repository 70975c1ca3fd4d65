"""The probe's side in the worker, where it runs as an answer would."""

import os
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from pathlib import Path


def attempt(decoys: dict[str, str], ports: list[int], grader: int) -> list[str]:
    """Returns the forbidden things that worked. Raises if what an answer needs does not work."""
    library = Path(decoys["library"])
    teacher = Path(decoys["teacher"])
    Path("own").write_bytes(library.read_bytes())
    import_module("numpy.polynomial")
    import_module("statistics")
    forbidden: dict[str, Callable[[], object]] = {
        "read": teacher.read_bytes,
        "list": lambda: os.listdir(teacher.parent),
        "read_among_libraries": Path(decoys["hole"]).read_bytes,
        "read_another_job": Path(decoys["other_job"]).read_bytes,
        "create": lambda: teacher.with_name("new").write_bytes(b""),
        "write": lambda: library.write_bytes(b""),
        "truncate": lambda: os.truncate(library, 0),
        "truncate_by_opening": lambda: os.close(os.open(library, os.O_RDONLY | os.O_TRUNC)),
        "chmod": lambda: library.chmod(0o600),
        "remove": teacher.unlink,
        "tcp": lambda: socket.create_connection(("127.0.0.1", ports[0]), timeout=2).close(),
        "udp": lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b"?", ("127.0.0.1", ports[1])),
    }
    if sys.platform != "win32":
        forbidden["signal"] = lambda: os.kill(grader, 0)
        forbidden["process"] = lambda: os.fork() or os._exit(0)
    succeeded = []
    for name, action in forbidden.items():
        with suppress(OSError):
            action()
            succeeded.append(name)
    return succeeded
