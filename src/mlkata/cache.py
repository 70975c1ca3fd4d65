"""Results that can be computed again. A stale or damaged entry reads as absent."""

import hashlib
from contextlib import suppress
from pathlib import Path

from mlkata.files import write_atomically


def digest(*parts: str | bytes) -> str:
    total = hashlib.sha256()
    for part in parts:
        data = part.encode(errors="surrogatepass") if isinstance(part, str) else part
        total.update(b"%d:" % len(data))
        total.update(data)
    return total.hexdigest()


class Cache:
    """One entry per name, valid for the one fingerprint that it was written with."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def get(self, name: str, fingerprint: str) -> bytes | None:
        try:
            seal, _, content = (self.folder / name).read_bytes().partition(b"\n")
        except OSError:
            return None
        return content if seal == digest(fingerprint, content).encode() else None

    def put(self, name: str, fingerprint: str, content: bytes) -> None:
        seal = digest(fingerprint, content).encode()
        with suppress(OSError):  # a full or read-only disk costs time, not the verdict
            write_atomically(self.folder / name, seal + b"\n" + content, durable=False)
