"""Results that can be computed again. A stale or damaged entry reads as absent."""

import hashlib
from contextlib import suppress
from pathlib import Path

from mlkata.support.files import write_atomically


def digest(*parts: str | bytes) -> str:
    """Returns one hash of all these parts. Moving a byte from one part to the next changes it."""
    total = hashlib.sha256()
    for part in parts:
        data = part.encode(errors="surrogatepass") if isinstance(part, str) else part
        total.update(b"%d:" % len(data))
        total.update(data)
    return total.hexdigest()


class Cache:
    """A folder with one entry for each name, valid for the fingerprint that it was written with."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def get(self, name: str, fingerprint: str) -> bytes | None:
        """Returns the entry's content, or None if it is missing, damaged or stale."""
        try:
            seal, _, content = (self.folder / name).read_bytes().partition(b"\n")
        except OSError:
            return None
        if seal != digest(fingerprint, content).encode():
            return None
        return content

    def put(self, name: str, fingerprint: str, content: bytes) -> None:
        seal = digest(fingerprint, content).encode()
        with suppress(OSError):  # a full or read-only disk costs time, not the verdict
            write_atomically(self.folder / name, seal + b"\n" + content, durable=False)
