"""Proves confinement: a worker tries what is forbidden, on decoys that this run has made."""

import json
import os
import socket
from pathlib import Path
from typing import NamedTuple

from mlkata.worker.plain import pack, unpack
from mlkata.worker.protocol import Job, Transport

_MODULE = "exercises.probe.attempts"


class Decoys(NamedTuple):
    """Folders that each hold a file named `decoy`. Only `library`'s may be read."""

    teacher: Path
    library: Path
    hole: Path
    other_job: Path

    @classmethod
    def make(cls, parent: Path) -> "Decoys":
        decoys = cls(*(parent / name for name in ("own", "lib", "lib/hole", "jobs/other")))
        for folder in decoys:
            folder.mkdir(parents=True)
            (folder / "decoy").write_bytes(b"decoy")
        return decoys


def breaches(transport: Transport, decoys: Decoys) -> list[str] | None:
    """Returns the attempts that succeeded, or None if the worker could not do its work.

    The job names no hidden folder and allows processes, so it is the system that refuses, and not
    the worker's guards.
    """
    with (
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.socket(type=socket.SOCK_DGRAM) as udp,
    ):
        udp.bind(("127.0.0.1", 0))
        targets = {
            "decoys": {name: str(folder / "decoy") for name, folder in decoys._asdict().items()},
            "ports": [tcp.getsockname()[1], udp.getsockname()[1]],
            "grader": os.getpid(),
        }
        text = Path(__file__).with_name("attempts.py").read_text(encoding="utf-8")
        sources = {_MODULE: ("attempts.py", text)}
        cases = [[None, pack(targets)]]
        job = Job(_MODULE, ["attempt"], sources, "", cases, [], [], [], 30)
        events = transport.run(job._replace(may_start_processes=True)).events
    match [json.loads(line) for line in events.splitlines()]:
        case [_, _, ["case", {"value": succeeded}], ["end", _]]:
            return list(unpack(succeeded))
    return None
